/* cutscene.h: a list of steps that takes the heroes' controls while the world runs on.
 *
 * Skipping one only closes its speech boxes and asks whoever shows the world to hurry. Every tick is still run, so the
 * game comes out as it does for a player who watches. */
#pragma once

#include "base/report.h"
#include "sim/hook.h"
#include "sim/limits.h"
#include "sim/value.h"

struct definitions;
struct level;

enum { MAX_CUTSCENE_STEPS = 1024, MAX_WALKS = 16 /* at once */, USUAL_PAN_TICKS = TICKS_PER_SECOND };

/* The two names that mean the same in every level. */
#define CUTSCENE_HERO "hero"
#define CUTSCENE_SELF "self"

typedef enum { STEP_WALK, STEP_WAIT, STEP_SAY, STEP_PAN, STEP_FADE, STEP_CALL, STEP_COUNT } cutscene_verb;
extern const char *const step_names[STEP_COUNT];

typedef struct {
    cutscene_verb type;
    const char *who;      /* the name of the walker or speaker, or NULL */
    const char *to;       /* the name of what it walks or pans to, or NULL */
    point offset;         /* from that, or else from the walker */
    int32_t ticks;        /* of a wait, pan or fade */
    bool async;           /* the next step begins at once */
    fixed speed;          /* of a walk; 0 for the action's own */
    const char *action;   /* of a walk, or NULL */
    const char *text;     /* of a speech */
    const char *portrait; /* NULL for the speaker's */
    uint32_t colour;      /* of a fade */
    hook call;
    origin where;
} cutscene_step;

typedef struct {
    const char *name;
    const cutscene_step *steps;
    int32_t step_count;
    bool skippable;
    origin where;
} cutscene_def;

/* A hero is steered by its buttons. Any other actor is moved. */
typedef struct {
    handle walker;
    point goal;
    point way;           /* the signs of what is left to go */
    fixed speed;         /* px a tick */
    int32_t nearest;     /* the least that was ever left to go */
    int32_t stuck_ticks; /* since then */
    uint8_t held;
    bool was_moving;
    bool blocks;                     /* the next step waits for it */
    const struct action_def *resume; /* to go back to, or NULL */
} cutscene_walk;

/* All zero while none plays. */
typedef struct {
    const cutscene_def *def;
    handle self, hero; /* whose hook began it, and that one's hero */
    int32_t next;      /* the step to begin once `wait` is 0 and no walk blocks */
    int32_t wait;      /* ticks */
    bool panned;       /* the view has yet to be brought back */
    bool skipping;
    bool in_charge; /* within a tick: its steps, or the answers to its questions, are being run */
    bool has_won;   /* within a tick: it has ended with a win, which no other may put off */
    int32_t walk_count;
    cutscene_walk walks[MAX_WALKS];
} cutscene_state;

/* Its first step begins with the next tick. While another plays, only that one's own steps and answers can put this in
 * its place: otherwise it returns false. It fails the world if a step names what the level cannot have. */
bool world_play_cutscene(world *w, const cutscene_def *def, const actor *self);

/* Whether a step may use the name in this level: as one of the two above, an object, a mark or a kind. */
bool cutscene_knows(const struct definitions *defs, const struct level *lv, const char *name);
