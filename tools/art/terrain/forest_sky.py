"""The forest's backdrops. They are tall: a climb starts in the gloom, and comes out over the crowns."""

from random import Random

from .canvas import Canvas, rim
from .meadow_sky import cloud, crown
from .sheet import Backdrop, Theme


def dawn() -> Canvas:
    c, rng = Canvas(512, 500), Random(2)
    c.shade(c.all, c.y / 150, "aaAAFF", 0.7)
    c.fill(c.oval(300, 116, 36) & c.checks(), "Y")
    c.fill(c.oval(300, 116, 27), "W")
    for seed, (x, y, width) in enumerate(((30, 44, 100), (190, 24, 64), (370, 56, 110))):
        c.wrap(cloud(width, seed).swap("l", "M"), x, y)
    c.fill(c.y > 112 + c.noise(3, 7, 1) * 30, "l")
    for low, body, light in ((140, "C", "A"), (162, "c", "C")):
        c.fill(c.y > low + 8, body)
        for x in range(0, 512, 16):
            c.wrap(crown(rng.randint(9, 14), body, light), x, low - rng.randint(4, 14))
    glade = (c.y > 205 + c.noise(4, 24, 1) * 26)
    c.fill(glade, "c")
    c.fill(glade & (abs(c.y - 300) < (c.noise(6, 64, 1) - 0.55) * 330), "C")
    for x in range(8, 512, 32):
        c.fill(c.box(x + rng.randint(-7, 7), 190, rng.randint(4, 10), 310), "c")
    slant = (c.x + c.y // 2) % 128
    c.swap("Cc", "AC", glade & (c.y < 440) & ((slant < 14) | (abs(slant - 26) < 3)) & c.checks())
    return c


def grove(size: tuple[int, int], top: int, count: int, girth: int, ramp: str) -> Canvas:
    """Trees from their crowns at `top` to the bushes at their feet, in a body and a light key."""
    c, rng = Canvas(*size), Random(top)
    body, light = ramp[0], ramp[1]
    for n in range(count):
        tree, head = Canvas(176, c.height), top + rng.randint(0, 50)
        flare = ((tree.y - c.height + 90).clip(0) / 22) ** 2
        lean = (tree.noise(n + top, 1, 5) - 0.5) * 12
        trunk = (abs(tree.x - 88 - lean) < girth + n % 3 * 2 + flare) & (tree.y > head + 30)
        tree.fill(trunk, body)
        tree.fill(rim(trunk, -4, 0) & tree.checks() | trunk & (tree.noise(n, 60, 30) > 0.86), light)
        for turn, y in enumerate(range(head + 110 + rng.randrange(60), c.height - 130, 105)):
            limb, way = Canvas(176, 90), (-1) ** (turn + n)
            limb.fill(limb.limb(girth / 2.4, 1.5, 88, 80, 88 + way * 40, 74, 88 + way * 54, 38), body)
            for dx, dy in ((54, 14), (38, 22), (68, 24), (52, 28)):
                limb.paste(crown(rng.randint(10, 13), body, light), 73 + way * dx, dy)
            limb.fill(limb.box(88 + way * 62, 44, 1, 44) | limb.box(88 + way * 46, 44, 1, 36), body)
            tree.paste(limb, 0, y - 80)
        for dx, dy in ((0, 0), (-28, 14), (28, 12), (-48, 34), (46, 34), (-16, 36), (16, 40)):
            tree.paste(crown(rng.randint(19, 25), body, light), 63 + dx, head + dy)
        c.wrap(tree, n * c.width // count + rng.randint(-20, 20), 0)
    c.fill(c.y > c.height - 62, body)
    for x in range(0, c.width, 20):
        c.wrap(crown(rng.randint(11, 18), body, light), x, c.height - rng.randint(76, 96))
    return c


def add(theme: Theme) -> None:
    theme.backdrops.update(
        dawn=Backdrop(dawn(), (0.1, 0.3)), far=Backdrop(grove((560, 690), 170, 5, 7, "gc"), (0.3, 0.5)),
        near=Backdrop(grove((720, 870), 250, 3, 13, "dg"), (0.55, 0.7)))
