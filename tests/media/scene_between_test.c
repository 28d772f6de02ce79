/* Drawing between ticks. */
#include "scene_stage.h"

static const bitmap *view_at(stage *s, int32_t blend) {
    s->options.blend = blend;
    return view(s);
}

TEST(a_sliding_actor_is_drawn_part_of_the_way) {
    stage *s = *state;
    load_actor(s, "actions = { go = { motion = 'slide', move = { x = 4 } } }");
    step(s, 1);
    assert_picture(view_at(s, 0), "rrggkkkk");
    assert_picture(view_at(s, BLEND_NOW / 2), "kkrrggkk");
    assert_picture(view_at(s, BLEND_NOW), "kkkkrrgg");
}

TEST(a_level_that_is_over_holds_still) {
    stage *s = *state;
    load_actor(s, "actions = { go = { move = { x = 4 }, think = function() world.win() end } }");
    step(s, 1);
    s->w->now.camera.from_x = PX(1);
    assert_picture(view_at(s, 0), "kkkkrrgg");
}

TEST(a_jerk_is_never_smoothed) {
    stage *s = *state;
    load_actor(s, "start = 'one', actions = { one = { motion = 1, ticks = 2, move = { x = 4 }, next = 'three' },"
                  "                           three = { motion = 3, ticks = 1, move = { x = 4 } } }");
    step(s, 1);
    assert_picture(view_at(s, BLEND_NOW), "rrggkkkkkkkk");
    step(s, 1);
    assert_picture(view_at(s, 0), "kkkkrrggkkkk");
    step(s, 1);
    assert_picture(view_at(s, 0), "kkkkkkkkrrgg");
}

TEST(an_actor_that_has_stopped_or_was_just_spawned_does_not_move) {
    stage *s = *state;
    load_actor(s, "start = 'go', actions = { go = { move = { x = 4 }, next = 'stay' },"
                  "  stay = { motion = 'hold', think = function() world.spawn('a', 10, 2) end } }");
    step(s, 2);
    assert_picture(view_at(s, 0), "kkkkrrggrrgg");
}

TEST(neither_the_hero_nor_the_camera_streaks_across_a_teleport) {
    stage *s = *state;
    load(s, "actor 'hero' { group = 'hero', sheet = SHEET, think = function(self) self:teleport(300, 30) end }", "",
         "<objectgroup><object type='hero' x='2' y='30'/></objectgroup>");
    step(s, 1);
    assert_int_equal(between_actor(s->w, world_hero(s->w), 0).x, 300);
    assert_in_range(between_camera(s->w, 0).x, 300 - 64, 300);
    assert_int_equal(between_camera(s->w, 0).x, between_camera(s->w, BLEND_NOW).x);
}

TEST(the_hero_holds_still_on_the_screen_while_the_view_scrolls) {
    stage *s = *state;
    load(s, "actor 'hero' { group = 'hero', sheet = SHEET, actions = { go = { move = { x = 1.3 } } } }", "",
         "<objectgroup><object type='hero' x='100' y='30'/></objectgroup>");
    actor *hero = world_hero(s->w);
    camera *c = &s->w->now.camera;
    actor_set_x_state(hero, 1);
    int32_t last = 0;
    for (int32_t tick = 0; tick < 50; tick++) {
        step(s, 1);
        c->from_x = hero->from_x - PX_RATIO(203, 10);
        c->x = hero->x - PX_RATIO(203, 10);
        for (int32_t blend = 0; blend < BLEND_NOW; blend += 7) {
            int32_t left = between_camera(s->w, blend).x;
            assert_int_equal(between_actor(s->w, hero, blend).x - left, 20);
            assert_true(left >= last);
            last = left;
        }
    }
    assert_int_equal(last, 145);
}

TEST(a_rider_holds_still_on_its_carrier) {
    stage *s = *state;
    load(s,
         "actor 'lift' { box = { width = 20, height = 2 }, carrier = true, actions = { go = { move = { x = 0.7 } } } }"
         "actor 'a' { sheet = SHEET, gravity = true }",
         "", "<objectgroup><object type='lift' x='20' y='30'/><object type='a' x='22.4' y='28'/></objectgroup>");
    for (int32_t tick = 0; tick < 20; tick++) {
        step(s, 1);
        for (int32_t blend = 0; blend < BLEND_NOW; blend += 7)
            assert_int_equal(between_actor(s->w, &s->w->actors[1], blend).x,
                             between_actor(s->w, &s->w->actors[0], blend).x + 2);
    }
    assert_true(s->w->actors[1].x > PX(35));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_STAGE(a_sliding_actor_is_drawn_part_of_the_way),
        ON_STAGE(a_level_that_is_over_holds_still),
        ON_STAGE(a_jerk_is_never_smoothed),
        ON_STAGE(an_actor_that_has_stopped_or_was_just_spawned_does_not_move),
        ON_STAGE(neither_the_hero_nor_the_camera_streaks_across_a_teleport),
        ON_STAGE(the_hero_holds_still_on_the_screen_while_the_view_scrolls),
        ON_STAGE(a_rider_holds_still_on_its_carrier),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
