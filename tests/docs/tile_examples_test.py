"""The example mods about tiles and blocks do what they say, on their own levels."""

import driver


class Examples(driver.Case):
    def play(self, name, buttons):
        return self.mod("-- nothing").trace("--mod", driver.ROOT / "docs/examples" / name, level=name, buttons=buttons)

    def test_she_slides_on_over_the_ice(self):
        x = self.play("ice", "30 right\n40\n").column("hero", "x")
        self.assertAlmostEqual(x[-1] - x[30], 43, delta=2)

    def test_each_belt_carries_its_own_way(self):
        x = self.play("conveyor", "15 right\n10\n55 right\n5\n").column("hero", "x")
        self.assertEqual((x[25] - x[24], x[-1] - x[-2]), (1.5, -1.5))

    def test_the_ladder_leads_to_the_exit(self):
        self.assertEqual(self.play("ladder", "40 right\n70 up\n70 right\n")[-1]["status"], "won")

    def test_bricks_break_under_shots_and_bumps(self):
        self.assertEqual(self.play("breakable", "200 right\n")[-1]["status"], "playing")
        jumps = self.play("breakable", "20 right\n" + "12 jump\n30\n" * 3).column("hero", "y")
        self.assertLess(min(jumps[104:]), min(jumps[:104]))
        shots = "60 right\n1 fire\n10\n150 right\n"
        self.assertEqual(self.play("breakable", shots)[-1]["status"], "won")

    def test_the_crate_is_a_step_up(self):
        trace = self.play("crate", "160 right\n12 jump right\n25 right\n12 jump right\n120 right\n")
        self.assertEqual((trace.find("crate")[0]["x"], trace[-1]["status"]), (240, "won"))

    def test_the_solver_fetches_a_crate_from_afar(self):
        rows = ["."] * 4 + [".e"] + ["#####"] * 7 + ["#####" + "." * 10 + "h" + "." * 30 + "k....", "#" * 51]
        mod = self.mod('actor "crate" { box = { width = 32, height = 48 }, gravity = true, pushable = true }\n'
                       'patch "hero" { actions = { pogo = false } }', rows, h="hero", e="exit", k="crate")
        mod.pogo("solve", "test", "--ticks", 2000000, "--threads", 1)


if __name__ == "__main__":
    driver.main()
