/* Maps, layers and tilesets. Objects and templates are in objects_test.c. */
#include "support/map_bench.h"
#include "support/test.h"

#include <string.h>

/* The cells 1, 0, 2 and 3 flipped, 8, 0. */
#define CSV "1,0,2,\n2147483651,8,0"
#define RAW "AQAAAAAAAAACAAAAAwAAgAgAAAAAAAAA"
#define ZLIB "eJxjZIAAJiBmZmBo4IDyAQU0AI8="
#define GZIP "H4sIAAAAAAACA2NkgAAmIGZmYGjggPIBbkNqZxgAAAA="
#define ZSTD "KLUv/SAYwQAAAQAAAAAAAAACAAAAAwAAgAgAAAAAAAAA"
#define LAYER(attributes) "<layer " attributes "><data encoding='csv'>" CSV "</data></layer>"
#define INFINITE(body)                                                                                                 \
    "<map infinite='1' width='3' height='2' tilewidth='16' tileheight='16'>" TILESET("") body "</map>"
#define CHUNK(x, y, cells) "<chunk x='" #x "' y='" #y "' width='2' height='1'>" cells "</chunk>"

static const char *picture(const map_layer *layer) {
    return bench_picture(layer->cells, layer->columns, layer->rows);
}

static void check_cells(const tilemap *map) {
    assert_string_equal(bench_problems(), "");
    assert_string_equal(picture(&map->layers[0]), "1.2|38.|");
    assert_int_equal(map->layers[0].cells[3], TILE_FLIP_X | 3);
}

static void check_area(map_area area, int x, int y, int width, int height) {
    assert_string_equal(FORMAT("%d %d %d %d", area.x, area.y, area.width, area.height),
                        FORMAT("%d %d %d %d", x, y, width, height));
}

static const tilemap *read_data(const char *size, const char *attributes, const char *text) {
    return bench_xml(FORMAT(TILESET("") "<layer name='a' %s><data %s>\n  %s\n</data></layer>", size, attributes, text));
}

static const char *const packings[][2] = {{"", RAW}, {"zlib", ZLIB}, {"gzip", GZIP}, {"zstd", ZSTD}};

TEST(every_encoding_gives_the_same_cells) {
    check_cells(read_data("", "encoding='csv'", CSV));
    check_cells(read_data("", "encoding='csv'", "1,0,2,21474<!-- in two pieces -->83651,8,0,"));
    check_cells(
        read_data("", "", "<tile gid='1'/><tile/> <tile gid='2'/><tile gid='2147483651'/><tile gid='8'/><tile/>"));
    check_cells(
        bench_json("'layers':[{'data':[1.0, 0,2,2147483651,8,0],'type':'tilelayer'}],'tilesets':[" JSON_TILESET "]"));
    for (size_t i = 0; i < COUNT_OF(packings); i++) {
        check_cells(read_data("", FORMAT("encoding='base64' compression='%s'", packings[i][0]), packings[i][1]));
        check_cells(bench_json(FORMAT("'layers':[{'data':'%s','compression':'%s','encoding':'base64','width':3.0,"
                                      "'type':'tilelayer'}],'tilesets':[" JSON_TILESET "]",
                                      packings[i][1], packings[i][0])));
    }
}

TEST(data_of_the_wrong_size_is_refused_and_never_unpacked_past_it) {
    for (size_t i = 0; i < COUNT_OF(packings); i++) {
        const char *format = FORMAT("encoding='base64' compression='%s'", packings[i][0]);
        assert_refused(read_data("width='1'", format, packings[i][1]),
                       "test.tmx:2: layer \"a\" has more cells than the 2");
        assert_refused(read_data("width='4'", format, packings[i][1]), "has 6 cells where its size needs 8");
        assert_refused(read_data("", format, FORMAT("%.20s", packings[i][1])), i ? "damaged" : "has 3 cells");
    }
    assert_refused(read_data("", "encoding='csv'", "1,0,2"), "has 3 cells where its size needs 6");
    assert_refused(read_data("", "encoding='csv'", CSV ",1"), "more cells");
    assert_refused(read_data("", "encoding='base64'", "AQ!A"), "damaged");
    assert_refused(read_data("", "encoding='base64' compression='lzma'", RAW), "\"lzma\"");
    const char *bad[] = {"-1", "4294967296", "1.5", "x", ""};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_refused(read_data("", "encoding='csv'", FORMAT("1,%s,0,0,0,0", bad[i])), "damaged data after 1 cells");
}

