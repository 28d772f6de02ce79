/* Racing a replay, and the best runs that are kept for that. */
#include "support/errand.h"

#include "game/profile/best_runs.h"
#include "game/replay.h"

static const char flags[] =
    "actor 'flag' { box = { width = 4, height = 16 }, vars = { up = false },\n"
    "  touch = function(self) if not self.up then self.up = true world.checkpoint() end end }\n";

static void lay_field(player *p, const char *row) {
    small_game_file(p->game, "actors/flags.lua", flags);
    small_game_map(p->game, "field", scratch_format(&p->home, "%s\n####################\n", row), "h=hero f=flag");
}

/* Waits, walks right for 60 ticks, and wins. */
static const char *record(player *p, int32_t waited) {
    const char *path = scratch_format(&p->home, "%s/run.replay", p->options.user_folder);
    small_game_load(p->game);
    play *run = play_begin(&mem_system, p->game->content, "field", &(world_start){0}, PLAY_RECORDS, &p->log);
    for (int32_t i = 0; i < waited + 60; i++)
        assert_true(play_step(run, i < waited ? 0 : BUTTON_RIGHT, &p->log));
    assert_true(play_step(run, BUTTON_FIRE, &p->log) && replay_write(run, path, OVERWRITE_ANY, &p->log));
    play_free(run);
    return path;
}

static const ghost *ghost_of(const player *p) {
    return p->app->session.race.ghost;
}

static void start_race(player *p, const char *path) {
    p->options.level = "field";
    p->options.ghost = path;
    player_start(p);
    PLAYER_UNTIL(p, (player_frame(p), !ghost_of(p) || ghost_is_prepared(ghost_of(p))));
}

/* Returns the lead there. */
static int32_t walk_to_checkpoint(player *p) {
    int32_t before = player_world(p)->now.checkpoint_tick;
    player_hold(p, SDL_SCANCODE_RIGHT, true);
    PLAYER_UNTIL(p, player_world(p)->now.checkpoint_tick > before);
    player_hold(p, SDL_SCANCODE_RIGHT, false);
    ghost_split split = ghost_last_split(ghost_of(p), player_world(p));
    assert_int_equal(split.tick, player_world(p)->now.checkpoint_tick);
    return split.lead;
}

static int32_t ghost_tick_at(const player *p, int32_t checkpoint) {
    ghost_figure shown[MAX_PLAYERS];
    int32_t tick = 0;
    while (ghost_figures(ghost_of(p), tick, shown) == 1 && shown->body.x < checkpoint)
        tick++;
    return tick;
}

static void each_checkpoint_is_timed_against_its_own_through_rewinds_and_restarts(void **state) {
    player *p = *state;
    lay_field(p, ".h.ff...............");
    start_race(p, record(p, 40));
    int32_t lead = walk_to_checkpoint(p), first = player_world(p)->now.checkpoint_tick + lead;
    assert_true(lead > 0);
    assert_in_range(first, ghost_tick_at(p, PX(40)), ghost_tick_at(p, PX(56)));
    lead = walk_to_checkpoint(p);
    assert_int_equal(player_world(p)->now.checkpoint_tick + lead, first + 16);

    player_hold(p, SDL_SCANCODE_R, true);
    PLAYER_UNTIL(p, player_world(p)->now.tick == 0);
    player_hold(p, SDL_SCANCODE_R, false);
    assert_int_equal(ghost_last_split(ghost_of(p), player_world(p)).tick, 0);
    player_idle(p, 3);
    lead = walk_to_checkpoint(p);
    assert_true(lead < 0);
    assert_int_equal(player_world(p)->now.checkpoint_tick + lead, first);
    errand_win(p, "Finished: field");
    assert_contains(player_row(p, "Against the ghost")->value, "behind");
}

static void a_ghost_is_drawn_and_changes_no_hash(void **state) {
    player *p = *state;
    lay_field(p, ".h.f................");
    const char *path = record(p, 0);
    uint64_t hashes[2];
    uint32_t pixels[2];
    for (int32_t races = 0; races < 2; races++) {
        start_race(p, races ? path : NULL);
        PLAYER_UNTIL(p, player_world(p)->now.tick >= 55);
        assert_true(play_seek(session_play(&p->app->session), 50, &p->log));
        p->app->session.blend = BLEND_NOW;
        session_draw_view(&p->app->session);
        const camera *seen = &player_world(p)->now.camera;
        hashes[races] = world_hash(player_world(p));
        pixels[races] = *bitmap_at(p->app->gui.renderer->view, 74 - seen->x / FIXED_ONE, 12 - seen->y / FIXED_ONE);
        player_stop(p);
    }
    assert_true(hashes[0] == hashes[1]);
    assert_int_not_equal(pixels[0], pixels[1]);
}

static void one_that_stops_matching_late_is_left_out_with_a_notice(void **state) {
    player *p = *state;
    lay_field(p, ".h.f................");
    const char *path = record(p, 200);
    small_game_file(p->game, "actors/flags.lua",
                    "actor 'flag' { box = { width = 4, height = 16 }, vars = { up = false } }");
    start_race(p, path);
    assert_null(ghost_of(p));
    assert_contains(p->app->gui.notice, "left out");
    assert_true(player_stop(p));
}

