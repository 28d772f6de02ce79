/* Who leads, and the view that holds them all.
 *
 * No level says which way is forward. So the lead goes to whoever last got somewhere: onto ground that no hero has
 * trodden, or else a fair way from the others by the player's own doing. A fall onto trodden ground is a setback. */
#include "sim/party_parts.h"

#include "sim/surface.h"

enum {
    SQUARE = PX(64), /* of `trodden` */
    STRIDE = PX(48),
    NEW_GROUND_TICKS = 2 * TICKS_PER_SECOND, /* that it adds to a claim */
    LEAD_TICKS = TICKS_PER_SECOND,           /* by which a claim must pass the leader's */
    SETBACK = -2 * LEAD_TICKS,
    FALL_VIEWS = 4, /* how far down a landing is looked for */
    /* Of the view's size: what the leader sees past itself at least, and how much of its way the view goes a tick. */
    LEAD_MARGIN_X_DIVISOR = 5,
    LEAD_MARGIN_Y_DIVISOR = 8,
    EASE_DIVISOR = 6,
    EDGE_MARGIN = PX(8),
    LOOK_BACK_SPEED = PX(4),
};

/* ---- The lead ---- */

static uint64_t *trodden_row(world *w, point at) {
    return &w->now.party.trodden[(uint32_t)floor_div(at.y, SQUARE) % TRODDEN_ROWS];
}

static uint64_t trodden_bit(point at) {
    return UINT64_C(1) << (uint32_t)floor_div(at.x, SQUARE) % 64;
}

void party_restart_trail(player_state *p, const actor *hero) {
    p->footing = p->milestone = (point){hero->x, hero->y};
    p->has_bounced = false;
    p->wait = p->claim = 0;
}

static int64_t distance_from_others(const world *w, int player, point at) {
    int64_t total = 0;
    EACH_MEMBER (other, w) {
        const actor *hero = other == player ? NULL : party_standing(w, other);
        total += hero ? fixed_length((int64_t)at.x - hero->x, (int64_t)at.y - hero->y) : 0;
    }
    return total;
}

static void tread(world *w, int player, point at, bool counts) {
    player_state *p = &w->now.players[player];
    if (!p->held && at.x == p->footing.x && at.y == p->footing.y)
        p->claim = min_of(p->claim, w->now.tick); /* one who rests is soon passed */
    p->footing = at;
    p->has_bounced = false;
    if (counts && !(*trodden_row(w, at) & trodden_bit(at))) {
        *trodden_row(w, at) |= trodden_bit(at);
        /* One who is only carried there passes those who rest, but not one who is on the way elsewhere. */
        p->claim = max_of(p->claim, w->now.tick + (p->held ? NEW_GROUND_TICKS : 0));
    }
    if (distance_squared(at, p->milestone) < (int64_t)STRIDE * STRIDE)
        return;
    if (counts && p->held && distance_from_others(w, player, at) > distance_from_others(w, player, p->milestone))
        p->claim = max_of(p->claim, w->now.tick);
    p->milestone = at;
}

/* One who goes down again, when nobody has got anywhere since it was brought back up, means it. */
static void fall(world *w, player_state *p, const actor *hero) {
    fixed bottom = w->terrain.bounds.bottom, lowest = min_of(bottom, hero->y + FALL_VIEWS * w->defs->view_height);
    probe from = probe_of(&w->terrain, hero);
    point landing = {hero->x, hero->clip == CLIP_NONE ? NO_FLOOR : surface_floor(&from, max_of(lowest, hero->y))};
    bool insists = p->fetched_on > 0;
    EACH_MEMBER (other, w)
        insists &= &w->now.players[other] == p || w->now.players[other].claim < p->fetched_on + NEW_GROUND_TICKS / 2;
    bool leads_on =
        landing.y == NO_FLOOR ? lowest < bottom : insists || !(*trodden_row(w, landing) & trodden_bit(landing));
    p->claim = leads_on ? w->now.tick + NEW_GROUND_TICKS : SETBACK;
    p->milestone = (point){hero->x, hero->y};
}

