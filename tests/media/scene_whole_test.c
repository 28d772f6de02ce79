/* Drawing whole levels, and their files. */
#include "media/screenshot.h"
#include "scene_stage.h"

TEST(a_whole_level_has_its_margins_and_sleepers_but_no_background) {
    stage *s = *state;
    load(s, "actor 'a' { sheet = SHEET }", "backgroundcolor='#ffffff'",
         scratch_format(&s->folder, "%s<objectgroup><object type='a' x='500' y='2'/></objectgroup>",
                        tile_layer(s, "offsetx='-3' parallaxx='0.1'", "", "3")));
    bitmap whole;
    pixel_point corner;
    assert_true(scene_draw_whole(s->drawn, s->w, &whole, &corner, &s->log));
    assert_int_equal(corner.x, -3);
    assert_int_equal(whole.width, 515);
    assert_picture(&whole, "by. cm.");
    assert_picture_at(&whole, 500, 0, ".rrgg.");
    bitmap_free(&whole);
}

TEST(a_backdrop_adds_no_margin_and_lies_where_the_camera_sees_it) {
    stage *s = *state;
    load(s, "", "",
         "<imagelayer offsetx='-30' offsety='-16' parallaxx='0' parallaxy='0.5' repeatx='1'><image "
         "source='../tree.png'/></imagelayer>");
    bitmap whole;
    assert_true(scene_draw_whole(s->drawn, s->w, &whole, NULL, &s->log));
    assert_true(whole.width == 512 && whole.height == 64);
    assert_picture(&whole, "gggggg y..y..");
    bitmap_free(&whole);
}

TEST(a_layer_that_starts_off_is_in_no_whole_picture) {
    stage *s = *state;
    const char *on = "<properties><property name='on' type='bool' value='%s'/></properties>";
    load(s, "", "",
         scratch_format(&s->folder, "<group>%s%s</group>%s", scratch_format(&s->folder, on, "false"),
                        tile_layer(s, "", "", "1"),
                        tile_layer(s, "visible='0'", scratch_format(&s->folder, on, "true"), "0,2")));
    for (int with_world = 0; with_world < 2; with_world++) {
        bitmap whole;
        assert_true(scene_draw_whole(s->drawn, with_world ? s->w : NULL, &whole, NULL, &s->log));
        assert_picture(&whole, "..gg.");
        bitmap_free(&whole);
    }
}

TEST(an_image_is_read_once_and_a_missing_one_is_an_error_each_time) {
    stage *s = *state;
    load_actor(s, "");
    assert_ptr_equal(image_cache_get(s->images, "tree.png", &s->log), image_cache_get(s->images, "tree.png", &s->log));
    assert_picture(image_cache_get(s->images, "tree.png", &s->log), "ggg .y.");
    for (int i = 0; i < 2; i++) {
        report_clear(&s->log);
        assert_null(image_cache_get(s->images, "three.png", &s->log));
        assert_contains(report_first_error(&s->log), "tree.png");
    }
}

TEST(a_screenshot_survives_the_failure_of_any_allocation) {
    stage *s = *state;
    load_actor(s, "");
    const char *path = scratch_path(&s->folder, "shot.png");
    for (long fail_at = 1, calls = 1; calls >= fail_at - 1; fail_at++) {
        test_memory memory;
        bool written = screenshot_write_whole(test_memory_init(&memory, fail_at), content_files(s->game),
                                              s->loaded->map, s->w, path, &s->log);
        calls = memory.calls;
        assert_int_equal(written, calls < fail_at);
        assert_int_equal(s->log.out_of_memory, !written);
        assert_int_equal(memory.live, 0);
        report_clear(&s->log);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_STAGE(a_whole_level_has_its_margins_and_sleepers_but_no_background),
        ON_STAGE(a_backdrop_adds_no_margin_and_lies_where_the_camera_sees_it),
        ON_STAGE(a_layer_that_starts_off_is_in_no_whole_picture),
        ON_STAGE(an_image_is_read_once_and_a_missing_one_is_an_error_each_time),
        ON_STAGE(a_screenshot_survives_the_failure_of_any_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
