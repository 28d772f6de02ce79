/* world.h: all the state of one level in play, and the tick that advances it.
 *
 * world_step is a pure function of the world and the buttons: it uses integers only and reaches no file, clock or
 * device. Definitions and level are borrowed, and must outlive the world. */
#pragma once

#include "sim/bitset.h"
#include "sim/grid.h"
#include "sim/party.h"
#include "sim/terrain.h"
#include "sim/weapon.h"

/* Replays store these bits. */
enum {
    BUTTON_LEFT = 1,
    BUTTON_RIGHT = 2,
    BUTTON_UP = 4,
    BUTTON_DOWN = 8,
    BUTTON_JUMP = 16,
    BUTTON_POGO = 32,
    BUTTON_FIRE = 64,
    BUTTON_ALT = 128,
    BUTTON_COUNT = 8,
    BUTTON_SKIP = BUTTON_ALT /* in a cutscene */
};
extern const char *const button_names[BUTTON_COUNT]; /* in the order of the bits */

typedef enum { STATUS_PLAYING, STATUS_WON, STATUS_DEAD, STATUS_COUNT } world_status;
extern const char *const status_names[STATUS_COUNT];

typedef struct {
    const char *level;
    const char *exit; /* "" for the ordinary one */
} finished_level;

/* All that decides a play-through besides the content and the buttons. The world copies it. */
typedef struct {
    uint64_t seed;
    difficulty difficulty;
    const named_value *vars; /* in place of the defaults; unknown names, references and `level_vars` are passed over */
    int32_t var_count;
    const finished_level *finished; /* a level stands once for each exit by which it was left */
    int32_t finished_count;
    unsigned party; /* who plays at first; 0 for the first player alone */
    /* For an attempt that format 1 stored, whose buttons lead where they did only under the rules of its day: nothing
     * short of a muzzle is hit, and the level is its `plain`. */
    bool old_rules;
} world_start;

typedef enum { EVENT_SOUND, EVENT_SHAKE } event_type;

/* Something for the senses, on which the simulation does not depend. */
typedef struct {
    event_type type;
    int32_t value; /* the sound, or the ticks of shaking */
    point at;
} world_event;

/* While there is one, actors wait and the buttons work the first: up and down choose, jump or fire goes on. */
typedef struct {
    handle speaker;
    const char *text;
    const char *portrait; /* a path that outlives the world, or NULL */
    const char *choices[MAX_CHOICES];
    int32_t choice_count, selected; /* `selected` counts from 0 */
} speech;

/* What the view is on: an actor, a point, or when all zero the heroes. */
typedef struct {
    handle actor;
    bool is_point;
    point at;
} camera_target;

typedef struct {
    fixed x, y;           /* the view's top left */
    fixed from_x, from_y; /* derived: the same before this tick, for drawing between ticks */
    fixed look;           /* how far below its usual place the view rests */
    fixed hero_y;         /* the hero's, when the camera last moved */
    handle lock;          /* the view keeps within this actor's box */
    bool settled;         /* whether it last moved in the mode CAMERA_SETTLE */
    camera_target target;
    point pan_from;
    int32_t pan_ticks, pan_left; /* these three are zero unless it is on its way to the target */
} camera;

/* The state that is not in a table. A snapshot copies it as it is. */
typedef struct {
    int32_t tick; /* ticks begun: 1 during the first */
    world_status status;
    const char *exit; /* the exit asked for, "" for the ordinary one; NULL until one is */
    uint64_t random;
    uint32_t last_id;
    player_state players[MAX_PLAYERS];
    party_state party;
    handle bar;              /* whose health is shown */
    int32_t checkpoint_tick; /* the last tick on which one was reached, or 0 */
    camera camera;
    int32_t speech_count;
    speech speeches[MAX_SPEECHES];
    cutscene_state cutscene;
    effects_state effects;

    /* Derived, but cheaper to copy than to work out. */
    int32_t slots_used; /* no slot from here on has an actor */
    int32_t free_count;
    int32_t pierced_used, free_pierced;
    bool must_wake; /* sleepers may lie in range though the view has not moved */
} world_state;

