"""The Postmonster, in its own level. A mod puts the hero at the arena's door."""

import driver
from driver import order

AT_THE_DOOR = """
patch "hero" { append = { tick = function(self) if world.tick == 1 then self:teleport(1900, 320) end end } }
"""
SAFE_HERO = 'patch "hero" { damaged = function() return 0 end }'
HAIL_OF_BLOWS = 'patch "postmonster" { append = { tick = function(self) self:damage(1) end } }'
ENTER = "30 right\n190\n" + "1 jump\n3\n" * 2  # and answer its greeting
LISTEN = "1 down jump\n9\n"  # closes a speech box, and does nothing on solid ground
ARENA_LEFT, ARENA_RIGHT = 1920, 2304


class Boss(driver.Case):
    def fight(self, buttons, *patches):
        return self.mod("\n".join([AT_THE_DOOR, *patches])).trace(level="postmonster", buttons=ENTER + buttons)

    def test_it_sleeps_until_the_hero_is_in_the_arena(self):
        trace = self.mod(AT_THE_DOOR).trace(level="postmonster", ticks=100)
        self.assertEqual(order(trace.column("postmonster", "action")), ["asleep"])

    def test_the_arena_holds_the_hero_and_the_view(self):
        trace = self.fight("60 left\n200 right", SAFE_HERO)
        self.assertEqual([gate["vars"]["shut"] for gate in trace.find("arena_gate")], [True] * 4)
        places = trace.column("hero", "x")[230:]
        self.assertEqual((min(places), max(places)), (ARENA_LEFT + 24, ARENA_RIGHT - 24))
        self.assertEqual(order(line["camera"]["x"] for line in trace[230:]), [ARENA_LEFT])

    def test_ink_wounds_it_only_while_the_hatch_is_open(self):
        endless_ink = 'patch "hero" { append = { tick = function() world.vars.ammo = 9 end } }'
        trace = self.fight("1 fire\n9\n" * 45, SAFE_HERO, endless_ink)
        actions, health = trace.column("postmonster", "action"), trace.column("postmonster", "health")
        wounded = [actions[tick - 1] for tick in range(1, len(trace)) if health[tick] < health[tick - 1]]
        self.assertEqual(wounded, ["open", "open"])

    def test_each_third_of_its_health_has_its_own_attack(self):
        trace = self.fight(LISTEN * 220, SAFE_HERO, HAIL_OF_BLOWS)
        seen = list(zip(trace.column("postmonster", "action"), trace.column("postmonster", "health")))
        self.assertEqual([health for action, health in order(seen) if action == "roar"], [12, 8, 4])
        for attack, warning, healths in (("spit_high", "inhale", {12, 10}), ("leap", "crouch", {8, 6}),
                                         ("charge", "overheat", {4, 2})):
            self.assertEqual({health for action, health in seen if action == attack}, healths)
            actions = order(action for action, _ in seen)
            self.assertEqual({before for before, action in zip(actions, actions[1:]) if action == attack}, {warning})
        self.assertTrue(any(trace.column("floor_spark", "x")))
        self.assertIn("fall", trace.column("envelope", "action"))

    def test_each_difficulty_is_another_fight(self):
        for difficulty, openings, leaps, charges in (("easy", 3, 1, 1), ("hard", 6, 8, 4)):
            with self.subTest(difficulty):
                trace = self.mod(AT_THE_DOOR + SAFE_HERO + HAIL_OF_BLOWS).trace(
                    "--difficulty", difficulty, level="postmonster", buttons=ENTER + LISTEN * 330)
                actions = order(trace.column("postmonster", "action"))
                self.assertEqual([actions.count(action) for action in ("unlatch", "leap", "charge", "beaten")],
                                 [openings, leaps, charges, 1])

    def test_a_party_is_shut_in_together_and_falls_together(self):
        trace = self.mod(AT_THE_DOOR + SAFE_HERO + HAIL_OF_BLOWS).trace(
            "--players", 4, level="postmonster", buttons=ENTER + LISTEN * 260)
        heroes = [[actor for actor in line["actors"] if actor["kind"] == "hero"] for line in (trace[230], trace[-1])]
        self.assertEqual([ARENA_LEFT + 24 <= hero["x"] for hero in heroes[0]], [True] * 4)
        self.assertEqual([hero["y"] for hero in heroes[1]], [576] * 4)

    def test_it_drops_in_to_its_own_tune(self):
        trace = self.fight("10")
        self.assertEqual(order(trace.column("postmonster", "action")), ["asleep", "loom", "drop", "arrive", "roar"])
        self.assertEqual(order(line.get("music") for line in trace), [None, "", "music/boss.ogg"])

    def test_beaten_it_falls_through_the_floor_and_gets_a_letter(self):
        trace = self.fight(LISTEN * 260 + ("9 right\n1 down jump\n" * 12 + "9 left\n1 down jump\n" * 12) * 4,
                           SAFE_HERO, HAIL_OF_BLOWS)
        actions = [action for action in order(trace.column("postmonster", "action")) if action]
        self.assertEqual(actions[-4:], ["beaten", "totter", "plunge", "sprawl"])
        self.assertEqual(trace.column("postmonster_tamed", "y")[-1], 576)
        self.assertEqual(trace[-1]["status"], "won")

    def test_standing_still_is_fatal(self):
        self.assertEqual(self.fight("500")[-1]["status"], "dead")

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
