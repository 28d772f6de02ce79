#include "sim/camera.h"

static camera_mode mode_of(const actor *subject) {
    if (subject->action->camera != CAMERA_AUTO)
        return subject->action->camera;
    if (subject->gravity == 0)
        return CAMERA_CENTRE;
    return subject->grounded ? CAMERA_SETTLE : CAMERA_FREE;
}

/* ---- Limits ---- */

/* Where the view is the larger, it is centred. */
static fixed within(fixed start, fixed size, fixed low, fixed high) {
    return high - low < size ? low - (size - (high - low)) / PX(2) * PX(1) : clamp(start, low, high - size);
}

static point inside(const world *w, point view, rect area) {
    return (point){within(view.x, w->defs->view_width, area.left, area.right),
                   within(view.y, w->defs->view_height, area.top, area.bottom)};
}

/* One axis of what is left to the view, and of where it is. */
typedef struct {
    fixed low, high, view_low, view_high;
} room;

static void divide(room *r, fixed line, fixed subject, bool keeps_side) {
    bool is_clear = r->view_high <= line || r->view_low >= line;
    if (keeps_side && is_clear ? r->view_high <= line : subject < line)
        r->high = min_of(r->high, line);
    else
        r->low = max_of(r->low, line);
}

/* A line counts while the subject is alongside it. The view keeps to the subject's side, unless it is on the other
 * already and may not pass. */
static rect between_lines(const world *w, const actor *subject, bool arrives) {
    rect bounds = camera_bounds(w), view = world_view(w);
    point at = actor_centre(subject);
    room x = {bounds.left, bounds.right, view.left, view.right}, y = {bounds.top, bounds.bottom, view.top, view.bottom};
    for (int32_t i = 0; i < w->level->camera_line_count; i++) {
        const camera_line *line = &w->level->camera_lines[i];
        bool is_upright = line->span.left == line->span.right, keeps_side = !line->passable && !arrives;
        if (is_upright && at.y >= line->span.top && at.y <= line->span.bottom)
            divide(&x, line->span.left, at.x, keeps_side);
        else if (!is_upright && at.x >= line->span.left && at.x <= line->span.right)
            divide(&y, line->span.top, at.y, keeps_side);
    }
    return (rect){x.low, y.low, x.high, y.high};
}

/* `arrives`: the view comes by a cut or a pan, and not by following. The lock holds only for the heroes. */
static point confined(const world *w, point view, const actor *subject, bool arrives) {
    const camera *c = &w->now.camera;
    const actor *lock = c->target.actor.id || c->target.is_point ? NULL : world_actor(w, c->lock);
    if (subject && w->level->camera_line_count > 0 && (arrives || mode_of(subject) != CAMERA_STILL))
        view = inside(w, view, between_lines(w, subject, arrives));
    return inside(w, lock ? inside(w, view, actor_box(lock)) : view, camera_bounds(w));
}

/* ---- Cuts and pans ---- */

static point centred(const world *w, point centre) {
    return (point){centre.x - w->defs->view_width / 2, centre.y - w->defs->view_height / 2};
}

static void move_view(world *w, point to) {
    camera *c = &w->now.camera;
    w->now.must_wake |= to.x != c->x || to.y != c->y;
    c->x = to.x;
    c->y = to.y;
}

/* Where the view comes to rest on its target. With none, `otherwise`. */
static point destination(const world *w, point otherwise) {
    const camera_def *rules = &w->defs->camera;
    const camera_target *target = &w->now.camera.target;
    const actor *subject = camera_subject(w);
    if (!subject)
        return target->is_point ? confined(w, centred(w, target->at), NULL, true) : otherwise;
    point resting = {subject->x - rules->start_x, subject->y - rules->rest_y};
    return confined(w, mode_of(subject) == CAMERA_CENTRE ? centred(w, actor_centre(subject)) : resting, subject, true);
}

static void begin_pan(camera *c, int32_t ticks) {
    c->pan_from = ticks > 0 ? (point){c->x, c->y} : (point){0, 0};
    c->pan_ticks = c->pan_left = ticks;
    c->look = 0;
    c->settled = false;
}

static void cut(world *w, point otherwise) {
    camera *c = &w->now.camera;
    move_view(w, destination(w, otherwise));
    c->from_x = c->x;
    c->from_y = c->y;
    begin_pan(c, 0);
}

void camera_reset(world *w) {
    rect bounds = camera_bounds(w);
    cut(w, (point){bounds.left, bounds.top});
}

