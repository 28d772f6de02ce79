/* The hero catching a ledge, hanging from it and climbing onto it. */
#include "stock/hero/hero.h"

#include "sim/clip.h"

/* Whether a ledge with its top at `y` is right beside the box. */
static bool ledge_at(const hero *h, int32_t side, fixed y) {
    probe p = hero_probe(h);
    return contact_ledge(&p, side, y, y) != NO_FLOOR;
}

/* The block that it hangs from, or NULL. */
static const actor *held_block(const hero *h) {
    const actor *thing = hero_target(h)->type == VALUE_REF ? world_actor(h->w, hero_target(h)->ref) : NULL;
    return thing && thing->kind->block ? thing : NULL;
}

static void hold_block(const hero *h, const actor *block) {
    if (block || held_block(h))
        *hero_target(h) = value_ref(actor_handle(block));
}

static void let_go(const hero *h) {
    hold_block(h, NULL);
    hero_let_go(h);
}

static fixed climb_across(const hero *h) {
    return h->self->width / 2 + h->set[PULL_UP_INSET];
}

/* Whether it can hang there, and make the whole climb from there: up, then across. */
static bool has_room(const hero *h, int32_t side, fixed ledge) {
    probe p = hero_probe(h);
    p.y = ledge + p.height;
    return surface_fits(&p) && !clip_move(&p, 0, -p.height, false) && !clip_move(&p, side * climb_across(h), 0, false);
}

void hero_meet_wall(const hero *h, int32_t side) {
    actor *self = h->self;
    /* Where a ledge would be for the hands to be level with it, before and after this tick's move. */
    fixed reach = self->height + h->set[GRAB_DEPTH], before = self->from_y - reach, after = self->y - reach;
    if (h->across != side || self->grounded || !hero_can(h, TO_HANG))
        return;
    probe p = hero_probe(h);
    const actor *block = contact_on(&p, side < 0 ? HIT_LEFT : HIT_RIGHT).block;
    if (block && block->moved_on == h->w->now.tick) {
        before += min_of(block->y - block->from_y, 0);
        /* It keeps up with a wall that draws away, or it would touch that only now and then. */
        if (sign_of(block->x - block->from_x) == side)
            self->vx = block->x - block->from_x;
    }
    for (fixed ledge = before; ledge < after && (ledge = contact_ledge(&p, side, ledge + 1, after)) != NO_FLOOR;) {
        if (has_room(h, side, ledge)) {
            hold_block(h, block && actor_box(block).top == ledge ? block : NULL);
            hero_hold_still(h);
            actor_place(h->w, self, self->x, ledge + self->height);
            actor_set_x_state(self, 0);
            hero_go(h, TO_HANG);
            hero_sound(h, GRAB_SOUND);
            return;
        }
    }
}

/* The ticks of the climb that go up. The rest go across. */
static int32_t rising_ticks(const hero *h) {
    return h->set[PULL_UP_TICKS] * 2 / 3;
}

/* Goes with the block that it holds, to where the first `done` ticks of the climb lead. */
static void follow_block(const hero *h, int32_t done) {
    const actor *block = held_block(h);
    if (!block)
        return;
    actor *self = h->self;
    int32_t rising = rising_ticks(h), over = max_of(done - rising, 0);
    rect box = actor_box(block), own = actor_box(self);
    probe p = hero_probe(h);
    p.x += (self->dir > 0 ? box.left - own.right : box.right - own.left) +
           self->dir * scale(climb_across(h), over, h->set[PULL_UP_TICKS] - rising);
    p.y = box.top + self->height - scale(self->height, done - over, rising);
    if (abs_of(p.x - self->x) <= self->width && abs_of(p.y - self->y) <= self->height && surface_fits(&p))
        actor_place(h->w, self, p.x, p.y);
}

/* Whether the ledge is still there for tick `k` of the climb: beside the hands, and later under the feet. */
static bool has_hold(const hero *h, int32_t k) {
    const actor *self = h->self;
    int32_t rising = rising_ticks(h);
    if (k <= max_of(rising, 1))
        return ledge_at(h, self->dir, self->y - self->height + (k > 1 ? scale(self->height, k - 1, rising) : 0));
    probe p = hero_probe(h);
    p.x += self->dir;
    p.on_platforms = true;
    return surface_floor(&p, p.y + climb_across(h) / 2) != NO_FLOOR;
}

/* Tick `k` of the climb. It is made of clipped moves, so it cannot end in a wall even if one has appeared. */
static void climb(const hero *h, int32_t k) {
    actor *self = h->self;
    int32_t ticks = h->set[PULL_UP_TICKS], rising = rising_ticks(h);
    if (k <= rising)
        actor_nudge(h->w, self, 0, -fixed_part(self->height, k, rising));
    else
        actor_nudge(h->w, self, self->dir * fixed_part(climb_across(h), k - rising, ticks - rising), 0);
    if (k >= ticks)
        hold_block(h, NULL);
    hero_go(h, k < ticks ? TO_PULL_UP : TO_STAND);
}

void hero_hang(const hero *h) {
    actor *self = h->self;
    bool listens = self->action_age > h->set[HANG_TICKS];
    hero_hold_still(h);
    follow_block(h, 0);
    if (!has_hold(h, 1)) {
        let_go(h);
    } else if (listens && (h->down < 0 || h->across == self->dir) && hero_can(h, TO_PULL_UP)) {
        hero_sound(h, CLIMB_SOUND);
        climb(h, 1);
    } else if (listens && (h->down > 0 || h->across == -self->dir)) {
        actor_set_x_state(self, h->across);
        let_go(h);
    }
}

void hero_pull_up(const hero *h) {
    int32_t k = h->self->action_age + 1;
    hero_hold_still(h);
    follow_block(h, k - 1);
    if (has_hold(h, k))
        climb(h, k);
    else
        let_go(h);
}