TEST(flips_are_kept_and_the_hexagonal_bit_is_dropped) {
    const uint32_t *cells = read_data("", "", "3758096385,268435458,2147483648,0,0,0")->layers[0].cells;
    assert_int_equal(cells[0], TILE_FLIP_X | TILE_FLIP_Y | TILE_FLIP_DIAGONAL | 1);
    assert_int_equal(cells[1], 2);
    assert_int_equal(cells[2], 0);
}

TEST(a_gid_belongs_to_the_last_tileset_that_starts_by_it) {
    const char *tilesets =
        "<tileset firstgid='100' " SHEET "</tileset>" TILESET("") "<tileset firstgid='4' " SHEET "</tileset>";
    const tilemap *map = bench_xml(FORMAT("%s<layer><data>3,4,11,100,0,0</data></layer>", tilesets));
    assert_string_equal(picture(&map->layers[0]), "34b|c..|");
    assert_int_equal(map->tiles[4].x, 0);
    assert_int_equal(map->tiles[12].gid, 100);
    assert_int_equal(map->image_count, 1);
    assert_refused(bench_xml(FORMAT("%s<layer><data>0,0,0,0,12,0</data></layer>", tilesets)),
                   "tile 12 at column 1, row 1");
}

TEST(a_sheet_is_cut_by_its_real_size_with_the_margin_taken_once) {
    const tilemap *map =
        bench_xml("<tileset firstgid='1' tilewidth='14' tileheight='14' margin='2' spacing='2' "
                  "columns='3'><image source='../tilesets/sheet.png' width='9' trans='ff0080'/></tileset>");
    assert_int_equal(map->tile_count, 1 + 4 * 2);
    check_area((map_area){map->tiles[8].x, map->tiles[8].y, map->tiles[8].width, map->tiles[8].height}, 50, 18, 14, 14);
    assert_true(map->images[0].has_key);
    assert_int_equal(map->images[0].key.blue, 0x80);
    assert_contains(bench_problems(), "warning: the tileset was saved with 3 columns");
}

TEST(a_collection_has_sparse_ids_and_parts_of_images) {
    scratch_write_png(&bench.folder, "game/tilesets/é/tall.png", 20, 40);
    bench_write("tilesets/é/c.tsj",
                "{'tileoffset':{'x':-3,'y':5},'tilewidth':1,'tiles':[{'id':90,'image':'tall.png'},"
                "{'id':7,'image':'..\\/sheet.png','x':8,'y':4,'width':10,'height':12,'class':'a'}]}");
    const tilemap *map =
        bench_xml("<tileset firstgid='5' source='../tilesets/é/c.tsj'/><layer><data>12,95,0,0,0,0</data></layer>");
    assert_string_equal(picture(&map->layers[0]), "12.|...|");
    check_area((map_area){map->tiles[1].x, map->tiles[1].y, map->tiles[1].width, map->tiles[1].height}, 8, 4, 10, 12);
    assert_string_equal(map->tiles[1].class_name, "a");
    assert_string_equal(map->images[map->tiles[2].image].file->path, "tilesets/é/tall.png");
    check_area((map_area){map->spill.left, map->spill.top, map->spill.right, map->spill.bottom}, 3, 19, 21, 5);
    assert_int_equal(map->files.count, 4);
}

