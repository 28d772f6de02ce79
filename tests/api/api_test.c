/* The library as another program sees it. */
#include "pogo/behaviour.h"
#include "pogo/stored.h"

#include "support/small_game.h"
#include "support/test.h"

#include <math.h>

typedef struct {
    small_game *files;
    pogo_report *log;
    pogo_game *game;
    pogo_world *world;
} program;

enum { SPEED, FLAG, NEXT, CHILD, CALLS };

static const pogo_param params[] = {
    [SPEED] = {"speed", POGO_PARAM_NUMBER, .number = 1, .low = 0, .high = 8},
    [FLAG] = {"flag", POGO_PARAM_BOOLEAN, .number = 1},
    [NEXT] = {"next", POGO_PARAM_ACTION, .text = "rest"},
    [CHILD] = {"child", POGO_PARAM_KIND},
    [CALLS] = {"calls", POGO_PARAM_STATE, .number = 10},
};

static const char lua[] =
    "actor 'pea' { box = { width = 2, height = 2 } }\n"
    "weapon 'tube' { shot = 'pea', speed = 1, delay = 5, hits = {} }\n"
    "weapon 'straw' { shot = 'pea', speed = 2, delay = 5, hits = {} }\n"
    "actor 'hero' { group = 'hero', gravity = true, jump_velocity = 4, health = 9, weapons = { 'tube', 'straw' },\n"
    "  vars = { note = '', friend = ref(), bag = list('key', 3) }, damaged = stock.mine, start = 'go',\n"
    "  actions = { go = { think = stock.mine { speed = 2.5, child = 'pea' } }, rest = {} } }\n";

static const char *first_problem(const program *p) {
    return pogo_report_count(p->log) ? pogo_report_text(p->log, 0) : "";
}

static program start(void (*run)(pogo_call *), void *context) {
    program p = {small_game_write(lua), pogo_report_create()};
    small_game_file(p.files, "game.lua", "game { vars = { score = 0, log = list(true) } }");
    small_game_map(p.files, "test", "......\n..h...\n######\n", "h=hero");
    pogo_behaviour mine = {sizeof mine, "mine", run, context, 0, params, COUNT_OF(params)};
    pogo_game_options options = {sizeof options, p.files->options.game, .behaviours = (const pogo_behaviour *[]){&mine},
                                 .behaviour_count = 1};
    p.game = pogo_game_load(&options, p.log);
    pogo_world_options wanted = {.size = sizeof wanted, .flags = POGO_RECORDS | POGO_REWINDS};
    p.world = p.game ? pogo_world_create(p.game, &wanted, p.log) : NULL;
    assert_string_equal(first_problem(&p), "");
    return p;
}

static void finish(program *p) {
    pogo_world_destroy(p->world);
    pogo_game_destroy(p->game);
    pogo_report_destroy(p->log);
    small_game_free(p->files);
}

static void step(program *p, unsigned buttons, int ticks) {
    for (int i = 0; i < ticks; i++)
        if (!pogo_world_step(p->world, buttons, p->log))
            fail_msg("%s", first_problem(p));
}

static pogo_value hero(const program *p, const char *name) {
    return pogo_actor_get(p->world, pogo_world_hero(p->world), name);
}

static void walk(pogo_call *call) {
    if (pogo_world_held(call->world) & POGO_RIGHT)
        pogo_call_nudge(call, call->self, call->params[SPEED].number, 0);
    pogo_call_set(call, call->self, "calls", (pogo_value){POGO_INTEGER, call->params[CALLS].integer + 1});
    pogo_call_set_world(call, "score", (pogo_value){POGO_INTEGER, pogo_call_random(call, 1, 1000000)});
}

TEST(a_behaviour_gets_its_parameters_and_keeps_its_state) {
    program p = start(walk, NULL);
    step(&p, POGO_RIGHT, 3);
    assert_true(hero(&p, "x").number == 47.5);
    assert_int_equal(hero(&p, "calls").integer, 13);
    assert_in_range(pogo_world_get(p.world, "score").integer, 1, 1000000);
    assert_int_equal(pogo_world_get(p.world, "nothing").type, POGO_NIL);
    assert_int_equal(hero(&p, "nothing").type, POGO_NIL);
    assert_string_equal(pogo_game_level(p.game, 0), pogo_world_level(p.world));
    assert_null(pogo_game_level(p.game, 1));
    finish(&p);
}

TEST(a_list_is_read_item_by_item) {
    program p = start(walk, NULL);
    pogo_actor who = pogo_world_hero(p.world);
    assert_true(hero(&p, "bag").type == POGO_LIST && hero(&p, "bag").integer == 2);
    assert_string_equal(pogo_list_get(p.world, who, "bag", 1).text, "key");
    assert_int_equal(pogo_list_get(p.world, who, "bag", 2).integer, 3);
    assert_int_equal(pogo_list_get(p.world, who, "bag", 3).type, POGO_NIL);
    assert_int_equal(pogo_list_get(p.world, who, "note", 1).type, POGO_NIL);
    assert_int_equal(pogo_list_get(p.world, (pogo_actor){0}, "log", 1).type, POGO_BOOLEAN);
    finish(&p);
}

