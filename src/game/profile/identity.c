#include "game/profile/identity.h"

#include "base/hash.h"
#include "files/vfs.h"
#include "game/profile/saves.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

/* In the folder of a game with no id, this file holds the path by which the game is known. */
#define PLACE_FILE "path.txt"

typedef enum { FIT_NONE, FIT_BY_NAME, FIT_EXACT } save_fit;

/* How likely it is that `game` wrote the save: it goes on exactly, or only its level's title is known. */
static save_fit fit_of(const allocator *memory, content *game, const char *path, report *log) {
    save_label label;
    if (save_read_label(memory, path, &label, log) != STORED_GOOD)
        return FIT_NONE;
    mem_free(memory, label.picture);
    campaign *c = save_read(memory, game, path, 0, log);
    save_fit fit = c && campaign_loaded_whole(c) ? FIT_EXACT : FIT_NONE;
    campaign_free(c);
    const presentation *shown = content_presentation(game);
    for (int32_t i = 0; fit == FIT_NONE && i < shown->level_count; i++)
        if (strncmp(shown->levels[i].title, label.place, SAVE_PLACE_SIZE - 1) == 0)
            fit = FIT_BY_NAME;
    return fit;
}

static bool has_title(const content *game) {
    return strcmp(content_presentation(game)->title, DEFAULT_TITLE) != 0;
}

static bool exists(const user_path *path) {
    return platform_path_info(path->text, true).type != PATH_MISSING;
}

/* Passes on only a lack of memory. Nothing else here is the player's concern, and nothing is lost by it. */
static bool finish(report *quiet, report *log) {
    bool enough = !quiet->out_of_memory || report_no_memory(log);
    report_clear(quiet);
    return enough;
}

/* ---- The game's folder ---- */

typedef struct {
    const profile *p;
    content *game;
    file_name nameless; /* what its folder would be called if it had no id */
    report *log;
} folder_search;

static bool game_is_gone(const folder_search *s, const char *folder) {
    user_path note;
    size_t size;
    char *place = profile_path(s->p, &note, s->log, "games/%s/" PLACE_FILE, folder)
                      ? platform_read_file(s->p->memory, note.text, PLATFORM_PATH_SIZE, &size, s->log)
                      : NULL;
    bool gone = place && platform_path_info(place, true).type == PATH_MISSING;
    mem_free(s->p->memory, place);
    return gone;
}

static bool has_its_saves(const folder_search *s, const char *folder) {
    user_path path;
    for (int32_t slot = 0; slot < SLOT_COUNT; slot++)
        if (profile_path(s->p, &path, s->log, "games/%s/saves/%s", folder, saves_file_name(slot).text) &&
            fit_of(s->p->memory, s->game, path.text, s->log) >= (has_title(s->game) ? FIT_BY_NAME : FIT_EXACT))
            return true;
    return false;
}

static bool take_folder(const folder_search *s, const char *folder) {
    user_path from, to, note;
    if (!profile_path(s->p, &note, s->log, "games/%s/" PLACE_FILE, folder) ||
        !profile_path(s->p, &from, s->log, "games/%s", folder) || !exists(&from))
        return false;
    remove(note.text);
    return profile_path(s->p, &to, s->log, "games/%s", s->p->game.text) && profile_move(&from, &to, s->log);
}

/* Returns whether to go on looking. */
static bool take_if_left_behind(void *context, const char *folder) {
    const folder_search *s = context;
    bool same_title = strncmp(folder, s->nameless.text, strcspn(s->nameless.text, "~") + 1) == 0;
    return !(same_title && game_is_gone(s, folder) && has_its_saves(s, folder) && take_folder(s, folder));
}

static void find_earlier_folder(folder_search *s) {
    user_path path;
    folder_lock lock = profile_lock(s->p);
    if (profile_path(s->p, &path, s->log, "games/%s", s->p->game.text) && !exists(&path) &&
        !take_folder(s, s->nameless.text) && profile_path(s->p, &path, s->log, "games"))
        platform_list_folder(path.text, take_if_left_behind, s);
    platform_unlock_folder(lock);
}

static file_name name_for_id(const char *id) {
    file_name name = profile_unique_slug(id, hash_text(HASH_START, id));
    if (strlen(id) < sizeof name.text)
        snprintf(name.text, sizeof name.text, "%s", id);
    return name;
}

