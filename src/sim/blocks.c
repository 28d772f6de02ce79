#include "sim/blocks.h"

#include "sim/body.h"
#include "sim/riders.h"
#include "sim/work.h"

enum { HIT_WALL = HIT_LEFT | HIT_RIGHT };

/* A block passes over what has no weight, health or speed, such as a pickup or a switch. */
static bool is_pushed_by(const world *w, const actor *b, const actor *a) {
    if (b == a || b->clip == CLIP_NONE || b->shot_state != SHOT_NONE || b->solid)
        return false;
    if (b->kind->block || !a->kind->block)
        return b->kind->block && block_yields(b, a);
    return (b->gravity | b->health | b->vx | b->vy | b->action->move.x | b->action->move.y) != 0 || actor_is_hero(w, b);
}

/* The lowest go first, so that those who stand on them are carried and need no push. */
static int64_t rank_of(const actor *a) {
    return -(int64_t)a->y * MAX_ACTORS + a->slot;
}

/* The first in rank after `after` that the pusher's box would meet on its `way`, or NULL. */
static actor *next_in_way(world *w, const actor *pusher, rect box, rect way, int64_t after) {
    actor *next = NULL;
    for (int32_t i = grid_query_bodies(w, way, w->obstacles); i-- > 0;) {
        actor *b = &w->actors[w->obstacles[i]];
        if (rank_of(b) > after && (!next || rank_of(b) < rank_of(next)) && !rect_overlaps(actor_box(b), box) &&
            is_pushed_by(w, b, pusher))
            next = b;
    }
    return next;
}

/* Moves along one axis have one member that is 0. */
static fixed length_of(point move) {
    return abs_of(move.x + move.y);
}

static point with_length(point move, fixed length) {
    return (point){sign_of(move.x) * length, sign_of(move.y) * length};
}

static fixed gap_to(rect from, point move, rect to) {
    if (move.x != 0)
        return move.x > 0 ? to.left - from.right : from.left - to.right;
    return move.y > 0 ? to.top - from.bottom : from.top - to.bottom;
}

/* Cuts a crate's move short over a hole that it would otherwise cross in one step, such as one of its own width. */
static fixed up_to_hole(const probe *p, fixed dx) {
    probe heel = probe_point(p, dx > 0 ? probe_box(p).left : probe_box(p).right - 1, p->y);
    heel.on_platforms = p->on_platforms;
    fixed end;
    if (dx == 0 || !surface_ends(&heel, heel.x + dx, sign_of(dx), &end))
        return dx;
    fixed part = end - heel.x - (dx < 0);
    probe over = probe_moved(p, part, 0);
    return abs_of(part) < abs_of(dx) && surface_floor(&over, over.y) == NO_FLOOR ? part : dx;
}

static unsigned travel(world *w, actor *a, probe *p, point move, bool standing, actor *crusher);

/* Returns how far it went. */
static fixed push(world *w, actor *b, point move, const actor *by, actor *crusher) {
    probe p = probe_of(&w->terrain, b);
    point from = {b->x, b->y};
    bool standing = b->grounded && move.x != 0;
    if (!work_spend_on_sweep(w, b, move.x, move.y) || !surface_fits(&p))
        return 0;
    if (standing && b->kind->pushable && (by->kind->pushable || !by->kind->block))
        move.x = up_to_hole(&p, move.x);
    if (b->kind->block)
        travel(w, b, &p, move, standing, crusher);
    else
        clip_move(&p, move.x, move.y, standing);
    const actor *carrier = move.y > 0 && body_can_ride(b, move.y) ? riders_find_carrier(w, b, &p, from.y) : NULL;
    if (carrier)
        p.y = max_of(from.y, carrier_top(carrier));
    body_arrive(w, b, (point){p.x, p.y});
    if (standing)
        body_find_ground(w, b);
    return abs_of(move.x != 0 ? p.x - from.x : p.y - from.y);
}

