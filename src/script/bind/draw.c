/* draw.c: the global `draw`, whose functions add commands to the frame's list. */
#include "script/bind/bind.h"
#include "sim/draw_list.h"

enum { COMMAND_COST = 50, MAX_TEXT_SCALE = 64, MAX_LINE_WIDTH = PX(1024), MAX_SIDE = 1 << 16 };

#define WHITE UINT32_C(0xFFFFFFFF)
#define BLACK UINT32_C(0xFF000000)

/* Options. */

typedef enum {
    OPTION_ACTION,
    OPTION_ALIGN,
    OPTION_ALPHA,
    OPTION_ANGLE,
    OPTION_BACKGROUND,
    OPTION_COLOUR,
    OPTION_FLIP,
    OPTION_FLIP_Y,
    OPTION_FRAME,
    OPTION_OUTLINE,
    OPTION_PART,
    OPTION_SCALE,
    OPTION_SHADOW,
    OPTION_SOFTNESS,
    OPTION_TINT,
    OPTION_WIDTH,
    OPTION_COUNT
} option;

enum {
    SHAPES = 1 << DRAW_RECT | 1 << DRAW_CIRCLE,
    PICTURES = 1 << DRAW_IMAGE | 1 << DRAW_SPRITE,
    TEXT = 1 << DRAW_TEXT,
    LIGHT = 1 << DRAW_LIGHT,
};

static const struct {
    const char *name;
    int takers; /* a bit for each draw_type */
} options[OPTION_COUNT] = {
    {"action", 1 << DRAW_SPRITE},
    {"align", TEXT | 1 << DRAW_IMAGE},
    {"alpha", ~0},
    {"angle", PICTURES | 1 << DRAW_RECT},
    {"background", TEXT},
    {"colour", TEXT | LIGHT},
    {"flip", PICTURES},
    {"flip_y", PICTURES},
    {"frame", 1 << DRAW_SPRITE},
    {"outline", SHAPES | TEXT},
    {"part", 1 << DRAW_IMAGE},
    {"scale", PICTURES | TEXT},
    {"shadow", TEXT},
    {"softness", LIGHT},
    {"tint", PICTURES},
    {"width", SHAPES | TEXT | 1 << DRAW_LINE},
};

/* A command that is being put together. */
typedef struct {
    draw_list *list;
    draw_command command;
    actor model;
} call;

static int32_t check_align(lua_State *lua) {
    static const char *const names[] = {"left", "centre", "right"};
    nearest guess = nearest_to(bind_check_text(lua, -1, "align"));
    int32_t found = SCAN_NAMED(names, COUNT_OF(names), guess.wanted);
    if (found != NONE)
        return found;
    NEAREST_OFFER_ALL(&guess, names, COUNT_OF(names));
    errors_raise(lua, "align must be \"left\", \"centre\" or \"right\", but is %s.%s", describe_value(lua, -1),
                 nearest_is_slip(&guess) ? nearest_hint(&guess) : "");
}

static rect check_part(lua_State *lua) {
    static const char *const keys[] = {"x", "y", "width", "height"};
    static const char *const whats[] = {"a part's x", "a part's y", "a part's width", "a part's height"};
    int32_t n[COUNT_OF(keys)];
    if (!lua_istable(lua, -1))
        errors_raise(lua, "part must be a table, such as { x = 16, y = 0, width = 8, height = 8 }.");
    for (int i = 0; i < (int)COUNT_OF(keys); i++, lua_pop(lua, 1)) {
        bind_push_member(lua, -1, keys[i], i + 1);
        n[i] = i < 2 && lua_isnil(lua, -1) ? 0 : number_check(lua, -1, WHOLE(0, MAX_SIDE), whats[i]);
    }
    return (rect){n[0], n[1], n[0] + n[2], n[1] + n[3]};
}

