/* write_text.h: text in a stream of bytes. */
#pragma once

#include "base/bytes.h"
#include "base/compiler.h"

/* No terminator is counted in the writer's size. */
void write_format(byte_writer *out, const char *format, ...) PRINTF_LIKE(2, 3);
/* Moves the writer's text to the arena, with a terminator. NULL if memory ran out. */
const char *writer_take_text(byte_writer *out, arena *pool);
