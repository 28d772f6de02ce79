#include "script/define/keys.h"

#include "files/probe.h"
#include "script/presentation.h"

#define ROWS(rows) rows, (int32_t)COUNT_OF(rows)
#define RANGE(least, most) .low = (least), .high = (most)
#define CHOICES(names) .choices = (names), .high = (int32_t)COUNT_OF(names) - 1
#define INTO(type, member) .offset = offsetof(type, member), .size = sizeof((type *)0)->member
/* In place of a key's name, where its member has the same. */
#define SAME(type, member) INTO(type, member), .name = #member
#define ACTION(member) SAME(action_def, member)
#define KIND(member) SAME(kind_def, member)
#define OFF KEY_OR_FALSE
#define LIST (KEY_LIST | KEY_OR_FALSE)

enum { MAX_ANGLE = PX(3600), MAX_VIEW = 8192, MAX_ORDER = 1000000 };

static const key_def hook_rows[] = {
    {"enter", KEY_HOOK, LIST, .parameters = "self: Actor",
     .about = "Runs first of all, on an actor's first tick and on the first after each change of action."},
    {"tick", KEY_HOOK, LIST, .parameters = "self: Actor",
     .about = "Runs next, on every awake tick, whatever the motion."},
    {"think", KEY_HOOK, LIST, .parameters = "self: Actor",
     .about = "Runs after `tick`, as often as the action's `motion` says."},
    {"react", KEY_HOOK, LIST, .parameters = "self: Actor, hit: Hit",
     .about = "Runs after a move that landed, met a wall or ceiling, or has no ground ahead."},
    {"touch", KEY_HOOK, LIST, .parameters = "self: Actor, other: Actor",
     .about = "Runs on each tick of overlap with an actor of a group in `touches`."},
    {"damaged", KEY_HOOK, LIST, .parameters = "self: Actor, amount: integer, source: Actor?",
     .about = "Runs before health drops. A number returned replaces the amount, so 0 refuses it."},
    {"impact", KEY_HOOK, LIST, .parameters = "self: Actor, target: Actor?, tile: Tile?",
     .about = "Runs on a shot when it hits an actor or a `block`, or with nil and the tile when it hits a wall."},
    {"used", KEY_HOOK, LIST, .parameters = "self: Actor, user: Actor?",
     .about = "Runs when the hero presses up at the actor, or when something calls its `use`."},
    {"answered", KEY_HOOK, LIST, .parameters = "self: Actor, choice: integer, text: string",
     .about = "Runs when the actor's question is answered. `choice` counts from 1."},
    {"draw", KEY_HOOK, LIST, .parameters = "self: Actor",
     .about = "Runs for each frame, and draws over the sprite in the world's px. It can only read."},
};
const key_table hook_keys = {"hook", ROWS(hook_rows), NULL,
                             "A Lua function, a stock behaviour, or a list of them that run in order."};

static const key_def move_rows[] = {
    {"x", KEY_LENGTH, RANGE(-MAX_POSITION, MAX_POSITION),
     .about = "Px forward. It is multiplied by `x_state`: -1, 0 or 1."},
    {"y", KEY_LENGTH, RANGE(-MAX_POSITION, MAX_POSITION), .about = "Px downward."},
};
static const key_table move_keys = {"move", ROWS(move_rows), NULL, "The whole distance of one action."};

static const key_def box_rows[] = {
    {"width", KEY_LENGTH, RANGE(1, MAX_BOX), .otherwise = "the kind's, else a frame's, else 16", .about = "In px."},
    {"height", KEY_LENGTH, RANGE(1, MAX_BOX), .otherwise = "the kind's, else a frame's, else 16", .about = "In px."},
    {"x", KEY_LENGTH, RANGE(-MAX_BOX, MAX_BOX), .about = "Px by which it lies forward of the picture's origin."},
    {"y", KEY_LENGTH, RANGE(-MAX_BOX, MAX_BOX), .about = "Px by which it lies lower."},
};
static const key_table box_keys = {"box", ROWS(box_rows), NULL, "An actor's size. Its `x`, `y` is the bottom centre."};

