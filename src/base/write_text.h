/* write_text.h: text in a stream of bytes. */
#pragma once

#include "base/bytes.h"

/* With these two, no terminator is counted in the writer's size. Only the second leaves one after the text. */
void write_string(byte_writer *out, const char *text);
void write_format(byte_writer *out, const char *format, ...) PRINTF_LIKE(2, 3);
/* Moves the writer's text to the arena, with a terminator. NULL if memory ran out. */
const char *writer_take_text(byte_writer *out, arena *pool);

/* Adds to the terminated text in a buffer of `size` bytes, as far as there is room. */
void text_append(char *text, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
