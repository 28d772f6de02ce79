/* What a level makes of tiles' properties, of the collision editor, and of a project's defaults. */
#include "map/level_build.h"

#include "support/map_bench.h"
#include "support/test.h"

#define DRAWN(list) "<objectgroup>" list "</objectgroup>"
#define BOX(x, y, w, h) "<object x='" #x "' y='" #y "' width='" #w "' height='" #h "'/>"
#define POLYGON(points) "<object><polygon points='" points "'/></object>"
#define HAS(name, type, value) PROPERTIES(PROPERTY(name, type, value))
#define PAINTED "<layer><data>1,0,0,0,0,0</data></layer>"
#define MEMBER(name, type, value) "{'name':'" name "','type':'" type "','value':" value "}"
#define CLASS(name, uses, members) "{'type':'class','name':'" name "','useAs':[" uses "],'members':[" members "]}"
#define PROJECT(types) "{'folders':['.'],'propertyTypes':[" types "]}"

static const action_def small = {.width = PX(8), .height = PX(8)};
static const var_def door_vars[] = {{"open", {.type = VALUE_BOOLEAN}}, {"speed", {.type = VALUE_INTEGER}}};
static const kind_def door = {
    .name = "door", .group = NONE, .actions = &small, .action_count = 1, .vars = door_vars, .var_count = 2};
static const definitions defs = {.kinds = &door, .kind_count = 1};

static const level *build_map(const tilemap *map) {
    assert_string_equal(bench_problems(), "");
    return level_build(&bench.pool, map, &defs, "test", NULL, &bench.log);
}

static const level *paint(const char *class, const char *inside) {
    return build_map(bench_xml(FORMAT(TILESET("<tile id='0' type='%s'>%s</tile>") PAINTED, class, inside)));
}

static const char *describe(const level *lv) {
    assert_string_equal(bench_problems(), "");
    const level_tile *tile = &lv->tiles[1];
    const char *text = tile_class_names[tile->class];
    if (tile->class == TILE_SLOPE || tile->class == TILE_CEILING_SLOPE)
        text = FORMAT("%s %d %d", text, tile->left, tile->right);
    for (const tile_box *box = tile->boxes; box && box < tile->boxes + tile->box_count; box++)
        text = FORMAT("%s[%d,%d %d,%d]", text, box->left, box->top, box->right, box->bottom);
    return text;
}

TEST(the_property_goes_before_the_class_and_that_before_the_editor) {
    assert_string_equal(describe(paint("solid", HAS("shape", "string", "platform") DRAWN(BOX(0, 8, 16, 8)))),
                        "platform");
    assert_string_equal(describe(paint("solid", HAS("shape", "string", "none") DRAWN(BOX(0, 8, 16, 8)))), "");
    assert_string_equal(describe(paint("pole", HAS("shape", "string", "") DRAWN(BOX(0, 8, 16, 8)))), "pole");
    assert_string_equal(describe(paint("ice", DRAWN(BOX(0, 8, 16, 8)))), "[0,8 16,16]");
    assert_string_equal(describe(paint("", HAS("ladder", "bool", "true") DRAWN(BOX(2, 0, 12, 16)))), "");
    assert_false(paint("ladder", "")->tiles[1].ladder);
}

