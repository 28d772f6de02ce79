/* mods.h: the mods that the player keeps for a game, and loading it with as many of them as will work. */
#pragma once

#include "game/profile/config.h"
#include "game/profile/profile.h"

typedef struct {
    const char *name; /* within the folder, as a line of the stored order can hold it */
    const char *path;
    bool on;
    report faults; /* why it was left out of the last load, if it was */
} installed_mod;

/* Start one as `(mod_list){.profile = p, .base = options, .pool = {.memory = memory}}`. */
typedef struct {
    profile *profile;
    const content_options *base; /* its own mods go above the player's */
    /* Has the last word on a content that loaded, as by reading its pictures. It keeps nothing of it. May be NULL. */
    bool (*accept)(void *context, content *game, report *log);
    void *context;
    char *dropped; /* the path of one more, which goes above all others; or NULL. The list frees it */

    arena pool;
    installed_mod *mods; /* in the order of loading */
    int32_t count;
    const char *folder; /* where the player should put them, or NULL */
    config order;       /* the file that lists them */
    bool order_unsaved; /* it has changes that could not be written, so it is not read again */
} mod_list;

void mod_list_free(mod_list *list);

static inline bool installed_mod_is_broken(const installed_mod *mod) {
    return mod->faults.errors > 0;
}

/* Lists the folders and zips in the game's folder of mods, in the stored order. New ones go last, turned on. A folder
 * or an order that cannot be read is a warning. False if memory ran out. */
bool mod_list_scan(mod_list *list, report *log);
/* Scans the folder, and loads the game with the mods that are on. One that does not work is left out, with its
 * faults noted. NULL only if the game fails even with none of them. On success the profile serves the new content. */
content *mod_list_load(mod_list *list, report *log);
/* The same with the mods as they were listed, but NULL if one that worked at the last load works no longer. */
content *mod_list_reload(mod_list *list, report *log);

/* These store the change at once, and the next load follows it. If storing fails, it lasts until the program ends. */
bool mod_list_toggle(mod_list *list, int32_t index, report *log);
bool mod_list_move(mod_list *list, int32_t from, int32_t to, report *log);
