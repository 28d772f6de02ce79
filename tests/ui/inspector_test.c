/* The inspector: its shapes, its keys, and what it tells of an actor. */
#include "support/player.h"

#include "ui/workbench/properties.h"
#include "ui/workbench/shapes.h"

static const char actors[] =
    "actor 'hero' { group = 'hero', weapon = 'sling', tick = function(self)\n"
    "  if world.held.alt then error('the boiler burst') end\n"
    "  if world.held.fire then self:fire(0) end end }\n"
    "weapon 'sling' { shot = 'stone', speed = 0.01, delay = 1000, lifetime = 3000, pool = 4 }\n"
    "actor 'stone' {} game { vars = { shells = 7 } }\n"
    "actor 'worm' { vars = { steps = 2.5, trail = list(4, 'x'), mood = 'calm', friend = ref() },\n"
    "  actions = { crawl = { motion = 'step', ticks = 9000 } } }\n";

static int set_up(void **state) {
    player *p = *state = player_create(small_game_write(actors));
    small_game_map(p->game, "test",
                   "......(.................\n"
                   ".h.w./..-.|.^...........\n"
                   "########################\n",
                   "h=hero w=worm,friend=@h");
    p->options.level = "test";
    player_start(p);
    player_press(p, SDL_SCANCODE_F3);
    return 0;
}

static int tear_down(void **state) {
    player_free(*state);
    return 0;
}

static pixel_point on_screen(const player *p, int32_t x, int32_t y) {
    pixel_point corner = between_camera(player_world(p), BLEND_NOW);
    return (pixel_point){x - corner.x, y - corner.y};
}

static argb pixel(const player *p, int32_t x, int32_t y) {
    pixel_point at = on_screen(p, x, y);
    return *bitmap_at(&p->app->gui.renderer->canvas, at.x, at.y);
}

static void click(player *p, int32_t x, int32_t y) {
    player_click(p, on_screen(p, x, y).x, on_screen(p, x, y).y);
}

static void it_draws_each_shape_of_tile_and_each_box_until_it_is_closed(void **state) {
    player *p = *state;
    assert_int_equal(pixel(p, 4, 32), SHAPE_SOLID);
    assert_int_equal(pixel(p, 80, 31), SHAPE_SLOPE);
    assert_int_equal(pixel(p, 95, 16), SHAPE_SLOPE);
    assert_int_equal(pixel(p, 96, 15), SHAPE_SLOPE);
    assert_int_equal(pixel(p, 111, 0), SHAPE_SLOPE);
    assert_int_equal(pixel(p, 130, 16), SHAPE_PLATFORM);
    assert_int_equal(pixel(p, 168, 20), SHAPE_POLE);
    assert_int_equal(pixel(p, 192, 20), SHAPE_HAZARD);
    assert_int_equal(pixel(p, 16, 16), SHAPE_HERO);
    assert_int_equal(pixel(p, 63, 31), SHAPE_ACTOR);
    player_press(p, SDL_SCANCODE_F3);
    assert_int_not_equal(pixel(p, 130, 16), SHAPE_PLATFORM);
}

static void it_pauses_and_steps_both_ways_and_closing_it_resumes(void **state) {
    player *p = *state;
    player_press(p, SDL_SCANCODE_P);
    assert_true(p->app->session.paused);
    int32_t tick = player_world(p)->now.tick;
    player_press(p, SDL_SCANCODE_PERIOD);
    player_press(p, SDL_SCANCODE_PERIOD);
    assert_int_equal(player_world(p)->now.tick, tick + 2);
    player_press(p, SDL_SCANCODE_COMMA);
    assert_int_equal(player_world(p)->now.tick, tick + 1);
    player_press(p, SDL_SCANCODE_F3);
    player_press(p, SDL_SCANCODE_P);
    PLAYER_UNTIL(p, player_world(p)->now.tick > tick + 2);
}

static void a_step_takes_the_buttons_and_stops_on_a_scripts_error(void **state) {
    player *p = *state;
    player_press(p, SDL_SCANCODE_P);
    player_hold(p, SDL_SCANCODE_V, true);
    player_press(p, SDL_SCANCODE_PERIOD);
    assert_contains(player_menu(p)->menu.body, "the boiler burst");
}

