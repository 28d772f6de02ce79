/* Carriers and riders: stacked, asleep, fast, beside ledges and walls, and under each move of the hero. */
#include "base/random.h"
#include "sim/riders.h"
#include "support/random_map.h"
#include "support/stage.h"

#include <stdio.h>
#include <string.h>

static const char kinds[] =
    "actor 'raft' { box = { width = 48, height = 6 }, carrier = true, clip = 'none', always_awake = true }\n"
    "actor 'plank' { box = { width = 32, height = 16 }, carrier = true, clip = 'none' }\n"
    "actor 'tub' { box = { width = 16, height = 10 }, carrier = true, gravity = true }\n"
    "actor 'wakeful_tub' { extends = 'tub', always_awake = true }\n"
    "actor 'sack' { box = { width = 12, height = 12 }, gravity = true, health = 1 }\n"
    "actor 'wakeful_sack' { extends = 'sack', always_awake = true }\n"
    "actor 'safe' { box = { width = 16, height = 16 }, gravity = true, solid = true }\n"
    /* These move the raft after its riders have had their turns. */
    "local function wind(self) world.find { kind = 'raft' }[1]:nudge(self.dx / 256, self.dy / 256) end\n"
    "actor 'winch' { vars = { dx = 0, dy = 0 }, clip = 'none', always_awake = true, tick = wind }\n"
    "actor 'drum' { clip = 'none', group = 'drum', always_awake = true }\n"
    "actor 'crank' { extends = 'winch', tick = false, touches = { 'drum' }, touch = wind }\n";

static int pick(uint64_t *dice, int low, int high) {
    return (int)random_between(dice, low, high);
}

static actor *spawn(stage *s, const char *kind, fixed x, fixed y) {
    actor *a = world_spawn(s->w, definitions_kind(s->w->defs, kind), x, y);
    assert_non_null(a);
    return a;
}

/* A speed of up to 16 px a tick that keeps `at` between `low` and `high`. It changes now and then. */
static fixed wander(uint64_t *dice, fixed speed, fixed at, fixed low, fixed high) {
    if (pick(dice, 0, 7) == 0)
        speed = pick(dice, 0, 2) == 0 ? 0 : pick(dice, 0, 1) ? PX(pick(dice, -16, 16)) : pick(dice, -PX(16), PX(16));
    return clamp(at + speed, low, high) - at;
}

enum { HALL_COLUMNS = 80, HALL_ROWS = 30 };

/* Empty, and several views wide. */
static stage open_hall(void) {
    char rows[HALL_ROWS * (HALL_COLUMNS + 1) + 1] = {0};
    for (size_t i = 0; i + 1 < sizeof rows; i++)
        rows[i] = i % (HALL_COLUMNS + 1) == HALL_COLUMNS ? '\n' : '.';
    return stage_open(kinds, rows, "");
}

enum { STACK = 5 };

/* A raft, three tubs and a load, from the bottom up. They take their slots in any order. */
static void build_stack(stage *s, uint64_t *dice, actor *stack[STACK]) {
    static const char *const loads[] = {"sack", "wakeful_sack"};
    memset(stack, 0, STACK * sizeof *stack);
    for (int made = 0; made < STACK;) {
        int i = pick(dice, 0, STACK - 1);
        const char *tub = pick(dice, 0, 1) ? "tub" : "wakeful_tub";
        if (!stack[i])
            stack[i] = spawn(s,
                             i == 0          ? "raft"
                             : i < STACK - 1 ? tub
                                             : loads[pick(dice, 0, 1)],
                             PX(99 * ++made), PX(50));
    }
    actor_teleport(s->w, stack[0], PX(400), PX(250));
    for (int i = 1; i < STACK; i++)
        actor_teleport(s->w, stack[i], stack[i - 1]->x + pick(dice, -PX(6), PX(6)), carrier_top(stack[i - 1]));
}

