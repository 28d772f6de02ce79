/* input_text.h: buttons written as text, a line for each stretch of ticks: "12 right jump | left". */
#pragma once

#include "base/report.h"
#include "game/tape.h"

/* Appends to `to`, and reports every bad line. `party` is who plays at first, and `path` is for messages. It takes over
 * `bytes`, a terminated block from the tape's allocator. */
bool input_text_parse(tape *to, char *bytes, size_t size, const char *path, unsigned party, report *log);
bool input_text_read(tape *to, const char *path, unsigned party, report *log);
