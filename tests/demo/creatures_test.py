"""Each creature of the demo keeps to its character."""

import itertools

import driver
from driver import order

SAFE_HERO = 'patch "hero" { damaged = function() return 0 end }'
FLOOR = 128  # the y of the ground in Case.meet


def runs(values):
    """Each stretch of equal values, with its length."""
    return [(value, len(list(group))) for value, group in itertools.groupby(values)]


def steps(values):
    return [after - before for before, after in zip(values, values[1:])]


class Case(driver.Case):
    def meet(self, kind, *rows, buttons="300", lua="", floor="#" * 24, **properties):
        """The rows stand on the floor. `h` is the hero, and `c` the creature, which faces left."""
        rows = [*[""] * (FLOOR // driver.GRID - len(rows)), *rows, floor]
        return self.mod(lua, rows, h="hero", c={"kind": kind, "facing": "left", **properties}).trace(buttons=buttons)

    def assertDies(self, trace):
        self.assertIn("die", trace.column("hero", "action"))

    def assertLives(self, trace):
        self.assertNotIn("die", trace.column("hero", "action"))


class Everyone(Case):
    def test_a_level_shot_stuns_for_good(self):
        for kind in ("trundle", "inchling", "gumdrop", "rammy", "lobber", "parcelisk", "stampbot"):
            with self.subTest(kind):
                trace = self.meet(kind, ".h......c", buttons="1 fire\n250\n60 right")
                self.assertEqual(order(trace.column(kind, "action")[20:]), ["stunned"])
                self.assertGreater(trace.column("hero", "x")[-1], trace.column(kind, "x")[-1] + 30)
                self.assertLives(trace)

    def test_the_fierce_ones_hurt(self):
        for kind in ("trundle", "inchling", "peckish", "gumdrop", "sprocket", "glowmoth", "stampbot"):
            with self.subTest(kind):
                self.assertDies(self.meet(kind, ".h..c", buttons="30 right"))

    def test_none_walks_off_its_ledge(self):
        for kind in ("trundle", "inchling", "gumdrop", "puffle", "rammy", "sprocket", "lobber", "parcelisk",
                     "stampbot"):
            with self.subTest(kind):
                trace = self.meet(kind, "..h...c", floor="###..###", buttons="600", lua=SAFE_HERO)
                places = trace.column(kind, "x")
                self.assertNotIn(None, places)
                self.assertGreater(max(places) - min(places), 8)
                self.assertEqual(max(trace.column(kind, "y")), FLOOR)

    def test_range_keeps_a_walker_near_home(self):
        for kind in ("trundle", "inchling", "rammy", "sprocket", "lobber", "stampbot"):
            with self.subTest(kind):
                places = self.meet(kind, "h", "#", "", "", "", "", "." * 12 + "c", buttons="700",
                                   range=32).column(kind, "x")
                self.assertTrue(200 - 48 <= min(places) <= 200 - 32, min(places))
                self.assertTrue(200 + 32 <= max(places) <= 200 + 48, max(places))

    def test_no_attack_starts_off_screen(self):
        for kind, attack in (("lobber", "wind_up"), ("stampbot", "aim"), ("rammy", "snort")):
            with self.subTest(kind):
                trace = self.meet(kind, ".h" + "." * 24 + "c", floor="#" * 40, sight=1000, range=0)
                first = trace.column(kind, "action").index(attack)
                self.assertGreater(first, 20)
                self.assertLess(trace.column(kind, "x")[first], 384)


class Motions(Case):
    def test_trundle_glides(self):
        self.assertEqual(steps(self.meet("trundle", "h.........c", buttons="40").column("trundle", "x")), [-1] * 40)

    def test_inchling_moves_all_at_once_and_then_naps(self):
        trace = self.meet("inchling", "h.........c", buttons="60", inches=2)
        self.assertEqual(steps(trace.column("inchling", "x")), ([0] * 14 + [-8]) * 2 + [0] * 30)
        self.assertEqual(order(trace.column("inchling", "action")), ["crawl", "nap"])

    def test_a_shot_dropnut_falls_until_it_lands(self):
        for gap in (3, 5):
            with self.subTest(gap):
                trace = self.meet("dropnut", "###", ".c", *[""] * gap, ".h", buttons="1 up fire\n80", reach=-1)
                actions = trace.column("dropnut", "action")
                self.assertEqual(order(actions), ["hang", "tumble", "stunned"])
                self.assertEqual(actions.index("stunned"), trace.column("dropnut", "y").index(FLOOR))
                self.assertLives(trace)

    def test_peckish_squawks_and_lands_in_jerks(self):
        trace = self.meet("peckish", "..h....c", buttons="200", lua=SAFE_HERO)
        actions = trace.column("peckish", "action")
        self.assertEqual(order(actions)[:6], ["peck", "take_off", "fly", "squawk", "land", "peck"])
        landing = actions.index("land")
        self.assertEqual(steps(trace.column("peckish", "y"))[landing:landing + 12], ([0] * 5 + [10]) * 2)

    def test_gumdrop_turns_to_face_the_hero_in_mid_air(self):
        trace = self.meet("gumdrop", ".h....c", buttons="12\n60 right", lua=SAFE_HERO)
        turn = trace.column("gumdrop", "x_state").index("right")
        self.assertLess(trace.column("gumdrop", "y")[turn], FLOOR)
        lead = [hero - jelly for hero, jelly in zip(trace.column("hero", "x"), trace.column("gumdrop", "x"))]
        self.assertLess(abs(lead[turn]), 4)


class Characters(Case):
    def test_dropnut_shivers_before_it_drops_and_can_be_outrun(self):
        rows = ("########", ".....c", "", "", ".h")
        trace = self.meet("dropnut", *rows, buttons="60 right\n50")
        self.assertEqual(order(trace.column("dropnut", "action")),
                         ["hang", "shiver", "drop", "dazed", "glare", "stump"])
        self.assertLives(trace)
        self.assertDies(self.meet("dropnut", *rows, buttons="21 right\n25"))

    def test_dropnut_does_not_hear_through_a_floor(self):
        trace = self.meet("dropnut", ".c", "", "###", "", "", ".h", buttons="40")
        self.assertEqual(order(trace.column("dropnut", "action")), ["hang"])

    def test_peckish_recovers_and_can_be_stunned_again(self):
        trace = self.meet("peckish", ".h......c", buttons="1 fire\n195\n1 fire\n30")
        self.assertEqual(order(trace.column("peckish", "action")), ["peck", "stunned", "peck", "stunned"])

    def test_peckish_never_lands_in_a_pit(self):
        trace = self.meet("peckish", ".h......c", floor="##.....###", buttons="900", lua=SAFE_HERO, range=64)
        self.assertLess(min(trace.column("peckish", "x")), 96)
        self.assertEqual(max(trace.column("peckish", "y")), FLOOR)

    def test_every_third_bounce_of_a_gumdrop_clears_the_hero(self):
        trace = self.meet("gumdrop", ".h.......c", buttons="125", sight=200)
        moves = itertools.groupby(zip(trace.column("gumdrop", "action"), trace.column("gumdrop", "y")),
                                  lambda pair: pair[0])
        heights = [FLOOR - min(y for _, y in group) for action, group in moves if action == "bounce"]
        self.assertEqual([height > 40 for height in heights], [False, False, True])

    def test_puffle_follows_and_hops_harmlessly_under_the_shots(self):
        trace = self.meet("puffle", ".h......c", buttons="1 fire\n90\n20 right")
        self.assertEqual(order(trace.column("puffle", "action"))[:4], ["wait", "trot", "crouch", "hop"])
        self.assertLess(min(trace.column("puffle", "y")), FLOOR - 10)
        self.assertLives(trace)

    def test_rammy_snorts_and_shoves_but_never_hurts(self):
        trace = self.meet("rammy", "..........h.....c", buttons="100")
        self.assertEqual(order(trace.column("rammy", "action")), ["amble", "snort", "charge", "puff"])
        self.assertLess(trace.column("hero", "x")[-1], 168 - 64)
        self.assertLives(trace)

    def test_blimpet_waits_for_its_rider_and_carries_her(self):
        trace = self.meet("blimpet", "..........h", "", "", "", "", "..........c", "", buttons="70", waits=True)
        boarded = trace.column("blimpet", "ridden").index(True)
        self.assertEqual(order(trace.column("blimpet", "x")[:boarded]), [168])
        self.assertLess(trace.column("blimpet", "x")[-1], 130)
        self.assertEqual(trace.column("hero", "x")[-1], trace.column("blimpet", "x")[-1])

    def test_the_flyers_follow_a_path_if_they_have_one(self):
        for kind in ("blimpet", "glowmoth"):
            with self.subTest(kind):
                mod = self.mod("", ["", "", "", "", "....c...."], c=kind)
                level = mod.path / "levels" / "test.tmx"
                level.write_text(level.read_text().replace("<point />", '<polyline points="0,0 0,-40" />'))
                trace = mod.trace(ticks=150)
                self.assertEqual(order(trace.column(kind, "x")), [72])
                self.assertEqual((min(trace.column(kind, "y")), max(trace.column(kind, "y"))), (40, 80))

    def test_a_shot_only_turns_a_sprocket_back(self):
        trace = self.meet("sprocket", ".h........c", buttons="1 fire\n60")
        self.assertEqual(order(trace.column("sprocket", "action")), ["roll", "spin", "roll"])
        self.assertEqual(order(trace.column("sprocket", "x_state")), ["left", "right"])

    def test_glowmoth_flies_a_figure_of_eight(self):
        trace = self.meet("glowmoth", "........c", "", "", "h", buttons="81", range=30, rise=10, lap=80)
        places = list(zip(trace.column("glowmoth", "x"), trace.column("glowmoth", "y")))[1:]
        self.assertEqual(places[::20], [(136, 80), (106, 80), (136, 80), (166, 80), (136, 80)])
        self.assertEqual([y for _, y in places[10::20]], [70, 90, 70, 90])

    def test_a_stunned_glowmoth_falls(self):
        trace = self.meet("glowmoth", ".c", "", "", "", ".h", buttons="1 up fire\n60", range=0)
        self.assertEqual(trace.column("glowmoth", "y")[-1], FLOOR)
        self.assertLives(trace)

    def test_a_clod_lands_where_the_hero_stood(self):
        self.assertDies(self.meet("lobber", "....h.......c", buttons="80"))
        trace = self.meet("lobber", "....h.......c", buttons="45\n15 left\n20")
        self.assertAlmostEqual([x for x in trace.column("clod", "x") if x][-1], 72, delta=5)
        self.assertLives(trace)

    def test_the_hard_hat_turns_a_shot_from_above(self):
        trace = self.meet("lobber", "....h", *[""] * 6, "....c", buttons="2\n1 down fire\n25", lua=SAFE_HERO)
        self.assertLess(max(y for y in trace.column("spark", "y") if y), FLOOR - 8)
        self.assertNotIn("stunned", trace.column("lobber", "action"))

    def test_parcelisk_hides_gapes_bites_and_runs(self):
        trace = self.meet("parcelisk", ".h........c", buttons="60\n28 right\n90")
        self.assertEqual(order(trace.column("parcelisk", "action")), ["hide", "gape", "bite", "run", "hide"])
        self.assertLives(trace)
        self.assertDies(self.meet("parcelisk", ".h........c", buttons="60\n40 right\n30"))

    def test_a_stunned_parcelisk_gives_up_its_prize(self):
        self.assertEqual(len(self.meet("parcelisk", ".h......c", buttons="1 fire\n60", prize="cake").find("cake")), 1)

    def test_a_rivet_hurts_unless_it_is_jumped(self):
        self.assertDies(self.meet("stampbot", ".h.......c", buttons="70"))
        self.assertLives(self.meet("stampbot", ".h.......c", buttons="38\n32 jump"))

    def test_stampbot_runs_down(self):
        trace = self.meet("stampbot", ".h.......c", buttons="215", lua=SAFE_HERO)
        self.assertEqual(order(trace.column("stampbot", "action"))[:9],
                         ["march", "aim", "recoil"] * 2 + ["run_down", "wind", "march"])


if __name__ == "__main__":
    driver.main()
