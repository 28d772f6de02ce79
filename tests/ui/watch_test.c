/* --watch: files are saved while the game runs. */
#include "support/player.h"

#include "author/check/background.h"
#include "base/angle.h"
#include "base/platform.h"
#include "game/campaign_parts.h"
#include "game/reload.h"

#include <stdio.h>

#define HERO                                                                                                           \
    "actor 'hero' { group = 'hero', gravity = true, x_state = 'still', health = 1, start = 'walk',\n"                  \
    "  actions = { walk = {}, cling = { gravity = false } }, tick = function(self)\n"                                  \
    "    if world.pressed.right then self:nudge(48, 0) end\n"                                                          \
    "    if world.pressed.left then self.dir, self.aim = -1, 45 end\n"                                                 \
    "    if world.pressed.up then world.vars.score = world.vars.score + 10 end\n"                                      \
    "    if world.pressed.down then self:kill() end\n"                                                                 \
    "    if world.pressed.jump then self:nudge(0, -16); self:set_action('cling') end\n"                                \
    "    if world.pressed.fire then world.win() end end }\n"
#define GAME "game { id = 'test', vars = { score = 0, ammo = 5 } }"
#define FLAT "........\n.h.....w\n########\n"
#define LEGEND "h=hero w=worm"

enum { START = PX(24), WALKED = PX(72), FLOOR = PX(32) };

static void write_worm(player *p, const char *keys) {
    SDL_Delay(5); /* a file's time is no finer than the system's tick */
    small_game_file(p->game, "actors/worm.lua", scratch_format(&p->home, "actor 'worm' {\n%s }", keys));
}

static int set_up(void **state) {
    player *p = *state = player_create(small_game_write(HERO));
    small_game_file(p->game, "game.lua", GAME);
    write_worm(p, "health = 1");
    small_game_map(p->game, "test", FLAT, LEGEND);
    p->options.level = "test";
    p->options.watch = true;
    return 0;
}

static int tear_down(void **state) {
    player_free(*state);
    return 0;
}

static const actor *hero(const player *p) {
    return world_hero(player_world(p));
}

static const actor *worm(const player *p) {
    return &player_world(p)->actors[1];
}

static int64_t var(const player *p, const char *name) {
    const world *w = player_world(p);
    return w->vars[FIND_NAMED(w->defs->vars, w->defs->var_count, name)].integer;
}

/* The strip of errors is dark red, and covers the top left corner. */
static bool shows_error(const player *p) {
    uint32_t pixel = p->app->gui.renderer->canvas.pixels[0];
    return (pixel >> 16 & 0xFF) > 2 * (pixel & 0xFF) + 4;
}

static void start_and_walk(player *p) {
    player_start(p);
    player_tap(p, SDL_SCANCODE_RIGHT);
    player_tap(p, SDL_SCANCODE_LEFT);
    player_tap(p, SDL_SCANCODE_UP);
}

static void await_reload(player *p) {
    p->app->gui.notice[0] = '\0';
    PLAYER_UNTIL(p, strstr(p->app->gui.notice, "Reloaded"));
}

static void a_saved_script_keeps_the_heros_place_and_facing_and_the_variables(void **state) {
    player *p = *state;
    start_and_walk(p);
    write_worm(p, "health = 2");
    small_game_file(p->game, "game.lua", "game { vars = { score = 1, ammo = 9 } }");
    PLAYER_UNTIL(p, worm(p)->health == 2 && var(p, "ammo") == 9);
    assert_int_equal(hero(p)->x, WALKED);
    assert_int_equal(hero(p)->dir, -1);
    assert_int_equal(actor_aim(hero(p)), DEGREES(45));
    assert_int_equal(var(p, "score"), 10);
    write_worm(p, "health = 3"); /* of the same size, and within the second */
    PLAYER_UNTIL(p, worm(p)->health == 3);
    assert_int_equal(var(p, "score"), 10);
}

#define COUNTING_WORM                                                                                                  \
    "vars = { laps = 0, pace = %d }, start = 'a', actions = { %s = { ticks = 99999 }, a = { next = '%s',\n"            \
    "think = function(self) self.laps = world.vars.score + 1; self:nudge(-16, 0) end } }"

