/* Four players press at random, and come and go, on every level of the demo. They set out from the start, and from
 * points along the level's winning replay. POGO_PARTY_ROUNDS in the environment asks for more rounds. */
#include "base/random.h"
#include "game/replay.h"
#include "game/save.h"
#include "sim/party_parts.h"
#include "sim/surface.h"
#include "support/busy_game.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    ROUNDS = 6,
    ROUND_TICKS = 30 * TICKS_PER_SECOND,
    MOST_UNSEEN_TICKS = 4 * TICKS_PER_SECOND,
    MOST_ABSENT_TICKS = 12 * TICKS_PER_SECOND,
};

typedef struct {
    small_game *g;
    const char *level;
    int round;
    campaign *c;
    world *w;
    uint64_t random;
    unsigned members, held[MAX_PLAYERS];
    int32_t unseen[MAX_PLAYERS], absent[MAX_PLAYERS];
    bool *is_way_on; /* for each cell: the winning replay passes it, or something to use stood there */
} trial;

static int32_t longest_unseen, longest_absent, ticks_played, fetches, returns;

#define REQUIRE(o, player, condition, what)                                                                            \
    if (!(condition))                                                                                                  \
    fail_msg("%s, round %d, tick %d: player %d %s", (o)->level, (o)->round, (o)->w->now.tick, (player) + 1, what)

static int32_t cell_of(const terrain *t, const actor *a) {
    return clamp(terrain_row(t, actor_centre(a).y), 0, t->rows - 1) * t->columns +
           clamp(terrain_column(t, a->x), 0, t->columns - 1);
}

static void note_ways_on(trial *o) {
    for (const actor *a = o->w->actors; a < o->w->actors + o->w->now.slots_used; a++)
        if (a->kind && (actor_is_hero(o->w, a) || a->kind->gesture))
            o->is_way_on[cell_of(&o->w->terrain, a)] = true;
}

/* Through the cells that are open now. */
static bool has_way_on(const trial *o, const actor *hero) {
    const terrain *t = &o->w->terrain;
    int32_t count = t->columns * t->rows, end = 1, *queue = calloc((size_t)count + 1, sizeof *queue);
    bool found = false, *seen = calloc((size_t)count, sizeof *seen);
    queue[0] = cell_of(t, hero);
    for (int32_t i = 0; i < end && !found; i++) {
        int32_t at = queue[i], column = at % t->columns;
        const int32_t around[] = {at - (column > 0), at + (column < t->columns - 1), at - t->columns, at + t->columns};
        found = o->is_way_on[at];
        for (const int32_t *cell = around; cell < around + COUNT_OF(around); cell++) {
            if (*cell >= 0 && *cell < count && !seen[*cell] && !(t->cells[*cell] & CELL_SOLID)) {
                seen[*cell] = true;
                queue[end++] = *cell;
            }
        }
    }
    free(queue);
    free(seen);
    return found;
}

static void check_player(trial *o, int player, bool was_watching) {
    const world *w = o->w;
    const actor *hero = party_standing(w, player), *lock = world_actor(w, w->now.camera.lock);
    bool is_watching = was_watching || w->now.speech_count > 0 || w->now.cutscene.def || w->now.exit;
    returns += hero && o->absent[player] > RETURN_TICKS;
    fetches += w->now.players[player].fetched_on == w->now.tick;
    o->absent[player] = hero || !party_has(w, player) ? 0 : o->absent[player] + !is_watching;
    o->unseen[player] = !hero || rect_overlaps(actor_box(hero), world_view(w)) ? 0 : o->unseen[player] + !is_watching;
    longest_absent = max_of(longest_absent, o->absent[player]);
    longest_unseen = max_of(longest_unseen, o->unseen[player]);
    REQUIRE(o, player, o->absent[player] <= MOST_ABSENT_TICKS, "has had no hero for too long");
    REQUIRE(o, player, o->unseen[player] <= MOST_UNSEEN_TICKS, "has been out of view for too long");
    REQUIRE(o, player, party_has(w, player) || !party_hero(w, player), "has left, but still has a hero");
    if (!hero)
        return;
    probe p = probe_of(&w->terrain, hero);
    REQUIRE(o, player, hero->clip == CLIP_NONE || surface_fits(&p), "is inside a wall");
    REQUIRE(o, player, w->now.status != STATUS_DEAD, "stands, but the level is lost");
    if (w->now.tick % TICKS_PER_SECOND != 0)
        return;
    REQUIRE(o, player, has_way_on(o, hero), "is shut in where there is no way on");
    /* A leap may take it above the arena. If it stayed there, it would be out of view for too long. */
    REQUIRE(o, player, !lock || rect_overlaps(actor_box(hero), rect_swept(actor_box(lock), 0, -hero->y)),
            "is shut out of the arena");
}

