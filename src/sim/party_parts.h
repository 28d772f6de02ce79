/* party_parts.h: what the party's files share. */
#pragma once

#include "sim/world.h"

// NOLINTBEGIN(bugprone-macro-parentheses): it declares its argument
#define EACH_MEMBER(player, w)                                                                                         \
    for (int player = 0; (player) < MAX_PLAYERS; (player)++)                                                           \
        if (party_has(w, player))
// NOLINTEND(bugprone-macro-parentheses)

static inline bool party_sees(const world *w, const actor *hero) {
    return rect_holds(world_view(w), actor_centre(hero));
}

/* Whether it flies, swims or is seen from above. */
static inline bool party_floats(const actor *hero) {
    return hero->action->camera == CAMERA_CENTRE || (hero->action->camera == CAMERA_AUTO && hero->gravity == 0);
}

static inline bool party_has_footing(const actor *hero) {
    return hero->grounded || hero->gravity == 0 || party_floats(hero);
}

/* The player whose hero it is, or whose hero's shot. NONE for any other, and for NULL. */
int party_owner(const world *w, const actor *a);

/* ---- party_lead.c ---- */

/* Notes where each hero has got to and who is out of view, and chooses the leader. */
void party_lead(world *w);
/* For a hero that has just been put where it is. */
void party_restart_trail(player_state *p, const actor *hero);

/* ---- party_place.c ---- */

typedef enum {
    URGENCY_LOW,  /* only to a host with safe footing */
    URGENCY_HIGH, /* also to one in the air over a floor */
    URGENCY_NOW,  /* wherever the host is */
} urgency;

/* These two put a player's hero beside `host`: the one that it has, or a new one. False if there is no place. */
bool party_bring(world *w, int player, const actor *host, urgency how);
bool party_spawn(world *w, int player, const actor *host, urgency how);
/* Where the line from one's centre to the other's first meets a wall. False if it meets none. */
bool party_wall_between(const world *w, const actor *from, const actor *to, point *at);
/* Whether it is in the tiles with no way out. */
bool party_is_walled_in(const world *w, const actor *hero);
/* Bounces each hero that has come down on another. */
void party_bounce(world *w);

/* ---- party_share.c ---- */

int64_t party_score(const world *w);
/* Gives the points that have come since the last call to `player`. */
void party_credit(world *w, int player);
