/* The demo's hero, move by move and number by number. */
#include "support/stage.h"

#define SKY "....................\n"
#define SKY4 SKY SKY SKY SKY

enum {
    L = BUTTON_LEFT,
    R = BUTTON_RIGHT,
    U = BUTTON_UP,
    D = BUTTON_DOWN,
    JUMP = BUTTON_JUMP,
    POGO = BUTTON_POGO,
    FIRE = BUTTON_FIRE
};

static const char field[] = SKY4 SKY4 SKY4 "..h.................\n"
                                           "####################\n";

/* Runs until she is back at the height of the start, and checks the rise, the ticks and the distance. */
static void check_arc(stage *s, unsigned first, unsigned later, double rise, int ticks, double distance) {
    actor *h = world_hero(s->w);
    point start = {h->x, h->y};
    fixed top = h->y;
    int count = 0;
    do {
        stage_run(s, 1, count++ ? later : first);
        top = min_of(top, h->y);
    } while (h->y < start.y);
    assert_px(start.y - top, rise);
    assert_int_equal(count, ticks);
    assert_px(h->x - start.x, distance);
}

TEST(jumps_and_bounces_have_their_reach) {
    stage s = stage_open_demo("", field, "h=hero");
    check_arc(&s, R | JUMP, R, 27.75, 22, 64.5);
    check_arc(&s, R | JUMP, R | JUMP, 67.75, 35, 103.5);
    stage_restart(&s, NULL, NULL, 0);
    check_arc(&s, R | POGO, R, 50.6875, 30, 86.5);
    check_arc(&s, 0, 0, 41.25, 29, 87);
    stage_restart(&s, NULL, NULL, 0);
    check_arc(&s, R | POGO | JUMP, R | JUMP, 114.1875, 46, 134.5);
    check_arc(&s, JUMP, JUMP, 105.25, 45, 135);
    stage_close(&s);
}

TEST(a_mod_can_change_any_figure_or_take_a_move_away) {
    stage s = stage_open_demo(
        "patch 'hero' { jump_velocity = 3, settings = { walk_speed = 5, jump_boost = 0 }, actions = { pogo = false } }",
        field, "h=hero");
    stage_run(&s, 2, R | POGO);
    assert_px(world_hero(s.w)->x, 50);
    check_arc(&s, JUMP, JUMP, 7.75, 12, 0);
    stage_close(&s);
}

TEST(slopes_change_the_walking_speed_and_a_jump_works_all_the_way_down) {
    const char *rows = SKY4 "....[]#{}...........\n"
                            "h../#####\\..........\n"
                            "####################\n";
    const double speeds[][2] = {{20, 3}, {52, 2}, {70, 2.5}, {100, 3}, {120, 3.5}, {148, 4}};
    stage s = stage_open_demo("patch 'hero' { settings = { late_jump_ticks = 0 } }", rows, "h=hero");
    actor *h = world_hero(s.w);
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        while (h->x < speeds[i][0] * FIXED_ONE) {
            stage_run(&s, 1, R);
            assert_true(h->grounded);
        }
        fixed x = h->x;
        stage_run(&s, 1, R);
        assert_px(h->x - x, speeds[i][1]);
    }
    stage_run(&s, 1, R | JUMP);
    assert_action(h, "jump");
    stage_close(&s);
}

static const char cliff[] = SKY4 SKY4 "h...................\n"
                                      "#...................\n" SKY "####################\n";

static bool jumps_late(const char *lua, int ticks_after) {
    stage s = stage_open_demo(lua, cliff, "h=hero");
    actor *h = world_hero(s.w);
    stage_run_until(&s, h, "fall", 9, R);
    assert_px(h->vx, 1);
    stage_run(&s, ticks_after - 1, 0);
    stage_run(&s, 1, JUMP);
    bool jumped = h->vy < 0;
    stage_close(&s);
    return jumped;
}

TEST(a_jump_still_works_two_ticks_after_an_edge) {
    assert_true(jumps_late("", 2));
    assert_false(jumps_late("", 3));
    assert_false(jumps_late("patch 'hero' { settings = { late_jump_ticks = 0 } }", 1));
}

static bool jumps_early(const char *lua, int ticks_before, unsigned afterwards) {
    stage s = stage_open_demo(lua, field, "h=hero");
    stage_run(&s, 1, JUMP);
    stage_run(&s, 20 - ticks_before, 0); /* she lands on tick 22 */
    stage_run(&s, 1, JUMP);
    stage_run(&s, ticks_before + 1, afterwards);
    bool jumped = world_hero(s.w)->vy < 0;
    stage_close(&s);
    return jumped;
}