static const key_def action_rows[] = {
    {"motion", KEY_MOTION, RANGE(0, MOTION_COUNT - 1), .about = "When the action thinks, moves and ends."},
    {ACTION(ticks), KEY_INTEGER, .number = 1, RANGE(1, MAX_ACTION_TICKS), .about = "How long it lasts."},
    {"move", KEY_TABLE, OFF, .table = &move_keys, .about = "How far it goes in that time."},
    {"next", KEY_NAME, OFF, .otherwise = "it repeats",
     .about = "The action that follows, or \"remove\" to remove the actor."},
    {"frames", KEY_INTEGER, LIST | KEY_OR_TAG, RANGE(0, MAX_IMAGE_PIXELS), .otherwise = "`{ 0 }`",
     .about =
         "Frames of the sheet, counted row by row from 0, and shown evenly over `ticks`. A tag of Aseprite's plays "
         "at its own pace."},
    {"frames_left", KEY_INTEGER, LIST | KEY_OR_TAG, RANGE(0, MAX_IMAGE_PIXELS), .otherwise = "`frames`, mirrored",
     .about = "The frames for facing left, which are not mirrored."},
    {ACTION(frame_ticks), KEY_INTEGER, OFF, RANGE(1, MAX_ACTION_TICKS),
     .about = "Loops the frames at this many ticks each instead."},
    {"box", KEY_TABLE, KEY_OR_OBJECT | OFF, .table = &box_keys, .otherwise = "one frame, else 16 x 16",
     .about = "What collides and touches. \"object\" takes the size of the Tiled object."},
    {ACTION(gravity), KEY_LENGTH, KEY_OR_TRUE | OFF, .number = DEFAULT_GRAVITY, RANGE(0, MAX_SPEED),
     .about = "Px a tick added to `vy` on each tick."},
    {ACTION(max_fall), KEY_LENGTH, .number = DEFAULT_MAX_FALL, RANGE(0, MAX_SPEED),
     .about = "The speed, in px a tick, past which gravity adds no more."},
    {ACTION(clip), KEY_CHOICE, CHOICES(clip_names), .about = "Which tiles stop it."},
    {ACTION(shootable), KEY_BOOLEAN, .number = true, .about = "Whether shots can hit it."},
    {ACTION(touchable), KEY_BOOLEAN, .number = true, .about = "Whether the `touch` hooks of others see it."},
    {ACTION(camera), KEY_CHOICE, CHOICES(camera_names),
     .about =
         "How the view follows an actor in this action. \"auto\" is \"centre\" with no gravity, else \"settle\" on "
         "the ground and \"free\" off it."},
    {"append", KEY_TABLE, OFF, .table = &hook_keys, .about = "Hooks to run after those that are already there."},
};
const key_table action_keys = {
    "action", ROWS(action_rows), &hook_keys,
    "One state of an actor. On the kind, each of these keys is the default for all its actions."};

#define AS_IT_WAS .otherwise = "as in the grid or the export"
static const key_def frame_rows[] = {
    {"number", KEY_INTEGER, RANGE(0, MAX_IMAGE_PIXELS), .otherwise = "the one after that before it, from 0",
     .about = "Which frame this is."},
    {"x", KEY_INTEGER, RANGE(0, MAX_IMAGE_SIDE), AS_IT_WAS, .about = "Its left side in the image, in px."},
    {"y", KEY_INTEGER, RANGE(0, MAX_IMAGE_SIDE), AS_IT_WAS, .about = "Its top in the image, in px."},
    {"width", KEY_INTEGER, RANGE(1, MAX_IMAGE_SIDE), AS_IT_WAS, .about = "In px."},
    {"height", KEY_INTEGER, RANGE(1, MAX_IMAGE_SIDE), AS_IT_WAS, .about = "In px."},
    {"origin_x", KEY_INTEGER, RANGE(-MAX_IMAGE_SIDE, MAX_IMAGE_SIDE), .otherwise = "its centre",
     .about = "The point that is drawn at the actor, in px from the frame's left side."},
    {"origin_y", KEY_INTEGER, RANGE(-MAX_IMAGE_SIDE, MAX_IMAGE_SIDE), .otherwise = "its bottom",
     .about = "The same, in px from its top."},
};
static const key_table frame_keys = {"frame", ROWS(frame_rows), NULL, "A frame with a size or an origin of its own."};

static const key_def sheet_rows[] = {
    {"image", KEY_PATH, OFF, .otherwise = "the export's", .about = "A PNG, JPEG, BMP or GIF file."},
    {"aseprite", KEY_PATH, OFF, .about = "The JSON that Aseprite exports, which gives the image, its frames and tags."},
    {"width", KEY_INTEGER, RANGE(1, MAX_IMAGE_SIDE), .otherwise = "the image's", .about = "Of a frame, in px."},
    {"height", KEY_INTEGER, RANGE(1, MAX_IMAGE_SIDE), .otherwise = "the image's", .about = "Of a frame, in px."},
    {"x", KEY_INTEGER, RANGE(-MAX_IMAGE_SIDE, MAX_IMAGE_SIDE),
     .about = "Px by which a frame's bottom centre is drawn forward of the actor."},
    {"y", KEY_INTEGER, RANGE(-MAX_IMAGE_SIDE, MAX_IMAGE_SIDE), .about = "Px by which it is drawn lower."},
    {"mirror", KEY_BOOLEAN, .number = true, .about = "Whether it is drawn mirrored when the actor faces left."},
    {"frames", KEY_TABLE, LIST, .table = &frame_keys,
     .about = "Frames that differ from the rest, or are added to them."},
};
static const key_table sheet_keys = {"sheet", ROWS(sheet_rows), NULL, "An image cut into frames, drawn facing right."};

