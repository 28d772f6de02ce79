/* update.h: brings Tiled's files up to date, and keeps whatever their user has added or changed. */
#pragma once

#include "map/tiled/write.h"

/* A file's text is terminated UTF-8, or NULL if there is no such file. */
typedef struct {
    const char *path, *text;
    byte_writer updated; /* stays empty if it needs no change */
} tiled_text;

/* `written` is what tiled_write_object_types gave last time, which tells Pogo's entries from the user's. A project that
 * is new names the object types by `object_types_path`. */
bool tiled_update_types(arena *pool, const tiled_types *types, tiled_text *project, tiled_text *object_types,
                        tiled_text *written, const char *object_types_path, report *log);

/* A tile of a collection of images. */
typedef struct {
    const char *class_name, *image;
    int32_t width, height;
    bool is_new; /* else it is in the tileset already, and only its size may have changed */
} tiled_tile;

/* Calls `visit` with the class and image of each tile in a tileset. Either may be "". */
bool tiled_visit_tiles(const vfs *files, const vfs_file *file,
                       void (*visit)(void *context, const char *class_name, const char *image), void *context,
                       report *log);
/* New tiles go after the highest number, so those that maps use keep theirs. `name` is for a new tileset. */
bool tiled_update_tileset(arena *pool, tiled_text *tileset, const char *name, const tiled_tile *tiles, int32_t count,
                          report *log);
