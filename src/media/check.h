/* check.h: whether a file will draw or play, for `pogo check`. Each decodes all of it as the game would, and returns
 * false with an error if it will not. They need no device, and may run on any thread. */
#pragma once

#include "base/report.h"

typedef bool media_check(const allocator *memory, const void *bytes, size_t size, const char *name, report *log);

media_check media_check_image, media_check_font, media_check_panel, media_check_effect, media_check_music;