static const char *const x_state_names[] = {"facing", "still"};
static const char *const offscreen_names[] = {"sleep", "remove"};

static const key_def actor_rows[] = {
    {"extends", KEY_NAME, OFF, .about = "A kind whose keys this one starts from."},
    {"sheet", KEY_TABLE, OFF, .table = &sheet_keys, .otherwise = "a coloured box", .about = "Its pictures."},
    {"actions", KEY_NAMED, OFF, .table = &action_keys, .otherwise = "one, named \"idle\"",
     .about = "Its actions, by name. In a patch or with `extends`, false deletes one."},
    {"start", KEY_NAME, OFF, .otherwise = "its only action", .about = "The action that it starts in."},
    {"group", KEY_NAME, OFF, .about = "The name by which `touches`, `hits` and `world.find` pick it out."},
    {"touches", KEY_NAME, LIST, .otherwise = "`{ \"hero\" }`", .about = "The groups that its `touch` hook runs for."},
    {KIND(health), KEY_INTEGER, OFF, RANGE(1, MAX_HEALTH),
     .about = "The damage that defeats it. With none it cannot be defeated."},
    {KIND(mercy_ticks), KEY_INTEGER, OFF, RANGE(0, MAX_ACTION_TICKS),
     .about = "How long it blinks and takes no damage after a wound."},
    {"defeated", KEY_NAME, OFF, .otherwise = "\"remove\"",
     .about = "The action that it enters when its health is gone."},
    {"vars", KEY_VARIABLES, OFF,
     .about = "Each actor's own state, with starting values. A Tiled property of the same name sets one."},
    {"settings", KEY_SETTINGS, OFF,
     .about = "Values for the parameters of its stock behaviours, where a call does not give them."},
    {"weapon", KEY_NAME, OFF, .about = "The weapon that it wields."},
    {"weapons", KEY_NAME, LIST, .about = "Several weapons instead, each with its pool. It starts with the first."},
    {KIND(jump_velocity), KEY_LENGTH, RANGE(0, MAX_SPEED),
     .about = "The upward speed, in px a tick, that `jump()` gives."},
    {"x_state", KEY_CHOICE, CHOICES(x_state_names), INTO(kind_def, starts_still),
     .about = "Whether it starts out moving the way it faces, or still."},
    {KIND(always_awake), KEY_BOOLEAN, .about = "Whether it acts even far from the view."},
    {"offscreen", KEY_CHOICE, CHOICES(offscreen_names), INTO(kind_def, remove_offscreen),
     .about = "What becomes of it far from the view."},
    {KIND(carrier), KEY_BOOLEAN, .about = "Whether it is a one-way platform that takes its riders along."},
    {"rides", KEY_BOOLEAN, .number = true, .about = "Whether one-way carriers hold it. Blocks always do."},
    {KIND(solid), KEY_BOOLEAN, .about = "Whether the tiles under its box start solid, as a shut door's are."},
    {KIND(block), KEY_BOOLEAN, .about = "Whether its box is solid on all sides. As it moves it pushes and carries."},
    {KIND(pushable), KEY_BOOLEAN, .about = "Whether it is a crate: a block that the hero pushes by walking into it."},
    {KIND(push_speed), KEY_LENGTH, RANGE(1, MAX_SPEED), .number = PX_RATIO(3, 2),
     .about = "The most px a tick at which a crate is pushed."},
    {KIND(pushes), KEY_BOOLEAN, .about = "Whether it pushes crates, as the hero always does."},
    {"crushes", KEY_BOOLEAN, .otherwise = "true, but not for a crate",
     .about = "Whether a block crushes what it cannot push aside. If not, that stops it."},
    {KIND(item), KEY_BOOLEAN, .about = "Whether placed ones count toward the share of items found."},
    {KIND(secret), KEY_BOOLEAN, .about = "Whether placed ones count as secrets. One is found once it is gone."},
    {KIND(gesture), KEY_NAME, OFF, .about = "The hero's action for using it."},
    {"portrait", KEY_PATH, OFF, .about = "An image shown beside what it says."},
    {KIND(visible), KEY_BOOLEAN, .number = true, .about = "Whether it starts out drawn."},
    {"alpha", KEY_LENGTH, .number = FIXED_ONE, RANGE(0, FIXED_ONE), INTO(kind_def, look.alpha),
     .about = "How opaque its sprite starts out."},
    {"scale", KEY_LENGTH, .number = FIXED_ONE, RANGE(1, MAX_SCALE), INTO(kind_def, look.scale),
     .about = "How many times as large its sprite starts out."},
    {"tint", KEY_COLOUR, OFF, .about = "Multiplies the colours of its sprite."},
    {KIND(z), KEY_INTEGER, RANGE(-MAX_ORDER, MAX_ORDER), .about = "Within its layer, a higher one is drawn in front."},
    {KIND(rotate), KEY_BOOLEAN, .about = "Whether it is drawn turned to its `aim`, which for a shot is its angle."},
    {KIND(turn_ticks), KEY_INTEGER, OFF, RANGE(0, MAX_ACTION_TICKS),
     .about = "How long it takes to swing round, like a paper figure, when it turns."},
};
static const key_table actor_keys = {"actor", ROWS(actor_rows), &action_keys,
                                     "A kind of actor. Its name is the class of the Tiled objects that place it."};

