/* What must hold among blocks, crates, conveyors, tiles' boxes and open sides, on any terrain. */
#include "base/random.h"
#include "game/versions.h"
#include "game/world_file.h"
#include "sim/snapshot.h"
#include "sim/surface.h"
#include "support/random_map.h"
#include "support/stage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAPS = 24, TICKS = 300, CELL = 16 };

#define CROWD_MARKS "abbccvkkkKKmmMl"
#define CROWD_TILES "__!%+:H<>"

#define HAS(name, value) "<properties><property name='" name "' value='" value "'/></properties>"
#define OPEN_SLOPE(high)                                                                                               \
    "<properties><property name='open' value='left, right, bottom'/><property name='" high "' "                        \
    "value='16'/></properties>"
#define DRAWN(x, y, w, h) "<objectgroup><object x='" #x "' y='" #y "' width='" #w "' height='" #h "'/></objectgroup>"

static const char letters[] = "<>~_!%+:H*12";
// clang-format off
static const char tiles[] =
    "<tile id='12' type='solid'>" HAS("conveyor", "-1.5") "</tile>"
    "<tile id='13' type='solid'>" HAS("conveyor", "5") "</tile>"
    "<tile id='14' type='solid'>" HAS("friction", "0.1") "</tile>"
    "<tile id='15'>" DRAWN(0, 8, 16, 8) "</tile>"
    "<tile id='16'>" DRAWN(6, 0, 3, 16) "</tile>"
    "<tile id='17'>" DRAWN(2, 0, 14, 5) "</tile>"
    "<tile id='18' type='solid'>" HAS("open", "left") "</tile>"
    "<tile id='19' type='solid'>" HAS("open", "top, right") "</tile>"
    "<tile id='20'>" HAS("ladder", "true") "</tile>"
    "<tile id='21'>" HAS("animate_shape", "true")
        "<animation><frame tileid='4' duration='700'/><frame tileid='15' duration='200'/>"
        "<frame tileid='0' duration='300'/></animation></tile>"
    "<tile id='22' type='slope'>" OPEN_SLOPE("right") "</tile>"
    "<tile id='23' type='slope'>" OPEN_SLOPE("left") "</tile>";
// clang-format on

static const char crowd[] =
    "local function roam(self)\n"
    "  local n = world.random(1, 40)\n"
    "  if n == 1 then self.vx = world.random(-200, 200) / 4; self.vy = world.random(-200, 200) / 4\n"
    "  elseif n < 6 then self.vx = world.random(-1500, 1500) / 256\n"
    "  elseif n < 8 then self:jump() end\n"
    "end\n"
    "local function drift(self)\n"
    "  if world.random(1, 25) == 1 then self.vx = world.random(-900, 900) / 256; self.vy = world.random(-3, 3) end\n"
    "end\n"
    "local function thing(name, width, height, keys)\n"
    "  keys.box, keys.always_awake = { width = width, height = height }, true\n"
    "  actor(name)(keys)\n"
    "end\n"
    "thing('a', 1, 1, { gravity = true, jump_velocity = 6, tick = roam })\n"
    "thing('b', 7.3, 9, { gravity = true, jump_velocity = 6, tick = roam, pushes = true })\n"
    "thing('c', 16, 32, { gravity = true, jump_velocity = 6, tick = roam, pushes = true })\n"
    "thing('v', 12, 20, { gravity = true, jump_velocity = 6, tick = roam, health = 1 })\n"
    "thing('k', 16, 16, { gravity = true, pushable = true })\n"
    "thing('K', 27, 21.5, { gravity = true, pushable = true })\n"
    "thing('m', 30, 14, { block = true, tick = drift })\n"
    "thing('M', 20, 24, { block = true, gravity = true, crushes = false, jump_velocity = 6, tick = roam })\n"
    "thing('l', 40, 6, { carrier = true, clip = 'none',\n"
    "  tick = stock.fly { speed = 1.5, range = 40, bob = 20, period = 70 } })\n";
static const char legend[] = "a=a b=b c=c v=v k=k K=K m=m M=M l=l h=hero";

