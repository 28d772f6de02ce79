/* Reading actors and variables. */
#include "api/api.h"

#include "base/colour.h"
#include "sim/fields.h"

#include <string.h>

pogo_actor api_actor(const actor *a) {
    return a ? (pogo_actor){a->id, a->slot} : (pogo_actor){0, 0};
}

actor *api_find_actor(const world *w, pogo_actor a) {
    return world_actor(w, (handle){a.slot, a.id});
}

pogo_value api_whole(pogo_type type, int64_t n) {
    return (pogo_value){.type = type, .integer = n, .number = (double)n};
}

pogo_value api_number(double n) {
    int64_t whole = n >= 0x1p63 ? INT64_MAX : n <= -0x1p63 ? INT64_MIN : (int64_t)n;
    return (pogo_value){.type = POGO_NUMBER, .integer = whole, .number = n};
}

pogo_value api_text(const char *text) {
    return (pogo_value){.type = text ? POGO_TEXT : POGO_NIL, .text = text};
}

static pogo_value actor_value(const actor *a) {
    return (pogo_value){.type = a ? POGO_ACTOR : POGO_NIL, .actor = api_actor(a)};
}

pogo_value api_value(const world *w, value v) {
    double real;
    switch (v.type) {
    case VALUE_BOOLEAN: return api_whole(POGO_BOOLEAN, v.integer);
    case VALUE_INTEGER: return api_whole(POGO_INTEGER, v.integer);
    case VALUE_TEXT: return api_text(world_pin_text(w, v.text));
    case VALUE_LIST: return api_whole(POGO_LIST, v.list->count);
    case VALUE_REAL: memcpy(&real, &v.real_bits, sizeof real); return api_number(real);
    default: return actor_value(world_actor(w, v.ref));
    }
}

static pogo_value field_value(const field *f, const world *w, const actor *a) {
    if (f->type == FIELD_TEXT)
        return api_text(f->text(w, a));
    if (f->type == FIELD_ACTOR)
        return actor_value(f->actor(w, a));
    int32_t n = field_get(f, w, a);
    if (n == NONE && (f->flags & FIELD_OPTIONAL))
        return api_text(NULL);
    switch (f->type) {
    case FIELD_LENGTH: return api_number((double)n / FIXED_ONE);
    case FIELD_COLOUR: return api_text(world_pin_text(w, colour_format((uint32_t)n, (char[COLOUR_TEXT_SIZE]){0})));
    case FIELD_CHOICE: return api_text(f->choices[n - f->low]);
    default: return api_whole(f->type == FIELD_BOOLEAN ? POGO_BOOLEAN : POGO_INTEGER, n);
    }
}

pogo_actor pogo_world_hero(const pogo_world *w) {
    return api_actor(world_actor(w->sim, world_player(w->sim, w->self)->hero));
}

pogo_actor pogo_world_next_actor(const pogo_world *w, pogo_actor previous) {
    int32_t slots = w->sim->now.slots_used;
    for (int32_t slot = previous.id ? clamp(previous.slot, 0, slots) + 1 : 0; slot < slots; slot++)
        if (actor_in_play(&w->sim->actors[slot]))
            return api_actor(&w->sim->actors[slot]);
    return api_actor(NULL);
}

pogo_value pogo_actor_get(const pogo_world *w, pogo_actor who, const char *name) {
    const actor *a = api_find_actor(w->sim, who);
    if (!a)
        return api_text(NULL);
    int32_t var = FIND_NAMED(a->kind->vars, a->kind->var_count, name);
    if (var != NONE)
        return api_value(w->sim, actor_vars(w->sim, a)[var]);
    const field *f = field_find(name);
    return f ? field_value(f, w->sim, a) : api_text(NULL);
}

pogo_value pogo_world_get(const pogo_world *w, const char *name) {
    int32_t var = FIND_NAMED(w->sim->defs->vars, w->sim->defs->var_count, name);
    return var == NONE ? api_text(NULL) : api_value(w->sim, w->sim->vars[var]);
}

pogo_value pogo_list_get(const pogo_world *w, pogo_actor who, const char *name, int32_t place) {
    const world *sim = w->sim;
    const actor *a = api_find_actor(sim, who);
    int32_t var = a ? FIND_NAMED(a->kind->vars, a->kind->var_count, name)
                    : FIND_NAMED(sim->defs->vars, who.id ? 0 : sim->defs->var_count, name);
    value v = var == NONE ? (value){0} : (a ? actor_vars(sim, a) : sim->vars)[var];
    bool is_there = v.type == VALUE_LIST && place >= 1 && place <= v.list->count;
    return is_there ? api_value(sim, v.list->items[place - 1]) : api_text(NULL);
}
