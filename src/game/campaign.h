/* campaign.h: a whole game in progress: what carries from level to level, and the level that is being played.
 *
 * Step campaign_play until its world's status changes, show the win or the death, and call campaign_settle. The world
 * map is the level named `map`. A game that has none starts in its first level, and an exit that names a level leads
 * there. Otherwise a win leads to the level's `next`, or else to the map, or else to the ending. */
#pragma once

#include "game/play.h"

typedef struct campaign campaign;

typedef struct {
    difficulty difficulty;
    uint64_t seed;
    /* One level, as content_load_level takes it, to play alone: deaths cost nothing, and a win is the end.
     * NULL for the whole game. */
    const char *lone_level;
    unsigned keeps; /* PLAY_ bits for each of its plays. Settling a death and restarting need PLAY_REWINDS */
    unsigned party; /* as in world_start */
} campaign_options;

enum { MAX_SAVE_ANCESTORS = 32 };

/* Where a save stands among a player's others. */
typedef struct {
    int64_t serial; /* a later save has a higher one; 0 in format 1 */
    int32_t count;
    uint64_t ancestors[MAX_SAVE_ANCESTORS]; /* the ids of saves that the play went on from */
} save_history;

/* The content must outlive the campaign. */
campaign *campaign_begin(const allocator *memory, content *game, const campaign_options *options, report *log);
/* A campaign of one lone level that is already in play, such as a replay. It takes `p` even if it fails. */
campaign *campaign_around(const allocator *memory, content *game, play *p, unsigned keeps, report *log);
void campaign_free(campaign *c);

/* Never NULL. Settling, leaving and entering may replace it, and free the old one. */
play *campaign_play(const campaign *c);
bool campaign_on_map(const campaign *c);
bool campaign_is_lone(const campaign *c);
/* Whether there is a map to leave this level for. */
bool campaign_can_leave(const campaign *c);
difficulty campaign_difficulty(const campaign *c);
/* Whether it came from a save, at the very tick, with nothing of the file given up. */
bool campaign_loaded_whole(const campaign *c);
/* On the map: the level at whose entrance a hero stands, or NULL. */
const level_info *campaign_entrance(const campaign *c);

/* play_step, with what the world cannot know of the lives and the assists. */
bool campaign_step(campaign *c, tick_input input, report *log);

typedef enum {
    OUTCOME_FAILED,    /* the report says why; the campaign is as it was */
    OUTCOME_NONE,      /* the level is not over */
    OUTCOME_ENTERED,   /* the map led into a level */
    OUTCOME_FINISHED,  /* the level was won, and the map or the next level is in play */
    OUTCOME_RETRIED,   /* a life was lost, and the same play is back at its checkpoint */
    OUTCOME_GAME_OVER, /* the last life was lost. The play is the same, and still over */
    OUTCOME_ENDING,    /* the game was won. The map is in play if there is one; else the same play, still over */
} campaign_outcome;

/* Acts on the end of the level in play. Write its replay first, if one is wanted. */
campaign_outcome campaign_settle(campaign *c, report *log);
/* These two give up all that was gained and spent in the level. Lives lost stay lost, one just lost included, but
 * neither takes the last. */
bool campaign_restart(campaign *c, report *log);
bool campaign_leave(campaign *c, report *log);
/* Gives the level in play up for another, in the same way. */
bool campaign_enter(campaign *c, const char *level_name, report *log);

/* Applies from now on, and is noted in each play. */
void campaign_set_assists(campaign *c, play_assists assists);

/* A variable of the play's world as the player should see it: lives lost in this level are taken off the lives. */
value campaign_var(const campaign *c, int32_t var);
/* 0 if the game has no score. */
int64_t campaign_score(const campaign *c);

/* The best time and the best shares of items and of secrets, over all the times that a level was won. */
typedef struct {
    const char *level;
    int32_t best_ticks;
    item_count items, secrets;
} level_record;

/* NULL until the level has been won. Records hold until the next campaign_settle. */
const level_record *campaign_record(const campaign *c, const char *level_name);
/* In the order first won. Some may be of levels that today's mods lack. */
const level_record *campaign_records(const campaign *c, int32_t *count);
