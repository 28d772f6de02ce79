#include "sim/cutscene.h"

#include "base/nearest.h"
#include "sim/camera.h"
#include "sim/phases.h"

#include <string.h>

enum { USUAL_WALK_SPEED = PX(2), MOST_STUCK_TICKS = TICKS_PER_SECOND, NAME_WORK = 8 };

const char *const step_names[STEP_COUNT] = {"walk", "wait", "say", "pan", "fade", "call"};

/* ---- Names ---- */

static bool is_named(const char *name, const char *other) {
    return name && strcmp(name, other) == 0;
}

static bool has_object(const level *lv, const char *name) {
    for (int32_t i = 0; i < lv->object_count; i++)
        if (is_named(name, lv->objects[i].name))
            return true;
    return false;
}

static const level_mark *find_mark(const level *lv, const char *name) {
    int32_t index = name ? SCAN_NAMED(lv->marks, lv->mark_count, name) : NONE;
    return index == NONE ? NULL : &lv->marks[index];
}

bool cutscene_knows(const definitions *defs, const level *lv, const char *name) {
    return is_named(name, CUTSCENE_HERO) || is_named(name, CUTSCENE_SELF) || definitions_kind(defs, name) ||
           find_mark(lv, name) || has_object(lv, name);
}

static bool spend_on_search(world *w) {
    origin where = w->now.cutscene.def->where;
    w->work += ((int64_t)w->level->object_count + w->level->mark_count + w->now.slots_used) * NAME_WORK;
    if (w->work > MAX_TICK_WORK)
        world_fail(w, "%s:%d: this cutscene names too much in one tick for so large a level. Split it.", where.file,
                   where.line);
    return !w->failed;
}

static void check_name(world *w, const cutscene_def *def, const cutscene_step *step, const char *name) {
    const level *lv = w->level;
    /* The room in which the checker tries a kind is no level. */
    if (!name || !*lv->name || !spend_on_search(w) || cutscene_knows(w->defs, lv, name))
        return;
    nearest guess = nearest_to(name);
    nearest_offer(&guess, CUTSCENE_HERO);
    for (int32_t i = 0; i < lv->object_count; i++) {
        nearest_offer(&guess, lv->objects[i].kind->name);
        if (*lv->objects[i].name)
            nearest_offer(&guess, lv->objects[i].name);
    }
    NEAREST_OFFER_ALL(&guess, lv->marks, lv->mark_count);
    world_fail(w, "%s:%d: cutscene \"%s\" names \"%s\", which is no kind, and no object of the level \"%s\".%s",
               step->where.file, step->where.line, def->name, name, lv->name,
               nearest_is_slip(&guess) ? nearest_hint(&guess) : " Give an object that name in Tiled.");
}

/* Of several, the nearest to the hero. NULL if it is gone, or is a mark. */
static actor *find_actor(world *w, const char *name) {
    const cutscene_state *c = &w->now.cutscene;
    actor *hero = world_actor(w, c->hero);
    if (is_named(name, CUTSCENE_HERO) || is_named(name, CUTSCENE_SELF))
        return is_named(name, CUTSCENE_HERO) ? hero : world_actor(w, c->self);
    world_query query = {.group = NONE, .has_near = hero != NULL, .radius = -1};
    if (hero)
        query.near = (point){hero->x, hero->y};
    if (!spend_on_search(w))
        return NULL;
    if (has_object(w->level, name))
        query.name = name;
    else if (find_mark(w->level, name) || !(query.kind = definitions_kind(w->defs, name)))
        return NULL;
    return world_find(w, &query) > 0 ? &w->actors[w->found[0]] : NULL;
}

static point offset_by(point at, point offset) {
    return (point){clamp(at.x + offset.x, -MAX_POSITION, MAX_POSITION),
                   clamp(at.y + offset.y, -MAX_POSITION, MAX_POSITION)};
}

static bool find_place(world *w, const cutscene_step *step, point *place) {
    const actor *a = find_actor(w, step->to);
    const level_mark *mark = a ? NULL : find_mark(w->level, step->to);
    if (a || mark)
        *place = offset_by(a ? (point){a->x, a->y} : mark->at, step->offset);
    return a || mark;
}

/* ---- Walks ---- */

static void end_walk(world *w, cutscene_walk *walk) {
    cutscene_state *c = &w->now.cutscene;
    actor *a = world_actor(w, walk->walker);
    for (int32_t i = 0; a && !a->defeated && a->chosen == NONE && i < a->kind->action_count; i++)
        if (&a->kind->actions[i] == walk->resume)
            actor_set_action(w, a, i);
    if (a && a->alive && walk->was_moving)
        actor_set_x_state(a, a->dir);
    *walk = c->walks[--c->walk_count];
    c->walks[c->walk_count] = (cutscene_walk){0};
}

