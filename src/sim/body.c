#include "sim/body.h"

#include "sim/clip.h"
#include "sim/work.h"

void body_block(world *w, actor *a, int32_t change) {
    rect *block = &w->extras[a->slot].block;
    if (change > 0)
        *block = actor_box(a);
    /* Each cell's edit may shift the others along. */
    const terrain *t = &w->terrain;
    int64_t cells = (int64_t)(a->width / t->tile_width + 1) * (a->height / t->tile_height + 1);
    bool affordable = work_spend(w, a, cells * (t->level->layer_count + (int64_t)t->edit_count / 8));
    edit_result result = affordable ? terrain_block(&w->terrain, *block, change) : EDIT_DONE;
    if (change < 0)
        *block = (rect){0};
    if (result == EDIT_NO_MEMORY)
        world_fail_no_memory(w);
    else if (result == EDIT_TOO_MANY)
        world_fail(w,
                   "%s:%d: solid actors and changed tiles cover more than the limit of %d cells. Make \"%s\" smaller.",
                   a->kind->where.file, a->kind->where.line, MAX_TILE_EDITS, a->kind->name);
}

void body_displaced(world *w, actor *a) {
    a->room_key = 0;
    grid_refile(w, a);
    w->now.must_wake |= !a->awake;
    if (a->solid) {
        body_block(w, a, -1);
        body_block(w, a, 1);
    }
    if (!rect_overlaps(actor_box(a), w->terrain.bounds))
        actor_kill(w, a);
}

static void crush(world *w, actor *a, actor *source) {
    if (a->health > 0)
        actor_damage(w, a, a->health, source);
}

static fixed carrier_top(const actor *carrier) {
    return carrier->y - carrier->height;
}

/* The highest carrier whose top the feet have met on their way from `from_y` to where the probe now is. */
static actor *find_carrier(world *w, const actor *a, const probe *p, fixed from_y) {
    rect box = probe_box(p), area = {box.left, min_of(from_y, p->y) - w->carrier_rise - 1, box.right, p->y + 1};
    int32_t count = grid_search(w, SHELF_CARRIERS, area, w->found);
    actor *best = NULL;
    for (int32_t i = 0; i < count; i++) {
        actor *carrier = &w->actors[w->found[i]];
        fixed top = carrier_top(carrier);
        fixed old_top = carrier->moved_on == w->now.tick ? carrier->from_y - carrier->height : top;
        if (carrier == a || carrier->ground.id == a->id || from_y > max_of(top, old_top) || top > p->y)
            continue;
        if (!best || top < carrier_top(best) || (top == carrier_top(best) && carrier < best))
            best = carrier;
    }
    return best;
}

/* Sets `grounded` and `ground`, and lifts the probe onto a carrier that it has met in a move by `dy`. */
static void find_ground(world *w, actor *a, probe *p, fixed from_y, fixed dy) {
    bool rising = a->vy < 0 || dy < 0;
    actor *carrier = body_can_ride(a, dy) ? find_carrier(w, a, p, from_y) : NULL;
    if (carrier && surface_rise(p, carrier_top(carrier)) == carrier_top(carrier))
        p->y = carrier_top(carrier);
    else
        carrier = NULL;
    if (rising)
        carrier = NULL;
    a->grounded = carrier || (!rising && surface_floor(p, p->y) == p->y);
    a->room_key = 0;
    a->ground = actor_handle(carrier);
    a->ground_x = carrier ? carrier->x : 0;
    if (a->grounded)
        a->vy = 0;
}

void body_leave_ground(actor *a) {
    a->grounded = false;
    a->ground = (handle){0};
    a->ground_x = 0;
}

static void arrive(world *w, actor *a, const probe *p) {
    if (a->x == p->x && a->y == p->y)
        return;
    body_begin(w, a);
    a->x = p->x;
    a->y = p->y;
    body_displaced(w, a);
}

void body_find_ground(world *w, actor *a) {
    probe p = probe_of(&w->terrain, a);
    if (a->clip == CLIP_NONE || a->shot_state != SHOT_NONE)
        body_leave_ground(a);
    else
        find_ground(w, a, &p, p.y, 0);
    arrive(w, a, &p);
}

/* The x of the drop that a box which stood at `from` has come to, if it has. */
static bool find_drop(const probe *from, const actor *carrier, fixed to_x, int32_t heading, fixed *drop) {
    if (!carrier)
        return surface_ends(from, to_x, heading, drop);
    probe toe = {from->terrain, 0, from->y, 1, 1, true};
    fixed left = to_x - from->width / 2;
    rect deck = actor_box(carrier);
    *drop = heading > 0 ? deck.right : deck.left;
    toe.x = heading > 0 ? left + from->width : left - 1;
    return (toe.x < deck.left || toe.x >= deck.right) && surface_floor(&toe, toe.y) != toe.y;
}

