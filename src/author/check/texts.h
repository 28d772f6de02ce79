/* texts.h: checks a game's translations, and that its texts can be drawn. */
#pragma once

#include "content/content.h"

void check_texts(const allocator *memory, content *game, report *log);
