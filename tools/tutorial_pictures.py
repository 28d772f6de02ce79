"""Takes the pictures of docs/tutorial.md. From the project's root, once build/pogo is built:

    python3 -m tools.tutorial_pictures

It needs Tiled, Xvfb and xdotool.
"""

import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

from PIL import Image, ImageGrab

from tools import tutorial

ROOT = Path(__file__).resolve().parents[1]
POGO, IMAGES = ROOT / "build" / "pogo", ROOT / "docs" / "images"
SCREEN = (1560, 700)
JELLY_ON_SCREEN = (653, 484)
ACTORS_LAYER = 12
SETTLING_SECONDS = 3


def save(image: Image.Image, name: str) -> None:
    image.convert("RGB").quantize(256).save(IMAGES / f"tutorial_{name}.png", optimize=True)


def pogo(folder: Path, *words: str) -> None:
    if words[0] != "play":
        subprocess.run([POGO, *words], cwd=folder, check=True)


def picture_play(folder: Path, level: str, buttons: str, name: str) -> None:
    (folder / "buttons.txt").write_text(buttons)
    pogo(folder, "run", level, "--mod", "glade", "--input", "buttons.txt", "--screenshot", "shot.png")
    with Image.open(folder / "shot.png") as shot:
        save(shot.resize((2 * shot.width, 2 * shot.height), Image.Resampling.NEAREST), name)


def drive_tiled(environment: dict[str, str]) -> None:
    """Fills the screen with Tiled's window, and selects the jelly."""
    def xdotool(*words: object) -> None:
        subprocess.run(["xdotool", *map(str, words)], env=environment, check=True, timeout=60, capture_output=True)
        time.sleep(SETTLING_SECONDS)

    window = ("search", "--sync", "--onlyvisible", "--name", "glade_pond")
    xdotool(*window)  # where the view ends up depends on its being restored before the window grows
    xdotool(*window, "windowmove", 0, 0, "windowsize", *SCREEN, "windowfocus")
    xdotool("key", "s", "mousemove", *JELLY_ON_SCREEN, "click", 1)


def picture_tiled(folder: Path) -> None:
    mod = folder / "glade"
    view = {"scale": 1.5, "selectedLayer": ACTORS_LAYER, "viewCenter": {"x": 190, "y": 140}}
    (mod / "glade.tiled-session").write_text(json.dumps({
        "project": "glade.tiled-project", "activeFile": "levels/glade_pond.tmx",
        "openFiles": ["levels/glade_pond.tmx"],
        "expandedProjectPaths": [".", "levels"], "fileStates": {"levels/glade_pond.tmx": view}}))
    (folder / "mapeditor.org").mkdir()
    (folder / "mapeditor.org" / "tiled.conf").write_text(
        "[Install]\nCheckForUpdates=false\nDisplayNews=false\n[Interface]\nShowGrid=false\n")
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "%dx%dx24" % SCREEN, "-nolisten", "tcp"],
                          stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        display = ":" + server.stdout.readline().strip()
        environment = {**os.environ, "DISPLAY": display, "HOME": str(folder), "XDG_CONFIG_HOME": str(folder)}
        with subprocess.Popen(["tiled", mod / "glade.tiled-project"], env=environment) as tiled:
            try:
                drive_tiled(environment)
                save(ImageGrab.grab(xdisplay=display), "tiled")
            finally:
                tiled.kill()
                server.terminate()


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        tutorial.follow(folder, lambda words: pogo(folder, *words))
        picture_play(folder, "glade", "112 right\n6", "start")
        picture_play(folder, "glade_pond", "14 right\n6 right jump\n9 right\n19", "bounce")
        picture_tiled(folder)


if __name__ == "__main__":
    main()
