/* Gravity, tiles of every shape, and carriers. */
#include "sim/surface.h"
#include "support/stage.h"

#define BODY(name, size, keys) "actor '" name "' { box = { width = " #size ", height = " #size " }, " keys " }\n"
#define HEAVY(keys) BODY("a", 8, "gravity = true, " keys)
#define LIFT(keys) "actor 'lift' { box = { width = 32, height = 16 }, carrier = true, clip = 'none', " keys " }\n"

static const char shaft[] = "....\n"
                            "....\n"
                            "....\n"
                            ".a..\n"
                            "####\n";

TEST(a_jump_halves_its_last_rise_and_works_only_from_the_ground) {
    stage s = stage_open(HEAVY("jump_velocity = 1.5"), shaft, "a=a");
    actor *a = stage_actor(&s, "a");
    const double y[] = {63, 62.5, 62.25, 62.75, 63.75, 64};
    const y_state states[] = {Y_JUMPING, Y_JUMPING, Y_FALLING, Y_FALLING, Y_FALLING, Y_STILL};
    for (size_t i = 0; i < COUNT_OF(y); i++) {
        actor_jump(a);
        stage_run(&s, 1, 0);
        assert_px(a->y, y[i]);
        assert_int_equal(actor_y_state(a), states[i]);
    }
    stage_close(&s);
}

TEST(an_actor_spawned_on_the_ground_can_be_told_to_jump_at_once) {
    stage s =
        stage_open(HEAVY("jump_velocity = 2") BODY("nest", 8, "enter = function() world.spawn('a', 8, 64):jump() end"),
                   shaft, "a=nest");
    stage_run(&s, 2, 0);
    assert_px(stage_actor(&s, "a")->y, 62.5);
    stage_close(&s);
}

TEST(a_fall_is_held_to_max_fall_and_leaving_the_map_removes) {
    stage s = stage_open(HEAVY("max_fall = 1"), ".a.\n...\n", "a=a");
    stage_run(&s, 10, 0);
    assert_px(stage_actor(&s, "a")->y, 25.5);
    stage_run(&s, 14, 0);
    assert_int_equal(stage_count(&s, "a"), 1);
    stage_run(&s, 1, 0);
    assert_int_equal(stage_count(&s, "a"), 0);
    stage_close(&s);
}

TEST(nothing_tunnels_and_the_blocked_speed_is_lost) {
    const struct {
        int vx, vy, x, y;
    } throws[] = {{4000, 0, 76, 48}, {-4000, 0, 4, 48}, {0, -4000, 40, 8}, {0, 4000, 40, 80}};
    stage s = stage_open(BODY("a", 8, ""),
                         "........\n"
                         "..-.....\n"
                         "..a..#..\n"
                         "........\n"
                         "........\n"
                         "..-.....\n",
                         "a=a");
    for (size_t i = 0; i < COUNT_OF(throws); i++) {
        stage_restart(&s, NULL, NULL, 0);
        actor *a = stage_actor(&s, "a");
        a->vx = PX(throws[i].vx);
        a->vy = PX(throws[i].vy);
        stage_run(&s, 1, 0);
        assert_px(a->x, throws[i].x);
        assert_px(a->y, throws[i].y);
        assert_int_equal(a->vx | a->vy, 0);
    }
    stage_close(&s);
}

TEST(a_long_diagonal_meets_what_lies_on_its_line) {
    stage s = stage_open(BODY("a", 2, "think = function(self) self:nudge(80, 80) end"),
                         "a.......\n"
                         "........\n"
                         "........\n"
                         "...#....\n"
                         "........\n"
                         "........\n"
                         "........\n",
                         "a=a");
    stage_run(&s, 1, 0);
    assert_px(stage_actor(&s, "a")->x, 47);
    stage_close(&s);
}

TEST(clip_modes_choose_what_holds) {
    stage s = stage_open(
        HEAVY("") "actor 'b' { extends = 'a', clip = 'no_platforms' } actor 'c' { extends = 'a', clip = 'none' }",
        "abc\n"
        "---\n"
        "###\n",
        "a=a b=b c=c");
    stage_run(&s, 30, 0);
    assert_px(stage_actor(&s, "a")->y, 16);
    assert_px(stage_actor(&s, "b")->y, 32);
    assert_int_equal(stage_count(&s, "c"), 0);
    stage_close(&s);
}