static void check_picture_in_cell(const tilemap *map, uint32_t flips, const char *expected) {
    map_box box = map_tile_fit(&map->tiles[1], flips, map_cell_box(map, &map->tiles[1], &map->tiles[1]));
    assert_string_equal(FORMAT("%g %g %g %g", box.x, box.y, box.width, box.height), expected);
}

TEST(tiles_can_be_fitted_to_the_grid) {
    const char *form = "<tileset firstgid='1' tilerendersize='grid' %s tilewidth='64' tileheight='32'>"
                       "<image source='../tilesets/sheet.png'/></tileset>";
    check_picture_in_cell(bench_xml(FORMAT(form, "")), 0, "0 -16 16 16");
    const tilemap *map = bench_xml(FORMAT(form, "fillmode='preserve-aspect-fit'"));
    check_picture_in_cell(map, 0, "0 -12 16 8");
    check_picture_in_cell(map, TILE_FLIP_DIAGONAL, "4 -16 8 16");
}

TEST(an_animation_loops_from_the_tile_that_its_first_frame_names) {
    const tilemap *map =
        bench_xml(TILESET("<tile id='1'><animation><frame tileid='4' duration='100'/>"
                          "<frame tileid='0' duration='50'/></animation></tile>"
                          "<tile id='2'><animation><frame tileid='6' duration='0'/></animation></tile>"));
    const int shown[][3] = {{2, 0, 5}, {2, 99, 5}, {2, 100, 1}, {2, 149, 1}, {2, 150, 5}, {3, 77, 7}, {4, 77, 4}};
    for (size_t i = 0; i < COUNT_OF(shown); i++)
        assert_int_equal(map_tile_shown(map, shown[i][0], shown[i][1])->gid, shown[i][2]);
    assert_refused(bench_xml(TILESET("<tile id='1'><animation><frame tileid='8'/></animation></tile>")),
                   "shows tile 8");
}

#define FRAME(tile, ms) "<frame tileid='" #tile "' duration='" #ms "'/>"
#define ANIMATED(id, frames) "<tile id='" #id "'><animation>" frames "</animation></tile>"

TEST(an_animation_stops_at_a_frame_of_no_length) {
    const tilemap *map =
        bench_xml(TILESET(ANIMATED(0, FRAME(4, 100) FRAME(5, 0) FRAME(6, 100)) ANIMATED(1, FRAME(6, 0) FRAME(7, 9))));
    const int shown[][3] = {{1, 99, 5}, {1, 100, 6}, {1, 250, 6}, {1, 1000000, 6}, {2, 0, 7}, {2, 5, 7}};
    for (size_t i = 0; i < COUNT_OF(shown); i++)
        assert_int_equal(map_tile_shown(map, shown[i][0], shown[i][1])->gid, shown[i][2]);
}

TEST(a_tile_past_the_sheet_exists_if_it_has_frames_to_show) {
    const char *tileset = TILESET(ANIMATED(20, FRAME(2, 50)) ANIMATED(9, FRAME(9, 50)) "<tile id='10' type='solid'/>");
    const tilemap *map = bench_xml(FORMAT("%s<layer><data>21,0,0,0,0,0</data></layer>", tileset));
    assert_int_equal(map_tile_shown(map, map->layers[0].cells[0], 0)->gid, 3);
    assert_int_equal(map->tile_count, 1 + 8 + 1);
    assert_refused(bench_xml(FORMAT("%s<layer><data>10,0,0,0,0,0</data></layer>", tileset)), "has tile 10");
}

