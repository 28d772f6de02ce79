/* Drawing a map's layers. */
#include "scene_stage.h"

TEST(tiles_are_flipped_and_animated_over_the_background) {
    stage *s = *state;
    load(s, "", "backgroundcolor='#ffffff'", tile_layer(s, "", "", "3,0,2147483651,536870915,4"));
    assert_picture(view(s), "bywwybbcrr cmwwmcymrr");
    step(s, 4);
    assert_picture_at(view(s), 8, 0, "gg");
    step(s, 3);
    assert_picture_at(view(s), 8, 0, "rr");
}

TEST(a_large_tile_shows_while_its_cell_is_out_of_view) {
    stage *s = *state;
    load(s, "", "", tile_layer(s, "", "", "5"));
    s->w->now.camera.x += PX(2);
    s->w->now.camera.y += PX(-66 + 1);
    assert_picture_at(view(s), 0, 62, "kk gk");
}

TEST(edits_and_switched_layers_show) {
    stage *s = *state;
    load(s, "", "",
         scratch_format(&s->folder, "%s%s%s", tile_layer(s, "", "", "1,1"), tile_layer(s, "visible='0'", "", "0,0,2"),
                        tile_layer(s, "visible='0'",
                                   "<properties><property name='solid' type='bool' value='true'/></properties>",
                                   "3,3,3,3")));
    assert_picture(view(s), "rrrrkkkk");
    terrain_set_tile(&s->w->terrain, 0, 0, 0, 0);
    terrain_set_tile(&s->w->terrain, 0, 3, 0, 3 | TILE_FLIP_Y);
    terrain_set_layer(&s->w->terrain, 1, true);
    assert_picture(view(s), "kkrrggcm");
    terrain_set_layer(&s->w->terrain, 0, false);
    assert_picture(view(s), "kkkkggkk");
}

TEST(parallax_is_measured_from_the_middle_of_the_view) {
    stage *s = *state;
    load(s, "", "parallaxoriginx='32'",
         "<imagelayer parallaxx='0.5' repeatx='1' offsety='1'><image source='../tiles.png' "
         "trans='00ff00'/></imagelayer>");
    assert_picture(view(s), "kkkkkkkkkk rrkkbywwrr rrkkcmwwrr kkkkkkkkkk");
    s->w->now.camera.x = s->w->now.camera.from_x = PX(8);
    assert_picture_at(view(s), 0, 1, "bywwrrkkby");
}

TEST(scenery_objects_stretch_and_turn_about_their_corner) {
    stage *s = *state;
    load(s, "", "",
         "<objectgroup offsetx='1'><object gid='3' x='0' y='2' width='4' height='2'/>"
         "<object gid='3' x='5' y='0' rotation='90'/><object gid='1' x='7' y='2' visible='0'/></objectgroup>");
    assert_picture(view(s), "kbbyykcbkk kccmmkmykk");
}

TEST(each_frame_of_a_placed_tile_is_fitted_to_that_tile) {
    stage *s = *state;
    write_picture(s, "dot.png", "r");
    load(s, "", "",
         scratch_format(&s->folder,
                        "<tileset firstgid='9'><tile id='0'><image source='../tiles.png' /><animation><frame "
                        "tileid='1' duration='9'/></animation></tile>"
                        "<tile id='1'><image source='../dot.png'/></tile></tileset>%s",
                        tile_layer(s, "", "", "9")));
    assert_picture(view(s), "rrrrrrrrk rrrrrrrrk kkkkkkkkk");
}

TEST(an_object_keeps_its_aspect_if_its_tileset_says_so) {
    stage *s = *state;
    load(s, "", "",
         "<tileset firstgid='9' fillmode='preserve-aspect-fit' tilewidth='2' tileheight='2'><image "
         "source='../tiles.png'/></tileset>"
         "<objectgroup><object gid='11' y='2' width='6' height='2'/></objectgroup>");
    assert_picture(view(s), "kkbykk kkcmkk");
}

TEST(an_objects_opacity_multiplies_its_layers_for_scenery_and_actors) {
    stage *s = *state;
    load(s, "actor 'a' { sheet = SHEET }", "",
         "<objectgroup opacity='0.5'><object gid='1' y='2' opacity='0.4'/>"
         "<object type='a' x='6' y='2'/><object type='a' x='10' y='2' opacity='0.2'/></objectgroup>");
    assert_int_equal(*bitmap_at(view(s), 0, 0), 0xFF330000);
    assert_int_equal(*bitmap_at(view(s), 4, 0), 0xFF800000);
    assert_int_equal(*bitmap_at(view(s), 8, 0), 0xFF1A0000);
}

TEST(a_layers_blend_mode_applies_to_its_tiles_scenery_and_actors) {
    stage *s = *state;
    load(s, "actor 'a' { sheet = SHEET }", "backgroundcolor='#00ffff'",
         scratch_format(
             &s->folder,
             "%s<objectgroup mode='add'><object gid='1' x='2' y='2'/><object type='a' x='6' y='2'/></objectgroup>",
             tile_layer(s, "mode='multiply'", "", "3")));
    assert_picture(view(s), "bgwwwwcc cbwwwwcc");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_STAGE(tiles_are_flipped_and_animated_over_the_background),
        ON_STAGE(a_large_tile_shows_while_its_cell_is_out_of_view),
        ON_STAGE(edits_and_switched_layers_show),
        ON_STAGE(parallax_is_measured_from_the_middle_of_the_view),
        ON_STAGE(scenery_objects_stretch_and_turn_about_their_corner),
        ON_STAGE(each_frame_of_a_placed_tile_is_fitted_to_that_tile),
        ON_STAGE(an_object_keeps_its_aspect_if_its_tileset_says_so),
        ON_STAGE(an_objects_opacity_multiplies_its_layers_for_scenery_and_actors),
        ON_STAGE(a_layers_blend_mode_applies_to_its_tiles_scenery_and_actors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
