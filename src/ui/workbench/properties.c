#include "ui/workbench/properties.h"

#include "base/colour.h"
#include "base/nearest.h"

#include <inttypes.h>
#include <string.h>

/* Those of the table's fields that are listed first. The rest follow the variables. */
static const char *const head_fields[] = {"kind", "id", "name", "action", "action_tick"};
static const char *const body_fields[] = {"x", "y", "vx", "vy", "width", "height", "x_state", "y_state"};

typedef struct {
    const world *w;
    const actor *a;
    void (*take)(void *context, const property *p);
    void *context;
} lister;

static label name_of(const actor *a) {
    return a ? label_format("%s #%" PRIu32, a->kind->name, a->id) : label_format("nil");
}

/* A whole number of pixels has no decimals, so even 1/256 px shows. */
static label length_of(fixed n) {
    return n % FIXED_ONE == 0 ? label_format("%d", (int)(n / FIXED_ONE)) : label_format("%.2f", (double)n / FIXED_ONE);
}

static label field_text(const field *f, const world *w, const actor *a) {
    if (f->type == FIELD_TEXT)
        return label_plain(f->text(w, a) ? f->text(w, a) : "nil");
    if (f->type == FIELD_ACTOR)
        return name_of(f->actor(w, a));
    int32_t n = field_get(f, w, a);
    if ((f->flags & FIELD_OPTIONAL) && n == NONE)
        return label_format("nil");
    switch (f->type) {
    case FIELD_LENGTH: return length_of(n);
    case FIELD_BOOLEAN: return label_plain(n ? "true" : "false");
    case FIELD_COLOUR: return label_plain(colour_format((uint32_t)n, (char[COLOUR_TEXT_SIZE]){0}));
    case FIELD_CHOICE: return label_plain(f->choices[n - f->low]);
    default: return label_format("%d", (int)n);
    }
}

static label value_text_of(const world *w, value v) {
    double real;
    switch (v.type) {
    case VALUE_REF: return name_of(world_actor(w, v.ref));
    case VALUE_BOOLEAN: return label_plain(v.integer ? "true" : "false");
    case VALUE_INTEGER: return label_format("%" PRId64, v.integer);
    case VALUE_TEXT: return label_format("\"%s\"", label_plain(v.text).text);
    case VALUE_LIST: return label_format("a list of %d", (int)v.list->count);
    case VALUE_REAL: break;
    }
    memcpy(&real, &v.real_bits, sizeof real);
    return label_format("%.6g", real);
}

static void list(const lister *t, const char *name, label text) {
    t->take(t->context, &(property){name, text});
}

static void list_heading(const lister *t, const char *name) {
    t->take(t->context, &(property){name, .is_heading = true});
}

static void list_field(const lister *t, const field *f) {
    list(t, f->name, field_text(f, t->w, t->a));
}

static void list_action(const lister *t) {
    const actor *a = t->a;
    const action_def *action = a->action;
    list_heading(t, name_of(a).text);
    if (*actor_name(t->w, a))
        list_field(t, field_find("name"));
    list_field(t, field_find("action"));
    for (int number = 0; number < MOTION_COUNT; number++)
        if (strcmp(motion_rules[number].name, action->motion.name) == 0)
            list(t, "motion", label_format("%d %s", number, action->motion.name));
    list(t, "action_tick",
         action->motion.times_out ? label_format("%d of %d", (int)a->action_tick, (int)action->ticks)
                                  : label_format("%d", (int)a->action_tick));
}

static void list_var(const lister *t, const char *name, value v) {
    enum { MOST_ITEMS = 32 };
    list(t, name, value_text_of(t->w, v));
    for (int32_t i = 0; v.type == VALUE_LIST && i < min_of(v.list->count, MOST_ITEMS); i++)
        list(t, label_format("  %d", (int)i + 1).text, value_text_of(t->w, v.list->items[i]));
}

/* `of_stock` chooses between the definition's own and the working state of its stock behaviours. */
static void list_vars(const lister *t, const char *heading, bool of_stock) {
    const kind_def *kind = t->a->kind;
    for (int32_t i = 0, listed = 0; i < kind->var_count; i++) {
        if (kind->vars[i].of_stock != of_stock)
            continue;
        if (listed++ == 0)
            list_heading(t, heading);
        list_var(t, kind->vars[i].name, actor_vars(t->w, t->a)[i]);
    }
}

static void list_pools(const lister *t) {
    const kind_def *kind = t->a->kind;
    if (t->a->first_shot == NONE)
        return;
    list_heading(t, "Shots in flight");
    for (int32_t i = 0; i < kind->weapon_count; i++)
        list(t, kind->weapons[i]->name,
             label_format("%d of %d", (int)weapon_in_flight(t->w, t->a, i), (int)kind->weapons[i]->pool));
}

static void list_actor(const lister *t) {
    list_action(t);
    list_heading(t, "Body");
    for (size_t i = 0; i < COUNT_OF(body_fields); i++) {
        const field *f = field_find(body_fields[i]);
        t->take(t->context, &(property){f->name, field_text(f, t->w, t->a), .is_brief = f->type == FIELD_LENGTH});
    }
    list_vars(t, "Variables", false);
    list_pools(t);
    list_heading(t, "Other fields");
    for (const field *f = actor_fields; f < actor_fields + actor_field_count; f++)
        if ((f->flags & FIELD_READ) && !name_is_among(f->name, head_fields, COUNT_OF(head_fields)) &&
            !name_is_among(f->name, body_fields, COUNT_OF(body_fields)))
            list_field(t, f);
    list_vars(t, "Stock state", true);
}

/* Only what is in use. */
static void list_direction(const lister *t) {
    const world_state *now = &t->w->now;
    const cutscene_def *scene = now->cutscene.def;
    const camera_target *target = &now->camera.target;
    if (scene || target->actor.id || target->is_point || now->effects.music)
        list_heading(t, "Directed");
    if (scene) {
        list(t, "cutscene", label_plain(scene->name));
        list(t, "step", label_format("%d of %d", (int)now->cutscene.next, (int)scene->step_count));
    }
    if (target->is_point)
        list(t, "camera", label_format("%d, %d", (int)(target->at.x / FIXED_ONE), (int)(target->at.y / FIXED_ONE)));
    else if (target->actor.id)
        list(t, "camera", name_of(world_actor(t->w, target->actor)));
    if (now->effects.music)
        list(t, "music", label_plain(*now->effects.music ? now->effects.music : "false"));
}

void properties_list(const world *w, const actor *a, void (*take)(void *context, const property *p), void *context) {
    const lister t = {w, a, take, context};
    if (a)
        list_actor(&t);
    list_direction(&t);
    list_heading(&t, "world.vars");
    for (int32_t i = 0; i < w->defs->var_count; i++)
        if (!w->defs->vars[i].of_stock)
            list_var(&t, w->defs->vars[i].name, w->vars[i]);
}

label properties_of_pools(const world *w) {
    int awake = 0, shots = 0, launched = 0;
    for (const actor *a = w->actors; a < w->actors + w->now.slots_used; a++) {
        if (!a->kind)
            continue;
        awake += a->awake && a->shot_state == SHOT_NONE;
        shots += a->shot_state != SHOT_NONE;
        launched += a->shot_state == SHOT_LAUNCHED;
    }
    return label_format("Slots %d/%d, %d awake   Shots %d/%d", (int)(w->capacity - w->now.free_count), (int)w->capacity,
                        awake, launched, shots);
}
