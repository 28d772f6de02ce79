"""Each example mod does what its first line says."""

import driver
from driver import order

EXAMPLES = driver.ROOT / "docs" / "examples"
SKY = ["." * 30] * 9
FLOOR = "#" * 30


class Examples(driver.Case):
    def play(self, name, row=None, buttons="", ticks=None, lua="", **things):
        """On the mod's own level, or with `row` on a flat one."""
        scene = self.mod(lua or "-- nothing", row and [*SKY, row, FLOOR], h="hero", **things)
        return scene.trace("--mod", EXAMPLES / name, level="test" if row else name, buttons=buttons, ticks=ticks)

    def test_each_is_listed_and_passes_the_checker(self):
        mods = [folder for folder in EXAMPLES.iterdir() if (folder / "actors").is_dir() and folder.name != "embed"]
        self.assertGreaterEqual(len(mods), 14)
        for mod in mods:
            self.assertIn(f"[{mod.name}]", (EXAMPLES / "README.md").read_text())
        flags = [word for mod in sorted(mods) if mod.name != "hearts" for word in ("--mod", mod)]
        self.assertEqual(self.pogo("check", "--game", driver.ASSETS, *flags).stderr, "")
        # The demo's replays are of a hero with less health.
        tougher = self.pogo("check", "--game", driver.ASSETS, "--mod", EXAMPLES / "hearts").stderr
        self.assertRegex(tougher, r"\A(replays/.*\n)*\Z")

    def test_slug_leaves_slime_that_hurts_until_it_dries(self):
        idle = self.play("slug", "h....s", ticks=150, s="slug")
        self.assertEqual(order(idle.column("slime", "action"))[:4], [None, "wet", "dry", "wet"])
        self.assertEqual(idle.find("slime", 61)[0]["x"], 88 + 24 - 6)
        wet = self.play("slug", "h....s", "80\n28 right\n", s="slug")
        self.assertEqual(wet.find("hero")[0]["action"], "die")
        self.assertGreater(wet.find("slug")[0]["x"] - wet.find("hero")[0]["x"], 20)

    def test_frog_croaks_for_its_tag_leaps_and_has_mercy(self):
        trace = self.play("frog", "h....f", ticks=80, f="frog")
        actions = trace.column("frog", "action")
        self.assertEqual((order(actions), actions.index("leap")), (["croak", "leap", "croak"], 42))
        self.assertLess(min(trace.column("frog", "y")), 140)
        stung = 'patch "frog" { append = { tick = function(self) self:damage() end } }'
        trace = self.play("frog", "h....f", ticks=80, lua=stung, f="frog")
        self.assertEqual(trace.column("frog", "health")[35:37], [2, 1])
        self.assertEqual(trace.find("frog")[0]["action"], "doze")

    def test_bird_hatches_flies_lands_and_recovers(self):
        self.assertEqual(self.play("bird", "h.........e", ticks=99, e="egg").find("egg")[0]["kind"], "egg")
        trace = self.play("bird", ".........h..e", ticks=200, e="egg")
        self.assertEqual(order(trace.column("egg", "action")),
                         ["lie", "crack", "stand", "rise", "fly", "land", "stand"])
        self.assertEqual((min(trace.column("egg", "y")), trace.find("bird")[0]["y"]), (108, 160))
        shot = self.play("bird", ".........h..e", "25\n1 fire\n", ticks=150, e="egg")
        self.assertEqual(order(shot.column("egg", "action"))[2:], ["stand", "stunned", "stand"])
        self.assertEqual(shot.find("bird")[0]["health"], 1)

    def test_ball_carries_its_rider_over_the_thorns(self):
        self.assertEqual(self.play("ball", ticks=60).find("ball")[0]["x"], 104)
        trace = self.play("ball", buttons="10 right jump\n4 jump\n180\n")
        hero, ball = trace.find("hero")[0], trace.find("ball")[0]
        self.assertGreater(ball["x"], 300)
        self.assertEqual((hero["action"], hero["y"]), ("stand", ball["y"] - 16))

    def test_rock_creeps_only_behind_her_back(self):
        trace = self.play("rock", ".r.........h", "20\n1 left\n20\n1 right\n300\n", r="rock")
        x = trace.column("rock", "x")
        self.assertEqual((x[20], x[41], x[52]), (44, 45, 55))
        self.assertEqual(trace[-1]["status"], "dead")

    def test_thief_steals_and_spills_when_stunned(self):
        trace = self.play("thief", "h.....c.j...t", "90\n1 fire\n30\n", t="thief", c="cherry", j="jam")
        self.assertEqual(trace.column("thief", "sack")[90], ["jam", "cherry"])
        self.assertEqual([len(trace.find(kind, line)) for line in (90, -1) for kind in ("jam", "cherry")], [0, 0, 1, 1])
        self.assertEqual(trace[-1]["vars"]["score"], 0)

    def test_boss_locks_the_arena_until_its_three_phases_are_over(self):
        tough = 'patch "hero" { health = 9999 } game { vars = { ammo = 50 } }'
        fight = "54 right\n56 left\n1 right\n" + "1 fire\n55\n" * 4 + "1 fire\n9\n" * 40
        trace = self.play("boss", buttons=fight + "200 right\n", lua=tough)
        self.assertEqual(order(trace.column("ogre", "action")), ["sleep", "roar", "walk", "spit", "leap", "beaten"])
        self.assertEqual(trace.column("hero", "x")[110], 56)  # against the gate
        self.assertEqual((trace[110]["camera"]["x"], trace[110]["bar"]), (32, trace.find("ogre")[0]["id"]))
        self.assertTrue(any(trace.column("gob", "x")))
        self.assertEqual((trace[-1]["status"], trace[-1].get("bar")), ("won", None))

    def test_double_jump_needs_the_pickup_and_works_once(self):
        def rise(row, presses):
            trace = self.play("double_jump", row, "12 right\n" + "16 jump\n1\n" * presses, w="wings")
            return 160 - min(trace.column("hero", "y"))

        self.assertEqual(rise("h.........w", 2), 67.75)
        self.assertGreater(rise("h.w", 2), 95)
        self.assertEqual(rise("h.w", 3), rise("h.w", 2))

    def test_swimmer_sinks_slowly_strokes_and_reaches_the_exit(self):
        trace = self.play("swimming", buttons="1 jump\n10\n30 up\n20\n10 up\n180 right up\n60 down\n120 down right\n")
        y = trace.column("swimmer", "y")
        self.assertLess(y[41], y[0] - 40)
        self.assertTrue(0 < y[61] - y[60] < 1)
        self.assertEqual(trace[-1]["status"], "won")

    def test_quiz_counts_only_the_right_answer_and_only_once(self):
        ask, go_on = "1 up\n1\n", "1 jump\n1\n"
        trace = self.play("quiz", "hr", ask + go_on * 2 + ask + "1 down\n" + go_on * 2 + ask + go_on, r="riddler")
        self.assertEqual(order(line["vars"]["riddles"] for line in trace), [0, 1])
        said = [line["speech"][:4] for line in trace if line.get("speech")]
        self.assertEqual(order(said), ["What", "Baa.", "What", "Righ", "That"])


if __name__ == "__main__":
    driver.main()
