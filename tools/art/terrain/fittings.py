"""Poles, liquids, planks and fills, which every side-view theme has in its own colours."""

from collections.abc import Callable
from random import Random

import numpy as np

from .canvas import TILE, Canvas, Mask, grow, rim, shrink
from .ground import PATCH, add_platform, paint_top, sweep
from .sheet import Theme
from .textures import rock


def add_pole(theme: Theme, ramp: str, knob: str, band: str) -> None:
    c = Canvas(TILE, 2 * TILE)
    c.tube(c.box(6, 4, 4, 40), ramp, "K", dither=0)
    c.fill(c.box(6, 4, 4, 40) & ((c.y + c.x // 2) % 8 == 0), band)
    c.puff(c.oval(8, 4.5, 3.6), knob, "K", 0)
    theme.add("pole top", c.crop(0, 0), kind="pole")
    theme.add("pole", c.crop(0, TILE), kind="pole")


def add_liquid(theme: Theme, ramp: str, falling: str = "BaaA") -> None:
    """A deadly pool in deep, body, light and foam, and a harmless fall, which is clear water in every theme."""
    surface, deep, fall = [], [], []
    still = Canvas(colour=ramp[0])
    still.fill((abs((still.y + 2 * np.sin(still.x / 8 * np.pi)) % 8 - 4) < 0.8) & still.checks(), ramp[1])
    for frame in range(4):
        c = Canvas()
        below = c.y - 2.2 - 1.4 * np.sin((c.x / TILE + frame / 4) * 2 * np.pi)
        c.shade(below >= 0, 1 - below / 14, ramp[:2], 1)
        c.fill((below >= 0) & (below < 3), ramp[2])
        c.fill((below >= 0) & (below < 1), ramp[3])
        c.fill(c.box(2 + frame, 8, 4, 1), ramp[2])
        surface.append(c)
        c = still.copy()
        c.fill(c.oval(5 + frame % 2, 14 - frame * 4, 1.6) & ~c.oval(5 + frame % 2, 14 - frame * 4, 0.8), ramp[1])
        deep.append(c)
        c = Canvas()
        streaks = np.roll(c.noise(4, 8, 2), frame * 4, 0)
        c.shade((streaks > 0.3) & ((c.x % 2 == 0) | (streaks > 0.55)), streaks * 0.9, falling, 0.3)
        fall.append(c)
    theme.add("liquid top", *surface, kind="hazard")
    theme.add("liquid", *deep, kind="hazard", chance=0.2)
    theme.add("liquid", still, kind="hazard")
    theme.add("bank", Canvas(colour="K"))
    theme.add("fall", *fall, ms=90)
    spouts = [Canvas().paste(c.crop(0, 5), 0, 5) for c in fall]
    for c in spouts:
        c.bevel(c.arch(0, 0, 16, 8) & ~c.arch(2, 3, 12, 8), "nsS")
        c.fill(c.arch(2, 3, 12, 3), "K")
    theme.add("fall top", *spouts, ms=90)


def add_spikes(theme: Theme, *variants: Canvas) -> None:
    for spikes in variants:
        theme.add("spikes", spikes, kind="hazard")
        theme.add("spikes down", spikes.upturned(), kind="hazard")


def deck(c: Canvas, left: int, right: int, top: str, face: str, thick: int = 3, joints: str = "", speckle: str = "",
         variant: int = 0, edge: str = "K") -> Mask:
    """Draws a platform's slab in the tilted look, and gives its front. `face` is the side's key and the front's."""
    front = c.box(left + 1, 20, right - left - 7, thick)
    back, whole = sweep(front, 9)
    c.fill(grow(whole), edge)
    c.fill(whole, face[0])
    c.fill(front, face[1])
    paint_top(c, back, top, speckle, joints, variant)
    return front


def boardwalk(left: int, right: int, variant: int) -> Canvas:
    """A platform of boards on a beam."""
    c = Canvas(PATCH, PATCH)
    for x in (left + 3, right - 11):
        c.bevel(c.poly(x, 22, x + 3, 22, x + 3, 28, x + 1, 30, x, 30), "eEt", "K")
    front = deck(c, left, right, "ttTTTTTTF", "eE", 3, "EE")
    c.fill(c.box(19 + variant * 2, 21, 1, 1) & front, "l")
    return c


def speckled(variant: int, base: str, grit: str, stones: tuple[str, ...]) -> Canvas:
    """A fill with nothing on its borders, so that any two variants join."""
    c, rng = Canvas(colour=base), Random(variant * 7 + 1)
    for _ in range(rng.randint(1, 4)):
        c.fill(c.box(rng.randrange(13), rng.randrange(16), rng.randint(1, 3), 1), rng.choice(grit))
    if variant % 2:
        rx, ry = rng.randint(2, 5), rng.randint(2, 3)
        rock(c, rng.randint(rx, 14 - rx), rng.randint(ry, 14 - ry), rx, ry, stones[variant // 2 % len(stones)])
    return c


def standing(picture: Canvas, x: int = 0) -> Canvas:
    """A tile with a small picture standing at the back of the top face."""
    return Canvas().paste(picture, (TILE - picture.width) // 2 + x, TILE - 1 - picture.height)


def add_platform_set(theme: Theme, *draws: Callable[[int, int, int], Canvas]) -> None:
    """The three kinds of one-way platform that a theme has."""
    theme.section()
    for name, draw in zip(("plank", "beam", "pad"), draws, strict=True):
        add_platform(theme, name, draw)
    theme.section()


def add_buried(theme: Theme, ramp: str, *finds: Canvas) -> None:
    """Pictures of 2 x 2 tiles that break up deep ground: the finds, and seams in fill, gap, face and light."""
    seams = [Canvas(32, 32, ramp[0]) for _ in range(7)]
    for seed, c in enumerate(seams):
        rng = Random(seed)
        if seed < 4:
            for y in (9, 22):
                x, long = rng.randint(11, 20), rng.randint(7, 11)
                seam = c.oval(x, y, long, 3) | c.oval(x + rng.choice((-4, 4)), y + 3, 6, 2.5)
                c.fill(seam & (c.checks() | shrink(seam)), ramp[1])
                c.fill(rim(seam, 0, 1) & (c.x % 7 > 1), ramp[3])
        else:
            for x, y, size in ((11, 10, 7), (22, 16, 6), (12, 22, 5)):
                rock(c, x + rng.randint(-2, 2), y + rng.randint(-2, 2), size + 1, size - 1, ramp[1:], ramp[1])
    for number, picture in enumerate((*seams, *seams[:4], *finds)):
        theme.stamp(f"buried {number}", picture.mirrored() if number > 6 else picture, kind="solid")
