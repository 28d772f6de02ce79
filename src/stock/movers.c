/* Stock behaviours that move or turn a creature. */
#include "stock/parts.h"

#include "sim/body.h"

/* Turns it so that its action's `move` leads toward `heading`, even if that action walks backward. */
static void head_for(actor *a, int32_t heading) {
    actor_face(a, a->action->move.x < 0 ? -heading : heading);
}

BEHAVIOUR(hop) {
    actor_jump(self);
}

BEHAVIOUR(turn_at_walls) {
    if (event->hit & (HIT_LEFT | HIT_RIGHT))
        head_for(self, event->hit & HIT_LEFT ? 1 : -1);
}

BEHAVIOUR(turn_at_edges) {
    if (!(event->hit & HIT_EDGE))
        return;
    /* A long stride may have taken it over the edge already. */
    actor_place(w, self, event->brink.x, event->brink.y);
    head_for(self, -event->heading);
    if (sign_of(self->vx) == event->heading)
        self->vx = -self->vx;
}

enum { PATROL_SPEED, PATROL_RANGE };
static const stock_param patrol_params[] = {
    {"speed", DISTANCE(PX(1), "Pixels a tick.")},
    {"range", DISTANCE(0, "How far it strays from where it was placed; 0 for no limit.")},
};

static bool has_strayed(const world *w, const actor *a, fixed range) {
    return range > 0 && a->object != NONE && a->dir * (a->x - w->level->objects[a->object].x) >= range;
}

BEHAVIOUR(patrol) {
    fixed speed = me->args[PATROL_SPEED];
    bool turn = has_strayed(w, self, me->args[PATROL_RANGE]) || body_look_ahead(w, self, self->dir * speed);
    actor_set_x_state(self, turn ? -self->dir : self->dir);
    if (!turn)
        actor_nudge(w, self, self->dir * speed, 0);
}

/* No wall stops what is not clipped, so this keeps it from flying off the map and being removed. */
static void nudge_within_map(world *w, actor *a, point by) {
    rect map = w->terrain.bounds;
    point centre = actor_centre(a);
    if (a->clip == CLIP_NONE)
        by = (point){clamp(by.x, min_of(map.left - centre.x, 0), max_of(map.right - centre.x, 0)),
                     clamp(by.y, min_of(map.top - centre.y, 0), max_of(map.bottom - centre.y, 0))};
    actor_nudge(w, a, by.x, by.y);
}

/* Where a wave of this height is, `age` ticks into its period. */
static fixed wave(fixed height, int32_t age, int32_t period) {
    return height ? angle_vector(scale(DEGREES(360), age % period, period), height).x : 0;
}

enum { CHASE_SPEED, CHASE_RANGE, CHASE_VEER, CHASE_WEAVE, CHASE_PERIOD };
static const stock_param chase_params[] = {
    {"speed", SPEED(PX(1), "Pixels a tick, on top of the action's `move`. Below 0, it flees.")},
    {"range", DISTANCE(0, "It stands still while the hero is further off than this; 0 for no limit.")},
    {"veer", OFFSET(0, "With no gravity: degrees clockwise of the straight line. 90 circles the hero.")},
    {"weave", DISTANCE(0, "With no gravity: degrees by which it swings to either side of that.")},
    {"period", NUMBER(48, 1, MAX_ACTION_TICKS, "Ticks for one swing each way.")},
};

BEHAVIOUR(chase) {
    const int32_t *args = me->args;
    const actor *hero = stock_hero_near(w, self, args[CHASE_RANGE]);
    bool flies = self->gravity == 0;
    fixed speed = args[CHASE_SPEED], dx = hero ? hero->x - self->x : 0;
    fixed dy = hero && flies ? actor_centre(hero).y - actor_centre(self).y : 0;
    actor_set_x_state(self, speed < 0 ? -sign_of(dx) : sign_of(dx));
    int64_t distance = fixed_length(dx, dy);
    if (distance <= speed || distance == 0)
        return;
    point stride = {scale(dx, speed, distance), scale(dy, speed, distance)};
    fixed veer = flies ? args[CHASE_VEER] + wave(args[CHASE_WEAVE], self->action_age, args[CHASE_PERIOD]) : 0;
    nudge_within_map(w, self, veer ? angle_turn(stride, veer) : stride);
}

enum { DASH_SPEED, DASH_CURVE };
static const stock_param dash_params[] = {
    {"speed", SPEED(PX(1), "Pixels a tick.")},
    {"curve", OFFSET(0, "Degrees a tick by which its `aim` turns clockwise.")},
};

BEHAVIOUR(dash) {
    self->aim = angle_wrap(actor_aim(self) + me->args[DASH_CURVE]);
    self->aim_set = true;
    nudge_within_map(w, self, angle_vector(self->aim, me->args[DASH_SPEED]));
}

BEHAVIOUR(face_hero) {
    const actor *hero = stock_hero_near(w, self, 0);
    if (hero && hero->x != self->x)
        actor_face(self, sign_of(hero->x - self->x));
}

enum { FLY_SPEED, FLY_RANGE, FLY_BOB, FLY_PERIOD };
static const stock_param fly_params[] = {
    {"speed", DISTANCE(PX(1), "Pixels a tick, the way that it faces.")},
    {"range", DISTANCE(0, "How far it strays from where it was placed; 0 for no limit.")},
    {"bob", DISTANCE(PX(4), "How far it rises and sinks.")},
    {"period", NUMBER(48, 1, MAX_ACTION_TICKS, "Ticks for one rise and fall.")},
};

