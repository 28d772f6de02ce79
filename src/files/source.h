/* source.h: one folder or zip, and the files that it holds. */
#pragma once

#include "files/vfs.h"
#include "files/zip.h"

/* What mods carry for people and editors, and so may all have. */
#define DOCUMENT_TYPES "md txt html pdf tiled-project tiled-session"

typedef struct {
    vfs_file file;     /* first, so that a file of the overlay can be taken for its entry */
    const char *key;   /* see vfs_path_key */
    const char *flaw;  /* why it cannot be read, with the fix; or NULL */
    const char *place; /* in a folder: its absolute path */
    size_t member;     /* in a zip: its index */
    uint64_t size;
    bool is_link;
    bool is_replaced; /* a later source has its key. Set once all of them are open */
} vfs_entry;

/* An entry as a source finds it has no `key`, and of `file` only `path`, from the top of the folder or zip. */
typedef struct {
    vfs_entry *items;
    size_t count, capacity;
} vfs_entries;

typedef struct {
    const char *name;  /* as the user gave it */
    const char *place; /* its absolute path */
    const char *top;   /* the folders, if any, that wrap its content: "" or "My Mod/" */
    zip_reader *zip;   /* NULL for a folder */
} vfs_source;

struct vfs {
    arena pool;
    vfs_entries entries; /* sorted by key, then source, then path */
    const vfs *today;    /* for a past release: the game that keeps it */
    int32_t source_count;
    vfs_source sources[];
};

/* scan.c */

/* Lists the files of a folder, or of a zip that is open. */
bool vfs_scan(arena *pool, const vfs_source *source, vfs_entries *entries, report *log);

/* top.c */

/* Sets `source->top`. `files` holds the entries of the sources before it. */
bool vfs_find_top(vfs *files, vfs_source *source, const vfs_entries *found, report *log);

/* find.c */

/* The first entry whose key is not before `key`. */
size_t vfs_first_entry(const vfs *files, const char *key);
/* The latest source that has the tidy path in any spelling supplies it. `*rival` is set if it has two, and neither is
 * the spelling asked for. */
const vfs_entry *vfs_match(const vfs *files, const char *path, const vfs_entry **rival);

/* list.c */

/* Whether it is game.lua or a script under actors/. */
bool vfs_is_definition(const vfs_entry *entry);
