# Read after project(). Compiles with Clang itself, on the flags that emcc would give it: starting emcc takes longer
# than compiling most files. Settings such as -sFOO therefore belong among a target's link options.
execute_process(COMMAND emcc --cflags OUTPUT_VARIABLE flags OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND em-config CLANG_ADD_VERSION OUTPUT_VARIABLE version OUTPUT_STRIP_TRAILING_WHITESPACE)
set(CMAKE_C_COMPILE_OBJECT "clang-${version} ${flags} <DEFINES> <INCLUDES> <FLAGS> -o <OBJECT> -c <SOURCE>")
