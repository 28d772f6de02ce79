#include "media/input.h"
#include "sim/world.h"
#include "support/test.h"

#include <SDL.h>

static int set_up(void **state) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    *state = input_open(&mem_system);
    return *state == NULL;
}

static int tear_down(void **state) {
    input_close(*state);
    return 0;
}

static input_event key_event(input_devices *in, Uint32 type, SDL_Scancode code, Uint8 repeat) {
    return input_handle(in, &(SDL_Event){.key = {.type = type, .repeat = repeat, .keysym.scancode = code}});
}

#define PRESS(name) key_event(*state, SDL_KEYDOWN, SDL_SCANCODE_##name, 0)
#define REPEAT(name) key_event(*state, SDL_KEYDOWN, SDL_SCANCODE_##name, 1)
#define RELEASE(name) key_event(*state, SDL_KEYUP, SDL_SCANCODE_##name, 0)

/* `ticks` has a '#' for each tick with just these buttons, and a '.' for each with none. */
#define assert_ticks(buttons, ticks) check_ticks(*state, buttons, ticks, __LINE__)
static void check_ticks(input_devices *in, unsigned buttons, const char *ticks, int line) {
    for (; *ticks; ticks++)
        _assert_int_equal(input_take_buttons(in, 0), *ticks == '#' ? buttons : 0, __FILE__, line);
}

TEST(a_tap_shorter_than_a_tick_lasts_one) {
    PRESS(Z), RELEASE(Z);
    assert_ticks(BUTTON_JUMP, "#..");
}

TEST(two_taps_within_a_tick_are_two_presses) {
    PRESS(C), RELEASE(C), PRESS(C), RELEASE(C);
    assert_ticks(BUTTON_FIRE, "#.#..");
}

TEST(a_release_and_press_within_a_tick_is_a_new_press) {
    PRESS(Z);
    assert_ticks(BUTTON_JUMP, "##");
    RELEASE(Z), PRESS(Z);
    assert_ticks(BUTTON_JUMP, ".###");
}

TEST(key_repeat_moves_through_menus_and_nothing_else) {
    PRESS(Z), PRESS(DOWN);
    assert_ticks(BUTTON_JUMP | BUTTON_DOWN, "#");
    assert_int_equal(REPEAT(Z).menu, MENU_NONE);
    assert_int_equal(REPEAT(Z).source.type, BINDING_NONE);
    assert_int_equal(REPEAT(DOWN).menu, MENU_DOWN);
    assert_ticks(BUTTON_JUMP | BUTTON_DOWN, "##");
}

TEST(two_keys_on_one_control_hold_it_until_both_are_up) {
    PRESS(Z);
    assert_ticks(BUTTON_JUMP, "#");
    PRESS(SPACE), RELEASE(Z);
    assert_ticks(BUTTON_JUMP, "##");
    RELEASE(SPACE);
    assert_ticks(BUTTON_JUMP, ".");
}

