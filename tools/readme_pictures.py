"""Makes the README's pictures from the demo's replays. After a build:  python3 -m tools.readme_pictures"""

import json
import subprocess
import tempfile
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parents[1]
POGO, REPLAYS, IMAGES = ROOT / "build" / "pogo", ROOT / "assets" / "replays", ROOT / "docs" / "images"

# A level, and how far through its replay to look.
FILM = [("village", 0.07, 5), ("village", 0.39, 2), ("mine", 0.46, 3)]  # and for how many seconds
STILLS = [("grotto", 0.3), ("works", 0.62), ("postmonster", 0.7), ("belfry", 0.6173)]
TICKS_A_SECOND, FRAME_MS, ZOOM = 35, 60, 2


def run(level: str, *words: object) -> str:
    command = [POGO, "run", "--replay", REPLAYS / f"{level}.replay", *words]
    return subprocess.run([str(word) for word in command], check=True, stdout=subprocess.PIPE, text=True).stdout


def tick_at(level: str, share: float) -> int:
    return int(share * json.loads(run(level, "--trace", "-").splitlines()[-1])["tick"])


def frame(level: str, tick: int) -> Image.Image:
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch) / "frame.png"
        run(level, "--ticks", tick, "--screenshot", file)
        picture = Image.open(file).convert("RGB")
    return picture.resize((picture.width * ZOOM, picture.height * ZOOM), Image.Resampling.NEAREST).quantize(64)


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    frames = []
    for level, share, seconds in FILM:
        start = tick_at(level, share)
        frames += [frame(level, start + ms * TICKS_A_SECOND // 1000) for ms in range(0, seconds * 1000, FRAME_MS)]
    frames[0].save(IMAGES / "play.gif", save_all=True, append_images=frames[1:], duration=FRAME_MS, loop=0)
    for level, share in STILLS:
        frame(level, tick_at(level, share)).save(IMAGES / f"{level}.png", optimize=True)


if __name__ == "__main__":
    main()
