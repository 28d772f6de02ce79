"""The mine: slate, coal and ore under trodden sand, with lamplit trestles behind it and chains for its lifts."""

from math import cos, pi, sin
from random import Random

from . import cave, finds
from .canvas import Canvas, Mask, grow, rim
from .cave_props import lantern
from .depth import add_depth, add_ladder, add_pillar, add_warnings, fumes, strata
from .fittings import deck, speckled
from .ground import PATCH, Ground, cobbles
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
    for x, y in ((13, 38), (35, 38), (24, 18)):
        keg = c.oval(x, y, 10, 16) & (abs(c.y + 0.5 - y) < 10)
        c.tube(keg, "eeEt", "K")
        c.tube(keg & (abs(abs(c.y + 0.5 - y) - 7) < 1), "knsS")
        c.paste(Canvas.text("TTT.TT..T. .T..T..T.T .T..TT.TTT .T..T..T.T .T..TT.T.T"), x - 5, y - 2)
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


def slate(area: Mask, variant: int) -> Canvas:
    return cobbles(area, variant, "nsSl", speckled(variant, "s", "nnS", ("nsS", "nss", "knn", "nsS", "nss", "nnn")))


def track(left: int, right: int, variant: int) -> Canvas:
    """A length of railway on its sleepers."""
    c = Canvas(PATCH, PATCH)
    front = deck(c, left, right, "TWsTTTTWs", "eE", 3)
    c.swap("T", "E", (c.x + c.y * 7 // 12) % 8 < 2)
    rivets(c, front & (c.y == 21) & (c.x % 16 == 3 + variant), "l", "e")
    return c


def seams() -> Canvas:
    c = strata(7, "nssS", "nsS", "kkns", "nss", "nssS", "eEt", "nsS")
    return c.swap("E", "T", (c.noise(1, 48, 40) > 0.85) & c.checks())


def breakable(variant: int) -> Canvas:
    """A cracked block of sandstone. All of it is in its own cell, so that nothing is left when it goes."""
    c = Canvas(colour="K")
    block = c.box(1, 1, 14, 14)
    c.bevel(block, "EtT")
    c.fill(rim(block, 3, 0), "E")
    c.fill(block & (c.y < 5) & (c.x + c.y < 17), "F")
    crack = (c.line(1, 8, 1, 6, 5, 8, 8, 5, 11, 6, 14) | c.line(1, 8, 8, 12, 9, 14, 7) | c.line(1, 1, 8, 4, 7, 6, 5),
             c.line(1, 5, 1, 7, 6, 5, 9, 8, 12, 7, 14) | c.line(1, 7, 6, 11, 6, 14, 10) | c.line(1, 1, 11, 5, 9))
    c.fill(grow(crack[variant]) & c.drawn("t") & c.checks(), "T")
    c.fill(crack[variant], "K")
    return c


def digger() -> finds.Frames:
    """A mole with a lamp on his hat, who has not been told that the shift is over."""
    frames = [Canvas(64, 32), Canvas(64, 32)]
    for swing, c in enumerate(frames):
        finds.hollow(c, c.box(4, 5, 55, 22, 8), "keEl")
        c.fill(c.poly(39, 12, 57, 8, 57, 21) & c.checks(), "E")
        c.bevel(c.box(14, 5, 3, 19) | c.box(10, 5, 11, 2), "eEt")
        rock(c, 24, 22, 4, 3, "nsS", "k")
        c.puff(c.oval(35, 19, 5, 6) | c.oval(40, 17, 3, 1.5), "nsS", "K")
        c.paste(Canvas.text("..tTT... .tTTTTY. tttttt.. ....K..f"), 33, 12)
        c.fill(c.line(1, 38, 20, *((45, 10), (51, 17))[swing]), "t")
        c.fill(c.line(1, *((41, 8, 45, 9, 49, 13), (51, 12, 52, 17, 50, 22))[swing]), "l")
    return frames


def lost_cart() -> finds.Frames:
    c = Canvas(48, 32)
    c.tube(c.poly(6, 10, 37, 3, 37, 19, 13, 24), "eeEt", "k")
    c.bevel(c.line(3, 5, 10, 38, 3), "knS", "k")
    for x, y in ((17, 25), (33, 22)):
        c.puff(c.oval(x, y, 4.5) & ~c.oval(x, y, 1.5), "knS", "k")
    return [c]


def headframes() -> Canvas:
    """Winding wheels on their towers."""
    c = Canvas(576, 384)
    for x, y in ((70, 30), (370, 220)):
        tower = Canvas(112, 384)
        off = abs(tower.x - 56)
        legs = (off < 22) & (tower.y > 40) & ((off > 17) | (abs(abs(tower.y % 36 - 18) - off) < 1.5))
        wheel = tower.oval(56, 36, 34) & ~tower.oval(56, 36, 29) | tower.oval(56, 36, 6)
        for spoke in range(5):
            dx, dy = 31 * cos(spoke * pi / 5), 31 * sin(spoke * pi / 5)
            wheel |= tower.line(2, 56 - dx, 36 - dy, 56 + dx, 36 + dy)
        tower.bevel(legs | wheel | (off == 33) & (tower.y > 36), "kkE")
        c.wrap(tower, x, y, True)
    return c


def build() -> Theme:
    theme = Theme("mine", "e")
    drips = ("1121012210101221", "1012321001221011", "1222100112321001", "1101221012211021")
    ground = Ground(slate, "EtttTTTTTTTF", "t", "Ee", drips, ("lSsn", "Ssnk"), "K", 0.9, side="kns", verge=True,
                    shaded=("FTt", "TtE"))
    cave.add_caves(theme, ground, track, "eEt", "snsS", "Kke", "RoyY")
    for name, way in CHAINS.items():
        theme.stamp(f"{name}_chain", chain(*way))
    theme.stamp("pulley", *map(pulley, range(4)), ms=110)
    theme.props.update(ore_heap=ore_heap(), kegs=kegs(), winch=winch(), tea_table=tea_table())
    for name in ("glowcaps", "pinkcaps", "ribs"):
        del theme.props[name]
    add_depth(theme, ground, "s", seams())
    add_ladder(theme, "EtT", "sSl")
    add_pillar(theme, "keEt", "knS")
    add_warnings(theme, fumes("ryW"))
    cave.add_rubble(theme, "Kns")
    for variant in range(2):
        theme.add("breakable", breakable(variant), kind="breakable", properties={"shape": "solid"})
    finds.add(theme, digger(), lost_cart(), finds.skeleton("SlW", "n"), finds.geode("EttT"), finds.ammonite("sSl", "n"))
    theme.backdrops.update(workings=Backdrop(workings(), (0.15, 0.15), True),
                           headframes=Backdrop(headframes(), (0.27, 0.27), True),
                           shoring=Backdrop(shoring(), (0.4, 0.4), True))
    return theme
