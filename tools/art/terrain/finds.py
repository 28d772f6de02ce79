"""Things that live or lie in deep ground. Each is a list of frames, clear round the edge, to lay over any fill."""

from random import Random

import numpy as np

from .canvas import Canvas, Mask, grow, rim, shift
from .cave_props import crystal
from .sheet import Theme
from .textures import window

Frames = list[Canvas]


def add(theme: Theme, *finds: Frames) -> None:
    for frames in finds:
        number = sum(name.startswith("find") for name in theme.stamps)
        theme.stamp(f"find {number}", *frames, ms=620)


def add_roots(theme: Theme, ramp: str) -> None:
    """Roots in outline, body and light, which start in the top row of the ground, under its fringe."""
    for seed, (width, height) in enumerate(((48, 64), (32, 48), (32, 32))):
        c, rng = Canvas(width, height), Random(seed)
        mid, roots = width / 2, ~c.all
        for n in range(width // 16 + 1):
            x, y = 4 + (width - 8) * n / (width // 16), rng.uniform(0.65, 0.95) * height
            bend = mid + (x - mid) * rng.uniform(-0.3, 0.9) + rng.randint(-5, 5)
            roots |= c.limb(height / 24, 0.5, mid + (x - mid) / 4, 13, bend, y * 0.6, x, y)
        c.fill(shift(roots, 1, 1) | grow(roots) & (c.y < 22), ramp[0])
        c.fill(roots, ramp[1])
        c.fill(rim(roots, -1, 0) & (c.y % 5 < 3) & (c.y > 16) & (c.y < height * 0.6), ramp[2])
        c.fill(c.y < 12, ".")
        theme.stamp(f"roots {seed}", c)


def hollow(c: Canvas, room: Mask, ramp: str) -> None:
    """A chamber in shadow, wall, floor and lit sill."""
    c.fill(grow(room, 2) & ~shift(room, -2, -3) & shift(room, 1, 2), ramp[3])
    c.fill(grow(room), "K")
    c.fill(room, ramp[0])
    c.fill(room & shift(room, 3, 5), ramp[1])
    c.fill(rim(room, 0, 4), ramp[2])


def burrow() -> Frames:
    """A mole in bed."""
    frames = [Canvas(64, 48), Canvas(64, 48)]
    for breath, c in enumerate(frames):
        hollow(c, c.oval(32, 30, 28, 24) & (c.y < 41), "keEt")
        c.fill(c.oval(46, 24, 8) & c.checks(), "E")
        c.bevel(c.box(43, 30, 9, 2) | c.box(46, 32, 3, 7), "EtT", "k")
        c.paste(Canvas.text((".y. .Y. .F. .F. tTt", "y.. .Y. .F. .F. tTt")[breath]), 46, 25)
        c.bevel(c.box(10, 24, 2, 15) | c.box(37, 29, 2, 10) | c.box(10, 34, 28, 3), "EtT", "k")
        c.puff(c.oval(17, 31, 5, 3), "Sll")
        c.paste(Canvas.text("....f... ..kskk.. .ksssSk. ksSSSSsk kskkSssk ksssssk. .kkkkk.."), 14, 24)
        c.puff(c.oval(29, 34, 8, 6 + breath) & (c.y < 35), "dcc", "k")
        c.paste(Canvas.text("lll ..l .l. lll"), 22 + breath * 3, 18 - breath * 3)
    return frames


def skeleton(ramp: str, edge: str) -> Frames:
    """A long-necked beast that died waiting for a parcel."""
    c = Canvas(80, 48)
    spine = c.limb(0.7, 2, 3, 34, 18, 12, 40, 19) | c.limb(2, 1.5, 40, 19, 56, 24, 60, 11)
    bones = spine & (c.x % 4 > 0)
    for x in range(24, 46, 5):
        bones |= c.limb(1.2, 0.7, x, 20, x - 4, 26, x, 34 - abs(x - 34) / 3)
    for x in (19, 48):
        bones |= c.line(2, x, 23, x + 3, 33, x - 1, 41, x + 5, 42)
    skull = c.oval(64, 9, 6, 5) | c.box(64, 7, 13, 6, 2) | c.line(2, 62, 15, 73, 18)
    c.bevel(bones | skull, ramp, edge)
    c.fill(c.oval(64, 8, 2) | c.box(74, 8, 1, 1), edge)
    c.fill(c.box(68, 13, 8, 2) & (c.x % 2 == 0), ramp[2])
    return [c]


def lit_window() -> Frames:
    """Somebody lives down here, and looks out now and then."""
    frames = [Canvas(32, 32) for _ in range(4)]
    for frame, c in enumerate(frames):
        for x in (1, 26):
            c.bevel(c.box(x, 9, 5, 17), "ddg", "k")
        window(c, c.arch(9, 6, 14, 19), "Ttt", "eEt", "k")
        if frame > 1:
            rabbit = c.oval(19, 22, 4) | c.box(16, 12, 2, 8) | c.box(20, 11 + frame % 2 * 3, 2, 8)
            c.fill(rabbit & c.arch(9, 6, 14, 19), "e")
        c.bevel(c.box(5, 26, 22, 3), "dgG", "k")
    return frames


def rubbish() -> Frames:
    """A wellington boot and a bottle with a message in it."""
    c = Canvas(48, 32)
    c.puff(c.poly(6, 5, 15, 3, 17, 17, 24, 19, 24, 24, 9, 26), "ddgg", "k")
    c.fill(c.line(2, 9, 26, 24, 24), "k")
    c.puff(c.limb(4, 4, 32, 23, 34, 20, 36, 16) | c.line(3, 36, 16, 41, 8), "dcc", "k")
    c.fill(c.line(2, 32, 23, 36, 16) | c.oval(42, 7, 1.6), "T")
    return [c]


def worm() -> Frames:
    frames = [Canvas(48, 16), Canvas(48, 16)]
    for frame, c in enumerate(frames):
        off = abs(c.y - 8 - 2.5 * np.sin(c.x / 5))
        c.fill((off < 3.2) & (abs(c.x - 24) < 22 - off), "e")
        body = (off < 1.6) & (abs(c.x - 22 - frame * 2) < 10 - frame)
        c.fill(body, "f")
        c.fill(body & (c.x % 3 == frame), "t")
    return frames


def urn() -> Frames:
    """An urn in pieces."""
    c = Canvas(32, 32)
    pot = c.oval(14, 18, 9, 10) | c.box(9, 4, 10, 6) | c.box(7, 3, 14, 3)
    c.puff(pot & ~c.poly(17, 2, 24, 2, 24, 16, 19, 13, 20, 9) | c.poly(25, 22, 30, 25, 25, 29), "EttT", "e")
    c.fill(pot & (abs(c.y - 17 - abs(c.x % 6 - 3)) < 1) & (c.x < 22), "e")
    return [c]


def roost() -> Frames:
    """Bats asleep, all but one."""
    frames = [Canvas(48, 32) for _ in range(3)]
    for frame, c in enumerate(frames):
        hollow(c, c.oval(24, 15, 20, 12) & (c.y > 4), "Kkks")
        for n, x in enumerate((11, 20, 30)):
            bat = Canvas.text("..s.s.. ..ppp.. .pPPpp. pPPpPpp pPpPppp .pPPpp. .s1s1s. .sssss. .s...s.")
            c.paste(bat.swap("1", "W" if n == 1 and frame else "n"), x, 5 + n % 2)
    return frames


def geode(ramp: str) -> Frames:
    frames = [Canvas(32, 32), Canvas(32, 32)]
    for frame, c in enumerate(frames):
        c.puff(c.oval(16, 16, 14, 12), "knsS", "k")
        c.fill(c.oval(16, 16, 10, 8), "K")
        for x, tall, lean in ((11, 8, -2), (21, 8, 2), (16, 13, 0)):
            crystal(c, x, 23, 2.5, tall, lean, ramp)
        c.fill(c.box(15 + frame * 6, 12 + frame * 5, 1, 1), "W")
    return frames


def fish_pool() -> Frames:
    """A blind fish in a pocket of water."""
    frames = [Canvas(48, 32) for _ in range(4)]
    fish = Canvas.text("S..SSS.. SSSllSS. .SSSSkSS S..SSSS.")
    for frame, c in enumerate(frames):
        pocket = c.oval(22, 16, 18, 11) | c.oval(33, 20, 11, 7)
        hollow(c, pocket, "Kkks")
        c.fill(pocket & (c.y > 12), "b")
        c.fill(pocket & (c.y == 13) & ((c.x + frame) % 6 > 0), "B")
        c.paste(fish.mirrored() if frame > 1 else fish, (14, 21, 25, 18)[frame], 18)
    return frames


def ammonite(ramp: str, edge: str) -> Frames:
    c = Canvas(32, 32)
    turn, far = np.arctan2(c.y - 15.5, c.x - 15.5) / np.pi / 2, np.hypot(c.x - 15.5, c.y - 15.5)
    shell = far < 12 + turn * 4.5
    c.puff(shell, ramp, edge)
    c.swap(ramp[1:], ramp[:-1], shell & (turn * 16 % 1 < 0.3))
    c.fill(shell & ((far - turn * 4.5 - 3) % 4.5 < 1), edge)
    return [c]
