"""Tiles that join up. Each is cut from the middle of a patch of 3 x 3 cells, so that it fits its neighbours."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from random import Random

import numpy as np

from .canvas import TILE, Canvas, Field, Mask, blur, depth, grow, rim, shift, shrink
from .sheet import AROUND, EAST, INSIDE, SHAPES, WEST, Theme

PATCH = 3 * TILE
STRAIGHT_EDGES = (124, 241, 199, 31)
SLOPES = ((0, 8), (8, 16), (16, 8), (8, 0), (0, 16), (16, 0))
ENDS = (0, EAST, EAST | WEST, WEST)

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


def add_terrain(theme: Theme, name: str, paint: Painter, kind: str = "", fills: int = 6, edges: int = 4) -> None:
    theme.section()
    for shape in SHAPES:
        for variant in range(fills if shape == INSIDE else edges if shape in STRAIGHT_EDGES else 1):
            theme.join(name, shape, theme.add(name, middle(paint(patch(shape), variant)), kind=kind))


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


@dataclass
class Ground:
    """Solid ground in the tilted look. The hero stands in the middle of a top face 6 px deep."""

    body: Painter
    top: str  # from the back of the top face to its front edge: six keys
    speckle: str
    lip: str  # the overhanging fringe: its face and its outline
    drips: tuple[str, ...]  # for each variant, how far the fringe hangs in each column
    darker: tuple[str, str]  # colours of the body, and what they become in shadow
    edge: str = "K"
    rough: float = 0.5
    blades: str = "0" * TILE

    def paint(self, area: Mask, variant: int, sloping: bool = False) -> Canvas:
        near_top = area & shift(~area, 0, 5)
        shape = area if sloping else worn(area, variant, 0.1 * self.rough, self.rough, 6) | near_top
        if not self.rough:
            shape = area
        c = self.body(shape, variant)
        c.swap(*self.darker, rim(shape, 4, 0) | rim(shape, 0, 3))
        c.fill(shape & ~shrink(shape), self.edge)
        self._surface(c, area, variant)
        return c

    def _surface(self, c: Canvas, area: Mask, variant: int) -> None:
        below: Field = np.where(depth(area) > c.y, 99, depth(area) - 1)
        below[~area] = 99
        for dx in (-2, -1, 1, 2):
            below = np.minimum(below, np.roll(below, dx, 1) + 2 + abs(dx))
        column = c.x.astype(int) % TILE
        hang = np.array([int(digit) for digit in self.drips[variant % len(self.drips)]])[column] + 3
        c.swap(*self.darker, area & (below < hang + 3))
        lip = area & (below < hang)
        c.fill(grow(lip) & area, self.lip[1])
        c.fill(lip, self.lip[0])
        above = depth(~area[::-1])[::-1]
        back = ~area & (above <= 3) & (above < PATCH - c.y)
        for step in (1, 2, 3):
            back &= ~((above == step) & (shift(above > 8, step, 0) | shift(above > 8, -(step // 2), 0)))
        blades = np.array([int(digit) for digit in self.blades])[column]
        tufts = ~area & (above > 3) & (above <= 3 + blades) & shift(back, 0, -2)
        c.fill(grow(back | tufts) & ~area & (above < 8), self.lip[1])
        c.fill(tufts, self.top[0])
        for row, key in enumerate(self.top):
            c.fill(back & (above == 3 - row) if row < 3 else area & (below == row - 3), key)
        spots = np.tile(Canvas().noise(variant, 8, 16), (3, 3)) > 0.74
        c.fill(spots & (back & (above < 3) | area & (below < 2)), self.speckle)
        c.fill(lip & (rim(area, 1, 0) | rim(area, -1, 0)) & ((below > 2) | ~shift(grow(back), 0, 2) |
               (shift(above > 8, 1, 4) | shift(above > 8, -1, 4))), self.lip[1])


def _slope(left: int, right: int) -> Mask:
    c = Canvas(PATCH, PATCH)
    return np.asarray(c.y + 0.5 >= 2 * TILE - left - (right - left) * (c.x + 0.5 - TILE) / TILE)


def _add_slopes(theme: Theme, ground: Ground) -> None:
    """Each slope comes with the tile on either side of it that carries on its surface."""
    theme.section()
    for left, right in SLOPES:
        name, area, sides = f"slope {left} {right}", _slope(left, right), {"left": left, "right": right}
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


def add_blocks(theme: Theme, ground: Ground) -> None:
    """A second solid material, for what was built."""
    add_terrain(theme, "block", ground.paint, "solid", fills=4, edges=2)
    _add_tops(theme, "block", ground)
    _add_hole(theme, "block", ground)


def _add_tops(theme: Theme, name: str, ground: Ground) -> None:
    for ends in ENDS:
        for variant in range(3 if ends == EAST | WEST else 1):
            top = middle(ground.paint(patch(ends), variant), 0)
            theme.join(f"{name} top", ends, theme.add(f"{name} top", top))


def _add_hole(theme: Theme, name: str, ground: Ground) -> None:
    c = ground.paint(patch(EAST | WEST), 0)
    c.fill(c.oval(24, 16, 8, 3.4), ground.lip[1])
    c.fill(c.oval(24, 16, 7, 2.4), "K")
    theme.add(f"{name} hole top", middle(c, 0))
    theme.add(f"{name} hole", middle(c), kind="platform")
    c.fill(c.oval(24, 16, 7, 2.4) | (c.y < 18), ".")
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
