"""The Postmonster, in its own level. A mod puts the hero at the arena's door."""

import itertools

import driver

AT_THE_DOOR = """
patch "hero" { append = { tick = function(self) if world.tick == 1 then self:teleport(860, 224) end end } }
"""
SAFE_HERO = 'patch "hero" { damaged = function() return 0 end }'
HAIL_OF_BLOWS = 'patch "postmonster" { append = { tick = function(self) self:damage(1) end } }'
ENTER = "30 right\n50\n1 jump\n"  # and answer its greeting
ARENA_LEFT, ARENA_RIGHT = 880, 1264


def order(values):
    return [value for value, _ in itertools.groupby(values)]


class Boss(driver.Case):
    def fight(self, buttons, *patches):
        return self.mod("\n".join([AT_THE_DOOR, *patches])).trace(level="postmonster", buttons=ENTER + buttons)

    def test_it_sleeps_until_the_hero_is_in_the_arena(self):
        trace = self.mod(AT_THE_DOOR).trace(level="postmonster", ticks=100)
        self.assertEqual(order(trace.column("postmonster", "action")), ["asleep"])

    def test_the_arena_holds_the_hero_and_the_view(self):
        trace = self.fight("60 left\n200 right", SAFE_HERO)
        self.assertEqual([gate["vars"]["shut"] for gate in trace.find("arena_gate")], [True, True])
        places = trace.column("hero", "x")[80:]
        self.assertEqual((min(places), max(places)), (ARENA_LEFT + 24, ARENA_RIGHT - 24))
        self.assertEqual(order(line["camera"]["x"] for line in trace[80:]), [ARENA_LEFT])

    def test_ink_wounds_it_only_while_the_hatch_is_open(self):
        endless_ink = 'patch "hero" { append = { tick = function() world.vars.ammo = 9 end } }'
        trace = self.fight("1 fire\n9\n" * 45, SAFE_HERO, endless_ink)
        actions, health = trace.column("postmonster", "action"), trace.column("postmonster", "health")
        wounded = [actions[tick - 1] for tick in range(1, len(trace)) if health[tick] < health[tick - 1]]
        self.assertEqual(wounded, ["open", "open"])

    def test_each_third_of_its_health_has_its_own_attack(self):
        trace = self.fight("2200", SAFE_HERO, HAIL_OF_BLOWS)
        seen = list(zip(trace.column("postmonster", "action"), trace.column("postmonster", "health")))
        self.assertEqual([health for action, health in order(seen) if action == "roar"], [12, 8, 4])
        for attack, warning, healths in (("spit_high", "inhale", {12, 10}), ("leap", "crouch", {8, 6}),
                                         ("charge", "overheat", {4, 2})):
            self.assertEqual({health for action, health in seen if action == attack}, healths)
            actions = order(action for action, _ in seen)
            self.assertEqual({before for before, action in zip(actions, actions[1:]) if action == attack}, {warning})
        self.assertTrue(any(trace.column("floor_spark", "x")))
        self.assertIn("fall", trace.column("envelope", "action"))

    def test_beating_it_opens_the_way_out(self):
        trace = self.fight("2200\n1 jump\n250 right", SAFE_HERO, HAIL_OF_BLOWS)
        self.assertEqual(order(trace.column("postmonster", "action"))[-2:], ["beaten", "friendly"])
        self.assertEqual(trace[-1]["status"], "won")

    def test_standing_still_is_fatal(self):
        self.assertEqual(self.fight("400")[-1]["status"], "dead")

    def test_ink_comes_back_for_as_long_as_it_is_needed(self):
        trace = self.mod("", ["", "", "hi", "####"], h="hero", i="inkwell").trace(
            buttons="5 right\n" + "1 fire\n9\n" * 60 + "80")
        ammo = [line["vars"]["ammo"] for line in trace]
        self.assertGreater(sum(after > before for before, after in zip(ammo, ammo[1:])), 5)
        self.assertTrue(3 <= ammo[-1] < 8, ammo[-1])

    def test_holding_right_does_not_win(self):
        for beat in ("20 right\n", "12 right jump\n8 right\n", "9 right jump\n1 right fire\n9 right\n"):
            with self.subTest(beat):
                self.assertEqual(self.fight(beat * 200)[-1]["status"], "dead")


if __name__ == "__main__":
    driver.main()
