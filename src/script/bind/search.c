/* search.c: world.find and world.angle, which ask where actors are. */
#include "base/angle.h"
#include "script/bind/bind.h"

enum { FIND_COST = 10, SLOTS_PER_INSTRUCTION = 4, COST_PER_FOUND = 4 };

static fixed check_coordinate(lua_State *lua, int table, const char *name, lua_Integer place) {
    bind_push_member(lua, table, name, place);
    fixed n = number_check(lua, -1, RANGE_POSITION, place == 1 ? "a point's x" : "a point's y");
    lua_pop(lua, 1);
    return n;
}

/* Takes { x = 1, y = 2 }, { 1, 2 }, or an actor, of which it gives the centre or else the x and y. */
static point check_point(lua_State *lua, int index, bool centre, const char *what) {
    if (lua_islightuserdata(lua, index)) {
        const actor *a = bind_check_actor(lua, index, what);
        return centre ? actor_centre(a) : (point){a->x, a->y};
    }
    if (!lua_istable(lua, index))
        errors_raise(lua, "%s must be an actor or a point such as { x = 8, y = 16 }, but is %s.", what,
                     describe_value(lua, index));
    fixed x = check_coordinate(lua, index, "x", 1);
    return (point){x, check_coordinate(lua, index, "y", 2)};
}

int bind_world_angle(lua_State *lua) {
    point from = check_point(lua, 1, true, "angle's from");
    point to = check_point(lua, 2, true, "angle's to");
    number_push_length(lua, angle_of((int64_t)to.x - from.x, (int64_t)to.y - from.y));
    return 1;
}

/* The stack holds the query, and then its values in this order. */
enum { QUERY = 1, QUERY_KIND, QUERY_GROUP, QUERY_NAME, QUERY_NEAR, QUERY_RADIUS };
static const char *const query_keys[] = {"kind", "group", "name", "near", "radius"};

/* Pushes the query's values, from QUERY_KIND to QUERY_RADIUS, and refuses any other key. */
static void spread_query(lua_State *lua) {
    lua_settop(lua, QUERY);
    if (lua_isnil(lua, QUERY)) {
        lua_settop(lua, QUERY_RADIUS);
        return;
    }
    if (!lua_istable(lua, QUERY))
        errors_raise(lua, "find takes a table, as in world.find { group = \"enemy\" }.");
    lua_Integer known = 0;
    for (size_t i = 0; i < COUNT_OF(query_keys); i++)
        known += lua_getfield(lua, QUERY, query_keys[i]) != LUA_TNIL;
    nearest guess;
    if (bind_count_keys(lua, QUERY) > known && bind_has_stray_key(lua, QUERY, query_keys, COUNT_OF(query_keys), &guess))
        errors_forbid(lua, "find takes kind, group, name, near and radius, but not %s.%s", describe_value(lua, -1),
                      *guess.wanted ? nearest_hint(&guess) : "");
}

/* False if no kind has the group. That is no error unless it is a slip, so that a mod can look for another's. */
static bool read_group(lua_State *lua, const definitions *defs, int32_t *group) {
    nearest guess = nearest_to(bind_check_text(lua, QUERY_GROUP, "find's group"));
    *group = FIND_NAMED(defs->groups, defs->group_count, guess.wanted);
    if (*group != NONE)
        return true;
    budget_charge(lua, defs->group_count);
    if (nearest_is_slip(NEAREST_OFFER_ALL(&guess, defs->groups, defs->group_count)))
        errors_unknown(lua, NULL, &guess, "no group is named", "");
    return false;
}

/* False if nothing can match. */
static bool read_query(lua_State *lua, const definitions *defs, world_query *query) {
    *query = (world_query){.group = NONE, .radius = -1, .has_near = !lua_isnil(lua, QUERY_NEAR)};
    if (!lua_isnil(lua, QUERY_KIND))
        query->kind = &defs->kinds[CHECK_NAMED(lua, QUERY_KIND, defs->kinds, defs->kind_count, "kind")];
    if (!lua_isnil(lua, QUERY_NAME))
        query->name = bind_check_text(lua, QUERY_NAME, "find's name");
    if (query->has_near)
        query->near = check_point(lua, QUERY_NEAR, false, "find's near");
    if (!lua_isnil(lua, QUERY_RADIUS)) {
        if (!query->has_near)
            errors_raise(lua, "find's radius needs a place to measure from. Add near = self.");
        query->radius = number_check(lua, QUERY_RADIUS, LENGTH(0, MAX_POSITION), "find's radius");
    }
    return lua_isnil(lua, QUERY_GROUP) || read_group(lua, defs, &query->group);
}

int bind_world_find(lua_State *lua) {
    world *w = bind_world(lua);
    world_query query;
    spread_query(lua);
    int32_t count = read_query(lua, w->defs, &query) ? world_find(w, &query) : 0;
    /* A search of one group within a radius reads the spatial index, and any other the whole table. */
    bool indexed = (query.kind ? query.kind->group : query.group) != NONE && query.radius >= 0;
    int32_t searched = indexed ? 0 : w->capacity - w->now.free_count;
    budget_charge(lua, FIND_COST + searched / SLOTS_PER_INSTRUCTION + count * COST_PER_FOUND);
    lua_createtable(lua, count, 0);
    for (int32_t i = 0; i < count; i++) {
        bind_push_actor(lua, &w->actors[w->found[i]]);
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}
