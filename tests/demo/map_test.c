/* The demo's world map: what each finished level opens, and the ways in. */
#include "support/busy_game.h"
#include "support/test.h"

#include "sim/world.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TILE = 16, PITCHES = 10, RESIDENTS = 4 };

typedef struct {
    small_game *g;
    content_level *map;
    world *w;
} island;

/* The demo under a mod that lists some levels, named a0, a1 and so on. */
static island *island_with(int listed) {
    island *i = calloc(1, sizeof *i);
    assert_non_null(i);
    small_game *g = i->g = small_game_write("");
    g->options.game = SOURCE_DIR "/assets";
    for (int n = 0; n < listed; n++) {
        small_game_mod_file(g, 1, scratch_format(&g->folder, "levels/a%d.tmx", n), "");
        small_game_mod_file(g, 1, scratch_format(&g->folder, "actors/a%d.lua", n),
                            scratch_format(&g->folder, "level 'a%d' { listed = true }", n));
    }
    expect_done(small_game_try(g), &g->log);
    i->map = content_load_level(g->content, MAP_LEVEL, &g->log);
    expect_done(i->map != NULL, &g->log);
    return i;
}

static void island_free(island *i) {
    world_destroy(i->w);
    content_level_free(i->map);
    small_game_free(i->g);
    free(i);
}

static void hold(island *i, unsigned buttons, int ticks) {
    for (int n = 0; n < ticks; n++)
        if (!world_step(i->w, buttons))
            fail_msg("%s", i->w->failure);
}

/* Starts the map afresh, as a return from the level `place` does. */
static void arrive(island *i, const char *place, const finished_level *finished, int32_t count) {
    named_value var = {"place", {.type = VALUE_TEXT, .text = place}};
    world_start start = {
        .difficulty = DIFFICULTY_NORMAL, .vars = &var, .var_count = 1, .finished = finished, .finished_count = count};
    world_destroy(i->w);
    i->w = world_create(&mem_system, content_definitions(i->g->content), i->map->level, &start, &i->g->log);
    expect_done(i->w != NULL, &i->g->log);
    hold(i, 0, 3);
}

/* The nth actor of a kind, or NULL. */
static actor *nth(world *w, const char *kind, int n) {
    int32_t count = world_find(w, &(world_query){.group = NONE, .radius = -1});
    for (int32_t k = 0; k < count; k++)
        if (strcmp(w->actors[w->found[k]].kind->name, kind) == 0 && n-- == 0)
            return &w->actors[w->found[k]];
    return NULL;
}

static int32_t cell_of(const terrain *t, const actor *a) {
    return terrain_row(t, a->y - 1) * t->columns + terrain_column(t, a->x);
}

/* Whether Wren can walk there. */
static bool can_reach(island *i, const actor *goal) {
    const terrain *t = &i->w->terrain;
    int32_t *queue = calloc((size_t)t->columns * (size_t)t->rows, sizeof *queue), count = 0;
    bool *seen = calloc((size_t)t->columns * (size_t)t->rows, sizeof *seen);
    assert_true(queue && seen);
    seen[queue[count++] = cell_of(t, world_hero(i->w))] = true;
    for (int32_t at = 0; at < count; at++)
        for (int way = 0; way < 4; way++) {
            int32_t column = queue[at] % t->columns + (way == 0) - (way == 1);
            int32_t row = queue[at] / t->columns + (way == 2) - (way == 3), cell = row * t->columns + column;
            if (row < t->rows && !(terrain_cell(t, column, row) & CELL_SOLID) && !seen[cell])
                seen[queue[count++] = cell] = true;
        }
    bool reached = seen[cell_of(t, goal)];
    free(queue);
    free(seen);
    return reached;
}

static void expect_open(island *i, const finished_level *finished, int32_t count, const char *expected) {
    char open[256] = "";
    arrive(i, "", finished, count);
    const actor *entrance;
    for (int n = 0; (entrance = nth(i->w, "entrance", n)); n++)
        if (can_reach(i, entrance))
            snprintf(open + strlen(open), sizeof open - strlen(open), " %s", actor_vars(i->w, entrance)[0].text);
    assert_string_equal(open, expected);
}

