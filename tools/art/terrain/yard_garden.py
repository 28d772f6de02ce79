"""The sexton's part of the churchyard, and the light and shade that lie on its lawns."""

from random import Random

from .canvas import Canvas, rim, shift
from .sheet import Theme
from .textures import bricks, clump, foliage, planks, shingles, window, wood


def lamplight() -> Canvas:
    c = Canvas(64, 40)
    c.fill(c.oval(32, 20, 31, 19) & (c.x % 2 + c.y % 2 == 0) | c.oval(32, 20, 22, 13) & c.checks(), "G")
    c.fill(c.oval(32, 20, 13, 8), "G")
    c.fill(c.oval(32, 20, 10, 6) & c.checks(), "h")
    return c


def moon_shadow() -> Canvas:
    c = Canvas(112, 56)
    inward = 1 - ((c.x - 56 - (c.y - 28) / 2) / 50) ** 2 - ((c.y - 28) / 26) ** 2 + (c.noise(4, 12, 7) - 0.65) * 0.9
    c.fill((inward > 0) & c.checks() | (inward > 0.3), "d")
    return c


def copper_beech() -> Canvas:
    c, crown = Canvas(96, 96), Canvas(96, 96)
    wood(c, c.limb(8, 5, 48, 88, 44, 74, 48, 50) | c.limb(4, 1, 46, 84, 40, 92, 32, 92), "keEt", 3, "K")
    for x, y, rx, ry in ((28, 50, 19, 11), (66, 50, 20, 11), (48, 30, 30, 19)):
        foliage(crown, crown.oval(x, y, rx, ry), ("keeE", "eEEt", "EttT"), 6, x)
    return c.paste(crown.outline("K"))


def cottage() -> Canvas:
    c = Canvas(80, 80)
    c.cover(c.box(6, 42, 68, 37), bricks(16, 8, (8, 4), "eEtt", 1, "EEt"), "K")
    c.cover(c.box(56, 2, 10, 20), bricks(16, 8, (8, 4), "knsS"), "K")
    roof = c.poly(10, 14, 69, 14, 78, 48, 1, 48)
    c.cover(roof, shingles("KpP"), "K")
    c.fill(rim(roof, 0, -1) | rim(roof, -1, 0), "m")
    c.fill(c.box(6, 50, 68, 3), "e")
    c.cover(c.arch(32, 56, 16, 23), planks(16, 24, "kdg", 1, 4), "K")
    for x in (14, 56):
        window(c, c.box(x, 58, 10, 11), "oyY", "eEt", "K")
    return c


def scarecrow() -> Canvas:
    """A bat has moved in."""
    c = Canvas(40, 56)
    c.fill(c.oval(25, 53, 12, 3), "d")
    c.bevel(c.box(19, 30, 3, 24) | c.box(2, 24, 36, 2), "eEt", "K")
    c.puff(c.box(7, 22, 26, 7, 2) | c.poly(13, 24, 27, 24, 29, 43, 23, 39, 19, 44, 11, 41), "bBa", "K")
    c.puff(c.oval(20, 16, 6), "tTF", "K")
    c.bevel(c.box(10, 10, 20, 2) | c.box(15, 2, 10, 9), "kns", "K")
    c.paste(Canvas.text("K...K ..... .KKK."), 18, 15)
    return c.paste(Canvas.text(".K.K. KpppK KpppK KpppK KYpYK .KpK. .K.K."), 32, 27)


def flower_bed() -> Canvas:
    """Moonflowers, low enough to walk through."""
    c, rng = Canvas(48, 24), Random(6)
    for y in (2, 8):
        for x in range(y // 2, 38, 7):
            c.paste(clump(4, "ddgc", x + y), x, y + rng.randint(0, 2))
    for x in range(5, 42, 5):
        c.paste(Canvas.text(rng.choice((".a. aAa .a.", ".P. PMP .P."))), x, rng.randint(4, 14))
    return c


def cross() -> Canvas:
    c = Canvas(48, 48)
    stone = c.box(13, 3, 6, 36) | c.box(5, 11, 22, 6) | c.oval(16, 14, 9) & ~c.oval(16, 14, 6) | c.box(8, 38, 16, 7)
    c.fill(c.poly(10, 45, 24, 40, 44, 43, 36, 47), "d")
    c.bevel(stone, "sSl", "K")
    c.fill(stone & ~shift(stone, -2, 0), "n")
    c.fill(stone & (c.y > 28) & (c.noise(5, 14, 14) > 0.6), "g")
    return c


def add(theme: Theme) -> None:
    theme.props.update(lamplight=lamplight(), moon_shadow=moon_shadow(), copper_beech=copper_beech(),
                       cottage=cottage(), scarecrow=scarecrow(), flower_bed=flower_bed(), cross=cross())