bool profile_identify(profile *p, const content_options *options, report *log) {
    report quiet = {.memory = p->memory};
    content_options alone = {
        .game = options->game, .stock = options->stock, .stock_count = options->stock_count, .checking = true};
    content *game = content_load(p->memory, &alone, &quiet);
    const char *id = game ? content_presentation(game)->id : NULL;
    const char *title = game ? content_presentation(game)->title : DEFAULT_TITLE;
    char *place = platform_absolute_path(p->memory, options->game);
    if (game && !place)
        report_no_memory(&quiet);
    p->title_hash = hash_text(HASH_START, title);
    p->is_demo = id && strcmp(id, POGO_DEMO_ID) == 0;
    folder_search search = {p, game, profile_unique_slug(title, hash_text(p->title_hash, place ? place : "")), &quiet};
    p->game = id ? name_for_id(id) : search.nameless;
    if (game && !quiet.out_of_memory)
        find_earlier_folder(&search);
    mem_free(p->memory, place);
    content_free(game);
    return finish(&quiet, log);
}

static void note_place(const profile *p, const content *game, report *log) {
    user_path note;
    if (!profile_path(p, &note, log, "games/%s/" PLACE_FILE, p->game.text) || exists(&note))
        return;
    char *place = platform_absolute_path(p->memory, vfs_source_name(content_files(game), SOURCE_GAME));
    if (place && profile_make_folder_for(&note, log))
        platform_write_file(note.text, place, strlen(place), log);
    mem_free(p->memory, place);
}

/* ---- The saves of release 1.0 ----
 *
 * It kept them by title alone, so one folder may hold those of several games. They are copied, and never changed. */

static bool copy_file(const profile *p, const user_path *from, const char *name, report *log) {
    user_path to;
    size_t size;
    char *bytes = platform_read_file(p->memory, from->text, MAX_STORED_BYTES, &size, log);
    bool copied = bytes && profile_path(p, &to, log, "games/%s/%s.new/%s", p->game.text, p->saves.text, name) &&
                  profile_make_folder_for(&to, log) && platform_write_file(to.text, bytes, size, log);
    mem_free(p->memory, bytes);
    return copied;
}

/* A save that only may be this game's becomes a kept one, which the player can load but Continue passes over. Returns
 * whether there was anything to copy, and all of it was. */
static bool copy_old_saves(const profile *p, content *game, report *log) {
    static_assert((int)SLOT_FIRST_KEPT <= MAX_KEPT_SAVES, "every slot can be kept");
    user_path from;
    bool any = false, any_taken = false;
    for (int32_t slot = 0; slot < SLOT_FIRST_KEPT; slot++) {
        if (!profile_path(p, &from, log, "saves/%s/%s", p->title.text, saves_file_name(slot).text) || !exists(&from))
            continue;
        save_fit fit = p->is_demo ? FIT_EXACT : fit_of(p->memory, game, from.text, log);
        any = true;
        any_taken |= fit != FIT_NONE;
        if (fit != FIT_NONE &&
            !copy_file(p, &from, saves_file_name(fit == FIT_EXACT ? slot : SLOT_FIRST_KEPT + slot).text, log))
            return false;
    }
    if ((any_taken || !any) && profile_path(p, &from, log, "saves/%s/" SCORES_FILE, p->title.text) && exists(&from))
        return copy_file(p, &from, SCORES_FILE, log);
    return any_taken;
}

static void clear_temporaries(const profile *p, report *log) {
    user_path folder;
    platform_clear_temporaries(p->root);
    if (profile_path(p, &folder, log, "screenshots"))
        platform_clear_temporaries(folder.text);
    if (profile_path(p, &folder, log, "saves/%s", p->title.text))
        platform_clear_temporaries(folder.text);
    if (profile_path(p, &folder, log, "games/%s", p->game.text))
        platform_clear_temporaries(folder.text);
    if (profile_path(p, &folder, log, "games/%s/%s", p->game.text, p->saves.text))
        platform_clear_temporaries(folder.text);
}

bool profile_choose_saves(profile *p, content *game, report *log) {
    const presentation *shown = content_presentation(game);
    uint64_t title_hash = hash_text(HASH_START, shown->title);
    p->title = profile_slug(shown->title);
    p->saves = (file_name){"saves"};
    if (title_hash != p->title_hash)
        snprintf(p->saves.text, sizeof p->saves.text, "saves-%.80s",
                 profile_unique_slug(shown->title, title_hash).text);

    report quiet = {.memory = p->memory};
    user_path saves, staged;
    if (profile_path(p, &saves, &quiet, "games/%s/%s", p->game.text, p->saves.text) &&
        profile_path(p, &staged, &quiet, "games/%s/%s.new", p->game.text, p->saves.text)) {
        folder_lock lock = profile_lock(p);
        if (!exists(&saves) && copy_old_saves(p, game, &quiet) && !quiet.out_of_memory)
            profile_move(&staged, &saves, &quiet);
        if (!shown->id)
            note_place(p, game, &quiet);
        platform_unlock_folder(lock);
        clear_temporaries(p, &quiet);
    }
    return finish(&quiet, log);
}
