/* check.h: finds every problem that it can in a game and its mods. docs/commands.md lists what it looks for. */
#pragma once

#include "content/content.h"

typedef struct {
    int32_t kinds, levels, replays;
} check_summary;

/* Adds an error unless the bytes of the image `name` decode to their end. */
typedef void image_test(const void *bytes, size_t size, const char *name, report *log);

/* False if it found an error. `test_image` may be NULL. Scripts' `print` is dropped. */
bool check_game(const allocator *memory, const content_options *options, image_test *test_image, check_summary *summary,
                report *log);
