# Static builds of the parts of each library that Pogo uses, from Debian's sources in SOURCES. The systems are known, so
# these list files and settings: the libraries' own builds spend longer on probing the compiler than on compiling.
cmake_minimum_required(VERSION 3.21)
project(pogo_libraries C)
include(library.cmake)

# On Linux, the rest are Debian's own archives and SDL's own build: see tools/runtime/libraries.sh.
if(CMAKE_CROSSCOMPILING)
  include(formats.cmake)
  include(codecs.cmake)
  include(sdl.cmake)
endif()

set(SIZEOF_OFF_T 8)
if(WIN32)
  set(SIZEOF_OFF_T 4)
endif()

function(add_libzip)
  set(PROJECT_SOURCE_DIR ${SOURCES}/libzip) # its lib/ looks there
  set(CMAKE_BINARY_DIR ${PROJECT_BINARY_DIR}/zip)
  set(ZIP_STATIC ON)
  set(ZIP_NULLABLE_DEFINES "#define _Nullable\n#define _Nonnull")
  set(LIBZIP_TYPES_INCLUDE "#include <inttypes.h>")
  foreach(bits 8 16 32 64)
    set(ZIP_INT${bits}_T int${bits}_t)
    set(ZIP_UINT${bits}_T uint${bits}_t)
  endforeach()
  foreach(has FILENO FSEEKO FTELLO SNPRINTF STDBOOL_H STRCASECMP STRDUP STRINGS_H STRTOLL STRTOULL UNISTD_H)
    set(HAVE_${has} ON)
  endforeach()
  set(SIZEOF_SIZE_T ${CMAKE_SIZEOF_VOID_P})
  if(NOT WIN32)
    set(HAVE_LOCALTIME_R ON)
  endif()
  configure_file(${SOURCES}/libzip/cmake-zipconf.h.in ${headers}/zipconf.h)
  configure_file(${SOURCES}/libzip/cmake-config.h.in zip/config.h)
  file(COPY ${SOURCES}/libzip/lib/zip.h DESTINATION ${headers})
  add_library(ZLIB::ZLIB INTERFACE IMPORTED)
  add_subdirectory(${SOURCES}/libzip/lib zip)
  target_include_directories(zip PRIVATE ${CMAKE_BINARY_DIR} ${headers})
  describe(libzip libzip zip "" "" zlib)
endfunction()
add_libzip()

file(STRINGS ${SOURCES}/mpg123/configure.ac API_VERSION REGEX "^API_VERSION=")
string(REPLACE "API_VERSION=" "" API_VERSION ${API_VERSION})
set(INCLUDE_STDLIB_H "#include <stdlib.h>")
set(INCLUDE_SYS_TYPE_H "#include <sys/types.h>")
set(BUILD_NO_LARGENAME 1)
configure_file(${SOURCES}/mpg123/src/libmpg123/mpg123.h.in ${headers}/mpg123.h @ONLY)
set(has ATOLL DIRENT_H INTTYPES_H LIMITS_H STDINT_H STDIO_H STDLIB_H STRERROR STRING_H STRINGS_H SYS_STAT_H SYS_TYPES_H UNISTD_H)
list(TRANSFORM has PREPEND HAVE_)
library(libmpg123 mpg123 FILES src/libmpg123/*.c src/compat/compat.c src/compat/compat_str.c
        EXCEPT "calctables|dither|getcpuflags.*|icy.*|lfs_.*|ntom|testcpu|(dct64|synth)_.*"
        HEADERS src/libmpg123/fmt123.h INCLUDES src src/compat src/libmpg123
        DEFINES ${has} OPT_GENERIC REAL_IS_FLOAT IEEE_FLOAT ACCURATE_ROUNDING GAPLESS FRAME_INDEX INDEX_SIZE=1000
                USE_NEW_HUFFTABLE NO_8BIT NO_32BIT NO_REAL NO_SYNTH32 NO_NTOM NO_DOWNSAMPLE NO_EQUALIZER NO_FEEDER
                NO_ICY NO_MOREINFO NO_WARNING NO_ERRORMSG SIZEOF_OFF_T=${SIZEOF_OFF_T})

library(libxmp libxmp FILES src/*.c src/loaders/common.c src/loaders/itsex.c src/loaders/sample.c src/loaders/voltable.c
        src/loaders/flt_load.c src/loaders/it_load.c src/loaders/mod_load.c src/loaders/s3m_load.c src/loaders/xm_load.c
        EXCEPT "format|mkstemp|tempfile" HEADERS include/xmp.h
        INCLUDES src DEFINES LIBXMP_NO_DEPACKERS LIBXMP_NO_PROWIZARD CFLAGS -DBUILDING_STATIC)
target_sources(xmp PRIVATE xmp_formats.c)
