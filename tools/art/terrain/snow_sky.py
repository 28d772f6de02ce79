"""The peaks' backdrops: the northern lights over the glacier, and dawn over the avalanche."""

from random import Random

import numpy as np

from .canvas import Canvas
from .sheet import Backdrop, Theme
from .snow_props import fir


def aurora() -> Canvas:
    c, rng = Canvas(512, 300), Random(2)
    c.shade(c.all, (c.y - 50) / 190, "kbb", 1)
    for _ in range(150):
        c.fill(c.box(rng.randrange(512), rng.randrange(200), 1, 1), rng.choice("SSlW"))
    for seed, hem, ramp in ((7, 62, "pP"), (3, 108, "dcC")):
        above = hem + 17 * np.sin(c.x * np.pi / 128 + seed) + 7 * np.sin(c.x * np.pi / 32) - c.y
        glow = 1 - above / (22 + c.noise(seed, 90, 1) * 30)
        c.shade((above > 0) & (glow > 0) & ((glow > 0.35) | c.checks()), glow * 0.85, ramp, 0.9)
    return c


def dawn() -> Canvas:
    c = Canvas(512, 300)
    c.shade(c.all, (c.y - 20) / 210, "bpPmf", 0.5)
    c.fill(c.oval(290, 122, 27) & c.checks(), "F")
    c.fill(c.oval(290, 122, 21), "F")
    for x, y, long in ((60, 70, 50), (270, 128, 46), (330, 86, 60), (170, 104, 36), (450, 112, 44)):
        c.fill(c.oval(x, y, long, 2.5) | c.oval(x + 12, y - 3, long / 2, 3), "M" if y > 100 else "m")
    return c


def summits(ramp: str) -> Canvas:
    """A range in shaded and lit rock, and shaded and lit snow."""
    c = Canvas(640, 200)
    for seed, (x, top) in enumerate(((0, 26), (250, 4), (440, 30), (130, 48), (350, 58), (540, 52))):
        peak = Canvas(340, 200)
        shape = peak.y > top + abs(peak.x - 170) * 1.1 + (peak.noise(seed, 26, 1) - 0.5) * 12
        aside = peak.x - 170 - (peak.noise(seed, 1, 18) - 0.5) * 18
        lit = (aside < 0) ^ (np.sin(aside / (peak.y - top + 14.5) * 11 + seed) > 0.8)
        peak.fill(shape, ramp[0])
        peak.fill(shape & lit, ramp[1])
        peak.swap(ramp[:2], ramp[2:], peak.y < top + 26 + peak.noise(seed + 3, 44, 1) * 26)
        c.wrap(peak, x - 100, 0)
    return c


def woods(ramp: str) -> Canvas:
    """Firs on drifts, in dark, middle and light."""
    c, rng = Canvas(640, 204), Random(5)
    for seed, (low, tall) in enumerate(((40, 26), (78, 44))):
        line = low + c.noise(seed + 4, 5, 1) * 26
        for x in (grove + dx for grove in range(seed * 40, 600, 91) for dx in range(0, rng.randint(20, 60), 13)):
            height = tall + rng.randint(-6, 10)
            tree = fir(height * 3 // 5, height, x, "ddd", "aA").swap("keEdaA", ramp[0] * 4 + ramp[1:])
            c.wrap(tree, x - tree.width // 2, line[0, x % 640] - height + 6)
        c.fill(c.y > line, ramp[2])
        c.fill((c.y > line + 3) & c.checks() | (c.y > line + 9), ramp[1])
    return c


def add(theme: Theme) -> None:
    theme.backdrops.update(
        aurora=Backdrop(aurora(), (0.03, 0.05)), summits=Backdrop(summits("knsl"), (0.12, 0.08)),
        woods=Backdrop(woods("kbB"), (0.35, 0.12)), dawn=Backdrop(dawn(), (0.03, 0.03)),
        dawn_summits=Backdrop(summits("nsSM"), (0.12, 0.04)), dawn_woods=Backdrop(woods("kns"), (0.35, 0.05)))
