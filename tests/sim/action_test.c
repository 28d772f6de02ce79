/* The tick: motion values, the order of things, waking, and the actor table. */
#include "base/angle.h"
#include "support/stage.h"

#include <stdio.h>
#include <string.h>

#define KIND(name, keys) "actor '" name "' { box = { width = 8, height = 8 }, " keys " }\n"

static const char hall[] = "................\n"
                           "..a.....b.......\n"
                           "................\n";

/* Each tick's move along x, and "t" where it thought. */
static void check_motion(int motion, const char *wanted) {
    char lua[256], got[64] = "";
    snprintf(lua, sizeof lua,
             KIND("a", "motion = %d, ticks = 3, move = { x = 6 }, vars = { n = 0 },"
                       "think = function(self) self.n = self.n + 1 end") KIND("b", ""),
             motion);
    stage s = stage_open(lua, hall, "a=a b=b");
    actor *a = stage_actor(&s, "a");
    for (int tick = 0; tick < 6; tick++) {
        int x = a->x, thinks = stage_var(&s, a, "n");
        stage_run(&s, 1, 0);
        snprintf(got + strlen(got), sizeof got - strlen(got), "%d%s ", (a->x - x) / FIXED_ONE,
                 stage_var(&s, a, "n") > thinks ? "t" : "");
        assert_int_equal(a->jerked, a->x - x == PX(6));
    }
    assert_string_equal(got, wanted);
    stage_close(&s);
}

TEST(each_motion_thinks_and_moves_as_its_row_says) {
    check_motion(0, "2 2 2t 2 2 2t ");
    check_motion(1, "0 0 6t 0 0 6t ");
    check_motion(2, "0t 0 0 0 0 0 ");
    check_motion(3, "0t 0t 6t 0t 0t 6t ");
    check_motion(4, "2t 2t 2t 2t 2t 2t ");
}

TEST(a_spread_move_never_drifts_and_left_mirrors_right) {
    stage s = stage_open(KIND("a", "ticks = 7, move = { x = 1 }"), hall, "a=a b=a,facing=left");
    for (int tick = 1; tick <= 140; tick++) {
        stage_run(&s, 1, 0);
        assert_int_equal(s.w->actors[0].x - PX(40), PX(136) - s.w->actors[1].x);
    }
    assert_px(s.w->actors[0].x, 60);
    stage_close(&s);
}

TEST(thinking_once_steers_the_next_action_and_thinking_always_steers_now) {
    stage s = stage_open(
        "local function turn(self) self.x_state = 'left' end\n" KIND("a", "motion = 0, move = { x = 2 }, think = turn")
            KIND("b", "motion = 4, move = { x = 2 }, think = turn"),
        hall, "a=a b=b");
    stage_run(&s, 1, 0);
    assert_px(stage_actor(&s, "a")->x, 42);
    assert_px(stage_actor(&s, "b")->x, 134);
    stage_close(&s);
}

TEST(hooks_run_in_order_and_enter_only_after_a_change) {
    stage s = stage_open("game { vars = { log = '' } }\n"
                         "local function note(c) return function() world.vars.log = world.vars.log .. c end end\n" KIND(
                             "a", "enter = note 'E', tick = note 't', think = note 'T', start = 'one',"
                                  "actions = { one = { ticks = 2, next = 'two' }, two = { ticks = 2 } }") KIND("b", ""),
                         hall, "a=a b=b");
    stage_run(&s, 6, 0);
    assert_string_equal(s.w->vars[0].text, "EttTEttTttT");
    stage_close(&s);
}

TEST(the_last_choice_beats_next_and_defeat_beats_both) {
    stage s =
        stage_open(KIND("a", "health = 1, defeated = 'down', start = 'go', actions = { down = {}, x = {}, y = {},"
                             "go = { next = 'x', think = function(self) if self.name == 'b' then self:damage(1) end "
                             "self:set_action('x'); self:set_action('y') end } }") "actor 'b' { extends = 'a' }",
                   hall, "a=a b=b");
    stage_run(&s, 1, 0);
    assert_action(stage_actor(&s, "a"), "y");
    assert_action(stage_actor(&s, "b"), "down");
    stage_close(&s);
}

