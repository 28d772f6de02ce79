"""What has gathered in the dead letter office."""

from random import Random

import numpy as np

from .canvas import Canvas
from .sheet import Theme
from .textures import flame


def letter(ramp: str, lean: int) -> Canvas:
    """An envelope in outline, shade, face and light, which slants by `lean`."""
    c = Canvas(14, 11)
    c.bevel(c.poly(1, 2 + lean, 11, 2 - lean, 11, 8 - lean, 1, 8 + lean), ramp[1:], ramp[0])
    c.fill(c.line(1, 1, 2 + lean, 6, 6, 11, 2 - lean), ramp[0])
    return c


def pigeonholes(seed: int, ramp: str) -> Canvas:
    """A tile of one hole in dark, frame, lit frame and paper."""
    c, rng = Canvas(colour=ramp[1]), Random(seed)
    c.fill(c.box(2, 2, 13, 12), ramp[0])
    c.fill(c.y == 14, ramp[2])
    for n in range(rng.randint(0, 4)):
        x = 3 + n * 3
        c.fill(c.line(2, x, 13, x + rng.randint(0, 2), rng.randint(5, 8)) & (c.y < 14), ramp[2 + (rng.random() < 0.3)])
    return c


def drift(width: int, height: int, ramps: tuple[str, ...]) -> Canvas:
    """A heap of letters."""
    c, rng = Canvas(width, height), Random(width)
    top = height - (height - 8) * np.sin(c.x / width * np.pi) ** 2
    c.fill(c.y > top + 5, ramps[0][0])
    for y in range(0, height, 5):
        for x in range(y % 9, width - 14, 9):
            if y > top[0, x + 7] - 4:
                c.paste(letter(rng.choice(ramps), rng.randint(-1, 1)), x + rng.randint(-2, 1), y + rng.randint(-2, 1))
    return c


def web(size: int) -> Canvas:
    c = Canvas(size, size)
    reach = c.x + c.y + np.minimum(c.x, c.y) * 0.6
    c.fill((reach < size) & ((reach % 6 < 1.2) | (c.x == c.y) | (c.x == 0)), "s")
    return c


def clerk() -> Canvas:
    """He is on his break."""
    c = Canvas(64, 56)
    c.bevel(c.box(6, 22, 3, 34) | c.box(6, 42, 18, 3) | c.box(21, 42, 3, 14), "eEt", "K")
    c.fill(c.line(2, 16, 40, 28, 40, 27, 54, 31, 54), "S")
    c.puff(c.box(10, 23, 13, 18, 4), "kbB", "K")
    c.paste(Canvas.text("""
        ...llllll..... ..gggggggg.... .ggGGGGGGGGGG. .lllllllllggg. .llKKllKKl.... .llKKllKKl....
        .SlllKKlll.... ..Sllllll..... ...lKlKlK..... ...Slllll.....
    """).crop(-1, -1, 16, 12).outline("K"), 10, 12)
    c.bevel(c.box(33, 35, 27, 21), "eEt", "K")
    c.bevel(c.box(26, 32, 37, 4), "EtT", "K")
    for y in (39, 47):
        c.bevel(c.box(37, y, 19, 6), "tEe")
    c.fill(c.line(2, 18, 27, 25, 31, 33, 30), "l")
    c.bevel(c.box(35, 26, 6, 5), "sSl", "K")
    for y in range(28, 2, -3):
        c.bevel(c.box(46 + y % 4, y, 12, 2), "sSS", "k")
    return c.paste(web(16).upturned(), 9, 40)


def cabinets() -> Canvas:
    c = Canvas(64, 80)
    for x, top in ((3, 6), (31, 28)):
        c.bevel(c.box(x, top, 26, 80), "kdg", "K")
        for y in range(top + 4, 72, 17):
            c.bevel(c.box(x + 3, y, 20, 14), "kdg", "k")
            c.fill(c.box(x + 9, y + 3, 8, 3) | c.box(x + 10, y + 9, 6, 1), "s")
    for x, y, lean in ((6, 19, 1), (14, 20, -1), (34, 19, 0), (42, 16, 1), (48, 68, -1)):
        c.paste(letter("knsS", lean), x, y)
    return c


def portrait() -> Canvas:
    """Employee of the month, every month."""
    c = Canvas(48, 56)
    c.bevel(c.box(4, 3, 40, 48, 3), "eEt", "K")
    c.bevel(c.box(9, 8, 30, 38), "tke")
    c.tube(c.arch(15, 16, 18, 29), "err", "K")
    c.paste(Canvas.text("t..t..t ttttttt"), 21, 13)
    c.paste(Canvas.text("KK......KK TTKK..KKTT TTKT..TKTT .TT....TT. .......... KSKSKKSKSK KKKKKKKKKK"), 19, 24)
    return c


def candles(frame: int) -> Canvas:
    c = Canvas(32, 48)
    c.tube(c.box(15, 22, 3, 24) | c.box(10, 45, 13, 3) | c.limb(1, 1, 6, 24, 16, 38, 26, 24), "knsS", "K")
    for n, (x, y) in enumerate(((4, 17), (14, 13), (24, 17))):
        c.tube(c.box(x, y, 4, 8), "sSl", "K")
        c.paste(flame((frame + n) % 4, "gcCA"), x - 3, y - 12)
    return c


def falling_post(frame: int) -> Canvas:
    c = Canvas(16, 64)
    for y in (frame * 4 - 32, frame * 4, frame * 4 + 32):
        c.paste(letter("knns", (0, 1, 0, -1)[frame // 2]), (1, 2, 1, 0)[frame // 2], y)
    return c


def add(theme: Theme) -> None:
    theme.stamp("candles", *map(candles, range(4)), ms=130)
    theme.stamp("falling_post", *map(falling_post, range(8)), ms=110)
    theme.props.update(heap=drift(80, 40, ("knsS", "knns", "keEt")), hoard=drift(208, 104, ("knsS", "ksSl", "eEtT")),
                       clerk=clerk(), cabinets=cabinets(), portrait=portrait(), web=web(48))