static const key_def muzzle_rows[] = {
    {"x", KEY_LENGTH, RANGE(-MAX_BOX, MAX_BOX), .about = "Px forward of the wielder's `x`."},
    {"y", KEY_LENGTH, RANGE(-MAX_BOX, MAX_BOX), .otherwise = "half way up its box",
     .about = "Px below the wielder's `y`, so it is usually negative."},
    {"reach", KEY_LENGTH, RANGE(-MAX_BOX, MAX_BOX), .about = "Px further along the wielder's `aim`."},
};
static const key_table muzzle_keys = {"muzzle", ROWS(muzzle_rows), NULL,
                                      "Where a loaded shot's centre rides, and where it is launched from."};

static const key_def weapon_rows[] = {
    {"extends", KEY_NAME, OFF, .about = "A weapon whose keys this one starts from."},
    {"shot", KEY_NAME, KEY_REQUIRED, .about = "The kind that it fires."},
    {SAME(weapon_def, speed), KEY_LENGTH, KEY_REQUIRED, RANGE(0, MAX_SPEED), .about = "Px a tick."},
    {SAME(weapon_def, delay), KEY_INTEGER, .number = 10, RANGE(1, MAX_ACTION_TICKS),
     .about = "Ticks from one firing until it is ready again."},
    {"lifetime", KEY_INTEGER, OFF, RANGE(1, MAX_ACTION_TICKS), .otherwise = "enough to cross the view's diagonal",
     .about = "Ticks that a shot flies for."},
    {"hits", KEY_NAME, LIST, .about = "The groups that its shots hit."},
    {SAME(weapon_def, damage), KEY_INTEGER, .number = 1, RANGE(0, MAX_HEALTH), .about = "The health that a hit takes."},
    {SAME(weapon_def, pierce), KEY_BOOLEAN, .about = "Whether a shot flies on after a hit. It hits each target once."},
    {"spread", KEY_LENGTH, LIST, RANGE(-MAX_ANGLE, MAX_ANGLE), .otherwise = "`{ 0 }`",
     .about = "Fires a shot at each of these angles, in degrees from the aim."},
    {"pool", KEY_INTEGER, OFF, RANGE(1, MAX_POOL), .otherwise = "enough never to run dry",
     .about = "How many shots a wielder owns in all."},
    {"muzzle", KEY_TABLE, OFF, .table = &muzzle_keys, .otherwise = "the centre of the wielder's box",
     .about = "Where shots start."},
    {SAME(weapon_def, show_loaded), KEY_BOOLEAN, .about = "Whether the loaded shot is drawn."},
    {"sound", KEY_NAME, OFF, .about = "Played on firing: a file under sounds/, without its extension."},
};
static const key_table weapon_keys = {"weapon", ROWS(weapon_rows), NULL,
                                      "A weapon. Each wielder owns a pool of its shots."};

