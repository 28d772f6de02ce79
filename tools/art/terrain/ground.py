"""Tiles that join up. Each is cut from the middle of a patch of 3 x 3 cells, so that it fits its neighbours."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from random import Random

import numpy as np

from .canvas import TILE, Canvas, Field, Mask, blur, depth, grow, rim, shift, shrink
from .sheet import AROUND, EAST, INSIDE, SHAPES, WEST, Properties, Theme

PATCH = 3 * TILE
STRAIGHT_EDGES = (124, 241, 199, 31)
SLOPES = ((0, 8), (8, 16), (16, 8), (8, 0), (0, 16), (16, 0))
ENDS = (0, EAST, EAST | WEST, WEST)
# Things are seen from above and from the right. A top face reaches BACK px above the line that actors stand on and
# FRONT px below it, and leans SIDE px to the right on the way, which is also the width of a side face.
BACK, FRONT, SIDE = 6, 6, 7
DEEP = BACK + FRONT

# Draws a material over a patch, given where it lies and the number of a variant.
Painter = Callable[[Mask, int], Canvas]


def patch(shape: int) -> Mask:
    cells = np.zeros((3, 3), dtype=bool)
    cells[1, 1] = True
    for bit, (dx, dy) in enumerate(AROUND):
        cells[1 + dy, 1 + dx] = shape >> bit & 1
    return cells.repeat(TILE, 0).repeat(TILE, 1)


def middle(c: Canvas, row: int = 1) -> Canvas:
    return c.crop(TILE, row * TILE)


def worn(area: Mask, variant: int, inset: float, rough: float, softness: int = 8) -> Mask:
    """Rounds an area and makes its edge wander, alike at the borders of every tile."""
    c, tile = Canvas(PATCH, PATCH), Canvas()
    inner = np.sin(c.x % TILE / 15 * np.pi) ** 2 + np.sin(c.y % TILE / 15 * np.pi) ** 2
    own = np.minimum(inner, 1) * (np.tile(tile.noise(variant + 5, 3, 3), (3, 3)) - 0.5)
    wander = np.tile(tile.noise(3, 4, 4), (3, 3)) - 0.5 + own * 1.5
    shape = area & (blur(area.astype(float), softness) + wander * rough * 0.5 > 0.5 + inset) | shrink(area, 7)
    return area & (blur(shape.astype(float), 1) > 0.5)


def add_terrain(theme: Theme, name: str, paint: Painter, kind: str = "", fills: int = 6, edges: int = 4,
                properties: Properties | None = None) -> None:
    theme.section()
    for shape in SHAPES:
        for variant in range(fills if shape == INSIDE else edges if shape in STRAIGHT_EDGES else 1):
            picture = middle(paint(patch(shape), variant))
            theme.join(name, shape, theme.add(name, picture, kind=kind, properties=properties))


def crowd(sprite: Callable[[int], Canvas], under: str, sides: bool = False) -> Painter:
    """A material made of overlapping things: one in each cell, one where four meet and, with `sides`, where two do."""
    def paint(area: Mask, variant: int) -> Canvas:
        c = Canvas(PATCH, PATCH)
        if under:
            c.fill(shrink(area, 6), under)
        for y, x in product(range(8, PATCH, 8), repeat=2):
            if area[y - 1:y + 1, x - 1:x + 1].all() and (sides or x % TILE == y % TILE):
                thing = sprite(variant + 3 if x == y == 24 else x // 8 % 2 + y // 8 % 2)
                c.paste(thing, x - thing.width // 2, y - thing.height // 2)
        return c
    return paint


def cobbles(area: Mask, variant: int, ramp: str, fill: Canvas) -> Canvas:
    """Stones in gap, shade, face and light along the edges of an area, with `fill` further in."""
    c, rng = Canvas(PATCH, PATCH), Random(variant)
    seeds = [(x + dx, y + dy) for x, y in product(range(0, PATCH + 1, TILE), repeat=2)
             for dx, dy in ((0, 3), (-1, 11), (8, -1))]
    for x, y in product(range(0, PATCH, TILE), repeat=2):
        own = (((8, 8),), ((6, 7), (10, 11)), ((9, 10),), ((10, 6), (6, 11)))[variant % 4 if x == y == TILE else 0]
        seeds += [(x + dx, y + dy) for dx, dy in own]
    far = np.array([np.hypot(c.x - x, (c.y - y) * 1.15) for x, y in seeds])
    nearest, near = far.argmin(0), grow(~area, 8)
    near |= shift(~area, 0, 12) | shift(~area, 7, 11) | shift(~area, -7, 11)
    c.cover(area, fill)
    for i, (x, y) in enumerate(seeds):
        if near[min(max(y, 0), PATCH - 1), min(max(x, 0), PATCH - 1)] and 4 < x < 44 and 2 < y < 46:
            cell = (nearest == i) & area
            stone = cell & shift(cell, -1, 0) & shift(cell, 0, -1) & (far[i] < 5.6)
            c.fill(grow(stone) & area, ramp[0])
            c.fill(stone, ramp[1])
            c.fill(stone & ~rim(stone, 1, 2), ramp[2])
            c.fill(rim(stone, 0, -1) & (c.x < x + rng.randint(0, 2)) & (c.y < y), ramp[3])
            if 20 < x < 28 and 20 < y < 28 and rng.random() < 0.5:
                c.swap(ramp[2:], ramp[1:3], stone)
    return c


def sweep(front: Mask, deep: int = DEEP) -> tuple[Field, Mask]:
    """Draws a front face back into the picture: how far back each pixel of its top lies (or 0), and all it covers."""
    back, covered = np.zeros(front.shape), front.copy()
    for step in range(1, deep + 1):
        moved = shift(front, round(step * SIDE / DEEP), -step)
        back[rim(moved, 0, -1) & ~covered] = step
        covered |= moved
    return back, covered


def paint_top(c: Canvas, back: Field, rows: str, speckle: str = "", joints: str = "", variant: int = 0) -> None:
    """Paints a top face in `rows` of keys from its back to its front, with specks or with joints that lean."""
    deep, top = int(back.max()), back > 0
    for step in range(1, deep + 1):
        c.fill(back == step, rows[(deep - step) * len(rows) // deep])
    along = (c.x - np.round(back * SIDE / DEEP)).astype(int) % TILE
    if speckle:
        spots = Canvas().noise(variant, 5, 16)[back.astype(int) % TILE, along] > 0.8
        c.fill(spots & (back > 1) & (back < deep - 1), speckle)
    if joints:
        c.fill(top & (along % (TILE // len(joints)) == 3), joints[0])


def _wander(c: Canvas, back: Field, variant: int) -> Field:
    bumps = Canvas().noise(variant + 2, 6, 5)[back.astype(int), (c.x - back // 2).astype(int) % TILE]
    return np.where((back > 1) & (back < DEEP), np.clip(back + np.round(bumps * 3 - 1.5), 2, DEEP - 1), back)


@dataclass
class Ground:
    """Solid ground in the tilted look: a front face, a top face that actors stand in the middle of, and a dark side."""

    body: Painter
    top: str  # the rows of the top face from back to front, stretched to twelve
    speckle: str
    lip: str  # the overhanging fringe: its face and its outline
    drips: tuple[str, ...]  # for each variant, how far the fringe hangs in each column: 0 to 6
    darker: tuple[str, str]  # colours of the body, and what they become in shadow
    edge: str = "K"
    rough: float = 0.5
    blades: str = "0" * TILE  # how far the back edge sticks up in each column
    side: str = "Kkn"  # the side face: its courses, its colour and its flecks
    joints: str = ""  # the colour of the joints between slabs or boards, once for each to a tile
    verge: bool = False  # whether the rows of the top face wander, as the edges of a path do
    shaded: tuple[str, str] = ("", "")  # colours of the top face, and what they become in shadow

    def paint(self, area: Mask, variant: int, sloping: bool = False) -> Canvas:
        shape = area
        if self.rough and not sloping:
            shape = worn(area, variant, 0.1 * self.rough, self.rough, 6) | area & shift(~area, 0, FRONT + 3)
        c = self.body(shape, variant)
        c.swap(*self.darker, rim(shape, 0, 3))
        back, front, side = self._slope_faces(area) if sloping else self._faces(area, shape)
        top = back > 0
        c.fill(~front, ".")
        self._paint_side(c, side, front, variant)
        whole = front | side | top
        c.fill(whole & ~shrink(whole), self.edge)
        self._paint_fringe(c, top, front, side, variant)
        paint_top(c, _wander(c, back, variant) if self.verge else back, self.top, self.speckle, self.joints, variant)
        if sloping and area[:, 0].sum() > area[:, -1].sum():
            c.swap(*self.shaded, top & (c.checks() | (back > DEEP - 3)))
        blades = np.array([int(digit) for digit in self.blades])[c.x.astype(int) % TILE]
        tufts = ~whole & np.any([shift(back == DEEP, 0, -up) & (blades >= up) for up in (1, 2, 3)], 0)
        c.fill(grow(top | tufts) & ~whole, self.lip[1])
        c.fill(tufts, self.top[0])
        c.fill(top & (rim(area | top, 1, 0) | rim(area | top, -1, 0) & (back < 3)), self.lip[1])
        return c

    @staticmethod
    def _faces(area: Mask, shape: Mask) -> tuple[Field, Mask, Mask]:
        square = area & shift(area, -SIDE, 0) & shift(area, 0, FRONT) & shift(area, -SIDE, FRONT)
        front = square & shape & shift(shape, -SIDE, 0)
        back, covered = sweep(square)
        return back, front, covered & shape & ~front & (back == 0) & (sweep(front)[1] | ~square)

    @staticmethod
    def _slope_faces(area: Mask) -> tuple[Field, Mask, Mask]:
        surface, back = rim(area, 0, -1), np.zeros(area.shape)
        for step in range(1, DEEP + 1):
            back[shift(surface, 0, FRONT - step)] = step
        return back, area & (back == 0), np.zeros_like(area)

    def _paint_side(self, c: Canvas, side: Mask, front: Mask, variant: int) -> None:
        course = (c.y + c.x % TILE * DEEP // SIDE).astype(int) % TILE
        c.fill(side, self.side[1])
        c.fill(side & (course % 8 < 2), self.side[0])
        if self.rough > 0.3:
            flecks = Canvas().noise(variant, 4, 4)[course, c.x.astype(int) % TILE]
            c.fill(side & (flecks > 0.62) & (course % 8 > 1) & (course % 8 < 6), self.side[2])
        else:
            c.fill(side & (course % 8 == 2), self.side[2])
        c.fill(side & shift(front, 1, 0), self.side[0])
        c.swap(self.darker[1], self.darker[0], front & shift(side, -2, 0) & (c.y % 8 < 6))

    def _paint_fringe(self, c: Canvas, top: Mask, front: Mask, side: Mask, variant: int) -> None:
        under = np.where(top, 0, 99)
        for step in range(12, 0, -1):
            under[shift(top, 0, step) & ~top] = step
        hang = np.array([int(digit) for digit in self.drips[variant % len(self.drips)]])[c.x.astype(int) % TILE]
        c.swap(*self.darker, front & (under <= np.minimum(hang + 4, TILE - FRONT)))
        lip = (front | side) & (under <= hang + 1)
        c.fill(grow(lip) & (front | side), self.lip[1])
        c.fill(lip & front & shrink(front | side | top), self.lip[0])


def _slope(left: int, right: int) -> Mask:
    c = Canvas(PATCH, PATCH)
    return np.asarray(c.y + 0.5 >= 2 * TILE - left - (right - left) * (c.x + 0.5 - TILE) / TILE)


def _add_slopes(theme: Theme, ground: Ground) -> None:
    """Each slope comes with the tile on either side of it that carries on its surface."""
    theme.section()
    for left, right in SLOPES:
        name, area = f"slope {left} {right}", _slope(left, right)
        sides: Properties = {"left": left, "right": right}
        c = ground.paint(area, 0, True)
        tile = theme.add(f"{name} top", middle(c, 0))
        tile = theme.add(name, middle(c), kind="slope", properties=sides, under=tile)
        base = ground.paint(shift(area, 0, -TILE) | (c.y >= 2 * TILE), 0, True)
        theme.add(f"{name} base", middle(base), kind="solid", under=tile)
    for left, right in SLOPES:
        name, area, sides = f"ceiling {left} {right}", _slope(left, right)[::-1], {"left": left, "right": right}
        c = ground.paint(area, 0, True)
        base = ground.paint(shift(area, 0, TILE) | (c.y < TILE), 0, True)
        tile = theme.add(f"{name} base", middle(base), kind="solid")
        theme.add(name, middle(c), kind="ceiling_slope", properties=sides, under=tile)


def add_ground(theme: Theme, ground: Ground) -> None:
    """The terrain `ground`, its look-alike `fake`, the back half of its top face, its slopes and its pole hole."""
    add_terrain(theme, "ground", ground.paint, "solid", fills=12)
    _add_slopes(theme, ground)
    _add_tops(theme, "ground", ground)
    _add_hole(theme, "ground", ground)
    add_terrain(theme, "fake", ground.paint, fills=6)


def add_blocks(theme: Theme, ground: Ground, name: str = "block", properties: Properties | None = None) -> None:
    """Another solid material, such as what was built."""
    add_terrain(theme, name, ground.paint, "solid", 4, 2, properties)
    _add_tops(theme, name, ground)
    _add_hole(theme, name, ground)


def _add_tops(theme: Theme, name: str, ground: Ground) -> None:
    for ends in ENDS:
        for variant in range(3 if ends == EAST | WEST else 1):
            top = middle(ground.paint(patch(ends), variant), 0)
            theme.join(f"{name} top", ends, theme.add(f"{name} top", top))


def _add_hole(theme: Theme, name: str, ground: Ground) -> None:
    c = ground.paint(patch(EAST | WEST), 0)
    c.fill(c.oval(24, 16, 8, 4.6), ground.lip[1])
    c.fill(c.oval(24, 16, 7, 3.6), "K")
    theme.add(f"{name} hole top", middle(c, 0))
    theme.add(f"{name} hole", middle(c), kind="platform")
    c.fill(c.oval(24, 16, 7, 3.6) | (c.y < 18), ".")
    theme.add(f"{name} hole front", middle(c))


def add_platform(theme: Theme, name: str, draw: Callable[[int, int, int], Canvas]) -> None:
    """`draw(left, right, variant)` draws on a patch a platform between two x, whose surface is at y = 16."""
    for ends in ENDS:
        for variant in range(3 if ends == EAST | WEST else 1):
            c = draw(-TILE if ends & WEST else TILE, 4 * TILE if ends & EAST else 2 * TILE, variant)
            top = theme.add(f"{name} top", middle(c, 0))
            theme.join(f"{name} top", ends, top)
            theme.join(name, ends, theme.add(name, middle(c), kind="platform", under=top))


def wall(texture: Callable[[int], Canvas], edge: str, rough: float = 0.8) -> Painter:
    """A background wall with a broken edge."""
    def paint(area: Mask, variant: int) -> Canvas:
        c = Canvas(PATCH, PATCH)
        shape = worn(area, variant, 0.25, rough) if rough else area
        c.cover(shape, texture(variant))
        c.fill(shape & ~shrink(shape, 1 if rough else 2), edge)
        return c
    return paint


def column(ramp: str, furrows: int) -> Painter:
    """An upright round thing of any width, with so many furrows to a tile."""
    def paint(area: Mask, variant: int) -> Canvas:
        c, tile = Canvas(PATCH, PATCH), Canvas()
        shape = worn(area, variant, 0, 0.3 if furrows else 0)
        from_left, from_right = depth(shape.T).T, depth(shape.T[::-1])[::-1].T
        light = 0.36 + 0.42 * np.clip(1.3 - from_left / 12, 0, 1) - 0.3 * np.clip(1.1 - from_right / 14, 0, 1)
        if furrows:
            own = np.sin(tile.y / 15 * np.pi) ** 2
            grain = tile.noise(2, furrows, 1) * (1 - own) + tile.noise(variant + 9, furrows, 2) * own
            light += (np.tile(grain, (3, 3)) - 0.5) * 0.5
        c.shade(shape, light, ramp, 0.25 if furrows else 0.8)
        c.fill(rim(shape, -1, 0), ramp[1])
        return c
    return paint


def is_broad(area: Mask) -> bool:
    """Whether the middle cell of a patch is part of something more than one cell thick."""
    return bool(area[::PATCH - 1, ::PATCH - 1].any())