/* Why a world steps no further. Only FAILURE_CONTENT is the same on every machine. */
typedef enum { FAILURE_NONE, FAILURE_CONTENT, FAILURE_NO_MEMORY } failure_type;

typedef enum {
    SET_FREE,
    SET_CARRIERS,  /* awake */
    SET_BODIES,    /* awake, and neither carrier nor shot */
    SET_CAN_SLEEP, /* awake, and able to sleep */
    SET_TOUCHERS,  /* awake, in an action with a `touch` hook */
    SET_LOADERS,   /* awake, with a weapon that shows its loaded shot */
    SET_RIDERS,    /* on a carrier, awake or not; it may also hold some that have left theirs */
    SET_SHOTS,     /* launched */
    SET_PENDING,   /* with something to settle at the tick's end */
    SET_CHECK_FIT, /* that may no longer fit among the tiles, which is seen to at the tick's end */
    SET_COUNT
} world_set;

/* What few actors need, kept apart so that the table's rows stay small. */
typedef struct {
    shot shot;
    rect block;              /* while `solid`: the area that it made solid */
    const kind_def *becomes; /* NULL between ticks */
} actor_extra;

struct world {
    world_state now;
    terrain terrain;

    arena tables; /* all that is sized once */
    int32_t capacity;
    actor *actors;
    actor_extra *extras; /* by slot */
    value *actor_vars;   /* var_stride for each slot */
    int32_t var_stride;
    value *vars; /* one for each of the definitions' */
    pierced_target *pierced;
    size_t pierced_capacity;
    emission *emissions; /* oldest first */

    /* Derived from the tables above. */
    bitset sets[SET_COUNT];
    uint64_t *set_words;
    grid grid;

    /* Constant. */
    const allocator *memory;
    const definitions *defs;
    const level *level;
    world_start start;
    int32_t hero_group;        /* or NONE */
    struct draw_list *drawing; /* set only in the copy that `draw` hooks run on */

    /* Meaningful within one tick. */
    const actor *mover; /* the actor whose move is being formed, if any */
    point nudge;        /* of the mover */
    bool floats;        /* the mover is spared from gravity */
    bool has_carriers;  /* as the tick began */
    bool rose_late;     /* a carrier has been raised since the carriers' turns */
    fixed longest_leap; /* see body_leap */
    fixed carrier_rise; /* the most that any carrier has risen */
    int64_t work;       /* see work.h */
    int32_t hook_depth;
    int64_t script_cost; /* zeroed as each tick starts, for scripts to keep their budget in */
    int32_t *found;      /* for a search whose results are used before any hook runs */
    int32_t *contacts;   /* for one whose results hooks run on */
    uint64_t *ranks;     /* by slot, for sorting either */
    int32_t *obstacles;  /* for a search of what is in the way of a box, which may come within either */
    bool invincible;     /* see INPUT_INVINCIBLE */
    party_turn turn;
    world_event events[MAX_EVENTS];
    int32_t event_count;
    failure_type failed;
    char failure[REPORT_MAX_TEXT];

    struct texts *texts;
};

world *world_create(const allocator *memory, const definitions *defs, const level *lv, const world_start *start,
                    report *log);
void world_destroy(world *w);

/* Runs one tick, unless the level is over. False if a hook failed: `failure` then says why, and the world steps no
 * further until a snapshot is restored. */
bool world_step(world *w, tick_input input);
/* The message starts "file:line: " where there is one. Only the first failure is kept. */
void world_fail(world *w, const char *format, ...) PRINTF_LIKE(2, 3);
void world_fail_no_memory(world *w);

/* Covers all the state but what is only seen, and depends on no address and on no index into the definitions. */
uint64_t world_hash(const world *w);

/* NULL once the actor is gone. One that was killed in this tick is still there, with `alive` false. */
static inline actor *world_actor(const world *w, handle h) {
    return h.id != 0 && (uint32_t)h.slot < (uint32_t)w->now.slots_used && w->actors[h.slot].id == h.id
               ? &w->actors[h.slot]
               : NULL;
}

static inline bool party_has(const world *w, int player) {
    return w->now.party.members >> player & 1;
}