static const finished_level story[] = {{"village", ""},    {"treetops", ""}, {"grotto", ""}, {"harbour", ""},
                                       {"lighthouse", ""}, {"mine", ""},     {"deeps", ""},  {"depot", ""},
                                       {"works", ""},      {"glacier", ""}};

#define FIRST_FOUR " village treetops grotto harbour"

TEST(each_finished_level_opens_the_next_and_no_more) {
    static const char *const open[] = {
        " village",
        FIRST_FOUR,
        FIRST_FOUR,
        FIRST_FOUR " mine",
        FIRST_FOUR " lighthouse mine glacier",
        FIRST_FOUR " lighthouse mine glacier",
        FIRST_FOUR " lighthouse mine deeps glacier",
        FIRST_FOUR " lighthouse mine deeps glacier depot",
        FIRST_FOUR " lighthouse mine deeps glacier depot works",
        FIRST_FOUR " lighthouse mine deeps glacier depot works postmonster",
        FIRST_FOUR " lighthouse mine deeps glacier avalanche depot works postmonster",
    };
    island *i = island_with(0);
    for (int32_t won = 0; won < (int32_t)COUNT_OF(open); won++)
        expect_open(i, story, won, open[won]);
    island_free(i);
}

TEST(any_two_roads_lead_to_the_depot) {
    island *i = island_with(0);
    const finished_level won[] = {
        {"village", ""}, {"treetops", ""}, {"grotto", ""}, {"avalanche", ""}, {"lighthouse", ""}};
    expect_open(i, won, 4, FIRST_FOUR " mine");
    expect_open(i, won, 5, FIRST_FOUR " mine depot");
    island_free(i);
}

TEST(the_glacier_opens_a_bridge_of_its_own) {
    island *i = island_with(0);
    expect_open(i, (finished_level[]){{"village", ""}, {"glacier", ""}}, 2, FIRST_FOUR " glacier avalanche");
    island_free(i);
}

TEST(a_player_of_the_first_release_is_not_shut_in_at_the_works) {
    island *i = island_with(0);
    arrive(i, "works", (finished_level[]){{"village", ""}, {"treetops", ""}, {"grotto", ""}, {"mine", ""}}, 4);
    assert_true(can_reach(i, nth(i->w, "entrance", 0)));
    island_free(i);
}

TEST(the_grottos_secret_exit_opens_the_belfry_and_finishes_the_grotto) {
    island *i = island_with(0);
    expect_open(i, (finished_level[]){{"village", ""}, {"treetops", ""}, {"grotto", "secret"}}, 3,
                FIRST_FOUR " mine belfry");
    island_free(i);
}

TEST(the_village_gains_a_guest_for_each_delivery) {
    island *i = island_with(0);
    content_level_free(i->map);
    i->map = content_load_level(i->g->content, "village", &i->g->log);
    for (int32_t won = 1; won <= 3; won++) {
        arrive(i, "", story, won);
        assert_non_null(nth(i->w, "village_neighbour", RESIDENTS + won - 2));
        assert_null(nth(i->w, "village_neighbour", RESIDENTS + won - 1));
    }
    island_free(i);
}

TEST(jump_or_fire_enters_a_level_but_only_at_its_entrance) {
    island *i = island_with(0);
    static const unsigned buttons[] = {BUTTON_JUMP, BUTTON_FIRE};
    for (size_t n = 0; n < COUNT_OF(buttons); n++) {
        arrive(i, "", NULL, 0);
        hold(i, BUTTON_RIGHT, 20);
        hold(i, buttons[n], 1);
        hold(i, BUTTON_LEFT, 20);
        assert_int_equal(i->w->now.status, STATUS_PLAYING);
        hold(i, buttons[n], 1);
        assert_string_equal(i->w->now.exit, "village");
        const definitions *defs = i->w->defs;
        assert_string_equal(i->w->vars[FIND_NAMED(defs->vars, defs->var_count, "place")].text, "village");
    }
    island_free(i);
}

TEST(she_comes_back_where_she_went_in_and_finished_levels_fly_flags) {
    island *i = island_with(0);
    arrive(i, "mine", story, 3);
    assert_non_null(nth(i->w, "map_flag", 2));
    assert_null(nth(i->w, "map_flag", 3));
    hold(i, BUTTON_JUMP, 1);
    assert_string_equal(i->w->now.exit, "mine");
    arrive(i, "a level of a mod that is gone", NULL, 0);
    assert_null(nth(i->w, "map_flag", 0));
    hold(i, BUTTON_JUMP, 1);
    assert_string_equal(i->w->now.exit, "village");
    island_free(i);
}

