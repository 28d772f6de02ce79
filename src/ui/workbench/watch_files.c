#include "ui/workbench/watch_files.h"

#include "base/hash.h"
#include "map/map.h"

#include <string.h>

enum { MAP_READ_MS = 200 };

void watch_files_free(watched_files *files) {
    mem_free(files->pool.memory, files->paths);
    arena_free(&files->pool);
}

/* Gives the list's own copy of the path. NULL if memory ran out, and the next gathering then tries again. */
static const char *add(watched_files *files, const char *path) {
    for (size_t i = 0; i < files->count; i++)
        if (strcmp(files->paths[i].path, path) == 0)
            return files->paths[i].path;
    if (!MEM_RESERVE(files->pool.memory, files->paths, files->capacity, files->count + 1))
        return NULL;
    const char *copy = arena_copy_text(&files->pool, path);
    if (copy)
        files->paths[files->count++] = (watched_path){copy, vfs_fingerprint(&copy, 1)};
    return copy;
}

static void add_own_files(watched_files *files, const tilemap *map) {
    for (size_t i = 0; i < map->files.count; i++)
        if (map->files.files[i]->source == SOURCE_OWN)
            add(files, map->files.files[i]->path);
}

void watch_files_gather(watched_files *files) {
    const content_options *base = files->options->content;
    add(files, base->game);
    for (int32_t i = 0; i < base->mod_count; i++)
        add(files, base->mods[i]);
    for (int32_t i = 0; i < files->mods->count; i++)
        if (files->mods->mods[i].on)
            add(files, files->mods->mods[i].path);
    if (files->mods->dropped)
        add(files, files->mods->dropped);
    if (files->options->level && strchr(files->options->level, '.'))
        add(files, files->options->level);
    if (files->session->campaign)
        add_own_files(files, play_level(session_play(files->session))->map);
}

/* NULL while it has never loaded. */
static content *game_of(const watched_files *files) {
    content *drawn = files->session->gui->renderer->content;
    return drawn ? content_today(drawn) : NULL;
}

/* Returns a hash of its errors. Once it has none, its files are watched like any others. */
static uint64_t read_map(watched_files *files) {
    report problems = {.memory = files->pool.memory};
    content_level *loaded = content_load_map(game_of(files), files->unread_map, &problems);
    uint64_t errors = HASH_START;
    for (size_t i = 0; i < report_count(&problems); i++)
        errors = hash_text(errors, report_text(&problems, i));
    if (loaded) {
        add_own_files(files, loaded->map);
        files->unread_map = NULL;
    }
    files->map_read_ns = files->session->gui->now_ns;
    content_level_free(loaded);
    report_clear(&problems);
    return errors;
}

void watch_files_follow_map(watched_files *files) {
    const char *name =
        files->session->campaign ? play_level(session_play(files->session))->source : files->options->level;
    bool is_path = name && game_of(files) && !content_find_level(game_of(files), name);
    files->unread_map = is_path ? add(files, name) : NULL;
    if (files->unread_map)
        files->map_errors = read_map(files);
}

bool watch_files_changed(watched_files *files) {
    bool changed = false;
    for (size_t i = 0; i < files->count; i++) {
        watched_path *p = &files->paths[i];
        uint64_t now = vfs_fingerprint(&p->path, 1);
        changed |= now != p->fingerprint;
        p->fingerprint = now;
    }
    if (files->unread_map && files->session->gui->now_ns >= files->map_read_ns + MILLISECONDS(MAP_READ_MS)) {
        uint64_t errors = read_map(files);
        changed |= errors != files->map_errors;
        files->map_errors = errors;
    }
    return changed;
}