TEST(outlines_become_boxes_and_slopes) {
    const char *cases[][2] = {{BOX(0.3, -0.6, 15.2, 16.9), "solid"},
                              {BOX(1, 0, 14, 16) "<object x='3' y='3'><point/></object>", "[1,0 15,16]"},
                              {BOX(0, 12, 16, 4) BOX(12, 0, 4, 12), "[0,12 16,16][12,0 16,12]"},
                              {"<object x='8' y='0' width='16' height='4' rotation='90'/>", "[4,0 8,16]"},
                              {POLYGON("0,4 8,4 16,4 16,8 0,8"), "[0,4 16,8]"},
                              {POLYGON("0.2,15.7 15.6,0.4 16,16"), "slope 0 16"},
                              {POLYGON("0,16 16,16 16,8 0,0"), "slope 16 8"},
                              {POLYGON("0,8 16,0 16,8") BOX(0, 8, 16, 8), "slope 8 16"},
                              {POLYGON("0,0 16,0 0,8"), "ceiling_slope 8 0"},
                              {POLYGON("0,16 16,8 16,16") BOX(0, 0, 16, 2), "slope 0 8[0,0 16,2]"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(describe(paint("", FORMAT(DRAWN("%s"), cases[i][0]))), cases[i][1]);
}

TEST(json_has_outlines_too) {
    const tilemap *map =
        bench_json("'tilesets':[{'firstgid':1,'tilewidth':16,'tileheight':16,'image':'../tilesets/sheet.png',"
                   "'tiles':[{'id':0,'objectgroup':{'type':'objectgroup','objects':[{'x':0,'y':16,"
                   "'polygon':[{'x':0,'y':0},{'x':16,'y':-8},{'x':16,'y':0}]}]}}]}]");
    assert_string_equal(describe(build_map(map)), "slope 0 8");
}

TEST(outlines_of_a_tall_tile_are_where_its_picture_is) {
    const char *tall =
        "<tileset firstgid='1' tilewidth='16' tileheight='32'><image source='../tilesets/sheet.png'/>"
        "<tile id='0'>" DRAWN(BOX(4, 20, 8, 12)) "</tile></tileset><layer><data>%u,0,0,0,0,0</data></layer>";
    assert_string_equal(describe(build_map(bench_xml(FORMAT(tall, TILE_FLIP_X | 1)))), "[4,4 12,16]");
    build_map(bench_xml(FORMAT(tall, TILE_FLIP_Y | 1)));
    assert_contains(bench_problems(), "at column 0, row 0, so its shape will not match");
}

TEST(what_cannot_be_honoured_is_an_error_at_its_line) {
    const char *cases[][2] = {
        {DRAWN("\n<object width='8' height='8'><ellipse/></object>"), "test.tmx:3: this collision shape is an ellipse"},
        {DRAWN("<object><polyline points='0,0 16,0'/></object>"), "is a polyline"},
        {DRAWN(POLYGON("0,16 8,0 16,16")), "neither an upright rectangle nor"},
        {DRAWN(POLYGON("8,16 16,0 16,16")), "neither an upright rectangle nor"},
        {DRAWN("<object x='8' y='2' width='6' height='6' rotation='45'/>"), "neither an upright rectangle nor"},
        {DRAWN(POLYGON("0,8 16,0 16,8")), "a gap between"},
        {DRAWN(POLYGON("0,16 16,12 16,16") POLYGON("0,0 16,0 0,4")), "a second slope"},
        {DRAWN(BOX(8, 0, 12, 16)), "reaches out of"},
        {DRAWN(BOX(4, 4, 0, 0)), "covers no whole pixel"},
        {"\n" HAS("shape", "string", "sloid"), "test.tmx:3: a tile's \"shape\" must be"},
        {HAS("shape", "string", "slope"), "needs the int properties"},
        {HAS("open", "string", "left, up"), "\"open\" must be some of"},
        {HAS("conveyor", "float", "5000"), "from -4096 to 4096"},
        {HAS("friction", "float", "-1"), "\"friction\" must be a number"},
        {HAS("ladder", "int", "1"), "must be true or false"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(paint("", cases[i][0]), cases[i][1]);
    assert_refused(paint("", FORMAT(DRAWN("%s"), bench_repeat(BOX(0, 0, 2, 2), MAX_TILE_BOXES + 1))), "limit of 32");
}

TEST(a_fault_in_a_tile_that_is_not_stood_on_is_a_warning_or_nothing) {
    const char *tileset = TILESET("<tile id='0'>" HAS("shape", "string", "round") "</tile>");
    assert_non_null(build_map(bench_xml(tileset)));
    assert_contains(bench_problems(), "not \"round\"");
    assert_string_equal(
        describe(build_map(bench_xml(FORMAT("%s<objectgroup><object gid='1'/></objectgroup>", tileset)))), "");
    assert_string_equal(describe(paint("door", HAS("open", "bool", "true"))), "");
    assert_non_null(paint("", HAS("conveyer", "float", "1")));
    assert_contains(bench_problems(), "Did you mean \"conveyor\"?");
}

/* The first naming of a.tsx has gid 1, and b.tsx comes after the last. */
static const level *name_often(int times, const char *a, const char *b, int painted) {
    const char *named = "";
    bench_write("tilesets/a.tsx", FORMAT(TILESET("<tile id='0'>%s</tile>"), a));
    bench_write("tilesets/b.tsx", FORMAT(TILESET("<tile id='0'>%s</tile>"), b));
    for (int gid = 1; gid <= times + 1; gid++)
        named = FORMAT("%s<tileset firstgid='%d' source='../tilesets/%s.tsx'/>", named, gid, gid > times ? "b" : "a");
    return build_map(bench_xml(FORMAT("%s<layer><data>%d,0,0,0,0,0</data></layer>", named, painted)));
}

TEST(a_tileset_that_is_named_again_is_shaped_and_checked_once) {
    const level *lv = name_often(2, DRAWN(BOX(0, 8, 16, 8)), "", 2);
    assert_string_equal(describe(lv), "[0,8 16,16]");
    assert_true(lv->tiles[2].gid == 2 && lv->tiles[2].box_count == 1 && lv->tiles[2].boxes == lv->tiles[1].boxes);
    assert_refused(name_often(2, HAS("friction", "string", "low"), "", 2), "a tile's \"friction\"");
    assert_int_equal(report_count(&bench.log), 1);

    const char *many = "";
    for (int i = 0; i < 300; i++)
        many = FORMAT("%s" PROPERTY("p%d", "int", "1"), many, i);
    assert_non_null(name_often(300, FORMAT(PROPERTIES("%s"), many), HAS("conveyer", "float", "1"), 1));
    assert_contains(bench_problems(), "Did you mean \"conveyor\"?");
}

TEST(properties_reach_the_tile_and_the_plain_level_has_none) {
    const level *lv =
        paint("solid", PROPERTIES(PROPERTY("open", "string", "left, top") PROPERTY("conveyor", "float", "-1.5")
                                      PROPERTY("friction", "string", "0.25")
                                          PROPERTY("animate_shape", "bool",
                                                   "true")) "<animation><frame tileid='0' duration='100'/><frame "
                                                            "tileid='1' duration='50'/></animation>");
    const level_tile *tile = &lv->tiles[1], *plain = &lv->plain->tiles[1];
    assert_true(tile->open == (SIDE_LEFT | SIDE_TOP) && tile->frame_count == 2 && tile->frames[1].end_ms == 150);
    assert_true(tile->conveyor == -PX_RATIO(3, 2) && tile->slip == PX_RATIO(3, 4));
    assert_true(plain->class == TILE_SOLID && !plain->open && !plain->conveyor && !plain->slip && !plain->frame_count);
    assert_string_equal(describe(paint("", DRAWN(BOX(0, 0, 16, 16)))->plain), "");
    assert_null(paint("solid", DRAWN(BOX(0, 0, 8, 8)))->plain);
}

TEST(a_projects_defaults_apply_under_what_the_map_says) {
    bench_write("game.tiled-project",
                PROJECT(CLASS("ice", "'tile'",
                              MEMBER("shape", "string", "'solid'") "," MEMBER(
                                  "friction", "float",
                                  "0.5")) "," CLASS("door", "'object'",
                                                    MEMBER("speed", "int", "7") "," MEMBER(
                                                        "facing", "string",
                                                        "'right'")) "," CLASS("wall", "'layer','map'",
                                                                              MEMBER("solid", "bool", "true"))));
    const level *lv = build_map(bench_read_text(
        "<map class='wall' width='1' height='1' tilewidth='16' tileheight='16'>" TILESET("<tile id='0' type='ice'>" HAS(
            "friction", "float",
            "0.75") "</tile><tile id='1' type='door'/><tile id='2' type='wall'/>") "<layer "
                                                                                   "class='wall'><data>1</data></"
                                                                                   "layer><objectgroup><object "
                                                                                   "gid='2147483650' y='16'/><object "
                                                                                   "type='door'>" HAS("speed", "int",
                                                                                                      "2") "</object></"
                                                                                                           "objectgroup"
                                                                                                           "></map>"));
    assert_string_equal(describe(lv), "solid");
    assert_true(lv->tiles[1].slip == PX_RATIO(1, 4) && lv->layers[0].all_solid && lv->objects[0].faces_left);
    assert_true(lv->objects[0].settings[0].value.integer == 7 && lv->objects[1].settings[0].value.integer == 2);
    assert_non_null(map_property_named(lv->map->properties, "solid"));
    assert_null(map_property_named(lv->map->tiles[3].properties, "solid"));
    assert_true(!lv->plain->layers[0].all_solid && lv->plain->objects[0].setting_count == 0);
}

TEST(the_classes_that_pogo_wrote_leave_the_kind_its_defaults) {
    bench_write(
        "game.tiled-project",
        PROJECT("{'type':'enum','name':'left or right','values':['right','left']}," CLASS(
            "door", "'object'",
            MEMBER("speed", "int", "7") "," MEMBER("facing", "string", "'right'") "," MEMBER(
                "difficulty", "string", "''")) "," CLASS("slope", "'tile'",
                                                         MEMBER("left", "int", "0") "," MEMBER("right", "int", "0"))));
    assert_int_equal(build_map(bench_xml("<objectgroup><object type='door'/></objectgroup>"))->objects[0].setting_count,
                     0);
    assert_string_equal(describe(paint("slope", HAS("right", "int", "8"))), "slope 0 8");
    assert_refused(paint("slope", ""), "needs the int properties");
}

TEST(a_fault_in_a_project_is_told_at_its_line) {
    bench_write("game.tiled-project", PROJECT("\n" CLASS("ice", "'tile'", MEMBER("friction", "string", "'low'"))));
    assert_refused(paint("ice", ""), "game.tiled-project:2: a tile's \"friction\"");
    bench_write("game.tiled-project", "{\n'propertyTypes':[");
    assert_refused(bench_xml(TILESET("<tile id='0' type='ice'/>")), "game.tiled-project:2: the JSON is cut short");
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, bench_set_up, bench_tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(the_property_goes_before_the_class_and_that_before_the_editor),
        CASE(outlines_become_boxes_and_slopes),
        CASE(json_has_outlines_too),
        CASE(outlines_of_a_tall_tile_are_where_its_picture_is),
        CASE(what_cannot_be_honoured_is_an_error_at_its_line),
        CASE(a_fault_in_a_tile_that_is_not_stood_on_is_a_warning_or_nothing),
        CASE(a_tileset_that_is_named_again_is_shaped_and_checked_once),
        CASE(properties_reach_the_tile_and_the_plain_level_has_none),
        CASE(a_projects_defaults_apply_under_what_the_map_says),
        CASE(the_classes_that_pogo_wrote_leave_the_kind_its_defaults),
        CASE(a_fault_in_a_project_is_told_at_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
