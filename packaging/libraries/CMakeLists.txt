# Static builds of the plain libraries, from Debian's sources in SOURCES. Each is a list of files that needs no
# configuring. Those that do need it are built by their own CMake files: see tools/runtime/libraries.sh.
cmake_minimum_required(VERSION 3.21)
project(pogo_libraries C)

set(headers ${PROJECT_BINARY_DIR}/include)
install(DIRECTORY ${headers} DESTINATION .)

# library(NAME PACKAGE FILES glob... [EXCEPT regex] [HEADERS glob... [UNDER folder]] [INCLUDES folder...]
#         [DEFINES ...] [REQUIRES name...] [CFLAGS ...]): NAME is pkg-config's, and paths are from the package's top.
function(library name package)
  cmake_parse_arguments(arg "" "EXCEPT;UNDER" "FILES;HEADERS;INCLUDES;DEFINES;REQUIRES;CFLAGS" ${ARGN})
  foreach(paths FILES HEADERS INCLUDES)
    list(TRANSFORM arg_${paths} PREPEND ${SOURCES}/${package}/)
  endforeach()
  file(GLOB files ${arg_FILES})
  if(arg_EXCEPT)
    list(FILTER files EXCLUDE REGEX "/(${arg_EXCEPT})\\.c$")
  endif()
  file(GLOB public ${arg_HEADERS})
  file(COPY ${public} DESTINATION ${headers}/${arg_UNDER})

  string(REGEX REPLACE "^lib|lib$" "" target ${name}) # libzstd is libzstd.a, and zlib is libz.a
  add_library(${target} STATIC ${files})
  target_include_directories(${target} PRIVATE ${arg_INCLUDES} ${headers} ${headers}/opus)
  target_compile_definitions(${target} PRIVATE ${arg_DEFINES})
  target_compile_options(${target} PRIVATE -w ${arg_CFLAGS})

  file(STRINGS ${SOURCES}/${package}.version version)
  string(REGEX REPLACE "^([0-9]+:)?([0-9.]*[0-9]).*" "\\2" version ${version})
  list(JOIN arg_REQUIRES " " requires)
  list(JOIN arg_CFLAGS " " cflags)
  file(WRITE ${PROJECT_BINARY_DIR}/${name}.pc "prefix=${CMAKE_INSTALL_PREFIX}\nName: ${name}\nDescription: ${name}\n"
    "Version: ${version}\nRequires: ${requires}\nLibs: -L\${prefix}/lib -l${target}\n"
    "Cflags: -I\${prefix}/include -I\${prefix}/include/${arg_UNDER} ${cflags}\n")
  install(TARGETS ${target} DESTINATION lib)
  install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION lib/pkgconfig)
endfunction()

file(WRITE ${headers}/lua5.4-deb-multiarch.h "#define DEB_HOST_MULTIARCH \"none\"\n")
library(lua5.4 lua5.4 FILES src/*.c EXCEPT "lua|luac" HEADERS src/lua.h src/luaconf.h src/lualib.h src/lauxlib.h)

library(zlib zlib FILES *.c EXCEPT "gz[a-z]*" HEADERS zlib.h zconf.h)
library(libzstd libzstd FILES lib/common/*.c lib/compress/*.c lib/decompress/*.c HEADERS lib/zstd*.h
        DEFINES ZSTD_DISABLE_ASM)
library(libutf8proc utf8proc FILES utf8proc.c HEADERS utf8proc.h CFLAGS -DUTF8PROC_STATIC)

file(WRITE ${headers}/expat_config.h "#define XML_DTD 1\n#define XML_GE 1\n#define XML_NS 1\n#define XML_DEV_URANDOM 1\n"
                                     "#define XML_CONTEXT_BYTES 1024\n#define BYTEORDER 1234\n"
                                     "#ifdef _WIN32\n#undef XML_DEV_URANDOM\n#endif\n")
library(expat expat FILES expat/lib/xml*.c EXCEPT "xmltok_.*" HEADERS expat/lib/expat*.h CFLAGS -DXML_STATIC)

library(yajl yajl FILES src/*.c EXCEPT yajl_version HEADERS src/api/*.h UNDER yajl)

configure_file(${SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt ${headers}/pnglibconf.h COPYONLY)
library(libpng libpng1.6 FILES png*.c EXCEPT pngtest HEADERS png.h pngconf.h REQUIRES zlib)
library(gif giflib FILES dgif_lib.c gif_err.c gifalloc.c openbsd-reallocarray.c HEADERS gif_lib.h)

set(INCLUDE_INTTYPES_H 0)
set(INCLUDE_SYS_TYPES_H 0)
set(INCLUDE_STDINT_H 1)
foreach(bits 16 32 64)
  set(SIZE${bits} int${bits}_t)
  set(USIZE${bits} uint${bits}_t)
endforeach()
configure_file(${SOURCES}/libogg/include/ogg/config_types.h.in ${headers}/ogg/config_types.h @ONLY)
library(ogg libogg FILES src/*.c HEADERS include/ogg/*.h UNDER ogg)
library(vorbisfile libvorbis FILES lib/*.c EXCEPT "barkmel|psytune|tone|vorbisenc" HEADERS include/vorbis/*.h
        UNDER vorbis INCLUDES lib REQUIRES ogg)
library(opus opus FILES celt/*.c silk/*.c silk/float/*.c src/*.c EXCEPT ".*_demo|opus_compare" HEADERS include/*.h
        UNDER opus INCLUDES celt silk silk/float DEFINES OPUS_BUILD VAR_ARRAYS HAVE_LRINTF OPUS_EXPORT=)
library(opusfile opusfile FILES src/*.c EXCEPT "http|wincerts" HEADERS include/*.h UNDER opus REQUIRES opus ogg)
library(libxmp libxmp FILES src/*.c src/loaders/*.c EXCEPT "mkstemp|tempfile" HEADERS include/xmp.h
        INCLUDES src DEFINES LIBXMP_NO_DEPACKERS LIBXMP_NO_PROWIZARD CFLAGS -DBUILDING_STATIC)
