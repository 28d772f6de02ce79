/* The party's part in a tick: joining and leaving, going down and coming back, and keeping together. */
#include "sim/party_parts.h"

#include "sim/body.h"
#include "sim/camera.h"
#include "sim/table.h"

enum {
    MOST_DEFEAT_TICKS = 5 * TICKS_PER_SECOND, /* after which a defeated hero that is still there is removed */
    OVERDUE_TICKS = TICKS_PER_SECOND,         /* for which a hero waits for a partner to find footing */
    SHORT_WAY = PX(48),
};

/* ---- Joining and leaving ---- */

/* So that the level is not lost by a player's leaving, the best hero goes to one who stays. */
static void hand_over(world *w, unsigned members) {
    int best = party_player_for(w, NULL), heir = party_first(members);
    for (int player = 0; player < MAX_PLAYERS; player++)
        if (members >> player & 1 && (party_standing(w, best) ? party_standing : party_hero)(w, player))
            return;
    player_state *from = &w->now.players[best], *to = &w->now.players[heir], kept = *to;
    *to = *from;
    *from = kept;
    from->share = to->share;
    to->share = kept.share;
    to->held = kept.held;
}

static void change_members(world *w, unsigned members) {
    party_state *party = &w->now.party;
    party->took_part |= (uint8_t)(party->members | members);
    party->is_shared = true;
    hand_over(w, members);
    party->members = (uint8_t)members;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        player_state *p = &w->now.players[player];
        if (party_has(w, player))
            continue;
        if (party_hero(w, player)) {
            actor_kill(w, party_hero(w, player));
            table_settle(w);
        }
        *p = (player_state){.owes_life = p->owes_life, .share = p->share};
    }
}

void party_begin_tick(world *w, tick_input input) {
    world_state *now = &w->now;
    w->turn = (party_turn){
        .input = input, .lock = now->camera.lock, .has_cutscene = now->cutscene.def != NULL, .score = party_score(w)};
    if (input_members(input) && input_members(input) != now->party.members)
        change_members(w, input_members(input));
    EACH_MEMBER (player, w)
        party_note_buttons(&now->players[player], input_buttons(input, player));
    now->party.speech_ticks = now->speech_count > 0 ? now->party.speech_ticks + 1 : 0;
}

/* ---- Going down and coming back ---- */

static void note_fate(world *w, int player) {
    player_state *p = &w->now.players[player];
    const actor *hero = party_hero(w, player);
    player_fate fate = party_standing(w, player) ? FATE_UP
                       : hero                    ? FATE_DEFEATED
                       : p->hero.id              ? FATE_GONE
                                                 : FATE_ARRIVING;
    if (fate == p->fate)
        return;
    if (fate == FATE_UP) {
        p->owes_life = false;
        party_restart_trail(p, hero);
    } else if (p->fate == FATE_UP && !w->now.exit) {
        /* One whom the view had left behind could not see where it was going. */
        p->owes_life = p->wait == 0 || rect_holds(world_view(w), (point){p->footing.x, p->footing.y - 1});
        p->share.deaths++;
    }
    p->fate = (uint8_t)fate;
    p->wait = 0;
}

/* The variable that the player's return takes a life from, or NULL if that is free. */
static value *purse_for(const world *w, const player_state *p) {
    if (!p->owes_life || !w->defs->lives || w->turn.input & INPUT_LIVES_FREE)
        return NULL;
    value *lives = &w->vars[w->defs->lives - w->defs->vars];
    return lives->type == VALUE_INTEGER || lives->type == VALUE_REAL ? lives : NULL;
}

/* Tries each partner who is in view, the leader first. */
static bool with_a_host(world *w, int player, bool (*place)(world *, int, const actor *, urgency), urgency how) {
    for (int i = 0; i < MAX_PLAYERS; i++) {
        int partner = (w->now.party.leader + i) % MAX_PLAYERS;
        const actor *host = partner == player ? NULL : party_standing(w, partner);
        if (host && w->now.players[partner].wait == 0 && place(w, player, host, how))
            return true;
    }
    return false;
}

/* The last life is the one in play, and is not for spending. */
static void come_back(world *w, int player) {
    player_state *p = &w->now.players[player];
    int32_t late = p->wait - (p->fate == FATE_GONE ? RETURN_TICKS : 0);
    value *lives = purse_for(w, p);
    if (late < 0 || (lives && (w->turn.input & INPUT_LIVES_OUT || value_to_count(*lives) <= 1)) ||
        !with_a_host(w, player, party_spawn, late < OVERDUE_TICKS ? URGENCY_LOW : URGENCY_HIGH))
        return;
    if (lives) {
        *lives = value_integer(value_to_count(*lives) - 1);
        w->now.party.lives_spent++;
    }
    note_fate(w, player);
}

static void keep_in_sight(world *w, int player) {
    player_state *p = &w->now.players[player];
    int32_t late = p->wait - FETCH_TICKS;
    if (party_is_walled_in(w, party_hero(w, player)))
        with_a_host(w, player, party_bring, URGENCY_HIGH);
    else if (late >= 0 && with_a_host(w, player, party_bring, late < OVERDUE_TICKS ? URGENCY_LOW : URGENCY_HIGH))
        p->fetched_on = w->now.tick;
}

static void look_after(world *w, int player) {
    player_state *p = &w->now.players[player];
    p->owes_life &= w->now.checkpoint_tick != w->now.tick;
    p->wait += p->fate != FATE_UP && w->now.speech_count == 0;
    if (p->fate == FATE_UP)
        keep_in_sight(w, player);
    else if (p->fate != FATE_DEFEATED)
        come_back(w, player);
    else if (p->wait >= MOST_DEFEAT_TICKS && party_outlives(w, party_hero(w, player)))
        actor_kill(w, party_hero(w, player));
}

