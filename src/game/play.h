/* play.h: one attempt at one level. Only the checker and the solver step a world without one.
 *
 * A play keeps the buttons of every tick, so that its world is always "the start, and then these buttons". Recording,
 * watching a replay, rewinding and retrying are all moves along that tape. */
#pragma once

#include "content/content.h"
#include "sim/world.h"

typedef struct play play;

enum { MAX_REWIND_BYTES = 256 << 20 };

/* What a play keeps beside its buttons. Each costs time on every tick. */
enum {
    PLAY_REWINDS = 1, /* key frames, without which it cannot seek */
    PLAY_RECORDS = 2, /* a hash of each tick, without which it cannot be written as a replay */
    PLAY_TODAY = 4,   /* nothing more, but a replay or save is opened on today's game even if it is of a past release */
};

/* Help that the player had. A world knows only what campaign_step puts in its input, but a replay tells of it all. */
typedef struct {
    int32_t speed_percent; /* the slowest at which it was played; 100 is full speed */
    bool unlimited_lives;
    bool invincible;
} play_assists;

/* `level_name` is as content_load_level takes it, and `keeps` holds PLAY_ bits. The content must outlive the play. */
play *play_begin(const allocator *memory, content *game, const char *level_name, const world_start *start,
                 unsigned keeps, report *log);
void play_free(play *p);

/* Both stay at the same address for as long as the play lasts. Whoever changes the world calls play_note_change. */
world *play_world(const play *p);
const content_level *play_level(const play *p);
/* What it runs on, which for a replay or a save may be a past release. Its kinds, variables and images are these. */
content *play_content(const play *p);

/* Runs one tick with this input, and forgets any that was on the tape after it. It does nothing once the level is
 * over. After a hook's failure, only a seek lets it go on. */
bool play_step(play *p, tick_input input, report *log);

/* The ticks on the tape: more than the world's in a replay, or after a seek back. */
int32_t play_length(const play *p);
/* The input of a tick from 1 to play_length. */
tick_input play_buttons(const play *p, int32_t tick);
/* Runs the tape's next tick, if it has one. Fails, and names the tick, where a replay no longer matches. */
bool play_advance(play *p, report *log);

/* Goes to a tick on the tape, or as near as it can: going back needs PLAY_REWINDS, and ends at the tick of a save whose
 * buttons today's content takes elsewhere. To rewind, seek to the tick before the world's, again and again.
 * The world then has no events, and its `from_x` and `from_y` are those of the tick that it is on. */
bool play_seek(play *p, int32_t tick, report *log);
/* After a load, the ticks before the save have to be run again before a seek can reach them. A seek or a recording
 * does all that is left of it at once, so whoever has frames to draw calls play_prepare between ticks, and until
 * play_is_prepared seeks no further back than play_earliest_tick. The world is left as it was, but for its events. */
bool play_prepare(play *p, int32_t most_ticks, report *log);
bool play_is_prepared(const play *p);
int32_t play_earliest_tick(const play *p);
/* Goes back to the level's start, and empties the tape. Needs PLAY_REWINDS. */
bool play_restart(play *p, report *log);
/* Goes back to the last checkpoint, or else the start, and cuts the tape there. Needs PLAY_REWINDS. A warning
 * tells of a checkpoint that is lost, and the player should see it. */
bool play_retry(play *p, report *log);
/* Whether a retry would first do all that is left of play_prepare, to find a checkpoint that a save lacked. */
bool play_retry_would_wait(const play *p);

/* Says that the world was changed between ticks, so that the tape no longer leads to it. It can then be saved, but
 * neither recorded nor rewound to before now. */
void play_note_change(play *p);

/* Keeps the greater of this help and what it had. */
void play_note_assists(play *p, play_assists assists);
play_assists play_assists_had(const play *p);

typedef struct {
    int32_t found, total;
} item_count;

/* Of the level's objects whose kind says `item = true`. */
item_count play_items(const play *p);
/* The same for `secret = true`. */
item_count play_secrets(const play *p);

/* What each player has earned in the level. Returns the set of those who have taken part. The points and items that
 * are no one's, such as those from before anybody joined, go to the first of those who began it. */
unsigned play_shares(const play *p, player_share shares[MAX_PLAYERS]);

/* An item that is playing its last action has been found, though it is still there. */
static inline bool play_is_unfound(const actor *a) {
    return !a->defeated && a->action->next != ACTION_REMOVE;
}

static inline bool play_item_is_untaken(const actor *a) {
    return a->kind->item && play_is_unfound(a);
}
