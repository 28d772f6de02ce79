/* What must hold on any terrain, for any box at any speed. */
#include "base/random.h"
#include "sim/body.h"
#include "sim/fast_move.h"
#include "sim/snapshot.h"
#include "sim/surface.h"
#include "support/random_map.h"
#include "support/stage.h"

#include <stdlib.h>

enum { MAPS = 40, TICKS = 400 };

static const char crowd[] =
    "local function roam(self)\n"
    "  local n = world.random(1, 40)\n"
    "  if n == 1 then self.vx = world.random(-900, 900) / 4; self.vy = world.random(-900, 900) / 4\n"
    "  elseif n < 5 then self.vx = world.random(-1500, 1500) / 256\n"
    "  elseif n < 7 then self:jump()\n"
    "  elseif n == 7 then self:nudge(world.random(-30, 30), world.random(-30, 30))\n"
    "  elseif n == 8 then self:fire(world.random(0, 359)) end\n"
    "end\n"
    "actor 'shot' { box = { width = 3, height = 3 } }\n"
    "weapon 'gun' { shot = 'shot', speed = 9, delay = 3, lifetime = 20, pierce = true, hits = { 'mob' } }\n"
    "for name, size in pairs { a = { 1, 1 }, b = { 7.3, 9 }, c = { 16, 32 }, d = { 14, 14 }, e = { 44, 6 }, f = { 40, "
    "40 } } do\n"
    "  actor(name) { box = { width = size[1], height = size[2] }, always_awake = true, gravity = name ~= 'd',\n"
    "    group = 'mob', weapon = 'gun', jump_velocity = 6, tick = roam, touches = { 'mob' }, vars = { met = 0 },\n"
    "    damaged = function(self) self.met = self.met + 1 end,\n"
    "    touch = function(self, other) self.met = (self.met * 3 + other.id) % 9973; other:nudge(self.dir, 0) end }\n"
    "end\n"
    "actor 'lift' { box = { width = 40, height = 6 }, carrier = true, always_awake = true, clip = 'none',\n"
    "  tick = stock.fly { speed = 1.5, range = 40, bob = 20, period = 70 } }\n";
static const char legend[] = "a=a b=b c=c d=d e=e f=f l=lift";

/* Independent of the engine's own test: no solid cell holds the box's centre line, and away from slopes none holds
 * any of the box. */
static bool is_in_solid(const world *w, const actor *a) {
    rect box = actor_box(a), spine = {a->x, box.top, a->x + 1, box.bottom};
    bool by_slope = terrain_cells_in(&w->terrain, rect_swept(box, 0, 1)) & CELL_SLOPE;
    return terrain_cells_in(&w->terrain, by_slope ? spine : box) & CELL_SOLID;
}

static void check_clear(const world *w, const random_map *map, uint64_t seed) {
    for (const actor *a = w->actors; a < w->actors + w->now.slots_used; a++) {
        if (!a->kind || !actor_in_play(a) || a->clip == CLIP_NONE || a->shot_state != SHOT_NONE)
            continue;
        probe p = probe_of(&w->terrain, a);
        if (is_in_solid(w, a) || !surface_fits(&p))
            fail_msg("seed %d, tick %d: %s went from %g, %g into a tile at %g, %g\n%s", (int)seed, w->now.tick,
                     a->kind->name, a->from_x / 256.0, a->from_y / 256.0, a->x / 256.0, a->y / 256.0, map->rows);
    }
}

TEST(no_clipped_actor_ends_a_tick_inside_a_solid_tile) {
    for (uint64_t seed = 1; seed <= MAPS; seed++) {
        random_map map = random_map_make(seed, (int)seed % 4 * 15, "aabbccddeeffll");
        stage s = stage_open(crowd, map.rows, legend);
        for (int tick = 0; tick < TICKS; tick++) {
            stage_run(&s, 1, 0);
            check_clear(s.w, &map, seed);
        }
        /* The floor has no pit, so anything that is gone went through it. */
        for (const char *kind = "abcdef"; *kind; kind++)
            assert_int_equal(stage_count(&s, (char[]){*kind, 0}), 2);
        stage_close(&s);
    }
}

static uint64_t hash_of_run(stage *s, int ticks) {
    uint64_t hash = 0;
    for (; ticks > 0; ticks--) {
        stage_run(s, 1, 0);
        hash = hash_number(hash, (int64_t)world_hash(s->w));
    }
    return hash;
}

