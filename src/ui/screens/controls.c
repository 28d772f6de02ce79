/* The keys or the buttons of each control. */
#include "ui/screens/screens.h"

typedef struct {
    menu_screen base;
    bool shows_pad;
} controls_screen;

static void switch_device(const menu_choice *choice) {
    controls_screen *s = (controls_screen *)choice->screen;
    s->shows_pad = !s->shows_pad;
}

static void rebind(const menu_choice *choice) {
    rebind_open(choice->app, (control)choice->number);
}

static void reset(const menu_choice *choice) {
    choice->app->settings.bindings = bindings_default();
    app_change_settings(choice->app);
}

static void reset_asking(const menu_choice *choice) {
    dialog_open(choice->app, (dialog){.heading = "Reset the controls?",
                                      .text = "Every key and button goes back to how it came.",
                                      .no = "Keep mine",
                                      .yes = "Reset them",
                                      .act = reset});
}

/* NULL if it has none on that device. */
static const char *list_bindings(menu *m, const binding_table *table, control c, bool on_pad) {
    const char *list = NULL;
    for (int32_t i = 0; i < bindings_count(table, c); i++) {
        char name[BINDING_TEXT_SIZE];
        if (binding_on_pad(table->of[c][i]) == on_pad)
            list = menu_format(m, "%s%s%s", list ? list : "", list ? ", " : "", binding_label(table->of[c][i], name));
    }
    return list;
}

static void build(app *a, menu_screen *base) {
    bool pad = ((controls_screen *)base)->shows_pad;
    menu *m = &base->menu;
    m->heading = "Controls";
    menu_add(m, (menu_row){.label = "Showing",
                           .value = pad ? "Gamepad" : "Keyboard",
                           .help = "Both work at any time.",
                           .act = switch_device,
                           .adjusts = true});
    for (control c = 0; c < CONTROL_COUNT; c++) {
        const char *list = list_bindings(m, &a->settings.bindings, c, pad);
        menu_add(m, (menu_row){.label = label_capitalised(control_names[c]).text,
                               .value = list ? list : "None",
                               .help = "Choose it to add or remove a key or button.",
                               .act = rebind,
                               .number = (int32_t)c,
                               .alarming = !list && c <= CONTROL_FIRE});
    }
    menu_add(m, (menu_row){.label = "Reset all", .act = reset_asking});
    menu_screen_add_back(base);
}

void controls_open(app *a) {
    static const menu_type type = {.build = build};
    controls_screen *s = menu_screen_push(a, &type, sizeof *s);
    if (s)
        s->shows_pad = input_uses_pad(a->input);
}
