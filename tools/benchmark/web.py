"""What the demo costs in Chromium: its download up to the title, and its frames."""

import subprocess
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from tools.benchmark.scenes import ASSETS
from tools.browser import Browser, Server, Tab

FIRST_FRAME, LAST_FRAME = 70, 350
# The page asks for its next frame once it has drawn the first.
NOTE_DOWNLOADS = """
const ask = requestAnimationFrame;
requestAnimationFrame = (draw) => {
  window.downloads = window.downloads || [...performance.getEntriesByType("navigation"),
    ...performance.getEntriesByType("resource")].reduce((sum, entry) => sum + entry.transferSize, 0);
  return ask(draw);
};"""
# Each frame is told that a tick's time has passed.
COUNT_FRAMES = """
window.ask = requestAnimationFrame;
let start = 0;
window.drawn = 0;
requestAnimationFrame = (draw) => ask((now) => draw((start = start || now) + ++drawn * 1000 / 35));"""


def bytes_to_title(tab: Tab, url: str) -> int:
    tab.prepare(NOTE_DOWNLOADS)
    tab.go(url)
    tab.wait_for("Title")
    return int(tab.value("downloads"))


def milliseconds_a_frame(tab: Tab, url: str) -> float:
    """The CPU time of all that the page's thread does."""
    def work_at(frame: int) -> tuple[int, float]:
        drawn = tab.value(f"(async () => {{ while (drawn < {frame}) await new Promise(ask); return drawn; }})()")
        metrics = tab.call("Performance.getMetrics")["metrics"]
        return drawn, next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    tab.prepare(COUNT_FRAMES)
    tab.go(url)
    tab.wait_for("Replay")
    tab.press("KeyC")  # which starts the sound
    tab.call("Performance.enable", timeDomain="threadTicks")
    (first, before), (last, after) = work_at(FIRST_FRAME), work_at(LAST_FRAME)
    return (after - before) * 1000 / (last - first)


def costs(pogo: Path, scratch: Path) -> Iterator[tuple[str, str]]:
    subprocess.run([pogo, "pack", "--game", ASSETS, "--for", "web", "-o", scratch], check=True, capture_output=True)
    (scratch / "replays").symlink_to(ASSETS / "replays")
    with closing(Server(scratch)) as server, closing(Browser()) as browser:
        with closing(Tab(browser)) as tab:
            yield "in Chromium: downloaded before the title is up", f"{bytes_to_title(tab, server.url) / 1e6:.2f} MB"
        times = []
        for replay in sorted((ASSETS / "replays").glob("*.replay")):
            with closing(Tab(browser)) as tab:
                tab.resize(1280, 720)
                times.append((milliseconds_a_frame(tab, f"{server.url}/?replay=replays/{replay.name}"), replay.stem))
        yield "in Chromium: a tick with its frame, in the slowest level", "{:.1f} ms ({})".format(*max(times))
