/* Drawing actors. */
#include "scene_stage.h"

TEST(actors_draw_with_their_layer_by_z_and_then_table_order) {
    stage *s = *state;
    load(s,
         "actor 'a' { sheet = SHEET } actor 'b' { sheet = SHEET, frames = { 1 } } actor 'top' { extends = 'b', z = 1 }",
         "",
         scratch_format(&s->folder,
                        "<objectgroup><object type='top' x='7' y='2'/><object type='b' x='2' y='2'/>"
                        "<object type='a' x='4' y='2'/></objectgroup>%s",
                        tile_layer(s, "", "", "0,0,0,0,3")));
    assert_picture(view(s), "bbrrgbbbby bbrrkbbbcm");
}

TEST(actors_are_drawn_if_they_are_in_play) {
    stage *s = *state;
    load(s, "actor 'a' { sheet = SHEET }", "",
         "<objectgroup visible='0'><object type='a' x='2' y='2'/></objectgroup>"
         "<objectgroup><properties><property name='on' value='false'/></properties><object type='a' x='6' "
         "y='2'/></objectgroup>");
    step(s, 1);
    assert_picture(view(s), "rrggkkkk");
}

TEST(an_actor_mirrors_flashes_and_hides) {
    stage *s = *state;
    actor *a = load_actor(s, "");
    assert_picture(view(s), "rrggk rrkkk");
    actor_face(a, -1);
    step(s, 1);
    assert_picture(view(s), "ggrrk kkrrk");
    a->flash = 1;
    assert_picture(view(s), "wwwwk kkwwk");
    s->options.gentle_flash = true;
    assert_int_equal(view(s)->pixels[0], 0xFF50FF50);
    a->visible = false;
    assert_picture(view(s), "kkkkk kkkkk");
}

static void face_left(stage *s, actor *a) {
    actor_face(a, -1);
    step(s, 1);
}

TEST(left_frames_are_not_mirrored) {
    stage *s = *state;
    actor *a = load_actor(s, "frames = { 1 }, frames_left = { 0 }");
    assert_picture(view(s), "bbbbk bbbbk");
    face_left(s, a);
    assert_picture(view(s), "rrggk rrkkk");
}

TEST(a_frame_has_its_own_size_and_origin) {
    stage *s = *state;
    actor *a = load_actor(s, "box = BOX, sheet = { image = 'sheet.png', frames = {"
                             "{ x = 1, y = 0, width = 2, height = 1, origin_x = 0, origin_y = 0 } } }");
    assert_picture(view(s), "kkkkk kkkkk kkrgk kkkkk");
    face_left(s, a);
    assert_picture(view(s), "kkkkk kkkkk grkkk kkkkk");
}

TEST(a_trimmed_frame_keeps_its_place_on_the_canvas) {
    stage *s = *state;
    scratch_write(&s->folder, "a.json",
                  "{\"frames\":[{\"frame\":{\"x\":1,\"y\":0,\"w\":2,\"h\":1},\"sourceSize\":{\"w\":3,\"h\":2},"
                  "\"spriteSourceSize\":{\"x\":1,\"y\":0,\"w\":2,\"h\":1}}],\"meta\":{\"image\":\"sheet.png\"}}");
    actor *a = load_actor(s, "sheet = { aseprite = 'a.json' }");
    assert_picture(view(s), "krgk kkkk");
    face_left(s, a);
    assert_picture(view(s), "grkk kkkk");
}

TEST(a_box_offset_leaves_the_picture_where_it_was_placed) {
    stage *s = *state;
    actor *a = load_actor(s, "box = { x = 1, y = 3 }");
    assert_true(a->x == PX(3) && a->y == PX(5));
    assert_picture(view(s), "rrggkkk rrkkkkk");
    face_left(s, a);
    assert_picture(view(s), "kkggrrk kkkkrrk");
}

TEST(mercy_blinks_or_with_less_flashing_fades) {
    stage *s = *state;
    load_actor(s, "")->mercy = 6;
    assert_picture(view(s), "rrgg");
    step(s, 3);
    assert_picture(view(s), "kkkk");
    s->options.gentle_flash = true;
    assert_int_equal(view(s)->pixels[0], 0xFF7F0000);
    step(s, 3);
    assert_picture(view(s), "rrgg");
}

