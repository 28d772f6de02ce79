/* The reading half of world_file.h. A checksum proves little, so every value is held to the simulation's limits here
 * or in layouts.c, and every link between actors is checked in repair.c. */
#include "game/world_file/parts.h"

#include "base/angle.h"
#include "game/rules.h"
#include "sim/lists.h"

#include <stdio.h>

enum { MAX_STORED_FIELDS = 256 };

typedef struct {
    serializer *file;
    byte_reader *in; /* the file's */
    world *w;
    byte_writer *unclaimed;
    bool world_vars_only;
    char *reason;
    bool is_outdated;                       /* and that is why the reader has failed */
    const field *fields[MAX_STORED_FIELDS]; /* in the file's order; NULL for one that is no longer stored */
    int32_t field_count;
} loader;

static bool going(const loader *l) {
    return !l->in->failed;
}

static PRINTF_LIKE(2, 3) void outdated(loader *l, const char *format, ...) {
    if (!going(l))
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(l->reason, WORLD_REASON_SIZE, format, arguments);
    va_end(arguments);
    l->is_outdated = l->in->failed = true;
}

static const char *require_text(loader *l, const char *kept) {
    return serial_require_memory(l->file, kept) ? kept : "";
}

static const char *keep(loader *l, const char *text) {
    return require_text(l, world_keep_text(l->w, text));
}

static handle read_handle(loader *l) {
    return serial_handle(l->file, (handle){0});
}

/* ---- Variables ---- */

/* Of an actor, or with none of the world. One that can no longer hold its value keeps its default. */
static void load_var(loader *l, handle owner, named_value stored) {
    value v = stored.value;
    const actor *a = world_actor(l->w, owner);
    if (!going(l) || (owner.id && !a) || (l->world_vars_only && (a || v.type == VALUE_REF)))
        return;
    const var_def *vars = a ? a->kind->vars : l->w->defs->vars;
    int32_t var = FIND_NAMED(vars, a ? a->kind->var_count : l->w->defs->var_count, stored.name);
    if (var == NONE) {
        serializer kept = {.out = l->unclaimed};
        serial_handle(&kept, owner);
        serial_var(&kept, stored);
        serial_require_memory(l->file, !l->unclaimed->failed);
    } else if (!(l->world_vars_only && vars[var].of_stock)) {
        value *values = a ? actor_vars(l->w, a) : l->w->vars;
        serial_require_memory(l->file, var_load(l->w, &vars[var], &values[var], v, !l->world_vars_only));
    }
}

static void read_var(loader *l, handle owner) {
    arena lists = {.memory = l->w->memory};
    l->file->pool = &lists;
    load_var(l, owner, serial_var(l->file, (named_value){0}));
    l->file->pool = NULL;
    arena_free(&lists);
}

static void read_vars(loader *l, handle owner) {
    for (int32_t left = read_count(l->in, INT32_MAX); left > 0 && going(l); left--)
        read_var(l, owner);
}

static void read_unclaimed(loader *l) {
    for (bool found = serial_optional_chunk(l->file, "unclaimed", true); found && going(l) && l->in->left > 0;)
        read_var(l, read_handle(l));
}

/* ---- The state outside the tables ---- */

static void read_state(loader *l) {
    world_state *now = &l->w->now;
    now->camera = (camera){0};
    now->cutscene = (cutscene_state){0};
    memset(now->speeches, 0, sizeof now->speeches);
    memset(now->players, 0, sizeof now->players);
    now->party = (party_state){.members = FIRST_PLAYER, .took_part = FIRST_PLAYER};
    serial_state(l->file, now, l->w->terrain.bounds);
    serial_party(l->file, now);
    if (now->exit)
        now->exit = require_text(l, world_pin_text(l->w, now->exit));
    for (speech *said = now->speeches; said < now->speeches + now->speech_count; said++) {
        said->text = keep(l, said->text);
        for (int32_t i = 0; i < said->choice_count; i++)
            said->choices[i] = keep(l, said->choices[i]);
    }
}

