"""The glacier's creatures and the avalanche, each met where its level has it."""

import driver


def cell(column):
    return column * driver.GRID + driver.GRID // 2


class Case(driver.Case):
    def visit(self, level, column, row, buttons, *words, lua=""):
        """Plays a level with every hero moved to a cell. What is far from it goes, to keep the trace short."""
        return self.mod(lua + f"""
        patch "hero" {{ append = {{ tick = function(self)
          if world.tick ~= 2 then return end
          self:teleport({cell(column)}, {(row + 1) * driver.GRID})
          for _, other in ipairs(world.find()) do
            local is_far = math.abs(other.x - self.x) > 300 or math.abs(other.y - self.y) > 130
            if is_far and not other.player and not other.kind:find("^avalanche") then other:kill() end
          end
        end }} }}""").trace(*words, level=level, buttons=buttons)

    def actions(self, trace, kind):
        return {actor["action"] for tick in range(len(trace)) for actor in trace.find(kind, tick)}

    def assertLives(self, trace):
        self.assertNotIn("die", self.actions(trace, "hero"))


class Glacier(Case):
    def test_a_tobogguin_toboggans_at_a_hero_on_its_ice(self):
        trace = self.visit("glacier", 43, 13, "120")
        self.assertIn("toboggan", self.actions(trace, "tobogguin"))
        self.assertIn("die", self.actions(trace, "hero"))

    def test_it_stops_where_the_ice_does(self):
        trace = self.visit("glacier", 43, 13, "120", lua='patch "hero" { damaged = function() return 0 end }')
        self.assertIn("sit", self.actions(trace, "tobogguin"))
        self.assertAlmostEqual(min(trace.column("tobogguin", "x")[3:]), cell(37), delta=8)

    def test_a_shoved_stone_makes_a_strike_and_comes_back(self):
        trace = self.visit("glacier", 59, 15, "20 right\n200")
        places = trace.column("glacier_stone", "x")[3:]
        self.assertEqual(trace.column("glacier_stone", "bowled")[-1], 6)
        self.assertGreater(max(places), cell(82))
        self.assertEqual(places[-1], cell(60))
        self.assertEqual(len(trace.find("cake", -1)), len(trace.find("cake", 3)) + 1)

    def test_it_clears_the_way_for_one_who_stands_on_its_very_front(self):
        trace = self.visit("glacier", 233.375, 51, "60")
        self.assertGreater(trace.column("hero", "x")[-1], cell(239))
        self.assertLives(trace)

    def test_a_stone_ferries_her_over_the_spikes(self):
        trace = self.visit("glacier", 97, 31, "200")
        self.assertLess(trace.column("hero", "x")[-1], cell(71))
        self.assertLives(trace)

    def test_a_sneeze_throws_everyone_across_with_no_button_held(self):
        for column in (120, 123):
            with self.subTest(column):
                trace = self.visit("glacier", column, 12, "100", "--players", 4)
                self.assertEqual([hero["x"] > cell(134) for hero in trace.find("hero", -1)], [True] * 4)
                self.assertLives(trace)

    def test_on_hard_there_is_no_ferry_but_a_high_road(self):
        for difficulty, ferries, row in (("normal", 1, 12), ("hard", 0, 6)):
            trace = self.visit("glacier", 120, 6, "25", "--difficulty", difficulty)
            self.assertEqual((len(trace.find("snivel")), trace.column("hero", "y")[-1]), (ferries, (row + 1) * 16))

    def test_sneezes_take_her_up_the_icefall_and_two_of_them_need_ink(self):
        waited = self.visit("glacier", 255, 51, "250")
        self.assertEqual(waited.column("hero", "y")[-1], 44 * driver.GRID)
        inked = self.visit("glacier", 254, 43, "5\n2 left fire\n90\n2 right fire\n140")
        self.assertEqual(inked.column("hero", "y")[-1], 32 * driver.GRID)

    def test_a_dripfang_hurts_one_who_stands_under_it(self):
        self.assertIn("die", self.actions(self.visit("glacier", 151, 31, "80"), "hero"))

    def test_one_that_is_struck_before_it_has_woken_grows_back_in_its_place(self):
        lua = """actor "striker" { start = "strike", actions = { strike = { ticks = 1, next = "remove",
          think = function(self) world.spawn("dripfang", self.x, self.y - 32):damage(1) end } } }"""
        trace = self.mod(lua, [*[""] * 5, ".h..........s", "#" * 24], h="hero", s="striker").trace(buttons="170")
        self.assertIn("shattered", self.actions(trace, "dripfang"))
        self.assertEqual(trace.find("dripfang", -1)[0]["y"], trace.find("dripfang", 5)[0]["y"])

    def test_one_over_a_pool_floats_sinks_and_drops_again(self):
        trace = self.visit("glacier", 126, 31, "290")
        self.assertEqual([len(trace.find("dripfang_floe", tick)) for tick in (10, 100, 230, 290)], [0, 1, 0, 1])


