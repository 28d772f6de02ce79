/* parts.h: what the parts of the level builder share. */
#pragma once

#include "map/level_build.h"

/* What an object's id leads to. */
typedef struct {
    int32_t id;
    int32_t actor; /* its index among the level's objects, or NONE */
    int32_t path;  /* or NONE */
} object_link;

typedef struct {
    arena *pool;
    const tilemap *map;
    const definitions *defs;
    report *log;
    size_t errors_before, warnings_before;
    level *level;
    const kind_def *hero;
    bool has_hero_class;
    level_object *objects; /* the level's, while they are being made */
    level_path *paths;
    object_link *links; /* sorted by id */
    size_t link_count;
} level_builder;

/* Whether so many errors were found that more would not be kept. */
static inline bool level_gave_up(const level_builder *b) {
    return b->log->errors - b->errors_before >= REPORT_MAX_PROBLEMS;
}

static inline bool level_can_warn(const level_builder *b) {
    return b->log->warnings - b->warnings_before < REPORT_MAX_PROBLEMS;
}

/* objects.c */

/* What a message calls an object: "object 17", or "the object" in a map too old to have ids. */
typedef struct {
    char text[24];
} object_label;
object_label level_label(const map_object *object);

/* Orders object_links by id. */
int level_compare_links(const void *a, const void *b);
/* Makes the level's objects and paths, and returns false only if it could not. */
bool level_place_objects(level_builder *b);

/* properties.c */

/* Applies the properties of `object` to `placed`, whose kind is set. False if memory ran out. */
bool level_apply_properties(level_builder *b, const map_object *object, level_object *placed);