static stage open_stage(const char *rows, bool on_demo) {
    const char *lasting = on_demo ? "patch 'hero' { damaged = function() return 0 end }\n" : "";
    stage s = {small_game_write(crowd), NULL};
    small_game_file(s.game, "actors/z.lua", lasting);
    s.game->more_letters = letters;
    s.game->more_tiles = tiles;
    if (on_demo) {
        s.game->mods[s.game->options.mod_count++] = s.game->options.game;
        s.game->options.game = SOURCE_DIR "/assets";
    }
    stage_restart(&s, rows, legend, 0);
    return s;
}

static bool is_near_mark(const char *rows, int at) {
    for (int down = 0; down <= 2; down++)
        for (int across = -1; across <= 1; across++) {
            int other = at + down * (RANDOM_COLUMNS + 1) + across;
            if (other >= 0 && other < (int)strlen(rows) && strchr("abcvkKmMlh", rows[other]))
                return true;
        }
    return false;
}

/* A random map with `loose` tiles strewn in its air, belts and ice in its ground, and no two actors together. */
static random_map make_map(uint64_t seed, const char *marks, const char *loose) {
    random_map map = random_map_make(seed, (int)seed % 3 * 10, "");
    int size = (int)strlen(map.rows), stride = RANDOM_COLUMNS + 1;
    for (int at = 0; at < size; at++)
        if (map.rows[at] == '#' && random_between(&seed, 0, 2) == 0)
            map.rows[at] = "<>~"[at % stride / 4 % 3];
        else if (strchr("/\\", map.rows[at]) && random_between(&seed, 0, 1) == 0)
            map.rows[at] = map.rows[at] == '/' ? '1' : '2';
    while (*marks) {
        int at = (int)random_between(&seed, 3 * stride, size - 2 * stride);
        bool is_free = at % stride > 1 && at % stride < RANDOM_COLUMNS - 2;
        for (int i = 0; is_free && i < 15; i++)
            is_free = map.rows[at - i / 5 * stride + i % 5 - 2] == '.' && !is_near_mark(map.rows, at);
        if (is_free)
            map.rows[at] = *marks++;
    }
    for (int i = 0; i < 40; i++) {
        char tile = loose[random_between(&seed, 0, (int64_t)strlen(loose) - 1)];
        int at = (int)random_between(&seed, 4 * stride, size - 1);
        for (int n = (int)random_between(&seed, 1, 4); n > 0 && at < size; n--, at += tile == 'H' ? stride : 1)
            if (map.rows[at] == '.' && !is_near_mark(map.rows, at))
                map.rows[at] = tile;
    }
    return map;
}

/* What the character at a cell makes solid, told apart from the engine. */
static rect matter_of(const random_map *map, int column, int row) {
    char tile = map->rows[row * (RANDOM_COLUMNS + 1) + column];
    rect r = strchr("#<>~", tile) ? (rect){0, 0, 16, 16}
             : tile == '_'        ? (rect){0, 8, 16, 16}
             : tile == '!'        ? (rect){6, 0, 9, 16}
             : tile == '%'        ? (rect){2, 0, 16, 5}
                                  : (rect){-9999, 0, -9999, 0};
    int x = column * CELL, y = row * CELL;
    return (rect){PX(x + r.left), PX(y + r.top), PX(x + r.right), PX(y + r.bottom)};
}

/* On a slope a corner may dip into the hill, so there only the centre line counts. */
static bool is_in_tile(const world *w, const random_map *map, const actor *a) {
    rect box = actor_box(a);
    if (terrain_cells_in(&w->terrain, rect_swept(box, 0, 1)) & (CELL_SLOPE | CELL_LID))
        box = (rect){a->x, box.top, a->x + 1, box.bottom};
    for (int row = max_of(box.top / PX(CELL), 0); row <= min_of(box.bottom / PX(CELL), RANDOM_ROWS - 1); row++)
        for (int column = box.left / PX(CELL); column <= (box.right - 1) / PX(CELL); column++)
            if (rect_overlaps(box, matter_of(map, column, row)))
                return true;
    return false;
}

