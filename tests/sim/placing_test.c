/* Actors that are put into the world, grow in it, or come and go with their layer. */
#include "base/random.h"
#include "sim/snapshot.h"
#include "sim/surface.h"
#include "support/random_map.h"
#include "support/stage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Edits the map that the stage has written, and starts again. */
static void edit_map(stage *s, const char *old, const char *format, double number) {
    scratch *folder = &s->game->folder;
    char text[8192] = "";
    FILE *file = fopen(scratch_format(folder, "%s/levels/test.tmx", s->game->options.game), "r");
    assert_in_range(fread(text, 1, sizeof text - 1, file), 1, sizeof text - 2);
    fclose(file);
    const char *at = strstr(text, old);
    assert_non_null(at);
    const char *new = scratch_format(folder, format, number);
    small_game_file(s->game, "levels/test.tmx",
                    scratch_format(folder, "%.*s%s%s", (int)(at - text), text, new, at + strlen(old)));
    world_destroy(s->w);
    s->w = NULL;
    small_game_load(s->game);
    stage_restart(s, NULL, NULL, 0);
}

static const char things[] = "actor 'sack' { box = { width = 12, height = 12 }, gravity = true }\n"
                             "actor 'tub' { extends = 'sack', carrier = true }\n"
                             "actor 'plank' { box = { width = 16, height = 16 }, carrier = true, clip = 'none' }\n"
                             "actor 'raft' { extends = 'plank', always_awake = true, move = { x = 1 } }\n";

TEST(an_actor_placed_just_inside_any_ground_stands_on_it) {
    const struct {
        const char *rows;
        double top;
    } grounds[] = {{"...\n...\n.-.\n...\n", 32},
                   {"...\n...\n.#.\n...\n", 32},
                   {"...\n...\n./.\n...\n", 40},
                   {"...\n...\n.p.\n...\n", 32},
                   {"###\n###\n#[#\n###\n", 44}};
    const double depths[] = {0.004, 0.33, 1, 3.9};
    for (size_t i = 0; i < COUNT_OF(grounds) * COUNT_OF(depths); i++) {
        double top = grounds[i / COUNT_OF(depths)].top;
        stage s = stage_open(things, grounds[i / COUNT_OF(depths)].rows, "p=plank");
        edit_map(&s, "</objectgroup>", "<object id='99' type='sack' x='24' y='%g'><point/></object></objectgroup>",
                 top + depths[i % COUNT_OF(depths)]);
        stage_run(&s, 20, 0);
        assert_px(stage_actor(&s, "sack")->x, 24);
        assert_px(stage_actor(&s, "sack")->y, top);
        stage_close(&s);
    }
}

TEST(a_script_may_miss_a_platforms_top_by_under_a_pixel) {
    stage s = stage_open(things, "...\n...\n---\n...\n###\n", "");
    actor *a = world_spawn(s.w, definitions_kind(s.w->defs, "sack"), PX(24), PX(32) + 85);
    stage_run(&s, 20, 0);
    assert_px(a->y, 32);
    actor_teleport(s.w, a, PX(8), PX(32) + 85);
    stage_run(&s, 20, 0);
    assert_px(a->y, 32);
    actor_teleport(s.w, a, PX(8), PX(33));
    stage_run(&s, 20, 0);
    assert_px(a->y, 64);
    stage_close(&s);
}

#define FAR_ROW "............................................................\n"

TEST(a_stack_placed_roughly_on_a_carrier_out_of_view_goes_with_it) {
    for (int above = 0; above < 2; above++) {
        stage s = stage_open(things, FAR_ROW FAR_ROW FAR_ROW FAR_ROW, "");
        edit_map(&s, "</objectgroup>",
                 "<object id='97' type='sack' x='800' y='36.1'><point/></object>"
                 "<object id='98' type='tub' x='800' y='%g'><point/></object>"
                 "<object id='99' type='raft' x='800' y='64'><point/></object></objectgroup>",
                 above ? 47.67 : 48.33);
        stage_run(&s, 50, 0);
        assert_false(stage_actor(&s, "sack")->awake);
        assert_px(stage_actor(&s, "sack")->x, 850);
        assert_px(stage_actor(&s, "sack")->y, 36);
        stage_close(&s);
    }
}