static void do_everything(pogo_call *call) {
    if (call->hook == POGO_HOOK_DAMAGED) {
        call->amount *= 2;
        return;
    }
    pogo_actor self = call->self, child = pogo_call_spawn(call, call->params[CHILD].text, 8, 8);
    pogo_call_kill(call, pogo_call_spawn(call, "pea", 9, 9));
    pogo_call_teleport(call, child, 20.25, 10);
    pogo_call_set(call, child, "visible", (pogo_value){POGO_BOOLEAN, !call->params[FLAG].integer});
    pogo_call_set(call, child, "z", (pogo_value){POGO_INTEGER, 4});
    pogo_call_set(call, self, "friend", (pogo_value){POGO_ACTOR, .actor = child});
    pogo_call_set(call, self, "note", (pogo_value){POGO_TEXT, .text = call->context});
    pogo_call_set(call, self, "x_state", (pogo_value){POGO_TEXT, .text = "left"});
    pogo_call_set(call, self, "weapon", (pogo_value){POGO_TEXT, .text = "straw"});
    pogo_call_set_world(call, "score", (pogo_value){POGO_NUMBER, .number = 0.75});
    assert_true(pogo_call_fire(call, self, 90));
    assert_false(pogo_call_fire(call, self, 90));
    pogo_call_jump(call, self);
    pogo_call_damage(call, self, 2);
    pogo_call_set_action(call, self, call->params[NEXT].text);
    pogo_call_win(call, "door");
}

TEST(a_behaviour_changes_actors_as_a_script_would) {
    program p = start(do_everything, "hello");
    step(&p, 0, 1);
    assert_string_equal(hero(&p, "note").text, "hello");
    assert_string_equal(hero(&p, "action").text, "rest");
    assert_string_equal(hero(&p, "last_x_state").text, "left");
    assert_string_equal(hero(&p, "y_state").text, "jumping");
    assert_int_equal(hero(&p, "health").integer, 5);
    assert_true(pogo_world_get(p.world, "score").number == 0.75);
    assert_int_equal(pogo_world_status(p.world), POGO_WON);

    pogo_actor shot = pogo_world_next_actor(p.world, pogo_world_next_actor(p.world, (pogo_actor){0}));
    pogo_actor child = pogo_world_next_actor(p.world, shot);
    assert_true(pogo_actor_get(p.world, shot, "vx").number == 2);
    assert_int_equal(pogo_actor_get(p.world, shot, "wielder").actor.id, pogo_world_hero(p.world).id);
    assert_int_equal(hero(&p, "friend").actor.id, child.id);
    assert_true(pogo_actor_get(p.world, child, "x").number == 20.25);
    assert_int_equal(pogo_actor_get(p.world, child, "visible").integer, 0);
    assert_int_equal(pogo_actor_get(p.world, child, "health").type, POGO_NIL);
    assert_int_equal(pogo_world_next_actor(p.world, child).id, 0);
    finish(&p);
}

static const char *const complaints[] = {
    "no field or variable is named \"ntoe\". Did you mean \"note\"?",
    "vx must be from -4096 to 4096",
    "kind can only be read",
    "x_state cannot be \"lfet\". Did you mean \"left\"?",
    "friend holds only an actor or nil",
    "score must be a finite number",
    "z must be a whole number",
    "hero has no action \"rset\"",
    "no actor is named \"pee\"",
    "a position must be from",
    "damage must be from 0",
    "no sound is named \"boom\"",
    "low end is above",
    "of my own",
};

static void blunder(pogo_call *call) {
    pogo_actor self = call->self;
    pogo_value nan = {POGO_NUMBER, .number = NAN}, half = {POGO_NUMBER, .number = 0.5};
    switch (*(const size_t *)call->context) {
    case 0: pogo_call_set(call, self, "ntoe", half); break;
    case 1: pogo_call_set(call, self, "vx", nan); break;
    case 2: pogo_call_set(call, self, "kind", half); break;
    case 3: pogo_call_set(call, self, "x_state", (pogo_value){POGO_TEXT, .text = "lfet"}); break;
    case 4: pogo_call_set(call, self, "friend", half); break;
    case 5: pogo_call_set_world(call, "score", nan); break;
    case 6: pogo_call_set(call, self, "z", half); break;
    case 7: pogo_call_set_action(call, self, "rset"); break;
    case 8: pogo_call_spawn(call, "pee", 0, 0); break;
    case 9: pogo_call_teleport(call, self, 1e30, 0); break;
    case 10: pogo_call_damage(call, self, -1); break;
    case 11: pogo_call_sound(call, "boom"); break;
    case 12: pogo_call_random(call, 2, 1); break;
    default: pogo_call_fail(call, "a reason of my own."); break;
    }
}