static bool is_body(const actor *a) {
    return a->kind && actor_in_play(a) && a->clip != CLIP_NONE && a->shot_state == SHOT_NONE && !a->defeated &&
           a->object != NONE;
}

static void check_clear(const world *w, const random_map *map, uint64_t seed) {
    const actor *end = w->actors + w->now.slots_used;
    for (const actor *a = w->actors; a < end; a++) {
        if (!is_body(a))
            continue;
        probe p = probe_of(&w->terrain, a);
        const char *in = is_in_tile(w, map, a) || !surface_fits(&p) ? "a tile" : NULL;
        for (const actor *b = w->actors; b < end; b++)
            if (b != a && is_body(b) && b->kind->block && rect_overlaps(actor_box(a), actor_box(b)))
                in = b->kind->name;
        if (in)
            fail_msg("seed %d, tick %d: %s went from %g, %g into %s at %g, %g\n%s", (int)seed, w->now.tick,
                     a->kind->name, a->from_x / 256.0, a->from_y / 256.0, in, a->x / 256.0, a->y / 256.0, map->rows);
    }
}

TEST(nobody_ends_a_tick_in_a_tile_or_a_block) {
    int riders = 0, crates_moved = 0;
    for (uint64_t seed = 1; seed <= MAPS; seed++) {
        random_map map = make_map(seed, CROWD_MARKS, CROWD_TILES);
        stage s = open_stage(map.rows, false);
        for (int tick = 0; tick < TICKS; tick++) {
            stage_run(&s, 1, 0);
            check_clear(s.w, &map, seed);
            const actor *ground = world_actor(s.w, stage_actor(&s, "b")->ground), *crate = stage_actor(&s, "K");
            riders += ground && ground->kind->block;
            crates_moved += crate->x != crate->from_x;
        }
        /* The floor has no pit, so one with no health that is gone went through it. */
        assert_int_equal(stage_count(&s, "a") + stage_count(&s, "b") + stage_count(&s, "c"), 5);
        assert_int_equal(stage_count(&s, "k") + stage_count(&s, "K") + stage_count(&s, "M"), 6);
        stage_close(&s);
    }
    assert_true(riders > 50 && crates_moved > 500);
}

TEST(nor_does_the_stock_hero_whatever_is_pressed) {
    int on_ladder = 0, hanging = 0;
    for (uint64_t seed = 1; seed <= MAPS / 2; seed++) {
        random_map map = make_map(seed, "hkkkKKmmMl", "__!%+:HHH~");
        stage s = open_stage(map.rows, true);
        uint64_t dice = seed;
        for (unsigned tick = 0, buttons = 0; tick < 5 * TICKS; tick++) {
            if (random_between(&dice, 0, 11) == 0)
                buttons = (unsigned)random_next(&dice) &
                          (random_next(&dice) % 4 ? 0xFF & ~(BUTTON_POGO | BUTTON_FIRE) : 0xFF);
            stage_run(&s, 1, buttons);
            check_clear(s.w, &map, seed);
            assert_non_null(world_hero(s.w));
            on_ladder += strcmp(world_hero(s.w)->action->name, "ladder_step") == 0;
            hanging += strcmp(world_hero(s.w)->action->name, "hang") == 0;
        }
        stage_close(&s);
    }
    assert_true(on_ladder > 20 && hanging > 20);
}

/* Drives a large block up and to the right with a rider on it, at many speeds up to `most`, in px a tick. */
static void drive_block(point most, const char *rows) {
    char lua[512];
    snprintf(lua, sizeof lua,
             "actor 'r' { box = { width = 6, height = 12 }, gravity = true }\n"
             "actor 'm' { box = { width = 48, height = 32 }, block = true, crushes = false, tick = function(self)\n"
             "  if world.tick > 2 then self.vx, self.vy = world.random(1, %d), -world.random(0, %d) end\n"
             "end }\n",
             (int)most.x, (int)most.y);
    stage s = stage_open(lua, rows, "r=r m=m");
    for (uint64_t seed = 1; seed <= 40; seed++) {
        stage_restart(&s, NULL, NULL, seed);
        for (int tick = 0; tick < 30; tick++) {
            stage_run(&s, 1, 0);
            if (rect_overlaps(actor_box(stage_actor(&s, "r")), actor_box(stage_actor(&s, "m"))))
                fail_msg("seed %d, tick %d: the rider is in the block", (int)seed, s.w->now.tick);
        }
    }
    stage_close(&s);
}

