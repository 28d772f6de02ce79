/* bind.h: what the files that show actors and the world to scripts have in common.
 *
 * A function here checks all its arguments before it changes the world, since an error leaves by longjmp. */
#pragma once

#include "script/library/library.h"
#include "script/members.h"
#include "script/number.h"
#include "sim/contact.h"
#include "sim/world.h"

/* Each ends with a row that has no name. */
extern const script_member actor_bindings[], world_bindings[], hit_bindings[], tile_bindings[], draw_bindings[];

#define RANGE_POSITION LENGTH(-MAX_POSITION, MAX_POSITION)
#define RANGE_ANGLE LENGTH(-MAX_POSITION, MAX_POSITION)
#define RANGE_SPEED LENGTH(-MAX_SPEED, MAX_SPEED)
#define RANGE_TICKS WHOLE(0, MAX_ACTION_TICKS)
#define RANGE_DAMAGE WHOLE(0, MAX_HEALTH)

/* bind.c */
void bind_open(lua_State *lua);
/* Pushes a new object of `size` bytes whose members `get` reads and `set` writes. */
void *bind_push_object(lua_State *lua, size_t size, lua_CFunction get, lua_CFunction set);
/* Pushes the row's function, which refuses more arguments than it lists. `hidden` is 1 for a method's `self`. */
void bind_push_function(lua_State *lua, const script_member *row, int hidden);
/* Pushes a table of the rows' functions and constants, which hands any other key to `get`. */
void bind_push_table(lua_State *lua, const script_member *rows, lua_CFunction get);
/* Pushes a table of lengths by name, whose writes go to the function on top of the stack, which is popped. */
void bind_push_lengths(lua_State *lua, const char *const *names, const fixed *lengths, int count);
/* Raises an error outside a hook. */
static inline world *bind_world(lua_State *lua) {
    world *w = sandbox_of(lua)->world;
    if (UNLIKELY(!w))
        errors_raise(lua, "there is no world while definitions load. Use it inside a hook.");
    return w;
}
/* Call it before anything in a world is changed. Bound functions need not: see `only_reads`. */
static inline void bind_allow_change(lua_State *lua, const world *w) {
    if (UNLIKELY(w->drawing))
        errors_forbid(lua, "a `draw` hook can only read, since replays do not run it. Make this change in `tick`.");
}
/* After a call into the simulation: stops this hook if that, or a hook that it set off, failed. */
void bind_check_failure(lua_State *lua, const world *w);
enum { EDIT_COST = 20 }; /* what changing one cell counts as, in instructions */
/* After a solid actor has changed: charges for the cells that it blocks afresh. */
void bind_charge_solid(lua_State *lua, const world *w, const actor *a);

/* A string of UTF-8 with no zero byte, of at most MAX_TEXT_BYTES. `what` names it in an error. */
const char *bind_check_text(lua_State *lua, int index, const char *what);
bool bind_check_boolean(lua_State *lua, int index, const char *what);
/* The x at `index`, and the y after it. `whose` is a literal that starts their names in an error. */
point bind_check_point(lua_State *lua, int index, const char *x_name, const char *y_name);
#define CHECK_POINT(lua, index, whose) bind_check_point(lua, index, whose "x", whose "y")
/* The index of the name at `index` in a sorted list, as FIND_NAMED gives it. `sort` is such as "sound". */
int32_t bind_check_named(lua_State *lua, int index, const void *items, int32_t count, size_t size, const char *sort);
#define CHECK_NAMED(lua, index, items, count, sort) bind_check_named(lua, index, items, count, sizeof *(items), sort)
/* The index of the row with the name that `guess` wants, or NONE once every name has been offered. */
int32_t bind_find(const script_member *rows, nearest *guess);
/* The index of the kind's action of that name. */
int32_t bind_find_action(lua_State *lua, const kind_def *kind, const char *name);

/* For a table of arguments. The first pushes its member `name`, or else its item `place`. */
void bind_push_member(lua_State *lua, int table, const char *name, lua_Integer place);
lua_Integer bind_count_keys(lua_State *lua, int table);
/* Whether it has a key that is none of `names`. If so the first is pushed, and `guess` has the nearest name. */
bool bind_has_stray_key(lua_State *lua, int table, const char *const *names, size_t count, nearest *guess);

/* Pushes a variable, and sets one from the value at `index`. Most hold integers, so that case is inline. */
void bind_push_any(lua_State *lua, world *w, value *v);
/* A boolean, a string or a number. `name` is for errors. */
value bind_read_value(lua_State *lua, world *w, const char *name, int index);
void bind_set_any(lua_State *lua, world *w, const var_def *def, int index, value *v);

static inline void bind_push_value(lua_State *lua, world *w, value *v) {
    if (v->type == VALUE_INTEGER)
        lua_pushinteger(lua, v->integer);
    else
        bind_push_any(lua, w, v);
}

static inline void bind_set_value(lua_State *lua, world *w, const var_def *def, int index, value *v) {
    if (v->type == VALUE_INTEGER && !def->of_stock && lua_isinteger(lua, index))
        v->integer = lua_tointeger(lua, index);
    else
        bind_set_any(lua, w, def, index, v);
}