TEST(a_stack_moves_as_one_in_any_order_asleep_or_not_whatever_moves_it) {
    stage s = open_hall();
    int slept = 0, woke = 0;
    for (uint64_t seed = 1; seed <= 90; seed++) {
        uint64_t dice = seed;
        actor *stack[STACK], first[STACK];
        stage_restart(&s, NULL, NULL, 0);
        build_stack(&s, &dice, stack);
        actor *raft = stack[0], *motor = seed % 3 ? spawn(&s, seed % 3 == 1 ? "winch" : "crank", PX(8), PX(20)) : NULL;
        spawn(&s, "drum", PX(8), PX(20));
        stage_run(&s, 1, 0);
        for (int i = 0; i < STACK; i++)
            first[i] = *stack[i];
        point speed = {0, 0};
        for (int tick = 0; tick < 200; tick++) {
            speed = (point){wander(&dice, speed.x, raft->x, PX(100), PX(900)),
                            wander(&dice, speed.y, raft->y, PX(100), PX(400))};
            if (motor) {
                actor_vars(s.w, motor)[0] = value_integer(speed.x);
                actor_vars(s.w, motor)[1] = value_integer(speed.y);
            } else {
                raft->vx = speed.x;
                raft->vy = speed.y;
            }
            point was = {raft->x, raft->y};
            bool was_awake = stack[STACK - 1]->awake;
            stage_run(&s, 1, 0);
            assert_true(raft->x == was.x + speed.x && raft->y == was.y + speed.y);
            for (int i = 1; i < STACK; i++)
                if (stack[i]->x - raft->x != first[i].x - first[0].x ||
                    stack[i]->y - raft->y != first[i].y - first[0].y)
                    fail_msg("seed %d, tick %d: %s, number %d, slipped", (int)seed, tick, stack[i]->kind->name, i);
            slept += was_awake && !stack[STACK - 1]->awake;
            woke += !was_awake && stack[STACK - 1]->awake;
        }
    }
    assert_true(slept > 30 && woke > 30);
    stage_close(&s);
}

TEST(a_solid_rider_takes_its_tiles_along) {
    stage s = open_hall();
    actor *raft = spawn(&s, "raft", PX(104), PX(166)), *safe = spawn(&s, "safe", PX(104), PX(160));
    stage_run(&s, 1, 0);
    raft->vx = PX(4);
    raft->vy = -PX(2);
    stage_run(&s, 8, 0);
    assert_px(safe->x, 136);
    assert_px(safe->y, 144);
    assert_int_equal(s.w->terrain.edit_count, 1);
    assert_true(terrain_cell_at(&s.w->terrain, safe->x, safe->y - 1) & CELL_SOLID);
    stage_close(&s);
}

TEST(a_rising_carrier_catches_whatever_falls_on_it_at_any_speed) {
    static const char *const fallers[] = {"wakeful_sack", "wakeful_tub"};
    stage s = open_hall();
    for (int i = 0; i < 16 * 8; i++) {
        stage_restart(&s, NULL, NULL, 0);
        actor *a = i & 1 ? spawn(&s, fallers[i >> 1 & 1], PX(200), PX(300)) : NULL;
        actor *raft = spawn(&s, "raft", PX(200), PX(400));
        a = a ? a : spawn(&s, fallers[i >> 1 & 1], PX(200), PX(300));
        if (i & 4)
            actor_vars(s.w, spawn(&s, "winch", PX(8), PX(20)))[1] = value_integer(-PX(i / 8 + 1));
        else
            raft->vy = -PX(i / 8 + 1);
        stage_run(&s, 22, 0);
        assert_int_equal(a->y, carrier_top(raft));
    }
    stage_close(&s);
}

static const char ledges[] = "................\n"
                             "................\n"
                             "................\n"
                             "................\n"
                             "................\n"
                             "................\n"
                             "................\n"
                             "...##..--...p...\n"
                             "...##...........\n"
                             "................\n"
                             "................\n";

TEST(whoever_stands_on_firm_ground_stays_unless_lifted_from_under_the_centre) {
    static const int edges[] = {48, 80, 112, 144, 184, 216};
    stage s = stage_open(kinds, ledges, "p=plank");
    int passes = 0, lifts = 0;
    for (uint64_t seed = 1; seed <= 600; seed++) {
        uint64_t dice = seed;
        stage_restart(&s, NULL, NULL, 0);
        point home = {PX(edges[seed % 6]) + pick(&dice, -PX(5), PX(5)), PX(112)}, speed = {0, 0};
        actor *raft = spawn(&s, "raft", home.x + pick(&dice, -PX(40), PX(40)), home.y + PX(6));
        actor *a = spawn(&s, seed / 6 % 2 ? "sack" : "tub", home.x, home.y);
        stage_run(&s, 1, 0);
        for (int tick = 0; tick < 40 && a->y == home.y; tick++) {
            speed = (point){wander(&dice, speed.x, raft->x, home.x - PX(45), home.x + PX(39)),
                            wander(&dice, speed.y, raft->y, home.y - PX(10), home.y + PX(22))};
            raft->vx = speed.x;
            raft->vy = speed.y;
            rect was = actor_box(raft);
            stage_run(&s, 1, 0);
            rect deck = actor_box(raft);
            bool lifted = was.top >= home.y && deck.top < home.y && home.x >= deck.left && home.x < deck.right;
            if (lifted ? a->y != deck.top : a->x != home.x || a->y != home.y)
                fail_msg("seed %d, tick %d: it went by %g, %g", (int)seed, tick, (a->x - home.x) / 256.0,
                         (a->y - home.y) / 256.0);
            lifts += lifted;
            passes += !lifted && (speed.x | speed.y) && rect_overlaps(rect_grown(actor_box(a), 1), deck);
        }
    }
    assert_true(passes > 300 && lifts > 100);
    stage_close(&s);
}

