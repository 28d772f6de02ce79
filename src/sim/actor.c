#include "sim/actor.h"

#include "base/angle.h"
#include "sim/body.h"
#include "sim/camera.h"
#include "sim/clip.h"
#include "sim/riders.h"
#include "sim/table.h"
#include "sim/work.h"

void actor_set_x_state(actor *a, int32_t direction) {
    a->x_state = (int8_t)direction;
    if (direction != 0)
        actor_face(a, direction);
}

void actor_face(actor *a, int32_t direction) {
    a->dir = (int8_t)direction;
    if (a->x_state != 0)
        a->x_state = a->dir;
    if (a->kind->turn_ticks == 0 || a->newborn)
        a->rotation = direction < 0 ? DEGREES(180) : 0;
}

fixed actor_aim(const actor *a) {
    return a->aim_set ? a->aim : DEGREES(a->dir < 0 ? 270 : 90);
}

const char *actor_name(const world *w, const actor *a) {
    return a->object == NONE ? "" : w->level->objects[a->object].name;
}

const level_path *actor_path(const world *w, const actor *a) {
    int32_t index = a->object == NONE ? NONE : w->level->objects[a->object].path;
    return index == NONE ? NULL : &w->level->paths[index];
}

int32_t actor_layer(const world *w, const actor *a) {
    const actor *wielder = weapon_wielder(w, a);
    int32_t object = (wielder ? wielder : a)->object;
    int32_t layer = object == NONE ? w->level->spawn_layer : w->level->objects[object].layer;
    /* What is still felt is still drawn: the hero, the spawned, and shots in flight. */
    return actor_in_play(a) && terrain_layer_disables(&w->terrain, layer) ? w->level->layer_count : layer;
}

void actor_set_action(world *w, actor *a, int32_t action) {
    if (action == NONE)
        return;
    a->chosen = action;
    table_mark(w, a);
}

void actor_set_box(world *w, actor *a, fixed width, fixed height) {
    point old = {a->width, a->height};
    a->width = width;
    a->height = height;
    body_note_growth(w, a, old.x, old.y);
    body_displaced(w, a);
}

void actor_set_solid(world *w, actor *a, bool solid) {
    if (a->solid != solid)
        body_block(w, a, solid ? 1 : -1);
    a->solid = solid;
}

void actor_nudge(world *w, actor *a, fixed dx, fixed dy) {
    if (a == w->mover) {
        w->nudge.x = clamp(w->nudge.x + dx, -MAX_SPEED, MAX_SPEED);
        w->nudge.y = clamp(w->nudge.y + dy, -MAX_SPEED, MAX_SPEED);
    } else if (a->shot_state != SHOT_NONE) {
        probe p = probe_of(&w->terrain, a);
        bool clipped = a->clip != CLIP_NONE && work_spend_on_sweep(w, a, dx, dy);
        point to = clip_part_way((point){a->x, a->y}, (point){dx, dy}, clipped ? clip_flight(&p, dx, dy) : CLIP_WHOLE);
        actor_place(w, a, to.x, to.y);
    } else if (a->alive) {
        body_push(w, a, dx, dy);
    }
}

void actor_float(world *w, const actor *a) {
    w->floats |= a == w->mover;
}

void actor_place(world *w, actor *a, fixed x, fixed y) {
    if (a->shot_state == SHOT_LAUNCHED) {
        point *start = &w->extras[a->slot].shot.start;
        *start = (point){clamp(start->x + x - a->x, -MAX_POSITION, MAX_POSITION),
                         clamp(start->y + y - a->y, -MAX_POSITION, MAX_POSITION)};
    }
    body_begin(w, a);
    a->x = x;
    a->y = y;
    body_displaced(w, a);
    body_find_ground(w, a);
}

void actor_teleport(world *w, actor *a, fixed x, fixed y) {
    point from = {a->x, a->y};
    if (a->kind->carrier)
        riders_drop(w, a);
    actor_place(w, a, x, y);
    body_stand(w, a, ROUNDING_SLACK);
    body_check_room(w, a);
    a->from_x = a->x;
    a->from_y = a->y;
    if (w->now.party.is_shared)
        party_note_teleport(w, a, from);
    camera_note_teleport(w, a);
}

/* Runs a hook from within another, which is the only way for a tick to recurse. */
static void run_nested(world *w, actor *a, hook_event *event) {
    if (w->hook_depth == MAX_NESTING) {
        world_fail(
            w,
            "%s:%d: the `%s` hook of \"%s\" sets off other hooks more than %d deep. Look for two that call each other.",
            a->kind->where.file, a->kind->where.line, hook_names[event->type], a->kind->name, MAX_NESTING);
    }
    if (w->failed)
        return;
    w->hook_depth++;
    world_run_hook(w, a, event);
    w->hook_depth--;
}

void actor_set_health(world *w, actor *a, int32_t health) {
    if (a->health > 0 && health == 0 && !a->defeated) {
        a->defeated = a->defeat_pending = true;
        table_mark(w, a);
    }
    a->health = health;
}

static bool is_spared(const world *w, const actor *hero, const actor *source) {
    return w->invincible || (w->now.cutscene.def && !w->now.cutscene.in_charge) || party_spares(w, hero, source);
}

void actor_damage(world *w, actor *a, int32_t amount, actor *source) {
    if (!a->alive || a->disabled || a->defeated || a->mercy > 0 || (actor_is_hero(w, a) && is_spared(w, a, source)))
        return;
    if (a->action->hooks[HOOK_DAMAGED]) {
        hook_event event = {.type = HOOK_DAMAGED, .other = source, .amount = amount};
        run_nested(w, a, &event);
        amount = event.amount;
    }
    if (amount > 0 && a->health > 0) {
        a->flash = FLASH_TICKS;
        a->mercy = amount < a->health ? max_of(a->mercy, a->kind->mercy_ticks) : 0;
        actor_set_health(w, a, max_of(a->health - amount, 0));
        if (UNLIKELY(w->now.party.is_shared))
            party_note_damage(w, a, source);
    }
}

void actor_revive(actor *a, int32_t health) {
    a->defeated = a->defeat_pending = false;
    a->health = health > 0 ? health : a->kind->health;
}

void actor_use(world *w, actor *a, actor *user) {
    if (a->alive && !a->disabled)
        run_nested(w, a, &(hook_event){.type = HOOK_USED, .other = user});
}

void actor_become(world *w, actor *a, const kind_def *kind) {
    if (a->shot_state != SHOT_NONE)
        return;
    w->extras[a->slot].becomes = kind;
    actor_set_action(w, a, kind->start);
}

const kind_def *actor_next_kind(const world *w, const actor *a) {
    const kind_def *kind = w->extras[a->slot].becomes;
    return kind ? kind : a->kind;
}

void actor_kill(world *w, actor *a) {
    if (!a->alive || a->shot_state == SHOT_IDLE || a->shot_state == SHOT_LOADED)
        return;
    a->alive = false;
    a->x_state = 0;
    table_file(w, a);
    table_mark(w, a);
}
