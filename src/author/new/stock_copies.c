/* stock_copies.c: which of the game's files go into a new mod's stock/. */
#include "author/new/parts.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const vfs *files;
    vfs_listing all; /* in order of address */
    bool *wanted;    /* for each of `all` */
    const vfs_file *from;
} search;

static int compare_addresses(const void *left, const void *right) {
    uintptr_t a = (uintptr_t) * (const vfs_file *const *)left, b = (uintptr_t) * (const vfs_file *const *)right;
    return (a > b) - (a < b);
}

static bool lies_in(const vfs_file *file, const char *folder) {
    return vfs_word_in(folder, file->path, strcspn(file->path, "/"));
}

static void want(void *context, const char *reference) {
    const search *s = context;
    char path[VFS_PATH_SIZE];
    const vfs_file *file = vfs_resolve(s->from->path, reference, path, sizeof path) ? vfs_lookup(s->files, path) : NULL;
    const vfs_file *const *found =
        file ? bsearch(&file, s->all.files, s->all.count, sizeof *s->all.files, compare_addresses) : NULL;
    if (found && has_type(file->path, "png jpg jpeg bmp gif json") && !lies_in(file, TEMPLATE_FOLDER))
        s->wanted[found - s->all.files] = true;
}

bool list_copies(const vfs *files, arena *pool, vfs_listing *out, report *log) {
    vfs_listing listed;
    if (!vfs_list(files, pool, "", NULL, &listed, log))
        return false;
    const vfs_file **all = arena_copy(pool, listed.files, listed.count, sizeof *all);
    search s = {files, {all, listed.count}, arena_alloc(pool, listed.count, sizeof(bool))};
    if (!all || !s.wanted)
        return report_no_memory(log);
    qsort(all, listed.count, sizeof *all, compare_addresses);
    for (size_t i = 0; i < listed.count; i++) {
        s.wanted[i] |= lies_in(all[i], "tilesets") ||
                       (has_type(all[i]->path, TILED_PART_TYPES) && !lies_in(all[i], TEMPLATE_FOLDER));
        s.from = all[i];
        if (has_type(all[i]->path, TILED_TYPES) && !tiled_visit_references(files, all[i], want, &s, log))
            return false;
    }
    *out = (vfs_listing){all, 0};
    for (size_t i = 0; i < listed.count; i++)
        if (s.wanted[i])
            all[out->count++] = all[i];
    return true;
}