/* Replays hash the indices of tiles, and saves store their gids. */
TEST(a_tile_past_the_sheet_that_is_not_placed_renumbers_nothing) {
    bench_write("tilesets/a.tsx", "<tileset " SHEET "</tileset>");
    bench_write("levels/a.tx",
                "<template><tileset firstgid='1' source='../tilesets/a.tsx'/><object gid='1'/></template>");
    const char *spare = TILESET(ANIMATED(20, FRAME(2, 50)));
    const tilemap *map = bench_xml(
        FORMAT("%s<tileset firstgid='30' " SHEET "</tileset><layer><data>30,0,0,0,0,0</data></layer>", spare));
    assert_int_equal(map->layers[0].cells[0], 9);
    map = bench_xml(FORMAT("%s<objectgroup><object template='a.tx'/></objectgroup>", spare));
    assert_int_equal(map->tiles[map->layers[0].objects[0].tile].gid, 9);
    map = bench_xml(FORMAT("%s<objectgroup><object gid='21'/></objectgroup>", spare));
    assert_int_equal(map_tile_shown(map, map->layers[0].objects[0].tile, 0)->gid, 3);
}

TEST(the_parallax_origin_has_the_sign_of_the_tiled_that_saved_it) {
    const struct {
        const char *version;
        double x;
    } cases[] = {{"", 8}, {"1.8.2", 8}, {"1.10.2", 8}, {"1.11.0", -8}, {"1.12", -8}, {"2.0", -8}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const tilemap *map = bench_json(
            FORMAT("'layers':[],'tiledversion':'%s','parallaxoriginx':8,'parallaxoriginy':-16", cases[i].version));
        assert_true(map->parallax_origin_x == cases[i].x && map->parallax_origin_y == -2 * cases[i].x);
    }
}

TEST(groups_pass_their_effects_down) {
    const tilemap *map =
        bench_xml(TILESET(
            "") "<group name='a' offsetx='2.5' opacity='0.5' parallaxx='0.5' tintcolor='#ff8000' "
                "visible='0'>" PROPERTIES(PROPERTY("n", "int", "1") PROPERTY(
                    "m", "int", "2")) "<group name='b' offsety='-3'>" PROPERTIES(PROPERTY("n", "int", "3"))
                      LAYER("offsetx='1' opacity='0.5' parallaxx='0.5' tintcolor='#33808080'") "</group></group>" LAYER(
                          "name='top'"));
    const map_layer *layer = &map->layers[0];
    assert_string_equal(FORMAT("%s/%s %g %g %g %g %g %d %d %d", layer->groups[0], layer->groups[1], layer->offset_x,
                               layer->offset_y, layer->opacity, layer->parallax_x, layer->parallax_y, layer->tint.red,
                               layer->tint.green, layer->visible),
                        "a/b 3.5 -3 0.05 0.25 1 128 64 0");
    assert_int_equal(map_layer_property(layer, "n")->integer, 3);
    assert_int_equal(map_layer_property(layer, "m")->integer, 2);
    assert_true(map->layers[1].visible && map->layers[1].group_count == 0);
    check_area(map->canvas, 0, -3, 52, 35);
}

TEST(whole_cells_of_an_offset_move_the_layer) {
    const map_layer *layer = bench_xml(TILESET("") LAYER("offsetx='35' offsety='-16'"))->layers;
    check_area((map_area){layer->column, layer->row, (int)layer->offset_x, (int)layer->offset_y}, 2, -1, 3, 0);
}

TEST(image_layers_old_new_and_empty) {
    const tilemap *map = bench_xml("<imagelayer x='5' y='6'><image source='../tilesets/sheet.png'/></imagelayer>"
                                   "<imagelayer x='5' offsety='1'/>");
    assert_true(map->layers[0].offset_x == 5 && map->layers[0].offset_y == 6 && map->layers[1].offset_x == 0);
    assert_int_equal(map->layers[1].image, NONE);
    map = bench_json("'layers':[{'type':'imagelayer','image':'../tilesets/sheet.png','repeatx':true,"
                     "'transparentcolor':'#010203'},{'type':'imagelayer','image':''}],'backgroundcolor':'#80102030'");
    assert_true(map->layers[0].repeat_x && !map->layers[0].repeat_y && map->images[0].key.green == 2);
    assert_true(map->background.alpha == 0x80 && map->background.red == 0x10);
}

