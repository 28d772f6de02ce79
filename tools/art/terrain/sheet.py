"""A theme's tiles, props and backdrops, and how they are saved for Tiled."""

import xml.etree.ElementTree as ET
from dataclasses import dataclass, field
from itertools import count, product
from pathlib import Path

from .canvas import TILE, Canvas

COLUMNS = 24
# The neighbours of a cell in the order of Tiled's Wang ids. A shape has bit i set where neighbour i is joined.
AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
NORTH, EAST, SOUTH, WEST, INSIDE = 1, 4, 16, 64, 255


def tidy(shape: int) -> int:
    """Drops each corner that does not lie between two joined sides, which leaves 47 shapes."""
    for corner in (1, 3, 5, 7):
        if not shape >> corner - 1 & shape >> (corner + 1) % 8 & 1:
            shape &= ~(1 << corner)
    return shape


SHAPES = sorted({tidy(shape) for shape in range(256)})
Properties = dict[str, bool | int | float | str]


@dataclass
class Tile:
    picture: Canvas
    kind: str = ""
    properties: Properties = field(default_factory=dict)
    chance: float = 1
    frames: list[int] = field(default_factory=list)
    frame_ms: int = 0


@dataclass
class Backdrop:
    """A picture that repeats sideways, and how a level should hang it."""

    picture: Canvas
    parallax: tuple[float, float]
    repeats_down: bool = False
    front: bool = False


@dataclass
class Theme:
    name: str
    colour: str = "K"  # behind the backdrops
    tiles: dict[int, Tile] = field(default_factory=dict)
    terrains: dict[str, dict[int, list[int]]] = field(default_factory=dict)
    props: dict[str, Canvas] = field(default_factory=dict)
    backdrops: dict[str, Backdrop] = field(default_factory=dict)
    named: dict[str, list[int]] = field(default_factory=dict)
    stamps: dict[str, list[list[int]]] = field(default_factory=dict)
    first_row: int = 0

    def section(self) -> None:
        """Puts what follows on rows of its own."""
        self.first_row = max(self.tiles, default=-1) // COLUMNS + 1

    def _room(self, name: str, across: int, down: int) -> int:
        if across > COLUMNS:
            raise ValueError(f'the frames of "{name}" take {across} columns, and a sheet has {COLUMNS}')
        return next(start for start in count(self.first_row * COLUMNS) if start % COLUMNS + across <= COLUMNS
                    and all(start + y * COLUMNS + x not in self.tiles for x, y in product(range(across), range(down))))

    def add(self, name: str, *frames: Canvas, kind: str = "", chance: float = 1, ms: int = 170,
            properties: Properties | None = None, under: int | None = None) -> int:
        """Adds a tile, animated if it has several frames.

        Tiles that are used one over another are put `under` each other, so that Tiled picks them up together.
        """
        first = self._room(name, len(frames), 1) if under is None else under + COLUMNS
        for i, frame in enumerate(frames):
            self.tiles[first + i] = Tile(frame, kind, properties or {}, chance)
        self._animate(first, len(frames), 1, ms)
        self.named.setdefault(name, []).append(first)
        return first

    def stamp(self, name: str, *frames: Canvas, kind: str = "", ms: int = 170) -> None:
        """Adds a picture of several tiles, which keep their places on the sheet."""
        across, down = frames[0].width // TILE, frames[0].height // TILE
        first = self._room(name, across * len(frames), down)
        self.stamps[name] = [[first + y * COLUMNS + x for x in range(across)] for y in range(down)]
        for x, y in product(range(across), range(down)):
            for i, frame in enumerate(frames):
                self.tiles[first + y * COLUMNS + x + i * across] = Tile(frame.crop(x * TILE, y * TILE), kind)
            self._animate(first + y * COLUMNS + x, len(frames), across, ms)

    def _animate(self, first: int, frames: int, stride: int, ms: int) -> None:
        if frames > 1:
            self.tiles[first].frames = [first + i * stride for i in range(frames)]
            self.tiles[first].frame_ms = ms

    def join(self, terrain: str, shape: int, tile: int) -> None:
        self.terrains.setdefault(terrain, {}).setdefault(shape, []).append(tile)


