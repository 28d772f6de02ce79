#include "media/between.h"

#include "sim/camera.h"

static fixed blended(fixed from, fixed to, int32_t blend) {
    return from + (fixed)(((int64_t)to - from) * blend / BLEND_NOW);
}

/* One that steps no further would otherwise show its last move again and again. */
static bool has_stopped(const world *w) {
    return w->now.status != STATUS_PLAYING || w->failed;
}

int64_t between_time(const world *w, int32_t blend) {
    int64_t now = (int64_t)w->now.tick * FIXED_ONE;
    return now == 0 || has_stopped(w) ? now : now - scale(FIXED_ONE, BLEND_NOW - blend, BLEND_NOW);
}

/* Where the last tick's move is shown to start. */
static point start_of(const world *w, const actor *a) {
    bool glides = a->moved_on == w->now.tick && !a->jerked && !has_stopped(w);
    return glides ? (point){a->from_x, a->from_y} : (point){a->x, a->y};
}

/* One axis of one thing's last move. */
typedef struct {
    fixed from, to;
} move;

/* Two things that keep pace cross from pixel to pixel at different moments, and one would tremble against the other.
 * So the follower is placed from the pixel at which its leader is drawn. */
static int32_t follow(move own, move leader, int32_t leader_pixel, int32_t blend) {
    if (own.to != own.from && own.to - own.from == leader.to - leader.from)
        return leader_pixel + nearest_pixel(own.to - leader.to);
    return nearest_pixel(blended(own.from, own.to, blend));
}

static pixel_point follow_actor(const world *w, point from, point to, const actor *leader, int32_t blend) {
    if (!leader)
        return (pixel_point){nearest_pixel(blended(from.x, to.x, blend)), nearest_pixel(blended(from.y, to.y, blend))};
    point start = start_of(w, leader);
    pixel_point drawn = between_actor(w, leader, blend);
    return (pixel_point){follow((move){from.x, to.x}, (move){start.x, leader->x}, drawn.x, blend),
                         follow((move){from.y, to.y}, (move){start.y, leader->y}, drawn.y, blend)};
}

pixel_point between_actor(const world *w, const actor *a, int32_t blend) {
    const actor *wielder = a->shot_state == SHOT_LOADED ? weapon_wielder(w, a) : NULL;
    if (wielder) {
        pixel_point drawn = between_actor(w, wielder, blend);
        return (pixel_point){drawn.x + nearest_pixel(a->x - wielder->x), drawn.y + nearest_pixel(a->y - wielder->y)};
    }
    /* A carrier follows nothing, so that a chain of leaders always ends. */
    const actor *carrier = a->kind->carrier ? NULL : world_actor(w, a->ground);
    if (carrier && (!carrier->kind->carrier || carrier->shot_state != SHOT_NONE))
        carrier = NULL;
    return follow_actor(w, start_of(w, a), (point){a->x, a->y}, carrier, blend);
}

pixel_point between_camera(const world *w, int32_t blend) {
    const camera *c = &w->now.camera;
    point now = {c->x, c->y};
    return follow_actor(w, has_stopped(w) ? now : (point){c->from_x, c->from_y}, now, camera_subject(w), blend);
}
