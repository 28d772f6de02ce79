#include "map/level_build.h"

#include "base/random.h"
#include "media/probe.h"
#include "support/map_bench.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define OBJECTS(list) "<objectgroup>" list "</objectgroup>"
#define WORM(id, properties) "<object id='" #id "' type='worm'>" PROPERTIES(properties) "</object>"
#define LAYER(attributes, properties) "<layer " attributes ">" PROPERTIES(properties) "<data>1,2,3,4,5,6</data></layer>"
#define SLOPE(id, left, right)                                                                                         \
    "<tile id='" #id                                                                                                   \
    "' type='slope'>" PROPERTIES(PROPERTY("left", "int", #left) PROPERTY("right", "int", #right)) "</tile>"

static const action_def small = {.width = PX(8), .height = PX(8)}, of_object = {0};
static const var_def worm_vars[] = {{"angry", {.type = VALUE_BOOLEAN}},
                                    {"friend", {.type = VALUE_REF}},
                                    {"greeting", {.type = VALUE_TEXT, .text = ""}},
                                    {"speed", {.type = VALUE_REAL}},
                                    {"steps", {.type = VALUE_INTEGER}}};
static const kind_def kinds[] = {
    {.name = "hero", .group = 0, .actions = &small, .action_count = 1},
    {.name = "swimmer", .group = 0, .actions = &small, .action_count = 1},
    {.name = "water", .group = NONE, .actions = &of_object, .action_count = 1},
    {.name = "worm", .group = NONE, .actions = &small, .action_count = 1, .vars = worm_vars, .var_count = 5},
};
static const definitions defs = {.kinds = kinds, .kind_count = 4, .groups = (const char *[]){"hero"}, .group_count = 1};

static const level *build_map(const tilemap *map, const kind_def *hero) {
    assert_string_equal(bench_problems(), "");
    return level_build(&bench.pool, map, &defs, "test", hero, &bench.log);
}

static const level *build(const char *body) {
    return build_map(bench_xml(body), NULL);
}

static const char *place_of(const char *object) {
    const level *lv = build(FORMAT(TILESET("") "<objectgroup offsetx='1'>%s</objectgroup>", object));
    const level_object *o = &lv->objects[0];
    return FORMAT("%g,%g %gx%g%s", o->x / 256.0 - 1, o->y / 256.0, o->width / 256.0, o->height / 256.0,
                  o->faces_left ? " left" : "");
}

TEST(an_actor_stands_at_a_point_or_at_the_bottom_centre_of_what_tiled_shows) {
    assert_string_equal(place_of("<object type='worm' x='10.25' y='20'><point/></object>"), "10.25,20 0x0");
    assert_string_equal(place_of("<object type='worm' x='10' y='20' width='8' height='6'/>"), "14,26 8x6");
    assert_string_equal(place_of("<object type='worm' x='10' y='20' gid='1'/>"), "18,20 16x16");
    assert_string_equal(place_of("<object type='worm' x='10' y='20' gid='2147483649' width='4' height='2'/>"),
                        "12,20 4x2 left");
    assert_string_equal(place_of("<object type='worm' x='10' y='20' width='8' height='6' rotation='90'/>"), "7,28 6x8");
    assert_string_equal(place_of("<object type='worm' x='10' y='20' gid='1' rotation='-180'/>"), "2,36 16x16 left");
    assert_string_equal(place_of("<object type='worm' x='10' y='20'><polyline points='1,2 9,4'/></object>"),
                        "11,22 8x2");
    assert_string_equal(place_of("<object type='water' x='10' y='20'><polygon points='0,0 8,0 8,4'/></object>"),
                        "14,24 8x4");
}

TEST(a_tile_object_faces_as_its_flips_and_turn_show_it) {
    const struct {
        uint32_t flips;
        int degrees;
        const char *place;
    } cases[] = {{TILE_FLIP_Y, 0, "44,40 8x4"},
                 {TILE_FLIP_Y, 180, "36,44 8x4 left"},
                 {TILE_FLIP_X, 180, "36,44 8x4"},
                 {TILE_FLIP_X | TILE_FLIP_Y, -180, "36,44 8x4"},
                 {0, 540, "36,44 8x4 left"},
                 {0, 90, "42,48 4x8"},
                 {TILE_FLIP_X, 270, "38,40 4x8 left"},
                 {TILE_FLIP_DIAGONAL, 90, "44,44 8x4 left"},
                 {TILE_FLIP_DIAGONAL | TILE_FLIP_Y, 90, "44,44 8x4"}};
    const char *form = "<object type='worm' x='40' y='40' width='8' height='4' gid='%u' rotation='%d'/>";
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(place_of(FORMAT(form, cases[i].flips | 1, cases[i].degrees)), cases[i].place);
    for (int degrees = -355; degrees < 360; degrees += 50)
        assert_int_equal(strstr(place_of(FORMAT(form, 1, degrees)), "left") != NULL, abs(abs(degrees) - 180) < 90);
    assert_string_equal(place_of("<object type='worm' x='40' y='40' rotation='180'/>"), "40,40 0x0");
}

TEST(how_a_tileset_draws_moves_no_actor) {
    const char *looks[] = {"", "tilerendersize='grid'", "fillmode='preserve-aspect-fit'",
                           "tilerendersize='grid' fillmode='preserve-aspect-fit'"};
    for (size_t i = 0; i < COUNT_OF(looks); i++) {
        const level *lv = build(FORMAT("<tileset firstgid='1' %s tilewidth='8' tileheight='32'><tileoffset x='1' "
                                       "y='2'/><image source='../tilesets/sheet.png'/></tileset>" OBJECTS(
                                           "<object type='worm' gid='1' x='8' y='20' width='16' height='16'/>"),
                                       looks[i]));
        assert_true(lv->objects[0].x == PX(18) && lv->objects[0].y == PX(21));
    }
}

TEST(an_object_with_no_id_is_not_given_one) {
    assert_refused(build(OBJECTS("<object type='wrom'/>")), "test.tmx:2: the object is a \"wrom\"");
    assert_refused(build(OBJECTS(WORM(0, PROPERTY("angry", "int", "3")))), "\"angry\" of the object (worm)");
    assert_refused(bench_xml(OBJECTS("<object id='0' x='a'/>")), "the object has x");
}

TEST(what_tiled_shows_and_the_game_cannot_is_a_warning) {
    const char *cases[][2] = {
        {OBJECTS("<object id='3'><text>Hi</text></object>"), "object 3 is text"},
        {"<objectgroup name='a' parallaxx='2'><object type='worm'/></objectgroup>",
         "\"a\" has parallax, which its actors"},
        {"<objectgroup name='a'>" PROPERTIES(PROPERTY("solid", "bool", "true")) "</objectgroup>",
         "\"a\" cannot be solid"},
        {TILESET(SLOPE(0, 0, 8)) "<layer><data>1,0,0,0,536870913,0</data></layer>", "on end at column 1, row 1"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_non_null(build(cases[i][0]));
        assert_contains(bench_problems(), cases[i][1]);
    }
    build(TILESET(SLOPE(0, 0, 16)) "<layer><data>536870913,0,0,0,0,0</data></layer>" OBJECTS(
        "<object visible='0'><text/></object>"));
    assert_string_equal(bench_problems(), "");
}

TEST(hidden_objects_and_layers_still_place_actors_and_scenery_does_not) {
    const level *lv = build(
        "<imagelayer/><objectgroup visible='0'><object/><object type='worm' name='é' visible='0'/></objectgroup>");
    assert_int_equal(lv->object_count, 1);
    assert_string_equal(lv->objects[0].name, "é");
    assert_true(lv->objects[0].layer == 1 && lv->spawn_layer == 1);
    assert_int_equal(build("<imagelayer/>")->spawn_layer, 1);
}

TEST(the_hero_is_of_class_hero_or_else_of_group_hero) {
    const char *both = OBJECTS("<object type='swimmer'/><object type='hero'/>");
    const level *lv = build(both);
    assert_true(!lv->objects[0].is_hero && lv->objects[1].is_hero);
    lv = build_map(bench_xml(both), &kinds[3]);
    assert_true(lv->objects[1].is_hero && lv->objects[1].kind == &kinds[3]);
    lv = build(OBJECTS("<object type='worm'/><object type='swimmer'/>"));
    assert_true(!lv->objects[0].is_hero && lv->objects[1].is_hero);
}

static void check_settings(const level *lv) {
    assert_string_equal(bench_problems(), "");
    const level_setting *settings = lv->objects[0].settings;
    assert_int_equal(lv->objects[0].setting_count, 4);
    assert_true(settings[0].value.type == VALUE_BOOLEAN && settings[0].value.integer == 1);
    assert_string_equal(settings[1].value.text, "hi");
    assert_true(settings[2].value.type == VALUE_REAL && settings[2].value.real_bits == UINT64_C(0x4000000000000000));
    assert_true(settings[3].var == 4 && settings[3].value.type == VALUE_INTEGER && settings[3].value.integer == 3);
    assert_int_equal(settings[3].link, NONE);
}

TEST(properties_set_variables_even_when_left_as_strings) {
    check_settings(build(OBJECTS(WORM(1, PROPERTY("angry", "bool", "true") PROPERTY("greeting", "string", "hi")
                                             PROPERTY("speed", "int", "2") PROPERTY("steps", "float", "3")))));
    check_settings(build(OBJECTS(WORM(1, PROPERTY("angry", "string", "True") PROPERTY("greeting", "string", "hi")
                                             PROPERTY("speed", "string", "2.0") PROPERTY("steps", "string", " 3 ")))));
    const level *lv = build(OBJECTS(WORM(1, PROPERTY("steps", "float", "0.5"))));
    assert_int_equal(lv->objects[0].settings[0].value.type, VALUE_REAL);
}

TEST(the_engine_reads_facing_health_and_difficulty) {
    const level *lv = build(TILESET("") OBJECTS(WORM(
        1, PROPERTY("facing", "string", "Left") PROPERTY("health", "int", "5") PROPERTY(
               "difficulty", "string",
               "normal, hard")) "<object type='worm' gid='2147483649'>" PROPERTIES(PROPERTY("facing", "string", "right")
                                                                                       PROPERTY("difficulty", "string",
                                                                                                "")) "</object>"));
    assert_true(lv->objects[0].faces_left && lv->objects[0].health == 5);
    assert_int_equal(lv->objects[0].absent_on, 1 << DIFFICULTY_EASY);
    assert_true(!lv->objects[1].faces_left && lv->objects[1].absent_on == 0);
}

TEST(links_and_paths_may_point_forward_and_across_layers) {
    const level *lv = build(OBJECTS(WORM(
        7, PROPERTY("friend", "object", "2") PROPERTY(
               "path", "object", "5"))) "<objectgroup offsety='4'><object id='9'><polyline points='0,0'/></object>"
                                        "<object id='5' x='8' rotation='90'><polygon points='0,0 6,0'/></object>" WORM(
                                            2, PROPERTY("friend", "object", "0")
                                                   PROPERTY("path", "object", "0")) "</objectgroup>");
    assert_int_equal(lv->objects[0].settings[0].link, 1);
    const level_path *path = &lv->paths[lv->objects[0].path];
    assert_true(path->closed && path->count == 2 && path->points[1].x == PX(8) && path->points[1].y == PX(10));
    assert_true(lv->objects[1].settings[0].link == NONE && lv->objects[1].path == NONE);
}

TEST(a_bad_property_is_an_error_with_its_fix) {
    const char *cases[][2] = {
        {PROPERTY("steps", "string", "many"),
         "test.tmx:3: \"steps\" of object 1 (worm) is \"many\", but that variable is a number"},
        {PROPERTY("steps", "class", ""), "a class or a list"},
        {PROPERTY("angry", "int", "1"), "type \"bool\""},
        {PROPERTY("greeting", "int", "1"), "type \"string\""},
        {FORMAT(PROPERTY("greeting", "string", "%s"), bench_repeat("x", MAX_TEXT_BYTES + 1)), "limit of 1024 bytes"},
        {PROPERTY("friend", "string", "bob"), "type \"object\""},
        {PROPERTY("friend", "object", "99"), "no object 99"},
        {PROPERTY("friend", "object", "2"), "object 2 has no class"},
        {PROPERTY("friend", "object", "3"), "several objects have the id 3"},
        {PROPERTY("path", "object", "2"), "object 2 is no path"},
        {PROPERTY("facing", "string", "up"), "\"left\" or \"right\""},
        {PROPERTY("health", "int", "-1"), "from 0 to"},
        {PROPERTY("difficulty", "string", "hard, brutal"), "\"easy\", \"normal\" and \"hard\""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(build(FORMAT(OBJECTS(WORM(1, "\n%s") "<object id='2'/>" WORM(3, "") WORM(3, "")), cases[i][0])),
                       cases[i][1]);
}

TEST(every_problem_is_found_in_one_run) {
    assert_refused(build(OBJECTS("<object id='17' type='wrom'/>\n" WORM(2, PROPERTY("facing", "int", "1")))
                             LAYER("name='a'", PROPERTY("solid", "int", "1")) TILESET("")),
                   "levels/test.tmx:2: object 17 is a \"wrom\", and no actor has that name. Did you mean \"worm\"?");
    assert_int_equal(bench.log.errors, 3);
}

TEST(likely_slips_warn) {
    const char *cases[][2] = {
        {OBJECTS(WORM(1, PROPERTY("stpes", "int", "1"))),
         "\"stpes\" of object 1 does nothing: \"worm\" has no such variable. Did you mean \"steps\"?"},
        {TILESET("<tile id='0' type='Solid'/><tile id='1' type='grass'/>"),
         "\"Solid\", which makes it scenery. Did you mean \"solid\"?"},
        {TILESET("") LAYER("", PROPERTY("soild", "bool", "true")), "Did you mean \"solid\"?"},
        {TILESET("") LAYER("parallaxx='2'", PROPERTY("solid", "bool", "true")), "has parallax"},
        {TILESET("<tile id='0' type='solid'/>") LAYER("offsetx='3'", ""), "off the grid"},
        {TILESET("<tile id='0' type='solid'/>") OBJECTS("<object gid='1'/>"), "only scenery"},
        {TILESET(SLOPE(7, 0, 32)) LAYER("", ""), "from 0 to 16"},
        {OBJECTS("<object name='worm'/>"), "Set its Class"},
        {OBJECTS("<object type='worm' x='49'/>"), "outside the map"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_non_null(build(cases[i][0]));
        assert_contains(bench_problems(), cases[i][1]);
        assert_int_equal(bench.log.warnings, 1);
    }
}

TEST(tile_classes_become_shapes) {
    const level *lv = build(TILESET("<tile id='0' type='solid'/><tile id='1' class='ice'/>" SLOPE(
        2, 4, 16) "<tile id='3' type='ceiling_slope'>" PROPERTIES(PROPERTY("right", "int", "8")) "</tile>")
                                LAYER("", ""));
    assert_true(lv->tiles[1].class == TILE_SOLID && lv->tiles[2].class == TILE_SCENERY);
    assert_string_equal(lv->tiles[2].class_name, "ice");
    assert_true(lv->tiles[3].class == TILE_SLOPE && lv->tiles[3].left == 4 && lv->tiles[3].right == 16);
    assert_true(lv->tiles[4].class == TILE_CEILING_SLOPE && lv->tiles[4].left == 0 && lv->tiles[4].right == 8);
    assert_refused(build(TILESET(SLOPE(0, 0, 17)) LAYER("", "")), "from 0 to 16");
    assert_refused(build(TILESET("\n<tile id='0' type='slope'/>") LAYER("", "")), "test.tmx:3: this slope tile needs");
}

static const char *flags_of(const char *layer_text) {
    const level_layer *layer = build(FORMAT(TILESET("") "%s", layer_text))->layers;
    return FORMAT("%s%s%s", layer->starts_on ? "on" : "off", layer->collides ? " felt" : "",
                  layer->all_solid ? " solid" : "");
}

TEST(a_layers_properties_and_visibility_decide_how_it_starts) {
    assert_string_equal(flags_of(LAYER("", "")), "on felt");
    assert_string_equal(flags_of(LAYER("visible='0'", "")), "off felt");
    assert_string_equal(flags_of(LAYER("visible='0'", PROPERTY("solid", "bool", "true"))), "on felt solid");
    assert_string_equal(flags_of(LAYER("", PROPERTY("on", "bool", "false"))), "off felt");
    assert_string_equal(flags_of(LAYER("", PROPERTY("collides", "bool", "false"))), "on");
    assert_string_equal(flags_of(LAYER("parallaxy='0.5'", "")), "on");
    assert_string_equal(flags_of("<group>" PROPERTIES(PROPERTY("solid", "bool", "true")) LAYER("", "") "</group>"),
                        "on felt solid");
}

TEST(an_offset_layer_is_cropped_to_the_level) {
    const level *lv = build(TILESET("") LAYER("offsetx='-16' offsety='16'", "") LAYER("offsetx='160'", ""));
    assert_string_equal(bench_picture(lv->layers[0].cells, lv->layers[0].columns, lv->layers[0].rows), "23|");
    assert_true(lv->layers[0].column == 0 && lv->layers[0].row == 1 && lv->layers[1].columns == 0);
}

TEST(an_infinite_level_has_room_for_its_actors) {
    const level *lv = build(TILESET("") OBJECTS("<object type='hero' x='-30' y='-32'/>"));
    assert_true(lv->column == 0 && lv->columns == 3);
    lv = build_map(bench_read_text("<map infinite='1' tilewidth='16' tileheight='16'>" OBJECTS(
                       "<object type='hero' x='-30' y='-32'/>") "</map>"),
                   NULL);
    assert_true(lv->column == -3 && lv->row == -3 && lv->columns == 4 && lv->rows == 4);
}

TEST(limits_on_objects_are_named) {
    assert_non_null(build(OBJECTS("<object type='water' width='8192' height='1'/>")));
    assert_refused(build(OBJECTS("<object type='water' width='8193' height='1'/>")), "limit of 8192 px");
    assert_refused(build("<objectgroup offsetx='1'><object type='worm' x='2097152'/></objectgroup>"),
                   "limit of 2097152 px");
    bench_write("levels/p.tx",
                FORMAT("<template><object><polyline points='%s'/></object></template>", bench_repeat("0,0 ", 4096)));
    assert_refused(build(FORMAT(OBJECTS("%s"), bench_repeat("<object template='p.tx'/>", 4097))),
                   "limit of 16777216 points");
    assert_refused(build(FORMAT(OBJECTS("%s"), bench_repeat("<object type='worm'/>", MAX_ACTORS + 1))),
                   "limit of 1048576 actors");
}

/* Between them, these use every part of the reader. `padding` bytes are read before all the rest. */
static const char *rich_map(bool json, size_t padding) {
    const char *name = bench_repeat("n", padding / 5);
    bench_write("tilesets/a.tsx",
                "<tileset " SHEET SLOPE(
                    7, 0, 99) "<tile id='1'><animation><frame tileid='2' duration='9'/></animation></tile></tileset>");
    bench_write("levels/a.tj",
                "{'tileset':{'firstgid':1,'source':'../tilesets/a.tsx'},'object':{'gid':2,'type':'worm'}}");
    if (json)
        return FORMAT("{'infinite':true,'tilewidth':16,'tileheight':16,'properties':{'a':'%1$s','b':'%1$s','c':'%1$s','"
                      "d':'%1$s','e':'%1$s'},'tilesets':[" JSON_TILESET "],"
                      "'layers':[{'type':'group','layers':[{'type':'tilelayer','chunks':[{'x':0,'y':0,'width':2,'"
                      "height':1,'data':[1,2]}]}]},"
                      "{'type':'objectgroup','objects':[{'id':1,'template':'a.tj','properties':[{'name':'path','type':'"
                      "object','value':2}]},"
                      "{'id':2,'polyline':[{'x':0,'y':1.5}]}]}]}",
                      name);
    return FORMAT("<map width='3' height='2' tilewidth='16' tileheight='16'>" PROPERTIES(
                      PROPERTY("a", "string", "%1$s") PROPERTY("b", "string", "%1$s") PROPERTY("c", "string", "%1$s")
                          PROPERTY("d", "string", "%1$s") PROPERTY("e", "string", "%1$s"))
                      TILESET("") "<layer offsetx='16' width='1' height='1'><data encoding='base64' "
                                  "compression='zlib'>eJxjZGBgAAAACAAC</data></layer>" LAYER("offsety='16'", "")
                                      OBJECTS("<object id='1' template='a.tj'/><object gid='1'/>" WORM(
                                          2, PROPERTY("greeting", "string",
                                                      "hi")) "<object><polygon points='0,0 1,1'/></object>") "</map>",
                  name);
}

static bool load(const allocator *memory, report *log) {
    arena pool = {.memory = memory};
    const vfs_file *file = vfs_lookup(bench.files, "levels/test.tmx");
    const tilemap *map = map_read(bench.files, &pool, file, &media_file_probe, log);
    bool ok = map && level_build(&pool, map, &defs, "test", NULL, log);
    arena_free(&pool);
    return ok;
}

/* Arenas allocate a block at a time, so the padding is varied to make a block end at each point in turn. */
TEST(each_failed_allocation_is_reported_and_leaks_nothing) {
    for (size_t round = 0; round < 300; round++) {
        assert_non_null(bench_read_text(rich_map(round % 2, 16000 - 20 * round)));
        for (long fail_at = 1;; fail_at++) {
            test_memory memory;
            report_clear(&bench.log);
            bool ok = load(test_memory_init(&memory, fail_at), &bench.log);
            assert_int_equal(memory.live, 0);
            assert_int_equal(ok, memory.calls < fail_at);
            assert_int_equal(bench.log.out_of_memory, !ok);
            if (ok)
                break;
        }
    }
}

TEST(a_map_with_random_damage_loads_or_is_refused_with_a_message) {
    static const char bytes[] = "0199-.,'<>/{}[]: e";
    uint64_t seed = 5;
    const char *maps[] = {rich_map(false, 1), rich_map(true, 1)};
    int loaded = 0, rounds = 600;
    for (int round = 0; round < rounds; round++) {
        char *text = (char *)FORMAT("%s", maps[round % 2]);
        text[random_next(&seed) % strlen(text)] = bytes[random_next(&seed) % strlen(bytes)];
        bench_write("levels/test.tmx", text);
        bench_open();
        bool ok = load(&mem_system, &bench.log);
        assert_int_equal(ok, bench.log.errors == 0);
        loaded += ok;
    }
    assert_in_range(loaded, rounds / 20, rounds / 2);
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, bench_set_up, bench_tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(an_actor_stands_at_a_point_or_at_the_bottom_centre_of_what_tiled_shows),
        CASE(a_tile_object_faces_as_its_flips_and_turn_show_it),
        CASE(how_a_tileset_draws_moves_no_actor),
        CASE(an_object_with_no_id_is_not_given_one),
        CASE(what_tiled_shows_and_the_game_cannot_is_a_warning),
        CASE(hidden_objects_and_layers_still_place_actors_and_scenery_does_not),
        CASE(the_hero_is_of_class_hero_or_else_of_group_hero),
        CASE(properties_set_variables_even_when_left_as_strings),
        CASE(the_engine_reads_facing_health_and_difficulty),
        CASE(links_and_paths_may_point_forward_and_across_layers),
        CASE(a_bad_property_is_an_error_with_its_fix),
        CASE(every_problem_is_found_in_one_run),
        CASE(likely_slips_warn),
        CASE(tile_classes_become_shapes),
        CASE(a_layers_properties_and_visibility_decide_how_it_starts),
        CASE(an_offset_layer_is_cropped_to_the_level),
        CASE(an_infinite_level_has_room_for_its_actors),
        CASE(limits_on_objects_are_named),
        CASE(each_failed_allocation_is_reported_and_leaks_nothing),
        CASE(a_map_with_random_damage_loads_or_is_refused_with_a_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
