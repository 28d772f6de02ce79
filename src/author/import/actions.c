/* The program's actions, as tables of Lua. */
#include "author/import/importer.h"

#include <stdio.h>

enum { ACTION_SIZE = 30, MAX_ACTIONS = 256, TICS_PER_TICK = 2 };
enum { AT_LEFT = 0, AT_RIGHT = 2, AT_TYPE = 4, AT_TICS = 10, AT_X = 12, AT_Y = 14, AT_ROUTINES = 16, AT_NEXT = 28 };
enum { TYPE_STEP, TYPE_SLIDE, TYPE_THINK, TYPE_STEP_THINK, TYPE_SLIDE_THINK, TYPE_COUNT };

typedef struct {
    char name[IMPORT_NAME_SIZE];
    uint32_t offset;
    bool starts_run, rises;
} named_action;

/* A creature's own actions, and then any others that a mod has made them lead to. */
typedef struct {
    importer *im;
    const creature *owner;
    named_action actions[MAX_ACTIONS];
    int32_t count;
} action_list;

static void name_in_run(const action_run *run, int32_t index, char name[IMPORT_NAME_SIZE]) {
    if (run->count > 1)
        snprintf(name, IMPORT_NAME_SIZE, "%s%d", run->name, index + 1);
    else
        snprintf(name, IMPORT_NAME_SIZE, "%s", run->name);
}

const creature *import_find_action(uint32_t offset, char name[IMPORT_NAME_SIZE]) {
    for (const creature *c = keen4_creatures; c->name; c++)
        for (const action_run *run = c->runs; run && run->name; run++)
            for (int32_t i = 0; i < run->count; i++)
                if (run->offset + (uint32_t)i * ACTION_SIZE == offset) {
                    name_in_run(run, i, name);
                    return c;
                }
    return NULL;
}

static const uint8_t *record_of(const action_list *list, const named_action *a) {
    return program_read(&list->im->program, DATA_SEGMENT + a->offset, ACTION_SIZE);
}

static void warn(const action_list *list, const named_action *a, uint32_t field, size_t size, const char *fault) {
    report_warning(list->im->log, program_origin(&list->im->program, DATA_SEGMENT + a->offset + field, size),
                   "the action \"%s\" of \"%s\" %s", a->name, list->owner->name, fault);
}

static const named_action *listed_action(const action_list *list, uint32_t offset) {
    for (const named_action *a = list->actions; a < list->actions + list->count; a++)
        if (a->offset == offset)
            return a;
    return NULL;
}

static void add_next(action_list *list, const named_action *from) {
    uint32_t next = u16_at(record_of(list, from) + AT_NEXT);
    if (next == 0 || listed_action(list, next))
        return;
    if (list->count == MAX_ACTIONS || DATA_SEGMENT + next + ACTION_SIZE > IMAGE_SIZE ||
        u16_at(list->im->program.image + DATA_SEGMENT + next + AT_TYPE) >= TYPE_COUNT) {
        warn(list, from, AT_NEXT, 2, "leads to something that is not an action, so it repeats instead.");
        return;
    }
    named_action *added = &list->actions[list->count++];
    *added = (named_action){.offset = next, .starts_run = true};
    char name[IMPORT_NAME_SIZE];
    const creature *owner = import_find_action(next, name);
    if (owner)
        snprintf(added->name, sizeof added->name, "%.20s_%.20s", owner->name, name);
    else
        snprintf(added->name, sizeof added->name, "added_%04x", (unsigned)next);
}

static void list_actions(action_list *list) {
    for (const action_run *run = list->owner->runs; run && run->name; run++)
        for (int32_t i = 0; i < run->count; i++) {
            named_action *a = &list->actions[list->count++];
            *a = (named_action){.offset = run->offset + (uint32_t)i * ACTION_SIZE, i == 0, run->rises};
            name_in_run(run, i, a->name);
        }
    for (int32_t i = 0; i < list->count; i++)
        add_next(list, &list->actions[i]);
}

/* ---- Pictures ---- */

/* SPRITE_KEEP for a creature that is never drawn, and for a chunk that is no sprite. */
static int32_t sprite_in(const action_list *list, const named_action *a, uint32_t field) {
    int32_t chunk = s16_at(record_of(list, a) + field);
    if (list->owner->main_sprite && (is_sprite(chunk) || chunk == SPRITE_NONE))
        return chunk;
    if (chunk != SPRITE_KEEP && chunk != SPRITE_NONE)
        warn(list, a, field, 2, "has a picture that it cannot show, which is left out.");
    return SPRITE_KEEP;
}

static sprite_set sprites_used(const action_list *list) {
    sprite_set used = {0};
    for (int32_t i = 0; i < 2 * list->count; i++) {
        int32_t chunk = sprite_in(list, &list->actions[i / 2], i % 2 ? AT_RIGHT : AT_LEFT);
        used.has_blank |= chunk == SPRITE_NONE;
        if (is_sprite(chunk))
            used.has[chunk - SPRITE_FIRST] = true;
    }
    return used;
}

static void write_pictures(byte_writer *out, const action_list *list, const named_action *a) {
    int32_t left = sprite_in(list, a, AT_LEFT), right = sprite_in(list, a, AT_RIGHT);
    right = right == SPRITE_KEEP ? left : right;
    if (right != SPRITE_KEEP)
        write_format(out, " frames = %d,", import_frame(list->im, list->owner, right));
    if (left != SPRITE_KEEP && left != right)
        write_format(out, " frames_left = %d,", import_frame(list->im, list->owner, left));
    int32_t boxed = is_sprite(right) ? right : list->owner->main_sprite;
    if (!boxed)
        return;
    const galaxy_sprite *s = &list->im->graphics->sprites[boxed - SPRITE_FIRST];
    write_format(out, " box = { width = %d, height = %d },", max_of((s->right - s->left) / UNITS_PER_PX, 1),
                 max_of((s->bottom - s->top) / UNITS_PER_PX, 1));
}

