# The player, which is Pogo without src/author, and what tools/runtime.sh installs as one system's runtime.

function(pogo_playing_library)
  list(FILTER pogo_objects EXCLUDE REGEX pogo_author)
  pogo_library(pogo_playing STATIC EXCLUDE_FROM_ALL)
endfunction()
pogo_playing_library()

# `pogo pack` takes only a runtime of its own source, since another might not play what it has checked.
file(GLOB_RECURSE engine CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} src/*.[ch])
list(FILTER engine EXCLUDE REGEX "^src/author/")
string(JOIN "\n" engine_list ${engine})
file(CONFIGURE OUTPUT engine.list CONTENT "${engine_list}")
add_custom_command(OUTPUT engine.txt engine_id.h
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DSOURCES=engine.list -P ${CMAKE_CURRENT_LIST_DIR}/EngineId.cmake
  DEPENDS ${engine} ${PROJECT_BINARY_DIR}/engine.list VERBATIM)
add_custom_target(pogo_engine_id ALL DEPENDS engine.txt)
add_dependencies(pogo_author pogo_engine_id)
set_property(SOURCE src/author/pack/pack.c PROPERTY INCLUDE_DIRECTORIES ${PROJECT_BINARY_DIR})

if(POGO_RUNTIME)
  set_target_properties(pogo libpogo PROPERTIES EXCLUDE_FROM_ALL ON)
  install(FILES ${PROJECT_BINARY_DIR}/engine.txt DESTINATION .)
endif()
if(POGO_RUNTIME STREQUAL "web")
  include(cmake/Web.cmake)
  return()
endif()

# Every build links it, which shows that playing needs nothing of src/author.
add_executable(player src/player/main.c src/cli/cli.c src/cli/play.c src/cli/run.c src/api/play.c)
target_include_directories(player PRIVATE src)
target_compile_definitions(player PRIVATE POGO_PLAYER _DEFAULT_SOURCE)
target_link_libraries(player PRIVATE pogo_playing PkgConfig::SDL)
set_target_properties(player PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)
pogo_warnings(player STRICT)
if(NOT PROJECT_IS_TOP_LEVEL)
  set_target_properties(player PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

if(POGO_RUNTIME)
  target_link_options(player PRIVATE -s LINKER:--gc-sections)
  install(TARGETS player DESTINATION .)
endif()

if(WIN32)
  enable_language(RC)
  set(windows ${PROJECT_SOURCE_DIR}/packaging/windows)
  target_sources(pogo PRIVATE ${windows}/pogo.rc)
  set_property(SOURCE ${windows}/pogo.rc PROPERTY OBJECT_DEPENDS ${windows}/program.manifest)
  set_target_properties(pogo PROPERTIES EXCLUDE_FROM_ALL OFF)
  target_link_options(player PRIVATE -mwindows)
  foreach(program pogo player)
    target_sources(${program} PRIVATE ${windows}/console.c)
    # The stack, which threads take after, is as deep as on Linux.
    target_link_options(${program} PRIVATE -static -s LINKER:--gc-sections,--no-insert-timestamp,--stack,8388608)
  endforeach()
  install(TARGETS pogo DESTINATION .)
  install(FILES ${windows}/program.manifest DESTINATION .)
endif()