TEST(flat_ground_holds_any_part_of_the_box_until_it_vanishes) {
    stage s = stage_open(HEAVY(""), "a..\n#..\n...\n###\n", "a=a");
    actor *a = stage_actor(&s, "a");
    actor_teleport(s.w, a, PX(20) - 1, PX(16));
    stage_run(&s, 5, 0);
    assert_int_equal(actor_y_state(a), Y_STILL);
    terrain_set_tile(&s.w->terrain, 0, 0, 1, 0);
    stage_run(&s, 1, 0);
    assert_int_equal(actor_y_state(a), Y_FALLING);
    stage_close(&s);
}

static const char hills[] = "....................\n"
                            "....................\n"
                            "....................\n"
                            "......[]#{}.........\n"
                            "..a../#####\\../\\....\n"
                            "####################\n";

static double hill_height(double x) {
    const double corners[][2] = {{0, 0},   {80, 0},  {96, 16},  {128, 32}, {144, 32}, {176, 16},
                                 {192, 0}, {224, 0}, {240, 16}, {256, 0},  {999, 0}};
    size_t i = 1;
    while (corners[i][0] < x)
        i++;
    return corners[i - 1][1] +
           (corners[i][1] - corners[i - 1][1]) * (x - corners[i - 1][0]) / (corners[i][0] - corners[i - 1][0]);
}

TEST(on_slopes_the_centre_rules_for_every_size_and_speed_both_ways) {
    stage s = stage_open(HEAVY(""), hills, "a=a");
    const fixed speeds[] = {PX_RATIO(1, 4), PX(1), PX(7), PX(40)}, widths[] = {PX(1), PX(14), PX(50)};
    for (size_t i = 0; i < COUNT_OF(speeds) * COUNT_OF(widths); i++) {
        actor *a = stage_actor(&s, "a");
        actor_set_box(s.w, a, widths[i / COUNT_OF(speeds)], PX(10));
        for (int heading = 1; heading >= -1; heading -= 2) {
            a->vx = heading * speeds[i % COUNT_OF(speeds)];
            for (int tick = 0; tick < PX(240) / abs_of(a->vx); tick++) {
                fixed x = a->x;
                stage_run(&s, 1, 0);
                assert_int_equal(a->x - x, a->vx);
                assert_px(a->y, 80 - hill_height(a->x / 256.0));
                assert_true(a->grounded);
            }
        }
    }
    stage_close(&s);
}

TEST(the_tip_of_a_slope_holds_like_a_ledge_and_blocks_like_a_wall) {
    stage s = stage_open(HEAVY("move = { x = 1 }"), "....\na/..\n####\n", "a=a");
    actor *a = stage_actor(&s, "a");
    stage_run(&s, 27, 0);
    assert_px(a->y, 16);
    stage_run(&s, 15, 0);
    assert_px(a->y, 32);
    actor_face(a, -1);
    stage_run(&s, 30, 0);
    assert_px(a->x, 36);
    assert_px(a->y, 32);
    stage_close(&s);
}

TEST(pushing_up_a_slope_into_a_wall_is_a_steady_state) {
    stage s = stage_open(HEAVY("move = { x = 3 }"), "..#\na/#\n###\n", "a=a");
    stage_run(&s, 8, 0);
    for (int tick = 0; tick < 10; tick++) {
        stage_run(&s, 1, 0);
        assert_px(stage_actor(&s, "a")->x, 28);
        assert_px(stage_actor(&s, "a")->y, 20);
    }
    stage_close(&s);
}

TEST(a_ceiling_slope_stops_a_rise_and_slides_a_flier_down) {
    stage s = stage_open(BODY("a", 8, ""), "####\n.)##\n....\n.a..\n", "a=a");
    actor *a = stage_actor(&s, "a");
    a->vy = -PX(100);
    stage_run(&s, 1, 0);
    assert_px(a->y, 36);
    a->vx = PX(2);
    stage_run(&s, 1, 0);
    assert_px(a->y, 38);
    stage_run(&s, 5, 0);
    assert_px(a->x, 36);
    assert_px(a->y, 40);
    stage_close(&s);
}

