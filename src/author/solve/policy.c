#include "author/solve/policy.h"

#include "base/compiler.h"
#include "base/random.h"

enum { LONG_WAIT = 100, USE_TICKS = 8 };

static int32_t roll(policy *p, int32_t low, int32_t high) {
    return (int32_t)random_between(&p->random, low, high);
}

static bool chance(policy *p, int32_t percent) {
    return roll(p, 0, 99) < percent;
}

#define ONE_OF(p, options) (options)[roll(p, 0, (int32_t)COUNT_OF(options) - 1)]

/* Each rollout draws its own odds, so that both a plain long run and a flurry of moves are likely. */
policy policy_start(const policy_params *plan, const world *w) {
    static const int32_t jumps[] = {10, 50, 50, 85}, pogos[] = {0, 0, 15, 35}, fires[] = {0, 0, 0, 15},
                         fight_fires[] = {0, 0, 20, 70}, aims[] = {0, 0, 0, 10}, fight_aims[] = {0, 10, 40, 90},
                         lengths[] = {8, 20, 20, 40};
    policy p = {.plan = *plan, .random = plan->seed};
    p.jump_percent = ONE_OF(&p, jumps);
    p.pogo_percent = ONE_OF(&p, pogos);
    p.fire_percent = plan->fights ? ONE_OF(&p, fight_fires) : ONE_OF(&p, fires);
    p.aim_percent = plan->fights ? ONE_OF(&p, fight_aims) : ONE_OF(&p, aims);
    p.longest = ONE_OF(&p, lengths);
    if (p.plan.lean_x == 0)
        p.plan.lean_x = chance(&p, 50) ? 1 : -1;
    if (p.plan.lean_y == 0)
        p.plan.lean_y = chance(&p, 60) ? -1 : 1;
    if (chance(&p, 12)) {
        p.ticks_left = roll(&p, 1, LONG_WAIT);
    } else if (chance(&p, 40)) {
        p.buttons = plan->script_length > 0 ? plan->script[plan->script_length - 1] : world_player(w, NULL)->held;
        p.ticks_left = roll(&p, 1, p.longest);
    }
    return p;
}

/* One of two opposite buttons, or neither. */
static unsigned steer(policy *p, int32_t lean, int32_t percent, unsigned less, unsigned more) {
    if (!chance(p, percent))
        return 0;
    return (lean > 0) == chance(p, p->plan.hurries ? 92 : 80) ? more : less;
}

static void begin_stretch(policy *p, const actor *hero) {
    bool floats = hero && hero->gravity == 0;
    p->aiming = false;
    p->buttons = steer(p, p->plan.lean_x, floats ? 60 : p->plan.hurries ? 95 : 85, BUTTON_LEFT, BUTTON_RIGHT);
    p->buttons |= steer(p, p->plan.lean_y, floats ? 75 : 20, BUTTON_UP, BUTTON_DOWN);
    p->buttons |= chance(p, floats ? p->jump_percent / 2 : p->jump_percent) ? BUTTON_JUMP : 0;
    p->buttons |= chance(p, p->pogo_percent) ? BUTTON_POGO : 0;
    p->buttons |= chance(p, p->fire_percent) ? BUTTON_FIRE : 0;
    p->buttons |= chance(p, 4) ? BUTTON_ALT : 0;
    p->fresh = BUTTON_POGO | BUTTON_FIRE | BUTTON_ALT | (hero && hero->grounded ? BUTTON_JUMP : 0);
    p->ticks_left = roll(p, 1, p->longest);
}

static unsigned answer(policy *p, const world *w) {
    if (world_player(w, NULL)->held & (BUTTON_JUMP | BUTTON_DOWN))
        return 0;
    int32_t choices = w->now.speeches[0].choice_count;
    return choices > 1 && roll(p, 1, choices) > 1 ? BUTTON_DOWN : BUTTON_JUMP;
}

/* Chance alone would seldom press up at a switch, or fire at the right moment. */
static void use_affordances(policy *p, const actor *hero, affordances open) {
    bool can_use = open.usable && (hero->grounded || hero->gravity == 0);
    if (can_use && !p->was_at_usable && chance(p, 35)) {
        p->buttons = p->fresh = BUTTON_UP;
        p->ticks_left = USE_TICKS;
    } else if (open.aim && (!p->aiming || p->ticks_left == 0) && chance(p, p->aim_percent)) {
        p->buttons = open.aim | BUTTON_FIRE;
        p->fresh = BUTTON_FIRE;
        p->ticks_left = roll(p, 2, USE_TICKS);
        p->aiming = true;
    }
    p->was_at_usable = can_use;
}

unsigned policy_buttons(policy *p, const world *w, affordances open) {
    if (p->played < p->plan.script_length)
        return p->plan.script[p->played++];
    const cutscene_state *scene = &w->now.cutscene;
    if (scene->def && scene->def->skippable && !scene->skipping)
        return BUTTON_SKIP & ~(unsigned)world_player(w, NULL)->held;
    if (w->now.speech_count > 0)
        return answer(p, w);
    if (scene->def)
        return 0;
    const actor *hero = world_hero(w);
    if (hero)
        use_affordances(p, hero, open);
    if (p->ticks_left == 0)
        begin_stretch(p, hero);
    p->ticks_left--;
    unsigned buttons = p->buttons & ~(p->fresh & world_player(w, NULL)->held);
    p->fresh = 0;
    return buttons;
}
