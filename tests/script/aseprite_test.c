/* Aseprite's export: what its tags play, and what is said of a bad one. */
#include "sim/sheet.h"
#include "support/small_game.h"
#include "support/test.h"

#include <string.h>

#define FRAME(x, ms) "{'frame':{'x':" #x ",'y':0,'w':8,'h':8},'duration':" #ms "}"
/* 57 ms are just under two ticks. */
#define FOUR_FRAMES "{'frames':[" FRAME(0, 57) "," FRAME(8, 28) "," FRAME(16, 29) "," FRAME(24, 28) "],\n"
#define TAGGED(tag) FOUR_FRAMES "'meta':{'image':'a.png','frameTags':[\n{'name':'walk'," tag "}]}}"

static small_game *write_game(const char *keys, const char *export) {
    small_game *g = small_game_write("");
    char *text = arena_copy_text(&g->folder.strings, export);
    for (char *quote = text; (quote = strchr(quote, '\'')) != NULL;)
        *quote = '"';
    small_game_file(g, "art/a.json", text);
    small_game_png(g, "art/a.png", 32, 8);
    small_game_file(g, "actors/test.lua",
                    scratch_format(&g->folder, "actor 'a' { sheet = { aseprite = 'art/a.json' }, %s }", keys));
    return g;
}

static void plays(const char *keys, const char *export, const char *wanted) {
    small_game *g = write_game(keys, export);
    small_game_load(g);
    assert_string_equal(small_game_problems(g), "");
    actor a = {.kind = g->defs->kinds, .action = g->defs->kinds->actions, .frame = NONE, .dir = 1};
    char shown[32] = "";
    for (a.action_age = 1; a.action_age <= (int32_t)strlen(wanted); a.action_age++)
        shown[a.action_age - 1] = (char)('0' + actor_frame(&a));
    assert_string_equal(shown, wanted);
    small_game_free(g);
}

TEST(a_tag_plays_in_its_direction_at_its_durations) {
    plays("frames = 'walk'", TAGGED("'from':0,'to':2"), "00120012");
    plays("frames = 'walk'", TAGGED("'from':1,'to':3,'direction':'reverse'"), "321321");
    plays("frames = 'walk'", TAGGED("'from':1,'to':3,'direction':'pingpong'"), "12321232");
    plays("frames = 'walk'", TAGGED("'from':1,'to':3,'direction':'pingpong_reverse'"), "32123212");
    plays("frames = 'walk'", TAGGED("'from':2,'to':2,'direction':'pingpong'"), "222");
}

TEST(a_tag_that_repeats_stays_on_its_last_frame) {
    plays("frames = 'walk'", TAGGED("'from':1,'to':2,'repeat':'2'"), "1212222");
    plays("frames = 'walk'", TAGGED("'from':1,'to':3,'direction':'pingpong','repeat':'1'"), "123333");
    plays("frames = 'walk'", TAGGED("'from':1,'to':3,'direction':'pingpong','repeat':'2'"), "1232111");
}

TEST(numbers_work_beside_tags_and_an_export_with_no_tags_plays_whole) {
    plays("frames = { 3, 1 }, frame_ticks = 2", TAGGED("'from':0,'to':2"), "331133");
    plays("", TAGGED("'from':1,'to':2"), "0000");
    plays("", FOUR_FRAMES "'meta':{'image':'a.png'}}", "0012300");
}

TEST(a_hash_counts_in_the_order_written_however_the_file_was_saved) {
    plays("",
          "\xEF\xBB\xBF{'frames':{\r\n'a 9':" FRAME(0, 57) ",\r\n'a 10':" FRAME(
              8, 28) "},"
                     "'meta':{'image':'C:\\\\Users\\\\me\\\\a.png'}}\r\n",
          "001001");
}

TEST(an_action_with_a_next_lasts_as_long_as_its_tag) {
    small_game *g =
        write_game("start = 'a', frames = 'walk', actions = { a = { next = 'b' }, b = { next = 'a', ticks = 9 } }",
                   TAGGED("'from':0,'to':2"));
    small_game_load(g);
    assert_int_equal(g->defs->kinds->actions[0].ticks, 4);
    assert_int_equal(g->defs->kinds->actions[1].ticks, 9);
    small_game_free(g);
}

TEST(a_patch_replaces_a_grid_with_an_export) {
    small_game *g = write_game("", TAGGED("'from':0,'to':2"));
    small_game_file(g, "actors/z.lua",
                    "actor 'b' { sheet = { image = 'art/a.png', width = 4, y = 3 } }\n"
                    "patch 'b' { sheet = { aseprite = 'art/a.json' } }");
    small_game_load(g);
    assert_string_equal(small_game_problems(g), "");
    const sheet_def *sheet = &definitions_kind(g->defs, "b")->sheet;
    assert_true(sheet->frame_count == 4 && sheet->width == 8 && sheet->y == 0);
    small_game_free(g);
}

