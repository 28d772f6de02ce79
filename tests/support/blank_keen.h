/* blank_keen.h: the least that `pogo import` takes for Keen 4: two bare levels, no pictures, and a program of zeros. */
#pragma once

#include "author/import/galaxy/galaxy.h"

enum { BLANK_HEADER_SIZE = 32 };

typedef struct {
    uint8_t program[BLANK_HEADER_SIZE + IMAGE_SIZE];
    byte_writer data[DATA_COUNT];
} blank_keen;

blank_keen *blank_keen_make(void);
void blank_keen_free(blank_keen *game);
/* The dictionaries code each byte as itself, so `bytes` are stored as they are, after their size unless they are tiles.
 */
void blank_keen_set_chunk(blank_keen *game, data_file file, int32_t number, const void *bytes, size_t size);
