#include "author/solve/observer.h"

#include "author/solve/solver.h"
#include "base/hash.h"
#include "game/play.h"

#include <stdlib.h>
#include <string.h>

/* Placed enemies count for more than spawned ones, of which there may be no end. Any hit is worth its shot. */
enum { REWARD_PICKUP = 2, REWARD_WOUND_SPAWNED = 2, REWARD_WOUND_PLACED = 4, REWARD_SUFFERED = -6, REWARD_SPENT = -1 };
enum { CARRIER_RANGE = PX(320), CARRIER_PLACE = PX(32), FAST = PX(2), AIM_MARGIN = PX(10) };
enum { STAGE_TICKS = 64, STAGE_DISTANCE = PX(8) };

bool observer_init(observer *s, arena *pool, const world *w) {
    *s = (observer){.actors = arena_alloc(pool, (size_t)w->capacity, sizeof *s->actors),
                    .vars = arena_alloc(pool, (size_t)w->defs->var_count, sizeof *s->vars)};
    return s->actors && s->vars;
}

static actor_state state_of(const actor *a) {
    if (!a->kind || a->shot_state != SHOT_NONE)
        return (actor_state){0};
    return (actor_state){a->id, a->health, play_item_is_untaken(a)};
}

void observer_reset(observer *s, const world *w) {
    for (int32_t slot = 0; slot < max_of(s->slots_used, w->now.slots_used); slot++)
        s->actors[slot] = state_of(&w->actors[slot]);
    s->slots_used = w->now.slots_used;
    memcpy(s->vars, w->vars, (size_t)w->defs->var_count * sizeof *s->vars);
    s->open = (affordances){0};
}

static int32_t reward_between(const world *w, const actor *a, actor_state was, actor_state is) {
    if (was.id != is.id)
        return was.untaken * REWARD_PICKUP + (was.health > 0) * REWARD_WOUND_SPAWNED;
    if (a == world_hero(w))
        return sign_of(was.health - is.health) * REWARD_SUFFERED;
    /* A creature that recovers takes its reward back, so that stunning it again and again leads nowhere. */
    int32_t wounds = is.health < was.health ? 1 : was.health == 0 && is.health == 1 ? -1 : 0;
    return (was.untaken - is.untaken) * REWARD_PICKUP +
           wounds * (a->object == NONE ? REWARD_WOUND_SPAWNED : REWARD_WOUND_PLACED);
}

static bool is_target(const actor *hero, const actor *a) {
    if (a->health == 0 || !a->shootable || !a->action->shootable || hero->kind->weapon_count == 0)
        return false;
    const weapon_def *weapon = hero->kind->weapons[hero->weapon];
    for (int32_t i = 0; i < weapon->hit_count; i++)
        if (weapon->hits[i] == a->kind->group)
            return true;
    return false;
}

static unsigned aim_at(const actor *hero, const actor *a) {
    point from = actor_centre(hero), to = actor_centre(a);
    int64_t dx = llabs((int64_t)to.x - from.x), dy = llabs((int64_t)to.y - from.y);
    unsigned across = to.x < from.x ? BUTTON_LEFT : BUTTON_RIGHT, along = to.y < from.y ? BUTTON_UP : BUTTON_DOWN;
    if (dy < a->height / 2 + AIM_MARGIN)
        return across;
    if (dx < a->width / 2 + AIM_MARGIN)
        return along;
    return llabs(dx - dy) < a->width / 2 + AIM_MARGIN ? across | along : 0;
}

static bool some_var_fell(observer *s, const world *w) {
    bool fell = false;
    for (int32_t i = 0; i < w->defs->var_count; i++) {
        value was = s->vars[i], is = w->vars[i];
        fell |= was.type == VALUE_INTEGER && is.type == VALUE_INTEGER && is.integer < was.integer;
        s->vars[i] = is;
    }
    return fell;
}

