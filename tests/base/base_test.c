#include "base/angle.h"
#include "base/hash.h"
#include "base/nearest.h"
#include "base/platform.h"
#include "base/random.h"
#include "support/scratch.h"
#include "support/test.h"

#include <math.h>
#include <string.h>

TEST(lengths_print_exactly) {
    char text[FIXED_TEXT_SIZE];
    assert_string_equal(fixed_format(PX(40), text), "40");
    assert_string_equal(fixed_format(1, text), "0.00390625");
    assert_string_equal(fixed_format(-PX_RATIO(1, 2), text), "-0.5");
    assert_string_equal(fixed_format(INT32_MIN, text), "-8388608");
}

TEST(tiles_round_down_and_speeds_toward_zero) {
    assert_int_equal(floor_div(-1, 16), -1);
    assert_int_equal(floor_div(-16, 16), -1);
    assert_int_equal(floor_div(15, 16), 0);
    assert_int_equal(scale(-10, 1, 3), -scale(10, 1, 3));
}

TEST(parts_add_up_to_the_whole) {
    for (int32_t total = -1000; total <= 1000; total += 37) {
        int32_t sum = 0;
        for (int32_t k = 1; k <= 7; k++)
            sum += fixed_part(total, k, 7);
        assert_int_equal(sum, total);
    }
    assert_int_equal(fixed_length(3000000, -4000000), 5000000);
    assert_int_equal(fixed_length(1, 1), 1);
}

TEST(angles_agree_with_real_trigonometry_and_come_back) {
    for (fixed angle = -DEGREES(400); angle < DEGREES(400); angle += 97) {
        point v = angle_vector(angle, PX(4096));
        double radians = angle / 256.0 * M_PI / 180;
        assert_true(fabs(v.x - sin(radians) * PX(4096)) < 0.51 && fabs(v.y + cos(radians) * PX(4096)) < 0.51);
        assert_int_equal(angle_of(v.x, v.y), angle_wrap(angle));
        assert_int_equal(angle_vector(-angle, PX(4096)).x, -v.x);
    }
    assert_int_equal(angle_vector(DEGREES(90), PX(6)).x, PX(6));
    assert_int_equal(angle_vector(DEGREES(90), PX(6)).y, 0);
    assert_int_equal(angle_between(DEGREES(350), DEGREES(10)), DEGREES(20));
}

TEST(random_numbers_are_splitmix64_and_keep_to_their_range) {
    uint64_t dice = 0;
    assert_int_equal(random_next(&dice), UINT64_C(0xE220A8397B1DCDAF));
    unsigned seen = 0;
    for (int i = 0; i < 200; i++)
        seen |= 1U << (random_between(&dice, -2, 3) + 3);
    assert_int_equal(seen, 0x7E);
    assert_int_not_equal(hash_bytes(HASH_START, "a\0", 2), hash_bytes(HASH_START, "a", 1));
}

TEST(the_nearest_name_counts_a_swap_as_one_slip) {
    nearest guess = nearest_to("wrom");
    assert_string_equal(nearest_hint(&guess), "");
    nearest_offer(&guess, "inchworm");
    assert_false(nearest_is_slip(&guess));
    assert_string_equal(nearest_hint(&guess), " The nearest is \"inchworm\".");
    nearest_offer(&guess, "Worm");
    assert_true(nearest_is_slip(&guess));
    assert_string_equal(nearest_hint(&guess), " Did you mean \"Worm\"?");
}

TEST(a_report_drops_repeats_and_escape_codes_and_survives_no_memory) {
    test_memory memory;
    report log = {.memory = test_memory_init(&memory, 4)};
    report_warning(&log, (origin){"a.lua", 3}, "odd %s.", "\033[2J");
    report_error(&log, (origin){"b.tmx", 0}, "bad.");
    report_error(&log, (origin){"b.tmx", 0}, "bad.");
    report_error(&log, NOWHERE, "lost.");
    assert_int_equal(report_count(&log), 3);
    assert_string_equal(report_text(&log, 0), "a.lua:3: warning: odd ?[2J.");
    assert_string_equal(report_first_error(&log), "b.tmx: bad.");
    assert_string_equal(report_text(&log, 2), "out of memory.");
    report_clear(&log);
    assert_int_equal(memory.live, 0);
}

