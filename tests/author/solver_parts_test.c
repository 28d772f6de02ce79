/* The solver's learning, limits and picture. solver_test.py has what it can get through. */
#include "author/solve/features.h"
#include "author/solve/route_picture.h"
#include "media/image_file.h"
#include "pogo/solve.h"
#include "support/small_game.h"
#include "support/test.h"

#include "base/platform.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define WALKER                                                                                                         \
    "actor 'hero' { box = { width = 8, height = 8 }, group = 'hero', tick = function(self)\n"                          \
    "  local h = world.held\n"                                                                                         \
    "  self:nudge((h.right and 4 or 0) - (h.left and 4 or 0), (h.down and 4 or 0) - (h.up and 4 or 0)) end }\n"        \
    "actor 'goal' { touch = stock.win }\n"                                                                             \
    "actor 'gem' { item = true, touch = function(self) self:kill() end }\n"

#define LAMP "actor 'lamp' { vars = { lit = false }, touch = function(self) self.lit = world.held.jump end }\n"

static small_game *yard(void) {
    return small_game_play(WALKER,
                           "......#...\n"
                           "h.*..g#.+.\n"
                           "......#...\n",
                           "h=hero g=goal *=gem +=gem");
}

static bool solve(small_game *g, const allocator *memory, solver_options options, solver_result *result) {
    options.level = "test";
    return solver_run(result, memory, &g->content, 1, &options, &g->log);
}

/* ---- Learning ---- */

typedef struct {
    small_game *game;
    arena pool;
    world *w;
    feature_tracker tracker;
} study;

enum { AMMO, KEY, SCORE };

static void begin_study(study *s) {
    *s = (study){.game = small_game_write(WALKER), .pool = {.memory = &mem_system}};
    small_game_file(s->game, "game.lua", "game { vars = { ammo = 5, key = false, score = 0 } }");
    small_game_map(s->game, "test", "h...\n", "h=hero");
    small_game_load(s->game);
    s->w = world_create(&mem_system, s->game->defs, s->game->level->level, &(world_start){0}, &s->game->log);
    assert_true(s->w && features_init(&s->tracker, &s->pool, s->w));
}

static void end_study(study *s) {
    world_destroy(s->w);
    arena_free(&s->pool);
    small_game_free(s->game);
}

/* Shows the tracker a variable leaving its first value with the hero at `x`, and returns the fitness of that. */
static int32_t show(study *s, int32_t var, value changed, fixed x) {
    feature found[MAX_FEATURES], kept[MAX_FEATURES];
    s->w->vars[var] = changed;
    feature_list after = {found, features_read(&s->tracker, s->w, found)};
    s->w->vars[var] = s->game->defs->vars[var].initial;
    features_learn(&s->tracker, (feature_list){0}, after, (point){x, 0});
    return features_fitness(&s->tracker, features_reduce(&s->tracker, after, kept));
}

TEST(what_changes_in_one_place_keeps_its_meaning) {
    study s;
    begin_study(&s);
    for (int i = 0; i < 10 * NOISE_LIMIT; i++)
        assert_int_equal(show(&s, KEY, value_boolean(true), PX(i % 20)), 1);
    assert_int_equal(s.tracker.subjects[KEY].relevance, RELEVANT_VALUE);
    end_study(&s);
}

TEST(of_what_changes_anywhere_only_running_out_counts) {
    study s;
    begin_study(&s);
    for (int i = 0; i < NOISE_LIMIT; i++)
        assert_int_equal(show(&s, AMMO, value_integer(4), PX(100 * i)), 1);
    assert_int_equal(show(&s, AMMO, value_integer(4), PX(5000)), 0);
    assert_int_equal(show(&s, AMMO, value_integer(0), 0), -1);
    end_study(&s);
}

TEST(a_variable_with_many_values_is_noise) {
    study s;
    begin_study(&s);
    for (int i = 1; i <= NOISE_LIMIT + 1; i++)
        show(&s, SCORE, value_integer(100 * i), 0);
    assert_int_equal(s.tracker.subjects[SCORE].relevance, RELEVANT_EMPTINESS);
    end_study(&s);
}

/* ---- Limits ---- */

TEST(every_allocation_may_fail) {
    small_game *g = yard();
    bool done = false;
    for (long fail_at = 1; !done; fail_at += 1 + fail_at / 40) {
        test_memory memory;
        solver_result result;
        bool solved = solve(g, test_memory_init(&memory, fail_at), (solver_options){.max_ticks = 8000}, &result);
        done = memory.calls < fail_at;
        assert_int_equal(solved, done);
        assert_int_equal(g->log.out_of_memory, !done);
        assert_true(!solved || result.route);
        solver_result_free(&result);
        assert_int_equal(memory.live, 0);
        report_clear(&g->log);
    }
    small_game_free(g);
}

static size_t peak_of(small_game *g, solver_options options) {
    test_meter m = {0};
    allocator memory = {test_meter_resize, &m};
    solver_result result;
    assert_true(solve(g, &memory, options, &result));
    solver_result_free(&result);
    return m.peak;
}

TEST(an_endless_search_keeps_within_its_memory) {
    small_game *g = small_game_play(WALKER LAMP,
                                    "l.l.l.l.l.l.l.l.\n"
                                    ".......h........\n"
                                    "l.l.l.l.l.l.l.l.\n",
                                    "h=hero l=lamp");
    const size_t limit = 2 << 20, fixed_part = peak_of(g, (solver_options){.max_ticks = 1});
    assert_true(peak_of(g, (solver_options){.max_ticks = 200000}) > fixed_part + 2 * limit);
    assert_true(peak_of(g, (solver_options){.max_ticks = 200000, .max_bytes = limit}) < fixed_part + limit);
    small_game_free(g);
}

