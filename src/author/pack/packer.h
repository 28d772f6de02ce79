/* packer.h: what the parts of `pogo pack` share. The part for each system fills in `out`, and pack.c writes that. */
#pragma once

#include "content/content.h"
#include "files/zip.h"

/* Its items, names and bytes are all in the packer's pool. */
typedef struct {
    zip_input *items;
    size_t count, capacity;
} pack_files;

typedef struct {
    arena pool;
    const content_options *options;
    content *game;       /* checked, with the mods on */
    const char *runtime; /* the folder of the system's runtime, whose LICENCES.txt is in `out` already */
    pack_files out;
    report *log;
} packer;

/* ---- files.c ---- */

/* "folder/name", in the pool. */
char *pack_path(packer *p, const char *folder, const char *name);
/* Copies the name but not the bytes, which must last as long as the pool. */
bool pack_add(packer *p, pack_files *to, zip_input file);
/* Moves what a writer holds into the pool as a file, and frees the writer. It reports one that failed. */
bool pack_add_written(packer *p, pack_files *to, const char *name, byte_writer *written);
/* Appends a zip of `files` to `zip`. It refuses one too large for a player to open. */
bool pack_zip(packer *p, const char *name, const pack_files *files, byte_writer *zip);
/* Adds one file that is such a zip. */
bool pack_add_zip(packer *p, pack_files *to, const char *name, const pack_files *files);
/* Reads a file of the runtime into the pool, with a terminator after its bytes. */
bool pack_read_runtime(packer *p, const char *name, zip_input *file);
/* Adds the files of the game (SOURCE_GAME) or of a mod (up to vfs_source_count) that a player needs, by their paths
 * from its root and in a set order. Those that later mods replace are among them. */
bool pack_read_source(packer *p, int32_t source, pack_files *to);

/* ---- icon.c ---- */

/* The game's icon as a square PNG in the pool, with no name. Its size is 0 if the game has no icon. */
bool pack_icon(packer *p, int32_t side, zip_input *png);

/* ---- output.c ---- */

/* A folder that was packed has this list of what was written in it. */
#define PACK_LIST ".pogo-pack"

/* Fails unless the zip or folder is new, empty or the work of an earlier pack. */
bool pack_check_output(packer *p, const char *path);
bool pack_write_output(packer *p, const char *path);

/* ---- resources.c ---- */

/* Makes a Windows program, which has no resources, one with this manifest and with the game's title and icon. */
bool pack_add_resources(packer *p, const zip_input *program, const zip_input *manifest, byte_writer *out);

/* ---- One for each system ---- */

bool pack_linux(packer *p);
bool pack_windows(packer *p);
bool pack_web(packer *p);
