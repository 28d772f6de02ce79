"""Files from the first release, which every later one must go on passing. They are never written again.

fixtures/version2 has the same save and replay in format 2, and those of three players.
ui/settings_test.c reads the settings file.
"""

import subprocess

import driver


class Version1(driver.Case):
    FOLDER = driver.ROOT / "tests" / "fixtures" / "version1"

    def trace(self, *words, folder=FOLDER):
        done = self.pogo("run", "--game", folder / "game", *words, "--trace", "-")
        self.assertEqual(done.stderr, "")
        return driver.Trace(done.stdout)

    def test_the_replay_wins_and_the_save_goes_on_as_it_does(self):
        rest = self.file("rest.txt", "5 right jump\n60 right fire\n")
        for folder in (self.FOLDER, self.FOLDER.with_name("version2")):
            whole = self.trace("--replay", folder / "won.replay")
            self.assertEqual(whole[-1]["exit"], "east")
            loaded = self.trace("--load", folder / "halfway.save", "--input", rest)
            for member in ("tick", "status", "vars", "actors"):
                self.assertEqual(loaded.each(member), whole.each(member)[30:])

    def test_three_players_in_a_cutscene_go_on_from_format_2(self):
        folder = self.FOLDER.with_name("version2") / "together"
        whole = self.trace("--replay", folder / "won.replay", folder=folder)
        self.assertEqual([whole[-1]["status"], whole[35]["cutscene"], whole[35]["vars"]],
                         ["won", "thanks", {"bag": ["gem"]}])
        rest = self.file("rest.txt", "40\n1 jump | jump | jump\n60\n")
        loaded = self.trace("--load", folder / "cutscene.save", "--input", rest, folder=folder)
        for member in ("tick", "status", "vars", "actors"):
            self.assertEqual(loaded.each(member), whole.each(member)[35:])

    def test_the_mod_sees_what_it_saw_and_is_won(self):
        buttons = self.file("buttons.txt", "8\n1 jump\n150 right\n")
        done = self.pogo("run", "--game", self.FOLDER / "game", "--mod", self.FOLDER / "sampler", "--input", buttons,
                         "--trace", "-")
        printed = [line.partition("note.lua:5: ")[2] for line in done.stderr.splitlines()]
        self.assertEqual(printed, (self.FOLDER / "sampler.txt").read_text().splitlines())
        last = driver.Trace(done.stdout)[-1]
        self.assertEqual([last["exit"], last["vars"]["coins"], last["vars"]["rung"]], ["goal", 5, True])

    def test_the_program_prints_what_it_printed(self):
        files = [self.FOLDER / name for name in ("game", "program_mod", "halfway.save", "won.replay")]
        done = subprocess.run([driver.PROGRAM.parent / "tests" / "version1_program", *files, self.file("scratch")],
                              capture_output=True, text=True, check=True)
        self.assertEqual(done.stdout, (self.FOLDER / "program.txt").read_text())


driver.main()