static void a_saved_script_keeps_the_other_actors_unless_their_action_is_gone(void **state) {
    player *p = *state;
    write_worm(p, scratch_format(&p->home, COUNTING_WORM, 1, "b", "b"));
    start_and_walk(p);
    p->app->session.paused = true;
    int32_t tick = player_world(p)->now.tick, laps = FIND_NAMED(worm(p)->kind->vars, 2, "laps");
    fixed x = worm(p)->x;
    write_worm(p, scratch_format(&p->home, COUNTING_WORM, 7, "b", "b"));
    await_reload(p);
    assert_int_equal(player_world(p)->now.tick, tick);
    assert_int_equal(worm(p)->x, x);
    assert_string_equal(worm(p)->action->name, "b");
    assert_int_equal(actor_vars(player_world(p), worm(p))[laps].integer, 1);
    assert_int_equal(actor_vars(player_world(p), worm(p))[1 - laps].integer, 7);

    write_worm(p, scratch_format(&p->home, COUNTING_WORM, 7, "c", "c"));
    await_reload(p);
    assert_int_equal(actor_vars(player_world(p), worm(p))[laps].integer, 11);
    assert_int_equal(hero(p)->x, WALKED);
}

#define STORY                                                                                                          \
    "vars = { bag = list() }, tick = function(self) if world.tick == 2 then\n"                                         \
    "  table.insert(self.bag, 3); world.cutscene('c') end end }\n"                                                     \
    "cutscene 'c' { { wait = 100 }, { call = function(self) world.vars.score = self.bag[1] * %d end }"

static void a_cutscene_and_a_list_go_on_under_a_saved_script(void **state) {
    player *p = *state;
    write_worm(p, scratch_format(&p->home, STORY, 1));
    player_start(p);
    PLAYER_UNTIL(p, player_world(p)->now.tick >= 10);
    p->app->session.paused = true;
    write_worm(p, scratch_format(&p->home, STORY, 7));
    await_reload(p);
    p->app->session.paused = false;
    PLAYER_UNTIL(p, !player_world(p)->now.cutscene.def);
    assert_int_equal(var(p, "score"), 21);
}

static void a_hero_who_grows_into_a_wall_comes_out_of_it(void **state) {
    player *p = *state;
    small_game_map(p->game, "test", "........\n........\n##......\n.h.....w\n########\n", LEGEND);
    player_start(p);
    write_worm(p, "} patch 'hero' { box = { height = 30 }");
    await_reload(p);
    assert_contains(p->app->gui.notice, "could not stay");
}

static void an_actor_that_is_new_reaches_the_files_for_editors(void **state) {
    player *p = *state;
    p->options.checker =
        &(ui_checker){background_check_create, background_check_free, background_check_start, background_check_poll};
    const char *project = scratch_format(&p->home, "%s/mine.tiled-project", p->game->options.game);
    small_game_file(p->game, "mine.tiled-project", "{}");
    player_start(p);
    assert_true(player_stop(p));
    assert_int_equal(platform_path_info(project, true).size, 2);

    small_game_file(p->game, "stock/pogo.lua", "");
    player_start(p);
    PLAYER_UNTIL(p, platform_path_info(project, true).size > 2);
    uint64_t size = platform_path_info(project, true).size;
    write_worm(p, "} actor 'eel' {");
    PLAYER_UNTIL(p, platform_path_info(project, true).size > size);
    assert_true(player_stop(p));
}

static void a_save_by_renaming_is_seen(void **state) {
    player *p = *state;
    player_start(p);
    const char *draft = scratch_write(&p->home, "draft", "actor 'worm' { health = 4 }");
    assert_int_equal(rename(draft, scratch_format(&p->home, "%s/actors/worm.lua", p->game->options.game)), 0);
    PLAYER_UNTIL(p, worm(p)->health == 4);
}

static void a_file_that_is_empty_for_a_while_loses_no_variable(void **state) {
    player *p = *state;
    start_and_walk(p);
    small_game_file(p->game, "game.lua", "");
    PLAYER_UNTIL(p, player_world(p)->defs->var_count == 0);
    small_game_file(p->game, "game.lua", GAME);
    await_reload(p);
    assert_int_equal(var(p, "score"), 10);
}

static void a_saved_picture_leaves_the_world_and_its_past_as_they_were(void **state) {
    player *p = *state;
    small_game_png(p->game, "worm.png", 8, 8);
    write_worm(p, "sheet = { image = 'worm.png', width = 8, height = 8 }");
    start_and_walk(p);
    p->app->session.paused = true;
    uint64_t hash = world_hash(player_world(p));
    small_game_png(p->game, "worm.png", 16, 8);
    PLAYER_UNTIL(p, renderer_picture(p->app->gui.renderer, "worm.png")->width == 16);
    assert_int_equal(world_hash(player_world(p)), hash);
    assert_true(session_seek(&p->app->session, -player_world(p)->now.tick));
    assert_int_equal(hero(p)->x, START);
}