TEST(choosing_the_same_action_restarts_it_and_undoes_what_hooks_set) {
    stage s = stage_open(KIND("a", "ticks = 9") KIND("b", ""), hall, "a=a b=b");
    actor *a = stage_actor(&s, "a");
    stage_run(&s, 4, 0);
    a->gravity = PX(1);
    actor_set_box(s.w, a, PX(2), PX(2));
    actor_set_action(s.w, a, 0);
    stage_run(&s, 1, 0);
    assert_int_equal(a->action_tick, 0);
    assert_int_equal(a->gravity, 0);
    assert_px(a->width, 8);
    stage_close(&s);
}

TEST(frames_spread_over_the_action_or_loop_at_their_own_rate) {
    stage s = stage_open(KIND("a", "ticks = 4, frames = { 5, 6 }") KIND("b", "frames = { 1, 2, 3 }, frame_ticks = 2"),
                         hall, "a=a b=b");
    const int spread[] = {5, 5, 6, 6, 5, 5, 6}, looped[] = {1, 1, 2, 2, 3, 3, 1};
    for (size_t i = 0; i < COUNT_OF(spread); i++) {
        stage_run(&s, 1, 0);
        assert_int_equal(actor_frame(stage_actor(&s, "a")), spread[i]);
        assert_int_equal(actor_frame(stage_actor(&s, "b")), looped[i]);
    }
    stage_close(&s);
}

TEST(a_still_actor_keeps_its_facing_and_swings_round_in_turn_ticks) {
    stage s = stage_open(KIND("a", "turn_ticks = 4, x_state = 'still'"), hall, "a=a b=a,facing=left");
    actor *a = &s.w->actors[0];
    assert_int_equal(s.w->actors[1].rotation, DEGREES(180));
    assert_int_equal(s.w->actors[1].x_state, 0);
    actor_set_x_state(a, -1);
    actor_set_x_state(a, 0);
    assert_int_equal(a->dir, -1);
    for (int tick = 1; tick <= 5; tick++) {
        stage_run(&s, 1, 0);
        assert_int_equal(a->rotation, DEGREES(45 * min_of(tick, 4)));
    }
    stage_close(&s);
}

TEST(a_spawned_actor_starts_next_tick_and_a_full_table_refuses) {
    stage s = stage_open("game { spare_actors = 2 }\n" KIND("a", "tick = stock.spawn { kind = 'c' }") KIND("b", "")
                             KIND("c", "move = { x = 1 }"),
                         hall, "a=a b=b");
    stage_run(&s, 1, 0);
    assert_px(stage_actor(&s, "c")->x, 40);
    stage_run(&s, 5, 0);
    assert_px(stage_actor(&s, "c")->x, 45);
    assert_int_equal(stage_count(&s, "c"), 2);
    stage_close(&s);
}

TEST(the_killed_stop_at_once_and_their_handles_never_name_another) {
    stage s = stage_open(KIND("a", "move = { x = 1 }") KIND("b", ""), hall, "a=a b=b");
    actor *a = stage_actor(&s, "a");
    const kind_def *kind = a->kind;
    handle old = actor_handle(a);
    actor_kill(s.w, a);
    assert_int_equal(a->x_state, 0);
    assert_ptr_equal(world_actor(s.w, old), a);
    stage_run(&s, 1, 0);
    assert_ptr_equal(world_spawn(s.w, kind, PX(50), PX(20)), a);
    assert_null(world_actor(s.w, old));
    stage_close(&s);
}

TEST(becoming_keeps_the_id_and_shared_variables) {
    stage s =
        stage_open(KIND("a", "vars = { n = 1, only = 2 }, think = function(self) self.n = 7; self:become('c') end")
                       KIND("b", "") KIND("c", "health = 3, vars = { fresh = 4, n = 0 }"),
                   hall, "a=a b=b");
    handle h = actor_handle(stage_actor(&s, "a"));
    stage_run(&s, 1, 0);
    actor *c = stage_actor(&s, "c");
    assert_ptr_equal(world_actor(s.w, h), c);
    assert_int_equal(stage_var(&s, c, "n"), 7);
    assert_int_equal(stage_var(&s, c, "fresh"), 4);
    assert_int_equal(c->health, 3);
    stage_close(&s);
}