TEST(an_infinite_map_is_bounded_by_the_blocks_that_hold_tiles) {
    const tilemap *map = bench_read_text(INFINITE("<layer><data encoding='csv'>" CHUNK(-2, -1, "1,2") CHUNK(
        1, 0, "3,0") "</data></layer>"
                     "<layer><data encoding='csv'/></layer><layer><data>" CHUNK(100, 100,
                                                                                "<tile/><tile/>") "</data></layer>"));
    assert_string_equal(picture(&map->layers[0]), "12...|...3.|");
    assert_true(map->layers[0].column == -2 && map->layers[0].row == -1);
    check_area((map_area){map->column, map->row, map->columns, map->rows}, -16, -16, 32, 32);
    check_area(map->canvas, -256, -256, 512, 512);
    check_area(bench_read_text(INFINITE(""))->canvas, 0, 0, 16, 16);
    map = bench_json("'infinite':true,'layers':[{'chunks':[{'data':'" ZLIB "','x':-3,'y':16,'width':3,'height':2}],"
                     "'compression':'zlib','encoding':'base64','type':'tilelayer'}],'tilesets':[" JSON_TILESET "]");
    check_cells(map);
    check_area(map->canvas, -256, 256, 256, 256);
}

TEST(old_json_has_dictionaries) {
    const tilemap *map = bench_json(
        "'version':1,'properties':{'a':'x','b':2.5},'tilesets':[{'firstgid':1,'tilewidth':16,'tileheight':16,"
        "'image':'../tilesets/sheet.png','tileproperties':{'3':{'left':4}},'tiles':{'3':{'type':'slope'}}}]");
    assert_true(map_property_named(map->properties, "b")->real == 2.5);
    assert_string_equal(map->tiles[4].class_name, "slope");
    assert_int_equal(map_property_named(map->tiles[4].properties, "left")->integer, 4);
}

TEST(a_map_is_the_same_with_a_byte_order_mark_or_crlf_or_in_latin_1) {
    const char *form =
        "%s<?xml version='1.0' encoding='%s'?>%s<map width='1' height='1' tilewidth='8' tileheight='8'>%s"
        "<objectgroup name='%s'/></map>";
    uint64_t clean = bench_read_text(FORMAT(form, "", "UTF-8", "\n", "\n", "é"))->hash;
    const tilemap *map = bench_read_text(FORMAT(form, "\xEF\xBB\xBF", "UTF-8", "\r\n", "\r\n", "é"));
    assert_true(map->hash == clean);
    assert_int_equal(map->layers[0].where.line, 3);
    assert_string_equal(bench_read_text(FORMAT(form, "\n", "ISO-8859-1", "", "", "\xE9"))->layers[0].name, "é");
    map = bench_read_text("\xEF\xBB\xBF{'width':1,'height':1,'tilewidth':8,'tileheight':8,\r\n'layers':[\r\n"
                          "{'name':'\\u00e9é','type':'objectgroup'}]}\r\n");
    assert_string_equal(map->layers[0].name, "éé");
    assert_int_equal(map->layers[0].where.line, 3);
}