/* Works out what a name means for `owner`, or raises an error. */
typedef int32_t name_resolver(lua_State *lua, const void *owner, const char *name);
int32_t bind_learn_name(lua_State *lua, const void *owner, name_resolver *resolve);

/* The cache's entry for a name, or the empty one where it would go. */
static inline cached_name *bind_cached_name(sandbox *box, const void *owner, const void *name) {
    uint32_t mixed = (uint32_t)((uintptr_t)name + (uintptr_t)owner) * UINT32_C(0x9E3779B1);
    for (uint32_t i = mixed / (UINT32_MAX / NAME_CACHE_SIZE + 1);; i = (i + 1) % NAME_CACHE_SIZE)
        if ((box->names[i].name == name && box->names[i].owner == owner) || !box->names[i].owner)
            return &box->names[i];
}

/* What the key of an __index or __newindex call means. Lua keeps one copy of each short string, so once a name has been
 * resolved, its address finds it again. */
static inline int32_t bind_key(lua_State *lua, const void *owner, name_resolver *resolve) {
    const cached_name *entry = bind_cached_name(sandbox_of(lua), owner, lua_topointer(lua, 2));
    return entry->owner ? entry->meaning : bind_learn_name(lua, owner, resolve);
}

/* actor.c. To scripts an actor is a light userdata that holds its slot and id, so it costs no allocation and two
 * for one actor are equal. Where a pointer has 32 bits, it holds the id's lower 12. */
static inline uintptr_t bind_actor_bits(const actor *a) {
    return (uintptr_t)a->id * MAX_ACTORS + (uintptr_t)a->slot;
}

/* Pushes nil for NULL. */
static inline void bind_push_actor(lua_State *lua, const actor *a) {
    if (a)
        lua_pushlightuserdata(lua, (void *)bind_actor_bits(a)); /* NOLINT(performance-no-int-to-ptr) */
    else
        lua_pushnil(lua);
}

/* NULL if the actor at `index` is gone. */
static inline actor *bind_to_actor(lua_State *lua, int index) {
    const world *w = sandbox_of(lua)->world;
    uintptr_t bits = (uintptr_t)lua_touserdata(lua, index), slot = bits % MAX_ACTORS;
    if (!w || slot >= (uintptr_t)w->now.slots_used)
        return NULL;
    actor *a = &w->actors[slot];
    return a->kind && bind_actor_bits(a) == bits ? a : NULL;
}

void bind_open_actors(lua_State *lua);
/* Pushes the box of the actor that is the first argument. */
int bind_actor_box(lua_State *lua);
/* An actor that is still there. */
actor *bind_check_actor(lua_State *lua, int index, const char *what);
/* The same, or NULL for nil. */
actor *bind_optional_actor(lua_State *lua, int index, const char *what);

/* world.c */
void bind_open_world(lua_State *lua);

/* draw.c */
void bind_open_draw(lua_State *lua);

/* effects.c */
uint32_t bind_check_colour(lua_State *lua, int index, const char *what);
/* From 0 to FIXED_ONE. One that has stepped a little past either end is held there. */
fixed bind_check_share(lua_State *lua, int index, const char *what);
int bind_world_fade(lua_State *lua);
int bind_world_shake(lua_State *lua);
int bind_world_emit(lua_State *lua);

/* story.c */
/* The path, which lasts as long as the game, of the file that the value at `index` names. */
const char *bind_check_file(lua_State *lua, int index, const char *what);
int bind_world_camera(lua_State *lua);
int bind_world_cutscene(lua_State *lua);
int bind_world_in_cutscene(lua_State *lua);
int bind_world_music(lua_State *lua);

/* flags.c: pushes `world.held` or `world.pressed`; and fills TABLE_HIT. */
int bind_push_held(lua_State *lua);
int bind_push_pressed(lua_State *lua);
void bind_open_hits(lua_State *lua);
/* Pushes the `hit` of the running actor's `react`. It raises no error. */
void bind_push_hit(lua_State *lua, const hook_event *event);

/* properties.c. A tile with no layer is the map's edge, or a cell of a `solid` actor. A layer is its group at `depth`,
 * or itself if that is its count of groups. */
void bind_push_tile(lua_State *lua, tile_place at, const level_tile *tile);
/* Pushes the `target` and `tile` of a shot that has hit a wall: nil and a tile, or a block and nil. */
void bind_push_wall(lua_State *lua, const hook_event *event);
void bind_push_layer(lua_State *lua, int32_t index, int32_t depth);
int bind_world_properties(lua_State *lua);

/* search.c and tiles.c: functions of `world`. */
int bind_world_find(lua_State *lua);
int bind_world_angle(lua_State *lua);
int bind_world_tile(lua_State *lua);
int bind_world_solid_at(lua_State *lua);
int bind_world_layer(lua_State *lua);
int bind_world_tile_at(lua_State *lua);
int bind_world_set_tile(lua_State *lua);
int bind_world_set_layer(lua_State *lua);