/* Each has a way that it prefers, so that they part. */
static tick_input press_at_random(trial *o) {
    if (random_between(&o->random, 0, 299) == 0)
        o->members = random_between(&o->random, 0, 1) ? ALL_PLAYERS : (unsigned)random_between(&o->random, 1, 15);
    tick_input input = input_party(o->members);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        unsigned shunned = (player + o->round + o->w->now.tick / 400) % 3 ? BUTTON_LEFT : BUTTON_RIGHT;
        if (random_between(&o->random, 0, 11) == 0) {
            unsigned some = (unsigned)random_between(&o->random, 0, 255),
                     often = BUTTON_LEFT | BUTTON_RIGHT | BUTTON_JUMP;
            o->held[player] = some & ((unsigned)random_between(&o->random, 0, 255) | often);
            o->held[player] &= random_between(&o->random, 0, 3) ? ~shunned : ~0U;
        }
        input |= input_of(player, o->held[player]);
    }
    return input;
}

static small_game *load_demo(void) {
    small_game *g = small_game_write("");
    g->options.game = SOURCE_DIR "/assets";
    expect_done(small_game_try(g), &g->log);
    return g;
}

/* NULL if the level has none. */
static play *winning_replay(small_game *g, const char *level_name) {
    const char *path = scratch_format(&g->folder, SOURCE_DIR "/assets/replays/%s.replay", level_name);
    play *p = replay_read(&mem_system, g->content, path, NULL, PLAY_REWINDS, &g->log);
    report_clear(&g->log);
    return p;
}

static void set_out(trial *o, int rounds) {
    report *log = &o->g->log;
    play *p = winning_replay(o->g, o->level);
    if (!p)
        p = play_begin(&mem_system, o->g->content, o->level, &(world_start){.party = ALL_PLAYERS}, PLAY_REWINDS, log);
    o->c = campaign_around(&mem_system, o->g->content, p, PLAY_REWINDS, log);
    expect_done(o->c != NULL, log);
    o->w = play_world(p);
    if (o->round == 0) {
        o->is_way_on = calloc((size_t)o->w->terrain.columns * (size_t)o->w->terrain.rows, sizeof *o->is_way_on);
        for (note_ways_on(o); o->w->now.tick < play_length(p); note_ways_on(o))
            expect_done(play_advance(p, log), log);
    }
    expect_done(play_seek(p, scale(play_length(p), o->round, rounds), log), log);
    o->random = (uint64_t)o->round;
    o->members = ALL_PLAYERS;
}

/* A save from the middle, given the same input, ends as the play did. So does a rewind. */
static void check_same_again(trial *o, const char *save) {
    report *log = &o->g->log;
    play *p = campaign_play(o->c);
    campaign *loaded = save_read(&mem_system, o->g->content, save, 0, log);
    expect_done(loaded != NULL, log);
    const world *again = play_world(campaign_play(loaded));
    int32_t from = again->now.tick, end = o->w->now.tick;
    uint64_t hash = world_hash(o->w);
    while (again->now.tick < end && again->now.status == STATUS_PLAYING)
        expect_done(play_step(campaign_play(loaded), play_buttons(p, again->now.tick + 1), log), log);
    REQUIRE(o, 0, world_hash(again) == hash, "is not where a save leads");
    expect_done(play_seek(p, from, log) && play_seek(p, end, log), log);
    REQUIRE(o, 0, world_hash(o->w) == hash, "is not where a rewind leads");
    campaign_free(loaded);
}