static const key_def level_rows[] = {
    {SAME(level_info, title), KEY_TEXT, OFF, .otherwise = "its name", .about = "The name that players see."},
    {"hero", KEY_NAME, OFF, .otherwise = "\"hero\"", .about = "The kind that its object of class `hero` becomes."},
    {"music", KEY_PATH, OFF, .about = "Looped while it is played."},
    {"darkness", KEY_LENGTH, KEY_OR_TRUE | OFF, .number = FIXED_ONE, RANGE(0, FIXED_ONE),
     .about = "How dark it is where no `draw.light` reaches."},
    {"darkness_colour", KEY_COLOUR, OFF, .otherwise = "black", .about = "The colour of that darkness."},
    {"target_time", KEY_INTEGER, OFF, RANGE(1, MAX_TARGET_SECONDS),
     .about = "A time to beat, in seconds, which the results and the world map show."},
    {SAME(level_info, listed), KEY_BOOLEAN, .about = "Whether it takes the next free entrance on the world map."},
    {"next", KEY_NAME, OFF, .otherwise = "the world map, or with none the ending",
     .about = "The level that follows it."},
    {SAME(level_info, ending), KEY_BOOLEAN, .about = "Whether winning it ends the game."},
    {"results", KEY_BOOLEAN, .number = true,
     .about = "Whether a win shows the time and what was found, before the game goes on."},
};
static const key_table level_keys = {
    "level", ROWS(level_rows), NULL,
    "More about the map of the same name under levels/. A map needs no definition to be played."};

static const char *const anchor_names[ANCHOR_COUNT] = {"top_left", "top_right", "bottom_left", "bottom_right"};

static const key_def hud_rows[] = {
    {"draw", KEY_HOOK, OFF, .parameters = "",
     .about = "Runs for each frame, and draws in the view's px. It can only read."},
    {"var", KEY_NAME, OFF, .otherwise = "the counter's name, or with `draw` none",
     .about = "The world variable that it shows. For a boolean it shows just the icon."},
    {"icon", KEY_PATH, OFF, .about = "An image drawn beside the number."},
    {SAME(hud_def, anchor), KEY_CHOICE, CHOICES(anchor_names), .about = "Its corner."},
    {SAME(hud_def, order), KEY_INTEGER, RANGE(-MAX_ORDER, MAX_ORDER),
     .about = "A lower one comes first. Equals stand in the order of their definitions."},
    {SAME(hud_def, digits), KEY_INTEGER, OFF, RANGE(0, 18), .about = "Pads the number to this many digits."},
    {SAME(hud_def, hide_zero), KEY_BOOLEAN, .about = "Whether it is hidden while the variable is 0."},
    {"levels", KEY_NAME, LIST, .otherwise = "all", .about = "It is shown only in these levels."},
    {"except", KEY_NAME, LIST, .otherwise = "none, or with `draw` and no `levels` the world map",
     .about = "It is not shown in these levels."},
};
static const key_table hud_keys = {
    "hud", ROWS(hud_rows), NULL, "A counter on the screen, or a hook that draws there. Counters in one corner stack."};

static const key_def particle_sheet_rows[] = {
    {"image", KEY_PATH, KEY_REQUIRED, .about = "A PNG, JPEG, BMP or GIF file."},
    {"width", KEY_INTEGER, RANGE(1, MAX_IMAGE_SIDE), .otherwise = "the image's", .about = "Of a frame, in px."},
    {"height", KEY_INTEGER, RANGE(1, MAX_IMAGE_SIDE), .otherwise = "the image's", .about = "Of a frame, in px."},
};
static const key_table particle_sheet_keys = {"particle_sheet", ROWS(particle_sheet_rows), NULL,
                                              "An image cut into frames of one size."};

static const key_def particles_rows[] = {
    {SAME(particles_def, count), KEY_INTEGER, .number = 10, RANGE(1, MAX_PARTICLES),
     .about = "How many are thrown at once."},
    {"colour", KEY_COLOUR, LIST, .otherwise = "white", .about = "Each takes one of these. It tints a sheet."},
    {SAME(particles_def, size), KEY_INTEGER, .number = 2, RANGE(1, 64),
     .about = "With no sheet, each is a square of this many px."},
    {"sheet", KEY_TABLE, OFF, .table = &particle_sheet_keys, .about = "Their pictures."},
    {"frames", KEY_INTEGER, LIST, RANGE(0, MAX_IMAGE_PIXELS), .otherwise = "all",
     .about = "Frames of the sheet, shown evenly over each one's life."},
    {SAME(particles_def, life), KEY_INTEGER, .number = 20, RANGE(1, 4096),
     .about = "Each lasts for between half this many ticks and all of them."},
    {SAME(particles_def, speed), KEY_LENGTH, .number = PX(2), RANGE(0, PX(256)),
     .about = "Each starts at between a quarter of this many px a tick and all of it."},
    {SAME(particles_def, angle), KEY_LENGTH, RANGE(-MAX_ANGLE, MAX_ANGLE),
     .about = "Their direction, in degrees clockwise from up."},
    {SAME(particles_def, spread), KEY_LENGTH, .number = PX(360), RANGE(0, PX(360)),
     .about = "The width of their fan about that, in degrees."},
    {SAME(particles_def, gravity), KEY_LENGTH, KEY_OR_TRUE | OFF, .number = DEFAULT_GRAVITY, RANGE(-PX(16), PX(16)),
     .about = "Px a tick added to their downward speed on each tick."},
    {"fade", KEY_BOOLEAN, .number = true, INTO(particles_def, fades),
     .about = "Whether each fades away over the second half of its life."},
};
static const key_table particles_keys = {"particles", ROWS(particles_rows), NULL,
                                         "What `world.emit` throws. They are only seen, and touch nothing."};

