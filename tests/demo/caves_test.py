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


if __name__ == "__main__":
    driver.main()
