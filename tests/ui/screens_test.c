/* Menus by each device, mods, dropped files, and layouts. */
#include "support/errand.h"

#include "base/hash.h"
#include "base/platform.h"
#include "ui/view/hud.h"
#include "ui/view/widgets.h"

static void press_pad(player *p, SDL_Joystick *pad, SDL_GameControllerButton button) {
    for (int down = 1; down >= 0; down--) {
        assert_int_equal(SDL_JoystickSetVirtualButton(pad, button, (Uint8)down), 0);
        player_frame(p);
    }
}

static void a_pad_that_is_plugged_in_works_the_menus_and_pauses_when_pulled(void **state) {
    player *p = *state;
    player_start(p);
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(index);
    player_frame(p);
    press_pad(p, pad, SDL_CONTROLLER_BUTTON_A);
    assert_string_equal(player_screen(p), "New game");
    press_pad(p, pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    press_pad(p, pad, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(player_world(p)->start.difficulty, DIFFICULTY_EASY);
    press_pad(p, pad, SDL_CONTROLLER_BUTTON_START);
    assert_string_equal(player_screen(p), "Paused");
    press_pad(p, pad, SDL_CONTROLLER_BUTTON_B); /* is pogo too, which would leave the map */
    PLAYER_UNTIL(p, player_world(p)->now.tick > 8 || player_world(p)->now.status != STATUS_PLAYING);
    assert_int_equal(player_world(p)->now.status, STATUS_PLAYING);
    SDL_JoystickClose(pad);
    SDL_JoystickDetachVirtual(index);
    player_reach(p, "Paused");
}

#if SDL_VERSION_ATLEAST(2, 24, 0)
static int note_rumble(void *strongest, Uint16 low, Uint16 high) {
    *(int32_t *)strongest = max_of(*(int32_t *)strongest, max_of(low, high));
    return 0;
}

static void a_death_rumbles_the_pad_unless_that_is_turned_off(void **state) {
    player *p = *state;
    p->options.level = "field";
    for (int32_t on = 0; on <= 1; on++) {
        int32_t strongest = 0;
        player_start(p);
        p->app->settings.of[OPTION_RUMBLE] = on;
        SDL_Joystick *pad = SDL_JoystickOpen(
            SDL_JoystickAttachVirtualEx(&(SDL_VirtualJoystickDesc){.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                                                   .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                                   .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                                                   .userdata = &strongest,
                                                                   .Rumble = note_rumble}));
        player_frame(p);
        press_pad(p, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        PLAYER_UNTIL(p, player_world(p)->now.status == STATUS_DEAD);
        SDL_JoystickClose(pad);
        player_stop(p);
        assert_int_equal(strongest > 0, on);
    }
}
#endif

/* `inset` is from the row's right end. */
static void click_row(player *p, const char *label_text, int32_t inset) {
    const menu_screen *s = player_menu(p);
    menu_layout layout = menu_screen_layout(p->app->gui.renderer, s);
    int32_t place = (int32_t)(player_row(p, label_text) - s->menu.rows) - s->menu.first;
    assert_in_range(place, 0, layout.visible_rows - 1);
    player_click(p, layout.rows.x + layout.rows.width - inset, layout.rows.y + place * layout.row_height + 2);
}

static void the_mouse_works_the_menus_on_an_enlarged_page(void **state) {
    player *p = *state;
    errand_configure(p, "view = { width = 640, height = 400 }");
    player_start(p);
    assert_int_equal(p->app->gui.renderer->page_zoom, 2);
    click_row(p, "Options", 20);
    click_row(p, "Music", 6);
    assert_string_equal(player_row(p, "Music")->value, "90%");
    click_row(p, "Music", 80);
    click_row(p, "Music", 80);
    assert_string_equal(player_row(p, "Music")->value, "70%");
    player_send(p, (SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT}});
    assert_string_equal(player_screen(p), "Title");
    settings stored = settings_initial(); /* without waiting for the program to end */
    assert_true(settings_load(&stored, &p->app->profile, &p->app->gui.problems));
    assert_int_equal(stored.of[OPTION_MUSIC], 70);
    player_stop(p);
    player_start(p);
    assert_int_equal(p->app->settings.of[OPTION_MUSIC], 70);
}

static void rebind(player *p, const char *control_label, SDL_Scancode key) {
    player_choose(p, control_label);
    player_press(p, key);
}

static void a_key_is_added_moved_and_removed_and_escape_always_works(void **state) {
    player *p = *state;
    scratch_write(&p->home, "settings.txt", "version = 1\ncontrol.menu =\n");
    p->options.level = "field";
    player_start(p);
    player_press(p, SDL_SCANCODE_ESCAPE);
    player_choose(p, "Options");
    player_choose(p, "Controls");
    rebind(p, "Pogo", SDL_SCANCODE_F12);
    assert_string_equal(player_row(p, "Pogo")->value, "X, F12");
    assert_string_equal(player_row(p, "Screenshot")->value, "None");
    rebind(p, "Pogo", SDL_SCANCODE_X);
    rebind(p, "Pogo", SDL_SCANCODE_ESCAPE);
    assert_string_equal(player_row(p, "Pogo")->value, "F12");
    player_choose(p, "Reset all");
    player_choose(p, "Reset them");
    assert_string_equal(player_row(p, "Pogo")->value, "X");
}

static void a_pad_with_no_mapping_is_told_of_and_can_be_bound(void **state) {
    player *p = *state;
    player_start(p);
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_FLIGHT_STICK, 2, 12, 0));
    player_frame(p);
    assert_contains(p->app->gui.notice, "Controls");
    player_choose(p, "Options");
    player_choose(p, "Controls");
    player_choose(p, "Rewind");
    press_pad(p, pad, (SDL_GameControllerButton)11);
    assert_int_equal(bindings_find(&p->app->settings.bindings[0], (binding){BINDING_JOY_BUTTON, 11}), CONTROL_REWIND);
    SDL_JoystickClose(pad);
}

