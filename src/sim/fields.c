#include "sim/fields.h"

#include "base/angle.h"

#include <stddef.h>
#include <string.h>

static const char *const x_state_names[] = {"left", "still", "right"};
static const char *const facing_names[] = {"left", "right"};
static const char *const y_state_names[] = {"still", "jumping", "falling"};

/* These give the table's getters and setters one shape, whether or not they need the world. */
#define GETTER(name, type, result)                                                                                     \
    static type name(const world *w, const actor *a) {                                                                 \
        (void)w;                                                                                                       \
        return result;                                                                                                 \
    }
#define SETTER(name, action)                                                                                           \
    static void name(world *w, actor *a, int32_t n) {                                                                  \
        (void)w;                                                                                                       \
        action;                                                                                                        \
    }

// clang-format off
GETTER(get_id, int32_t, (int32_t)(a->id & INT32_MAX))
GETTER(get_kind, const char *, a->kind->name)
GETTER(get_group, const char *, a->kind->group == NONE ? NULL : w->defs->groups[a->kind->group])
GETTER(get_action, const char *, a->action->name)
GETTER(get_facing, int32_t, a->dir > 0)
GETTER(get_y_state, int32_t, (int32_t)actor_y_state(a))
GETTER(get_ground, actor *, world_actor(w, a->ground))
GETTER(get_health, int32_t, a->health > 0 || a->defeated ? a->health : NONE)
GETTER(get_shootable, int32_t, a->shootable && !a->defeated)
GETTER(get_aim, int32_t, actor_aim(a))
GETTER(get_weapon, const char *, a->weapon < a->kind->weapon_count ? a->kind->weapons[a->weapon]->name : NULL)
GETTER(get_ready, int32_t, weapon_ready(w, a))
GETTER(get_has_path, int32_t, actor_path(w, a) != NULL)
GETTER(get_player, int32_t, actor_is_hero(w, a) ? actor_player(w, a) + 1 : NONE)
GETTER(get_frame, int32_t, actor_frame(a))
GETTER(get_frame_count, int32_t, a->kind->sheet.frame_count)

SETTER(set_x, actor_place(w, a, n, a->y))
SETTER(set_y, actor_place(w, a, a->x, n))
SETTER(set_width, actor_set_box(w, a, n, a->height))
SETTER(set_height, actor_set_box(w, a, a->width, n))
SETTER(set_x_state, actor_set_x_state(a, n))
SETTER(set_facing, actor_face(a, n ? 1 : -1))
SETTER(set_dir, actor_face(a, n ? n : a->dir))
SETTER(set_solid, w->turn.has_shut |= n && !a->solid; actor_set_solid(w, a, n != 0))
SETTER(set_aim, a->aim = angle_wrap(n); a->aim_set = true)

#define AT(member) .offset = offsetof(actor, member), .size = sizeof((actor){0}.member)

enum {
    SEEN = FIELD_READ | FIELD_STORED,
    OPEN = FIELD_READ | FIELD_WRITE | FIELD_STORED,
    FAR = MAX_POSITION + 2 * MAX_BOX, /* a box may stand partly outside the largest map */
    LONG = INT32_MAX / 2,
};