TEST(losing_focus_lets_go_and_pauses) {
    PRESS(LEFT);
    assert_ticks(BUTTON_LEFT, "#");
    SDL_Event lost = {.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
    assert_true(input_handle(*state, &lost).wants_pause);
    assert_ticks(BUTTON_LEFT, ".");
}

TEST(the_key_that_closes_a_menu_does_not_jump_but_a_held_direction_walks) {
    PRESS(RIGHT), PRESS(X), RELEASE(X);
    assert_int_equal(PRESS(Z).menu, MENU_ACCEPT);
    input_forget_presses(*state);
    assert_ticks(BUTTON_RIGHT, "##");
    RELEASE(Z), PRESS(Z);
    assert_ticks(BUTTON_RIGHT | BUTTON_JUMP, "##");
}

TEST(rebinding_moves_a_key_and_cannot_lock_the_player_out_of_menus) {
    binding_table table = bindings_default(0);
    bindings_add(&table, CONTROL_FIRE, binding_parse("key:up"));
    assert_int_equal(bindings_count(&table, CONTROL_UP), 3);
    input_set_bindings(*state, 0, &table);
    input_event event = PRESS(UP);
    assert_int_equal(event.pressed, CONTROL_FIRE);
    assert_int_equal(event.menu, MENU_UP);
    assert_ticks(BUTTON_FIRE, "#");
}

TEST(a_full_list_gives_up_its_oldest_binding_of_the_same_device) {
    binding_table table = bindings_default(0);
    for (int32_t code = SDL_SCANCODE_1; code <= SDL_SCANCODE_0; code++)
        bindings_add(&table, CONTROL_JUMP, (binding){BINDING_KEY, code});
    assert_int_equal(bindings_count(&table, CONTROL_JUMP), MAX_BINDINGS);
    assert_int_equal(bindings_find(&table, binding_parse("pad:a")), CONTROL_JUMP);
    assert_int_equal(bindings_find(&table, binding_parse("key:0")), CONTROL_JUMP);
    assert_int_equal(bindings_find(&table, binding_parse("key:z")), CONTROL_COUNT);
}

TEST(the_defaults_use_no_alt_key) {
    const binding_table *table = input_bindings(*state, 0);
    assert_int_equal(bindings_find(table, (binding){BINDING_KEY, SDL_SCANCODE_LALT}), CONTROL_COUNT);
    assert_int_equal(bindings_find(table, (binding){BINDING_KEY, SDL_SCANCODE_RALT}), CONTROL_COUNT);
}

TEST(every_binding_is_stored_as_one_word_that_reads_back) {
    char text[BINDING_TEXT_SIZE];
    for (binding b = {BINDING_KEY, 0}; b.type < BINDING_TYPE_COUNT; b.type++) {
        for (b.code = 0; binding_is_valid(b); b.code++) {
            assert_true(binding_equals(binding_parse(binding_format(b, text)), b));
            assert_int_equal(strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_:+-"), strlen(text));
            for (pad_style style = 0; style < PAD_STYLE_COUNT; style++)
                assert_string_not_equal(binding_name(b, style, text), "");
        }
    }
    assert_int_equal(binding_parse("Key:Left_Shift").code, SDL_SCANCODE_LSHIFT);
    assert_int_equal(binding_parse("key:code_9999").type, BINDING_NONE);
}

/* Pads. */

/* Hands over SDL's events, and gives the last that meant something. */
static input_event pump(input_devices *in) {
    input_event last = {.pressed = CONTROL_COUNT};
    for (SDL_Event event; SDL_PollEvent(&event);) {
        input_event meant = input_handle(in, &event);
        last = meant.source.type != BINDING_NONE || meant.wants_pause || meant.notice ? meant : last;
    }
    return last;
}

#if SDL_VERSION_ATLEAST(2, 24, 0) /* an older SDL's virtual joystick is no game controller */
static int SDLCALL note_rumble(void *strength, Uint16 low, Uint16 high) {
    *(int *)strength = max_of(low, high);
    return 0;
}

/* SDL_JoystickFromInstanceID finds only a pad that has been opened. */
static SDL_Joystick *attach(input_devices *in, SDL_VirtualJoystickDesc description, input_event *meant) {
    description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    description.naxes = SDL_CONTROLLER_AXIS_MAX;
    description.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
    int index = SDL_JoystickAttachVirtualEx(&description);
    *meant = pump(in);
    SDL_Joystick *stick = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    assert_non_null(stick);
    pump(in);
    return stick;
}

static SDL_Joystick *plug_in(input_devices *in, void *rumble) {
    input_event meant;
    SDL_VirtualJoystickDesc pad = {
        .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER, .userdata = rumble, .Rumble = rumble ? note_rumble : NULL};
    SDL_Joystick *stick = attach(in, pad, &meant);
    assert_null(meant.notice);
    return stick;
}

static input_event unplug(input_devices *in, SDL_Joystick *stick) {
    for (int index = 0; index < SDL_NumJoysticks(); index++)
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(stick))
            SDL_JoystickDetachVirtual(index);
    return pump(in);
}

static input_event push(input_devices *in, SDL_Joystick *stick, SDL_GameControllerButton button, Uint8 down) {
    SDL_JoystickSetVirtualButton(stick, button, down);
    return pump(in);
}

static input_event tilt(input_devices *in, SDL_Joystick *stick, Sint16 x) {
    SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTX, x);
    return pump(in);
}

TEST(pads_come_and_go_and_take_their_buttons_with_them) {
    SDL_Joystick *first = plug_in(*state, NULL), *second = plug_in(*state, NULL);
    assert_false(unplug(*state, first).wants_pause);
    SDL_Joystick *third = plug_in(*state, NULL); /* its index is no longer its id */
    push(*state, second, SDL_CONTROLLER_BUTTON_X, 1);
    assert_int_equal(push(*state, third, SDL_CONTROLLER_BUTTON_A, 1).pressed, CONTROL_JUMP);
    assert_ticks(BUTTON_JUMP | BUTTON_FIRE, "##");
    assert_true(unplug(*state, third).wants_pause);
    assert_ticks(BUTTON_FIRE, "##");
}