/* Puts one that is no hero in its walking action. */
static void set_gait(world *w, const cutscene_step *step, actor *a, cutscene_walk *walk) {
    const kind_def *kind = actor_next_kind(w, a);
    int32_t action = kind_action(kind, step->action ? step->action : step_names[STEP_WALK]);
    if (action == NONE && step->action) {
        world_fail(w, "%s:%d: this step walks a \"%s\", which has no action named \"%s\". Name one of its own.",
                   step->where.file, step->where.line, kind->name, step->action);
        return;
    }
    const action_def *was = a->chosen >= 0 ? &kind->actions[a->chosen] : a->action;
    const action_def *gait = action == NONE ? was : &kind->actions[action];
    if (gait != was && !a->defeated && a->chosen != ACTION_REMOVE) {
        walk->resume = was;
        actor_set_action(w, a, action);
    }
    walk->was_moving = a->x_state != 0;
    fixed own = min_of(abs_of(gait->move.x) / gait->ticks, MAX_SPEED);
    walk->speed = step->speed ? step->speed : own ? own : USUAL_WALK_SPEED;
}

/* False once it has arrived, or has given up. Only what has no gravity goes up and down. */
static bool goes_on(const actor *a, cutscene_walk *walk) {
    if (!a || !actor_in_play(a) || a->defeated)
        return false;
    point left = {walk->goal.x - a->x, walk->goal.y - a->y};
    if (sign_of(left.x) != walk->way.x)
        walk->way.x = 0;
    if (sign_of(left.y) != walk->way.y || a->gravity != 0)
        walk->way.y = 0;
    int32_t distance = abs_of(walk->way.x * left.x) / 2 + abs_of(walk->way.y * left.y) / 2;
    walk->stuck_ticks = distance < walk->nearest ? 0 : walk->stuck_ticks + 1;
    walk->nearest = min_of(walk->nearest, distance);
    return (walk->way.x | walk->way.y) != 0 && walk->stuck_ticks < MOST_STUCK_TICKS;
}

static void begin_walk(world *w, const cutscene_step *step, actor *a) {
    cutscene_state *c = &w->now.cutscene;
    if (!a)
        return;
    point goal = offset_by((point){a->x, a->y}, step->offset);
    if (step->to && !find_place(w, step, &goal))
        return;
    for (int32_t i = c->walk_count - 1; i >= 0; i--)
        if (c->walks[i].walker.id == a->id)
            end_walk(w, &c->walks[i]);
    if (c->walk_count == MAX_WALKS) {
        world_fail(w, "%s:%d: %d actors are walking already, which is the limit. Take `async` from an earlier walk.",
                   step->where.file, step->where.line, MAX_WALKS);
        return;
    }
    cutscene_walk walk = {actor_handle(a),
                          goal,
                          {sign_of(goal.x - a->x), sign_of(goal.y - a->y)},
                          .nearest = INT32_MAX,
                          .blocks = !step->async};
    if (!goes_on(a, &walk))
        return;
    if (!actor_is_hero(w, a))
        set_gait(w, step, a, &walk);
    c->walks[c->walk_count++] = walk;
}

static void steer(world *w, cutscene_walk *walk) {
    actor *a = world_actor(w, walk->walker);
    point way = walk->way;
    if (!a || !actor_in_play(a))
        return;
    for (player_state *p = w->now.players; p < w->now.players + MAX_PLAYERS; p++) {
        if (p->hero.id != a->id)
            continue;
        p->held = (uint8_t)((way.x < 0) * BUTTON_LEFT | (way.x > 0) * BUTTON_RIGHT | (way.y < 0) * BUTTON_UP |
                            (way.y > 0) * BUTTON_DOWN);
        p->pressed = p->held & (uint8_t)~walk->held;
        walk->held = p->held;
        return;
    }
    actor_set_x_state(a, 0);
    if (way.x != 0)
        actor_face(a, way.x);
    actor_nudge(w, a, way.x ? approach(0, walk->goal.x - a->x, walk->speed) : 0,
                way.y ? approach(0, walk->goal.y - a->y, walk->speed) : 0);
}

/* ---- Steps ---- */

static void begin_walks(world *w, const cutscene_step *step) {
    if (!is_named(step->who, CUTSCENE_HERO))
        begin_walk(w, step, find_actor(w, step->who));
    for (int i = 0; is_named(step->who, CUTSCENE_HERO) && i < MAX_PLAYERS; i++)
        begin_walk(w, step, world_actor(w, w->now.players[i].hero));
}

static void begin_pan(world *w, const cutscene_step *step) {
    bool is_offset = (step->offset.x | step->offset.y) != 0, is_back = is_named(step->to, CUTSCENE_HERO) && !is_offset;
    camera_target target = {.actor = actor_handle(is_offset || is_back ? NULL : find_actor(w, step->to))};
    target.is_point = !is_back && !target.actor.id && find_place(w, step, &target.at);
    if (!is_back && !target.actor.id && !target.is_point)
        return;
    camera_direct(w, target, step->ticks);
    w->now.cutscene.panned = !is_back;
}

