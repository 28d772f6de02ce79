/* The keys or the buttons of each control. */
#include "ui/menus/menus.h"

#include "ui/gui/dialog.h"
#include "ui/screens/screens.h"

typedef struct {
    menu_screen base;
    binding_table *edited;
    int32_t player;
    bool shows_pad;
} controls_menu;

static void switch_device(const menu_choice *choice) {
    controls_menu *s = choice->screen;
    s->shows_pad = !s->shows_pad;
}

static void rebind(const menu_choice *choice) {
    const controls_menu *s = choice->screen;
    rebind_open(gui_of(s), s->edited, (control)choice->number);
}

static void reset(const menu_choice *choice) {
    int32_t player = ((controls_menu *)choice->screen)->player;
    dialog_open(gui_of(choice->screen), (dialog){.heading = "Reset the controls?",
                                                 .text = "Every key and button goes back to how it came.",
                                                 .no = "Keep mine",
                                                 .yes = "Reset them",
                                                 .then = {COMMAND_RESET_CONTROLS, player}});
}

/* NULL if it has none on that device. */
static const char *list_bindings(const controls_menu *s, menu *m, control c) {
    const binding_table *table = s->edited;
    const char *list = NULL;
    for (int32_t i = 0; i < bindings_count(table, c); i++) {
        char name[BINDING_TEXT_SIZE];
        if (binding_on_pad(table->of[c][i]) == s->shows_pad)
            list = menu_format(m, "%s%s%s", list ? list : "", list ? ", " : "",
                               menu_translate(m, input_label(gui_of(s)->input, table->of[c][i], name)));
    }
    return list;
}

static void build(void *self, menu *m) {
    const controls_menu *s = self;
    bool is_alone = input_players(gui_of(s)->input) == FIRST_PLAYER;
    m->heading = is_alone ? "Controls" : menu_format(m, "Controls of player %d", (int)s->player + 1);
    menu_add(m, (menu_row){.label = "Showing",
                           .value = s->shows_pad ? "Gamepad" : "Keyboard",
                           .help = is_alone ? "Both work at any time." : NULL,
                           .act = switch_device,
                           .adjusts = true});
    for (control c = 0; c < (s->player == 0 ? CONTROL_COUNT : CONTROL_MENU); c++) {
        const char *list = list_bindings(s, m, c);
        menu_add(m, (menu_row){.label = label_capitalised(control_names[c]).text,
                               .value = list ? list : "None",
                               .help = "Choose it to add or remove a key or button.",
                               .act = rebind,
                               .number = (int32_t)c,
                               .alarming = !list && c <= CONTROL_FIRE});
    }
    menu_add(m, (menu_row){.label = "Reset all", .act = reset});
    menu_add_exit(m, "Back");
}

void controls_open(gui *g, settings *edited, int32_t player) {
    static const menu_type type = {.build = build};
    bool shows_pad = input_players(g->input) == FIRST_PLAYER ? input_uses_pad(g->input)
                                                             : input_seat(g->input, player) != SEAT_KEYBOARD;
    MENU_PUSH(g, &type, controls_menu, .edited = &edited->bindings[player], .player = player, .shows_pad = shows_pad);
}
