# The browser's runtime: the program as WebAssembly, and its page, whose scripts become one with Emscripten's.

set(page ${PROJECT_SOURCE_DIR}/packaging/web)
set_property(SOURCE src/media/window.c PROPERTY HEADER_FILE_ONLY ON) # src/web/ has its own

file(GLOB web_sources CONFIGURE_DEPENDS src/web/*.c)
add_executable(program ${web_sources})
target_include_directories(program PRIVATE src)
target_link_libraries(program PRIVATE pogo_playing PkgConfig::SDL)
pogo_warnings(program STRICT)
# All else is built to be small. These draw each frame.
foreach(target pogo_media program)
  target_compile_options(${target} PRIVATE -O2 -msimd128)
endforeach()
target_link_options(program PRIVATE --no-entry --js-library=${page}/imports.js
  -sENVIRONMENT=web -sMODULARIZE -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB -sINITIAL_MEMORY=32MB
  -sEXPORTED_RUNTIME_METHODS=FS,ccall -sDYNAMIC_EXECUTION=0)
set_target_properties(program PROPERTIES LINK_DEPENDS ${page}/imports.js)

find_program(ESBUILD esbuild REQUIRED)
file(GLOB scripts CONFIGURE_DEPENDS ${page}/*.js)
add_custom_command(OUTPUT player.js
  COMMAND ${CMAKE_COMMAND} -E env NODE_PATH=${PROJECT_BINARY_DIR}
          ${ESBUILD} ${page}/main.js --bundle --minify --log-level=warning --outfile=player.js
  DEPENDS program ${scripts} COMMENT "Joining the page's scripts" VERBATIM)
add_custom_target(page ALL DEPENDS player.js)

install(FILES ${page}/index.html ${PROJECT_BINARY_DIR}/player.js DESTINATION .)
install(FILES ${PROJECT_BINARY_DIR}/program.wasm DESTINATION . RENAME player.wasm)
