"""The benchmark still runs. Only its quickest part is tried, and no figure is judged."""

import os
import subprocess
import sys
import unittest

import driver


@unittest.skipIf(driver.build_setting("POGO_SANITIZE"), "The benchmark is for release builds.")
class Benchmark(driver.Case):
    def test_the_demos_part_prints_a_figure_in_each_row(self):
        printed = subprocess.check_output([sys.executable, "-B", "-m", "tools.benchmark", "demo"], cwd=driver.ROOT,
                                          env={**os.environ, "POGO_BUILD": str(driver.PROGRAM.parent)},
                                          encoding="utf-8")
        figures = [line.split("|")[2] for line in printed.splitlines()[2:]]
        self.assertEqual(len(figures), 3)
        for figure in figures:
            self.assertRegex(figure, r"^ [\d.,]+ ")


driver.main()
