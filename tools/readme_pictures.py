"""Makes the README's pictures from the demo's replays. After a build:  python3 -m tools.readme_pictures"""

import json
import subprocess
import tempfile
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parents[1]
POGO, REPLAYS, IMAGES = ROOT / "build" / "pogo", ROOT / "assets" / "replays", ROOT / "docs" / "images"

# A level, and how far through its replay to look. In the film, also for how many seconds.
FILM = [("village", 0.785, 1.6), ("treetops", 0.295, 1.6), ("avalanche", 0.865, 1.6), ("lighthouse", 0.695, 1.6)]
STILLS = [("harbour", 0.1), ("deeps", 0.34), ("avalanche", 0.88)]
TOGETHER = """
    36 right | right | right | right
    12 right jump | right | right | left
    6 right | right | right pogo jump |
    10 right | right | right jump | right jump
    1 | | right jump | right jump
"""
TICKS_A_SECOND, FRAME_MS, ZOOM = 35, 80, 2


def replay(level: str) -> list[object]:
    return ["--replay", REPLAYS / f"{level}.replay"]


def run(*words: object) -> str:
    command = [POGO, "run", "--game", ROOT / "assets", *words]
    return subprocess.run([str(word) for word in command], check=True, stdout=subprocess.PIPE, text=True).stdout


def tick_at(level: str, share: float) -> int:
    return int(share * json.loads(run(*replay(level), "--trace", "-").splitlines()[-1])["tick"])


def screenshot(*words: object) -> Image.Image:
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch) / "frame.png"
        run(*words, "--screenshot", file)
        picture = Image.open(file).convert("RGB")
    return picture.resize((picture.width * ZOOM, picture.height * ZOOM), Image.Resampling.NEAREST).quantize(128)


def frame(level: str, tick: int) -> Image.Image:
    return screenshot(*replay(level), "--ticks", tick)


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    frames = []
    for level, share, seconds in FILM:
        start = tick_at(level, share)
        times = range(0, round(seconds * 1000), FRAME_MS)
        frames += [frame(level, start + ms * TICKS_A_SECOND // 1000) for ms in times]
    frames[0].save(IMAGES / "play.gif", save_all=True, append_images=frames[1:], duration=FRAME_MS, loop=0)
    for level, share in STILLS:
        frame(level, tick_at(level, share)).save(IMAGES / f"{level}.png", optimize=True)
    with tempfile.NamedTemporaryFile("w") as buttons:
        print(TOGETHER, file=buttons, flush=True)
        screenshot("village", "--players", 4, "--input", buttons.name).save(IMAGES / "together.png", optimize=True)


if __name__ == "__main__":
    main()
