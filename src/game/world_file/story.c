/* The chunks that hold a scripted camera, a cutscene, portraits and music. Each is left out where it is not in use. */
#include "game/world_file/parts.h"

#include "sim/camera.h"

/* A path, or NULL. The world keeps what is read. */
static const char *serial_path(serializer *s, const world *w, const char *path) {
    if (!serial_flag(s, path))
        return NULL;
    path = serial_text(s, path, SIZE_MAX);
    path = s->out ? path : world_pin_text(w, path);
    serial_require_memory(s, path);
    return path;
}

static void serial_direction(serializer *s, camera *c) {
    c->target.actor = serial_handle(s, c->target.actor);
    c->target.is_point = serial_flag(s, c->target.is_point);
    c->target.at = serial_point(s, c->target.at, around_zero(MAX_POSITION));
    c->pan_from = serial_point(s, c->pan_from, around_zero(FARTHEST + MAX_BOX));
    c->pan_ticks = serial_int(s, c->pan_ticks, 0, MAX_ACTION_TICKS);
    c->pan_left = serial_int(s, c->pan_left, 0, c->pan_ticks);
}

static void serial_walk(serializer *s, const world *w, cutscene_walk *walk) {
    walk->walker = serial_handle(s, walk->walker);
    walk->goal = serial_point(s, walk->goal, around_zero(MAX_POSITION));
    walk->way = serial_point(s, walk->way, around_zero(1));
    walk->speed = serial_int(s, walk->speed, 0, MAX_SPEED);
    walk->nearest = serial_int(s, walk->nearest, 0, INT32_MAX);
    walk->stuck_ticks = serial_int(s, walk->stuck_ticks, 0, MAX_ACTION_TICKS);
    walk->held = (uint8_t)serial_word(s, walk->held, 1);
    walk->was_moving = serial_flag(s, walk->was_moving);
    walk->blocks = serial_flag(s, walk->blocks);
    const actor *a = world_actor(w, walk->walker);
    const char *name = serial_text(s, walk->resume ? walk->resume->name : "", SIZE_MAX);
    int32_t action = a ? kind_action(a->kind, name) : NONE;
    walk->resume = action == NONE ? NULL : &a->kind->actions[action];
}

/* Returns its name if it is gone, or has another count of steps. */
static const char *serial_cutscene(serializer *s, const world *w, cutscene_state *c) {
    const char *name = serial_text(s, c->def ? c->def->name : "", SIZE_MAX);
    int32_t steps = serial_int(s, c->def ? c->def->step_count : 0, 0, MAX_CUTSCENE_STEPS);
    int32_t found = FIND_NAMED(w->defs->cutscenes, w->defs->cutscene_count, name);
    if (found == NONE || w->defs->cutscenes[found].step_count != steps)
        return name;
    c->def = &w->defs->cutscenes[found];
    c->self = serial_handle(s, c->self);
    c->hero = serial_handle(s, c->hero);
    c->next = serial_int(s, c->next, 0, steps);
    c->wait = serial_int(s, c->wait, 0, MAX_ACTION_TICKS);
    c->panned = serial_flag(s, c->panned);
    c->skipping = serial_flag(s, c->skipping);
    c->walk_count = serial_int(s, c->walk_count, 0, MAX_WALKS);
    for (int32_t i = 0; i < c->walk_count; i++)
        serial_walk(s, w, &c->walks[i]);
    return NULL;
}

const char *serial_story(serializer *s, const world *w, world_state *now) {
    if (serial_optional_chunk(s, "direction", camera_is_directed(&now->camera)))
        serial_direction(s, &now->camera);
    if (serial_optional_chunk(s, "music", now->effects.music))
        now->effects.music = serial_path(s, w, now->effects.music);
    if (serial_optional_chunk(s, "portraits", now->speech_count > 0))
        for (speech *said = now->speeches; said < now->speeches + now->speech_count; said++)
            said->portrait = serial_path(s, w, said->portrait);
    return serial_optional_chunk(s, "cutscene", now->cutscene.def) ? serial_cutscene(s, w, &now->cutscene) : NULL;
}
