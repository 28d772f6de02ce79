# Everything comes from the system's packages. tools/setup.sh names them.
# A runtime has static builds of them instead, which tools/runtime.sh makes.
if(POGO_RUNTIME)
  set(PKG_CONFIG_ARGN --static --define-variable=libdir=${CMAKE_INSTALL_PREFIX}/lib)
endif()
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2)
pkg_search_module(LUA REQUIRED IMPORTED_TARGET lua5.4 lua-5.4 lua54 lua>=5.4)
pkg_check_modules(ZIP REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(UTF8 REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(FORMATS REQUIRED IMPORTED_TARGET expat yajl zlib libzstd)
pkg_check_modules(CODECS REQUIRED IMPORTED_TARGET libpng libjpeg ogg vorbisfile opusfile flac libmpg123 libxmp)
if(POGO_RUNTIME AND NOT WIN32) # these have no src/author
  add_library(PkgConfig::OPL INTERFACE IMPORTED)
else()
  pkg_check_modules(OPL REQUIRED IMPORTED_TARGET adplug)
endif()
find_package(GIF 5.1 REQUIRED) # it has no pkg-config file
find_library(MATH_LIBRARY m)

set(pogo_dependencies PkgConfig::SDL PkgConfig::LUA PkgConfig::ZIP PkgConfig::UTF8 PkgConfig::FORMATS PkgConfig::CODECS
                      PkgConfig::OPL GIF::GIF Threads::Threads ${CMAKE_DL_LIBS})
if(MATH_LIBRARY)
  list(APPEND pogo_dependencies ${MATH_LIBRARY})
endif()

# Another version of Lua would run scripts differently, and replays would no longer match.
if(NOT LUA_VERSION MATCHES "^5\\.4" OR LUA_VERSION VERSION_LESS 5.4.4)
  message(FATAL_ERROR "Pogo needs Lua 5.4.4 or a later 5.4, but found ${LUA_VERSION}. Add one to PKG_CONFIG_PATH.")
endif()
