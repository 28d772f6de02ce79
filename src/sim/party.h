/* party.h: one to four players in one world. docs/players.md has the rules.
 *
 * A player is an index from 0, and a set of them has a bit for each. Until anybody but the first has played, a world
 * is not `is_shared`: none of these rules runs, and none of their state is hashed or saved. */
#pragma once

#include "sim/hook.h"
#include "sim/limits.h"
#include "sim/value.h"

/* All that a tick is given. Its low bytes are the players' buttons, so plain BUTTON_ bits are the first player's. */
typedef uint64_t tick_input;

enum { INPUT_PARTY_SHIFT = 8 * MAX_PLAYERS, ALL_PLAYERS = (1 << MAX_PLAYERS) - 1, FIRST_PLAYER = 1 };

/* What a campaign knows of the lives, and a world cannot. */
#define INPUT_LIVES_FREE ((tick_input)1 << (INPUT_PARTY_SHIFT + MAX_PLAYERS))
#define INPUT_LIVES_OUT (INPUT_LIVES_FREE << 1)
/* An assist: heroes take no damage but by crushing. */
#define INPUT_INVINCIBLE (INPUT_LIVES_FREE << 2)

static inline tick_input input_of(int player, unsigned buttons) {
    return (tick_input)(uint8_t)buttons << 8 * player;
}

/* Who plays from this tick on. Without it they stay as they are. */
static inline tick_input input_party(unsigned members) {
    return (tick_input)(members & ALL_PLAYERS) << INPUT_PARTY_SHIFT;
}

static inline unsigned input_members(tick_input input) {
    return (unsigned)(input >> INPUT_PARTY_SHIFT) & ALL_PLAYERS;
}

static inline unsigned input_buttons(tick_input input, int player) {
    return (uint8_t)(input >> 8 * player);
}

static inline unsigned input_any_buttons(tick_input input) {
    return (uint8_t)(input | input >> 8 | input >> 16 | input >> 24);
}

static inline unsigned party_of(int count) {
    return (1U << count) - 1;
}

static inline int party_size(unsigned members) {
    return (int)((members & 1) + (members >> 1 & 1) + (members >> 2 & 1) + (members >> 3 & 1));
}

/* The lowest of a set that is not empty. */
static inline int party_first(unsigned members) {
    return party_size((members & (0 - members)) - 1);
}

_Static_assert(MAX_PLAYERS == 4, "those above are written out for four");

enum {
    RETURN_TICKS = TICKS_PER_SECOND, /* from a hero's removal until the next one comes */
    FETCH_TICKS = TICKS_PER_SECOND,  /* that one may be out of view */
    TRODDEN_ROWS = 32,
};

typedef enum { FATE_ARRIVING, FATE_UP, FATE_DEFEATED, FATE_GONE } player_fate;

typedef struct {
    int64_t score;
    int32_t items, defeats, deaths;
} player_share;

typedef struct {
    handle hero; /* its id stays set once the hero is gone */
    uint8_t held, pressed;
    /* The rest is zero until the world is shared. */
    uint8_t fate; /* a player_fate */
    bool owes_life;
    bool has_bounced;   /* since it last had footing */
    int32_t wait;       /* ticks in this fate; with FATE_UP, ticks out of view */
    int32_t claim;      /* to the lead: about the tick on which it last got somewhere */
    int32_t fetched_on; /* the last tick on which it was brought along for being out of view */
    point footing;      /* where it last had that */
    point milestone;    /* and where it last got to */
    uint64_t gifts;     /* a bit for each of its hero's variables that a pickup has changed */
    player_share share;
} player_state;

typedef struct {
    uint8_t members; /* never empty */
    bool is_shared;
    uint8_t took_part;
    uint8_t leader;
    uint8_t reader; /* who opened the speech boxes */
    uint8_t scorer; /* who last met or hit something */
    int32_t speech_ticks;
    int32_t lives_spent;
    uint64_t trodden[TRODDEN_ROWS]; /* a bit for each square in which a hero has had footing. It wraps round */
} party_state;

/* Meaningful within one tick of a shared world. Players count from 1 here, and 0 is nobody. */
typedef struct {
    tick_input input;
    int32_t focus;       /* whom the running hook is about */
    int32_t door;        /* who has been taken elsewhere */
    unsigned teleported; /* all whom scripts have moved, as a set */
    handle lock;         /* the camera's, as the tick began */
    handle arena;        /* another that it has been locked to since */
    bool has_cutscene;   /* as the tick began */
    bool has_shut;       /* a script has made something solid */
    bool has_looked;
    rect changed_area; /* the terrain's, before it was settled */
    int64_t score;     /* as far as it has been credited */
} party_turn;

/* ---- Who is who ---- */

/* NULL if that player has none now. */
actor *party_hero(const world *w, int player);
/* The same, but NULL for one that is defeated too. */
actor *party_standing(const world *w, int player);
/* The hero whom the view goes with when it cannot hold them all. Defeated or NULL only if all are. */
actor *party_leader(const world *w);
/* world_player, for a shared world. */
int party_player_for(const world *w, const actor *a);
/* Whether it is a hero who is down while a partner stands, and whose end must not be everybody's. */
bool party_outlives(const world *w, const actor *a);
/* Whose a speech box is: the player who brought it about, or else the leader. */
int party_opener(const world *w, const actor *speaker);
/* Whose buttons work the open speech box, and what they have pressed. */
unsigned party_readers(const world *w);
unsigned party_reader_presses(const world *w);

/* The input without what would make no difference to this world. */
tick_input party_trim_input(const world *w, tick_input input);

/* Calls `visit` on each number of the party's state with its bounds, and stores what that returns. */
typedef int64_t party_visitor(void *context, int64_t n, int64_t low, int64_t high);
void party_visit(party_state *party, player_state players[MAX_PLAYERS], party_visitor *visit, void *context);

/* ---- For the rest of the simulation, while the world is shared ---- */

/* Once the level's objects are placed. */
void party_start(world *w);
/* Before and after the actors' part of a tick. The first also makes a world shared, and the second settles it. */
void party_begin_tick(world *w, tick_input input);
void party_end_tick(world *w);
/* Brings every other hero to this one. It is for between ticks. */
void party_gather(world *w, const actor *host);
/* Where the view should go next. */
point party_frame(world *w);

/* Runs a hook that is about two actors, and credits what comes of it to the player among them. */
void party_run_hook(world *w, const hook *list, actor *self, hook_event *event);
/* Whether the damage would be one player's to another. `source` may be NULL in these two. */
bool party_spares(const world *w, const actor *a, const actor *source);
void party_note_damage(world *w, const actor *a, const actor *source);
void party_note_teleport(world *w, const actor *a, point from);
/* Before a hero's row is cleared. */
void party_note_removal(world *w, const actor *a);
