/* parts.h: what the files that write a new mod share. */
#pragma once

#include "author/new/starter.h"
#include "base/bytes.h"
#include "files/path.h"
#include "files/vfs.h"
#include "map/tiled/tiled.h"
#include "map/tiled/write.h"

#include <string.h>

/* A game's own template for new mods. */
#define TEMPLATE_FOLDER "new_mod"
/* Tiled's copies, which Pogo never reads. */
#define STOCK_FOLDER "stock"
#define OBJECT_TYPES_PATH STOCK_FOLDER "/objecttypes.xml"

#define TILED_TYPES TILED_MAP_TYPES " " TILED_PART_TYPES

static inline bool has_type(const char *path, const char *types) {
    return vfs_word_in(types, vfs_extension(path), strlen(vfs_extension(path)));
}

/* A terminator follows its bytes. */
typedef struct {
    const char *path;
    const char *bytes;
    size_t size;
} starter_file;

/* The folders beside this file, which the build compiles in. Every mod gets always/. plain/ is the template for a game
 * that has none, and needs nothing of the game. Each list ends with a row of zeros. */
extern const starter_file starter_always[], starter_plain[];

/* write_text.c */
void write_format(byte_writer *out, const char *format, ...) PRINTF_LIKE(2, 3);
/* Writes `text` with each `from` changed to `to`. No terminator is written. */
void write_replaced(byte_writer *out, const char *text, const char *from, const char *to);
/* As a string of Lua, without its quotes. */
void write_quoted_text(byte_writer *out, const char *text);

/* mod_name.c: from a folder's name. "My Mod!" gives the name "my_mod", and "my-mod" the title "My Mod". */
enum { TITLE_SIZE = 64 };
void make_stem(const char *words, char stem[STARTER_NAME_SIZE]);
void make_title(const char *words, char title[TITLE_SIZE]);

/* tiled_classes.c. False if memory ran out. */
bool list_tiled_types(const definitions *defs, arena *pool, tiled_types *out);

/* annotations.c: for the Lua language server. */
void write_annotations(byte_writer *out, const definitions *defs, const content_options *options);
