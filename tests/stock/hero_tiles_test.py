"""The demo's hero on ladders, ice, conveyors and blocks."""

import driver
from driver import order

driver.LEGEND += [("H", "", {"ladder": True}), ("~", "solid", {"friction": 0.25}), ("_", "solid", {"friction": 0}),
                  (">", "solid", {"conveyor": 1.5}), ("T", "platform", {"ladder": True})]
SKY = ["." * 30] * 6
TOWER = [*SKY, "##H##", "..H..", "..H..", "..H..", "..H..", "h.H..", "#" * 30]  # from y 192 up to 96, at x 40
TO_LADDER = "9 right\n"
BLOCK = 'actor "block" { block = true, box = { width = 48, height = 48 }, %s }'
CRATE = 'actor "crate" { box = { width = 16, height = 16 }, gravity = true, pushable = true }'


class Hero(driver.Case):
    def play(self, rows, buttons, lua="-- nothing", **things):
        self.trace = self.mod(lua, rows, h="hero", **things).trace(buttons=buttons)
        self.x, self.y, self.actions = (self.trace.column("hero", key) for key in ("x", "y", "action"))

    def test_a_ladder_is_climbed_through_its_top_and_down_again(self):
        self.play(TOWER, TO_LADDER + "55 up\n55 down\n")
        self.assertEqual((self.x[10], self.y[10], self.y[11], self.y[64], self.y[65], self.y[-1]),
                         (40, 190, 188, 96, 98, 192))
        self.assertEqual(order(self.actions)[2:],
                         ["ladder_step", "stand", "look_up", "ladder_step", "stand", "look_down"])

    def test_its_top_is_walked_over_and_its_foot_is_walked_past(self):
        self.play([*SKY, "h", "#HHH#", ".HHH.", "#####"], "20 right\n")
        self.assertEqual(set(self.y), {112})
        self.play(TOWER, "30 right\n")
        self.assertEqual((self.x[-1], set(self.y)), (98, {192}))

    def test_she_rests_shoots_and_jumps_from_it(self):
        self.play(TOWER, TO_LADDER + "10 up\n3 left\n1 fire\n10\n3 right jump\n40 right\n")
        self.assertEqual(order(self.actions)[2:7], ["ladder_step", "ladder_rest", "pole_shoot", "ladder_rest", "jump"])
        self.assertEqual(set(self.y[19:34]), {172})
        self.assertLess(self.trace.find("ink_bolt", 29)[0]["x"], 40)
        self.assertEqual((min(self.y) < 150, self.x[-1] > 100, self.y[-1]), (True, True, 192))

    def test_she_catches_one_in_the_air_and_falls_off_its_end(self):
        self.play([*SKY, "H", "H", ".", ".", "h", "#"], "9 jump\n12 up\n60 down\n")
        self.assertEqual(order(self.actions)[1:4], ["jump", "ladder_step", "fall"])
        self.assertEqual(self.y[-1], 176)

    def test_it_leads_through_a_platform_and_she_steps_off_there(self):
        self.play([*SKY, "H.", "H.", "T====", "H.", "H.", "h", "#####"], "9 jump\n40 up\n4\n")
        self.assertEqual(self.y[-1], 96)
        self.play([*SKY, "h", "H", "H", "T====", "H", "#####"], "15 down\n6 right\n")
        self.assertEqual((self.y[-1], self.actions[-1]), (144, "walk"))

    def test_a_hero_with_only_a_poles_actions_climbs_in_those(self):
        self.play(TOWER, TO_LADDER + "55 up\n",
                  'patch "hero" { actions = { ladder_rest = false, ladder_step = false } }')
        self.assertEqual((order(self.actions)[2:4], self.y[-1]), (["pole_up", "stand"], 96))

    def steps(self):
        return [b - a for a, b in zip(self.x, self.x[1:])]

    def test_on_ice_she_gathers_speed_and_slides_to_a_stop(self):
        self.play([*SKY, ".h", "~" * 30], "14 right\n14\n")
        ramp = [n / 4 for n in range(1, 13)]
        self.assertEqual(self.steps(), [*ramp, 3, 3, *ramp[-2::-1], 0, 0, 0])

    def test_she_keeps_her_speed_onto_ice_through_a_jump_and_off_its_end(self):
        self.play([*SKY, "h", "##" + "_" * 12, ".", "#" * 30], "16 right\n4\n1 jump\n3 right\n18 right\n60\n")
        self.assertEqual({step for step, y in zip(self.steps(), self.y[1:]) if y == 112}, {3})
        self.assertEqual((self.steps()[20], self.steps()[-1], self.y[-1]), (2.875, 0, 144))
        self.assertGreater(self.x[-1], 14 * 16 + 30)

    def test_a_conveyor_adds_to_her_walk(self):
        self.play([*SKY, ".h", ">" * 30], "4\n4 right\n4 left\n")
        self.assertEqual(self.steps()[3::4], [1.5, 4.5, -1.5])

    def place_of(self, kind):
        return tuple(self.trace.find(kind)[0][key] for key in "xy")

    def test_she_pushes_a_crate_up_a_slope_and_into_a_hole_of_its_width(self):
        self.play([*SKY, "........./#####", ".h.k..../######", "#" * 30], "120 right\n", CRATE, k="crate")
        self.assertEqual((self.place_of("crate"), self.steps()[-1]), ((self.x[-1] + 16, 96), 1.5))
        self.play([*SKY, ".h.k", "######.######", "#" * 30], "80 right\n", CRATE, k="crate")
        self.assertEqual((self.place_of("crate"), set(self.y)), ((104, 128), {112}))
        self.assertGreater(self.x[-1], 150)

    def test_a_row_of_crates_stops_at_a_wall(self):
        self.play([*SKY, ".h.k.k.#", "#" * 30], "80 right\n", CRATE, k="crate")
        self.assertEqual(([crate["x"] for crate in self.trace.find("crate")], self.x[-1]), ([88, 104], 72))

    def test_a_falling_block_crushes_her_and_a_crate_rests_on_her_head(self):
        rows = [*SKY, ".k", ".", ".", ".", ".h", "#" * 30]
        self.play(rows, "40\n", CRATE, k="crate")
        self.assertEqual((self.place_of("crate"), self.actions[-1]), ((24, 176 - 32), "stand"))
        self.play(rows, "40\n", BLOCK % "gravity = true", k="block")
        self.assertEqual((self.place_of("block"), self.actions[-1]), ((24, 176), "die"))

    def test_she_hangs_from_a_block_goes_with_it_and_climbs_onto_it(self):
        for move in ("", "move = { x = 0.5 }", "move = { x = -0.25, y = -0.125 }", "move = { y = 0.25 }"):
            with self.subTest(move):
                self.play([*SKY, ".", ".", "......b", ".", ".", "...h", "#" * 30],
                          "9 jump right\n20 right\n20\n1 up\n30\n",
                          BLOCK % f'clip = "none", {move}', b="block")
                block = self.trace.find("block")[0]
                self.assertEqual(order(self.actions)[-3:], ["hang", "pull_up", "stand"])
                self.assertEqual((self.x[-1] - block["x"], self.y[-1] - block["y"]), (-16, -48))


if __name__ == "__main__":
    driver.main()