TEST(a_block_that_climbs_and_rises_in_one_tick_does_not_pass_through_its_rider) {
    drive_block((point){16, 2}, "##########\n"
                                "..........\n"
                                "..r.......\n"
                                "....../###\n"
                                "..m../####\n"
                                "##########\n");
}

TEST(a_rider_under_a_roof_is_not_carried_into_its_block) {
    drive_block((point){50, 16}, "####################\n"
                                 "..r.................\n"
                                 "....................\n"
                                 "..m.................\n"
                                 "####################\n");
}

/* On this map's tick 260 a block, stopped on its way up a slope, has a small body under it. */
TEST(a_block_does_not_sink_back_onto_a_body) {
    enum { SEED = 479 };
    random_map map = make_map(SEED, CROWD_MARKS, CROWD_TILES);
    stage s = open_stage(map.rows, false);
    for (int tick = 0; tick < TICKS; tick++) {
        stage_run(&s, 1, 0);
        check_clear(s.w, &map, SEED);
    }
    stage_close(&s);
}

TEST(a_wall_that_is_open_on_one_side_is_passed_only_from_there) {
    const char *rows = "..........+..........\n"
                       "..m.......+..........\n"
                       "..........+......m...\n"
                       "..........+..........\n"
                       ".a.b.c..k.+.c..k..M..\n"
                       "######>>>>#<<<#######\n";
    stage s = open_stage(rows, false);
    int crossings = 0;
    for (uint64_t seed = 1; seed <= MAPS; seed++) {
        stage_restart(&s, NULL, NULL, seed);
        bool is_through[16] = {false};
        for (int tick = 0; tick < TICKS; tick++) {
            for (int32_t slot = 0; slot < s.w->now.slots_used; slot++) {
                bool is_now = actor_box(&s.w->actors[slot]).left >= PX(11 * CELL);
                assert_true(is_now || !is_through[slot]);
                crossings += tick > 0 && is_now && !is_through[slot];
                is_through[slot] = is_now;
            }
            stage_run(&s, 1, 0);
        }
    }
    assert_true(crossings > MAPS);
    stage_close(&s);
}

TEST(a_box_does_not_grow_through_a_closed_side) {
    static const char *const growers[] = {
        "tick = function(self) if world.tick == 3 then self:set_action('big') end end",
        "tick = function(self) self.vx, self.vy = 0.5, -0.5 if world.tick == 9 then self:set_action('big') end end",
        "actions = { small = { ticks = 6, move = { x = 3, y = -3 }, next = 'big' } }"};
    const char *rows = "........\n"
                       ".::::::.\n"
                       "......:.\n"
                       ".....g:.\n"
                       "########\n";
    for (size_t i = 0; i < COUNT_OF(growers); i++) {
        stage s = {small_game_write(""), NULL};
        small_game_file(s.game, "actors/g.lua",
                        scratch_format(&s.game->folder,
                                       "actor 'g' { always_awake = true, start = 'small', actions = {\n"
                                       "  small = { box = { width = 4, height = 22 } },\n"
                                       "  big = { box = { width = 30, height = 31 }, move = { x = 1, y = -1 } } } }\n"
                                       "patch 'g' { %s }",
                                       growers[i]));
        s.game->more_letters = letters;
        s.game->more_tiles = tiles;
        stage_restart(&s, rows, "g=g", 0);
        const actor *g = stage_actor(&s, "g");
        for (int tick = 0; tick < 40; tick++) {
            stage_run(&s, 1, 0);
            assert_true(actor_box(g).right <= PX(6 * CELL) && actor_box(g).top >= PX(2 * CELL));
        }
        assert_px(g->width, 30);
        assert_px(g->height, 31);
        stage_close(&s);
    }
}

