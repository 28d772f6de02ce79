/* Particles have no state: each is worked out from its emission's seed and its age. */
#include "base/angle.h"
#include "base/random.h"
#include "media/scene/parts.h"

#include <math.h>

bool particles_load(scene *s, const definitions *defs, report *log) {
    s->particle_sheets = arena_alloc(&s->pool, (size_t)defs->particles_count, sizeof *s->particle_sheets);
    for (int32_t i = 0; s->particle_sheets && i < defs->particles_count; i++) {
        s->particle_sheets[i] = image_cache_get(s->images, defs->particles[i].image, log);
        if (defs->particles[i].image && !s->particle_sheets[i])
            return false;
    }
    return s->particle_sheets || report_no_memory(log);
}

/* Takes a number from `low` up to `high` out of some random bits. */
static double pick(uint64_t *bits, double low, double high) {
    double share = (double)(*bits & 0xFFFF) / 0x10000;
    *bits >>= 16;
    return low + (high - low) * share;
}

static void draw_particle(const viewpoint *view, const emission *e, const bitmap *sheet, double age, uint64_t bits) {
    const particles_def *def = e->def;
    double spent = age / pick(&bits, def->life / 2.0, def->life);
    if (spent >= 1)
        return;
    point way = angle_direction(e->angle + (fixed)pick(&bits, -def->spread / 2.0, def->spread / 2.0));
    double flown = age * pick(&bits, def->speed / 4.0, def->speed) / ANGLE_UNIT;
    double x = (e->at.x + way.x * flown) / FIXED_ONE - view->corner.x;
    double y = (e->at.y + way.y * flown + def->gravity * age * age / 2) / FIXED_ONE - view->corner.y;
    argb colour = def->colours[(int32_t)pick(&bits, 0, def->colour_count)];
    if (def->fades && spent > 0.5)
        colour = argb_with_alpha(colour, (int32_t)((colour >> 24) * 2 * (1 - spent)));
    int32_t width = sheet ? def->width : def->size, height = sheet ? def->height : def->size;
    pixel_rect place = {(int32_t)floor(x - width / 2.0 + 0.5), (int32_t)floor(y - height / 2.0 + 0.5), width, height};
    if (!sheet) {
        draw_fill(view->to, place, colour);
        return;
    }
    int32_t frame = (int32_t)(spent * def->frame_count), columns = max_of(sheet->width / width, 1);
    frame = def->frames ? def->frames[frame] : frame;
    sprite picture = sprite_part(sheet, (pixel_rect){frame % columns * width, frame / columns * height, width, height});
    picture.tint = colour;
    draw_sprite(view->to, &picture, place.x, place.y);
}

void particles_draw(const scene *s, const viewpoint *view) {
    const world *w = view->w;
    double now = (double)between_time(w, view->options.blend) / FIXED_ONE;
    for (const emission *e = w->emissions; e < w->emissions + w->now.effects.emission_count; e++) {
        uint64_t random = e->seed;
        for (int32_t i = 0; i < e->def->count; i++)
            draw_particle(view, e, s->particle_sheets[e->def - w->defs->particles], fmax(now - e->tick, 0),
                          random_next(&random));
    }
}
