/* Loading the game with as many mods as will work. An error usually names the file at fault, so a broken mod costs two
 * more loads however many others there are. */
#include "game/profile/mods.h"

#include "game/profile/identity.h"
#include "game/profile/mod_folder.h"

#include <string.h>

static bool is_in_use(const installed_mod *mod) {
    return mod->on && !installed_mod_is_broken(mod);
}

/* With the mods in use among the first `considered`. */
static content *try_load(const mod_list *list, int32_t considered, report *log) {
    const allocator *memory = list->pool.memory;
    const char **paths = mem_alloc(memory, (size_t)considered + (size_t)list->base->mod_count + 1, sizeof *paths);
    if (!paths) {
        report_no_memory(log);
        return NULL;
    }
    content_options options = *list->base;
    options.mods = paths;
    options.mod_count = 0;
    for (int32_t i = 0; i < considered; i++)
        if (is_in_use(&list->mods[i]))
            paths[options.mod_count++] = list->mods[i].path;
    for (int32_t i = 0; i < list->base->mod_count; i++)
        paths[options.mod_count++] = list->base->mods[i];
    if (list->dropped)
        paths[options.mod_count++] = list->dropped;
    content *game = content_load(memory, &options, log);
    mem_free(memory, paths);
    if (game && list->accept && !list->accept(list->context, game, log)) {
        content_free(game);
        return NULL;
    }
    return game;
}

static bool loads(const mod_list *list, int32_t considered) {
    report ignored = {.memory = list->pool.memory};
    content *game = try_load(list, considered, &ignored);
    bool loaded = game != NULL;
    content_free(game);
    report_clear(&ignored);
    return loaded;
}

/* The mod whose file the first error names, or else the first with which the game fails. NONE if it fails with none. */
static int32_t find_culprit(const mod_list *list, const char *error) {
    for (int32_t i = 0; i < list->count; i++) {
        size_t length = strlen(list->mods[i].path);
        if (is_in_use(&list->mods[i]) && strncmp(error, list->mods[i].path, length) == 0 &&
            (error[length] == '/' || error[length] == ':'))
            return i;
    }
    if (list->count == 0 || !loads(list, 0))
        return NONE;
    int32_t works = 0, fails = list->count;
    while (fails - works > 1) {
        int32_t middle = works + (fails - works) / 2;
        *(loads(list, middle) ? &works : &fails) = middle;
    }
    return is_in_use(&list->mods[works]) ? works : NONE;
}

/* Tries each broken mod again, since it may have failed only through another. That also gives it its own faults. */
static content *readmit(mod_list *list, content *game) {
    for (int32_t i = 0; game && i < list->count; i++) {
        installed_mod *mod = &list->mods[i];
        if (!installed_mod_is_broken(mod))
            continue;
        report_clear(&mod->faults);
        report faults = {.memory = list->pool.memory};
        content *with_it = try_load(list, list->count, &faults);
        if (with_it) {
            report_clear(&faults);
            content_free(game);
            game = with_it;
        }
        mod->faults = faults;
    }
    return game;
}

static content *serve(mod_list *list, content *game, report *log) {
    if (game && !profile_choose_saves(list->profile, game, log)) {
        content_free(game);
        return NULL;
    }
    report ignored = {.memory = list->pool.memory};
    if (game && list->folder) /* an empty one shows where mods go */
        platform_make_folder(list->folder, &ignored);
    report_clear(&ignored);
    return game;
}

static content *load_what_works(mod_list *list, report *log) {
    for (;;) {
        bool any_in_use = false;
        for (int32_t i = 0; i < list->count; i++)
            any_in_use |= is_in_use(&list->mods[i]);
        if (!any_in_use)
            return try_load(list, 0, log);
        report faults = {.memory = list->pool.memory};
        content *game = try_load(list, list->count, &faults);
        int32_t culprit = game ? NONE : find_culprit(list, report_first_error(&faults));
        if (culprit == NONE) {
            report_clear(&faults);
            return game ? game : try_load(list, list->count, log);
        }
        list->mods[culprit].faults = faults;
    }
}

/* A failure leaves the profile with the game that it had. */
content *mod_list_load(mod_list *list, report *log) {
    profile before = *list->profile;
    content *game = NULL;
    if (profile_identify(list->profile, list->base, log) && mod_list_scan(list, log))
        game = serve(list, readmit(list, load_what_works(list, log)), log);
    if (!game)
        *list->profile = before;
    return game;
}

content *mod_list_reload(mod_list *list, report *log) {
    profile before = *list->profile;
    content *game = readmit(list, try_load(list, list->count, log));
    if (game && profile_identify(list->profile, list->base, log) && profile_choose_saves(list->profile, game, log))
        return game;
    content_free(game);
    *list->profile = before;
    return NULL;
}