/* She is a little to one side of the bridge, and has to slip onto it. */
static void walk_to_the_first_gate(island *i) {
    hold(i, BUTTON_RIGHT, 43);
    hold(i, BUTTON_UP, 70);
}

TEST(a_shut_gate_says_why_once_and_one_just_earned_opens_as_she_comes) {
    island *i = island_with(0);
    arrive(i, "village", NULL, 0);
    walk_to_the_first_gate(i);
    assert_contains(i->w->now.speeches[0].text, "village");
    hold(i, BUTTON_JUMP, 1);
    hold(i, BUTTON_UP, 20);
    assert_int_equal(i->w->now.speech_count, 0);
    assert_true(world_hero(i->w)->y > nth(i->w, "map_gate", 0)->y);

    arrive(i, "village", story, 1);
    assert_true(nth(i->w, "map_gate", 0)->solid);
    walk_to_the_first_gate(i);
    assert_int_equal(i->w->now.speech_count, 0);
    assert_true(world_hero(i->w)->y < nth(i->w, "map_gate", 0)->y - PX(TILE));
    island_free(i);
}

TEST(listed_levels_get_tents_that_are_reached_from_the_start) {
    static const int listed[] = {0, 3, PITCHES};
    for (size_t n = 0; n < COUNT_OF(listed); n++) {
        island *i = island_with(listed[n]);
        arrive(i, "", NULL, 0);
        assert_null(nth(i->w, "free_entrance", listed[n]));
        assert_null(nth(i->w, "map_tent", listed[n]));
        for (int slot = 0; slot < listed[n]; slot++) {
            arrive(i, "", NULL, 0);
            const actor *pitch = nth(i->w, "free_entrance", slot);
            assert_true(pitch && pitch->visible && nth(i->w, "map_tent", slot) && can_reach(i, pitch));
            const char *name = scratch_format(&i->g->folder, "a%d", slot);
            arrive(i, name, NULL, 0);
            hold(i, BUTTON_FIRE, 1);
            assert_string_equal(i->w->now.exit, name);
        }
        island_free(i);
    }
}

TEST(listed_levels_past_the_last_pitch_can_be_entered_too) {
    static const int listed[] = {PITCHES + 1, 400};
    for (size_t n = 0; n < COUNT_OF(listed); n++) {
        island *i = island_with(listed[n]);
        arrive(i, "", NULL, 0);
        assert_null(nth(i->w, "spare_entrance", listed[n] - PITCHES));
        for (int spare = 0; spare < listed[n] - PITCHES; spare++)
            assert_true(can_reach(i, nth(i->w, "spare_entrance", spare)));
        for (int level = listed[n] - 1; level >= PITCHES; level -= 37) {
            const char *name = scratch_format(&i->g->folder, "a%d", level);
            arrive(i, name, NULL, 0);
            hold(i, BUTTON_FIRE, 1);
            assert_string_equal(i->w->now.exit, name);
        }
        island_free(i);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_finished_level_opens_the_next_and_no_more),
        cmocka_unit_test(any_two_roads_lead_to_the_depot),
        cmocka_unit_test(the_glacier_opens_a_bridge_of_its_own),
        cmocka_unit_test(a_player_of_the_first_release_is_not_shut_in_at_the_works),
        cmocka_unit_test(the_village_gains_a_guest_for_each_delivery),
        cmocka_unit_test(the_grottos_secret_exit_opens_the_belfry_and_finishes_the_grotto),
        cmocka_unit_test(jump_or_fire_enters_a_level_but_only_at_its_entrance),
        cmocka_unit_test(she_comes_back_where_she_went_in_and_finished_levels_fly_flags),
        cmocka_unit_test(a_shut_gate_says_why_once_and_one_just_earned_opens_as_she_comes),
        cmocka_unit_test(listed_levels_get_tents_that_are_reached_from_the_start),
        cmocka_unit_test(listed_levels_past_the_last_pitch_can_be_entered_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
