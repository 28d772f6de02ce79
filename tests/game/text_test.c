/* Input text in, and the trace out. */
#include "game/input_text.h"
#include "game/trace.h"
#include "support/busy_game.h"
#include "support/test.h"

#include <string.h>
#include <yajl/yajl_tree.h>

#define expect_buttons(text, ...)                                                                                      \
    check_buttons(text, sizeof(text) - 1, (uint8_t[]){__VA_ARGS__}, sizeof((uint8_t[]){__VA_ARGS__}))

static bool parse(tape *to, const char *text, size_t size, report *log) {
    return input_text_parse(to, memcpy(mem_alloc(to->memory, size + 1, 1), text, size), size, "keys.txt", FIRST_PLAYER,
                            log);
}

static void check_buttons(const char *text, size_t size, const uint8_t *wanted, size_t count) {
    report log = {.memory = &mem_system};
    tape read = {.memory = &mem_system};
    expect_done(parse(&read, text, size, &log), &log);
    assert_int_equal(read.length, count);
    assert_memory_equal(read.buttons, wanted, count);
    tape_free(&read);
}

static void expect_refusal(const char *text, const char *message) {
    report log = {.memory = &mem_system};
    tape read = {.memory = &mem_system};
    assert_false(parse(&read, text, strlen(text), &log));
    assert_contains(report_text(&log, report_count(&log) - 1), message);
    report_clear(&log);
    tape_free(&read);
}

TEST(input_is_read_as_people_type_and_save_it) {
    expect_buttons("2 right jump\n1\n1 alt", 18, 18, 0, 128);
    expect_buttons("\xEF\xBB\xBF# start\r\n\r\n\t1\tLEFT,  Up#why\r\n0 fire\r\n", 5);
    expect_buttons("1 left\r1\xC2\xA0right\r", 1, 2);
    expect_buttons("\xFF\xFE"
                   "1\0 \0u\0p\0\r\0\n\0",
                   4);
    expect_buttons("\xFE\xFF\0"
                   "1\0 \0u\0p",
                   4);
}

TEST(bad_input_names_the_line_and_the_fix) {
    expect_refusal("1\r\n\r\n2 jmup", "keys.txt:3: no button is named \"jmup\". Did you mean \"jump\"?");
    expect_refusal("1 crouch", "The buttons are left, right");
    expect_refusal("right 12", "keys.txt:1: a line starts with a whole number");
    expect_refusal("-1\n1.5 left", "keys.txt:2: a line starts with a whole number");
    expect_refusal("3 left 4 right", "Give each its own line");
    expect_refusal("1\n33554432", "keys.txt:2: the input passes the limit of 33554432 ticks");
    expect_refusal("99999999999999999999999", "limit");
    expect_refusal("1\n2 left # caf\xE9", "keys.txt:2: this line is not UTF-8");
    expect_refusal("POGOPLAY\1", "this is a replay");
}

/* In the trace after one tick of an actor that runs `code`. `text`, unless it is NULL, is then put in its `v`. */
static void expect_trace_with(const char *code, const char *text, const char *part) {
    scratch texts = scratch_make();
    small_game *g = small_game_play(
        scratch_format(&texts, "actor 'a' { health = 2, vars = { v = 0, me = ref() }, tick = function(self) %s end }",
                       code),
        "a\n#\n", "a=a");
    campaign *c = busy_begin(g->content, "test", 0);
    busy_play_to(campaign_play(c), 0, 1);
    byte_writer line = {.memory = &mem_system};
    const world *w = play_world(campaign_play(c));
    if (text)
        actor_vars(w, w->actors)[1] = value_text(text);
    trace_write(&line, w);
    yajl_val parsed = yajl_tree_parse((const char *)line.bytes, NULL, 0);
    assert_non_null(parsed);
    assert_contains((const char *)line.bytes, part);
    yajl_tree_free(parsed);
    writer_free(&line);
    campaign_free(c);
    small_game_free(g);
    scratch_remove(&texts);
}

static void expect_trace(const char *code, const char *part) {
    expect_trace_with(code, NULL, part);
}

TEST(the_trace_prints_numbers_exactly) {
    expect_trace("self.x = 8 + 1 / 256", "\"x\":8.00390625,\"y\":16,");
    expect_trace("self.v = 0.1", "\"v\":0.1}");
    expect_trace("self.v = 0.1 + 0.2", "\"v\":0.30000000000000004}");
    expect_trace("self.v = -1e300", "\"v\":-1e+300}");
    expect_trace("self.v = math.mininteger", "\"v\":-9223372036854775808}");
}

TEST(the_trace_is_json_whatever_the_text) {
    expect_trace("self.v = 'a\"b\\\\c\\n\\0012'", "\"a\\\"b\\\\c\\u000a\\u00012\"");
    expect_trace("self.v = 'é\\u{1F600}\\u{2028}'", "\"é\xF0\x9F\x98\x80\\u2028\"");
    expect_trace_with("", "\xC0\x80|\xED\xA0\x80|\xE2", "\"\\ufffd\\ufffd|\\ufffd\\ufffd\\ufffd|\\ufffd\"");
}

TEST(the_trace_shows_health_references_speech_and_the_exit) {
    expect_trace("self.v = true", "\"health\":2,\"vars\":{\"me\":null,\"v\":true}");
    expect_trace("self.me = self", "\"me\":1,");
    expect_trace("self:say('Hello')", "\"speech\":\"Hello\"");
    expect_trace("world.win('left')", "\"status\":\"won\",\"exit\":\"left\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(input_is_read_as_people_type_and_save_it),
        cmocka_unit_test(bad_input_names_the_line_and_the_fix),
        cmocka_unit_test(the_trace_prints_numbers_exactly),
        cmocka_unit_test(the_trace_is_json_whatever_the_text),
        cmocka_unit_test(the_trace_shows_health_references_speech_and_the_exit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
