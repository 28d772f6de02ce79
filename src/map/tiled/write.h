/* write.h: writes Tiled's files from plain data. */
#pragma once

#include "base/write_text.h"
#include "map/map.h"

#define TILED_XML_DECLARATION "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
#define TILED_PROJECT_EXTENSION ".tiled-project"
/* The enum of `facing`. A project that has it is one that Pogo wrote. */
#define TILED_FACING_ENUM "left or right"

typedef struct {
    const char *name;
    const char *const *values;
    int32_t value_count;
} tiled_enum;

typedef struct {
    const char *name;
    value initial;         /* its type is the member's. A reference is a link to an object */
    const char *enum_name; /* or NULL */
} tiled_member;

typedef struct {
    const char *name;
    uint32_t colour;  /* 0xRRGGBB */
    bool for_objects; /* as well as for tiles */
    const tiled_member *members;
    int32_t member_count;
} tiled_class;

typedef struct {
    const tiled_enum *enums;
    int32_t enum_count;
    const tiled_class *classes;
    int32_t class_count;
} tiled_types;

/* Of XML, with a space before it. */
void tiled_write_attribute(byte_writer *out, const char *name, const char *text);

/* Tiled reads classes from the project since 1.9, and before that from the file of object types that it names. */
void tiled_write_project(byte_writer *out, const tiled_types *types, const char *object_types_path);
void tiled_write_object_types(byte_writer *out, const tiled_types *types);

/* Writes the text of a map, tileset or template, with `to` in place of the `from` that a path in it starts with.
 * Neither may hold a character that XML or JSON must escape. */
void tiled_write_with_paths_moved(byte_writer *out, const char *text, const char *from, const char *to);
