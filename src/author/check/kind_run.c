/* kind_run.c: a dry run of one kind in a bare room, placed in a level or not. Each action and each hook is made to run.
 *
 * Real play may never be in such a state: an action may count on a variable that the one before it sets, and a kind on
 * a link or a layer. So a failure counts only if it is wrong in any state, or the hooks read nothing that could differ.
 */
#include "author/check/dry_run.h"
#include "sim/table.h"

#include <stdio.h>

enum {
    KIND_WORK = 200000,
    ROOM_TILE = 16,
    ROOM_COLUMNS = 24,
    ROOM_ROWS = 12,
    FLOOR_Y = PX(ROOM_TILE * (ROOM_ROWS - 1)),
    FREE_TICKS = 6 * TICKS_PER_SECOND,
    SETTLING_TICKS = 2,
    FORCED_INSTRUCTIONS_PER_TURN = 64, /* of a hook that is made to run, in the units of `work_left` */
};

typedef struct {
    dry_run t;
    const kind_def *kind;
    handle subject;
} kind_run;

/* Whether these hooks read something that a level or a spawning actor could have set up. */
static bool needs_setting(const traits *t, const kind_def *kind) {
    for (const var_def *var = kind->vars; var < kind->vars + kind->var_count; var++) {
        value start = var->initial;
        bool is_blank = start.type == VALUE_REF || (start.type == VALUE_LIST && start.list->count == 0) ||
                        (start.type == VALUE_TEXT && !*start.text);
        bool is_zero = start.type != VALUE_TEXT && start.type != VALUE_LIST && start.integer == 0;
        if ((is_blank || (is_zero && !traits_use(t, WORD_SET_ON_FIRST, var->name))) &&
            traits_use(t, WORD_HELD, var->name))
            return true;
    }
    return HOLDS(t, "find", "wielder", "ground", "name", "level", "listed", "tile_at", "tile", "properties", "block",
                 "set_tile", "set_layer");
}

static bool is_ever_changed(const checker *c, const var_def *var) {
    for (int32_t i = 0; i < c->defs->kind_count; i++) {
        const traits *t = &c->kinds[i].does;
        if (t->is_unknown || traits_use(t, WORD_SET_MEMBER, var->name) || traits_use(t, WORD_SET_MEMBER, ""))
            return true;
    }
    return var->of_stock;
}

/* Whether they read something that earlier actions could have changed. */
static bool needs_history(const checker *c, const traits *t, const kind_def *kind) {
    for (const var_def *var = kind->vars; var < kind->vars + kind->var_count; var++)
        if (traits_use(t, WORD_HELD, var->name) && is_ever_changed(c, var))
            return true;
    return HOLDS(t, "health", "action", "say", "kind", "vars");
}

static bool is_always_wrong(const kind_run *r) {
    const script_failure *failure = last_failure(r->t.c);
    return r->t.w->failed && (failure->type == MISTAKE_ALWAYS || (failure->type == MISTAKE_NAME && *failure->name &&
                                                                  !some_kind_has(r->t.c->defs, failure->name)));
}

/* Whether an actor lacks something, and that actor is a stand-in for whoever real play brings. */
static bool blames_stand_in(const kind_run *r) {
    const kind_def *lacking = last_failure(r->t.c)->lacking;
    return lacking && lacking != r->kind;
}

/* `forced` is the action that the kind was put in, or NULL if it was left to itself. */
static void judge(kind_run *r, const action_def *forced, int only) {
    checker *c = r->t.c;
    char scene[REPORT_MAX_TEXT];
    if (!r->t.w->failed)
        return;
    const actor *a = world_actor(r->t.w, r->subject);
    const action_def *action = a && a->kind == r->kind ? a->action : NULL;
    kind_def suspect = *r->kind;
    if (action && (!forced || action == forced)) {
        suspect.actions = action;
        suspect.action_count = 1;
    }
    traits t = find_traits(c, &suspect, only);
    /* Play can touch, hit or use an actor just as it starts. */
    bool is_fresh = forced == &r->kind->actions[r->kind->start] && only != HOOK_THINK && only != HOOK_REACT;
    /* What it spawned or became is run under its own name. */
    bool is_doubtful = needs_setting(&t, r->kind) || (forced && !is_fresh && needs_history(c, &t, r->kind)) ||
                       blames_stand_in(r) || !t.has_script || !action;
    snprintf(scene, sizeof scene, "A dry run of \"%s\" met this in the action \"%s\".", r->kind->name,
             (action ? action : &r->kind->actions[r->kind->start])->name);
    if (!is_doubtful || is_always_wrong(r))
        report_failure(c, r->t.w, scene);
}

/* A new actor of the first kind in a group. The hero stands for its own. */
static actor *bring_member(const kind_run *r, const actor *a, int32_t group) {
    world *w = r->t.w;
    actor *hero = world_hero(w);
    if (hero && hero != a && hero->kind->group == group)
        return hero;
    for (int32_t i = 0; i < w->defs->kind_count; i++)
        if (w->defs->kinds[i].group == group)
            return world_spawn(w, &w->defs->kinds[i], a->x, a->y);
    return NULL;
}

