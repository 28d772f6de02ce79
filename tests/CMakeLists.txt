# Each FOLDER/NAME_test.c is a cmocka program, and each FOLDER/NAME_test.py drives the built program from outside.
# Either is the test FOLDER.NAME. Helpers that they share are in support/.
pkg_check_modules(CMOCKA IMPORTED_TARGET cmocka)
find_package(Python3 COMPONENTS Interpreter)
if(NOT CMOCKA_FOUND OR NOT Python3_FOUND)
  # The game builds without them, but ctest must not then seem to pass.
  set(advice "The tests need cmocka and Python 3. Run tools/test.sh, or install them and run cmake again.")
  message(STATUS ${advice})
  add_test(NAME packages COMMAND ${CMAKE_COMMAND} -E echo ${advice})
  set_tests_properties(packages PROPERTIES WILL_FAIL ON)
  return()
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR}/src ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_support PUBLIC _GNU_SOURCE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC pogo_static PkgConfig::CMOCKA ${pogo_dependencies})
pogo_warnings(test_support)

# `tools/test.sh --quick` leaves these out, and must take under 30 seconds on two cores.
string(JOIN "|" slow_tests
  "^(limits|demo)[.]"
  "^docs[.](pages|tutorial|examples|tile_examples)$"
  "^author[.](check|import|imported_.*|new|pack|solver.*)$"
  "^game[.](past|unbroken|sprites|modding|profile[.]progress)$"
  "^cli[.](cutscene|players|drawing|run)$"
  "^ui[.](window|saves|watch|flow)$"
  "^(map[.]level_build|sim[.]texts|fuzz[.]seeds|tooling[.]include_check)$")

file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.c *_test.py)
list(FILTER tests EXCLUDE REGEX "^ports/") # these need the runtimes: see tools/check_ports.sh
foreach(file IN LISTS tests)
  string(REGEX REPLACE "_test\\.(c|py)$" "" name ${file})
  string(REPLACE "/" "." name ${name})
  if(file MATCHES "\\.c$")
    add_executable(${name} ${file})
    target_link_libraries(${name} PRIVATE test_support)
    pogo_warnings(${name})
    add_test(NAME ${name} COMMAND ${name})
  else()
    add_test(NAME ${name} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${file})
  endif()
  if(name MATCHES "${slow_tests}")
    set_tests_properties(${name} PROPERTIES LABELS slow)
  endif()
  set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT
    "LANG=C.UTF-8;LANGUAGE=;POGO=${PROJECT_BINARY_DIR}/pogo;CMAKE=${CMAKE_COMMAND};PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/support")
endforeach()

# tooling/products_test.py runs this. tools/check_install.sh builds it as its readers do.
add_executable(embed ${PROJECT_SOURCE_DIR}/docs/examples/embed/embed.c)
target_link_libraries(embed PRIVATE pogo::pogo)
set_target_properties(embed PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${CMAKE_CURRENT_BINARY_DIR}>)
pogo_warnings(embed STRICT)

# api/version1_test.py runs this.
add_executable(version1_program fixtures/version1/program.c)
target_link_libraries(version1_program PRIVATE pogo::pogo)
set_target_properties(version1_program PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${CMAKE_CURRENT_BINARY_DIR}>)
pogo_warnings(version1_program STRICT)

# The pages of docs/reference/ come from the engine's tables. The target `reference` writes them afresh.
add_executable(write_reference ${PROJECT_SOURCE_DIR}/tools/reference.c)
target_include_directories(write_reference PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(write_reference PRIVATE pogo_static PkgConfig::LUA)
pogo_warnings(write_reference STRICT)
add_custom_target(reference COMMAND write_reference ${PROJECT_SOURCE_DIR}/docs/reference VERBATIM)
add_test(NAME reference COMMAND write_reference --check ${PROJECT_SOURCE_DIR}/docs/reference)

# The stopwatch of tools/benchmark.
add_executable(measure ${PROJECT_SOURCE_DIR}/tools/benchmark/measure.c)
target_include_directories(measure PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(measure PRIVATE pogo_static)
pogo_warnings(measure STRICT)

# fuzz/seeds_test.c runs the fuzz targets in every build. The preset `fuzz` also joins them to libFuzzer.
file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz/*.c)
list(FILTER fuzz_sources EXCLUDE REGEX "/(main|seeds_test)\\.c$")
target_sources(fuzz.seeds PRIVATE ${fuzz_sources})
if(CMAKE_C_FLAGS MATCHES "fuzzer-no-link")
  add_executable(fuzzer fuzz/main.c ${fuzz_sources})
  target_link_libraries(fuzzer PRIVATE test_support -fsanitize=fuzzer)
  pogo_warnings(fuzzer)
endif()
