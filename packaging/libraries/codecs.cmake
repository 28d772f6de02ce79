# The libraries that decode images and sound. Only PNG is ever encoded.
configure_file(${SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt ${headers}/pnglibconf.h COPYONLY)
library(libpng libpng1.6 FILES png*.c EXCEPT pngtest HEADERS png.h pngconf.h REQUIRES zlib)
library(gif giflib FILES dgif_lib.c gif_err.c gifalloc.c openbsd-reallocarray.c HEADERS gif_lib.h)

set(JPEG_LIB_VERSION 62)
set(BITS_IN_JSAMPLE 8)
set(D_ARITH_CODING_SUPPORTED ON)
set(MEM_SRCDST_SUPPORTED ON)
set(INLINE inline)
set(SIZE_T ${CMAKE_SIZEOF_VOID_P})
configure_file(${SOURCES}/libjpeg-turbo/jconfig.h.in ${headers}/jconfig.h)
configure_file(${SOURCES}/libjpeg-turbo/jconfigint.h.in ${headers}/jconfigint.h)
configure_file(${SOURCES}/libjpeg-turbo/jversion.h.in ${headers}/jversion.h)
library(libjpeg libjpeg-turbo FILES jd*.c jidct*.c jmem*.c jquant*.c jaricom.c jcomapi.c jerror.c jsimd_none.c jutils.c
        EXCEPT ".*(565|ext|-tj)|jdatadst|jdicc|jdtrans" HEADERS jpeglib.h jerror.h jmorecfg.h)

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

library(opus opus FILES celt/*.c silk/*.c src/opus.c src/opus_decoder.c src/opus_multistream.c src/opus_multistream_decoder.c
        EXCEPT ".*_demo|.*_encode(r|_pred)?|enc_API|encode_.*|control_.*|NSQ.*|VAD|VQ_.*|NLSF_(VQ.*|del_dec_quant)"
               "process_NLSFs|quant_LTP_gains|stereo_(LR_to_MS|find_predictor|quant_pred)|[HL]P_variable_cutoff"
        HEADERS include/*.h UNDER opus INCLUDES celt silk silk/float DEFINES OPUS_BUILD VAR_ARRAYS HAVE_LRINTF OPUS_EXPORT=
        CFLAGS -I${headers}/opus)
library(opusfile opusfile FILES src/*.c EXCEPT "http|wincerts" HEADERS include/*.h UNDER opus REQUIRES opus ogg
        CFLAGS -I${headers}/opus)

if(WIN32)
  set(file_names src/share/win_utf8_io/*.c)
endif()
library(flac flac FILES src/libFLAC/*.c ${file_names} EXCEPT "bitwriter|.*_intrin_.*|metadata_.*|ogg_.*|stream_encoder.*|window"
        HEADERS include/FLAC/*.h UNDER FLAC INCLUDES include src/libFLAC/include CFLAGS -DFLAC__NO_DLL
        DEFINES FLAC__NO_ASM FLAC__HAS_OGG=0 HAVE_BSWAP16 HAVE_BSWAP32 HAVE_FSEEKO HAVE_INTTYPES_H HAVE_LROUND HAVE_STDINT_H
                PACKAGE_VERSION="")
if(WIN32)
  target_precompile_headers(flac PRIVATE <windows.h>)
endif()

# For `pogo import`, which no player has.
if(WIN32)
  library(adplug adplug FILES src/fmopl.c HEADERS src/fmopl.h UNDER adplug)
endif()
