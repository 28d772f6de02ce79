/* Scripted hooks in a real world: each hook, field, method and function, and the ways of misusing them. */
#include "content/content.h"
#include "script/script.h"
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

static world *add_world(fixture *f, const allocator *memory, uint64_t seed) {
    const finished_level finished = {"cave", "secret"};
    world_start start = {.seed = seed, .difficulty = DIFFICULTY_HARD, .finished = &finished, .finished_count = 1};
    world *w = world_create(memory, content_definitions(f->game), f->loaded->level, &start, &f->log);
    assert_non_null(w);
    return w;
}

static fixture start_with(const allocator *memory, const char *lua) {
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

static fixture start(const char *lua) {
    return start_with(&mem_system, lua);
}

/* The code is a's `tick` hook, on line 2, and `t` is the tick. */
static fixture start_ticking(const char *code) {
    char lua[4096];
    snprintf(lua, sizeof lua, "patch 'a' { tick = function(self) local t = world.tick\n%s end }", code);
    return start(lua);
}

static void finish(fixture *f) {
    world_destroy(f->w);
    content_level_free(f->loaded);
    content_free(f->game);
    report_clear(&f->log);
    scratch_remove(&f->folder);
}

static void step(world *w, int ticks, unsigned buttons) {
    for (int i = 0; i < ticks; i++)
        if (!world_step(w, buttons))
            fail_msg("%s", w->failure);
}

static const value *var(const world *w, const char *name) {
    return &w->vars[FIND_NAMED(w->defs->vars, w->defs->var_count, name)];
}

static void ends_with_notes(fixture f, int ticks, const char *notes) {
    step(f.w, ticks, 0);
    assert_string_equal(var(f.w, "note")->text, notes);
    finish(&f);
}

static void notes(const char *code, int ticks, const char *wanted) {
    ends_with_notes(start_ticking(code), ticks, wanted);
}

static void ends_in_failure(fixture f, const char *place, const char *words) {
    for (int i = 0; i < 3 && world_step(f.w, 0); i++)
        continue;
    assert_true(f.w->failed);
    assert_contains(f.w->failure, words);
    assert_memory_equal(f.w->failure, place, strlen(place));
    finish(&f);
}

static void refused(const char *code, const char *words) {
    ends_in_failure(start_ticking(code), "actors/t.lua:2: ", words);
}

TEST(enter_tick_and_think_get_self) {
    ends_with_notes(start("local function hook(name) return function(self, more) note(name, self.name, more) end end\n"
                          "patch 'a' { enter = hook 'enter', tick = hook 'tick', think = hook 'think' }"),
                    2, "enter ann nil tick ann nil think ann nil tick ann nil ");
}

TEST(react_gets_what_was_hit) {
    ends_with_notes(
        start("patch 'a' { enter = function(self) self.vx = -50 end,\n"
              "  react = function(_, hit) note(hit.left, hit.right, hit.floor, hit.ceiling, hit.edge) end }"),
        1, "true false false false false ");
    ends_in_failure(start("patch 'a' { tick = function(self) self.vx = -50 end,\n"
                          "  react = function(_, hit) return hit.flor end }"),
                    "actors/t.lua:2: ", "Did you mean \"floor\"?");
}

TEST(touch_and_used_get_the_other_actor) {
    ends_with_notes(
        start("patch 'a' { enter = function(self) self:teleport(100, 64) bob():use() bob():use(world.hero) end,\n"
              "  touch = function(_, other) note(other == world.hero) end }\n"
              "patch 'b' { used = function(self, user) note(self.name, user.kind) end }"),
        1, "bob a bob hero true ");
}

TEST(damaged_may_replace_the_amount) {
    ends_with_notes(
        start("patch 'a' { enter = function(self) local b = bob()\n"
              "  b:damage(7, self) note(b.health) b:damage() note(b.health) b:damage(8) note(b.health) end }\n"
              "patch 'b' { damaged = function(_, amount, source) note(amount, source and source.name)\n"
              "  return ({ [7] = 0, [8] = 1.0 })[amount] end }"),
        1, "7 ann 3 1 nil 2 8 nil 1 ");
    ends_in_failure(start("patch 'a' { enter = function() bob():damage(1) end }\n"
                          "patch 'b' { damaged = function(_, amount) return amount / 2 end }"),
                    "actors/t.lua:2: ", "must be a whole number from 0 to 1073741824, but is 0.5");
}

TEST(impact_gets_the_target_or_nil) {
    ends_with_notes(start("patch 'a' { tick = function(self)\n"
                          "  if world.tick == 1 then note(self.ready, self:fire(), self:fire(), self.ready) end\n"
                          "  if world.tick == 8 then self:fire(-180) end end }\n"
                          "patch 'pellet' { impact = function(self, target) note(self.wielder.name, target) end }"),
                    12, "true true false false ann b #2 ann nil ");
}

TEST(answered_gets_the_choice_and_its_text) {
    fixture f = start("patch 'a' { enter = function(self) self:say('Tea?', { 'Yes', 'No' }) end,\n"
                      "  answered = function(self, choice, text) note(self.name, choice, text) end }");
    step(f.w, 2, 0);
    assert_string_equal(f.w->now.speeches[0].text, "Tea?");
    step(f.w, 1, BUTTON_DOWN);
    step(f.w, 1, BUTTON_JUMP);
    ends_with_notes(f, 1, "ann 2 No ");
}

TEST(every_field_reads_as_the_simulation_has_it) {
    for (int32_t i = 0; i < actor_field_count; i++) {
        const field *row = &actor_fields[i];
        if (!(row->flags & FIELD_READ))
            continue;
        assert_true(script_name_is_taken(row->name));
        char code[300];
        /* Whatever can be written takes back what was read. */
        snprintf(code, sizeof code,
                 "local v = self.%s if %s and v ~= nil then self.%s = v end note(self.%s == v, type(v))", row->name,
                 row->flags & FIELD_WRITE ? "true" : "false", row->name, row->name);
        fixture f = start_ticking(code);
        step(f.w, 1, 0);
        static const char *const types[] = {
            [FIELD_LENGTH] = "true number ", [FIELD_INTEGER] = "true number ", [FIELD_BOOLEAN] = "true boolean ",
            [FIELD_CHOICE] = "true string ", [FIELD_TEXT] = "true string ",    [FIELD_ACTOR] = "true nil "};
        const char *got = var(f.w, "note")->text;
        if (strcmp(got, "true nil ") != 0 || !(row->type == FIELD_TEXT || (row->flags & FIELD_OPTIONAL)))
            assert_string_equal(got, types[row->type]);
        finish(&f);
        snprintf(code, sizeof code, "self.%s = {}", row->name);
        refused(code, row->flags & FIELD_WRITE ? "but is a table" : "read-only");
    }
}

TEST(fields_are_in_pixels_and_whole_ones_are_integers) {
    notes("self.vx = 0.1 self.vy = -2.0 note(self.x, self.y, self.vx, self.vy, self.y_state, self.kind, self.action)",
          1, "40 64 0.1015625 -2 jumping a idle ");
    notes("self.x_state = 'left' note(self.dir) self.x_state = 'still' note(self.x_state, self.last_x_state)", 1,
          "-1 still left ");
    notes("self.box = { width = 5.5 } note(self.box.width, self.box.height, self.width)", 1, "5.5 16 5.5 ");
    notes("self.gravity = false note(self.gravity) self.gravity = true note(self.gravity)", 1, "0 0.5 ");
    notes("self.flash = true note(self.flash > 0) self.flash = false note(self.flash)", 1, "true 0 ");
    notes("self.frame = 3 note(self.frame) self.frame = nil note(self.frame, self.health)", 1, "3 0 nil ");
    notes("note(self.weapon) self.weapon = 'bow' note(self.weapon, bob().weapon)", 1, "gun bow nil ");
}

TEST(variables_hold_each_type) {
    notes("for _, v in ipairs { 1 << 60, 0.1, 2.0, false, 'é', bob() } do\n"
          "  self.n, world.vars.n = v, v note(self.n == v and world.vars.n == v and math.type(self.n) == math.type(v)) "
          "end\n"
          "self.n = nil note(self.n, bob().n)",
          1, "true true true true true true nil 5 ");
}

TEST(a_long_name_works_though_lua_does_not_intern_it) {
    ends_with_notes(start("local name = ('v'):rep(60)\n"
                          "patch 'a' { vars = { [name] = 0 }, tick = function(self)\n"
                          "  for _ = 1, 20000 do self[('v'):rep(60)] = self[name] + 1 end note(self[name]) end }"),
                    1, "20000 ");
}

TEST(handles_are_equal_for_one_actor_and_notice_when_it_is_gone) {
    notes(
        "if t == 1 then self.friend = bob() note(self.friend == bob(), self == bob(), ({ [bob()] = 1 })[self.friend])\n"
        "  bob():kill() note(self.friend.alive) else world.spawn('b', 8, 8) note(self.friend) end",
        2, "true false 1 false nil ");
    ends_in_failure(start("local kept patch 'a' { tick = function() if not kept then kept = bob() kept:kill() else\n"
                          "  world.spawn('b', 8, 8) assert(kept.alive == false) return kept.x end end }"),
                    "actors/t.lua:2: ", "this actor is gone");
}

TEST(methods_move_and_change_an_actor) {
    notes("if t == 1 then self:set_action('other') end note(self.action)", 2, "idle other ");
    notes("if t == 1 then bob():set_action('remove') end note(bob())", 2, "b #2 nil ");
    notes("note(self.x) self:nudge(-30.5, 0)", 3, "40 9.5 8 ");
    notes("self:teleport(20, 30.5) note(self.x, self.y)", 1, "20 30.5 ");
    notes("self:jump() note(self.vy)", 2, "-4 -3.5 ");
    notes("local b = bob() note(b.defeated, b.health)\n"
          "if t == 1 then b:damage(3) elseif t == 2 then b:revive() else b:revive(9) end",
          4, "false 3 true 0 false 3 false 9 ");
    notes("local b = world.hero if t == 1 then b:become('b') b:set_action('down') else note(b.kind, b.action, b.n) end",
          2, "b down 5 ");
}

TEST(the_world_tells_of_itself) {
    notes("local v = world.view note(t, world.hero.x, world.difficulty, world.level, v.width, v.height)", 1,
          "1 100 hard test 384 216 ");
    notes("note(world.finished('cave'), world.finished('cave', 'secret'), world.finished('cave', ''),\n"
          "  world.finished('reef')) note(world.listed(1)) note(world.listed(2))",
          1, "true true false false test A Test nil nil ");
    fixture f = start_ticking("note(world.held.jump, world.pressed.jump, world.held.alt)");
    step(f.w, 2, BUTTON_JUMP);
    ends_with_notes(f, 0, "true true false true false false ");
}

TEST(spawn_and_find) {
    notes("local made = 0 while world.spawn('pellet', 8, 8) do made = made + 1 end note(made)", 1, "16 ");
    notes("local function xs(query) for _, a in ipairs(world.find(query)) do note(a.x) end note('|') end\n"
          "xs() xs { near = world.hero } xs { near = { x = 70, y = 64 }, radius = 10 } xs { kind = 'a' }\n"
          "xs { group = 'enemy' } xs { group = 'of_another_mod' } xs { kind = 'a', name = 'bob' }",
          1, "40 80 100 | 100 80 40 | 80 | 40 | 80 | | | ");
}

TEST(tiles_and_layers) {
    notes("note(world.tile_at(0, 64)) note(world.tile_at(100, 20)) note(world.tile_at(120, 20, 'ground'))\n"
          "note(world.tile_at(0, 63.9)) note(world.tile_at(-1, 64))",
          1, "solid 1 water 2 nil 3 nil 0 nil 0 ");
    notes("world.set_tile(0, 0, 'water') world.set_tile(16, 0, 1, 'ground') world.set_tile(0, 64) world.set_tile(-9, "
          "0, 1)\n"
          "note(world.tile_at(0, 0), world.tile_at(16, 0), (world.tile_at(0, 64)))",
          1, "water solid nil ");
    notes("world.set_layer('ground', false) note(self.y_state)", 2, "still falling ");
}

TEST(angles_and_random_numbers) {
    notes("note(world.angle(self, bob()), world.angle({ 0, 0 }, { x = -5, y = -5 })) note(world.vector(-90, 2.5))", 1,
          "90 315 -2.5 0 ");
    notes("local seen = {} for _ = 1, 99 do seen[world.random(-1, 1)] = true end for n in pairs(seen) do note(n) end",
          1, "-1 0 1 ");
}

TEST(requests_reach_the_simulation) {
    fixture f = start_ticking("if t == 1 then world.sound('ping') world.shake(7) world.checkpoint()\n"
                              "  world.lock_camera(self) world.show_bar(bob())\n"
                              "else world.lock_camera() world.show_bar(nil) world.win(bob()) end");
    step(f.w, 1, 0);
    assert_int_equal(f.w->event_count, 2);
    assert_true(f.w->events[0].type == EVENT_SOUND && f.w->events[0].at.x == PX(40));
    assert_true(f.w->events[1].type == EVENT_SHAKE && f.w->events[1].value == 7);
    assert_int_equal(f.w->now.checkpoint_tick, 1);
    assert_string_equal(actor_name(f.w, world_actor(f.w, f.w->now.camera.lock)), "ann");
    assert_string_equal(actor_name(f.w, world_actor(f.w, f.w->now.bar)), "bob");
    step(f.w, 1, 0);
    assert_true(f.w->now.camera.lock.id == 0 && f.w->now.bar.id == 0 && f.w->now.status == STATUS_WON);
    assert_string_equal(f.w->now.exit, "bob");
    finish(&f);
    static const char *const wins[][2] = {{"world.win()", ""}, {"world.win('sec' .. 'ret')", "secret"}};
    for (size_t i = 0; i < COUNT_OF(wins); i++) {
        f = start_ticking(wins[i][0]);
        step(f.w, 1, 0);
        assert_string_equal(f.w->now.exit, wins[i][1]);
        finish(&f);
    }
}

TEST(a_misspelt_name_gets_the_nearest) {
    static const char *const slips[][2] = {
        {"self.freind = nil", "friend"},
        {"return self.helth", "health"},
        {"self:jmup()", "jump"},
        {"self:set_action('othre')", "other"},
        {"self:become('pelet')", "pellet"},
        {"self.weapon = 'gnu'", "gun"},
        {"world.spwan()", "spawn"},
        {"world.spawn('hreo', 0, 0)", "hero"},
        {"world.vars.ntoe = 1", "note"},
        {"return world.held.jmup", "jump"},
        {"world.sound('pnig')", "ping"},
        {"world.find { knid = 'a' }", "kind"},
        {"world.find { group = 'enmey' }", "enemy"},
        {"world.find { kind = 'pelet' }", "pellet"},
        {"world.set_layer('gruond', true)", "ground"},
        {"world.tile_at(0, 0, 'gruond')", "ground"},
        {"world.set_tile(0, 0, 'watre')", "water"},
        {"wrold.win()", "world"},
    };
    for (size_t i = 0; i < COUNT_OF(slips); i++) {
        char hint[64];
        snprintf(hint, sizeof hint, "Did you mean \"%s\"?", slips[i][1]);
        refused(slips[i][0], hint);
    }
}

TEST(a_bad_argument_says_what_is_wanted) {
    static const char *const misuses[][2] = {
        {"self.vx = 1/0", "vx must be a number from -4096 to 4096, but is infinite"},
        {"self.vy = 0/0", "but is NaN"},
        {"self.health = 1.5", "health must be a whole number"},
        {"self.visible = 1", "visible must be true or false, but is 1"},
        {"self.x_state = 'up'", "x_state must be \"left\", \"still\" or \"right\", but is \"up\""},
        {"self.action = 'other'", "Call set_action"},
        {"self.kill = 1", "read-only"},
        {"self.box = { 4, 4 }", "only the keys width and height"},
        {"self.box = { height = 0 }", "height must be a number from"},
        {"self.n = {}", "n cannot be a table"},
        {"self.n = 1/0", "n cannot be infinite"},
        {"self.n = ('x'):rep(1025)", "limit of 1024 bytes"},
        {"self.n = ('é'):sub(1, 1)", "UTF-8"},
        {"self.n = 'a\\0b'", "its byte 2"},
        {"self.friend = 1", "friend must be an actor, but is 1"},
        {"world.vars.who = 'bob'", "who must be an actor"},
        {"return self[nil]", "picked by its name"},
        {"self.jump()", "needs a colon"},
        {"self:nudge(5000, 0)", "nudge's dx must be"},
        {"self:teleport(0)", "teleport's y must be a number"},
        {"self:fire('up')", "fire's angle must be"},
        {"bob():fire()", "b has no weapon"},
        {"self:damage(-1)", "damage's amount must be"},
        {"self:revive(0)", "revive's health must be"},
        {"self:say(1)", "say's text must be a string"},
        {"self:say('?', { yes = 1 })", "a list of at most 8"},
        {"self:say('?', { 1 })", "a choice must be a string"},
        {"world.tick = 1", "read-only"},
        {"world.held.jump = true", "read-only"},
        {"world:spawn('a', 0, 0)", "must be given by its name"},
        {"world.random(2, 1)", "random's high must be a whole number from 2"},
        {"world.find { radius = 4 }", "Add near = self"},
        {"world.find('a')", "find takes a table"},
        {"world.angle(self, nil)", "angle's to must be an actor or a point"},
        {"world.set_tile(0, 0, 4)", "no tile number 4"},
        {"world.set_layer('ground')", "true or false"},
        {"world.win(1)", "win's exit"},
        {"counter = 1", "cannot set the global \"counter\""},
    };
    for (size_t i = 0; i < COUNT_OF(misuses); i++)
        refused(misuses[i][0], misuses[i][1]);
}

TEST(a_hook_has_five_million_instructions) {
    notes("for _ = 1, 4990000 do end note(t)", 2, "1 2 ");
    refused("for _ = 1, 5010000 do end", "limit of 5 million instructions");
    refused("while true do pcall(function() while true do end end) end", "limit of 5 million instructions");
}

TEST(only_a_hook_that_is_sure_to_end_runs_uncounted) {
    static const char shared[] = "local function spin() while true do end end\n"
                                 "local fake, big = { jump = spin }, ('x'):rep(1 << 10):rep(41 << 10)\n";
    static const char *const endless[] = {
        "while true do end",
        "repeat until false",
        "::again:: goto again",
        "for _ = 1, 1e9 do end",
        "for _ in type, 1 do end",
        "spin()",
        "return spin()",
        "fake:jump()",
        "self = fake self:jump()",
        "self:nudge(spin())",
        "self:jump() local f = spin f()",
        "return trap.x",
        "return trap + 1",
        "self:say('?', trap)",
        "self:use()",
        "local _ = big .. big",
    };
    for (size_t i = 0; i < COUNT_OF(endless); i++) {
        char lua[600];
        snprintf(lua, sizeof lua,
                 "%s trap = setmetatable({}, { __index = spin, __add = spin, __len = spin })\n"
                 "patch 'a' { used = spin, tick = function(self) %s end }",
                 shared, endless[i]);
        ends_in_failure(start(lua), "actors/t.lua:", "limit of 5 million instructions");
    }
    fixture f = start("patch 'a' { tick = function(self) if self.n < 9 then self:jump() end self.n = 1 end }");
    step(f.w, 1, 0);
    assert_in_range(f.w->script_cost, 15, 25); /* a counted hook is charged at least 100 */
    finish(&f);
}

TEST(a_tick_has_a_hundred_million) {
    fixture f = start("local function slow() for _ = 1, 49 do local _ = (''):rep(800000) end\n"
                      "  world.vars.n = world.vars.n + 1 end\n"
                      "patch 'a' { tick = { slow, slow, slow, slow, slow, slow, slow, slow, slow, slow, slow } }\n"
                      "patch 'b' { tick = { slow, slow, slow, slow, slow, slow, slow, slow, slow, slow, slow } }");
    assert_false(world_step(f.w, 0));
    assert_int_equal(var(f.w, "n")->integer, 20);
    ends_in_failure(f, "actors/t.lua:1: ", "of one tick ran past the limit of 100 million");
}

TEST(a_nested_failure_is_reported_where_it_was_and_cannot_be_caught) {
    fixture f = start("patch 'a' { tick = function() pcall(bob().use, bob()) note('went on') end }\n"
                      "patch 'b' { used = function() error('inner') end }");
    assert_false(world_step(f.w, 0));
    assert_string_equal(var(f.w, "note")->text, "");
    ends_in_failure(f, "actors/t.lua:2: ", "inner");
    f = start("patch 'a' { tick = function(self) self:use() end, used = function(self) self:use() end }");
    ends_in_failure(f, "game.lua:7: ", "more than 64 deep");
}

TEST(worlds_share_hooks_and_nothing_else) {
    fixture f = start_ticking("self.n = self.n + world.random(1, 1000) for _ = 1, self.n % 170 do end\n"
                              "assert(not world.held.fire)");
    world *twin = add_world(&f, &mem_system, 1), *other = add_world(&f, &mem_system, 2);
    void *before = malloc(snapshot_size(other));
    snapshot_take(other, before);
    for (int i = 0; i < 20; i++) {
        step(f.w, 1, 0);
        assert_false(world_step(other, BUTTON_FIRE));
        snapshot_restore(other, before);
        step(other, i % 3, 0);
        step(twin, 1, 0);
        assert_int_equal(twin->script_cost, f.w->script_cost);
    }
    assert_true(world_hash(twin) == world_hash(f.w) && world_hash(other) != world_hash(f.w));
    free(before);
    world_destroy(twin);
    world_destroy(other);
    finish(&f);
}

TEST(fields_variables_and_methods_allocate_nothing) {
    test_memory memory;
    fixture f =
        start_with(test_memory_init(&memory, 0),
                   "patch 'a' { tick = function(self) self:nudge(-40, 0) self.friend = world.hero\n"
                   "  if self.y_state == 'still' and not world.held.up then self.n = self.n + self.friend.x end\n"
                   "end, react = function(_, hit) if hit.left then world.vars.n = world.tick end end }");
    step(f.w, 2, 0);
    long calls = memory.calls;
    step(f.w, 100, 0);
    assert_int_equal(memory.calls, calls);
    assert_int_equal(var(f.w, "n")->integer, 102);
    finish(&f);
}

TEST(every_listed_member_exists_and_is_described) {
    static const char *const owners[] = {[SCRIPT_ACTOR] = "self", [SCRIPT_WORLD] = "world"};
    for (script_section section = 0; section < SCRIPT_SECTION_COUNT; section++) {
        const script_member *member = NULL;
        assert_non_null(script_member_at(section, 0));
        for (int32_t i = 0; (member = script_member_at(section, i)) != NULL; i++) {
            assert_int_equal(member->about[strlen(member->about) - 1], '.');
            if (section == SCRIPT_HIT)
                continue;
            char code[128];
            snprintf(code, sizeof code, "note(type(%s.%s) == 'function')", owners[section], member->name);
            notes(code, 1, member->parameters ? "true " : "false ");
        }
    }
    assert_true(script_name_is_taken("jump") && !script_name_is_taken("steps"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(enter_tick_and_think_get_self),
        cmocka_unit_test(react_gets_what_was_hit),
        cmocka_unit_test(touch_and_used_get_the_other_actor),
        cmocka_unit_test(damaged_may_replace_the_amount),
        cmocka_unit_test(impact_gets_the_target_or_nil),
        cmocka_unit_test(answered_gets_the_choice_and_its_text),
        cmocka_unit_test(every_field_reads_as_the_simulation_has_it),
        cmocka_unit_test(fields_are_in_pixels_and_whole_ones_are_integers),
        cmocka_unit_test(variables_hold_each_type),
        cmocka_unit_test(a_long_name_works_though_lua_does_not_intern_it),
        cmocka_unit_test(handles_are_equal_for_one_actor_and_notice_when_it_is_gone),
        cmocka_unit_test(methods_move_and_change_an_actor),
        cmocka_unit_test(the_world_tells_of_itself),
        cmocka_unit_test(spawn_and_find),
        cmocka_unit_test(tiles_and_layers),
        cmocka_unit_test(angles_and_random_numbers),
        cmocka_unit_test(requests_reach_the_simulation),
        cmocka_unit_test(a_misspelt_name_gets_the_nearest),
        cmocka_unit_test(a_bad_argument_says_what_is_wanted),
        cmocka_unit_test(a_hook_has_five_million_instructions),
        cmocka_unit_test(only_a_hook_that_is_sure_to_end_runs_uncounted),
        cmocka_unit_test(a_tick_has_a_hundred_million),
        cmocka_unit_test(a_nested_failure_is_reported_where_it_was_and_cannot_be_caught),
        cmocka_unit_test(worlds_share_hooks_and_nothing_else),
        cmocka_unit_test(fields_variables_and_methods_allocate_nothing),
        cmocka_unit_test(every_listed_member_exists_and_is_described),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