TEST(flipping_a_slope_flips_its_shape) {
    const uint32_t up = 3, down = 4;
    const struct {
        uint32_t tile;
        unsigned shape, left;
    } flips[] = {{up | TILE_FLIP_X, CELL_SLOPE, 16},
                 {up | TILE_FLIP_Y, CELL_CEILING, 0},
                 {up | TILE_FLIP_DIAGONAL, CELL_SLOPE, 0},
                 {down | TILE_FLIP_DIAGONAL, CELL_CEILING, 0},
                 {down | TILE_FLIP_DIAGONAL | TILE_FLIP_X, CELL_CEILING, 16}};
    stage s = stage_open("", "..\n", "");
    terrain *t = &s.w->terrain;
    for (size_t i = 0; i < COUNT_OF(flips); i++) {
        terrain_set_tile(t, 0, 0, 0, flips[i].tile);
        assert_int_equal(t->cells[0] & CELL_MATTER, flips[i].shape);
        assert_int_equal(t->edges[0].left, flips[i].left);
    }
    terrain_set_tile(t, 0, 0, 0, 0);
    assert_int_equal(t->edit_count, 0);
    stage_close(&s);
}

TEST(walkers_of_any_speed_turn_at_edges_without_falling) {
    stage s = stage_open(
        HEAVY("move = { x = 50 }, react = stock.turn_at_edges") "actor 'b' { extends = 'a', move = { x = 0.5 } }",
        "...............\n"
        "......../#.....\n"
        ".....ab/###....\n"
        ".##..#####..##.\n",
        "a=a b=b");
    fixed least = PX(999), most = 0;
    for (int tick = 0; tick < 400; tick++) {
        stage_run(&s, 1, 0);
        for (const actor *a = s.w->actors; a < s.w->actors + 2; a++) {
            assert_true(a->grounded);
            least = min_of(least, a->x);
            most = max_of(most, a->x);
        }
    }
    assert_px(least, 84);
    assert_px(most, 156);
    stage_close(&s);
}

TEST(a_carrier_takes_its_rider_along_but_passes_what_floats) {
    stage s = stage_open(HEAVY("") BODY("coin", 8, "") LIFT("move = { x = 0.5, y = -1.5 }"),
                         "......\n"
                         "......\n"
                         "..c...\n"
                         "..a...\n"
                         "..l...\n",
                         "a=a c=coin l=lift");
    stage_run(&s, 20, 0);
    assert_px(stage_actor(&s, "a")->x, 50);
    assert_px(stage_actor(&s, "a")->y, 34);
    assert_int_equal(actor_y_state(stage_actor(&s, "a")), Y_STILL);
    assert_px(stage_actor(&s, "coin")->y, 48);
    stage_close(&s);
}

TEST(a_carrier_stops_a_weightless_body_that_comes_down_on_it) {
    stage s = stage_open(BODY("a", 8, "move = { y = 3 }") LIFT(""), ".a..\n....\n.l..\n....\n", "a=a l=lift");
    stage_run(&s, 10, 0);
    assert_px(stage_actor(&s, "a")->y, 32);
    stage_close(&s);
}

TEST(a_fast_rising_carrier_catches_a_faller_and_a_teleported_one_drops_it) {
    stage s =
        stage_open(HEAVY("") LIFT("move = { y = -30 }"), "...\n...\n...\n.a.\n...\n...\n...\n.l.\n", "a=a l=lift");
    actor *a = stage_actor(&s, "a"), *lift = stage_actor(&s, "lift");
    stage_run(&s, 2, 0);
    assert_px(a->y, 52);
    assert_ptr_equal(world_actor(s.w, a->ground), lift);
    actor_teleport(s.w, lift, lift->x, PX(128));
    stage_run(&s, 1, 0);
    assert_px(a->y, 52.5);
    stage_close(&s);
}

