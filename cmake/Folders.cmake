# Builds each folder of src/ as an object library, and joins them into libpogo.

if(POGO_SANITIZE)
  add_compile_options(-fsanitize=${POGO_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${POGO_SANITIZE})
endif()

function(pogo_warnings target)
  if(NOT CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    return()
  endif()
  # A fused multiply and add rounds differently, and would let a map load differently from one processor to the next.
  target_compile_options(${target} PRIVATE -ffp-contract=off -Wall -Wextra -Wno-missing-field-initializers
                                           $<$<BOOL:${POGO_WERROR}>:-Werror>)
  if("STRICT" IN_LIST ARGN)
    target_compile_options(${target} PRIVATE -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
                                             -Wformat=2 -Wvla -Wundef -Wwrite-strings)
  endif()
  # MinGW judges formats by Microsoft's printf, though the program has a standard one, and warns of its own isnan.
  if(MINGW)
    target_compile_options(${target} PRIVATE -Wformat=0 -Wno-float-conversion)
  endif()
endfunction()

if(WIN32)
  set(other_platform "(posix|web)")
elseif(EMSCRIPTEN)
  set(other_platform windows)
else()
  set(other_platform "(windows|web)")
endif()

# pogo_folder(NAME LIBRARY...): only the libraries named are on the folder's include path.
macro(pogo_folder name)
  list(APPEND pogo_folders ${name})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.c)
  list(FILTER sources EXCLUDE REGEX "/platform_${other_platform}\\.c$")
  if(sources)
    add_library(pogo_${name} OBJECT EXCLUDE_FROM_ALL ${sources})
    target_include_directories(pogo_${name} PRIVATE src include)
    target_link_libraries(pogo_${name} PRIVATE ${ARGN})
    pogo_warnings(pogo_${name} STRICT)
    list(APPEND pogo_objects $<TARGET_OBJECTS:pogo_${name}>)
  endif()
endmacro()

# pogo_embed(TARGET NAME FOLDER): compiles the files under FOLDER into the target. See Embed.cmake.
function(pogo_embed target name folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*)
  add_custom_command(OUTPUT ${name}.c
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/${folder} -DNAME=${name} -DOUTPUT=${name}.c
            -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    DEPENDS ${files} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    COMMENT "Embedding ${folder}" VERBATIM)
  target_sources(${target} PRIVATE ${PROJECT_BINARY_DIR}/${name}.c)
endfunction()

function(pogo_check_includes)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS src/*.[ch])
  string(JOIN "," order ${pogo_folders})
  add_custom_command(OUTPUT includes.checked
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR}/src -DORDER=${order}
            -P ${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake
    COMMAND ${CMAKE_COMMAND} -E touch includes.checked
    DEPENDS ${files} ${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake
    COMMENT "Checking which folder includes which" VERBATIM)
  add_custom_target(pogo_includes DEPENDS includes.checked)
endfunction()

# pogo_library(TARGET ADD_LIBRARY_OPTION...)
function(pogo_library target)
  add_library(${target} ${ARGN} ${pogo_objects})
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                              $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_link_libraries(${target} PRIVATE ${pogo_dependencies})
  add_dependencies(${target} pogo_includes)
endfunction()

# Hidden visibility does most of this. The script also hides what the linker itself defines, such as _end.
function(pogo_limit_exports target)
  if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    set(script ${PROJECT_SOURCE_DIR}/cmake/exports.map)
    target_link_options(${target} PRIVATE "LINKER:--version-script=${script}")
    set_target_properties(${target} PROPERTIES LINK_DEPENDS ${script})
  endif()
endfunction()
