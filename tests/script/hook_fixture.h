/* hook_fixture.h: a small real world in which to run scripted hooks. */
#pragma once

#include "content/content.h"
#include "script/failure.h"
#include "script/members.h"
#include "sim/fields.h"
#include "sim/snapshot.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Tile 1 is solid, 2 is water and 3 has no class. The floor's top is at y = 64. */
static const char map[] =
    "<map orientation='orthogonal' width='8' height='5' tilewidth='16' tileheight='16'>"
    "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16' tilecount='3' columns='3'>"
    "<image source='t.png' width='48' height='16'/><tile id='0' type='solid'/><tile id='1' type='water'/></tileset>"
    "<layer name='ground' width='8' height='5'><data encoding='csv'>"
    "0,0,0,0,0,0,0,0,"
    "0,0,0,0,0,0,2,3,"
    "0,0,0,0,0,0,0,0,"
    "0,0,0,0,0,0,0,0,"
    "1,1,1,1,1,1,1,1</data></layer>"
    "<objectgroup name='actors'>"
    "<object id='1' name='ann' type='a' x='40' y='64'><point/></object>"
    "<object id='2' name='bob' type='b' x='80' y='64'><point/></object>"
    "<object id='3' type='hero' x='100' y='64'><point/></object>"
    "</objectgroup></map>";

static const char base[] =
    "game { vars = { note = '', n = 0, who = ref() }, spare_actors = 16 }\n"
    "level 'test' { title = 'A Test', listed = true }\n"
    "actor 'hero' { group = 'hero' }\n"
    "actor 'pellet' { box = { width = 2, height = 2 } }\n"
    "weapon 'gun' { shot = 'pellet', speed = 8, delay = 2, lifetime = 9, hits = { 'enemy' } }\n"
    "weapon 'bow' { shot = 'pellet', speed = 1, delay = 9, lifetime = 9, hits = { 'enemy' } }\n"
    "actor 'a' { gravity = true, jump_velocity = 4, weapons = { 'gun', 'bow' }, vars = { n = 0, friend = ref() },\n"
    "  start = 'idle', actions = { idle = { motion = 2 }, other = { motion = 2 } } }\n"
    "actor 'b' { group = 'enemy', health = 3, defeated = 'down', vars = { spare = 1, n = 5 },\n"
    "  start = 'up', actions = { up = {}, down = {} } }\n"
    "function bob() return world.find { name = 'bob' }[1] end\n"
    "function note(...) for i = 1, select('#', ...) do\n"
    "  world.vars.note = world.vars.note .. tostring((select(i, ...))) .. ' ' end end\n";

typedef struct {
    scratch folder;
    report log;
    content *game;
    content_level *loaded;
    world *w;
} fixture;

static inline world *add_world(fixture *f, const allocator *memory, uint64_t seed) {
    const finished_level finished = {"cave", "secret"} /* of a mod that is off */;
    world_start start = {.seed = seed, .difficulty = DIFFICULTY_HARD, .finished = &finished, .finished_count = 1};
    world *w = world_create(memory, content_definitions(f->game), f->loaded->level, &start, &f->log);
    assert_non_null(w);
    return w;
}

static inline fixture start_with(const allocator *memory, const char *lua) {
    fixture f = {.folder = scratch_make(), .log = {.memory = &mem_system}};
    scratch_write(&f.folder, "game.lua", base);
    scratch_write(&f.folder, "actors/t.lua", lua);
    scratch_write(&f.folder, "levels/test.tmx", map);
    scratch_write_png(&f.folder, "levels/t.png", 48, 16);
    scratch_write(&f.folder, "sounds/ping.wav", "RIFF");
    f.game = content_load(memory, &(content_options){.game = f.folder.path}, &f.log);
    assert_string_equal(report_first_error(&f.log), "");
    f.loaded = content_load_level(f.game, "test", &f.log);
    assert_string_equal(report_first_error(&f.log), "");
    f.w = add_world(&f, memory, 1);
    return f;
}

static inline fixture start(const char *lua) {
    return start_with(&mem_system, lua);
}

/* The code is a's `tick` hook, on line 2, and `t` is the tick. */
static inline fixture start_ticking(const char *code) {
    char lua[4096];
    snprintf(lua, sizeof lua, "patch 'a' { tick = function(self) local t = world.tick\n%s end }", code);
    return start(lua);
}

static inline void finish(fixture *f) {
    world_destroy(f->w);
    content_level_free(f->loaded);
    content_free(f->game);
    report_clear(&f->log);
    scratch_remove(&f->folder);
}

static inline void step(world *w, int ticks, unsigned buttons) {
    for (int i = 0; i < ticks; i++)
        if (!world_step(w, buttons))
            fail_msg("%s", w->failure);
}

static inline const value *var(const world *w, const char *name) {
    return &w->vars[FIND_NAMED(w->defs->vars, w->defs->var_count, name)];
}

static inline void ends_with_notes(fixture f, int ticks, const char *notes) {
    step(f.w, ticks, 0);
    assert_string_equal(var(f.w, "note")->text, notes);
    finish(&f);
}

static inline void notes(const char *code, int ticks, const char *wanted) {
    ends_with_notes(start_ticking(code), ticks, wanted);
}

static inline void ends_in_failure(fixture f, const char *place, const char *words) {
    for (int i = 0; i < 3 && world_step(f.w, 0); i++)
        continue;
    assert_true(f.w->failed);
    assert_contains(f.w->failure, words);
    assert_memory_equal(f.w->failure, place, strlen(place));
    finish(&f);
}

static inline void refused(const char *code, const char *words) {
    ends_in_failure(start_ticking(code), "actors/t.lua:2: ", words);
}
