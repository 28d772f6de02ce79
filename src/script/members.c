#include "script/members.h"

#include "script/bind/bind.h"

const script_member *script_member_at(script_section section, int32_t index) {
    static const binding *const sections[SCRIPT_SECTION_COUNT] = {actor_bindings, world_bindings, hit_bindings,
                                                                  tile_bindings, draw_bindings};
    const binding *row = sections[section];
    for (; index > 0 && row->member.name; index--)
        row++;
    return row->member.name ? &row->member : NULL;
}

bool script_name_is_taken(const char *name) {
    for (const binding *row = actor_bindings; row->member.name; row++)
        if (strcmp(row->member.name, name) == 0)
            return true;
    return field_find(name) != NULL;
}
