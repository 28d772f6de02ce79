/* A party in a campaign: its lives, its shares, and the library's calls for it. */
#include "game/replay.h"
#include "pogo/stored.h"
#include "support/busy_game.h"
#include "support/test.h"

enum { DIE = BUTTON_DOWN, CHECKPOINT = BUTTON_UP, WIN = BUTTON_JUMP, HURT = BUTTON_POGO, BOTH = 3 };

static const char lua[] = "actor 'hero' { group = 'hero', health = 1, weapon = 'gun', tick = function(self)\n"
                          "  local held = world.held\n"
                          "  self.vx = held.right and 4 or held.left and -4 or 0\n"
                          "  if held.up then world.checkpoint() end\n"
                          "  if held.down then self:kill() end\n"
                          "  if held.jump then world.win() end\n"
                          "  if held.pogo then self:damage(1) end\n"
                          "  if held.fire then self:fire() end\n"
                          "end }\n"
                          "weapon 'gun' { shot = 'pea', speed = 8, hits = { 'enemy' } }\n"
                          "actor 'pea' {}\n"
                          "actor 'gem' { item = true, touch = stock.collect { amount = 10 } }\n"
                          "actor 'rat' { group = 'enemy', health = 1, start = 'live', defeated = 'die', actions = {\n"
                          "  live = {}, die = { think = stock.collect { amount = 500 } } } }\n"
                          "level 'one' { next = 'two' }\n";

typedef struct {
    small_game *g;
    campaign *c;
} trip;

static small_game *write_game(void) {
    small_game *g = small_game_write(lua);
    small_game_file(g, "game.lua", "game { first_level = 'one', vars = { score = 0, lives = 5 } }");
    small_game_map(g, "one", "............\ng....h.gg..r\n############\n", "h=hero g=gem r=rat");
    small_game_map(g, "two", "...\n.h.\n###\n", "h=hero");
    return g;
}

static trip set_out(unsigned party) {
    trip t = {write_game()};
    small_game_load(t.g);
    campaign_options options = {.keeps = PLAY_REWINDS | PLAY_RECORDS, .party = party};
    t.c = campaign_begin(&mem_system, t.g->content, &options, &t.g->log);
    expect_done(t.c != NULL, &t.g->log);
    return t;
}

static void come_home(trip *t) {
    campaign_free(t->c);
    small_game_free(t->g);
}

static campaign_outcome press(trip *t, tick_input input, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++)
        expect_done(campaign_step(t->c, input, &t->g->log), &t->g->log);
    return campaign_settle(t->c, &t->g->log);
}

static const world *world_of(const trip *t) {
    return play_world(campaign_play(t->c));
}

static int64_t lives(const trip *t) {
    return campaign_var(t->c, t->g->shown->lives_var).integer;
}

/* Returns whether it came back. */
static bool lose_second(trip *t) {
    press(t, input_of(1, DIE), 1);
    press(t, 0, 2 * RETURN_TICKS);
    return party_standing(world_of(t), 1);
}

TEST(lives_spent_on_coming_back_stay_spent) {
    trip t = set_out(BOTH);
    assert_true(lose_second(&t));
    press(&t, CHECKPOINT, 1);
    assert_true(lose_second(&t));
    assert_int_equal(lives(&t), 3);
    assert_int_equal(press(&t, DIE | input_of(1, DIE), 1), OUTCOME_RETRIED);
    assert_int_equal(lives(&t), 2);
    expect_done(campaign_restart(t.c, &t.g->log), &t.g->log);
    assert_int_equal(lives(&t), 2);
    assert_true(lose_second(&t));
    assert_false(lose_second(&t));
    assert_int_equal(press(&t, WIN, 1), OUTCOME_FINISHED);
    assert_true(party_standing(world_of(&t), 1));
    assert_int_equal(lives(&t), 1);
    assert_int_equal(press(&t, DIE | input_of(1, DIE), 1), OUTCOME_GAME_OVER);
    come_home(&t);
}

TEST(the_next_level_starts_with_whoever_played_last) {
    trip t = set_out(0);
    press(&t, input_party(6), 2);
    assert_int_equal(press(&t, input_of(2, WIN), 1), OUTCOME_FINISHED);
    assert_true(!party_hero(world_of(&t), 0) && party_hero(world_of(&t), 1) && party_hero(world_of(&t), 2));
    come_home(&t);
}

