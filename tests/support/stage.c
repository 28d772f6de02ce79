#include "support/stage.h"

#include <string.h>

void stage_restart(stage *s, const char *rows, const char *legend, uint64_t seed) {
    small_game *g = s->game;
    world_destroy(s->w);
    if (rows) {
        small_game_map(g, "test", rows, legend);
        small_game_load(g);
    }
    s->w = world_create(&mem_system, g->defs, g->level->level, &(world_start){.seed = seed}, &g->log);
    if (!s->w)
        fail_msg("%s", small_game_problems(g));
}

stage stage_open(const char *lua, const char *rows, const char *legend) {
    stage s = {small_game_write(lua), NULL};
    stage_restart(&s, rows, legend, 0);
    return s;
}

stage stage_open_demo(const char *lua, const char *rows, const char *legend) {
    stage s = {small_game_write(lua), NULL};
    s.game->mods[s.game->options.mod_count++] = s.game->options.game;
    s.game->options.game = SOURCE_DIR "/assets";
    stage_restart(&s, rows, legend, 0);
    return s;
}

void stage_close(stage *s) {
    world_destroy(s->w);
    small_game_free(s->game);
}

void stage_run(stage *s, int ticks, unsigned buttons) {
    while (ticks-- > 0)
        if (!world_step(s->w, buttons))
            fail_msg("%s", s->w->failure);
}

int stage_run_until(stage *s, const actor *a, const char *action, int most, unsigned buttons) {
    int ticks = 0;
    for (; a->kind && strcmp(a->action->name, action) != 0 && ticks < most; ticks++)
        stage_run(s, 1, buttons);
    assert_string_equal(a->kind ? a->action->name : "(gone)", action);
    return ticks;
}

int stage_count(stage *s, const char *kind) {
    world_query query = {.kind = definitions_kind(s->w->defs, kind), .group = NONE};
    assert_non_null(query.kind);
    return world_find(s->w, &query);
}

actor *stage_actor(stage *s, const char *kind) {
    if (stage_count(s, kind) == 0)
        fail_msg("there is no %s on tick %d", kind, s->w->now.tick);
    return &s->w->actors[s->w->found[0]];
}

int stage_var(stage *s, const actor *a, const char *name) {
    const definitions *defs = s->w->defs;
    int32_t index =
        a ? FIND_NAMED(a->kind->vars, a->kind->var_count, name) : FIND_NAMED(defs->vars, defs->var_count, name);
    assert_int_not_equal(index, NONE);
    return value_to_count((a ? actor_vars(s->w, a) : s->w->vars)[index]);
}

bool stage_heard(const stage *s, const char *sound) {
    for (const world_event *event = s->w->events; event < s->w->events + s->w->event_count; event++)
        if (event->type == EVENT_SOUND && strcmp(s->w->defs->sounds[event->value].name, sound) == 0)
            return true;
    return false;
}

int stage_px_differ(fixed length, double pixels) {
    print_error("%.8g px is not %.8g px\n", length / (double)FIXED_ONE, pixels);
    return 1;
}
