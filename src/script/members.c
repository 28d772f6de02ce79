#include "script/members.h"

#include "script/bind/bind.h"

const script_member *script_member_at(script_section section, int32_t index) {
    static const script_member *const sections[SCRIPT_SECTION_COUNT] = {actor_bindings, world_bindings, hit_bindings,
                                                                        tile_bindings, draw_bindings};
    const script_member *row = sections[section];
    for (; index > 0 && row->name; index--)
        row++;
    return row->name ? row : NULL;
}

bool script_name_is_taken(const char *name) {
    for (const script_member *row = actor_bindings; row->name; row++)
        if (strcmp(row->name, name) == 0)
            return true;
    return field_find(name) != NULL;
}