def element(parent: ET.Element | None, tag: str, **attributes: object) -> ET.Element:
    """An XML element. Attributes that are None or empty are left out."""
    made = ET.Element(tag, {key: str(value) for key, value in attributes.items() if value not in (None, "")})
    if parent is not None:
        parent.append(made)
    return made


def write_xml(root: ET.Element, path: Path) -> None:
    ET.indent(root, " ")
    text = ET.tostring(root, encoding="unicode").replace(" />", "/>")
    path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n', encoding="utf-8")


def _save_picture(picture: Canvas, folder: Path, source: str, parent: ET.Element | None) -> None:
    (folder / source).parent.mkdir(parents=True, exist_ok=True)
    picture.paletted().save(folder / source, optimize=True, transparency=0)
    element(parent, "image", source=source, width=picture.width, height=picture.height)


def _describe_tile(root: ET.Element, number: int, tile: Tile) -> None:
    if not (tile.kind or tile.properties or tile.frames or tile.chance != 1):
        return
    node = element(root, "tile", id=number, type=tile.kind, probability=None if tile.chance == 1 else tile.chance)
    if tile.properties:
        properties = element(node, "properties")
        for name, value in tile.properties.items():
            if isinstance(value, str):
                element(properties, "property", name=name, value=value)
            else:
                element(properties, "property", name=name, type=type(value).__name__, value=str(value).lower())
    if tile.frames:
        animation = element(node, "animation")
        for frame in tile.frames:
            element(animation, "frame", tileid=frame, duration=tile.frame_ms)


def _describe_terrains(root: ET.Element, theme: Theme) -> None:
    sets = element(root, "wangsets")
    for name, shapes in theme.terrains.items():
        icon = shapes.get(EAST | SOUTH | 8, shapes[EAST])[0]
        node = element(sets, "wangset", name=name, type="mixed" if INSIDE in shapes else "edge", tile=icon)
        element(node, "wangcolor", name=name, color="#ff7700", tile=icon, probability=1)
        for number, shape in sorted((number, shape) for shape in shapes if shape for number in shapes[shape]):
            element(node, "wangtile", tileid=number, wangid=",".join(str(shape >> bit & 1) for bit in range(8)))


def save(theme: Theme, assets: Path) -> None:
    folder, rows = assets / "tilesets", max(theme.tiles) // COLUMNS + 1
    root = element(None, "tileset", version="1.8", name=theme.name, tilewidth=TILE, tileheight=TILE,
                   tilecount=rows * COLUMNS, columns=COLUMNS)
    sheet = Canvas(COLUMNS * TILE, rows * TILE)
    for number, tile in theme.tiles.items():
        sheet.paste(tile.picture, number % COLUMNS * TILE, number // COLUMNS * TILE)
    _save_picture(sheet, folder, f"{theme.name}.png", root)
    for number, tile in sorted(theme.tiles.items()):
        _describe_tile(root, number, tile)
    _describe_terrains(root, theme)
    write_xml(root, folder / f"{theme.name}.tsx")

    root = element(None, "tileset", version="1.8", name=f"{theme.name}_props",
                   tilewidth=max(prop.width for prop in theme.props.values()),
                   tileheight=max(prop.height for prop in theme.props.values()), tilecount=len(theme.props), columns=0)
    element(root, "grid", orientation="orthogonal", width=1, height=1)
    for number, (name, prop) in enumerate(theme.props.items()):
        _save_picture(prop, folder, f"{theme.name}/{name}.png", element(root, "tile", id=number))
    write_xml(root, folder / f"{theme.name}_props.tsx")

    for name, backdrop in theme.backdrops.items():
        _save_picture(backdrop.picture, assets / "backdrops", f"{theme.name}_{name}.png", None)
