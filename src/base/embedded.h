/* embedded.h: the files that the build compiles into the program. */
#pragma once

#include <stddef.h>

/* A terminator follows the bytes. In a list, a row of zeros is the last. */
typedef struct {
    const char *path, *bytes;
    size_t size;
} embedded_file;
