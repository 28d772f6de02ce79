/* The stock behaviours that make common creatures with no Lua function. */
#include "base/angle.h"
#include "support/stage.h"

#define CAST(keys)                                                                                                     \
    "actor 'hero' { box = { width = 8, height = 8 }, group = 'hero', health = 9 }\n"                                   \
    "actor 'a' { box = { width = 8, height = 8 }, " keys " }\n"

static const char yard[] = "................\n"
                           ".............h..\n"
                           "................\n"
                           "#..a............\n"
                           "#######.........\n";

static stage open_yard(const char *lua) {
    return stage_open(lua, yard, "a=a h=hero");
}

/* The least and greatest x and y that the creature reaches. */
static void check_roams(const char *lua, double left, double right, double top, double bottom) {
    stage s = open_yard(lua);
    const actor *a = stage_actor(&s, "a");
    rect seen = {a->x, a->y, a->x, a->y};
    for (int tick = 0; tick < 500; tick++) {
        stage_run(&s, 1, 0);
        seen = rect_union(seen, (rect){a->x, a->y, a->x, a->y});
    }
    assert_px(seen.left, left);
    assert_px(seen.right, right);
    assert_px(seen.top, top);
    assert_px(seen.bottom, bottom);
    stage_close(&s);
}

TEST(walkers_and_fliers_keep_to_their_beat) {
    check_roams(CAST("gravity = true, move = { x = 3 }, react = { stock.turn_at_walls, stock.turn_at_edges }"), 20, 108,
                64, 64);
    check_roams(CAST("gravity = true, tick = stock.patrol"), 20, 107, 64, 64);
    check_roams(CAST("gravity = true, tick = stock.patrol { speed = 2, range = 10 }"), 46, 66, 64, 64);
    check_roams(CAST("gravity = true, jump_velocity = 2, think = stock.hop"), 56, 56, 60.75, 64);
    check_roams(CAST("clip = 'none', tick = stock.fly { range = 20, bob = 5 }"), 36, 76, 59, 69);
    check_roams(CAST("tick = stock.fly { bob = 0 }"), 20, 252, 64, 64);
}

TEST(a_chaser_walks_or_flies_to_the_hero_within_its_range) {
    stage s = open_yard(CAST("tick = stock.chase { speed = 2 }"));
    stage_run(&s, 100, 0);
    assert_true(fixed_length(stage_actor(&s, "a")->x - PX(216), stage_actor(&s, "a")->y - PX(32)) <= PX(2));
    stage_close(&s);
    check_roams(CAST("tick = stock.chase { range = 100 }"), 56, 56, 64, 64);
    check_roams(CAST("gravity = true, tick = stock.chase { speed = -1 }"), 20, 56, 64, 64);
}

TEST(a_veering_chaser_circles_and_a_dasher_curves_but_neither_leaves_the_map) {
    stage s = stage_open(CAST("clip = 'none', tick = stock.chase { veer = 90, speed = 0.5 }"), "...\n.h.\n.a.\n",
                         "a=a h=hero");
    stage_run(&s, 50, 0);
    assert_in_range(stage_actor(&s, "a")->x, PX(39), PX(41));
    assert_in_range(stage_actor(&s, "a")->y, PX(31), PX(33));
    stage_close(&s);
    check_roams(CAST("clip = 'none', tick = stock.dash { speed = 4, curve = -90 }"), 52, 56, 60, 64);
    check_roams(CAST("clip = 'none', tick = stock.dash { speed = 9 }"), 56, 256, 64, 64);
}

TEST(a_gunner_faces_and_hits_the_hero) {
    stage s = stage_open(
        CAST("weapon = 'gun', tick = stock.shoot_at_hero { range = 200 }") "actor 'dart' { box = { width = 1, height = "
                                                                           "1 } } actor 'b' { think = stock.face_hero "
                                                                           "}\n"
                                                                           "weapon 'gun' { shot = 'dart', speed = 9, "
                                                                           "delay = 30, hits = { 'hero' } }",
        "h.........b\n...........\n..........a\n", "a=a b=b h=hero");
    stage_run(&s, 55, 0);
    assert_int_equal(stage_actor(&s, "a")->dir, -1);
    assert_int_equal(stage_actor(&s, "b")->dir, -1);
    assert_int_equal(world_hero(s.w)->health, 7);
    stage_close(&s);
}

TEST(a_stunned_flier_falls_and_recovers_with_its_health) {
    stage s = open_yard(CAST("health = 2, defeated = 'dazed', start = 'fly', actions = { fly = {},"
                             "dazed = { motion = 'hold', tick = stock.stunned { stun_ticks = 30 } } }"));
    actor *a = stage_actor(&s, "a");
    actor_teleport(s.w, a, a->x, PX(40));
    actor_damage(s.w, a, 5, NULL);
    stage_run(&s, 2, 0);
    assert_px(a->y, 37.5);
    assert_int_equal(stage_run_until(&s, a, "fly", 40, 0), 29);
    assert_px(a->y, 64);
    assert_int_equal(a->health, 2);
    stage_close(&s);
}

