/* settings.h: every number, action and sound of the hero's moves, and their working state. All the moves share them.
 *
 * One list gives both the indices and the table. A move whose action the kind lacks is simply not made. */
#pragma once

#include "stock/parts.h"

// clang-format off
#define HERO_SETTINGS(X) \
    X(WALK_SPEED, "walk_speed", SPEED(PX(3), "Pixels a tick on flat ground.")) \
    X(SLOPE_SPEED, "slope_speed", SPEED(PX(1), "What a slope of 45 degrees adds downhill and takes away uphill.")) \
    X(ICE_GRIP, "ice_grip", DISTANCE(PX(1), "This times a tile's `friction` is the most that `vx` changes in a tick on ice.")) \
    X(EDGE_SPEED, "edge_speed", SPEED(PX(1), "`vx` on walking off an edge.")) \
    X(JUMP_RUN, "jump_run", SPEED(PX(2), "`vx` at take-off with a direction held, on the stick too.")) \
    X(JUMP_BOOST, "jump_boost", TICKS(9, "For how long holding jump keeps gravity off. The speed is `jump_velocity`.")) \
    X(AIR_STEER, "air_steer", DISTANCE(PX_RATIO(1, 4), "What a held direction adds to `vx` each tick in the air.")) \
    X(AIR_DRAG, "air_drag", DISTANCE(PX_RATIO(1, 8), "What `vx` loses each tick with none held.")) \
    X(AIR_SPEED, "air_speed", DISTANCE(PX(3), "The most that steering makes `vx`.")) \
    X(LATE_JUMP, "late_jump_ticks", TICKS(2, "How long after walking off an edge a jump still works.")) \
    X(EARLY_JUMP, "early_jump_ticks", TICKS(3, "How long before landing a tap of jump still counts.")) \
    \
    X(POGO_LEAP, "pogo_leap", SPEED(PX_RATIO(239, 16), "The rise on the tick of getting on the stick from the ground.")) \
    X(POGO_START, "pogo_start", SPEED(PX_RATIO(11, 2), "The speed after that, without jump held.")) \
    X(POGO_START_BOOST, "pogo_start_boost", TICKS(11, "The boost after that.")) \
    X(POGO_BOUNCE, "pogo_bounce", SPEED(PX(6), "The speed of a bounce, and of a start with jump held.")) \
    X(POGO_BOOST, "pogo_boost", TICKS(12, "For how long after a bounce holding jump keeps gravity off.")) \
    X(POGO_FREE_BOOST, "pogo_free_boost", TICKS(4, "How many of a boost's last ticks need no button.")) \
    X(POGO_STEER, "pogo_steer", DISTANCE(PX_RATIO(1, 8), "What a held direction adds to `vx` each tick on the stick.")) \
    X(POGO_SPEED, "pogo_speed", DISTANCE(PX(3), "The most that this makes `vx`.")) \
    \
    X(GRAB_DEPTH, "grab_depth", DISTANCE(PX(4), "How far below a ledge the top of the box is when it catches hold.")) \
    X(HANG_TICKS, "hang_ticks", TICKS(6, "How long buttons are ignored after catching a ledge.")) \
    X(PULL_UP_TICKS, "pull_up_ticks", NUMBER(23, 3, MAX_ACTION_TICKS, "How long the climb takes.")) \
    X(PULL_UP_INSET, "pull_up_inset", DISTANCE(PX(8), "How far in from the edge it ends.")) \
    \
    X(POLE_UP, "pole_up_speed", DISTANCE(PX(1), "Pixels a tick up a pole.")) \
    X(POLE_DOWN, "pole_down_speed", DISTANCE(PX(3), "Pixels a tick down it.")) \
    X(POLE_STEP, "pole_step", DISTANCE(PX(4), "How far above a floor left or right steps off.")) \
    X(POLE_JUMP, "pole_jump_velocity", SPEED(PX_RATIO(5, 2), "The speed of a jump from a pole.")) \
    X(POLE_JUMP_RUN, "pole_jump_run", SPEED(PX(1), "Its `vx` with a direction held.")) \
    X(POLE_JUMP_BOOST, "pole_jump_boost", TICKS(5, "Its boost.")) \
    X(POLE_AGAIN, "pole_again_ticks", TICKS(10, "How long after it a pole or a ladder can be held again.")) \
    X(LADDER_SPEED, "ladder_speed", DISTANCE(PX(2), "Pixels a tick up or down a ladder.")) \
    X(LADDER_JUMP_BOOST, "ladder_jump_boost", TICKS(3, "The boost of a jump from a ladder, which is otherwise an ordinary one.")) \
    \
    X(LOOK_TICKS, "look_ticks", TICKS(15, "How long up or down is held before the view scrolls.")) \
    X(LOOK_SPEED, "look_speed", DISTANCE(PX(2), "Pixels a tick that it scrolls.")) \
    X(LOOK_UP_Y, "look_up_y", DISTANCE(PX(167), "The view y of the feet after looking up, in a view 200 high.")) \
    X(LOOK_DOWN_Y, "look_down_y", DISTANCE(PX(33), "The same after looking down.")) \
    X(DROP, "drop", DISTANCE(PX(4), "The first move of a drop through a platform.")) \
    X(APPROACH_SPEED, "approach_speed", DISTANCE(PX(2), "Pixels a tick when lining up with a door or a switch.")) \
    \
    X(SHOT_DELAY, "shot_delay", NUMBER(5, 1, MAX_ACTION_TICKS, "Ticks from the press until the shot leaves.")) \
    X(SHOOT_TICKS, "shoot_ticks", NUMBER(8, 2, MAX_ACTION_TICKS, "How long the whole move takes.")) \
    X(AMMO, "ammo", NAME_OF(WORLD_VAR, "ammo", "The world variable that each shot takes 1 from. With none, shots are free.")) \
    X(FLING_X, "fling_x", SPEED(PX(2), "`vx` on being defeated.")) \
    X(FLING_Y, "fling_y", SPEED(PX(5), "The speed upward on being defeated.")) \
    \
    X(TO_STAND, "stand_action", NAME_OF(ACTION, "stand", "Standing; it thinks with `hero_ground`, as do the next three.")) \
    X(TO_WALK, "walk_action", NAME_OF(ACTION, "walk", "Walking.")) \
    X(TO_LOOK_UP, "look_up_action", NAME_OF(ACTION, "look_up", "Looking up.")) \
    X(TO_LOOK_DOWN, "look_down_action", NAME_OF(ACTION, "look_down", "Looking down.")) \
    X(TO_STAND_UP, "stand_up_action", NAME_OF(ACTION, "stand_up", "Getting up from that: `hero_wait`, for its `ticks`.")) \
    X(TO_JUMP, "jump_action", NAME_OF(ACTION, "jump", "Rising: `hero_air`.")) \
    X(TO_FALL, "fall_action", NAME_OF(ACTION, "fall", "Falling: `hero_air`.")) \
    X(TO_POGO, "pogo_action", NAME_OF(ACTION, "pogo", "On the stick: `hero_pogo`.")) \
    X(TO_HANG, "hang_action", NAME_OF(ACTION, "hang", "Hanging from a ledge: `hero_hang`, with no gravity.")) \
    X(TO_PULL_UP, "pull_up_action", NAME_OF(ACTION, "pull_up", "Climbing it: `hero_pull_up`, with no gravity.")) \
    X(TO_POLE, "pole_action", NAME_OF(ACTION, "pole", "On a pole: `hero_pole`, with no gravity and no platforms.")) \
    X(TO_POLE_UP, "pole_up_action", NAME_OF(ACTION, "pole_up", "The same, climbing.")) \
    X(TO_POLE_DOWN, "pole_down_action", NAME_OF(ACTION, "pole_down", "The same, sliding.")) \
    X(TO_LADDER, "ladder_action", NAME_OF(ACTION, "ladder_rest", "The same, on a ladder. Without it, the pole's three serve.")) \
    X(TO_LADDER_STEP, "ladder_step_action", NAME_OF(ACTION, "ladder_step", "The same, going up or down.")) \
    X(TO_SHOOT, "shoot_action", NAME_OF(ACTION, "shoot", "Shooting from the ground: `hero_shoot`, as are the next seven.")) \
    X(TO_SHOOT_UP, "shoot_up_action", NAME_OF(ACTION, "shoot_up", "The same, upward.")) \
    X(TO_AIR_SHOOT, "air_shoot_action", NAME_OF(ACTION, "air_shoot", "Shooting in the air.")) \
    X(TO_AIR_SHOOT_UP, "air_shoot_up_action", NAME_OF(ACTION, "air_shoot_up", "The same, upward.")) \
    X(TO_AIR_SHOOT_DOWN, "air_shoot_down_action", NAME_OF(ACTION, "air_shoot_down", "The same, downward.")) \
    X(TO_POLE_SHOOT, "pole_shoot_action", NAME_OF(ACTION, "pole_shoot", "Shooting from a pole or a ladder.")) \
    X(TO_POLE_SHOOT_UP, "pole_shoot_up_action", NAME_OF(ACTION, "pole_shoot_up", "The same, upward.")) \
    X(TO_POLE_SHOOT_DOWN, "pole_shoot_down_action", NAME_OF(ACTION, "pole_shoot_down", "The same, downward.")) \
    X(TO_APPROACH, "approach_action", NAME_OF(ACTION, "approach", "Lining up with `hero_target`: `hero_approach`.")) \
    \
    X(JUMP_SOUND, "jump_sound", NAME_OF(SOUND, "jump", "Taking off.")) \
    X(LAND_SOUND, "land_sound", NAME_OF(SOUND, "land", "Landing.")) \
    X(POGO_SOUND, "pogo_sound", NAME_OF(SOUND, "pogo", "Bouncing.")) \
    X(BUMP_SOUND, "bump_sound", NAME_OF(SOUND, "bump", "Meeting a ceiling.")) \
    X(GRAB_SOUND, "grab_sound", NAME_OF(SOUND, "grab", "Catching a ledge.")) \
    X(CLIMB_SOUND, "climb_sound", NAME_OF(SOUND, "climb", "Climbing it.")) \
    X(POLE_SOUND, "pole_sound", NAME_OF(SOUND, "pole", "Taking hold of a pole or a ladder.")) \
    X(EMPTY_SOUND, "empty_sound", NAME_OF(SOUND, "empty", "Firing with no ammunition.")) \
    X(DIE_SOUND, "die_sound", NAME_OF(SOUND, "die", "Being defeated.")) \
    X(LAND_EFFECT, "land_effect", NAME_OF(KIND, NULL, "A kind to spawn at the feet on landing.")) \
    \
    X(BOOST, "hero_boost", STATE(0, "Ticks of boost left; negative on the tick after a start on the stick.")) \
    X(WAITING, "hero_waiting", STATE(0, "The buttons whose press has not yet acted, as bits.")) \
    X(JUMP_UNTIL, "hero_jump_until", STATE(0, "The last tick on which a tap of jump still counts.")) \
    X(FOOTING_UNTIL, "hero_footing_until", STATE(0, "The last tick on which it can still jump from the air.")) \
    X(POLE_FROM, "hero_pole_from", STATE(0, "The first tick on which it can hold a pole.")) \
    X(SAFE_UNTIL, "hero_safe_until", STATE(0, "The last tick on which `hero_shield` refuses damage.")) \
    X(TARGET, "hero_target", STATE_REF("What it is about to use, or the block that it hangs from. Set it and choose `approach` to make it use a thing."))
// clang-format on

#define HERO_INDEX(index, ...) index,
typedef enum { HERO_SETTINGS(HERO_INDEX) HERO_SETTING_COUNT } hero_setting;
