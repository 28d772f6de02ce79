"""Surfaces and small things that several themes share."""

from random import Random

import numpy as np

from .canvas import Canvas, Mask, grow, rim, shift, shrink


def bricks(width: int, height: int, size: tuple[int, int], ramp: str, seed: int = 0, odd: str = "") -> Canvas:
    """Courses of bricks in mortar, shade, face and light. Some have the three colours of `odd` instead."""
    c, rng = Canvas(width, height, ramp[0]), Random(seed)
    long, high = size
    for row, y in enumerate(range(0, height, high)):
        for x in range(-(row % 2) * long // 2, width, long):
            unusual = odd and x >= 0 and x + long <= width and rng.random() < 0.3
            brick = Canvas(long, high)
            brick.bevel(brick.box(0, 0, long - 1, high - 1), odd if unusual else ramp[1:])
            brick.fill(brick.box(0, 0, long // 2, 1), (odd if unusual else ramp[1:])[2])
            c.paste(brick, x, y)
    return c


def planks(width: int, height: int, ramp: str, seed: int = 0, board: int = 8) -> Canvas:
    """Upright boards in gap, face and light."""
    c, rng = Canvas(width, height, ramp[1]), Random(seed)
    for _ in range(width * height // 70):
        c.fill(c.box(rng.randrange(width), rng.randrange(height), 1, rng.randint(2, 5)), rng.choice(ramp[::2]))
    c.fill(c.x % board == board - 1, ramp[0])
    c.fill(c.x % board == 0, ramp[2])
    return c


def shingles(ramp: str) -> Canvas:
    c = Canvas(8, 10, ramp[0])
    for x, y in ((0, 10), (8, 10), (4, 5), (0, 0), (8, 0), (4, -5)):
        c.fill(c.oval(x, y + 1, 4.6, 5), ramp[0])
        c.fill(c.oval(x, y + 1, 3.7, 4), ramp[1])
        c.fill(c.box(x - 3, y + 2, 2, 2), ramp[2])
    return c


def clump(radius: float, ramp: str, seed: int) -> Canvas:
    """A ragged ball of leaves in four colours."""
    size, rng = int(radius * 2) + 4, Random(seed)
    c, mid = Canvas(size, size), size / 2
    angle = np.arctan2(c.y - mid, c.x - mid)
    reach = radius + 0.9 * np.sin(angle * int(radius * 0.8 + 3) + rng.random() * 6)
    ball = np.hypot(c.x + 0.5 - mid, c.y + 0.5 - mid) < reach
    c.fill(ball, ramp[0])
    for key, step in zip(ramp[1:], (0.14, 0.42, 0.86)):
        lit = np.hypot(c.x - mid + radius * step * 0.55, c.y - mid + radius * step * 0.8)
        leafy = np.abs((c.x + c.y // 3 * 2) % 4 - 1.5) + c.y % 3 * 0.4
        c.fill(shrink(ball) & (lit + leafy < radius * (1.12 - step * 0.5) + 0.8), key)
    return c


def foliage(c: Canvas, mask: Mask, ramps: tuple[str, ...], radius: float, seed: int) -> None:
    """Heaps clumps over a shape. `ramps` go from the shaded underside to the lit top."""
    rng = Random(seed)
    rows, columns = np.nonzero(mask)
    c.fill(mask, ramps[0][0])
    step = int(radius * 1.15)
    for y in range(rows.max(), rows.min() - 1, -step):
        for x in range(columns.min() + rng.randrange(step), columns.max() + 1, step + 1):
            if mask[y, x]:
                lit = 1 - 0.75 * (y - rows.min()) / np.ptp(rows) - 0.25 * (x - columns.min()) / np.ptp(columns)
                ramp = ramps[min(len(ramps) - 1, int((lit + rng.uniform(0, 0.2)) * len(ramps)))]
                leaves = clump(radius * rng.uniform(0.85, 1.15), ramp, rng.randrange(999))
                c.paste(leaves, x - leaves.width // 2 + rng.randint(-2, 2), y - leaves.height // 2 + rng.randint(-2, 2))


def wood(c: Canvas, mask: Mask, ramp: str, seed: int, edge: str = "") -> None:
    """A trunk or bough with furrowed bark."""
    c.tube(mask, ramp, edge, dither=0.4)
    grain = c.noise(seed, max(2, c.width // 2), max(2, c.height // 14))
    c.swap(ramp[1:], ramp[:-1], mask & (grain > 0.68))


def rock(c: Canvas, x: float, y: float, rx: float, ry: float, ramp: str, edge: str = "") -> None:
    """A faceted stone in three colours."""
    rng = Random(int(x * 31 + y * 7 + rx))
    turns = [(i + rng.uniform(-0.25, 0.25)) * np.pi / 3.5 for i in range(7)]
    stone = c.poly(*(value for t in turns for value in (x + rx * np.cos(t), y + ry * np.sin(t))))
    if edge:
        c.fill(grow(stone), edge)
    c.fill(stone, ramp[0])
    c.fill(stone & shift(stone, -max(1, int(rx / 3)), -max(1, int(ry / 2.5))), ramp[1])
    c.fill(stone & c.drawn(ramp[1]) & rim(stone, -1, -max(1, int(ry / 3))), ramp[2])


def rubble(variant: int, gaps: str, stones: str, odd: str) -> Canvas:
    """A tile of loose stones, of which one differs with the variant and is now and then in the ramp `odd`."""
    c, rng = Canvas(colour=gaps), Random(variant)
    for x, y, size in ((0, 5, 5), (9, 0, 4), (1, 12, 3), (rng.randint(7, 9), rng.randint(8, 10), 3 + variant % 3)):
        stone = Canvas()
        rock(stone, 8, 8, size + 1, size - 1, odd if x > 1 and y and variant % 4 == 1 else stones)
        c.wrap(stone, x - 8, y - 8, True)
    return c


def mushroom(c: Canvas, x: float, foot: float, height: float, radius: float, cap: str, stem: str, edge: str) -> None:
    top, lean = foot - height, radius * 0.25 * (1 if int(x) % 2 else -1)
    c.tube(c.limb(max(1.3, radius / 3.6), max(1, radius / 6), x + lean, foot, x - lean, foot - height / 2, x, top),
           stem, edge)
    if radius > 7:
        gills = c.oval(x, top + 1, radius * 0.9, radius / 5) & ~c.box(x - radius / 6, top + 3, radius / 3, radius)
        c.bevel(gills, stem[0] * 3, edge)
        c.fill(gills & (c.x % 3 == 0), stem[1])
    dome = c.oval(x, top, radius, radius * 0.75) & (c.y < top) | c.oval(x, top - 1, radius, max(1, radius / 8))
    c.puff(dome, cap[:-1], edge)
    for dx, dy, size in ((-0.5, 0.25, 0.17), (0.05, 0.5, 0.14), (0.55, 0.22, 0.13), (0.05, 0.12, 0.08)):
        c.fill(dome & c.oval(x + dx * radius, top - dy * radius, max(0.7, size * radius), max(0.7, size * radius * .7)),
               cap[-1])


def window(c: Canvas, pane: Mask, glass: str, frame: str, edge: str) -> None:
    rows, columns = np.nonzero(pane)
    c.bevel(grow(pane, 2), frame, edge)
    c.shade(pane, (c.y - rows.min()) / max(1, int(np.ptp(rows))), glass, 0.6, edge)
    c.fill(pane & ((c.x == round(columns.mean())) | (c.y == round(rows.mean()))), frame[0])


def rivets(c: Canvas, where: Mask, light: str, dark: str) -> None:
    c.fill(shift(where, 1, 1), dark)
    c.fill(where, light)


def flame(frame: int, ramp: str = "RoyY") -> Canvas:
    """One of four frames of a flame, 10 x 12."""
    c = Canvas(10, 12)
    sway, tall = (0, 1.5, 0, -1.5)[frame], (1, 2, 0, 2)[frame]
    for i, key in enumerate(ramp):
        c.fill(c.limb(3.6 - i * 0.8, 0.6, 5, 8 + i * 0.4, 5 - sway, 5 + i, 5 + sway, tall + i * 2), key)
    return c
