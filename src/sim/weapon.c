#include "sim/weapon.h"

#include "base/angle.h"
#include "sim/table.h"

static shot *shot_in(const world *w, int32_t slot) {
    return &w->extras[slot].shot;
}

/* The head of the pool for the kind's weapon `index`, or NONE. */
static int32_t pool_head(const world *w, const actor *wielder, int32_t index) {
    int32_t head = wielder->first_shot;
    for (; index > 0 && head != NONE; index--)
        head = shot_in(w, head)->next_pool;
    return head;
}

/* The first shot from `slot` on in its pool that is not in flight, or NONE. */
static int32_t next_unfired(const world *w, int32_t slot) {
    while (slot != NONE && w->actors[slot].shot_state == SHOT_LAUNCHED)
        slot = shot_in(w, slot)->next_shot;
    return slot;
}

/* The shot that the weapon in hand would fire now, or NONE. */
static int32_t ready_shot(const world *w, const actor *wielder) {
    int32_t head = pool_head(w, wielder, wielder->weapon);
    return head != NONE && !wielder->disabled && w->now.tick >= shot_in(w, head)->ready_on ? next_unfired(w, head)
                                                                                           : NONE;
}

bool weapon_ready(const world *w, const actor *wielder) {
    return ready_shot(w, wielder) != NONE;
}

actor *weapon_wielder(const world *w, const actor *a) {
    return a->shot_state == SHOT_NONE ? NULL : world_actor(w, shot_in(w, a->slot)->wielder);
}

int32_t weapon_in_flight(const world *w, const actor *wielder, int32_t index) {
    int32_t count = 0;
    for (int32_t slot = pool_head(w, wielder, index); slot != NONE; slot = shot_in(w, slot)->next_shot)
        count += w->actors[slot].shot_state == SHOT_LAUNCHED;
    return count;
}

point weapon_muzzle(const weapon_def *weapon, const actor *wielder) {
    return (point){wielder->x + wielder->dir * weapon->muzzle.x,
                   wielder->y + (weapon->has_muzzle_y ? weapon->muzzle.y : -wielder->height / 2)};
}

static void put_on_muzzle(const world *w, actor *a, const actor *wielder, fixed angle) {
    const weapon_def *weapon = shot_in(w, a->slot)->weapon;
    point reach = weapon->reach ? angle_vector(actor_aim(wielder), weapon->reach) : (point){0, 0};
    point muzzle = weapon_muzzle(weapon, wielder);
    a->x = muzzle.x + reach.x;
    a->y = muzzle.y + reach.y + a->height / 2;
    a->aim = angle_wrap(angle);
    a->aim_set = true;
    int32_t heading = a->aim % DEGREES(180) == 0 ? wielder->dir : a->aim < DEGREES(180) ? 1 : -1;
    actor_set_x_state(a, heading);
}

static void launch(world *w, actor *a, const actor *wielder, fixed angle) {
    shot *s = shot_in(w, a->slot);
    put_on_muzzle(w, a, wielder, angle);
    s->start = (point){a->x, a->y};
    if (!w->start.old_rules)
        shot_leave_wielder(w, a, wielder);
    s->direction = angle_direction(angle);
    s->fired_on = w->now.tick;
    point velocity = angle_along(s->direction, s->weapon->speed);
    a->vx = velocity.x;
    a->vy = velocity.y;
    a->shot_state = SHOT_LAUNCHED;
    a->newborn = true;
    a->moved_on = NONE;
    table_mark(w, a);
}

bool weapon_fire(world *w, actor *wielder, fixed angle) {
    int32_t slot = ready_shot(w, wielder);
    if (slot == NONE)
        return false;
    const weapon_def *weapon = shot_in(w, slot)->weapon;
    for (int32_t i = 0; i < weapon->spread_count && slot != NONE; i++, slot = next_unfired(w, slot))
        launch(w, &w->actors[slot], wielder, angle_wrap(angle) + angle_wrap(weapon->spread[i]));
    shot_in(w, pool_head(w, wielder, wielder->weapon))->ready_on = w->now.tick + weapon->delay;
    world_sound(w, weapon->sound, wielder);
    return true;
}

