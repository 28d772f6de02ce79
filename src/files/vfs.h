/* vfs.h: the game's folder with its mods, folders or zips, laid over it.
 *
 * Opening takes stock of every file, so one that is added later is seen only by opening afresh. An open vfs never
 * changes: any number may be open at once, and any thread may use one. Names match whatever their letter case. */
#pragma once

#include "base/report.h"

#include <stdint.h>

enum { MAX_FILE_BYTES = 512 << 20, MAX_LUA_BYTES = 16 << 20, MAX_SOURCE_FILES = 1 << 16 };

#define PAST_FOLDER "past"
#define AUDIO_TYPES "wav ogg opus flac mp3 mod s3m xm it"

/* A file's source is the game, a mod (from 1, in the order given), or neither: the user's own, named by its path. */
enum { SOURCE_OWN = -1, SOURCE_GAME = 0 };

typedef struct vfs vfs;

/* It lasts as long as the vfs, and as the arena if the function that gave it took one. */
typedef struct vfs_file {
    const char *path;    /* from the root, as its source spells it: "sounds/ui/Ping.wav". Absolute for SOURCE_OWN */
    const char *name;    /* without the first folder and the extension: "ui/Ping". For SOURCE_OWN, without any folder */
    const char *display; /* for messages and origins: the path, after its mod's if it is a mod's */
    int32_t source;
} vfs_file;

typedef struct {
    const vfs_file *const *files;
    size_t count;
} vfs_listing;

/* The strings are copied. A mod that is named twice counts once, in its later place. */
vfs *vfs_open(const allocator *memory, const char *game, const char *const *mods, size_t mod_count, report *log);
/* An earlier release of the game, from one of its zips under past/, with the same mods over it. `today` supplies the
 * sounds and music, and must outlive it. */
vfs *vfs_open_past(const vfs *today, const vfs_file *archive, report *log);
void vfs_close(vfs *files);
const allocator *vfs_memory(const vfs *files);
/* The game and its mods, and the name that each was given by. */
int32_t vfs_source_count(const vfs *files);
const char *vfs_source_name(const vfs *files, int32_t source);

/* The file at a path from the root. NULL, with nothing reported, if there is none. */
const vfs_file *vfs_lookup(const vfs *files, const char *path);
/* The same for a path that content gave at `where`. One that is missing or leads out is an error that offers the
 * nearest name, and one in the wrong letter case is a warning. */
const vfs_file *vfs_find(const vfs *files, const char *path, origin where, report *log);
/* The same for a path from the folder of `from`. Only the user's own files may refer to anything. */
const vfs_file *vfs_refer(const vfs *files, arena *pool, const vfs_file *from, const char *reference, origin where,
                          report *log);
/* Where an absolute path lies from the root, as the end of `path`. NULL if it is in neither the game nor a mod. */
const char *vfs_path_from_root(const vfs *files, const char *path);
/* A file that the user named by its path on this machine. If it lies in the game or a mod, it sees the overlay. */
const vfs_file *vfs_own_file(arena *pool, const char *path, report *log);

/* The files at any depth under `folder` ("" for the root) that nothing replaces, sorted bytewise by name.
 * `extensions` is a list such as "wav ogg", or NULL for any. Of two that differ only in extension, the later source's
 * comes first. */
bool vfs_list(const vfs *files, arena *pool, const char *folder, const char *extensions, vfs_listing *out, report *log);
/* The same with the files that others replace too, each before those that replace it. */
bool vfs_list_all(const vfs *files, arena *pool, const char *folder, const char *extensions, vfs_listing *out,
                  report *log);
/* Covers the path and text of each of the game's own Lua files, whatever their line ends and whatever mods replace. */
bool vfs_hash_game_scripts(const vfs *files, uint64_t *hash, report *log);
/* The scripts to run, in order: for each source its game.lua, then those under its actors/. A game's script is left
 * out when a mod has one of that path. */
bool vfs_list_definitions(const vfs *files, arena *pool, vfs_listing *out, report *log);

bool vfs_is_audio(const vfs_file *file);

/* The whole file, with a terminator after its `*size` bytes. The caller frees it with vfs_memory. */
char *vfs_read(const vfs *files, const vfs_file *file, size_t max_size, size_t *size, report *log);
/* The same as text: see utf8_from_file. */
char *vfs_read_text(const vfs *files, const vfs_file *file, size_t max_size, size_t *size, report *log);

/* A number that changes when a file in any of these folders or zips is saved, added, removed or renamed. It reads no
 * file, and works on sources that would not open. `paths` may also name single files, such as a map's own. */
uint64_t vfs_fingerprint(const char *const *paths, size_t count);
