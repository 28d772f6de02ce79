#include "game/replay.h"
#include "support/busy_game.h"
#include "support/test.h"

#include <stdio.h>

/* Each button does one thing, for each tick that it is held. */
enum { SCORE = BUTTON_RIGHT, GAIN_LIFE = BUTTON_LEFT, CHECKPOINT = BUTTON_UP, DIE = BUTTON_DOWN };
enum { WIN = BUTTON_JUMP, WIN_SECRETLY = BUTTON_POGO, TAKE_GEM = BUTTON_FIRE };
enum { ENTER_CAVE = BUTTON_JUMP, ENTER_CASTLE = BUTTON_POGO, ENTER_NOWHERE = BUTTON_FIRE };

static const char lua[] =
    "actor 'hero' { group = 'hero', tick = function(self)\n"
    "  local held, vars = world.held, world.vars\n"
    "  if held.right then vars.score = vars.score + 1; vars.key = true end\n"
    "  if held.left then vars.lives = vars.lives + 1 end\n"
    "  if held.up then world.checkpoint() end\n"
    "  if held.down then self:kill() end\n"
    "  if held.jump then world.win() end\n"
    "  if held.pogo then world.win('castle') end\n"
    "  if held.fire then world.find { kind = 'gem' }[1]:kill() end\n"
    "end }\n"
    "actor 'token' { group = 'hero', tick = function(self)\n"
    "  world.vars.flag = world.finished('cave', 'castle')\n"
    "  if world.held.jump then world.win('cave') end\n"
    "  if world.held.pogo then world.win('castle') end\n"
    "  if world.held.fire then world.win(self) end\n"
    "end }\n"
    "actor 'gem' { item = true }\n"
    "actor 'nook' { secret = true, tick = function(self) if world.held.right then self:kill() end end }\n"
    "level 'castle' { ending = true }\n";

typedef struct {
    small_game *g;
    campaign *c;
} trip;

static small_game *write_game(bool with_map) {
    small_game *g = small_game_write(lua);
    small_game_file(g, "game.lua",
                    "game { first_level = 'cave', vars = { score = 0, lives = 3, flag = false },\n"
                    "       level_vars = { key = false } }");
    small_game_map(g, "cave", "hggg\n####\n", "h=hero g=gem");
    small_game_map(g, "castle", "h\n#\n", "h=hero");
    if (with_map)
        small_game_map(g, "map", "t\n#\n", "t=token");
    return g;
}

static trip set_out(small_game *g) {
    small_game_load(g);
    return (trip){g, busy_begin(g->content, NULL, PLAY_REWINDS | PLAY_RECORDS)};
}

static void come_home(trip *t) {
    campaign_free(t->c);
    small_game_free(t->g);
}

static campaign_outcome press(trip *t, unsigned buttons, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++)
        expect_done(play_step(campaign_play(t->c), buttons, &t->g->log), &t->g->log);
    return campaign_settle(t->c, &t->g->log);
}

static int64_t var(const trip *t, const char *name) {
    return campaign_var(t->c, FIND_NAMED(t->g->defs->vars, t->g->defs->var_count, name)).integer;
}

static const char *place(const trip *t) {
    return play_level(campaign_play(t->c))->source;
}

static trip enter_cave(void) {
    trip t = set_out(write_game(true));
    assert_true(campaign_on_map(t.c));
    assert_int_equal(press(&t, ENTER_CAVE, 1), OUTCOME_ENTERED);
    assert_string_equal(place(&t), "cave");
    return t;
}

static void save_and_load(trip *t) {
    const char *path = scratch_path(&t->g->folder, "slot.save");
    busy_save(t->c, path);
    campaign_free(t->c);
    small_game_load(t->g);
    t->c = save_read(&mem_system, t->g->content, path, PLAY_REWINDS, &t->g->log);
    expect_done(t->c, &t->g->log);
}

TEST(a_win_carries_the_variables_and_the_exit_to_the_map) {
    trip t = enter_cave();
    assert_int_equal(press(&t, SCORE, 5), OUTCOME_NONE);
    assert_int_equal(press(&t, WIN_SECRETLY, 1), OUTCOME_FINISHED);
    assert_true(campaign_on_map(t.c));
    press(&t, 0, 1);
    assert_int_equal(var(&t, "score"), 5);
    assert_int_equal(var(&t, "key"), 0);
    assert_int_equal(var(&t, "flag"), 1);
    assert_int_equal(press(&t, ENTER_CASTLE, 1), OUTCOME_ENTERED);
    assert_int_equal(press(&t, WIN, 1), OUTCOME_ENDING);
    assert_int_equal(campaign_score(t.c), 5);
    come_home(&t);
}

