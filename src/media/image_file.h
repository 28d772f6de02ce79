/* image_file.h: PNG, JPEG, BMP and GIF in, and PNG out. */
#pragma once

#include "base/report.h"
#include "media/bitmap.h"

extern const char image_damaged[];

/* `name` is the file that messages name. A JPEG or GIF of which part is lost gives the rest, with a warning. */
bool image_decode(bitmap *b, const allocator *memory, const void *bytes, size_t size, const char *name, report *log);

/* A PNG of `*size` bytes, which the caller frees. NULL if memory ran out. */
uint8_t *image_encode_png(const bitmap *b, const allocator *memory, size_t *size);
/* The file is marked as Pogo's own output. */
bool image_write_png(const bitmap *b, const char *path, report *log);