TEST(a_turning_actor_narrows_but_never_vanishes) {
    stage *s = *state;
    actor *a = load_actor(s, "");
    for (a->rotation = 60 * FIXED_ONE; a->rotation <= 90 * FIXED_ONE; a->rotation += 30 * FIXED_ONE)
        assert_picture(view(s), "krgk");
    assert_picture(view(s), "kgrk");
}

TEST(a_rotating_kind_points_along_its_aim) {
    stage *s = *state;
    actor *a = load_actor(s, "rotate = true, box = { width = 4, height = 4 }");
    actor_teleport(s->w, a, PX(2), PX(4));
    a->aim_set = true;
    a->aim = 0;
    assert_picture(view(s), "kkkk rrgg rrkk kkkk");
    a->aim = 90 * FIXED_ONE;
    assert_picture(view(s), "krrk krrk kkgk kkgk");
}

TEST(a_frame_is_repeated_over_an_object_box) {
    stage *s = *state;
    load(s, "actor 'a' { sheet = SHEET, box = 'object' }", "",
         "<objectgroup><object type='a' x='1' y='0' width='7' height='3'/></objectgroup>");
    assert_picture(view(s), "krrggrrgk krrkkrrkk krrggrrgk kkkkkkkkk");
}

TEST(a_kind_with_no_sheet_is_a_box) {
    stage *s = *state;
    load(s, "actor 'a' { box = BOX }", "", "<objectgroup><object type='a' x='3' y='3'/></objectgroup>");
    assert_picture(view(s), "kkkkkk k????k k????k kkkkkk");
}

TEST(a_loaded_shot_shows_only_if_its_weapon_says_so) {
    stage *s = *state;
    load(s,
         "actor 'shot' { sheet = SHEET, frames = { 1 } }\n"
         "weapon 'seen' { shot = 'shot', speed = 1, delay = 9, muzzle = { x = 4, y = -1 }, show_loaded = true }\n"
         "weapon 'unseen' { shot = 'shot', speed = 1, delay = 9, muzzle = { x = 4, y = -1 } }\n"
         "actor 'a' { sheet = SHEET, weapons = { 'unseen', 'seen' } }",
         "", "<objectgroup><object type='a' x='2' y='2'/></objectgroup>");
    actor *a = &s->w->actors[0];
    step(s, 1);
    assert_picture(view(s), "rrggkkkkkk");
    a->weapon = 1;
    step(s, 1);
    assert_picture(view(s), "rrggbbbbkk");
    assert_true(weapon_fire(s->w, a, 90 * FIXED_ONE));
    step(s, 2);
    assert_picture(view(s), "rrggkkbbbb");
}

TEST(a_sleeper_shows_if_its_picture_reaches_into_view) {
    stage *s = *state;
    load(s, "actor 'a' { sheet = { image = 'sheet.png', width = 4, height = 2, x = -400 } }", "",
         "<objectgroup><object type='a' x='402' y='2'/></objectgroup>");
    step(s, 1);
    assert_false(s->w->actors[0].awake);
    assert_picture(view(s), "rrgg");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_STAGE(actors_draw_with_their_layer_by_z_and_then_table_order),
        ON_STAGE(actors_are_drawn_if_they_are_in_play),
        ON_STAGE(an_actor_mirrors_flashes_and_hides),
        ON_STAGE(left_frames_are_not_mirrored),
        ON_STAGE(a_frame_has_its_own_size_and_origin),
        ON_STAGE(a_trimmed_frame_keeps_its_place_on_the_canvas),
        ON_STAGE(a_box_offset_leaves_the_picture_where_it_was_placed),
        ON_STAGE(mercy_blinks_or_with_less_flashing_fades),
        ON_STAGE(a_turning_actor_narrows_but_never_vanishes),
        ON_STAGE(a_rotating_kind_points_along_its_aim),
        ON_STAGE(a_frame_is_repeated_over_an_object_box),
        ON_STAGE(a_kind_with_no_sheet_is_a_box),
        ON_STAGE(a_loaded_shot_shows_only_if_its_weapon_says_so),
        ON_STAGE(a_sleeper_shows_if_its_picture_reaches_into_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
