/* A whole sitting with each allocation failing in turn, and the most memory that rewinding takes. */
#include "game/replay.h"
#include "game/trace.h"
#include "sim/snapshot.h"
#include "support/busy_game.h"
#include "support/test.h"

#include <string.h>

enum { TICKS = 110, REWOUND_TICKS = 8, EVERYTHING = PLAY_REWINDS | PLAY_RECORDS };

static bool play_to(play *p, int32_t tick, report *log) {
    const world_state *now = &play_world(p)->now;
    bool good = true;
    while (good && now->tick < tick && now->status == STATUS_PLAYING)
        good = play_step(p, busy_buttons(4, now->tick), log);
    return good;
}

static bool play_and_rewind(const allocator *memory, content *game, const char *save, report *log) {
    campaign *c = campaign_begin(memory, game, &(campaign_options){DIFFICULTY_NORMAL, 7, "test", EVERYTHING}, log);
    bool good = c && play_to(campaign_play(c), TICKS / 2, log);
    for (int32_t back = 1; good && back <= REWOUND_TICKS; back++)
        good = play_seek(campaign_play(c), TICKS / 2 - back, log);
    good = good && save_write(c, save, &(save_options){.mode = OVERWRITE_ANY}, log);
    campaign_free(c);
    return good;
}

static bool load_and_record(const allocator *memory, content *game, const char *save, const char *replay,
                            uint64_t *hash, report *log) {
    campaign *c = save_read(memory, game, save, EVERYTHING, log);
    bool good =
        c && play_to(campaign_play(c), TICKS, log) && replay_write(campaign_play(c), replay, OVERWRITE_ANY, log);
    if (good)
        *hash = world_hash(play_world(campaign_play(c)));
    campaign_free(c);
    return good;
}

/* Loads, plays, rewinds, saves, loads the save, plays on and records. False as soon as anything fails. */
static bool sit_down(const allocator *memory, small_game *g, uint64_t *hash, report *log) {
    const char *save = scratch_path(&g->folder, "a.save"), *replay = scratch_path(&g->folder, "a.replay");
    content *game = content_load(memory, &g->options, log);
    bool good =
        game && play_and_rewind(memory, game, save, log) && load_and_record(memory, game, save, replay, hash, log);
    play *p = good ? replay_read(memory, game, replay, NULL, 0, log) : NULL;
    good = p && play_seek(p, TICKS, log);
    byte_writer line = {.memory = memory};
    if (good)
        trace_write(&line, play_world(p));
    good = good && (!line.failed || report_no_memory(log));
    writer_free(&line);
    play_free(p);
    content_free(game);
    return good;
}

/* Lua collects its garbage and asks again, so one refusal alone never reaches a script. This refuses the next too. */
static void *refuse_twice(void *context, void *block, size_t size) {
    test_memory *memory = context;
    if (size > 0 && memory->calls == memory->fail_at && memory->fail_at > 0) {
        memory->calls++;
        return NULL;
    }
    return memory->allocator.resize(memory, block, size);
}

/* A failure is either reported or makes no difference. */
static void fail_each_allocation(small_game *g) {
    uint64_t expected = 0;
    expect_done(sit_down(&mem_system, g, &expected, &g->log), &g->log);
    test_memory memory = {0};
    const allocator failing = {refuse_twice, &memory};
    long refusals = 0;
    for (long fail_at = 1; memory.calls >= memory.fail_at; fail_at++) {
        report_clear(&g->log);
        test_memory_init(&memory, fail_at);
        uint64_t hash = 0;
        bool good = sit_down(&failing, g, &hash, &g->log);
        if (good ? hash != expected : !strstr(small_game_problems(g), "memory"))
            fail_msg("allocation %ld %s: %s", fail_at, good ? "changed the world" : "failed", small_game_problems(g));
        assert_int_equal(memory.live, 0);
        refusals += !good;
    }
    assert_true(refusals > 1000);
    small_game_free(g);
}

TEST(each_allocation_of_a_busy_game_may_fail) {
    fail_each_allocation(busy_game(NULL, NULL));
}

TEST(each_allocation_of_a_modded_game_may_fail) {
    small_game *g = small_game_write("");
    g->options.game = SOURCE_DIR "/tests/fixtures/version1/game";
    g->mods[g->options.mod_count++] = SOURCE_DIR "/tests/fixtures/version1/sampler";
    fail_each_allocation(g);
}

/* A lack of memory must never pass for a release that does not fit, or for a map that has moved the hero. */
TEST(each_allocation_may_fail_while_a_file_of_a_past_release_is_opened) {
    static const char *const saves[] = {SOURCE_DIR "/tests/fixtures/version1_demo/springy_idle.save",
                                        SOURCE_DIR "/tests/fixtures/version1_demo/map.save"};
    small_game *g = small_game_write("");
    g->options.game = SOURCE_DIR "/assets";
    small_game_load(g);
    for (size_t i = 0; i < COUNT_OF(saves); i++) {
        campaign *whole = save_read(&mem_system, g->content, saves[i], PLAY_REWINDS, &g->log);
        expect_done(whole, &g->log);
        test_memory memory = {0};
        for (long fail_at = 1; memory.calls >= memory.fail_at; fail_at += 5) {
            campaign *c = save_read(test_memory_init(&memory, fail_at), g->content, saves[i], PLAY_REWINDS, &g->log);
            assert_true(c ? world_hash(play_world(campaign_play(c))) == world_hash(play_world(campaign_play(whole)))
                          : g->log.out_of_memory);
            campaign_free(c);
            report_clear(&g->log);
            assert_int_equal(memory.live, 0);
        }
        campaign_free(whole);
    }
    small_game_free(g);
}

TEST(rewinding_a_huge_world_keeps_within_its_limit) {
    small_game *g = small_game_play("actor 'dart' {} actor 'a' { weapon = 'bow', vars = { n = 0 },\n"
                                    "  tick = function(self) self.n = world.random(1, 1000) end }\n"
                                    "weapon 'bow' { shot = 'dart', speed = 1, pool = 4096, hits = {} }",
                                    "aaaaaaaaaaaaaaaaaaaaaaaa\n", "a=a");
    test_meter m = {0};
    const allocator memory = {test_meter_resize, &m};
    play *p = play_begin(&memory, g->content, "test", &(world_start){0}, PLAY_REWINDS, &g->log);
    expect_done(p && play_to(p, 600, &g->log), &g->log);
    size_t frame = snapshot_size(play_world(p));
    uint64_t hash = world_hash(play_world(p));
    for (int32_t tick = 599; tick > 590; tick--)
        expect_done(play_seek(p, tick, &g->log), &g->log);
    expect_done(play_seek(p, 600, &g->log), &g->log);
    assert_int_equal(world_hash(play_world(p)), hash);
    expect_done(play_restart(p, &g->log), &g->log);
    size_t world_and_first_frame = m.now;
    assert_in_range(m.peak - world_and_first_frame + frame, MAX_REWIND_BYTES / 2, MAX_REWIND_BYTES);
    play_free(p);
    small_game_free(g);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_allocation_of_a_busy_game_may_fail),
        cmocka_unit_test(each_allocation_of_a_modded_game_may_fail),
        cmocka_unit_test(each_allocation_may_fail_while_a_file_of_a_past_release_is_opened),
        cmocka_unit_test(rewinding_a_huge_world_keeps_within_its_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