TEST(actors_wake_within_64_px_of_the_view_and_sleep_beyond) {
    stage s = stage_open("game { view = { width = 160, height = 100 } }\n" KIND("a", "move = { x = 1 }")
                             KIND("b", "move = { x = 1 }, offscreen = 'remove'")
                                 KIND("c", "move = { x = 1 }, always_awake = true") KIND("hero", "x_state = 'still'"),
                         "h............a..................\n"
                         ".............b.......c..........\n",
                         "a=a b=b c=c h=hero");
    actor *a = stage_actor(&s, "a");
    stage_run(&s, 30, 0);
    assert_px(a->x, 228); /* its left side is 64 px past the view */
    assert_int_equal(stage_count(&s, "b"), 0);
    assert_px(stage_actor(&s, "c")->x, 374);
    actor_teleport(s.w, world_hero(s.w), PX(240), PX(16));
    stage_run(&s, 2, 0);
    assert_px(a->x, 230);
    stage_close(&s);
}

TEST(with_a_wake_distance_actors_wake_later_and_still_sleep_beyond_64_px) {
    stage s =
        stage_open("game { view = { width = 160, height = 100 }, wake_distance = 16 }\n" KIND("a", "move = { x = 1 }")
                       KIND("b", "move = { x = 1 }") KIND("hero", "x_state = 'still'"),
                   "h.........b.a...................\n", "a=a b=b h=hero");
    actor *a = stage_actor(&s, "a");
    stage_run(&s, 70, 0);
    assert_px(a->x, 200);
    assert_px(stage_actor(&s, "b")->x, 228);
    actor_teleport(s.w, a, PX(179), a->y);
    stage_run(&s, 2, 0);
    assert_px(a->x, 181);
    stage_close(&s);
}

TEST(touches_need_overlap_and_come_in_table_order) {
    stage s = stage_open(
        "game { vars = { log = '' } }\n"
        "actor 'big' { box = { width = 40, height = 8 }, touches = { 'y', 'x' },\n"
        "  touch = function(self, other) world.vars.log = world.vars.log .. other.kind end }\n" KIND("p", "group = 'x'")
            KIND("q", "group = 'y'") KIND(
                "r", "group = 'x', touchable = false") "actor 's' { box = { width = 24, height = 8 }, group = 'x' }",
        "..pBqs..\n"
        "...r....\n",
        "B=big p=p q=q r=r s=s");
    actor_teleport(s.w, stage_actor(&s, "r"), PX(56), PX(16));
    stage_run(&s, 1, 0);
    assert_string_equal(s.w->vars[0].text, "pq");
    stage_close(&s);
}

TEST(hooks_that_call_each_other_for_ever_fail_with_the_place) {
    stage s = stage_open(
        KIND("a", "think = function(self) self:use(self) end, used = function(self) self:use(self) end") KIND("b", ""),
        hall, "a=a b=b");
    assert_false(world_step(s.w, 0));
    assert_contains(s.w->failure, "test.lua:1");
    assert_false(world_step(s.w, 0));
    assert_int_equal(s.w->now.tick, 1);
    stage_close(&s);
}

TEST(work_that_multiplies_is_stopped_with_the_kind_to_blame) {
    stage s = stage_open("game { spare_actors = 7000 }\n" KIND("b", "")
                             KIND("a", "group = 'heap', touches = { 'heap' }, touch = stock.face_hero"),
                         hall, "a=a b=b");
    const actor *a = stage_actor(&s, "a");
    while (world_spawn(s.w, a->kind, a->x, a->y)) {
    }
    stage_run(&s, 1, 0);
    assert_false(world_step(s.w, 0));
    assert_contains(s.w->failure, "test.lua:3: at \"a\", one tick's collisions passed the limit");
    stage_close(&s);
}