TEST(a_stick_has_a_dead_zone_that_does_not_chatter) {
    SDL_Joystick *stick = plug_in(*state, NULL);
    tilt(*state, stick, 12000);
    assert_ticks(BUTTON_RIGHT, ".");
    tilt(*state, stick, 20000);
    assert_ticks(BUTTON_RIGHT, "#");
    tilt(*state, stick, 12000);
    assert_ticks(BUTTON_RIGHT, "#");
    tilt(*state, stick, INT16_MIN);
    assert_ticks(BUTTON_LEFT, "##");
    tilt(*state, stick, 0);
    assert_ticks(BUTTON_LEFT, ".");
}

TEST(a_direction_held_on_a_pad_repeats_in_menus) {
    const int64_t second = 1000000000;
    SDL_Joystick *stick = plug_in(*state, NULL);
    assert_int_equal(push(*state, stick, SDL_CONTROLLER_BUTTON_DPAD_DOWN, 1).menu, MENU_DOWN);
    assert_int_equal(input_pad_repeat(*state, second), MENU_NONE);
    assert_int_equal(input_pad_repeat(*state, 2 * second), MENU_DOWN);
    assert_int_equal(input_pad_repeat(*state, 2 * second + 1), MENU_NONE);
    push(*state, stick, SDL_CONTROLLER_BUTTON_DPAD_DOWN, 0);
    assert_int_equal(input_pad_repeat(*state, 3 * second), MENU_NONE);
}

TEST(prompts_and_rumble_follow_the_device_in_use) {
    char text[BINDING_TEXT_SIZE];
    int rumble = 0;
    SDL_Joystick *stick = plug_in(*state, &rumble);
    input_rumble(*state, 0, 100, 50);
    assert_int_equal(rumble, 0);
    assert_string_equal(input_prompt(*state, CONTROL_JUMP, text), "Z");
    push(*state, stick, SDL_CONTROLLER_BUTTON_Y, 1);
    input_rumble(*state, 0, 100, 50);
    assert_int_equal(rumble, UINT16_MAX);
    assert_string_equal(input_prompt(*state, CONTROL_JUMP, text), "Pad A");
    assert_string_equal(input_prompt(*state, CONTROL_QUICK_SAVE, text), "F5");
    unplug(*state, stick);
}

static const SDL_VirtualJoystickDesc odd_pad = {.type = SDL_JOYSTICK_TYPE_ARCADE_STICK, .nhats = 1, .name = "Odd %s"};

static void bind_to(input_devices *in, control c, binding source, const char *stored_as) {
    char text[BINDING_TEXT_SIZE];
    assert_string_equal(binding_format(source, text), stored_as);
    binding_table table = *input_bindings(in, 0);
    bindings_add(&table, c, binding_parse(text));
    input_set_bindings(in, 0, &table);
}

TEST(a_pad_with_no_mapping_is_announced_until_it_is_bound) {
    input_event meant;
    char text[BINDING_TEXT_SIZE];
    SDL_Joystick *stick = attach(*state, odd_pad, &meant);
    assert_contains(meant.notice, "\"Odd %s\" is an unknown pad");
    meant = push(*state, stick, 2, 1);
    assert_int_equal(meant.pressed, CONTROL_COUNT);
    assert_false(input_uses_pad(*state));
    bind_to(*state, CONTROL_JUMP, meant.source, "joy:button3");
    bind_to(*state, CONTROL_LEFT, tilt(*state, stick, -30000).source, "joy:axis1-");
    SDL_JoystickSetVirtualHat(stick, 0, SDL_HAT_DOWN);
    bind_to(*state, CONTROL_DOWN, pump(*state).source, "joy:hat1_down");
    SDL_JoystickSetVirtualHat(stick, 0, SDL_HAT_RIGHTDOWN);
    push(*state, stick, 2, 0);
    push(*state, stick, 2, 1);
    assert_ticks(BUTTON_JUMP | BUTTON_LEFT | BUTTON_DOWN, "##");
    assert_string_equal(input_prompt(*state, CONTROL_JUMP, text), "Button 3");
    assert_string_equal(input_menu_prompt(*state, MENU_ACCEPT, text), "Button 3");
    assert_true(unplug(*state, stick).wants_pause);
    assert_ticks(0, "..");

    stick = attach(*state, odd_pad, &meant);
    assert_null(meant.notice);
    assert_int_equal(push(*state, stick, 2, 1).menu, MENU_ACCEPT);
}

TEST(an_axis_that_rests_at_one_end_is_pressed_only_at_the_other) {
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_ARCADE_STICK, 1, 1, 0);
    SDL_Joystick *stick = SDL_JoystickOpen(index);
    SDL_JoystickSetVirtualAxis(stick, 0, INT16_MIN);
    SDL_JoystickClose(stick);
    pump(*state);
    stick = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    assert_int_equal(tilt(*state, stick, -20000).source.type, BINDING_NONE);
    assert_true(binding_equals(tilt(*state, stick, INT16_MAX).source, binding_parse("joy:axis1+")));
    assert_int_equal(tilt(*state, stick, INT16_MIN).source.type, BINDING_NONE);
}

