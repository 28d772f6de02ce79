"""Drives the built program from outside: scratch games, maps drawn as text, and traces.

    class Walking(driver.Case):
        def test_walks_right(self):
            game = self.game(WALKER, ["w...", "####"], w="walker")
            self.assertEqual(game.trace(ticks=3).column("walker", "x"), [8, 9, 10, 11])
"""

import itertools
import json
import os
import re
import struct
import subprocess
import tempfile
import unittest
import xml.etree.ElementTree as xml
import zlib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ASSETS = ROOT / "assets"
PROGRAM = Path(os.environ.get("POGO", ROOT / "build" / "pogo")).resolve()

GRID = 16
# The characters that stand for tiles, with each one's class and properties.
LEGEND = [
    ("#", "solid", {}),
    ("=", "platform", {}),
    ("/", "slope", {"left": 0, "right": GRID}),
    ("\\", "slope", {"left": GRID, "right": 0}),
    ("|", "pole", {}),
    ("^", "hazard", {}),
]


def plain_png(width, height, colour=b"\x80\x60\x40"):
    """An image of one RGB colour."""
    parts = [(b"IHDR", struct.pack(">2I5B", width, height, 8, 2, 0, 0, 0)),
             (b"IDAT", zlib.compress(b"".join(b"\0" + colour * width for _ in range(height)))),
             (b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        len(data).to_bytes(4, "big") + tag + data + zlib.crc32(tag + data).to_bytes(4, "big") for tag, data in parts)


def add(parent, tag, properties=None, **attributes):
    element = xml.SubElement(parent, tag, {key: str(value) for key, value in attributes.items()})
    if properties:
        holder = add(element, "properties")
        for name, value in properties.items():
            sort = "string" if isinstance(value, str) else type(value).__name__
            add(holder, "property", name=name, type=sort, value=json.dumps(value) if sort == "bool" else value)
    return element


def map_text(rows, **things):
    """A Tiled map, whose tiles are those of LEGEND. Dots and spaces are empty.

    Any other character is an actor that stands at the bottom centre of its cell. `things` gives its kind, as in
    h="hero", or a dictionary of "kind", "name" and properties. An actor's name is its kind unless one is given.
    """
    width, numbers = max(map(len, rows)), {mark: index + 1 for index, (mark, _, _) in enumerate(LEGEND)}
    top = add(xml.Element("document"), "map", version="1.10", orientation="orthogonal", width=width, height=len(rows),
              tilewidth=GRID, tileheight=GRID)
    tileset = add(top, "tileset", firstgid=1, name="legend", tilewidth=GRID, tileheight=GRID, tilecount=len(LEGEND),
                  columns=len(LEGEND))
    add(tileset, "image", source="../tilesets/legend.png", width=GRID * len(LEGEND), height=GRID)
    for index, (_, tile_class, properties) in enumerate(LEGEND):
        add(tileset, "tile", properties, id=index, type=tile_class)
    cells = (str(numbers.get(mark, 0)) for row in rows for mark in row.ljust(width))
    add(add(top, "layer", id=1, name="ground", width=width, height=len(rows)), "data", encoding="csv").text = \
        ",".join(cells)
    actors = add(top, "objectgroup", id=2, name="actors")
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            if mark not in numbers and mark not in ". ":
                given = {"kind": things[mark]} if isinstance(things[mark], str) else dict(things[mark])
                kind = given.pop("kind")
                name = given.pop("name", kind)
                add(add(actors, "object", given, id=len(actors) + 1, name=name, type=kind, x=GRID * x + GRID // 2,
                        y=GRID * (y + 1)), "point")
    xml.indent(top)
    return xml.tostring(top, encoding="unicode") + "\n"


def build_setting(name):
    return re.search(rf"^{name}:\w+=(.*)$", (PROGRAM.parent / "CMakeCache.txt").read_text(), re.MULTILINE)[1]


def order(values):
    """The values with each run of equal ones given once, such as the actions that an actor went through."""
    return [value for value, _ in itertools.groupby(values)]


class Trace:
    """The lines of a trace. `trace[0]` is the starting state, and `trace[-1]` the last."""

    def __init__(self, text):
        self.lines = [json.loads(line) for line in text.splitlines()]

    def __getitem__(self, index):
        return self.lines[index]

    def __len__(self):
        return len(self.lines)

    def find(self, name, index=-1):
        """The actors on one line that have this name or kind."""
        return [actor for actor in self.lines[index]["actors"] if name in (actor["name"], actor["kind"])]

    def column(self, name, key):
        """A member or variable of the first such actor on every line; None where there is none."""
        found = (self.find(name, index) for index in range(len(self)))
        return [{**actors[0]["vars"], **actors[0]}[key] if actors else None for actors in found]

    def each(self, key):
        """A member of every line, such as "hash"."""
        return [line[key] for line in self.lines]


class Folder:
    """A scratch game or mod."""

    def __init__(self, case, flags):
        self.case, self.path = case, case.folder()
        self.flags = [*flags, self.path]

    def write(self, name, data):
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return path

    def level(self, name, rows, **things):
        self.write("tilesets/legend.png", plain_png(GRID * len(LEGEND), GRID))
        return self.write(f"levels/{name}.tmx", map_text(rows, **things))

    def pogo(self, command, *words, **options):
        """As Case.pogo, with this game or mod."""
        return self.case.pogo(command, *self.flags, *words, **options)

    def trace(self, *words, level="test", ticks=None, buttons=None):
        """Runs a level. `buttons` is the text of an input file. With `level=None` none is named."""
        words = [*([level] if level else []), *words]
        if ticks is not None:
            words += ["--ticks", ticks]
        if buttons is not None:
            words += ["--input", self.case.file("buttons.txt", buttons)]
        return Trace(self.pogo("run", *words, "--trace", "-").stdout)


class Case(unittest.TestCase):
    """A test whose scratch files are removed when it ends."""

    def folder(self):
        scratch = tempfile.TemporaryDirectory(prefix="pogo-test-")
        self.addCleanup(scratch.cleanup)
        return Path(scratch.name)

    def file(self, name, data=None):
        """A path in a folder of its own. The file exists only if there is data for it."""
        path = self.folder() / name
        if data is not None:
            path.write_bytes(data.encode() if isinstance(data, str) else data)
        return path

    def game(self, lua="", rows=None, settings="game {}", **things):
        """A whole game. `lua` is actors/test.lua, `settings` is game.lua, and the rest is the level `test`."""
        game = self._filled(Folder(self, ["--game"]), lua, rows, things)
        game.write("game.lua", settings)
        return game

    def mod(self, lua="", rows=None, **things):
        """The same, laid over the demo."""
        return self._filled(Folder(self, ["--game", ASSETS, "--mod"]), lua, rows, things)

    @staticmethod
    def _filled(folder, lua, rows, things):
        if lua:
            folder.write("actors/test.lua", lua)
        if rows:
            folder.level("test", rows, **things)
        return folder

    def environment(self):
        """No display, and a user folder of the test's own."""
        kept = {name: value for name, value in os.environ.items() if not name.endswith("DISPLAY")}
        return {**kept, "XDG_DATA_HOME": str(self.folder())}

    def pogo(self, *words, status=0, says=(), **options):
        """Runs the program. Checks its exit status, and that standard error holds each text in `says`."""
        options = {"env": self.environment(), "timeout": 120, "stdin": subprocess.DEVNULL, **options}
        done = subprocess.run([PROGRAM, *map(str, words)], capture_output=True, encoding="utf-8", errors="replace",
                              **options)
        self.assertEqual(done.returncode, status, done.stderr)
        for text in [says] if isinstance(says, str) else says:
            self.assertIn(text, done.stderr)
        return done


main = unittest.main
