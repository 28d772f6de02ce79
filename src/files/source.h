/* source.h: one folder or zip, and the files that it holds. */
#pragma once

#include "files/vfs.h"

/* What mods carry for people and editors, and so may all have. */
#define DOCUMENT_TYPES "md txt html pdf tiled-project tiled-session"

typedef struct {
    vfs_file file;      /* first, so that a file of the overlay can be taken for its entry */
    const char *key;    /* see vfs_path_key */
    const char *stored; /* its name for PhysicsFS */
    const char *flaw;   /* why it cannot be read, with the fix; or NULL */
    uint32_t crc;       /* in a zip */
    bool is_link;
} vfs_entry;

/* An entry as a source finds it has only `file.path`, from the top of the folder or zip, and the last four members. */
typedef struct {
    vfs_entry *items;
    size_t count, capacity;
} vfs_entries;

typedef struct {
    const char *name;  /* as the user gave it */
    const char *place; /* its absolute path */
    const char *top;   /* the folders, if any, that wrap its content: "" or "My Mod/" */
    char *zip;         /* the whole of a zip; NULL for a folder */
    size_t zip_size;
    char *mounted_as; /* NULL until it is mounted */
    char mount_point[32];
} vfs_source;

struct vfs {
    arena pool;
    vfs_source *sources;
    int32_t source_count;
    vfs_entries entries; /* sorted by key, then source, then path */
};

/* folder.c */

/* Adds an entry, unless its path has litter in it. `entry.file.path` is tidy, and lasts as long as the entries. */
bool vfs_add_entry(const allocator *memory, vfs_entries *entries, vfs_entry entry, report *log);
bool vfs_scan_folder(arena *pool, const vfs_source *source, vfs_entries *entries, report *log);
bool vfs_report_too_many(const vfs_source *source, report *log);

/* zip.c */

/* Loads the zip into `source`, and lists it. */
bool vfs_scan_zip(arena *pool, vfs_source *source, vfs_entries *entries, report *log);

/* top.c */

/* Sets `source->top`. `files` holds the entries of the sources before it. */
bool vfs_find_top(vfs *files, vfs_source *source, const vfs_entries *found, report *log);

/* physfs.c */

/* `source` must stay where it is until it is unmounted, which does nothing if it was not mounted. */
bool vfs_mount(const allocator *memory, vfs_source *source, report *log);
void vfs_unmount(const allocator *memory, vfs_source *source);
char *vfs_read_entry(const allocator *memory, const vfs_source *source, const vfs_entry *entry, size_t max_size,
                     size_t *size, report *log);

/* find.c */

/* The first entry whose key is not before `key`. */
size_t vfs_first_entry(const vfs *files, const char *key);
/* The entry just after those that share the key of entry `first`. */
size_t vfs_end_of_key(const vfs *files, size_t first);

/* list.c */

/* Whether it is game.lua or a script under actors/. */
bool vfs_is_definition(const vfs_entry *entry);
