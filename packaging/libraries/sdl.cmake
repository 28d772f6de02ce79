# SDL, from the settings that it ships for Windows and for Emscripten, less the drivers that Pogo has no use for.
set(folders . atomic audio audio/dummy cpuinfo events file haptic joystick libm locale render render/software sensor stdlib
            thread timer video video/dummy)
set(defines SDL_HAVE_YUV=0 SDL_HAVE_RLE=0)
if(WIN32)
  set(system windows)
  list(APPEND folders audio/directsound audio/disk audio/wasapi audio/winmm core/windows haptic/windows hidapi
       joystick/hidapi joystick/windows loadso/windows locale/windows render/direct3d render/direct3d11 render/opengl
       sensor/dummy thread/windows timer/windows video/windows)
  set(files src/thread/generic/SDL_syscond.c)
  set(unused HAVE_D3D12_H HAVE_SENSORSAPI_H HAVE_WINDOWS_GAMING_INPUT_H SDL_JOYSTICK_VIRTUAL SDL_JOYSTICK_WGI
      SDL_SENSOR_WINDOWS SDL_VIDEO_OPENGL_EGL SDL_VIDEO_OPENGL_ES2 SDL_VIDEO_RENDER_D3D12 SDL_VIDEO_RENDER_OGL_ES2
      SDL_VIDEO_VULKAN)
  # The last leaves out the table through which another SDL can stand in, which would link all of this one.
  list(APPEND defines SDL_SENSOR_DUMMY=1 DYNAPI_NEEDS_DLOPEN)
  set(libs -limm32 -lole32 -loleaut32 -lsetupapi -luuid -lversion -lwinmm -lgdi32)
else()
  set(system emscripten)
  list(APPEND folders audio/emscripten joystick/emscripten joystick/virtual loadso/dummy locale/emscripten sensor/dummy
       thread/generic timer/unix video/emscripten)
  set(unused SDL_AUDIO_DRIVER_DISK SDL_LOADSO_DLOPEN SDL_VIDEO_OPENGL_EGL SDL_VIDEO_OPENGL_ES2 SDL_VIDEO_RENDER_OGL_ES2)
  list(APPEND defines SDL_JOYSTICK_VIRTUAL=1 SDL_LOADSO_DISABLED=1 SDL_HAVE_BLIT_AUTO=0)
endif()

list(TRANSFORM unused PREPEND "#undef ")
string(JOIN "\n" config "#pragma once" "#define HAVE_LIBC 1" "#include \"SDL_config_${system}.h\"" ${unused} "")
write(${headers}/SDL2/SDL_config.h "${config}")
file(COPY ${SOURCES}/libsdl2/include/ DESTINATION ${headers}/SDL2 PATTERN SDL_config.h EXCLUDE)

list(TRANSFORM folders REPLACE ".+" "src/\\0/*.c")
library(sdl2 libsdl2 TARGET SDL2 FILES ${folders} ${files} DEFINES ${defines} LIBS ${libs}
        CFLAGS -I${headers}/SDL2 -DSDL_MAIN_HANDLED)
if(WIN32)
  target_precompile_headers(SDL2 PRIVATE <intrin.h>) # reading it takes longer than compiling most of the files
endif()
