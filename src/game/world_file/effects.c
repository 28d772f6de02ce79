/* The chunk that holds a world's fade, shake and particles. */
#include "game/world_file/parts.h"

#include "base/angle.h"

static uint32_t serial_bits(serializer *s, uint32_t bits) {
    return (uint32_t)serial_word(s, bits, sizeof bits);
}

static void serial_fade_and_shake(serializer *s, effects_state *now, int32_t tick) {
    now->fade.from = serial_bits(s, now->fade.from);
    now->fade.gentle_from = serial_bits(s, now->fade.gentle_from);
    now->fade.to = serial_bits(s, now->fade.to);
    now->fade.start = serial_int(s, now->fade.start, 0, tick);
    now->fade.ticks = serial_int(s, now->fade.ticks, 0, MAX_ACTION_TICKS);
    now->shake.until = serial_int(s, now->shake.until, 0, tick + MAX_ACTION_TICKS);
    now->shake.ticks = serial_int(s, now->shake.ticks, 0, MAX_ACTION_TICKS);
    now->shake.pixels = serial_int(s, now->shake.pixels, 0, MAX_SHAKE_PIXELS);
}

static emission serial_emission(serializer *s, const world *w, emission e) {
    const definitions *defs = w->defs;
    int32_t def =
        FIND_NAMED(defs->particles, defs->particles_count, serial_text(s, e.def ? e.def->name : "", SIZE_MAX));
    e.def = def == NONE ? NULL : &defs->particles[def];
    e.at = serial_point(s, e.at, around_zero(MAX_POSITION));
    e.angle = serial_int(s, e.angle, 0, DEGREES(360));
    e.tick = serial_int(s, e.tick, 0, w->now.tick);
    e.seed = serial_bits(s, e.seed);
    return e;
}

void write_effects(serializer *s, const world *w) {
    effects_state now = w->now.effects;
    serial_chunk(s, "effects");
    serial_fade_and_shake(s, &now, w->now.tick);
    write_number(s->out, now.emission_count);
    for (int32_t i = 0; i < now.emission_count; i++)
        serial_emission(s, w, w->emissions[i]);
}

void read_effects(serializer *s, world *w) {
    w->now.effects = (effects_state){0};
    if (!serial_optional_chunk(s, "effects", true))
        return;
    serial_fade_and_shake(s, &w->now.effects, w->now.tick);
    for (int32_t left = read_count(&s->in, MAX_EMISSIONS); left > 0; left--) {
        emission e = serial_emission(s, w, (emission){0});
        if (e.def)
            effects_add_emission(w, e);
    }
}
