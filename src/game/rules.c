#include "game/rules.h"

#include "base/hash.h"

/* ---- Fields ---- */

static const level_object *object_of(const world *w, const actor *a) {
    return a->object == NONE ? NULL : &w->level->objects[a->object];
}

/* With `box = "object"`, the action has no size. */
static fixed box_side(fixed of_action, fixed of_object, fixed of_tile) {
    return of_action > 0 ? of_action : of_object > 0 ? of_object : min_of(of_tile, MAX_BOX);
}

/* False for a field that only play decides. */
static bool field_default(const world *w, const actor *a, const field *f, int32_t *n) {
    const level_object *object = object_of(w, a);
    const action_def *action = a->action;
    switch (f->offset) {
    case offsetof(actor, health): *n = a->kind->health; return !a->defeated && !(object && object->health > 0);
    case offsetof(actor, jump_velocity): *n = a->kind->jump_velocity; return true;
    case offsetof(actor, z): *n = a->kind->z; return true;
    case offsetof(actor, look.alpha): *n = kind_look(a->kind).alpha; return true;
    case offsetof(actor, look.scale): *n = kind_look(a->kind).scale; return true;
    case offsetof(actor, look.tint): *n = kind_look(a->kind).tint; return true;
    case offsetof(actor, visible): *n = a->kind->visible; return true;
    case offsetof(actor, solid): *n = a->kind->solid; return a->shot_state == SHOT_NONE;
    case offsetof(actor, gravity): *n = action->gravity; return true;
    case offsetof(actor, max_fall): *n = action->max_fall; return true;
    case offsetof(actor, clip): *n = (int32_t)action->clip; return true;
    case offsetof(actor, shootable): *n = action->shootable; return true;
    case offsetof(actor, width):
        *n = box_side(action->width, object ? object->width : 0, w->terrain.tile_width);
        return true;
    case offsetof(actor, height):
        *n = box_side(action->height, object ? object->height : 0, w->terrain.tile_height);
        return true;
    default: return false;
    }
}

bool field_is_default(const world *w, const actor *a, const field *f) {
    int32_t n;
    return field_default(w, a, f, &n) && n == field_load(f, a);
}

void field_reset(world *w, actor *a, const field *f) {
    int32_t n;
    if (!field_default(w, a, f, &n) || n == field_load(f, a))
        return;
    /* To a setter, a health of 0 is a defeat. To a kind, it is having none. */
    if (actor_in_play(a) && f->offset != offsetof(actor, health))
        field_set(f, w, a, n);
    else
        field_store(f, a, n);
}

/* ---- Variables ---- */

bool value_equals(value a, value b) {
    return value_hash(HASH_START, a) == value_hash(HASH_START, b);
}

bool actor_var_is_default(const world *w, const actor *a, int32_t var) {
    const level_object *object = object_of(w, a);
    for (int32_t i = 0; object && object->kind == a->kind && i < object->setting_count; i++)
        if (object->settings[i].var == var)
            return false;
    return value_equals(actor_vars(w, a)[var], a->kind->vars[var].initial);
}

void world_vars_changed(const world *w, bool changed[MAX_WORLD_VARS]) {
    const definitions *defs = w->defs;
    for (int32_t i = 0; i < defs->var_count; i++)
        changed[i] = !value_equals(w->vars[i], defs->vars[i].initial);
    for (int32_t i = 0; i < w->start.var_count; i++) {
        int32_t var = FIND_NAMED(defs->vars, defs->var_count, w->start.vars[i].name);
        if (var != NONE && !defs->vars[var].resets)
            changed[var] = true;
    }
}

/* ---- Format 1 ---- */

static bool stand_alike(const actor *a, const actor *b) {
    return a && b && a->x == b->x && a->y == b->y;
}

bool heroes_stand_alike(const world *a, const world *b) {
    return stand_alike(world_hero(a), world_hero(b));
}

static void infer_actor(world *w, actor *a, const world *rerun, const actor *twin) {
    for (const field *f = actor_fields; f < actor_fields + actor_field_count; f++)
        if ((f->flags & FIELD_STORED) && field_is_default(rerun, twin, f))
            field_reset(w, a, f);
    for (int32_t i = 0; i < a->kind->var_count; i++)
        if (actor_var_is_default(rerun, twin, i))
            actor_vars(w, a)[i] = a->kind->vars[i].initial;
}

void rules_infer(world *w, const world *rerun) {
    if (w->now.random != rerun->now.random || (world_player(w, NULL)->hero.id && !heroes_stand_alike(w, rerun)))
        return;
    for (actor *a = w->actors; a < w->actors + w->now.slots_used; a++) {
        const actor *twin = world_actor(rerun, actor_handle(a));
        if (stand_alike(a, twin) && a->action == twin->action)
            infer_actor(w, a, rerun, twin);
    }
}
