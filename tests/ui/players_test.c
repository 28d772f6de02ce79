/* Several players in the window: their devices, their colours and their results. */
#include "support/errand.h"

#include "media/player_colours.h"

typedef struct {
    SDL_Joystick *stick;
    int rumbles;
} test_pad;

static int note_rumble(void *pad, Uint16 low, Uint16 high) {
    ((test_pad *)pad)->rumbles += low > 0 && high > 0;
    return 0;
}

static void plug_in(player *p, test_pad *pad) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    int index = SDL_JoystickAttachVirtualEx(&(SDL_VirtualJoystickDesc){.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                                                       .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                                       .naxes = SDL_CONTROLLER_AXIS_MAX,
                                                                       .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                                                       .userdata = pad,
                                                                       .Rumble = note_rumble});
    player_frame(p);
    *pad = (test_pad){SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index))};
    assert_non_null(pad->stick);
}

static void unplug(player *p, const test_pad *pad) {
    for (int index = 0; index < SDL_NumJoysticks(); index++)
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(pad->stick))
            SDL_JoystickDetachVirtual(index);
    player_frame(p);
}

static void hold(player *p, const test_pad *pad, SDL_GameControllerButton button, bool down) {
    SDL_JoystickSetVirtualButton(pad->stick, button, down);
    player_frame(p);
}

static void push(player *p, const test_pad *pad, SDL_GameControllerButton button) {
    hold(p, pad, button, true);
    hold(p, pad, button, false);
}

static void await_party(player *p, unsigned members) {
    PLAYER_UNTIL(p, player_world(p)->now.party.members == members);
    for (int32_t i = 0; i < MAX_PLAYERS; i++)
        PLAYER_UNTIL(p, !(members >> i & 1) || party_standing(player_world(p), i));
}

/* Who holds the button after two more ticks. */
static unsigned holders(player *p, unsigned button) {
    int32_t until = player_world(p)->now.tick + 2;
    PLAYER_UNTIL(p, player_world(p)->now.tick >= until);
    unsigned found = 0;
    for (int32_t i = 0; i < MAX_PLAYERS; i++)
        found |= player_world(p)->now.players[i].held & button ? 1U << i : 0;
    return found;
}

static void start_in_field(player *p) {
    player_start(p);
    errand_enter_field(p);
}

static void leave_by_menu(player *p, const char *who) {
    player_press(p, SDL_SCANCODE_ESCAPE);
    player_choose(p, "Players");
    player_choose(p, who);
    player_choose(p, "Leave the game");
    player_press(p, SDL_SCANCODE_ESCAPE);
    player_press(p, SDL_SCANCODE_ESCAPE);
}

static void two_share_the_keyboard_until_one_leaves(void **state) {
    player *p = *state;
    start_in_field(p);
    player_press(p, SDL_SCANCODE_ESCAPE);
    player_choose(p, "Players");
    player_choose(p, "Join on the keyboard");
    assert_contains(player_row(p, "Player 1")->help, "A, D: move");
    assert_contains(player_row(p, "Player 2")->help, "J: jump");
    player_press(p, SDL_SCANCODE_ESCAPE);
    player_press(p, SDL_SCANCODE_ESCAPE);
    await_party(p, 3);
    player_hold(p, SDL_SCANCODE_RIGHT, true);
    player_hold(p, SDL_SCANCODE_A, true);
    assert_int_equal(holders(p, BUTTON_RIGHT), 2);
    assert_int_equal(holders(p, BUTTON_LEFT), 1);

    leave_by_menu(p, "Player 2");
    await_party(p, 1);
    assert_int_equal(holders(p, BUTTON_RIGHT), 1);
}

