"""The night round the churchyard: its sky, the village beyond the wall, mist, and what is awake."""

from random import Random

import numpy as np

from .canvas import Canvas, rim, shift
from .depth import add_shadows
from .sheet import Backdrop, Theme
from .textures import bricks, foliage, rock, shingles, wood


def sky() -> Canvas:
    c, rng = Canvas(512, 112), Random(2)
    c.shade(c.all, (c.y - 20) / 92, "kbbpP", 1)
    for _ in range(90):
        c.fill(c.box(rng.randrange(512), rng.randrange(80), 1, 1), rng.choice("aaSW"))
    c.fill(c.oval(290, 50, 25) & c.checks(), "B")
    c.fill(c.oval(290, 50, 19), "l")
    c.fill(c.oval(288, 48, 17) & c.oval(290, 50, 19), "W")
    c.fill(c.oval(284, 44, 4) | c.oval(296, 54, 5, 4) | c.oval(285, 58, 2) | c.oval(296, 41, 2), "l")
    for x, y, long in ((318, 62, 44), (90, 48, 56), (430, 40, 36)):
        cloud = c.oval(x, y, long, 3) | c.oval(x - 8, y - 3, long / 2, 4)
        c.fill(cloud, "n")
        c.fill(rim(cloud, 0, -1), "s")
    return c


def downs() -> Canvas:
    c = Canvas(512, 64)
    hill = c.y > 6 + c.noise(3, 7, 1) * 24
    c.fill(hill, "n")
    c.fill(rim(hill, 0, -1) | rim(hill, 0, -5) & c.checks(), "s")
    return c


def roofs() -> Canvas:
    """The village, where a few are still up."""
    c, rng = Canvas(480, 64), Random(8)
    for x in range(0, 480, 40):
        piece, eaves = Canvas(44, 64), rng.randint(28, 40)
        if x % 120 == 80:
            shape = (abs(piece.x - 22) < (piece.y - 6) / 3.5 + piece.y % 7 / 2) & (piece.y > 6)
        else:
            shape = piece.poly(2, eaves, 20, eaves - 16, 38, eaves) | piece.box(6, eaves, 29, 64)
            shape |= piece.box(27, eaves - 16, 5, 12)
        piece.fill(shape, "K")
        piece.fill(rim(shape, 0, -1) & (piece.x < 22), "b")
        if x % 120 != 80:
            piece.fill(piece.box(rng.choice((11, 18, 25)), eaves - 1, 3, 4), rng.choice("tTn"))
        c.wrap(piece, x + rng.randint(-4, 4), 0)
    c.fill(c.y > 48, "K")
    return c


def mist() -> Canvas:
    """Thin enough that nothing hides under it."""
    c = Canvas(512, 320)
    thick = c.noise(6, 5, 14) * 0.8 + c.noise(7, 16, 40) * 0.2
    c.fill((thick > 0.76) & (c.y % 3 == 0) & (c.noise(8, 40, 320) > 0.45) & c.checks(), "s")
    return c


def yew() -> Canvas:
    c = Canvas(80, 96)
    c.fill(c.oval(46, 90, 30, 6) & c.checks(), "K")
    wood(c, c.limb(8, 5, 40, 86, 36, 74, 40, 56), "keeE", 4, "K")
    crown = Canvas(80, 96)
    for y, rx, ry in ((56, 29, 11), (38, 21, 11), (20, 11, 11)):
        foliage(crown, crown.oval(40, y, rx, ry), ("Kkdd", "kddg", "ddgc"), 6, y)
    return c.paste(crown.outline("K"))