/* The model plays the action as if it had been in it, over and over, since the level began. */
static void pose(call *c, int32_t action) {
    int32_t tick = max_of(c->list->copy.now.tick, 1);
    c->model.action = &c->model.kind->actions[action];
    c->model.action_age = tick;
    c->model.action_tick = (tick - 1) % c->model.action->ticks + 1;
    c->model.frame = NONE;
}

static uint32_t check_colour_or(lua_State *lua, const char *name, uint32_t if_true) {
    return !lua_isboolean(lua, -1) ? bind_check_colour(lua, -1, name) : lua_toboolean(lua, -1) ? if_true : 0;
}

/* Its value is on top of the stack. */
static void take_option(lua_State *lua, call *c, option which) {
    draw_command *d = &c->command;
    const char *name = options[which].name;
    bool is_text = d->type == DRAW_TEXT;
    switch (which) {
    case OPTION_ACTION: pose(c, bind_find_action(lua, c->model.kind, bind_check_text(lua, -1, name))); break;
    case OPTION_ALIGN: d->align = check_align(lua); break;
    case OPTION_ALPHA: d->alpha = bind_check_share(lua, -1, name); break;
    case OPTION_ANGLE: d->angle = number_check(lua, -1, RANGE_ANGLE, name); break;
    case OPTION_BACKGROUND: d->background = check_colour_or(lua, name, BLACK); break;
    case OPTION_FLIP: d->flip_x = bind_check_boolean(lua, -1, name); break;
    case OPTION_FLIP_Y: d->flip_y = bind_check_boolean(lua, -1, name); break;
    case OPTION_FRAME: c->model.frame = number_check(lua, -1, WHOLE(0, INT32_MAX / 2), name); break;
    case OPTION_PART:
        d->part = check_part(lua);
        d->has_part = true;
        break;
    case OPTION_SHADOW: d->shadow = check_colour_or(lua, name, BLACK); break;
    case OPTION_SOFTNESS: d->softness = bind_check_share(lua, -1, name); break;
    case OPTION_WIDTH: d->width = number_check(lua, -1, LENGTH(0, is_text ? MAX_BOX : MAX_LINE_WIDTH), name); break;
    case OPTION_SCALE:
        d->scale = is_text ? PX(number_check(lua, -1, WHOLE(1, MAX_TEXT_SCALE), "a text's scale"))
                           : number_check(lua, -1, LENGTH(0, MAX_SCALE), name);
        break;
    case OPTION_OUTLINE:
        d->outline = check_colour_or(lua, name, is_text ? BLACK : d->colour);
        if (!is_text && lua_isboolean(lua, -1) && d->outline)
            d->colour = 0;
        break;
    default: d->colour = bind_check_colour(lua, -1, name);
    }
}

static bool takes(const call *c, option which) {
    return options[which].takers >> c->command.type & 1;
}

static void take_options(lua_State *lua, call *c, int table) {
    const char *function = draw_bindings[c->command.type].name;
    if (lua_type(lua, table) == LUA_TSTRING && takes(c, OPTION_COLOUR)) {
        c->command.colour = bind_check_colour(lua, table, "colour");
        return;
    }
    if (!lua_istable(lua, table))
        errors_raise(lua, "the options of draw.%s must be a table, such as { alpha = 0.5 }, but are %s.", function,
                     describe_value(lua, table));
    const char *names[OPTION_COUNT];
    size_t count = 0;
    lua_Integer known = 0;
    for (option which = 0; which < OPTION_COUNT; which++) {
        if (!takes(c, which))
            continue;
        names[count++] = options[which].name;
        if (lua_getfield(lua, table, options[which].name) != LUA_TNIL) {
            take_option(lua, c, which);
            known++;
        }
        lua_pop(lua, 1);
    }
    nearest guess;
    if (bind_count_keys(lua, table) > known && bind_has_stray_key(lua, table, names, count, &guess))
        errors_forbid(lua, "draw.%s has no option %s.%s", function, describe_value(lua, -1), nearest_hint(&guess));
}

/* Commands. */

