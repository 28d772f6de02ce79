/* definitions.h: a game's kinds, actions and weapons as flat tables.
 *
 * They never change once made, and any number of worlds share them. Whoever makes them owns all that they point to,
 * fills in every default and checks every limit. Each list of named things is sorted bytewise by name. */
#pragma once

#include "base/names.h"
#include "base/report.h"
#include "sim/cutscene.h"
#include "sim/effects.h"
#include "sim/hook.h"
#include "sim/limits.h"
#include "sim/motion.h"
#include "sim/value.h"

/* In place of an action: the actor is removed. */
enum { ACTION_REMOVE = -2 };

enum {
    DEFAULT_GRAVITY = PX_RATIO(1, 2),
    DEFAULT_MAX_FALL = PX_RATIO(35, 4),
    DEFAULT_SPARE_ACTORS = 1024,
    AWAKE_DISTANCE = PX(64), /* from the view, beyond which actors sleep */
    DEFAULT_VIEW_WIDTH = 384,
    DEFAULT_VIEW_HEIGHT = 216,
    DEFAULT_SETTLE_MIN = PX(1),
    DEFAULT_SETTLE_MAX = PX(6),
    DEFAULT_SETTLE_DIVISOR = 4,
    DEFAULT_CAMERA_SPEED = PX(16),
};

typedef enum { CLIP_ALL, CLIP_NO_PLATFORMS, CLIP_NONE, CLIP_COUNT } clip_mode;
extern const char *const clip_names[CLIP_COUNT];

/* How the camera follows the hero. AUTO is CENTRE with no gravity, else SETTLE on the ground and FREE off it. */
typedef enum { CAMERA_AUTO, CAMERA_SETTLE, CAMERA_FREE, CAMERA_CENTRE, CAMERA_STILL, CAMERA_COUNT } camera_mode;
extern const char *const camera_names[CAMERA_COUNT];

typedef struct {
    const int32_t *frames;
    int32_t count;
    const int32_t *end_ms; /* of each, from the start of a loop; NULL if they are timed by the action */
    int64_t stop_ms;       /* with those: the time after which the frame stays, or 0 to loop for ever */
} frame_sequence;

/* Each member holds the action's own key, or else the kind's. */
typedef struct action_def {
    motion_rule motion;
    int32_t ticks;
    point move;
    int32_t next;                  /* an action of the kind, ACTION_REMOVE, or NONE to repeat */
    const hook *hooks[HOOK_COUNT]; /* NULL where there is none */

    fixed width, height; /* the box; both 0 for `box = "object"` */
    fixed gravity, max_fall;
    clip_mode clip;
    bool shootable; /* default true */
    bool touchable; /* default true; false keeps the `touch` hooks of others from seeing it */
    camera_mode camera;

    point box_offset;           /* of its bottom centre from the picture's origin, when it faces right */
    frame_sequence right, left; /* `left` is empty if the others are mirrored */
    int32_t frame_ticks;        /* 0: the frames are spread over `ticks` */

    const char *name;
    origin where;
} action_def;

/* In px. */
typedef struct {
    int32_t x, y, width, height; /* in the image */
    int32_t origin_x, origin_y;  /* from its top left: what is drawn at the actor */
    int32_t middle;              /* how far above that it turns, with `rotate` */
    bool odd;                    /* the true origin is half a pixel further left */
} sheet_frame;

static inline sheet_frame frame_of_canvas(int32_t width, int32_t height) {
    return (sheet_frame){0, 0, width, height, (width + 1) / 2, height, (height + 1) / 2, width % 2 == 1};
}

typedef struct {
    const char *image;         /* a path from the game's root; NULL: the kind is drawn as a coloured box */
    int32_t width, height;     /* of a frame, in px */
    int32_t x, y;              /* px by which a frame's bottom centre is drawn from the actor, when that faces right */
    bool mirror;               /* default true: drawn mirrored when facing left */
    const sheet_frame *frames; /* NULL if they are a plain grid */
    int32_t frame_count;
} sheet_def;

typedef struct {
    const char *name;
    value initial;
    bool of_stock; /* a stock behaviour's working state, which the definition did not ask for */
    bool resets;   /* world variables only: one of `level_vars`, which each level starts afresh */
} var_def;