static const key_def step_rows[] = {
    {"walk", KEY_NAME, .otherwise = "none", INTO(cutscene_step, who),
     .about = "Walks this actor to `to`, or by `x` and `y`."},
    {"wait", KEY_INTEGER, RANGE(0, MAX_ACTION_TICKS), .otherwise = "none", INTO(cutscene_step, ticks),
     .about = "Lets this many ticks pass."},
    {"say", KEY_TEXT, .otherwise = "none", INTO(cutscene_step, text), .about = "Shows this text in a speech box."},
    {"pan", KEY_NAME, .otherwise = "none", INTO(cutscene_step, to),
     .about = "Moves the view to this actor or mark. \"hero\" brings it back."},
    {"fade", KEY_COLOUR, OFF, INTO(cutscene_step, colour),
     .about = "Covers the view with this colour. False uncovers it."},
    {"call", KEY_HOOK, .otherwise = "none", .parameters = "self: Actor?, hero: Actor?",
     .about = "Runs this function, with the actor that began the cutscene and its hero."},
    {SAME(cutscene_step, to), KEY_NAME, .otherwise = "the walker", .about = "For `walk`: the actor or mark to go to."},
    {"x", KEY_LENGTH, RANGE(-MAX_POSITION, MAX_POSITION), INTO(cutscene_step, offset.x),
     .about = "For `walk` and `pan`: px to the right of there."},
    {"y", KEY_LENGTH, RANGE(-MAX_POSITION, MAX_POSITION), INTO(cutscene_step, offset.y),
     .about = "For `walk` and `pan`: px below there."},
    {SAME(cutscene_step, action), KEY_NAME, .otherwise = "\"walk\", if it has one",
     .about = "For `walk`: the action on the way, of an actor that is no hero."},
    {SAME(cutscene_step, speed), KEY_LENGTH, RANGE(1, MAX_SPEED), .otherwise = "that action's, else 2",
     .about = "For `walk`: px a tick, of an actor that is no hero."},
    {SAME(cutscene_step, who), KEY_NAME, .otherwise = "\"self\"", .about = "For `say`: the speaker."},
    {"portrait", KEY_PATH, .otherwise = "the speaker's", .about = "For `say`: the image beside the text."},
    {SAME(cutscene_step, ticks), KEY_INTEGER, RANGE(0, MAX_ACTION_TICKS),
     .otherwise = "35 for a pan, and 18 for a fade", .about = "For `pan` and `fade`: how long it takes."},
    {SAME(cutscene_step, async), KEY_BOOLEAN,
     .about = "For `walk`, `pan` and `fade`: whether the next step begins at once."},
};
static const key_table step_keys = {
    "step", ROWS(step_rows), NULL,
    "One step of a cutscene, with one of the first six keys. A name is \"hero\", \"self\", an object's or a kind's."};

static const key_def cutscene_rows[] = {
    {"steps", KEY_TABLE, KEY_LIST | KEY_REQUIRED, .table = &step_keys, .about = "In order."},
    {"skippable", KEY_BOOLEAN, .number = true, .about = "Whether the player may skip it."},
};
static const key_table cutscene_keys = {
    "cutscene", ROWS(cutscene_rows), NULL,
    "What `world.cutscene` plays. The list of its steps may stand in place of the whole table."};

static const key_def view_rows[] = {
    {"width", KEY_INTEGER, .number = DEFAULT_VIEW_WIDTH, RANGE(16, MAX_VIEW), .about = "In px."},
    {"height", KEY_INTEGER, .number = DEFAULT_VIEW_HEIGHT, RANGE(16, MAX_VIEW), .about = "In px."},
};
static const key_table view_keys = {"view", ROWS(view_rows), NULL,
                                    "The part of a level that is on screen, whatever the size of the window."};

