/* Texts that nothing holds are freed, and nothing that is held or can be restored is lost. */
#include "sim/snapshot.h"
#include "sim/texts.h"
#include "support/stage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char diarist[] = "actor 'a' { vars = { kept = 'first', page = '' },\n"
                              "  tick = function(self) self.page = world.tick .. ('x'):rep(900) end,\n"
                              "  answered = function(self, _, text) self.kept = text end }\n";

static void *snapshot_of(const world *w) {
    void *bytes = malloc(snapshot_size(w));
    snapshot_take(w, bytes);
    return bytes;
}

TEST(a_changing_text_takes_bounded_memory_and_old_snapshots_stay_whole) {
    stage s = stage_open(diarist, "a\n", "a=a");
    stage_run(&s, 7, 0);
    const char *const choices[] = {"yes", "no"};
    assert_null(world_say(s.w, stage_actor(&s, "a"), "Well?", choices, 2));
    const char *pinned = world_pin_text(s.w, actor_vars(s.w, s.w->actors)[1].text);
    void *early = snapshot_of(s.w);
    uint64_t hashes[2][2];
    for (int run = 0; run < 2; run++) {
        hashes[run][0] = world_hash(s.w);
        assert_string_equal(s.w->now.speeches[0].choices[1], "no");
        assert_string_equal(actor_vars(s.w, s.w->actors)[1].text, pinned);
        stage_run(&s, 3000, BUTTON_JUMP);
        assert_in_range(s.w->texts->held.bytes, 900, 100000);
        assert_string_equal(actor_vars(s.w, s.w->actors)[0].text, "yes");
        hashes[run][1] = world_hash(s.w);
        assert_true(snapshot_restore(s.w, early));
    }
    assert_memory_equal(hashes[0], hashes[1], sizeof hashes[0]);
    free(early);
    stage_close(&s);
}

/* Each tick fills all the variables of 40 more actors, beside some garbage. */
static const char hoard[] =
    "local vars = {} for i = 1, 50 do vars['v' .. i] = '' end\n"
    "local pad = ('x'):rep(1000)\n"
    "actor 'chest' { vars = vars, always_awake = true, enter = function(self)\n"
    "  for i = 1, 50 do self['v' .. i] = self.id .. ':' .. i .. pad end end }\n"
    "actor 'a' { vars = { junk = '' }, tick = function(self)\n"
    "  for i = 1, 40 do world.spawn('chest', 8, 16); self.junk = world.tick .. ':' .. i .. pad .. '.' end end }\n";

TEST(the_limit_strikes_on_the_same_tick_with_or_without_going_back) {
    stage s = stage_open(hoard, "a\n", "a=a");
    small_game_file(s.game, "game.lua", "game { spare_actors = 2000 }");
    stage_restart(&s, "a\n", "a=a", 0);
    stage_run(&s, 28, 0);
    void *near_the_limit = snapshot_of(s.w);
    int ticks[2];
    for (int run = 0; run < 2; run++) {
        while (world_step(s.w, 0))
            assert_true(s.w->now.tick < 40);
        assert_contains(s.w->failure, "limit of 64 MiB");
        ticks[run] = s.w->now.tick;
        assert_true(snapshot_restore(s.w, near_the_limit));
    }
    assert_int_equal(ticks[0], 35);
    assert_int_equal(ticks[1], 35);
    free(near_the_limit);
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_changing_text_takes_bounded_memory_and_old_snapshots_stay_whole),
        cmocka_unit_test(the_limit_strikes_on_the_same_tick_with_or_without_going_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
