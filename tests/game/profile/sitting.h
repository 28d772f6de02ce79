/* sitting.h: one running copy of a game on a user folder, for the tests beside this file. */
#pragma once

#include "game/profile/mods.h"
#include "game/profile/saves.h"
#include "support/busy_game.h"
#include "support/test.h"

/* Its score is a number that the buttons spell out, a bit each tick. Up and down win, and lead to "test" and "cave". */
#define SPELLING_HERO                                                                                                  \
    "game { vars = { score = 0 } }\n"                                                                                  \
    "actor 'hero' { group = 'hero', tick = function()\n"                                                               \
    "  local vars, held = world.vars, world.held\n"                                                                    \
    "  if held.left or held.right then vars.score = (vars.score * 2 + (held.right and 1 or 0)) % 1024 end\n"           \
    "  if held.up then world.win('test') end\n"                                                                        \
    "  if held.down then world.win('cave') end\n"                                                                      \
    "end }\n"
enum { SCORE_BITS = 10 };

typedef struct {
    content_options options;
    profile user;
    mod_list mods;
    content *game;
    campaign *playing; /* or NULL */
    report log;
} sitting;

static inline void sitting_play(sitting *s, campaign *c) {
    campaign_free(s->playing);
    s->playing = c;
}

static inline void sitting_load_game(sitting *s) {
    sitting_play(s, NULL);
    content_free(s->game);
    s->game = mod_list_load(&s->mods, &s->log);
    expect_done(s->game, &s->log);
}

static inline sitting *sitting_make(const allocator *memory, const char *root, const char *game) {
    sitting *s = test_calloc(1, sizeof *s);
    *s = (sitting){.options = {.game = game},
                   .user = {.memory = memory, .root = root},
                   .mods = {.profile = &s->user, .base = &s->options, .pool = {.memory = memory}},
                   .log = {.memory = &mem_system}};
    return s;
}

static inline sitting *sitting_open(const char *root, const char *game) {
    sitting *s = sitting_make(&mem_system, root, game);
    sitting_load_game(s);
    return s;
}

static inline void sitting_close(sitting *s) {
    campaign_free(s->playing);
    content_free(s->game);
    mod_list_free(&s->mods);
    report_clear(&s->log);
    test_free(s);
}

static inline void sitting_begin(sitting *s, const char *lone_level) {
    sitting_play(s, campaign_begin(&mem_system, s->game, &(campaign_options){.lone_level = lone_level}, &s->log));
    expect_done(s->playing, &s->log);
}

static inline void sitting_score(sitting *s, int score) {
    for (int bit = SCORE_BITS - 1; bit >= 0; bit--)
        expect_done(play_step(campaign_play(s->playing), score >> bit & 1 ? BUTTON_RIGHT : BUTTON_LEFT, &s->log),
                    &s->log);
}

static inline void sitting_win(sitting *s, unsigned button) {
    while (play_world(campaign_play(s->playing))->now.status == STATUS_PLAYING)
        expect_done(play_step(campaign_play(s->playing), button, &s->log), &s->log);
    assert_int_equal(campaign_settle(s->playing, &s->log), OUTCOME_FINISHED);
}

static inline void sitting_save(sitting *s, int32_t slot) {
    expect_done(saves_write(&s->user, s->game, s->playing, &(save_request){.slot = slot}, &s->log), &s->log);
}

static inline void sitting_load(sitting *s, int32_t slot) {
    sitting_play(s, saves_load(&s->user, s->game, slot, 0, &s->log));
    expect_done(s->playing, &s->log);
}

/* Of the save in a slot. NONE if there is no good one. */
static inline int64_t sitting_saved_score(sitting *s, int32_t slot) {
    save_label label;
    if (slot == NONE || saves_read_label(&s->user, slot, &label, &s->log) != STORED_GOOD)
        return NONE;
    mem_free(s->user.memory, label.picture);
    return label.score;
}

static inline int64_t sitting_continued_score(sitting *s) {
    return sitting_saved_score(s, saves_newest(&s->user, &s->log));
}

/* Of a quick load, which replaces the play. NONE if there is nothing to load. */
static inline int64_t sitting_quick_load(sitting *s) {
    campaign *c = saves_quick_load(&s->user, s->game, s->playing, 0, &s->log);
    if (c)
        sitting_play(s, c);
    return c ? campaign_score(c) : NONE;
}

static inline small_game *spelling_game(const char *game_lua) {
    small_game *g = small_game_write(SPELLING_HERO);
    small_game_file(g, "game.lua", game_lua);
    small_game_map(g, "test", "h\n#\n", "h=hero");
    return g;
}