static draw_list *check_drawing(lua_State *lua) {
    const world *w = sandbox_of(lua)->world;
    if (!w || !w->drawing)
        errors_forbid(lua, "only a `draw` hook can draw. Move this to one, as in draw = function(self) ... end.");
    return w->drawing;
}

/* `at` is the index of its x. */
static call begin(lua_State *lua, draw_type type, int at) {
    draw_list *list = check_drawing(lua);
    budget_charge(lua, COMMAND_COST);
    return (call){list,
                  {type, CHECK_POINT(lua, at, ""), .softness = FIXED_ONE / 2, .colour = WHITE, .alpha = FIXED_ONE,
                   .scale = FIXED_ONE, .width = type == DRAW_TEXT ? 0 : FIXED_ONE, .where = errors_caller(lua)}};
}

/* `table` is the index of its options. */
static int finish(lua_State *lua, call *c, int table) {
    draw_list *list = c->list;
    if (!lua_isnoneornil(lua, table))
        take_options(lua, c, table);
    _Static_assert(MAX_DRAW_COMMANDS == 16384, "the message gives the limit");
    if (list->count == MAX_DRAW_COMMANDS)
        errors_stop(lua, "one frame is past the limit of 16384 drawing commands. Leave out what is not in world.view.");
    if (c->model.kind)
        c->command.model = errors_need(lua, arena_copy(&list->pool, &c->model, 1, sizeof c->model));
    if (!MEM_APPEND(list->pool.memory, list->commands, list->count, list->capacity, c->command))
        errors_no_memory(lua);
    return 0;
}

static int call_rect(lua_State *lua) {
    call c = begin(lua, DRAW_RECT, 1);
    c.command.end.x = c.command.at.x + number_check(lua, 3, RANGE_POSITION, "rect's width");
    c.command.end.y = c.command.at.y + number_check(lua, 4, RANGE_POSITION, "rect's height");
    c.command.colour = bind_check_colour(lua, 5, "rect's colour");
    return finish(lua, &c, 6);
}

static int call_line(lua_State *lua) {
    call c = begin(lua, DRAW_LINE, 1);
    c.command.end = CHECK_POINT(lua, 3, "");
    c.command.colour = bind_check_colour(lua, 5, "line's colour");
    return finish(lua, &c, 6);
}

static int call_circle(lua_State *lua) {
    call c = begin(lua, DRAW_CIRCLE, 1);
    c.command.radius = number_check(lua, 3, LENGTH(0, MAX_BOX), "circle's radius");
    c.command.colour = bind_check_colour(lua, 4, "circle's colour");
    return finish(lua, &c, 5);
}

static int call_light(lua_State *lua) {
    call c = begin(lua, DRAW_LIGHT, 1);
    c.command.radius = number_check(lua, 3, LENGTH(0, MAX_BOX), "light's radius");
    return finish(lua, &c, 4);
}

static int call_text(lua_State *lua) {
    call c = begin(lua, DRAW_TEXT, 2);
    if (lua_type(lua, 1) == LUA_TNUMBER)
        lua_tostring(lua, 1); /* which makes it a string where it is */
    c.command.text = errors_need(lua, arena_copy_text(&c.list->pool, bind_check_text(lua, 1, "the text")));
    return finish(lua, &c, 4);
}

static int call_image(lua_State *lua) {
    call c = begin(lua, DRAW_IMAGE, 2);
    c.command.text = bind_check_file(lua, 1, "image's path");
    return finish(lua, &c, 4);
}

static int call_sprite(lua_State *lua) {
    call c = begin(lua, DRAW_SPRITE, 2);
    const definitions *defs = c.list->copy.defs;
    if (lua_islightuserdata(lua, 1)) {
        c.model = *bind_check_actor(lua, 1, "sprite's kind");
    } else {
        const kind_def *kind = &defs->kinds[CHECK_NAMED(lua, 1, defs->kinds, defs->kind_count, "kind")];
        const action_def *start = &kind->actions[kind->start];
        c.model = (actor){.kind = kind,
                          .width = start->width,
                          .height = start->height,
                          .look = kind_look(kind),
                          .dir = 1,
                          .aim_set = true};
        pose(&c, kind->start);
    }
    return finish(lua, &c, 4);
}