TEST(a_level_keeps_its_best_time_and_its_best_share_of_items) {
    trip t = enter_cave();
    assert_null(campaign_record(t.c, "cave"));
    press(&t, TAKE_GEM, 2);
    press(&t, WIN, 1);
    press(&t, ENTER_CAVE, 1);
    press(&t, WIN | TAKE_GEM, 1);
    save_and_load(&t);
    int32_t count;
    const level_record *best = campaign_records(t.c, &count);
    assert_int_equal(count, 1);
    assert_int_equal(best->best_ticks, 1);
    assert_true(best->items.found == 2 && best->items.total == 3);
    assert_int_equal(play_world(campaign_play(t.c))->start.finished_count, 1);
    come_home(&t);
}

TEST(a_level_keeps_its_most_secrets_apart_from_its_items) {
    small_game *g = write_game(true);
    small_game_map(g, "cave", "hgnn\n####\n", "h=hero g=gem n=nook");
    trip t = set_out(g);
    press(&t, ENTER_CAVE, 1);
    item_count before = play_secrets(campaign_play(t.c));
    assert_true(before.found == 0 && before.total == 2);
    press(&t, SCORE | WIN, 1);
    press(&t, ENTER_CAVE, 1);
    press(&t, TAKE_GEM | WIN, 1);
    save_and_load(&t);
    const level_record *best = campaign_record(t.c, "cave");
    assert_true(best->secrets.found == 2 && best->secrets.total == 2);
    assert_true(best->items.found == 1 && best->items.total == 1);
    come_home(&t);
}

TEST(deaths_cost_lives_until_the_game_is_over) {
    trip t = enter_cave();
    press(&t, SCORE, 2);
    press(&t, CHECKPOINT, 1);
    for (int lives = 2; lives > 0; lives--) {
        press(&t, SCORE, 4);
        assert_int_equal(press(&t, DIE, 1), OUTCOME_RETRIED);
        save_and_load(&t);
        assert_int_equal(var(&t, "lives"), lives);
        assert_int_equal(var(&t, "score"), 2);
    }
    assert_int_equal(press(&t, DIE, 1), OUTCOME_GAME_OVER);
    come_home(&t);
}

TEST(lives_lost_and_gained_both_carry) {
    trip t = enter_cave();
    press(&t, DIE, 1);
    press(&t, GAIN_LIFE, 2);
    press(&t, WIN, 1);
    assert_int_equal(var(&t, "lives"), 4);
    come_home(&t);
}

TEST(a_life_gained_since_the_checkpoint_is_not_lost_twice) {
    trip t = enter_cave();
    press(&t, DIE, 1);
    press(&t, DIE, 1);
    press(&t, GAIN_LIFE, 1);
    assert_int_equal(press(&t, DIE, 1), OUTCOME_RETRIED);
    assert_int_equal(var(&t, "lives"), 1);
    press(&t, GAIN_LIFE, 1);
    assert_int_equal(var(&t, "lives"), 2);
    come_home(&t);
}

TEST(unlimited_lives_cost_nothing_and_show_in_the_replay) {
    trip t = set_out(write_game(true));
    campaign_set_assists(t.c, (play_assists){100, true});
    press(&t, ENTER_CAVE, 1);
    for (int i = 0; i < 5; i++)
        assert_int_equal(press(&t, DIE, 1), OUTCOME_RETRIED);
    assert_int_equal(var(&t, "lives"), 3);
    assert_true(play_assists_had(campaign_play(t.c)).unlimited_lives);
    come_home(&t);
}

TEST(leaving_and_restarting_undo_gains_but_not_deaths) {
    trip t = enter_cave();
    press(&t, SCORE | GAIN_LIFE | CHECKPOINT, 3);
    press(&t, DIE, 1);
    assert_true(campaign_restart(t.c, &t.g->log));
    assert_true(var(&t, "score") == 0 && var(&t, "lives") == 2);
    assert_true(play_step(campaign_play(t.c), SCORE | DIE, &t.g->log));
    assert_true(campaign_leave(t.c, &t.g->log));
    assert_true(var(&t, "score") == 0 && var(&t, "lives") == 1);
    assert_null(campaign_record(t.c, "cave"));
    assert_false(campaign_leave(t.c, &t.g->log));
    come_home(&t);
}

