/* What each player has earned, and what a hero leaves to a partner. */
#include "sim/party_parts.h"

#include "base/hash.h"
#include "sim/lists.h"

_Static_assert(MAX_VARS <= 64, "`gifts` has a bit for each");

/* ---- Shares ---- */

int64_t party_score(const world *w) {
    value score = w->defs->score ? w->vars[w->defs->score - w->defs->vars] : value_integer(0);
    return score.type == VALUE_INTEGER ? score.integer : value_to_count(score);
}

/* Sums wrap, as Lua's integers do. */
void party_credit(world *w, int player) {
    int64_t score = party_score(w), *share = &w->now.players[player].share.score;
    *share = (int64_t)((uint64_t)*share + (uint64_t)score - (uint64_t)w->turn.score);
    w->turn.score = score;
    w->now.party.scorer = (uint8_t)player;
}

static void count(int32_t *total) {
    *total += *total < MAX_HEALTH;
}

bool party_spares(const world *w, const actor *a, const actor *source) {
    int victim = actor_player(w, a), attacker = party_owner(w, source);
    return victim != NONE && attacker != NONE && attacker != victim;
}

void party_note_damage(world *w, const actor *a, const actor *source) {
    int owner = party_owner(w, source), player = owner != NONE ? owner : w->turn.focus - 1;
    if (player == NONE || actor_is_hero(w, a))
        return;
    party_credit(w, w->turn.focus ? w->turn.focus - 1 : w->now.party.scorer);
    w->now.party.scorer = (uint8_t)player;
    if (a->defeated)
        count(&w->now.players[player].share.defeats);
}

/* As play_item_is_untaken will have it once the tick is settled. */
static bool is_untaken_item(const actor *a) {
    if (!a || !a->kind->item || a->object == NONE || !a->alive || a->defeated || a->chosen == ACTION_REMOVE)
        return false;
    bool has_chosen = a->chosen >= 0 && a->chosen < a->kind->action_count;
    return (has_chosen ? &a->kind->actions[a->chosen] : a->action)->next != ACTION_REMOVE;
}

/* ---- Hooks that are about a player ---- */

static void hash_vars_of(const world *w, const actor *hero, uint64_t hashes[MAX_VARS]) {
    for (int32_t i = 0; i < hero->kind->var_count; i++)
        hashes[i] = hero->kind->vars[i].of_stock ? 0 : value_hash_in(HASH_START, w, actor_vars(w, hero)[i]);
}

/* A thing gives a hero something by being used, or by a touch that changes it. An enemy's touch does neither. */
static bool has_given(const actor *thing, const hook_event *event) {
    if (event->type != HOOK_TOUCH)
        return event->type != HOOK_DAMAGED && event->type != HOOK_IMPACT;
    return !thing->alive || !thing->visible || thing->chosen != NONE || thing->defeat_pending;
}

void party_run_hook(world *w, const hook *list, actor *self, hook_event *event) {
    int outer = w->turn.focus - 1, owner = party_owner(w, self), visitor = party_owner(w, event->other);
    int player = owner != NONE ? owner : visitor != NONE ? visitor : outer;
    if (!list || player == NONE) {
        hook_run(list, w, self, event);
        return;
    }
    const actor *hero = party_standing(w, player), *thing = owner != NONE ? event->other : self;
    bool was_item = outer == NONE && is_untaken_item(thing);
    uint64_t before[MAX_VARS], after[MAX_VARS];
    if (hero)
        hash_vars_of(w, hero, before);
    party_credit(w, outer != NONE ? outer : w->now.party.scorer);
    w->turn.focus = player + 1;
    hook_run(list, w, self, event);
    w->turn.focus = outer + 1;
    party_credit(w, player);
    player_state *p = &w->now.players[player];
    if (was_item && !is_untaken_item(thing))
        count(&p->share.items);
    if (!hero || !party_standing(w, player) || !has_given(thing, event))
        return;
    hash_vars_of(w, hero, after);
    for (int32_t i = 0; i < hero->kind->var_count; i++)
        p->gifts |= (uint64_t)(before[i] != after[i]) << i;
}

/* ---- What a hero leaves ---- */

static bool is_same(const world *w, value a, value b) {
    return value_hash_in(HASH_START, w, a) == value_hash_in(HASH_START, w, b);
}

/* What was there from the start is not passed on. */
static void pass_items(world *w, const value_list *from, int32_t first, value *to) {
    value_list *list = first < from->count ? list_own(w, to) : NULL;
    for (int32_t i = first; list && i < from->count && list->count < MAX_LIST_ITEMS; i++)
        if (!list_append(w, list, from->items[i]))
            return;
}

/* Counts add up, and nothing else replaces what the heir has of its own. Returns whether the heir took it. */
static bool pass_value(world *w, const var_def *def, value from, value *to) {
    value initial = def->initial;
    bool are_whole = from.type == VALUE_INTEGER && to->type == VALUE_INTEGER && initial.type == VALUE_INTEGER;
    if (from.type == VALUE_LIST && to->type == VALUE_LIST)
        pass_items(w, from.list, initial.list->count, to);
    else if (are_whole && initial.integer == 0 && from.integer > 0)
        to->integer = (int64_t)((uint64_t)to->integer + (uint64_t)from.integer);
    else if (are_whole)
        to->integer = from.integer > initial.integer && from.integer > to->integer ? from.integer : to->integer;
    else if (value_fits(initial, from) && is_same(w, *to, initial))
        *to = from;
    return is_same(w, *to, from);
}

static void repoint(value *vars, int32_t count, const actor *from, const actor *to) {
    for (value *v = vars; v < vars + count; v++)
        if (v->type == VALUE_REF && v->ref.id == from->id)
            *v = value_ref(actor_handle(to));
}

/* Whether the hero holds it in a variable that is not among `passed`, as it might a weapon that it made. */
static bool is_belonging(const world *w, const actor *hero, uint64_t passed, const actor *a) {
    for (int32_t i = 0; i < hero->kind->var_count; i++) {
        value v = actor_vars(w, hero)[i];
        if (v.type == VALUE_REF && v.ref.id == a->id && !hero->kind->vars[i].of_stock && !(passed >> i & 1))
            return true;
    }
    return false;
}

/* In a game for one the level ends with its hero, so scripts keep keys in it and take references to it for granted. */
void party_note_removal(world *w, const actor *a) {
    int player = actor_player(w, a), next = party_player_for(w, NULL);
    const actor *heir = player == NONE ? NULL : party_standing(w, next);
    if (!heir || heir == a)
        return;
    uint64_t passed = 0;
    for (int32_t i = 0; i < a->kind->var_count; i++) {
        int32_t var = w->now.players[player].gifts >> i & 1
                          ? FIND_NAMED(heir->kind->vars, heir->kind->var_count, a->kind->vars[i].name)
                          : NONE;
        if (var == NONE)
            continue;
        passed |= (uint64_t)pass_value(w, &heir->kind->vars[var], actor_vars(w, a)[i], &actor_vars(w, heir)[var]) << i;
        w->now.players[next].gifts |= UINT64_C(1) << var;
    }
    repoint(w->vars, w->defs->var_count, a, heir);
    for (const actor *other = w->actors; other < w->actors + w->now.slots_used; other++)
        if (other->kind && other->kind->var_count > 0 && !is_belonging(w, a, passed, other))
            repoint(actor_vars(w, other), other->kind->var_count, a, heir);
}
