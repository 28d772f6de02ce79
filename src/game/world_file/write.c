/* The writing half of world_file.h. read.c follows the same order. */
#include "game/world_file/parts.h"

#include "game/rules.h"

static void write_vars(serializer *s, const var_def *vars, const value *values, const bool *changed, int32_t count) {
    write_number(s->out, count_true(changed, count));
    for (int32_t i = 0; i < count; i++)
        if (changed[i])
            serial_var(s, (named_value){vars[i].name, values[i]});
}

/* What solid actors block is left out, since it follows from them. */
static void write_terrain(byte_writer *out, const world *w) {
    const terrain *t = &w->terrain;
    write_number(out, t->level->layer_count);
    for (int32_t layer = 0; layer < t->level->layer_count; layer++)
        write_number(out, terrain_layer_on(t, layer));
    int64_t count = 0;
    for (size_t i = 0; i < t->edit_count; i++)
        count += t->edits[i].layer != LAYER_BLOCKS;
    write_number(out, count);
    for (size_t i = 0; i < t->edit_count; i++) {
        const tile_edit *edit = &t->edits[i];
        if (edit->layer == LAYER_BLOCKS)
            continue;
        write_number(out, edit->cell);
        write_number(out, edit->layer);
        write_word(out, (edit->tile & ~TILE_INDEX_MASK) | t->level->tiles[edit->tile & TILE_INDEX_MASK].gid,
                   sizeof(uint32_t));
    }
}

static void write_field_names(byte_writer *out) {
    int32_t count = 0;
    for (int32_t i = 0; i < actor_field_count; i++)
        count += (actor_fields[i].flags & FIELD_STORED) != 0;
    write_number(out, count);
    for (int32_t i = 0; i < actor_field_count; i++)
        if (actor_fields[i].flags & FIELD_STORED)
            write_text(out, actor_fields[i].name);
}

static void write_shot(serializer *s, const world *w, shot flight) {
    write_text(s->out, flight.weapon->name);
    serial_shot(s, &flight, w->now.tick);
    int32_t count = 0;
    for (int32_t i = flight.first_pierced; i != NONE; i = w->pierced[i].next)
        count++;
    write_number(s->out, count);
    for (int32_t i = flight.first_pierced; i != NONE; i = w->pierced[i].next)
        serial_handle(s, w->pierced[i].target);
}

static void write_actor(serializer *s, const world *w, const actor *a) {
    const actor_extra *extra = &w->extras[a->slot];
    serial_handle(s, actor_handle(a));
    write_text(s->out, a->kind->name);
    write_text(s->out, a->action->name);
    serial_handle(s, a->ground);
    for (int32_t i = 0; i < actor_field_count; i++)
        if (actor_fields[i].flags & FIELD_STORED)
            write_number(s->out, field_load(&actor_fields[i], a));
    bool changed[MAX_VARS];
    for (int32_t i = 0; i < a->kind->var_count; i++)
        changed[i] = !actor_var_is_default(w, a, i);
    write_vars(s, a->kind->vars, actor_vars(w, a), changed, a->kind->var_count);
    if (a->solid)
        serial_block_area(s, extra->block);
    if (a->shot_state != SHOT_NONE)
        write_shot(s, w, extra->shot);
}

static void write_actors(serializer *s, const world *w) {
    write_field_names(s->out);
    int32_t count = 0;
    for (int32_t slot = 0; slot < w->now.slots_used; slot++)
        count += w->actors[slot].kind != NULL;
    write_number(s->out, count);
    for (int32_t slot = 0; slot < w->now.slots_used; slot++)
        if (w->actors[slot].kind)
            write_actor(s, w, &w->actors[slot]);
}

static void write_defaults(serializer *s, const world *w) {
    for (const actor *a = w->actors; a < w->actors + w->now.slots_used; a++) {
        if (!a->kind)
            continue;
        serial_handle(s, actor_handle(a));
        write_text(s->out, a->weapon > 0 && a->weapon < a->kind->weapon_count ? a->kind->weapons[a->weapon]->name : "");
        int32_t stored = 0;
        for (const field *f = actor_fields; f < actor_fields + actor_field_count; f++) {
            if ((f->flags & FIELD_STORED) && field_is_default(w, a, f))
                write_number(s->out, stored);
            stored += (f->flags & FIELD_STORED) != 0;
        }
        write_number(s->out, NONE);
    }
}

void world_file_write(byte_writer *out, const world *w, const byte_writer *unclaimed) {
    serializer s = {.out = out};
    world_state now = w->now;
    serial_state(&s, &now, w->terrain.bounds);
    serial_party(&s, &now);
    bool changed[MAX_WORLD_VARS];
    world_vars_changed(w, changed);
    serial_chunk(&s, "variables");
    write_vars(&s, w->defs->vars, w->vars, changed, w->defs->var_count);
    serial_chunk(&s, "terrain");
    write_terrain(out, w);
    serial_chunk(&s, "actors");
    write_actors(&s, w);
    serial_chunk(&s, "defaults");
    write_defaults(&s, w);
    write_effects(&s, w);
    serial_story(&s, w, &now);
    serial_chunk(&s, "unclaimed");
    write_raw(out, unclaimed->bytes, unclaimed->size);
    serial_end(&s);
}
