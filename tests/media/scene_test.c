#include "content/content.h"
#include "media/image_file.h"
#include "media/probe.h"
#include "media/scene.h"
#include "media/screenshot.h"
#include "support/picture.h"
#include "support/scratch.h"
#include "support/test.h"

/* A game with a view of 64 x 64 px, and a level of it on a grid of 2 px. */
typedef struct {
    scratch folder;
    report log;
    content *game;
    content_level *loaded;
    world *w;
    image_cache *images;
    scene *drawn;
    bitmap canvas;
    scene_options options;
} stage;

static void write_picture(stage *s, const char *name, const char *rows) {
    bitmap b = picture_from(rows);
    assert_true(image_write_png(&b, scratch_path(&s->folder, name), &s->log));
    bitmap_free(&b);
}

static int set_up(void **state) {
    stage *s = *state = test_calloc(1, sizeof *s);
    *s = (stage){.folder = scratch_make(), .log = {.memory = &mem_system}, .options = {.blend = BLEND_NOW}};
    write_picture(s, "tiles.png", "rrggbyww rrggcmww");
    write_picture(s, "tree.png", "ggg .y. .y. .y.");
    write_picture(s, "sheet.png", "rrggbbbb rr..bbbb");
    assert_true(bitmap_init(&s->canvas, &mem_system, 64, 64));
    return 0;
}

static int tear_down(void **state) {
    stage *s = *state;
    bitmap_free(&s->canvas);
    scene_destroy(s->drawn);
    image_cache_destroy(s->images);
    world_destroy(s->w);
    content_level_free(s->loaded);
    content_free(s->game);
    report_clear(&s->log);
    scratch_remove(&s->folder);
    test_free(s);
    return 0;
}

/* Tiles 1 to 4 are those of tiles.png, of which 4 blinks red and green every 100 ms, and 5 is the tree. */
static const char tilesets[] =
    "<tileset firstgid='1' name='t' tilewidth='2' tileheight='2'><image source='../tiles.png'/><tile id='3'><animation>"
    "<frame tileid='0' duration='100'/><frame tileid='1' duration='100'/></animation></tile></tileset>"
    "<tileset firstgid='5' name='c' tilewidth='3' tileheight='4' columns='0'>"
    "<tile id='0'><image source='../tree.png'/></tile></tileset>";

/* A layer of 256 x 32 cells, whose top row starts with the tiles given. */
static const char *tile_layer(stage *s, const char *attributes, const char *inside, const char *first_tiles) {
    static const char zero[] = ",0";
    size_t count = 256 * 32 - 1;
    for (const char *c = first_tiles; *c; c++)
        count -= *c == ',';
    char *zeros = arena_alloc(&s->folder.strings, count * 2 + 1, 1);
    for (size_t i = 0; i < count * 2; i++)
        zeros[i] = zero[i % 2];
    return scratch_format(&s->folder, "<layer width='256' height='32' %s>%s<data encoding='csv'>%s%s</data></layer>",
                          attributes, inside, first_tiles, zeros);
}

/* In `lua`, SHEET has two frames of 4 x 2 px, and BOX is that size. */
static void load(stage *s, const char *lua, const char *map_attributes, const char *layers) {
    scratch *folder = &s->folder;
    scratch_write(folder, "game.lua",
                  scratch_format(folder,
                                 "game { view = { width = 64, height = 64 } }\n"
                                 "local SHEET = { image = 'sheet.png', width = 4, height = 2 }\n"
                                 "local BOX = { width = 4, height = 2 }\n%s",
                                 lua));
    scratch_write(folder, "levels/a.tmx",
                  scratch_format(folder,
                                 "<map orientation='orthogonal' width='256' height='32' tilewidth='2' tileheight='2' "
                                 "%s>%s%s</map>",
                                 map_attributes, tilesets, layers));
    s->game = content_load(&mem_system, &(content_options){.game = folder->path, .probe = &media_file_probe}, &s->log);
    assert_string_equal(report_first_error(&s->log), "");
    s->loaded = content_load_level(s->game, "a", &s->log);
    assert_string_equal(report_first_error(&s->log), "");
    s->w = world_create(&mem_system, content_definitions(s->game), s->loaded->level, &(world_start){0}, &s->log);
    s->images = image_cache_create(&mem_system, content_files(s->game));
    s->drawn = scene_create(&mem_system, s->images, s->loaded->map, s->w->defs, &s->log);
    assert_string_equal(report_first_error(&s->log), "");
}

/* Loads a level with one actor, of the kind "a" that has these keys, whose frame is drawn at the top left. */
static actor *load_actor(stage *s, const char *keys) {
    load(s, scratch_format(&s->folder, "actor 'a' { sheet = SHEET, %s }", keys), "",
         "<objectgroup><object type='a' x='2' y='2'><point/></object></objectgroup>");
    return &s->w->actors[0];
}

static const bitmap *view(stage *s) {
    assert_true(scene_draw(s->drawn, &s->canvas, s->w, &s->options));
    return &s->canvas;
}

static const bitmap *view_at(stage *s, int32_t blend) {
    s->options.blend = blend;
    return view(s);
}

static void step(stage *s, int32_t ticks) {
    while (ticks-- > 0)
        assert_true(world_step(s->w, 0));
}

/* Layers. */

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

/* Actors. */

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

/* Between ticks. */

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

/* Whole levels and files. */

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

#define ON_STAGE(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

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
        ON_STAGE(a_sliding_actor_is_drawn_part_of_the_way),
        ON_STAGE(a_level_that_is_over_holds_still),
        ON_STAGE(a_jerk_is_never_smoothed),
        ON_STAGE(an_actor_that_has_stopped_or_was_just_spawned_does_not_move),
        ON_STAGE(neither_the_hero_nor_the_camera_streaks_across_a_teleport),
        ON_STAGE(the_hero_holds_still_on_the_screen_while_the_view_scrolls),
        ON_STAGE(a_rider_holds_still_on_its_carrier),
        ON_STAGE(a_whole_level_has_its_margins_and_sleepers_but_no_background),
        ON_STAGE(a_backdrop_adds_no_margin_and_lies_where_the_camera_sees_it),
        ON_STAGE(a_layer_that_starts_off_is_in_no_whole_picture),
        ON_STAGE(an_image_is_read_once_and_a_missing_one_is_an_error_each_time),
        ON_STAGE(a_screenshot_survives_the_failure_of_any_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
