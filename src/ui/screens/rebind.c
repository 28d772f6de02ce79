/* Waits for the key or button that a control is to gain or lose. It gives up by itself, since a pad has no Escape. */
#include "ui/screens/screens.h"

#include "ui/look.h"

#include <SDL_scancode.h>
#include <stdio.h>

enum { PATIENCE_SECONDS = 8 };

typedef struct {
    screen base;
    control which;
    int64_t until_ns;
} rebind_screen;

static void toggle(app *a, control which, binding pressed) {
    binding_table *table = &a->settings.bindings;
    control owner = bindings_find(table, pressed);
    char name[BINDING_TEXT_SIZE];
    if (owner == which)
        bindings_remove(table, which, pressed);
    else
        bindings_add(table, which, pressed);
    if (owner != CONTROL_COUNT)
        app_notice(a, "%s no longer works %s", binding_label(pressed, name),
                   label_capitalised(control_names[owner]).text);
    app_change_settings(a);
    audio_play(a->audio, "menu_select");
}

static void take_input(app *a, screen *base, const ui_event *event) {
    binding pressed = event->keys.source;
    if (event->clicked || event->keys.wants_pause ||
        binding_equals(pressed, (binding){BINDING_KEY, SDL_SCANCODE_ESCAPE})) {
        screen_pop(a);
    } else if (pressed.type != BINDING_NONE) {
        toggle(a, ((rebind_screen *)base)->which, pressed);
        screen_pop(a);
    }
}

static int32_t seconds_left(const app *a, const rebind_screen *s) {
    return (int32_t)((s->until_ns - a->now_ns + MILLISECONDS(1000) - 1) / MILLISECONDS(1000));
}

static void update(app *a, screen *base) {
    const rebind_screen *s = (rebind_screen *)base;
    if (a->now_ns >= s->until_ns)
        screen_pop(a);
    else
        app_wake_at(a, s->until_ns - MILLISECONDS(1000) * (seconds_left(a, s) - 1));
}

static void draw(app *a, screen *base) {
    const rebind_screen *s = (rebind_screen *)base;
    char text[sizeof(label) + 64];
    look_dim(a->game);
    snprintf(text, sizeof text, "Press a key or button for %s", label_capitalised(control_names[s->which]).text);
    look_banner(a->game, 45, text, "A new one is added.\nOne that it already has is removed.");
    snprintf(text, sizeof text, "Esc, or wait %d: leave it as it is", (int)seconds_left(a, s));
    look_footer(a->game, text);
}

void rebind_open(app *a, control which) {
    static const screen_type type = {.input = take_input, .update = update, .draw = draw, .takes_all_keys = true};
    rebind_screen *s = screen_push(a, &type, sizeof *s);
    if (!s)
        return;
    s->base.name = "Press a key";
    s->which = which;
    s->until_ns = a->now_ns + MILLISECONDS(1000) * PATIENCE_SECONDS;
}
