cmake_minimum_required(VERSION 3.21)
project(pogo VERSION 1.0.0 DESCRIPTION "A Commander Keen-style platformer engine" LANGUAGES C)

option(POGO_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(POGO_WERROR "Treat warnings as errors" OFF)
set(POGO_SANITIZE "" CACHE STRING "Sanitizers to build with, as -fsanitize takes them")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(GNUInstallDirs)
include(cmake/Dependencies.cmake)
include(cmake/Folders.cmake)

# In this order, a folder includes only those before it. cmake/CheckIncludes.cmake holds every build to that.
pogo_folder(base)
pogo_folder(sim)
pogo_folder(stock)
pogo_folder(content PkgConfig::LUA PkgConfig::PHYSFS PkgConfig::FORMATS)
pogo_folder(game PkgConfig::FORMATS Threads::Threads)
pogo_folder(media PkgConfig::SDL PkgConfig::FORMATS)
pogo_folder(ui PkgConfig::SDL)
pogo_folder(api)
pogo_check_includes()

set_source_files_properties(src/base/platform.c PROPERTIES COMPILE_DEFINITIONS "_XOPEN_SOURCE=700;_DARWIN_C_SOURCE")
file(RELATIVE_PATH data_from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR})
set_property(SOURCE src/api/game.c PROPERTY COMPILE_DEFINITIONS
  POGO_VERSION="${PROJECT_VERSION}" ASSETS_FROM_PROGRAM="${data_from_program}/pogo/assets"
  ASSETS_INSTALLED="${CMAKE_INSTALL_FULL_DATADIR}/pogo/assets" ASSETS_CHECKED_OUT="${PROJECT_SOURCE_DIR}/assets")

# The program and the tests link the static library. Other programs get the shared one, which exports only pogo_*.
pogo_library(pogo_static STATIC)
pogo_library(libpogo SHARED)
set_target_properties(libpogo PROPERTIES OUTPUT_NAME pogo EXPORT_NAME pogo
                                         VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
add_library(pogo::pogo ALIAS libpogo)

file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.c)
if(cli_sources)
  add_executable(pogo ${cli_sources})
  target_link_libraries(pogo PRIVATE pogo_static)
  target_compile_definitions(pogo PRIVATE _DEFAULT_SOURCE) # or glibc's signal() forgets a handler after one use
  pogo_warnings(pogo STRICT)
endif()

if(POGO_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
