/* Pools of shots, their flight, and what a hit does. */
#include "base/angle.h"
#include "support/stage.h"

#define RANGE(weapon_keys, more)                                                                                       \
    "actor 'dart' { box = { width = 2, height = 2 } }\n"                                                               \
    "weapon 'bow' { shot = 'dart', hits = { 'prey' }, " weapon_keys " }\n"                                             \
    "actor 'gun' { box = { width = 8, height = 8 }, weapon = 'bow', group = 'prey', health = 1 }\n"                    \
    "actor 'bat' { box = { width = 8, height = 8 }, group = 'prey', health = 2, defeated = 'dust', start = 'fly',\n"   \
    "  actions = { fly = {}, dust = { ticks = 20, next = 'remove' } } }\n" more

static const char range[] = "................\n"
                            "................\n"
                            "....g..b.b..#.b.\n"
                            "................\n"
                            "................\n";

static stage open_range(const char *lua) {
    return stage_open(lua, range, "g=gun b=bat");
}

/* As a hook would on the next tick. */
static bool fire(stage *s, int degrees) {
    s->w->now.tick++;
    bool fired = weapon_fire(s->w, stage_actor(s, "gun"), DEGREES(degrees));
    s->w->now.tick--;
    stage_run(s, 1, 0);
    return fired;
}

TEST(a_shot_flies_straight_at_any_angle_for_its_lifetime) {
    stage s = open_range(RANGE("speed = 0.3, lifetime = 50", ""));
    for (int degrees = -30; degrees < 400; degrees += 43) {
        assert_true(fire(&s, degrees));
        actor *dart = stage_actor(&s, "dart");
        assert_px(dart->y, 45);
        stage_run(&s, 49, 0);
        point flown = angle_vector(DEGREES(degrees), 77 * 49);
        assert_int_equal(dart->x, PX(72) + flown.x);
        assert_int_equal(dart->y, PX(45) + flown.y);
        stage_run(&s, 1, 0);
        assert_int_equal(stage_count(&s, "dart"), 0);
    }
    stage_close(&s);
}

static int shots_in(const char *lua, int ticks, int pool) {
    stage s = open_range(lua);
    assert_int_equal(s.w->now.slots_used, 4 + pool);
    int fired = 0;
    while (ticks-- > 0)
        fired += fire(&s, 270);
    assert_int_equal(s.w->now.slots_used, 4 + pool);
    stage_close(&s);
    return fired;
}

TEST(the_default_pool_never_runs_dry_and_a_small_one_does) {
    assert_int_equal(shots_in(RANGE("speed = 1, delay = 4, lifetime = 20", ""), 100, 6), 25);
    assert_int_equal(shots_in(RANGE("speed = 1, delay = 4, lifetime = 21", ""), 100, 7), 25);
    assert_int_equal(shots_in(RANGE("speed = 1, delay = 4, lifetime = 49, pool = 2", ""), 100, 2), 4);
}

TEST(a_plain_shot_wounds_the_nearest_and_never_its_wielder) {
    stage s = open_range(RANGE("speed = 500, delay = 2", ""));
    const actor *bats = &s.w->actors[1];
    const int health[][3] = {{1, 2, 2}, {0, 2, 2}, {0, 1, 2}, {0, 0, 2}, {0, 0, 2}};
    for (size_t i = 0; i < COUNT_OF(health); i++) {
        assert_true(fire(&s, 90));
        stage_run(&s, 1, 0);
        for (int bat = 0; bat < 3; bat++)
            assert_int_equal(bats[bat].health, health[i][bat]);
    }
    assert_action(&bats[0], "dust");
    stage_close(&s);
}

TEST(a_piercing_shot_hits_each_once_even_if_it_comes_back) {
    stage s = open_range(RANGE("speed = 1, lifetime = 200, pierce = true", ""));
    actor *bat = &s.w->actors[1];
    fire(&s, 90);
    stage_run(&s, 60, 0);
    actor_teleport(s.w, bat, PX(170), bat->y);
    stage_run(&s, 70, 0);
    assert_int_equal(bat[0].health, 1);
    assert_int_equal(bat[1].health, 1);
    assert_int_equal(stage_count(&s, "dart"), 0);
    stage_close(&s);
}

TEST(a_diagonal_shot_misses_what_only_its_swept_area_covers) {
    stage s = open_range(RANGE("speed = 100", ""));
    fire(&s, 70);
    stage_run(&s, 1, 0);
    assert_int_equal(s.w->actors[1].health, 2);
    stage_close(&s);
}

TEST(impact_runs_where_the_shot_ends_and_damaged_can_refuse) {
    stage s = open_range(
        RANGE("speed = 300, pierce = true",
              "game { vars = { x = 0, hits = 0 } }\n"
              "patch 'bat' { damaged = function(self, n, by) return by.wielder.kind == 'gun' and 0 or n end }\n"
              "patch 'dart' { impact = function(self, target) world.vars.x = math.floor(self.x + 0.5)\n"
              "  world.vars.hits = world.vars.hits + (target and 1 or 100) end }"));
    fire(&s, 90);
    stage_run(&s, 1, 0);
    assert_int_equal(stage_var(&s, NULL, "hits"), 102);
    assert_int_equal(stage_var(&s, NULL, "x"), 191);
    assert_int_equal(s.w->actors[1].health, 2);
    stage_close(&s);
}

