"""Shows what a player would see of a map, parallax included. Needs Tiled's tmxrasterizer."""

import argparse
import os
import subprocess
import xml.etree.ElementTree as ET
from pathlib import Path

from PIL import Image

from tools.art.terrain.canvas import TILE

from .level import VIEW


def _backdrops(path: Path, root: ET.Element, left: int, top: int) -> Image.Image:
    view = Image.new("RGBA", VIEW, root.get("backgroundcolor", "#000000"))
    for layer in root.iter("imagelayer"):
        image = Image.open(path.parent / layer.findall("image")[0].attrib["source"]).convert("RGBA")
        places = []
        for axis, corner, extent, size in zip("xy", (left, top), VIEW, image.size):
            moved = corner + extent / 2 - float(root.get(f"parallaxorigin{axis}", 0))
            at = round(float(layer.get(f"offset{axis}", 0)) + moved * (1 - float(layer.get(f"parallax{axis}", 1))))
            at -= corner
            places.append(range(at % size - size, extent, size) if layer.get(f"repeat{axis}") else range(at, at + 1))
        for x in places[0]:
            for y in places[1]:
                view.paste(image, (x, y), image)
    return view


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m tools.art.levelkit", description=__doc__)
    parser.add_argument("map", type=Path)
    parser.add_argument("png", type=Path)
    parser.add_argument("centres", nargs="+", metavar="COLUMN,ROW", help="the middle of each view")
    parser.add_argument("--scale", type=int, default=3)
    options = parser.parse_args()
    root = ET.parse(options.map).getroot()
    hidden = [word for layer in root.iter("imagelayer") for word in ("--hide-layer", layer.attrib["name"])]
    subprocess.run(["tmxrasterizer", "--no-smoothing", *hidden, options.map, options.png], check=True,
                   env=os.environ | {"QT_QPA_PLATFORM": "offscreen"})
    whole = Image.open(options.png).convert("RGBA")
    sheet = Image.new("RGB", (VIEW[0], VIEW[1] * len(options.centres)))
    for n, centre in enumerate(options.centres):
        left, top = (max(0, min(int(float(cell) * TILE) - extent // 2, int(root.attrib[side]) * TILE - extent))
                     for cell, extent, side in zip(centre.split(","), VIEW, ("width", "height")))
        view = _backdrops(options.map, root, left, top)
        view.alpha_composite(whole.crop((left, top, left + VIEW[0], top + VIEW[1])))
        sheet.paste(view, (0, n * VIEW[1]))
    sheet.resize((sheet.width * options.scale, sheet.height * options.scale), Image.NEAREST).save(options.png)


if __name__ == "__main__":
    main()
