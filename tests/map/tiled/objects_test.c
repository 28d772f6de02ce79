/* Objects, templates and properties. */
#include "support/map_bench.h"
#include "support/test.h"

#define OBJECTS(list) "<objectgroup>" list "</objectgroup>"
#define EXTERNAL "<tileset firstgid='20' source='../tilesets/a.tsx'/>"

static const char *describe(const tilemap *map, int index) {
    static const char *const shapes[] = {"box", "round", "point", "polygon", "polyline", "text", "tile"};
    assert_string_equal(bench_problems(), "");
    const map_object *o = &map->layers[0].objects[index];
    return FORMAT("%d %s:%s %s %g,%g %gx%g turn %g%s", o->id, o->name, o->class_name, shapes[o->shape], o->x, o->y,
                  o->width, o->height, o->rotation, o->visible ? "" : " hidden");
}

static const map_property *property_of(const tilemap *map, int index, const char *name) {
    return map_object_property(map, &map->layers[0].objects[index], name);
}

static void check_shapes(const tilemap *map) {
    assert_string_equal(describe(map, 0), "1 a:worm point 1.5,-2 0x0 turn 0");
    assert_string_equal(describe(map, 1), "2 :bat round 0,0 8x9 turn 45 hidden");
    assert_string_equal(describe(map, 2), "3 : polyline 4,0 0x0 turn 0");
    assert_string_equal(describe(map, 3), "0 : tile 0,0 16x16 turn 0");
    const map_object *objects = map->layers[0].objects;
    assert_true(objects[2].point_count == 2 && objects[2].points[1].x == -0.1 && objects[2].points[1].y == 1e2);
    assert_int_equal(objects[3].tile, TILE_FLIP_X | 2);
    assert_int_equal(objects[1].line, 3);
}

TEST(objects_are_the_same_in_xml_and_json) {
    check_shapes(bench_xml(TILESET("") OBJECTS(
        "<object id='1' name='a' type='worm' x='1.5' y='-2'><point/></object>\n"
        "<object id='2' class='bat' width='8' height='9' rotation='45' visible='0'><ellipse/></object>"
        "<object id='3' x='4'><polyline points='0,0 -0.1,1e2'/></object><object gid='2147483650'/>")));
    check_shapes(bench_json(
        "'layers':[{'objects':[{'id':1,'name':'a','type':'worm','x':1.5,'y':-2,'point':true},\n"
        "{'id':2,'class':'bat','width':8.0,'height':9,'rotation':45,'visible':false,'ellipse':true},"
        "{'id':3,'x':4,'point':false,'polyline':[{'x':0,'y':0},{'x':-0.1,'y':100}]},{'gid':2147483650,'width':0}],"
        "'type':'objectgroup'}],'tilesets':[" JSON_TILESET "]"));
}

static void check_properties(const tilemap *map) {
    assert_string_equal(bench_problems(), "");
    assert_string_equal(property_of(map, 0, "text")->text, "a <\n b");
    assert_string_equal(property_of(map, 0, "colour")->text, "");
    assert_string_equal(property_of(map, 0, "file")->text, "music/a.ogg");
    assert_true(property_of(map, 0, "on")->type == PROPERTY_BOOLEAN && property_of(map, 0, "on")->integer);
    assert_true(property_of(map, 0, "n")->type == PROPERTY_INTEGER && property_of(map, 0, "n")->integer == -7);
    assert_true(property_of(map, 0, "f")->type == PROPERTY_REAL && property_of(map, 0, "f")->real == 0.1);
    assert_true(property_of(map, 0, "link")->type == PROPERTY_OBJECT && property_of(map, 0, "link")->integer == 9);
    assert_int_equal(property_of(map, 0, "nest")->type, PROPERTY_COMPOUND);
    assert_null(property_of(map, 0, "inner"));
}

TEST(properties_are_the_same_in_xml_and_json) {
    check_properties(bench_xml(OBJECTS("<object>" PROPERTIES(
        "<property name='text'>a &lt;\n b</property>" PROPERTY("colour", "color", "")
            PROPERTY("file", "file", "../music/a.ogg") PROPERTY("on", "bool", "true") PROPERTY("n", "int", "-7")
                PROPERTY("f", "float", "0.1")
                    PROPERTY("link", "object", "9") "<property name='nest' type='class'>" PROPERTIES(
                        PROPERTY("inner", "int", "1")) "</property>") "</object>")));
    check_properties(bench_json(
        "'layers':[{'type':'objectgroup','objects':[{'properties':["
        "{'name':'text','value':'a <\\n b'},{'name':'colour','type':'color','value':''},"
        "{'name':'file','type':'file','value':'..\\/music\\/a.ogg'},{'name':'on','type':'bool','value':true},"
        "{'name':'n','type':'int','value':-7.0},{'name':'f','type':'float','value':0.1},"
        "{'name':'link','type':'object','value':9},{'name':'nest','type':'class','value':{'inner':1}}]}]}]"));
}

