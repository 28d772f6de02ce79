/* Who plays: joining on the keyboard, and each player's device, controls and rumble. */
#include "ui/menus/menus.h"

typedef struct {
    menu_screen base;
    settings *edited;
    seat_state shown[MAX_PLAYERS];
    int32_t player; /* whose page it is */
} players_menu;

static const char *const seat_names[] = {
    [SEAT_KEYBOARD] = "Keyboard", [SEAT_PAD] = "Gamepad", [SEAT_WAITING] = "Needs a pad"};

static void note_seats(players_menu *s) {
    for (int32_t i = 0; i < MAX_PLAYERS; i++)
        s->shown[i] = input_seat(gui_of(s)->input, i);
}

/* Pads join, come and go by themselves. */
static void update(void *self) {
    const players_menu *s = self;
    for (int32_t i = 0; i < MAX_PLAYERS; i++)
        if (s->shown[i] != input_seat(gui_of(s)->input, i))
            gui_refresh(gui_of(s));
}

static const char *key_of(menu *m, const input_devices *in, int32_t player, control c) {
    char name[BINDING_TEXT_SIZE];
    return menu_translate(m, input_player_prompt(in, player, c, name));
}

/* What the player needs to know to start. */
static const char *help_for(menu *m, const input_devices *in, int32_t player) {
    if (input_seat(in, player) == SEAT_WAITING)
        return "Plug in a pad, or press a button on a free one.";
    return menu_format(m, "%s, %s: move\n%s: jump     %s: pogo     %s: fire", key_of(m, in, player, CONTROL_LEFT),
                       key_of(m, in, player, CONTROL_RIGHT), key_of(m, in, player, CONTROL_JUMP),
                       key_of(m, in, player, CONTROL_POGO), key_of(m, in, player, CONTROL_FIRE));
}

/* ---- One player's page ---- */

static void switch_device(const menu_choice *choice) {
    input_switch_device(gui_of(choice->screen)->input, choice->number);
}

static void show_controls(const menu_choice *choice) {
    controls_open(gui_of(choice->screen), ((players_menu *)choice->screen)->edited, choice->number);
}

static void switch_rumble(const menu_choice *choice) {
    settings_adjust(((players_menu *)choice->screen)->edited, settings_rumble(choice->number), 0);
}

static void leave(const menu_choice *choice) {
    gui *g = gui_of(choice->screen);
    input_leave(g->input, choice->number);
    gui_notice(g, "Player %d has left", (int)choice->number + 1);
    gui_pop(g);
}

static void build_page(void *self, menu *m) {
    players_menu *s = self;
    const input_devices *in = gui_of(s)->input;
    int32_t player = s->player;
    note_seats(s);
    m->heading = menu_format(m, "Player %d", (int)player + 1);
    if (input_players(in) != FIRST_PLAYER)
        menu_add(m, (menu_row){.label = "Plays with",
                               .value = seat_names[s->shown[player]],
                               .help = help_for(m, in, player),
                               .act = switch_device,
                               .number = player,
                               .adjusts = true,
                               .alarming = s->shown[player] == SEAT_WAITING});
    menu_add(m, (menu_row){.label = "Controls", .act = show_controls, .number = player});
    menu_add(m, (menu_row){.label = "Rumble",
                           .value = s->edited->of[settings_rumble(player)] ? "On" : "Off",
                           .act = switch_rumble,
                           .number = player,
                           .adjusts = true});
    if (party_size(input_players(in)) > 1)
        menu_add(m, (menu_row){.label = "Leave the game", .act = leave, .number = player});
    menu_add_exit(m, "Back");
}

/* ---- The list ---- */

static void show_page(const menu_choice *choice) {
    static const menu_type page = {.build = build_page, .update = update};
    const players_menu *s = choice->screen;
    MENU_PUSH(gui_of(s), &page, players_menu, .edited = s->edited, .player = choice->number);
}

/* The new player's row is selected, so that its help shows their keys. */
static void join(const menu_choice *choice) {
    players_menu *s = choice->screen;
    int32_t player = input_join_by_keyboard(gui_of(s)->input);
    if (player != NONE)
        s->base.menu.selected = player;
}

static void build(void *self, menu *m) {
    players_menu *s = self;
    const input_devices *in = gui_of(s)->input;
    bool has_room = false;
    note_seats(s);
    m->heading = "Players";
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        has_room |= s->shown[i] == SEAT_EMPTY;
        if (s->shown[i] != SEAT_EMPTY)
            menu_add(m, (menu_row){.label = menu_format(m, "Player %d", (int)i + 1),
                                   .value = seat_names[s->shown[i]],
                                   .help = help_for(m, in, i),
                                   .act = show_page,
                                   .number = i,
                                   .ink = player_colours[i],
                                   .alarming = s->shown[i] == SEAT_WAITING});
    }
    if (has_room) {
        m->body = "Start on a free pad joins at any time.";
        menu_add(m, (menu_row){.label = "Join on the keyboard", .help = "Each gets a part of it.", .act = join});
    }
    menu_add_exit(m, "Back");
}

void players_open(gui *g, settings *edited) {
    static const menu_type type = {.build = build, .update = update};
    MENU_PUSH(g, &type, players_menu, .edited = edited);
}
