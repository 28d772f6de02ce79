/* Saves under changed content, and stored files that are damaged, forged or newer. */
#include "base/hash.h"
#include "base/platform.h"
#include "base/random.h"
#include "game/play_parts.h"
#include "game/replay.h"
#include "game/scores.h"
#include "support/busy_game.h"
#include "support/test.h"

#include <stdlib.h>

enum { SAVE_TICK = 150, CHECKSUM_SIZE = 8, VERSION_AT = 8 };

typedef struct {
    small_game *game;
    campaign *played;
    const char *save, *replay;
} stored_run;

static stored_run store_run(void) {
    stored_run run = {.game = busy_game(NULL, NULL)};
    run.played = busy_begin(run.game->content, "test", PLAY_RECORDS);
    run.save = scratch_path(&run.game->folder, "run.save");
    run.replay = scratch_path(&run.game->folder, "run.replay");
    busy_play_to(campaign_play(run.played), 4, SAVE_TICK);
    busy_save(run.played, run.save);
    assert_true(replay_write(campaign_play(run.played), run.replay, OVERWRITE_GOOD, &run.game->log));
    return run;
}

static void free_run(stored_run *run) {
    campaign_free(run->played);
    small_game_free(run->game);
}

static int32_t count_shots(const world *w, shot_state state) {
    int32_t count = 0;
    for (int32_t slot = 0; slot < w->now.slots_used; slot++)
        count += w->actors[slot].shot_state == state;
    return count;
}

/* Loads the save with one change made to the game, and plays on. Returns the tick that it was loaded at. */
static int32_t load_changed(const char *from, const char *to, const char *notice) {
    stored_run run = store_run();
    assert_true(count_shots(play_world(campaign_play(run.played)), SHOT_LAUNCHED) > 0);
    small_game *g = busy_game(from, to);
    campaign *c = save_read(&mem_system, g->content, run.save, PLAY_REWINDS, &g->log);
    expect_done(c, &g->log);
    int32_t tick = play_world(campaign_play(c))->now.tick;
    assert_int_equal(g->log.warnings, notice != NULL);
    if (notice)
        assert_contains(small_game_problems(g), notice);
    busy_play_to(campaign_play(c), 4, SAVE_TICK + 200);
    campaign_free(c);
    small_game_free(g);
    free_run(&run);
    return tick;
}

TEST(a_save_outlives_changes_to_variables_and_weapons) {
    assert_int_equal(load_changed("mood = 0.5", "age = 2, mood = 0.5", NULL), SAVE_TICK);
    assert_int_equal(load_changed("delay = 5,", "delay = 5, pool = 30,", NULL), SAVE_TICK);
    assert_int_equal(load_changed("delay = 5,", "delay = 5, pool = 2,", NULL), SAVE_TICK);
    assert_int_equal(load_changed("{ 'bow', 'fan' }", "{ 'fan', 'spit', 'bow' }", NULL), SAVE_TICK);
    assert_int_equal(load_changed("health = 30,", "health = 30, weapon = 'fan',", NULL), SAVE_TICK);
    assert_int_equal(load_changed("show_loaded = true", "show_loaded = false", NULL), SAVE_TICK);
}

TEST(the_level_restarts_when_an_action_is_gone) {
    assert_int_equal(load_changed("plod =", "walk =", "\"ogre\" no longer has the action \"plod\""), 0);
}

TEST(the_level_restarts_when_its_map_has_changed) {
    stored_run run = store_run();
    small_game_map(run.game, "test", "h\n#\n", "h=hero");
    campaign *c = save_read(&mem_system, run.game->content, run.save, 0, &run.game->log);
    assert_int_equal(play_world(campaign_play(c))->now.tick, 0);
    assert_int_equal(play_world(campaign_play(c))->start.seed, 7);
    assert_contains(small_game_problems(run.game), "run.save: warning: the level restarts");
    campaign_free(c);
    free_run(&run);
}

TEST(a_history_that_the_content_no_longer_repeats_is_neither_rewound_nor_recorded) {
    stored_run run = store_run();
    small_game *g = busy_game("move = { x = 7 }", "move = { x = 8 }");
    for (unsigned keeps = PLAY_REWINDS; keeps <= (PLAY_REWINDS | PLAY_RECORDS); keeps += PLAY_RECORDS) {
        campaign *c = save_read(&mem_system, g->content, run.save, keeps, &g->log);
        play *p = campaign_play(c);
        busy_play_to(p, 4, SAVE_TICK + 50);
        assert_true(play_seek(p, 10, &g->log));
        assert_int_equal(world_hash(play_world(p)), world_hash(play_world(campaign_play(run.played))));
        assert_false(replay_write(p, run.replay, OVERWRITE_GOOD, &g->log));
        campaign_free(c);
    }
    small_game_free(g);
    free_run(&run);
}