TEST(a_speech_box_holds_the_world_and_answers_by_the_buttons) {
    stage s = stage_open(
        KIND("a", "vars = { got = 0 }, enter = function(self) self:say('Tea?', { 'Yes', 'No', 'Later' }) end,"
                  "answered = function(self, choice) self.got = choice end") KIND("b", "move = { x = 1 }"),
        hall, "a=a b=b");
    stage_run(&s, 5, BUTTON_JUMP);
    stage_run(&s, 1, BUTTON_UP);
    assert_px(stage_actor(&s, "b")->x, 137);
    stage_run(&s, 2, BUTTON_FIRE);
    assert_int_equal(stage_var(&s, stage_actor(&s, "a"), "got"), 3);
    assert_px(stage_actor(&s, "b")->x, 138);
    stage_close(&s);
}

TEST(a_variable_may_hide_a_lesser_field_with_a_warning) {
    stage s = stage_open("actor 'a' { vars = { id = 7, ready = 0 }, tick = function(self) self.ready = self.id end }",
                         "a\n", "a=a");
    assert_contains(small_game_problems(s.game), "hides the field \"ready\"");
    stage_run(&s, 1, 0);
    assert_int_equal(stage_var(&s, stage_actor(&s, "a"), "ready"), 7);
    stage_close(&s);
}

TEST(a_tick_with_only_stock_hooks_allocates_nothing) {
    stage s = stage_open(
        KIND("hero", "group = 'hero', gravity = true, jump_velocity = 3, think = stock.hop")
            KIND("shot", "") "weapon 'gun' { shot = 'shot', speed = 5, delay = 2, pierce = true, hits = { 'hero' } "
                             "}\n" KIND("a", "weapon = 'gun', tick = { stock.shoot_at_hero, stock.patrol, stock.spawn "
                                             "{ kind = 'puff' } },"
                                             "touch = stock.push") KIND("puff", "ticks = 5, next = 'remove'"),
        "..a...h.\n"
        "########\n",
        "a=a h=hero");
    test_memory memory;
    world *w = world_create(test_memory_init(&memory, 0), s.w->defs, s.w->level, &s.w->start, &s.game->log);
    long calls = memory.calls;
    for (int tick = 0; tick < 500; tick++)
        assert_true(world_step(w, 0));
    assert_true(w->now.pierced_used > 0);
    assert_int_equal(memory.calls, calls);
    world_destroy(w);
    assert_int_equal(memory.live, 0);
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_motion_thinks_and_moves_as_its_row_says),
        cmocka_unit_test(a_spread_move_never_drifts_and_left_mirrors_right),
        cmocka_unit_test(thinking_once_steers_the_next_action_and_thinking_always_steers_now),
        cmocka_unit_test(hooks_run_in_order_and_enter_only_after_a_change),
        cmocka_unit_test(the_last_choice_beats_next_and_defeat_beats_both),
        cmocka_unit_test(choosing_the_same_action_restarts_it_and_undoes_what_hooks_set),
        cmocka_unit_test(frames_spread_over_the_action_or_loop_at_their_own_rate),
        cmocka_unit_test(a_still_actor_keeps_its_facing_and_swings_round_in_turn_ticks),
        cmocka_unit_test(a_spawned_actor_starts_next_tick_and_a_full_table_refuses),
        cmocka_unit_test(the_killed_stop_at_once_and_their_handles_never_name_another),
        cmocka_unit_test(becoming_keeps_the_id_and_shared_variables),
        cmocka_unit_test(actors_wake_within_64_px_of_the_view_and_sleep_beyond),
        cmocka_unit_test(with_a_wake_distance_actors_wake_later_and_still_sleep_beyond_64_px),
        cmocka_unit_test(touches_need_overlap_and_come_in_table_order),
        cmocka_unit_test(hooks_that_call_each_other_for_ever_fail_with_the_place),
        cmocka_unit_test(work_that_multiplies_is_stopped_with_the_kind_to_blame),
        cmocka_unit_test(a_speech_box_holds_the_world_and_answers_by_the_buttons),
        cmocka_unit_test(a_variable_may_hide_a_lesser_field_with_a_warning),
        cmocka_unit_test(a_tick_with_only_stock_hooks_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
