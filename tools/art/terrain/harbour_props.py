"""Houses, boats and tackle for the harbour, and the lighthouse's tower and lantern."""

import numpy as np

from .canvas import Canvas, grow, rim, shift
from .sheet import Theme
from .textures import bricks, planks, rivets, shingles, window

TOWER = 288


def house(paint: str, roof: str, height: int) -> Canvas:
    """Narrow and clapboarded, with its side wall showing."""
    c = Canvas(80, height)
    side = c.poly(62, 34, 74, 28, 74, height - 6, 62, height)
    c.bevel(side, paint[0] * 3, "k")
    c.fill(side & c.checks(), "n")
    c.cover(c.poly(33, 4, 46, 1, 78, 29, 64, 36), shingles(roof), "k")
    front = c.poly(5, 34, 33, 7, 61, 34, 61, height, 5, height)
    c.bevel(front, paint, "k")
    c.fill(front & (c.y % 6 == 0) & (c.x % 23 > 1), paint[0])
    c.bevel(c.line(4, 2, 36, 33, 5, 64, 36), "SlW", "k")
    window(c, c.oval(33.5, 26, 4), "bBa", "SlW", "k")
    for y in range(44, height - 52, 28):
        for x in (14, 41):
            window(c, c.box(x, y, 11, 13), "bBaA", "SlW", "k")
    c.bevel(c.arch(10, height - 38, 24, 38), "SlW", "k")
    c.cover(c.arch(13, height - 35, 18, 35), planks(20, 38, roof, 1, 5), "k")
    window(c, c.box(43, height - 30, 11, 12), "bBaA", "SlW", "k")
    return c