TEST(a_history_is_rebuilt_in_slices_while_play_goes_on) {
    enum { SLICE = 7 };
    stored_run run = store_run();
    report *log = &run.game->log;
    campaign *c = save_read(&mem_system, run.game->content, run.save, PLAY_REWINDS | PLAY_RECORDS, log),
             *unbroken = busy_begin(run.game->content, "test", PLAY_REWINDS);
    play *p = campaign_play(c), *whole = campaign_play(unbroken);
    int32_t slices = 0;
    for (; !play_is_prepared(p); slices++) {
        assert_int_equal(play_earliest_tick(p), SAVE_TICK);
        busy_play_to(p, 4, SAVE_TICK + 2 * slices + 2);
        assert_true(play_seek(p, SAVE_TICK + slices, log) && play_prepare(p, SLICE, log));
    }
    assert_int_equal(slices, (SAVE_TICK + SLICE - 1) / SLICE);
    assert_true(replay_write(p, run.replay, OVERWRITE_GOOD, log));
    play *recorded = replay_read(&mem_system, run.game->content, run.replay, NULL, 0, log);
    expect_done(recorded && play_seek(recorded, INT32_MAX, log), log);
    assert_int_equal(recorded ? recorded->tape.checked : 0, play_world(p)->now.tick + 1);
    play_free(recorded);
    busy_play_to(whole, 4, play_world(p)->now.tick);
    for (int32_t tick = play_world(p)->now.tick; tick >= 0; tick--) {
        assert_true(play_seek(p, tick, log) && play_seek(whole, tick, log));
        assert_int_equal(world_hash(play_world(p)), world_hash(play_world(whole)));
    }
    campaign_free(c);
    campaign_free(unbroken);
    free_run(&run);
}

TEST(a_retry_after_a_load_does_not_wait_for_the_history_or_lose_it) {
    stored_run run = store_run();
    report *log = &run.game->log;
    campaign *c = save_read(&mem_system, run.game->content, run.save, PLAY_REWINDS, log);
    play *p = campaign_play(c);
    assert_true(!play_retry_would_wait(p) && play_retry(p, log) && !play_is_prepared(p));
    assert_int_equal(play_world(p)->now.tick, 120);
    busy_play_to(p, 4, SAVE_TICK);
    assert_int_equal(world_hash(play_world(p)), world_hash(play_world(campaign_play(run.played))));
    assert_true(play_seek(p, 1, log) && play_world(p)->now.tick == 1);
    campaign_free(c);
    free_run(&run);
}

/* As one of format 1 does. */
TEST(a_save_that_lacks_its_checkpoint_finds_it_by_its_buttons_or_else_stands_in_for_it) {
    stored_run run = store_run();
    play *played = campaign_play(run.played);
    for (int32_t tick = SAVE_TICK; !world_hero(play_world(played))->grounded;)
        busy_play_to(played, 4, ++tick);
    const world_state *saved = &play_world(played)->now;
    checkpoints_cut(&played->checkpoints, 0);
    busy_save(run.played, run.save);
    const char *const changes[][2] = {{"move = { x = 7 }", "move = { x = 8 }"}, {"% 60 == 0", "% 61 == 0"}};
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        small_game *g = busy_game(changes[i][0], changes[i][1]);
        campaign *c = save_read(&mem_system, g->content, run.save, PLAY_REWINDS, &g->log);
        assert_true(play_retry_would_wait(campaign_play(c)) && play_retry(campaign_play(c), &g->log));
        assert_false(play_retry_would_wait(campaign_play(c)));
        assert_int_equal(play_world(campaign_play(c))->now.tick, i == 0 ? saved->checkpoint_tick : saved->tick);
        campaign_free(c);
        small_game_free(g);
    }
    free_run(&run);
}

