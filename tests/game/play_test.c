/* Rewinding, retrying and replays. */
#include "game/play_parts.h"
#include "game/replay.h"
#include "support/busy_game.h"
#include "support/test.h"

enum { EVERYTHING = PLAY_REWINDS | PLAY_RECORDS };

static const char climber[] = "actor 'hero' { group = 'hero', actions = { go = { think = function(self)\n"
                              "  world.vars.steps = world.vars.steps + (world.held.right and 1 or 0)\n"
                              "  if world.held.up then world.checkpoint() end\n"
                              "  if world.held.down then self:kill() end\n"
                              "  if world.held.alt then error('broken') end\n"
                              "end } } }\n";

static small_game *climber_game(void) {
    small_game *g = small_game_write(climber);
    small_game_file(g, "game.lua", "game { vars = { steps = 0 } }");
    small_game_map(g, "test", "h\n#\n", "h=hero");
    small_game_load(g);
    return g;
}

static play *begin(small_game *g, unsigned keeps) {
    play *p = play_begin(&mem_system, g->content, "test", &(world_start){.seed = 3}, keeps, &g->log);
    expect_done(p, &g->log);
    return p;
}

static void hold(small_game *g, play *p, unsigned buttons, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++)
        expect_done(play_step(p, buttons, &g->log), &g->log);
}

static int32_t tick_of(const play *p) {
    return play_world(p)->now.tick;
}

static const char *record(small_game *g, play *p) {
    const char *path = scratch_path(&g->folder, "run.replay");
    expect_done(replay_write(p, path, OVERWRITE_GOOD, &g->log), &g->log);
    return path;
}

/* The play at the replay's end, or wherever it stopped matching. */
static play *watch(small_game *g, const char *path) {
    play *p = replay_read(&mem_system, g->content, path, NULL, PLAY_REWINDS, &g->log);
    expect_done(p, &g->log);
    play_seek(p, play_length(p), &g->log);
    return p;
}

TEST(stepping_backward_meets_every_earlier_world) {
    enum { TICKS = 1200 };
    small_game *g = busy_game(NULL, NULL);
    play *p = begin(g, PLAY_REWINDS);
    static uint64_t hashes[TICKS + 1];
    for (int32_t tick = 0; tick <= TICKS; tick++) {
        busy_play_to(p, 1, tick);
        hashes[tick] = world_hash(play_world(p));
    }
    for (int32_t tick = TICKS - 1; tick >= 0; tick--) {
        assert_true(play_seek(p, tick, &g->log));
        assert_int_equal(world_hash(play_world(p)), hashes[tick]);
    }
    assert_true(play_seek(p, INT32_MAX, &g->log));
    assert_int_equal(world_hash(play_world(p)), hashes[TICKS]);
    play_free(p);
    small_game_free(g);
}

TEST(an_hour_of_play_keeps_few_key_frames) {
    small_game *g = climber_game();
    play *p = begin(g, PLAY_REWINDS);
    hold(g, p, BUTTON_RIGHT, 3600 * TICKS_PER_SECOND);
    assert_in_range(p->frames.count, 200, 300);
    assert_true(play_seek(p, 1234, &g->log));
    assert_int_equal(play_world(p)->vars[0].integer, 1234);
    play_free(p);
    small_game_free(g);
}

TEST(key_frames_stay_within_their_budget_and_still_reach_the_start) {
    small_game *g = climber_game();
    play *p = begin(g, PLAY_REWINDS);
    p->frames.budget = 5 * p->first.size;
    for (int32_t tick = 0; tick < 5000; tick++) {
        hold(g, p, BUTTON_RIGHT, 1);
        assert_true(p->frames.used <= p->frames.budget);
    }
    assert_true(p->frames.count > 0);
    for (int32_t tick = 4999; tick > 0; tick -= 333) {
        assert_true(play_seek(p, tick, &g->log) && p->frames.used <= p->frames.budget);
        assert_int_equal(play_world(p)->vars[0].integer, tick);
    }
    play_free(p);
    small_game_free(g);
}

