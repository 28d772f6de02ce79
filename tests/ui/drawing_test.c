/* What `draw` hooks, particles, darkness and fades put on the screen. tests/cli/drawing_test.py has the mistakes. */
#include "support/errand.h"
#include "support/picture.h"

#include "base/hash.h"
#include "media/image_file.h"
#include "media/probe.h"
#include "ui/view/hud.h"
#include "ui/view/screenshot.h"

typedef struct {
    small_game *game;
    campaign *played;
    play *p;
    renderer *r;
    scene *s;
    scene_options options;
} stage;

static stage open_level(small_game *g, const char *level_name) {
    stage t = {g, .options.blend = BLEND_NOW};
    g->options.probe = &media_file_probe;
    small_game_load(g);
    t.p = play_begin(&mem_system, g->content, level_name, &(world_start){0}, PLAY_REWINDS, &g->log);
    t.played = campaign_around(&mem_system, g->content, t.p, PLAY_REWINDS, &g->log);
    t.r = renderer_create(&mem_system, g->content, &g->log);
    assert_string_equal(report_first_error(&g->log), "");
    t.s = scene_create(&mem_system, t.r->images, play_level(t.p)->map, g->defs, &g->log);
    return t;
}

/* On black, with the kind "a" at 8, 16. pair.png is two frames of 2 x 2 px. */
static stage begin(const char *lua) {
    small_game *g = small_game_write(lua);
    bitmap pair = picture_from("rgbb ywbb");
    assert_true(image_write_png(&pair, scratch_path(&g->folder, "game/pair.png"), &g->log));
    bitmap_free(&pair);
    small_game_file(g, "game.lua",
                    "game {} SHEET = { image = 'pair.png', width = 2, height = 2 } R, G = '#ff0000', '#00ff00'");
    small_game_map(g, "test", "a.\n..\n", "a=a");
    return open_level(g, "test");
}

static stage begin_example(const char *name, const char *level_name) {
    small_game *g = small_game_write("");
    g->mods[0] = scratch_format(&g->folder, SOURCE_DIR "/docs/examples/%s", name);
    g->options = (content_options){SOURCE_DIR "/assets", g->mods, 1};
    return open_level(g, level_name);
}

static void end(stage *t) {
    scene_destroy(t->s);
    renderer_free(t->r);
    campaign_free(t->played);
    small_game_free(t->game);
}

static const bitmap *frame(stage *t) {
    hud_draw_view(t->r, t->s, t->p, NULL, t->options);
    hud_draw_fade(t->r, play_world(t->p), &t->options);
    scene_report(t->s, &t->game->log);
    assert_string_equal(report_first_error(&t->game->log), "");
    return t->r->view;
}

static const bitmap *after(stage *t, int32_t ticks, unsigned buttons) {
    while (ticks-- > 0)
        assert_true(play_step(t->p, buttons, &t->game->log));
    return frame(t);
}

static int32_t count_of(const bitmap *b, argb colour) {
    int32_t count = 0;
    for (int32_t i = 0; i < b->width * b->height; i++)
        count += b->pixels[i] == colour;
    return count;
}

static uint64_t hash_of(const bitmap *b) {
    return hash_bytes(HASH_START, b->pixels, (size_t)b->width * (size_t)b->height * sizeof *b->pixels);
}

