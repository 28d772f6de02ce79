#include "stock/parts.h"

static const stock_behaviour *const families[] = {stock_movers, stock_effects, stock_hero_moves};

const stock_behaviour *stock_at(int32_t index) {
    for (size_t i = 0; i < COUNT_OF(families); i++)
        for (const stock_behaviour *behaviour = families[i]; behaviour->name; behaviour++)
            if (index-- == 0)
                return behaviour;
    return NULL;
}

const actor *stock_hero_near(const world *w, const actor *a, fixed range) {
    const actor *hero = world_actor(w, world_player(w, a)->hero);
    if (!hero || !hero->alive || hero->defeated)
        return NULL;
    return range == 0 || distance_squared(actor_centre(hero), actor_centre(a)) <= (int64_t)range * range ? hero : NULL;
}

actor *stock_spawn(world *w, const actor *parent, int32_t kind, point offset) {
    if (kind == NONE)
        return NULL;
    actor *a = world_spawn(w, &w->defs->kinds[kind], parent->x + parent->dir * offset.x, parent->y + offset.y);
    if (a)
        actor_face(a, parent->dir);
    return a;
}