BEHAVIOUR(fly) {
    const int32_t *args = me->args;
    bool turn = has_strayed(w, self, args[FLY_RANGE]) ||
                body_look_ahead(w, self, self->dir * args[FLY_SPEED]) & (HIT_LEFT | HIT_RIGHT);
    actor_set_x_state(self, turn ? -self->dir : self->dir);
    fixed before = wave(args[FLY_BOB], self->action_age - 1, args[FLY_PERIOD]);
    actor_nudge(w, self, self->dir * args[FLY_SPEED], before - wave(args[FLY_BOB], self->action_age, args[FLY_PERIOD]));
}

enum { PATH_SPEED, PATH_PAUSE, PATH_STEP, PATH_WAIT };
static const stock_param path_params[] = {
    {"speed", DISTANCE(PX_RATIO(3, 2), "Pixels a tick.")},
    {"pause", TICKS(0, "How long it waits at each end of a polyline.")},
    {"path_step", STATE(NONE, "Which point of the round trip it is making for.")},
    {"path_wait", STATE(0, "Ticks for which it still waits.")},
};

static int32_t nearest_point(const level_path *path, const actor *a) {
    int32_t best = 0;
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < path->count; i++) {
        int64_t distance = fixed_length(path->points[i].x - a->x, path->points[i].y - a->y);
        if (distance < least) {
            least = distance;
            best = i;
        }
    }
    return best;
}

BEHAVIOUR(follow_path) {
    const int32_t *args = me->args;
    const level_path *path = actor_path(w, self);
    int32_t wait = stock_state(w, self, args[PATH_WAIT]), step = stock_state(w, self, args[PATH_STEP]);
    if (!path || wait > 0) {
        stock_set_state(w, self, args[PATH_WAIT], max_of(wait - 1, 0));
        return;
    }
    /* A round trip goes once round a polygon, or out and back along a polyline. */
    int32_t trip = path->closed ? path->count : max_of(2 * path->count - 2, 1);
    step = step < 0 ? nearest_point(path, self) : step % trip;
    point at = {self->x, self->y};
    for (int32_t left = args[PATH_SPEED], corners = 0; left > 0 && corners < trip; corners++) {
        point goal = path->points[step < path->count ? step : trip - step];
        int64_t distance = fixed_length(goal.x - at.x, goal.y - at.y);
        if (distance > left) {
            at = (point){at.x + scale(goal.x - at.x, left, distance), at.y + scale(goal.y - at.y, left, distance)};
            break;
        }
        bool is_end = !path->closed && (step == 0 || step == path->count - 1);
        at = goal;
        left = is_end && distance > 0 ? 0 : left - (fixed)distance;
        step = (step + 1) % trip;
        if (left == 0 && is_end)
            stock_set_state(w, self, args[PATH_WAIT], args[PATH_PAUSE]);
    }
    stock_set_state(w, self, args[PATH_STEP], step);
    actor_set_x_state(self, sign_of(at.x - self->x));
    actor_nudge(w, self, at.x - self->x, at.y - self->y);
}

enum { STEER_SPEED, STEER_TURN };
static const stock_param steer_params[] = {
    {"speed", DISTANCE(PX(2), "Pixels a tick, the same on a diagonal.")},
    {"turn", DISTANCE(DEGREES(15), "Degrees a tick by which its `aim` swings toward where it walks.")},
};

BEHAVIOUR(steer) {
    static const int16_t degrees[3][3] = {{315, 0, 45}, {270, NONE, 90}, {225, 180, 135}};
    const player_state *player = world_player(w, self);
    int32_t across = stock_axis(player, BUTTON_LEFT, BUTTON_RIGHT), down = stock_axis(player, BUTTON_UP, BUTTON_DOWN);
    self->aim = actor_aim(self);
    self->aim_set = true;
    actor_set_x_state(self, across);
    if (across == 0 && down == 0)
        return;
    fixed heading = DEGREES(degrees[down + 1][across + 1]), turn = me->args[STEER_TURN];
    point stride = angle_vector(heading, me->args[STEER_SPEED]);
    actor_nudge(w, self, stride.x, stride.y);
    self->aim = angle_wrap(self->aim + clamp(angle_between(self->aim, heading), -turn, turn));
}

const stock_behaviour stock_movers[] = {
    {"hop", hop, STOCK_ANY_HOOK, NO_PARAMS, "Jumps whenever the actor stands."},
    {"turn_at_walls", turn_at_walls, AS(REACT), NO_PARAMS, "Turns away from a wall that it has met."},
    {"turn_at_edges", turn_at_edges, AS(REACT), NO_PARAMS,
     "Stops at the brink of a drop, however fast it came, and turns back."},
    {"patrol", patrol, EACH_TICK, PARAMS(patrol_params), "Walks to and fro, turning before walls and edges."},
    {"chase", chase, EACH_TICK, PARAMS(chase_params),
     "Makes for the hero: along the ground, or with no gravity in a straight line."},
    {"dash", dash, EACH_TICK, PARAMS(dash_params), "Flies along its `aim`."},
    {"face_hero", face_hero, STOCK_ANY_HOOK, NO_PARAMS, "Turns toward the hero."},
    {"fly", fly, EACH_TICK, PARAMS(fly_params), "Flies to and fro in a wave, turning at walls."},
    {"follow_path", follow_path, EACH_TICK, PARAMS(path_params),
     "Takes its x, y along its object's path, starting from the nearest point: round a polygon, or out and back along "
     "a polyline."},
    {"steer", steer, EACH_TICK, PARAMS(steer_params),
     "Walks in eight directions by the arrow buttons, for a game seen from above."},
    {0},
};
