/* The whole demo, from the title to the ending: across the map on foot, and through each level by its replay. */
#include "game/replay.h"
#include "support/player.h"

#include <stdlib.h>

static void step(player *p, unsigned buttons) {
    if (!play_step(session_play(&p->app->session), buttons, &p->log))
        fail_msg("%s", report_first_error(&p->log));
}

static int cell_of(const terrain *t, const actor *a) {
    return terrain_row(t, actor_centre(a).y) * t->columns + terrain_column(t, a->x);
}

/* A gate that has been earned opens as she comes near. */
static bool is_walkable(const world *w, int cell) {
    for (const actor *a = w->actors; a < w->actors + w->now.slots_used; a++)
        if (a->kind && strcmp(a->kind->name, "map_gate") == 0 && cell_of(&w->terrain, a) == cell)
            return strcmp(a->action->name, "shut") != 0;
    return !(w->terrain.cells[cell] & CELL_SOLID);
}

/* For each cell from which `goal` can be reached, one more than the next cell on the way. */
static int *ways_to(const world *w, int goal) {
    int columns = w->terrain.columns, count = columns * w->terrain.rows, end = 1;
    int *next = calloc((size_t)count, sizeof *next), *queue = calloc((size_t)count, sizeof *queue);
    queue[0] = goal;
    next[goal] = goal + 1;
    for (int i = 0; i < end; i++) {
        const int around[] = {queue[i] - 1, queue[i] + 1, queue[i] - columns, queue[i] + columns};
        for (size_t side = 0; side < COUNT_OF(around); side++) {
            int cell = around[side];
            if (cell >= 0 && cell < count && !next[cell] && is_walkable(w, cell)) {
                next[cell] = queue[i] + 1;
                queue[end++] = cell;
            }
        }
    }
    free(queue);
    return next;
}

static unsigned toward(const terrain *t, const actor *hero, int cell) {
    fixed dx = terrain_column_left(t, cell % t->columns) + t->tile_width / 2 - hero->x;
    fixed dy = terrain_row_top(t, cell / t->columns) + t->tile_height / 2 - actor_centre(hero).y;
    return (dx > PX(1)    ? BUTTON_RIGHT
            : dx < -PX(1) ? BUTTON_LEFT
                          : 0) |
           (dy > PX(1)    ? BUTTON_DOWN
            : dy < -PX(1) ? BUTTON_UP
                          : 0);
}

/* False if the way there is barred. */
static bool enter_from_map(player *p, const char *name) {
    world *w = play_world(session_play(&p->app->session));
    step(p, 0);
    step(p, 0);
    assert_int_equal(world_find(w, &(world_query){.group = NONE, .name = name}), 1);
    const actor *hero = world_hero(w);
    int goal = cell_of(&w->terrain, &w->actors[w->found[0]]), *next = ways_to(w, goal);
    bool open = next[cell_of(&w->terrain, hero)] != 0;
    for (int tick = 0; open && w->now.status == STATUS_PLAYING; tick++) {
        assert_true(tick < 5000);
        int cell = cell_of(&w->terrain, hero);
        bool presses = (cell == goal || w->now.speech_count > 0) && tick % 2;
        step(p, presses ? BUTTON_JUMP : toward(&w->terrain, hero, next[cell] - 1));
    }
    free(next);
    if (open)
        PLAYER_UNTIL(p, strcmp(player_world(p)->level->name, name) == 0);
    return open;
}

static void win_by_replay(player *p, const char *file) {
    const char *path = scratch_format(&p->home, SOURCE_DIR "/assets/replays/%s.replay", file);
    play *recorded = replay_read(&mem_system, p->app->game, path, NULL, 0, &p->log),
         *live = session_play(&p->app->session);
    assert_non_null(recorded);
    /* The buttons were made for the ammunition and the luck of a fresh game, so she gets those. The rest carries on. */
    assert_true(play_restart(live, &p->log));
    world *w = play_world(live);
    int32_t ammo = FIND_NAMED(w->defs->vars, w->defs->var_count, "ammo");
    w->vars[ammo] = play_world(recorded)->vars[ammo];
    w->now.random = play_world(recorded)->now.random;
    play_note_change(live);
    for (int32_t tick = 1; tick <= play_length(recorded); tick++)
        step(p, play_buttons(recorded, tick));
    play_free(recorded);
    assert_int_equal(w->now.status, STATUS_WON);
}

static void turn_pages(player *p, const char *name) {
    assert_string_equal(player_screen(p), name);
    PLAYER_UNTIL(p, (player_press(p, SDL_SCANCODE_RETURN), strcmp(player_screen(p), name) != 0));
}

TEST(the_episode_plays_from_the_title_to_the_ending) {
    /* Each level, its replay, and one that must still be barred before it is played. */
    static const char *const route[][3] = {
        {"village", "village", "harbour"},
        {"treetops", "treetops", "mine"},
        {"grotto", "grotto-secret", "mine"},
        {"belfry", "belfry", "glacier"},
        {"harbour", "harbour", "lighthouse"},
        {"lighthouse", "lighthouse", NULL},
        {"glacier", "glacier", "avalanche"},
        {"avalanche", "avalanche", "depot"},
        {"mine", "mine", "deeps"},
        {"deeps", "deeps", NULL},
        {"depot", "depot", "works"},
        {"works", "works", "postmonster"},
        {"postmonster", "postmonster", NULL},
    };
    small_game *game = small_game_write("");
    game->options.game = SOURCE_DIR "/assets";
    player *p = player_create(game);
    player_start(p);
    player_choose(p, "New game");
    player_choose(p, "Normal");
    turn_pages(p, "Story");
    int64_t score = 0;
    for (size_t i = 0; i < COUNT_OF(route); i++) {
        assert_true(campaign_on_map(p->app->session.campaign));
        assert_false(route[i][2] && enter_from_map(p, route[i][2]));
        assert_true(enter_from_map(p, route[i][0]));
        assert_int_equal(campaign_score(p->app->session.campaign), score);
        win_by_replay(p, route[i][1]);
        PLAYER_UNTIL(p, strncmp(player_screen(p), "Finished", 8) == 0);
        player_choose(p, "Go on");
        assert_non_null(campaign_record(p->app->session.campaign, route[i][0]));
        score = campaign_score(p->app->session.campaign);
    }
    assert_true(score > 0);
    assert_string_equal(player_world(p)->level->name, "homecoming");
    win_by_replay(p, "homecoming");
    player_reach(p, "Ending");
    assert_int_equal(p->app->session.outcome, GAME_WON);
    turn_pages(p, "Ending");
    player_reach(p, "Your name");
    player_free(p);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_episode_plays_from_the_title_to_the_ending),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
