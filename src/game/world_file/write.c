/* The writing half of world_file.h. read.c follows the same order. */
#include "game/world_file.h"

#include "game/carried.h"
#include "game/rules.h"

static void write_point(byte_writer *out, point p) {
    write_number(out, p.x);
    write_number(out, p.y);
}

static void write_vars(byte_writer *out, const var_def *vars, const value *values, const bool *changed, int32_t count) {
    int32_t written = 0;
    for (int32_t i = 0; i < count; i++)
        written += changed[i];
    write_number(out, written);
    for (int32_t i = 0; i < count; i++) {
        if (changed[i]) {
            write_text(out, vars[i].name);
            value_write(out, values[i]);
        }
    }
}

static void write_speech(byte_writer *out, const speech *said) {
    handle_write(out, said->speaker);
    write_text(out, said->text);
    write_number(out, said->choice_count);
    for (int32_t i = 0; i < said->choice_count; i++)
        write_text(out, said->choices[i]);
    write_number(out, said->selected);
}

static void write_state(byte_writer *out, const world *w) {
    const world_state *now = &w->now;
    write_number(out, now->tick);
    write_number(out, now->status);
    write_number(out, now->exit != NULL);
    if (now->exit)
        write_text(out, now->exit);
    write_word(out, now->random, sizeof now->random);
    write_word(out, now->players[0].held, 1);
    write_word(out, now->players[0].pressed, 1);
    write_number(out, now->last_id);
    handle_write(out, now->players[0].hero);
    handle_write(out, now->bar);
    write_number(out, now->checkpoint_tick);
    write_point(out, (point){now->camera.x, now->camera.y});
    write_number(out, now->camera.look);
    write_number(out, now->camera.settled);
    if (now->camera.settled)
        write_number(out, now->camera.hero_y);
    handle_write(out, now->camera.lock);
    write_number(out, now->speech_count);
    for (int32_t i = 0; i < now->speech_count; i++)
        write_speech(out, &now->speeches[i]);
}

static void write_world_vars(byte_writer *out, const world *w) {
    bool changed[MAX_WORLD_VARS];
    world_vars_changed(w, changed);
    write_vars(out, w->defs->vars, w->vars, changed, w->defs->var_count);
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

static void write_shot(byte_writer *out, const world *w, const shot *s) {
    write_text(out, s->weapon->name);
    handle_write(out, s->wielder);
    write_number(out, s->next_shot);
    write_number(out, s->next_pool);
    write_number(out, s->ready_on);
    write_number(out, s->fired_on);
    write_point(out, s->start);
    write_point(out, s->direction);
    int32_t count = 0;
    for (int32_t i = s->first_pierced; i != NONE; i = w->pierced[i].next)
        count++;
    write_number(out, count);
    for (int32_t i = s->first_pierced; i != NONE; i = w->pierced[i].next)
        handle_write(out, w->pierced[i].target);
}

static void write_actor(byte_writer *out, const world *w, const actor *a) {
    const actor_extra *extra = &w->extras[a->slot];
    handle_write(out, actor_handle(a));
    write_text(out, a->kind->name);
    write_text(out, a->action->name);
    handle_write(out, a->ground);
    for (int32_t i = 0; i < actor_field_count; i++)
        if (actor_fields[i].flags & FIELD_STORED)
            write_number(out, field_load(&actor_fields[i], a));
    bool changed[MAX_VARS];
    for (int32_t i = 0; i < a->kind->var_count; i++)
        changed[i] = !actor_var_is_default(w, a, i);
    write_vars(out, a->kind->vars, actor_vars(w, a), changed, a->kind->var_count);
    if (a->solid) {
        write_point(out, (point){extra->block.left, extra->block.top});
        write_point(out, (point){extra->block.right - extra->block.left, extra->block.bottom - extra->block.top});
    }
    if (a->shot_state != SHOT_NONE)
        write_shot(out, w, &extra->shot);
}

static void write_actors(byte_writer *out, const world *w) {
    write_field_names(out);
    int32_t count = 0;
    for (int32_t slot = 0; slot < w->now.slots_used; slot++)
        count += w->actors[slot].kind != NULL;
    write_number(out, count);
    for (int32_t slot = 0; slot < w->now.slots_used; slot++)
        if (w->actors[slot].kind)
            write_actor(out, w, &w->actors[slot]);
}

static void write_defaults(byte_writer *out, const world *w) {
    for (const actor *a = w->actors; a < w->actors + w->now.slots_used; a++) {
        if (!a->kind)
            continue;
        handle_write(out, actor_handle(a));
        write_text(out, a->weapon > 0 && a->weapon < a->kind->weapon_count ? a->kind->weapons[a->weapon]->name : "");
        int32_t stored = 0;
        for (const field *f = actor_fields; f < actor_fields + actor_field_count; f++) {
            if ((f->flags & FIELD_STORED) && field_is_default(w, a, f))
                write_number(out, stored);
            stored += (f->flags & FIELD_STORED) != 0;
        }
        write_number(out, NONE);
    }
}

void world_file_write(byte_writer *out, const world *w, const byte_writer *unclaimed) {
    static const struct {
        const char *name;
        void (*write)(byte_writer *out, const world *w);
    } chunks[] = {
        {"state", write_state},   {"variables", write_world_vars}, {"terrain", write_terrain},
        {"actors", write_actors}, {"defaults", write_defaults},
    };
    for (size_t i = 0; i < COUNT_OF(chunks); i++) {
        size_t chunk = chunk_begin(out, chunks[i].name);
        chunks[i].write(out, w);
        chunk_end(out, chunk);
    }
    size_t chunk = chunk_begin(out, "unclaimed");
    write_raw(out, unclaimed->bytes, unclaimed->size);
    chunk_end(out, chunk);
}