TEST(sizes_that_overflow_are_refused_and_an_arena_frees_everything) {
    test_memory memory;
    arena pool = {.memory = test_memory_init(&memory, 0)};
    assert_null(mem_alloc(&mem_system, SIZE_MAX / 2, 4));
    assert_null(arena_alloc(&pool, SIZE_MAX / 2, 4));
    const char *first = arena_copy_text(&pool, "first");
    for (size_t size = 1; size < 100000; size *= 3)
        memset(arena_alloc(&pool, size, 1), 'x', size);
    assert_string_equal(first, "first");
    arena_free(&pool);
    assert_int_equal(memory.live, 0);
}

TEST(named_items_are_found_in_order_or_out_of_it_and_slips_get_a_hint) {
    struct {
        const char *name;
        int legs;
    } sorted[] = {{"ant", 6}, {"bat", 2}, {"worm", 0}};
    const char *const loose[] = {"worm", NULL, "ant"};
    assert_int_equal(FIND_NAMED(sorted, 3, "worm"), 2);
    assert_int_equal(FIND_NAMED(sorted, 2, "worm"), NONE);
    assert_int_equal(SCAN_NAMED(loose, 3, "ant"), 2);
    assert_int_equal(SCAN_NAMED(loose, 3, "bat"), NONE);
    assert_string_equal(NEAREST_HINT("wrom", loose, 3), " Did you mean \"worm\"?");
    assert_string_equal(text_after("actors/bat", "actors/"), "bat");
    assert_null(text_after("act", "actors/"));
}

TEST(a_trial_passes_on_only_a_lack_of_memory) {
    test_memory memory;
    arena pool = {.memory = test_memory_init(&memory, 1)};
    report log = {.memory = &mem_system}, trial = log;
    report_error(&trial, NOWHERE, "unheard.");
    assert_true(report_end_trial(&trial, &log));
    assert_int_equal(report_count(&log), 0);
    assert_null(report_if_null(&trial, arena_format(&pool, "%d", 1)));
    assert_false(report_end_trial(&trial, &log));
    assert_string_equal(report_first_error(&log), "out of memory.");
}

TEST(files_are_written_whole_and_read_under_a_limit) {
    scratch folder = scratch_make();
    report log = {.memory = &mem_system};
    const char *path = scratch_path(&folder, "d\xC3\xA9j\xC3\xA0/vu/file");
    assert_false(platform_write_file(path, "text", 4, &log));
    assert_contains(report_first_error(&log), "file: cannot write");
    assert_true(platform_make_folder(scratch_path(&folder, "d\xC3\xA9j\xC3\xA0/vu"), &log));
    assert_true(platform_write_file(path, "text", 4, &log));
    assert_false(platform_make_folder(path, &log));
    size_t size;
    assert_null(platform_read_file(&mem_system, path, 3, &size, &log));
    char *text = platform_read_file(&mem_system, path, 4, &size, &log);
    assert_string_equal(text, "text");
    mem_free(&mem_system, text);
    report_clear(&log);
    scratch_remove(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lengths_print_exactly),
        cmocka_unit_test(tiles_round_down_and_speeds_toward_zero),
        cmocka_unit_test(parts_add_up_to_the_whole),
        cmocka_unit_test(angles_agree_with_real_trigonometry_and_come_back),
        cmocka_unit_test(random_numbers_are_splitmix64_and_keep_to_their_range),
        cmocka_unit_test(the_nearest_name_counts_a_swap_as_one_slip),
        cmocka_unit_test(a_report_drops_repeats_and_escape_codes_and_survives_no_memory),
        cmocka_unit_test(sizes_that_overflow_are_refused_and_an_arena_frees_everything),
        cmocka_unit_test(named_items_are_found_in_order_or_out_of_it_and_slips_get_a_hint),
        cmocka_unit_test(a_trial_passes_on_only_a_lack_of_memory),
        cmocka_unit_test(files_are_written_whole_and_read_under_a_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
