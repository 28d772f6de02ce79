/* play_parts.h: the inside of a play, for the files of this folder. */
#pragma once

#include "game/checkpoints.h"
#include "game/key_frames.h"
#include "game/play.h"
#include "game/replay_hash.h"
#include "game/stored.h"
#include "game/tape.h"

/* Whether the tape leads from the level's start to the world. */
typedef enum {
    HISTORY_WHOLE,
    HISTORY_UNPROVEN, /* it came from a save, and play_prepare has yet to run it */
    HISTORY_LOST,     /* not before `base` */
} play_history;

struct play {
    const allocator *memory;
    arena pool;
    content *game;
    content_level *level;
    world *world;
    unsigned keeps;
    play_assists assists;
    byte_writer unclaimed; /* see world_file.h */

    tape tape;
    hashed_vars hashed;
    int32_t verified;         /* the ticks before this one have been checked against the tape, or added to it */
    const char *replay_path;  /* where the tape's checks came from, or NULL */
    const char *likely_cause; /* of a mismatch with them */

    key_frames frames;
    checkpoints checkpoints;
    key_frame first; /* tick 0 */
    play_history history;
    key_frame base;          /* unless the history is whole: the world as it was loaded or changed */
    uint64_t base_hash;      /* its world_hash */
    int32_t base_checkpoint; /* and its checkpoint_tick */
    key_frame proof;         /* while it is unproven: as far as play_prepare has got */
    bool changed;            /* since the last tick or seek */
};

static inline int32_t current_tick(const play *p) {
    return p->world->now.tick;
}

/* What a save and a replay both tell of their play before its tape. A hash that the file lacks is 0. */
typedef struct {
    const char *level;
    uint64_t level_hash;
    uint64_t content_hash; /* of the scripts, the mods' too */
    uint64_t release_hash; /* of the game's own scripts */
    world_start start;
    play_assists assists;
    bool has_state; /* of a save: its tape and world follow */
    /* Only in one that is read: */
    const allocator *memory;
    const char *path;
    bool level_was_given;
    serializer rest;
} play_head;

/* ---- play.c ---- */

/* Checks the world's tick against the tape, or adds its check, if that tick is the next to need it. */
bool play_verify(play *p, report *log);
/* Runs the tape's ticks up to `stop`, or until the level is over, and lays key frames for a seek to `goal`. */
bool play_run(play *p, int32_t stop, int32_t goal, report *log);
/* Forgets the buttons after this tick, and all that came of them. */
void play_cut(play *p, int32_t tick);
/* Keeps the world if it is on a checkpoint. */
bool play_keep_checkpoint(play *p, report *log);

/* A file's ticks are run on trial only up to this many, so that opening it stays quick. */
enum { MAX_TRIAL_TICKS = 3 * 60 * TICKS_PER_SECOND };

/* Whether the tape leads to the world, as far as is known, in no more than `most_ticks`. */
bool play_can_rerun(const play *p, int32_t most_ticks);
/* A new play of the same level on `game`, taken to the same tick by the same buttons. NULL if they are lost, more than
 * `most_ticks`, or do not get that far. It reports only a lack of memory. */
play *play_rerun(const play *p, content *game, unsigned keeps, int32_t most_ticks, report *log);

/* ---- rewind.c ---- */

/* Makes the world as it stands the earliest that is sure, if play_note_change has been called. */
bool play_accept_change(play *p, report *log);
/* The same for a world that has just been filled from a file, with the buttons that led there on the tape. A tape of
 * any other length than the world's tick is no history at all. */
bool play_accept_load(play *p, report *log);

/* ---- release.c ---- */

/* Whether a file that names no release plays as it did on `candidate`. It reports only a lack of memory. */
typedef bool release_test(const play_head *file, content *candidate, report *log);

/* The release that has this very level and that the hashes name. For a file of format 1, failing that, the oldest that
 * passes the test, or else the oldest with the level. Otherwise, or with PLAY_TODAY, `today`. NULL if memory ran out.
 */
content *release_find(content *today, const play_head *file, release_test *test, unsigned keeps, report *log);

/* ---- play_file.c ---- */

play_head play_head_of(const play *p);
play_assists serial_assists(serializer *s, play_assists assists);
/* The chunks for all of a head that format 1 lacks. */
void serial_later_head(serializer *s, play_head *head);
/* The last chunks of a save: the tape, the world and its checkpoint. */
void play_write(serializer *s, const play *p);
/* Into a play that has just begun. Call play_accept_load next. Unless it is read, the play is of no further use. */
world_file_result play_read(play *p, serializer file, char reason[WORLD_REASON_SIZE]);
/* The same for the world's variables alone, on any tick. */
world_file_result play_read_vars(play *p, serializer file);

/* For when no buttons of format 1 lead here any longer. A world that was made on the `plain` level keeps them. */
void play_drop_old_rules(play *p);
/* Reads a world's file into the play's. A tune or a portrait that the game no longer has is left out. */
world_file_result play_read_world(play *p, serializer file, char reason[WORLD_REASON_SIZE]);