TEST(a_shape_follows_its_animation) {
    stage s = open_stage("a..*\n####\n", false);
    const unsigned shapes = CELL_POLE | CELL_PIECES | CELL_SOLID;
    const struct {
        int tick;
        unsigned shape;
    } turns[] = {{24, CELL_POLE}, {25, CELL_PIECES}, {31, CELL_PIECES}, {32, CELL_SOLID}, {42, CELL_POLE}};
    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        stage_run(&s, turns[i].tick - s.w->now.tick, 0);
        assert_int_equal(terrain_cell(&s.w->terrain, 3, 0) & shapes, turns[i].shape);
    }
    stage_close(&s);
}

static void *take_snapshot(const world *w) {
    void *bytes = malloc(snapshot_size(w));
    snapshot_take(w, bytes);
    return bytes;
}

/* Puts `twin`, whose start is `first`, where `w` is by way of a save. */
static void load_copy(world *twin, const void *first, const world *w) {
    byte_writer saved = {.memory = &mem_system}, unclaimed = {.memory = &mem_system};
    char reason[WORLD_REASON_SIZE];
    world_file_write(&saved, w, &unclaimed);
    snapshot_restore(twin, first);
    serializer file = serial_reader(reader_over(saved.bytes, saved.size), SAVE_VERSION);
    assert_int_equal(world_file_read(file, twin, &unclaimed, reason), WORLD_READ);
    writer_free(&saved);
    writer_free(&unclaimed);
}

TEST(a_save_or_a_rewind_on_any_tick_goes_on_as_the_unbroken_run_does) {
    for (uint64_t seed = 1; seed <= MAPS / 4; seed++) {
        random_map map = make_map(seed, "habcvkkKKmmMl", "_!%+:HH<>***");
        stage s = open_stage(map.rows, true), loaded = {s.game}, rewound = {s.game};
        stage_restart(&loaded, NULL, NULL, 0);
        stage_restart(&rewound, NULL, NULL, 0);
        void *first = take_snapshot(s.w);
        uint64_t dice = seed;
        for (unsigned tick = 0, buttons = 0; tick < 2 * TICKS; tick++) {
            buttons = tick % 12 ? buttons : (unsigned)random_next(&dice) & 0xFF;
            load_copy(loaded.w, first, s.w);
            void *now = take_snapshot(s.w);
            stage_run(&rewound, tick % 16 ? 0 : 20, 0);
            snapshot_restore(rewound.w, now);
            free(now);
            stage_run(&s, 1, buttons);
            stage_run(&loaded, 1, buttons);
            stage_run(&rewound, 1, buttons);
            if (world_hash(loaded.w) != world_hash(s.w) || world_hash(rewound.w) != world_hash(s.w))
                fail_msg("seed %d, tick %d: the %s went astray\n%s", (int)seed, s.w->now.tick,
                         world_hash(loaded.w) != world_hash(s.w) ? "save" : "rewind", map.rows);
        }
        free(first);
        world_destroy(loaded.w);
        world_destroy(rewound.w);
        stage_close(&s);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nobody_ends_a_tick_in_a_tile_or_a_block),
        cmocka_unit_test(nor_does_the_stock_hero_whatever_is_pressed),
        cmocka_unit_test(a_block_that_climbs_and_rises_in_one_tick_does_not_pass_through_its_rider),
        cmocka_unit_test(a_rider_under_a_roof_is_not_carried_into_its_block),
        cmocka_unit_test(a_block_does_not_sink_back_onto_a_body),
        cmocka_unit_test(a_wall_that_is_open_on_one_side_is_passed_only_from_there),
        cmocka_unit_test(a_box_does_not_grow_through_a_closed_side),
        cmocka_unit_test(a_shape_follows_its_animation),
        cmocka_unit_test(a_save_or_a_rewind_on_any_tick_goes_on_as_the_unbroken_run_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
