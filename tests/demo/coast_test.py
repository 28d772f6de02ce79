"""The water, the wind, the creatures of the coast and the Inkspector."""

import driver
from driver import order

SAFE_HERO = 'patch "hero" { damaged = function() return 0 end }'
FLOOR = 192
SURFACE = 96


class Case(driver.Case):
    def play(self, *rows, buttons="200", lua="", water=None, **things):
        """The rows stand on the floor of a tank. With `water`, its properties, that is full up to SURFACE."""
        rows = [*[""] * (FLOOR // driver.GRID - len(rows)), *rows, "#" * 24]
        lua += '\nlevel "test" { hero = "paddler" }'
        if water is not None:
            lua += f'\npatch "tidewater" {{ box = {{ width = 800, height = {FLOOR - SURFACE} }} }}'
            rows[-2] = "w" + rows[-2][1:]
            things["w"] = {"kind": "tidewater", **water}
        return self.mod(lua, rows, h="hero", **things).trace(buttons=buttons)

    def assertDies(self, trace):
        self.assertIn("die", trace.column("hero", "action"))

    def assertLives(self, trace):
        self.assertNotIn("die", trace.column("hero", "action"))


class Water(Case):
    def test_she_swims_up_floats_and_leaps_out(self):
        trace = self.play("..h", water={}, buttons="80 up\n20\n1 jump\n60")
        heights = trace.column("hero", "y")
        self.assertAlmostEqual(heights[100], SURFACE + 18, delta=1)
        self.assertLess(min(heights), SURFACE - 32)
        self.assertEqual(order(trace.column("hero", "action")), ["stand", "swim", "jump", "fall", "swim"])

    def test_up_at_the_surface_takes_a_ladder(self):
        trace = self.mod(SAFE_HERO).trace(level="harbour", buttons="168 right\n40\n30 left\n120 up")
        actions = trace.column("paddler", "action")
        self.assertIn("ladder_step", actions[actions.index("swim"):])
        self.assertEqual(trace.column("paddler", "y")[-1], 320)

    def test_she_shoots_under_water(self):
        trace = self.play(".h.....b", water={}, b="bloater", buttons="3\n1 fire\n30")
        self.assertEqual(trace.column("bloater", "action")[-1], "stunned")
        self.assertEqual(trace[-1]["vars"]["ammo"], 4)

    def test_she_walks_where_there_is_no_water(self):
        self.assertNotIn("swim", self.play("..h", buttons="40 right").column("hero", "action"))

    def test_a_dinghy_rides_the_tide_with_her(self):
        trace = self.play("..h", "", "..d", *[""] * 5, water={"range": 48, "period": 100}, d="harbour_dinghy")
        heights = trace.column("hero", "y")[50:]
        self.assertAlmostEqual(max(heights) - min(heights), 48, delta=2)
        self.assertNotIn("swim", trace.column("hero", "action"))

    def test_the_plug_drains_it_and_the_tap_fills_it(self):
        skip = "1 alt\n5\n" * 40
        trace = self.play("..h", "..p...t", water={}, p="sea_plug", t="sea_tap",
                          buttons=skip + "21 right\n5\n1 up\n120")
        ebb = [variables["ebb"] for variables in trace.column("tidewater", "vars")]
        self.assertEqual((ebb[0], ebb[240], ebb[-1]), (0, FLOOR - SURFACE, 0))

    def test_she_takes_a_checkpoint_by_swimming_over_it(self):
        trace = self.play(".h", "", "", ".....c", water={}, c="tidewater_checkpoint", buttons="60 right up")
        self.assertEqual(trace.column("tidewater_checkpoint", "action")[-1], "flying")

    def test_gusts_push_each_way_by_turns(self):
        gale = 'patch "coast_gale" { box = { width = 400, height = 100 } }'
        places = self.play("........h.g", lua=gale, g="coast_gale", buttons="310").column("hero", "x")
        self.assertEqual((places[100], places[160], places[310]), (136, 111, 136))


class Creatures(Case):
    def test_a_nipper_is_stunned_only_while_he_waves(self):
        crab = {"kind": "nipper", "facing": "right"}
        self.assertNotIn("stunned", self.play(".h...c", c=crab, buttons="1 fire\n40").column("nipper", "action"))
        self.assertIn("stunned", self.play(".h...c", c=crab, buttons="48\n1 fire\n40").column("nipper", "action"))

    def test_a_bloater_swells_at_her_and_a_nipper_bursts_him(self):
        fish = {"kind": "bloater", "range": 8}
        alone = self.play(".h..b", water={}, b=fish, lua=SAFE_HERO)
        self.assertEqual(order(alone.column("bloater", "action"))[:4], ["cruise", "gulp", "bloated", "cruise"])
        met = self.play(".h..bc", water={}, b=fish, c={"kind": "nipper", "range": 16}, lua=SAFE_HERO, buttons="400")
        self.assertEqual(order(met.column("bloater", "action"))[-2:], ["bloated", "stunned"])

    def test_a_stranded_bloater_flops_over_her_head(self):
        self.assertLess(min(self.play(".h......b", b="bloater").column("bloater", "y")), FLOOR - 48)

    def test_a_wobbler_stings_when_wet_and_bounces_when_dry(self):
        self.assertDies(self.play(".h....j", water={}, j={"kind": "wobbler", "range": 0}, buttons="60 right"))
        dry = self.play("..h", "", "..j", j="wobbler")
        self.assertLives(dry)
        self.assertLess(min(dry.column("hero", "y")), FLOOR - 8 * 16)

    def test_a_wobbler_does_not_start_to_sting_under_her(self):
        self.assertLives(self.play("..h", "..j", water={}, j="wobbler", buttons="60 down"))

    def test_a_gullet_screams_and_swoops_but_not_into_water(self):
        trace = self.play("......g", *[""] * 4, "..h", g="gullet")
        self.assertEqual(order(trace.column("gullet", "action"))[:3], ["hover", "scream", "swoop"])
        self.assertDies(trace)
        wet = self.play("......g", "", "", "", "..h", *[""] * 4, water={}, g="gullet", buttons="10 down\n200")
        self.assertEqual(order(wet.column("gullet", "action")), ["hover"])


class Routes(Case):
    def visit(self, level, column, row, buttons, difficulty="normal"):
        """Her columns and rows, from a cell on. What is far from it goes, to keep the trace short."""
        trace = self.mod(f"""patch "paddler" {{ damaged = function() return 0 end, append = {{ tick = function(self)
          if world.tick ~= 2 then return end
          self:teleport({column * 16 + 8}, {row * 16 + 16})
          for _, other in ipairs(world.find()) do
            if math.abs(other.x - self.x) > 300 and other.kind ~= "tidewater" then other:kill() end
          end
        end }} }}""").trace("--difficulty", difficulty, level=level, buttons=buttons)
        return ([place // 16 for place in trace.column("paddler", key)[3:]] for key in "xy")

    def test_hard_bars_the_way_under_the_sea_wall_and_the_lighthouse_door(self):
        for level, column, row in (("harbour", 95, 31), ("lighthouse", 68, 85)):
            for difficulty, is_through in (("normal", True), ("hard", False)):
                with self.subTest(level=level, difficulty=difficulty):
                    columns, _ = self.visit(level, column, row, "50 right", difficulty)
                    self.assertEqual(columns[-1] > column + 2, is_through)

    def test_easy_has_planks_over_the_lighthouse_inlets_and_under_its_ledges(self):
        for column, row in ((33, 85), (75, 63), (68, 36)):
            for difficulty, is_held in (("easy", True), ("normal", False)):
                with self.subTest(column=column, difficulty=difficulty):
                    _, rows = self.visit("lighthouse", column, row, "20", difficulty)
                    self.assertEqual(rows[-1] == row + 1, is_held)

    def test_the_jellyfish_between_the_groynes_throw_her_only_at_low_tide(self):
        leap = "8 right\n9 jump right\n4 right\n70"
        for wait, is_thrown in ((5, False), (150, True)):
            _, rows = self.visit("harbour", 269, 23, f"{wait}\n{leap}")
            self.assertEqual(min(rows) < 18, is_thrown)


class Inkspector(Case):
    ARRIVAL = "1 alt\n3\n" * 30

    def fight(self, buttons, lua=""):
        return self.play(".........h..b", b="inkspector", lua=lua, buttons=self.ARRIVAL + buttons)

    def test_he_warns_and_then_stamps_whoever_stands_still(self):
        trace = self.fight("200")
        self.assertEqual(order(trace.column("inkspector", "action"))[:7],
                         ["lurk", "leap", "glare", "roar", "aim", "wind_up", "slam"])
        self.assertDies(trace)

    def test_shots_from_the_floor_do_nothing(self):
        trace = self.fight("16 right\n" + "1 up fire\n9 up\n" * 40, SAFE_HERO + '\ngame { vars = { ammo = 99 } }')
        self.assertIn("peer", trace.column("inkspector", "action"))
        self.assertEqual(set(trace.column("inkspector", "health")), {6})

    def test_a_ride_on_the_stamp_brings_her_level_with_his_eye(self):
        trace = self.fight("120\n1 jump\n90\n1 fire\n30", SAFE_HERO)
        self.assertEqual(trace.column("inkspector", "health")[-1], 5)

    def test_on_hard_the_spike_and_the_stamp_come_at_once(self):
        for difficulty, together in (("normal", False), ("hard", True)):
            mod = self.mod(SAFE_HERO, [*[""] * 11, ".........h..b", "#" * 24], h="hero", b="inkspector")
            trace = mod.trace("--difficulty", difficulty, buttons=self.ARRIVAL + "200")
            slam = trace.column("inkspector", "action").index("slam")
            self.assertEqual(bool(trace.find("bill_spike", slam)), together)


if __name__ == "__main__":
    driver.main()
