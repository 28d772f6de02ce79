/* solve_map.h: a picture of what a search found. */
#pragma once

#include "game/solver/solver.h"

/* `game` is the one that the result borrows. */
bool solve_map_write(const allocator *memory, content *game, const solver_result *result, const char *path,
                     report *log);
