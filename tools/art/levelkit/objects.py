"""The objects of a level, and the pictures that actors show in Tiled."""

import xml.etree.ElementTree as ET
from dataclasses import dataclass, field
from pathlib import Path

from tools.art.terrain.sheet import element

FLIPPED = 1 << 31


@dataclass(eq=False)
class Object:
    """Lengths are pixels. Given as the value of another object's property, it becomes a link."""

    kind: str
    x: float
    y: float
    name: str = ""
    properties: dict[str, "Value"] = field(default_factory=dict)
    size: tuple[float, float] | None = None
    gid: int = 0
    points: list[tuple[float, float]] = field(default_factory=list)
    closed: bool = False

    def set(self, **properties: "Value") -> "Object":
        self.properties.update(properties)
        return self


Value = bool | int | float | str | Object


@dataclass
class Picture:
    tile: int
    width: int
    height: int
    centred: bool


def actor_pictures(path: Path) -> dict[str, Picture]:
    """The first tile of each class in an image-collection tileset, or nothing if there is no such file."""
    pictures: dict[str, Picture] = {}
    root = ET.parse(path).getroot() if path.exists() else ET.Element("tileset")
    alignment = root.get("objectalignment", "unspecified")
    if alignment not in ("unspecified", "bottomleft", "bottom"):
        raise ValueError(f'{path}: set the object alignment to "bottom" or "bottomleft"')
    for tile in root.findall("tile"):
        image = tile.find("image")
        if image is not None:
            picture = Picture(int(tile.attrib["id"]), int(image.attrib["width"]), int(image.attrib["height"]),
                              alignment == "bottom")
            pictures.setdefault(tile.get("type", tile.get("class", "")), picture)
    return pictures


def number(value: float) -> str:
    return f"{value:.4f}".rstrip("0").rstrip(".")


def write_properties(parent: ET.Element, properties: dict[str, Value], ids: dict[Object, int]) -> None:
    if not properties:
        return
    node = element(parent, "properties")
    for name, value in sorted(properties.items()):
        if isinstance(value, Object):
            if value not in ids:
                raise ValueError(f'the property "{name}" links to an object of another level')
            element(node, "property", name=name, type="object", value=ids[value])
        elif isinstance(value, str):
            element(node, "property", name=name).set("value", value)
        else:
            element(node, "property", name=name, type=type(value).__name__, value=str(value).lower())


def write_object(parent: ET.Element, thing: Object, ids: dict[Object, int]) -> None:
    node = element(parent, "object", id=ids[thing], name=thing.name, type=thing.kind, gid=thing.gid or None,
                   x=number(thing.x), y=number(thing.y))
    if thing.size:
        node.attrib.update(width=number(thing.size[0]), height=number(thing.size[1]))
    write_properties(node, thing.properties, ids)
    if thing.points:
        element(node, "polygon" if thing.closed else "polyline",
                points=" ".join(f"{number(x - thing.x)},{number(y - thing.y)}" for x, y in thing.points))
    elif not thing.size:
        element(node, "point")