static void play_round(trial *o) {
    const char *save = scratch_format(&o->g->folder, "%s/middle.save", o->g->folder.path);
    int32_t save_on = (int32_t)random_between(&o->random, 1, 200), tick = 0;
    for (int player = 0; player < MAX_PLAYERS; player++)
        o->absent[player] = o->unseen[player] = 0;
    for (; tick < ROUND_TICKS && o->w->now.status == STATUS_PLAYING; tick++, ticks_played++) {
        if (tick == save_on)
            expect_done(save_write(o->c, save, &(save_options){.mode = OVERWRITE_ANY}, &o->g->log), &o->g->log);
        bool was_watching = o->w->now.speech_count > 0;
        expect_done(campaign_step(o->c, press_at_random(o), &o->g->log), &o->g->log);
        for (int player = 0; player < MAX_PLAYERS; player++)
            check_player(o, player, was_watching);
    }
    if (tick > save_on)
        check_same_again(o, save);
}

TEST(nobody_is_walled_in_or_lost_or_shut_out) {
    const char *asked = getenv("POGO_PARTY_ROUNDS");
    int rounds = asked ? (int)strtol(asked, NULL, 10) : ROUNDS;
    small_game *g = load_demo();
    for (int32_t i = 0; i < g->shown->level_count; i++) {
        trial o = {g, g->shown->levels[i].name};
        for (; o.round < rounds; o.round++) {
            set_out(&o, rounds);
            play_round(&o);
            campaign_free(o.c);
        }
        free(o.is_way_on);
    }
    printf("%d ticks, %d brought along, %d came back; at most %d ticks out of view, and %d with no hero\n",
           ticks_played, fetches, returns, longest_unseen, longest_absent);
    assert_true(fetches > 0 && returns > 0);
    small_game_free(g);
}

/* Partners change what creatures do, so the route may come to grief. It is followed for as long as it holds. */
TEST(three_who_do_nothing_never_hold_back_one_who_knows_the_way) {
    small_game *g = load_demo();
    int wins = 0;
    for (int32_t i = 0; i < g->shown->level_count; i++) {
        play *solo = winning_replay(g, g->shown->levels[i].name);
        if (!solo)
            continue;
        world_start start = play_world(solo)->start;
        start.party = ALL_PLAYERS;
        play *p = play_begin(&mem_system, play_content(solo), g->shown->levels[i].name, &start, 0, &g->log);
        const world *w = play_world(p);
        for (bool holds = true; holds && w->now.tick < play_length(solo) && w->now.status == STATUS_PLAYING;) {
            tick_input input = play_buttons(solo, w->now.tick + 1) | INPUT_INVINCIBLE | INPUT_LIVES_FREE;
            expect_done(play_advance(solo, &g->log) && play_step(p, input, &g->log), &g->log);
            const actor *hero = party_hero(w, 0), *alone = world_hero(play_world(solo));
            holds = hero && alone && abs_of(hero->x - alone->x) + abs_of(hero->y - alone->y) < PX(64);
            if (w->now.players[0].fetched_on != 0)
                fail_msg("%s, tick %d: the one who knows the way was brought back", w->level->name, w->now.tick);
        }
        wins += w->now.status == STATUS_WON;
        play_free(p);
        play_free(solo);
    }
    assert_true(wins > 0);
    small_game_free(g);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nobody_is_walled_in_or_lost_or_shut_out),
        cmocka_unit_test(three_who_do_nothing_never_hold_back_one_who_knows_the_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