static const char growers[] =
    "local small = { width = 8, height = 8 }\n"
    "actor 'giant' { box = { width = 30, height = 44 }, gravity = true, always_awake = true }\n"
    "actor 'seed' { box = small, gravity = true, always_awake = true, start = 'small', vars = { how = 0, w = 0, h = 0 "
    "},\n"
    "  actions = { small = {}, large = { box = { width = 24, height = 36 } } },\n"
    "  tick = function(self)\n"
    "    if self.how == 1 then self.width, self.height = self.w, self.h\n"
    "    elseif self.how == 2 then self:set_action('large')\n"
    "    elseif self.how == 3 then self:become('giant')\n"
    "    elseif self.how == 4 then self.height = self.h; self:teleport(self.x, self.y) end\n"
    "    self.how = 0\n"
    "  end }\n";

/* Whether a straight line from the feet's old place reaches the box without crossing a solid cell. */
static bool is_on_the_same_side(const world *w, point feet, rect box) {
    point to = {clamp(feet.x, box.left, box.right - 1), clamp(feet.y - 1, box.top, box.bottom - 1)};
    for (int i = 0; i <= 16; i++)
        if (terrain_cell_at(&w->terrain, feet.x + (to.x - feet.x) * i / 16, feet.y - 1 + (to.y - feet.y + 1) * i / 16) &
            CELL_SOLID)
            return false;
    return true;
}

TEST(a_growing_box_never_ends_inside_or_beyond_a_tile) {
    stage s = stage_open(growers, "s\n", "s=seed");
    random_map map;
    int refused = 0, shifted = 0;
    for (uint64_t trial = 0; trial < 2400; trial++) {
        uint64_t dice = trial;
        if (trial % 400 == 0)
            map = random_map_make(trial / 400, 120, "");
        stage_restart(&s, trial % 400 ? NULL : map.rows, "", 0);
        actor *a = world_spawn(s.w, definitions_kind(s.w->defs, "seed"), (fixed)random_between(&dice, PX(8), PX(632)),
                               (fixed)random_between(&dice, PX(8), PX(300)));
        stage_run(&s, 25, 0);
        probe p = probe_of(&s.w->terrain, a);
        if (!a->kind || !a->grounded || !surface_fits(&p))
            continue;
        point feet = {a->x, a->y};
        value *vars = actor_vars(s.w, a); /* h, how, w */
        vars[0] = value_integer(random_between(&dice, 8, 50));
        vars[1] = value_integer((int64_t)trial % 4 + 1);
        vars[2] = value_integer(random_between(&dice, 8, 50));
        stage_run(&s, 1, 0);
        p = probe_of(&s.w->terrain, a);
        if (!surface_fits(&p) || !is_on_the_same_side(s.w, feet, actor_box(a)) ||
            a->y > feet.y + abs_of(a->x - feet.x) + PX(1))
            fail_msg("trial %d: from %g, %g to %g, %g as %g x %g\n%s", (int)trial, feet.x / 256.0, feet.y / 256.0,
                     a->x / 256.0, a->y / 256.0, a->width / 256.0, a->height / 256.0, map.rows);
        refused += trial % 4 == 2 && a->height < PX(44);
        shifted += a->x != feet.x;
    }
    assert_true(refused > 20 && shifted > 20);
    stage_close(&s);
}

TEST(with_no_room_a_grown_or_teleported_body_is_crushed_where_it_is) {
    const char *lua = "actor 'a' { box = { width = 14, height = 14 }, gravity = true, health = 1, defeated = 'flat',\n"
                      "  start = 'whole', actions = { whole = {}, flat = {} } }";
    stage s = stage_open(lua, ".......\n.......\n.#####.\n...a...\n#######\n", "a=a");
    for (int teleports = 0; teleports < 2; teleports++) {
        stage_restart(&s, NULL, NULL, 0);
        actor *a = stage_actor(&s, "a");
        if (teleports)
            actor_teleport(s.w, a, PX(56), PX(32));
        actor_set_box(s.w, a, PX(14), PX(32));
        stage_run(&s, 1, 0);
        if (teleports)
            actor_teleport(s.w, a, PX(56), PX(64));
        stage_run(&s, 1, 0);
        assert_action(a, "flat");
        assert_px(a->y, 64);
    }
    stage_close(&s);
}

static const char ambush[] =
    "local box = { width = 16, height = 16 }\n"
    "actor 'imp' { box = box, group = 'prey', health = 5, touches = { 'sack' },\n"
    "  tick = function() world.vars.turns = world.vars.turns + 1 end,\n"
    "  used = function() world.vars.uses = world.vars.uses + 1 end,\n"
    "  touch = function() world.vars.touches = world.vars.touches + 1 end }\n"
    "actor 'gate' { box = box, solid = true }\n"
    "actor 'plank' { box = box, carrier = true, clip = 'none' }\n"
    "actor 'dart' { box = { width = 2, height = 2 } }\n"
    "weapon 'bow' { shot = 'dart', speed = 4, delay = 1, lifetime = 1, hits = { 'prey' } }\n"
    "actor 'sack' { box = box, group = 'sack', gravity = true, weapon = 'bow', touches = { 'prey' },\n"
    "  touch = function() world.vars.touches = world.vars.touches + 1 end }\n";