static void a_file_that_is_no_replay_is_an_error(void **state) {
    player *p = *state;
    scratch_write(&p->home, "notes.txt", "Dear diary");
    p->options.level = "field";
    p->options.ghost = scratch_format(&p->home, "%s/notes.txt", p->options.user_folder);
    assert_null(ui_open(&mem_system, &p->options, 1, &p->log));
    assert_contains(report_first_error(&p->log), "notes.txt");
}

/* From inside "field" and back into it. Returns the ticks of the win. */
static int32_t win_after(player *p, int32_t seconds) {
    player_idle(p, seconds);
    player_press(p, SDL_SCANCODE_C);
    PLAYER_UNTIL(p, player_world(p)->now.status == STATUS_WON);
    int32_t ticks = player_world(p)->now.tick;
    player_reach(p, "Finished: field");
    player_choose(p, "Go on");
    player_press(p, SDL_SCANCODE_Z);
    player_reach(p, "field");
    PLAYER_UNTIL(p, !p->app->session.race.offered);
    PLAYER_UNTIL(p, (player_frame(p), !ghost_of(p) || ghost_is_prepared(ghost_of(p))));
    return ticks;
}

static void the_fastest_win_is_kept_and_raced_when_the_option_is_on(void **state) {
    player *p = *state;
    player_start(p);
    errand_enter_field(p);
    int32_t first = win_after(p, 2);
    assert_null(ghost_of(p));
    p->app->settings.of[OPTION_GHOST] = 1;
    win_after(p, 3);
    assert_int_equal(ghost_winning_tick(ghost_of(p)), first);
    player_press(p, SDL_SCANCODE_F5);
    player_press(p, SDL_SCANCODE_F9);
    int32_t faster = win_after(p, 1);
    assert_int_equal(ghost_winning_tick(ghost_of(p)), faster);
}

static void a_best_run_that_cannot_be_used_is_set_aside_for_the_next_win(void **state) {
    player *p = *state;
    scratch_write(&p->home, "settings.txt", "version = 1\nghost = on");
    player_start(p);
    errand_enter_field(p);
    user_path path;
    assert_true(best_run_path(&p->app->profile, session_play(&p->app->session), &path, &p->log));
    scratch_write(&p->home, path.text + strlen(p->options.user_folder) + 1, "scribble");
    int32_t ticks = win_after(p, 1);
    assert_int_equal(ghost_winning_tick(ghost_of(p)), ticks);
    assert_int_equal(platform_path_info(scratch_format(&p->home, "%s.old-1", path.text), true).type, PATH_FILE);
}

static best_run *offer_win(player *p, int32_t ticks) {
    play *won = play_begin(&mem_system, p->app->game, "field", &(world_start){0}, 0, &p->log);
    for (int32_t tick = 1; tick <= ticks; tick++)
        assert_true(play_step(won, tick < ticks ? 0 : BUTTON_FIRE, &p->log));
    best_run *offered = best_run_offer(&p->app->profile, won, &p->log);
    play_free(won);
    assert_non_null(offered);
    return offered;
}

/* Returns the slices of ten ticks that it took. */
static int32_t finish_keeping(player *p, best_run *offered) {
    int32_t slices = 0;
    while (best_run_go_on(offered, 10, &p->log))
        slices++;
    best_run_free(offered);
    return slices;
}

static int32_t kept_ticks(player *p) {
    user_path path;
    play *like = play_begin(&mem_system, p->app->game, "field", &(world_start){0}, 0, &p->log);
    assert_true(best_run_path(&p->app->profile, like, &path, &p->log));
    play *kept = replay_read(&mem_system, p->app->game, path.text, NULL, 0, &p->log);
    assert_non_null(kept);
    int32_t ticks = play_length(kept);
    play_free(kept);
    play_free(like);
    return ticks;
}

static void a_win_is_kept_in_slices_and_yields_to_a_faster_one_kept_meanwhile(void **state) {
    player *p = *state;
    player_start(p);
    assert_true(finish_keeping(p, offer_win(p, 500)) >= 50);
    assert_int_equal(kept_ticks(p), 500);
    best_run *slower = offer_win(p, 400);
    assert_true(best_run_go_on(slower, 10, &p->log));
    finish_keeping(p, offer_win(p, 100));
    finish_keeping(p, slower);
    assert_int_equal(kept_ticks(p), 100);

    p->app->session.race.offered = offer_win(p, 50);
    player_stop(p);
    player_start(p);
    assert_int_equal(kept_ticks(p), 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ERRAND_CASE(each_checkpoint_is_timed_against_its_own_through_rewinds_and_restarts),
        ERRAND_CASE(a_ghost_is_drawn_and_changes_no_hash),
        ERRAND_CASE(one_that_stops_matching_late_is_left_out_with_a_notice),
        ERRAND_CASE(a_file_that_is_no_replay_is_an_error),
        ERRAND_CASE(the_fastest_win_is_kept_and_raced_when_the_option_is_on),
        ERRAND_CASE(a_best_run_that_cannot_be_used_is_set_aside_for_the_next_win),
        ERRAND_CASE(a_win_is_kept_in_slices_and_yields_to_a_faster_one_kept_meanwhile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