TEST(a_label_is_read_without_the_game) {
    stored_run run = store_run();
    report *log = &run.game->log;
    save_label label;
    assert_true(save_write(run.played, run.save, &(save_options){1234, "\x89PNG", 4, .history = {5, 2, {8, 9}}}, log));
    assert_int_equal(save_read_label(&mem_system, run.save, &label, log), STORED_GOOD);
    assert_string_equal(label.place, "test");
    assert_int_equal(label.date, 1234);
    assert_true(label.history.serial == 5 && label.history.count == 2 && label.history.ancestors[1] == 9);
    assert_true(label.score > 0 && label.score == campaign_score(run.played));
    assert_int_equal(label.picture_size, 4);
    assert_memory_equal(label.picture, "\x89PNG", 4);
    mem_free(&mem_system, label.picture);
    assert_int_equal(save_read_label(&mem_system, "no/such.save", &label, log), STORED_MISSING);
    assert_int_equal(log->errors, 0);
    assert_int_equal(save_read_label(&mem_system, run.replay, &label, log), STORED_UNREADABLE);
    assert_contains(report_first_error(log), "this is a replay, where a save is needed");
    free_run(&run);
}

TEST(a_newer_or_damaged_file_is_overwritten_only_when_asked) {
    stored_run run = store_run();
    report *log = &run.game->log;
    size_t size;
    save_label label;
    const size_t places[] = {VERSION_AT + 1, 100};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        char *bytes = platform_read_file(&mem_system, run.save, SIZE_MAX, &size, log);
        bytes[places[i]] ^= 1;
        scratch_write_bytes(&run.game->folder, "run.save", bytes, size);
        assert_false(save_write(run.played, run.save, &(save_options){0}, log));
        assert_contains(report_first_error(log), i == 0 ? "from a newer Pogo" : "damaged");
        assert_int_equal(save_read_label(&mem_system, run.save, &label, log),
                         i == 0 ? STORED_NEWER : STORED_UNREADABLE);
        assert_true(save_write(run.played, run.save, &(save_options){.mode = OVERWRITE_ANY}, log));
        report_clear(log);
        free(bytes);
    }
    free_run(&run);
}

static void seal(uint8_t *bytes, size_t size) {
    uint64_t checksum = hash_bytes(HASH_START, bytes, size - CHECKSUM_SIZE);
    for (size_t i = 0; i < CHECKSUM_SIZE; i++)
        bytes[size - CHECKSUM_SIZE + i] = (uint8_t)(checksum >> (8 * i));
}

/* Whatever is let in must play on with no fault, which the sanitizers would catch. */
static bool forged_save_loads(stored_run *run, const uint8_t *bytes, size_t size, report *log) {
    campaign *c = save_decode(&mem_system, run->game->content, bytes, size, "forged", NULL, 0, log);
    if (!c)
        return false;
    for (int32_t tick = 0; tick < 25; tick++)
        play_step(campaign_play(c), busy_buttons(size, tick * 3), log);
    world_hash(play_world(campaign_play(c)));
    campaign_free(c);
    return true;
}

static bool forged_replay_loads(stored_run *run, const uint8_t *bytes, size_t size, report *log) {
    play *p = replay_decode(&mem_system, run->game->content, bytes, size, "forged", NULL, 0, log);
    bool matches = p && play_seek(p, 40, log);
    play_free(p);
    return matches;
}

static void forge(stored_run *run, const char *path, int tries,
                  bool (*loads)(stored_run *, const uint8_t *, size_t, report *)) {
    report log = {.memory = &mem_system};
    size_t size;
    uint8_t *bytes = (uint8_t *)platform_read_file(&mem_system, path, SIZE_MAX, &size, &log);
    int accepted = 0;
    for (int n = 0; n < tries; n++) {
        uint64_t chance = hash_number(HASH_START, n);
        size_t at = chance % (size - CHECKSUM_SIZE);
        uint8_t old = bytes[at];
        bytes[at] = (uint8_t)(n % 2 ? chance >> 32 : old ^ 1U << (chance >> 32) % 8);
        seal(bytes, size);
        bool loaded = loads(run, bytes, size, &log);
        assert_true(loaded || log.errors > 0);
        accepted += loaded;
        bytes[at] = old;
        report_clear(&log);
    }
    assert_in_range(accepted, 1, tries - 1);
    free(bytes);
}

TEST(a_forged_file_with_a_right_checksum_is_refused_or_harmless) {
    stored_run run = store_run();
    forge(&run, run.save, 2500, forged_save_loads);
    forge(&run, run.replay, 300, forged_replay_loads);
    free_run(&run);
}

static void forge_stock_state(world *w, uint64_t *chance) {
    const int64_t extremes[] = {INT64_MIN, INT32_MIN, -1, 0, 1, 1000, INT32_MAX, INT64_MAX};
    for (const actor *a = w->actors; a < w->actors + w->now.slots_used; a++)
        for (int32_t i = 0; a->kind && i < a->kind->var_count; i++)
            if (a->kind->vars[i].of_stock && a->kind->vars[i].initial.type != VALUE_REF)
                actor_vars(w, a)[i] = value_integer(extremes[random_next(chance) % COUNT_OF(extremes)]);
}