TEST(equal_inputs_give_equal_hashes_and_other_seeds_do_not) {
    for (uint64_t seed = 1; seed <= 5; seed++) {
        random_map map = random_map_make(seed, 20, "abcdefl");
        stage s = stage_open(crowd, map.rows, legend);
        uint64_t first = hash_of_run(&s, 200);
        stage_restart(&s, map.rows, legend, 0);
        assert_int_equal(hash_of_run(&s, 200), first);
        stage_restart(&s, NULL, NULL, seed);
        assert_int_not_equal(hash_of_run(&s, 200), first);
        stage_close(&s);
    }
}

TEST(a_snapshot_or_a_rebuilt_index_changes_nothing) {
    for (uint64_t seed = 1; seed <= 5; seed++) {
        random_map map = random_map_make(seed, 20, "aabbccddeeffll");
        stage s = stage_open(crowd, map.rows, legend);
        for (int round = 0; round < 6; round++) {
            void *bytes = malloc(snapshot_size(s.w));
            snapshot_take(s.w, bytes);
            uint64_t unbroken = hash_of_run(&s, 37);
            snapshot_restore(s.w, bytes);
            if (round % 2)
                world_reindex(s.w);
            assert_int_equal(hash_of_run(&s, 37), unbroken);
            free(bytes);
        }
        stage_close(&s);
    }
}

TEST(the_short_way_ends_where_the_full_clipper_does) {
    int fast_moves = 0;
    for (uint64_t seed = 1; seed <= 10; seed++) {
        random_map map = random_map_make(seed, 20, "abcdef");
        stage s = stage_open(crowd, map.rows, legend);
        uint64_t dice = seed;
        for (int tick = 0; tick < TICKS; tick++) {
            stage_run(&s, 1, 0);
            actor *a = &s.w->actors[tick % 6], before = *a;
            fixed dx = (fixed)random_between(&dice, -PX(5), PX(5)), dy = tick % 4 ? a->vy % PX(9) : -dx;
            if (!fast_move(s.w, a, dx, dy))
                continue;
            actor moved = *a;
            hook_event met = {0};
            *a = before;
            body_move(s.w, a, dx, dy, &met);
            assert_memory_equal(((int[]){a->x, a->y, a->vx, a->vy, a->grounded, (int)met.hit}),
                                ((int[]){moved.x, moved.y, moved.vx, moved.vy, moved.grounded, 0}), 6 * sizeof(int));
            fast_moves++;
        }
        stage_close(&s);
    }
    assert_true(fast_moves > 500);
}

TEST(the_index_finds_just_what_a_look_at_every_actor_does) {
    random_map map = random_map_make(7, 5, "aabbccddeeff");
    stage s = stage_open(crowd, map.rows, legend);
    world *w = s.w;
    uint64_t dice = 1;
    stage_actor(&s, "f")->clip = CLIP_NONE;
    stage_actor(&s, "f")->gravity = 0;
    actor_set_box(w, stage_actor(&s, "f"), PX(700), PX(90));
    for (int tick = 0; tick < TICKS; tick++) {
        stage_run(&s, 1, 0);
        fixed x = (fixed)random_between(&dice, -PX(50), PX(640)), y = (fixed)random_between(&dice, -PX(50), PX(320));
        rect area = rect_grown((rect){x, y, x, y}, (fixed)random_between(&dice, 1, PX(tick % 10 ? 60 : 900)));
        int wanted = 0;
        for (const actor *a = w->actors; a < w->actors + w->now.slots_used; a++)
            wanted += a->kind && a->kind->group != NONE && rect_overlaps(actor_box(a), area);
        int32_t mob = FIND_NAMED(w->defs->groups, w->defs->group_count, "mob");
        assert_int_equal(grid_query(w, CATEGORY_FIRST_GROUP + mob, area, w->found), wanted);
    }
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_clipped_actor_ends_a_tick_inside_a_solid_tile),
        cmocka_unit_test(equal_inputs_give_equal_hashes_and_other_seeds_do_not),
        cmocka_unit_test(a_snapshot_or_a_rebuilt_index_changes_nothing),
        cmocka_unit_test(the_short_way_ends_where_the_full_clipper_does),
        cmocka_unit_test(the_index_finds_just_what_a_look_at_every_actor_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