/* ---- Terrain ---- */

static uint32_t read_tile(byte_reader *in, const level *lv) {
    uint32_t stored = (uint32_t)read_word(in, sizeof stored), gid = stored & TILE_INDEX_MASK;
    int32_t low = 0, high = lv->tile_count - 1;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        if (lv->tiles[middle].gid < gid)
            low = middle + 1;
        else
            high = middle;
    }
    return read_require(in, lv->tiles[low].gid == gid) ? (stored & ~TILE_INDEX_MASK) | (uint32_t)low : 0;
}

static void note_edit(loader *l, edit_result result) {
    serial_require_memory(l->file, result != EDIT_NO_MEMORY);
    read_require(l->in, result == EDIT_DONE);
}

static void read_terrain(loader *l) {
    terrain *t = &l->w->terrain;
    const level *lv = t->level;
    uint8_t layer_on[MAX_LAYERS / 8] = {0};
    read_int(l->in, lv->layer_count, lv->layer_count);
    for (int32_t layer = 0; layer < lv->layer_count; layer++)
        layer_on[layer / 8] |= (uint8_t)(read_flag(l->in) << (layer % 8));
    if (going(l))
        serial_require_memory(l->file, terrain_restore(t, NULL, 0, layer_on));
    int32_t cell = 0;
    for (int32_t left = read_count(l->in, MAX_TILE_EDITS); left > 0 && going(l); left--) {
        cell = read_int(l->in, cell, t->columns * t->rows - 1);
        int32_t layer = read_int(l->in, 0, lv->layer_count - 1);
        uint32_t tile = read_tile(l->in, lv);
        if (going(l))
            note_edit(l, terrain_set_tile(t, layer, cell % t->columns, cell / t->columns, tile));
    }
}

/* ---- Actors ---- */

static void read_field_names(loader *l) {
    l->field_count = read_count(l->in, MAX_STORED_FIELDS);
    for (int32_t i = 0; i < l->field_count; i++) {
        const char *name = read_text(l->in, SIZE_MAX);
        for (const field *f = actor_fields; f < actor_fields + actor_field_count; f++)
            if ((f->flags & FIELD_STORED) && strcmp(f->name, name) == 0)
                l->fields[i] = f;
    }
}

static void read_fields(loader *l, actor *a) {
    for (int32_t i = 0; i < l->field_count; i++) {
        const field *f = l->fields[i];
        int32_t n = read_int(l->in, f ? f->low : INT32_MIN, f ? f->high : INT32_MAX);
        if (f)
            field_store(f, a, n);
    }
    read_require(l->in,
                 a->alive && a->dir != 0 && a->aim == angle_wrap(a->aim) && a->object < l->w->level->object_count);
}

static void read_shot(loader *l, const actor *a, shot *s) {
    byte_reader *in = l->in;
    const definitions *defs = l->w->defs;
    int32_t weapon = FIND_NAMED(defs->weapons, defs->weapon_count, read_text(in, SIZE_MAX));
    *s = (shot){.weapon = weapon == NONE ? NULL : &defs->weapons[weapon], .first_pierced = NONE};
    serial_shot(l->file, s, l->w->now.tick);
    for (int32_t left = read_count(in, a->shot_state == SHOT_LAUNCHED ? INT32_MAX : 0); left > 0 && going(l); left--) {
        handle target = read_handle(l);
        serial_require_memory(l->file, !s->weapon || weapon_note_pierced(l->w, a, target));
    }
}