TEST(a_rider_on_its_way_down_is_taken_by_a_floor_a_platform_or_another_carrier) {
    static const int places[] = {64, 128, 200};
    stage s = stage_open(kinds, ledges, "p=plank");
    for (int i = 0; i < 3 * 16; i++) {
        stage_restart(&s, NULL, NULL, 0);
        actor *raft = spawn(&s, "raft", PX(places[i % 3]), PX(99) + 77);
        actor *a = spawn(&s, "sack", raft->x, carrier_top(raft));
        raft->vy = PX(i / 3 + 1);
        stage_run(&s, 30, 0);
        assert_px(a->y, 112);
    }
    stage_close(&s);
}

TEST(a_carrier_that_rises_past_a_low_passage_crushes_nobody_who_stands_in_it) {
    stage s = stage_open(kinds, "##....\n##....\n......\n##....\n......\n......\n", "");
    for (int speed = 1; speed <= 16; speed++) {
        stage_restart(&s, NULL, NULL, 0);
        actor *a = spawn(&s, "sack", PX(30), PX(48));
        spawn(&s, "raft", PX(56), PX(54 + 2 * speed))->vy = -PX(speed);
        stage_run(&s, 10, 0);
        assert_int_equal(a->health, 1);
        assert_px(a->y, 48);
    }
    stage_close(&s);
}

/* ---- The hero ---- */

static const char fast_rafts[] =
    "patch 'hero' { damaged = function() return 0 end, settings = { land_effect = false } }\n"
    "actor 'raft' { box = { width = 64, height = 6 }, carrier = true, clip = 'none', always_awake = true }\n";

static bool is_beside(rect a, rect b) {
    return a.left < b.right && b.left < a.right;
}

/* What is wrong with the tick that took her, and a raft, from how they were to how they are; or NULL. */
static const char *hero_fault(const world *w, const actor *was, const actor *raft_was, const actor *raft,
                              unsigned buttons) {
    const actor *hero = world_hero(w);
    probe p = probe_of(&w->terrain, hero), from = probe_of(&w->terrain, was);
    rect path = rect_grown(rect_union(actor_box(was), actor_box(hero)), PX(24));
    bool in_the_open = !(terrain_cells_in(&w->terrain, path) & ~(unsigned)CELL_EDITED);
    bool can_ride = was->clip == CLIP_ALL && hero->clip == CLIP_ALL && !(buttons & BUTTON_DOWN);
    bool is_on = hero->y == carrier_top(raft) && is_beside(actor_box(hero), actor_box(raft));
    bool idle = buttons == 0 && was->action == hero->action && was->vx == 0 && was->grounded && can_ride;
    if (!surface_fits(&p))
        return "inside a wall";
    if (hero->ground.id == raft->id && !is_on)
        return "riding what she is not on";
    if (hero->grounded && !hero->ground.id && surface_floor(&p, p.y) != p.y)
        return "standing on nothing";
    if (can_ride && in_the_open && was->y <= carrier_top(raft_was) && hero->y > carrier_top(raft) &&
        is_beside(actor_box(was), actor_box(raft_was)) && is_beside(actor_box(hero), actor_box(raft)))
        return "through a raft";
    if (idle && in_the_open && was->ground.id == raft->id && hero->ground.id == raft->id &&
        hero->x - raft->x != was->x - raft_was->x)
        return "slipping";
    if (idle && surface_floor(&from, from.y) == from.y && hero->y >= was->y && !hero->ground.id && !was->ground.id &&
        (hero->x != was->x || hero->y != was->y))
        return "moved off firm ground";
    if (idle && surface_floor(&from, from.y) == from.y && hero->y > was->y)
        return "dragged down from firm ground";
    return NULL;
}

