"""The meadow's backdrops: clouds, far mountains and wooded hills."""

from random import Random

import numpy as np

from .canvas import Canvas, Field, shift
from .sheet import Backdrop, Theme


def cloud(width: int, seed: int) -> Canvas:
    c, rng = Canvas(width, width // 2), Random(seed)
    base, shape = c.height - 3, ~c.all
    for x in np.linspace(0.16, 0.84, 6):
        radius = width * (0.05 + 0.13 * np.sin(x * np.pi) ** 2) * rng.uniform(0.8, 1.2)
        shape |= c.oval(x * width, base - radius * rng.uniform(0.5, 1), radius * 1.15, radius)
    shape = (shape | c.box(2, base - 4, width - 4, 4, 2)) & (c.y < base)
    c.fill(shape, "l")
    c.fill(shape & shift(shape, -3, -6) | shape & shift(shape, -1, -2) & c.checks(), "W")
    return c


def clouds() -> Canvas:
    c = Canvas(640, 320)
    for seed, (x, y, width) in enumerate(((20, 100, 96), (210, 110, 60), (330, 115, 120), (520, 98, 70),
                                          (110, 20, 110), (430, 30, 80), (250, 250, 90), (560, 270, 56))):
        c.wrap(cloud(width, seed), x, y, True)
    return c


def ridge(c: Canvas, seed: int, bumps: int) -> Field:
    return c.noise(seed, bumps, 1)


def haze() -> Canvas:
    c = Canvas(384, 224)
    c.fill((c.y > 44) | (c.y % 6 < c.y / 8) & (c.y > 4), "A")
    return c


def mountains() -> Canvas:
    c = Canvas(640, 190)
    for seed, (x, top, width) in enumerate(((40, 22, 300), (330, 8, 320), (190, 42, 260), (480, 36, 280))):
        peak = Canvas(width, 190)
        rough = (ridge(peak, seed, 30) - 0.5) * 5 + (ridge(peak, seed + 9, 9) - 0.5) * 12
        shape = peak.y > top + abs(peak.x - width / 2) * 0.85 + rough
        aside = peak.x - width / 2 - (peak.noise(seed, 1, 22) - 0.5) * 12
        gullies = np.sin(aside / (peak.y - top + 14.5) * 13 + seed) > 0.72
        peak.fill(shape, "a")
        peak.fill(shape & ((aside > (peak.y - top) * 0.2) ^ gullies) & (peak.checks() | (peak.y < top + 30)), "S")
        peak.swap("aS", "Wl", peak.y < top + 14 + ridge(peak, seed + 3, 60) * 12)
        c.wrap(peak, x - 60, 0)
    return c


def crown(radius: int, body: str, light: str) -> Canvas:
    c = Canvas(radius * 2 + 6, radius * 2 + 6)
    shape = ~c.all
    for turn in np.arange(radius, radius + 6.2, 0.9):
        shape |= c.oval(radius + 3 + radius * 0.6 * np.cos(turn), radius + 3 + radius * 0.5 * np.sin(turn), radius / 2)
    c.fill(shape | c.oval(radius + 3, radius + 3, radius * 0.6), body)
    c.fill(c.drawn() & ~shift(c.drawn(), 2, radius // 2) & c.checks() & (c.y < radius + 3), light)
    c.fill(c.drawn() & ~shift(c.drawn(), 1, 2) & (c.y < radius + 3), light)
    return c


def hills() -> Canvas:
    c, rng = Canvas(768, 136), Random(4)
    for seed, low in ((5, 12), (12, 34)):
        line = low + ridge(c, seed, 6) * 34
        c.fill(c.y > line, "C")
        c.fill((c.y > line + 12) & (c.y % 2 == 0) & ((c.x + c.y) % 4 == 0) | (c.y > line + 22) & c.checks(), "c")
        for x in (grove + dx for grove in range(seed * 5, 740, 97) for dx in range(0, rng.randint(5, 24), 6)):
            c.wrap(crown(rng.randint(4, 6), "c", "C"), x - 8, line[0, x] - 9)
    for row, (low, body, light) in enumerate(((62, "c", "C"), (88, "g", "c"), (116, "d", "g"))):
        line = low + ridge(c, 7 + row, 9) * 22
        c.fill(c.y > line + 4, body)
        for x in range(0, 768, 16):
            c.wrap(crown(rng.randint(9, 14), body, light), x - 14, line[0, x] - rng.randint(6, 16))
    return c


def add(theme: Theme) -> None:
    theme.backdrops.update(
        haze=Backdrop(haze(), (0, 0.1)), clouds=Backdrop(clouds(), (0.08, 0.1), True),
        mountains=Backdrop(mountains(), (0.15, 0.1)), hills=Backdrop(hills(), (0.35, 0.2)))
