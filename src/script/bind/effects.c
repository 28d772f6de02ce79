/* effects.c: colours and alphas, and the functions of `world` that change only what is seen. */
#include "base/angle.h"
#include "base/colour.h"
#include "script/bind/bind.h"

enum { EMIT_COST = 100 };

uint32_t bind_check_colour(lua_State *lua, int index, const char *what) {
    uint32_t colour = 0;
    const char *text = text_at(lua, index);
    if (!colour_parse(text, &colour) || strlen(text) != lua_rawlen(lua, index))
        errors_raise(lua, "%s must be " COLOUR_WORDS ", but is %s.", what, describe_value(lua, index));
    return colour;
}

fixed bind_check_share(lua_State *lua, int index, const char *what) {
    int32_t share = 0;
    if (number_read(lua, index, LENGTH(-FIXED_ONE / 2, FIXED_ONE * 3 / 2 - 1), &share))
        return clamp(share, 0, FIXED_ONE);
    return number_check(lua, index, LENGTH(0, FIXED_ONE), what);
}

int bind_world_fade(lua_State *lua) {
    world *w = bind_world(lua);
    uint32_t colour = lua_toboolean(lua, 1) ? bind_check_colour(lua, 1, "fade's colour, unless it is nil,") : 0;
    int32_t ticks = lua_isnoneornil(lua, 2) ? USUAL_FADE_TICKS : number_check(lua, 2, RANGE_TICKS, "fade's ticks");
    if (!party_outlives(w, sandbox_of(lua)->self))
        world_fade(w, colour, ticks);
    return 0;
}

int bind_world_shake(lua_State *lua) {
    world *w = bind_world(lua);
    int32_t ticks = number_check(lua, 1, RANGE_TICKS, "shake's ticks");
    bool has_reach = !lua_isnoneornil(lua, 2);
    fixed reach = has_reach ? number_check(lua, 2, LENGTH(0, PX(MAX_SHAKE_PIXELS)), "shake's px") : 0;
    int32_t pixels = (reach + FIXED_ONE / 2) / FIXED_ONE;
    if (pixels > 0 || !has_reach)
        world_shake(w, ticks, pixels);
    return 0;
}

int bind_world_emit(lua_State *lua) {
    world *w = bind_world(lua);
    const particles_def *def =
        &w->defs->particles[CHECK_NAMED(lua, 1, w->defs->particles, w->defs->particles_count, "`particles`")];
    point at = CHECK_POINT(lua, 2, "emit's ");
    fixed angle = lua_isnoneornil(lua, 4) ? def->angle : number_check(lua, 4, RANGE_ANGLE, "emit's angle");
    budget_charge(lua, EMIT_COST);
    world_emit(w, def, at, angle_wrap(angle));
    return 0;
}
