#include "sitting.h"

#define ORDER "games/moth/mods.txt"

typedef struct {
    small_game *g;
    scratch home;
    sitting *s;
} fixture;

static int set_up(void **state) {
    fixture *f = *state = test_calloc(1, sizeof *f);
    f->g = spelling_game("game { id = 'moth' }");
    f->home = scratch_make();
    f->s = sitting_make(&mem_system, f->home.path, f->g->options.game);
    return 0;
}

static int tear_down(void **state) {
    fixture *f = *state;
    sitting_close(f->s);
    scratch_remove(&f->home);
    small_game_free(f->g);
    test_free(f);
    return 0;
}

static void install(fixture *f, const char *name, const char *lua) {
    scratch_write(&f->home, scratch_format(&f->home, "games/moth/mods/%s/game.lua", name), lua);
}

/* After a fresh load: each name in order, with + if it is on, - if it is off, and ! if it is broken. */
static const char *states(fixture *f) {
    sitting_load_game(f->s);
    const char *text = "";
    for (const installed_mod *mod = f->s->mods.mods; mod < f->s->mods.mods + f->s->mods.count; mod++)
        text = scratch_format(&f->home, "%s%s%c", text, mod->name, installed_mod_is_broken(mod) ? '!' : "-+"[mod->on]);
    return text;
}

static void only_the_games_own_mods_are_laid_over_it(void **state) {
    fixture *f = *state;
    scratch_write(&f->home, "mods/demo/game.lua", "");
    scratch_write(&f->home, "games/bee/mods/bee/game.lua", "");
    scratch_write(&f->home, SETTINGS_FILE, "version = 1\nmod = off own\n");
    install(f, "own", "");
    assert_string_equal(states(f), "own+");
}

static void the_order_is_stored_and_two_copies_keep_each_others_changes(void **state) {
    fixture *f = *state;
    install(f, "b", "");
    install(f, "c #1, = %s", "");
    states(f);
    install(f, "a", "");
    assert_string_equal(states(f), "b+c #1, = %s+a+");
    sitting *other = sitting_open(f->home.path, f->g->options.game);
    assert_true(mod_list_toggle(&other->mods, 1, &other->log) && mod_list_move(&f->s->mods, 2, 0, &f->s->log));
    assert_string_equal(states(f), "a+b+c #1, = %s-");
    assert_true(mod_list_move(&f->s->mods, 0, 1, &f->s->log));
    assert_string_equal(states(f), "b+a+c #1, = %s-");
    sitting_close(other);
}

static void a_name_in_windows_1252_still_means_its_mod(void **state) {
    fixture *f = *state;
    install(f, "Café €", "");
    install(f, "Ёж", "");
    scratch_write(&f->home, ORDER, "version = 1\r\nmod = off Ёж\r\nmod = off Caf\xE9 \x80\r\n");
    assert_string_equal(states(f), "Ёж-Café €-");
    assert_true(mod_list_toggle(&f->s->mods, 1, &f->s->log));
    assert_string_equal(states(f), "Ёж-Café €+");
}

static void a_mod_of_any_name_stays_off(void **state) {
    fixture *f = *state;
    const char *const names[] = {" a", ",b", "c ", "d\ne"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        install(f, names[i], "");
    states(f);
    for (int32_t i = 0; i < f->s->mods.count; i++)
        assert_true(mod_list_toggle(&f->s->mods, i, &f->s->log));
    assert_string_equal(states(f), "_a-_b-c_-d_e-");
}

static void a_list_that_cannot_be_written_lasts_for_the_sitting(void **state) {
    fixture *f = *state;
    install(f, "a", "");
    scratch_write(&f->home, ORDER, "version = 2\nmod = on a\n");
    states(f);
    assert_false(mod_list_toggle(&f->s->mods, 0, &f->s->log));
    assert_contains(report_first_error(&f->s->log), "a newer Pogo");
    assert_string_equal(states(f), "a-");
}

static bool refuse_ugly(void *context, content *game, report *log) {
    (void)context;
    return content_presentation(game)->title[0] != 'U' || report_error(log, NOWHERE, "ugly.");
}

static void only_the_mods_at_fault_are_left_out(void **state) {
    fixture *f = *state;
    install(f, "a", "patch 'cat' { health = 2 }");
    install(f, "b", "nonsense");
    install(f, "bb", "actor 'cat' {}");
    install(f, "c", "actor 'cat' {}");
    install(f, "d", "game { title = 'Ugly' }");
    install(f, "e", "");
    f->s->mods.accept = refuse_ugly;
    assert_string_equal(states(f), "a+b!bb+c!d!e+");
    assert_string_equal(report_first_error(&f->s->mods.mods[4].faults), "ugly.");
    assert_int_equal(f->s->log.errors, 0);

    small_game_file(f->g, "actors/test.lua", "\nnonsense(");
    assert_null(mod_list_load(&f->s->mods, &f->s->log));
    assert_contains(report_first_error(&f->s->log), "actors/test.lua:2:");
}

static void count_line(void *count, const char *line) {
    (void)line;
    ++*(int *)count;
}

static void one_broken_mod_among_many_costs_two_more_loads(void **state) {
    enum { MODS = 40 };
    fixture *f = *state;
    int scripts_run = 0;
    for (int i = 0; i < MODS; i++)
        install(f, scratch_format(&f->home, "%02d", i), i == 30 ? "actor 'x' { gravty = true }" : "print('run')");
    f->s->options.print = count_line;
    f->s->options.print_context = &scripts_run;
    assert_contains(states(f), "29+30!31+");
    assert_in_range(scripts_run, MODS - 1, 3 * MODS);
}

static void a_game_with_no_mods_is_loaded_once(void **state) {
    fixture *f = *state;
    test_memory alone, started;
    content_free(content_load(test_memory_init(&alone, 0), &f->s->options, &f->s->log));
    sitting *s = sitting_make(test_memory_init(&started, 0), f->home.path, f->g->options.game);
    sitting_load_game(s);
    sitting_close(s);
    assert_in_range(started.calls, alone.calls, alone.calls * 3 / 2);
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(only_the_games_own_mods_are_laid_over_it),
        CASE(the_order_is_stored_and_two_copies_keep_each_others_changes),
        CASE(a_name_in_windows_1252_still_means_its_mod),
        CASE(a_mod_of_any_name_stays_off),
        CASE(a_game_with_no_mods_is_loaded_once),
        CASE(a_list_that_cannot_be_written_lasts_for_the_sitting),
        CASE(only_the_mods_at_fault_are_left_out),
        CASE(one_broken_mod_among_many_costs_two_more_loads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
