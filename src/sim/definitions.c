#include "sim/definitions.h"

#include "sim/level.h"

const char *const hook_names[HOOK_CALL + 1] = {"enter",  "tick", "think",    "react", "touch", "damaged",
                                               "impact", "used", "answered", "draw",  "call"};
const char *const clip_names[CLIP_COUNT] = {"all", "no_platforms", "none"};
const char *const camera_names[CAMERA_COUNT] = {"auto", "settle", "free", "centre", "still"};
const char *const difficulty_names[DIFFICULTY_COUNT] = {"easy", "normal", "hard"};

const kind_def *definitions_kind(const definitions *defs, const char *name) {
    int32_t index = FIND_NAMED(defs->kinds, defs->kind_count, name);
    return index == NONE ? NULL : &defs->kinds[index];
}

int32_t kind_action(const kind_def *kind, const char *name) {
    /* An action's name is not its first member, which is kept for what every tick reads. */
    return names_find(&kind->actions->name, kind->action_count, sizeof *kind->actions, name);
}

camera_def camera_defaults(fixed view_width, fixed view_height) {
    /* The values are those of a 320 x 200 view, scaled to whole pixels. */
    int32_t width = view_width / FIXED_ONE, height = view_height / FIXED_ONE;
    return (camera_def){
        .left = PX(156 * width / 320),
        .right = PX(204 * width / 320),
        .start_x = PX(164 * width / 320),
        .rest_y = PX(140 * height / 200),
        .top = PX(32 * height / 200),
        .bottom = PX(168 * height / 200),
        .settle_min = DEFAULT_SETTLE_MIN,
        .settle_max = DEFAULT_SETTLE_MAX,
        .max_speed = DEFAULT_CAMERA_SPEED,
        .settle_divisor = DEFAULT_SETTLE_DIVISOR,
    };
}

int32_t weapon_default_lifetime(const definitions *defs, fixed speed) {
    int64_t diagonal = fixed_length(defs->view_width, defs->view_height);
    int64_t ticks = speed > 0 ? (diagonal + speed - 1) / speed : MAX_ACTION_TICKS;
    return ticks < MAX_ACTION_TICKS ? max_of((int32_t)ticks, 1) : MAX_ACTION_TICKS;
}

int64_t weapon_default_pool(int32_t lifetime, int32_t delay, int32_t spread_count) {
    return ((int64_t)(lifetime + delay - 1) / delay + 1) * spread_count;
}
