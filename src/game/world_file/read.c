/* The reading half of world_file.h. A checksum proves little, so every value is held to the simulation's limits here,
 * and every link between actors is checked in repair.c. */
#include "game/world_file.h"

#include "base/angle.h"
#include "game/carried.h"
#include "game/rules.h"
#include "game/world_file/repair.h"

#include <stdio.h>
#include <string.h>

enum {
    MAX_STORED_FIELDS = 256,
    FARTHEST = MAX_POSITION + 2 * MAX_BOX,
    CAMERA_MARGIN = PX(1 << 16), /* more than a view, which may be larger than the map */
};

typedef struct {
    byte_reader *in;
    world *w;
    byte_writer *unclaimed;
    bool world_vars_only;
    char *reason;
    world_file_result result;
    const field *fields[MAX_STORED_FIELDS]; /* in the file's order; NULL for one that is no longer stored */
    int32_t field_count;
    uint32_t last_id;
} loader;

static bool going(const loader *l) {
    return l->result == WORLD_READ && !l->in->failed;
}

static void stop(loader *l, world_file_result result) {
    if (going(l))
        l->result = result;
}

static PRINTF_LIKE(2, 3) void outdated(loader *l, const char *format, ...) {
    if (!going(l))
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(l->reason, WORLD_REASON_SIZE, format, arguments);
    va_end(arguments);
    l->result = WORLD_OUTDATED;
}

static const char *require_text(loader *l, const char *kept) {
    if (!kept)
        stop(l, WORLD_NO_MEMORY);
    return kept ? kept : "";
}

static const char *keep(loader *l, const char *text) {
    return require_text(l, world_keep_text(l->w, text));
}

static point read_point(byte_reader *in, rect within) {
    fixed x = read_int(in, within.left, within.right);
    return (point){x, read_int(in, within.top, within.bottom)};
}

static rect around_zero(fixed distance) {
    return (rect){-distance, -distance, distance, distance};
}

/* ---- Variables ---- */

/* Of an actor, or with none of the world. One that can no longer hold its value keeps its default. */
static void read_var(loader *l, handle owner) {
    const char *name = read_text(l->in, SIZE_MAX);
    value v = value_read(l->in);
    const actor *a = world_actor(l->w, owner);
    if (!going(l) || (owner.id && !a) || (l->world_vars_only && (a || v.type == VALUE_REF)))
        return;
    const var_def *vars = a ? a->kind->vars : l->w->defs->vars;
    int32_t var = FIND_NAMED(vars, a ? a->kind->var_count : l->w->defs->var_count, name);
    if (var == NONE) {
        handle_write(l->unclaimed, owner);
        write_text(l->unclaimed, name);
        value_write(l->unclaimed, v);
    } else if ((v.type == VALUE_REF || vars[var].initial.type != VALUE_REF) &&
               !(l->world_vars_only && vars[var].of_stock)) {
        (a ? actor_vars(l->w, a) : l->w->vars)[var] = v.type == VALUE_TEXT ? value_text(keep(l, v.text)) : v;
    }
}

static void read_vars(loader *l, handle owner) {
    for (int32_t left = read_count(l->in, INT32_MAX); left > 0 && going(l); left--)
        read_var(l, owner);
}

static void read_unclaimed(loader *l, chunk_reader *file) {
    for (bool found = chunk_find(file, "unclaimed"); found && going(l) && l->in->left > 0;)
        read_var(l, handle_read(l->in));
    if (l->unclaimed->failed)
        stop(l, WORLD_NO_MEMORY);
}

/* ---- The state outside the tables ---- */

static void read_speech(loader *l, speech *said) {
    *said = (speech){.speaker = handle_read(l->in)};
    said->text = keep(l, read_text(l->in, MAX_TEXT_BYTES));
    said->choice_count = read_int(l->in, 0, MAX_CHOICES);
    for (int32_t i = 0; i < said->choice_count; i++)
        said->choices[i] = keep(l, read_text(l->in, MAX_TEXT_BYTES));
    said->selected = read_int(l->in, 0, max_of(said->choice_count - 1, 0));
}

static void read_camera(byte_reader *in, camera *c, rect bounds) {
    point at = read_point(in, rect_grown(bounds, CAMERA_MARGIN));
    *c = (camera){.x = at.x, .y = at.y, .look = read_int(in, -CAMERA_MARGIN, CAMERA_MARGIN)};
    c->settled = read_flag(in);
    c->hero_y = c->settled ? read_int(in, bounds.top - CAMERA_MARGIN, bounds.bottom + CAMERA_MARGIN) : 0;
    c->lock = handle_read(in);
}

static void read_state(loader *l, world_state *now, rect bounds) {
    byte_reader *in = l->in;
    now->tick = read_int(in, 0, MAX_INPUT_TICKS);
    now->status = (world_status)read_int(in, 0, STATUS_COUNT - 1);
    now->exit = read_flag(in) ? require_text(l, world_pin_text(l->w, read_text(in, MAX_WORLD_TEXT))) : NULL;
    read_require(in, now->exit || now->status != STATUS_WON);
    now->random = read_word(in, sizeof now->random);
    now->players[0].held = (uint8_t)read_word(in, 1);
    now->players[0].pressed = (uint8_t)read_word(in, 1);
    l->last_id = (uint32_t)read_number(in, 0, UINT32_MAX);
    now->players[0].hero = handle_read(in);
    now->bar = handle_read(in);
    now->checkpoint_tick = read_int(in, 0, now->tick);
    read_camera(in, &now->camera, bounds);
    now->speech_count = read_int(in, 0, MAX_SPEECHES);
    for (int32_t i = 0; i < now->speech_count; i++)
        read_speech(l, &now->speeches[i]);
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
    if (result != EDIT_DONE)
        stop(l, result == EDIT_NO_MEMORY ? WORLD_NO_MEMORY : WORLD_DAMAGED);
}

