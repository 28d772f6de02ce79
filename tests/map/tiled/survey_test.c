/* What is asked of a Tiled file without loading it, and the files that Pogo writes for Tiled. */
#include "map/tiled/write.h"
#include "support/map_bench.h"
#include "support/test.h"

#include <string.h>

static bool is_level(const char *name, const char *text) {
    bench_write(name, text);
    bench_open();
    bool level = tiled_is_level(bench.files, vfs_lookup(bench.files, name), &bench.log);
    assert_string_equal(bench_problems(), "");
    return level;
}

static bool with_layers(const char *first, const char *second, const char *third) {
    bool in_xml =
        is_level("levels/a.tmx", FORMAT("<map><layer name='%s'/><group name='g'><objectgroup name='%s'/></group>"
                                        "<layer name='%s'/></map>",
                                        first, second, third));
    assert_int_equal(in_xml,
                     is_level("levels/a.json", FORMAT("{'layers':[{'name':'%s','data':[]},{'name':'%s','objects':[]},"
                                                      "{'name':'%s','type':'tilelayer'}]}",
                                                      first, second, third)));
    return in_xml;
}

TEST(a_map_of_automapping_rules_is_told_by_its_layers) {
    assert_false(with_layers("input_walls", "output_walls", "regions"));
    assert_false(with_layers("InputNot2_walls", "Output1_things", "// a note"));
    assert_false(with_layers("input_a", "rule_options", "OUTPUT_a"));
    assert_true(with_layers("input_belt", "output_belt", "ground"));
    assert_true(with_layers("back_wall", "output_belt", "front_wall"));
}

TEST(json_may_be_a_tileset_or_a_template_and_a_broken_file_counts_as_a_level) {
    assert_false(is_level("levels/a.json", "[{'name':'bat','useAs':['object']}]"));
    assert_false(is_level("levels/a.json", "{'tilewidth':8}"));
    assert_false(is_level("levels/a.json", "{'object':{}}"));
    assert_true(is_level("levels/a.json", "{'tilewidth':8,'layers':["));
    assert_true(is_level("levels/a.tmx", "<map><layer name='output_a'"));
}

static void note_path(void *context, const char *path) {
    const char **all = context;
    *all = FORMAT("%s%s;", *all, path);
}

static const char *references(const char *text) {
    const char *all = "";
    bench_write("a.json", text);
    bench_open();
    assert_true(tiled_visit_references(bench.files, vfs_lookup(bench.files, "a.json"), note_path, &all, &bench.log));
    return all;
}

TEST(references_are_found_with_their_escapes_undone) {
    assert_string_equal(
        references("<map name='no.png'><tileset source='a&amp;b.tsx'/><objectgroup><object template='t.tx'>" PROPERTIES(
            PROPERTY("f", "file", "f.png") PROPERTY("s", "string", "s.png")) "</object></objectgroup></map>"),
        "a&b.tsx;t.tx;f.png;");
    assert_string_equal(references("{'tiles':[{'image':'..\\/\\u00e9.png'}]}"), "../é.png;");
    assert_string_equal(references("{'image':'a.png'"), "");
}

static const char *written(byte_writer *out) {
    const char *text = FORMAT("%.*s", (int)out->size, (const char *)out->bytes);
    writer_free(out);
    return text;
}

TEST(paths_are_moved_in_either_syntax) {
    byte_writer out = {.memory = &mem_system};
    tiled_write_with_paths_moved(&out, "a='../../x' \"..\\/..\\/y\\/z\" \"../x\" \"a/../../b\" \"", "../../",
                                 "../stock/");
    assert_string_equal(written(&out), "a='../stock/x' \"../stock/y\\/z\" \"../x\" \"a/../../b\" \"");
}

TEST(a_class_keeps_any_text_in_both_files) {
    const tiled_member members[] = {{"says", value_text("<\"a\\b\">\n"), "mood"}, {"n", value_integer(-3)}};
    const tiled_types types = {&(tiled_enum){"mood", (const char *[]){"x", "y"}, 2}, 1,
                               &(tiled_class){"R&D", 0xFF, true, members, 2}, 1};
    byte_writer out = {.memory = &mem_system};
    tiled_write_project(&out, &types, "types.xml");
    const char *text = written(&out);
    assert_contains(text, "\"values\": [\"x\", \"y\"]");
    assert_contains(text, "{ \"id\": 2, \"name\": \"R&D\", \"type\": \"class\", \"color\": \"#ff0000ff\"");
    assert_contains(text, "\"propertyType\": \"mood\", \"value\": \"<\\u0022a\\u005cb\\u0022>\\u000a\" },");
    assert_contains(text, "\"type\": \"int\", \"value\": -3 }]");
    tiled_write_object_types(&out, &types);
    text = written(&out);
    assert_contains(text, "<objecttype name=\"R&#38;D\" color=\"#0000ff\">");
    assert_contains(text, "propertytype=\"mood\" default=\"&#60;&#34;a\\b&#34;&#62;&#10;\"/>");
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, bench_set_up, bench_tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_map_of_automapping_rules_is_told_by_its_layers),
        CASE(json_may_be_a_tileset_or_a_template_and_a_broken_file_counts_as_a_level),
        CASE(references_are_found_with_their_escapes_undone),
        CASE(paths_are_moved_in_either_syntax),
        CASE(a_class_keeps_any_text_in_both_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
