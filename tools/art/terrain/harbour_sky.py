"""The harbour's backdrops: a bay by day, the same in a storm, and what lies under the tide."""

from random import Random

import numpy as np

from .canvas import Canvas, rim, shift
from .meadow_sky import cloud
from .sheet import Backdrop, Theme


def glow(low: str, lowest: str) -> Canvas:
    c = Canvas(64, 260)
    c.fill((c.y > 44) | (c.y % 6 < c.y / 8) & (c.y > 4), low)
    c.fill((c.y > 120) | (c.y % 5 < (c.y - 84) / 8), lowest)
    return c


def banks(colours: str, count: int, seed: int) -> Canvas:
    c, rng = Canvas(640, 300), Random(seed)
    for n in range(count):
        c.wrap(cloud(rng.randint(60, 90 + count * 5), n).swap("lW", colours), n * 271 % 640, n * 300 // count, True)
    return c


def _headland(c: Canvas, x: int, width: int, height: int, ramp: str) -> None:
    land = Canvas(width, 70)
    line = 70 - height * np.sin(land.x / width * np.pi) ** 0.45 + land.noise(x, 9, 1) * 9
    shape = land.y > line
    land.fill(shape, ramp[1])
    land.fill(shape & (land.noise(x + 1, width // 7, 2) > 0.55), ramp[0])
    land.fill(rim(shape, 0, -5), ramp[2])
    for house in range(width // 4, width * 3 // 4, 17 if width > 150 else 999):
        y = 52 + house % 3 * 5
        land.fill(land.box(house, y, 9, 7), ramp[3])
        land.fill(land.poly(house - 1, y, house + 4, y - 4, house + 9, y), ramp[4])
        land.fill(land.box(house + 3, y + 3, 2, 2), ramp[5])
    c.wrap(land, x, 0)


def bay(land: str, water: str, sails: bool) -> Canvas:
    """Headlands on the skyline, and the sea in a deep, a middle and a foam colour."""
    c, rng = Canvas(640, 200), Random(2)
    for x, width, height in ((10, 230, 56), (262, 36, 34), (310, 20, 22), (440, 120, 30)):
        _headland(c, x, width, height, land)
    c.shade(c.y >= 70, 1 - (c.y - 70) / 44 + (c.noise(3, 9, 90) - 0.5) * 0.8, water[:2])
    for _ in range(170):
        y = rng.randrange(71, 200)
        c.fill(c.box(rng.randrange(620), y, 3 + (y - 70) // 7, 1), water[2 if y < 110 else 1])
    for x, y in ((360, 76), (410, 72), (590, 80)) if sails else ():
        c.fill(c.poly(x, y - 3, x + 6, y - 17, x + 6, y - 3) | c.poly(x + 8, y - 3, x + 8, y - 13, x + 12, y - 3), "W")
        c.fill(c.poly(x - 1, y - 1, x + 13, y - 1, x + 11, y + 1, x + 1, y + 1), "s")
    return c


def seabed() -> Canvas:
    """The far side of the basin, which has to look right both flooded and drained."""
    c, rng = Canvas(512, 448), Random(6)
    c.cover(c.y > 6, Canvas.text("cccccccccccccccd " * 7 + "dddddddddddddddd " + "cccccccdcccccccc " * 7
                                 + "dddddddddddddddd"))
    c.swap("d", "c", c.checks())
    c.fill((c.y > 2) & (c.y < 8), "S")
    for x in range(20, 512, 64):
        c.fill(c.box(x, 0, 5, 120) | c.arch(x + 18, 40, 32, 90), "d")
    for n, (top, body, light) in enumerate(((70, "c", "C"), (130, "d", "c"), (215, "k", "d"))):
        reef = c.y > top + c.noise(n, 7, 1) * 50 + c.noise(n + 5, 40, 1) * 9
        c.fill(reef, body)
        c.fill(reef & ~shift(reef, 1, 3) & c.checks(), light)
        for x in range(10, 500, 23):
            foot, tall = int(reef[:, x].argmax()) + 3, rng.randint(10, 44)
            c.fill((abs(c.x - x - 2 * np.sin(c.y / 5 + x)) < 1.6) & (c.y > foot - tall) & (c.y < foot), body)
        c.fill(shift(reef, 0, 12) & (c.noise(n + 9, 30, 60) > 0.8) & c.checks(), "d" if n != 1 else "k")
    return c


def add(theme: Theme) -> None:
    theme.backdrops.update(
        glow=Backdrop(glow("A", "F"), (0, 0.1)), clouds=Backdrop(banks("lW", 8, 1), (0.08, 0.1), True),
        bay=Backdrop(bay("SlCWfs", "BaA", True), (0.15, 0.15)), seabed=Backdrop(seabed(), (0.6, 1)),
        night=Backdrop(glow("n", "p"), (0, 0.06)), thunderheads=Backdrop(banks("ns", 12, 2), (0.1, 0.15), True),
        scud=Backdrop(banks("Kk", 6, 3), (0.25, 0.3), True), swell=Backdrop(bay("KkdnsT", "kbS", False), (0.15, 0.08)))