static void check_ambush(stage *s, bool on) {
    world *w = s->w;
    actor *sack = stage_actor(s, "sack"), *imp = &w->actors[1];
    int touches = stage_var(s, NULL, "touches"), turns = stage_var(s, NULL, "turns"), uses = stage_var(s, NULL, "uses");
    int health = imp->health;
    actor_teleport(w, sack, PX(8), PX(16));
    stage_run(s, 1, 0);
    weapon_fire(w, sack, 0);
    actor_use(w, imp, sack);
    stage_run(s, 3, 0);
    assert_int_equal(stage_count(s, "imp"), on);
    assert_int_equal(stage_var(s, NULL, "touches") > touches, on);
    assert_int_equal(stage_var(s, NULL, "turns") > turns, on);
    assert_int_equal(stage_var(s, NULL, "uses") > uses, on);
    assert_int_equal(imp->health < health, on);
    assert_int_equal(sack->y == PX(16), on);
    assert_int_equal(terrain_cell(&w->terrain, 2, 0) & CELL_SOLID, on);
}

TEST(the_actors_of_a_layer_that_is_off_are_felt_in_no_way_until_it_is_on) {
    stage s = stage_open(ambush, "s..\n...\n...\n###\n", "s=sack");
    small_game_file(s.game, "game.lua", "game { vars = { touches = 0, turns = 0, uses = 0 } }");
    edit_map(
        &s, "</map>",
        "<objectgroup id='7' name='ambush'><properties><property name='on' type='bool' value='false'/></properties>"
        "<object id='40' type='imp' x='8' y='16'><point/></object>"
        "<object id='41' type='plank' x='8' y='32'><point/></object>"
        "<object id='42' type='gate' x='%g' y='16'><point/></object></objectgroup></map>",
        40);
    check_ambush(&s, false);
    void *off = malloc(snapshot_size(s.w));
    snapshot_take(s.w, off);
    for (int round = 1; round <= 3; round++) {
        assert_true(world_set_layer(s.w, "ambush", round % 2));
        check_ambush(&s, round % 2);
        world_reindex(s.w);
    }
    assert_true(snapshot_restore(s.w, off));
    check_ambush(&s, false);
    free(off);
    stage_close(&s);
}

TEST(the_hero_outlasts_its_layer_and_is_still_drawn) {
    stage s = stage_open("actor 'hero' { group = 'hero' } actor 'imp' {}", "hi\n", "h=hero i=imp");
    world_set_layer(s.w, "actors", false);
    stage_run(&s, 2, 0);
    assert_int_equal(stage_count(&s, "imp"), 0);
    assert_int_equal(actor_layer(s.w, stage_actor(&s, "hero")), s.w->level->layer_count);
    stage_close(&s);
}

TEST(finding_gives_the_nearest_first_and_equals_in_table_order) {
    stage s = stage_open(things, "s.s.t.s.s\n#########\n", "s=sack t=tub");
    world_query query = {.group = NONE, .has_near = true, .near = {PX(72), PX(16)}, .radius = PX(40)};
    const int32_t xs[] = {72, 40, 104};
    assert_int_equal(world_find(s.w, &query), 3);
    for (int i = 0; i < 3; i++)
        assert_px(s.w->actors[s.w->found[i]].x, xs[i]);
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_actor_placed_just_inside_any_ground_stands_on_it),
        cmocka_unit_test(a_script_may_miss_a_platforms_top_by_under_a_pixel),
        cmocka_unit_test(a_stack_placed_roughly_on_a_carrier_out_of_view_goes_with_it),
        cmocka_unit_test(a_growing_box_never_ends_inside_or_beyond_a_tile),
        cmocka_unit_test(with_no_room_a_grown_or_teleported_body_is_crushed_where_it_is),
        cmocka_unit_test(the_actors_of_a_layer_that_is_off_are_felt_in_no_way_until_it_is_on),
        cmocka_unit_test(the_hero_outlasts_its_layer_and_is_still_drawn),
        cmocka_unit_test(finding_gives_the_nearest_first_and_equals_in_table_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