TEST(xml_is_in_the_encoding_that_it_declares) {
    const char *cases[][3] = {{"windows-1251", "\xCF\xF0\xE8", "При"},
                              {"windows-1252", "\x80", "€"},
                              {"Shift_JIS", "\x93\xFA\x96\x7B", "日本"},
                              {"utf-16", "é", "é"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const tilemap *map = bench_read_text(FORMAT("<?xml version='1.0' encoding='%s'?><map width='1' height='1' "
                                                    "tilewidth='8' tileheight='8'><objectgroup name='%s'/></map>",
                                                    cases[i][0], cases[i][1]));
        assert_string_equal(bench_problems(), "");
        assert_string_equal(map->layers[0].name, cases[i][2]);
    }
}

TEST(json_gives_each_property_its_line_and_its_type_in_any_order) {
    const tilemap *map =
        bench_read_text("{'width':1,'height':1,'tilewidth':8,'tileheight':8,'layers':[],'properties':[\n"
                        "{'value':2,'type':'float','name':'a'},\n{'name':'b','value':2},\n{'name':'c','value':{'layers'"
                        ":1}},\n{'name':'d','value':2e0}]}");
    const property_type types[] = {PROPERTY_REAL, PROPERTY_INTEGER, PROPERTY_COMPOUND, PROPERTY_REAL};
    assert_int_equal(map->properties.count, COUNT_OF(types));
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        assert_int_equal(map->properties.items[i].type, types[i]);
        assert_int_equal(map->properties.items[i].where.line, 2 + i);
    }
}

TEST(the_hash_follows_a_tileset) {
    bench_write("tilesets/a.tsx", "<tileset " SHEET "</tileset>");
    uint64_t before = bench_xml("<tileset firstgid='1' source='../tilesets/a.tsx'/>")->hash;
    bench_write("tilesets/a.tsx", "<tileset " SHEET "<tile id='0' type='solid'/></tileset>");
    assert_true(bench_read("levels/test.tmx")->hash != before);
}

TEST(unknown_things_and_a_plain_doctype_are_skipped) {
    const tilemap *map = bench_read_text(
        "<!DOCTYPE map SYSTEM 'map.dtd'><map width='3' height='2' tilewidth='16' tileheight='16' "
        "new='1'><new><layer/></new>" TILESET("<tile id='0'><objectgroup><object/></objectgroup></tile>")
            LAYER("") "</map>");
    check_cells(map);
    assert_int_equal(map->layer_count, 1);
    assert_int_equal(bench_json("'new':{'layers':[[1]]},'layers':[{'type':'new'}],'':1")->layer_count, 0);
}

