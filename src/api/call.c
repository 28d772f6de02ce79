/* What a program's behaviour may do to the world. Every name and number is checked on its way in. */
#include "pogo/behaviour.h"

#include "api/api.h"
#include "base/angle.h"
#include "base/colour.h"
#include "base/nearest.h"
#include "base/random.h"
#include "sim/fields.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static actor *actor_in(const pogo_call *call, pogo_actor who) {
    return api_find_actor(call->world->sim, who);
}

static PRINTF_LIKE(2, 3) bool fail(const pogo_call *call, const char *format, ...) {
    char message[REPORT_MAX_TEXT / 2];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    const kind_def *kind = call->world->self->kind;
    world_fail(call->world->sim, "%s:%d: stock.%s, on \"%s\": %s", kind->where.file ? kind->where.file : "?",
               kind->where.line, call->world->behaviour->name, kind->name, message);
    return false;
}

/* As names_find, but it fails the tick if there is none. */
static int32_t find(const pogo_call *call, const char *noun, const void *items, int32_t count, size_t size,
                    const char *name) {
    name = name ? name : "";
    int32_t index = names_find(items, count, size, name);
    if (index == NONE)
        fail(call, "no %s is named \"%s\".%s", noun, name,
             nearest_hint(nearest_offer_all(&(nearest){name}, items, (size_t)count, size)));
    return index;
}
#define FIND(call, noun, items, count, name) find(call, noun, items, count, sizeof *(items), name)

bool api_round(double n, int32_t low, int32_t high, int32_t *rounded) {
    double whole = round(n);
    if (!(whole >= low && whole <= high))
        return false;
    *rounded = (int32_t)whole;
    return true;
}

static bool to_length(const pogo_call *call, const char *name, double n, fixed low, fixed high, fixed *length) {
    return api_round(n * FIXED_ONE, low, high, length) ||
           fail(call, "%s must be from %d to %d.", name, low / FIXED_ONE, high / FIXED_ONE);
}

static bool to_point(const pogo_call *call, const char *name, double x, double y, fixed limit, point *at) {
    return to_length(call, name, x, -limit, limit, &at->x) && to_length(call, name, y, -limit, limit, &at->y);
}

static const char *keep_text(const pogo_call *call, const char *text) {
    const char *kept = text && strlen(text) <= MAX_TEXT_BYTES ? world_keep_text(call->world->sim, text) : NULL;
    if (!kept)
        fail(call, "a text may have %d bytes, and a level %d MiB of them.", MAX_TEXT_BYTES, MAX_WORLD_TEXT >> 20);
    return kept;
}

static void set_var(const pogo_call *call, const var_def *var, value *to, pogo_value given) {
    const char *text;
    if (var->initial.type == VALUE_LIST || given.type == POGO_LIST) {
        fail(call, "%s cannot be set so: only scripts change lists.", var->name);
        return;
    }
    if (var->initial.type == VALUE_REF && given.type != POGO_NIL && given.type != POGO_ACTOR) {
        fail(call, "%s holds only an actor or nil.", var->name);
        return;
    }
    switch (given.type) {
    case POGO_BOOLEAN: *to = value_boolean(given.integer != 0); break;
    case POGO_INTEGER: *to = value_integer(given.integer); break;
    case POGO_ACTOR: *to = value_ref(actor_handle(actor_in(call, given.actor))); break;
    case POGO_TEXT:
        text = keep_text(call, given.text);
        *to = text ? value_text(text) : *to;
        break;
    case POGO_NUMBER:
        if (isfinite(given.number) || fail(call, "%s must be a finite number.", var->name)) {
            to->type = VALUE_REAL;
            memcpy(&to->real_bits, &given.number, sizeof to->real_bits);
        }
        break;
    default: *to = value_ref(actor_handle(NULL)); break;
    }
}

/* A choice of the field, or else one of the kind's weapons. */
static bool to_choice(const pogo_call *call, const field *f, const actor *a, const char *name, int32_t *n) {
    bool is_choice = f->type == FIELD_CHOICE;
    int32_t count = is_choice ? f->high - f->low + 1 : a->kind->weapon_count;
    nearest guess = nearest_to(name);
    for (int32_t i = 0; i < count; i++) {
        const char *choice = is_choice ? f->choices[i] : a->kind->weapons[i]->name;
        *n = is_choice ? f->low + i : i;
        if (strcmp(choice, name) == 0)
            return true;
        nearest_offer(&guess, choice);
    }
    return fail(call, "%s cannot be \"%s\".%s", f->name, name, nearest_hint(&guess));
}

static bool to_field(const pogo_call *call, const field *f, const actor *a, pogo_value given, int32_t *n) {
    bool is_number = given.type == POGO_INTEGER || given.type == POGO_NUMBER;
    double number = given.type == POGO_NUMBER ? given.number : (double)given.integer;
    *n = given.type == POGO_NIL ? NONE : given.integer != 0;
    if (given.type == POGO_NIL && (f->flags & FIELD_OPTIONAL) && f->low <= NONE)
        return true;
    switch (f->type) {
    case FIELD_BOOLEAN: return given.type == POGO_BOOLEAN || fail(call, "%s must be a boolean.", f->name);
    case FIELD_LENGTH: return to_length(call, f->name, is_number ? number : NAN, f->low, f->high, n);
    case FIELD_COLOUR:
        return (given.type == POGO_TEXT && given.text && colour_parse(given.text, (uint32_t *)n)) ||
               fail(call, "%s must be " COLOUR_WORDS ".", f->name);
    case FIELD_INTEGER:
        return (is_number && number == round(number) && api_round(number, f->low, f->high, n)) ||
               fail(call, "%s must be a whole number from %d to %d.", f->name, f->low, f->high);
    default: return to_choice(call, f, a, given.type == POGO_TEXT && given.text ? given.text : "", n);
    }
}

