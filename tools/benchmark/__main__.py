"""Prints the table in docs/speed.md. From the project's root, after a release build:

    xvfb-run -a python3 -m tools.benchmark [PART...]

The parts are instructions and loading (need valgrind), crowds, demo, importing (needs GNU time), window (needs a
display and xdotool) and browser (needs Chromium and tools/runtime.sh web); default: all.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from tools.benchmark import web
from tools.benchmark.loading import costs
from tools.benchmark.scenes import ASSETS, Crowd, write_busy_frame

BUILD = Path(os.environ.get("POGO_BUILD", ASSETS.parent / "build"))
POGO, MEASURE = BUILD / "pogo", BUILD / "tests" / "measure"
TICK_MICROSECONDS = 1e6 / 35

Row = tuple[str, str]


def measure(mode: str, game: Path, name: object, *mod: Path) -> float:
    return float(subprocess.run([MEASURE, mode, game, str(name), *mod], check=True, stdout=subprocess.PIPE).stdout)


def count_instructions(game: Path, ticks: int) -> int:
    command = ["valgrind", "--tool=callgrind", f"--callgrind-out-file={game / 'profile'}", str(POGO), "run", "crowd",
               "--game", str(game), "--ticks", str(ticks)]
    said = subprocess.run(command, check=True, capture_output=True, text=True).stderr
    return int(re.findall(r"Collected : (\d+)", said)[0])


def instructions(scratch: Path) -> Iterator[Row]:
    walkers, few, many = 4096, 20, 140
    for name, crowd in (("a crowd", Crowd(walkers)), ("with shots", Crowd(walkers, archers=True)),
                        ("with a simple Lua think", Crowd(walkers, think="simple")),
                        ("with a think that calls functions", Crowd(walkers, think="calling")),
                        ("with a think that loops 20 times", Crowd(walkers, think="looping"))):
        game = crowd.write(scratch)
        each = (count_instructions(game, many) - count_instructions(game, few)) / (many - few) / walkers
        yield f"instructions a walker a tick: {name}", f"{each:,.0f}"


def crowds(scratch: Path) -> Iterator[Row]:
    def tick(crowd: Crowd) -> float:
        return measure("tick", crowd.write(scratch), "crowd")

    million = Crowd(1_000_000)
    each = tick(million) / million.walkers
    yield "awake walkers held at 35 Hz on one core, timed with a million", f"{TICK_MICROSECONDS / each:,.0f}"
    small, large = (measure("draw-level", Crowd(4096, spare_stacks=n).write(scratch), "crowd") for n in (2, 255))
    yield "drawing a frame of a map 96 and 8,192 tiles wide", f"{small / 1000:.2f} ms, {large / 1000:.2f} ms"
    for shape in ("spread", "heap", "column"):
        small, large = (tick(Crowd(count, shape)) / count * 1000 for count in (1000, 100_000))
        yield f"a walker's tick among 1,000 and 100,000: {shape}", f"{small:.0f}, {large:.0f} ns ({large / small:.2f}x)"
    alone, with_sleepers = tick(Crowd(1000)), tick(Crowd(1000, sleepers=100_000))
    yield "a tick of 1,000 walkers with 100,000 more sleepers", f"{with_sleepers / alone:.2f}x"


def loading(scratch: Path) -> Iterator[Row]:
    return costs(POGO, scratch)


def demo(scratch: Path) -> Iterator[Row]:
    def worst(mode: str) -> tuple[float, str]:
        return max((measure(mode, ASSETS, replay), replay.stem) for replay in (ASSETS / "replays").glob("*.replay"))

    tick, snapshot, draw = worst("replay"), worst("snapshot"), worst("draw")
    yield "the slowest demo level, headless", f"{1e6 / tick[0]:,.0f} ticks a second ({tick[1]})"
    yield "taking and restoring a snapshot, at worst", f"{snapshot[0]:.1f} µs ({snapshot[1]})"
    yield "drawing a frame, at worst", f"{draw[0] / 1000:.2f} ms ({draw[1]})"
    busy = measure("draw-level", ASSETS, "village", write_busy_frame(scratch))
    yield "a frame with 2,000 particles, 200 commands and 16 lights", f"{busy / 1000:.2f} ms"


def importing(scratch: Path) -> Iterator[Row]:
    subprocess.run([sys.executable, "-B", ASSETS.parent / "tests" / "author" / "galaxy.py", scratch / "in"], check=True)
    # A child's peak starts at its parent's size, so the parent is a small program and not this one.
    command = ["time", "--format=%U %S %M", str(POGO), "import", str(scratch / "in"), "-o", str(scratch / "out")]
    said = subprocess.run(command, check=True, capture_output=True, text=True).stderr
    user, system, kibibytes = map(float, said.split()[-3:])
    yield "importing a game as large as Keen 4", f"{user + system:.1f} s, {kibibytes / 977:.0f} MB"


def resident_megabytes(process: subprocess.Popen[bytes]) -> float:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(process.pid)])) * 1024 / 1e6


def start_playing(scratch: Path, *words: str) -> tuple[subprocess.Popen[bytes], float]:
    """The running game, and the seconds until its window was named for a screen, which follows the first frame."""
    start = time.perf_counter()
    process = subprocess.Popen([str(POGO), "play", *words, "--game", str(ASSETS), "--user-dir", str(scratch)],
                               stdout=subprocess.DEVNULL, env={**os.environ, "SDL_AUDIODRIVER": "dummy"})
    search = ["xdotool", "search", "--all", "--pid", str(process.pid), "--name", " - "]
    while subprocess.run(search, capture_output=True).returncode:
        if process.poll() is not None:
            sys.exit("the game did not start")
    return process, time.perf_counter() - start


def window(scratch: Path) -> Iterator[Row]:
    starts = []
    for _ in range(7):
        process, seconds = start_playing(scratch)
        starts.append(seconds)
        process.terminate()
        process.wait()
    yield "from start to the title", f"{min(starts) * 1000:.0f} ms"
    process, _seconds = start_playing(scratch, "--replay", str(ASSETS / "replays" / "village.replay"))
    time.sleep(10)
    playing = resident_megabytes(process)
    process.terminate()
    process.wait()
    with subprocess.Popen([MEASURE, "window"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as empty:
        assert empty.stdout and empty.stdout.readline()
        yield "resident memory in play, over an empty SDL window", f"{playing - resident_megabytes(empty):.0f} MB"


def browser(scratch: Path) -> Iterator[Row]:
    return web.costs(POGO, scratch)


def main(names: list[str]) -> None:
    parts: dict[str, Callable[[Path], Iterator[Row]]] = {
        part.__name__: part for part in (instructions, loading, crowds, demo, importing, window, browser)}
    if not set(names) <= set(parts):
        sys.exit(__doc__)
    print("| Work | Figure |\n|---|---|")
    for name in names or parts:
        with tempfile.TemporaryDirectory() as scratch:
            for work, figure in parts[name](Path(scratch)):
                print(f"| {work} | {figure} |", flush=True)


main(sys.argv[1:])