static void read_terrain(loader *l) {
    terrain *t = &l->w->terrain;
    const level *lv = t->level;
    uint8_t layer_on[MAX_LAYERS / 8] = {0};
    read_int(l->in, lv->layer_count, lv->layer_count);
    for (int32_t layer = 0; layer < lv->layer_count; layer++)
        layer_on[layer / 8] |= (uint8_t)(read_flag(l->in) << (layer % 8));
    if (going(l) && !terrain_restore(t, NULL, 0, layer_on))
        stop(l, WORLD_NO_MEMORY);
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

static void read_block_area(loader *l, rect *block) {
    point corner = read_point(l->in, around_zero(FARTHEST + MAX_BOX));
    point size = read_point(l->in, (rect){0, 0, MAX_BOX, MAX_BOX});
    *block = (rect){corner.x, corner.y, corner.x + size.x, corner.y + size.y};
    if (going(l))
        note_edit(l, terrain_block(&l->w->terrain, *block, 1));
}

static void read_shot(loader *l, const actor *a, shot *s) {
    byte_reader *in = l->in;
    const definitions *defs = l->w->defs;
    int32_t weapon = FIND_NAMED(defs->weapons, defs->weapon_count, read_text(in, SIZE_MAX)), tick = l->w->now.tick;
    *s = (shot){.weapon = weapon == NONE ? NULL : &defs->weapons[weapon], .first_pierced = NONE};
    s->wielder = handle_read(in);
    s->next_shot = read_int(in, NONE, MAX_ACTORS - 1);
    s->next_pool = read_int(in, NONE, MAX_ACTORS - 1);
    s->ready_on = read_int(in, 0, tick + MAX_ACTION_TICKS);
    s->fired_on = read_int(in, 0, tick);
    s->start = read_point(in, around_zero(FARTHEST));
    s->direction = read_point(in, around_zero(ANGLE_UNIT));
    for (int32_t left = read_count(in, a->shot_state == SHOT_LAUNCHED ? INT32_MAX : 0); left > 0 && going(l); left--) {
        handle target = handle_read(in);
        if (s->weapon && !weapon_note_pierced(l->w, a, target))
            stop(l, WORLD_NO_MEMORY);
    }
}

static actor *claim_actor(loader *l) {
    world *w = l->w;
    handle place = handle_read(l->in);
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
    a->ground = handle_read(l->in);
    read_fields(l, a);
    read_vars(l, actor_handle(a));
    if (a->solid)
        read_block_area(l, &extra->block);
    if (a->shot_state != SHOT_NONE)
        read_shot(l, a, &extra->shot);
}

/* The weapon in hand goes by its name, since the kind's list may have changed. */
static void read_defaults(loader *l) {
    actor *a = world_actor(l->w, handle_read(l->in));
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
    return l->result == WORLD_READ && l->in->failed ? WORLD_DAMAGED : l->result;
}

world_file_result world_file_read(chunk_reader file, world *w, byte_writer *unclaimed, char reason[WORLD_REASON_SIZE]) {
    loader l = {.in = &file.in, .w = w, .unclaimed = unclaimed, .reason = reason};
    writer_free(unclaimed);
    world_clear(w);
    chunk_require(&file, "state");
    read_state(&l, &w->now, w->terrain.bounds);
    chunk_require(&file, "variables");
    read_vars(&l, actor_handle(NULL));
    chunk_require(&file, "terrain");
    read_terrain(&l);
    chunk_require(&file, "actors");
    read_field_names(&l);
    for (int32_t left = read_count(l.in, MAX_ACTORS); left > 0 && going(&l); left--)
        read_actor(&l);
    read_require(l.in, file.version > 1 || l.in->left == 0);
    read_unclaimed(&l, &file);
    w->now.last_id = l.last_id;
    w->terrain.changed = false;
    if (going(&l) && !world_repair(w))
        outdated(&l, "the actor table is now too small for its weapons");
    for (bool found = chunk_find(&file, "defaults"); found && going(&l) && l.in->left > 0;)
        read_defaults(&l);
    if (w->failed)
        stop(&l, w->failed == FAILURE_NO_MEMORY ? WORLD_NO_MEMORY : WORLD_DAMAGED);
    return result_of(&l);
}

world_file_result world_file_read_vars(chunk_reader file, world *w, byte_writer *unclaimed) {
    loader l = {.in = &file.in, .w = w, .unclaimed = unclaimed, .world_vars_only = true};
    writer_free(unclaimed);
    chunk_require(&file, "state");
    read_state(&l, &(world_state){0}, around_zero(MAX_POSITION));
    chunk_require(&file, "variables");
    read_vars(&l, actor_handle(NULL));
    read_unclaimed(&l, &file);
    return result_of(&l);
}