TEST(a_full_archive_makes_room_and_goes_on) {
    small_game *g = small_game_write(WALKER LAMP "patch 'goal' { touch = function()\n"
                                                 "  if #world.find { kind = 'gem' } == 0 then world.win() end end }");
    char rows[2 * 402] = "l.l.l.l.l.l.l.l.h";
    memset(rows + strlen(rows), '.', 400 - strlen(rows));
    memcpy(rows + 396, "*..g\n", 6);
    small_game_map(g, "test", rows, "h=hero l=lamp g=goal *=gem");
    small_game_load(g);
    solver_result result;
    assert_true(solve(g, &mem_system, (solver_options){.max_ticks = 500000, .max_bytes = 2 << 20}, &result));
    assert_non_null(result.route);
    solver_result_free(&result);
    small_game_free(g);
}

/* ---- What it tells ---- */

static bool stop_at_third(void *context, const pogo_solve_progress *now) {
    int64_t *seen = context;
    assert_true(now->ticks > seen[1]);
    seen[1] = now->ticks;
    return ++seen[0] < 3;
}

TEST(a_program_sees_progress_and_may_stop_it) {
    small_game *g = yard();
    pogo_report *log = pogo_report_create();
    pogo_game *game = pogo_game_load(&(pogo_game_options){sizeof(pogo_game_options), g->options.game}, log);
    int64_t seen[2] = {0};
    pogo_solve_options options = {
        .size = sizeof options, .level = "test", .exit = "none", .progress = stop_at_third, .context = seen};
    pogo_solution *solution = pogo_solve(game, &options, log);
    assert_int_equal(seen[0], 3);
    assert_null(pogo_solution_exit(solution));
    assert_false(pogo_solution_record(solution, "unwritten.replay", 0, log));
    assert_contains(pogo_report_text(log, 0), "gave up");
    pogo_solution_destroy(solution);

    options.seconds = -1;
    assert_null(pogo_solve(game, &options, log));
    assert_contains(pogo_report_text(log, 1), "`seconds`");
    pogo_game_destroy(game);
    pogo_report_destroy(log);
    small_game_free(g);
}

/* It keeps its count where no snapshot does. */
static void win_on_a_late_call(world *w, actor *self, const hook *me, hook_event *event) {
    static int calls;
    (void)self, (void)me, (void)event;
    if (++calls == 500)
        world_win(w, NULL);
}

TEST(a_win_that_cannot_be_replayed_is_not_claimed) {
    static const stock_behaviour cheat = {"cheat", win_on_a_late_call, STOCK_ANY_HOOK};
    small_game *g = small_game_write(WALKER "actor 'cheat' { tick = stock.cheat }");
    g->options.stock = &cheat;
    g->options.stock_count = 1;
    small_game_map(g, "test", "h..c\n", "h=hero c=cheat");
    small_game_load(g);
    solver_result result;
    assert_false(solve(g, &mem_system, (solver_options){.max_ticks = 5000}, &result));
    assert_non_null(strstr(small_game_problems(g), "played from the start"));
    small_game_free(g);
}

static bool has_colour(const bitmap *picture, pixel_rect area, argb colour) {
    for (int32_t y = area.y; y < area.y + area.height; y++)
        for (int32_t x = area.x; x < area.x + area.width; x++)
            if (*bitmap_at(picture, x, y) == colour)
                return true;
    return false;
}

TEST(the_map_shows_the_route_the_reach_and_what_was_missed) {
    small_game *g = yard();
    solver_result result;
    assert_true(solve(g, &mem_system, (solver_options){.max_ticks = 40000, .all_pickups = true}, &result));
    assert_int_equal(result.totals.pickups_reached, 1);
    assert_int_equal(result.totals.pickup_count, 2);

    char path[PLATFORM_PATH_SIZE];
    snprintf(path, sizeof path, "%s/map.png", g->options.game);
    assert_true(solve_map_write(&mem_system, g->content, &result, path, &g->log));
    size_t size;
    char *bytes = platform_read_file(&mem_system, path, 1 << 20, &size, &g->log);
    bitmap picture = {0};
    assert_true(image_decode(&picture, &mem_system, bytes, size, path, &g->log));
    const pixel_rect open = {0, 0, 100, 48}, sealed = {112, 0, 48, 48};
    assert_true(has_colour(&picture, open, MAP_ROUTE) && !has_colour(&picture, sealed, MAP_ROUTE));
    assert_true(has_colour(&picture, open, MAP_REACHED) && !has_colour(&picture, sealed, MAP_REACHED));
    assert_true(!has_colour(&picture, open, MAP_MISSED) && has_colour(&picture, sealed, MAP_MISSED));
    bitmap_free(&picture);
    mem_free(&mem_system, bytes);
    solver_result_free(&result);
    small_game_free(g);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_changes_in_one_place_keeps_its_meaning),
        cmocka_unit_test(of_what_changes_anywhere_only_running_out_counts),
        cmocka_unit_test(a_variable_with_many_values_is_noise),
        cmocka_unit_test(every_allocation_may_fail),
        cmocka_unit_test(an_endless_search_keeps_within_its_memory),
        cmocka_unit_test(a_full_archive_makes_room_and_goes_on),
        cmocka_unit_test(a_program_sees_progress_and_may_stop_it),
        cmocka_unit_test(a_win_that_cannot_be_replayed_is_not_claimed),
        cmocka_unit_test(the_map_shows_the_route_the_reach_and_what_was_missed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
