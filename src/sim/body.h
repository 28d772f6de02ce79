/* body.h: an actor's physics: gravity, its clipped move, the ground under it, and its fit among the tiles. */
#pragma once

#include "sim/world.h"

/* How far below a floor's top an actor may be put and still stand: by a level, and by a script. */
enum { PLACING_SLACK = PX(4), ROUNDING_SLACK = PX(1) - 1 };

/* Applies gravity to `vy`, and returns how far the body falls in this tick. */
static inline fixed body_fall(actor *a) {
    if (a->gravity == 0 || (a->grounded && a->vy >= 0))
        return a->vy;
    if (a->vy < 0 && a->vy >= -a->gravity) {
        fixed rise = a->vy / 2;
        a->vy = 0;
        return rise;
    }
    a->vy = min_of(a->vy + a->gravity, a->max_fall);
    return a->vy;
}

/* Notes where this tick found the actor. It comes before any change of its x or y. */
static inline void body_begin(const world *w, actor *a) {
    if (a->moved_on != w->now.tick) {
        a->moved_on = w->now.tick;
        a->from_x = a->x;
        a->from_y = a->y;
        a->jerked = false;
    }
}

static inline point body_tick_start(const world *w, const actor *a) {
    return a->moved_on == w->now.tick ? (point){a->from_x, a->from_y} : (point){a->x, a->y};
}

/* How far it has come in this tick, if that is more than half its size, and so could have taken it past a shot. */
static inline point body_leap(const world *w, const actor *a) {
    point by = {a->x - a->from_x, a->y - a->from_y};
    bool leapt = (abs_of(by.x) > a->width / 2 || abs_of(by.y) > a->height / 2) && a->moved_on == w->now.tick;
    return leapt ? by : (point){0, 0};
}

/* Tells shots how far around them to look for it. */
static inline void body_note_leap(world *w, const actor *a) {
    point leap = body_leap(w, a);
    if (UNLIKELY(leap.x | leap.y))
        w->longest_leap = clamp(max_of(abs_of(leap.x), abs_of(leap.y)), w->longest_leap, MAX_SPEED);
}

/* Carriers hold what has weight or comes down on them by `dy`. They pass by what floats, such as pickups and other
 * carriers. */
static inline bool body_can_ride(const actor *a, fixed dy) {
    return a->clip == CLIP_ALL &&
           (a->gravity != 0 || a->vy > 0 || a->ground.id != 0 || (dy > 0 && !a->kind->carrier)) &&
           !a->kind->never_rides;
}

/* Clips the move, makes it, and finds ground. Fills in `met` for the `react` hook. */
void body_move(world *w, actor *a, fixed dx, fixed dy, hook_event *met);
/* The same for its own turn's move, to which a conveyor under it adds. */
void body_move_conveyed(world *w, actor *a, fixed dx, fixed dy, hook_event *met);
/* A move outside the actor's own turn. It is left to the next turn to find that it has landed, and to react. */
void body_push(world *w, actor *a, fixed dx, fixed dy);
/* The HIT_ bits of the wall or edge that a move by `dx` would meet. */
unsigned body_look_ahead(world *w, const actor *a, fixed dx);
/* Ends a move that has been clipped already. */
void body_arrive(world *w, actor *a, point to);

void body_leave_ground(actor *a);
/* Finds ground without moving, but for being lifted by a carrier whose top it has met since its feet were at `from_y`.
 */
void body_land(world *w, actor *a, fixed from_y);
static inline void body_find_ground(world *w, actor *a) {
    body_land(w, a, a->y);
}
/* The same for one that has just been put there, and is lifted onto ground whose top is within `slack` of its feet. */
void body_stand(world *w, actor *a, fixed slack);
void body_drop_onto_carrier(world *w, actor *a, fixed slack);

/* These two ask for body_make_room at the tick's end: if the box is larger than it was, and if it is shut in. */
void body_note_growth(world *w, actor *a, fixed old_width, fixed old_height);
void body_check_room(world *w, actor *a);
/* Frees a clipped actor from the tiles that it overlaps. If it cannot, it undoes any growth and crushes the actor. */
void body_make_room(world *w, actor *a, bool may_crush);
/* Damages it by all of its health. `source` may be NULL. */
void body_crush(world *w, actor *a, actor *source);

/* After a change of place or box that was not a move: updates the index and a solid actor's tiles. */
void body_displaced(world *w, actor *a);
/* Makes the tiles under its box solid (1), or undoes that (-1). */
void body_block(world *w, actor *a, int32_t change);
/* Brings a solid actor's tiles up to date. */
void body_reblock(world *w, actor *a);
