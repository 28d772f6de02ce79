#include "map/levels.h"

#include "base/nearest.h"
#include "base/platform.h"
#include "files/path.h"
#include "map/tiled/tiled.h"

/* Where one source has a level in several formats, the lowest wins. */
static int format_rank(const vfs_file *file) {
    return vfs_has_type(file->path, "tmx") ? 0 : vfs_has_type(file->path, "tmj") ? 1 : 2;
}

static const vfs_file *preferred(const vfs_file *a, const vfs_file *b, report *log) {
    bool b_wins = a->source != b->source ? b->source > a->source : format_rank(b) < format_rank(a);
    const vfs_file *winner = b_wins ? b : a, *loser = b_wins ? a : b;
    if (loser->source == winner->source || loser->source != SOURCE_GAME)
        report_warning(log, (origin){winner->display, 0},
                       "this level hides %s, of the same name. Rename or remove one.", loser->display);
    return winner;
}

bool map_list_levels(const vfs *files, arena *pool, vfs_listing *out, report *log) {
    vfs_listing all;
    if (!vfs_list(files, pool, "levels", TILED_MAP_TYPES, &all, log))
        return false;
    const vfs_file **maps = arena_alloc(pool, all.count, sizeof *maps);
    if (!maps)
        return report_no_memory(log);
    size_t count = 0, errors = log->errors;
    for (size_t i = 0; i < all.count; i++) {
        const vfs_file *file = all.files[i];
        if (!tiled_is_level(files, file, log))
            continue;
        if (count > 0 && strcmp(maps[count - 1]->name, file->name) == 0)
            maps[count - 1] = preferred(maps[count - 1], file, log);
        else
            maps[count++] = file;
    }
    *out = (vfs_listing){maps, count};
    return log->errors == errors;
}

static const vfs_file *find_by_name(const vfs *files, vfs_listing all, const char *name, report *log) {
    char key[VFS_KEY_SIZE], other[VFS_KEY_SIZE];
    vfs_path_key(name, key);
    const vfs_file *best = NULL;
    for (size_t i = 0; i < all.count; i++) {
        const vfs_file *file = all.files[i];
        vfs_path_key(file->name, other);
        if (strcmp(key, other) != 0 || !tiled_is_level(files, file, log))
            continue;
        if (best && best->source == file->source && strcmp(best->name, file->name) != 0)
            best = strcmp(file->name, name) == 0 ? file : best;
        else
            best = best ? preferred(best, file, log) : file;
    }
    return best;
}

/* "cave.tmx" and "levels/cave.tmx" are easily typed for "cave". */
static const vfs_file *find_by_file_name(const vfs *files, const char *name) {
    char path[VFS_PATH_SIZE];
    const vfs_file *file = vfs_lookup(files, name);
    return file || !vfs_resolve("levels/", name, path, sizeof path) ? file : vfs_lookup(files, path);
}

const vfs_file *map_find_level(const vfs *files, arena *pool, const char *name, bool or_path, origin where,
                               report *log) {
    bool has_type = vfs_has_type(name, TILED_MAP_TYPES);
    bool is_file = or_path && platform_path_info(name, true).type == PATH_FILE;
    if (is_file && has_type)
        return vfs_own_file(pool, name, log);
    vfs_listing all;
    if (!vfs_list(files, pool, "levels", TILED_MAP_TYPES, &all, log))
        return NULL;
    size_t errors = log->errors;
    const vfs_file *file = find_by_name(files, all, name, log);
    if (log->errors != errors)
        return NULL;
    if (!file && has_type)
        file = find_by_file_name(files, name);
    if (file)
        return file;
    if (is_file || (or_path && has_type && strchr(name, '/')))
        return vfs_own_file(pool, name, log);
    nearest guess = nearest_to(name);
    for (size_t i = 0; i < all.count; i++)
        nearest_offer(&guess, all.files[i]->name);
    report_error(log, where, "there is no level \"%s\".%s", name,
                 guess.best ? nearest_hint(&guess) : " Save a map under levels/.");
    return NULL;
}