#define IN_VIEW RANGE(0, PX(MAX_VIEW)), .otherwise = "scaled to the view"
static const key_def camera_rows[] = {
    {SAME(camera_def, left), KEY_LENGTH, IN_VIEW, .about = "The hero's centre is kept to the right of this."},
    {SAME(camera_def, right), KEY_LENGTH, IN_VIEW, .about = "The hero's centre is kept to the left of this."},
    {SAME(camera_def, start_x), KEY_LENGTH, IN_VIEW, .about = "Where the hero's centre is when a level starts."},
    {SAME(camera_def, rest_y), KEY_LENGTH, IN_VIEW, .about = "Where the hero's feet settle on the ground."},
    {SAME(camera_def, top), KEY_LENGTH, IN_VIEW, .about = "The hero's feet are kept below this."},
    {SAME(camera_def, bottom), KEY_LENGTH, IN_VIEW, .about = "The hero's feet are kept above this."},
    {SAME(camera_def, settle_divisor), KEY_INTEGER, .number = DEFAULT_SETTLE_DIVISOR, RANGE(1, 1024),
     .about = "On each tick, settling closes the gap divided by this."},
    {SAME(camera_def, settle_min), KEY_LENGTH, .number = DEFAULT_SETTLE_MIN, RANGE(0, MAX_SPEED),
     .about = "The least speed of settling, in px a tick."},
    {SAME(camera_def, settle_max), KEY_LENGTH, .number = DEFAULT_SETTLE_MAX, RANGE(0, MAX_SPEED),
     .about = "The greatest speed of settling, in px a tick."},
    {SAME(camera_def, max_speed), KEY_LENGTH, .number = DEFAULT_CAMERA_SPEED, RANGE(0, MAX_SPEED),
     .about = "The greatest speed of the view, in px a tick."},
};
static const key_table camera_keys = {"camera", ROWS(camera_rows), NULL,
                                      "How the view follows the hero. Places are in px from the view's top left."};

static const key_def title_layer_rows[] = {
    {"image", KEY_PATH, KEY_REQUIRED, .about = "Its frames, side by side."},
    {SAME(title_layer, width), KEY_INTEGER, RANGE(1, MAX_IMAGE_SIDE), .otherwise = "the image's",
     .about = "Of a frame, in px."},
    {SAME(title_layer, frame_ticks), KEY_INTEGER, .number = 4, RANGE(1, MAX_ACTION_TICKS),
     .about = "How long each frame shows."},
    {SAME(title_layer, x), KEY_INTEGER, RANGE(-MAX_IMAGE_SIDE, MAX_IMAGE_SIDE),
     .about = "Its left side, in the px of the title's image."},
    {SAME(title_layer, y), KEY_INTEGER, RANGE(-MAX_IMAGE_SIDE, MAX_IMAGE_SIDE), .about = "Its top."},
    {SAME(title_layer, drift), KEY_LENGTH, RANGE(-PX(256), PX(256)),
     .about = "Px a tick to the right. Once it has left by one side, it comes in by the other."},
    {SAME(title_layer, hop), KEY_INTEGER, RANGE(-MAX_IMAGE_SIDE, MAX_IMAGE_SIDE),
     .about = "How many px it bounces up."},
    {SAME(title_layer, hop_ticks), KEY_INTEGER, .number = TICKS_PER_SECOND, RANGE(1, 4096),
     .about = "How long one bounce takes."},
};
static const key_table title_layer_keys = {"title_layer", ROWS(title_layer_rows), NULL,
                                           "A picture that moves over the title's image."};

static const key_def title_screen_rows[] = {
    {"image", KEY_PATH, OFF, .about = "Drawn behind the menu."},
    {"layers", KEY_TABLE, LIST, .table = &title_layer_keys,
     .about = "Drawn over `image`, in order. They go with it if a mod replaces it."},
    {"show_title", KEY_BOOLEAN, .about = "Whether the game's title is written over the image, as it is with none."},
    {"music", KEY_PATH, OFF, .about = "Looped under it."},
    {"demos", KEY_PATH, LIST, .about = "Replays that play while the menu is left alone."},
};
static const key_table title_screen_keys = {"title_screen", ROWS(title_screen_rows), NULL, "What the game opens on."};

static const key_def page_rows[] = {
    {"image", KEY_PATH, OFF, .about = "Its picture."},
    {SAME(story_page, text), KEY_TEXT, OFF, .about = "Its words."},
};
static const key_table page_keys = {"page", ROWS(page_rows), NULL, "One page of a story."};