/* ---- Routines ---- */

/* "" for none, and NULL for one that this creature cannot use. */
static const char *routine_name(const creature *c, const uint8_t *pointer) {
    uint32_t address = far_pointer_at(pointer);
    for (const routine *r = keen4_routines; r->name; r++)
        if (r->address == address)
            return !r->family || strcmp(r->family, c->family) == 0 ? r->name : NULL;
    return address == 0 ? "" : NULL;
}

static void write_routines(byte_writer *out, const action_list *list, const named_action *a) {
    static const char *const hooks[] = {"think", "touch", "react"};
    for (uint32_t i = 0; i < COUNT_OF(hooks); i++) {
        uint32_t field = AT_ROUTINES + 4 * i;
        const char *name = routine_name(list->owner, record_of(list, a) + field);
        if (!name) {
            char fault[160];
            name = routine_name(list->owner, list->im->program.original + DATA_SEGMENT + a->offset + field);
            snprintf(fault, sizeof fault, "takes its `%s` from another creature or from new machine code. It %s.",
                     hooks[i], name ? "keeps the one that it had" : "goes without");
            warn(list, a, field, 4, fault);
        }
        if (name && *name)
            write_format(out, " %s = \"%s\",", hooks[i], name);
    }
}

/* ---- Time and motion ---- */

static void write_move(byte_writer *out, int32_t x, int32_t y) {
    if (!x && !y)
        return;
    write_format(out, " move = {");
    for (int axis = 0; axis < 2; axis++)
        if (axis ? y : x) {
            write_format(out, "%s %s = ", axis && x ? "," : "", axis ? "y" : "x");
            write_ratio(out, axis ? y : x, UNITS_PER_PX);
        }
    write_format(out, " },");
}

/* `*tics_before` counts through a run, so that odd times are rounded up and down in turn and the whole keeps its pace.
 */
static void write_motion(byte_writer *out, const action_list *list, const named_action *a, int32_t *tics_before) {
    static const char *const motions[TYPE_COUNT] = {"step", "slide", "slide_think", "step_think", "slide_think"};
    const uint8_t *record = record_of(list, a);
    int32_t type = u16_at(record + AT_TYPE), tics = max_of(s16_at(record + AT_TICS), 0);
    if (type >= TYPE_COUNT) {
        warn(list, a, AT_TYPE, 2, "has a type past 4, so it is given type 2.");
        type = TYPE_THINK;
    }
    bool ends = type != TYPE_THINK && tics > 0, slides = type == TYPE_SLIDE || type == TYPE_SLIDE_THINK;
    int32_t ticks =
        ends ? max_of((*tics_before + tics + 1) / TICS_PER_TICK - (*tics_before + 1) / TICS_PER_TICK, 1) : 1;
    *tics_before += ends ? tics : 0;
    write_format(out, " motion = \"%s\",", motions[ends ? type : TYPE_THINK]);
    if (ends)
        write_format(out, " ticks = %d,", ticks);
    int32_t times = slides ? ticks * TICS_PER_TICK : ends;
    write_move(out, s16_at(record + AT_X) * times, s16_at(record + AT_Y) * times * (a->rises ? -1 : 1));
    const named_action *next = listed_action(list, u16_at(record + AT_NEXT));
    if (next && next != a)
        write_format(out, " %s = \"%s\",", ends ? "next" : "after", next->name);
    else if (ends && u16_at(record + AT_NEXT) == 0)
        write_format(out, " next = \"remove\",");
}

static void write_action(byte_writer *out, const action_list *list, const named_action *a, int32_t *tics_before) {
    write_format(out, "    %s = { -- $%05X\n     ", a->name, (unsigned)(DATA_SEGMENT + a->offset));
    write_motion(out, list, a, tics_before);
    for (int line = 0; line < 2; line++) {
        size_t before = out->size;
        write_format(out, "\n     ");
        size_t start = out->size;
        (line == 0 ? write_pictures : write_routines)(out, list, a);
        out->size = out->size == start ? before : out->size;
    }
    write_format(out, "\n    },\n");
}

static bool convert_creature(importer *im, const creature *c) {
    action_list list = {im, c};
    list_actions(&list);
    sprite_set used = sprites_used(&list);
    if (c->main_sprite && !import_plan_sheet(im, c, used))
        return false;
    byte_writer out = import_writer(im);
    for (int32_t i = 0, tics = 0; i < list.count; i++) {
        tics = list.actions[i].starts_run ? 0 : tics;
        write_action(&out, &list, &list.actions[i], &tics);
    }
    const char *text = writer_take_text(&out, &im->pool);
    im->actions[c - keen4_creatures] = text;
    return text || report_no_memory(im->log);
}

bool import_actions(importer *im) {
    size_t count = 0;
    while (keen4_creatures[count].name)
        count++;
    im->sheets = arena_alloc(&im->pool, count, sizeof *im->sheets);
    im->actions = arena_alloc(&im->pool, count, sizeof *im->actions);
    bool ok = (im->sheets && im->actions) || report_no_memory(im->log);
    for (size_t i = 0; ok && i < count; i++)
        ok = convert_creature(im, &keen4_creatures[i]);
    return ok;
}
