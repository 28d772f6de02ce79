/* Putting one hero beside another, and on top of one. */
#include "sim/party_parts.h"

#include "sim/body.h"
#include "sim/camera.h"
#include "sim/clip.h"
#include "sim/table.h"

enum {
    FETCH_MERCY_TICKS = TICKS_PER_SECOND,
    RETURN_MERCY_TICKS = 2 * TICKS_PER_SECOND,
    WIDEST_GAP = PX(24), /* between two that are put side by side */
};

typedef struct {
    point at;
    bool mimics; /* it takes the host's action, to hold the same pole or fit the same tunnel */
} spot;

/* ---- Finding a place ---- */

static bool meets_hazard(const probe *p) {
    return terrain_cells_in(p->terrain, rect_swept(probe_box(p), 0, 1)) & CELL_HAZARD;
}

static bool is_taken(const world *w, int player, const probe *p) {
    EACH_MEMBER (other, w) {
        const actor *hero = other == player ? NULL : party_standing(w, other);
        if (hero && abs_of(hero->x - p->x) < min_of(p->width, WIDEST_GAP) / 2 && abs_of(hero->y - p->y) < p->height)
            return true;
    }
    return false;
}

static bool is_held_up(const world *w, const actor *host, const probe *p) {
    const actor *carrier = world_actor(w, host->ground);
    return carrier ? abs_of(p->x - carrier->x) < carrier->width / 2 : surface_floor(p, p->y) == p->y;
}

/* The border is never shown, and a game may end the level there. */
static bool is_in_border(const world *w, const probe *p) {
    return probe_box(p).left < camera_bounds(w).left || probe_box(p).right > camera_bounds(w).right;
}

/* The nearest free place that the host could walk to, behind it if that will do. With none, the host's own. */
static point step_aside(const world *w, int player, const actor *host, probe from, bool falls) {
    const actor *lock = world_actor(w, w->now.camera.lock);
    for (int32_t way = -host->dir, sides = 0; sides < 2; way = -way, sides++) {
        probe p = from;
        for (int steps = 1; steps < MAX_PLAYERS; steps++) {
            if (clip_move(&p, way * min_of(p.width, WIDEST_GAP), 0, falls) & (HIT_LEFT | HIT_RIGHT) ||
                meets_hazard(&p) || is_in_border(w, &p) || (falls && !is_held_up(w, host, &p)) ||
                (lock && !rect_holds(actor_box(lock), (point){p.x, p.y - 1})))
                break;
            if (!is_taken(w, player, &p))
                return (point){p.x, p.y};
        }
    }
    return (point){from.x, from.y};
}

/* All the state of a stock move is in variables that can be copied. A script's is not known. */
static bool holds_on(const actor *host) {
    const hook *think = host->action->hooks[HOOK_THINK];
    return host->gravity == 0 && host->clip != CLIP_NONE && think && think->args;
}

static bool find_spot(const world *w, int player, const kind_def *kind, const actor *host, urgency how, spot *found) {
    const action_def *start = &kind->actions[kind->start];
    probe own = probe_of(&w->terrain, host), p = own;
    p.width = start->width ? start->width : host->width;
    p.height = start->height ? start->height : host->height;
    p.on_platforms = start->clip == CLIP_ALL;
    bool fits = surface_fits(&p), falls = start->gravity != 0 && start->camera != CAMERA_CENTRE;
    *found = (spot){{host->x, host->y}};
    if (how != URGENCY_NOW && meets_hazard(&own))
        return false;
    if (start->clip == CLIP_NONE)
        return true;
    if (host->kind == kind && (!fits || (falls && holds_on(host)))) {
        found->mimics = true;
        return how == URGENCY_NOW || (host->clip != CLIP_NONE && surface_fits(&own) && party_has_footing(host));
    }
    if (fits && (host->grounded || !falls)) {
        found->at = step_aside(w, player, host, p, falls);
        return true;
    }
    return how == URGENCY_NOW ||
           (fits && how == URGENCY_HIGH && surface_floor(&p, max_of(w->terrain.bounds.bottom, p.y)) != NO_FLOOR);
}

/* ---- Putting it there ---- */

