"""Inside the glacier: frozen falls, windows on the night, and more of what it has kept. Also the ski lift's pylon."""

from random import Random

import numpy as np

from .canvas import Canvas, grow, rim, shrink
from .sheet import Theme
from .snow_props import glaze, ice_block


def frozen_fall() -> Canvas:
    c, rng = Canvas(80, 144), Random(3)
    for foot, spread, ramp in ((144, 30, "kbbB"), (104, 24, "bbBB"), (62, 20, "bBBc"), (26, 24, "bBca")):
        for x in sorted(range(40 - spread, 41 + spread, 8), key=lambda x: -abs(x - 40)):
            end = foot - rng.randint(0, 14) - abs(x - 40) / 2
            c.tube(c.poly(x - 5, 0, x + 5, 0, x + 4, max(end - 16, 2), x, end, x - 4, max(end - 16, 2)), ramp, "k")
    for x, radius in ((12, 10), (68, 9), (30, 15), (51, 13)):
        c.puff(c.oval(x, 144, radius + 1, radius), "bbBB", "k")
    return c


def icicles() -> Canvas:
    """Dim and blunt, unlike a dripfang."""
    c, rng = Canvas(96, 48), Random(5)
    for x in rng.sample(range(8, 92, 8), 11):
        long = 46 - abs(x - 48) * 0.6 - rng.randint(0, 14)
        c.tube(c.limb(5, 1, x, 0, x, long / 2, x, long), "kbBB", "K")
    return c


def skylight() -> Canvas:
    """A hole in the back wall, with the aurora beyond."""
    c, rng = Canvas(96, 72), Random(4)
    hole = c.poly(8, 40, 14, 18, 34, 6, 62, 8, 84, 22, 89, 46, 74, 63, 26, 64)
    c.puff(grow(hole, 5), "bbBa", "K")
    c.shade(hole, c.y / 72, "kbbB", 1)
    for _ in range(14):
        c.fill(hole & c.box(rng.randrange(96), rng.randrange(44), 1, 1), "A")
    hem = c.y - 32 - 6 * np.sin(c.x / 11)
    c.shade(hole & (hem < 0) & (hem > -13 - c.x % 3 * 2), 1 + hem / 16, "dgcC", 1)
    peaks = hole & (c.y > 38 + abs((c.x + 6) % 38 - 19) * 0.9)
    c.fill(peaks, "n")
    c.fill(peaks & (c.y < 46 + c.x % 3), "S")
    c.fill(rim(hole, -1, -2), "K")
    c.fill(grow(hole, 3) & ~shrink(hole, 2) & (c.y > 60 + np.sin(c.x / 3)), "a")
    return c


def longship() -> Canvas:
    c, shape = ice_block(136, 84)
    c.fill(c.box(66, 10, 3, 56), "k")
    sail = c.poly(44, 14, 92, 14, 96, 32, 90, 48, 46, 48, 50, 32)
    c.cover(sail, Canvas.text("p" * 6 + "S" * 6), "b")
    hull = (c.oval(68, 56, 50, 21) & (c.y > 58) | c.limb(5, 2.5, 108, 64, 122, 52, 116, 30)
            | c.limb(5, 1.5, 28, 64, 10, 52, 18, 34) | c.oval(120, 28, 8, 5))
    c.cover(hull, Canvas.text("n n n k"), "k")
    for x in range(38, 104, 12):
        c.puff(c.oval(x, 60, 4.5), "nsS", "k")
    c.paste(Canvas.text("AA Ak"), 118, 25)
    return glaze(c, shape)


def post_van() -> Canvas:
    """Second class."""
    c, shape = ice_block(96, 64)
    c.puff(c.box(10, 18, 54, 34, 4) | c.box(58, 34, 28, 18, 5), "kpp", "b")
    c.bevel(c.poly(47, 23, 59, 23, 60, 34, 47, 34), "sSl", "k")
    c.bevel(c.box(18, 26, 20, 13), "sSS")
    c.fill(c.line(1, 18, 26, 28, 33, 37, 26), "n")
    c.fill(c.oval(84, 40, 2, 3), "A")
    for x in (24, 71):
        c.fill(c.oval(x, 53, 8), "k")
        c.fill(c.oval(x, 53, 3), "s")
    return glaze(c, shape)


def _drip(frame: int) -> Canvas:
    c = Canvas(16, 64)
    c.fill(c.box(8, max(frame - 3, 0) ** 2 * 3.5, 1, 2 + (frame > 3)), "a")
    return c


def _pylon() -> Canvas:
    c = Canvas(48, 176)
    legs = c.line(3, 20, 8, 12, 175) | c.line(3, 27, 8, 35, 175)
    for y in range(12, 160, 20):
        legs |= c.line(1, 20 - y / 21, y, 28 + y / 21, y + 20) | c.line(1, 27 + y / 21, y, 19 - y / 21, y + 20)
    c.bevel(legs, "knn")
    for y in (8, 88):
        c.bevel(c.box(4, y - 1, 40, 4), "kns", "K")
        for x in (8, 39):
            c.puff(c.oval(x, y - 3, 4), "nsS", "K")
    return c


def add(theme: Theme) -> None:
    theme.props.update(frozen_fall=frozen_fall(), icicles=icicles(), skylight=skylight(), longship=longship(),
                       post_van=post_van(), pylon=_pylon())
    theme.stamp("drip", *map(_drip, range(8)), ms=110)