class Avalanche(Case):
    WAKING = "1 alt\n1\n" * 80

    def close_behind(self, column):
        """Spares the test her run down from the top."""
        return f"""patch "avalanche" {{ actions = {{ chase = {{ enter = function(self)
          self.x = math.max(self.x, {cell(column)})
          for _, fence in ipairs(world.find {{ kind = "avalanche_fence" }}) do
            if fence.x < self.x then fence:set_action("broken") end
          end
        end }} }} }}"""

    def test_a_fence_holds_her_for_as_long_as_they_rest_at_its_checkpoint(self):
        for column, row in ((63, 13), (172, 27), (267, 29), (347, 29), (440, 31), (535, 44)):
            with self.subTest(column):
                trace = self.visit("avalanche", column, row, self.WAKING + "80", "--players", 4,
                                   "--difficulty", "hard", lua=self.close_behind(column - 12))
                self.assertEqual(trace.column("avalanche", "x")[-1], cell(column - 6))
                self.assertLives(trace)

    def test_one_who_runs_ahead_wakes_her_and_nobody_is_left_in_her_way(self):
        trace = self.visit("avalanche", 50, 13, "90 right", "--players", 4)
        self.assertEqual([hero["x"] > cell(55) for hero in trace.find("hero", -1)], [True] * 4)
        self.assertLess(max(trace.column("hero", "x")), cell(62))

    def test_she_buries_one_who_dawdles_beyond_it(self):
        trace = self.visit("avalanche", 70, 13, self.WAKING + "150")
        self.assertIn("broken", self.actions(trace, "avalanche_fence"))
        self.assertIn("die", self.actions(trace, "hero"))

    def test_on_hard_the_tunnel_is_shut(self):
        for difficulty, is_through in (("normal", True), ("hard", False)):
            trace = self.visit("avalanche", 172, 27, self.WAKING + "45 right", "--difficulty", difficulty)
            self.assertEqual(trace.column("hero", "x")[-1] > cell(178), is_through)

    def test_the_ski_lift_carries_her_on_but_on_hard_it_carries_her_back(self):
        for difficulty, speed in (("normal", 1.25), ("hard", -0.75)):
            trace = self.visit("avalanche", 269, 29, self.WAKING + "10 jump right\n12 right\n30", "--difficulty",
                               difficulty)
            before, after = trace.column("hero", "x")[-2:]
            self.assertEqual(after - before, speed)
            self.assertEqual({len(trace.find("avalanche_chair", tick)) for tick in (150, -1)}, {7})

    def test_a_lift_that_runs_backwards_slows_her_as_much(self):
        for difficulty, pace in (("normal", 2), ("hard", 2.5 - 0.75)):
            trace = self.visit("avalanche", 269, 29, self.WAKING + "10 jump right\n12 right\n30", "--difficulty",
                               difficulty, lua=self.close_behind(257))
            before, after = trace.column("avalanche", "x")[-2:]
            self.assertEqual(after - before, pace)

    def test_a_tray_adds_to_her_speed(self):
        trace = self.visit("avalanche", 440, 31, self.WAKING + "34 right")
        before, after = trace.column("hero", "x")[-2:]
        self.assertEqual(after - before, 5.5)


if __name__ == "__main__":
    driver.main()