TEST(a_pad_past_the_eighth_is_announced) {
    for (int i = 0; i < 8; i++)
        plug_in(*state, NULL);
    SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 2, 2, 0);
    assert_contains(pump(*state).notice, "too many pads");
}

TEST(buttons_go_by_the_names_on_the_pad_in_use) {
    static const struct {
        Uint16 vendor, product;
        const char *names;
    } pads[] = {{0x045E, 0x028E, "Pad A, Pad B, Pad Start, Pad LB, Pad RT"},
                {0x057E, 0x2009, "Pad A, Pad B, Pad Plus, Pad L, Pad ZR"},
                {0x054C, 0x0268, "Pad Cross, Pad Circle, Pad Start, Pad L1, Pad R2"},
                {0x054C, 0x09CC, "Pad Cross, Pad Circle, Pad Options, Pad L1, Pad R2"},
                {0x054C, 0x0CE6, "Pad Cross, Pad Circle, Pad Options, Pad L1, Pad R2"}};
    for (size_t i = 0; i < COUNT_OF(pads); i++) {
        SDL_VirtualJoystickDesc pad = {
            .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER, .vendor_id = pads[i].vendor, .product_id = pads[i].product};
        push(*state, attach(*state, pad, &(input_event){0}), SDL_CONTROLLER_BUTTON_Y, 1);
        char names[256], text[5][BINDING_TEXT_SIZE];
        SDL_snprintf(names, sizeof names, "%s, %s, %s, %s, %s", input_prompt(*state, CONTROL_JUMP, text[0]),
                     input_menu_prompt(*state, MENU_BACK, text[1]), input_prompt(*state, CONTROL_MENU, text[2]),
                     input_prompt(*state, CONTROL_REWIND, text[3]),
                     input_label(*state, binding_parse("pad:righttrigger+"), text[4]));
        assert_string_equal(names, pads[i].names);
    }
}
#endif

TEST(playstation_pads_are_let_rumble_on_bluetooth) {
    assert_true(SDL_GetHintBoolean("SDL_JOYSTICK_HIDAPI_PS4_RUMBLE", SDL_FALSE));
    assert_true(SDL_GetHintBoolean("SDL_JOYSTICK_HIDAPI_PS5_RUMBLE", SDL_FALSE));
}

TEST(with_no_devices_prompts_show_the_default_keys) {
    char text[BINDING_TEXT_SIZE];
    assert_string_equal(input_prompt(NULL, CONTROL_JUMP, text), "Z");
    assert_string_equal(input_menu_prompt(NULL, MENU_ACCEPT, text), "Enter");
}

#define WITH_INPUT(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_INPUT(a_tap_shorter_than_a_tick_lasts_one),
        WITH_INPUT(two_taps_within_a_tick_are_two_presses),
        WITH_INPUT(a_release_and_press_within_a_tick_is_a_new_press),
        WITH_INPUT(key_repeat_moves_through_menus_and_nothing_else),
        WITH_INPUT(two_keys_on_one_control_hold_it_until_both_are_up),
        WITH_INPUT(losing_focus_lets_go_and_pauses),
        WITH_INPUT(the_key_that_closes_a_menu_does_not_jump_but_a_held_direction_walks),
        WITH_INPUT(rebinding_moves_a_key_and_cannot_lock_the_player_out_of_menus),
        WITH_INPUT(a_full_list_gives_up_its_oldest_binding_of_the_same_device),
        WITH_INPUT(the_defaults_use_no_alt_key),
        WITH_INPUT(every_binding_is_stored_as_one_word_that_reads_back),
        WITH_INPUT(playstation_pads_are_let_rumble_on_bluetooth),
        WITH_INPUT(with_no_devices_prompts_show_the_default_keys),
#if SDL_VERSION_ATLEAST(2, 24, 0)
        WITH_INPUT(pads_come_and_go_and_take_their_buttons_with_them),
        WITH_INPUT(a_stick_has_a_dead_zone_that_does_not_chatter),
        WITH_INPUT(a_direction_held_on_a_pad_repeats_in_menus),
        WITH_INPUT(prompts_and_rumble_follow_the_device_in_use),
        WITH_INPUT(a_pad_with_no_mapping_is_announced_until_it_is_bound),
        WITH_INPUT(an_axis_that_rests_at_one_end_is_pressed_only_at_the_other),
        WITH_INPUT(a_pad_past_the_eighth_is_announced),
        WITH_INPUT(buttons_go_by_the_names_on_the_pad_in_use),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