TEST(go_waits_for_all_its_conditions) {
    stage s =
        open_yard(CAST("start = 'wait', actions = { wait = { tick = stock.go { to = 'drop', within = 30, after = 5 } },"
                       "drop = { gravity = true, react = stock.go { to = 'sit' } },"
                       "sit = { tick = stock.go { beyond = 60, chance = 50 } } }"));
    actor *a = stage_actor(&s, "a");
    stage_run(&s, 9, 0);
    actor_teleport(s.w, a, PX(100), PX(40));
    actor_teleport(s.w, world_hero(s.w), PX(120), PX(40));
    assert_int_equal(stage_run_until(&s, a, "drop", 9, 0), 1);
    stage_run_until(&s, a, "sit", 20, 0);
    stage_run(&s, 20, 0);
    actor_teleport(s.w, world_hero(s.w), PX(220), PX(40));
    stage_run(&s, 20, 0);
    assert_int_equal(stage_count(&s, "a"), 0);
    stage_close(&s);
}

TEST(touching_hurts_pushes_collects_and_wins) {
    stage s = open_yard("game { vars = { score = 1, flag = false } }\n" CAST(
        "touch = { stock.hurt { amount = 2 }, stock.push, stock.collect { amount = 10 },"
        "stock.collect { var = 'flag' }, stock.win }"));
    actor *hero = world_hero(s.w);
    actor_teleport(s.w, hero, PX(62), PX(64));
    stage_run(&s, 1, 0);
    assert_int_equal(hero->health, 7);
    assert_px(hero->x, 64);
    assert_int_equal(stage_var(&s, NULL, "score"), 11);
    assert_int_equal(stage_var(&s, NULL, "flag"), 1);
    assert_int_equal(stage_count(&s, "a"), 0);
    assert_int_equal(s.w->now.status, STATUS_WON);
    stage_close(&s);
}

TEST(steering_is_as_fast_on_a_diagonal_and_the_aim_swings_after_it) {
    stage s = open_yard(CAST("clip = 'none', tick = stock.steer { speed = 2, turn = 20 }"));
    actor *a = stage_actor(&s, "a");
    stage_run(&s, 1, BUTTON_UP | BUTTON_LEFT);
    assert_in_range(fixed_length(a->x - PX(56), a->y - PX(64)), PX(2) - 1, PX(2));
    assert_int_equal(a->aim, DEGREES(70));
    stage_run(&s, 9, BUTTON_UP | BUTTON_LEFT);
    assert_int_equal(a->aim, DEGREES(315));
    stage_close(&s);
}

static void check_path(bool closed, int ticks, double x, double y) {
    stage s = open_yard(CAST("clip = 'none', tick = stock.follow_path { speed = 2, pause = 3 }"));
    const point points[] = {{PX(56), PX(64)}, {PX(77), PX(64)}, {PX(77), PX(36)}};
    level_object objects[] = {s.w->level->objects[0], s.w->level->objects[1]};
    level lv = *s.w->level;
    objects[1].path = 0;
    lv.objects = objects;
    lv.paths = &(level_path){points, 3, closed};
    s.w->level = &lv;
    stage_run(&s, ticks, 0);
    assert_px(stage_actor(&s, "a")->x, x);
    assert_px(stage_actor(&s, "a")->y, y);
    stage_close(&s);
}

TEST(a_path_is_followed_round_corners_and_back_or_round_again) {
    check_path(false, 11, 77, 63);
    check_path(false, 25 + 3, 77, 36);
    check_path(false, 25 + 3 + 1, 77, 38);
    check_path(false, 2 * (25 + 3) + 1, 58, 64);
    check_path(true, 24, 77, 37);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walkers_and_fliers_keep_to_their_beat),
        cmocka_unit_test(a_chaser_walks_or_flies_to_the_hero_within_its_range),
        cmocka_unit_test(a_veering_chaser_circles_and_a_dasher_curves_but_neither_leaves_the_map),
        cmocka_unit_test(a_gunner_faces_and_hits_the_hero),
        cmocka_unit_test(a_stunned_flier_falls_and_recovers_with_its_health),
        cmocka_unit_test(go_waits_for_all_its_conditions),
        cmocka_unit_test(touching_hurts_pushes_collects_and_wins),
        cmocka_unit_test(steering_is_as_fast_on_a_diagonal_and_the_aim_swings_after_it),
        cmocka_unit_test(a_path_is_followed_round_corners_and_back_or_round_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
