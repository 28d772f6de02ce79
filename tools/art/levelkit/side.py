r"""Tiles for a level seen from the side.

    #  ground         B  built blocks      %  fake ground, which hides what is in it
    /  \  slopes: one is 45 degrees, two side by side are a half slope; under ground they are ceilings
    =  -  ~  one-way platforms             |  pole        +  pole through a floor or platform
    ^  v  spikes      w  deadly liquid     !  harmless fall of liquid
    :  rough back wall    ;  built back wall    T  trunk or pillar    L  leaves or clutter    F  foreground cover
"""

from itertools import product

from tools.art.terrain.sheet import EAST, INSIDE, WEST

from .grid import Cell, Grid, Layers

LAYERS = ("walls", "pillars", "clutter", "props", "scenery", "ground top", "ground", "poles", "actors", "foreground",
          "front props")
SLOPES = "/\\"
EARTH = "#%" + SLOPES
SOLID = EARTH + "B"
PLATFORMS = {"=": "plank", "-": "beam", "~": "pad"}
BACKS = {":": ("walls", "wall"), ";": ("walls", "panel"), "T": ("pillars", "trunk"), "L": ("clutter", "leaves"),
         "F": ("foreground", "cover"), "%": ("foreground", "fake")}
LEGEND = "." + SOLID + "".join(PLATFORMS) + "|+^vw!" + "".join(BACKS)


def _between(grid: Grid, x: int, y: int, back: str) -> bool:
    """Whether a cell with something else in it lies in a stretch of `back`."""
    def meets(dx: int, dy: int) -> str:
        line = (grid.at(x + dx * step, y + dy * step) for step in range(1, 40))
        return next((found for found in line if found in "." + SOLID or found in BACKS), "#")
    return any(back in pair and all(end in back + SOLID for end in pair)
               for pair in ((meets(-1, 0), meets(1, 0)), (meets(0, -1), meets(0, 1))))


def spread(grid: Grid, back: str) -> Grid:
    """Where a background lies: where it is written, and behind the platforms, poles and actors within it."""
    result = Grid(["." * grid.width] * grid.height)
    for x, y in product(range(grid.width), range(grid.height)):
        here = grid.at(x, y)
        if here == back or here not in "." + SOLID and here not in BACKS and _between(grid, x, y, back):
            result.rows[y][x] = back
    return result


def _backgrounds(layers: Layers, grid: Grid, backs: dict[str, Grid]) -> None:
    """A background runs on behind the ground that it touches, so that no sky shows between them."""
    for back, reach in ((":", 1), (";", 1), ("T", 0), ("L", 1)):
        area = backs[back].copy()
        for (x, y), dx, dy in product(backs[back].find(back), range(-reach, reach + 1), (-1, 0, 1)):
            round_corner = dx and dy and grid.at(x + dx, y) not in SOLID + "+" and backs[back].at(x + dx, y) != back
            if grid.at(x + dx, y + dy) in SOLID + "+" and grid.holds(x + dx, y + dy) and not round_corner:
                area.rows[y + dy][x + dx] = back
        layers.paint(*BACKS[back], area, back)
    layers.paint(*BACKS["F"], backs["F"], "F")


def _slope(layers: Layers, grid: Grid, x: int, y: int) -> None:
    here = grid.at(x, y)
    hanging = grid.at(x, y - 1) in "#%" and grid.at(x, y + 1) not in SOLID
    before = next(n for n in range(x + 1) if n == x or grid.at(x - n - 1, y) != here)
    first, last = (0, 16) if (here == "/") != hanging else (16, 0)
    if before % 2:
        first = 8
    elif x + 1 < grid.width and grid.at(x + 1, y) == here:
        last = 8
    name, inward = f"{'ceiling' if hanging else 'slope'} {first} {last}", -1 if hanging else 1
    if grid.at(x, y + inward) not in "#%":
        raise ValueError(f"the slope at column {x}, row {y} needs ground (#) under it or over it")
    layers.put("ground", x, y, name)
    if not hanging:
        layers.put("ground top", x, y - 1, f"{name} top")
    if grid.at(x, y + inward) == "#" and grid.at(x, y + 2 * inward) in SOLID:
        layers.put("ground", x, y + inward, f"{name} base")