TEST(each_command_paints_its_pixels) {
    static const char *const cases[][2] = {
        {"rect(1, 0, 2, 2, R)", "krrk krrk kkkk"},
        {"rect(3, 2, -2, -2, R)", "krrk krrk kkkk"},
        {"rect(0, 0, 0, 2, R)", "kk kk"},
        {"rect(0, 0, 4, 3, R, { outline = true })", "rrrrk rkkrk rrrrk"},
        {"rect(0, 0, 3, 3, R, { outline = G })", "ggg grg ggg"},
        {"rect(0, 1, 3, 1, R, { angle = 90 })", "krk krk krk"},
        {"line(0, 0, 2, 2, R)", "rkk krk kkr"},
        {"line(0, 1, 2, 1, R, { width = 3 })", "rrrk rrrk rrrk kkkk"},
        {"circle(2, 2, 2, R)", "krrkk rrrrk rrrrk krrkk"},
        {"circle(2, 2, 2, R, { outline = true })", "krrk rkkr rkkr krrk"},
        {"image('pair.png', 1, 0)", "krgbbk kywbbk"},
        {"image('pair.png', 4, 0, { align = 'right', flip = true })", "bbgr bbwy"},
        {"image('pair.png', 0, 0, { part = { width = 2, height = 2 }, angle = 90 })", "yrk wgk"},
        {"image('pair.png', 0, 0, { part = { 1, 0, 1, 2 }, scale = 2, flip_y = true })", "wwk wwk ggk ggk"},
        {"image('pair.png', 0, 0, { part = { width = 0, height = 0 } })", "kk kk"},
        {"image('pair.png', 0, 0, { tint = R })", "rkkk rrkk"},
        {"sprite('a', 1, 2)", "rgk ywk"},
        {"sprite('a', 1, 2, { flip = true })", "grk wyk"},
        {"sprite(world.find()[1], 2, 4, { frame = 1, scale = 2 })", "bbbbk bbbbk bbbbk bbbbk"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char lua[256];
        snprintf(lua, sizeof lua, "actor 'a' { sheet = SHEET } hud 'h' { draw = function() draw.%s end }", cases[i][0]);
        stage t = begin(lua);
        assert_picture(frame(&t), cases[i][1]);
        end(&t);
    }
}

TEST(text_is_aligned_and_fades_as_one_with_its_outline) {
    stage t = begin("actor 'a' { draw = function() local t = world.tick\n"
                    "draw.text('Hi', 384, 50, { colour = R, outline = G, align = t > 0 and 'right' or 'left',"
                    " alpha = t == 2 and 0.5 or 1 }) end }");
    assert_int_equal(count_of(frame(&t), 0xFFFF0000), 0);
    int32_t ink = count_of(after(&t, 1, 0), 0xFFFF0000), outline = count_of(t.r->view, 0xFF00FF00);
    assert_true(ink > 10 && outline > ink);
    assert_int_equal(count_of(after(&t, 1, 0), 0xFF7F0000), ink);
    assert_int_equal(count_of(t.r->view, 0xFF007F00), outline);
    end(&t);
}

TEST(an_actor_has_alpha_tint_and_scale) {
    stage t =
        begin("actor 'a' { sheet = SHEET, scale = 2, tick = function(self) self.tint = world.tick == 1 and R or nil\n"
              "self.alpha = self.alpha - (world.tick > 1 and 0.6 or 0) end }");
    assert_picture_at(frame(&t), 6, 12, "rrgg rrgg yyww yyww");
    assert_picture_at(after(&t, 1, 0), 6, 12, "rrkk rrkk rrrr rrrr");
    assert_int_equal(*bitmap_at(after(&t, 1, 0), 9, 15), 0xFF656565);
    assert_picture_at(after(&t, 1, 0), 6, 12, "kkkk kkkk kkkk kkkk");
    end(&t);
}

TEST(what_a_hook_draws_keeps_up_with_its_sprite_between_ticks_and_hides_with_it) {
    stage t = begin("actor 'a' { sheet = SHEET, move = { x = 4 }, motion = 'slide', clip = 'none',\n"
                    "tick = function(self) self.visible = world.tick < 2 end,\n"
                    "draw = function(self) draw.rect(self.x, self.y - 1, 2, 1, '#ff00ff') end }");
    t.options.blend = BLEND_NOW / 2;
    assert_picture_at(after(&t, 1, 0), 9, 14, "rgkk ymmk");
    assert_int_equal(count_of(after(&t, 1, 0), 0xFFFF00FF), 0);
    end(&t);
}

TEST(lights_open_the_darkness_which_spares_the_hud) {
    stage t = begin("level 'test' { darkness = true } actor 'a' { draw = function()\n"
                    "draw.rect(0, 0, 384, 216, '#ffffff') if world.tick > 0 then draw.darkness(0) end\n"
                    "draw.light(2, 2, 2, { softness = 0, colour = R }) draw.light(100, 100, 40) end }\n"
                    "hud 'h' { draw = function() draw.rect(4, 0, 1, 1, G) end }");
    const bitmap *b = frame(&t);
    assert_picture(b, "krrkg rrrrk rrrrk krrkk");
    assert_picture_at(b, 119, 100, "w");
    assert_in_range(*bitmap_at(b, 130, 100), 0xFF202020, 0xFFE0E0E0);
    assert_picture_at(b, 140, 100, "k");
    assert_picture(after(&t, 1, 0), "wwwwg");
    end(&t);
}

TEST(particles_fly_and_end_and_are_the_same_after_a_rewind) {
    stage t =
        begin("particles 'p' { count = 50, colour = R, size = 1, life = 20, speed = 8, angle = 90, spread = 40 }\n"
              "actor 'a' { visible = false, enter = function() world.emit('p', 100, 100) end }");
    assert_picture_at(after(&t, 1, 0), 99, 100, "krk");
    uint64_t midway = hash_of(after(&t, 4, 0));
    assert_in_range(count_of(t.r->view, 0xFFFF0000), 35, 50);
    for (int32_t i = 0; i < t.r->view->width * t.r->view->height; i++)
        assert_true(t.r->view->pixels[i] == ARGB_BLACK || i % t.r->view->width > 105);
    assert_int_equal(count_of(after(&t, 17, 0), ARGB_BLACK), 384 * 216);
    assert_int_equal(play_world(t.p)->now.effects.emission_count, 0);
    assert_true(play_seek(t.p, 5, &t.game->log));
    assert_true(hash_of(frame(&t)) == midway);
    end(&t);
}

TEST(past_the_limits_the_oldest_particles_go) {
    stage t = begin("particles 'one' { count = 1 } particles 'lots' { count = 10000 } actor 'a' { tick = function()\n"
                    "for i = 1, 2000 do world.emit(world.tick == 1 and 'one' or 'lots', i, 0) end end }");
    const world *w = play_world(t.p);
    after(&t, 1, 0);
    assert_true(w->now.effects.emission_count == MAX_EMISSIONS && w->emissions[MAX_EMISSIONS - 1].at.x == PX(2000));
    after(&t, 1, 0);
    assert_true(w->now.effects.emission_count == 1 && w->now.effects.particle_count == 10000);
    end(&t);
}

TEST(a_fade_comes_and_goes_and_is_no_flash_to_one_who_asks) {
    stage t = begin("actor 'a' { visible = false, tick = function() local t = world.tick\n"
                    "if t < 5 then world.fade(R, 4) elseif t == 6 then world.fade(nil, 2) end\n"
                    "if t == 30 then world.fade(G, 0) world.fade(nil, 4) end end }");
    static const argb seen[] = {0xFF400000, 0xFF800000, 0xFFBF0000, 0xFFFF0000, 0xFFFF0000, 0xFF800000, ARGB_BLACK};
    for (size_t i = 0; i < COUNT_OF(seen); i++)
        assert_int_equal(count_of(after(&t, 1, 0), seen[i]), 384 * 216);
    assert_int_equal(*after(&t, 23, 0)->pixels, 0xFF00BF00);
    t.options.gentle_flash = true;
    assert_int_equal(*frame(&t)->pixels, ARGB_BLACK);
    end(&t);
}

TEST(a_shake_has_its_reach_and_ends) {
    stage t = begin("actor 'a' { sheet = SHEET, enter = function() world.shake(30, 5) end }");
    assert_picture_at(after(&t, 1, 0), 12, 19, "rg yw");
    t.options.steady = true;
    assert_picture_at(frame(&t), 7, 14, "rg yw");
    t.options.steady = false;
    assert_picture_at(after(&t, 30, 0), 7, 14, "rg yw");
    end(&t);
}

TEST(a_hook_reads_the_lives_that_are_left) {
    stage t = begin("game { vars = { lives = 3, other = 4 } } actor 'a' {} hud 'h' { draw = function()\n"
                    "draw.rect(0, 0, world.vars.lives, world.vars.other, R) end }");
    assert_int_equal(count_of(frame(&t), 0xFFFF0000), 3 * 4);
    t.options.lives = &(value){VALUE_INTEGER, .integer = 1};
    assert_int_equal(count_of(frame(&t), 0xFFFF0000), 1 * 4);
    end(&t);
}

TEST(a_border_is_covered_where_the_view_reaches_it) {
    stage t = begin("actor 'a' { draw = function() draw.rect(-999, -999, 9999, 9999, R) end }");
    ((level *)play_world(t.p)->level)->camera_border = PX(4);
    assert_int_equal(count_of(frame(&t), 0xFFFF0000), 24 * 24);
    end(&t);
}

TEST(a_screenshot_survives_the_failure_of_any_allocation) {
    stage t =
        begin("level 'test' { darkness = 0.5 } actor 'a' { draw = function(self) world.find()\n"
              "draw.text('Hi', 0, 0, { alpha = 0.5 }) draw.image('pair.png', 0, 0) draw.sprite(self, 0, 0) end }");
    for (long fail_at = 1, calls = 1; calls >= fail_at - 1; fail_at++) {
        test_memory memory;
        bool written = screenshot_write(test_memory_init(&memory, fail_at), t.played,
                                        scratch_path(&t.game->folder, "shot.png"), &t.game->log);
        calls = memory.calls;
        assert_true(written == (calls < fail_at) && t.game->log.out_of_memory == !written && memory.live == 0);
        report_clear(&t.game->log);
    }
    end(&t);
}

static void a_failing_hook_stops_the_game_in_the_window(void **state) {
    player *p = *state;
    small_game_file(p->game, "actors/bad.lua",
                    "hud 'h' { draw = function()\nif world.tick == 3 then world.win() end end }");
    p->options.level = "field";
    player_start(p);
    player_reach(p, "Something went wrong");
    assert_int_equal(player_world(p)->now.tick, 3);
    assert_contains(player_menu(p)->menu.body, "bad.lua:2: a `draw` hook can only read");
    player_choose(p, "Go back two seconds");
    PLAYER_UNTIL(p, player_world(p)->now.tick == 2);
}

static uint64_t window_hash(const player *p) {
    return hash_of(&p->app->gui.renderer->canvas);
}

static void the_window_shows_the_same_after_a_rewind_and_a_load(void **state) {
    player *p = *state;
    small_game_file(
        p->game, "actors/busy.lua",
        "particles 'p' { life = 400, speed = 0.2, count = 99 } patch 'hero' { append = { tick = function()\n"
        "if world.tick == 70 then world.emit('p', 99, 99) world.shake(999, 5) world.fade('#0000ff', 200) end"
        " end } } hud 'h' { draw = function() draw.rect(world.view.x, 0, 9, 9, '#ff0000') end }");
    p->options.level = "field";
    player_start(p);
    session *s = &p->app->session;
    PLAYER_UNTIL(p, player_world(p)->now.tick == 100);
    uint64_t seen[3];
    for (int way = 0; way < 3; way++) {
        if (way == 1) {
            player_press(p, SDL_SCANCODE_F5);
            PLAYER_UNTIL(p, player_world(p)->now.tick > 120);
        } else if (way == 2) {
            player_press(p, SDL_SCANCODE_F9);
            PLAYER_UNTIL(p, player_world(p)->now.tick > 100 && play_is_prepared(session_play(s)));
        }
        assert_true(session_seek(s, 100 - session_tick(s)));
        session_stop_clock(s);
        session_draw(&(session_screen){.session = s});
        seen[way] = window_hash(p);
    }
    assert_true(seen[0] == seen[1] && seen[0] == seen[2]);
    const bitmap *canvas = &p->app->gui.renderer->canvas;
    assert_int_equal(*bitmap_at(canvas, 380, 100), 0xFF000028);
    assert_in_range(count_of(canvas, 0xFFD7D7FF), 30, 400);
}

/* The hero fails if she sees alt go down. */
static void a_cutscene_is_skipped_at_once(void **state) {
    player *p = *state;
    small_game_file(
        p->game, "actors/story.lua",
        "cutscene 'c' { { wait = 2000 }, { say = 'Hi' }, { call = function() world.vars.score = 7 end } }"
        "patch 'hero' { append = { tick = function() if world.tick == 1 then world.cutscene('c') end end } }");
    p->options.level = "field";
    player_start(p);
    PLAYER_UNTIL(p, player_world(p)->now.tick == 3);
    player_hold(p, SDL_SCANCODE_V, true);
    int frames = 0;
    for (; player_world(p)->now.cutscene.def; frames++)
        assert_true(player_frame(p));
    player_idle(p, 1);
    assert_true(frames < 500 && errand_var(p, "score") == 7 && !player_world(p)->failed);
    assert_true(play_length(session_play(&p->app->session)) > 2020);
}

/* The examples. */

TEST(a_heart_dims_for_each_wound_and_the_hero_may_go) {
    stage t = begin_example("hearts", "village");
    world *w = play_world(t.p);
    argb first = *bitmap_at(frame(&t), 166, 11), last = *bitmap_at(t.r->view, 206, 11);
    assert_true(first == last && (first >> 16 & 255) > 200);
    world_hero(w)->health = 2;
    assert_true(*bitmap_at(frame(&t), 166, 11) == first && *bitmap_at(t.r->view, 206, 11) != last);
    actor_kill(w, world_hero(w));
    assert_int_not_equal(*bitmap_at(after(&t, 1, 0), 166, 11), first);
    end(&t);
}

TEST(a_word_and_crumbs_rise_from_a_cherry) {
    small_game *g = small_game_write("actor 'hero' { group = 'hero' }\n"
                                     "actor 'cherry' { touch = function(self) self:kill() end }");
    small_game_map(g, "test", "......\n......\n......\n......\n......\n..h..c\n", "h=hero c=cherry");
    g->mods[g->options.mod_count++] = SOURCE_DIR "/docs/examples/floating_text";
    g->options.mods = g->mods;
    stage t = open_level(g, "test");
    world *w = play_world(t.p);
    actor_teleport(w, world_hero(w), PX(88), PX(96));
    assert_true(count_of(after(&t, 1, 0), ARGB_WHITE) > count_of(after(&t, 5, 0), ARGB_WHITE) + 30);
    assert_true(count_of(t.r->view, 0xFFFF4060) > 8);
    end(&t);
}

TEST(the_cave_is_dark_but_around_the_hero) {
    stage t = begin_example("dark_cave", "grotto");
    const bitmap *b = after(&t, 1, 0);
    int32_t bright = 0;
    for (int32_t i = 0; i < b->width * b->height; i++)
        bright += (b->pixels[i] & 0xC0C0C0) != 0;
    assert_in_range(bright, 500, 20000);
    end(&t);
}

TEST(a_level_opens_out_of_white_and_a_death_fades_to_red) {
    stage t = begin_example("fade", "village");
    world *w = play_world(t.p);
    assert_int_equal(*after(&t, 1, 0)->pixels & 0xF0F0F0, 0xF0F0F0);
    assert_int_not_equal(*after(&t, 35, 0)->pixels & 0xF0F0F0, 0xF0F0F0);
    actor_damage(w, world_hero(w), 1, NULL);
    assert_int_equal(count_of(after(&t, 40, 0), 0xFF400000), 384 * 216);
    end(&t);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_command_paints_its_pixels),
        cmocka_unit_test(text_is_aligned_and_fades_as_one_with_its_outline),
        cmocka_unit_test(an_actor_has_alpha_tint_and_scale),
        cmocka_unit_test(what_a_hook_draws_keeps_up_with_its_sprite_between_ticks_and_hides_with_it),
        cmocka_unit_test(lights_open_the_darkness_which_spares_the_hud),
        cmocka_unit_test(particles_fly_and_end_and_are_the_same_after_a_rewind),
        cmocka_unit_test(past_the_limits_the_oldest_particles_go),
        cmocka_unit_test(a_fade_comes_and_goes_and_is_no_flash_to_one_who_asks),
        cmocka_unit_test(a_shake_has_its_reach_and_ends),
        cmocka_unit_test(a_hook_reads_the_lives_that_are_left),
        cmocka_unit_test(a_border_is_covered_where_the_view_reaches_it),
        cmocka_unit_test(a_screenshot_survives_the_failure_of_any_allocation),
        cmocka_unit_test(a_heart_dims_for_each_wound_and_the_hero_may_go),
        cmocka_unit_test(a_word_and_crumbs_rise_from_a_cherry),
        cmocka_unit_test(the_cave_is_dark_but_around_the_hero),
        cmocka_unit_test(a_level_opens_out_of_white_and_a_death_fades_to_red),
        ERRAND_CASE(the_window_shows_the_same_after_a_rewind_and_a_load),
        ERRAND_CASE(a_cutscene_is_skipped_at_once),
        ERRAND_CASE(a_failing_hook_stops_the_game_in_the_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
