#include "sim/fields.h"

#include "base/hash.h"
#include "sim/camera.h"
#include "sim/lists.h"

/* A reference to an actor that is gone is nil, whichever actor that was. */
static uint64_t hash_handle(uint64_t hash, const world *w, handle h) {
    return hash_number(hash, world_actor(w, h) ? h.id : 0);
}

static uint64_t hash_numbers(uint64_t hash, const int64_t *numbers, size_t count) {
    for (size_t i = 0; i < count; i++)
        hash = hash_number(hash, numbers[i]);
    return hash;
}

#define HASH_NUMBERS(hash, ...)                                                                                        \
    hash_numbers(hash, (const int64_t[]){__VA_ARGS__}, COUNT_OF(((const int64_t[]){__VA_ARGS__})))

static uint64_t hash_vars(uint64_t hash, const world *w, const var_def *defs, const value *vars, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        hash = value_hash_in(hash_text(hash, defs[i].name), w, vars[i]);
    return hash;
}

static uint64_t hash_shot(uint64_t hash, const world *w, const shot *s) {
    uint64_t pierced = 0; /* a sum, since their order means nothing */
    for (int32_t i = s->first_pierced; i != NONE; i = w->pierced[i].next)
        pierced += world_actor(w, w->pierced[i].target) ? hash_scramble(w->pierced[i].target.id) : 0;
    hash = hash_handle(hash_text(hash, s->weapon->name), w, s->wielder);
    return HASH_NUMBERS(hash, s->next_shot, s->next_pool, s->ready_on, s->fired_on, s->start.x, s->start.y,
                        s->direction.x, s->direction.y, (int64_t)pierced);
}

static bool is_hashed(const field *f, const actor *a) {
    return (f->flags & (FIELD_STORED | FIELD_COSMETIC)) == FIELD_STORED &&
           (!(f->flags & FIELD_SPARSE) || field_load(f, a) != 0);
}

static uint64_t hash_actor(uint64_t hash, const world *w, const actor *a) {
    hash = hash_text(hash_text(HASH_NUMBERS(hash, a->slot, a->id), a->kind->name), a->action->name);
    for (int32_t i = 0; i < actor_field_count; i++)
        if (is_hashed(&actor_fields[i], a))
            hash = hash_number(hash, field_load(&actor_fields[i], a));
    hash = hash_vars(hash_handle(hash, w, a->ground), w, a->kind->vars, actor_vars(w, a), a->kind->var_count);
    return a->shot_state == SHOT_NONE ? hash : hash_shot(hash, w, &w->extras[a->slot].shot);
}

/* These two add nothing where they are not in use, which keeps the hashes of games that are older than they are. */
static uint64_t hash_direction(uint64_t hash, const camera *c) {
    if (!camera_is_directed(c))
        return hash;
    return HASH_NUMBERS(hash, c->target.actor.id, c->target.is_point, c->target.at.x, c->target.at.y, c->pan_from.x,
                        c->pan_from.y, c->pan_ticks, c->pan_left);
}

static uint64_t hash_cutscene(uint64_t hash, const world *w) {
    const cutscene_state *c = &w->now.cutscene;
    if (!c->def)
        return hash;
    hash = hash_handle(hash_handle(hash_text(hash, c->def->name), w, c->self), w, c->hero);
    for (const cutscene_walk *k = c->walks; k < c->walks + c->walk_count; k++)
        hash = HASH_NUMBERS(hash_text(hash_handle(hash, w, k->walker), k->resume ? k->resume->name : ""), k->goal.x,
                            k->goal.y, k->way.x, k->way.y, k->speed, k->nearest, k->stuck_ticks, k->held, k->was_moving,
                            k->blocks);
    return HASH_NUMBERS(hash, c->next, c->wait, c->panned, c->skipping);
}

static int64_t hash_party_number(void *hash, int64_t n, int64_t low, int64_t high) {
    (void)low;
    (void)high;
    *(uint64_t *)hash = hash_number(*(uint64_t *)hash, n);
    return n;
}

static uint64_t hash_party(uint64_t hash, world_state now) {
    party_visit(&now.party, now.players, hash_party_number, &hash);
    return hash;
}

static uint64_t hash_state(uint64_t hash, const world *w) {
    const world_state *now = &w->now;
    const camera *c = &now->camera;
    hash = HASH_NUMBERS(hash, now->tick, now->status, now->exit != NULL, (int64_t)now->random);
    hash = HASH_NUMBERS(hash, now->players[0].held, now->players[0].pressed, now->last_id, now->players[0].hero.id);
    if (now->party.is_shared)
        hash = hash_party(hash, *now);
    hash = HASH_NUMBERS(hash, now->checkpoint_tick, w->start.difficulty, c->x, c->y, c->look, c->hero_y, c->settled);
    hash = hash_text(hash_handle(hash_handle(hash, w, now->bar), w, c->lock), now->exit ? now->exit : "");
    for (const speech *s = now->speeches; s < now->speeches + now->speech_count; s++) {
        hash = hash_text(hash_handle(hash_number(hash, s->selected), w, s->speaker), s->text);
        for (int32_t i = 0; i < s->choice_count; i++)
            hash = hash_text(hash, s->choices[i]);
    }
    hash = hash_cutscene(hash_direction(hash, c), w);
    return hash_vars(hash, w, w->defs->vars, w->vars, w->defs->var_count);
}

uint64_t world_hash(const world *w) {
    const terrain *t = &w->terrain;
    uint64_t hash = hash_bytes(hash_state(HASH_START, w), t->layer_on, (size_t)(w->level->layer_count + 7) / 8);
    for (const tile_edit *edit = t->edits; edit < t->edits + t->edit_count; edit++)
        hash = HASH_NUMBERS(hash, edit->cell, edit->layer, edit->tile);
    for (const actor *a = w->actors; a < w->actors + w->now.slots_used; a++)
        if (a->kind)
            hash = hash_actor(hash, w, a);
    return hash;
}
