#include "ui/mods.h"

#include "base/platform.h"
#include "files/path.h"
#include "ui/user_files.h"

#include <stdlib.h>
#include <string.h>

static void forget_faults(mod_shelf *shelf) {
    for (int32_t i = 0; i < shelf->count; i++)
        report_clear(&shelf->mods[i].faults);
}

static void empty(mod_shelf *shelf) {
    forget_faults(shelf);
    arena_free(&shelf->pool);
    shelf->mods = NULL;
    shelf->count = 0;
}

void mods_free(mod_shelf *shelf) {
    empty(shelf);
    mem_free(shelf->pool.memory, shelf->dropped);
    shelf->dropped = NULL;
}

static bool is_mod(const char *name, const char *path) {
    if (name[0] == '.' || vfs_is_litter(name, strlen(name)) || strchr(name, '/'))
        return false;
    const char *extension = vfs_extension(name);
    path_type type = platform_path_info(path, true).type;
    return type == PATH_FOLDER || (type == PATH_FILE && vfs_word_in("zip", extension, strlen(extension)));
}

typedef struct {
    const char *folder;
    settings *into;
    report *log;
} listing;

static bool list_if_mod(void *context, const char *name) {
    const listing *found = context;
    user_path path;
    return user_file(&path, found->folder, found->log, "%s", name) &&
           (!is_mod(name, path.text) || settings_add_mod(found->into, name, true) || report_no_memory(found->log));
}

static int compare_names(const void *a, const void *b) {
    return strcmp(((const mod_setting *)a)->name, ((const mod_setting *)b)->name);
}

static bool list_new_mods(const char *folder, settings *s, report *log) {
    if (platform_path_info(folder, true).type != PATH_FOLDER)
        return true;
    size_t known = s->mod_count;
    int failure = platform_list_folder(folder, list_if_mod, &(listing){folder, s, log});
    if (s->mod_count > known)
        qsort(s->mods + known, s->mod_count - known, sizeof *s->mods, compare_names);
    if (failure > 0)
        report_error(log, (origin){folder, 0}, "cannot read the folder: %s.", strerror(failure));
    return failure == 0;
}

bool mods_scan(mod_shelf *shelf, const char *folder, settings *s, report *log) {
    empty(shelf);
    if (!list_new_mods(folder, s, log))
        return false;
    shelf->mods = arena_alloc(&shelf->pool, s->mod_count + 1, sizeof *shelf->mods);
    if (!shelf->mods)
        return report_no_memory(log);
    for (size_t i = 0; i < s->mod_count; i++) {
        user_path path;
        if (!user_file(&path, folder, log, "%s", s->mods[i].name))
            return false;
        if (!is_mod(s->mods[i].name, path.text))
            continue;
        shelved_mod mod = {.name = arena_copy_text(&shelf->pool, s->mods[i].name),
                           .path = arena_copy_text(&shelf->pool, path.text),
                           .on = s->mods[i].on,
                           .faults = {.memory = shelf->pool.memory}};
        if (!mod.name || !mod.path)
            return report_no_memory(log);
        shelf->mods[shelf->count++] = mod;
    }
    return true;
}

void mods_swap(mod_shelf *shelf, settings *s, int32_t first, int32_t second) {
    shelved_mod mod = shelf->mods[first];
    mod_setting *one = settings_find_mod(s, mod.name), *other = settings_find_mod(s, shelf->mods[second].name);
    mod_setting setting = *one;
    *one = *other;
    *other = setting;
    shelf->mods[first] = shelf->mods[second];
    shelf->mods[second] = mod;
}

/* Takes the working mods among the first `considered`. */
static content_options options_with(const mod_shelf *shelf, int32_t considered, const content_options *base,
                                    arena *pool) {
    content_options options = *base;
    const char **paths = arena_alloc(pool, (size_t)considered + (size_t)base->mod_count + 1, sizeof *paths);
    options.mods = paths;
    options.mod_count = 0;
    if (!paths)
        return options;
    for (int32_t i = 0; i < considered; i++)
        if (shelf->mods[i].on && !mod_is_broken(&shelf->mods[i]))
            paths[options.mod_count++] = shelf->mods[i].path;
    for (int32_t i = 0; i < base->mod_count; i++)
        paths[options.mod_count++] = base->mods[i];
    if (shelf->dropped)
        paths[options.mod_count++] = shelf->dropped;
    return options;
}

static edition *try_load(const mod_shelf *shelf, int32_t considered, const content_options *base, report *log) {
    arena pool = {.memory = shelf->pool.memory};
    content_options options = options_with(shelf, considered, base, &pool);
    edition *e = options.mods ? edition_load(pool.memory, &options, log) : NULL;
    if (!options.mods)
        report_no_memory(log);
    arena_free(&pool);
    return e;
}

/* Keeps `*best` unless the game works with this mod too. */
static void try_adding(mod_shelf *shelf, int32_t index, int32_t considered, const content_options *base,
                       edition **best) {
    report *faults = &shelf->mods[index].faults, tried = {.memory = shelf->pool.memory};
    report_clear(faults);
    edition *e = try_load(shelf, considered, base, &tried);
    if (!e) {
        *faults = tried;
        return;
    }
    report_clear(&tried);
    edition_free(*best);
    *best = e;
}

static bool any_on(const mod_shelf *shelf) {
    for (int32_t i = 0; i < shelf->count; i++)
        if (shelf->mods[i].on)
            return true;
    return false;
}

edition *mods_load(mod_shelf *shelf, const content_options *base, report *log) {
    forget_faults(shelf);
    if (!any_on(shelf))
        return try_load(shelf, 0, base, log);
    report together = {.memory = shelf->pool.memory};
    edition *best = try_load(shelf, shelf->count, base, &together);
    report_clear(&together);
    if (best)
        return best;

    best = try_load(shelf, 0, base, log);
    int32_t last_working = -1;
    for (int32_t i = 0; best && i < shelf->count; i++) {
        if (!shelf->mods[i].on)
            continue;
        try_adding(shelf, i, i + 1, base, &best);
        if (!mod_is_broken(&shelf->mods[i]))
            last_working = i;
    }
    /* A mod may have failed only because it builds on a later one. */
    for (int32_t i = 0; i < last_working; i++)
        if (mod_is_broken(&shelf->mods[i]))
            try_adding(shelf, i, shelf->count, base, &best);
    return best;
}

edition *mods_reload(mod_shelf *shelf, const content_options *base, report *log) {
    edition *best = try_load(shelf, shelf->count, base, log);
    for (int32_t i = 0; best && i < shelf->count; i++)
        if (mod_is_broken(&shelf->mods[i]))
            try_adding(shelf, i, shelf->count, base, &best);
    return best;
}
