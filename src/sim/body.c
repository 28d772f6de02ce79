#include "sim/body.h"

#include "sim/blocks.h"
#include "sim/contact.h"
#include "sim/riders.h"
#include "sim/work.h"

void body_block(world *w, actor *a, int32_t change) {
    rect *block = &w->extras[a->slot].block;
    if (change > 0)
        *block = a->disabled ? (rect){0} : actor_box(a);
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

void body_reblock(world *w, actor *a) {
    if (a->solid) {
        body_block(w, a, -1);
        body_block(w, a, 1);
    }
}

void body_displaced(world *w, actor *a) {
    a->clearance_key = 0;
    grid_refile(w, a);
    w->now.must_wake |= !a->awake;
    body_note_leap(w, a);
    if (a->kind->carrier)
        riders_note_rise(w, a);
    if (a->kind->block)
        blocks_note_overlaps(w, a);
    body_reblock(w, a);
    if (!rect_overlaps(actor_box(a), w->terrain.bounds))
        actor_kill(w, a);
}

void body_crush(world *w, actor *a, actor *source) {
    /* An invincible hero would be left in the wall. */
    bool invincible = w->invincible;
    w->invincible = false;
    if (a->health > 0)
        actor_damage(w, a, a->health, source);
    w->invincible = invincible;
}

/* Sets `grounded` and `ground`, and lifts the probe onto a carrier that it has met in a move by `dy`. */
static void find_ground(world *w, actor *a, probe *p, fixed from_y, fixed dy) {
    bool rising = a->vy < 0 || dy < 0;
    actor *carrier = body_can_ride(a, dy) ? riders_find_carrier(w, a, p, from_y) : NULL;
    bool lifts = carrier && surface_rise(p, carrier_top(carrier)) == carrier_top(carrier);
    if (lifts)
        p->y = carrier_top(carrier);
    if (!lifts || rising)
        carrier = NULL;
    a->grounded = carrier || (!rising && surface_floor(p, p->y) == p->y);
    if (w->grid.has_blocks && a->grounded && !carrier && a->gravity != 0 &&
        pieces_block_in(p, rect_swept(probe_box(p), 0, 1)))
        carrier = contact_on(p, HIT_FLOOR).block;
    a->clearance_key = 0;
    a->ground = actor_handle(carrier);
    a->ground_x = carrier ? carrier->x : 0;
    if (carrier)
        bitset_put(&w->sets[SET_RIDERS], a->slot, true);
    if (a->grounded)
        a->vy = 0;
}

void body_leave_ground(actor *a) {
    a->grounded = false;
    a->ground = (handle){0};
    a->ground_x = 0;
}

void body_arrive(world *w, actor *a, point to) {
    if (a->x == to.x && a->y == to.y)
        return;
    body_begin(w, a);
    a->x = to.x;
    a->y = to.y;
    body_displaced(w, a);
}

static bool is_clipped_body(const actor *a) {
    return a->clip != CLIP_NONE && a->shot_state == SHOT_NONE;
}

void body_land(world *w, actor *a, fixed from_y) {
    probe p = probe_of(&w->terrain, a);
    if (is_clipped_body(a) && !a->disabled)
        find_ground(w, a, &p, from_y, 0);
    else
        body_leave_ground(a);
    body_arrive(w, a, (point){p.x, p.y});
}

void body_stand(world *w, actor *a, fixed slack) {
    body_find_ground(w, a);
    if (a->grounded || !is_clipped_body(a) || a->gravity == 0 || a->vy < 0 || a->solid)
        return;
    probe p = probe_of(&w->terrain, a), above = probe_moved(&p, 0, -slack);
    above.y = surface_floor(&above, a->y);
    if (above.y == NO_FLOOR) {
        body_land(w, a, a->y - slack);
        return;
    }
    /* Its first move takes it out of solid ground, where there is an easy way. */
    bool gets_out = !surface_fits(&p) && clip_escape(&p) && p.x == above.x && p.y == above.y;
    if (!gets_out && surface_fits(&above)) {
        body_arrive(w, a, (point){above.x, above.y});
        body_find_ground(w, a);
    }
}

void body_drop_onto_carrier(world *w, actor *a, fixed slack) {
    probe p = probe_of(&w->terrain, a);
    if (a->grounded || a->vy != 0 || !body_can_ride(a, 0))
        return;
    p.y = min_of(a->y + slack, surface_floor(&p, a->y + slack));
    const actor *carrier = riders_find_carrier(w, a, &p, a->y);
    if (carrier) {
        body_arrive(w, a, (point){a->x, carrier_top(carrier)});
        body_find_ground(w, a);
    }
}

/* Whether its box may have grown through the closed side of a tile that has open ones, within which it would fit. */
static bool may_poke(const actor *a, const probe *p) {
    return a->grown_from.x != 0 && p->terrain->has_pieces;
}

static probe before_growth(const actor *a, probe p) {
    p.width = min_of(a->grown_from.x, p.width);
    p.height = min_of(a->grown_from.y, p.height);
    return p;
}

static bool has_room(const actor *a, const probe *p) {
    if (!may_poke(a, p))
        return surface_fits(p);
    probe small = before_growth(a, *p);
    return surface_passes(&small, p);
}

/* A box that has grown is not squeezed down through what it stands on, or is about to. */
static bool escape(const actor *a, probe *p) {
    fixed reach = max_of(p->height, p->terrain->tile_height);
    probe small = before_growth(a, *p);
    return clip_escape_above(p, may_poke(a, p) ? &small : NULL,
                             a->grown_from.x == 0 ? NO_FLOOR
                             : a->grounded        ? p->y
                                                  : surface_floor(p, p->y + reach));
}

/* The x of the drop that a box which stood at `from` has come to, if it has. */
static bool find_drop(const probe *from, const actor *carrier, fixed to_x, int32_t heading, fixed *drop) {
    if (!carrier || carrier->kind->block)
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
    if (UNLIKELY(w->terrain.shown) &&
        terrain_cells_in(p.terrain, rect_grown(probe_box(&p), p.terrain->tile_height)) & CELL_ANIMATED)
        bitset_put(&w->sets[SET_CHECK_FIT], a->slot, true);
    if ((dx | dy) != 0 && !has_room(a, &p) && !escape(a, &p)) {
        a->vx = a->vy = 0;
        return;
    }
    /* Whatever it enters from here on, it enters by an open side. */
    if ((dx | dy) != 0 && may_poke(a, &p))
        a->grown_from = (point){0, 0};
    probe from = p;
    clip_stops stops = {0};
    unsigned hit = w->grid.has_blocks ? blocks_sweep(w, a, &p, (point){dx, dy}, standing, &stops)
                                      : clip_sweep(&p, dx, dy, standing, &stops);
    if (hit & (a->vx < 0 ? HIT_LEFT : HIT_RIGHT))
        a->vx = 0;
    bool stopped = hit & HIT_CEILING;
    if (stopped && a->vy < 0)
        a->vy = 0;
    find_ground(w, a, &p, from.y, dy < 0 && stopped ? 0 : dy);
    met->hit = (hit & ~(unsigned)HIT_FLOOR) | (a->grounded && !standing ? HIT_FLOOR : 0);
    met->met_at = met->hit & HIT_FLOOR ? (point){p.x, p.y} : stopped ? stops.ceiling : stops.wall;
    if (standing && dx != 0 && a->action->hooks[HOOK_REACT])
        look_for_edge(from, carrier, p.x, sign_of(dx), met);
    body_arrive(w, a, (point){p.x, p.y});
}

void body_move(world *w, actor *a, fixed dx, fixed dy, hook_event *met) {
    if (a->clip == CLIP_NONE) {
        point to = {a->x + dx, a->y + dy};
        if (a->kind->block) {
            probe p = probe_of(&w->terrain, a);
            met->hit = blocks_sweep(w, a, &p, (point){dx, dy}, false, &(clip_stops){0});
            met->met_at = to = (point){p.x, p.y};
        }
        body_leave_ground(a);
        body_arrive(w, a, to);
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

void body_move_conveyed(world *w, actor *a, fixed dx, fixed dy, hook_event *met) {
    bool stands = a->grounded && dy >= 0 && a->vy >= 0 && a->gravity != 0 && a->ground.id == 0 && a->clip != CLIP_NONE;
    fixed total = clamp(dx + (stands ? contact_conveyor(&w->terrain, a) : 0), -MAX_SPEED, MAX_SPEED);
    body_move(w, a, total, dy, met);
    /* It does not react to what it is only carried against. */
    if (sign_of(total) != sign_of(dx))
        met->hit &= HIT_FLOOR | HIT_CEILING;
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
    to.shoves = a->kind->block || a->kind->pushes;
    unsigned hit = clip_move(&to, dx, 0, a->grounded);
    fixed drop;
    return hit | (a->grounded && find_drop(&from, world_actor(w, a->ground), to.x, sign_of(dx), &drop) ? HIT_EDGE : 0);
}

void body_note_growth(world *w, actor *a, fixed old_width, fixed old_height) {
    if (a->width <= old_width && a->height <= old_height)
        return;
    if (a->grown_from.x == 0)
        a->grown_from = (point){old_width, old_height};
    bitset_put(&w->sets[SET_CHECK_FIT], a->slot, true);
}

/* Whether it overlaps tiles that are meant to stop it. A solid actor overlaps its own. */
static bool is_stuck(world *w, const actor *a, const probe *p) {
    return actor_in_play(a) && is_clipped_body(a) && !a->solid && work_spend_on_sweep(w, a, 0, 0) && !has_room(a, p);
}

void body_check_room(world *w, actor *a) {
    probe p = probe_of(&w->terrain, a), feet = probe_point(&p, p.x, p.y);
    if (a->gravity != 0 && is_stuck(w, a, &p) && surface_fits(&feet) && !escape(a, &p))
        bitset_put(&w->sets[SET_CHECK_FIT], a->slot, true);
}

/* Takes back the growth along one axis if that is enough, and else along both. */
static void undo_growth(world *w, actor *a, probe *p) {
    point old = {min_of(a->grown_from.x, a->width), min_of(a->grown_from.y, a->height)};
    const point sizes[] = {{a->width, old.y}, {old.x, a->height}, old};
    for (size_t i = 0; i < COUNT_OF(sizes) && !has_room(a, p); i++) {
        p->width = sizes[i].x;
        p->height = sizes[i].y;
    }
    actor_set_box(w, a, p->width, p->height);
}

void body_make_room(world *w, actor *a, bool may_crush) {
    bool has_grown = a->grown_from.x != 0, unblock = has_grown && a->solid && a->gravity != 0;
    if (unblock)
        actor_set_solid(w, a, false);
    probe p = probe_of(&w->terrain, a);
    bool stuck = is_stuck(w, a, &p), freed = stuck && escape(a, &p);
    if (stuck && !freed && has_grown)
        undo_growth(w, a, &p);
    a->grown_from = (point){0, 0};
    if (freed) {
        body_arrive(w, a, (point){p.x, p.y});
        body_find_ground(w, a);
    }
    if (unblock)
        actor_set_solid(w, a, true);
    if (stuck && !freed && may_crush)
        body_crush(w, a, NULL);
}
