/* The flight of launched shots, and what they hit. */
#include "sim/phases.h"

#include "base/angle.h"
#include "sim/action.h"
#include "sim/clip.h"
#include "sim/contact.h"
#include "sim/fast_move.h"
#include "sim/table.h"
#include "sim/work.h"

#define PIERCED UINT64_MAX

typedef struct {
    int64_t enter, leave; /* in units of CLIP_WHOLE */
} meeting;

/* Narrows `m` to the part of a move by `d` in which the span from `low` to `high` overlaps the target's. */
static void meet_along(meeting *m, fixed low, fixed high, fixed target_low, fixed target_high, fixed d) {
    if (d == 0) {
        m->leave = low < target_high && target_low < high ? m->leave : 0;
        return;
    }
    int64_t near = d > 0 ? target_low - high : low - target_high, far = d > 0 ? target_high - low : high - target_low;
    int64_t enter = near * CLIP_WHOLE / abs_of(d), leave = far * CLIP_WHOLE / abs_of(d);
    m->enter = enter > m->enter ? enter : m->enter;
    m->leave = leave < m->leave ? leave : m->leave;
}

/* The part of its move in which `box` overlaps the target. It passes by unless `enter` is less than `leave`. */
static meeting meet(rect box, point move, rect target) {
    meeting m = {0, CLIP_WHOLE};
    meet_along(&m, box.left, box.right, target.left, target.right, move.x);
    meet_along(&m, box.top, box.bottom, target.top, target.bottom, move.y);
    return m;
}

/* How far into its move a shot meets the target, or -1 if it does not. One that has run through it is met at once. */
static int64_t meeting_time(const world *w, rect box, point move, const actor *target) {
    meeting m = meet(box, move, actor_box(target));
    if (m.enter < m.leave)
        return m.enter;
    point leap = body_leap(w, target);
    m = meet(box, leap, actor_box(target));
    bool far = 2 * abs_of(leap.x) > target->width + box.right - box.left ||
               2 * abs_of(leap.y) > target->height + box.bottom - box.top;
    return far && m.enter < m.leave ? 0 : -1;
}

static bool is_target(const actor *target, const actor *a, const shot *s) {
    return target != a && actor_in_play(target) && target->shootable && !target->defeated &&
           target->id != s->wielder.id;
}

/* Puts in `found` those of the weapon's groups that overlap `area`, and returns how many. */
static ALWAYS_INLINE int32_t find_near(world *w, const actor *a, const shot *s, rect area, int32_t *found) {
    int32_t count = 0;
    for (int32_t i = 0; i < s->weapon->hit_count; i++)
        count += grid_query(w, CATEGORY_FIRST_GROUP + s->weapon->hits[i], area, found + count);
    return count > 0 && work_spend(w, a, (int64_t)count * CONTACT_WORK) ? count : 0;
}

/* Puts the slots of those that the shot meets in `w->contacts`, nearest first, and returns how many. */
static int32_t find_targets(world *w, const actor *a, const shot *s, point move) {
    rect box = actor_box(a), path = rect_swept(box, move.x, move.y);
    if (UNLIKELY(w->longest_leap))
        path = rect_union(path, rect_grown(box, w->longest_leap));
    int32_t near = find_near(w, a, s, path, w->contacts), count = 0;
    if (near == 0)
        return 0;
    for (int32_t i = 0; i < near; i++)
        w->ranks[w->contacts[i]] = 0;
    for (int32_t i = s->first_pierced; i != NONE; i = w->pierced[i].next)
        if (world_actor(w, w->pierced[i].target))
            w->ranks[w->pierced[i].target.slot] = PIERCED;
    for (int32_t i = 0; i < near; i++) {
        const actor *target = &w->actors[w->contacts[i]];
        if (w->ranks[target->slot] == PIERCED || !is_target(target, a, s))
            continue;
        int64_t time = meeting_time(w, box, move, target);
        w->ranks[target->slot] = (uint64_t)time;
        if (time >= 0)
            w->contacts[count++] = target->slot;
    }
    table_sort(w, w->contacts, count);
    return count;
}

/* The least part of `move` that takes the shot into a target, if it would leave any behind. Else CLIP_WHOLE. */
static int64_t part_to_skipped_target(world *w, const actor *a, point move) {
    const shot *s = &w->extras[a->slot].shot;
    rect box = actor_box(a), end = {box.left + move.x, box.top + move.y, box.right + move.x, box.bottom + move.y};
    int64_t first = CLIP_WHOLE;
    bool skips = false;
    for (int32_t i = find_near(w, a, s, rect_union(box, end), w->found); i-- > 0;) {
        const actor *target = &w->actors[w->found[i]];
        meeting m = meet(box, move, actor_box(target));
        if (m.enter >= m.leave || !is_target(target, a, s))
            continue;
        skips |= !rect_overlaps(end, actor_box(target));
        /* A little way in, since boxes that only share an edge do not overlap. */
        int64_t inside = m.enter + (m.leave - m.enter) / 16;
        first = inside < first ? inside : first;
    }
    return skips ? first : CLIP_WHOLE;
}

/* Cuts `move` short at a wall, unless it ends in that wall's first tile, where the shot's flight ends anyway. */
static point move_to_skipped_wall(const terrain *t, const actor *a, point move) {
    probe p = probe_of(t, a);
    point clear = clip_part_way((point){0, 0}, move, clip_flight(&p, move.x, move.y));
    bool starts_clear = surface_fits(&p);
    p = probe_moved(&p, move.x, move.y);
    fixed deepest_x = t->tile_width - (starts_clear ? 0 : a->width);
    fixed deepest_y = t->tile_height - (starts_clear ? 0 : a->height);
    bool shallow = abs_of(move.x - clear.x) < deepest_x && abs_of(move.y - clear.y) < deepest_y;
    return shallow && !surface_fits(&p) ? move : clear;
}

