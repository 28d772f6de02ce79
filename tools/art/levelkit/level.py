"""A level under construction. Positions are a column and a row, and may have fractions."""

import os
import xml.etree.ElementTree as ET
from collections.abc import Iterable
from itertools import chain, product
from pathlib import Path

from tools.art.palette import COLOURS
from tools.art.terrain.canvas import TILE, Canvas
from tools.art.terrain.sheet import COLUMNS, element, write_xml
from tools.art.terrain.themes import theme_named

from . import overhead, side
from .grid import Cell, Grid, Layers
from .objects import FLIPPED, Object, Value, actor_pictures, write_object, write_properties

ASSETS = Path(__file__).resolve().parents[3] / "assets"
VIEW = (384, 216)


class Level:
    def __init__(self, theme: str, text: str, marks: dict[str, str] | None = None, seed: int = 0,
                 decoration: float = 1, borrows: str = "") -> None:
        """`marks` gives the actor kind of each character that is not in the legend; "<kind" faces left.

        `borrows` names a second theme whose props may be used too.
        """
        self.theme, self.seed, self.decoration = theme_named(theme), seed, decoration
        self.grid = Grid(text.strip("\n").split("\n"))
        self.properties: dict[str, Value] = {}
        self.objects: dict[str, list[Object]] = {"props": [], "actors": [], "front props": []}
        self._painted: dict[str, set[Cell]] = {}
        self._placed: list[tuple[str, int, int, str]] = []
        self._pictures = actor_pictures(ASSETS / "tilesets" / "actors.tsx")
        self._first_gids = {theme: 1}
        self._props: dict[str, tuple[int, Canvas]] = {}
        gid = (max(self.theme.tiles) // COLUMNS + 1) * COLUMNS + 1
        for owner in [self.theme, theme_named(borrows)] if borrows else [self.theme]:
            self._first_gids[f"{owner.name}_props"] = gid
            self._props = {name: (gid + n, owner.props[name]) for n, name in enumerate(owner.props)} | self._props
            gid += len(owner.props)
        if self._pictures:
            self._first_gids["actors"] = gid
        self._marked: dict[str, list[Object]] = {}
        self._place_marks(marks or {})

    def _place_marks(self, marks: dict[str, str]) -> None:
        legend = overhead.LEGEND if self.theme.top_down else side.LEGEND
        if taken := sorted(set(marks) & set(legend)):
            raise ValueError(f"{taken} cannot be marks: the legend uses {legend}")
        for x, y in product(range(self.grid.width), range(self.grid.height)):
            mark = self.grid.at(x, y)
            if mark in marks:
                actor = self.actor(marks[mark].lstrip("<"), x, y, left=marks[mark].startswith("<"))
                self._marked.setdefault(mark, []).append(actor)
            elif mark not in legend:
                raise ValueError(f'"{mark}" at column {x}, row {y} is neither a mark nor one of {legend}')

    def marked(self, mark: str) -> list[Object]:
        """The actors that a mark placed, from left to right."""
        return self._marked.get(mark, [])

    def _add(self, layer: str, thing: Object) -> Object:
        self.objects[layer].append(thing)
        return thing

    def point(self, kind: str, x: float, y: float, /, name: str = "", **properties: Value) -> Object:
        """A point at the bottom centre of a cell."""
        return self._add("actors", Object(kind, (x + 0.5) * TILE, (y + 1) * TILE, name, properties))

    def actor(self, kind: str, x: float, y: float, /, left: bool = False, name: str = "",
              **properties: Value) -> Object:
        """An actor with its feet at the bottom centre of a cell: a tile object, or a point if it has no picture."""
        thing, picture = self.point(kind, x, y, name).set(**properties), self._pictures.get(kind)
        if picture:
            thing.gid = self._first_gids["actors"] + picture.tile | FLIPPED * left
            thing.size = picture.width, picture.height
            thing.x -= 0 if picture.centred else picture.width / 2
        elif left:
            thing.set(facing="left")
        return thing

    def rectangle(self, kind: str, x: float, y: float, width: float, height: float, /, name: str = "",
                  **properties: Value) -> Object:
        """A rectangle from its top left cell."""
        return self._add("actors", Object(kind, x * TILE, y * TILE, name, properties, (width * TILE, height * TILE)))

    def path(self, cells: Iterable[tuple[float, float]], /, kind: str = "", name: str = "", closed: bool = False,
             **properties: Value) -> Object:
        """A polyline, or if closed a polygon, through the bottom centres of cells."""
        points = [((x + 0.5) * TILE, (y + 1) * TILE) for x, y in cells]
        return self._add("actors", Object(kind, *points[0], name, properties, points=points, closed=closed))

    def prop(self, name: str, x: float, y: float, flip: bool = False, front: bool = False) -> None:
        """Stands a prop, or a picture made of tiles, on the bottom centre of a cell."""
        if name in self._props:
            gid, picture = self._props[name]
            thing = Object("", round((x + 0.5) * TILE - picture.width / 2), round((y + 1) * TILE),
                           size=(picture.width, picture.height), gid=gid | FLIPPED * flip)
            self._add("front props" if front else "props", thing)
        elif name in self.theme.stamps:
            rows = self.theme.stamps[name]
            self._placed.append(("foreground" if front else "scenery", int(x) - (len(rows[0]) - 1) // 2,
                                 int(y) + 1 - len(rows), name))
        else:
            raise ValueError(f'{self.theme.name} has no prop "{name}": {[*self._props, *self.theme.stamps]}')

    def behind(self, back: str, x: int, y: int, width: int, height: int, oval: bool = False) -> None:
        """Fills a rectangle, or the oval in it, with one of the legend's backgrounds, whatever the text has there."""
        if self.theme.top_down or back not in side.BACKS:
            raise ValueError(f'"{back}" is not a background; a level seen from the side has {"".join(side.BACKS)}')
        for dx, dy in product(range(width), range(height)):
            within = ((dx + 0.5) / width - 0.5) ** 2 + ((dy + 0.5) / height - 0.5) ** 2 <= 0.25
            if self.grid.holds(x + dx, y + dy) and (within or not oval):
                self._painted.setdefault(back, set()).add((x + dx, y + dy))

    def _layers(self) -> Layers:
        layers = Layers(self.theme, overhead.LAYERS if self.theme.top_down else side.LAYERS, self.seed)
        if self.theme.top_down:
            overhead.lay(layers, self.grid, self.decoration)
        else:
            side.lay(layers, self.grid, self._painted, self.decoration)
        for layer, x, y, name in self._placed:
            layers.stamp(layer, x, y, name)
        return layers

    def _write_backdrops(self, root: ET.Element, assets: str) -> None:
        for backdrop in self.theme.backdrops:
            picture = backdrop.picture
            node = element(root, "imagelayer", id=0, name=backdrop.name, locked=1, offsetx=0,
                           offsety=self.grid.height * TILE - picture.height, parallaxx=backdrop.parallax[0],
                           parallaxy=backdrop.parallax[1], repeatx=1, repeaty=1 if backdrop.repeats_down else None)
            element(node, "image", source=f"{assets}/backdrops/{self.theme.name}_{backdrop.name}.png",
                    width=picture.width, height=picture.height)

    def _write_tiles(self, root: ET.Element, name: str, cells: dict[Cell, int]) -> None:
        width, height = self.grid.width, self.grid.height
        rows = (",".join(str(cells.get((x, y), -1) + 1) for x in range(width)) for y in range(height))
        node = element(root, "layer", id=0, name=name, width=width, height=height)
        element(node, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"

    def save(self, path: Path | str) -> None:
        folder, theme = Path(path).resolve().parent, self.theme
        assets = ".." if folder.parent == ASSETS else Path(os.path.relpath(ASSETS, folder)).as_posix()
        ids = {thing: n for n, thing in enumerate(chain(*self.objects.values()), 1)}
        root = element(None, "map", version="1.8", orientation="orthogonal", renderorder="right-down",
                       width=self.grid.width, height=self.grid.height, tilewidth=TILE, tileheight=TILE, infinite=0,
                       backgroundcolor="#" + bytes(COLOURS[theme.colour][:3]).hex())
        if theme.backdrops:
            # With the view in the bottom left corner, every backdrop is where it would be without parallax.
            root.attrib.update(parallaxoriginx=str(VIEW[0] // 2),
                               parallaxoriginy=str(self.grid.height * TILE - VIEW[1] // 2))
        write_properties(root, self.properties, ids)
        for name, gid in self._first_gids.items():
            element(root, "tileset", firstgid=gid, source=f"{assets}/tilesets/{name}.tsx")
        self._write_backdrops(root, assets)
        for name, cells in self._layers().cells.items():
            if name not in self.objects:
                self._write_tiles(root, name, cells)
            elif self.objects[name] or name != "front props":
                group = element(root, "objectgroup", id=0, name=name, draworder="index")
                for thing in self.objects[name]:
                    write_object(group, thing, ids)
        layers = root.findall("*[@id]")
        for n, layer in enumerate(layers, 1):
            layer.set("id", str(n))
        root.attrib.update(nextlayerid=str(len(layers) + 1), nextobjectid=str(len(ids) + 1))
        folder.mkdir(parents=True, exist_ok=True)
        write_xml(root, Path(path))