void camera_note_teleport(world *w, const actor *a) {
    const camera_target *target = &w->now.camera.target;
    bool is_on_it = !target->is_point && !w->now.party.is_shared && actor_is_hero(w, a);
    if (target->actor.id ? target->actor.id == a->id : is_on_it)
        camera_reset(w);
}

void camera_lock(world *w, const actor *a) {
    w->now.camera.lock = actor_handle(a);
    if (a && a->id != w->turn.lock.id)
        w->turn.arena = actor_handle(a);
}

void camera_direct(world *w, camera_target target, int32_t ticks) {
    camera *c = &w->now.camera;
    bool is_same = target.actor.id == c->target.actor.id && target.is_point == c->target.is_point &&
                   target.at.x == c->target.at.x && target.at.y == c->target.at.y;
    if (is_same && (ticks > 0 || c->pan_left == 0))
        return;
    c->target = target;
    if (ticks > 0)
        begin_pan(c, ticks);
    else
        cut(w, (point){c->x, c->y});
}

/* It eases in and out. */
static void pan(world *w) {
    const int64_t whole = 1 << 16;
    camera *c = &w->now.camera;
    point from = c->pan_from, to = destination(w, (point){c->x, c->y});
    int64_t time = whole * (c->pan_ticks - --c->pan_left) / c->pan_ticks;
    int64_t share = time * time * (3 * whole - 2 * time) / (whole * whole);
    move_view(w, (point){from.x + (fixed)(((int64_t)to.x - from.x) * share / whole),
                         from.y + (fixed)(((int64_t)to.y - from.y) * share / whole)});
    c->hero_y = 0;
    if (c->pan_left == 0)
        begin_pan(c, 0);
}

/* ---- Following ---- */

static fixed settled_y(const camera *c, const camera_def *rules, const actor *subject) {
    fixed y = c->y + (c->settled ? subject->y - c->hero_y : 0), rest = subject->y - rules->rest_y + c->look;
    return approach(y, rest, clamp(abs_of(rest - y) / rules->settle_divisor, rules->settle_min, rules->settle_max));
}

static bool frames_a_party(const world *w) {
    return party_size(w->now.party.members) > 1 && !camera_is_directed(&w->now.camera);
}

static void follow(world *w, const actor *subject) {
    camera *c = &w->now.camera;
    const camera_def *rules = &w->defs->camera;
    camera_mode mode = subject ? mode_of(subject) : CAMERA_STILL;
    bool of_party = mode != CAMERA_STILL && frames_a_party(w) && party_standing(w, party_player_for(w, NULL));
    point view = {c->x, c->y};
    if (of_party) {
        view = party_frame(w);
    } else if (mode == CAMERA_CENTRE) {
        view = centred(w, actor_centre(subject));
    } else if (mode != CAMERA_STILL) {
        view.x = clamp(c->x, subject->x - rules->right, subject->x - rules->left);
        view.y = mode == CAMERA_SETTLE ? settled_y(c, rules, subject)
                                       : clamp(c->y, subject->y - rules->bottom, subject->y - rules->top);
    }
    if (subject || c->lock.id != 0)
        view = confined(w, view, subject, false);
    move_view(w, (point){approach(c->x, view.x, rules->max_speed), approach(c->y, view.y, rules->max_speed)});
    c->settled = mode == CAMERA_SETTLE && !of_party;
    c->hero_y = c->settled ? subject->y : 0;
    if (!of_party && (!c->settled || !subject->grounded))
        c->look = 0;
}

void camera_step(world *w) {
    const camera *c = &w->now.camera;
    const actor *subject = camera_subject(w);
    if (c->target.actor.id && !(subject && actor_in_play(subject)))
        camera_direct(w, (camera_target){0}, USUAL_PAN_TICKS);
    if (c->pan_left > 0)
        pan(w);
    else
        follow(w, subject);
}

void camera_look(world *w, fixed feet_y, fixed speed) {
    camera *c = &w->now.camera;
    if (camera_is_directed(c))
        return;
    fixed look = approach(c->look, w->defs->camera.rest_y - feet_y, speed);
    if (frames_a_party(w)) {
        c->look = look;
        w->turn.has_looked = true;
        return;
    }
    fixed y = confined(w, (point){c->x, c->y + look - c->look}, camera_subject(w), false).y;
    /* What the level's edge stops is not counted, so that looking the other way answers at once. */
    c->look += clamp(y - c->y, -speed, speed);
    move_view(w, (point){c->x, approach(c->y, y, speed)});
}
