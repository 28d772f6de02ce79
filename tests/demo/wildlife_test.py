"""The animals that are only scenery."""

import driver
from driver import order

BIRDS = ["coast_puffin", "wild_pigeon", "wild_canary", "wild_finch"]
HIDERS = ["wild_mole", "wild_hare", "wild_mouse", "wild_bookworm", "wild_snail"]
FLOCKS = ["wild_butterflies", "wild_fireflies", "wild_terns"]
FLOOR = 192
WALK_PAST = "70 right\n60"


class Wildlife(driver.Case):
    def meadow(self, *rows, lua="", **things):
        return self.mod(lua, [*[""] * (FLOOR // driver.GRID - len(rows)), *rows, "#" * 24], h="hero", **things)

    def test_a_bird_flutters_out_of_her_way_and_settles_again(self):
        for bird in BIRDS:
            with self.subTest(bird):
                trace = self.meadow(".h.....b", b=bird).trace(buttons=WALK_PAST)
                self.assertEqual(order(trace.column(bird, "action")), ["settle", "doze", "flutter", "doze"])
                heights = trace.column(bird, "y")
                self.assertEqual((min(heights), heights[-1]), (FLOOR - 44, FLOOR))
                self.assertNotIn("die", trace.column("hero", "action"))

    def test_a_bird_keeps_its_head_out_of_a_low_ceiling(self):
        trace = self.meadow("#" * 24, "", ".h.....b", b="wild_canary").trace(buttons=WALK_PAST)
        self.assertEqual(min(trace.column("wild_canary", "y")), FLOOR - 16)

    def test_a_bird_with_a_range_flies_to_and_fro_beak_first(self):
        trace = self.meadow(".......b", "", "", ".h", b={"kind": "wild_pigeon", "range": 40}).trace(ticks=400)
        xs, facings = trace.column("wild_pigeon", "x"), trace.column("wild_pigeon", "last_x_state")
        self.assertEqual((round(min(xs)), round(max(xs))), (80, 160))
        for before, now, facing in zip(xs, xs[1:], facings[1:]):
            if abs(now - before) > 0.1:
                self.assertEqual(facing, "right" if now > before else "left")

    def test_a_shy_one_hides_until_she_has_gone_by(self):
        for hider in HIDERS:
            with self.subTest(hider):
                trace = self.meadow(".h.....s", s=hider).trace(buttons=WALK_PAST)
                self.assertEqual(order(trace.column(hider, "action")),
                                 ["look_about", "duck", "hide", "peep", "look_about"])

    def test_a_flock_scatters_and_gathers_again(self):
        alarm = self.meadow(".h.....f", f="wild_terns").trace(buttons="70 right\n100").column("wild_terns", "alarm")
        self.assertEqual((alarm[1], max(alarm), alarm[-1]), (0, 24, 0))

    def test_each_is_drawn(self):
        def picture(kind):
            path = self.file("view.png")
            self.meadow(".h.......a", a=kind).pogo("run", "test", "--ticks", 5, "--screenshot", path)
            return path.read_bytes()
        kinds = ["marker", *BIRDS, *HIDERS, *FLOCKS]
        self.assertEqual(len(set(map(picture, kinds))), len(kinds))

    def test_none_changes_her_way_her_shots_or_the_luck(self):
        dice = 'actor "dice" { vars = { roll = 0 }, tick = function(self) self.roll = world.random(1, 1000) end }'

        def play(kind):
            trace = self.meadow("dh.....a", lua=dice, d="dice", a=kind).trace(buttons="12 fire\n40 right\n20 left jump")
            return [[a for a in line["actors"] if a["kind"] != kind] for line in trace.lines], trace.each("vars")
        alone = play("marker")
        for kind in BIRDS + HIDERS + FLOCKS:
            with self.subTest(kind):
                self.assertEqual(play(kind), alone)


if __name__ == "__main__":
    driver.main()
