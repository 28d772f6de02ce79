"""What it costs to load a level, as the level grows."""

import base64
import copy
import re
import subprocess
import xml.etree.ElementTree as xml
import zlib
from collections.abc import Iterator
from pathlib import Path

from tools.benchmark.scenes import ASSETS

ID_STRIDE = 10_000


def shifted(original: xml.Element, turn: int, pixels: int) -> xml.Element:
    """A copy of an object for a later stretch of the map, linked to the copies of what it was linked to."""
    moved = copy.deepcopy(original)
    moved.set("x", str(float(original.attrib["x"]) + turn * pixels))
    moved.set("id", str(int(original.attrib["id"]) + turn * ID_STRIDE))
    for link in moved.findall(".//property[@type='object']"):
        link.set("value", str(int(link.attrib["value"]) + turn * ID_STRIDE))
    return moved


def repeated(level: Path, times: int) -> bytes:
    """The map, so many times side by side, with one hero. Its layers are in zlib, as the demo's are."""
    top = xml.parse(level).getroot()
    width = int(top.attrib["width"])
    for element in (top, *top.iter("layer")):
        element.set("width", str(width * times))
    for data in top.iter("data"):
        cells, row = zlib.decompress(base64.b64decode(data.text or "")), 4 * width
        rows = (cells[at:at + row] * times for at in range(0, len(cells), row))
        data.text = base64.b64encode(zlib.compress(b"".join(rows))).decode()
    for group in top.iter("objectgroup"):
        group.extend([shifted(original, turn, width * int(top.attrib["tilewidth"]))
                      for turn in range(1, times) for original in group.findall("object")
                      if original.get("type") != "hero"])
    return bytes(xml.tostring(top))


def costs(pogo: Path, scratch: Path) -> Iterator[tuple[str, str]]:
    level = max((ASSETS / "levels").glob("*.tmx"), key=lambda path: path.stat().st_size)
    (scratch / "levels").mkdir()

    def count(times: int) -> int:
        (scratch / "levels" / "long.tmx").write_bytes(repeated(level, times))
        command = ["valgrind", "--tool=callgrind", "--toggle-collect=play_begin", "--callgrind-out-file=/dev/null",
                   str(pogo), "run", "long", "--game", str(ASSETS), "--mod", str(scratch), "--ticks", "0"]
        said = subprocess.run(command, check=True, capture_output=True, text=True).stderr
        return int(re.findall(r"Collected : (\d+)", said)[0])

    once, longer, longest = count(1), count(8), count(64)  # which keeps within the limit of a map's side
    yield f"instructions to load the largest demo level ({level.stem})", f"{once / 1e6:.0f} million"
    yield "the same, 8 and 64 times as long", f"{longer / once:.1f}x, {longest / once:.1f}x"