void observer_update(observer *s, const world *w, route_score *score) {
    const actor *hero = world_hero(w);
    int32_t reward = 0;
    s->open = (affordances){0};
    for (int32_t slot = 0; slot < max_of(s->slots_used, w->now.slots_used); slot++) {
        const actor *a = &w->actors[slot];
        actor_state *was = &s->actors[slot];
        if (!a->awake && a->id == was->id && a->health == was->health)
            continue;
        actor_state is = state_of(a);
        reward += reward_between(w, a, *was, is);
        *was = is;
        if (hero && is.id != 0 && a != hero && !a->disabled) {
            s->open.usable |= a->action->hooks[HOOK_USED] && rect_overlaps(actor_box(a), actor_box(hero));
            if (!s->open.aim && is_target(hero, a))
                s->open.aim = aim_at(hero, a);
        }
    }
    s->slots_used = w->now.slots_used;
    score->reward += reward;
    if (reward > 0)
        score->reward_tick = w->now.tick;
    if (some_var_fell(s, w) && score->has_fired) {
        score->has_fired = false;
        score->spent++;
        score->reward += REWARD_SPENT;
    }
}

const actor *living_hero(const world *w) {
    const actor *hero = world_hero(w);
    return hero && !hero->defeated ? hero : NULL;
}

uint64_t square_hash(point at, fixed side) {
    return hash_scramble((uint64_t)(uint32_t)floor_div(at.x, side) << 32 | (uint32_t)floor_div(at.y, side));
}

/* Tells apart the moments of a wait for a moving platform. */
static uint64_t carrier_phase(const world *w, const actor *hero) {
    const actor *nearest = NULL;
    int64_t least = CARRIER_RANGE;
    BITSET_EACH (slot, &w->sets[SET_CARRIERS]) {
        const actor *a = &w->actors[slot];
        int64_t distance = llabs((int64_t)a->x - hero->x) + llabs((int64_t)a->y - hero->y);
        if (distance < least && a->id != hero->ground.id && (a->x != a->from_x || a->y != a->from_y)) {
            least = distance;
            nearest = a;
        }
    }
    if (!nearest)
        return 0;
    int32_t heading = 3 * sign_of(nearest->x - nearest->from_x) + sign_of(nearest->y - nearest->from_y);
    return hash_number(square_hash((point){nearest->x, nearest->y}, CARRIER_PLACE), heading);
}

static int32_t rough_speed(fixed speed) {
    return 2 + sign_of(speed) * (abs_of(speed) >= FAST ? 2 : 1);
}

static uint64_t stage_of(const cutscene_state *c) {
    if (!c->def)
        return 0;
    uint64_t stage = hash_number(hash_number(hash_text(HASH_START, c->def->name), c->next), c->wait / STAGE_TICKS);
    for (int32_t i = 0; i < c->walk_count; i++)
        stage = hash_number(stage, c->walks[i].nearest / STAGE_DISTANCE);
    return stage;
}

hero_state observe_hero(const world *w, const actor *hero) {
    hero_state g = {.at = actor_centre(hero), .footing = hero->grounded || hero->gravity == 0};
    int64_t manner = (int64_t)actor_action_index(hero) << 8 | rough_speed(hero->vx) << 4 |
                     (sign_of(hero->vy) + 1) << 2 | (hero->ground.id != 0) << 1 | g.footing;
    g.pose = hash_number(square_hash(g.at, SOLVER_PLACE), manner);
    g.stage = stage_of(&w->now.cutscene);
    g.pose += g.stage;
    if (hero->grounded)
        g.pose += carrier_phase(w, hero);
    return g;
}

bool landmarks_list(landmark_list *list, arena *pool, const world *w) {
    *list = (landmark_list){.items = arena_alloc(pool, (size_t)w->now.slots_used, sizeof *list->items)};
    if (!list->items)
        return false;
    for (const actor *a = w->actors; a < w->actors + w->now.slots_used; a++)
        if (a->kind && a->object != NONE && a != world_hero(w) && (a->kind->item || a->health == 0))
            list->items[list->count++] = (landmark){
                .who = actor_handle(a), .object = a->object, .at = actor_centre(a), .is_pickup = a->kind->item};
    return true;
}

bool landmark_touched(const landmark *mark, const world *w, const actor *hero, rect *last) {
    const actor *a = world_actor(w, mark->who);
    bool is_there = a && !a->disabled && (!mark->is_pickup || play_item_is_untaken(a));
    rect was = *last;
    *last = is_there ? actor_box(a) : (rect){0};
    if (is_there)
        return rect_overlaps(*last, actor_box(hero));
    return was.right > was.left && rect_overlaps(rect_grown(was, SOLVER_PLACE), actor_box(hero));
}