TEST(a_tap_counts_three_ticks_before_landing_and_a_held_press_waits) {
    assert_true(jumps_early("", 3, 0));
    assert_false(jumps_early("", 4, 0));
    assert_true(jumps_early("", 12, JUMP));
    assert_false(jumps_early("patch 'hero' { settings = { early_jump_ticks = 0 } }", 1, 0));
}

TEST(a_tap_of_jump_while_she_stands_shooting_is_forgotten) {
    stage s = stage_open_demo("", field, "h=hero");
    stage_run(&s, 6, FIRE);
    stage_run(&s, 1, JUMP);
    stage_run(&s, 3, 0);
    assert_action(world_hero(s.w), "stand");
    stage_close(&s);
}

TEST(a_press_acts_once_and_pogo_in_the_air_gives_no_lift) {
    stage s = stage_open_demo("", field, "h=hero");
    actor *h = world_hero(s.w);
    stage_run(&s, 50, JUMP);
    assert_action(h, "stand");
    stage_run(&s, 1, 0);
    check_arc(&s, JUMP, POGO, 27.75, 22, 0);
    assert_action(h, "pogo");
    assert_px(h->vy, -6);
    stage_run(&s, 1, 0);
    stage_run(&s, 1, POGO);
    stage_run_until(&s, h, "stand", 40, POGO);
    stage_close(&s);
}

TEST(a_ceiling_ends_the_boost) {
    stage s = stage_open_demo("", "###\n...\n...\n.h.\n###\n", "h=hero");
    stage_run(&s, 4, JUMP);
    assert_px(world_hero(s.w)->y, 48);
    assert_true(stage_heard(&s, "bump"));
    stage_run(&s, 1, JUMP);
    assert_px(world_hero(s.w)->y, 48.5);
    stage_close(&s);
}

#define WALL ".....###\n"

TEST(she_catches_a_ledge_waits_and_climbs_or_lets_go) {
    stage s =
        stage_open_demo("", "........\n........\n........\n" WALL WALL WALL WALL "....h###\n########\n", "h=hero");
    actor *h = world_hero(s.w);
    stage_run_until(&s, h, "hang", 40, R | JUMP);
    assert_px(h->y, 80);
    stage_run(&s, 6, D);
    assert_action(h, "hang");
    stage_run(&s, 1, D);
    stage_run_until(&s, h, "stand", 40, 0);
    stage_run_until(&s, h, "hang", 40, R | JUMP);
    stage_run(&s, 6, U);
    assert_int_equal(stage_run_until(&s, h, "stand", 40, U), 23);
    assert_px(h->x, 88);
    assert_px(h->y, 48);
    stage_close(&s);
}

static void clear_map(stage *s) {
    for (int cell = 0; cell < 8 * 8; cell++)
        terrain_set_tile(&s->w->terrain, 0, cell % 8, cell / 8, 0);
}

TEST(she_falls_from_a_ledge_that_is_removed_on_any_tick_of_the_climb) {
    stage s =
        stage_open_demo("", "........\n........\n........\n" WALL WALL WALL WALL "....h###\n########\n", "h=hero");
    for (int ticks = 0; ticks < 28; ticks++) {
        stage_restart(&s, NULL, NULL, 0);
        actor *h = world_hero(s.w);
        stage_run_until(&s, h, "hang", 40, R | JUMP);
        stage_run(&s, ticks, U);
        clear_map(&s);
        fixed y = h->y;
        stage_run(&s, 1, U);
        assert_action(h, "fall");
        assert_int_equal(h->y, y);
    }
    stage_close(&s);
}

TEST(she_falls_from_a_pole_that_is_removed_even_while_she_shoots) {
    stage s = stage_open_demo("", ".|.\n.|.\n.|.\n.|.\n.h.\n###\n", "h=hero");
    const unsigned moves[] = {0, U, D, FIRE};
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        stage_restart(&s, NULL, NULL, 0);
        stage_run(&s, 25, U);
        stage_run(&s, 2, moves[i]);
        assert_contains(world_hero(s.w)->action->name, "pole");
        clear_map(&s);
        stage_run(&s, 1, moves[i]);
        assert_action(world_hero(s.w), "fall");
    }
    stage_close(&s);
}

