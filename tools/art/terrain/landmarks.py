"""The places on the world map. Each has its door at the bottom centre."""

import numpy as np

from .canvas import Canvas, rim
from .cave_props import crystal
from .meadow_props import GREENS, envelope
from .sheet import Theme
from .textures import bricks, foliage, mushroom, rock, shingles, wood


def peak(width: int, height: int, seed: int, snow: bool) -> Canvas:
    c = Canvas(width, height)
    aside = c.x + 0.5 - width / 2
    rough = (c.noise(seed, width // 4, 1) - 0.5) * height / 6
    foot = height - 1 - (aside / width) ** 2 * height / 1.5
    shape = (c.y > 0.5 + seed % 3 + abs(aside) * 1.55 * height / width + rough) & (c.y < foot)
    spine = (c.noise(seed, 1, height // 3) - 0.5) * width / 7 + c.y / 8
    c.bevel(shape, "SSl", "k")
    c.fill(shape & (aside > spine), "s")
    c.swap("Ss", "sn", shape & (np.sin((aside - spine) / (c.y + 6) * 17 + seed) > 0.6) & (c.y > height / 5))
    if snow:
        c.swap("lSsn", "WWll", shape & (c.y < height * 0.27 + c.noise(seed, width // 2, 1) * 7))
    c.swap("k", "g", (c.y >= foot) & (abs(aside) < width / 3))
    return c


def _hut(c: Canvas, x: int, y: int, width: int, roof: str) -> None:
    c.bevel(c.box(x, y + 9, width, 10), "TFF", "e")
    c.fill(c.arch(x + width // 2 - 2, y + 12, 4, 7), "E")
    for dx in (2, width - 4):
        c.fill(c.box(x + dx, y + 13, 2, 3), "B")
    c.bevel(c.box(x + width - 6, y - 3, 3, 5), "EtT", "e")
    top = c.poly(x + 2, y, x + width - 3, y, x + width + 1, y + 9, x - 2, y + 9)
    c.bevel(top, roof, "e")
    c.fill(top & (c.y % 3 == 0) & ((c.x + c.y) % 4 > 0), roof[0])


def _wheel(ramp: str) -> Canvas:
    c = Canvas()
    c.bevel(c.cog(8, 8, 7, 8) | c.oval(8, 8, 5.2), ramp, "k")
    c.fill(c.oval(8, 8, 2), "k")
    return c


def village() -> Canvas:
    c = Canvas(64, 48)
    foliage(c, c.oval(32, 17, 9, 9), GREENS, 4, 2)
    for x, y, width, roof in ((5, 8, 17, "bBa"), (41, 7, 17, "tTY"), (3, 25, 15, "tTY"), (46, 24, 15, "dcC"),
                              (22, 28, 20, "rRf")):
        _hut(c, x, y, width, roof)
    return c


def treetops() -> Canvas:
    c = Canvas(64, 80)
    trunk = c.limb(7, 5, 32, 78, 29, 60, 33, 30)
    for side in (-1, 1):
        trunk |= c.limb(5, 1.5, 32, 66, 32 + side * 6, 77, 32 + side * 16, 78)
    wood(c, trunk, "eEtt", 1, "e")
    c.fill(c.arch(28, 69, 8, 11), "K")
    foliage(c, c.oval(32, 30, 24, 22), GREENS, 5, 3)
    _hut(c, 30, 26, 16, "rRf")
    c.bevel(c.box(26, 45, 25, 3), "EtT", "e")
    c.fill(c.box(44, 48, 5, 24) & ((c.x % 4 == 0) | (c.y % 3 == 0)), "T")
    return c


def grotto() -> Canvas:
    c = Canvas(64, 48)
    for x, y, size in ((30, 19, 17), (15, 33, 13), (48, 31, 14), (32, 34, 15)):
        rock(c, x, y, size, size, "nsS", "k")
    c.swap("S", "c", c.noise(1, 8, 8) > 0.55)
    c.bevel(c.arch(24, 29, 16, 19), "KKK", "k")
    c.fill(c.poly(27, 29, 30, 29, 28, 34) | c.poly(33, 29, 37, 29, 35, 35), "S")
    crystal(c, 47, 25, 3, 16, 4, "pPmM")
    crystal(c, 52, 28, 2, 10, 5, "pPmM")
    mushroom(c, 13, 47, 9, 7, "dcCW", "Sl", "k")
    mushroom(c, 47, 47, 5, 5, "dcCW", "Sl", "k")
    return c


def mine() -> Canvas:
    c = Canvas(64, 64).paste(peak(56, 48, 3, False), 2, 15)
    c.bevel(c.line(2, 44, 56, 50, 18, 58, 56) | c.line(1, 47, 34, 56, 46, 46, 46, 54, 34, 47, 34), "eET", "e")
    c.paste(_wheel("rRf"), 42, 9)
    c.bevel(c.box(22, 43, 20, 21) | c.box(20, 42, 24, 4), "tTF", "e")
    c.fill(c.box(26, 47, 12, 17), "K")
    c.fill(c.line(1, 28, 63, 30, 57) | c.line(1, 35, 63, 33, 57) | c.box(29, 60, 6, 1), "S")
    c.puff(c.oval(11, 55, 5, 3), "oyY", "e")
    c.bevel(c.poly(5, 55, 17, 55, 15, 61, 7, 61), "nsS", "k")
    return c


def works() -> Canvas:
    c = Canvas(80, 64)
    for x, top in ((52, 2), (65, 10)):
        c.tube(c.box(x, top, 8, 40), "erRf", "k")
        c.tube(c.box(x - 1, top, 10, 3) | c.box(x, top + 9, 8, 2), "sSlW", "k")
    for x in range(4, 70, 18):
        c.bevel(c.poly(x, 37, x, 24, x + 17, 33, x + 17, 37), "nsS", "k")
        c.fill(c.box(x + 2, 29, 3, 6), "A")
    c.cover(c.box(4, 37, 72, 27), bricks(72, 30, (6, 3), "Ettt", 1, "TTT"), "k")
    for x in (8, 19, 54, 65):
        c.bevel(c.arch(x, 44, 7, 12), "oyY", "e")
    c.bevel(c.arch(33, 49, 14, 15), "kdd", "k")
    return c.paste(_wheel("tyY"), 32, 30)


def fortress() -> Canvas:
    """A tower in the Postmonster's own likeness."""
    c = Canvas(64, 80)
    for side in (-1, 1):
        c.tube(c.line(5, 32 + side * 12, 46, 32 + side * 25, 46, 32 + side * 25, 72), "EtTY", "K")
    c.tube(c.box(16, 18, 32, 52), "errRf", "K")
    c.puff(c.oval(32, 19, 20, 13) & (c.y < 21), "erRf", "K")
    c.puff(c.oval(32, 5, 3), "tyY", "K")
    c.bevel(c.poly(21, 26, 29, 29, 28, 32, 22, 32) | c.poly(42, 26, 34, 29, 35, 32, 41, 32), "oyY", "K")
    c.bevel(c.box(21, 38, 22, 7), "KKK", "y")
    c.fill(c.box(21, 38, 22, 3) & (c.x % 4 > 1), "W")
    envelope(c, 27, 50, 11, 7)
    c.cover(c.box(4, 66, 56, 14) | c.box(4, 62, 56, 4) & (c.x % 10 > 3), bricks(8, 8, (8, 4), "knns"), "K")
    c.bevel(c.arch(26, 67, 12, 13), "KKK", "S")
    return c


def chapel() -> Canvas:
    c = Canvas(48, 64)
    c.cover(c.box(4, 48, 40, 16), bricks(6, 6, (6, 3), "nsss"), "k")
    c.cover(c.poly(8, 38, 39, 38, 45, 49, 2, 49), shingles("kpP"), "k")
    tower = c.box(16, 22, 16, 42)
    c.cover(tower, bricks(6, 6, (6, 3), "sSSS"), "k")
    c.swap("Ss", "sn", rim(tower, 3, 0))
    c.tube(c.poly(23, 2, 24, 2, 28, 15, 34, 23, 13, 23, 19, 15), "kpP", "k")
    c.fill(c.arch(20, 27, 8, 11) | c.arch(20, 52, 8, 12), "K")
    c.puff(c.arch(22, 30, 4, 6) | c.box(21, 35, 6, 1), "oyY")
    c.fill(c.arch(8, 53, 3, 6) | c.arch(37, 53, 3, 6), "y")
    return c.paste(Canvas.text("k.....k kk.k.kk .kkkkk. ...k..."), 36, 12)


def tent() -> Canvas:
    c = Canvas(32, 32)
    c.fill(c.box(15, 1, 1, 9), "e")
    c.fill(c.poly(16, 1, 23, 3, 16, 6), "y")
    cloth = c.poly(15, 8, 16, 8, 28, 20, 28, 30, 3, 30, 3, 20)
    c.tube(cloth, "SlWW", "k")
    c.swap("SlW", "pPm", ((c.x - 15.5) / (c.y.clip(9, 20) - 7) * 2.5 + 0.5) % 2 < 1)
    c.fill(cloth & (c.y == 20 + c.x % 2), "p")
    c.fill(c.poly(15, 21, 16, 21, 20, 30, 11, 30), "K")
    return c


def lighthouse() -> Canvas:
    c = Canvas(32, 64)
    c.tube(c.poly(11, 20, 20, 20, 23, 58, 8, 58), "SlWW", "k")
    c.swap("SlW", "rRR", (c.y + c.x // 5) % 16 < 8)
    c.bevel(c.box(12, 11, 8, 8), "yYW", "k")
    c.bevel(c.poly(15, 5, 16, 5, 22, 11, 9, 11) | c.box(8, 18, 16, 2), "rRf", "k")
    for x in (8, 23, 15):
        rock(c, x, 58, 7, 5, "sSl", "k")
    return c


def boat() -> Canvas:
    c = Canvas(32, 32)
    c.fill(c.oval(16, 28, 15, 2.5) & c.checks(), "A")
    c.bevel(c.poly(15, 3, 15, 20, 4, 20) | c.poly(18, 7, 26, 20, 18, 20), "lWW", "n")
    c.fill(c.box(16, 1, 1, 22), "e")
    c.bevel(c.poly(2, 22, 29, 22, 24, 27, 6, 27), "rRf", "e")
    return c


def harbour() -> Canvas:
    c = Canvas(64, 48)
    c.bevel(c.line(2, 56, 46, 56, 8, 40, 3) | c.line(1, 56, 20, 47, 6), "eET", "e")
    c.fill(c.box(41, 4, 1, 9), "k")
    c.bevel(c.box(37, 13, 8, 7), "tTY", "e")
    for x, y, width, roof in ((6, 12, 18, "dcC"), (3, 27, 16, "rRf"), (22, 28, 20, "bBa")):
        _hut(c, x, y, width, roof)
    c.bevel(c.oval(50, 41, 5) & ~c.oval(50, 41, 2.2), "lWW", "k")
    return c.swap("lW", "rR", c.oval(50, 41, 5) & ((c.x < 50) == (c.y < 41)))


def deeps() -> Canvas:
    """A hole with something in it."""
    c = Canvas(48, 48)
    for x, y, size in ((24, 22, 14), (11, 35, 10), (37, 35, 10), (24, 35, 12)):
        rock(c, x, y, size, size, "kns", "K")
    c.bevel(c.arch(15, 26, 18, 22), "KKK", "K")
    c.fill(c.box(19, 34, 3, 2) | c.box(26, 34, 3, 2), "C")
    crystal(c, 9, 32, 2, 12, -3, "bBaA")
    crystal(c, 39, 31, 3, 15, 3, "bBaA")
    return c


def glacier() -> Canvas:
    c = Canvas(64, 56)
    for x, height, lean in ((12, 28, -4), (51, 32, 4), (22, 42, -2), (42, 46, 2), (32, 36, 0)):
        crystal(c, x, 54, 7, height, lean, "BaAW")
    c.bevel(c.arch(26, 41, 12, 15), "bbb", "W")
    return c


def avalanche() -> Canvas:
    c = Canvas(80, 80).paste(peak(80, 72, 1, True), 0, 6)
    c.swap("lSsn", "WWlA", c.y < 50 + c.noise(2, 20, 1) * 12)
    for x, y, size in ((52, 44, 5), (58, 52, 7), (50, 55, 5), (62, 62, 9)):
        c.puff(c.oval(x, y, size), "AlWW", "s")
    _hut(c, 30, 60, 20, "lWW")
    return c


def depot() -> Canvas:
    c = Canvas(80, 48)
    c.cover(c.box(14, 22, 52, 26), bricks(72, 30, (6, 3), "nsss", 1, "SSS"), "k")
    roof = c.oval(40, 24, 29, 16) & (c.y < 24)
    c.tube(roof, "dcCC", "k")
    c.fill(roof & (c.x % 5 == 0), "d")
    c.bevel(c.box(31, 32, 18, 16), "kkk", "y")
    envelope(c, 35, 14, 11, 7)
    for x, y in ((2, 38), (11, 38), (6, 29), (60, 38), (69, 38), (66, 29)):
        c.bevel(c.box(x, y, 8, 8), "tTY", "e")
        c.fill(c.box(x + 3, y, 2, 8), "R")
    return c


def snowfield() -> Canvas:
    c = Canvas(208, 128)
    edge = ((c.x - 104) / 100) ** 4 + ((c.y - 64) / 60) ** 4 + c.noise(3, 18, 12) * 0.5
    c.bevel(edge < 1, "AWW", "a")
    c.fill((edge < 0.8) & (c.noise(5, 10, 22) > 0.72) & c.checks(), "A")
    return c


def fir() -> Canvas:
    c = Canvas(16, 32)
    c.bevel(c.box(7, 26, 2, 5), "eEt", "e")
    for y in (17, 11, 5):
        bough = c.poly(7, y, 8, y, 11 + y / 6, y + 9, 4 - y / 6, y + 9)
        c.tube(bough, "ddgc", "k")
        c.fill(bough & (c.y < y + 4 + c.x % 2), "W")
    return c


def pennants() -> Canvas:
    c = Canvas(48, 24)
    c.bevel(c.box(1, 2, 1, 21) | c.box(46, 2, 1, 21), "TTT", "e")
    for n, x in enumerate(range(4, 44, 6)):
        y = 3 + min(n, 6 - n)
        c.bevel(c.poly(x, y, x + 4, y, x + 2, y + 5), "RyBm"[n % 4] * 3, "k")
    return c


def balloon(ramp: str) -> Canvas:
    c = Canvas(24, 40)
    c.fill(c.line(1, 6, 18, 10, 29) | c.line(1, 17, 18, 13, 29), "e")
    c.puff(c.oval(12, 11, 10) | c.poly(5, 17, 18, 17, 13, 24, 10, 24), ramp, "k")
    c.swap(ramp, "SlWW", c.oval(12, 11, 3.5, 14))
    c.bevel(c.box(9, 29, 6, 4), "EtT", "e")
    return c


def house(roof: str) -> Canvas:
    c = Canvas(32, 32)
    _hut(c, 7, 11, 18, roof)
    return c


def add(theme: Theme) -> None:
    tree = Canvas(32, 32)
    tree.tube(tree.box(14, 18, 5, 13), "eEt", "e")
    foliage(tree, tree.oval(16, 14, 9, 8), GREENS, 4, 5)
    theme.props.update(village=village(), treetops=treetops(), grotto=grotto(), mine=mine(), works=works(),
                       postmonster=fortress(), belfry=chapel(), mod_entrance=tent(), lighthouse=lighthouse(),
                       boat=boat(), peak=peak(64, 56, 0, True), hill=peak(40, 32, 4, False), tree=tree,
                       harbour=harbour(), deeps=deeps(), glacier=glacier(), avalanche=avalanche(), depot=depot(),
                       snowfield=snowfield(), fir=fir(), pennants=pennants(), red_balloon=balloon("erRf"),
                       blue_balloon=balloon("kbBa"), pink_house=house("PmM"), green_house=house("gGh"))
