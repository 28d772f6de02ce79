/* route_picture.h: a picture of what a search found. */
#pragma once

#include "author/solve/solver.h"

#define MAP_REACHED UINT32_C(0xFF50F0C8)
#define MAP_ROUTE UINT32_C(0xFFFFE030)
#define MAP_MISSED UINT32_C(0xFFFF3060)

/* `game` is the one that the result borrows. */
bool solve_map_write(const allocator *memory, content *game, const solver_result *result, const char *path,
                     report *log);
