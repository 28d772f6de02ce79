#include "game/profile/identity.h"

#include "base/hash.h"
#include "files/vfs.h"
#include "game/profile/saves.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>

/* ---- The game's folder ---- */

/* In the folder of a game with no id, this file holds its fingerprint, and then the path at which it was last seen. */
#define ORIGIN_FILE "origin.txt"
enum { FINGERPRINT_LENGTH = sizeof "0123456789abcdef " - 1 };

typedef struct {
    const profile *p;
    char origin[FINGERPRINT_LENGTH + PLATFORM_PATH_SIZE];
    report *log;
} folder_search;

/* Of all the scripts and maps. Less will not do, since games that were made from one starter have much in common. */
static uint64_t fingerprint(const content *game, report *log) {
    const presentation *shown = content_presentation(game);
    const vfs *files = content_files(game);
    uint64_t hash = content_release_hash(game);
    for (int32_t i = 0; i < shown->level_count; i++) {
        const vfs_file *file = shown->levels[i].path ? vfs_lookup(files, shown->levels[i].path) : NULL;
        size_t size;
        char *map = file ? vfs_read(files, file, MAX_FILE_BYTES, &size, log) : NULL;
        hash = hash_bytes(hash_text(hash, shown->levels[i].name), map ? map : "", map ? size : 0);
        mem_free(vfs_memory(files), map);
    }
    return hash;
}

/* The caller frees it. NULL if there is none. */
static char *read_origin(const folder_search *s, const char *folder) {
    size_t size;
    user_path path;
    return profile_path(s->p, &path, s->log, "games/%s/" ORIGIN_FILE, folder)
               ? platform_read_file(s->p->memory, path.text, sizeof s->origin, &size, s->log)
               : NULL;
}

/* Only if the game has none yet. */
static bool take_folder(const profile *p, const char *folder, report *log) {
    user_path from, to, note;
    if (!profile_path(p, &from, log, "games/%s", folder) || !profile_exists(&from) ||
        !profile_path(p, &to, log, "games/%s", p->game.text) || profile_exists(&to) || !profile_move(&from, &to, log))
        return false;
    if (profile_path(p, &note, log, "games/%s/" ORIGIN_FILE, p->game.text))
        remove(note.text);
    return true;
}

/* Returns whether to go on looking. */
static bool take_if_left_behind(void *context, const char *folder) {
    const folder_search *s = context;
    char *noted = read_origin(s, folder);
    bool moved = noted && strncmp(noted, s->origin, FINGERPRINT_LENGTH) == 0 &&
                 platform_path_info(noted + FINGERPRINT_LENGTH, true).type == PATH_MISSING;
    mem_free(s->p->memory, noted);
    return !(moved && take_folder(s->p, folder, s->log));
}

static void track_origin(const profile *p, const content *game, const char *place, report *log) {
    folder_search s = {p, .log = log};
    snprintf(s.origin, sizeof s.origin, "%016" PRIx64 " %s", fingerprint(game, log), place);
    user_path games, note;
    char *noted = read_origin(&s, p->game.text);
    if (!noted && profile_path(p, &games, log, "games"))
        platform_list_folder(games.text, take_if_left_behind, &s);
    if ((!noted || strcmp(noted, s.origin) != 0) && !log->out_of_memory &&
        profile_path(p, &note, log, "games/%s/" ORIGIN_FILE, p->game.text) && profile_make_folder_for(&note, log))
        platform_write_file(note.text, s.origin, strlen(s.origin), log);
    mem_free(p->memory, noted);
}

static file_name name_for_id(const char *id) {
    file_name name = profile_unique_slug(id, hash_text(HASH_START, id));
    if (strlen(id) < sizeof name.text)
        snprintf(name.text, sizeof name.text, "%s", id);
    return name;
}

/* `game` is NULL if it does not load. */
static void identify(profile *p, const content *game, const char *path, report *log) {
    const char *id = game ? content_presentation(game)->id : NULL;
    const char *title = game ? content_presentation(game)->title : DEFAULT_TITLE;
    char *place = platform_absolute_path(p->memory, path);
    if (game && !place)
        report_no_memory(log);
    p->title_hash = hash_text(HASH_START, title);
    p->is_demo = id && strcmp(id, POGO_DEMO_ID) == 0;
    file_name by_place = profile_unique_slug(title, hash_text(p->title_hash, place ? place : ""));
    p->game = id ? name_for_id(id) : by_place;
    folder_lock lock = profile_lock(p);
    if (id && !log->out_of_memory)
        take_folder(p, by_place.text, log);
    else if (game && log->errors == 0) /* an error may hide its id or title */
        track_origin(p, game, place, log);
    platform_unlock_folder(lock);
    mem_free(p->memory, place);
}

/* Of its problems only a lack of memory is passed on. Nothing else is the player's concern, or loses anything. */
bool profile_identify(profile *p, const content_options *options, const content *loaded, report *log) {
    report quiet = {.memory = p->memory};
    content_options alone = {
        .game = options->game, .stock = options->stock, .stock_count = options->stock_count, .checking = true};
    bool has_no_mods = loaded && vfs_source_count(content_files(loaded)) == 1;
    content *own = has_no_mods ? NULL : content_load(p->memory, &alone, &quiet);
    identify(p, has_no_mods ? loaded : own, options->game, &quiet);
    content_free(own);
    return report_end_trial(&quiet, log);
}

/* ---- The saves of release 1.0 ----
 *
 * It kept them by title alone, so one folder may hold those of several games. They are copied, and never changed. */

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
        if (!profile_path(p, &from, log, "saves/%s/%s", p->title.text, saves_file_name(slot).text) ||
            !profile_exists(&from))
            continue;
        save_fit fit = p->is_demo ? FIT_EXACT : fit_of(p->memory, game, from.text, log);
        any = true;
        any_taken |= fit != FIT_NONE;
        if (fit != FIT_NONE &&
            !copy_file(p, &from, saves_file_name(fit == FIT_EXACT ? slot : SLOT_FIRST_KEPT + slot).text, log))
            return false;
    }
    if ((any_taken || !any) && profile_path(p, &from, log, "saves/%s/" SCORES_FILE, p->title.text) &&
        profile_exists(&from))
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
        if (!profile_exists(&saves) && copy_old_saves(p, game, &quiet) && !quiet.out_of_memory)
            profile_move(&staged, &saves, &quiet);
        platform_unlock_folder(lock);
        clear_temporaries(p, &quiet);
    }
    return report_end_trial(&quiet, log);
}
