#include "game/trace.h"

#include "base/utf8.h"
#include "base/write_text.h"

#include <float.h>
#include <inttypes.h>
#include <stdio.h>

enum { NUMBER_SIZE = 40 };

static void put_integer(byte_writer *out, const char *before, int64_t n) {
    char text[NUMBER_SIZE];
    snprintf(text, sizeof text, "%" PRId64, n);
    write_string(out, before);
    write_string(out, text);
}

static void put_length(byte_writer *out, const char *before, fixed n) {
    char text[FIXED_TEXT_SIZE];
    write_string(out, before);
    write_string(out, fixed_format(n, text));
}

/* With the fewest digits that read back as the same number, and a full stop whatever the locale. */
static void put_real(byte_writer *out, uint64_t bits) {
    double n;
    memcpy(&n, &bits, sizeof n);
    char text[NUMBER_SIZE];
    for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, n);
        if (strtod(text, NULL) == n)
            break;
    }
    size_t whole = strspn(text, "-0123456789"), mark = strcspn(text + whole, "0123456789e");
    write_raw(out, text, whole);
    write_string(out, mark ? "." : "");
    write_string(out, text + whole + mark);
}

/* Control codes, what some readers take for a line's end, and bytes that are not UTF-8. */
static bool needs_escape(uint32_t code) {
    return code < ' ' || (code >= 0x7F && code <= 0x9F) || code == 0x2028 || code == 0x2029 || code == UTF8_REPLACEMENT;
}

static void put_text(byte_writer *out, const char *before, const char *text) {
    write_string(out, before);
    write_string(out, "\"");
    for (const char *end = text + strlen(text); text < end;) {
        const char *from = text;
        uint32_t code = utf8_next(&text, end);
        if (needs_escape(code)) {
            write_format(out, "\\u%04x", (unsigned)code);
        } else {
            write_string(out, code == '"' || code == '\\' ? "\\" : "");
            write_raw(out, from, (size_t)(text - from));
        }
    }
    write_string(out, "\"");
}

static void put_value(byte_writer *out, const world *w, value v) {
    switch (v.type) {
    case VALUE_BOOLEAN: write_string(out, v.integer ? "true" : "false"); break;
    case VALUE_INTEGER: put_integer(out, "", v.integer); break;
    case VALUE_REAL: put_real(out, v.real_bits); break;
    case VALUE_TEXT: put_text(out, "", v.text); break;
    case VALUE_LIST:
        write_string(out, "[");
        for (int32_t i = 0; i < v.list->count; i++) {
            write_string(out, i ? "," : "");
            put_value(out, w, v.list->items[i]);
        }
        write_string(out, "]");
        break;
    case VALUE_REF:
        if (world_actor(w, v.ref))
            put_integer(out, "", v.ref.id);
        else
            write_string(out, "null");
        break;
    }
}

static void put_vars(byte_writer *out, const world *w, const var_def *vars, const value *values, int32_t count) {
    const char *comma = "";
    write_string(out, ",\"vars\":{");
    for (int32_t i = 0; i < count; i++) {
        if (vars[i].of_stock)
            continue;
        put_text(out, comma, vars[i].name);
        write_string(out, ":");
        put_value(out, w, values[i]);
        comma = ",";
    }
    write_string(out, "}");
}

static void put_actor(byte_writer *out, const world *w, const actor *a) {
    static const char *const x_states[] = {"left", "still", "right"};
    static const char *const y_states[] = {[Y_STILL] = "still", [Y_JUMPING] = "jumping", [Y_FALLING] = "falling"};
    put_integer(out, "{\"id\":", a->id);
    put_text(out, ",\"kind\":", a->kind->name);
    put_text(out, ",\"name\":", actor_name(w, a));
    if (actor_is_hero(w, a))
        put_integer(out, ",\"player\":", actor_player(w, a) + 1);
    put_text(out, ",\"action\":", a->action->name);
    put_length(out, ",\"x\":", a->x);
    put_length(out, ",\"y\":", a->y);
    put_length(out, ",\"vx\":", a->vx);
    put_length(out, ",\"vy\":", a->vy);
    put_text(out, ",\"x_state\":", x_states[a->x_state + 1]);
    put_text(out, ",\"y_state\":", y_states[actor_y_state(a)]);
    put_text(out, ",\"last_x_state\":", x_states[a->dir + 1]);
    if (a->kind->health > 0 || a->health > 0)
        put_integer(out, ",\"health\":", a->health);
    put_vars(out, w, a->kind->vars, actor_vars(w, a), a->kind->var_count);
    write_string(out, "}");
}

void trace_write(byte_writer *out, const world *w) {
    write_format(out, "{\"tick\":%d,\"hash\":\"%016" PRIx64 "\"", (int)w->now.tick, world_hash(w));
    put_text(out, ",\"status\":", status_names[w->now.status]);
    if (w->now.status == STATUS_WON && w->now.exit)
        put_text(out, ",\"exit\":", w->now.exit);
    if (w->now.speech_count > 0)
        put_text(out, ",\"speech\":", w->now.speeches[0].text);
    if (w->now.cutscene.def)
        put_text(out, ",\"cutscene\":", w->now.cutscene.def->name);
    if (w->now.effects.music)
        put_text(out, ",\"music\":", w->now.effects.music);
    if (world_actor(w, w->now.bar))
        put_integer(out, ",\"bar\":", w->now.bar.id);
    put_length(out, ",\"camera\":{\"x\":", w->now.camera.x);
    put_length(out, ",\"y\":", w->now.camera.y);
    write_string(out, "}");
    put_vars(out, w, w->defs->vars, w->vars, w->defs->var_count);
    const char *comma = "";
    write_string(out, ",\"actors\":[");
    for (int32_t slot = 0; slot < w->now.slots_used; slot++) {
        if (!actor_in_play(&w->actors[slot]))
            continue;
        write_string(out, comma);
        put_actor(out, w, &w->actors[slot]);
        comma = ",";
    }
    write_raw(out, "]}", sizeof "]}");
}
