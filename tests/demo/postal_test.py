"""The creatures and machines of the depot and the dead letter office."""

import driver
from creatures_test import FLOOR, Case
from driver import order

FLAT = "#" * 24


class Franker(Case):
    def press(self, row, buttons="250"):
        rows = ["", "", "", "", "....f", "", "", row, FLAT]
        return self.mod("", rows, h="hero", f="franker", c="depot_case", s={"kind": "parcelisk", "reach": 0}).trace(
            buttons=buttons)

    def test_it_shudders_before_it_stamps_her(self):
        trace = self.press("....h")
        self.assertEqual(order(trace.column("franker", "action"))[:3], ["wait", "shudder", "drop"])
        self.assertDies(trace)

    def test_it_flattens_a_creature_and_goes_back_up(self):
        trace = self.press("h...s", "200")
        self.assertEqual(trace.column("parcelisk", "action")[-1], "stunned")
        heights = trace.column("franker", "y")
        self.assertEqual((max(heights), heights[-1]), (FLOOR, heights[0]))

    def test_a_crate_dazes_it(self):
        self.assertEqual(order(self.press("h...c", "160").column("franker", "action"))[-2:], ["drop", "dazed"])

    def test_a_crate_that_lands_on_it_does_not_hold_it_down(self):
        drop_a_crate = """patch "franker" { actions = { press = { enter = function(self)
          world.spawn("depot_case", self.x, self.y - self.height - 2)
        end } } }"""
        trace = self.mod(drop_a_crate, ["", "", "", "", "....f", "", "", "h", FLAT], h="hero", f="franker").trace(
            buttons="200")
        heights = trace.column("franker", "y")
        self.assertEqual((max(heights), heights[-1]), (FLOOR, heights[0]))

    def test_shoved_aside_it_goes_back_to_its_place(self):
        shove = 'patch "franker" { actions = { press = { enter = function(self) self:nudge(8, 0) end } } }'
        trace = self.mod(shove, ["", "", "", "", "....f", "", "", "h", FLAT], h="hero", f="franker").trace(
            buttons="200")
        places = trace.column("franker", "x")
        self.assertEqual((max(places), places[-1]), (places[0] + 8, places[0]))


class Forkling(Case):
    def test_its_prongs_hurt(self):
        self.assertDies(self.meet("forkling", ".h....c"))

    def test_she_rides_on_its_pallet(self):
        trace = self.meet("forkling", "........h", "", "........c", buttons="60")
        self.assertLives(trace)
        self.assertEqual(trace.column("hero", "y")[-1], FLOOR - 30)
        self.assertLess(trace.column("hero", "x")[-1], trace.column("hero", "x")[0] - 60)


class Nixie(Case):
    def test_it_follows_her_through_a_wall(self):
        self.assertDies(self.meet("nixie", "...#", "...#", ".h.#.c"))

    def test_ink_dazes_it_for_a_while(self):
        trace = self.meet("nixie", ".....c", ".h", buttons="1 fire\n150")
        self.assertEqual(order(trace.column("nixie", "action"))[-3:], ["dazed", "wake", "haunt"])

    def test_led_past_its_tube_it_opens_the_gate(self):
        trace = self.mod("-- The demo as it is.").trace(level="postmonster", buttons="140 right\n200")
        self.assertLives(trace)
        self.assertEqual([tube["action"] for tube in trace.find("nixie_tube")], ["done", "suck", "suck"])
        self.assertFalse(trace.find("arena_gate")[0]["vars"]["shut"])


class Freight(Case):
    def test_the_weighbridge_wants_a_crate_and_not_her(self):
        for row, action in (("h.c...w", "paid"), ("h.....w", "light")):
            with self.subTest(row):
                trace = self.mod("", [*[""] * 7, row, FLAT], h="hero", c="depot_case", w="depot_scales").trace(
                    buttons="60 right")
                self.assertEqual(order(trace.column("depot_scales", "action"))[1], action)

    def test_freight_never_piles_up(self):
        trace = self.mod('patch "depot_hatch" { enter = function(self) self.reach = 0 end }').trace(
            level="depot", ticks=1500)
        counts = [sum(actor["kind"] == "depot_freight" for actor in line["actors"]) for line in trace]
        self.assertGreater(counts[600], 4)
        self.assertLessEqual(max(counts[1200:]), max(counts[:1200]) + 1)

    def test_a_hatch_rests_while_she_is_beyond_its_reach(self):
        for reach, count in ((64, 0), (200, 1)):
            mod = self.mod("", ["", "", "h.......d", FLAT], h="hero", d={"kind": "depot_hatch", "reach": reach})
            self.assertEqual(len(mod.trace(ticks=80).find("depot_freight")), count)


if __name__ == "__main__":
    driver.main()
