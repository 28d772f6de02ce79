# How CMakeLists.txt builds one library into the prefix, with its headers and a pkg-config file.
set(headers ${CMAKE_INSTALL_PREFIX}/include)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${CMAKE_INSTALL_PREFIX}/lib)
add_compile_options(-w)

# Leaves a file alone if it holds the text already, so that nothing is compiled again.
function(write path text)
  file(CONFIGURE OUTPUT ${path} CONTENT "${text}" @ONLY)
endfunction()

# describe(NAME PACKAGE TARGET CFLAGS LIBS REQUIRES): writes NAME.pc.
function(describe name package target cflags libs requires)
  file(STRINGS ${SOURCES}/${package}.version version)
  string(REGEX REPLACE "^([0-9]+:)?([0-9.]*[0-9]).*" "\\2" version ${version})
  string(JOIN "\n" text "Name: ${name}" "Description: ${name}" "Version: ${version}" "Requires: ${requires}"
         "Libs: -L${CMAKE_INSTALL_PREFIX}/lib -l${target} ${libs}" "Cflags: -I${headers} ${cflags}" "")
  string(REPLACE ";" " " text "${text}")
  write(${CMAKE_INSTALL_PREFIX}/lib/pkgconfig/${name}.pc "${text}")
endfunction()

# library(NAME PACKAGE [TARGET name] FILES glob... [EXCEPT regex...] [HEADERS glob... [UNDER folder]]
#         [INCLUDES folder...] [DEFINES ...] [REQUIRES name...] [CFLAGS ...] [LIBS ...])
# NAME is pkg-config's, and paths are from the package's top. DEFINES stand for its config.h, which is empty.
function(library name package)
  cmake_parse_arguments(arg "" "TARGET;UNDER" "FILES;EXCEPT;HEADERS;INCLUDES;DEFINES;REQUIRES;CFLAGS;LIBS" ${ARGN})
  foreach(paths FILES HEADERS INCLUDES)
    list(TRANSFORM arg_${paths} PREPEND ${SOURCES}/${package}/)
  endforeach()
  file(GLOB files ${arg_FILES})
  foreach(pattern IN LISTS arg_EXCEPT)
    list(FILTER files EXCLUDE REGEX "/(${pattern})\\.c$")
  endforeach()
  if(arg_HEADERS)
    file(GLOB public ${arg_HEADERS})
    file(COPY ${public} DESTINATION ${headers}/${arg_UNDER})
  endif()

  set(target ${arg_TARGET})
  if(NOT target)
    string(REGEX REPLACE "^lib|lib$" "" target ${name}) # libzstd is libzstd.a, and zlib is libz.a
  endif()
  add_library(${target} STATIC ${files})
  write(${PROJECT_BINARY_DIR}/empty/config.h "")
  target_include_directories(${target} PRIVATE ${PROJECT_BINARY_DIR}/empty ${arg_INCLUDES} ${headers})
  target_compile_definitions(${target} PRIVATE ${arg_DEFINES})
  target_compile_options(${target} PRIVATE ${arg_CFLAGS})
  describe(${name} ${package} ${target} "${arg_CFLAGS}" "${arg_LIBS}" "${arg_REQUIRES}")
endfunction()
