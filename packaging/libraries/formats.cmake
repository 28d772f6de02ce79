# The libraries that read scripts, maps and saves.
write(${headers}/lua5.4-deb-multiarch.h "#define DEB_HOST_MULTIARCH \"none\"\n")
library(lua5.4 lua5.4 FILES src/*.c EXCEPT "lua|luac|linit|liolib|loadlib|loslib"
        HEADERS src/lua.h src/luaconf.h src/lualib.h src/lauxlib.h)

library(zlib zlib FILES *.c EXCEPT "gz[a-z]*|infback" HEADERS zlib.h zconf.h)

# Only the solver compresses, and only in the fastest way. The other ways, inlined, are most of the time to compile.
if(WIN32)
  set(compressor lib/compress/*.c)
endif()
library(libzstd libzstd FILES lib/common/*.c lib/decompress/*.c ${compressor} HEADERS lib/zstd*.h
        DEFINES ZSTD_DISABLE_ASM DYNAMIC_BMI2=0 ZSTD_NO_INTRINSICS ZSTD_TRACE=0)
foreach(way double_fast lazy opt)
  set_source_files_properties(${SOURCES}/libzstd/lib/compress/zstd_${way}.c PROPERTIES COMPILE_OPTIONS "-O0;-DZSTD_NO_INLINE")
endforeach()

library(libutf8proc utf8proc FILES utf8proc.c HEADERS utf8proc.h CFLAGS -DUTF8PROC_STATIC)

write(${headers}/expat_config.h "")
library(expat expat FILES expat/lib/xml*.c EXCEPT "xmltok_.*" HEADERS expat/lib/expat*.h CFLAGS -DXML_STATIC
        DEFINES XML_DTD XML_GE=1 XML_NS XML_CONTEXT_BYTES=1024 BYTEORDER=1234 $<$<NOT:$<BOOL:${WIN32}>>:XML_DEV_URANDOM>)

library(yajl yajl FILES src/*.c EXCEPT yajl_version HEADERS src/api/*.h UNDER yajl)