/* Clears the way for `box` along one axis, and returns the part of the move for which there is room. */
static point shove(world *w, actor *a, rect box, point move, actor *crusher) {
    for (int64_t after = INT64_MIN; length_of(move) > 0 && work_spend(w, a, CONTACT_WORK);) {
        rect way = rect_swept(box, move.x, move.y);
        actor *b = next_in_way(w, a, box, way, after);
        if (!b)
            break;
        after = rank_of(b);
        /* A row of crates shares its depth with the hooks that a crush may run. */
        bool may_move = w->hook_depth < MAX_PUSHED;
        w->hook_depth += may_move;
        /* The mover itself is still at its start, to which a rider that it has lifted must not go back. */
        if (may_move && b->ground.id != a->id)
            riders_carry(w, b);
        fixed gap = gap_to(box, move, actor_box(b)), need = length_of(move) - gap, made = need;
        if (gap >= 0 && rect_overlaps(way, actor_box(b))) {
            fixed most = a->kind->block ? need : min_of(need, b->kind->push_speed);
            made = may_move ? push(w, b, with_length(move, most), a, crusher) : 0;
        }
        w->hook_depth -= may_move;
        if (made < need && crusher && may_move)
            body_crush(w, b, crusher);
        if (made < need && b->alive && (!b->defeated || b->kind->block))
            move = with_length(move, gap + made);
    }
    return move;
}

/* A block's move along one axis, in which a slope may also raise or lower it. It rises first, and sinks last. */
static unsigned travel(world *w, actor *a, probe *p, point move, bool standing, actor *crusher) {
    probe to = *p, at = *p;
    point start = {a->x, a->y};
    unsigned hit = 0;
    to.shoves = true;
    if (a->clip != CLIP_NONE)
        hit = clip_move(&to, move.x, move.y, standing);
    point by = a->clip != CLIP_NONE ? (point){to.x - p->x, to.y - p->y} : move;
    const point legs[] = {{0, min_of(by.y, 0)}, {by.x, 0}, {0, max_of(by.y, 0)}};
    for (size_t i = 0; i < COUNT_OF(legs); i++) {
        point made = shove(w, a, probe_box(&at), legs[i], crusher);
        at.x += made.x;
        at.y += made.y;
        if (length_of(made) == length_of(legs[i]))
            continue;
        if (move.x == 0 || legs[i].y <= 0)
            hit |= clip_side(move);
        if (move.x != 0 && by.y < 0) {
            point back_down = {0, min_of(p->y, surface_floor(&at, p->y)) - at.y};
            at.y += shove(w, a, probe_box(&at), back_down, NULL).y;
        }
        if (a->clip != CLIP_NONE && !surface_fits(&at))
            at = *p;
        break;
    }
    bool displaced = a->x != start.x || a->y != start.y; /* by a hook */
    p->x = displaced ? a->x : at.x;
    p->y = displaced ? a->y : at.y;
    return hit;
}

static unsigned sweep_block(world *w, actor *a, probe *p, point move, bool standing, clip_stops *stops) {
    actor *crusher = a->kind->crushes ? a : NULL;
    if (standing && a->kind->pushable)
        move.x = up_to_hole(p, move.x);
    unsigned hit = move.x ? travel(w, a, p, (point){move.x, 0}, standing, crusher) : 0;
    stops->wall = (point){p->x, p->y};
    hit |= move.y ? travel(w, a, p, (point){0, move.y}, false, crusher) : 0;
    stops->ceiling = (point){p->x, p->y};
    if (hit & HIT_FLOOR)
        a->vy = min_of(a->vy, 0); /* even on a body, which is no ground */
    return hit;
}

unsigned blocks_sweep(world *w, actor *a, probe *p, point move, bool standing, clip_stops *stops) {
    if (a->kind->block)
        return sweep_block(w, a, p, move, standing, stops);
    bool pushed = false;
    probe near = *p, far = *p;
    if (standing && move.x != 0 && (a->kind->pushes || actor_is_hero(w, a)) &&
        pieces_block_in(p, rect_swept(probe_box(p), move.x, 0)) && clip_move(&near, move.x, 0, true)) {
        far.shoves = true;
        clip_move(&far, move.x, 0, true);
        pushed = shove(w, a, probe_box(&near), (point){far.x - near.x, 0}, NULL).x != 0;
    }
    /* A crate that gives way is no wall. */
    return clip_sweep(p, move.x, move.y, standing, stops) & ~(pushed ? (unsigned)HIT_WALL : 0);
}

void blocks_note_overlaps(world *w, const actor *block) {
    w->has_carriers = true;
    if (w->now.tick == 0 || !actor_in_play(block) || block->shot_state != SHOT_NONE)
        return;
    for (int32_t i = grid_query_bodies(w, actor_box(block), w->obstacles); i-- > 0;) {
        const actor *b = &w->actors[w->obstacles[i]];
        if (!b->defeated && is_pushed_by(w, b, block))
            bitset_put(&w->sets[SET_CHECK_FIT], b->slot, true);
    }
}