void weapon_follow(world *w, actor *wielder) {
    int32_t loaded = ready_shot(w, wielder);
    for (int32_t head = wielder->first_shot; head != NONE; head = shot_in(w, head)->next_pool) {
        if (!shot_in(w, head)->weapon->show_loaded)
            continue;
        for (int32_t slot = head; slot != NONE; slot = shot_in(w, slot)->next_shot)
            if (slot != loaded && w->actors[slot].shot_state == SHOT_LOADED)
                w->actors[slot].shot_state = SHOT_IDLE;
    }
    if (loaded == NONE || !shot_in(w, loaded)->weapon->show_loaded)
        return;
    actor *a = &w->actors[loaded];
    a->shot_state = SHOT_LOADED;
    put_on_muzzle(w, a, wielder, actor_aim(wielder));
    /* Between ticks it is drawn moving just as its wielder is. */
    a->moved_on = wielder->moved_on;
    a->jerked = wielder->jerked;
    a->from_x = a->x + wielder->from_x - wielder->x;
    a->from_y = a->y + wielder->from_y - wielder->y;
}

int64_t weapon_slots_needed(const kind_def *kind) {
    int64_t slots = 0;
    for (int32_t i = 0; i < kind->weapon_count; i++)
        slots += kind->weapons[i]->pool;
    return slots;
}

void weapon_reserve(world *w, actor *wielder) {
    int32_t *to_pool = &wielder->first_shot;
    for (int32_t i = 0; i < wielder->kind->weapon_count; i++) {
        const weapon_def *weapon = wielder->kind->weapons[i];
        int32_t *to_shot = to_pool;
        for (int32_t n = 0; n < weapon->pool; n++) {
            actor *a = table_add(w, weapon->shot, NONE);
            a->shot_state = SHOT_IDLE;
            *shot_in(w, a->slot) =
                (shot){weapon, actor_handle(wielder), .next_shot = NONE, .next_pool = NONE, .first_pierced = NONE};
            *to_shot = a->slot;
            to_shot = &shot_in(w, a->slot)->next_shot;
        }
        to_pool = &shot_in(w, *to_pool)->next_pool;
    }
}

void weapon_release(world *w, actor *wielder) {
    for (int32_t head = wielder->first_shot, next_head; head != NONE; head = next_head) {
        next_head = shot_in(w, head)->next_pool;
        for (int32_t slot = head, next; slot != NONE; slot = next) {
            shot *s = shot_in(w, slot);
            next = s->next_shot;
            s->next_shot = s->next_pool = NONE;
            if (w->actors[slot].shot_state != SHOT_LAUNCHED)
                table_remove(w, &w->actors[slot]);
        }
    }
    wielder->first_shot = NONE;
}

bool weapon_note_pierced(world *w, const actor *a, handle target) {
    int32_t index = w->now.free_pierced;
    if (index != NONE)
        w->now.free_pierced = w->pierced[index].next;
    else if (MEM_RESERVE(w->memory, w->pierced, w->pierced_capacity, (size_t)w->now.pierced_used + 1))
        index = w->now.pierced_used++;
    else
        return false;
    shot *s = shot_in(w, a->slot);
    w->pierced[index] = (pierced_target){target, s->first_pierced};
    s->first_pierced = index;
    return true;
}

static void forget_pierced(world *w, shot *s) {
    while (s->first_pierced != NONE) {
        int32_t index = s->first_pierced;
        s->first_pierced = w->pierced[index].next;
        w->pierced[index].next = w->now.free_pierced;
        w->now.free_pierced = index;
    }
}

/* A shot has no pool once its wielder is gone, or has become a kind with other weapons. */
static bool has_pool(const world *w, const actor *a) {
    const actor *wielder = weapon_wielder(w, a);
    if (!wielder || shot_in(w, a->slot)->next_shot != NONE)
        return wielder != NULL;
    for (int32_t head = wielder->first_shot; head != NONE; head = shot_in(w, head)->next_pool)
        for (int32_t slot = head; slot != NONE; slot = shot_in(w, slot)->next_shot)
            if (slot == a->slot)
                return true;
    return false;
}

void weapon_recall(world *w, actor *a) {
    forget_pierced(w, shot_in(w, a->slot));
    if (!has_pool(w, a)) {
        table_remove(w, a);
        return;
    }
    actor_set_solid(w, a, false);
    table_renew(w, a);
    a->shot_state = SHOT_IDLE;
    table_file(w, a);
}
