/* However a run is broken by saves, loads and rewinds, it is the same as an unbroken one. In a game of our own, and in
 * every level of the demo. */
#include "base/platform.h"
#include "base/random.h"
#include "game/replay.h"
#include "media/probe.h"
#include "support/busy_game.h"
#include "support/test.h"

enum { TICKS = 700, BREAKS = 14, EVERYTHING = PLAY_REWINDS | PLAY_RECORDS };

typedef struct {
    content *game;
    const char *level;
    uint64_t seed;
    uint64_t hashes[TICKS + 1];
    int32_t length;
} unbroken_run;

static void run_unbroken(unbroken_run *run) {
    campaign *c = busy_begin(run->game, run->level, 0);
    const world *w = play_world(campaign_play(c));
    for (int32_t tick = 0; tick <= TICKS; tick++) {
        busy_play_to(campaign_play(c), run->seed, tick);
        run->hashes[w->now.tick] = world_hash(w);
    }
    run->length = w->now.tick;
    campaign_free(c);
}

static void expect_tick(const unbroken_run *run, const play *p, int32_t tick, const char *after) {
    if (play_world(p)->now.tick != tick || world_hash(play_world(p)) != run->hashes[tick])
        fail_msg("%s, seed %d: tick %d differs after %s", run->level, (int)run->seed, tick, after);
}

static campaign *break_once(const unbroken_run *run, campaign *c, uint64_t *chance, const char *path, report *log) {
    int32_t tick = (int32_t)random_between(chance, 0, run->length);
    play *p = campaign_play(c);
    if (tick < play_world(p)->now.tick) {
        /* Other buttons first, so that the rewind has something to undo. */
        busy_play_to(p, ~run->seed, play_world(p)->now.tick + 20);
        expect_done(play_seek(p, tick, log), log);
        expect_tick(run, p, tick, "a rewind");
    }
    busy_play_to(p, run->seed, tick);
    expect_tick(run, p, tick, "going on");
    busy_save(c, path);
    campaign_free(c);
    c = save_read(&mem_system, run->game, path, random_next(chance) % 2 ? PLAY_REWINDS : EVERYTHING, log);
    expect_done(c, log);
    expect_tick(run, campaign_play(c), tick, "a load");
    /* Straight on, so that what is stepped is the loaded world and not one from a key frame. */
    busy_play_to(campaign_play(c), run->seed, min_of(tick + 40, run->length));
    expect_tick(run, campaign_play(c), min_of(tick + 40, run->length), "going on from a load");
    p = campaign_play(c);
    expect_done(play_prepare(p, (int32_t)random_between(chance, 0, tick), log), log);
    expect_tick(run, p, min_of(tick + 40, run->length), "a slice of its history");
    int32_t checkpoint = play_world(p)->now.checkpoint_tick;
    if (checkpoint > 0 && checkpoint < run->length && random_next(chance) % 2) {
        expect_done(play_retry(p, log), log);
        expect_tick(run, p, checkpoint, "a retry");
    }
    return c;
}

static void check_level(content *game, const char *level_name, uint64_t seed) {
    unbroken_run run = {game, level_name, seed};
    run_unbroken(&run);
    scratch folder = scratch_make();
    report log = {.memory = &mem_system};
    const char *save = scratch_path(&folder, "save"), *replay = scratch_path(&folder, "replay");
    campaign *c = busy_begin(game, level_name, EVERYTHING);
    for (int i = 0; i < BREAKS; i++)
        c = break_once(&run, c, &seed, save, &log);
    campaign_free(c);

    c = save_read(&mem_system, game, save, PLAY_RECORDS, &log);
    busy_play_to(campaign_play(c), run.seed, run.length);
    expect_done(replay_write(campaign_play(c), replay, OVERWRITE_GOOD, &log), &log);
    play *p = replay_read(&mem_system, game, replay, NULL, 0, &log);
    expect_done(p && play_seek(p, INT32_MAX, &log), &log);
    expect_tick(&run, p, run.length, "a replay");
    play_free(p);
    campaign_free(c);
    report_clear(&log);
    scratch_remove(&folder);
}

static small_game *busy_game_with_lists(void) {
    return busy_game("vars = { mood = 0.5 },",
                     "vars = { mood = 0.5, seen = list('none') }, mercy_ticks = 25, tick = function(self)\n"
                     "  local things = { world.tick, self.mood, 'at ' .. self.x, world.hero.last or false }\n"
                     "  table.insert(self.seen, things[world.random(1, 4)])\n"
                     "  if #self.seen > 30 then table.remove(self.seen, world.random(1, 30)) end\n"
                     "  if world.tick % 40 == 0 or world.tick % 50 == 0 then self:damage(1) end end,");
}

