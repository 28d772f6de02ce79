"""Trees, cottages and village furniture."""

from random import Random

import numpy as np

from .canvas import Canvas, Mask, grow, rim, shift
from .sheet import Theme
from .textures import bricks, clump, foliage, mushroom, planks, rock, shingles, window, wood

GREENS = ("ddgg", "dggG", "dgGG", "gGGh")
BLOSSOM = ("ppPP", "pPmm", "PmmM", "mMMW")


def tree(width: int, height: int, ramps: tuple[str, ...], seed: int, fruit: str = "") -> Canvas:
    c, rng = Canvas(width, height), Random(seed)
    mid, fork, girth = width / 2, height * 0.62, width / 14
    limbs = c.limb(girth * 1.15, girth * 0.7, mid, height, mid - girth * 1.5, fork, mid + 3, height * 0.35)
    for side in (-1, 1):
        limbs |= c.limb(girth * 0.7, 2, mid - 3, fork + 14, mid + side * width / 5, fork, mid + side * width / 3.4,
                        height * 0.42)
        limbs |= c.limb(girth * 0.7, 1.5, mid - 2, height - 20, mid + side * girth, height - 2,
                        mid + side * girth * 2.6, height - 1)
    wood(c, limbs, "eEEt", seed, "e")
    c.swap("tE", "Ee", c.y < fork + 6)
    for x, y, rx, ry in ((0.5, 0.24, 0.27, 0.15), (0.27, 0.43, 0.17, 0.1), (0.73, 0.42, 0.17, 0.11),
                         (0.5, 0.41, 0.13, 0.06)):
        foliage(c, c.oval(x * width, y * height, rx * width, ry * height), ramps, 7, rng.randrange(99))
    for _ in range(12 if fruit else 0):
        x, y = rng.uniform(0.2, 0.8) * width, rng.uniform(0.25, 0.5) * height
        c.puff(c.oval(x, y, 2.2), fruit)
    return c


def bush(width: int, ramps: tuple[str, ...], seed: int) -> Canvas:
    c = Canvas(width, 32)
    foliage(c, c.oval(width / 2, 32, width / 2 - 9, 21), ramps, 6, seed)
    return c


def canopy(width: int, height: int, ramps: tuple[str, ...], seed: int) -> Canvas:
    """A crown without a trunk, for trees that are built of tiles."""
    c = Canvas(width, height)
    for x, y, rx, ry in ((0.5, 0.36, 0.27, 0.22), (0.26, 0.6, 0.17, 0.2), (0.74, 0.58, 0.17, 0.2),
                         (0.5, 0.68, 0.17, 0.17)):
        foliage(c, c.oval(x * width, y * height, rx * width, ry * height), ramps, 7, seed + int(x * 9))
    return c.crop(0, 0, width, int(c.y[c.drawn()].max()) + 1)


def bunting() -> Canvas:
    c = Canvas(96, 32)
    sag = 12 * np.sin(c.x / 95 * np.pi)
    for n, x in enumerate(range(8, 92, 10)):
        flag = (c.y > sag + 1) & (c.y < sag + 11 - abs(c.x - x) * 2.4)
        c.bevel(flag, ("rRR", "oyy", "bBB", "lWW")[n % 4])
    c.fill(abs(c.y - sag - 1) <= 0.5, "e")
    return c


def fence(width: int) -> Canvas:
    c = Canvas(width, 16)
    c.bevel(c.box(0, 7, width, 3), "sSS", "s")
    for x in range(2, width, 8):
        c.bevel(c.poly(x, 14, x, 3, x + 1, 1, x + 2, 1, x + 3, 3, x + 3, 14), "SlW", "s")
    return c


def _door(c: Canvas, x: int, ramp: str) -> None:
    top = c.height - 38
    c.cover(c.arch(x - 3, top - 3, 28, 41), bricks(12, 10, (6, 5), "sSll"), "n")
    c.cover(c.arch(x, top, 22, 38), planks(20, 38, ramp, 1, 5), "k")
    window(c, c.oval(x + 11, top + 11, 3), "yY", "eEt", "e")
    c.puff(c.oval(x + 17, top + 24, 1.7), "oyY", "k")


def _flower_window(c: Canvas, x: int, y: int, shutters: str) -> None:
    for dx in (-8, 16):
        c.bevel(c.box(x + dx, y - 1, 5, 17), shutters, "e")
    window(c, c.box(x, y, 13, 14), "bBaA", "EtT", "e")
    for dx in range(-4, 12, 5):
        c.paste(clump(3, "dgGh", dx), x + dx, y + 10)
        c.fill(c.oval(x + dx + 5, y + 13 + dx % 2, 1.4), "RMy"[dx % 3])
    c.bevel(c.box(x - 3, y + 17, 19, 4), "eEt", "e")