/* ---- Doors, arenas and gates ---- */

void party_note_teleport(world *w, const actor *a, point from) {
    int player = actor_player(w, a);
    if (player == NONE)
        return;
    w->turn.teleported |= 1U << player;
    const player_state *p = &w->now.players[player];
    bool is_own_move = w->mover == a && w->hook_depth == 0;
    bool is_far = distance_squared(from, (point){a->x, a->y}) > (int64_t)SHORT_WAY * SHORT_WAY;
    /* A script that puts a fallen hero back on its feet takes nobody with it. */
    bool leads = p->fate != FATE_DEFEATED && p->wait == 0 && (!party_sees(w, a) || (is_far && !is_own_move));
    if (leads && !w->turn.door)
        w->turn.door = player + 1;
}

/* Makes the host the leader, and brings to it all but those who are within `keep` and on its side of every wall. */
static void rally(world *w, const actor *host, rect keep) {
    int leader = actor_player(w, host);
    w->now.party.leader = (uint8_t)leader;
    party_restart_trail(&w->now.players[leader], host);
    w->now.players[leader].claim = w->now.tick;
    EACH_MEMBER (player, w) {
        const actor *hero = party_standing(w, player);
        if (hero && hero != host && !(w->turn.teleported >> player & 1) &&
            (!rect_holds(keep, actor_centre(hero)) || party_wall_between(w, hero, host, &(point){0, 0})))
            party_bring(w, player, host, URGENCY_NOW);
    }
}

void party_gather(world *w, const actor *host) {
    w->turn.teleported = 0;
    rally(w, host, (rect){0});
    table_settle(w);
}

static const actor *deepest_in(const world *w, const actor *room) {
    const actor *best = NULL;
    int64_t least = INT64_MAX;
    EACH_MEMBER (player, w) {
        const actor *hero = party_standing(w, player);
        if (!hero || !rect_overlaps(actor_box(room), actor_box(hero)))
            continue;
        int64_t distance = distance_squared(actor_centre(hero), actor_centre(room));
        if (distance < least) {
            least = distance;
            best = hero;
        }
    }
    return best;
}

/* Whoever a gate has just shut out is brought to the one who has got furthest. Otherwise that one, coming back beside
 * a partner, could be shut out too. */
static void pass_gates(world *w) {
    int first = NONE;
    EACH_MEMBER (player, w)
        if (party_standing(w, player) && (first == NONE || w->now.players[player].claim > w->now.players[first].claim))
            first = player;
    EACH_MEMBER (player, w) {
        const actor *hero = party_standing(w, player);
        point wall;
        if (hero && party_wall_between(w, hero, party_hero(w, first), &wall) &&
            rect_holds(rect_grown(w->turn.changed_area, PX(1)), wall))
            party_bring(w, player, party_hero(w, first), URGENCY_NOW);
    }
}

/* An arena's walls are made for one, whom no partner's head lifts over them. So its sides go on above its top. */
static void keep_in_arena(world *w) {
    const actor *room = world_actor(w, w->now.camera.lock);
    EACH_MEMBER (player, w) {
        actor *hero = party_standing(w, player);
        if (!room || !hero || hero->moved_on != w->now.tick || w->turn.teleported >> player & 1)
            continue;
        rect walls = actor_box(room), box = actor_box(hero);
        fixed back = max_of(walls.left - box.left, 0) + min_of(walls.right - box.right, 0);
        if (back != 0 && box.bottom <= walls.top && hero->from_x >= walls.left && hero->from_x < walls.right)
            body_push(w, hero, back, 0);
    }
}

static void keep_together(world *w) {
    const party_turn *turn = &w->turn;
    const actor *room = world_actor(w, turn->arena), *host = turn->door ? party_standing(w, turn->door - 1) : NULL;
    const actor *trigger = world_actor(w, w->now.cutscene.hero);
    if (host) {
        rally(w, host, (rect){0});
        if (!camera_is_directed(&w->now.camera))
            camera_reset(w);
    } else if (room && deepest_in(w, room)) {
        rally(w, deepest_in(w, room), actor_box(room));
    } else if (!turn->has_cutscene && trigger && actor_is_hero(w, trigger) && !trigger->defeated) {
        rally(w, trigger, rect_grown(actor_box(trigger), SHORT_WAY));
    } else if (turn->has_shut) {
        pass_gates(w);
    }
}

/* ---- The whole ---- */

void party_start(world *w) {
    const actor *host = world_hero(w);
    w->now.party.leader = (uint8_t)party_first(w->now.party.members);
    EACH_MEMBER (player, w) {
        if (host && !party_hero(w, player))
            party_spawn(w, player, host, URGENCY_NOW);
        note_fate(w, player);
    }
    table_settle(w);
}

void party_end_tick(world *w) {
    w->turn.changed_area = w->terrain.changed ? w->terrain.changed_area : (rect){0};
    table_settle(w);
    party_credit(w, w->now.party.scorer);
    EACH_MEMBER (player, w)
        note_fate(w, player);
    party_bounce(w);
    keep_in_arena(w);
    keep_together(w);
    if (w->now.speech_count == 0)
        party_lead(w);
    EACH_MEMBER (player, w)
        if (!w->now.exit)
            look_after(w, player);
    table_settle(w);
}