TEST(a_misnamed_entrance_is_an_error_that_loses_nothing) {
    trip t = set_out(write_game(true));
    assert_int_equal(press(&t, ENTER_NOWHERE, 1), OUTCOME_FAILED);
    assert_contains(report_first_error(&t.g->log), "the world map leads to");
    assert_true(campaign_restart(t.c, &t.g->log));
    assert_int_equal(press(&t, ENTER_CAVE, 1), OUTCOME_ENTERED);
    come_home(&t);
}

TEST(with_no_map_an_exit_names_the_next_level) {
    trip t = set_out(write_game(false));
    assert_false(campaign_can_leave(t.c));
    assert_int_equal(press(&t, SCORE | WIN_SECRETLY, 1), OUTCOME_FINISHED);
    assert_string_equal(place(&t), "castle");
    assert_int_equal(press(&t, SCORE | WIN, 1), OUTCOME_ENDING);
    assert_int_equal(campaign_score(t.c), 2);
    come_home(&t);
}

TEST(next_chains_levels_with_or_without_a_map) {
    for (int with_map = 0; with_map < 2; with_map++) {
        small_game *g = write_game(with_map);
        small_game_file(g, "actors/chain.lua", "level 'cave' { next = 'tunnel' }");
        small_game_map(g, "tunnel", "h\n#\n", "h=hero");
        trip t = set_out(g);
        if (with_map)
            press(&t, ENTER_CAVE, 1);
        assert_int_equal(press(&t, SCORE | WIN, 1), OUTCOME_FINISHED);
        assert_string_equal(place(&t), "tunnel");
        assert_int_equal(press(&t, SCORE | WIN, 1), with_map ? OUTCOME_FINISHED : OUTCOME_ENDING);
        assert_int_equal(campaign_score(t.c), 2);
        come_home(&t);
    }
}

TEST(an_exit_that_means_nothing_is_an_error_and_not_the_ending) {
    trip t = set_out(write_game(false));
    world_win(play_world(campaign_play(t.c)), "castel");
    assert_int_equal(press(&t, 0, 1), OUTCOME_FAILED);
    assert_contains(report_first_error(&t.g->log), "Did you mean \"castle\"?");
    come_home(&t);
}

TEST(the_ending_exit_ends_the_game_with_or_without_a_map) {
    for (int with_map = 0; with_map < 2; with_map++) {
        small_game *g = write_game(with_map);
        small_game_mod_file(g, 1, "actors/end.lua", "game { ending_exit = 'saved' } level 'cave' { next = 'castle' }");
        trip t = set_out(g);
        if (with_map)
            assert_int_equal(press(&t, ENTER_CAVE, 1), OUTCOME_ENTERED);
        world_win(play_world(campaign_play(t.c)), "saved");
        assert_int_equal(press(&t, 0, 1), OUTCOME_ENDING);
        come_home(&t);
    }
}

TEST(a_lone_level_has_no_game_over) {
    trip t = {write_game(true), NULL};
    small_game_load(t.g);
    t.c = busy_begin(t.g->content, "cave", PLAY_REWINDS);
    for (int i = 0; i < 5; i++)
        assert_int_equal(press(&t, DIE, 1), OUTCOME_RETRIED);
    assert_true(campaign_is_lone(t.c));
    assert_int_equal(press(&t, WIN, 1), OUTCOME_ENDING);
    come_home(&t);
}

TEST(a_list_is_carried_from_level_to_level_without_its_actors) {
    small_game *g = write_game(true);
    small_game_mod_file(
        g, 1, "actors/bag.lua",
        "game { vars = { bag = list() } }\n"
        "patch 'hero' { append = { tick = function(self)\n"
        "  table.insert(world.vars.bag, 'in ' .. world.level) table.insert(world.vars.bag, self) end } }");
    trip t = set_out(g);
    press(&t, ENTER_CAVE, 1);
    assert_int_equal(press(&t, WIN, 1), OUTCOME_FINISHED);
    for (int i = 0; i < 2; i++, save_and_load(&t)) {
        const value_list *bag = campaign_var(t.c, FIND_NAMED(g->defs->vars, g->defs->var_count, "bag")).list;
        assert_int_equal(bag->count, 2);
        assert_string_equal(bag->items[0].text, "in cave");
        assert_true(bag->items[1].type == VALUE_REF && bag->items[1].ref.id == 0);
    }
    come_home(&t);
}