TEST(each_mistake_is_told_at_its_line) {
    static const char *const mistakes[][4] = {
        {"frames = 'wlak'", TAGGED("'from':0,'to':2"), "actors/test.lua:1: ", "Did you mean \"walk\"?"},
        {"frames_left = 'run'", TAGGED("'from':0,'to':2"), "actors/test.lua:1: ", "frames_left"},
        {"frames = { 4 }", TAGGED("'from':0,'to':2"), "actors/test.lua:1: ", "only frames 0 to 3"},
        {"frames = 'walk'", FOUR_FRAMES "'meta':{'image':'a.png'}}", "actors/test.lua:1: ", "has no tags"},
        {"frames = 'walk'", TAGGED("'from':0,'to':0},\n{'name':'walk','from':1,'to':1"),
         "actors/test.lua:1: ", "lines 3 and 4"},
        {"", TAGGED("'from':0,'to':4"), "art/a.json:3: ", "only frames 0 to 3"},
        {"", TAGGED("'from':2,'to':1"), "art/a.json:3: ", "\"to\" must be"},
        {"", TAGGED("'from':0.5,'to':1"), "art/a.json:3: ", "whole number"},
        {"", TAGGED("'to':1"), "art/a.json:3: ", "\"from\" is missing"},
        {"", TAGGED("'from':0,'to':1,'direction':'up'"), "art/a.json:3: ", "\"pingpong\""},
        {"", TAGGED("'from':0,,"), "art/a.json:3: ", "is broken"},
        {"", TAGGED("'data':'\\u0000'"), "art/a.json:3: ", "no character"},
        {"", FOUR_FRAMES "'meta':{", "art/a.json:2: ", "cut short"},
        {"", "", "art/a.json:1: ", "cut short"},
        {"", "[]", "art/a.json:1: ", "no \"frames\""},
        {"", FOUR_FRAMES "'meta':{}}", "art/a.json:1: ", "names no \"image\""},
        {"", FOUR_FRAMES "'meta':{'image':'b.png'}}", "art/a.json:2: ", "b.png"},
        {"", "{'frames':[\n" FRAME(25, 9) "],'meta':{'image':'a.png'}}", "art/a.json:2: ", "lies outside"},
        {"", "{'frames':[\n" FRAME(0, 0) "]}", "art/a.json:2: ", "\"duration\" must be"},
        {"", "{'frames':[{'frame':{},\n'rotated':true}]}", "art/a.json:2: ", "rotated"},
    };
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        small_game *g = write_game(mistakes[i][0], mistakes[i][1]);
        assert_false(small_game_try(g));
        assert_contains(report_first_error(&g->log), mistakes[i][2]);
        assert_contains(report_first_error(&g->log), mistakes[i][3]);
        assert_int_equal(g->log.errors, 1);
        small_game_free(g);
    }
}

TEST(an_export_past_a_limit_is_refused) {
    enum { FRAMES = 16385, DEPTH = 65 };
    static char many[sizeof "{'frames':[]}" + 2 * (size_t)FRAMES] = "{'frames':[", deep[DEPTH + 1];
    char *end = many + strlen(many);
    for (int i = 1; i <= FRAMES; i++)
        end = stpcpy(end, i < FRAMES ? "0," : "0]}");
    const char *const exports[][2] = {{many, "limit of 16384 frames"}, {memset(deep, '[', DEPTH), "64 deep"}};
    for (size_t i = 0; i < COUNT_OF(exports); i++) {
        small_game *g = write_game("", exports[i][0]);
        assert_false(small_game_try(g));
        assert_contains(report_first_error(&g->log), exports[i][1]);
        small_game_free(g);
    }
}

TEST(loading_survives_each_failed_allocation) {
    small_game *g = write_game("frames = 'walk', vars = { bag = list('a', 2) }", TAGGED("'from':0,'to':2"));
    test_memory memory = {0};
    for (long fail_at = 1; memory.calls >= memory.fail_at; fail_at++) {
        content *game = content_load(test_memory_init(&memory, fail_at), &g->options, &g->log);
        assert_true(game ? content_definitions(game)->kinds->actions->right.count == 3 : g->log.out_of_memory);
        content_free(game);
        report_clear(&g->log);
        assert_int_equal(memory.live, 0);
    }
    small_game_free(g);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tag_plays_in_its_direction_at_its_durations),
        cmocka_unit_test(a_tag_that_repeats_stays_on_its_last_frame),
        cmocka_unit_test(numbers_work_beside_tags_and_an_export_with_no_tags_plays_whole),
        cmocka_unit_test(a_hash_counts_in_the_order_written_however_the_file_was_saved),
        cmocka_unit_test(an_action_with_a_next_lasts_as_long_as_its_tag),
        cmocka_unit_test(a_patch_replaces_a_grid_with_an_export),
        cmocka_unit_test(each_mistake_is_told_at_its_line),
        cmocka_unit_test(an_export_past_a_limit_is_refused),
        cmocka_unit_test(loading_survives_each_failed_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