def lychgate() -> Canvas:
    c = Canvas(80, 64)
    for x in (12, 61):
        c.cover(c.box(x - 4, 50, 15, 13), bricks(16, 8, (8, 4), "knsS"), "K")
        wood(c, c.box(x, 24, 7, 26), "keEt", x, "K")
    c.bevel(c.line(3, 18, 38, 28, 26) | c.line(3, 61, 38, 51, 26), "eEt", "K")
    roof = c.poly(12, 3, 67, 3, 78, 26, 1, 26)
    c.cover(roof, shingles("KbB"), "K")
    c.fill(rim(roof, 0, -1), "a")
    return c


def open_grave() -> Canvas:
    """Somebody has stopped for tea."""
    c = Canvas(48, 48)
    c.puff(c.oval(37, 36, 10, 8), "keeE", "K")
    c.bevel(c.box(4, 20, 21, 26, 2), "eeE", "K")
    c.fill(c.box(7, 29, 15, 15), "K")
    c.fill(c.box(7, 23, 15, 6), "k")
    c.bevel(c.arch(7, 4, 15, 15), "sSl", "K")
    c.fill(c.box(10, 9, 9, 7) & (c.y % 3 == 0), "n")
    c.bevel(c.line(2, 38, 28, 42, 12) | c.box(39, 10, 7, 2), "EtT", "K")
    c.bevel(c.poly(35, 26, 41, 27, 40, 33, 34, 32), "sSl", "K")
    return c


def obelisk() -> Canvas:
    c = Canvas(48, 64)
    c.fill(c.poly(14, 62, 32, 54, 47, 58, 36, 63) & c.checks(), "K")
    shaft = c.poly(22, 2, 27, 9, 30, 50, 14, 50, 17, 9)
    c.bevel(shaft, "sSl", "K")
    c.fill(shaft & ~shift(shaft, -4, 0), "n")
    c.bevel(c.box(10, 48, 25, 14), "nss", "K")
    c.fill(c.box(10, 48, 25, 4), "l")
    c.fill(c.box(14, 54, 15, 6) & (c.y % 2 == 0) & (c.x % 5 > 0), "k")
    c.fill(shaft & (c.y > 26) & (c.noise(2, 16, 20) + (c.y - c.x * 2) / 60 > 0.62), "g")
    return c


def _owl(frame: int) -> Canvas:
    c = Canvas(16, 32)
    rock(c, 8, 26, 6, 6, "nsS", "K")
    c.puff(c.oval(8, 15, 5, 6.5) | c.box(3, 7, 2, 4) | c.box(11, 7, 2, 4), "eEtT", "K")
    eyes = ("WWW.WWW WKW.WKW WWWoWWW", "WWW.WWW KWW.KWW WWWoWWW", "....... KKK.KKK ...o...", "WWW.WWW WWK.WWK WWWoWWW")
    return c.paste(Canvas.text(eyes[frame]), 5, 10)


def _candles(frame: int) -> Canvas:
    c = Canvas(32, 32)
    c.fill(c.oval(16, 22, 14 + frame % 2, 8) & (c.x % 2 + c.y % 2 == 0) | c.oval(16, 22, 9, 5) & c.checks(), "t")
    for n, (x, tall) in enumerate(((11, 5), (19, 4), (15, 8))):
        c.bevel(c.box(x, 24 - tall, 3, tall), "SlW", "k")
        c.fill(c.line(1, x + 1, 22 - tall, x + 1 + round(np.sin((frame + n) * np.pi / 2)), 20 - tall), "y")
    return c


def add(theme: Theme) -> None:
    theme.section()
    add_shadows(theme)
    theme.stamp("owl", *map(_owl, range(4)), ms=700)
    theme.stamp("candles", *map(_candles, range(4)), ms=160)
    theme.props.update(yew=yew(), lychgate=lychgate(), open_grave=open_grave(), obelisk=obelisk())
    theme.backdrops.update(sky=Backdrop(sky(), (0.1, 0.7)), downs=Backdrop(downs(), (0.3, 0.8)),
                           roofs=Backdrop(roofs(), (0.55, 0.9)), mist=Backdrop(mist(), (1.3, 1.3), True, True))
