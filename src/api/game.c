/* Reading a program's options, finding the demo, and loading a game. */
#include "api/api.h"

#include "api/folders.h"
#include "media/probe.h"

#include <stdio.h>
#include <string.h>

API_ENDS_WITH(pogo_game_options, print_context);

const char *pogo_version(void) {
    return POGO_VERSION;
}

bool api_read_options(void *known, size_t known_size, const void *given, const char *type_name, report *log) {
    enum { MAX_OPTIONS_SIZE = 4096 };
    memset(known, 0, known_size);
    if (!given)
        return true;
    size_t size;
    memcpy(&size, given, sizeof size);
    if (size < sizeof size || size > MAX_OPTIONS_SIZE)
        return report_error(log, NOWHERE, "a %s has no `size`. Set that to the struct's sizeof.", type_name);
    for (size_t i = known_size; i < size; i++)
        if (((const unsigned char *)given)[i] != 0)
            return report_error(log, NOWHERE, "a %s sets a member that libpogo %s lacks. Use a newer release.",
                                type_name, POGO_VERSION);
    memcpy(known, given, size < known_size ? size : known_size);
    return true;
}

static bool holds(char folder[PLATFORM_PATH_SIZE], const char *start, const char *rest, const char *proof) {
    char file[PLATFORM_PATH_SIZE];
    return snprintf(folder, PLATFORM_PATH_SIZE, "%s/%s", start, rest) < PLATFORM_PATH_SIZE &&
           snprintf(file, sizeof file, "%s/%s", folder, proof) < PLATFORM_PATH_SIZE &&
           platform_path_info(file, true).type == PATH_FILE;
}

static bool is_near(char folder[PLATFORM_PATH_SIZE], const char *start, const char *installed, const api_folder *f) {
    return holds(folder, start, installed, f->proof) || holds(folder, start, f->nearby[0], f->proof) ||
           holds(folder, start, f->nearby[1], f->proof);
}

bool api_find_folder(const api_folder *wanted, char folder[PLATFORM_PATH_SIZE]) {
    char start[PLATFORM_PATH_SIZE];
    return (platform_program_folder(start) && is_near(folder, start, wanted->from_program, wanted)) ||
           (platform_library_folder(start) && is_near(folder, start, wanted->from_library, wanted));
}

static const char *find_demo(arena *pool) {
    /* A build's folder has a link named `assets`. */
    static const api_folder assets = {ASSETS_FROM_PROGRAM, ASSETS_FROM_LIBRARY, {"assets", "../assets"}, "game.lua"};
    char demo[PLATFORM_PATH_SIZE];
    if (!api_find_folder(&assets, demo))
        return NULL;
    char *tidy = platform_absolute_path(&mem_system, demo);
    const char *kept = arena_copy_text(pool, tidy ? tidy : demo);
    mem_free(&mem_system, tidy);
    return kept;
}

bool api_setup_init(api_setup *setup, const pogo_game_options *options, report *log) {
    pogo_game_options known;
    char usual[PLATFORM_PATH_SIZE];
    *setup = (api_setup){.pool = {.memory = &mem_system}};
    if (!api_read_options(&known, sizeof known, options, "pogo_game_options", log))
        return false;
    arena *pool = &setup->pool;
    const char *folder = known.folder ? arena_copy_text(pool, known.folder) : find_demo(pool);
    if (!folder && !pool->failed)
        return report_error(log, NOWHERE,
                            "the demo game is not in %s from this program's folder. Name a game's folder.",
                            ASSETS_FROM_PROGRAM);
    if (known.user_folder || platform_user_folder("pogo", usual))
        setup->user_folder = arena_copy_text(pool, known.user_folder ? known.user_folder : usual);
    const char **mods = known.mod_count <= INT32_MAX ? arena_alloc(pool, known.mod_count, sizeof *mods) : NULL;
    for (size_t i = 0; mods && i < known.mod_count; i++)
        mods[i] = arena_copy_text(pool, known.mods[i]);
    setup->content = (content_options){.game = folder,
                                       .mods = mods,
                                       .mod_count = (int32_t)known.mod_count,
                                       .probe = &media_file_probe,
                                       .print = known.print,
                                       .print_context = known.print_context};
    bool is_ready = api_add_behaviours(setup, known.behaviours, known.behaviour_count, log) &&
                    ((mods && !pool->failed) || report_no_memory(log));
    return is_ready || api_setup_end(setup, false);
}

bool api_setup_end(api_setup *setup, bool result) {
    arena_free(&setup->pool);
    return result;
}

pogo_game *pogo_game_load(const pogo_game_options *options, pogo_report *log) {
    pogo_game *game = report_if_null(log, mem_alloc(&mem_system, 1, sizeof *game));
    if (!game)
        return NULL;
    if (api_setup_init(&game->setup, options, log))
        game->content = content_load(&mem_system, &game->setup.content, log);
    if (game->content)
        return game;
    pogo_game_destroy(game);
    return NULL;
}

void pogo_game_destroy(pogo_game *game) {
    if (!game)
        return;
    content_free(game->content);
    arena_free(&game->setup.pool);
    mem_free(&mem_system, game);
}

const char *pogo_game_level(const pogo_game *game, size_t index) {
    const presentation *shown = content_presentation(game->content);
    return index < (size_t)shown->level_count ? shown->levels[index].name : NULL;
}