TEST(under_any_move_the_hero_is_held_by_fast_carriers_and_by_firm_ground) {
    char seen[1024] = "";
    stage s = stage_open_demo(fast_rafts, "h\n", "h=hero");
    for (uint64_t seed = 1; seed <= 16; seed++) {
        random_map map = random_map_make(seed, (int)seed % 4 * 6, "hr");
        for (int cell = 0; seed % 2 && cell < RANDOM_ROWS * (RANDOM_COLUMNS + 1); cell++) { /* pillars, for ledges */
            int column = cell % (RANDOM_COLUMNS + 1), row = cell / (RANDOM_COLUMNS + 1);
            if (column % 6 == 5 && row > 10 && map.rows[cell] == '.')
                map.rows[cell] = '#';
        }
        stage_restart(&s, map.rows, "h=hero r=raft", 0);
        actor *hero = world_hero(s.w), *raft = stage_actor(&s, "raft");
        uint64_t dice = seed;
        unsigned buttons = 0;
        for (int tick = 0; tick < 6000; tick++) {
            if (pick(&dice, 0, 9) == 0)
                buttons = pick(&dice, 0, 2) ? (unsigned)(pick(&dice, 0, 127) & pick(&dice, 0, 255)) : 0;
            if (tick % 60 == 0) /* it is brought to her, often level with her feet */
                actor_teleport(s.w, raft, clamp(hero->x + PX(pick(&dice, -50, 50)), PX(40), PX(600)),
                               clamp(hero->y + PX(6 + 16 * pick(&dice, 0, 1)), PX(60), PX(310)));
            raft->vx = wander(&dice, raft->vx, raft->x, PX(40), PX(600));
            raft->vy = wander(&dice, raft->vy, raft->y, PX(60), PX(310));
            actor was = *hero, raft_was = *raft;
            stage_run(&s, 1, buttons);
            const char *fault = hero_fault(s.w, &was, &raft_was, raft, buttons);
            if (fault)
                fail_msg("seed %d, tick %d: %s in %s, from %g, %g to %g, %g; raft top at %g, %g by %g, %g\n%s",
                         (int)seed, tick, fault, was.action->name, was.x / 256.0, was.y / 256.0, hero->x / 256.0,
                         hero->y / 256.0, raft->x / 256.0, carrier_top(raft) / 256.0, raft->vx / 256.0,
                         raft->vy / 256.0, map.rows);
            char name[64];
            snprintf(name, sizeof name, "<%s>", hero->action->name);
            if (rect_overlaps(rect_grown(actor_box(hero), 1), actor_box(raft)) && !strstr(seen, name))
                strncat(seen, name, sizeof seen - strlen(seen) - 1);
        }
    }
    const char *const moves[] = {"<walk>", "<jump>",    "<pogo>",    "<shoot>",    "<air_shoot>",
                                 "<hang>", "<pull_up>", "<pole_up>", "<look_down>"};
    for (size_t i = 0; i < COUNT_OF(moves); i++)
        assert_contains(seen, moves[i]);
    stage_close(&s);
}

TEST(the_hero_drops_through_a_carrier_however_fast_it_rises) {
    char rows[40 * 6 + 1] = "";
    for (int row = 0; row < 40; row++)
        sprintf(rows + strlen(rows), "%s", row == 35 ? "..h..\n" : ".....\n");
    stage s = stage_open_demo(fast_rafts, rows, "h=hero");
    for (int speed = 0; speed <= 16; speed++) {
        stage_restart(&s, NULL, NULL, 0);
        actor *hero = world_hero(s.w), *raft = spawn(&s, "raft", hero->x, hero->y + PX(6));
        raft->vy = -PX(speed);
        stage_run(&s, 5, BUTTON_DOWN);
        assert_int_equal(hero->y, carrier_top(raft));
        stage_run(&s, 3, BUTTON_DOWN | BUTTON_JUMP);
        assert_true(hero->y > carrier_top(raft));
    }
    stage_close(&s);
}

TEST(a_kind_that_does_not_ride_falls_through_a_carrier_but_not_a_block) {
    stage s = stage_open("actor 'raft' { carrier = true, clip = 'none' } actor 'slab' { block = true }\n"
                         "actor 'sack' { gravity = true } actor 'eel' { gravity = true, rides = false }\n"
                         "actor 'other_eel' { extends = 'eel' }",
                         "s.e.o\n"
                         ".....\n"
                         "r.r.b\n"
                         ".....\n"
                         "#####\n",
                         "s=sack e=eel o=other_eel r=raft b=slab");
    stage_run(&s, 30, 0);
    assert_px(stage_actor(&s, "sack")->y, 32);
    assert_px(stage_actor(&s, "eel")->y, 64);
    assert_px(stage_actor(&s, "other_eel")->y, 32);
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stack_moves_as_one_in_any_order_asleep_or_not_whatever_moves_it),
        cmocka_unit_test(a_solid_rider_takes_its_tiles_along),
        cmocka_unit_test(a_rising_carrier_catches_whatever_falls_on_it_at_any_speed),
        cmocka_unit_test(whoever_stands_on_firm_ground_stays_unless_lifted_from_under_the_centre),
        cmocka_unit_test(a_rider_on_its_way_down_is_taken_by_a_floor_a_platform_or_another_carrier),
        cmocka_unit_test(a_carrier_that_rises_past_a_low_passage_crushes_nobody_who_stands_in_it),
        cmocka_unit_test(under_any_move_the_hero_is_held_by_fast_carriers_and_by_firm_ground),
        cmocka_unit_test(the_hero_drops_through_a_carrier_however_fast_it_rises),
        cmocka_unit_test(a_kind_that_does_not_ride_falls_through_a_carrier_but_not_a_block),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