/* The subject, afresh and with its first tick in `action` behind it. NULL if that did not last. */
static actor *put_in(kind_run *r, const action_def *action) {
    dry_run_restore(&r->t);
    if (r->t.w->failed)
        return NULL;
    actor *a = world_actor(r->t.w, r->subject);
    if (a->action != action) {
        actor_set_action(r->t.w, a, (int32_t)(action - r->kind->actions));
        table_settle(r->t.w);
    }
    bool lasted = dry_run_hold(&r->t, 0, 1) && world_actor(r->t.w, r->subject) && a->action == action;
    judge(r, action, ANY_HOOK);
    if (!lasted && !r->t.w->failed) {
        /* It is left at once, but its hooks can still be run in the tick that it has. */
        dry_run_restore(&r->t);
        lasted = !r->t.w->failed && a->action == action;
    }
    return lasted ? a : NULL;
}

/* `variant` picks the group that touches, the side that is hit or the answer. False if there is no such variant. */
static bool make_event(const kind_run *r, const actor *a, int32_t variant, hook_event *event) {
    static const unsigned hits[] = {HIT_FLOOR, HIT_CEILING, HIT_LEFT, HIT_RIGHT, HIT_EDGE};
    actor *hero = world_hero(r->t.w);
    switch (event->type) {
    case HOOK_REACT:
        *event = (hook_event){HOOK_REACT, hits[(size_t)variant % COUNT_OF(hits)], {a->x, a->y}, a->dir};
        return (size_t)variant < COUNT_OF(hits);
    case HOOK_TOUCH:
        event->other = variant < r->kind->touch_count ? bring_member(r, a, r->kind->touches[variant]) : NULL;
        return event->other != NULL;
    case HOOK_ANSWERED: *event = (hook_event){HOOK_ANSWERED, .choice = 1, .choice_text = ""}; return variant == 0;
    case HOOK_DAMAGED:
    case HOOK_IMPACT:
    case HOOK_USED:
        /* With no hero to stand in, the subject does. Only a shot is sure to meet a tile. */
        event->other = variant == 1 ? NULL : hero ? hero : world_actor(r->t.w, r->subject);
        event->amount = 1;
        return variant < (event->type == HOOK_IMPACT ? 2 : 1);
    default: return variant == 0;
    }
}

static void force_hook(kind_run *r, const action_def *action, hook_type type) {
    world *w = r->t.w;
    for (int32_t variant = 0; action->hooks[type] && r->t.work_left > 0; variant++) {
        hook_event event = {type};
        actor *a = put_in(r, action);
        if (!a || !make_event(r, a, variant, &event))
            return;
        w->script_cost = 0;
        hook_run(action->hooks[type], w, a, &event);
        r->t.work_left -= w->script_cost / FORCED_INSTRUCTIONS_PER_TURN;
        /* The text of an answer is made up. */
        if (type != HOOK_ANSWERED || is_always_wrong(r))
            judge(r, action, (int)type);
        if (w->failed)
            return;
        if (event.other && event.other->newborn)
            actor_kill(w, event.other);
        dry_run_hold(&r->t, 0, SETTLING_TICKS);
        if (is_always_wrong(r))
            judge(r, action, ANY_HOOK);
    }
}

static void run_every_hook(kind_run *r) {
    dry_run_fuzz(&r->t, FREE_TICKS);
    judge(r, NULL, ANY_HOOK);
    for (const action_def *action = r->kind->actions; action < r->kind->actions + r->kind->action_count; action++) {
        /* `enter` and `tick` run as the action is put on. */
        put_in(r, action);
        for (int type = HOOK_THINK; type < HOOK_DRAW; type++)
            force_hook(r, action, (hook_type)type);
    }
}

static const kind_def *hero_for(const definitions *defs, const kind_def *kind) {
    const kind_def *hero = definitions_kind(defs, "hero");
    int32_t group = FIND_NAMED(defs->groups, defs->group_count, "hero");
    for (int32_t i = 0; !hero && group != NONE && i < defs->kind_count; i++)
        hero = defs->kinds[i].group == group ? &defs->kinds[i] : NULL;
    return group != NONE && kind->group == group ? kind : hero;
}

static level_object standing(const kind_def *kind, int32_t column, bool is_hero) {
    return (level_object){
        kind, "", PX(column * ROOM_TILE), FLOOR_Y, .is_hero = is_hero, .path = NONE, .where = kind->where};
}

void dry_run_kind(checker *c, const kind_def *kind) {
    static const level_tile tiles[] = {{TILE_SCENERY, ""}, {TILE_SOLID, "solid", .gid = 1}};
    uint32_t floor[ROOM_COLUMNS];
    for (size_t i = 0; i < COUNT_OF(floor); i++)
        floor[i] = 1;
    const level_layer layer = {"",        .cells = floor,   .row = ROOM_ROWS - 1, .columns = ROOM_COLUMNS,
                               .rows = 1, .collides = true, .starts_on = true};
    const kind_def *hero = hero_for(c->defs, kind);
    const level_object objects[] = {standing(kind, ROOM_COLUMNS / 2, hero == kind),
                                    standing(hero ? hero : kind, ROOM_COLUMNS / 3, true)};
    const level room = {"",
                        ROOM_TILE,
                        ROOM_TILE,
                        .columns = ROOM_COLUMNS,
                        .rows = ROOM_ROWS,
                        .tiles = tiles,
                        .tile_count = COUNT_OF(tiles),
                        .layers = &layer,
                        .layer_count = 1,
                        .objects = objects,
                        .object_count = hero && hero != kind ? 2 : 1};
    world *w = world_create(c->memory, c->defs, &room, &(world_start){.difficulty = DIFFICULTY_NORMAL}, c->log);
    if (!w)
        return;
    kind_run r = {{c, w, KIND_WORK}, kind, actor_handle(&w->actors[0])};
    if (dry_run_save(&r.t))
        run_every_hook(&r);
    world_destroy(w);
}
