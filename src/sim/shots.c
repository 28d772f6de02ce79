/* The flight of launched shots, and what they hit. */
#include "sim/phases.h"

#include "base/angle.h"
#include "sim/action.h"
#include "sim/body.h"
#include "sim/clip.h"
#include "sim/table.h"
#include "sim/work.h"

#define WOUNDED UINT64_MAX

typedef struct {
    int64_t enter, leave; /* in units of CLIP_WHOLE */
} meeting;

/* Narrows `m` to the part of a move by `d` in which the span from `low` to `high` overlaps the target's. */
static void meet_along(meeting *m, fixed low, fixed high, fixed target_low, fixed target_high, fixed d) {
    if (d == 0)
        return;
    int64_t near = d > 0 ? target_low - high : low - target_high, far = d > 0 ? target_high - low : high - target_low;
    int64_t enter = near * CLIP_WHOLE / abs_of(d), leave = far * CLIP_WHOLE / abs_of(d);
    m->enter = enter > m->enter ? enter : m->enter;
    m->leave = leave < m->leave ? leave : m->leave;
}

/* How far into the move `box` meets a target that overlaps its swept area, or -1 if it passes by. */
static int64_t meeting_time(rect box, point move, rect target) {
    meeting m = {0, CLIP_WHOLE};
    meet_along(&m, box.left, box.right, target.left, target.right, move.x);
    meet_along(&m, box.top, box.bottom, target.top, target.bottom, move.y);
    return m.enter < m.leave ? m.enter : -1;
}

static bool is_target(const actor *a, const shot *s) {
    return a->alive && a->shootable && !a->defeated && a->id != s->wielder.id;
}

/* Puts the slots of those that the shot meets in `w->contacts`, nearest first, and returns how many. */
static int32_t find_targets(world *w, const actor *a, const shot *s, point move) {
    rect box = actor_box(a), path = rect_swept(box, move.x, move.y);
    int32_t near = 0, count = 0;
    for (int32_t i = 0; i < s->weapon->hit_count; i++)
        near += grid_search(w, SHELF_FIRST_GROUP + s->weapon->hits[i], path, w->contacts + near);
    if (near == 0 || !work_spend(w, a, (int64_t)near * CONTACT_WORK))
        return 0;
    for (int32_t i = 0; i < near; i++)
        w->ranks[w->contacts[i]] = 0;
    for (int32_t i = s->first_wound; i != NONE; i = w->wounds[i].next)
        if (world_actor(w, w->wounds[i].target))
            w->ranks[w->wounds[i].target.slot] = WOUNDED;
    for (int32_t i = 0; i < near; i++) {
        const actor *target = &w->actors[w->contacts[i]];
        if (target == a || w->ranks[target->slot] == WOUNDED || !is_target(target, s))
            continue;
        int64_t time = meeting_time(box, move, actor_box(target));
        w->ranks[target->slot] = (uint64_t)time;
        if (time >= 0)
            w->contacts[count++] = target->slot;
    }
    table_sort(w, w->contacts, count);
    return count;
}

static void impact(world *w, actor *a, actor *target) {
    if (a->action->hooks[HOOK_IMPACT])
        hook_run(a->action->hooks[HOOK_IMPACT], w, a, &(hook_event){.type = HOOK_IMPACT, .other = target});
}

static void go_to(world *w, actor *a, point to) {
    bool crosses = grid_crosses((point){a->x, a->y}, to);
    a->x = to.x;
    a->y = to.y;
    if (crosses && (a->kind->group != NONE || a->kind->carrier))
        grid_refile(w, a);
}

static point part_way(point from, point move, int64_t part) {
    return (point){from.x + scale(move.x, part, CLIP_WHOLE), from.y + scale(move.y, part, CLIP_WHOLE)};
}

/* Hooks find the shot at the place of each hit. */
static void hit_targets(world *w, actor *a, const shot *s, point move) {
    point from = {a->x, a->y};
    rect box = actor_box(a);
    int32_t count = find_targets(w, a, s, move);
    for (int32_t i = 0; i < count && a->alive; i++) {
        actor *target = &w->actors[w->contacts[i]];
        int64_t time = is_target(target, s) ? meeting_time(box, move, actor_box(target)) : -1;
        if (time < 0)
            continue;
        if (s->weapon->pierce && !weapon_note_wound(w, a, actor_handle(target)))
            world_fail_no_memory(w);
        go_to(w, a, part_way(from, move, time));
        actor_damage(w, target, s->weapon->damage, a);
        impact(w, a, target);
        if (!s->weapon->pierce)
            actor_kill(w, a);
    }
}

static void fly(world *w, actor *a) {
    const shot *s = &w->extras[a->slot].shot;
    int32_t age = w->now.tick - s->fired_on;
    body_begin(w, a);
    action_begin_tick(a);
    point from = {a->x, a->y}, flown = angle_along(s->direction, (int64_t)s->weapon->speed * age);
    point move = {clamp(s->start.x + flown.x - a->x, -MAX_SPEED, MAX_SPEED),
                  clamp(s->start.y + flown.y - a->y, -MAX_SPEED, MAX_SPEED)};
    if (!work_spend_on_sweep(w, a, move.x, move.y))
        return;
    probe p = probe_of(&w->terrain, a);
    int32_t part = a->clip == CLIP_NONE ? CLIP_WHOLE : clip_flight(&p, move.x, move.y);
    if (part < CLIP_WHOLE)
        move = part_way((point){0, 0}, move, part);
    hit_targets(w, a, s, move);
    if (!a->alive)
        return;
    go_to(w, a, (point){from.x + move.x, from.y + move.y});
    if (part < CLIP_WHOLE)
        impact(w, a, NULL);
    if (part < CLIP_WHOLE || age >= s->weapon->lifetime || !rect_overlaps(actor_box(a), w->terrain.bounds))
        actor_kill(w, a);
    action_advance(w, a);
}

void shots_step(world *w) {
    SLOTSET_EACH (slot, &w->sets[SET_LOADERS])
        weapon_follow(w, &w->actors[slot]);
    SLOTSET_EACH (slot, &w->sets[SET_SHOTS])
        fly(w, &w->actors[slot]);
}
