"""A level made from a plan, with ways to furnish it many things at a time. Places are written as "12,30 18,27"."""

import xml.etree.ElementTree as ET
from math import ceil

from tools.art.terrain.canvas import TILE

from . import side
from .grid import Cell, Grid, Layers
from .level import Level
from .objects import Object, Value, write_properties
from .plan import Plan, points


class Interior(Level):
    def __init__(self, theme: str, plan: Plan, seed: int, borrows: str = "") -> None:
        super().__init__(theme, plan.text(), seed=seed, borrows=borrows)
        self._switched: dict[str, tuple[Grid, bool]] = {}
        self.chains: dict[Cell, str] = {}  # pictures of one tile, for a layer in front of the scenery

    def _last_open(self, x: float, y: float, way: int, stops: str) -> int:
        """The row at which a thing comes to rest, going down or up from an open cell."""
        column, row = int(x + 0.5), int(y)
        if self.grid.at(column, row) in "#B":
            raise ValueError(f"column {x}, row {y} is in the ground")
        while self.grid.at(column, row + way) not in stops:
            row += way
        return row

    def _floor(self, x: float, y: float) -> int:
        return self._last_open(x, y, 1, "#B+" + "".join(side.PLATFORMS))

    def put(self, kind: str, x: float, y: float, /, **properties: Value) -> Object:
        """An actor on the first floor under a cell. "<kind" faces left."""
        row = self._floor(x, y)
        if self.grid.at(int(x + 0.5), row) in side.SLOPES:
            raise ValueError(f"the {kind} in column {x} would start inside the slope in row {row}")
        return self.actor(kind.lstrip("<"), x, row, left=kind.startswith("<")).set(**properties)

    def items(self, kind: str, places: str, **properties: Value) -> None:
        for x, y in points(places):
            self.actor(kind, x, y).set(**properties)

    def trail(self, kind: str, ends: str, count: int, arch: float = 0) -> None:
        """Pickups in a line between two cells, or in an arc whose middle is `arch` rows higher."""
        (left, top), (right, bottom) = points(ends)
        for n in range(count):
            along = n / (count - 1)
            x, y = left + (right - left) * along, top + (bottom - top) * along - arch * 4 * along * (1 - along)
            self.actor(kind, round(x * 8) / 8, round(y * 8) / 8)

    def stand(self, **places: str) -> None:
        """Props by name, each on the first floor under its place. Every other one is mirrored."""
        for name, text in places.items():
            for n, (x, y) in enumerate(points(text)):
                self.prop(name, x, self._floor(x, y), flip=n % 2 == 1)

    def hang(self, **places: str) -> None:
        """Props by name, each from the first roof over its place."""
        for name, text in places.items():
            rows = ceil(self._props[name][1].height / TILE) if name in self._props else len(self.theme.stamps[name])
            for x, y in points(text):
                self.prop(name, x, self._last_open(x, y, -1, "#B=") + rows - 1)

    def fix(self, **places: str) -> None:
        """Props by name, each just where it is told."""
        for name, text in places.items():
            for x, y in points(text):
                self.prop(name, x, y)

    def run(self, name: str, text: str, step: int = 1) -> None:
        """Repeats a prop along rows, each written as its column, row and length."""
        for x, y, length in (map(int, row.split(",")) for row in text.split()):
            for column in range(x, x + length, step):
                self.prop(name, column, y)

    def backs(self, back: str, text: str, oval: bool = False) -> None:
        """A background over rectangles, each written as its column, row, width and height."""
        for x, y, width, height in (map(int, area.split(",")) for area in text.split()):
            self.behind(back, x, y, width, height, oval)

    def switched(self, name: str, on: bool) -> Plan:
        """A copy of the plan. What is added to it goes on a tile layer of this name, for a switch to work."""
        plan = Plan(self.grid.width, self.grid.height)
        plan.rows = self.grid.copy().rows
        self._switched[name] = plan, on
        return plan

    def _bare(self, grid: Grid) -> dict[str, dict[Cell, int]]:
        layers = Layers(self.theme, side.LAYERS, self.seed)
        side.lay(layers, grid, {}, 0)
        return layers.cells

    def _layers(self) -> Layers:
        layers = super()._layers()
        without = self._bare(self.grid) if self._switched else {}
        ordered = list(layers.cells.items())
        for name, (plan, _) in self._switched.items():
            drawn = self._bare(plan)
            added = {cell: tile for layer in ("scenery", "ground top", "ground") for cell, tile in drawn[layer].items()
                     if cell not in without[layer]}
            ordered.insert(side.LAYERS.index("ground top"), (name, added))
        if self.chains:
            links = {cell: self.theme.stamps[name][0][0] for cell, name in self.chains.items()}
            ordered.insert(side.LAYERS.index("ground top"), ("chains", links))
        layers.cells = dict(ordered)
        return layers

    def _write_backdrops(self, root: ET.Element, assets: str) -> None:
        """Indoors they repeat downward, so they need no offset, which would widen a picture of the map."""
        super()._write_backdrops(root, assets)
        for layer in root.iter("imagelayer"):
            layer.set("offsety", "0")

    def _write_tiles(self, root: ET.Element, name: str, cells: dict[Cell, int]) -> None:
        super()._write_tiles(root, name, cells)
        if name in self._switched and not self._switched[name][1]:
            write_properties(root[-1], {"on": False}, {})
            root[-1][:] = reversed(root[-1])
