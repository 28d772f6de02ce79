/* tiled_classes.c: every kind as a class for Tiled, with its variables, and the classes of tiles. */
#include "author/check/hooks.h"
#include "author/new/parts.h"
#include "map/level_build.h"

#include <string.h>

static const char *const facings[] = {"right", "left"};
static const tiled_enum facing_enum = {"left or right", facings, COUNT_OF(facings)};

/* The engine's own properties are offered only where they do something. */
static bool make_property(tiled_member *made, const kind_def *kind, const char *name) {
    *made = (tiled_member){name, value_text("")};
    if (FIND_NAMED(kind->vars, kind->var_count, name) != NONE)
        return false;
    if (strcmp(name, "health") == 0) {
        made->initial = value_integer(kind->health);
        return kind->health > 0;
    }
    if (strcmp(name, "path") == 0) {
        made->initial = (value){0};
        return uses_stock(kind, "follow_path");
    }
    if (strcmp(name, "facing") == 0)
        *made = (tiled_member){name, value_text(facings[0]), facing_enum.name};
    return true;
}

/* Kinds of one group share a colour. */
static bool make_kind_class(tiled_class *made, arena *pool, const kind_def *kind) {
    static const uint32_t colours[] = {0xffc533, 0xde3a45, 0x3570d4, 0x4dae4a, 0xe066b5, 0x2a9296, 0xf5822e};
    tiled_member *members = arena_alloc(pool, (size_t)kind->var_count + OBJECT_PROPERTY_COUNT, sizeof *members);
    if (!members)
        return false;
    *made = (tiled_class){kind->name, colours[(size_t)(kind->group + 1) % COUNT_OF(colours)], true, members};
    for (const var_def *var = kind->vars; var < kind->vars + kind->var_count; var++)
        if (!var->of_stock && (var->initial.type != VALUE_LIST || var->initial.list->count == 0))
            members[made->member_count++] =
                (tiled_member){var->name, var->initial.type == VALUE_LIST ? value_text("") : var->initial};
    for (int i = 0; i < OBJECT_PROPERTY_COUNT; i++)
        made->member_count += make_property(&members[made->member_count], kind, object_properties[i].name);
    return true;
}

bool list_tiled_types(const definitions *defs, arena *pool, tiled_types *out) {
    static const tiled_member heights[] = {{"left", {.type = VALUE_INTEGER}}, {"right", {.type = VALUE_INTEGER}}};
    static const tiled_member passable = {CAMERA_PASSABLE_PROPERTY, {.type = VALUE_BOOLEAN}};
    tiled_class *classes = arena_alloc(pool, (size_t)defs->kind_count + TILE_CLASS_COUNT + 1, sizeof *classes);
    *out = (tiled_types){&facing_enum, 1, classes};
    if (!classes)
        return false;
    for (int32_t i = 0; i < defs->kind_count; i++)
        if (!make_kind_class(&classes[out->class_count++], pool, &defs->kinds[i]))
            return false;
    if (!definitions_kind(defs, CAMERA_LINE_CLASS))
        classes[out->class_count++] = (tiled_class){CAMERA_LINE_CLASS, 0x00c8ff, true, &passable, 1};
    for (int i = TILE_SCENERY + 1; i < TILE_CLASS_COUNT; i++)
        if (!definitions_kind(defs, tile_class_names[i]))
            classes[out->class_count++] = (tiled_class){tile_class_names[i], 0xa0a0a4, false, heights,
                                                        i == TILE_SLOPE || i == TILE_CEILING_SLOPE ? 2 : 0};
    return true;
}
