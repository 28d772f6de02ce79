"""What every level of the demo must have: a clean check, a real win, and no cheap one."""

import re
import xml.etree.ElementTree as ET
import zipfile

import driver

LEVELS = sorted(path.stem for path in (driver.ASSETS / "levels").glob("*.tmx") if path.stem != "map")
FIVE_MINUTES = 5 * 60 * 35


class Episode(driver.Case):
    def summary(self, *words):
        return self.pogo("run", "--game", driver.ASSETS, *words).stdout

    def test_the_checker_has_nothing_to_say(self):
        self.assertEqual(self.pogo("check", "--game", driver.ASSETS).stderr, "")

    def test_each_level_has_a_winning_replay_of_over_twenty_seconds(self):
        self.assertGreaterEqual(len(LEVELS), 14)
        for level in LEVELS:
            with self.subTest(level):
                said = self.summary("--replay", driver.ASSETS / "replays" / f"{level}.replay")
                self.assertGreater(int(re.match(rf"{level}: won .*at tick (\d+)", said)[1]), 20 * 35)

    def test_holding_right_wins_nothing_whatever_the_rhythm(self):
        beats = ["1 right\n"] + [f"{held} right {button}\n{rest} right\n"
                                 for button in ("jump", "fire", "jump fire")
                                 for held, rest in ((1, 9), (10, 10), (20, 17))]
        for beat in beats:
            ticks = sum(int(line.split()[0]) for line in beat.splitlines())
            buttons = self.file("buttons.txt", beat * (FIVE_MINUTES // ticks))
            for level in set(LEVELS) - {"homecoming"}:  # which is only a walk
                with self.subTest(level=level, beat=beat):
                    self.assertRegex(self.summary(level, "--input", buttons), rf"^{level}: (playing|dead)")

    def test_every_level_starts_under_a_mod_that_holds_the_first_releases_scripts_and_sprites(self):
        with zipfile.ZipFile(driver.ASSETS / "past" / "1.0.zip") as release:
            names = [name for name in release.namelist() if re.fullmatch(r"(actors(/levels)?|lib|sprites)/[^/]+", name)]
            self.assertIn("actors/hero.lua", names)
            mod = self.folder()
            release.extractall(mod, names)
        buttons = self.file("buttons.txt", "20 right\n20 right jump\n5 fire\n30 right pogo\n")
        for level in ["map", *LEVELS]:
            with self.subTest(level):
                self.assertRegex(self.summary(level, "--mod", mod, "--input", buttons), rf"^{level}: (playing|dead)")

    def test_every_kind_that_a_level_places_has_a_tile(self):
        def kinds(path, tag):
            return {node.get("type") or node.get("class") for node in ET.parse(path).iter(tag)} - {None}
        placed = set().union(*(kinds(path, "object") for path in (driver.ASSETS / "levels").glob("*.tmx")))
        self.assertIn("secret", placed)
        self.assertEqual(placed - kinds(driver.ASSETS / "tilesets" / "actors.tsx", "tile"), set())

    def test_the_village_has_other_ways_on_hard_and_planks_on_easy(self):
        easy, normal, hard = (driver.Trace(self.summary("village", "--difficulty", name, "--ticks", 1, "--trace", "-"))
                              for name in ("easy", "normal", "hard"))
        self.assertLess(hard.find("key_red")[0]["x"], normal.find("key_red")[0]["x"] - 1000)
        self.assertEqual([len(start.find("switch")) for start in (easy, normal, hard)], [1, 1, 0])
        laid = [any(bridge["vars"]["on"] for bridge in start.find("bridge")) for start in (easy, normal, hard)]
        self.assertEqual(laid, [True, False, False])

    def test_she_is_whole_in_view_as_she_bounces_after_looking_down(self):
        tallest_frame = 47
        trace = self.mod("", [*[""] * 20, ".h", *["###"] * 20], h="hero").trace(buttons="100 down\n4\n1 pogo\n40 jump")
        self.assertIn("pogo", trace.column("hero", "action"))
        room = [y - camera["y"] for y, camera in zip(trace.column("hero", "y"), trace.each("camera"))]
        self.assertTrue(tallest_frame <= min(room) < 60, min(room))

    def test_the_assets_stay_under_20_mb(self):
        self.assertLess(sum(path.stat().st_size for path in driver.ASSETS.rglob("*") if path.is_file()), 20_000_000)


if __name__ == "__main__":
    driver.main()