static int call_darkness(lua_State *lua) {
    draw_list *list = check_drawing(lua);
    uint32_t amount = (uint32_t)bind_check_share(lua, 1, "darkness's amount") * 255 / FIXED_ONE;
    uint32_t colour = lua_isnoneornil(lua, 2) ? list->darkness : bind_check_colour(lua, 2, "darkness's colour");
    list->darkness = amount << 24 | (colour & 0xFFFFFF);
    return 0;
}

#define SHAPE_OPTIONS "outline?: boolean|string, width?: number, alpha?: number"
#define PICTURE_OPTIONS                                                                                                \
    "flip?: boolean, flip_y?: boolean, scale?: number, angle?: number, alpha?: number, tint?: string"
#define ALIGN_OPTION "align?: \"left\"|\"centre\"|\"right\""

/* They start in the order of draw_type. */
const script_member draw_bindings[] = {
    {"rect",
     "x: number, y: number, width: number, height: number, colour: string, options?: { " SHAPE_OPTIONS
     ", angle?: number }",
     "", "A rectangle, from its top left. With outline = true it is hollow.", call_rect, .only_reads = true},
    {"line",
     "x1: number, y1: number, x2: number, y2: number, colour: string, options?: { width?: number, alpha?: number }", "",
     "A line, with both its ends.", call_line, .only_reads = true},
    {"circle", "x: number, y: number, radius: number, colour: string, options?: { " SHAPE_OPTIONS " }", "",
     "A circle, around its centre. With outline = true it is hollow.", call_circle, .only_reads = true},
    {"text",
     "text: string|number, x: number, y: number, options?: string|{ colour?: string, " ALIGN_OPTION
     ", width?: number, scale?: integer, outline?: boolean|string, shadow?: boolean|string, background?: "
     "boolean|string, alpha?: number }",
     "", "Text in the game's font, with its top at y. It wraps at `width`. A colour may stand for the options.",
     call_text, .only_reads = true},
    {"image",
     "path: string, x: number, y: number, options?: { part?: { x?: integer, y?: integer, width: integer, height: "
     "integer }, " ALIGN_OPTION ", " PICTURE_OPTIONS " }",
     "", "An image or a part of one, from its top left. It turns about its middle.", call_image, .only_reads = true},
    {"sprite",
     "kind: string|Actor, x: number, y: number, options?: { action?: string, frame?: integer, " PICTURE_OPTIONS " }",
     "", "The sprite of a kind, or the one that an actor shows, as if it stood at x, y.", call_sprite,
     .only_reads = true},
    {"light",
     "x: number, y: number, radius: number, options?: string|{ colour?: string, softness?: number, alpha?: "
     "number }",
     "", "Opens a round hole in the darkness. A colour may stand for the options.", call_light, .only_reads = true},
    {"darkness", "amount: number, colour?: string", "",
     "Takes the place of the level's `darkness` in this frame: 0 is none, and 1 is full.", call_darkness,
     .only_reads = true},
    {NULL},
};

static int refuse_member(lua_State *lua) {
    if (!sandbox_of(lua)->world || !sandbox_of(lua)->world->drawing)
        return 0;
    nearest guess = nearest_to(bind_check_text(lua, 2, "a member of draw"));
    bind_find(draw_bindings, &guess);
    errors_forbid(lua, "draw has no member named \"%s\".%s", guess.wanted, nearest_hint(&guess));
}

/* It is a plain table, so that it serves a mod that starts its own with `draw = draw or {}`. */
void bind_open_draw(lua_State *lua) {
    bind_push_table(lua, draw_bindings, refuse_member);
    lua_setglobal(lua, "draw");
}
