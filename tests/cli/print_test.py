"""A script's print, from outside."""

import driver


class Print(driver.Case):
    def test_lines_go_to_standard_error_and_leave_the_trace_whole(self):
        game = self.game('print("loading")\nactor "a" { tick = function() print(world.tick) end }', ["a.", "##"], a="a")
        done = game.pogo("run", "test", "--ticks", 1, "--trace", "-")
        self.assertEqual(done.stderr, "actors/test.lua:1: loading\nactors/test.lua:2: 1\n")
        self.assertEqual(len(driver.Trace(done.stdout)), 2)


if __name__ == "__main__":
    driver.main()