const field actor_fields[] = {
    {"id", FIELD_INTEGER, FIELD_READ | FIELD_YIELDS, .get = get_id,
     .about = "A number that is its own for as long as it lives."},
    {"kind", FIELD_TEXT, FIELD_READ, .text = get_kind, .about = "The name of its kind."},
    {"group", FIELD_TEXT, FIELD_READ | FIELD_YIELDS, .text = get_group, .about = "Its kind's group, or nil."},
    {"name", FIELD_TEXT, FIELD_READ, .text = actor_name, .about = "The name of its Tiled object; empty if it has none."},
    {"player", FIELD_INTEGER, FIELD_READ | FIELD_YIELDS | FIELD_OPTIONAL, .get = get_player,
     .about = "Whose hero it is, from 1 to 4, or nil."},
    {"has_path", FIELD_BOOLEAN, FIELD_READ | FIELD_YIELDS, .get = get_has_path,
     .about = "Whether its Tiled object has a path for `stock.follow_path`."},
    {"action", FIELD_TEXT, FIELD_READ, .text = get_action, .about = "The action that it is in."},
    {"action_tick", FIELD_INTEGER, SEEN, 0, LONG, AT(action_tick),
     .about = "Which tick of the action this is, from 1. It starts again when the action repeats."},
    {"action_age", FIELD_INTEGER, SEEN | FIELD_YIELDS, 0, LONG, AT(action_age),
     .about = "Ticks since it entered the action, counted on through repeats."},

    {"x", FIELD_LENGTH, OPEN, -FAR, FAR, AT(x), .set = set_x,
     .about = "The centre of its box. Setting it moves the actor with no clipping."},
    {"y", FIELD_LENGTH, OPEN, -FAR, FAR, AT(y), .set = set_y, .about = "The bottom of its box; y grows downward."},
    {"vx", FIELD_LENGTH, OPEN, -MAX_SPEED, MAX_SPEED, AT(vx), .about = "Pixels a tick to the right."},
    {"vy", FIELD_LENGTH, OPEN, -MAX_SPEED, MAX_SPEED, AT(vy), .about = "Pixels a tick downward."},
    {"x_state", FIELD_CHOICE, OPEN, -1, 1, x_state_names, AT(x_state), .set = set_x_state,
     .about = "Which way the action's `move.x` takes it."},
    {"last_x_state", FIELD_CHOICE, FIELD_READ | FIELD_WRITE, 0, 1, facing_names, .get = get_facing, .set = set_facing,
     .about = "The last direction that was not still: where it faces."},
    {"dir", FIELD_INTEGER, OPEN, -1, 1, AT(dir), .set = set_dir, .about = "Where it faces, as -1 or 1."},
    {"y_state", FIELD_CHOICE, FIELD_READ, 0, 2, y_state_names, .get = get_y_state,
     .about = "Whether it is rising, falling or neither."},
    {"rotation", FIELD_LENGTH, SEEN, 0, DEGREES(180), AT(rotation),
     .about = "0 facing right and 180 facing left, and between the two during `turn_ticks`."},
    {"jump_velocity", FIELD_LENGTH, OPEN, -MAX_SPEED, MAX_SPEED, AT(jump_velocity), .about = "The speed of `jump()`."},
    {"gravity", FIELD_LENGTH, OPEN, 0, MAX_SPEED, AT(gravity),
     .about = "What `vy` gains each tick, until the action changes."},
    {"max_fall", FIELD_LENGTH, OPEN, 0, MAX_SPEED, AT(max_fall),
     .about = "The most that gravity makes `vy`, until the action changes."},
    {"clip", FIELD_CHOICE, OPEN, 0, CLIP_COUNT - 1, clip_names, AT(clip),
     .about = "Which tiles stop it, until the action changes."},
    {"width", FIELD_LENGTH, OPEN | FIELD_YIELDS, 1, MAX_BOX, AT(width), .set = set_width,
     .about = "The width of its box, until the action changes."},
    {"height", FIELD_LENGTH, OPEN | FIELD_YIELDS, 1, MAX_BOX, AT(height), .set = set_height,
     .about = "The height of its box, until the action changes."},
    {"ground", FIELD_ACTOR, FIELD_READ, .actor = get_ground, .about = "The carrier that it stands on, or nil."},
    {"solid", FIELD_BOOLEAN, OPEN | FIELD_YIELDS, 0, 1, AT(solid), .set = set_solid,
     .about = "Whether the tiles whose centres its box covers are solid."},

    {"alive", FIELD_BOOLEAN, SEEN, 0, 1, AT(alive), .about = "False once it is killed or gone."},
    {"health", FIELD_INTEGER, OPEN | FIELD_OPTIONAL, 0, MAX_HEALTH, AT(health), .get = get_health,
     .set = actor_set_health, .about = "What is left of its health, or nil if it has none. Setting 0 defeats it."},
    {"defeated", FIELD_BOOLEAN, SEEN | FIELD_YIELDS, 0, 1, AT(defeated), .about = "Whether its health has run out."},
    {"shootable", FIELD_BOOLEAN, OPEN, 0, 1, AT(shootable), .get = get_shootable,
     .about = "Whether shots hit it. It is false while it is defeated."},

    {"aim", FIELD_LENGTH, OPEN, -LONG, LONG, AT(aim), .get = get_aim, .set = set_aim,
     .about = "Degrees clockwise from up, from 0 up to 360. It follows the facing until it is set."},
    {"weapon", FIELD_TEXT, OPEN, 0, MAX_WEAPONS - 1, AT(weapon), .text = get_weapon,
     .about = "Which of its kind's weapons is in hand."},
    {"ready", FIELD_BOOLEAN, FIELD_READ | FIELD_YIELDS, .get = get_ready,
     .about = "Whether `fire` would launch a shot now."},
    {"wielder", FIELD_ACTOR, FIELD_READ | FIELD_YIELDS, .actor = weapon_wielder,
     .about = "Of a shot: who fired it, or nil."},

    {"frame", FIELD_INTEGER, OPEN | FIELD_OPTIONAL, NONE, LONG, AT(frame), .get = get_frame,
     .about = "The frame drawn. Setting it overrides `frames` until the action changes or it is set to nil."},
    {"frame_count", FIELD_INTEGER, FIELD_READ | FIELD_YIELDS, .get = get_frame_count,
     .about = "How many frames its sheet has, which a mod may have changed. 0 with none."},
    {"visible", FIELD_BOOLEAN, OPEN, 0, 1, AT(visible), .about = "Whether it is drawn."},
    {"flash", FIELD_INTEGER, OPEN, 0, MAX_ACTION_TICKS, AT(flash),
     .about = "Ticks for which it is still drawn white. A wound sets it."},
    {"mercy", FIELD_INTEGER, OPEN | FIELD_YIELDS | FIELD_SPARSE, 0, MAX_ACTION_TICKS, AT(mercy),
     .about = "Ticks for which it still blinks and takes no damage. A wound sets it to the kind's `mercy_ticks`."},
    {"z", FIELD_INTEGER, OPEN, -LONG, LONG, AT(z), .about = "Within a layer, greater is drawn in front."},
    {"alpha", FIELD_LENGTH, OPEN | FIELD_YIELDS | FIELD_COSMETIC, 0, FIXED_ONE, AT(look.alpha),
     .about = "How opaque its sprite is, from 0 to 1."},
    {"scale", FIELD_LENGTH, OPEN | FIELD_YIELDS | FIELD_COSMETIC, 0, MAX_SCALE, AT(look.scale),
     .about = "How many times as large its sprite is drawn. Its box stays as it is."},
    {"tint", FIELD_COLOUR, OPEN | FIELD_YIELDS | FIELD_COSMETIC | FIELD_OPTIONAL, INT32_MIN, INT32_MAX, AT(look.tint),
     .about = "A colour that multiplies its sprite's, or nil."},

    {"grounded", FIELD_BOOLEAN, FIELD_STORED, 0, 1, AT(grounded)},
    {"ground_x", FIELD_LENGTH, FIELD_STORED, -FAR, FAR, AT(ground_x)},
    {"awake", FIELD_BOOLEAN, FIELD_STORED, 0, 1, AT(awake)},
    {"aim_set", FIELD_BOOLEAN, FIELD_STORED, 0, 1, AT(aim_set)},
    {"object", FIELD_INTEGER, FIELD_STORED, NONE, LONG, AT(object)},
    {"shot_state", FIELD_INTEGER, FIELD_STORED, SHOT_NONE, SHOT_LAUNCHED, AT(shot_state)},
    {"first_shot", FIELD_INTEGER, FIELD_STORED, NONE, MAX_ACTORS - 1, AT(first_shot)},
};
// clang-format on

const int32_t actor_field_count = COUNT_OF(actor_fields);

const field *field_find(const char *name) {
    for (const field *f = actor_fields; f < actor_fields + actor_field_count; f++)
        if (f->flags & FIELD_READ && strcmp(f->name, name) == 0)
            return f;
    return NULL;
}
