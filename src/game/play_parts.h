/* play_parts.h: the inside of a play, for the files of this folder that store it. */
#pragma once

#include "game/key_frames.h"
#include "game/play.h"
#include "game/replay_hash.h"
#include "game/tape.h"

/* Whether the tape leads from the level's start to the world. */
typedef enum {
    PAST_WHOLE,
    PAST_UNPROVEN, /* it came from a save, and is run once it is needed */
    PAST_LOST,     /* not before `join` */
} play_past;

struct play {
    const allocator *memory;
    arena pool;
    content *game;
    content_level *level;
    world *world;
    uint64_t content_hash;
    world_start start; /* with every variable that can be carried, defaults included */
    unsigned keeps;
    play_assists assists;

    tape tape;
    hashed_vars hashed;
    int32_t verified;         /* the ticks before this one have been checked against the tape, or added to it */
    const char *replay_path;  /* where the tape's checks came from, or NULL */
    const char *likely_cause; /* of a mismatch with them */

    key_frames frames;
    key_frame first; /* tick 0 */
    play_past past;
    key_frame join;     /* unless the past is whole: the world as it was loaded or changed */
    uint64_t join_hash; /* its world_hash */
    bool changed;       /* since the last tick or seek */
};

/* Checks the world's tick against the tape, or adds its check, if that tick is the next to need it. */
bool play_verify(play *p, report *log);
/* For a world that has just been filled from a save, with the buttons that led there on the tape. A tape of any other
 * length than the world's tick is no past at all. */
bool play_join(play *p, report *log);