TEST(lists_and_mercy_are_the_same_however_they_are_broken) {
    small_game *g = busy_game_with_lists();
    for (uint64_t seed = 1; seed <= 3; seed++)
        check_level(g->content, "test", seed);
    small_game_free(g);
}

TEST(a_busy_game_is_the_same_however_it_is_broken) {
    small_game *g = busy_game(NULL, NULL);
    for (uint64_t seed = 1; seed <= 8; seed++)
        check_level(g->content, "test", seed);
    small_game_free(g);
}

TEST(loading_a_busy_world_survives_each_failed_allocation) {
    small_game *g = busy_game_with_lists();
    campaign *played = busy_begin(g->content, "test", 0);
    const char *path = scratch_path(&g->folder, "save");
    busy_play_to(campaign_play(played), 4, 150);
    busy_save(played, path);
    test_memory memory = {0};
    for (long fail_at = 1; memory.calls >= memory.fail_at; fail_at++) {
        campaign *c = save_read(test_memory_init(&memory, fail_at), g->content, path, EVERYTHING, &g->log);
        if (c)
            assert_int_equal(world_hash(play_world(campaign_play(c))), world_hash(play_world(campaign_play(played))));
        assert_true(c || g->log.out_of_memory);
        campaign_free(c);
        report_clear(&g->log);
        assert_int_equal(memory.live, 0);
    }
    campaign_free(played);
    small_game_free(g);
}

TEST(the_demos_hero_is_the_same_however_it_is_broken) {
    small_game *g = small_game_write("");
    small_game_map(g, "test",
                   "....|.........|.........\n"
                   "....|..---....|...##....\n"
                   "....|.........|...##....\n"
                   "....|....##...|.........\n"
                   "..h.|../###\\..|....--...\n"
                   "########################\n",
                   "h=hero");
    const char *level_mod = g->options.game;
    g->options = (content_options){SOURCE_DIR "/assets", &level_mod, 1};
    small_game_load(g);
    for (uint64_t seed = 1; seed <= 8; seed++)
        check_level(g->content, "test", seed);
    small_game_free(g);
}

static content *load_demo(void) {
    report log = {.memory = &mem_system};
    content *demo =
        content_load(&mem_system, &(content_options){SOURCE_DIR "/assets", .probe = &media_file_probe}, &log);
    expect_done(demo, &log);
    report_clear(&log);
    return demo;
}

TEST(every_demo_level_is_the_same_however_it_is_broken) {
    content *demo = load_demo();
    const presentation *shown = content_presentation(demo);
    for (int32_t i = 0; i < shown->level_count; i++)
        for (uint64_t seed = 1; seed <= 2; seed++)
            check_level(demo, shown->levels[i].name, seed);
    content_free(demo);
}

/* Random play seldom gets far, so each winning run is also saved and loaded all along its way. */
static bool check_replay(void *demo, const char *name) {
    if (name[0] == '.')
        return true;
    scratch folder = scratch_make();
    report log = {.memory = &mem_system};
    const char *path = scratch_format(&folder, SOURCE_DIR "/assets/replays/%s", name),
               *save = scratch_path(&folder, "save");
    campaign *whole = campaign_around(&mem_system, demo, replay_read(&mem_system, demo, path, NULL, 0, &log), 0, &log);
    expect_done(whole, &log);
    play *p = campaign_play(whole);
    const world *w = play_world(p);
    while (w->now.tick < play_length(p) && w->now.status == STATUS_PLAYING) {
        busy_save(whole, save);
        campaign *loaded = save_read(&mem_system, demo, save, 0, &log);
        expect_done(loaded, &log);
        for (int32_t left = min_of(131, play_length(p) - w->now.tick); left > 0; left--)
            expect_done(play_advance(p, &log) && play_step(campaign_play(loaded), w->now.players[0].held, &log), &log);
        if (world_hash(play_world(campaign_play(loaded))) != world_hash(w))
            fail_msg("%s: a loaded save differs by tick %d", name, w->now.tick);
        campaign_free(loaded);
    }
    if (w->now.status != STATUS_WON)
        fail_msg("%s no longer wins", name);
    campaign_free(whole);
    report_clear(&log);
    scratch_remove(&folder);
    return true;
}

TEST(every_demo_replay_still_wins) {
    content *demo = load_demo();
    int failure = platform_list_folder(SOURCE_DIR "/assets/replays", check_replay, demo);
    content_free(demo);
    assert_int_equal(failure, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lists_and_mercy_are_the_same_however_they_are_broken),
        cmocka_unit_test(a_busy_game_is_the_same_however_it_is_broken),
        cmocka_unit_test(loading_a_busy_world_survives_each_failed_allocation),
        cmocka_unit_test(the_demos_hero_is_the_same_however_it_is_broken),
        cmocka_unit_test(every_demo_level_is_the_same_however_it_is_broken),
        cmocka_unit_test(every_demo_replay_still_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
