# mpg123 counts on CMake's TestBigEndian to include this, and Emscripten's own form of that does not.
include(CheckTypeSize)
