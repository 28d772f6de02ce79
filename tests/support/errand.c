#include "support/errand.h"

static const char actors[] = "actor 'hero' { group = 'hero', tick = function(self)\n"
                             "  local pressed, on_map = world.pressed, world.level == 'map'\n"
                             "  if pressed.alt then error('the boiler burst') end\n"
                             "  if world.held.right then self:nudge(1, 0) end\n"
                             "  if pressed.up then world.vars.score = world.vars.score + 10 end\n"
                             "  if pressed.down then self:kill() end\n"
                             "  if pressed.fire then world.win() end\n"
                             "  if on_map and pressed.jump then world.win('field') end\n"
                             "  if on_map and pressed.pogo then world.win('finale') end\n"
                             "end }\n"
                             "level 'finale' { ending = true }\n"
                             "hud 'score' { var = 'score' }\n";

void errand_configure(player *p, const char *keys) {
    small_game_file(
        p->game, "game.lua",
        scratch_format(
            &p->home,
            "game { id = 'errand', vars = { score = 0, lives = 2 }, ending = { pages = { { text = 'Fin' } } }, %s }",
            keys));
}

int errand_set_up(void **state) {
    player *p = *state = player_create(small_game_write(actors));
    errand_configure(p, "title = 'Errand'");
    static const char *const levels[] = {"map", "field", "finale"};
    for (size_t i = 0; i < COUNT_OF(levels); i++)
        small_game_map(p->game, levels[i],
                       ".h..................\n"
                       "####################\n",
                       "h=hero");
    return 0;
}

int errand_tear_down(void **state) {
    player_free(*state);
    return 0;
}

void errand_enter_field(player *p) {
    player_choose(p, "New game");
    player_choose(p, "Normal");
    player_reach(p, "map");
    player_press(p, SDL_SCANCODE_Z);
    player_reach(p, "field");
}

void errand_lose_a_life(player *p) {
    player_press(p, SDL_SCANCODE_DOWN);
    PLAYER_UNTIL(p, player_world(p)->now.status == STATUS_DEAD);
}

/* The first presses may come too soon after the death to count. */
void errand_try_again(player *p) {
    PLAYER_UNTIL(p, (player_press(p, SDL_SCANCODE_RETURN),
                     player_world(p)->now.status != STATUS_DEAD || strcmp(player_screen(p), "field") != 0));
}

void errand_win(player *p, const char *results) {
    player_press(p, SDL_SCANCODE_C);
    player_reach(p, results);
}

int64_t errand_var(const player *p, const char *name) {
    const definitions *defs = player_world(p)->defs;
    return campaign_var(p->app->session.campaign, FIND_NAMED(defs->vars, defs->var_count, name)).integer;
}