/* Walls scrape a rider off and floors take it. Only a ceiling crushes. */
TEST(a_carrier_that_pushes_its_rider_into_tiles_crushes_only_upward) {
    const struct {
        int vx, vy;
        bool lives;
        int y;
    } pushes[] = {{2, 0, true, 80}, {-2, 0, true, 80}, {0, 2, true, 80}, {0, -2, false, 0}};
    stage s = stage_open(HEAVY("health = 5") LIFT(""),
                         ".........\n"
                         "..#####..\n"
                         "..#.a.#..\n"
                         "..#.l.#..\n"
                         "..#...#..\n"
                         "..#####..\n",
                         "a=a l=lift");
    for (size_t i = 0; i < COUNT_OF(pushes); i++) {
        stage_restart(&s, NULL, NULL, 0);
        stage_actor(&s, "lift")->vx = PX(pushes[i].vx);
        stage_actor(&s, "lift")->vy = PX(pushes[i].vy);
        stage_run(&s, 40, 0);
        assert_int_equal(stage_count(&s, "a"), pushes[i].lives);
        if (pushes[i].lives)
            assert_px(stage_actor(&s, "a")->y, pushes[i].y);
    }
    stage_close(&s);
}

TEST(a_solid_actor_blocks_and_shoves_aside_or_crushes_what_it_closes_on) {
    stage s = stage_open(HEAVY("health = 1, move = { x = 1 }") BODY("door", 16, "solid = true"),
                         "#####\na.d..\n#####\n", "a=a d=door");
    actor *a = stage_actor(&s, "a"), *door = stage_actor(&s, "door");
    stage_run(&s, 30, 0);
    assert_px(a->x, 28);
    actor_set_solid(s.w, door, false);
    stage_run(&s, 15, 0);
    actor_set_x_state(a, 0);
    actor_set_solid(s.w, door, true);
    stage_run(&s, 1, 0);
    assert_px(a->x, 52);
    actor_set_box(s.w, door, PX(112), PX(16));
    stage_run(&s, 1, 0);
    assert_int_equal(stage_count(&s, "a"), 0);
    stage_close(&s);
}

TEST(an_actor_placed_a_little_into_the_floor_stands_on_it) {
    stage s = stage_open(HEAVY(""), shaft, "a=a");
    actor *a = stage_actor(&s, "a");
    actor_teleport(s.w, a, a->x, PX(67));
    stage_run(&s, 1, 0);
    assert_px(a->y, 64);
    assert_true(a->grounded);
    stage_close(&s);
}

TEST(an_actor_deep_in_the_last_row_is_not_let_out_below_the_map) {
    stage s = stage_open(HEAVY(""), shaft, "a=a");
    actor *a = stage_actor(&s, "a");
    actor_teleport(s.w, a, a->x, PX(78));
    stage_run(&s, 1, 0);
    assert_px(stage_actor(&s, "a")->y, 64);
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_halves_its_last_rise_and_works_only_from_the_ground),
        cmocka_unit_test(an_actor_spawned_on_the_ground_can_be_told_to_jump_at_once),
        cmocka_unit_test(a_fall_is_held_to_max_fall_and_leaving_the_map_removes),
        cmocka_unit_test(nothing_tunnels_and_the_blocked_speed_is_lost),
        cmocka_unit_test(a_long_diagonal_meets_what_lies_on_its_line),
        cmocka_unit_test(clip_modes_choose_what_holds),
        cmocka_unit_test(flat_ground_holds_any_part_of_the_box_until_it_vanishes),
        cmocka_unit_test(on_slopes_the_centre_rules_for_every_size_and_speed_both_ways),
        cmocka_unit_test(the_tip_of_a_slope_holds_like_a_ledge_and_blocks_like_a_wall),
        cmocka_unit_test(pushing_up_a_slope_into_a_wall_is_a_steady_state),
        cmocka_unit_test(a_ceiling_slope_stops_a_rise_and_slides_a_flier_down),
        cmocka_unit_test(flipping_a_slope_flips_its_shape),
        cmocka_unit_test(walkers_of_any_speed_turn_at_edges_without_falling),
        cmocka_unit_test(a_carrier_takes_its_rider_along_but_passes_what_floats),
        cmocka_unit_test(a_carrier_stops_a_weightless_body_that_comes_down_on_it),
        cmocka_unit_test(a_fast_rising_carrier_catches_a_faller_and_a_teleported_one_drops_it),
        cmocka_unit_test(a_carrier_that_pushes_its_rider_into_tiles_crushes_only_upward),
        cmocka_unit_test(a_solid_actor_blocks_and_shoves_aside_or_crushes_what_it_closes_on),
        cmocka_unit_test(an_actor_placed_a_little_into_the_floor_stands_on_it),
        cmocka_unit_test(an_actor_deep_in_the_last_row_is_not_let_out_below_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
