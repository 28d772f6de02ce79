/* saves.h: a game's save slots and high scores.
 *
 * Writing never loses progress and never needs a question. What was in the slot is dropped only if the play being saved
 * went on from it, or the player gave it up. Otherwise it becomes a kept save, and a damaged file is set aside. */
#pragma once

#include "game/profile/profile.h"
#include "game/save.h"
#include "game/scores.h"

/* The slots from SLOT_FIRST_KEPT hold the kept saves. They can be loaded but not written, and most are empty. */
enum {
    MAX_KEPT_SAVES = 8,
    SLOT_AUTO = 0,
    SLOT_QUICK,
    SLOT_FIRST_NUMBERED,
    SLOT_FIRST_KEPT = SLOT_FIRST_NUMBERED + 6,
    SLOT_COUNT = SLOT_FIRST_KEPT + MAX_KEPT_SAVES,
};

#define SCORES_FILE "high.scores"

file_name saves_file_name(int32_t slot);
/* "Autosave", "Slot 2", "Kept save" */
const char *saves_slot_name(int32_t slot);
/* As save_read_label. */
stored_state saves_read_label(const profile *p, int32_t slot, save_label *label, report *log);
/* The good save that was written last, or NONE. What is wrong with any other is left in `log`. */
int32_t saves_newest(const profile *p, report *log);

/* As save_read, but the campaign remembers which save it goes on from. The warnings of both are for the player. */
campaign *saves_load(const profile *p, content *game, int32_t slot, unsigned keeps, report *log);
/* The quick save for `playing`: the game's, or its level's own if that is played alone. NULL with no error in `log` if
 * there is none. */
campaign *saves_quick_load(const profile *p, content *game, const campaign *playing, unsigned keeps, report *log);

typedef struct {
    int32_t slot;
    const void *picture; /* may be NULL */
    size_t picture_size;
    uint64_t given_up; /* the `id` in the label of a save that the player agreed to replace, or 0 */
} save_request;

/* False only if the disk or memory failed, and then every save is as it was. A warning in `log` is a line for the
 * player, which says what was kept or set aside. */
bool saves_write(const profile *p, content *game, campaign *c, const save_request *request, report *log);
/* For when that failed and nobody can be asked: saves among the system's temporary files, and warns where. */
bool saves_rescue(const profile *p, const campaign *c, report *log);

/* On failure the table is empty. */
bool saves_read_scores(const profile *p, score_table *table, report *log);
/* The entry's rank; NONE if it is too low, or after an error. A warning in `log` is a line for the player. */
int32_t saves_add_score(const profile *p, const score_entry *entry, report *log);