static inline void party_note_buttons(player_state *p, unsigned buttons) {
    p->pressed = (uint8_t)(buttons & ~(unsigned)p->held);
    p->held = (uint8_t)buttons;
}

/* The player whose buttons and hero an actor's hooks see: its own, the one that the hook is about, or else the nearest
 * who stands. NULL stands for no actor in particular, and gets the first who stands. */
static inline const player_state *world_player(const world *w, const actor *a) {
    return &w->now.players[UNLIKELY(w->now.party.is_shared) ? party_player_for(w, a) : 0];
}

static inline actor *world_hero(const world *w) {
    return world_actor(w, world_player(w, NULL)->hero);
}

/* Whose hero it is, or NONE. */
static inline int actor_player(const world *w, const actor *a) {
    for (int player = 0; player < (UNLIKELY(w->now.party.is_shared) ? MAX_PLAYERS : 1); player++)
        if (w->now.players[player].hero.id == a->id)
            return player;
    return NONE;
}

static inline bool actor_is_hero(const world *w, const actor *a) {
    return actor_player(w, a) != NONE;
}

/* For the hooks that are about two actors. */
static inline void world_run_hook(world *w, actor *self, hook_event *event) {
    const hook *list = self->action->hooks[event->type];
    if (UNLIKELY(w->now.party.is_shared))
        party_run_hook(w, list, self, event);
    else
        hook_run(list, w, self, event);
}

/* In the order of its kind's `vars`. */
static inline value *actor_vars(const world *w, const actor *a) {
    return &w->actor_vars[(size_t)a->slot * (size_t)w->var_stride];
}

static inline rect world_view(const world *w) {
    const camera *c = &w->now.camera;
    return (rect){c->x, c->y, c->x + w->defs->view_width, c->y + w->defs->view_height};
}

/* Whether the player has asked to skip a cutscene, and no question holds it up. */
static inline bool world_is_skipping(const world *w) {
    return w->now.cutscene.skipping && (w->now.speech_count == 0 || w->now.speeches[0].choice_count == 0);
}

/* NULL if the table has no room for it and its pools. Its first tick is the next. */
actor *world_spawn(world *w, const kind_def *kind, fixed x, fixed y);

typedef struct {
    const kind_def *kind; /* or NULL for any */
    int32_t group;        /* or NONE for any */
    const char *name;     /* or NULL for any */
    bool has_near;
    point near;
    int64_t radius; /* from `near` to the actor's x, y; negative for no limit */
} world_query;

/* The slots of the actors in play that match, nearest first and otherwise in table order. They are in `w->found`,
 * which the next search or move overwrites. Returns how many. */
int32_t world_find(world *w, const world_query *query);

/* Turns on or off, at once, each layer that has this name or lies in a group of it, and the actors that it placed.
 * False if there is none. */
bool world_set_layer(world *w, const char *name, bool on);

/* These take effect at the tick's end. A win beats the loss of the hero in the same tick. `exit` may be NULL. */
void world_win(world *w, const char *exit);
void world_checkpoint(world *w);

/* Queues a speech box. `speaker` may be NULL. On too many boxes or choices, or too long a text, it returns a message.
 */
const char *world_say(world *w, const actor *speaker, const char *text, const char *const *choices,
                      int32_t choice_count);
/* NONE plays nothing. It comes from `source`, or with NULL from the middle of the view. */
void world_sound(world *w, int32_t sound, const actor *source);

/* A copy of `text` for a variable or a speech to hold. The next step or restore may free or move it, so nothing else
 * may hold it past those. NULL past MAX_WORLD_TEXT, or if memory ran out. */
const char *world_keep_text(world *w, const char *text);
/* Why that has just given NULL, as a message. If memory ran out, the world has failed already. */
const char *world_text_refusal(const world *w);
/* A copy that lasts as long as the world, as `exit` and `start` need. NULL if memory ran out. */
const char *world_pin_text(const world *w, const char *text);

/* For loading a save: empty the table, claim and fill each slot, set the rest of the state, and reindex. */
void world_clear(world *w);
/* Gives a free slot below the capacity to an actor with its kind's defaults and no pools. */
actor *world_claim(world *w, int32_t slot, const kind_def *kind);
void world_reindex(world *w);