TEST(what_a_mod_added_survives_while_the_mod_is_off) {
    small_game *g = write_game(true);
    small_game_mod_file(g, 1, "game.lua", "game { vars = { pearls = 0 } }");
    small_game_mod_file(g, 1, "actors/pearl.lua",
                        "patch 'hero' { append = { tick = function() world.vars.pearls = 8 end } }");
    small_game_map(g, "reef", "h\n#\n", "h=hero");
    trip t = set_out(g);
    for (int i = 0; i < 2; i++) {
        assert_true(campaign_enter(t.c, "reef", &g->log));
        press(&t, i == 0 ? WIN : 0, 1);
    }
    g->options.mod_count = 0;
    assert_int_equal(remove(scratch_format(&g->folder, "%s/levels/reef.tmx", g->options.game)), 0);
    save_and_load(&t);
    assert_contains(small_game_problems(g), "the level \"reef\" was left");
    press(&t, ENTER_CAVE, 1);
    assert_int_equal(press(&t, WIN, 1), OUTCOME_FINISHED);
    g->options.mod_count = 1;
    save_and_load(&t);
    assert_int_equal(var(&t, "pearls"), 8);
    assert_non_null(campaign_record(t.c, "reef"));
    come_home(&t);
}

TEST(what_a_mod_added_in_a_level_is_carried_on_by_a_win_with_the_mod_off) {
    small_game *g = write_game(true);
    small_game_mod_file(g, 1, "actors/pearl.lua",
                        "game { vars = { pearls = 0 } }\n"
                        "patch 'hero' { append = { tick = function() world.vars.pearls = 8 end } }");
    trip t = set_out(g);
    press(&t, ENTER_CAVE, 1);
    press(&t, 0, 1);
    g->options.mod_count = 0;
    save_and_load(&t);
    assert_int_equal(press(&t, WIN, 1), OUTCOME_FINISHED);
    g->options.mod_count = 1;
    save_and_load(&t);
    assert_int_equal(var(&t, "pearls"), 8);
    come_home(&t);
}

TEST(a_default_does_not_stick_from_level_to_level_but_a_change_does) {
    small_game *g = write_game(true);
    small_game_mod_file(g, 1, "game.lua", "game { vars = { score = 50, lives = 4 } }");
    trip t = set_out(g);
    press(&t, ENTER_CAVE, 1);
    press(&t, DIE, 1);
    press(&t, WIN, 1);
    for (int mods = 0; mods < 2; mods++) {
        g->options.mod_count = mods;
        save_and_load(&t);
        assert_int_equal(var(&t, "score"), 50 * mods);
        assert_int_equal(var(&t, "lives"), 3);
    }
    come_home(&t);
}

TEST(the_checkpoint_is_kept_when_a_mod_has_changed) {
    trip t = enter_cave();
    press(&t, SCORE, 2);
    press(&t, CHECKPOINT, 1);
    press(&t, SCORE, 2);
    press(&t, CHECKPOINT, 1);
    assert_true(play_seek(campaign_play(t.c), 5, &t.g->log));
    small_game_mod_file(t.g, 1, "actors/rich.lua",
                        "patch 'hero' { append = { tick = function() world.vars.flag = true end } }");
    for (int deaths = 0; deaths < 2; deaths++) {
        save_and_load(&t);
        press(&t, SCORE, 3);
        assert_int_equal(press(&t, DIE, 1), OUTCOME_RETRIED);
        assert_int_equal(play_world(campaign_play(t.c))->now.tick, 3);
        assert_int_equal(var(&t, "score"), 2);
    }
    come_home(&t);
}

TEST(a_level_of_a_past_release_is_retried_on_it_and_left_for_todays_game) {
    small_game *g = small_game_write("");
    g->options.game = SOURCE_DIR "/assets";
    small_game_load(g);
    campaign *c = save_read(&mem_system, g->content, SOURCE_DIR "/tests/fixtures/version1_demo/village.save",
                            PLAY_REWINDS, &g->log);
    expect_done(c && campaign_loaded_whole(c), &g->log);
    trip t = {g, c};
    content *past = play_content(campaign_play(c));
    assert_ptr_not_equal(past, g->content);
    assert_true(play_seek(campaign_play(c), 10, &g->log) && play_world(campaign_play(c))->now.tick == 10);
    world *w = play_world(campaign_play(c));
    assert_true(w->start.old_rules);
    actor_kill(w, world_hero(w));
    assert_int_equal(press(&t, 0, 1), OUTCOME_RETRIED);
    assert_ptr_equal(play_content(campaign_play(c)), past);
    assert_true(w->now.tick == 0 && !w->start.old_rules);
    w->start.old_rules = true;
    world_win(w, NULL);
    assert_int_equal(press(&t, 0, 1), OUTCOME_FINISHED);
    assert_ptr_equal(play_content(campaign_play(c)), g->content);
    assert_false(play_world(campaign_play(c))->start.old_rules);
    assert_true(campaign_on_map(c) && campaign_record(c, "village") && var(&t, "lives") == 2);
    press(&t, 0, 1);
    assert_string_equal(campaign_entrance(c)->name, "village");
    come_home(&t);
}