static void a_hero_who_is_walled_in_comes_out_at_the_nearest_place(void **state) {
    player *p = *state;
    start_and_walk(p);
    small_game_map(p->game, "test", "..######..\n.h######.w\n##########\n", LEGEND);
    await_reload(p);
    assert_contains(p->app->gui.notice, "could not stay");
    assert_int_equal(hero(p)->x, START);
    small_game_map(p->game, "test", "###.....\n###....h\n########\n", LEGEND);
    await_reload(p);
    assert_in_range(hero(p)->x, PX(56), PX(60));
    assert_int_equal(hero(p)->y, FLOOR);
}

static void a_place_that_now_ends_the_level_gives_way_to_the_start(void **state) {
    player *p = *state;
    write_worm(p, "touch = stock.hurt");
    start_and_walk(p);
    small_game_map(p->game, "test", "........\n.h..w...\n########\n", LEGEND);
    await_reload(p);
    assert_int_equal(hero(p)->x, START);
    assert_int_equal(var(p, "score"), 10);
}

static void a_hero_who_holds_on_does_not_fall(void **state) {
    player *p = *state;
    player_start(p);
    player_tap(p, SDL_SCANCODE_Z);
    fixed height = hero(p)->y;
    assert_true(height < FLOOR);
    write_worm(p, "health = 2");
    await_reload(p);
    player_tap(p, SDL_SCANCODE_LEFT);
    assert_string_equal(hero(p)->action->name, "cling");
    assert_int_equal(hero(p)->y, height);
}

static void a_death_before_the_save_is_undone_and_one_after_it_retries_from_there(void **state) {
    player *p = *state;
    start_and_walk(p);
    player_press(p, SDL_SCANCODE_DOWN);
    PLAYER_UNTIL(p, !hero(p));
    write_worm(p, "health = 2");
    await_reload(p);
    assert_int_equal(hero(p)->x, WALKED);
    player_press(p, SDL_SCANCODE_DOWN);
    PLAYER_UNTIL(p, !hero(p));
    PLAYER_UNTIL(p, (player_press(p, SDL_SCANCODE_RETURN), hero(p)));
    assert_int_equal(hero(p)->x, WALKED);
}

static void a_broken_file_is_shown_while_the_last_good_version_plays_on(void **state) {
    static const char *const faults[] = {"health = = 2", "helth = 2", "tick = function(self) self.nope = 1 end"};
    player *p = *state;
    start_and_walk(p);
    for (int32_t i = 0; i < (int32_t)COUNT_OF(faults); i++) {
        write_worm(p, faults[i]);
        PLAYER_UNTIL(p, shows_error(p));
        player_tap(p, SDL_SCANCODE_UP);
        assert_int_equal(worm(p)->health, 1 + i);
        write_worm(p, scratch_format(&p->home, "health = %d", 2 + i));
        PLAYER_UNTIL(p, !shows_error(p));
        assert_int_equal(var(p, "score"), 20 + 10 * i);
    }
    small_game_file(p->game, "levels/test.tmx", "<map");
    PLAYER_UNTIL(p, shows_error(p));
    assert_true(player_stop(p));
    assert_int_equal(report_count(&p->log), 1);
    assert_contains(report_text(&p->log, 0), "levels/test.tmx:1");
}

static void mending_a_script_that_stopped_the_game_resumes_it(void **state) {
    player *p = *state;
    write_worm(p, "tick = function() if world.vars.score > 0 then error('no') end end");
    player_start(p);
    player_tap(p, SDL_SCANCODE_RIGHT);
    player_press(p, SDL_SCANCODE_UP);
    player_reach(p, "Something went wrong");
    write_worm(p, "health = 2");
    player_reach(p, "test");
    assert_int_equal(hero(p)->x, WALKED);
}

static void a_game_that_starts_broken_waits_to_be_mended(void **state) {
    player *p = *state;
    write_worm(p, "health = = 2");
    small_game_file(p->game, "levels/test.tmx", "<map");
    player_start(p);
    player_drop(p, p->game->options.game);
    player_press(p, SDL_SCANCODE_F3);
    assert_string_equal(player_screen(p), "Waiting for a change");
    assert_false(player_stop(p));
    assert_contains(report_first_error(&p->log), "actors/worm.lua:2");

    player_start(p);
    write_worm(p, "health = 2");
    PLAYER_UNTIL(p, p->app->game);
    assert_true(shows_error(p));
    small_game_map(p->game, "test", FLAT, LEGEND);
    player_reach(p, "test");
    assert_true(player_stop(p));
    assert_int_equal(report_count(&p->log), 0);
}