TEST(a_broken_file_is_refused_with_its_line) {
    const char *cases[][2] = {
        {" \n", "test.tmx:1: the file is empty"},
        {"level one", "neither XML nor JSON"},
        {"<map>\n<layer", "test.tmx:2: the XML is cut short"},
        {"<map>\n\n</layer>", "test.tmx:3: the XML is broken: mismatched tag"},
        {"<!DOCTYPE map [<!ENTITY a 'b'>]><map/>", "declares an entity"},
        {"<tileset/>", "not a Tiled map"},
        {"{'tilewidth':16}", "not a Tiled map"},
        {"<map orientation='oblique'/>", "the map is oblique"},
        {"<map width='1' height='1' tilewidth='0'/>", "has no tileheight"},
        {"{'layers':[\n{'data':[1,\n2", "test.tmx:3: the JSON is cut short"},
        {"{'layers':[],\n'a':{\n'b':nope}}", "test.tmx:3: the JSON is broken"},
        {"{'layers':[],}", "invalid object key"},
        {"{'layers':[]} {}", "trailing garbage"},
        {"{'layers':{}}", "must be a list"},
        {"{'layers':[{'objects':[7]}]}", "each object must be a JSON object"},
        {"{'layers':[],\n'layers':[]}", "test.tmx:2: the key \"layers\" is given twice"},
        {"{'layers':[{'objects':[{'x':1,'x':2}]}]}", "the key \"x\" is given twice"},
        {"{'layers':[],'new':[{'a':1,'b':2,\n\n'a':3}]}", "test.tmx:3: the key \"a\" is given twice"},
        {"{'layers':[{'name':'a\\u0000b'}]}", "escape that is no character"},
        {"{'layers':[{'name':'\\udc00'}]}", "escape that is no character"},
        {"{'layers':[],\n'name':'\xE9'}", "test.tmx:2: this line is not UTF-8"},
        {"<map>\n<layer name='\xCF\xF0'/></map>", "test.tmx:2: this line is not UTF-8"},
        {"<?xml version='1.0' encoding='klingon'?>\n<map name='\xE9'/>", "test.tmx:2: this line is not UTF-8"},
        {"{'layers':[],'tilewidth':[16]}", "tilewidth = \"[...]\""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(bench_read_text(cases[i][0]), cases[i][1]);
}

TEST(one_run_finds_many_problems_and_no_echo_of_them) {
    bench_write("tilesets/fake.png", "text");
    assert_null(bench_xml("<tileset firstgid='1' source='gone.tsx'/>\n" LAYER(
        "") "\n"
            "<imagelayer opacity='nan' tintcolor='red'>\n<image source='../tilesets/fake.png'/></imagelayer>"));
    assert_contains(bench_problems(), "test.tmx:2: there is no file \"levels/gone.tsx\"");
    assert_contains(bench_problems(), "test.tmx:5: the layer has opacity = \"nan\"");
    assert_contains(bench_problems(), "test.tmx:6: tilesets/fake.png: ");
    assert_int_equal(bench.log.errors, 4);
}

static const tilemap *read_sized(int columns, int rows, int tile, const char *body) {
    return bench_read_text(
        FORMAT("<map width='%d' height='%d' tilewidth='%d' tileheight='16'>%s</map>", columns, rows, tile, body));
}

static const tilemap *read_nested(size_t depth) {
    return bench_xml(FORMAT("%s<objectgroup/>%s", bench_repeat("<group>", depth), bench_repeat("</group>", depth)));
}

TEST(each_limit_is_met_and_one_more_is_refused) {
    assert_non_null(read_sized(65536, 1024, 32, ""));
    assert_refused(read_sized(65537, 1, 16, ""), "limit of 65536");
    assert_refused(read_sized(65536, 1025, 16, ""), "64M");
    assert_refused(read_sized(65536, 1, 33, ""), "limit of 2097152 px");
    assert_refused(read_sized(8192, 8192, 16, "<layer width='1' height='1'><data>0</data></layer><layer/>"), "64M");
    assert_refused(bench_read_text(INFINITE("<layer><data>" CHUNK(0, 0, "") CHUNK(9000, 9000, "") "</data></layer>")),
                   "64M");
    assert_refused(
        bench_read_text(INFINITE("<layer><data>" CHUNK(0, 0, "1,1") CHUNK(65536, 0, "1,1") "</data></layer>")),
        "65536 a side");
    assert_non_null(bench_xml(bench_repeat("<objectgroup/>", MAX_LAYERS)));
    assert_refused(bench_xml(bench_repeat("<objectgroup/>", MAX_LAYERS + 1)), "limit of 1024 layers");
    assert_non_null(read_nested(MAX_NESTING));
    assert_refused(read_nested(MAX_NESTING + 1), "limit of 64");
    assert_refused(read_nested(100000), "limit of 64");
    assert_refused(bench_read_text(bench_repeat("{'layers':[", 100000)), "limit of 64");
    assert_refused(bench_json(FORMAT("'a':%s", bench_repeat("[", 100000))), "limit of 64");
    assert_refused(bench_json(FORMAT("'object':%s1%s", bench_repeat("{'object':", 500), bench_repeat("}", 500))),
                   "limit of 64");
    scratch_write_png(&bench.folder, "game/tilesets/sheet.png", MAX_IMAGE_SIDE + 1, 1);
    assert_refused(bench_xml(TILESET("")), "tilesets/sheet.png: ");
    scratch_write_png(&bench.folder, "game/tilesets/sheet.png", 2048, 2049);
    assert_refused(bench_xml("<tileset tilewidth='1' tileheight='1'><image source='../tilesets/sheet.png'/></tileset>"),
                   "limit of 4194304 tiles");
}

static const char *find_level(const char *name, bool or_path) {
    bench_open();
    const vfs_file *file = map_find_level(bench.files, &bench.pool, name, or_path, NOWHERE, &bench.log);
    return file ? file->display : bench_problems();
}

TEST(levels_are_found_by_name_and_on_the_command_line_by_path) {
    const char *names[] = {"cave.tmj", "cave.tmx", "sky/One.json"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        bench_write(FORMAT("levels/%s", names[i]), "{'layers':[]}");
    bench_write("levels/tiles.json", "{'tilewidth':8}");
    assert_string_equal(find_level("cave", false), "levels/cave.tmx");
    assert_contains(bench_problems(), "hides levels/cave.tmj");
    assert_string_equal(find_level("cave.tmj", true), "levels/cave.tmj");
    assert_string_equal(find_level("sky/one", false), "levels/sky/One.json");
    assert_contains(find_level("cvae", true), "no level \"cvae\". Did you mean \"cave\"?");
    const char *path = scratch_write(&bench.folder, "own.tmx", "");
    assert_string_equal(find_level(path, true), path);
    assert_contains(find_level(path, false), "there is no level");
    vfs_listing levels;
    assert_true(map_list_levels(bench.files, &bench.pool, &levels, &bench.log));
    assert_int_equal(levels.count, 2);
    assert_string_equal(levels.files[0]->path, "levels/cave.tmx");
}

TEST(a_file_property_is_the_same_when_the_map_is_named_by_its_path) {
    const tilemap *map = bench_xml(PROPERTIES(PROPERTY("art", "file", "../tilesets/sheet.png")));
    assert_string_equal(map->properties.items[0].text, "tilesets/sheet.png");
    const vfs_file *own = vfs_own_file(&bench.pool, scratch_path(&bench.folder, "game/levels/test.tmx"), &bench.log);
    map = map_read(bench.files, &bench.pool, own, NULL, &bench.log);
    assert_string_equal(map->properties.items[0].text, "tilesets/sheet.png");
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, bench_set_up, bench_tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(every_encoding_gives_the_same_cells),
        CASE(data_of_the_wrong_size_is_refused_and_never_unpacked_past_it),
        CASE(flips_are_kept_and_the_hexagonal_bit_is_dropped),
        CASE(a_gid_belongs_to_the_last_tileset_that_starts_by_it),
        CASE(a_sheet_is_cut_by_its_real_size_with_the_margin_taken_once),
        CASE(a_collection_has_sparse_ids_and_parts_of_images),
        CASE(tiles_can_be_fitted_to_the_grid),
        CASE(an_animation_loops_from_the_tile_that_its_first_frame_names),
        CASE(an_animation_stops_at_a_frame_of_no_length),
        CASE(a_tile_past_the_sheet_exists_if_it_has_frames_to_show),
        CASE(a_tile_past_the_sheet_that_is_not_placed_renumbers_nothing),
        CASE(the_parallax_origin_has_the_sign_of_the_tiled_that_saved_it),
        CASE(groups_pass_their_effects_down),
        CASE(whole_cells_of_an_offset_move_the_layer),
        CASE(image_layers_old_new_and_empty),
        CASE(an_infinite_map_is_bounded_by_the_blocks_that_hold_tiles),
        CASE(old_json_has_dictionaries),
        CASE(a_map_is_the_same_with_a_byte_order_mark_or_crlf_or_in_latin_1),
        CASE(xml_is_in_the_encoding_that_it_declares),
        CASE(json_gives_each_property_its_line_and_its_type_in_any_order),
        CASE(the_hash_follows_a_tileset),
        CASE(unknown_things_and_a_plain_doctype_are_skipped),
        CASE(a_broken_file_is_refused_with_its_line),
        CASE(one_run_finds_many_problems_and_no_echo_of_them),
        CASE(each_limit_is_met_and_one_more_is_refused),
        CASE(levels_are_found_by_name_and_on_the_command_line_by_path),
        CASE(a_file_property_is_the_same_when_the_map_is_named_by_its_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