static void the_first_player_can_leave_and_come_back(void **state) {
    player *p = *state;
    test_pad pads[2];
    start_in_field(p);
    plug_in(p, &pads[0]);
    plug_in(p, &pads[1]);
    push(p, &pads[0], SDL_CONTROLLER_BUTTON_START);
    await_party(p, 3);
    leave_by_menu(p, "Player 1");
    await_party(p, 2);
    input_leave(p->app->gui.input, 1);
    player_hold(p, SDL_SCANCODE_LEFT, true);
    hold(p, &pads[0], SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
    assert_int_equal(holders(p, BUTTON_RIGHT), 2);
    assert_int_equal(holders(p, BUTTON_LEFT), 0);
    player_hold(p, SDL_SCANCODE_LEFT, false);
    hold(p, &pads[0], SDL_CONTROLLER_BUTTON_DPAD_RIGHT, false);

    input_tap(p->app->gui.input, 1, CONTROL_FIRE);
    player_reach(p, "Finished: field");
    player_choose(p, "Go on");
    player_reach(p, "map");
    await_party(p, 2);
    assert_null(party_hero(player_world(p), 0));
    player_press(p, SDL_SCANCODE_RETURN);
    player_reach(p, "field");
    push(p, &pads[1], SDL_CONTROLLER_BUTTON_START);
    await_party(p, 3);
    hold(p, &pads[1], SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
    assert_int_equal(holders(p, BUTTON_RIGHT), 1);
}

static void touch_controls_are_the_first_players_and_join_nobody(void **state) {
    player *p = *state;
    test_pad touch, pad;
    start_in_field(p);
    plug_in(p, &touch);
    input_set_touch_pad(p->app->gui.input, SDL_JoystickInstanceID(touch.stick));
    push(p, &touch, SDL_CONTROLLER_BUTTON_START);
    assert_string_equal(player_screen(p), "Paused");
    player_press(p, SDL_SCANCODE_ESCAPE);
    plug_in(p, &pad);
    push(p, &pad, SDL_CONTROLLER_BUTTON_START);
    await_party(p, 3);
    unplug(p, &pad);
    push(p, &touch, SDL_CONTROLLER_BUTTON_START);
    assert_int_equal(input_seat(p->app->gui.input, 1), SEAT_WAITING);
    hold(p, &touch, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
    assert_int_equal(holders(p, BUTTON_RIGHT), 1);
}

static void start_joins_on_a_free_pad_and_opens_the_menu_on_ones_own(void **state) {
    player *p = *state;
    test_pad pads[5];
    start_in_field(p);
    for (size_t i = 0; i < COUNT_OF(pads); i++)
        plug_in(p, &pads[i]);
    push(p, &pads[0], SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    player_press(p, SDL_SCANCODE_F5);
    push(p, &pads[0], SDL_CONTROLLER_BUTTON_START);
    assert_string_equal(player_screen(p), "Paused");
    push(p, &pads[0], SDL_CONTROLLER_BUTTON_START);
    for (int32_t i = 1; i < MAX_PLAYERS; i++) {
        push(p, &pads[i], SDL_CONTROLLER_BUTTON_START);
        await_party(p, party_of(i + 1));
    }
    hold(p, &pads[0], SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
    hold(p, &pads[2], SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
    hold(p, &pads[4], SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
    assert_int_equal(holders(p, BUTTON_RIGHT), 5);
    assert_int_equal(holders(p, BUTTON_LEFT), 0);
    push(p, &pads[4], SDL_CONTROLLER_BUTTON_START);
    assert_string_equal(player_screen(p), "Paused");
}

static void an_unplugged_pad_pauses_and_its_player_gets_the_next(void **state) {
    player *p = *state;
    test_pad pad, spare;
    start_in_field(p);
    plug_in(p, &pad);
    plug_in(p, &spare);
    push(p, &pad, SDL_CONTROLLER_BUTTON_START);
    await_party(p, 3);
    unplug(p, &spare);
    assert_string_equal(player_screen(p), "field");
    unplug(p, &pad);
    assert_string_equal(player_screen(p), "Paused");
    assert_contains(p->app->gui.notice, "player 2 was unplugged");
    plug_in(p, &pad);
    push(p, &pad, SDL_CONTROLLER_BUTTON_START);
    hold(p, &pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
    assert_int_equal(holders(p, BUTTON_RIGHT), 2);
    assert_int_equal(player_world(p)->now.party.members, 3);
}

static void each_has_their_own_bindings_and_rumble(void **state) {
    player *p = *state;
    test_pad pads[3];
    scratch_write(&p->home, "settings.txt",
                  "version = 1\nplayer2.control.down = pad:y\nplayer3.control.down = pad:a\nplayer3.rumble = off");
    start_in_field(p);
    for (int32_t i = 0; i < 3; i++) {
        plug_in(p, &pads[i]);
        push(p, &pads[i], i == 0 ? SDL_CONTROLLER_BUTTON_DPAD_LEFT : SDL_CONTROLLER_BUTTON_START);
    }
    await_party(p, 7);
    push(p, &pads[1], SDL_CONTROLLER_BUTTON_Y);
    push(p, &pads[2], SDL_CONTROLLER_BUTTON_A);
    PLAYER_UNTIL(p, !party_standing(player_world(p), 1) && !party_standing(player_world(p), 2));
    assert_non_null(party_standing(player_world(p), 0));
    assert_int_equal(pads[0].rumbles + pads[2].rumbles, 0);
    assert_int_equal(pads[1].rumbles, 1);
}

static bool canvas_has(const player *p, argb colour) {
    const bitmap *canvas = &p->app->gui.renderer->canvas;
    for (int32_t i = 0; i < canvas->width * canvas->height; i++)
        if (canvas->pixels[i] == colour)
            return true;
    return false;
}

static void colours_and_shares_show_only_for_several(void **state) {
    player *p = *state;
    for (int count = 1; count <= 2; count++) {
        p->options.level = "field";
        p->options.players = count;
        player_start(p);
        await_party(p, party_of(count));
        player_tap(p, count == 2 ? SDL_SCANCODE_DOWN : SDL_SCANCODE_UP);
        player_idle(p, 2);
        player_tap(p, SDL_SCANCODE_A);
        assert_int_equal(canvas_has(p, player_colours[0]), count == 2);
        assert_int_equal(canvas_has(p, player_colours[1]), count == 2);
        assert_false(canvas_has(p, player_colours[2]));
        errand_win(p, "Finished: field");
        if (count == 1)
            player_stop(p);
    }
    assert_contains(player_row(p, "Player 1")->value, "0× out");
    assert_contains(player_row(p, "Player 2")->value, "1× out");
}

static void a_sheet_changes_its_clothes_but_not_its_skin(void **state) {
    (void)state;
    enum { SKIN, OUTLINE = 3, SHIRT, SHADE, CLEAR };
    uint32_t pixels[] = {0xFFF0B080, 0xFFF0B080, 0xFFF0B080, 0xFF101010, 0xFF8020C0, 0xFF401060, 0};
    bitmap sheet = {pixels, COUNT_OF(pixels), 1}, dyed;
    assert_true(bitmap_dye(&dyed, &mem_system, &sheet, 0xFF00FF00));
    assert_memory_equal(dyed.pixels, pixels, SHIRT * sizeof *pixels);
    assert_int_equal(dyed.pixels[SHIRT], 0xFF20C020);
    assert_int_equal(dyed.pixels[SHADE], 0xFF106010);
    assert_int_equal(dyed.pixels[CLEAR], 0);
    bitmap_free(&dyed);

    uint32_t greys[] = {ARGB_WHITE, ARGB_BLACK};
    assert_true(bitmap_dye(&dyed, &mem_system, &(bitmap){greys, 2, 1}, 0xFF00FF00));
    assert_int_equal(dyed.pixels[0], 0xFF00FF00);
    assert_int_equal(dyed.pixels[1], 0xFF003F00);
    bitmap_free(&dyed);
}

static void the_invincible_assist_spares_the_hero_and_is_noted(void **state) {
    player *p = *state;
    small_game_file(p->game, "actors/thorn.lua",
                    "actor 'frail' { group = 'hero', health = 1 }\n"
                    "actor 'thorn' { tick = function() if world.hero then world.hero:damage(9) end end }");
    small_game_map(p->game, "field", ".h.t.\n#####\n", "h=frail t=thorn");
    scratch_write(&p->home, "settings.txt", "version = 1\ninvincible = on");
    start_in_field(p);
    player_idle(p, 1);
    assert_false(p->app->session.hero_defeated);
    assert_true(play_assists_had(session_play(&p->app->session)).invincible);
    player_press(p, SDL_SCANCODE_F5);
    player_press(p, SDL_SCANCODE_ESCAPE);
    player_choose(p, "Options");
    player_choose(p, "Assists");
    player_choose(p, "Invincible");
    for (int i = 0; i < 3; i++)
        player_press(p, SDL_SCANCODE_ESCAPE);
    PLAYER_UNTIL(p, p->app->session.hero_defeated);

    /* With the assist off, the save's earlier ticks must still be run with it. */
    player_press(p, SDL_SCANCODE_F9);
    play *loaded = session_play(&p->app->session);
    assert_true(play_assists_had(loaded).invincible);
    assert_true(play_prepare(loaded, INT32_MAX, &p->log) && play_seek(loaded, TICKS_PER_SECOND / 2, &p->log));
    assert_int_equal(player_world(p)->now.tick, TICKS_PER_SECOND / 2);
    assert_non_null(party_standing(player_world(p), 0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ERRAND_CASE(two_share_the_keyboard_until_one_leaves),
        ERRAND_CASE(the_first_player_can_leave_and_come_back),
        ERRAND_CASE(touch_controls_are_the_first_players_and_join_nobody),
        ERRAND_CASE(start_joins_on_a_free_pad_and_opens_the_menu_on_ones_own),
        ERRAND_CASE(an_unplugged_pad_pauses_and_its_player_gets_the_next),
        ERRAND_CASE(each_has_their_own_bindings_and_rumble),
        ERRAND_CASE(colours_and_shares_show_only_for_several),
        cmocka_unit_test(a_sheet_changes_its_clothes_but_not_its_skin),
        ERRAND_CASE(the_invincible_assist_spares_the_hero_and_is_noted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