static const key_def story_rows[] = {
    {"music", KEY_PATH, OFF, .about = "Looped under them."},
    {"pages", KEY_TABLE, LIST, .table = &page_keys, .about = "In order."},
};
static const key_table story_keys = {"story", ROWS(story_rows), NULL, "Pages that the player turns."};

static const key_def high_score_rows[] = {
    {SAME(seeded_score, name), KEY_TEXT, KEY_REQUIRED, .about = "Whose it is."},
    {SAME(seeded_score, score), KEY_INTEGER, KEY_REQUIRED, RANGE(1, MAX_HEALTH), .about = "The points."},
    {SAME(seeded_score, note), KEY_TEXT, OFF, .about = "Shown while it is selected."},
};
static const key_table high_score_keys = {"high_score", ROWS(high_score_rows), NULL,
                                          "A score that the game comes with."};

static const key_def sound_rows[] = {
    {"priority", KEY_INTEGER, RANGE(-100, 100), .about = "When too many effects play, the lowest gives way."},
};
static const key_table sound_keys = {"sound", ROWS(sound_rows), NULL, "More about an effect under sounds/."};

static const key_def game_rows[] = {
    {"id", KEY_NAME, OFF, .otherwise = "none: the game is known by where it is",
     .about = "Names its folder of saves, scores and mods, in a to z, digits, _ and -. Choose one that no other game "
              "has, and keep it."},
    {SAME(presentation, title), KEY_TEXT, OFF, .otherwise = "\"" DEFAULT_TITLE "\"", .about = "Its name."},
    {"view", KEY_TABLE, OFF, .table = &view_keys, .about = "The size of the view."},
    {"vars", KEY_VARIABLES, OFF, .about = "`world.vars`, with starting values. They carry from level to level."},
    {"level_vars", KEY_VARIABLES, OFF, .about = "More of `world.vars`, which each level starts afresh."},
    {SAME(presentation, entrance_var), KEY_NAME, .otherwise = "\"" DEFAULT_ENTRANCE_VAR "\"",
     .about = "On the world map, the variable in which an entrance names its level."},
    {SAME(presentation, ending_exit), KEY_NAME, OFF,
     .about = "Winning any level by the exit of this name ends the game."},
    {"lives_var", KEY_NAME, OFF, .otherwise = "\"lives\", if there is one",
     .about = "The variable that counts spare lives."},
    {"score_var", KEY_NAME, OFF, .otherwise = "\"score\", if there is one",
     .about = "The variable that high scores record."},
    {"spare_actors", KEY_INTEGER, .number = DEFAULT_SPARE_ACTORS, RANGE(0, MAX_ACTORS),
     .about = "How many spawned actors a level has room for."},
    {"wake_distance", KEY_LENGTH, .number = AWAKE_DISTANCE, RANGE(0, AWAKE_DISTANCE),
     .about = "How near the view must come to wake an actor, in px. It sleeps again beyond 64."},
    {"camera", KEY_TABLE, OFF, .table = &camera_keys,
     .about = "How the view follows the hero. A mod that gives a `view` starts from the defaults."},
    {"first_level", KEY_NAME, OFF, .otherwise = "the first listed level, else the first by name",
     .about = "Played when no level is named, and by a new game that has no level named \"map\"."},
    {"font", KEY_PATH, OFF, .otherwise = "built in", .about = "The image of the letters."},
    {"panel", KEY_PATH, OFF, .about = "The image that frames menus and speech."},
    {"cursor", KEY_PATH, OFF, .about = "The image that points at a choice."},
    {"icon", KEY_PATH, OFF, .about = "The window's icon."},
    {"sounds", KEY_NAMED, OFF, .table = &sound_keys, .about = "More about effects, each by its name."},
    {"title_screen", KEY_TABLE, OFF, .table = &title_screen_keys, .about = "What the game opens on."},
    {"high_scores", KEY_TABLE, LIST, .table = &high_score_keys,
     .about = "Scores to beat, highest first. They fill the places that players' scores leave empty."},
    {"story", KEY_TABLE, OFF, .table = &story_keys, .about = "Told when a new game starts."},
    {"ending", KEY_TABLE, OFF, .table = &story_keys, .about = "Told when the game is won."},
};
static const key_table game_keys = {"game", ROWS(game_rows), NULL,
                                    "The game as a whole. Each call merges into those before it."};

const key_table *const sort_keys[SORT_COUNT] = {&actor_keys,     &weapon_keys,   &level_keys, &hud_keys,
                                                &particles_keys, &cutscene_keys, &game_keys};
