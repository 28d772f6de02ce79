#include "support/busy_game.h"

#include "base/hash.h"
#include "support/test.h"

#include <string.h>

static const char lua[] =
    "actor 'dart' { box = { width = 4, height = 4 }, vars = { hits = 0 },\n"
    "  impact = function(self) self.hits = self.hits + 1 end }\n"
    "weapon 'bow' { shot = 'dart', speed = 3, delay = 5, lifetime = 40, pierce = true, hits = { 'enemy' },\n"
    "  show_loaded = true }\n"
    "weapon 'fan' { shot = 'dart', speed = 4, delay = 9, lifetime = 20, spread = { -20, 20 }, hits = { 'enemy' } }\n"
    "weapon 'spit' { shot = 'dart', speed = 1, delay = 11, lifetime = 50, hits = { 'enemy' } }\n"
    "actor 'hero' { box = { width = 10, height = 14 }, group = 'hero', gravity = true, jump_velocity = 6,\n"
    "  turn_ticks = 4, weapons = { 'bow', 'fan' }, vars = { last = ref() },\n"
    "  answered = function(self, choice) world.vars.motto = 'choice ' .. choice end,\n"
    "  actions = { go = { motion = 4, move = { x = 3 }, think = function(self)\n"
    "    self.x_state = world.held.right and 'right' or world.held.left and 'left' or 'still'\n"
    "    if world.pressed.jump then self:jump() end\n"
    "    if world.pressed.alt then self.weapon = self.weapon == 'bow' and 'fan' or 'bow' end\n"
    "    if world.held.fire then self:fire() end\n"
    "    if world.pressed.pogo then self.last = world.spawn('imp', self.x, self.y - 20) end\n"
    "    if world.tick % 97 == 0 then self:say('Which?', { 'This', 'That' }) end\n"
    "    if world.tick % 60 == 0 then world.checkpoint() end\n"
    "  end } } }\n"
    "actor 'imp' { box = { width = 6, height = 6 }, gravity = true, weapon = 'spit', start = 'live', actions = {\n"
    "  live = { motion = 4, ticks = 16, next = 'change', think = function(self) self:fire(world.random(0, 359)) end "
    "},\n"
    "  change = { think = function(self) self:become('ember') end } } }\n"
    "actor 'ember' { actions = { fade = { ticks = 7, next = 'remove' } } }\n"
    "actor 'ogre' { box = { width = 20, height = 20 }, group = 'enemy', gravity = true, health = 30,\n"
    "  vars = { mood = 0.5 }, react = stock.turn_at_walls,\n"
    "  actions = { plod = { ticks = 6, move = { x = 7 }, think = function(self)\n"
    "    self.mood = self.mood / 2 + world.random(0, 9)\n"
    "    world.vars.score = world.vars.score + 1\n"
    "  end } } }\n"
    "actor 'lift' { box = { width = 40, height = 4 }, carrier = true, clip = 'none', start = 'up', actions = {\n"
    "  up = { ticks = 20, move = { x = 9, y = -30 }, next = 'down' },\n"
    "  down = { ticks = 20, move = { x = -9, y = 30 }, next = 'up' } } }\n"
    "actor 'gate' { solid = true, actions = { blink = { ticks = 23, think = function(self)\n"
    "  self.solid = not self.solid\n"
    "  world.set_tile(self.x + 16 * world.random(-2, 2), 24, self.solid and 'platform' or nil)\n"
    "end } } }\n";

static const char rows[] = "........................................................\n"
                           "........................................................\n"
                           "........................................................\n"
                           "............---.........................................\n"
                           "..h...l...o....../#\\..g.....o...........o..........o....\n"
                           "########################################################\n";

small_game *busy_game(const char *from, const char *to) {
    small_game *g = small_game_write(lua);
    if (from) {
        const char *at = strstr(lua, from);
        assert_non_null(at);
        small_game_file(g, "actors/test.lua",
                        scratch_format(&g->folder, "%.*s%s%s", (int)(at - lua), lua, to, at + strlen(from)));
    }
    small_game_file(g, "game.lua", "game { vars = { score = 0, motto = 'none' }, spare_actors = 200 }");
    small_game_map(g, "test", rows, "h=hero l=lift o=ogre g=gate");
    small_game_load(g);
    return g;
}

unsigned busy_buttons(uint64_t seed, int32_t tick) {
    uint64_t slow = hash_number(seed, tick / 23), quick = hash_number(~seed, tick / 5);
    unsigned heading = slow % 3 ? BUTTON_RIGHT : BUTTON_LEFT;
    return heading | (unsigned)(quick & (BUTTON_JUMP | BUTTON_FIRE)) | (unsigned)(quick >> 8 & quick >> 16 & 0xFF);
}

void expect_done(bool done, const report *log) {
    if (!done)
        fail_msg("%s", report_first_error(log));
}

void busy_play_to(play *p, uint64_t seed, int32_t tick) {
    report log = {.memory = &mem_system};
    const world_state *now = &play_world(p)->now;
    while (now->tick < tick && now->status == STATUS_PLAYING)
        expect_done(play_step(p, busy_buttons(seed, now->tick), &log), &log);
    report_clear(&log);
}

campaign *busy_begin(content *game, const char *level_name, unsigned keeps) {
    report log = {.memory = &mem_system};
    campaign *c = campaign_begin(&mem_system, game, &(campaign_options){DIFFICULTY_NORMAL, 7, level_name, keeps}, &log);
    expect_done(c, &log);
    report_clear(&log);
    return c;
}

void busy_save(const campaign *c, const char *path) {
    report log = {.memory = &mem_system};
    expect_done(save_write(c, path, &(save_options){0}, &log), &log);
    report_clear(&log);
}
