/* mods.h: the mods in the player's folder, and loading the game with as many of them as will work. */
#pragma once

#include "ui/edition.h"
#include "ui/settings.h"

typedef struct {
    const char *name; /* within the folder */
    const char *path;
    bool on;
    report faults; /* why it was left out of the last load, if it was */
} shelved_mod;

/* Start one as `(mod_shelf){.pool = {.memory = memory}}`. */
typedef struct {
    arena pool;
    shelved_mod *mods; /* in the order of loading */
    int32_t count;
    char *dropped; /* the path of one more, which goes above all others; or NULL. The shelf frees it */
} mod_shelf;

void mods_free(mod_shelf *shelf);

/* Takes stock of the folders and zips in `folder`, in the order of the settings. Those that the settings lack are added
 * to them, turned on. A missing folder is empty. */
bool mods_scan(mod_shelf *shelf, const char *folder, settings *s, report *log);
/* Makes two mods change places, here and in the settings. */
void mods_swap(mod_shelf *shelf, settings *s, int32_t first, int32_t second);

static inline bool mod_is_broken(const shelved_mod *mod) {
    return mod->faults.errors > 0;
}

/* Loads `base` with the mods that are on under its own. One that does not work is left out, with its faults noted.
 * NULL only if the game fails even with none of them. */
edition *mods_load(mod_shelf *shelf, const content_options *base, report *log);
/* The same, but NULL if a mod that worked at the last load works no longer. */
edition *mods_reload(mod_shelf *shelf, const content_options *base, report *log);
