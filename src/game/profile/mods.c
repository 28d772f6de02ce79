/* Loading the game with as many mods as will work. An error usually names the file at fault, so a broken mod costs two
 * more loads however many others there are. */
#include "game/profile/mods.h"

#include "game/profile/identity.h"

static bool is_in_use(const installed_mod *mod) {
    return mod->on && !installed_mod_is_broken(mod);
}

/* Takes `game`, which may be NULL. */
static content *if_accepted(const mod_list *list, content *game, report *log) {
    if (!game || !list->accept || list->accept(list->context, game, log))
        return game;
    content_free(game);
    return NULL;
}

/* With the mods in use among the first `considered`. */
static content *try_load(const mod_list *list, int32_t considered, report *log) {
    const allocator *memory = list->pool.memory;
    size_t most = (size_t)considered + (size_t)list->base->mod_count + 1;
    const char **paths = report_if_null(log, mem_alloc(memory, most, sizeof *paths));
    if (!paths)
        return NULL;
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
    return if_accepted(list, game, log);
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
        const char *rest = text_after(error, list->mods[i].path);
        if (is_in_use(&list->mods[i]) && rest && (*rest == '/' || *rest == ':'))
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

/* Takes `alone`, which is the game with no mods, or NULL. */
static content *load_what_works(mod_list *list, content *alone, report *log) {
    for (;;) {
        bool any_in_use = false;
        for (int32_t i = 0; i < list->count; i++)
            any_in_use |= is_in_use(&list->mods[i]);
        if (!any_in_use)
            return alone ? if_accepted(list, alone, log) : try_load(list, 0, log);
        content_free(alone);
        alone = NULL;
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

/* The game must be loaded to find its mods. Most often there are none, and then that load is the only one. NULL where
 * it could not be, or has anything to report. */
static content *load_alone(const mod_list *list) {
    if (list->base->mod_count > 0 || list->dropped)
        return NULL;
    report problems = {.memory = list->pool.memory};
    content *game = content_load(problems.memory, list->base, &problems);
    if (report_count(&problems) > 0) {
        content_free(game);
        game = NULL;
    }
    report_clear(&problems);
    return game;
}

/* A failure leaves the profile with the game that it had. */
content *mod_list_load(mod_list *list, report *log) {
    profile before = *list->profile;
    content *game = load_alone(list);
    bool scanned = profile_identify(list->profile, list->base, game, log) && mod_list_scan(list, log);
    if (scanned)
        game = readmit(list, load_what_works(list, game, log));
    if (!scanned || !game || !profile_choose_saves(list->profile, game, log)) {
        content_free(game);
        *list->profile = before;
        return NULL;
    }
    report ignored = {.memory = list->pool.memory};
    if (list->folder) /* an empty one shows where mods go */
        platform_make_folder(list->folder, &ignored);
    report_clear(&ignored);
    return game;
}

content *mod_list_reload(mod_list *list, report *log) {
    profile before = *list->profile;
    content *game = readmit(list, try_load(list, list->count, log));
    if (game && profile_identify(list->profile, list->base, game, log) &&
        profile_choose_saves(list->profile, game, log))
        return game;
    content_free(game);
    *list->profile = before;
    return NULL;
}
