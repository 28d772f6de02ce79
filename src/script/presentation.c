#include "script/presentation.h"

#include "base/nearest.h"
#include "sim/level.h"

#include <string.h>

bool hud_is_shown(const hud_def *hud, const char *level_name) {
    return (hud->level_count == 0 || name_is_among(level_name, hud->levels, (size_t)hud->level_count)) &&
           !name_is_among(level_name, hud->except, (size_t)hud->except_count);
}

bool presentation_ends_by(const presentation *shown, const char *exit) {
    return shown->ending_exit && strcmp(exit, shown->ending_exit) == 0;
}

bool presentation_allows_exit(const presentation *shown, const level *lv, const char *name) {
    if (FIND_NAMED(shown->levels, shown->level_count, name) != NONE)
        return true;
    if (strcmp(lv->name, MAP_LEVEL) == 0)
        return false;
    int32_t here = FIND_NAMED(shown->levels, shown->level_count, lv->name);
    bool is_last = here == NONE || shown->level_count == 1 || shown->levels[here].ending;
    if (!*name || is_last || presentation_ends_by(shown, name) ||
        FIND_NAMED(shown->levels, shown->level_count, MAP_LEVEL) != NONE)
        return true;
    for (int32_t i = 0; i < lv->object_count; i++)
        if (strcmp(lv->objects[i].name, name) == 0)
            return true;
    return false;
}