def _ground(layers: Layers, grid: Grid) -> None:
    layers.paint("ground", "ground", grid, "#", EARTH + "+")
    layers.paint("ground", "block", grid, "B", "+")
    layers.paint("foreground", "fake", grid, "%", EARTH)
    for characters, joins, terrain in (("#%", EARTH + "+", "ground top"), ("B", "B+", "block top")):
        for x, y in grid.find(characters):
            if grid.at(x, y - 1) not in SOLID + "+":
                ends = grid.ends(x, y, joins) | grid.ends(x, y - 1, SOLID)
                layers.join("ground top", x, y - 1, terrain, ends)
    for x, y in grid.find(SLOPES):
        _slope(layers, grid, x, y)
    for character, terrain in PLATFORMS.items():
        for x, y in grid.find(character + "+"):
            if grid.at(x, y) == character or character in (grid.at(x - 1, y), grid.at(x + 1, y)):
                ends = grid.ends(x, y, character + "+" + ("T#" if character == "-" else ""))
                layers.join("ground", x, y, terrain, ends)
                layers.join("ground top", x, y - 1, f"{terrain} top", ends)


def _poles(layers: Layers, grid: Grid) -> None:
    for x, y in grid.find("|+"):
        layers.put("poles", x, y, "pole" if grid.at(x, y - 1) in "|+" + SOLID else "pole top")
        beside = grid.at(x - 1, y) + grid.at(x + 1, y)
        if grid.at(x, y) == "|" or any(character in beside for character in PLATFORMS):
            continue
        if "#" in beside or "B" in beside:
            terrain = "ground" if "#" in beside else "block"
            layers.put("ground", x, y, f"{terrain} hole")
            layers.put("ground top", x, y - 1, f"{terrain} hole top")
            layers.put("foreground", x, y, f"{terrain} hole front")
        else:
            layers.join("ground", x, y, "plank", EAST | WEST)


def _hazards(layers: Layers, grid: Grid) -> None:
    for character, name in (("^", "spikes"), ("v", "spikes down")):
        for x, y in grid.find(character):
            layers.put("ground", x, y, name)
    for x, y in grid.find("w"):
        name = "liquid" if y and grid.at(x, y - 1) in "w" + SOLID else "liquid top"
        layers.put("ground", x, y, name)
        for dx, dy in ((-1, 0), (1, 0), (0, 1), (-1, 1), (1, 1)):
            if grid.at(x + dx, y + dy) in SOLID:
                layers.put("scenery", x + dx, y + dy, "bank")
        if grid.at(x, y - 1) == "!":
            layers.put("scenery", x, y, "fall")
    for x, y in grid.find("!"):
        layers.put("scenery", x, y, "fall" if grid.at(x, y - 1) in "!" + SOLID else "fall top")


def _decorate(layers: Layers, grid: Grid, amount: float) -> None:
    inside = set(layers.theme.terrains["ground"][INSIDE])
    buried = [name for name in layers.theme.stamps if name.startswith("buried")]
    for x, y in grid.find("#"):
        if grid.at(x, y - 1) not in SOLID + "^w!|":
            layers.scatter("scenery", x, y - 1, "floor", 0.45 * amount)
        if grid.at(x, y + 1) not in SOLID + "vw!|":
            layers.scatter("scenery", x, y + 1, "ceiling", 0.45 * amount)
        rng = layers.chance("buried", x, y)
        room = all(layers.cells["ground"].get((x + dx, y + dy)) in inside for dx in (0, 1) for dy in (0, 1))
        if room and rng.random() < 0.012 * len(buried) * amount:
            layers.stamp("ground", x, y, rng.choice(buried))


def lay(layers: Layers, grid: Grid, painted: dict[str, set[Cell]], decoration: float) -> None:
    backs = {back: spread(grid, back) for back in BACKS}
    for back, cells in painted.items():
        for x, y in cells:
            backs[back].rows[y][x] = back
    ground = grid.copy()
    for x, y in backs["%"].find("%"):
        ground.rows[y][x] = "%"
    _backgrounds(layers, ground, backs)
    _ground(layers, ground)
    _poles(layers, grid)
    _hazards(layers, grid)
    _decorate(layers, ground, decoration)