TEST(there_is_no_grab_without_room_to_stand_or_on_the_stick) {
    stage s = stage_open_demo("", "........\n" WALL "........\n" WALL WALL WALL WALL "....h###\n########\n", "h=hero");
    stage_run(&s, 35, R | JUMP);
    assert_action(world_hero(s.w), "stand");
    stage_restart(&s, "........\n........\n........\n" WALL WALL WALL "...#####\n...#h###\n########\n", "h=hero", 0);
    actor_teleport(s.w, world_hero(s.w), PX(72), PX(96));
    stage_run(&s, 1, POGO);
    stage_run(&s, 100, L);
    assert_action(world_hero(s.w), "pogo");
    stage_close(&s);
}

static const char mast[] = ".......\n"
                           "...|...\n"
                           "...|...\n"
                           "...|...\n"
                           "###|###\n"
                           "...|...\n"
                           "...|...\n"
                           "..h|...\n"
                           "#######\n";

TEST(she_climbs_a_pole_to_its_top_steps_off_and_slides_down) {
    stage s = stage_open_demo("", mast, "h=hero");
    actor *h = world_hero(s.w);
    stage_run(&s, 3, R);
    stage_run(&s, 10, U);
    assert_px(h->x, 56);
    assert_px(h->y, 118);
    stage_run(&s, 3, L);
    assert_int_equal(h->dir, -1);
    assert_px(h->y, 118);
    stage_run(&s, 100, U);
    assert_px(h->y, 48);
    stage_run(&s, 2, D);
    assert_px(h->y, 54);
    stage_run_until(&s, h, "stand", 30, D);
    assert_px(h->y, 128);
    stage_close(&s);
}

TEST(she_steps_off_a_pole_onto_either_rim_of_the_hole_that_it_leads_through) {
    for (int side = -1; side <= 1; side += 2) {
        stage s = stage_open_demo("", mast, "h=hero");
        actor *h = world_hero(s.w);
        stage_run(&s, 3, R);
        stage_run(&s, 63, U);
        stage_run(&s, 1, side < 0 ? L : R);
        assert_action(h, "pole");
        stage_run(&s, 3, U);
        stage_run(&s, 2, side < 0 ? L : R);
        assert_action(h, "walk");
        assert_px(h->x, 56 + 6 * side);
        assert_px(h->y, 64);
        stage_close(&s);
    }
}

TEST(a_jump_from_a_pole_is_small_and_she_cannot_hold_it_again_at_once) {
    stage s = stage_open_demo("", mast, "h=hero");
    actor *h = world_hero(s.w);
    stage_run(&s, 3, R);
    stage_run(&s, 4, U);
    stage_run(&s, 10, U | JUMP);
    assert_px(h->y, 124 - 17.75);
    stage_run(&s, 1, U);
    assert_action(h, "pole_up");
    stage_run(&s, 6, D | FIRE);
    assert_px(stage_actor(&s, "ink_bolt")->vy, 8);
    stage_run(&s, 2, 0);
    assert_action(h, "pole");
    stage_close(&s);
}

TEST(down_with_jump_drops_through_a_platform_but_not_the_ground) {
    stage s = stage_open_demo("", "...\n.h.\n---\n...\n...\n###\n", "h=hero");
    actor *h = world_hero(s.w);
    stage_run(&s, 1, D | JUMP);
    assert_px(h->y, 36);
    stage_run(&s, 20, 0);
    stage_run(&s, 5, D | JUMP);
    assert_px(h->y, 80);
    assert_int_equal(stage_run_until(&s, h, "stand", 9, 0), 3);
    stage_close(&s);
}

TEST(a_shot_leaves_after_five_ticks_and_at_best_every_eight) {
    stage s = stage_open_demo("", field, "h=hero");
    stage_run(&s, 5, R | FIRE);
    assert_int_equal(stage_count(&s, "ink_bolt"), 0);
    stage_run(&s, 1, R);
    assert_px(stage_actor(&s, "ink_bolt")->x, 52);
    assert_px(actor_centre(stage_actor(&s, "ink_bolt")).y, 188);
    stage_run(&s, 7, U | FIRE);
    assert_int_equal(stage_var(&s, NULL, "ammo"), 4);
    stage_run(&s, 1, U | FIRE);
    assert_int_equal(stage_var(&s, NULL, "ammo"), 3);
    assert_px(s.w->actors[s.w->found[stage_count(&s, "ink_bolt") - 1]].vy, -8);
    assert_px(world_hero(s.w)->x, 40);
    bool clicked = false;
    for (int tick = 0; tick < 80; tick++) {
        stage_run(&s, 1, tick % 2 ? FIRE : 0);
        clicked |= stage_heard(&s, "empty");
    }
    assert_int_equal(stage_var(&s, NULL, "ammo"), 0);
    assert_true(clicked);
    stage_close(&s);
}