static void a_mod_in_the_user_folder_joins_when_mended_and_stays_when_broken(void **state) {
    player *p = *state;
    player_install(p, "tough/game.lua", "patch 'worm' {");
    player_start(p);
    player_install(p, "tough/game.lua", "patch 'worm' { health = 7 }");
    PLAYER_UNTIL(p, worm(p)->health == 7);
    player_install(p, "tough/game.lua", "patch 'worm' {");
    PLAYER_UNTIL(p, shows_error(p));
    assert_int_equal(worm(p)->health, 7);
}

static void write_own_tileset(player *p, const char *class_name) {
    scratch_write(&p->home, "tiles/own.tsx",
                  scratch_format(&p->home,
                                 "<tileset tilewidth='16' tileheight='16' tilecount='1' columns='1'>"
                                 "<image source='own.png' width='16' height='16'/><tile id='0' type='%s'/></tileset>",
                                 class_name));
}

static void a_map_named_by_its_path_is_watched_with_the_files_that_it_uses(void **state) {
    player *p = *state;
    p->options.level =
        scratch_write(&p->home, "maps/own.tmx",
                      "<map orientation='orthogonal' width='1' height='1' tilewidth='16' tileheight='16'>"
                      "<tileset firstgid='1' source='../tiles/own.tsx'/>"
                      "<layer name='ground' width='1' height='1'><data encoding='csv'>1</data></layer></map>");
    scratch_write_png(&p->home, "tiles/own.png", 16, 16);
    player_start(p);
    assert_string_equal(player_screen(p), "Waiting for a change");
    write_own_tileset(p, "solid");
    player_reach(p, "own");
    write_own_tileset(p, "pole");
    PLAYER_UNTIL(p, terrain_cell(&player_world(p)->terrain, 0, 0) & CELL_POLE);
    scratch_write(&p->home, "tiles/own.png", "");
    PLAYER_UNTIL(p, shows_error(p));
    scratch_write_png(&p->home, "tiles/own.png", 16, 16);
    PLAYER_UNTIL(p, !shows_error(p));
}

static void the_title_and_a_whole_game_reload_too(void **state) {
    player *p = *state;
    p->options.level = NULL;
    player_start(p);
    small_game_file(p->game, "game.lua", "game { title = 'Second', vars = { score = 0 } }");
    PLAYER_UNTIL(p, strcmp(p->app->gui.renderer->presentation->title, "Second") == 0);
    player_choose(p, "New game");
    player_choose(p, "Hard");
    player_tap(p, SDL_SCANCODE_RIGHT);
    player_press(p, SDL_SCANCODE_ESCAPE);
    write_worm(p, "health = 2");
    await_reload(p);
    assert_non_null(player_row(p, "Save game"));
    assert_int_equal(hero(p)->x, WALKED);
    assert_int_equal(player_world(p)->start.difficulty, DIFFICULTY_HARD);
}

static void a_recording_starts_again_and_its_replay_reloads_at_the_same_tick(void **state) {
    player *p = *state;
    p->options.record = scratch_path(&p->home, "walk.replay");
    start_and_walk(p);
    write_worm(p, "health = 1, z = 1");
    await_reload(p);
    assert_int_equal(hero(p)->x, START);
    player_tap(p, SDL_SCANCODE_RIGHT);
    assert_true(player_stop(p));

    p->options.replay = p->options.record;
    p->options.record = NULL;
    player_start(p);
    player_reach(p, "Replay ended");
    write_worm(p, "health = 1, z = 2");
    PLAYER_UNTIL(p, worm(p)->z == 2);
    assert_int_equal(hero(p)->x, WALKED);
}

static void a_long_replay_reloads_over_many_frames_and_plays_on_if_it_differs(void **state) {
    player *p = *state;
    p->options.record = scratch_path(&p->home, "long.replay");
    start_and_walk(p);
    player_idle(p, 3000);
    assert_true(player_stop(p));
    p->options.replay = p->options.record;
    p->options.record = NULL;
    player_start(p);
    player_press(p, SDL_SCANCODE_END);
    player_reach(p, "Replay ended");
    int32_t end = player_world(p)->now.tick;
    write_worm(p, "health = 1, z = 2");
    PLAYER_UNTIL(p, p->app->preroll.play);
    player_press(p, SDL_SCANCODE_ESCAPE); /* which starts it again */
    assert_string_equal(player_screen(p), "Paused");
    PLAYER_UNTIL(p, worm(p)->z == 2);
    assert_int_equal(player_world(p)->now.tick, end);
    write_worm(p, "health = 1, z = 3, move = { x = -1 }");
    PLAYER_UNTIL(p, p->app->watcher.faults.errors > 0);
    assert_contains(report_first_error(&p->app->watcher.faults), "no longer matches");
    assert_int_equal(worm(p)->z, 2);
}