def _walls(c: Canvas, left: int, top: int, width: int) -> None:
    walls = c.box(left, top, width, c.height)
    c.bevel(walls, "TFF", "e")
    c.fill(walls & (c.noise(width, c.width // 4, c.height // 2) > 0.87), "T")
    c.fill(rim(walls, 9, 0), "T")
    beams = c.box(left, top, 4, 200) | c.box(left + width - 12, top, 3, 200) | c.box(left, c.height - 50, width, 3)
    beams |= c.box(left + width - 2, top, 2, 200)
    for x in range(left, left + width - 20, 22):
        beams |= (c.line(3, x, c.height - 50, x + 20, c.height - 84) | c.box(x, 0, 3, 200)) & (c.y < c.height - 50)
    c.bevel(beams & walls, "eEE")
    c.cover(walls & (c.y > c.height - 11), bricks(40, 10, (10, 5), "nsSl", 2, "nsS"), "n")


def _roof(c: Canvas, roof: Mask, ramp: str) -> None:
    c.swap("FTE", "Tte", shift(roof, 2, 6) & ~roof)
    if ramp:
        c.cover(roof, shingles(ramp), "k")
        c.swap(ramp[1:], ramp[:2], rim(roof, 10, 0))
        c.bevel(rim(roof, 0, 3), "eEt")
        c.fill(rim(roof, 0, -2), ramp[2])
        return
    straw = c.noise(3, c.width // 2, c.height // 7)
    c.shade(roof, 0.95 - c.x / c.width * 0.4 - (c.y + straw * 6) % 13 / 34 + (straw - 0.5) * 0.4, "EtTY", 0.2, "e")
    c.fill(rim(roof, 0, 2), "E")


def _chimney(c: Canvas, x: int, y: int) -> None:
    c.cover(c.box(x, y + 3, 14, 36), bricks(18, 12, (6, 4), "eEtt", 1, "rrf"), "e")
    c.bevel(c.box(x - 2, y, 18, 4), "sSl", "n")


def cottage() -> Canvas:
    c = Canvas(128, 112)
    _chimney(c, 86, 2)
    _walls(c, 12, 50, 104)
    thatch = c.box(20, 14, 88, 48, 14) | c.poly(22, 22, 106, 22, 125, 58, 120, 63, 7, 63, 2, 58)
    _roof(c, thatch, "")
    c.puff(c.arch(38, 30, 30, 24), "tTY", "E")
    c.bevel(c.arch(43, 36, 20, 18), "TFF", "e")
    window(c, c.arch(48, 41, 10, 11), "bBa", "EtT", "e")
    _door(c, 24, "dcc")
    _flower_window(c, 72, 74, "dcC")
    return c


def house(roof: str, paint: str) -> Canvas:
    c = Canvas(112, 144)
    _chimney(c, 74, 10)
    _walls(c, 10, 58, 92)
    _roof(c, c.poly(40, 4, 72, 6, 86, 40, 109, 62, 108, 66, 3, 66, 2, 62, 26, 38), roof)
    window(c, c.oval(54, 38, 7), "oyY", "EtT", "k")
    for x in (24, 64):
        window(c, c.arch(x, 74, 11, 14), "bBaA", "EtT", "e")
    _door(c, 62, paint)
    _flower_window(c, 27, 106, paint)
    return c


def envelope(c: Canvas, x: int, y: int, width: int, height: int, edge: str = "k") -> None:
    c.bevel(c.box(x, y, width, height), "lWW", edge)
    c.fill(c.line(1, x, y, x + width // 2, y + height // 2, x + width - 1, y), "S")
    c.fill(c.oval(x + width / 2 + 0.5, y + height / 2 + 0.5, max(1, height / 6)), "R")


def post_office() -> Canvas:
    c = Canvas(160, 128)
    _chimney(c, 26, 10)
    walls = c.box(10, 56, 140, 80)
    c.cover(walls, bricks(160, 128, (10, 5), "Ettf", 4, "ETT"), "e")
    c.swap("tfT", "EEt", rim(walls, 9, 0))
    _roof(c, c.poly(22, 22, 138, 22, 157, 56, 157, 60, 2, 60, 2, 56), "kbB")
    c.bevel(c.poly(80, 8, 110, 40, 110, 62, 50, 62, 50, 40), "TFF", "e")
    c.bevel(c.line(5, 46, 43, 80, 7, 114, 43), "rRf", "k")
    c.puff(c.oval(80, 41, 14), "toy", "e")
    envelope(c, 71, 35, 19, 12)
    _door(c, 69, "rRR")
    letters = Canvas.text("YYY...YY...YYY.YYYYY Y..Y.Y..Y.Y......Y.. YYY..Y..Y..YY....Y.. "
                          "Y....Y..Y....Y...Y.. Y.....YY..YYY....Y..")
    c.bevel(c.box(56, 67, 48, 16, 2), "krR", "k")
    c.paste(Canvas.of(letters.keys.repeat(2, 0).repeat(2, 1)), 60, 70)
    for x in (22, 110):
        window(c, c.box(x, 90, 26, 22), "bBaA", "SlW", "e")
        awning = c.poly(x - 2, 78, x + 27, 78, x + 31, 89, x - 6, 89) | c.box(x - 6, 89, 38, 3) & (c.x % 5 > 0)
        c.bevel(awning, "lWW", "e")
        c.swap("Wl", "Rr", awning & (c.x // 5 % 2 == 0))
    return c


def well() -> Canvas:
    c = Canvas(48, 64)
    c.bevel(c.box(7, 16, 3, 30) | c.box(38, 16, 3, 30) | c.box(7, 25, 39, 2), "EtT", "e")
    c.fill(c.box(23, 26, 1, 8), "T")
    c.tube(c.poly(19, 33, 28, 33, 27, 40, 20, 40), "nsSl", "k")
    _roof(c, c.poly(10, 3, 37, 3, 46, 19, 1, 19), "erf")
    ring = c.box(4, 46, 40, 20)
    c.cover(ring, bricks(48, 12, (8, 6), "nsSl", 1, "sss"), "n")
    c.swap("lSs", "Ssn", rim(ring, 9, 0))
    c.bevel(c.box(2, 44, 44, 5, 2), "SlW", "n")
    return c


def lamp() -> Canvas:
    c = Canvas(16, 64)
    c.tube(c.box(7, 16, 3, 48) | c.poly(6, 50, 10, 50, 12, 63, 4, 63) | c.box(4, 22, 9, 2), "knns", "k")
    c.puff(c.poly(3, 7, 13, 7, 11, 17, 5, 17), "yYW", "k")
    c.bevel(c.poly(8, 1, 14, 6, 2, 6) | c.box(8, 6, 1, 12), "kns")
    return c


def sunflowers() -> Canvas:
    c = Canvas(48, 48)
    for x, y in ((10, 20), (37, 16), (24, 9)):
        c.bevel(c.limb(1.2, 1, x + 1, 48, x - 3, 30, x, y), "dgG")
        for side, high in ((-1, 15), (1, 21)):
            c.puff(c.limb(2.4, 0.7, x + side * 3, y + high, x + side * 6, y + high - 3, x + side * 9, y + high), "dgG")
        c.puff(c.cog(x, y, 8, 9), "oyY")
        c.puff(c.oval(x, y, 3.8), "eEt")
    return c


def roots() -> Canvas:
    """The foot of a trunk three tiles wide."""
    c = Canvas(96, 32)
    for x, reach in ((32, -29), (64, 29), (41, -12), (55, 13)):
        root = c.limb(6, 2, x, 2, x + reach * 0.1, 26, x + reach, 31)
        wood(c, root & (c.y > 3 + abs(c.x - 48) % 5), "eEt" if reach < 0 else "keE", x)
    return c


def hollow() -> Canvas:
    c = Canvas(32, 32)
    c.puff(c.oval(16, 16, 11, 14), "eEt", "k")
    c.fill(c.oval(16, 17, 7, 10), "K")
    c.paste(Canvas.text("yy..yy yK..yK"), 13, 16)
    return c


def windmill(turn: float) -> Canvas:
    c = Canvas(64, 96)
    tower = c.poly(23, 36, 41, 36, 47, 95, 17, 95)
    c.tube(tower, "SllW", "s")
    c.puff(c.oval(32, 37, 12, 13) & (c.y < 39), "erf", "e")
    c.bevel(c.arch(28, 82, 8, 14) | c.arch(30, 62, 4, 7), "eEE")
    for blade in range(4):
        angle = (blade + turn) * np.pi / 2
        along = (c.x - 32) * np.cos(angle) + (c.y - 32) * np.sin(angle)
        aside = (c.y - 32) * np.cos(angle) - (c.x - 32) * np.sin(angle)
        sail = (along > 9) & (along < 29) & (aside > 0) & (aside < 8)
        c.fill(grow(sail), "t")
        c.fill(sail & (along % 5 > 1), "F")
        c.fill((along > 0) & (along < 30) & (abs(aside) < 1), "E")
    c.puff(c.oval(32.5, 32.5, 2.5), "eEt")
    return c


def add(theme: Theme) -> None:
    stones, toadstools = Canvas(48, 32), Canvas(48, 48)
    rock(stones, 20, 22, 17, 16, "sSl", "n")
    rock(stones, 37, 28, 9, 7, "sSl", "n")
    mushroom(toadstools, 21, 47, 28, 18, "eEtTF", "tTF", "e")
    mushroom(toadstools, 38, 47, 10, 8, "eEtTF", "tTF", "e")
    theme.props.update(
        oak=tree(144, 160, GREENS, 1), apple_tree=tree(96, 112, GREENS, 2, "rRf"),
        blossom_tree=tree(96, 112, BLOSSOM, 3), bush=bush(64, GREENS, 1), blossom_bush=bush(48, BLOSSOM, 2),
        cottage=cottage(), red_house=house("erf", "dgG"), teal_house=house("dcC", "pPP"), post_office=post_office(),
        well=well(), lamp=lamp(), fence=fence(48), sunflowers=sunflowers(), stones=stones, toadstools=toadstools,
        canopy=canopy(192, 112, GREENS, 1), small_canopy=canopy(112, 80, GREENS, 5),
        dark_canopy=canopy(160, 96, GREENS[:2], 3), bunting=bunting(), roots=roots(), hollow=hollow(),
        clump=canopy(88, 60, GREENS[:2], 7))
    theme.section()
    theme.stamp("windmill", *(windmill(frame / 6) for frame in range(6)), ms=200)