static void begin_speech(world *w, const cutscene_step *step) {
    const char *refusal = world_say(w, find_actor(w, step->who), step->text, NULL, 0);
    if (refusal)
        world_fail(w, "%s:%d: %s", step->where.file, step->where.line, refusal);
    else if (step->portrait)
        w->now.speeches[w->now.speech_count - 1].portrait = step->portrait;
}

static void begin_call(world *w, const cutscene_step *step) {
    const cutscene_state *c = &w->now.cutscene;
    actor *self = world_actor(w, c->self), *hero = world_actor(w, c->hero);
    hook_event event = {.type = HOOK_CALL, .other = hero ? hero : world_hero(w)};
    if (w->now.party.is_shared)
        party_run_hook(w, &step->call, self, &event);
    else
        hook_run(&step->call, w, self, &event);
}

static void begin_step(world *w, const cutscene_step *step) {
    cutscene_state *c = &w->now.cutscene;
    c->wait = step->async ? 0 : step->ticks;
    switch (step->type) {
    case STEP_WALK: begin_walks(w, step); break;
    case STEP_SAY: begin_speech(w, step); break;
    case STEP_PAN: begin_pan(w, step); break;
    case STEP_FADE: world_fade(w, step->colour, step->ticks); break;
    case STEP_CALL: begin_call(w, step); break;
    default: break;
    }
}

static bool must_wait(const world *w) {
    const cutscene_state *c = &w->now.cutscene;
    bool waits = c->wait > 0 || w->now.speech_count > 0 || w->failed;
    for (int32_t i = 0; i < c->walk_count; i++)
        waits |= c->walks[i].blocks;
    return waits;
}

static void advance(world *w) {
    cutscene_state *c = &w->now.cutscene;
    while (!must_wait(w) && c->next < c->def->step_count) {
        begin_step(w, &c->def->steps[c->next++]);
        /* One that took this one's place waits for the next tick, so that two cannot call each other for ever. */
        if (c->next == 0)
            return;
    }
    if (must_wait(w) || c->walk_count > 0)
        return;
    if (c->panned && !w->now.exit)
        begin_step(w, &(cutscene_step){STEP_PAN, .to = CUTSCENE_HERO, .ticks = USUAL_PAN_TICKS});
    else
        *c = (cutscene_state){0};
}

/* The actors take their turns, and see only the buttons that walks hold. */
static void act(world *w) {
    cutscene_state *c = &w->now.cutscene;
    uint8_t held[MAX_PLAYERS], pressed[MAX_PLAYERS];
    for (int i = 0; i < MAX_PLAYERS; i++) {
        held[i] = w->now.players[i].held;
        pressed[i] = w->now.players[i].pressed;
        w->now.players[i].held = w->now.players[i].pressed = 0;
    }
    for (int32_t i = 0; i < c->walk_count; i++)
        steer(w, &c->walks[i]);
    actors_step(w);
    for (int32_t i = c->walk_count - 1; i >= 0; i--)
        if (!goes_on(world_actor(w, c->walks[i].walker), &c->walks[i]))
            end_walk(w, &c->walks[i]);
    c->wait -= c->wait > 0;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        w->now.players[i].held = held[i];
        w->now.players[i].pressed = pressed[i];
    }
}

void cutscene_run(world *w) {
    cutscene_state *c = &w->now.cutscene;
    for (const player_state *p = w->now.players; p < w->now.players + MAX_PLAYERS; p++)
        c->skipping |= c->def->skippable && (p->pressed & BUTTON_SKIP);
    bool is_speaking = w->now.speech_count > 0;
    c->in_charge = true;
    if (is_speaking)
        speech_step(w);
    /* Even on the tick on which a box closes, so that the next follows with no gap. */
    advance(w);
    c->in_charge = false;
    c->has_won = !c->def && w->now.exit;
    if (!is_speaking)
        (c->def ? act : actors_step)(w);
    c->has_won = false;
}

bool world_play_cutscene(world *w, const cutscene_def *def, const actor *self) {
    cutscene_state *c = &w->now.cutscene;
    if (c->def ? !c->in_charge : c->has_won)
        return false;
    if (!c->def)
        c->hero = world_player(w, self)->hero;
    c->def = def;
    c->self = self ? actor_handle(self) : c->self;
    c->next = c->wait = 0;
    c->skipping &= def->skippable;
    for (const cutscene_step *step = def->steps; step < def->steps + def->step_count; step++) {
        check_name(w, def, step, step->who);
        check_name(w, def, step, step->to);
    }
    return true;
}
