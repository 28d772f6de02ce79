/* The check on a thread of its own. check_test.py has what it finds. */
#include "author/check/background.h"
#include "support/small_game.h"
#include "support/test.h"

#include <sched.h>
#include <string.h>

#define COMPARES(name) "actor 'a' { touch = function(self, other) self.visible = other.x_state == '" name "' end }"

static const report *wait_for(background_check *b) {
    const report *found;
    while (!(found = background_check_poll(b)))
        sched_yield();
    return found;
}

TEST(only_the_last_request_is_answered_and_only_once) {
    small_game *stale = small_game_write(COMPARES("stale")), *fresh = small_game_write(COMPARES("fresh"));
    background_check *b = background_check_create(&mem_system);
    assert_null(background_check_poll(b));
    assert_true(background_check_start(b, &stale->options, NULL, &stale->log));
    assert_null(background_check_poll(b));
    assert_true(background_check_start(b, &fresh->options, NULL, &fresh->log));
    const report *found = wait_for(b);
    assert_int_equal(found->errors, 1);
    assert_non_null(strstr(report_first_error(found), "\"fresh\""));
    assert_null(background_check_poll(b));

    small_game_file(fresh, "actors/test.lua", COMPARES("left"));
    assert_true(background_check_start(b, &fresh->options, NULL, &fresh->log));
    assert_int_equal(wait_for(b)->errors, 0);

    /* It may be freed with a check under way. */
    assert_true(background_check_start(b, &stale->options, NULL, &stale->log));
    assert_null(background_check_poll(b));
    background_check_free(b);
    small_game_free(stale);
    small_game_free(fresh);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(only_the_last_request_is_answered_and_only_once)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