TEST(a_recording_with_rewinds_through_a_death_replays_the_kept_path) {
    small_game *g = climber_game();
    play *p = begin(g, EVERYTHING);
    hold(g, p, BUTTON_RIGHT, 80);
    hold(g, p, BUTTON_DOWN, 1);
    assert_int_equal(play_world(p)->now.status, STATUS_DEAD);
    assert_true(play_seek(p, 30, &g->log));
    hold(g, p, 0, 60);
    assert_true(play_seek(p, 75, &g->log));
    play *again = watch(g, record(g, p));
    assert_int_equal(g->log.errors, 0);
    assert_int_equal(play_length(again), 75);
    assert_int_equal(play_buttons(again, 30), BUTTON_RIGHT);
    assert_int_equal(play_buttons(again, 31), 0);
    assert_int_equal(world_hash(play_world(again)), world_hash(play_world(p)));
    play_free(again);
    play_free(p);
    small_game_free(g);
}

TEST(a_retry_goes_to_the_last_checkpoint_or_the_start) {
    small_game *g = climber_game();
    play *p = begin(g, EVERYTHING);
    hold(g, p, BUTTON_DOWN, 1);
    assert_true(play_retry(p, &g->log));
    assert_int_equal(play_length(p), 0);
    hold(g, p, BUTTON_RIGHT, 10);
    hold(g, p, BUTTON_UP, 1);
    hold(g, p, BUTTON_RIGHT, 50);
    hold(g, p, BUTTON_DOWN | BUTTON_UP, 1); /* a checkpoint on the tick of death does not count */
    assert_true(play_retry(p, &g->log));
    assert_int_equal(tick_of(p), 11);
    assert_int_equal(play_length(p), 11);
    assert_int_equal(play_world(p)->vars[0].integer, 10);
    play_free(p);
    small_game_free(g);
}

TEST(a_failed_hook_is_recorded_and_can_be_rewound) {
    small_game *g = climber_game();
    play *p = begin(g, EVERYTHING);
    hold(g, p, 0, 4);
    assert_false(play_step(p, BUTTON_ALT, &g->log));
    assert_false(play_step(p, 0, &g->log));
    report_clear(&g->log);
    play *again = watch(g, record(g, p));
    assert_contains(report_first_error(&g->log), "test.lua:5");
    assert_false(play_advance(again, &g->log));
    assert_true(play_seek(p, 4, &g->log));
    hold(g, p, 0, 1);
    play_free(again);
    play_free(p);
    small_game_free(g);
}

TEST(going_back_or_recording_unasked_is_an_error) {
    small_game *g = climber_game();
    play *p = begin(g, 0);
    hold(g, p, 0, 4);
    assert_false(play_seek(p, 2, &g->log));
    assert_false(play_restart(p, &g->log));
    assert_false(replay_write(p, scratch_path(&g->folder, "no.replay"), OVERWRITE_GOOD, &g->log));
    assert_int_equal(tick_of(p), 4);
    play_free(p);
    small_game_free(g);
}

TEST(a_changed_world_rewinds_only_to_the_change_and_is_not_recorded) {
    small_game *g = climber_game();
    play *p = begin(g, EVERYTHING);
    hold(g, p, 0, 5);
    play_world(p)->vars[0] = value_integer(100);
    play_note_change(p);
    hold(g, p, BUTTON_RIGHT, 50);
    assert_true(play_seek(p, 0, &g->log));
    assert_int_equal(tick_of(p), 5);
    assert_int_equal(play_world(p)->vars[0].integer, 100);
    assert_false(replay_write(p, scratch_path(&g->folder, "no.replay"), OVERWRITE_GOOD, &g->log));
    assert_true(play_restart(p, &g->log));
    record(g, p);
    play_free(p);
    small_game_free(g);
}

