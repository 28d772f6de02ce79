"""The creatures of the treetops, and its routes."""

import driver
from creatures_test import FLOOR, SAFE_HERO
from driver import order
from peaks_test import Case as Visit


class Case(driver.Case):
    def wood(self, *rows, buttons, lua="", floor="#" * 24):
        rows = [*[""] * (FLOOR // driver.GRID - len(rows)), *rows, floor]
        return self.mod(lua, rows, h="hero", s="skerrit", t={"kind": "trundle", "range": 8}, y="yaffle", n="dropnut",
                        b="bramble_twangle", w={"kind": "twangle", "range": 32},
                        d={"kind": "danglet", "drop": 64}).trace(buttons=buttons)


class Skerrit(Case):
    def test_it_winds_up_and_bowls_her_over(self):
        trace = self.wood(".h......s", buttons="100")
        self.assertEqual(order(trace.column("skerrit", "action"))[:3], ["watch", "wind_up", "bowl"])
        self.assertIn("die", trace.column("hero", "action"))

    def test_a_conker_knocks_out_a_beetle(self):
        trace = self.wood(".h....t...s", buttons="80", lua=SAFE_HERO)
        self.assertEqual(order(trace.column("trundle", "action")), ["walk", "stunned"])

    def test_a_shot_splits_a_conker(self):
        trace = self.wood(".h.......s", buttons="40\n1 fire\n55")
        self.assertEqual(order(bool(trace.find("skerrit_conker", tick)) for tick in range(len(trace))),
                         [False, True, False])
        self.assertNotIn("die", trace.column("hero", "action"))


class Yaffle(Case):
    def test_it_bears_her_until_it_hammers(self):
        heights = self.wood("..h", "", "..y", "", buttons="145").column("hero", "y")
        self.assertEqual(set(heights[30:110]), {FLOOR - 16 - 20})
        self.assertEqual(heights[-1], FLOOR)

    def test_its_hammering_shakes_down_a_dropnut(self):
        actions = self.wood("..........n", "........y", "", ".h", buttons="145").column("dropnut", "action")
        self.assertEqual(set(actions[:114]), {"hang"})
        self.assertIn("drop", actions)


class Danglet(Case):
    def test_it_comes_down_and_bites(self):
        self.assertIn("die", self.wood("..d", "", "", "", "..h", buttons="80").column("hero", "action"))

    def test_shot_it_is_a_lift(self):
        trace = self.wood("....d", "", "", "", ".h", buttons="52\n1 fire\n140\n9 jump right\n100")
        self.assertTrue(trace.find("danglet_asleep"))
        self.assertNotIn("die", trace.column("hero", "action"))
        self.assertLess(min(trace.column("hero", "y")[-30:]), FLOOR - 72)


class Twangle(Case):
    def test_it_carries_her_over_spikes_and_goes_back(self):
        trace = self.wood("..h", "", "..b.^^^^^^^^^^^^..#", buttons="10\n110 right\n200", floor="#" * 30)
        self.assertNotIn("die", trace.column("hero", "action"))
        self.assertGreater(trace.column("hero", "x")[-1], 18 * driver.GRID)
        places = trace.column("bramble_twangle", "x")
        self.assertEqual((max(places) // driver.GRID, places[-1]), (17, places[0]))

    def test_each_player_has_one(self):
        rows = [*[""] * 9, "..h", "", "..b.^^^^^^^^^^^^..#", "#" * 30]
        trace = self.mod("", rows, h="hero", b="bramble_twangle").trace(
            "--players", 2, buttons="10\n40 right\n110 right | right")
        self.assertEqual([hero["x"] > 17 * driver.GRID for hero in trace.find("hero")], [True, True])
        self.assertEqual(len(trace.find("bramble_twangle")), 2)

    def test_it_keeps_to_its_range_and_its_floor(self):
        for floor, furthest in (("#" * 24, 72), ("####..." + "#" * 17, 54)):
            trace = self.wood("..h", "", "..w", buttons="10\n50 right", floor=floor)
            self.assertAlmostEqual(max(trace.column("twangle", "x")), furthest, delta=3)


class Treetops(Visit):
    def row(self, column, row, buttons, *words):
        """The row in which she ends."""
        return self.visit("treetops", column, row, buttons, *words, lua=SAFE_HERO).column("hero", "y")[-1] / 16 - 1

    def test_hard_has_no_rope_bridge_and_no_bough_under_the_chorus(self):
        for column, row in ((73, 49), (108, 17)):
            with self.subTest(column):
                self.assertEqual(self.row(column, row, "20"), row)
                self.assertGreater(self.row(column, row, "20", "--difficulty", "hard"), row + 2)

    def test_the_switch_at_the_top_lets_down_a_vine(self):
        slide = "20\n13 left\n10\n90 down"
        self.assertEqual((self.row(98, 12, "5\n1 up\n" + slide), self.row(98, 12, slide)), (24, 12))


if __name__ == "__main__":
    driver.main()
