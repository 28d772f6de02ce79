/* Waits for the key or button that a control is to gain or lose. It gives up by itself, since a pad has no Escape. */
#include "ui/screens/screens.h"

#include "ui/labels.h"
#include "ui/view/widgets.h"

#include <SDL_scancode.h>

enum { PATIENCE_SECONDS = 8 };

typedef struct {
    screen base;
    binding_table *bindings;
    control which;
    int64_t until_ns;
} rebind_screen;

static void toggle(gui *g, binding_table *table, control which, binding pressed) {
    control owner = bindings_find(table, pressed);
    char name[BINDING_TEXT_SIZE];
    if (owner == which)
        bindings_remove(table, which, pressed);
    else
        bindings_add(table, which, pressed);
    if (owner != CONTROL_COUNT)
        gui_notice(g, "%s no longer works %s", input_label(g->input, pressed, name),
                   label_capitalised(control_names[owner]).text);
    gui_post(g, COMMAND_APPLY_SETTINGS, 0);
    audio_play(g->audio, "menu_select");
}

static void take_input(void *self, const ui_event *event) {
    const rebind_screen *s = self;
    gui *g = gui_of(s);
    binding pressed = event->keys.source;
    if (event->clicked || event->keys.wants_pause ||
        binding_equals(pressed, (binding){BINDING_KEY, SDL_SCANCODE_ESCAPE})) {
        gui_pop(g);
    } else if (pressed.type != BINDING_NONE) {
        toggle(g, s->bindings, s->which, pressed);
        gui_pop(g);
    }
}

static int32_t seconds_left(const gui *g, const rebind_screen *s) {
    return (int32_t)((s->until_ns - g->now_ns + MILLISECONDS(1000) - 1) / MILLISECONDS(1000));
}

static void update(void *self) {
    const rebind_screen *s = self;
    gui *g = gui_of(s);
    if (g->now_ns >= s->until_ns)
        gui_pop(g);
    else
        gui_wake_at(g, s->until_ns - MILLISECONDS(1000) * (seconds_left(g, s) - 1));
}

static void draw(void *self) {
    const rebind_screen *s = self;
    gui *g = gui_of(s);
    label heading = label_format("Press a key or button for %s", label_capitalised(control_names[s->which]).text);
    widget_dim(g->renderer);
    widget_banner(g->renderer, 45, heading.text, "A new one is added.\nOne that it already has is removed.");
    widget_footer(g->renderer, label_format("Esc, or wait %d: leave it as it is", (int)seconds_left(g, s)).text);
}

void rebind_open(gui *g, binding_table *bindings, control which) {
    static const screen_type type = {.input = take_input, .update = update, .draw = draw, .takes_all_keys = true};
    GUI_PUSH(g, &type, rebind_screen, {.name = "Press a key"}, bindings, which,
             g->now_ns + MILLISECONDS(1000) * PATIENCE_SECONDS);
}
