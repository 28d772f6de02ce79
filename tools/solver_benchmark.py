#!/usr/bin/env python3
"""Times `pogo solve` over several seeds, and prints a table. docs/solver.md tells of its level."""

import argparse
import os
import re
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SUMMARY = re.compile(r" in (\d+) ticks .*took ([\d.]+) s to find, and was (\d+) .*Tried (\d+) ", re.DOTALL)


def measure(command: list[str]) -> list[str]:
    """One search's row of the table."""
    began = time.monotonic()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child:
        _, _, usage = os.wait4(child.pid, 0)
        said, _ = child.communicate()
    found = SUMMARY.search(said)
    if not found:
        sys.exit(said or "pogo solve failed.")
    route, first_seconds, first_route, tried = found.groups()
    return [f"{first_seconds} s", f"{time.monotonic() - began:.1f} s", f"{usage.ru_utime + usage.ru_stime:.1f} s",
            f"{usage.ru_maxrss // 1024} MiB", f"{int(tried):,}", f"{int(first_route):,}", f"{int(route):,}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other flags go to pogo solve.")
    parser.add_argument("--level", default="gauntlet", help="its own level, or one of the demo's")
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--program", default=ROOT / "build" / "pogo")
    options, flags = parser.parse_known_args()
    command = [str(options.program), "solve", options.level, "--mod", str(ROOT / "tests/fixtures/solver"), *flags]
    heads = ["Seed", "First win", "Wall", "CPU", "Memory", "Ticks tried", "First route", "Route"]
    print("|", " | ".join(heads), "|\n" + "|---" * len(heads) + "|")
    for seed in range(options.seeds):
        print("|", " | ".join([str(seed), *measure([*command, "--seed", str(seed)])]), "|", flush=True)


if __name__ == "__main__":
    main()
