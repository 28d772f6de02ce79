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

static bool choose_game_folder(api_setup *setup, const char *given, report *log) {
    /* A build's folder has a link named `assets`. */
    static const api_folder assets = {ASSETS_FROM_PROGRAM, ASSETS_FROM_LIBRARY, {"assets", "../assets"}, "game.lua"};
    char demo[PLATFORM_PATH_SIZE];
    if (!given && !api_find_folder(&assets, demo))
        return report_error(log, NOWHERE,
                            "the demo game is not in %s from this program's folder. Name a game's folder.",
                            ASSETS_FROM_PROGRAM);
    char *tidy = given ? NULL : platform_absolute_path(&mem_system, demo);
    setup->content.game = arena_copy_text(&setup->pool, given ? given : tidy ? tidy : demo);
    mem_free(&mem_system, tidy);
    return setup->content.game || report_no_memory(log);
}

static bool choose_user_folder(api_setup *setup, const char *given, report *log) {
    char usual[PLATFORM_PATH_SIZE];
    if (!given && !platform_user_folder("pogo", usual))
        return true;
    setup->user_folder = arena_copy_text(&setup->pool, given ? given : usual);
    return setup->user_folder || report_no_memory(log);
}

static bool copy_mods(api_setup *setup, const pogo_game_options *options, report *log) {
    const char **mods =
        options->mod_count <= INT32_MAX ? arena_alloc(&setup->pool, options->mod_count, sizeof *mods) : NULL;
    if (!mods)
        return report_no_memory(log);
    for (size_t i = 0; i < options->mod_count; i++) {
        mods[i] = arena_copy_text(&setup->pool, options->mods[i]);
        if (!mods[i])
            return report_no_memory(log);
    }
    setup->content.mods = mods;
    setup->content.mod_count = (int32_t)options->mod_count;
    return true;
}

bool api_setup_init(api_setup *setup, const pogo_game_options *options, report *log) {
    pogo_game_options known;
    *setup = (api_setup){.pool = {.memory = &mem_system}, .content = {.probe = &media_file_probe}};
    if (api_read_options(&known, sizeof known, options, "pogo_game_options", log) &&
        choose_game_folder(setup, known.folder, log) && choose_user_folder(setup, known.user_folder, log) &&
        copy_mods(setup, &known, log) && api_add_behaviours(setup, known.behaviours, known.behaviour_count, log)) {
        setup->content.print = known.print;
        setup->content.print_context = known.print_context;
        return true;
    }
    api_setup_free(setup);
    return false;
}

void api_setup_free(api_setup *setup) {
    arena_free(&setup->pool);
}

pogo_game *pogo_game_load(const pogo_game_options *options, pogo_report *log) {
    pogo_game *game = mem_alloc(&mem_system, 1, sizeof *game);
    if (!game) {
        report_no_memory(&log->problems);
        return NULL;
    }
    if (api_setup_init(&game->setup, options, &log->problems))
        game->content = content_load(&mem_system, &game->setup.content, &log->problems);
    if (game->content)
        return game;
    pogo_game_destroy(game);
    return NULL;
}

void pogo_game_destroy(pogo_game *game) {
    if (!game)
        return;
    if (game->content)
        content_free(game->content);
    api_setup_free(&game->setup);
    mem_free(&mem_system, game);
}

const char *pogo_game_level(const pogo_game *game, size_t index) {
    const presentation *shown = content_presentation(game->content);
    return index < (size_t)shown->level_count ? shown->levels[index].name : NULL;
}