static void follow_trail(world *w, int player, const actor *hero, bool anyone_seen) {
    player_state *p = &w->now.players[player];
    bool is_seen = party_sees(w, hero), counts = is_seen || player == w->now.party.leader;
    p->wait = is_seen || !anyone_seen ? 0 : p->wait + 1;
    if (party_has_footing(hero))
        tread(w, player, (point){hero->x, hero->y}, counts);
    else if (counts && hero->vy > 0 && hero->y > p->footing.y + w->defs->view_height / 3)
        fall(w, p, hero);
    /* A lock or a line can keep the view from its leader. */
    if (p->wait > FETCH_TICKS / 2)
        p->claim = SETBACK;
}

void party_lead(world *w) {
    party_state *party = &w->now.party;
    bool anyone_seen = false, is_watching = w->now.cutscene.def || w->now.camera.pan_left > 0;
    EACH_MEMBER (player, w)
        anyone_seen |= !is_watching && party_standing(w, player) && party_sees(w, party_hero(w, player));
    EACH_MEMBER (player, w) {
        actor *hero = party_standing(w, player);
        if (hero)
            follow_trail(w, player, hero, anyone_seen);
        if (hero && w->now.players[player].wait > 0)
            hero->mercy = max_of(hero->mercy, 2); /* its next turn takes one off */
    }
    EACH_MEMBER (player, w) {
        const player_state *p = &w->now.players[player], *leader = &w->now.players[party->leader];
        bool is_lost = !party_standing(w, party->leader) || (leader->wait > FETCH_TICKS / 2 && p->wait == 0);
        if (party_standing(w, player) && (is_lost || p->claim > leader->claim + LEAD_TICKS))
            party->leader = (uint8_t)player;
    }
}

/* ---- The view ---- */

/* Where the view would rest on this hero alone. A jump does not move it. */
static point resting_view(const world *w, const player_state *p, const actor *hero) {
    const definitions *defs = w->defs;
    if (party_floats(hero))
        return (point){hero->x - defs->view_width / 2, actor_centre(hero).y - defs->view_height / 2};
    return (point){hero->x - (defs->camera.left + defs->camera.right) / 2,
                   max_of(p->footing.y, hero->y) - defs->camera.rest_y + w->now.camera.look};
}

/* Moves the view as little as it must to show the whole area, or the middle of one that is too large. */
static point showing(const world *w, point view, rect area) {
    fixed left = area.right - w->defs->view_width, top = area.bottom - w->defs->view_height;
    return (point){left > area.left ? (left + area.left) / 2 : clamp(view.x, left, area.left),
                   top > area.top ? (top + area.top) / 2 : clamp(view.y, top, area.top)};
}

static fixed eased(fixed from, fixed to, fixed slack) {
    fixed goal = clamp(from, to - slack, to + slack);
    return approach(from, goal, max_of(abs_of(goal - from) / EASE_DIVISOR, PX(1)));
}

point party_frame(world *w) {
    const definitions *defs = w->defs;
    camera *c = &w->now.camera;
    const actor *leader = party_leader(w);
    if (!w->turn.has_looked)
        c->look = approach(c->look, 0, LOOK_BACK_SPEED);
    rect all = actor_box(leader), rests = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    EACH_MEMBER (player, w) {
        const actor *hero = party_standing(w, player);
        if (!hero)
            continue;
        point rest = resting_view(w, &w->now.players[player], hero);
        rests = rect_union(rests, (rect){rest.x, rest.y, rest.x, rest.y});
        all = rect_union(all, actor_box(hero));
    }
    fixed slack = party_floats(leader) ? 0 : abs_of(defs->camera.right - defs->camera.left) / 2;
    point view = {eased(c->x, (rests.left + rests.right) / 2, slack), eased(c->y, (rests.top + rests.bottom) / 2, 0)};
    point margin = {defs->view_width / LEAD_MARGIN_X_DIVISOR, defs->view_height / LEAD_MARGIN_Y_DIVISOR};
    rect box = actor_box(leader);
    return showing(w, showing(w, view, rect_grown(all, EDGE_MARGIN)),
                   (rect){box.left - margin.x, box.top - margin.y, box.right + margin.x, box.bottom + margin.y});
}
