#include "base/bytes.h"

#include "base/compiler.h"
#include "support/test.h"

TEST(numbers_have_the_documented_bytes) {
    byte_writer out = {.memory = &mem_system};
    write_number(&out, 0);
    write_number(&out, -1);
    write_number(&out, 300);
    write_word(&out, 0x0102, 2);
    write_text(&out, "hi");
    const uint8_t wanted[] = {0x00, 0x01, 0xD8, 0x04, 0x02, 0x01, 0x06, 'h', 'i', 0};
    assert_int_equal(out.size, sizeof wanted);
    assert_memory_equal(out.bytes, wanted, sizeof wanted);
    writer_free(&out);
}

TEST(numbers_of_every_size_come_back) {
    const int64_t numbers[] = {0, 63, 64, -64, -65, INT32_MAX, INT32_MIN, INT64_MAX, INT64_MIN};
    byte_writer out = {.memory = &mem_system};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        write_number(&out, numbers[i]);
    byte_reader in = reader_over(out.bytes, out.size);
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        assert_true(read_number(&in, INT64_MIN, INT64_MAX) == numbers[i]);
    assert_true(read_require(&in, in.left == 0));
    writer_free(&out);
}

TEST(a_failed_reader_stays_failed_and_gives_the_least_value) {
    byte_reader in = reader_over("\x14\x08", 2);
    assert_int_equal(read_int(&in, 2, 9), 2);
    assert_int_equal(read_int(&in, 3, 9), 3);
    assert_string_equal(read_text(&in, 10), "");
    assert_true(in.failed);
}

TEST(a_number_past_64_bits_is_refused) {
    byte_reader in = reader_over("\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\x02", 10);
    read_number(&in, INT64_MIN, INT64_MAX);
    assert_true(in.failed);
}

TEST(a_count_cannot_exceed_the_bytes_that_are_left) {
    byte_reader in = reader_over("\x08xyz", 4);
    assert_int_equal(read_count(&in, 100), 0);
    assert_true(in.failed);
}

TEST(a_text_needs_one_terminator_at_its_end) {
    const char *const texts[] = {"\x06xyz", "\x06x\0\0", "\x00xyz"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        byte_reader in = reader_over(texts[i], 4);
        assert_string_equal(read_text(&in, 10), "");
        assert_true(in.failed);
    }
    byte_reader too_long = reader_over("\x06xy", 4);
    assert_string_equal(read_text(&too_long, 1), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_have_the_documented_bytes),
        cmocka_unit_test(numbers_of_every_size_come_back),
        cmocka_unit_test(a_failed_reader_stays_failed_and_gives_the_least_value),
        cmocka_unit_test(a_number_past_64_bits_is_refused),
        cmocka_unit_test(a_count_cannot_exceed_the_bytes_that_are_left),
        cmocka_unit_test(a_text_needs_one_terminator_at_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