static actor *claim_actor(loader *l) {
    world *w = l->w;
    handle place = read_handle(l);
    const char *kind_name = read_text(l->in, SIZE_MAX), *action_name = read_text(l->in, SIZE_MAX);
    const kind_def *kind = definitions_kind(w->defs, kind_name);
    int32_t action = kind ? kind_action(kind, action_name) : NONE;
    read_require(l->in, place.id != 0 && place.slot >= w->now.slots_used);
    if (!kind)
        outdated(l, "no actor is named \"%s\" any more", kind_name);
    else if (action < 0)
        outdated(l, "\"%s\" no longer has the action \"%s\"", kind_name, action_name);
    else if (place.slot >= w->capacity)
        outdated(l, "the actor table is now too small for it");
    if (!kind || !going(l))
        return NULL;
    actor *a = world_claim(w, place.slot, kind);
    a->id = place.id;
    a->action = &kind->actions[action];
    return a;
}

static void read_actor(loader *l) {
    actor *a = claim_actor(l);
    if (!a)
        return;
    actor_extra *extra = &l->w->extras[a->slot];
    a->ground = read_handle(l);
    read_fields(l, a);
    read_vars(l, actor_handle(a));
    if (a->solid)
        extra->block = serial_block_area(l->file, (rect){0});
    if (a->solid && going(l))
        note_edit(l, terrain_block(&l->w->terrain, extra->block, 1));
    if (a->shot_state != SHOT_NONE)
        read_shot(l, a, &extra->shot);
}

/* The weapon in hand goes by its name, since the kind's list may have changed. */
static void read_defaults(loader *l) {
    actor *a = world_actor(l->w, read_handle(l));
    const char *weapon = read_text(l->in, SIZE_MAX);
    if (a)
        a->weapon = 0;
    for (int32_t i = 0; a && i < a->kind->weapon_count; i++)
        if (strcmp(a->kind->weapons[i]->name, weapon) == 0)
            a->weapon = (uint8_t)i;
    for (int32_t i; (i = read_int(l->in, NONE, l->field_count - 1)) != NONE;)
        if (a && l->fields[i])
            field_reset(l->w, a, l->fields[i]);
}

/* ---- The whole ---- */

static world_file_result result_of(const loader *l) {
    if (l->is_outdated)
        return WORLD_OUTDATED;
    return l->file->out_of_memory ? WORLD_NO_MEMORY : going(l) ? WORLD_READ : WORLD_DAMAGED;
}

world_file_result world_file_read(serializer file, world *w, byte_writer *unclaimed, char reason[WORLD_REASON_SIZE]) {
    loader l = {&file, &file.in, w, unclaimed, .reason = reason};
    writer_free(unclaimed);
    world_clear(w);
    read_state(&l);
    uint32_t last_id = w->now.last_id; /* claiming a slot takes an id */
    serial_chunk(&file, "variables");
    read_vars(&l, actor_handle(NULL));
    serial_chunk(&file, "terrain");
    read_terrain(&l);
    serial_chunk(&file, "actors");
    read_field_names(&l);
    for (int32_t left = read_count(l.in, MAX_ACTORS); left > 0 && going(&l); left--)
        read_actor(&l);
    read_require(l.in, file.version > 1 || l.in->left == 0);
    read_unclaimed(&l);
    read_effects(&file, w);
    const char *changed = serial_story(&file, w, &w->now);
    if (changed)
        outdated(&l, "the cutscene \"%s\" has changed", changed);
    w->now.last_id = last_id;
    w->terrain.changed = false;
    if (going(&l) && !world_repair(w))
        outdated(&l, "the actor table is now too small for its weapons");
    for (bool found = serial_optional_chunk(&file, "defaults", true); found && going(&l) && l.in->left > 0;)
        read_defaults(&l);
    serial_require_memory(&file, w->failed != FAILURE_NO_MEMORY);
    read_require(l.in, !w->failed);
    return result_of(&l);
}

world_file_result world_file_read_vars(serializer file, world *w, byte_writer *unclaimed) {
    loader l = {&file, &file.in, w, unclaimed, .world_vars_only = true};
    writer_free(unclaimed);
    serial_state(&file, &(world_state){0}, around_zero(MAX_POSITION));
    serial_chunk(&file, "variables");
    read_vars(&l, actor_handle(NULL));
    read_unclaimed(&l);
    return result_of(&l);
}
