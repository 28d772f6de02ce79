"""The benchmark's scenes do the work that their rows name. No time is judged."""

import sys

import driver

sys.path.insert(0, str(driver.ROOT))
from tools.benchmark.scenes import Crowd  # noqa: E402


class Scenes(driver.Case):
    def trace(self, crowd, ticks=30):
        game = crowd.write(self.folder())
        return driver.Trace(self.pogo("run", "crowd", "--game", game, "--ticks", ticks, "--trace", "-").stdout)

    def test_every_walker_is_awake_and_walks_in_each_shape(self):
        for shape in ("spread", "heap", "column"):
            trace = self.trace(Crowd(64, shape))
            moves = [abs(end["x"] - start["x"]) for start, end in zip(trace[0]["actors"], trace[30]["actors"])]
            self.assertEqual(moves, [30] * 64)
            self.assertEqual(len(trace.find("hopper")), 16)
            self.assertLess(min(trace.column("hopper", "y")), trace.column("hopper", "y")[0] - 16)

    def test_sleepers_sleep(self):
        trace = self.trace(Crowd(8, sleepers=5))
        self.assertEqual(len(trace.find("sleeper")), 5)
        self.assertEqual(trace.find("sleeper", 0), trace.find("sleeper"))

    def test_archers_keep_a_shot_in_flight_for_every_ten_walkers(self):
        trace = self.trace(Crowd(80, archers=True), 120)
        self.assertAlmostEqual(sum(len(trace.find("bolt", tick)) for tick in range(1, 121)) / 120, 8, delta=0.5)

    def test_each_think_runs_on_every_tick(self):
        steps = {think: self.trace(Crowd(8, think=think), 200).column("walker", "steps")
                 for think in ("none", "simple", "calling", "looping")}
        self.assertEqual((steps["none"][30], steps["simple"][30], steps["looping"][1]), (0, 30, 210))
        self.assertGreater(steps["calling"][-1], 0)


driver.main()