def fish_shop() -> Canvas:
    c = Canvas(112, 112)
    c.cover(c.box(8, 44, 96, 68), bricks(32, 16, (8, 4), "SlWW", 2, "lll"), "k")
    c.cover(c.poly(2, 50, 14, 30, 98, 30, 110, 50), shingles("dcC"), "k")
    fish = c.oval(50, 16, 30, 11) | c.poly(74, 16, 94, 4, 90, 16, 94, 28) | c.poly(42, 6, 56, 1, 62, 7)
    c.puff(fish, "BaAW", "k")
    c.fill(c.line(1, 37, 9, 40, 16, 37, 24) | c.line(1, 21, 18, 29, 19) | c.oval(30, 13, 2), "k")
    c.bevel(c.box(16, 70, 52, 26), "kkk", "e")
    for x in range(21, 66, 8):
        c.puff(c.oval(x, 84, 2.5, 6) | c.poly(x - 2, 74, x + 2, 74, x, 80), "sSl")
    c.bevel(c.box(13, 95, 58, 5), "EtT", "e")
    awning = c.poly(14, 58, 70, 58, 75, 74, 9, 74) & (c.y < 69 + 3 * abs(np.sin(c.x / 7 * np.pi)))
    c.bevel(awning, "lWW", "k")
    c.swap("lW", "bB", awning & (c.x // 7 % 2 == 0))
    c.cover(c.arch(78, 74, 20, 38), planks(20, 38, "dcC", 1, 5), "k")
    return c


def _hull(c: Canvas, top: float, ramp: str, stripe: str) -> None:
    sheer = top - ((c.x - c.width * 0.42) / c.width) ** 2 * 44
    hull = c.poly(4, 0, c.width - 2, 0, c.width - 5, top, c.width - 30, c.height - 2, 16, c.height - 2, 4, top + 10)
    hull &= c.y > sheer
    c.tube(hull, ramp, "k", lying=True)
    c.fill(hull & ((c.y - sheer) % 7 < 1), ramp[0])
    c.fill(hull & (c.y - sheer < 5), stripe)
    for x in range(30, c.width - 30, 30):
        c.puff(c.oval(x, top + 13, 5), "EtT", "k")
        c.fill(c.oval(x, top + 13, 3), "K")


def trawler() -> Canvas:
    c = Canvas(176, 128)
    c.fill(c.line(1, 8, 84, 120, 6, 170, 74), "k")
    c.tube(c.box(118, 4, 5, 90), "eEt", "k")
    c.tube(c.poly(38, 24, 54, 24, 56, 60, 40, 60), "rRf", "k")
    c.bevel(c.box(37, 24, 19, 6), "kkn")
    c.bevel(c.box(28, 54, 66, 40), "SlW", "k")
    c.bevel(c.box(24, 49, 75, 6, 2), "bBa", "k")
    for x in (36, 56, 76):
        window(c, c.box(x, 62, 10, 11), "bBaA", "EtT", "k")
    _hull(c, 90, "bbBB", "W")
    return c


def wreck() -> Canvas:
    c = Canvas(208, 128)
    sail = c.poly(78, 22, 132, 12, 136, 52, 120, 44, 112, 62, 100, 46, 84, 58) & (c.noise(2, 22, 14) < 0.72)
    c.puff(sail, "nsS", "k")
    c.tube(c.line(6, 112, 90, 102, 4) | c.line(3, 72, 22, 138, 10), "keE", "k")
    _hull(c, 82, "keeE", "E")
    hole = c.poly(84, 126, 80, 108, 92, 110, 96, 96, 108, 104, 124, 98, 122, 112, 134, 126)
    c.fill(hole, "K")
    c.fill(hole & (c.x % 12 < 3), "e")
    c.fill(c.drawn("eE") & (c.noise(4, 30, 16) > 0.76), "g")
    return c


def crane() -> Canvas:
    c = Canvas(112, 128)
    lattice = c.line(1, *(v for n in range(10) for v in ((14 + n, 38 - n)[n % 2], 126 - n * 10)))
    frame = c.line(3, 12, 127, 22, 26) | c.line(3, 40, 127, 30, 26) | c.line(4, 4, 36, 104, 8)
    c.bevel(frame | lattice, "dcC", "d")
    c.fill(c.line(1, 6, 34, 26, 6, 104, 8, 104, 50) | c.line(2, 26, 6, 26, 28), "k")
    c.puff(c.cog(26, 32, 10, 8), "nsS", "k")
    c.puff(c.limb(2, 2, 104, 50, 104, 58, 99, 60) | c.limb(2, 1, 99, 60, 102, 72, 108, 62), "nsS", "k")
    return c


def barrels() -> Canvas:
    c = Canvas(48, 48)
    for x, y in ((3, 25), (24, 25), (13, 3)):
        cask = c.box(x, y, 20, 22, 6)
        c.tube(cask, "eEtt", "e")
        c.fill(cask & (c.x % 5 == 0), "E")
        c.fill(cask & (abs(abs(c.y - y - 10.5) - 6) < 1), "s")
    return c


def pots() -> Canvas:
    c = Canvas(48, 32)
    for x, y in ((2, 17), (24, 17), (12, 3)):
        pot = c.arch(x, y, 21, 14)
        c.bevel(pot, "EkT", "e")
        c.fill(pot & ((c.x % 4 == 0) | (c.y % 4 == 0)), "t")
    return c


def net() -> Canvas:
    c = Canvas(64, 48)
    sag = 6 * np.sin(c.x / 63 * np.pi)
    c.fill((c.y > 5 + sag) & (c.y < 28 + sag * 2.5) & (((c.x + c.y) % 6 == 0) | ((c.x - c.y) % 6 == 0)), "d")
    c.tube(c.box(1, 2, 3, 46) | c.box(60, 2, 3, 46), "eEt", "e")
    for x in range(12, 58, 10):
        c.puff(c.oval(x, 5 + sag[0, x], 2.5), "cCA", "d")
    return c


def anchor() -> Canvas:
    c = Canvas(48, 48)
    flukes = c.oval(24, 28, 19, 18) & ~c.oval(24, 25, 15, 16) & (c.y > 28) | c.poly(2, 33, 6, 22, 13, 31)
    iron = flukes | flukes[:, ::-1] | c.box(22, 10, 5, 34) | c.box(13, 14, 23, 4) | c.oval(24.5, 6, 5)
    c.puff(iron & ~c.oval(24.5, 6, 2), "nsS", "k")
    return c


def coral(ramp: str, seed: int) -> Canvas:
    c = Canvas(48, 48)
    shape = ~c.all
    for n, x in enumerate((6, 15, 25, 34, 42)):
        top = 7 + abs(x - 24) * 0.7 + (n * seed) % 4 * 2
        shape |= c.limb(3, 2, 24, 47, x, 42, x, top) | c.limb(2, 1.6, x, top + 12, x + 5, top + 10, x + 4, top + 4)
    c.puff(shape, ramp, "k")
    return c


def chest() -> Canvas:
    c = Canvas(32, 32)
    c.bevel(c.box(3, 6, 26, 12, 4), "eke", "k")
    c.cover(c.box(3, 18, 26, 13), planks(16, 16, "eEt", 1, 4).transposed(), "k")
    c.bevel(c.box(6, 18, 3, 13) | c.box(23, 18, 3, 13) | c.box(14, 18, 4, 5), "sSl")
    return c


def pile() -> Canvas:
    """Two legs of a pier, braced."""
    c = Canvas(64, 96)
    c.tube(c.line(3, 8, 12, 56, 52) | c.line(3, 56, 12, 8, 52), "kee", "k")
    c.tube(c.box(4, 0, 8, 96) | c.box(52, 0, 8, 96), "keEt", "k")
    c.swap("eEt", "dgg", c.y > 56 + c.noise(1, 20, 1) * 16)
    return c


def tower(paint: str) -> Canvas:
    """One band of the lighthouse."""
    c = Canvas(TOWER, 64)
    across = c.x / TOWER
    c.shade(c.all, np.where(across < 0.25, 0.45 + across * 2.2, 1.28 - across * 1.25), paint, 0.5)
    around = np.arcsin(across * 1.98 - 0.99) * 7 + c.y // 8 % 2 / 2
    joints = (c.y % 8 == 7) | (around // 1 != np.roll(around, 1, 1) // 1)
    c.swap(paint[1:], paint[:-1], joints & (c.noise(3, 24, 6) > 0.4))
    c.fill((c.x == 0) | (c.x == TOWER - 1), "K")
    return c


def porthole() -> Canvas:
    c = Canvas(32, 32)
    window(c, c.arch(9, 6, 14, 21), "tTF", "nsS", "k")
    return c


def lantern() -> Canvas:
    """The lamp room, whose roof has room for something to sit on."""
    c = Canvas(112, 112)
    glass = c.box(20, 26, 72, 56)
    c.tube(glass, "kbbB", "K")
    c.fill(glass & ((c.x + c.y) % 37 < 3) & c.checks(), "a")
    lens = c.oval(56, 54, 17, 24)
    c.puff(lens, "nsSl", "k")
    c.fill(lens & (c.y % 5 == 0), "n")
    c.bevel(glass & ((c.x - 20) % 23 < 3), "knn")
    c.puff(c.oval(56, 27, 44, 25) & (c.y < 27), "dcC", "K")
    base = c.box(14, 82, 84, 30)
    c.tube(base, "krrR", "K")
    c.tube(c.box(10, 80, 92, 5) | c.box(9, 24, 94, 4), "knsS", "K")
    rivets(c, base & (c.x % 8 == 2) & (c.y % 18 == 16), "f", "k")
    return c


def railing() -> Canvas:
    c = Canvas(64, 32)
    c.bevel(c.box(-1, 12, 66, 3) | (c.x % 16 < 2) & (c.y > 9) | c.box(-1, 22, 66, 2), "nsS", "k")
    return c


def dresser() -> Canvas:
    c = Canvas(48, 64)
    c.bevel(c.box(3, 4, 42, 60), "eEt", "K")
    for y in (8, 22):
        c.fill(c.box(6, y, 36, 12), "k")
        for x in (12, 24, 36):
            c.puff(c.oval(x, y + 7, 4.5), "sSl")
            c.fill(c.oval(x, y + 7, 2), "b")
    c.bevel(c.box(7, 41, 15, 19) | c.box(26, 41, 15, 19), "tEe", "e")
    c.bevel(c.box(1, 35, 46, 3), "EtT", "K")
    return c


def hammock() -> Canvas:
    c = Canvas(64, 48)
    cloth = c.oval(32, 14, 26, 18) & ~c.oval(32, 8, 30, 14)
    c.tube(c.box(1, 6, 3, 42) | c.box(60, 6, 3, 42), "eEt", "K")
    c.fill(c.line(1, 3, 9, 9, 20) | c.line(1, 60, 9, 54, 20), "T")
    c.puff(cloth, "bBa", "K")
    c.fill(cloth & (c.x % 8 < 2), "l")
    return c


def outfall() -> Canvas:
    c = Canvas(64, 64)
    mouth = c.oval(32, 32, 21)
    c.puff(grow(mouth, 7), "kdc", "K")
    c.fill(mouth, "K")
    c.fill(mouth & ~shift(mouth, -3, -3), "k")
    c.fill(rim(mouth & (c.x % 8 < 2), -1, 0), "n")
    return c


def pennant(frame: int) -> Canvas:
    c = Canvas(32, 48)
    wave = np.sin(c.x / 4 - frame * np.pi / 2) * (c.x - 5) / 10
    c.bevel((abs(c.y - 9 - wave) < (30 - c.x) / 5) & (c.x > 5), "bBa", "k")
    c.tube(c.box(3, 2, 3, 46), "SlW", "k")
    return c


def add(theme: Theme) -> None:
    theme.props.update(
        pink_house=house("fMM", "nsS", 112), blue_house=house("aAA", "rRf", 136), sand_house=house("TFF", "bBa", 104),
        fish_shop=fish_shop(), trawler=trawler(), wreck=wreck(), crane=crane(), barrels=barrels(), pots=pots(),
        net=net(), anchor=anchor(), coral=coral("nppP", 1), sea_fan=coral("dgcc", 2), chest=chest(), pile=pile(),
        white_band=tower("nsSl"), red_band=tower("kerr"), porthole=porthole(), lantern=lantern(), railing=railing(),
        dresser=dresser(), hammock=hammock(), outfall=outfall())
    theme.stamp("pennant", *map(pennant, range(4)), ms=130)
