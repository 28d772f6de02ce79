/* Stock behaviours that act on others, on the level, or on the actor's own action. */
#include "stock/parts.h"

#include "base/random.h"
#include "sim/work.h"

static const stock_param hurt_params[] = {{"amount", NUMBER(1, 0, MAX_HEALTH, "The damage.")}};

BEHAVIOUR(hurt) {
    actor_damage(w, event->other, me->args[0], self);
}

BEHAVIOUR(hazards) {
    if (work_spend_on_sweep(w, self, 0, 0) && terrain_cells_in(&w->terrain, actor_box(self)) & CELL_HAZARD)
        actor_damage(w, self, me->args[0], NULL);
}

static const stock_param push_params[] = {{"shove", DISTANCE(PX(4), "The most that it moves the other in a tick.")}};

BEHAVIOUR(push) {
    actor *other = event->other;
    int32_t away = other->x == self->x ? self->dir : sign_of(other->x - self->x);
    fixed overlap = (self->width + other->width) / 2 - abs_of(other->x - self->x);
    actor_nudge(w, other, away * clamp(overlap, 0, me->args[0]), 0);
}

enum { COLLECT_VAR, COLLECT_AMOUNT, COLLECT_SOUND, COLLECT_EFFECT };
static const stock_param collect_params[] = {
    {"var", NAME_OF(WORLD_VAR, "score", "The world variable that it adds to. One that holds a boolean becomes true.")},
    {"amount", NUMBER(1, -MAX_HEALTH, MAX_HEALTH, "How much it adds.")},
    {"sound", NAME_OF(SOUND, NULL, "The sound that it makes.")},
    {"effect", NAME_OF(KIND, NULL, "A kind to leave in its place.")},
};

BEHAVIOUR(collect) {
    const int32_t *args = me->args;
    if (args[COLLECT_VAR] != NONE) {
        value *total = &w->vars[args[COLLECT_VAR]];
        /* Wraps as Lua's integers do. */
        uint64_t sum = (uint64_t)(total->type == VALUE_INTEGER ? total->integer : value_to_count(*total)) +
                       (uint64_t)args[COLLECT_AMOUNT];
        *total = total->type == VALUE_BOOLEAN ? value_boolean(true) : value_integer((int64_t)sum);
    }
    world_sound(w, args[COLLECT_SOUND], self);
    stock_spawn(w, self, args[COLLECT_EFFECT], (point){0, 0});
    actor_kill(w, self);
}

enum { SHOOT_RANGE, SHOOT_AIMED };
static const stock_param shoot_params[] = {
    {"range", DISTANCE(PX(160), "It holds its fire while the hero is further off than this; 0 for no limit.")},
    {"aimed", YES_OR_NO(true, "Whether it aims at the hero's centre. If not, it fires level.")},
};

BEHAVIOUR(shoot_at_hero) {
    const actor *hero = stock_hero_near(w, self, me->args[SHOOT_RANGE]);
    if (!hero || !weapon_ready(w, self))
        return;
    actor_face(self, hero->x == self->x ? self->dir : sign_of(hero->x - self->x));
    self->aim_set = me->args[SHOOT_AIMED];
    if (self->aim_set) {
        point muzzle = weapon_muzzle(self->kind->weapons[self->weapon], self);
        self->aim = angle_of(hero->x - muzzle.x, actor_centre(hero).y - muzzle.y);
    }
    weapon_fire(w, self, actor_aim(self));
}

enum { STUN_BOUNCE, STUN_TICKS, STUN_THEN, STUN_SOUND };
static const stock_param stun_params[] = {
    {"bounce", SPEED(PX(3), "The speed at which it is knocked upward.")},
    {"stun_ticks", TICKS(0, "How long until it recovers; 0 for never. To recover, use this as the `tick` hook.")},
    {"recover", NAME_OF(ACTION, NULL, "The action that it recovers into. Left out, the kind's `start`.")},
    {"stun_sound", NAME_OF(SOUND, "stun", "The sound of being stunned.")},
};