static void put_at(actor *a, point to) {
    a->x = to.x;
    a->y = to.y;
}

void shot_leave_wielder(world *w, actor *a, const actor *wielder) {
    rect body = actor_box(wielder);
    if (rect_overlaps(rect_grown(actor_box(a), 1), body))
        return;
    /* The way leads from the point of the wielder that is nearest to the weapon, and counts once it is clear of it. */
    point muzzle = weapon_muzzle(w->extras[a->slot].shot.weapon, wielder), end = {a->x, a->y};
    point pivot = {clamp(muzzle.x, body.left, body.right - 1), clamp(muzzle.y, body.top, body.bottom - 1)};
    point back = {pivot.x - end.x, pivot.y + a->height / 2 - end.y};
    point from = clip_part_way(end, back, meet(actor_box(a), back, body).enter);
    point move = {end.x - from.x, end.y - from.y}, centre = actor_centre(wielder);
    put_at(a, from);
    /* A wielder that is set into a wall fires out of it. */
    probe middle = {&w->terrain, centre.x, centre.y, 1, 1, .self = wielder};
    if (a->clip != CLIP_NONE && surface_fits(&middle) && work_spend_on_sweep(w, a, move.x, move.y))
        move = move_to_skipped_wall(&w->terrain, a, move);
    put_at(a, clip_part_way(from, move, part_to_skipped_target(w, a, move)));
}

static bool hurts(const weapon_def *weapon, const actor *target) {
    for (int32_t i = 0; i < weapon->hit_count; i++)
        if (weapon->hits[i] == target->kind->group)
            return true;
    return false;
}

/* A block that it overlaps has been hit as any target is. */
static void hit_wall(world *w, actor *a, const shot *s, point flight) {
    hook_event event = {.type = HOOK_IMPACT, .met_at = {a->x, a->y}, .flight = flight, .stopped = true};
    actor *block = w->grid.has_blocks ? contact_of_event(w, a, &event).block : NULL;
    if (block && hurts(s->weapon, block) && is_target(block, a, s) && !rect_overlaps(actor_box(a), actor_box(block)))
        actor_damage(w, block, s->weapon->damage, a);
    event.other = block;
    event.stopped = !block;
    world_run_hook(w, a, &event);
}

static void go_to(world *w, actor *a, point to) {
    bool crosses = grid_crosses((point){a->x, a->y}, to);
    put_at(a, to);
    if (crosses && (a->kind->group != NONE || a->kind->carrier))
        grid_refile(w, a);
}

/* Hooks find the shot at the place of each hit. */
static void hit_targets(world *w, actor *a, const shot *s, point move) {
    point from = {a->x, a->y};
    rect box = actor_box(a);
    int32_t count = find_targets(w, a, s, move);
    for (int32_t i = 0; i < count && a->alive; i++) {
        actor *target = &w->actors[w->contacts[i]];
        int64_t time = is_target(target, a, s) ? meeting_time(w, box, move, target) : -1;
        if (time < 0)
            continue;
        if (s->weapon->pierce && !weapon_note_pierced(w, a, actor_handle(target)))
            world_fail_no_memory(w);
        go_to(w, a, clip_part_way(from, move, time));
        actor_damage(w, target, s->weapon->damage, a);
        world_run_hook(w, a, &(hook_event){.type = HOOK_IMPACT, .other = target});
        if (!s->weapon->pierce)
            actor_kill(w, a);
    }
}

static void fly(world *w, actor *a) {
    const shot *s = &w->extras[a->slot].shot;
    int32_t age = w->now.tick - s->fired_on;
    body_begin(w, a);
    action_begin_tick(a);
    a->mercy -= a->mercy > 0;
    point from = {a->x, a->y}, flown = angle_along(s->direction, (int64_t)s->weapon->speed * age);
    point move = {clamp(s->start.x + flown.x - a->x, -MAX_SPEED, MAX_SPEED),
                  clamp(s->start.y + flown.y - a->y, -MAX_SPEED, MAX_SPEED)};
    int32_t part = CLIP_WHOLE;
    point flight = {0, 0};
    if (!fast_move_flies(w, a, move)) {
        if (!work_spend_on_sweep(w, a, move.x, move.y))
            return;
        probe p = probe_of(&w->terrain, a);
        part = a->clip == CLIP_NONE ? CLIP_WHOLE : clip_flight(&p, move.x, move.y);
        flight = (point){sign_of(move.x), sign_of(move.y)};
        move = clip_part_way((point){0, 0}, move, part);
    }
    hit_targets(w, a, s, move);
    if (!a->alive)
        return;
    go_to(w, a, (point){from.x + move.x, from.y + move.y});
    if (part < CLIP_WHOLE)
        hit_wall(w, a, s, flight);
    if (part < CLIP_WHOLE || age >= s->weapon->lifetime || !rect_overlaps(actor_box(a), w->terrain.bounds))
        actor_kill(w, a);
    action_advance(w, a);
}

void shots_step(world *w) {
    BITSET_EACH (slot, &w->sets[SET_LOADERS])
        weapon_follow(w, &w->actors[slot]);
    BITSET_EACH (slot, &w->sets[SET_SHOTS])
        fly(w, &w->actors[slot]);
}