/* A save cannot know the range of a behaviour's working state, so every behaviour must bear any. */
TEST(the_demos_kinds_stay_within_the_limits_whatever_their_stock_state) {
    small_game *g = small_game_write("");
    small_game_map(g, "test", ".....|..\n.....|..\n.....|.#\n..h..|.#\n########\n", "h=hero");
    const char *level_mod = g->options.game, *path = scratch_path(&g->folder, "slot");
    g->options = (content_options){SOURCE_DIR "/assets", &level_mod, 1};
    small_game_load(g);
    uint64_t chance = 1;
    for (int32_t kind = 0; kind < g->defs->kind_count; kind++) {
        campaign *c = busy_begin(g->content, "test", 0);
        world *w = play_world(campaign_play(c));
        world_spawn(w, &g->defs->kinds[kind], PX(100), PX(40));
        for (int32_t tick = 0; tick < 150 && play_step(campaign_play(c), busy_buttons(kind, tick), &g->log); tick++)
            if (tick % 3 == 0)
                forge_stock_state(w, &chance);
        busy_save(c, path);
        campaign_free(c);
        report_clear(&g->log);
        c = save_read(&mem_system, g->content, path, 0, &g->log);
        expect_done(c, &g->log);
        campaign_free(c);
    }
    small_game_free(g);
}

TEST(scores_stay_in_order_and_the_lowest_drops_out) {
    score_table table = {0};
    assert_int_equal(scores_rank(&table, 0), NONE);
    for (int i = 1; i <= MAX_SCORES; i++)
        assert_int_equal(scores_add(&table, &(score_entry){"old", 10L * i}), 0);
    assert_int_equal(scores_add(&table, &(score_entry){"low", 10}), NONE);
    assert_int_equal(scores_add(&table, &(score_entry){"tie", 90}), 2);
    assert_int_equal(table.count, MAX_SCORES);
    assert_int_equal(table.entries[MAX_SCORES - 1].score, 20);
}

TEST(scores_come_back_from_their_file_and_a_damaged_one_is_kept) {
    scratch folder = scratch_make();
    report log = {.memory = &mem_system};
    const char *path = scratch_path(&folder, "scores");
    score_table table, read;
    assert_true(scores_read(&mem_system, path, &table, &log));
    scores_add(&table, &(score_entry){"Zoë", 500, 99, DIFFICULTY_HARD, 3, true});
    assert_true(scores_write(&mem_system, path, &table, OVERWRITE_GOOD, &log));
    assert_true(scores_read(&mem_system, path, &read, &log));
    const score_entry *best = &read.entries[0];
    assert_string_equal(best->name, "Zoë");
    assert_true(read.count == 1 && best->score == 500 && best->date == 99 && best->difficulty == DIFFICULTY_HARD &&
                best->levels_won == 3 && best->ended);
    scratch_write(&folder, "scores", "POGOBEST");
    assert_false(scores_read(&mem_system, path, &read, &log));
    assert_int_equal(read.count, 0);
    assert_false(scores_write(&mem_system, path, &table, OVERWRITE_GOOD, &log));
    report_clear(&log);
    scratch_remove(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_outlives_changes_to_variables_and_weapons),
        cmocka_unit_test(the_level_restarts_when_an_action_is_gone),
        cmocka_unit_test(the_level_restarts_when_its_map_has_changed),
        cmocka_unit_test(a_history_that_the_content_no_longer_repeats_is_neither_rewound_nor_recorded),
        cmocka_unit_test(a_history_is_rebuilt_in_slices_while_play_goes_on),
        cmocka_unit_test(a_retry_after_a_load_does_not_wait_for_the_history_or_lose_it),
        cmocka_unit_test(a_save_that_lacks_its_checkpoint_finds_it_by_its_buttons_or_else_stands_in_for_it),
        cmocka_unit_test(a_label_is_read_without_the_game),
        cmocka_unit_test(a_newer_or_damaged_file_is_overwritten_only_when_asked),
        cmocka_unit_test(a_forged_file_with_a_right_checksum_is_refused_or_harmless),
        cmocka_unit_test(the_demos_kinds_stay_within_the_limits_whatever_their_stock_state),
        cmocka_unit_test(scores_stay_in_order_and_the_lowest_drops_out),
        cmocka_unit_test(scores_come_back_from_their_file_and_a_damaged_one_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
