"""Giant mushrooms, crystals and the miners' things."""

import numpy as np

from .canvas import Canvas, grow, rim
from .sheet import Theme
from .textures import mushroom, planks, rivets, rock, wood


def crystal(c: Canvas, x: float, foot: float, radius: float, height: float, lean: float, ramp: str) -> None:
    up = foot - c.y
    aside = c.x + 0.5 - x - up * lean / height
    point = np.maximum(abs(aside) - radius / 4, 0) * 0.9  # blunt, since sharp things hurt
    shape = (abs(aside) < radius * (0.75 + 0.25 * up / height)) & (up >= 0) & (up < height - point)
    c.fill(grow(shape), "k")
    c.fill(shape, ramp[1])
    c.fill(shape & (aside > radius * 0.3), ramp[0])
    c.fill(shape & (aside < -radius * 0.35), ramp[2])
    tip = shape & (up > height - radius * 2 + abs(aside) * 0.5)
    c.swap(ramp[:3], ramp[1:], tip)
    if radius > 4:
        c.fill(shape & (abs(aside + radius * 0.35) < 0.5) & (up > height / 3), ramp[3])


def spire(c: Canvas, x: float, base: float, radius: float, length: float, ramp: str) -> None:
    """A stalactite, or with a negative length a stalagmite."""
    along = (c.y - base) / length
    width = radius * (1.1 - along) * (0.8 + 0.3 * c.noise(int(x), 1, max(2, c.height // 4)))
    c.tube((along >= 0) & (along < 1) & (abs(c.x + 0.5 - x) < width), ramp, "K")


def crystals(ramp: str) -> Canvas:
    c = Canvas(64, 64)
    for x, radius, height, lean in ((22, 6, 38, -13), (41, 7, 44, 13), (31, 8, 59, -1), (15, 4, 19, -9),
                                    (48, 5, 22, 9), (36, 4, 20, 3)):
        crystal(c, x, 62, radius, height, lean, ramp)
    for x in (14, 48, 25, 37):
        rock(c, x, 61, 8, 5, "kns", "K")
    return c


def toadstools(size: int, cap: str, stem: str) -> Canvas:
    c = Canvas(size, size)
    for x, height, radius in ((0.45, 0.72, 0.33), (0.77, 0.36, 0.19), (0.19, 0.22, 0.15)):
        mushroom(c, x * size, size, height * size, radius * size, cap, stem, "k")
    for x, y in ((0.1, 0.42), (0.2, 0.5), (0.66, 0.42), (0.88, 0.3), (0.93, 0.45), (0.12, 0.08), (0.3, 0.6)):
        c.fill(c.oval(x * size, y * size, 0.9) & ~c.drawn(), cap[-2])
    return c


def stalagmites() -> Canvas:
    c = Canvas(64, 64)
    for x, radius, length in ((18, 10, 40), (46, 9, 33), (32, 12, 62), (54, 6, 15), (9, 6, 17)):
        spire(c, x, 64, radius, -length, "knns")
    return c


def mine_cart() -> Canvas:
    c = Canvas(64, 48)
    for x, y in ((30, 10), (20, 14), (41, 13), (13, 18), (49, 18), (27, 17), (37, 18)):
        rock(c, x, y, 7, 6, "toy" if x % 3 else "nsS", "k")
    tub = c.poly(7, 20, 56, 20, 51, 38, 12, 38)
    c.tube(tub, "eeEt", "K")
    c.bevel(tub & ((abs(c.x - 20) < 2) | (abs(c.x - 43) < 2)) | c.box(5, 19, 54, 4), "nsS", "k")
    rivets(c, tub & (c.y % 5 == 1) & ((c.x == 20) | (c.x == 43)), "l", "n")
    for x in (19, 45):
        c.puff(c.oval(x, 40, 6.5), "nsS", "K")
        c.bevel(c.oval(x, 40, 2), "kkl", "k")
    return c


def crate(c: Canvas, x: int, y: int, size: int) -> None:
    c.cover(c.box(x, y, size, size), planks(20, size, "eEE", x, 5), "K")
    frame = c.box(x, y, size, size) & (~c.box(x + 3, y + 3, size - 6, size - 6) | c.line(3, x, y + size, x + size, y))
    c.bevel(frame, "eEt")


def crates() -> Canvas:
    c = Canvas(64, 48)
    crate(c, 2, 25, 23)
    crate(c, 12, 5, 19)
    barrel = c.oval(40, 35, 12, 20) & (c.y > 22)
    c.tube(barrel, "eeEt", "K")
    c.fill(barrel & (c.x % 5 == 0), "e")
    c.tube(barrel & ((abs(c.y - 28) < 1.5) | (abs(c.y - 41) < 1.5)), "knsS")
    c.bevel(c.line(2, 60, 47, 53, 18), "EtT", "K")
    c.bevel(c.limb(2, 0.6, 53, 18, 48, 17, 44, 22) | c.limb(2, 0.6, 53, 18, 58, 15, 62, 17), "sSl", "K")
    return c


def lantern() -> Canvas:
    c = Canvas(32, 48)
    c.fill(c.oval(16, 32, 15) & (c.x % 2 == 0) & (c.y % 2 == 0) | c.oval(16, 32, 11) & c.checks(), "E")
    c.fill(c.box(15, 0, 2, 24) & (c.y % 4 > 0), "s")
    c.puff(c.box(12, 27, 8, 11, 2), "oyYW", "K")
    c.bevel(c.poly(15, 22, 16, 22, 21, 27, 10, 27) | c.box(11, 37, 10, 2), "nsS", "K")
    return c


def mine_entrance() -> Canvas:
    c = Canvas(96, 80)
    for x, y, size in ((12, 66, 12), (84, 66, 12), (16, 44, 13), (80, 44, 13), (28, 22, 15), (68, 22, 15),
                       (48, 19, 15)):
        rock(c, x, y, size, size + 3, "kns", "K")
    c.fill(c.box(22, 28, 52, 52), "K")
    c.fill(c.box(34, 42, 28, 40) & ~c.box(37, 45, 22, 40) | c.line(1, 36, 79, 44, 68) | c.line(1, 60, 79, 52, 68), "e")
    for x in (20, 68):
        wood(c, c.box(x, 30, 8, 50), "eEEt", x, "K")
    c.bevel(c.line(4, 27, 44, 38, 33) | c.line(4, 68, 44, 57, 33), "eEt", "K")
    c.tube(c.box(14, 25, 68, 9, 1), "eEEt", "K", lying=True)
    rivets(c, c.box(23, 29, 1, 1) | c.box(72, 29, 1, 1), "l", "e")
    return c.paste(lantern().crop(0, 18, 32, 30), 32, 32)


def ribs() -> Canvas:
    """The bones of something large."""
    c = Canvas(112, 48)
    for x in range(14, 70, 10):
        top = 8 + abs(x - 44) / 2.5
        c.tube(c.limb(2.4, 1.2, x, top, x - 13, top + 14, x - 3, 47), "nsS", "k")
    c.puff(c.limb(1.5, 4, 2, 42, 30, -18, 80, 28), "sSl", "k")
    c.swap("Sl", "ss", c.x % 5 == 0)
    skull = c.oval(86, 32, 12, 11) | c.box(86, 29, 23, 12, 4)
    c.puff(skull, "sSl", "k")
    c.fill(c.oval(87, 30, 3.5, 4) | c.oval(104, 33, 1.4), "K")
    c.fill(rim(c.box(88, 30, 20, 15), 0, 4) & (c.x % 4 < 2), "l")
    return c


def add(theme: Theme) -> None:
    theme.props.update(
        glowcaps=toadstools(112, "kbbBa", "knns"), pinkcaps=toadstools(64, "kppPm", "knns"),
        bluecaps=toadstools(48, "kbbBa", "knns"), crystals=crystals("kpPm"), blue_crystals=crystals("kbBa"),
        stalagmites=stalagmites(), stalactites=stalagmites().upturned(), mine_cart=mine_cart(), crates=crates(),
        lantern=lantern(), mine_entrance=mine_entrance(), ribs=ribs())
