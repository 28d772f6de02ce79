/* What a program's behaviour may do to the world. Every name and number is checked on its way in. */
#include "api/call.h"

#include "base/angle.h"
#include "base/colour.h"
#include "base/nearest.h"
#include "base/random.h"
#include "sim/fields.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static api_call *inside(pogo_call *call) {
    return (api_call *)call;
}

static PRINTF_LIKE(2, 3) bool fail(const api_call *call, const char *format, ...) {
    char message[REPORT_MAX_TEXT / 2];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    const kind_def *kind = call->self->kind;
    world_fail(call->sim, "%s:%d: stock.%s, on \"%s\": %s", kind->where.file ? kind->where.file : "?", kind->where.line,
               call->behaviour->name, kind->name, message);
    return false;
}

/* As names_find, but it fails the tick if there is none. */
static int32_t find(const api_call *call, const char *noun, const void *items, int32_t count, size_t size,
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

static bool to_length(const api_call *call, const char *name, double n, fixed low, fixed high, fixed *length) {
    return api_round(n * FIXED_ONE, low, high, length) ||
           fail(call, "%s must be from %d to %d.", name, low / FIXED_ONE, high / FIXED_ONE);
}

static bool to_point(const api_call *call, const char *name, double x, double y, fixed limit, point *at) {
    return to_length(call, name, x, -limit, limit, &at->x) && to_length(call, name, y, -limit, limit, &at->y);
}

static const char *keep_text(const api_call *call, const char *text) {
    const char *kept = text && strlen(text) <= MAX_TEXT_BYTES ? world_keep_text(call->sim, text) : NULL;
    if (!kept)
        fail(call, "a text may have %d bytes, and a level %d MiB of them.", MAX_TEXT_BYTES, MAX_WORLD_TEXT >> 20);
    return kept;
}

static void set_var(const api_call *call, const var_def *var, value *to, pogo_value given) {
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
    case POGO_ACTOR: *to = value_ref(actor_handle(api_find_actor(call->sim, given.actor))); break;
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
static bool to_choice(const api_call *call, const field *f, const actor *a, const char *name, int32_t *n) {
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

static bool to_field(const api_call *call, const field *f, const actor *a, pogo_value given, int32_t *n) {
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
    const api_call *c = inside(call);
    actor *a = api_find_actor(c->sim, who);
    if (!a)
        return;
    const field *f = FIND_NAMED(a->kind->vars, a->kind->var_count, name) == NONE ? field_find(name) : NULL;
    int32_t n;
    if (!f) {
        n = FIND(c, "field or variable", a->kind->vars, a->kind->var_count, name);
        if (n != NONE)
            set_var(c, &a->kind->vars[n], &actor_vars(c->sim, a)[n], given);
    } else if (!(f->flags & FIELD_WRITE)) {
        fail(c, "%s can only be read.", name);
    } else if (to_field(c, f, a, given, &n)) {
        field_set(f, c->sim, a, n);
    }
}

void pogo_call_set_world(pogo_call *call, const char *name, pogo_value given) {
    const api_call *c = inside(call);
    int32_t var = FIND(c, "world variable", c->sim->defs->vars, c->sim->defs->var_count, name);
    if (var != NONE)
        set_var(c, &c->sim->defs->vars[var], &c->sim->vars[var], given);
}

void pogo_call_set_action(pogo_call *call, pogo_actor who, const char *action) {
    const api_call *c = inside(call);
    actor *a = api_find_actor(c->sim, who);
    if (!a || !action)
        return;
    const kind_def *kind = actor_next_kind(c->sim, a);
    int32_t index = strcmp(action, "remove") == 0 ? ACTION_REMOVE : kind_action(kind, action);
    if (index == NONE)
        fail(c, "%s has no action \"%s\".%s", kind->name, action,
             nearest_hint(nearest_offer_all(&(nearest){action}, &kind->actions->name, (size_t)kind->action_count,
                                            sizeof *kind->actions)));
    actor_set_action(c->sim, a, index);
}

void pogo_call_nudge(pogo_call *call, pogo_actor who, double dx, double dy) {
    const api_call *c = inside(call);
    actor *a = api_find_actor(c->sim, who);
    point by = {0, 0};
    if (a && to_point(c, "a nudge", dx, dy, MAX_SPEED, &by))
        actor_nudge(c->sim, a, by.x, by.y);
}

void pogo_call_teleport(pogo_call *call, pogo_actor who, double x, double y) {
    const api_call *c = inside(call);
    actor *a = api_find_actor(c->sim, who);
    point at = {0, 0};
    if (a && to_point(c, "a position", x, y, MAX_POSITION, &at))
        actor_teleport(c->sim, a, at.x, at.y);
}

void pogo_call_jump(pogo_call *call, pogo_actor who) {
    actor *a = api_find_actor(inside(call)->sim, who);
    if (a)
        actor_jump(a);
}

bool pogo_call_fire(pogo_call *call, pogo_actor who, double angle) {
    const api_call *c = inside(call);
    actor *a = api_find_actor(c->sim, who);
    fixed degrees = 0;
    return a && to_length(c, "an angle", angle, -MAX_POSITION, MAX_POSITION, &degrees) &&
           weapon_fire(c->sim, a, angle_wrap(degrees));
}

void pogo_call_damage(pogo_call *call, pogo_actor who, int32_t amount) {
    const api_call *c = inside(call);
    actor *a = api_find_actor(c->sim, who);
    if (amount < 0 || amount > MAX_HEALTH)
        fail(c, "damage must be from 0 to %d.", MAX_HEALTH);
    else if (a)
        actor_damage(c->sim, a, amount, c->self);
}

void pogo_call_kill(pogo_call *call, pogo_actor who) {
    actor *a = api_find_actor(inside(call)->sim, who);
    if (a)
        actor_kill(inside(call)->sim, a);
}

pogo_actor pogo_call_spawn(pogo_call *call, const char *kind, double x, double y) {
    const api_call *c = inside(call);
    const definitions *defs = c->sim->defs;
    int32_t index = FIND(c, "actor", defs->kinds, defs->kind_count, kind);
    point at = {0, 0};
    bool good = index != NONE && to_point(c, "a position", x, y, MAX_POSITION, &at);
    return api_actor(good ? world_spawn(c->sim, &defs->kinds[index], at.x, at.y) : NULL);
}

int64_t pogo_call_random(pogo_call *call, int64_t low, int64_t high) {
    if (low <= high)
        return random_between(&inside(call)->sim->now.random, low, high);
    fail(inside(call), "a random number's low end is above its high end.");
    return low;
}

void pogo_call_sound(pogo_call *call, const char *name) {
    const api_call *c = inside(call);
    if (name)
        world_sound(c->sim, FIND(c, "sound", c->sim->defs->sounds, c->sim->defs->sound_count, name), c->self);
}

void pogo_call_win(pogo_call *call, const char *exit_name) {
    const char *kept = keep_text(inside(call), exit_name ? exit_name : "");
    if (kept)
        world_win(inside(call)->sim, kept);
}

void pogo_call_fail(pogo_call *call, const char *message) {
    fail(inside(call), "%s", message);
}
