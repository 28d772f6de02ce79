/* The fields, methods and functions that hooks use. */
#include "script/hook_fixture.h"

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
            [FIELD_CHOICE] = "true string ", [FIELD_TEXT] = "true string ",    [FIELD_ACTOR] = "true nil ",
            [FIELD_COLOUR] = "true nil "};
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
    notes("self.box.height = 4 note(self.height, self.box.height, self.box.width)", 1, "4 4 16 ");
    notes("local old, b = self.box, self.box b.width = 6 self.box = b note(b.width, self.width)\n"
          "self.box = old note(self.width, type(b)) for k, v in pairs(b) do note(k, v) end",
          1, "6 6 16 table height 16 width 6 ");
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
          "  world.finished('test')) note(world.listed(1)) note(world.listed(2))",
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
          "0)\n"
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

TEST(every_listed_member_exists_and_is_described) {
    static const char *const owners[] = {[SCRIPT_ACTOR] = "self", [SCRIPT_WORLD] = "world", [SCRIPT_DRAW] = "draw"};
    for (script_section section = 0; section < SCRIPT_SECTION_COUNT; section++) {
        const script_member *member = NULL;
        assert_non_null(script_member_at(section, 0));
        for (int32_t i = 0; (member = script_member_at(section, i)) != NULL; i++) {
            assert_int_equal(member->about[strlen(member->about) - 1], '.');
            if (section == SCRIPT_HIT || section == SCRIPT_TILE)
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
        cmocka_unit_test(every_listed_member_exists_and_is_described),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
