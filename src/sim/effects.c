#include "sim/effects.h"

#include "base/colour.h"
#include "base/hash.h"
#include "sim/world.h"

#include <string.h>

enum { SHAKE_EASING_TICKS = 12, USUAL_SHAKE_PIXELS = 3 };

static void add_event(world *w, event_type type, int32_t what, const actor *source) {
    rect view = world_view(w);
    point at = source ? actor_centre(source) : (point){(view.left + view.right) / 2, (view.top + view.bottom) / 2};
    if (w->event_count < MAX_EVENTS)
        w->events[w->event_count++] = (world_event){type, what, at};
}

void world_sound(world *w, int32_t sound, const actor *source) {
    if (sound != NONE)
        add_event(w, EVENT_SOUND, sound, source);
}

uint32_t fade_colour(const fade_state *fade, int64_t time, bool gentle) {
    /* A level may open under a colour, which is no flash. */
    bool is_slowed = gentle && (fade->start > 0 || fade->ticks > 0);
    int64_t ticks = is_slowed ? max_of(fade->ticks, GENTLE_FADE_TICKS) : fade->ticks;
    return colour_mix(gentle ? fade->gentle_from : fade->from, fade->to, time - (int64_t)fade->start * FIXED_ONE,
                      ticks * FIXED_ONE);
}

void world_fade(world *w, uint32_t colour, int32_t ticks) {
    fade_state *fade = &w->now.effects.fade;
    /* A `tick` hook may ask for the same again and again. */
    if (colour == fade->to && ticks == fade->ticks)
        return;
    int32_t start = max_of(w->now.tick - 1, 0);
    int64_t time = (int64_t)start * FIXED_ONE;
    *fade = (fade_state){fade_colour(fade, time, false), fade_colour(fade, time, true), colour, start, ticks};
}

static int32_t shake_reach(const shake_state *shake, int32_t tick) {
    int32_t left = shake->until - tick, easing = min_of(shake->ticks, SHAKE_EASING_TICKS);
    if (left <= 0)
        return 0;
    return left >= easing ? shake->pixels : min_of(1 + shake->pixels * left / easing, shake->pixels);
}

point shake_offset(const shake_state *shake, int32_t tick) {
    static const point pattern[] = {{0, 1}, {-1, -1}, {1, 0}, {0, -1}, {1, 1}, {-1, 0}};
    int32_t reach = shake_reach(shake, tick);
    point way = pattern[(size_t)tick % COUNT_OF(pattern)];
    return (point){way.x * reach, way.y * reach};
}

void world_shake(world *w, int32_t ticks, int32_t pixels) {
    shake_state *shake = &w->now.effects.shake;
    int32_t tick = w->now.tick, left = max_of(shake->until - tick, ticks);
    pixels = pixels ? pixels : min_of(1 + ticks / 4, USUAL_SHAKE_PIXELS);
    if (ticks > 0)
        *shake = (shake_state){tick + left, left, max_of(shake_reach(shake, tick), pixels)};
    add_event(w, EVENT_SHAKE, ticks, NULL);
}

void effects_add_emission(world *w, emission added) {
    effects_state *now = &w->now.effects;
    int32_t dropped = 0;
    now->particle_count += added.def->count;
    while (now->emission_count - dropped == MAX_EMISSIONS || now->particle_count > MAX_PARTICLES)
        now->particle_count -= w->emissions[dropped++].def->count;
    now->emission_count -= dropped;
    if (dropped > 0)
        memmove(w->emissions, w->emissions + dropped, (size_t)now->emission_count * sizeof added);
    w->emissions[now->emission_count++] = added;
}

void world_emit(world *w, const particles_def *def, point at, fixed angle) {
    uint64_t seed = hash_number(hash_number(HASH_START, w->now.tick), at.x);
    seed = hash_number(hash_number(seed, at.y), w->now.effects.emission_count);
    effects_add_emission(w, (emission){def, at, angle, w->now.tick, (uint32_t)seed});
}

void effects_expire(world *w) {
    effects_state *now = &w->now.effects;
    int32_t kept = 0;
    for (const emission *e = w->emissions; e < w->emissions + now->emission_count; e++) {
        if (w->now.tick - e->tick <= e->def->life)
            w->emissions[kept++] = *e;
        else
            now->particle_count -= e->def->count;
    }
    now->emission_count = kept;
}
