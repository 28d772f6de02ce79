"""What stands about on the peaks, and what the glacier has kept."""

import numpy as np

from .canvas import Canvas, Mask, grow, rim, shift, shrink
from .sheet import Theme
from .textures import bricks, rock, window


def snow_on(c: Canvas, shape: Mask, deep: int, ramp: str = "Sl") -> None:
    """Lays lumpy snow, in shade and light, on whatever of a shape faces up."""
    cap = rim(shape, 0, -deep) | rim(shape, 0, -deep - 2) & (np.sin(c.x * 0.8) > 0)
    c.fill(cap, ramp[0])
    c.fill(cap & shift(cap, -1, -1), ramp[1])


def fir(width: int, height: int, seed: int, ramp: str = "kdg", snow: str = "aA") -> Canvas:
    c, mid, tiers = Canvas(width, height), width / 2, max(2, height // 17)
    c.tube(c.box(mid - width / 16, height * 0.7, width / 8, height), "keE")
    for tier in range(tiers, 0, -1):
        foot, reach = height * 0.88 * (tier + 0.4) / (tiers + 0.4), (mid - 1) * (tier + 0.3) / (tiers + 0.3)
        top = max(0, foot - height * 1.7 / tiers)
        ragged = foot - 2 * abs(np.sin((c.x + seed * 3 + tier) * 0.55)) - 3 * abs(c.x - mid) / mid
        bough = c.poly(mid, top, mid + reach, foot, mid - reach, foot) & (c.y < ragged)
        c.tube(bough, ramp, ramp[0], dither=0.6)
        laden = bough & (c.y < ragged - height / tiers * 0.36 + 2 * np.sin(c.x * 0.45 + tier * 2 + seed))
        c.fill(laden, snow[0])
        c.fill(laden & (c.x < mid + reach * 0.2 + c.y % 3) & (c.y > top + height * 0.75 / tiers)
               | laden & (tier == 1) & (c.x < mid), snow[1])
    return c


def chalet() -> Canvas:
    c = Canvas(112, 92)
    c.cover(c.box(76, 6, 13, 30), bricks(16, 16, (8, 4), "knsS"), "K")
    c.puff(c.box(74, 2, 17, 6, 3), "SlW", "k")
    walls = c.poly(14, 91, 14, 50, 56, 20, 98, 50, 98, 91)
    c.cover(walls, Canvas.text("t E E E e k"), "K")
    for x in (12, 96):
        for y in range(54, 90, 6):
            c.puff(c.oval(x + 2, y + 2, 3), "EtT", "e")
    c.bevel(c.arch(46, 58, 20, 34), "kdg", "K")
    c.fill(c.box(51, 73, 10, 2), "T")
    for pane in (c.box(24, 62, 12, 12), c.box(76, 62, 12, 12), c.arch(51, 37, 10, 11)):
        window(c, pane, "oyY", "eEt", "K")
    c.bevel(c.line(5, 4, 56, 56, 19, 108, 56), "err", "K")
    for x in range(9, 106, 7):
        eave = 23 + abs(x - 56) * 0.71
        c.fill(c.poly(x - 1, eave, x + 1, eave, x, eave + 4 + x % 5), "A")
    c.puff(c.line(9, 6, 49, 56, 13, 106, 49) | c.oval(6, 51, 5) | c.oval(106, 51, 5), "SlWW", "k")
    return c


def kiosk() -> Canvas:
    """An ice-cream stall, a long way from its customers."""
    c = Canvas(72, 96)
    c.cover(c.poly(28, 18, 44, 18, 36, 42), Canvas.text("TTTt TTtT TtTT tTTT"), "e")
    c.puff(c.oval(36, 16, 10, 7), "PmM", "p")
    c.puff(c.oval(36, 8, 7, 6), "cCA", "d")
    c.bevel(c.box(8, 48, 56, 26), "Kkk", "K")
    c.cover(c.box(6, 72, 60, 23), Canvas.text("CCCCCc"), "K")
    c.bevel(c.box(3, 70, 66, 4), "EtT", "K")
    for x, ramp in ((20, "PmM"), (36, "EtT"), (52, "gGh")):
        c.puff(c.oval(x, 69, 6, 6) & (c.y < 69), ramp, "K")
    awning = c.poly(10, 38, 62, 38, 70, 52, 1, 52) | (c.y >= 52) & (c.y < 53 + 3 * abs(np.sin(c.x * np.pi / 8)))
    c.cover(awning, Canvas.text("m" * 8 + "W" * 8), "K")
    snow_on(c, grow(awning), 4, "lW")
    return c


def ice_block(width: int, height: int) -> tuple[Canvas, Mask]:
    c = Canvas(width, height)
    shape = c.poly(2, height, 0, 16, 12, 2, width * 0.6, 0, width - 5, 7, width - 1, height)
    c.bevel(shape, "bBa")
    return c, shape


def glaze(c: Canvas, shape: Mask) -> Canvas:
    c.fill(shrink(shape, 3) & (((c.x + c.y) % 47 < 4) & c.checks() | ((c.x + c.y) % 47 == 8)), "a")
    return c


def mammoth() -> Canvas:
    """Still waiting for a parcel."""
    c, shape = ice_block(104, 76)
    body = c.oval(44, 40, 29, 21) | c.oval(70, 28, 15, 17) | c.limb(6, 2.5, 78, 34, 90, 56, 78, 66)
    for x in (19, 33, 52):
        body |= c.box(x, 46, 11, 26, 3)
    c.puff(body, "kns", "b")
    c.fill(body & (c.noise(3, 50, 8) > 0.72), "k")
    c.puff(c.oval(61, 30, 6, 9), "kns", "k")
    c.fill(c.limb(2.6, 0.8, 74, 41, 92, 56, 97, 32), "A")
    c.paste(Canvas.text(".AAA. AAAAA AAkkA AAkkA .AAA."), 73, 22)
    return glaze(c, shape)


def old_postman() -> Canvas:
    """The last one to try this round, in mid-stride."""
    c, shape = ice_block(48, 60)
    c.fill(c.line(4, 22, 40, 13, 47, 9, 54) | c.line(4, 22, 40, 30, 46, 30, 55), "k")
    c.puff(c.box(15, 26, 15, 17, 4) | c.line(3, 26, 29, 36, 26), "knn", "b")
    c.puff(c.oval(23, 19, 7), "sSl", "b")
    c.fill(c.box(15, 9, 15, 6, 2) | c.box(22, 14, 12, 2) | c.box(23, 22, 8, 2), "k")
    c.paste(Canvas.text("Ak.Ak Ak.Ak"), 24, 17)
    c.paste(Canvas.text("SAAAAAS ASAAASA AASSSAA AAAAAAA AAAAAAA"), 35, 20)
    return glaze(c, shape)


def frozen_sock() -> Canvas:
    c = Canvas(32, 32)
    rock(c, 16, 16, 14, 14, "BaA", "n")
    c.cover(c.line(6, 17, 8, 17, 20, 11, 22), Canvas.text("p p l l"), "b")
    return c


def crystals() -> Canvas:
    c = Canvas(48, 52)
    for x, top, lean in ((12, 22, -7), (36, 16, 6), (23, 1, -2), (30, 34, 3)):
        c.tube(c.poly(x - 5, 52, x - 5 + lean, top + 8, x + lean, top, x + 5 + lean, top + 8, x + 5, 52), "bBBa", "k")
    return c


def boulder() -> Canvas:
    c = Canvas(56, 30)
    rock(c, 22, 19, 20, 17, "nsS", "k")
    rock(c, 43, 24, 11, 9, "nsS", "k")
    snow_on(c, c.drawn(), 4, "aA")
    return c


def snowman() -> Canvas:
    c = Canvas(36, 44)
    c.fill(c.line(1, 10, 26, 2, 19, 2, 15) | c.line(1, 26, 26, 34, 21), "E")
    c.puff(c.oval(18, 34, 11) | c.oval(18, 18, 7), "SlA", "n")
    c.fill(c.box(13, 4, 10, 8) | c.box(10, 11, 16, 2), "n")
    c.fill(c.box(11, 23, 14, 3) | c.box(12, 23, 3, 9), "c")
    c.paste(Canvas.text("k...k... ........ ..tttttt ..ttt..."), 16, 15)
    return c


def pennant(frame: int) -> Canvas:
    """Marks a brink."""
    c = Canvas(16, 32)
    c.cover(c.box(2, 3, 2, 29), Canvas.text("k k k l l l"), "k")
    flag = (c.x > 3) & (abs(c.y - 8 - np.sin(c.x / 2 - frame * np.pi / 2) * c.x / 10) < (16 - c.x) / 2.6)
    c.bevel(flag, "gGh", "k")
    return c


def add(theme: Theme) -> None:
    theme.props.update(tall_fir=fir(68, 124, 1), fir=fir(48, 80, 2), small_fir=fir(32, 48, 3), chalet=chalet(),
                       kiosk=kiosk(), mammoth=mammoth(), old_postman=old_postman(), crystals=crystals(),
                       snowy_boulder=boulder(), snowman=snowman())
    theme.stamp("pennant", *map(pennant, range(4)), ms=110)
    glints = ("W", ".A. AWA .A.", "..A.. ..W.. AWWWA ..W.. ..A..", "A", ".", ".", ".", ".")
    theme.stamp("glitter", *(Canvas().paste(glint, 8 - glint.width // 2, 8 - glint.height // 2)
                             for glint in map(Canvas.text, glints)), ms=140)