static void what_pogo_check_finds_is_shown_until_it_is_mended(void **state) {
    player *p = *state;
    p->options.checker =
        &(ui_checker){background_check_create, background_check_free, background_check_start, background_check_poll};
    small_game_file(p->game, "levels/other.tmx", "<map");
    player_start(p);
    const watcher *w = &p->app->watcher;
    PLAYER_UNTIL(p, report_count(&w->findings) > 0);
    assert_contains(report_text(&w->findings, 0), "levels/other.tmx:1");
    uint32_t with_strip = p->app->gui.renderer->canvas.pixels[0];
    for (size_t i = 0; i < report_count(&w->findings); i++)
        player_press(p, SDL_SCANCODE_F4);
    assert_int_not_equal(p->app->gui.renderer->canvas.pixels[0], with_strip);
    small_game_map(p->game, "other", FLAT, LEGEND);
    await_reload(p);
    assert_true(player_stop(p));
    for (size_t i = 0; i < report_count(&p->log); i++)
        assert_null(strstr(report_text(&p->log, i), "levels/other.tmx:1"));
}

static void going_to_the_editor_opens_no_menu(void **state) {
    player *p = *state;
    player_start(p);
    player_send(p, (SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    assert_true(p->app->gui.unfocused);
    assert_string_equal(player_screen(p), "test");
}

/* With nothing changed, then a script, then the map. */
static void running_out_of_memory_in_a_reload_leaks_nothing(void **state) {
    player *p = *state;
    start_and_walk(p);
    for (int health = 1; health <= 3; health++) {
        static const reload_outcome expected[] = {RELOAD_SAME_TICK, RELOAD_SAME_WORLD, RELOAD_SAME_PLACE};
        if (health == 3)
            small_game_map(p->game, "test", FLAT "########\n", LEGEND);
        write_worm(p, scratch_format(&p->home, "health = %d", health));
        small_game_load(p->game);
        test_memory memory;
        campaign *old = p->app->session.campaign, *fresh = NULL;
        for (int failing = 1; !fresh; failing++) {
            campaign borrowed = *old;
            borrowed.memory = test_memory_init(&memory, failing);
            report log = {.memory = &mem_system};
            reload_outcome outcome;
            fresh = campaign_reload(&borrowed, p->game->content, &outcome, &log);
            assert_true(fresh ? outcome == expected[health - 1] : log.out_of_memory);
            campaign_free(fresh);
            report_clear(&log);
            assert_int_equal(memory.live, 0);
        }
    }
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_saved_script_keeps_the_heros_place_and_facing_and_the_variables),
        CASE(a_saved_script_keeps_the_other_actors_unless_their_action_is_gone),
        CASE(a_cutscene_and_a_list_go_on_under_a_saved_script),
        CASE(a_hero_who_grows_into_a_wall_comes_out_of_it),
        CASE(an_actor_that_is_new_reaches_the_files_for_editors),
        CASE(a_save_by_renaming_is_seen),
        CASE(a_file_that_is_empty_for_a_while_loses_no_variable),
        CASE(a_saved_picture_leaves_the_world_and_its_past_as_they_were),
        CASE(a_hero_who_is_walled_in_comes_out_at_the_nearest_place),
        CASE(a_place_that_now_ends_the_level_gives_way_to_the_start),
        CASE(a_hero_who_holds_on_does_not_fall),
        CASE(a_death_before_the_save_is_undone_and_one_after_it_retries_from_there),
        CASE(a_broken_file_is_shown_while_the_last_good_version_plays_on),
        CASE(mending_a_script_that_stopped_the_game_resumes_it),
        CASE(a_game_that_starts_broken_waits_to_be_mended),
        CASE(a_mod_in_the_user_folder_joins_when_mended_and_stays_when_broken),
        CASE(a_map_named_by_its_path_is_watched_with_the_files_that_it_uses),
        CASE(the_title_and_a_whole_game_reload_too),
        CASE(a_recording_starts_again_and_its_replay_reloads_at_the_same_tick),
        CASE(a_long_replay_reloads_over_many_frames_and_plays_on_if_it_differs),
        CASE(running_out_of_memory_in_a_reload_leaks_nothing),
        CASE(what_pogo_check_finds_is_shown_until_it_is_mended),
        CASE(going_to_the_editor_opens_no_menu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
