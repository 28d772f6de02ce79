cmake_minimum_required(VERSION 3.21)
project(pogo VERSION 1.1.0 DESCRIPTION "A Commander Keen-style platformer engine" LANGUAGES C)

option(POGO_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(POGO_INSTALL "Make the manual page, and the rules to install and package" ${PROJECT_IS_TOP_LEVEL})
option(POGO_WERROR "Treat warnings as errors" OFF)
set(POGO_SANITIZE "" CACHE STRING "Sanitizers to build with, as -fsanitize takes them")
set(POGO_RUNTIME "" CACHE STRING "For tools/runtime.sh: the system whose runtime this build is")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
if(NOT POGO_RUNTIME)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(GNUInstallDirs)
include(cmake/Dependencies.cmake)
include(cmake/Folders.cmake)

# The user folder's own mods/ is the demo's, so the build reads the demo's id.
file(STRINGS assets/game.lua demo_id REGEX "^ *id = \"")
string(REGEX REPLACE "^[^\"]*\"([^\"]*)\".*" "\\1" demo_id "${demo_id}")
add_compile_definitions(POGO_DEMO_ID="${demo_id}")

# In this order, a folder includes only those before it. cmake/CheckIncludes.cmake holds every build to that.
pogo_folder(base PkgConfig::UTF8)
pogo_folder(sim)
pogo_folder(stock)
pogo_folder(files PkgConfig::ZIP PkgConfig::UTF8 Threads::Threads PkgConfig::FORMATS)
pogo_folder(map PkgConfig::FORMATS)
pogo_folder(script PkgConfig::LUA PkgConfig::FORMATS)
pogo_folder(content PkgConfig::LUA)
pogo_folder(game PkgConfig::FORMATS)
pogo_folder(media PkgConfig::SDL PkgConfig::CODECS GIF::GIF PkgConfig::UTF8 PkgConfig::FORMATS)
pogo_folder(author PkgConfig::FORMATS PkgConfig::OPL Threads::Threads)
pogo_folder(ui PkgConfig::SDL)
pogo_folder(api)
pogo_check_includes()
pogo_embed(pogo_content language_files src/content/languages)
pogo_embed(pogo_media font_files src/media/font)
pogo_embed(pogo_author import_game_files src/author/import/game)
pogo_embed(pogo_author starter_always src/author/new/always)
pogo_embed(pogo_author starter_plain src/author/new/plain)
pogo_embed(pogo_author starter_standalone src/author/new/standalone)

# Packing x and y into one register costs an actor's turn more than it saves.
target_compile_options(pogo_sim PRIVATE -fno-tree-slp-vectorize)
set_property(SOURCE src/base/platform_posix.c PROPERTY COMPILE_DEFINITIONS _GNU_SOURCE _DARWIN_C_SOURCE)

# The demo and the runtimes are found from where the program or the library is, so no binary knows where it was built.
set(ASSETS ${CMAKE_INSTALL_FULL_DATADIR}/pogo/assets)
set(RUNTIMES ${CMAKE_INSTALL_FULL_LIBDIR}/pogo/runtimes)
foreach(folder ASSETS RUNTIMES)
  file(RELATIVE_PATH from_program ${CMAKE_INSTALL_FULL_BINDIR} ${${folder}})
  file(RELATIVE_PATH from_library ${CMAKE_INSTALL_FULL_LIBDIR} ${${folder}})
  set_property(SOURCE src/api/game.c src/api/pack.c APPEND PROPERTY COMPILE_DEFINITIONS
    ${folder}_FROM_PROGRAM="${from_program}" ${folder}_FROM_LIBRARY="${from_library}")
endforeach()
set_property(SOURCE src/api/game.c APPEND PROPERTY COMPILE_DEFINITIONS POGO_VERSION="${PROJECT_VERSION}")
if(NOT PROJECT_BINARY_DIR STREQUAL PROJECT_SOURCE_DIR)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/assets SYMBOLIC RESULT ignored)
endif()

# The program and the tests link the static library. Other programs get the shared one, which exports only pogo_*.
pogo_library(pogo_static STATIC EXCLUDE_FROM_ALL)
pogo_library(libpogo SHARED)
pogo_limit_exports(libpogo)
set_target_properties(libpogo PROPERTIES OUTPUT_NAME pogo EXPORT_NAME pogo
                                         VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
add_library(pogo::pogo ALIAS libpogo)

file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.c)
add_executable(pogo ${cli_sources})
target_link_libraries(pogo PRIVATE pogo_static)
target_compile_definitions(pogo PRIVATE _DEFAULT_SOURCE) # or glibc's signal() forgets a handler after one use
pogo_warnings(pogo STRICT)

# The $<1:...> keeps a generator of several configurations from adding a folder for each.
set_target_properties(pogo libpogo PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>
                                              LIBRARY_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)

include(cmake/Runtime.cmake)

if(POGO_INSTALL)
  include(cmake/Install.cmake)
elseif(NOT PROJECT_IS_TOP_LEVEL)
  set_target_properties(pogo PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

if(POGO_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