TEST(shooting_in_the_air_keeps_her_speed_and_takes_her_off_the_stick) {
    stage s = stage_open_demo("", field, "h=hero");
    actor *h = world_hero(s.w);
    stage_run(&s, 4, R | POGO);
    stage_run(&s, 8, L | FIRE);
    assert_px(h->vx, 2.5);
    assert_action(h, "fall");
    stage_close(&s);
}

TEST(a_hazard_flings_her_out_of_a_still_view_and_past_the_exit) {
    stage s = stage_open_demo("", SKY4 SKY4 "h.^..e..............\n####################\n", "h=hero e=exit");
    actor *h = world_hero(s.w);
    stage_run_until(&s, h, "die", 20, R);
    fixed view_y = s.w->now.camera.y;
    stage_run(&s, 1, 0);
    assert_px(h->vx, 2);
    assert_px(h->vy, -4.625);
    stage_run(&s, 60, 0);
    assert_int_equal(s.w->now.status, STATUS_DEAD);
    assert_int_equal(s.w->now.camera.y, view_y);
    stage_close(&s);
}

#define WIDE "........................................\n"
#define WIDE5 WIDE WIDE WIDE WIDE WIDE

TEST(the_camera_keeps_its_window_ignores_a_jump_and_looks_up_and_down) {
    stage s = stage_open_demo("game { view = { width = 320, height = 200 } } -- and so the default camera\n"
                              "patch 'hero' { settings = { look_up_y = 167, look_down_y = 33 } }",
                              WIDE5 WIDE5 WIDE5 "..............h.........................\n"
                                                "########################################\n" WIDE5 WIDE5 WIDE5,
                              "h=hero");
    const actor *h = world_hero(s.w);
    const camera *c = &s.w->now.camera;
    assert_px(h->x - c->x, 164);
    stage_run(&s, 20, R);
    assert_px(h->x - c->x, 204);
    stage_run(&s, 20, L);
    assert_px(h->x - c->x, 156);
    for (int tick = 0; tick < 40; tick++) {
        stage_run(&s, 1, JUMP);
        assert_px(c->y, 256 - 140);
    }
    stage_run(&s, 15 + 2, U);
    assert_px(h->y - c->y, 144);
    stage_run(&s, 30, U);
    stage_run(&s, 5, R);
    assert_px(h->y - c->y, 167);
    stage_run(&s, 100, D);
    assert_px(h->y - c->y, 33);
    stage_run(&s, 4, 0);
    stage_run(&s, 70, JUMP);
    assert_px(h->y - c->y, 140);
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(jumps_and_bounces_have_their_reach),
        cmocka_unit_test(a_mod_can_change_any_figure_or_take_a_move_away),
        cmocka_unit_test(slopes_change_the_walking_speed_and_a_jump_works_all_the_way_down),
        cmocka_unit_test(a_jump_still_works_two_ticks_after_an_edge),
        cmocka_unit_test(a_tap_counts_three_ticks_before_landing_and_a_held_press_waits),
        cmocka_unit_test(a_tap_of_jump_while_she_stands_shooting_is_forgotten),
        cmocka_unit_test(a_press_acts_once_and_pogo_in_the_air_gives_no_lift),
        cmocka_unit_test(a_ceiling_ends_the_boost),
        cmocka_unit_test(she_catches_a_ledge_waits_and_climbs_or_lets_go),
        cmocka_unit_test(she_falls_from_a_ledge_that_is_removed_on_any_tick_of_the_climb),
        cmocka_unit_test(she_falls_from_a_pole_that_is_removed_even_while_she_shoots),
        cmocka_unit_test(there_is_no_grab_without_room_to_stand_or_on_the_stick),
        cmocka_unit_test(she_climbs_a_pole_to_its_top_steps_off_and_slides_down),
        cmocka_unit_test(she_steps_off_a_pole_onto_either_rim_of_the_hole_that_it_leads_through),
        cmocka_unit_test(a_jump_from_a_pole_is_small_and_she_cannot_hold_it_again_at_once),
        cmocka_unit_test(down_with_jump_drops_through_a_platform_but_not_the_ground),
        cmocka_unit_test(a_shot_leaves_after_five_ticks_and_at_best_every_eight),
        cmocka_unit_test(shooting_in_the_air_keeps_her_speed_and_takes_her_off_the_stick),
        cmocka_unit_test(a_hazard_flings_her_out_of_a_still_view_and_past_the_exit),
        cmocka_unit_test(the_camera_keeps_its_window_ignores_a_jump_and_looks_up_and_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
