"""Tiles for a level seen from above.

    .  grass      ,  sand or bare earth    :  path      =  |  bridges
    ~  water      T  forest or hedge       ^  mountains or graves      #  wall      X  unseen, under a prop

All on the second line are solid.
"""

from itertools import product

from tools.art.terrain.sheet import INSIDE

from .grid import Grid, Layers

LAYERS = ("earth", "grass", "paths", "scenery", "water", "obstacles", "props", "actors", "foreground", "front props")
LEGEND = ".,:=|~T^#X"
GRASS = ".:T^#X"


def lay(layers: Layers, text: Grid, decoration: float) -> None:
    grid = text.copy()
    for x, y in product(range(grid.width), range(grid.height)):
        if text.at(x, y) not in LEGEND:
            around = [text.at(x + dx, y + dy) for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))]
            grid.rows[y][x] = max(":.,", key=lambda ground: around.count(ground) * (3 if ground == ":" else 1))
    for x, y in grid.find(LEGEND):
        layers.put("earth", x, y, "earth")
    layers.paint("grass", "grass", grid, GRASS)
    layers.paint("paths", "path", grid, ":", "=|")
    layers.paint("water", "water", grid, "~", "=|")
    for character, terrain in (("T", "thicket"), ("^", "rocks"), ("#", "wall")):
        if terrain in layers.theme.terrains:
            layers.paint("obstacles", terrain, grid, character)
        else:
            for x, y in grid.find(character):
                layers.put("obstacles", x, y, terrain)
    for x, y in grid.find("X"):
        layers.put("obstacles", x, y, "unseen")
    for x, y in grid.find("=|"):
        layers.join("paths", x, y, "shallows", grid.shape(x, y, "~=|"))
        layers.put("water", x, y, "bridge across" if grid.at(x, y) == "=" else "bridge down")
    for x, y in grid.find("."):
        rng = layers.chance("patch", x, y)
        room = all(grid.at(x + dx, y + dy) == "." and grid.shape(x + dx, y + dy, GRASS) == INSIDE
                   and (x + dx, y + dy) not in layers.cells["scenery"] for dx, dy in product(range(3), range(2)))
        if room and rng.random() < 0.15 * decoration:
            layers.stamp("scenery", x, y, rng.choice([name for name in layers.theme.stamps if "patch" in name]))
        elif grid.shape(x, y, GRASS) == INSIDE and (x, y) not in layers.cells["scenery"]:
            layers.scatter("scenery", x, y, "floor", 0.14 * decoration)