/* All that an evening of play does. False as soon as anything fails. */
static bool play_an_evening(const allocator *memory, small_game *g, report *log) {
    const char *save = scratch_path(&g->folder, "slot.save"), *replay = scratch_path(&g->folder, "cave.replay");
    campaign *c = campaign_begin(memory, g->content, &(campaign_options){.keeps = PLAY_REWINDS | PLAY_RECORDS}, log);
    const unsigned steps[] = {ENTER_CAVE, SCORE, WIN, ENTER_CAVE, CHECKPOINT, DIE, SCORE};
    bool good = c != NULL;
    for (size_t i = 0; good && i < COUNT_OF(steps); i++)
        good = play_step(campaign_play(c), steps[i], log) && campaign_settle(c, log) != OUTCOME_FAILED;
    good = good && save_write(c, save, &(save_options){0, "picture", 7}, log) &&
           replay_write(campaign_play(c), replay, OVERWRITE_GOOD, log) && campaign_leave(c, log);
    campaign_free(c);
    save_label label = {0};
    good = good && save_read_label(memory, save, &label, log) == STORED_GOOD;
    mem_free(memory, label.picture);
    c = good ? save_read(memory, g->content, save, PLAY_REWINDS, log) : NULL;
    play *p = c ? replay_read(memory, g->content, replay, NULL, PLAY_REWINDS, log) : NULL;
    good = p && play_seek(p, play_length(p), log) && play_seek(campaign_play(c), 1, log);
    if (good)
        assert_int_equal(campaign_score(c), 1);
    play_free(p);
    campaign_free(c);
    return good;
}

TEST(each_allocation_may_fail) {
    small_game *g = write_game(true);
    small_game_load(g);
    test_memory memory = {0};
    for (long fail_at = 1; memory.calls >= memory.fail_at; fail_at++) {
        report log = {.memory = &mem_system};
        expect_done(play_an_evening(test_memory_init(&memory, fail_at), g, &log) || log.out_of_memory, &log);
        assert_int_equal(memory.live, 0);
        report_clear(&log);
    }
    assert_true(memory.calls > 100);
    small_game_free(g);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_win_carries_the_variables_and_the_exit_to_the_map),
        cmocka_unit_test(a_level_keeps_its_best_time_and_its_best_share_of_items),
        cmocka_unit_test(a_level_keeps_its_most_secrets_apart_from_its_items),
        cmocka_unit_test(deaths_cost_lives_until_the_game_is_over),
        cmocka_unit_test(lives_lost_and_gained_both_carry),
        cmocka_unit_test(a_life_gained_since_the_checkpoint_is_not_lost_twice),
        cmocka_unit_test(unlimited_lives_cost_nothing_and_show_in_the_replay),
        cmocka_unit_test(leaving_and_restarting_undo_gains_but_not_deaths),
        cmocka_unit_test(a_misnamed_entrance_is_an_error_that_loses_nothing),
        cmocka_unit_test(with_no_map_an_exit_names_the_next_level),
        cmocka_unit_test(a_lone_level_has_no_game_over),
        cmocka_unit_test(a_list_is_carried_from_level_to_level_without_its_actors),
        cmocka_unit_test(what_a_mod_added_survives_while_the_mod_is_off),
        cmocka_unit_test(next_chains_levels_with_or_without_a_map),
        cmocka_unit_test(the_ending_exit_ends_the_game_with_or_without_a_map),
        cmocka_unit_test(an_exit_that_means_nothing_is_an_error_and_not_the_ending),
        cmocka_unit_test(what_a_mod_added_in_a_level_is_carried_on_by_a_win_with_the_mod_off),
        cmocka_unit_test(a_default_does_not_stick_from_level_to_level_but_a_change_does),
        cmocka_unit_test(the_checkpoint_is_kept_when_a_mod_has_changed),
        cmocka_unit_test(a_level_of_a_past_release_is_retried_on_it_and_left_for_todays_game),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
