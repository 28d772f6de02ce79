"""What the themes seen from above have in common: ground laid in layers, water, walls and bridges."""

from itertools import product
from random import Random

import numpy as np

from .canvas import TILE, Canvas, Mask, grow, rim, shift, shrink
from .fittings import speckled
from .ground import PATCH, STRAIGHT_EDGES, Painter, add_terrain, middle, patch, worn
from .sheet import INSIDE, SHAPES, Theme
from .textures import bricks, planks


def turf(ramp: str) -> Painter:
    """Grass in bank, shade, body and light."""
    def paint(area: Mask, variant: int) -> Canvas:
        c, rng = Canvas(PATCH, PATCH), Random(variant)
        shape = worn(area, variant, 0.3, 0.25, 36)
        c.fill(shift(shape, 0, 1) & area, ramp[0])
        c.fill(shape, ramp[2])
        c.fill(rim(shape, 0, -1) | rim(shape, -1, 0), ramp[3])
        c.fill(rim(shape, 0, 2) | rim(shape, 1, 0), ramp[1])
        for _ in range(variant % 3):
            x, y = rng.randint(16, 27), rng.randint(18, 30)
            c.fill(c.line(1, x, y - 1, x + 1, y, x + 2, y - 1) & shrink(shape, 2), ramp[rng.choice((1, 3))])
        return c
    return paint


def track(ramp: str, gravel: bool) -> Painter:
    """A path in edge, shade, body and light."""
    def paint(area: Mask, variant: int) -> Canvas:
        c = Canvas(PATCH, PATCH)
        shape = worn(area, variant, 0.29, 0.3, 18)
        c.cover(shape, speckled(variant if gravel else variant * 2, ramp[2], ramp[1] + ramp[3], (ramp[1:],)))
        c.fill(shape & ~shrink(shape), ramp[1])
        c.fill(rim(shape, 0, -1), ramp[0])
        return c
    return paint


def _water(area: Mask, variant: int, frame: int, ramp: str) -> Canvas:
    c, rng = Canvas(PATCH, PATCH), Random(variant)
    shape = worn(area, variant, 0.22, 0.16, 44)
    c.fill(grow(shape) & area, ramp[0])
    c.fill(shape, ramp[2])
    c.fill(shrink(shape, 7) | shrink(shape, 5) & c.checks(), ramp[1])
    swell = (0, 1, 2, 1)[frame]
    c.fill(shape & ~shrink(shape, 1 + swell // 2), ramp[4])
    c.fill(shrink(shape, 2 + swell) & ~shrink(shape, 3 + swell) & ((c.x + c.y) % 8 > 1), ramp[3])
    if variant % 3 == 1:
        x, y, age = rng.randint(20, 26), rng.randint(19, 29), (frame + variant) % 4
        half = (1, 3, 4, 2)[age]
        c.fill(c.line(1, x - half, y, x - 1, y, x, y - 1, x + 1, y, x + half, y) & shrink(shape, 7),
               ramp[2 + age // 2])
    return middle(c)


def add_water(theme: Theme, ramp: str) -> None:
    """Solid `water`, and `shallows`, which look the same and lie under bridges. Wet bank, deep, shoal, ripple, foam."""
    theme.section()
    for shape in SHAPES:
        for variant in range(9 if shape == INSIDE else 3 if shape in STRAIGHT_EDGES else 1):
            frames = (_water(patch(shape), variant, frame, ramp) for frame in range(4))
            theme.join("water", shape, theme.add("water", *frames, kind="solid", ms=280))
    add_terrain(theme, "shallows", lambda area, _: Canvas(PATCH, PATCH).paste(_water(area, 0, 1, ramp), TILE, TILE),
                fills=1, edges=1)


def stone_wall(top: str, face: str) -> Painter:
    def paint(area: Mask, variant: int) -> Canvas:
        c = Canvas(PATCH, PATCH)
        c.cover(area, bricks(16, 16, (8, 4), face, variant, face[1] * 3))
        coping = area & ~rim(area, 0, 8)
        c.cover(coping, bricks(16, 16, (8, 8), top, variant, top[1] + top[2] * 2))
        c.fill(rim(coping, 0, 1), top[3])
        if variant == 5:
            c.paste(Canvas.text("..dg..dd.. .dgcddgcd. dgcgdgggd. .dgd.dgcd. .dcgd.dd.. ..dgd..... ...d......"), 19, 20)
        c.fill(area & ~shrink(area), "K")
        return c
    return paint


def add_fittings(theme: Theme, wood: str) -> None:
    theme.section()
    c = Canvas()
    c.cover(c.box(0, 2, 16, 11), planks(16, 16, wood[1:], 1, 4))
    for y in (1, 11):
        c.bevel(c.box(0, y, 16, 2) | c.box(6, y - 1, 3, 4), wood[0] + wood[1] + wood[2])
    c.fill(c.box(0, 13, 16, 1) | c.box(6, 13, 3, 3), wood[0])
    theme.add("bridge across", c)
    c = Canvas()
    c.cover(c.box(2, 0, 12, 16), planks(16, 16, wood[1:], 1, 4).transposed())
    for x in (1, 13):
        c.bevel(c.box(x, 0, 2, 16) | c.box(x - 0.5, 6, 3, 4), wood[0] + wood[1] + wood[2])
    theme.add("bridge down", c)
    theme.add("unseen", Canvas(), kind="solid")


def add_patches(theme: Theme, shade: str, light: str) -> None:
    """Pictures of several tiles that break up wide grass."""
    for seed in range(6):
        c = Canvas(48 - seed % 2 * TILE, 32)
        inward = 1 - np.hypot(c.x / c.width * 2 - 1, c.y / c.height * 2 - 1) + (c.noise(seed, 4, 3) - 0.6) * 0.6
        rng = Random(seed)
        for y, x in product(range(2, 28, 4), range(2, c.width - 6, 6)):
            if inward[y + 1, x + 2] > rng.uniform(0, 0.45):
                tuft = Canvas.text(rng.choice(("1.1 1.1 .1.", "..1.. 1.1.1 .111.", ".1 1. 11")))
                c.paste(tuft.swap("1", light if seed < 2 else shade), x + rng.randint(-2, 2), y + rng.randint(-1, 1))
        theme.stamp(f"patch {seed}", c)
