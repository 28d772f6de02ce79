"""The mine: the cave's rock under trodden sand, with lamplit trestles behind it and chains for its lifts."""

from math import cos, pi, sin
from random import Random

from . import cave
from .canvas import Canvas
from .cave_props import lantern
from .ground import Ground
from .sheet import Backdrop, Theme
from .textures import rivets, rock, wood
from .works_props import gear

# The way that each length of chain runs through its tile.
CHAINS = {"level": (1, 0), "upright": (0, 1), "falling": (1, 1), "rising": (1, -1)}


def chain(dx: int, dy: int) -> Canvas:
    c = Canvas()
    for step in range(-12, 15, 8):
        c.fill(c.line(1, *(7.4 + way * (step + end) for end in (2, 6) for way in (dx, dy))), "s")
        x, y = 7.5 + dx * step, 7.5 + dy * step
        c.fill(c.oval(x, y, 2 + abs(dx) * 0.7, 2 + abs(dy) * 0.7) & ~c.oval(x, y, 1.1), "S")
    return c


def pulley(frame: int) -> Canvas:
    c = Canvas()
    c.bevel(c.oval(8, 8, 6.5), "nsS", "K")
    for quarter in range(4):
        angle = (quarter + frame / 4) * pi / 2
        c.fill(c.oval(8 + 3.8 * cos(angle), 8 + 3.8 * sin(angle), 1.3), "k")
    c.bevel(c.oval(8, 8, 2.2), "EtT", "k")
    return c


def ore_heap() -> Canvas:
    c, rng = Canvas(80, 48), Random(4)
    c.bevel(c.line(2, 58, 30, 68, 6) | c.line(2, 64, 4, 72, 8), "EtT", "K")
    for row in range(4):
        for n in range(row + 2):
            x = 40 + (n - (row + 1) / 2) * 14 + rng.randint(-2, 2)
            rock(c, x, 17 + row * 9 + rng.randint(-1, 1), 9, 7, rng.choice(("toy", "nsS", "kns")), "K")
    return c


def kegs() -> Canvas:
    c = Canvas(48, 48)
    c.fill(c.limb(0.7, 0.7, 24, 9, 26, 0, 34, 5), "T")
    for x, y in ((13, 38), (35, 38), (24, 18)):
        keg = c.oval(x, y, 10, 16) & (abs(c.y + 0.5 - y) < 10)
        c.tube(keg, "errR", "K")
        c.tube(keg & (abs(abs(c.y + 0.5 - y) - 7) < 1), "knsS")
        c.paste(Canvas.text(".TTTTT. TTTTTTT TeeTeeT TTTeTTT .TTTTT. .T.T.T."), x - 4, y - 3)
    return c


def winch() -> Canvas:
    c = Canvas(96, 80)
    c.tube(c.box(68, 12, 8, 30) | c.box(65, 8, 14, 5), "knsS", "K")
    boiler = c.box(50, 38, 42, 32, 9)
    c.tube(boiler, "kdgc", "K", lying=True)
    c.tube(boiler & ((abs(c.x - 61) < 2) | (abs(c.x - 82) < 2)), "eEtT", lying=True)
    c.bevel(c.oval(72, 52, 6), "SlW", "K")
    c.fill(c.line(1, 72, 52, 75, 48), "R")
    c.paste(gear(60, 10, 0, "eEtT"), 2, 8)
    c.bevel(c.line(5, 14, 76, 32, 38, 50, 76), "nsS", "K")
    c.bevel(c.line(3, 32, 38, 58, 58) | c.oval(32, 38, 5), "sSl", "K")
    wood(c, c.box(3, 71, 90, 9), "eEEt", 3, "K")
    rivets(c, (c.y == 75) & (c.x % 16 == 8), "l", "e")
    return c


def tea_table() -> Canvas:
    c = Canvas(64, 48)
    c.bevel(c.box(19, 30, 4, 18) | c.box(41, 30, 4, 18), "eEt", "K")
    for x in (1, 52):
        c.bevel(c.box(x, 37, 11, 3) | c.box(x + 1, 40, 3, 8) | c.box(x + 7, 40, 3, 8), "EtT", "K")
    cloth = c.box(14, 27, 36, 9, 2)
    c.bevel(cloth, "SlW", "K")
    c.fill(cloth & ((c.x // 3 + c.y // 3) % 2 == 0), "R")
    pot = c.oval(28, 20, 7, 6) | c.oval(28, 13, 1.6) | c.limb(1.8, 1, 33, 22, 38, 22, 39, 15)
    c.puff(pot | c.oval(20, 20, 4) & ~c.oval(20, 20, 2.2), "bBaA", "K")
    c.bevel(c.box(42, 22, 5, 4), "SlW", "K")
    return c


def workings() -> Canvas:
    """Far galleries on trestles, each with its lamps and a truck."""
    c, rng = Canvas(512, 384, "e"), Random(3)
    c.paste(cave.caverns(11, "k", "n", 3, 34))
    for y in (40, 168, 296):
        row = Canvas(512, 128)
        x = (row.x + y) % 64
        braces = (abs(abs(x - 34) - (row.y - 40) % 44 * 0.68) < 1.2) & ((row.x + y) // 64 % 2 == 0)
        row.fill((row.y >= 36) & ((row.y < 41) | (x < 4) | braces), "k")
        row.fill((row.y == 35) & (row.x % 8 < 6), "E")
        for left in rng.sample(range(20, 470, 50), 2):
            row.fill(row.oval(left + 11, 22, 9, 5), "E")
            row.fill(row.poly(left, 22, left + 22, 22, left + 19, 31, left + 3, 31), "k")
            row.fill(row.oval(left + 6, 33, 2.6) | row.oval(left + 17, 33, 2.6), "k")
        for left in rng.sample(range(30, 490, 46), 4):
            row.fill(row.oval(left, 52, 11) & (row.x % 2 + row.y % 2 == 0) | row.oval(left, 52, 6) & row.checks(), "E")
            row.fill(row.box(left, 41, 1, 9), "k")
            row.fill(row.box(left - 1, 50, 3, 4), "t")
        c.wrap(row, 0, y - 40, True)
    return c


def shoring() -> Canvas:
    """Rock and great timbers, close behind the level."""
    c = cave.caverns(4, "K", "k", 1, 60)
    beams = c.box(200, 0, 12, 384) | c.box(340, 0, 12, 384)
    for y in (70, 262):
        beams |= c.box(184, y, 184, 11) | c.line(7, 208, y + 44, 246, y + 6) | c.line(7, 344, y + 44, 306, y + 6)
        c.paste(lantern().swap("oyYWnsS", "EtttKKk"), 260, y + 6)
    c.bevel(beams, "KKk")
    return c


def build() -> Theme:
    theme = Theme("mine", "e")
    drips = ("1121012210101221", "1012321001221011", "1222100112321001", "1101221012211021")
    cave.add_caves(theme, Ground(cave.stone, "EtTTTt", "F", "Ee", drips, ("lSsn", "Ssnk"), "K", 0.9), "eEt")
    for name, way in CHAINS.items():
        theme.stamp(f"{name}_chain", chain(*way))
    theme.stamp("pulley", *map(pulley, range(4)), ms=110)
    theme.props.update(ore_heap=ore_heap(), kegs=kegs(), winch=winch(), tea_table=tea_table())
    for name in ("glowcaps", "pinkcaps", "ribs"):
        del theme.props[name]
    theme.backdrops.update(workings=Backdrop(workings(), (0.15, 0.15), True),
                           shoring=Backdrop(shoring(), (0.4, 0.4), True))
    return theme
