/* Something is alive on every screen of the demo's winning replays. */
#include "api/api.h"
#include "pogo/stored.h"

#include "support/test.h"

#include <glob.h>

enum { LONGEST_LULL = 10 }; /* ticks, in which one creature may leave the view before the next comes in */

static bool is_alive(const definitions *defs, const kind_def *kind) {
    static const char *const harmless[] = {"wild_",   "puffin",  "sprat",   "village_hen", "village_neighbour",
                                           "blimpet", "twangle", "wobbler", "yaffle"};
    for (size_t i = 0; i < COUNT_OF(harmless); i++)
        if (strstr(kind->name, harmless[i]))
            return true;
    /* Those who wait for their post have a portrait, and no group. */
    return kind->group == NONE ? kind->portrait != NULL : strcmp(defs->groups[kind->group], "enemy") == 0;
}

static bool shows_life(const world *w) {
    for (const actor *a = w->actors; a < w->actors + w->now.slots_used; a++)
        if (actor_in_play(a) && rect_overlaps(actor_box(a), world_view(w)) && is_alive(w->defs, a->kind))
            return true;
    return false;
}

static void watch(pogo_game *game, const char *path, pogo_report *log) {
    pogo_world *replayed = pogo_world_replay(game, path, NULL, log);
    assert_non_null(replayed);
    for (int32_t tick = 1, last_seen = 0; tick <= pogo_world_length(replayed); tick++) {
        assert_true(pogo_world_seek(replayed, tick, log));
        if (shows_life(play_world(api_play(replayed, log))))
            last_seen = tick;
        if (tick - last_seen > LONGEST_LULL)
            fail_msg("%s shows nothing alive after tick %d", path, last_seen);
    }
    pogo_world_destroy(replayed);
}

TEST(no_replay_of_the_demo_shows_an_empty_screen) {
    pogo_report *log = pogo_report_create();
    pogo_game *game = pogo_game_load(&(pogo_game_options){sizeof(pogo_game_options), SOURCE_DIR "/assets"}, log);
    assert_non_null(game);
    glob_t replays;
    assert_int_equal(glob(SOURCE_DIR "/assets/replays/*.replay", 0, NULL, &replays), 0);
    for (size_t i = 0; i < replays.gl_pathc; i++)
        watch(game, replays.gl_pathv[i], log);
    globfree(&replays);
    pogo_game_destroy(game);
    pogo_report_destroy(log);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_replay_of_the_demo_shows_an_empty_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