/* Records the busy game, and watches that with one change made. Returns the tick reached. */
static int32_t watch_changed(const char *from, const char *to, const char *complaint) {
    small_game *g = busy_game(NULL, NULL), *changed = busy_game(from, to);
    play *p = begin(g, PLAY_RECORDS);
    busy_play_to(p, 2, 400);
    play *again = watch(changed, record(g, p));
    int32_t tick = tick_of(again);
    if (complaint)
        assert_contains(report_first_error(&changed->log), complaint);
    else
        assert_string_equal(report_first_error(&changed->log), "");
    play_free(again);
    play_free(p);
    small_game_free(changed);
    small_game_free(g);
    return tick;
}

TEST(a_replay_outlives_harmless_changes) {
    assert_int_equal(watch_changed("actor 'dart'", "actor 'aardvark' { group = 'a' } actor 'dart'", NULL), 400);
    assert_int_equal(
        watch_changed("mood = 0.5 },", "age = 2, mood = 0.5 }, tick = function(self) self.age = world.tick end,", NULL),
        400);
    assert_int_equal(watch_changed("delay = 5,", "delay = 5, pool = 30,", NULL), 400);
    assert_int_equal(watch_changed("actions = { plod = {", "start = 'plod', actions = { aside = {}, plod = {", NULL),
                     400);
}

TEST(a_mismatch_names_the_very_tick_and_the_likely_cause) {
    const char *nudge = "if world.tick == 53 then self:nudge(0, -1) end if world.pressed.jump";
    assert_int_equal(watch_changed("if world.pressed.jump", nudge, "tick 53 is the first"), 53);
    assert_true(watch_changed("self.mood / 2", "self.mood / 4", "definitions have changed") < 10);
}

TEST(a_replay_keeps_its_start_and_its_assists) {
    small_game *g = climber_game();
    const named_value vars[] = {{"steps", value_integer(40)}};
    world_start start = {9, DIFFICULTY_HARD, vars, 1, &(finished_level){"cave", "secret"}, 1};
    play *p = play_begin(&mem_system, g->content, "test", &start, PLAY_RECORDS, &g->log);
    play_note_assists(p, (play_assists){50, true});
    play_note_assists(p, (play_assists){75, false});
    hold(g, p, BUTTON_RIGHT, 2);
    play *again = watch(g, record(g, p));
    assert_int_equal(world_hash(play_world(again)), world_hash(play_world(p)));
    assert_string_equal(play_world(again)->start.finished[0].exit, "secret");
    assert_int_equal(play_assists_had(again).speed_percent, 50);
    assert_true(play_assists_had(again).unlimited_lives);
    play_free(again);
    play_free(p);
    small_game_free(g);
}

TEST(an_attempt_ends_at_the_limit_of_ticks) {
    small_game *g = climber_game();
    play *p = begin(g, 0);
    play_world(p)->now.tick = MAX_INPUT_TICKS;
    assert_false(play_step(p, 0, &g->log));
    assert_contains(report_first_error(&g->log), "limit of 33554432 ticks");
    play_free(p);
    small_game_free(g);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_attempt_ends_at_the_limit_of_ticks),
        cmocka_unit_test(stepping_backward_meets_every_earlier_world),
        cmocka_unit_test(an_hour_of_play_keeps_few_key_frames),
        cmocka_unit_test(key_frames_stay_within_their_budget_and_still_reach_the_start),
        cmocka_unit_test(a_recording_with_rewinds_through_a_death_replays_the_kept_path),
        cmocka_unit_test(a_retry_goes_to_the_last_checkpoint_or_the_start),
        cmocka_unit_test(a_failed_hook_is_recorded_and_can_be_rewound),
        cmocka_unit_test(going_back_or_recording_unasked_is_an_error),
        cmocka_unit_test(a_changed_world_rewinds_only_to_the_change_and_is_not_recorded),
        cmocka_unit_test(a_replay_outlives_harmless_changes),
        cmocka_unit_test(a_mismatch_names_the_very_tick_and_the_likely_cause),
        cmocka_unit_test(a_replay_keeps_its_start_and_its_assists),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
