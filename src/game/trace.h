/* trace.h: a world as one line of JSON. docs/formats.md lists the members. */
#pragma once

#include "base/bytes.h"
#include "sim/world.h"

/* Appends the line and a terminator, with no line end. */
void trace_write(byte_writer *out, const world *w);
