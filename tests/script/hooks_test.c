/* What each type of hook is given. */
#include "script/hook_fixture.h"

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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(enter_tick_and_think_get_self),      cmocka_unit_test(react_gets_what_was_hit),
        cmocka_unit_test(touch_and_used_get_the_other_actor), cmocka_unit_test(damaged_may_replace_the_amount),
        cmocka_unit_test(impact_gets_the_target_or_nil),      cmocka_unit_test(answered_gets_the_choice_and_its_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