static void a_paused_game_draws_no_frames(void **state) {
    player *p = *state;
    p->options.level = "field";
    player_start(p);
    player_send(p, (SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    assert_string_equal(player_screen(p), "Paused");
    PLAYER_UNTIL(p, p->app->gui.wake_ns == INT64_MAX);
    int64_t drawn_ns = p->app->gui.drawn_ns;
    for (int i = 0; i < 3; i++)
        player_frame(p);
    assert_int_equal(p->app->gui.drawn_ns, drawn_ns);
    assert_int_equal(ui_frame(p->app, p->now_ns), p->now_ns + MILLISECONDS(100));
}

static void damaged_settings_are_told_of_and_the_game_goes_on(void **state) {
    player *p = *state;
    scratch_write(&p->home, "settings.txt", "garbage");
    player_start(p);
    assert_contains(player_menu(p)->menu.body, "settings.txt.damaged-1");
    player_choose(p, "OK");
    errand_enter_field(p);
}

static void a_broken_mod_is_left_out_and_the_others_can_be_ordered(void **state) {
    player *p = *state;
    player_install(p, "a/game.lua", "game { title = 'A' } patch 'cat' { health = 9 }");
    player_install(p, "bad %s/actors/bad.lua", "\nactor 'x' { gravty = true }");
    scratch_write_zip(&p->home, player_mod_name(p, "C.ZIP"),
                      (const char *[]){"game.lua", "game { title = 'C' }", NULL});
    player_install(p, "d/actors/cat.lua", "actor 'cat' {}");
    player_install(p, "readme.txt", "no mod");
    player_start(p);
    assert_string_equal(p->app->gui.renderer->presentation->title, "A");
    player_choose(p, "Mods");
    assert_int_equal(player_menu(p)->menu.count, 5);
    assert_string_equal(player_row(p, "bad %s")->value, "Broken");
    player_choose(p, "bad %s");
    assert_contains(player_menu(p)->menu.body, "bad.lua:2:");
    player_choose(p, "In use");
    player_choose(p, "Back");
    player_choose(p, "C.ZIP");
    player_choose(p, "Place in the order");
    assert_string_equal(p->app->gui.renderer->presentation->title, "C");
    player_stop(p);

    player_start(p);
    assert_string_equal(p->app->gui.renderer->presentation->title, "C");
    player_choose(p, "Mods");
    assert_string_equal(player_row(p, "bad %s")->value, "Off");
}

static void a_dropped_map_or_zip_is_played_after_the_game_is_saved(void **state) {
    player *p = *state;
    player_start(p);
    errand_enter_field(p);
    player_tap(p, SDL_SCANCODE_UP);
    const char *map = scratch_format(&p->home, "%s/levels/finale.tmx", p->game->options.game);
    player_drop(p, map);
    assert_string_equal(player_screen(p), "finale");

    size_t size;
    char *text = platform_read_file(&mem_system, map, 1 << 20, &size, &p->log);
    player_drop(p, scratch_write_zip(&p->home, "reef.zip", (const char *[]){"reef/levels/reef.tmx", text, NULL}));
    mem_free(&mem_system, text);
    assert_string_equal(player_screen(p), "reef");
    player_press(p, SDL_SCANCODE_ESCAPE);
    player_choose(p, "Title screen");
    player_choose(p, "Continue");
    assert_int_equal(errand_var(p, "score"), 10);
}

static void a_dropped_file_that_is_no_good_leaves_the_game_running(void **state) {
    player *p = *state;
    player_start(p);
    errand_enter_field(p);
    static const char *const names[] = {"cat.png", "cut.zip", "cut.tmx", "cut.replay", "cut.save"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        player_drop(p, scratch_write(&p->home, names[i], "rubbish"));
        assert_contains(player_menu(p)->menu.body, names[i]);
        player_choose(p, "OK");
        assert_string_equal(player_screen(p), "field");
    }
}

static void a_game_with_nothing_in_it_has_menus(void **state) {
    player *p = *state;
    small_game_free(p->game);
    p->game = small_game_write("");
    p->options.content = &p->game->options;
    p->options.user_folder = NULL;
    player_start(p);
    player_choose(p, "OK");
    player_choose(p, "New game");
    player_choose(p, "Easy");
    assert_string_equal(player_screen(p), "The game cannot start");
    assert_true(player_stop(p));
}

/* The panel is on the page, and every help text has its room. */
static void assert_fits(const player *p) {
    const renderer *r = p->app->gui.renderer;
    const menu_screen *s = player_menu(p);
    menu_layout layout = menu_screen_layout(r, s);
    int32_t pad = widget_padding(r);
    assert_true(layout.inside.x >= pad && layout.inside.x + layout.inside.width + pad <= r->page->width);
    assert_true(layout.inside.y >= pad && layout.inside.y + layout.inside.height + pad <= r->page->height);
    text_style style = widget_text_style(r, INK_PLAIN, ALIGN_LEFT);
    for (int32_t i = 0; i < s->menu.count; i++)
        if (s->menu.rows[i].help)
            assert_true(text_count_lines(&style, s->menu.rows[i].help, layout.help.width) * r->font.height <=
                        layout.help.height);
    if (s->menu.body)
        assert_true(text_count_lines(&style, s->menu.body, layout.body.width) <= layout.body_pages * layout.body_lines);
}

static void every_menu_fits_every_view_whatever_the_titles(void **state) {
    player *p = *state;
    static const int sizes[][2] = {{320, 200}, {160, 120}, {333, 517}, {1280, 720}};
    static const char *const visits[] = {"New game", "Load game", "High scores", "Options", "Assists", "Mods"};
    const char *odd = scratch_format(&p->home, "%%s%%n 猫 %0200d", 0);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        errand_configure(p, scratch_format(&p->home, "title = '%s', view = { width = %d, height = %d }", odd,
                                           sizes[i][0], sizes[i][1]));
        player_install(p, scratch_format(&p->home, "%s/game.lua", odd), "error(('long '):rep(300))");
        player_start(p);
        for (size_t k = 0; k < COUNT_OF(visits); k++) {
            player_choose(p, visits[k]);
            assert_fits(p);
            while (k != 3 && k != 5 && p->app->gui.top->below)
                player_press(p, SDL_SCANCODE_ESCAPE);
        }
        player_choose(p, odd);
        assert_fits(p);
        assert_true(i > 0 || menu_screen_layout(p->app->gui.renderer, player_menu(p)).body_pages > 1);
        player_stop(p);
    }
}

/* How many pixels of a quarter of the canvas are of the counters' ink. */
static int32_t ink_in_corner(const player *p, hud_anchor anchor) {
    const bitmap *canvas = &p->app->gui.renderer->canvas;
    int32_t width = canvas->width / 2, height = canvas->height / 2, count = 0;
    for (int32_t i = 0; i < width * height; i++)
        count += *bitmap_at(canvas, (int32_t)anchor % 2 * width + i % width,
                            (int32_t)anchor / 2 * height + i / width) == INK_BRIGHT;
    return count;
}

static void a_counter_shows_in_its_corner_only_when_it_should(void **state) {
    player *p = *state;
    small_game_file(p->game, "actors/hud.lua",
                    "hud 'shy' { var = 'score', anchor = 'bottom_right', hide_zero = true }\n"
                    "hud 'elsewhere' { var = 'lives', anchor = 'bottom_left', levels = { 'finale' } }\n"
                    "hud 'not_here' { var = 'lives', anchor = 'bottom_left', except = { 'field' } }");
    p->options.level = "field";
    player_start(p);
    PLAYER_UNTIL(p, ink_in_corner(p, ANCHOR_TOP_LEFT) > 0);
    assert_int_equal(ink_in_corner(p, ANCHOR_BOTTOM_RIGHT), 0);
    player_tap(p, SDL_SCANCODE_UP);
    assert_true(ink_in_corner(p, ANCHOR_BOTTOM_RIGHT) > 0);
    assert_int_equal(ink_in_corner(p, ANCHOR_BOTTOM_LEFT), 0);
}

static void start_a_long_speech(player *p) {
    errand_configure(p, "view = { width = 320, height = 200 }");
    small_game_file(p->game, "actors/bore.lua",
                    "patch 'hero' { enter = function(self) self:say(('WOW '):rep(250), { 'Yes', 'No' }) end,\n"
                    "  answered = function(self, choice) world.vars.score = choice end }");
    p->options.level = "field";
    player_start(p);
    PLAYER_UNTIL(p, player_world(p)->now.speech_count > 0);
}

static void a_long_speech_is_read_page_by_page_before_it_is_answered(void **state) {
    player *p = *state;
    start_a_long_speech(p);
    int32_t pages = hud_speech_pages(p->app->gui.renderer, player_world(p), p->app->gui.input);
    assert_true(pages > 1);
    for (int32_t i = 1; i < pages; i++)
        player_tap(p, SDL_SCANCODE_Z);
    assert_int_equal(player_world(p)->now.speech_count, 1);
    player_tap(p, SDL_SCANCODE_DOWN);
    player_tap(p, SDL_SCANCODE_Z);
    assert_int_equal(errand_var(p, "score"), 2);
}

/* Of the page with the speech box alone on it. */
static uint64_t speech_hash(player *p, int32_t page) {
    bitmap *to = p->app->gui.renderer->page;
    draw_clear(to, ARGB_BLACK);
    if (page == NONE)
        session_draw_taped_speech(&p->app->session);
    else
        hud_draw_speech(p->app->gui.renderer, player_world(p), p->app->gui.input, page);
    return hash_bytes(HASH_START, to->pixels, (size_t)to->width * (size_t)to->height * sizeof *to->pixels);
}

static void enter_turns_a_speechs_pages_and_its_replay_shows_them_all(void **state) {
    player *p = *state;
    p->options.record = scratch_path(&p->home, "speech.replay");
    start_a_long_speech(p);
    int32_t pages = hud_speech_pages(p->app->gui.renderer, player_world(p), p->app->gui.input);
    for (int32_t i = 0; i < pages; i++)
        player_tap(p, SDL_SCANCODE_RETURN);
    assert_int_equal(errand_var(p, "score"), 1);
    player_stop(p);

    p->options.replay = p->options.record;
    p->options.record = NULL;
    player_start(p);
    assert_true(session_seek(&p->app->session, 1 - player_world(p)->now.tick));
    int32_t shown = 0;
    for (; player_world(p)->now.speech_count > 0; assert_true(session_step(&p->app->session)))
        shown += shown < pages && speech_hash(p, NONE) == speech_hash(p, shown);
    assert_int_equal(shown, pages);
}

static uint64_t view_hash(player *p) {
    const bitmap *view = p->app->gui.renderer->view;
    session_draw_view(&p->app->session);
    return hash_bytes(HASH_START, view->pixels, (size_t)view->width * (size_t)view->height * sizeof *view->pixels);
}

static void a_shake_moves_the_picture_unless_the_player_asked_for_less(void **state) {
    player *p = *state;
    small_game_file(p->game, "actors/quake.lua", "patch 'hero' { enter = function() world.shake(9000) end }");
    p->options.level = "field";
    player_start(p);
    PLAYER_UNTIL(p, player_world(p)->now.tick > 2);
    uint64_t shaken = view_hash(p);
    p->app->settings.of[OPTION_LESS_SHAKING] = 1;
    uint64_t spared = view_hash(p);
    assert_true(spared != shaken);
    for (int32_t ticks = 0; ticks < 3; ticks++) {
        assert_true(session_step(&p->app->session));
        assert_true(view_hash(p) == spared);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
#if SDL_VERSION_ATLEAST(2, 24, 0)
        ERRAND_CASE(a_death_rumbles_the_pad_unless_that_is_turned_off),
#endif
        ERRAND_CASE(a_counter_shows_in_its_corner_only_when_it_should),
        ERRAND_CASE(enter_turns_a_speechs_pages_and_its_replay_shows_them_all),
        ERRAND_CASE(a_long_speech_is_read_page_by_page_before_it_is_answered),
        ERRAND_CASE(a_shake_moves_the_picture_unless_the_player_asked_for_less),
        ERRAND_CASE(a_pad_that_is_plugged_in_works_the_menus_and_pauses_when_pulled),
        ERRAND_CASE(the_mouse_works_the_menus_on_an_enlarged_page),
        ERRAND_CASE(a_key_is_added_moved_and_removed_and_escape_always_works),
        ERRAND_CASE(a_paused_game_draws_no_frames),
        ERRAND_CASE(a_pad_with_no_mapping_is_told_of_and_can_be_bound),
        ERRAND_CASE(damaged_settings_are_told_of_and_the_game_goes_on),
        ERRAND_CASE(a_broken_mod_is_left_out_and_the_others_can_be_ordered),
        ERRAND_CASE(a_dropped_map_or_zip_is_played_after_the_game_is_saved),
        ERRAND_CASE(a_dropped_file_that_is_no_good_leaves_the_game_running),
        ERRAND_CASE(a_game_with_nothing_in_it_has_menus),
        ERRAND_CASE(every_menu_fits_every_view_whatever_the_titles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
