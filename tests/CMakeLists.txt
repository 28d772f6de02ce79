# Each FOLDER/NAME_test.c is a cmocka program, and each FOLDER/NAME_test.py drives the built program from outside.
# Either is the test FOLDER.NAME. Helpers that they share are in support/.
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR}/src ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_support PUBLIC _GNU_SOURCE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC pogo_static PkgConfig::CMOCKA ${pogo_dependencies})
pogo_warnings(test_support)

file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.c *_test.py)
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
  set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT
    "POGO=${PROJECT_BINARY_DIR}/pogo;PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/support")
endforeach()