static void look_for_edge(probe from, const actor *carrier, fixed to_x, int32_t heading, hook_event *met) {
    fixed drop;
    if (!find_drop(&from, carrier, to_x, heading, &drop))
        return;
    fixed room = heading > 0 ? drop - probe_box(&from).right : probe_box(&from).left - drop;
    clip_move(&from, heading * clamp(room, 0, abs_of(to_x - from.x)), 0, true);
    met->hit |= HIT_EDGE;
    met->brink = (point){from.x, from.y};
    met->heading = heading;
}

static void move_clipped(world *w, actor *a, fixed dx, fixed dy, hook_event *met) {
    probe p = probe_of(&w->terrain, a);
    bool standing = a->grounded && dy >= 0 && a->vy >= 0;
    const actor *carrier = world_actor(w, a->ground);
    if ((dx | dy) != 0 && !surface_fits(&p) && !clip_escape(&p)) {
        a->vx = a->vy = 0;
        return;
    }
    probe from = p;
    unsigned hit = clip_move(&p, dx, dy, standing);
    if (hit & (a->vx < 0 ? HIT_LEFT : HIT_RIGHT))
        a->vx = 0;
    bool stopped = hit & HIT_CEILING;
    if (stopped && a->vy < 0)
        a->vy = 0;
    find_ground(w, a, &p, from.y, dy < 0 && stopped ? 0 : dy);
    met->hit = (hit & ~(unsigned)HIT_FLOOR) | (a->grounded && !standing ? HIT_FLOOR : 0);
    if (standing && dx != 0 && a->action->hooks[HOOK_REACT])
        look_for_edge(from, carrier, p.x, sign_of(dx), met);
    arrive(w, a, &p);
}

void body_move(world *w, actor *a, fixed dx, fixed dy, hook_event *met) {
    if (a->clip == CLIP_NONE) {
        body_leave_ground(a);
        arrive(w, a, &(probe){.x = a->x + dx, .y = a->y + dy});
    } else if (!work_spend_on_sweep(w, a, dx, dy)) {
        return;
    } else if (!a->solid) {
        move_clipped(w, a, dx, dy, met);
    } else if ((dx | dy | a->gravity) != 0) {
        actor_set_solid(w, a, false);
        move_clipped(w, a, dx, dy, met);
        actor_set_solid(w, a, a->alive);
    }
}

void body_push(world *w, actor *a, fixed dx, fixed dy) {
    bool was_grounded = a->grounded;
    body_move(w, a, dx, dy, &(hook_event){0});
    if (!was_grounded)
        body_leave_ground(a);
}

unsigned body_look_ahead(world *w, const actor *a, fixed dx) {
    probe from = probe_of(&w->terrain, a), to = from;
    if (dx == 0 || a->clip == CLIP_NONE || !work_spend_on_sweep(w, a, dx, 0) || !surface_fits(&from))
        return 0;
    unsigned hit = clip_move(&to, dx, 0, a->grounded);
    fixed drop;
    return hit | (a->grounded && find_drop(&from, world_actor(w, a->ground), to.x, sign_of(dx), &drop) ? HIT_EDGE : 0);
}

void body_ride(world *w, actor *a) {
    actor *carrier = world_actor(w, a->ground);
    if (!carrier || !carrier->alive || a->clip != CLIP_ALL)
        return;
    probe p = probe_of(&w->terrain, a);
    fixed dx = clamp(carrier->x - a->ground_x, -MAX_SPEED, MAX_SPEED);
    fixed dy = clamp(carrier_top(carrier) - a->y, -MAX_SPEED, MAX_SPEED);
    a->ground_x = carrier->x;
    if ((dx | dy) == 0 || !work_spend_on_sweep(w, a, dx, dy) || !surface_fits(&p))
        return;
    unsigned hit = clip_move(&p, dx, dy, false);
    arrive(w, a, &p);
    a->jerked |= carrier->moved_on == w->now.tick && carrier->jerked;
    /* A wall scrapes a rider off and a floor takes it. Only a ceiling leaves no room, while the carrier is under it. */
    if (dy < 0 && hit & HIT_CEILING) {
        body_leave_ground(a);
        if (rect_overlaps(actor_box(a), actor_box(carrier)))
            crush(w, a, carrier);
    }
}

void body_make_room(world *w, actor *a, bool may_crush) {
    probe p = probe_of(&w->terrain, a);
    if (!a->alive || a->clip == CLIP_NONE || a->solid || a->shot_state != SHOT_NONE ||
        !work_spend_on_sweep(w, a, 0, 0) || surface_fits(&p))
        return;
    if (!clip_escape(&p)) {
        if (may_crush)
            crush(w, a, NULL);
        return;
    }
    arrive(w, a, &p);
    body_find_ground(w, a);
}
