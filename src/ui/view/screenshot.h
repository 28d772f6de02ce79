/* screenshot.h: one picture of what the player sees, for a caller that has no window. */
#pragma once

#include "game/campaign.h"

/* Writes a PNG of the view's size, with the HUD, any fade, and the first page of any speech. */
bool screenshot_write(const allocator *memory, const campaign *c, const char *path, report *log);
