"""Saves and replays go on in the release that they are of. Release 1.0 wrote those in fixtures/version1_demo."""

import shutil
from pathlib import Path
from typing import Any

import driver

OLD = driver.ROOT / "tests" / "fixtures" / "version1_demo"
STEPS = ("--input", OLD / "steps.txt")
SPRINGY = ("--mod", OLD / "springy")


def change(path: Path, old: str, new: str) -> None:
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


class Past(driver.Case):
    def setUp(self) -> None:
        self.demo = self.folder() / "demo"
        shutil.copytree(driver.ASSETS, self.demo)
        change(self.demo / "actors/hero.lua", "gravity = true, jump_velocity = 5", "gravity = true, jump_velocity = 4")

    def move_the_start(self) -> None:
        shutil.unpack_archive(self.demo / "past/1.0.zip", then := self.folder())
        change(then / "levels/village.tmx", 'x="56" y="432"', 'x="88" y="432"')
        shutil.copy(then / "levels/village.tmx", self.demo / "levels")

    def trace_text(self, *words: Any) -> str:
        return self.pogo("run", "--game", self.demo, *words, "--trace", "-").stdout

    def trace(self, *words: Any) -> driver.Trace:
        return driver.Trace(self.trace_text(*words))

    def expect_end(self, trace: str, replay: str, *mods: Any) -> None:
        """A replay holds a hash of each tick as 1.0 played it. Traces are compared as text, which is much quicker."""
        self.assertTrue(trace and self.trace_text(*mods, "--replay", OLD / replay).endswith(trace), replay)

    def rise(self, *words: Any) -> float:
        heights = self.trace(*words, "--input", self.file("jump.txt", "30 jump")).column("hero", "y")
        return heights[0] - min(heights)

    def test_saves_and_replays_go_on_exactly_after_the_hero_and_then_the_level_have_changed(self) -> None:
        for step in (lambda: None, self.move_the_start):
            step()
            self.expect_end(self.trace_text("--load", OLD / "village.save", *STEPS), "village.replay")
            self.expect_end(self.trace_text(*SPRINGY, "--load", OLD / "springy.save", *STEPS), "springy.replay",
                            *SPRINGY)

    def test_a_changed_hero_is_caught_though_the_map_is_as_it_was(self) -> None:
        shutil.unpack_archive(self.demo / "past/1.0.zip", then := self.folder())
        shutil.copytree(then / "levels", self.demo / "levels", dirs_exist_ok=True)
        shutil.copytree(then / "tilesets", self.demo / "tilesets", dirs_exist_ok=True)
        self.expect_end(self.trace_text("--load", OLD / "village.save", *STEPS), "village.replay")
        self.assertEqual(self.rise("--load", OLD / "long.save"), 67.75)
        self.assertLess(self.rise("village"), 60)

    def test_they_go_on_under_a_mod_that_came_later(self) -> None:
        later = self.mod('actor "newcomer" {} game { vars = { pearls = 0 } }').flags[2:]
        self.expect_end(self.trace_text(*later, "--load", OLD / "village.save", *STEPS), "village.replay", *later)

    def test_a_save_and_a_replay_made_on_the_past_stay_on_it(self) -> None:
        save, replay = self.file("again.save"), self.file("again.replay")
        self.trace("--load", OLD / "village.save", "--ticks", 0, "--save", save)
        self.expect_end(self.trace_text("--load", save, *STEPS, "--record", replay), "village.replay")
        self.expect_end(self.trace_text("--replay", replay), "village.replay")

    def test_todays_files_go_to_the_past_only_once_today_is_archived(self) -> None:
        save, replay = self.file("today.save"), self.file("today.replay")
        self.trace("village", "--ticks", 5, "--save", save)
        played = self.trace_text("village", *STEPS, "--record", replay)
        self.pogo("archive", "1.1", "--game", self.demo)
        before = self.rise("village")
        change(self.demo / "actors/hero.lua", "jump_velocity = 4", "jump_velocity = 3")
        self.assertEqual(self.trace_text("--replay", replay), played)
        self.assertEqual(self.rise(*self.mod('actor "newcomer" {}').flags[2:], "--load", save), before)
        (self.demo / "past/1.1.zip").unlink()
        self.assertEqual(self.rise("--load", save), self.rise("village"))
        self.pogo("run", "--game", self.demo, "--replay", replay, status=1, says="no longer matches")

    def test_a_rule_of_a_mod_that_is_off_is_told_by_the_buttons(self) -> None:
        self.assertEqual(self.rise("--load", OLD / "springy_idle.save"), 67.75)

    def test_ticks_that_are_run_on_trial_print_nothing(self) -> None:
        done = self.pogo("run", "--game", self.demo, *SPRINGY, "--load", OLD / "springy.save", "--ticks", 0)
        self.assertEqual(done.stderr, "")

    def test_a_mod_that_the_past_cannot_take_is_told_of(self) -> None:
        (self.demo / "actors/new.lua").write_text('actor "newcomer" {}')
        mod = self.mod('patch "newcomer" { z = 1 }').flags[2:]
        self.pogo("run", "--game", self.demo, *mod, "--load", OLD / "village.save", "--ticks", 0,
                  says="an earlier release does not load with these mods")

    def test_a_replay_that_outlived_a_change_of_its_tileset_before_the_release_still_plays(self) -> None:
        shutil.unpack_archive(self.demo / "past/1.0.zip", then := self.folder())
        self.assertIn("won at tick 1757",
                      self.pogo("run", "--game", self.demo, "--replay", then / "replays/mine.replay").stdout)

    def test_a_name_that_the_game_has_taken_since_stays_the_mods(self) -> None:
        (self.demo / "actors/new.lua").write_text('actor "newcomer" { health = 2 } patch "newcomer" { health = 3 }')
        mod = self.mod('actor "newcomer" { health = 7 }', ["hn", "##"], h="hero", n="newcomer").flags[2:]
        done = self.pogo("run", "test", "--game", self.demo, *mod, "--ticks", 0, "--trace", "-",
                         says="takes the place of the game's own at actors/new.lua:1")
        self.assertEqual(driver.Trace(done.stdout).column("newcomer", "health"), [7])
        twice = self.mod('actor "trundle" {}').flags[2:]
        self.pogo("run", "--game", self.demo, *twice, status=1, says="already defined")

    def test_a_save_on_the_map_keeps_its_place_and_gets_todays_entrances(self) -> None:
        mod = self.mod('level "test" { listed = true }', ["h", "#"], h="hero").flags[2:]
        for walks_as_it_did in (True, False):
            trace = self.trace(*mod, "--load", OLD / "map.save", "--ticks", 2)
            self.assertEqual((trace.column("map_wren", "x")[-1], trace.column("map_wren", "y")[-1]), (292, 656))
            self.assertEqual(trace.column("free_entrance", "level")[-1], "test")
            self.assertEqual(trace[0]["tick"] == 117, walks_as_it_did)
            change(self.demo / "actors/map.lua", "local SPEED = ", "local SPEED = 1 + ")

    def test_a_map_that_was_left_standing_keeps_its_tick(self) -> None:
        self.assertEqual(self.trace("--load", OLD / "long_map.save", "--ticks", 0)[0]["tick"], 20000)

    def test_a_shot_still_misses_a_bat_that_is_short_of_the_muzzle(self) -> None:
        def end(*words: Any) -> str:
            return self.pogo("run", "--game", self.demo, *words).stdout

        save, replay = self.file("again.save"), self.file("again.replay")
        end("--load", OLD / "belfry.save", "--ticks", 0, "--save", save)
        played = end("--load", save, "--input", OLD / "belfry.txt", "--record", replay)
        self.assertIn("hash", played)
        self.assertEqual([end("--replay", OLD / "belfry.replay"), end("--replay", replay)], [played, played])

    def test_a_level_that_goes_on_in_neither_release_is_left_for_the_map(self) -> None:
        (self.demo / "levels/village.tmx").write_text("broken")
        mod = self.mod('patch "sign" { actions = { other = {} } }').flags[2:]
        self.pogo("run", "--game", self.demo, *mod, "--load", OLD / "village.save", "--ticks", 0,
                  says='the level "village" was left')


driver.main()