TEST(saying_that_one_plays_changes_nothing) {
    trip plain = set_out(0), told = set_out(FIRST_PLAYER);
    press(&plain, BUTTON_RIGHT, 9);
    press(&told, BUTTON_RIGHT | input_party(FIRST_PLAYER) | input_of(1, DIE), 9);
    assert_int_equal(world_hash(world_of(&told)), world_hash(world_of(&plain)));
    assert_int_equal(play_buttons(campaign_play(told.c), 1), BUTTON_RIGHT);
    come_home(&plain);
    come_home(&told);
}

TEST(assists_are_recorded) {
    trip t = set_out(BOTH);
    campaign_set_assists(t.c, (play_assists){.unlimited_lives = true, .invincible = true});
    press(&t, HURT, 2);
    assert_true(party_standing(world_of(&t), 0) && lose_second(&t));
    assert_int_equal(lives(&t), 5);
    const char *path = scratch_format(&t.g->folder, "%s/it.replay", t.g->folder.path);
    expect_done(replay_write(campaign_play(t.c), path, OVERWRITE_ANY, &t.g->log), &t.g->log);
    play *again = replay_read(&mem_system, t.g->content, path, NULL, 0, &t.g->log);
    expect_done(again && play_seek(again, INT32_MAX, &t.g->log), &t.g->log);
    assert_int_equal(world_hash(play_world(again)), world_hash(world_of(&t)));
    assert_true(play_assists_had(again).invincible);
    play_free(again);
    come_home(&t);
}

static void step_both(pogo_world *w, unsigned first, unsigned second, int ticks, pogo_report *log) {
    for (int i = 0; i < ticks; i++)
        assert_true(pogo_world_step_players(w, (const unsigned[]){first, second}, 2, log));
}

TEST(a_program_steps_players_and_reads_their_shares) {
    small_game *g = write_game();
    pogo_report *log = pogo_report_create();
    pogo_game *game = pogo_game_load(&(pogo_game_options){sizeof(pogo_game_options), g->options.game}, log);
    assert_null(pogo_world_create(game, &(pogo_world_options){sizeof(pogo_world_options), .players = 5}, log));
    assert_contains(pogo_report_text(log, 0), "from 1 to 4 players");
    pogo_world *w = pogo_world_create(game, NULL, log);
    assert_false(pogo_world_step_players(w, (const unsigned[]){0, POGO_LEFT}, 2, log));
    assert_false(pogo_world_set_players(w, 0, log) || pogo_world_set_players(w, 16, log));
    step_both(w, POGO_LEFT, 0, 19, log);
    assert_true(pogo_world_set_players(w, BOTH, log));
    step_both(w, 0, POGO_RIGHT, 32, log);
    step_both(w, 0, POGO_FIRE, 20, log);
    assert_int_equal(pogo_player_held(w, 2), POGO_FIRE);
    assert_int_equal(pogo_actor_get(w, pogo_player_hero(w, 2), "player").integer, 2);
    step_both(w, POGO_DOWN, 0, 1, log);
    assert_int_equal(pogo_world_hero(w).id, pogo_player_hero(w, 2).id);
    assert_int_equal(pogo_player_hero(w, 1).id | pogo_player_hero(w, 5).id, 0);
    const int64_t shares[2][4] = {{10, 1, 0, 1}, {520, 2, 1, 0}};
    for (int i = 0; i < 8; i++)
        assert_int_equal(pogo_player_share(w, 1 + i / 4, (pogo_share)(i % 4)), shares[i / 4][i % 4]);
    pogo_world_destroy(w);
    pogo_game_destroy(game);
    pogo_report_destroy(log);
    small_game_free(g);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lives_spent_on_coming_back_stay_spent),
        cmocka_unit_test(the_next_level_starts_with_whoever_played_last),
        cmocka_unit_test(saying_that_one_plays_changes_nothing),
        cmocka_unit_test(assists_are_recorded),
        cmocka_unit_test(a_program_steps_players_and_reads_their_shares),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
