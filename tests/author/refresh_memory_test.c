/* Refreshing a folder, with each allocation failing in turn. */
#include "support/small_game.h"
#include "support/test.h"

#include "author/new/refresh.h"

static void running_out_of_memory_leaks_nothing_and_a_later_run_ends_the_job(void **state) {
    (void)state;
    small_game *game = small_game_write("actor 'hero' { sheet = { image = 'hero.png' }, vars = { n = 1 } }");
    small_game_png(game, "hero.png", 8, 8);
    small_game_file(game, "mine.tiled-project", "{ \"propertyTypes\": [{ \"id\": 4, \"name\": \"mood\" }] }");
    test_memory memory;
    int32_t written = 0, total = 0;
    bool done = false;
    for (int failing = 1; !done; failing++) {
        report log = {.memory = &mem_system};
        done = refresh_folder(test_memory_init(&memory, failing), &game->options, NULL, &written, &log);
        assert_true(done || log.out_of_memory);
        assert_int_equal(memory.live, 0);
        total += written;
        report_clear(&log);
    }
    assert_true(total >= 6);
    assert_true(refresh_folder(&mem_system, &game->options, NULL, &written, &game->log));
    assert_int_equal(written, 0);
    small_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(running_out_of_memory_leaks_nothing_and_a_later_run_ends_the_job),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