TEST(shots_outlive_their_wielder_and_then_free_their_slots) {
    stage s = open_range(RANGE("speed = 4, damage = 2", ""));
    int32_t pool = s.w->defs->weapons[0].pool, free_slots = s.w->now.free_count;
    fire(&s, 90);
    actor_kill(s.w, stage_actor(&s, "gun"));
    stage_run(&s, 12, 0);
    assert_action(&s.w->actors[1], "dust");
    assert_int_equal(s.w->now.free_count, free_slots + 1 + pool);
    stage_close(&s);
}

TEST(a_wielder_is_spawned_with_its_whole_pool_or_not_at_all) {
    stage s = open_range(RANGE("speed = 4, pool = 5", "game { spare_actors = 11 }"));
    const kind_def *gun = stage_actor(&s, "gun")->kind;
    assert_non_null(world_spawn(s.w, gun, PX(20), PX(20)));
    assert_null(world_spawn(s.w, gun, PX(20), PX(20)));
    assert_int_equal(s.w->now.free_count, 5);
    stage_close(&s);
}

TEST(the_loaded_shot_rides_the_muzzle_and_turns_with_the_aim) {
    stage s = open_range(RANGE("speed = 1, delay = 5, show_loaded = true, muzzle = { x = 3, y = -6, reach = 10 }", ""));
    actor *gun = stage_actor(&s, "gun"), *loaded = &s.w->actors[gun->first_shot];
    assert_int_equal(loaded->shot_state, SHOT_LOADED);
    assert_px(loaded->x, 85);
    actor_face(gun, -1);
    stage_run(&s, 1, 0);
    assert_px(loaded->x, 59);
    gun->aim_set = true;
    stage_run(&s, 1, 0);
    assert_px(loaded->x, 69);
    assert_px(loaded->y, 33);
    fire(&s, 0);
    stage_run(&s, 4, 0);
    assert_int_equal(loaded[1].shot_state, SHOT_IDLE);
    stage_run(&s, 1, 0);
    assert_int_equal(loaded[1].shot_state, SHOT_LOADED);
    stage_close(&s);
}

TEST(each_weapon_has_its_own_pool_and_a_spread_fires_a_fan) {
    stage s =
        open_range(RANGE("speed = 1", "weapon 'fan' { shot = 'dart', speed = 1, hits = {}, spread = { -30, 0, 30 } }\n"
                                      "patch 'gun' { weapons = { 'bow', 'fan' } }"));
    actor *gun = stage_actor(&s, "gun");
    assert_true(fire(&s, 0));
    assert_false(fire(&s, 0));
    gun->weapon = 1;
    assert_true(fire(&s, 0));
    assert_int_equal(weapon_in_flight(s.w, gun, 0), 1);
    assert_int_equal(weapon_in_flight(s.w, gun, 1), 3);
    assert_int_equal(stage_count(&s, "dart"), 4);
    assert_int_equal(s.w->actors[s.w->found[1]].aim, DEGREES(330));
    stage_close(&s);
}

TEST(shots_wait_while_a_speech_box_is_open) {
    stage s = open_range(RANGE("speed = 1, lifetime = 9", ""));
    fire(&s, 270);
    assert_null(world_say(s.w, NULL, "Wait.", NULL, 0));
    stage_run(&s, 30, 0);
    stage_run(&s, 2, BUTTON_JUMP);
    assert_px(stage_actor(&s, "dart")->x, 71);
    stage_close(&s);
}

TEST(a_shot_that_tries_to_fire_is_told_why_it_cannot) {
    stage s = open_range(
        RANGE("speed = 99, lifetime = 9", "patch 'dart' { weapon = 'bow', impact = function(self) self:fire() end }"));
    fire(&s, 90);
    assert_false(world_step(s.w, 0));
    assert_contains(s.w->failure, "a shot cannot fire");
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shot_flies_straight_at_any_angle_for_its_lifetime),
        cmocka_unit_test(the_default_pool_never_runs_dry_and_a_small_one_does),
        cmocka_unit_test(a_plain_shot_wounds_the_nearest_and_never_its_wielder),
        cmocka_unit_test(a_piercing_shot_hits_each_once_even_if_it_comes_back),
        cmocka_unit_test(a_diagonal_shot_misses_what_only_its_swept_area_covers),
        cmocka_unit_test(impact_runs_where_the_shot_ends_and_damaged_can_refuse),
        cmocka_unit_test(shots_outlive_their_wielder_and_then_free_their_slots),
        cmocka_unit_test(a_wielder_is_spawned_with_its_whole_pool_or_not_at_all),
        cmocka_unit_test(the_loaded_shot_rides_the_muzzle_and_turns_with_the_aim),
        cmocka_unit_test(each_weapon_has_its_own_pool_and_a_spread_fires_a_fan),
        cmocka_unit_test(shots_wait_while_a_speech_box_is_open),
        cmocka_unit_test(a_shot_that_tries_to_fire_is_told_why_it_cannot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