/* How a sprite is drawn. `alpha` and `scale` are FIXED_ONE for as it is. */
typedef struct {
    fixed alpha, scale;
    int32_t tint; /* the bits of 0xAARRGGBB, so white is NONE */
} appearance;

typedef struct kind_def kind_def;

typedef struct weapon_def {
    const char *name;
    const kind_def *shot;
    fixed speed;
    int32_t delay, lifetime, damage;
    int32_t pool; /* in all, the spread included */
    bool pierce, show_loaded;
    bool has_muzzle_y; /* false: half way up the wielder's box */
    point muzzle;
    fixed reach;
    const fixed *spread; /* angles; {0} for a single shot */
    int32_t spread_count;
    const int32_t *hits; /* groups, with no repeat */
    int32_t hit_count;
    int32_t sound; /* played on firing, or NONE */
    origin where;
} weapon_def;

struct kind_def {
    const char *name;
    int32_t group;          /* or NONE */
    const int32_t *touches; /* groups, with no repeat */
    int32_t touch_count;

    const action_def *actions; /* at least one */
    int32_t action_count;
    int32_t start;
    int32_t defeated; /* an action, or ACTION_REMOVE */

    const var_def *vars;
    int32_t var_count;
    const weapon_def *const *weapons; /* in the order given */
    int32_t weapon_count;

    int32_t health; /* 0: it has none, and cannot be defeated */
    int32_t mercy_ticks;
    fixed jump_velocity;
    int32_t turn_ticks; /* 0: it turns at once */
    int32_t z;
    bool starts_still; /* x_state = "still" */
    bool always_awake;
    bool remove_offscreen; /* offscreen = "remove" */
    bool carrier;          /* true of every block */
    bool never_rides;      /* rides = false */
    bool block, pushable, pushes, crushes;
    fixed push_speed;
    bool solid;           /* the tiles under its box are solid while its `solid` field is true */
    bool item;            /* placed ones count toward the share of items found */
    bool secret;          /* placed ones count toward the secrets found */
    bool rotate;          /* drawn turned to its `aim`, which for a shot is its angle */
    bool visible;         /* default true */
    const char *portrait; /* the path of the image beside its speech, or NULL */
    const char *gesture;  /* the hero's action for using it, or NULL */
    sheet_def sheet;
    appearance look; /* all zero for as it is: read it with kind_look */
    origin where;
};

/* In px from the view's top left, or px a tick. */
typedef struct {
    fixed left, right, start_x; /* the hero's centre is kept between the first two */
    fixed rest_y;               /* where its feet settle */
    fixed top, bottom;          /* and what they stay between */
    fixed settle_min, settle_max, max_speed;
    int32_t settle_divisor;
} camera_def;

typedef struct {
    const char *name; /* "jump" */
    const char *path; /* "sounds/jump.wav" */
    int32_t priority; /* for a voice of the mixer. No world reads it */
} sound_def;

typedef struct definitions {
    const kind_def *kinds;
    int32_t kind_count;
    const weapon_def *weapons;
    int32_t weapon_count;
    const char *const *groups;
    int32_t group_count;
    const var_def *vars; /* the world's */
    int32_t var_count;
    const var_def *lives, *score; /* among those, or NULL */
    const sound_def *sounds;
    int32_t sound_count;
    const particles_def *particles;
    int32_t particles_count;
    const cutscene_def *cutscenes;
    int32_t cutscene_count;

    fixed view_width, view_height;
    camera_def camera;
    fixed wake_inset; /* AWAKE_DISTANCE less the game's `wake_distance` */
    int32_t spare_actors;
} definitions;

/* NULL or NONE when there is no such thing. */
const kind_def *definitions_kind(const definitions *defs, const char *name);
int32_t kind_action(const kind_def *kind, const char *name);

static inline appearance kind_look(const kind_def *kind) {
    return kind->look.scale ? kind->look : (appearance){FIXED_ONE, FIXED_ONE, NONE};
}

/* The defaults that depend on other keys. */
camera_def camera_defaults(fixed view_width, fixed view_height);
int32_t weapon_default_lifetime(const definitions *defs, fixed speed);
int64_t weapon_default_pool(int32_t lifetime, int32_t delay, int32_t spread_count);
