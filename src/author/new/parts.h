/* parts.h: what the files that write a new mod share. */
#pragma once

#include "author/folders.h"
#include "author/new/starter.h"
#include "base/embedded.h"
#include "base/write_text.h"
#include "files/path.h"
#include "files/vfs.h"
#include "map/tiled/tiled.h"
#include "map/tiled/update.h"

#include <string.h>

/* A game's own template for new mods. */
#define TEMPLATE_FOLDER "new_mod"
/* Tiled's copies, which Pogo never reads. */
#define STOCK_FOLDER "stock"
#define OBJECT_TYPES_PATH STOCK_FOLDER "/objecttypes.xml"

#define TILED_TYPES TILED_MAP_TYPES " " TILED_PART_TYPES

/* The folders beside this file, which the build compiles in. Every mod gets always/. plain/ is the template for a game
 * that has none, and needs nothing of the game. standalone/ is a whole game. */
extern const embedded_file starter_always[], starter_plain[], starter_standalone[];

/* write_text.c */
/* Writes `text` with each `from` changed to `to`. No terminator is written. */
void write_replaced(byte_writer *out, const char *text, const char *from, const char *to);
/* As a string of Lua, without its quotes. */
void write_quoted_text(byte_writer *out, const char *text);

/* mod_name.c: from a folder's name. "My Mod!" gives the name "my_mod", and "my-mod" the title "My Mod". */
enum { TITLE_SIZE = 64 };
void make_stem(const char *words, char stem[STARTER_NAME_SIZE]);
/* The folder must exist. */
bool name_after_folder(const char *folder, char stem[STARTER_NAME_SIZE], char title[TITLE_SIZE], report *log);

/* tiled_classes.c. False if memory ran out. */
bool list_tiled_types(const definitions *defs, arena *pool, tiled_types *out);

/* annotations.c: for the Lua language server. */
void write_annotations(byte_writer *out, const definitions *defs, const content_options *options);

/* A game or mod whose files for editors are being written. It is the last source of `files`. */
typedef struct {
    arena pool;
    const char *folder;
    char name[STARTER_NAME_SIZE]; /* of its Tiled project */
    const content *game;
    const vfs *files;
    int32_t written; /* how many files */
    report *log;
} workspace;

/* workspace.c. This one makes a path or a name, and reports why if it gives NULL. */
const char *workspace_format(workspace *w, const char *format, ...) PRINTF_LIKE(2, 3);
bool workspace_owns(const workspace *w, const vfs_file *file);
/* `path` is from the folder, or NULL after a failure. The file, which may be missing, is given its whole path. */
bool workspace_read(workspace *w, const char *path, tiled_text *file);
/* By its whole path. A file that holds these bytes already is left alone. */
bool workspace_write(workspace *w, const char *path, const void *bytes, size_t size);
/* Writes the file if it was updated. */
bool workspace_store(workspace *w, const tiled_text *file);

/* actor_tiles.c: gives a tile to each kind that `beneath` lacks, which is NULL for a game. */
bool refresh_actor_tiles(workspace *w, const definitions *beneath);