BEHAVIOUR(stunned) {
    const int32_t *args = me->args;
    if (self->action_age == 1) {
        self->vx = 0;
        self->vy = -args[STUN_BOUNCE];
        if (self->gravity == 0)
            self->gravity = DEFAULT_GRAVITY;
        world_sound(w, args[STUN_SOUND], self);
    }
    if (self->action_age == args[STUN_TICKS]) {
        actor_revive(self, 0);
        actor_set_action(w, self, args[STUN_THEN] == NONE ? self->kind->start : args[STUN_THEN]);
    }
}

enum { GO_TO, GO_CHANCE, GO_WITHIN, GO_BEYOND, GO_AFTER };
static const stock_param go_params[] = {
    {"to", NAME_OF(ACTION, "remove", "The action to take, or \"remove\".")},
    {"chance", NUMBER(100, 0, 100, "In how many of a hundred runs it does so.")},
    {"within", DISTANCE(0, "Only while the hero is this near; 0 for anywhere.")},
    {"beyond", DISTANCE(0, "Only while the hero is not this near; 0 for anywhere.")},
    {"after", TICKS(0, "Only once it has been in its action for this long.")},
};

BEHAVIOUR(go) {
    const int32_t *args = me->args;
    if ((event->type == HOOK_REACT && !(event->hit & HIT_FLOOR)) || self->action_age < args[GO_AFTER] ||
        (args[GO_WITHIN] && !stock_hero_near(w, self, args[GO_WITHIN])) ||
        (args[GO_BEYOND] && stock_hero_near(w, self, args[GO_BEYOND])))
        return;
    if (args[GO_CHANCE] == 100 || random_between(&w->now.random, 1, 100) <= args[GO_CHANCE])
        actor_set_action(w, self, args[GO_TO]);
}

enum { SPAWN_KIND, SPAWN_X, SPAWN_Y, SPAWN_VX, SPAWN_VY };
static const stock_param spawn_params[] = {
    {"kind", NAME_OF(KIND, NULL, "What it makes.")},     {"x", OFFSET(0, "How far ahead of itself.")},
    {"y", OFFSET(0, "How far below its feet.")},         {"vx", SPEED(0, "The new actor's speed ahead.")},
    {"vy", SPEED(0, "The new actor's speed downward.")},
};

BEHAVIOUR(spawn) {
    const int32_t *args = me->args;
    actor *a = stock_spawn(w, self, args[SPAWN_KIND], (point){args[SPAWN_X], args[SPAWN_Y]});
    if (a) {
        a->vx = self->dir * args[SPAWN_VX];
        a->vy = args[SPAWN_VY];
    }
}

static const stock_param sound_params[] = {{"name", NAME_OF(SOUND, NULL, "A file under sounds/, without its ending.")}};

BEHAVIOUR(sound) {
    world_sound(w, me->args[0], self);
}

BEHAVIOUR(win) {
    world_win(w, NULL);
}

const stock_behaviour stock_effects[] = {
    {"hurt", hurt, AS(TOUCH) | AS(USED), PARAMS(hurt_params), "Damages what it touches."},
    {"hazards", hazards, EACH_TICK, PARAMS(hurt_params), "Takes damage while its box overlaps a `hazard` tile."},
    {"push", push, AS(TOUCH), PARAMS(push_params), "Shoves what it touches aside, and does it no harm."},
    {"collect", collect, STOCK_ANY_HOOK, PARAMS(collect_params),
     "Adds to a world variable and vanishes, as a pickup does."},
    {"shoot_at_hero", shoot_at_hero, STOCK_ANY_HOOK, PARAMS(shoot_params),
     "Turns to the hero and fires its weapon, if that is ready."},
    {"stunned", stunned, EACH_TICK | AS(ENTER), PARAMS(stun_params),
     "Is knocked upward and falls, even if it was flying. It may recover, with its health back."},
    {"go", go, STOCK_ANY_HOOK, PARAMS(go_params),
     "Changes action when all its conditions hold. As a `react` hook, it does so only on landing."},
    {"spawn", spawn, STOCK_ANY_HOOK, PARAMS(spawn_params), "Makes an actor, which faces the way that it does."},
    {"sound", sound, STOCK_ANY_HOOK, PARAMS(sound_params), "Plays a sound."},
    {"win", win, STOCK_ANY_HOOK, NO_PARAMS, "Wins the level by its ordinary exit."},
    {0},
};
