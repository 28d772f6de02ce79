"""Boilers, sorting machines and heaps of mail."""

from random import Random

import numpy as np

from .canvas import Canvas, rim
from .meadow_props import envelope
from .sheet import Theme
from .textures import flame, rivets

BRASS = "eEtTY"
COPPER = "kdgcC"


def gear(size: int, teeth: int, turn: float, ramp: str) -> Canvas:
    """A wheel that has as many holes as teeth, so that a turn by one tooth loops."""
    c, mid = Canvas(size, size), size / 2
    wheel = c.cog(mid, mid, mid - 1, teeth, turn)
    for angle in (np.arange(teeth) + turn) * 2 * np.pi / teeth:
        wheel &= ~c.oval(mid + mid * 0.55 * np.cos(angle), mid + mid * 0.55 * np.sin(angle), mid * 1.1 / teeth)
    c.bevel(wheel, ramp[0] + ramp[1] + ramp[2])
    c.puff(c.oval(mid, mid, mid * 0.3), ramp[1:], ramp[0])
    c.fill(c.oval(mid, mid, mid * 0.1), ramp[0])
    return c


def parcel(c: Canvas, x: int, y: int, width: int, height: int) -> None:
    box = c.box(x, y, width, height)
    c.bevel(box, "EtT", "e")
    c.fill(rim(box, 0, -3), "T")
    c.fill(box & ((c.x == x + width // 3) | (c.y == y + height // 2 + 1)), "E")
    c.fill(c.box(x + width - 6, y + 4, 4, 2), "F")


def dial(c: Canvas, x: float, y: float, radius: float) -> None:
    c.puff(c.oval(x, y, radius), "EtTY", "k")
    c.bevel(c.oval(x, y, radius * 0.76), "lll", "e")
    for angle in np.arange(12 if radius > 10 else 0) * np.pi / 6:
        c.fill(c.oval(x + radius * 0.62 * np.cos(angle), y + radius * 0.62 * np.sin(angle), 1), "n")
    c.fill(c.line(1 + (radius > 10), x - 0.5, y - 0.5, x + radius * 0.35, y - radius * 0.45), "r")


def boiler() -> Canvas:
    c = Canvas(96, 128)
    c.tube(c.box(38, 4, 16, 30) | c.box(34, 1, 24, 5), "knsS", "K")
    c.tube(c.box(70, 46, 20, 8), BRASS, "K", lying=True)
    c.tube(c.box(83, 48, 8, 80), BRASS, "K")
    c.puff(c.box(81, 44, 12, 12, 4), BRASS, "K")
    body = c.arch(10, 24, 66, 96)
    c.tube(body, COPPER, "K", dither=0.6)
    for y in (52, 80, 114):
        c.tube(c.box(8, y, 70, 5), BRASS, "K")
        rivets(c, (c.y == y + 1) & (c.x % 6 == 0) & body, "Y", "e")
    c.bevel(c.box(6, 120, 74, 8), "kns", "K")
    dial(c, 30, 68, 9)
    dial(c, 54, 69, 6)
    c.bevel(c.arch(25, 88, 36, 30), "kns", "K")
    c.shade(c.arch(29, 92, 28, 23), (c.y - 90) / 26, "Kero", 1, "K")
    for frame in range(3):
        c.paste(flame(frame), 30 + frame * 8, 103)
    c.fill(c.arch(29, 92, 28, 23) & (c.x % 6 == 4), "K")
    c.bevel(c.oval(87, 88, 7) & ~c.oval(87, 88, 4.5) | c.box(81, 87, 12, 2) | c.box(86, 82, 2, 12), "rRf", "K")
    return c


def sorter() -> Canvas:
    c = Canvas(128, 96)
    for x, y in ((26, 3), (38, 1), (46, 6)):
        envelope(c, x, y, 13, 10)
    c.tube(c.poly(18, 12, 66, 12, 50, 30, 50, 38, 34, 38, 34, 30), BRASS, "K")
    c.paste(gear(40, 10, 0, "knsS"), 68, 16)
    c.bevel(c.box(18, 84, 10, 12) | c.box(88, 84, 10, 12), "kns", "K")
    body = c.box(12, 36, 92, 52, 5)
    c.bevel(body, "dgc", "K")
    c.fill(rim(body, 8, 0), "d")
    c.bevel(c.box(10, 36, 96, 5, 2) | c.box(10, 83, 96, 4, 2), "EtT", "K")
    rivets(c, body & (c.y == 38) & (c.x % 6 == 0), "Y", "e")
    c.bevel(c.box(19, 46, 46, 17, 3), "kkk", "t")
    for x in (22, 43):
        envelope(c, x, 50, 17, 10)
    dial(c, 81, 55, 9)
    for i, ramp in enumerate(("rRf", "toy", "gGh", "bBa", "rRf")):
        c.puff(c.oval(24 + i * 9, 72, 2.8), ramp, "K")
    c.fill(c.box(71, 68, 21, 11) & (c.y % 3 == 0), "K")
    c.bevel(c.poly(104, 56, 125, 72, 125, 79, 104, 66), "EtT", "K")
    c.bevel(c.line(2, 11, 66, 4, 50), "sSl", "K")
    c.puff(c.oval(4.5, 48, 3.4), "rRf", "K")
    return c


def pigeonholes() -> Canvas:
    c, rng = Canvas(80, 64), Random(3)
    c.bevel(c.box(2, 5, 76, 59), "eEt", "K")
    c.bevel(c.box(1, 2, 78, 4), "EtT", "K")
    for y in range(9, 56, 13):
        for x in range(6, 70, 14):
            c.fill(c.box(x, y, 12, 10), "k")
            c.fill(c.box(x, y, 12, 2), "K")
            for i in range(rng.randint(0, 4)):
                c.fill(c.line(2, x + 1 + i * 2.6, y + 9, x + 2 + i * 2.6, y + rng.randint(2, 5)), "lSTS"[i])
    return c


def mail_sacks() -> Canvas:
    c = Canvas(64, 48)
    for x, y, size in ((30, 27, 14), (14, 38, 12), (46, 38, 13)):
        c.puff(c.poly(x - 6, y - size - 7, x + 7, y - size - 6, x + 2, y - size, x - 2, y - size), "EtT", "e")
        c.puff(c.oval(x, y, size), "EttT", "e", 0.7)
        c.fill(c.box(x - 3, y - size - 1, 7, 2), "r")
        c.fill(c.line(1, x - 5, y - 3, x + 4, y - 3, x + 4, y + 3, x - 5, y + 3, x - 5, y - 3, x, y + 1, x + 4, y - 3),
               "e")
    return c


def parcels() -> Canvas:
    c = Canvas(64, 48)
    for box in ((2, 28, 26, 20), (29, 33, 20, 15), (50, 37, 13, 11), (12, 13, 22, 14), (35, 22, 14, 10),
                (16, 3, 13, 9)):
        parcel(c, *box)
    return c


def clock() -> Canvas:
    c = Canvas(48, 48)
    dial(c, 24, 24, 22)
    c.fill(c.line(2, 24, 24, 16, 21) | c.oval(24, 24, 2), "k")
    return c


def lamp() -> Canvas:
    c = Canvas(48, 48)
    beam = c.poly(16, 22, 31, 22, 46, 47, 1, 47)
    c.fill(beam & (c.y % 2 == 0) & (c.x % np.where(c.y < 36, 2, 4) == 0), "t")
    c.fill(c.box(23, 0, 2, 14), "s")
    c.puff(c.oval(24, 22, 4), "yYW")
    c.puff(c.oval(24, 22, 12, 9) & (c.y < 22), "dgGh", "K")
    return c


def porthole() -> Canvas:
    c = Canvas(48, 48)
    c.puff(c.oval(24, 24, 22), "eEtT", "K")
    c.shade(c.oval(24, 24, 17), (c.y - 6) / 36, "kbbB", 1, "e")
    c.fill(c.oval(18, 18, 5) & ~c.oval(21, 16, 4) | c.box(31, 16, 1, 1) | c.box(16, 31, 1, 1), "A")
    c.fill(c.oval(24, 24, 17) & ((abs(c.x - 23.5) < 1) | (abs(c.y - 23.5) < 1)), "e")
    return c


def poster() -> Canvas:
    """Wanted: the machine that eats the mail."""
    c = Canvas(32, 48)
    c.bevel(c.box(2, 4, 28, 38) & ~c.poly(30, 35, 30, 42, 23, 42), "tTF", "e")
    c.bevel(c.arch(9, 13, 14, 19), "err")
    c.paste(Canvas.text("FF....FF FK....KF ........ KKKKKKKK KFKFKFKK"), 12, 19)
    c.fill((c.box(6, 7, 20, 3) | c.box(6, 35, 15, 1) | c.box(6, 38, 11, 1)) & (c.x % 4 > 0), "E")
    return c


def sash() -> Canvas:
    """A frame to lay over a hole in a back wall, so that the backdrop shows through its panes."""
    c = Canvas(48, 32)
    panes = c.box(3, 3, 42, 25) & ((c.x - 2) % 14 != 0) & (c.y != 14)
    c.bevel(~panes, "kdg")
    c.fill(panes & ((c.x + c.y) % 28 == 13) & (c.y < 12), "W")
    c.bevel(c.box(0, 28, 48, 4), "kns")
    return c


def add(theme: Theme) -> None:
    theme.props.update(boiler=boiler(), sorter=sorter(), pigeonholes=pigeonholes(), mail_sacks=mail_sacks(),
                       parcels=parcels(), clock=clock(), lamp=lamp(), window=porthole(), poster=poster())
