/* Which player a hook sees, whose buttons count, and the party's state as a list of numbers. */
#include "sim/party_parts.h"

/* How long a speech box is its opener's alone, so that a partner's jump neither closes nor answers it. */
enum { OWN_SPEECH_TICKS = TICKS_PER_SECOND, OWN_QUESTION_TICKS = 4 * TICKS_PER_SECOND };

actor *party_hero(const world *w, int player) {
    return world_actor(w, w->now.players[player].hero);
}

actor *party_standing(const world *w, int player) {
    actor *hero = party_hero(w, player);
    return hero && hero->alive && !hero->defeated && hero->shot_state == SHOT_NONE ? hero : NULL;
}

actor *party_leader(const world *w) {
    actor *leader = party_standing(w, w->now.party.leader);
    return leader ? leader : world_hero(w);
}

int party_owner(const world *w, const actor *a) {
    const actor *wielder = a ? weapon_wielder(w, a) : NULL;
    return a ? actor_player(w, wielder ? wielder : a) : NONE;
}

/* Less is nearer. One who stands comes before one who is defeated, and that before one who is gone. */
static int64_t remoteness(const world *w, int player, const actor *a) {
    const int64_t step = INT64_MAX / 4;
    const actor *hero = party_hero(w, player);
    if (!hero)
        return w->now.players[player].hero.id ? 2 * step : 3 * step;
    int64_t distance = !a                         ? 0
                       : hero->ground.id == a->id ? -1
                                                  : distance_squared((point){a->x, a->y}, (point){hero->x, hero->y});
    return party_standing(w, player) ? distance : step + distance / 4;
}

int party_player_for(const world *w, const actor *a) {
    int owner = party_owner(w, a), focus = w->turn.focus - 1, nearest = 0;
    if (owner != NONE && (a->shot_state == SHOT_NONE || party_standing(w, owner)))
        return owner;
    if (focus != NONE && (w->drawing || party_standing(w, focus)))
        return focus;
    int64_t least = INT64_MAX;
    EACH_MEMBER (player, w) {
        int64_t far = remoteness(w, player, a);
        if (far < least) {
            least = far;
            nearest = player;
        }
    }
    return nearest;
}

bool party_outlives(const world *w, const actor *a) {
    int player = a ? actor_player(w, a) : NONE;
    return player != NONE && !party_standing(w, player) && party_standing(w, party_player_for(w, NULL));
}

int party_opener(const world *w, const actor *speaker) {
    int owner = party_owner(w, speaker);
    return w->turn.focus ? w->turn.focus - 1 : owner != NONE ? owner : w->now.party.leader;
}

unsigned party_readers(const world *w) {
    const party_state *party = &w->now.party;
    int32_t own_ticks = w->now.speeches[0].choice_count > 0 ? OWN_QUESTION_TICKS : OWN_SPEECH_TICKS;
    return party->speech_ticks < own_ticks && party_has(w, party->reader) ? 1U << party->reader : party->members;
}

unsigned party_reader_presses(const world *w) {
    unsigned readers = party_readers(w), pressed = 0;
    for (int player = 0; player < MAX_PLAYERS; player++)
        pressed |= readers >> player & 1 ? w->now.players[player].pressed : 0U;
    return pressed;
}

tick_input party_trim_input(const world *w, tick_input input) {
    unsigned before = w->now.party.members, members = input_members(input) ? input_members(input) : before;
    tick_input kept = (input & INPUT_INVINCIBLE) | (members == before ? 0 : input_party(members));
    if (party_size(members) > 1)
        kept |= input & (INPUT_LIVES_FREE | INPUT_LIVES_OUT);
    for (int player = 0; player < MAX_PLAYERS; player++)
        kept |= members >> player & 1 ? input_of(player, input_buttons(input, player)) : 0;
    return kept;
}

#define VISIT(type, place, low, high) ((place) = (type)visit(context, (int64_t)(place), low, high))

static void visit_player(player_state *p, party_visitor *visit, void *context) {
    const int64_t far = MAX_POSITION + 2 * MAX_BOX, late = 2 * (int64_t)MAX_INPUT_TICKS;
    VISIT(int32_t, p->hero.slot, 0, MAX_ACTORS - 1);
    VISIT(uint32_t, p->hero.id, 0, UINT32_MAX);
    VISIT(uint8_t, p->held, 0, UINT8_MAX);
    VISIT(uint8_t, p->pressed, 0, UINT8_MAX);
    VISIT(uint8_t, p->fate, FATE_ARRIVING, FATE_GONE);
    VISIT(bool, p->owes_life, 0, 1);
    VISIT(bool, p->has_bounced, 0, 1);
    VISIT(int32_t, p->wait, 0, late);
    VISIT(int32_t, p->claim, -late, late);
    VISIT(int32_t, p->fetched_on, 0, late);
    VISIT(fixed, p->footing.x, -far, far);
    VISIT(fixed, p->footing.y, -far, far);
    VISIT(fixed, p->milestone.x, -far, far);
    VISIT(fixed, p->milestone.y, -far, far);
    VISIT(uint64_t, p->gifts, INT64_MIN, INT64_MAX);
    VISIT(int64_t, p->share.score, INT64_MIN, INT64_MAX);
    VISIT(int32_t, p->share.items, 0, MAX_HEALTH);
    VISIT(int32_t, p->share.defeats, 0, MAX_HEALTH);
    VISIT(int32_t, p->share.deaths, 0, late);
}

void party_visit(party_state *party, player_state players[MAX_PLAYERS], party_visitor *visit, void *context) {
    VISIT(uint8_t, party->members, FIRST_PLAYER, ALL_PLAYERS);
    VISIT(uint8_t, party->took_part, FIRST_PLAYER, ALL_PLAYERS);
    VISIT(uint8_t, party->leader, 0, MAX_PLAYERS - 1);
    VISIT(uint8_t, party->reader, 0, MAX_PLAYERS - 1);
    VISIT(uint8_t, party->scorer, 0, MAX_PLAYERS - 1);
    VISIT(int32_t, party->speech_ticks, 0, MAX_INPUT_TICKS);
    VISIT(int32_t, party->lives_spent, 0, MAX_PLAYERS * MAX_INPUT_TICKS);
    for (int row = 0; row < TRODDEN_ROWS; row++)
        VISIT(uint64_t, party->trodden[row], INT64_MIN, INT64_MAX);
    for (int player = 0; player < MAX_PLAYERS; player++)
        visit_player(&players[player], visit, context);
}