TEST(bad_numbers_are_errors_that_name_the_object) {
    const char *cases[][2] = {
        {"x='inf'>", "object 4 has x = \"inf\""},
        {"x='1,5'>", "object 4 has x = \"1,5\""},
        {"y='1e99'>", "limit of 2097152"},
        {"width='-1'>", "width"},
        {"gid='9'>", "object 4 shows tile 9"},
        {"gid='4294967296'>", "gid"},
        {"><polygon points='0,0 1'/>", "object 4 has points"},
        {"><polygon points=''/>", "object 4 has points"},
        {">" PROPERTIES(PROPERTY("n", "int", "2.5")), "property \"n\" has value = \"2.5\""},
        {">" PROPERTIES(PROPERTY("n", "int", "99999999999999999999")), "property \"n\""},
        {">" PROPERTIES(PROPERTY("f", "float", "1e999")), "finite"},
        {">" PROPERTIES(PROPERTY("b", "bool", "yes")), "true or false"},
        {">" PROPERTIES(PROPERTY("n", "int", "1") PROPERTY("n", "int", "2")), "\"n\" twice"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(bench_xml(FORMAT(TILESET("") OBJECTS("<object id='4' %s</object>"), cases[i][0])), cases[i][1]);
}

TEST(an_instance_has_its_template_except_where_it_says_otherwise_even_zero) {
    bench_write(
        "t/a.tx",
        "<template><object name='n' type='worm' x='9' width='8' height='6' rotation='90' visible='0'/></template>");
    bench_write("t/b.json", "{'object':{'type':'lift','polygon':[{'x':1,'y':2}]}}");
    const tilemap *map = bench_xml(
        OBJECTS("<object id='1' template='../t/a.tx' y='2'/>"
                "<object id='2' template='../t/./a.tx' name='' type='bat' width='0' rotation='0' visible='1'/>"
                "<object id='3' template='../t/b.json' type=''/><object id='4' template='../t/b.json'><polyline "
                "points='0,0 3,3'/></object>"));
    assert_string_equal(describe(map, 0), "1 n:worm box 0,2 8x6 turn 90 hidden");
    assert_string_equal(describe(map, 1), "2 :bat box 0,0 0x6 turn 0");
    assert_string_equal(describe(map, 2), "3 :lift polygon 0,0 0x0 turn 0");
    assert_string_equal(describe(map, 3), "4 :lift polyline 0,0 0x0 turn 0");
    assert_int_equal(map->files.count, 3);
}

static void write_tile_template(void) {
    bench_write("tilesets/a.tsx", "<tileset objectalignment='center' " SHEET "<tile id='1' type='worm'>" PROPERTIES(
                                      PROPERTY("a", "int", "1") PROPERTY("b", "int", "1")
                                          PROPERTY("c", "int", "1")) "</tile><tile id='2' type='bat'/></tileset>");
    bench_write("t/a.tj", "{'type':'template','tileset':{'firstgid':5,'source':'../tilesets/a.tsx'},"
                          "'object':{'gid':2147483654,'properties':{'a':2,'b':2}}}");
}

TEST(a_templates_gid_counts_from_its_own_tileset_and_an_instances_from_the_maps) {
    write_tile_template();
    const tilemap *map = bench_xml(
        TILESET("") EXTERNAL OBJECTS("<object template='../t/a.tj'/><object template='../t/a.tj' gid='22'/>"));
    assert_int_equal(map->tile_count, 17);
    assert_int_equal(map->layers[0].objects[0].tile, TILE_FLIP_X | 10);
    assert_int_equal(map->layers[0].objects[1].tile, 11);
    assert_string_equal(describe(map, 0), "0 :worm tile 0,0 16x16 turn 0");
    assert_string_equal(describe(map, 1), "0 :bat tile 0,0 16x16 turn 0");
    map_box corner = map_object_box(map, &map->layers[0].objects[0]);
    assert_true(corner.x == -8 && corner.y == -8);
}

TEST(a_template_may_bring_a_tileset_that_the_maps_gids_cannot_name) {
    write_tile_template();
    const tilemap *map = bench_xml(TILESET("") OBJECTS("<object template='../t/a.tj'/>"));
    assert_string_equal(describe(map, 0), "0 :worm tile 0,0 16x16 turn 0");
    assert_refused(bench_xml(TILESET("") OBJECTS("<object template='../t/a.tj'/><object gid='10'/>")), "shows tile 10");
}

TEST(properties_merge_object_over_template_over_tile) {
    write_tile_template();
    const tilemap *map =
        bench_xml(OBJECTS("<object template='../t/a.tj'>" PROPERTIES(PROPERTY("a", "int", "3")) "</object>"));
    assert_int_equal(property_of(map, 0, "a")->integer, 3);
    assert_int_equal(property_of(map, 0, "b")->integer, 2);
    assert_int_equal(property_of(map, 0, "c")->integer, 1);
    assert_string_equal(property_of(map, 0, "b")->where.file, "t/a.tj");
}

TEST(a_bad_template_is_reported_once) {
    bench_write("t/empty.tx", "<template/>");
    bench_write("t/loop.tx", "<template>\n<object template='loop.tx'/></template>");
    bench_write("t/tile.tx", "<template><object gid='1'/></template>");
    const char *cases[][2] = {
        {"../t/gone.tx", "test.tmx:2: there is no file \"t/gone.tx\""},
        {"../t/empty.tx", "t/empty.tx:1: the template has no object"},
        {"../t/loop.tx", "t/loop.tx:2: the object has the template \"loop.tx\", which makes a cycle"},
        {"../t/tile.tx", "shows tile 1"},
        {"test.tmx", "not a Tiled template"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *object = FORMAT("<object template='%s'/>", cases[i][0]);
        assert_refused(bench_xml(FORMAT(TILESET("") OBJECTS("%s%s"), object, object)), cases[i][1]);
        assert_int_equal(bench.log.errors, 1);
    }
}

TEST(templates_nest_to_the_limit) {
    bench_write("levels/1.tx", "<template><object type='worm'/></template>");
    for (int i = 2; i <= MAX_NESTING + 1; i++)
        bench_write(FORMAT("levels/%d.tx", i), FORMAT("<template><object template='%d.tx'/></template>", i - 1));
    assert_string_equal(describe(bench_xml(OBJECTS("<object template='64.tx'/>")), 0), "0 :worm box 0,0 0x0 turn 0");
    assert_refused(bench_xml(OBJECTS("<object template='65.tx'/>")), "limit of 64");
    assert_refused(bench_xml(OBJECTS("<object template='64.tx'/><object template='65.tx'/>")), "limit of 64");
}

static const char *scenery_ids(const char *attributes) {
    const tilemap *map = bench_xml(FORMAT(
        TILESET(
            "<tile id='1' type='worm'/><tile id='2' type='solid'/>") "<objectgroup %s><object id='1' gid='1' "
                                                                     "y='9'/><object id='2' gid='3' y='4'/><object "
                                                                     "id='3' gid='1' y='9'/>"
                                                                     "<object gid='2'/><object gid='1' "
                                                                     "visible='0'/><object width='4'/></objectgroup>",
        attributes));
    const char *ids = "";
    for (int32_t i = 0; i < map->layers[0].scenery_count; i++)
        ids = FORMAT("%s%d", ids, map->layers[0].scenery[i]->id);
    return ids;
}

TEST(scenery_is_drawn_by_y_unless_the_layer_goes_by_index) {
    assert_string_equal(scenery_ids(""), "213");
    assert_string_equal(scenery_ids("draworder='index'"), "123");
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, bench_set_up, bench_tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(objects_are_the_same_in_xml_and_json),
        CASE(properties_are_the_same_in_xml_and_json),
        CASE(bad_numbers_are_errors_that_name_the_object),
        CASE(an_instance_has_its_template_except_where_it_says_otherwise_even_zero),
        CASE(a_templates_gid_counts_from_its_own_tileset_and_an_instances_from_the_maps),
        CASE(a_template_may_bring_a_tileset_that_the_maps_gids_cannot_name),
        CASE(properties_merge_object_over_template_over_tile),
        CASE(a_bad_template_is_reported_once),
        CASE(templates_nest_to_the_limit),
        CASE(scenery_is_drawn_by_y_unless_the_layer_goes_by_index),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