static void put(world *w, int player, const actor *host, spot where, int32_t mercy) {
    actor *hero = party_hero(w, player);
    const kind_def *kind = hero->kind;
    table_enter_action(w, hero, where.mimics ? actor_action_index(host) : kind->start);
    table_file(w, hero);
    for (int32_t i = 0; i < kind->var_count; i++)
        if (kind->vars[i].of_stock)
            actor_vars(w, hero)[i] = where.mimics ? actor_vars(w, host)[i] : kind->vars[i].initial;
    if (where.mimics) {
        hero->action_tick = host->action_tick;
        hero->action_age = host->action_age;
        hero->width = host->width;
        hero->height = host->height;
        hero->gravity = host->gravity;
    }
    hero->visible |= host->visible; /* the action that hid it will not end */
    hero->vx = hero->vy = 0;
    hero->x_state = kind->starts_still ? 0 : host->dir;
    actor_face(hero, host->dir);
    hero->mercy = max_of(hero->mercy, w->now.tick > 1 ? mercy : 0);
    actor_teleport(w, hero, where.at.x, where.at.y);
    party_restart_trail(&w->now.players[player], hero);
}

bool party_bring(world *w, int player, const actor *host, urgency how) {
    spot where;
    if (!find_spot(w, player, party_hero(w, player)->kind, host, how, &where))
        return false;
    put(w, player, host, where, FETCH_MERCY_TICKS);
    return true;
}

/* It is what the host's own object would place, as the kind that the host has become. */
bool party_spawn(world *w, int player, const actor *host, urgency how) {
    spot where;
    if (1 + weapon_slots_needed(host->kind) > w->now.free_count || !find_spot(w, player, host->kind, host, how, &where))
        return false;
    actor *hero = table_add(w, host->kind, host->object);
    const level_object *object = host->object == NONE ? NULL : &w->level->objects[host->object];
    for (int32_t i = 0; object && object->kind == host->kind && i < object->setting_count; i++) {
        const level_setting *setting = &object->settings[i];
        actor_vars(w, hero)[setting->var] = setting->link == NONE ? setting->value : actor_vars(w, host)[setting->var];
    }
    if (object && object->health > 0)
        hero->health = object->health;
    hero->x = host->x;
    hero->y = host->y;
    hero->rotation = host->rotation;
    w->now.players[player].hero = actor_handle(hero);
    w->now.players[player].gifts = 0;
    weapon_reserve(w, hero);
    put(w, player, host, where, RETURN_MERCY_TICKS);
    actor_set_solid(w, hero, hero->kind->solid);
    weapon_follow(w, hero);
    return true;
}

/* ---- Walls ---- */

bool party_wall_between(const world *w, const actor *from, const actor *to, point *at) {
    probe box = probe_of(&w->terrain, from);
    point start = actor_centre(from), end = actor_centre(to);
    point way = {clamp(end.x - start.x, -MAX_SPEED, MAX_SPEED), clamp(end.y - start.y, -MAX_SPEED, MAX_SPEED)};
    probe p = probe_point(&box, start.x, start.y);
    int32_t part = from == to || !surface_fits(&p) ? CLIP_WHOLE : clip_flight(&p, way.x, way.y);
    *at = clip_part_way(start, way, part);
    return part < CLIP_WHOLE;
}

bool party_is_walled_in(const world *w, const actor *hero) {
    probe p = probe_of(&w->terrain, hero);
    return hero->clip != CLIP_NONE && !hero->solid && !surface_fits(&p) && !clip_escape(&p);
}

/* ---- Bouncing ---- */

static bool has_come_down_on(const world *w, const actor *hero, const actor *other) {
    return hero->from_y <= body_tick_start(w, other).y - other->height && hero->y > actor_box(other).top &&
           abs_of(hero->x - other->x) < (hero->width + other->width) / 2;
}

/* The speed that takes it this high, to the quarter of a pixel. */
static fixed speed_to_rise(const actor *a, fixed height) {
    fixed speed = 0;
    while ((int64_t)speed * speed < 2 * (int64_t)a->gravity * height && speed < MAX_SPEED)
        speed += PX_RATIO(1, 4);
    return speed;
}

/* The one below feels nothing. Without jump held it is a hop, and only one, so that two can share a narrow ledge. */
void party_bounce(world *w) {
    EACH_MEMBER (player, w) {
        player_state *p = &w->now.players[player];
        actor *hero = party_standing(w, player);
        bool leaps = p->held & BUTTON_JUMP;
        if (!hero || hero->moved_on != w->now.tick || hero->vy <= 0 || party_has_footing(hero) ||
            hero->clip != CLIP_ALL || p->held & BUTTON_DOWN || (p->has_bounced && !leaps))
            continue;
        EACH_MEMBER (other, w) {
            if (other == player || !party_standing(w, other) || !has_come_down_on(w, hero, party_hero(w, other)))
                continue;
            hero->vy = -speed_to_rise(hero, leaps ? 2 * hero->height : hero->height / 2);
            p->has_bounced = true;
            world_sound(w, FIND_NAMED(w->defs->sounds, w->defs->sound_count, "jump"), hero);
            break;
        }
    }
}
