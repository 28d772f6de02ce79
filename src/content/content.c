#include "content/content.h"

#include "map/level_build.h"
#include "map/levels.h"
#include "map/tiled/tiled.h"
#include "script/define/loader.h"

typedef struct {
    const vfs_file *archive;
    content *loaded; /* NULL until it is asked for */
} past_release;

struct content {
    content_options options; /* less the paths, which `files` has */
    vfs *files;
    sandbox *box;
    arena pool;
    definitions defs;
    presentation shown;
    uint64_t release_hash;
    content *today;
    past_release *past;
    int32_t past_count;
};

typedef struct {
    content_level shown; /* first, so that a pointer to it is a pointer to the whole */
    level_info info;
    arena pool;
} owned_level;

static bool mods_load_on_the_past(void *context, report *log) {
    content *game = context;
    report trial = {.memory = game->pool.memory};
    bool loads = false;
    for (int32_t i = 0; i < game->past_count && !loads; i++)
        loads = content_past(game, i, &trial) != NULL;
    report_end_trial(&trial, log);
    return loads;
}

static bool read_definitions(content *game, report *log) {
    const content_options *options = &game->options;
    size_t errors = log->errors;
    loader ld = {.probe = options->probe,
                 .stock = options->stock,
                 .stock_count = options->stock_count,
                 .mods_are_older = mods_load_on_the_past,
                 .context = game,
                 .files = game->files,
                 .box = game->box,
                 .log = log,
                 .keep = &game->pool,
                 .scratch = {.memory = game->pool.memory},
                 .defs = &game->defs,
                 .shown = &game->shown};
    if (!map_list_levels(game->files, &game->pool, &ld.maps, log) || !loader_run(&ld) ||
        (log->errors > errors && !options->checking))
        return false;
    return sandbox_freeze(game->box, log);
}

static bool list_past(content *game, report *log) {
    vfs_listing zips;
    if (!vfs_list(game->files, &game->pool, PAST_FOLDER, "zip", &zips, log))
        return false;
    game->past = report_if_null(log, arena_alloc(&game->pool, zips.count, sizeof *game->past));
    for (size_t i = 0; game->past && i < zips.count; i++)
        if (zips.files[i]->source == SOURCE_GAME)
            game->past[game->past_count++].archive = zips.files[i];
    return game->past != NULL;
}

/* Takes over `files`, which may be NULL after an error. */
static content *load_from(vfs *files, const content_options *options, content *today, report *log) {
    if (!files)
        return NULL;
    const allocator *memory = vfs_memory(files);
    content *game = report_if_null(log, mem_alloc(memory, 1, sizeof *game));
    if (!game) {
        vfs_close(files);
        return NULL;
    }
    *game = (content){*options, files, .pool = {.memory = memory}, .today = today ? today : game};
    game->options.game = NULL;
    game->options.mods = NULL;
    game->box = sandbox_create(memory, files, log);
    if (game->box)
        sandbox_set_printer(game->box, options->print, options->print_context);
    if (game->box && (today || list_past(game, log)) && read_definitions(game, log) &&
        vfs_hash_game_scripts(files, &game->release_hash, log))
        return game;
    content_free(game);
    return NULL;
}

content *content_load(const allocator *memory, const content_options *options, report *log) {
    vfs *files = vfs_open(memory, options->game, options->mods, (size_t)options->mod_count, log);
    return load_from(files, options, NULL, log);
}

int32_t content_past_count(const content *game) {
    return game->past_count;
}

content *content_past(content *today, int32_t index, report *log) {
    past_release *release = &today->past[index];
    content_options options = today->options;
    options.checking = false; /* a release with errors was never played */
    if (!release->loaded)
        release->loaded = load_from(vfs_open_past(today->files, release->archive, log), &options, today, log);
    return release->loaded;
}

content *content_today(content *game) {
    return game->today;
}

void content_free(content *game) {
    if (!game)
        return;
    for (int32_t i = 0; i < game->past_count; i++)
        content_free(game->past[i].loaded);
    sandbox_destroy(game->box);
    vfs_close(game->files);
    arena_free(&game->pool);
    mem_free(game->pool.memory, game);
}

const definitions *content_definitions(const content *game) {
    return &game->defs;
}

const presentation *content_presentation(const content *game) {
    return &game->shown;
}

vfs *content_files(const content *game) {
    return game->files;
}

sandbox *content_sandbox(const content *game) {
    return game->box;
}

uint64_t content_hash(const content *game) {
    return sandbox_source_hash(game->box);
}

uint64_t content_release_hash(const content *game) {
    return game->release_hash;
}

void content_mute(content *game, bool muted) {
    script_mute(game->box, muted);
}

bool content_has_run(const content *game, const char *file) {
    return sandbox_has_run(game->box, file);
}

const level_info *content_find_level(const content *game, const char *name) {
    int32_t index = FIND_NAMED(game->shown.levels, game->shown.level_count, name);
    return index == NONE ? NULL : &game->shown.levels[index];
}

static bool read_level(content *game, owned_level *owned, const char *name, bool with_actors, report *log) {
    content_level *loaded = &owned->shown;
    if (!name)
        return report_error(log, (origin){vfs_source_name(game->files, SOURCE_GAME), 0},
                            "the game has no levels. Save a Tiled map in its levels/ folder.");
    const vfs_file *file = map_find_level(game->files, &owned->pool, name, true, NOWHERE, log);
    if (!file)
        return false;
    const level_info *known = content_find_level(game, file->name);
    owned->info = known ? *known : (level_info){file->name, .title = file->name};
    owned->info.path = file->path;
    loaded->info = known && file->source != SOURCE_OWN ? known : &owned->info;
    loaded->source = file->source == SOURCE_OWN ? arena_copy_text(&owned->pool, name) : file->name;
    if (!loaded->source)
        return report_no_memory(log);
    loaded->map = map_read(game->files, &owned->pool, file, game->options.probe, log);
    if (loaded->map && with_actors)
        loaded->level = level_build(&owned->pool, loaded->map, &game->defs, file->name, loaded->info->hero, log);
    return with_actors ? loaded->level != NULL : loaded->map != NULL;
}

static content_level *load_level(content *game, const char *name, bool with_actors, report *log) {
    owned_level *owned = report_if_null(log, mem_alloc(game->pool.memory, 1, sizeof *owned));
    if (!owned)
        return NULL;
    owned->pool.memory = game->pool.memory;
    if (read_level(game, owned, name ? name : game->shown.first_level, with_actors, log))
        return &owned->shown;
    content_level_free(&owned->shown);
    return NULL;
}

content_level *content_load_level(content *game, const char *name, report *log) {
    return load_level(game, name, true, log);
}

content_level *content_load_map(content *game, const char *name, report *log) {
    return load_level(game, name, false, log);
}

void content_level_free(content_level *loaded) {
    owned_level *owned = (owned_level *)loaded;
    if (!owned)
        return;
    arena_free(&owned->pool);
    mem_free(owned->pool.memory, owned);
}