void pogo_call_set(pogo_call *call, pogo_actor who, const char *name, pogo_value given) {
    actor *a = actor_in(call, who);
    if (!a)
        return;
    const field *f = FIND_NAMED(a->kind->vars, a->kind->var_count, name) == NONE ? field_find(name) : NULL;
    int32_t n;
    if (!f) {
        n = FIND(call, "field or variable", a->kind->vars, a->kind->var_count, name);
        if (n != NONE)
            set_var(call, &a->kind->vars[n], &actor_vars(call->world->sim, a)[n], given);
    } else if (!(f->flags & FIELD_WRITE)) {
        fail(call, "%s can only be read.", name);
    } else if (to_field(call, f, a, given, &n)) {
        field_set(f, call->world->sim, a, n);
    }
}

void pogo_call_set_world(pogo_call *call, const char *name, pogo_value given) {
    const world *w = call->world->sim;
    int32_t var = FIND(call, "world variable", w->defs->vars, w->defs->var_count, name);
    if (var != NONE)
        set_var(call, &w->defs->vars[var], &w->vars[var], given);
}

void pogo_call_set_action(pogo_call *call, pogo_actor who, const char *action) {
    actor *a = actor_in(call, who);
    if (!a || !action)
        return;
    const kind_def *kind = actor_next_kind(call->world->sim, a);
    int32_t index = strcmp(action, "remove") == 0 ? ACTION_REMOVE : kind_action(kind, action);
    if (index == NONE)
        fail(call, "%s has no action \"%s\".%s", kind->name, action,
             nearest_hint(nearest_offer_all(&(nearest){action}, &kind->actions->name, (size_t)kind->action_count,
                                            sizeof *kind->actions)));
    actor_set_action(call->world->sim, a, index);
}

void pogo_call_nudge(pogo_call *call, pogo_actor who, double dx, double dy) {
    actor *a = actor_in(call, who);
    point by = {0, 0};
    if (a && to_point(call, "a nudge", dx, dy, MAX_SPEED, &by))
        actor_nudge(call->world->sim, a, by.x, by.y);
}

void pogo_call_teleport(pogo_call *call, pogo_actor who, double x, double y) {
    actor *a = actor_in(call, who);
    point at = {0, 0};
    if (a && to_point(call, "a position", x, y, MAX_POSITION, &at))
        actor_teleport(call->world->sim, a, at.x, at.y);
}

void pogo_call_jump(pogo_call *call, pogo_actor who) {
    actor *a = actor_in(call, who);
    if (a)
        actor_jump(a);
}

bool pogo_call_fire(pogo_call *call, pogo_actor who, double angle) {
    actor *a = actor_in(call, who);
    fixed degrees = 0;
    return a && to_length(call, "an angle", angle, -MAX_POSITION, MAX_POSITION, &degrees) &&
           weapon_fire(call->world->sim, a, angle_wrap(degrees));
}

void pogo_call_damage(pogo_call *call, pogo_actor who, int32_t amount) {
    actor *a = actor_in(call, who);
    if (amount < 0 || amount > MAX_HEALTH)
        fail(call, "damage must be from 0 to %d.", MAX_HEALTH);
    else if (a)
        actor_damage(call->world->sim, a, amount, call->world->self);
}

void pogo_call_kill(pogo_call *call, pogo_actor who) {
    actor *a = actor_in(call, who);
    if (a)
        actor_kill(call->world->sim, a);
}

pogo_actor pogo_call_spawn(pogo_call *call, const char *kind, double x, double y) {
    const definitions *defs = call->world->sim->defs;
    int32_t index = FIND(call, "actor", defs->kinds, defs->kind_count, kind);
    point at = {0, 0};
    bool good = index != NONE && to_point(call, "a position", x, y, MAX_POSITION, &at);
    return api_actor(good ? world_spawn(call->world->sim, &defs->kinds[index], at.x, at.y) : NULL);
}

int64_t pogo_call_random(pogo_call *call, int64_t low, int64_t high) {
    if (low <= high)
        return random_between(&call->world->sim->now.random, low, high);
    fail(call, "a random number's low end is above its high end.");
    return low;
}

void pogo_call_sound(pogo_call *call, const char *name) {
    world *w = call->world->sim;
    if (name)
        world_sound(w, FIND(call, "sound", w->defs->sounds, w->defs->sound_count, name), call->world->self);
}

void pogo_call_win(pogo_call *call, const char *exit_name) {
    const char *kept = keep_text(call, exit_name ? exit_name : "");
    if (kept)
        world_win(call->world->sim, kept);
}

void pogo_call_fail(pogo_call *call, const char *message) {
    fail(call, "%s", message);
}
