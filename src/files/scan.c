/* Walks folders and zips, to list their files and to notice changes. */
#include "base/hash.h"
#include "base/platform.h"
#include "base/utf8.h"
#include "files/path.h"
#include "files/source.h"
#include "sim/limits.h"

#include <stdio.h>
#include <string.h>

typedef struct walk {
    char path[4 * VFS_PATH_SIZE];
    size_t root_length;
    int depth;
    /* `flaw` is NULL, or what is wrong with the file or folder at `path`. */
    bool (*found)(struct walk *w, path_info info, const char *flaw);
    void *context;
    size_t count;
} walk;

static bool walk_name(void *context, const char *name) {
    walk *w = context;
    size_t length = strlen(w->path), name_length = strlen(name);
    if (vfs_is_litter(name, name_length))
        return true;
    if (length + name_length + 2 > sizeof w->path || w->depth >= MAX_NESTING)
        return w->found(w, (path_info){.type = PATH_FOLDER},
                        "its folders nest too deep. Move its files nearer the top.");
    w->path[length] = '/';
    memcpy(w->path + length + 1, name, name_length + 1);
    path_info info = platform_path_info(w->path, false);
    bool go_on = true;
    if (info.type == PATH_FOLDER) {
        w->depth++;
        int result = platform_list_folder(w->path, walk_name, w);
        w->depth--;
        go_on = result > 0 ? w->found(w, info, "the folder cannot be read. Check its permissions.") : result == 0;
    } else if (info.type != PATH_MISSING) {
        go_on = w->found(w, info, info.type == PATH_OTHER ? "it is not an ordinary file. Put one in its place." : NULL);
    }
    w->path[length] = '\0';
    return go_on;
}

static int walk_folder(walk *w, const char *path) {
    snprintf(w->path, sizeof w->path, "%s", path);
    w->root_length = strlen(w->path);
    return platform_list_folder(path, walk_name, w);
}

static bool report_too_many(const vfs_source *source, report *log) {
    return report_error(log, (origin){source->name, 0}, "it holds more than the limit of %d files. Remove some.",
                        MAX_SOURCE_FILES);
}

/* Unless its path, which is tidy, has litter in it. */
static bool add_entry(const allocator *memory, vfs_entries *entries, vfs_entry entry, report *log) {
    for (const char *part = entry.file.path;; part++) {
        size_t length = strcspn(part, "/");
        if (length == 0 || vfs_is_litter(part, length))
            return true;
        part += length;
        if (!*part)
            break;
    }
    if (entry.is_link)
        entry.flaw = "it is a symbolic link, which Pogo does not follow. Put a copy in its place.";
    return MEM_APPEND(memory, entries->items, entries->count, entries->capacity, entry) || report_no_memory(log);
}

typedef struct {
    arena *pool;
    const vfs_source *source;
    vfs_entries *entries;
    report *log;
} scan;

static bool list_file(walk *w, path_info info, const char *flaw) {
    const scan *s = w->context;
    const char *stored = w->path + w->root_length + 1;
    if (info.type == PATH_FOLDER) {
        report_warning(s->log, (origin){w->path, 0}, "%s", flaw);
        return true;
    }
    if (++w->count > MAX_SOURCE_FILES)
        return report_too_many(s->source, s->log);
    char *path = arena_copy_text(s->pool, stored);
    vfs_entry entry = {.file.path = path, .place = arena_copy_text(s->pool, w->path), .size = info.size, .flaw = flaw};
    if (!path || !entry.place)
        return report_no_memory(s->log);
    vfs_tidy_path(path);
    entry.is_link = info.type == PATH_LINK;
    if (strpbrk(stored, "\\:"))
        entry.flaw = "its name has a backslash or a colon, which not every system allows. Rename it.";
    if (!utf8_is_valid(stored))
        entry.flaw = "its name is not UTF-8. Rename it, or give Pogo the zip that it came in.";
    return add_entry(s->pool->memory, s->entries, entry, s->log);
}

static bool scan_zip(arena *pool, const vfs_source *source, vfs_entries *entries, report *log) {
    size_t count = zip_reader_count(source->zip);
    if (count > MAX_SOURCE_FILES)
        return report_too_many(source, log);
    for (size_t i = 0; i < count; i++) {
        zip_member member = zip_reader_member(source->zip, i);
        size_t length = strlen(member.name);
        if (length == 0 || strchr("/\\", member.name[length - 1]))
            continue;
        char *path = arena_copy_text(pool, member.name);
        if (!path)
            return report_no_memory(log);
        vfs_tidy_path(path);
        vfs_entry entry = {.file.path = path + (*path == '/'),
                           .flaw = member.flaw,
                           .member = i,
                           .size = member.size,
                           .is_link = member.is_link};
        if (!add_entry(pool->memory, entries, entry, log))
            return false;
    }
    return true;
}

bool vfs_scan(arena *pool, const vfs_source *source, vfs_entries *entries, report *log) {
    if (source->zip)
        return scan_zip(pool, source, entries, log);
    scan s = {pool, source, entries, log};
    walk w = {.found = list_file, .context = &s};
    int result = walk_folder(&w, source->place);
    if (result > 0)
        report_error(log, (origin){source->name, 0}, "cannot read the folder: %s.", strerror(result));
    return result == 0;
}

static uint64_t hash_file(const char *path, path_info info) {
    return hash_number(hash_number(hash_text(hash_number(HASH_START, info.type), path), (int64_t)info.size),
                       info.changed_ns);
}

/* A sum, because a folder lists its files in no set order. */
static bool add_to_fingerprint(walk *w, path_info info, const char *flaw) {
    (void)flaw;
    *(uint64_t *)w->context += hash_file(w->path, info);
    return ++w->count <= MAX_SOURCE_FILES;
}

uint64_t vfs_fingerprint(const char *const *paths, size_t count) {
    uint64_t fingerprint = HASH_START;
    for (size_t i = 0; i < count; i++) {
        path_info info = platform_path_info(paths[i], true);
        uint64_t sum = 0;
        walk w = {.found = add_to_fingerprint, .context = &sum};
        if (info.type == PATH_FOLDER)
            walk_folder(&w, paths[i]);
        else
            sum = hash_file(paths[i], info);
        fingerprint = hash_number(fingerprint, (int64_t)sum);
    }
    return fingerprint;
}