TEST(a_behaviours_blunder_fails_the_tick_with_a_message) {
    size_t which;
    program p = start(blunder, &which);
    for (which = 0; which < COUNT_OF(complaints); which++) {
        assert_false(pogo_world_step(p.world, 0, p.log));
        assert_contains(first_problem(&p), "test.lua:4: stock.mine, on \"hero\": ");
        assert_contains(first_problem(&p), complaints[which]);
        assert_true(pogo_report_is_error(p.log, 0));
        assert_null(pogo_snapshot_take(p.world, p.log));
        assert_true(pogo_world_seek(p.world, 0, p.log));
        pogo_report_clear(p.log);
    }
    finish(&p);
}

TEST(snapshots_restore_in_any_order_but_only_into_their_own_world) {
    program p = start(walk, NULL);
    pogo_snapshot *taken[3];
    uint64_t next_hashes[3];
    for (int i = 0; i < 3; i++) {
        taken[i] = pogo_snapshot_take(p.world, p.log);
        step(&p, POGO_RIGHT, 1);
        next_hashes[i] = pogo_world_hash(p.world);
    }
    pogo_world *other = pogo_world_create(p.game, NULL, p.log);
    assert_false(pogo_snapshot_restore(other, taken[0], p.log));
    pogo_world_destroy(other);
    for (int i = 0; i < 3; i++) {
        int which = i * 2 % 3;
        assert_true(pogo_snapshot_restore(p.world, taken[which], p.log));
        step(&p, POGO_RIGHT, 1);
        assert_int_equal(pogo_world_hash(p.world), next_hashes[which]);
        assert_int_equal(pogo_world_length(p.world), which + 1);
        pogo_snapshot_destroy(taken[which]);
    }
    finish(&p);
}

TEST(a_behaviours_state_is_saved_and_replayed) {
    program p = start(walk, NULL);
    const char *save = scratch_path(&p.files->folder, "save"), *replay = scratch_path(&p.files->folder, "replay");
    step(&p, POGO_RIGHT, 9);
    assert_true(pogo_world_save(p.world, save, 0, p.log) && pogo_world_record(p.world, replay, 0, p.log));
    pogo_world *loaded = pogo_world_load(p.game, save, NULL, p.log);
    pogo_world *watched = pogo_world_replay(p.game, replay, NULL, p.log);
    assert_true(pogo_world_seek(watched, pogo_world_length(watched), p.log));
    assert_string_equal(pogo_world_trace(loaded, p.log), pogo_world_trace(p.world, p.log));
    assert_int_equal(pogo_world_hash(watched), pogo_world_hash(p.world));
    pogo_world_destroy(loaded);
    pogo_world_destroy(watched);
    finish(&p);
}

TEST(options_of_older_and_newer_programs_are_read_by_their_size) {
    program p = start(walk, NULL);
    struct {
        pogo_world_options known;
        int64_t from_the_future;
    } options = {{.size = offsetof(pogo_world_options, difficulty), .difficulty = (pogo_difficulty)9}, 0};
    pogo_world_destroy(pogo_world_create(p.game, &options.known, p.log));
    options.known = (pogo_world_options){.size = sizeof options};
    pogo_world_destroy(pogo_world_create(p.game, &options.known, p.log));
    assert_string_equal(first_problem(&p), "");
    options.from_the_future = 1;
    assert_null(pogo_world_create(p.game, &options.known, p.log));
    assert_contains(first_problem(&p), "Use a newer release");
    assert_null(pogo_world_create(p.game, &(pogo_world_options){0}, p.log));
    assert_contains(pogo_report_text(p.log, 1), "has no `size`");
    finish(&p);
}

TEST(a_behaviour_with_a_default_outside_its_range_is_refused) {
    pogo_report *log = pogo_report_create();
    pogo_behaviour bad = {sizeof bad, "bad", walk, .params = &(pogo_param){"n", POGO_PARAM_INTEGER, 5, 1, 3},
                          .param_count = 1};
    pogo_game_options options = {sizeof options, ".", .behaviours = (const pogo_behaviour *[]){&bad},
                                 .behaviour_count = 1};
    assert_null(pogo_game_load(&options, log));
    assert_contains(pogo_report_text(log, 0), "parameter \"n\" of stock.bad");
    pogo_report_destroy(log);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_list_is_read_item_by_item),
        cmocka_unit_test(a_behaviour_gets_its_parameters_and_keeps_its_state),
        cmocka_unit_test(a_behaviour_changes_actors_as_a_script_would),
        cmocka_unit_test(a_behaviours_blunder_fails_the_tick_with_a_message),
        cmocka_unit_test(snapshots_restore_in_any_order_but_only_into_their_own_world),
        cmocka_unit_test(a_behaviours_state_is_saved_and_replayed),
        cmocka_unit_test(options_of_older_and_newer_programs_are_read_by_their_size),
        cmocka_unit_test(a_behaviour_with_a_default_outside_its_range_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
