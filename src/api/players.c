/* Stepping a world for several players, and reading each one's part. */
#include "api/api.h"

static_assert(API_SAME(POGO_MAX_PLAYERS, MAX_PLAYERS), "sets of players are passed on as they are");

bool api_check_players(size_t count, report *log) {
    return count <= MAX_PLAYERS || report_error(log, NOWHERE, "a game has from 1 to %d players, not %llu.", MAX_PLAYERS,
                                                (unsigned long long)count);
}

bool api_check_party(unsigned players, report *log) {
    return (players > 0 && players <= ALL_PLAYERS) ||
           report_error(log, NOWHERE,
                        "%u is no set of players. Give a bit for each of 1 to %d of them, from the lowest.", players,
                        MAX_PLAYERS);
}

bool api_step(pogo_world *w, tick_input input, report *log) {
    play *p = api_play(w, log);
    if (!p || !play_step(p, input_members(input) ? input : input | input_party(w->party), log))
        return false;
    w->party = 0;
    return true;
}

unsigned pogo_world_players(const pogo_world *w) {
    return w->party ? w->party : w->sim->now.party.members;
}

bool pogo_world_set_players(pogo_world *w, unsigned players, pogo_report *log) {
    if (!api_play(w, log) || !api_check_party(players, log))
        return false;
    w->party = players;
    return true;
}

bool pogo_world_step_players(pogo_world *w, const unsigned *buttons, size_t count, pogo_report *log) {
    tick_input input = 0;
    if (!api_check_players(count, log))
        return false;
    for (int player = 0; (size_t)player < count; player++) {
        if (buttons[player] && !(pogo_world_players(w) >> player & 1))
            return report_error(log, NOWHERE,
                                "player %d has buttons, but is not in the game. Call pogo_world_set_players first.",
                                player + 1);
        input |= input_of(player, buttons[player]);
    }
    return api_step(w, input, log);
}

static bool is_player(int player) {
    return player >= 1 && player <= MAX_PLAYERS;
}

pogo_actor pogo_player_hero(const pogo_world *w, int player) {
    return api_actor(is_player(player) ? party_hero(w->sim, player - 1) : NULL);
}

unsigned pogo_player_held(const pogo_world *w, int player) {
    return is_player(player) ? w->sim->now.players[player - 1].held : 0;
}

int64_t pogo_player_share(const pogo_world *w, int player, pogo_share what) {
    player_share shares[MAX_PLAYERS];
    if (!is_player(player) || !w->campaign)
        return 0;
    play_shares(campaign_play(w->campaign), shares);
    switch (what) {
    case POGO_SHARE_SCORE: return shares[player - 1].score;
    case POGO_SHARE_ITEMS: return shares[player - 1].items;
    case POGO_SHARE_DEFEATS: return shares[player - 1].defeats;
    case POGO_SHARE_DEATHS: return shares[player - 1].deaths;
    default: return 0;
    }
}