static void a_key_that_works_a_control_keeps_that_job(void **state) {
    player *p = *state;
    bindings_add(&p->app->settings.bindings[0], CONTROL_POGO, (binding){BINDING_KEY, SDL_SCANCODE_P});
    app_apply_settings(p->app);
    player_press(p, SDL_SCANCODE_P);
    assert_false(p->app->session.paused);
}

/* The chosen actor has a white frame 2 px outside its box. */
static void a_click_or_tab_chooses_an_actor(void **state) {
    player *p = *state;
    click(p, 56, 24);
    assert_int_equal(pixel(p, 46, 14), ARGB_WHITE);
    player_press(p, SDL_SCANCODE_TAB);
    assert_int_not_equal(pixel(p, 46, 14), ARGB_WHITE);
    assert_int_equal(pixel(p, 14, 14), ARGB_WHITE);
    click(p, 150, 4);
    assert_int_not_equal(pixel(p, 14, 14), ARGB_WHITE);
}

typedef struct {
    scratch *strings;
    const char *text;
} notes;

static void note_property(void *context, const property *f) {
    notes *n = context;
    n->text = scratch_format(n->strings, "%s%s=%s\n", n->text, f->name, f->value.text);
}

static const char *properties(player *p, int32_t slot) {
    notes n = {&p->home, "\n"};
    properties_list(player_world(p), &player_world(p)->actors[slot], note_property, &n);
    return n.text;
}

static void it_tells_an_actors_action_and_every_field_and_variable(void **state) {
    player *p = *state;
    player_press(p, SDL_SCANCODE_PERIOD);
    const char *text = properties(p, 1);
    assert_contains(text, scratch_format(&p->home, "action=crawl\nmotion=1 step\naction_tick=%d of 9000\n",
                                         (int)player_world(p)->now.tick));
    assert_contains(text, "\nx=56\ny=32\n");
    assert_contains(text, "friend=hero #1\nmood=\"calm\"\nsteps=2.5\n");
    assert_contains(text, "trail=a list of 2\n  1=4\n  2=\"x\"\n");
    assert_contains(text, "health=nil\n");
    assert_contains(text, "\nworm #2=");
    for (const field *f = actor_fields; f < actor_fields + actor_field_count; f++)
        if ((f->flags & FIELD_READ) && strcmp(f->name, "id") != 0 && strcmp(f->name, "kind") != 0)
            assert_contains(text, scratch_format(&p->home, "\n%s=", f->name));
}

static void it_tells_the_worlds_variables(void **state) {
    player *p = *state;
    notes n = {&p->home, ""};
    properties_list(player_world(p), NULL, note_property, &n);
    assert_string_equal(n.text, "world.vars=\nshells=7\n");
    const bitmap *page = p->app->gui.renderer->page;
    argb before = *bitmap_at(page, page->width - 1, page->height / 2);
    player_press(p, SDL_SCANCODE_G);
    assert_int_not_equal(*bitmap_at(page, page->width - 1, page->height / 2), before);
}

static void it_tells_how_full_the_pools_are(void **state) {
    player *p = *state;
    player_tap(p, SDL_SCANCODE_C);
    assert_contains(properties(p, 0), "sling=1 of 4\n");
    assert_string_equal(properties_of_pools(player_world(p)).text, "Slots 6/1030, 2 awake   Shots 1/4");
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(it_draws_each_shape_of_tile_and_each_box_until_it_is_closed),
        CASE(it_pauses_and_steps_both_ways_and_closing_it_resumes),
        CASE(a_step_takes_the_buttons_and_stops_on_a_scripts_error),
        CASE(a_key_that_works_a_control_keeps_that_job),
        CASE(a_click_or_tab_chooses_an_actor),
        CASE(it_tells_an_actors_action_and_every_field_and_variable),
        CASE(it_tells_the_worlds_variables),
        CASE(it_tells_how_full_the_pools_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
