"""What stands behind and before the ground, and what lies deep in it: terraces, shadows, strata, ladders, pillars."""

from collections.abc import Callable
from dataclasses import replace
from itertools import product
from random import Random

import numpy as np

from .canvas import TILE, Canvas, Mask, blur, grow, rim, shift
from .ground import BACK, FRONT, PATCH, SIDE, SLOPES, STRAIGHT_EDGES, Ground, add_terrain, middle, patch
from .sheet import INSIDE, NORTH, SHAPES, WEST, Theme

STRATA = (12 * TILE, 10 * TILE)
NORTH_WEST = 128


def boulders(c: Canvas, where: Mask, ramp: str, size: tuple[int, int], seed: int) -> None:
    """Packs whole stones, in gap, shade, face and light, over part of a picture that repeats both ways."""
    rng = Random(seed)
    spots = [(round(x + rng.uniform(0, 0.8) * size[0] + y * 0.6) % c.width, (y + rng.randrange(size[1])) % c.height)
             for x, y in product(np.linspace(0, c.width, c.width // size[0], False), range(0, c.height, size[1]))]
    far = np.array([np.hypot((c.x - x + c.width / 2) % c.width - c.width / 2,
                             ((c.y - y + c.height / 2) % c.height - c.height / 2) * 1.4) for x, y in spots])
    first, second = np.sort(far, 0)[:2]
    chosen = np.array([where[y, x] for x, y in spots])[far.argmin(0)]
    stone = chosen & (second - first > 1.2 + (first / size[0]) ** 2 * 4)
    lit = stone & np.roll(stone, (-3, -2), (0, 1)) & np.roll(stone, (-1, -1), (0, 1))
    c.fill(chosen & (np.roll(stone, (2, 1), (0, 1)) | grow(stone)), ramp[0])
    c.fill(stone, ramp[1])
    c.fill(lit, ramp[2])
    c.fill(lit & ~np.roll(stone, (2, 1), (0, 1)), ramp[3])


def strata(seed: int, *bands: str) -> Canvas:
    """Wavy beds that repeat both ways. Three keys make a bed of fine layers, and four a bed of boulders."""
    c = Canvas(*STRATA)
    level = (c.y + c.noise(seed, 3, 2) * 26 + c.noise(seed + 1, 11, 4) * 5) % c.height * len(bands) / c.height
    grain = c.noise(seed + 2, 14, 40)
    for n, ramp in enumerate(bands):
        bed = level.astype(int) == n
        c.fill(bed, ramp[1])
        if len(ramp) == 3:
            c.fill(bed & (level % 0.34 < 0.05) & (grain > 0.4) | bed & (level % 1 > 0.85) & c.checks(), ramp[0])
            c.fill(bed & (abs(level % 0.34 - 0.08) < 0.025) & (grain > 0.55), ramp[2])
    for n, ramp in enumerate(bands):
        if len(ramp) == 4:
            boulders(c, abs(level - n - 0.5) < 0.42, ramp, ((24, 16), (16, 10), (12, 8))[n % 3], seed + n)
    return c


def _add_terrace(theme: Theme, ground: Ground, texture: Callable[[int], Canvas] | None) -> None:
    """A ledge behind the hero: she walks in front of its face, and can jump onto its top."""
    def ribbed(variant: int) -> Canvas:
        c = Canvas()
        own = np.sin(c.y / 15 * np.pi) ** 2 * np.sin(c.x / 15 * np.pi)
        ribs = c.noise(4, 4, 1) * (1 - own) + c.noise(variant, 4, 2) * own
        c.shade(c.all, ribs * 0.85, ground.side[0] + ground.side[1] * 3 + ground.side[2] * 2, 0.3)
        return c

    def body(area: Mask, variant: int) -> Canvas:
        c = Canvas(PATCH, PATCH)
        c.cover(area, (texture or ribbed)(variant))
        return c

    terrace = replace(ground, body=body, side="K" + ground.side[:2])
    theme.section()
    for shape in SHAPES:
        for variant in range(6 if shape == INSIDE else 3 if shape in STRAIGHT_EDGES else 1):
            picture = middle(terrace.paint(patch(shape), variant))
            theme.join("terrace", shape, theme.add("terrace", picture, kind="" if shape & NORTH else "platform"))


def _shadow(area: Mask) -> Canvas:
    c = Canvas(PATCH, PATCH)
    c.fill(np.any([shift(area, step * 3 // 4, step) for step in range(11)], 0) & c.checks(), "K")
    c.fill(np.any([shift(area, step * 3 // 4, step) for step in range(5)], 0), "K")
    return c


def add_shadows(theme: Theme) -> None:
    """What ground above and to the left casts on a back wall, named by the neighbours or the ceiling that cast it."""
    for casters in product((0, NORTH), (0, WEST), (0, NORTH_WEST)):
        if shape := sum(casters):
            theme.add(f"shadow {shape}", middle(_shadow(patch(shape) & ~patch(0))))
    for left, right in SLOPES:
        c = Canvas(TILE, 2 * TILE)
        under = c.y - left - (right - left) * c.x / TILE
        c.fill((under < 4) | (under < 10) & c.checks(), "K")
        theme.stamp(f"shadow {left} {right}", c)


def _add_nook(theme: Theme, ground: Ground) -> None:
    """Lies over the foot of a wall that faces right: the floor's back corner, and the wall's shadow on the floor."""
    c = Canvas(PATCH, PATCH)
    c = ground.paint((c.x < TILE) | (c.y >= TILE), 0)
    aside = c.x - TILE + SIDE - (TILE + FRONT - c.y) * SIDE / (BACK + FRONT)
    floor = (c.y >= TILE - BACK) & (c.y < TILE + FRONT) & (aside > -1.5)
    c.swap(*ground.shaded, (aside < 8) | c.checks())
    c.fill(~floor | (aside > 12), ".")
    theme.stamp("nook", c.crop(0, 0, 32, 32))


def add_depth(theme: Theme, ground: Ground, soil: str, beds: Canvas,
              terrace: Callable[[int], Canvas] | None = None) -> None:
    """Terraces, shadows, and `beds` to lay over deep ground, whose rim is a terrain in the colour `soil`.

    `terrace` draws a variant of a tile of the terraces' face, which is otherwise ribbed rock.
    """
    def strata_rim(area: Mask, variant: int) -> Canvas:
        c = Canvas(PATCH, PATCH)
        hole = ~grow(~area, 2)
        if ground.rough > 0.3:
            sway = np.sin(c.x % TILE / TILE * np.pi) ** 2 + np.sin(c.y % TILE / TILE * np.pi) ** 2
            hole &= blur(area.astype(float), 60) > 0.7 + np.minimum(sway, 1.3) * (0.1, -0.06, 0.02, 0.14)[variant]
        c.fill(~hole, soil)
        c.fill(hole & ~shift(hole, 0, 1) | hole & ~shift(hole, 1, 0), ground.side[1])
        return c

    _add_terrace(theme, ground, terrace)
    add_terrain(theme, "strata rim", strata_rim, fills=1)
    theme.section()
    theme.stamp("strata", beds)
    add_shadows(theme)
    _add_nook(theme, ground)
    _add_water(theme)


def add_ladder(theme: Theme, ramp: str, rungs: str = "") -> None:
    """A ladder, and the ends of its rails, which stand in the cell over its top."""
    c = Canvas(TILE, PATCH)
    for y in range(TILE, PATCH + 1, 8):
        c.bevel(c.box(3, y, 10, 3), rungs or ramp, "K")
    for x in (1, 12):
        c.bevel(c.box(x, 7, 3, PATCH), ramp, "K")
    head = theme.add("ladder head", c.crop(0, 0))
    theme.add("ladder", c.crop(0, TILE), properties={"ladder": True}, under=head)


def add_pillar(theme: Theme, ramp: str, trim: str) -> None:
    """A pillar for the hero to pass behind: its top, two lengths of shaft and its foot."""
    c = Canvas(TILE, 4 * TILE)
    flare = np.clip(abs(c.y - 31.5) - 22, 0, 9) / 3
    shaft = abs(c.x - 7.5) < 4.2 + flare
    c.tube(shaft & (c.y > 0) & (c.y < 63), ramp, "K", dither=0.3)
    c.swap(ramp[1:], ramp[:-1], np.tile(Canvas().noise(5, 8, 2), (4, 1)) > 0.66)
    for y in (5, 37, 55):
        c.bevel(grow(shaft) & (abs(c.y - y - (c.x - 8) // 4 * (y == 37)) < 2), trim)
    for row, name in enumerate(("pillar top", "pillar", "pillar", "pillar foot")):
        theme.add(name, c.crop(0, row * TILE), chance=0.4 if row == 2 else 1)


def fumes(ramp: str) -> Callable[[int], Canvas]:
    """A bubble that swells into a skull and bursts, in a dark, a middle and a light key."""
    frames = (".111. 13321 13221", "..111.. .13321. 1332221 1322221 1222221",
              ".1111111. 133333321 13KK3KK21 13KK3KK21 1333K3321 .1333321. .13K3K21. ..11111..",
              ".1111111. 133333321 13KK3KK21 13KK3KK21 1333K3321 .1333321. .13K3K21. ..11111..")

    def draw(frame: int) -> Canvas:
        bubble = Canvas.text(frames[frame]).swap("123", ramp)
        return Canvas().paste(bubble, 8 - bubble.width // 2, (7, 5, 2, 0)[frame])
    return draw


def add_warnings(theme: Theme, draw: Callable[[int], Canvas]) -> None:
    """Signs of harm in four frames, to lay over a deadly pool, half a tile above its top row."""
    for start in (0, 2):
        theme.add("warning", *(draw((start + frame) % 4) for frame in range(4)), ms=190 + start * 20)


def _add_water(theme: Theme) -> None:
    """Clear water that does no harm, and that what is behind it shows through."""
    frames = [Canvas(TILE, 2 * TILE) for _ in range(4)]
    for frame, c in enumerate(frames):
        below = c.y - 2.2 - 1.2 * np.sin((c.x / TILE + frame / 4) * 2 * np.pi)
        c.fill((below >= 0) & c.checks(), "B")
        c.fill((below >= 0) & (below < 3), "a")
        c.fill(rim(below >= 0, 0, -1), "W")
    theme.add("water top", *(c.crop(0, 0) for c in frames))
    theme.add("water", frames[0].crop(0, TILE))
