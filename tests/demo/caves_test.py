"""What lives underground: twangles, fusspots and the blocks that they bring down, and all that answers to light."""

import driver

FLOOR = 12 * driver.GRID
BREAKABLE = 'type="breakable"><properties><property name="shape" value="solid"/></properties></tile>'
LINKED = """
for _, kind in ipairs { "huffer", "lamplily" } do
  patch(kind) { enter = function(self) self.firebowl = world.find { kind = "firebowl" }[1] end }
end
"""


class Case(driver.Case):
    def play(self, *rows, buttons, lua="", under=("#" * 24,), **things):
        """The rows stand on those `under`. `h` is the hero, and `^` a block to break."""
        rows = [*[""] * (FLOOR // driver.GRID - len(rows)), *rows, *under]
        mod = self.mod(lua, rows, h="hero", **things)
        mod.write("levels/test.tmx", driver.map_text(rows, h="hero", **things).replace('type="hazard" />', BREAKABLE))
        return mod.trace(buttons=buttons)

    def dies(self, trace):
        return "die" in trace.column("hero", "action")


class Twangle(Case):
    def rise(self, buttons):
        return FLOOR - min(self.play("..h", "", "", "..s", buttons=buttons, s="twangle").column("hero", "y"))

    def test_throws_her_up_and_higher_on_the_stick(self):
        self.assertGreater(self.rise("45"), 110)
        self.assertGreater(self.rise("1 pogo\n44"), self.rise("45") + 20)

    def test_lets_her_walk_past(self):
        trace = self.play(".h..s", buttons="40 right", s="twangle")
        self.assertEqual(set(trace.column("hero", "y")), {FLOOR})

    def test_throws_creatures_too(self):
        trace = self.play("......g", "", ".h....s", buttons="30", s="twangle", g={"kind": "gumdrop", "sight": 0})
        self.assertLess(min(trace.column("gumdrop", "y")), FLOOR - 90)

    def test_a_roving_one_goes_along_on_its_blimpet(self):
        trace = self.play(".h......s", "", "........b", buttons="70", s="roving_twangle", b="dawdling_blimpet")
        rider, mount = trace.column("roving_twangle", "x"), trace.column("dawdling_blimpet", "x")
        self.assertGreater(rider[-1] - rider[20], 16)
        self.assertEqual(rider[-1] - rider[20], mount[-1] - mount[20])


class Blocks(Case):
    def test_a_shot_makes_a_hole_one_block_deep(self):
        trace = self.play(*["....^^"] * 4, ".h..^^", buttons="1 fire\n20\n40 right")
        self.assertEqual(trace.column("hero", "x")[-1], 5 * driver.GRID - 8)

    def test_the_stick_breaks_a_floor_and_feet_do_not(self):
        for button, depth in (("pogo", 16), ("jump", 0)):
            trace = self.play(".h", under=("#^#", "###"), buttons=f"1 {button}\n90")
            self.assertEqual(max(trace.column("hero", "y")), FLOOR + depth)

    def test_her_head_breaks_a_ceiling(self):
        heights = self.play("#^#", "", "", ".h", buttons="20 jump\n5\n30 jump").column("hero", "y")
        self.assertEqual(min(heights[:20]), FLOOR - 16)
        self.assertLess(min(heights), FLOOR - 60)


class Fusspot(Case):
    def test_runs_up_and_goes_off(self):
        trace = self.play(".h...f", buttons="150", f="fusspot")
        actions = trace.column("hero", "action")
        self.assertEqual(trace.column("fusspot", "action")[actions.index("die") - 1], "shake")

    def test_a_shot_one_brings_down_the_whole_heap_and_another_comes(self):
        trace = self.play(*["..........^^^^^^^^"] * 7, ".h......f.^^^^^^^^", buttons="1 fire\n100\n100 right\n20",
                          f={"kind": "fusspot", "returns": True})
        self.assertGreater(trace.column("hero", "x")[-1], 19 * driver.GRID)
        self.assertIn("gone", trace.column("fusspot", "action"))
        self.assertNotEqual(trace.column("fusspot", "action")[-1], "gone")
        self.assertFalse(self.dies(trace))

    def test_sets_off_its_neighbour(self):
        trace = self.play(".h......ff", buttons="1 fire\n120", f={"kind": "fusspot", "sight": 0, "range": 1})
        self.assertEqual(trace.find("fusspot"), [])


class Trow(Case):
    def meet(self, buttons, row=".....H.....t"):
        return self.play(row.replace("H", "hl"), buttons="4 right\n" + buttons, t="trow", l="deeps_lamp",
                         b={"kind": "firebowl", "on": True})

    def test_is_stone_while_she_faces_him(self):
        trace = self.meet("150")
        self.assertEqual(set(trace.column("trow", "action")[8:]), {"stone"})

    def test_gets_her_when_she_turns_her_back(self):
        self.assertTrue(self.dies(self.meet("1 left\n150")))

    def test_a_firebowl_holds_him_too(self):
        self.assertFalse(self.dies(self.meet("1 left\n150", ".....H.....t.b")))

    def test_she_can_stand_on_him_whichever_way_she_faces(self):
        trace = self.play("......h", "......l", "", "......t", buttons="30\n1 left\n60\n1 right\n60",
                          t="trow", l="deeps_lamp")
        self.assertEqual(trace.column("hero", "y")[-1], FLOOR - 30)
        self.assertFalse(self.dies(trace))


class Firelight(Case):
    def test_a_firebowl_opens_the_lilies_until_a_huffer_blows_it_out(self):
        trace = self.play("..........u", *[""] * 5, ".h.b......l", buttons="8 right\n8 left\n260", lua=LINKED,
                          b="firebowl", u="huffer", l="lamplily")
        kinds, burning = trace.column("lamplily", "kind"), trace.column("firebowl", "on")
        lit = burning.index(True)
        out = burning.index(False, lit)
        self.assertEqual(trace.column("huffer", "action")[out], "blow")
        self.assertEqual([kinds[tick] for tick in (lit, lit + 20, out + 50, out + 70)],
                         ["lamplily", "open_lamplily", "open_lamplily", "lamplily"])


class Routes(driver.Case):
    """In the levels themselves. A mod puts the hero in a cell, and she has the deeps' lamp."""

    def play(self, level, column, row, difficulty, buttons, players=1):
        mod = self.mod(f"""patch "hero" {{ append = {{ tick = function(self)
          if world.tick == 1 then self:teleport({column * 16 + 8}, {row * 16 + 16}) end
        end }} }}
        patch "deeps_lamp" {{ start = "carried" }}""")
        return mod.trace("--difficulty", difficulty, "--players", players, level=level, buttons=buttons)

    def survives(self, *where):
        return "die" not in self.play(*where).column("hero", "action")

    def test_footing_comes_and_goes_with_the_difficulty(self):
        for level, column, row, safe, deadly in (("grotto", 65, 34, "easy", "normal"),
                                                 ("grotto", 22, 49, "normal", "hard"),
                                                 ("mine", 20, 32, "easy", "normal"),
                                                 ("mine", 62.5, 5, "hard", "normal"),
                                                 ("deeps", 57, 16, "normal", "hard"),
                                                 ("depot", 110, 20, "hard", "normal"),
                                                 ("postmonster", 42, 27, "easy", "normal")):
            with self.subTest(level=level, column=column):
                self.assertEqual([self.survives(level, column, row, difficulty, "40") for difficulty in (safe, deadly)],
                                 [True, False])

    def test_the_undercitys_ferryman_comes_only_when_her_back_is_turned(self):
        jump = "4 right\n24 right jump\n20"
        self.assertFalse(self.survives("deeps", 33, 75, "normal", "60\n" + jump))
        self.assertTrue(self.survives("deeps", 33, 75, "normal", "4\n1 left\n55\n" + jump))

    def test_one_turned_back_calls_him_though_a_partner_stares(self):
        def nearest(buttons):
            trace = self.play("deeps", 33, 75, "normal", buttons, players=2)
            return min(actor["x"] for actor in trace[-1]["actors"] if actor["kind"] == "trow" and actor["y"] > 77 * 16)

        self.assertGreater(nearest("70") - nearest("4\n1 left\n65"), 40)

    def test_on_hard_the_works_first_bridge_springs_back(self):
        for difficulty, kinds in (("normal", ["bridge", "bridge"]), ("hard", ["bridge", "bridge_gap"])):
            trace = self.play("works", 16, 31, difficulty, "4\n1 up\n190")
            self.assertEqual([next(actor["kind"] for actor in trace[tick]["actors"] if "bridge" in actor["kind"])
                              for tick in (60, -1)], kinds)


if __name__ == "__main__":
    driver.main()
