"""The Works' belts, and what is built into its walls: post tubes, fans, gauges and a mouse's office."""

from random import Random

import numpy as np

from .canvas import TILE, Canvas, grow
from .depth import STRATA
from .finds import Frames, hollow
from .fittings import deck
from .ground import ENDS, PATCH, middle
from .meadow_props import envelope
from .sheet import EAST, WEST, Properties, Theme
from .textures import bricks, rivets
from .works_props import dial

BELT_SPEED = 1.0  # px a tick
BELT_FRAME_MS = 57  # the picture moves 2 px a frame


def _belt(ends: int, way: int, frame: int) -> Canvas:
    """Its arrows show which way it runs, even in a still picture."""
    c = Canvas(PATCH, PATCH)
    front = deck(c, -TILE if ends & WEST else TILE, 4 * TILE if ends & EAST else 2 * TILE, "sssssssss", "kn", 11)
    top = c.drawn("s")
    c.fill(top & ((c.x * way + abs(c.y - 15) - frame * 2) % 8 < 3), "y")
    c.fill(top & (c.y == 19), "l")
    c.fill(front & (c.y % 10 == 0), "K")
    for x in range(5, PATCH, TILE):
        c.bevel(front & c.oval(x + 0.5, 25.5, 4), "sSl")
        angle = way * frame * np.pi / 4
        c.fill(front & c.line(1, *(v for s in (-3, 3) for v in (x + s * np.cos(angle), 25 + s * np.sin(angle)))), "k")
    return c


def add_belts(theme: Theme) -> None:
    theme.section()
    for name, way in (("belt right", 1), ("belt left", -1)):
        properties: Properties = {"conveyor": BELT_SPEED * way}
        for ends in ENDS:
            frames = [_belt(ends, way, frame) for frame in range(4)]
            top = theme.add(f"{name} top", *(middle(c, 0) for c in frames), ms=BELT_FRAME_MS)
            theme.join(f"{name} top", ends, top)
            theme.join(name, ends, theme.add(name, *map(middle, frames), kind="solid", ms=BELT_FRAME_MS,
                                             properties=properties, under=top))


def tubes() -> Canvas:
    """Old foundations, with the post's tubes running through them."""
    c = bricks(*STRATA, (24, 10), "eEEE", 3, "eEt")
    for x in (20, 116):
        c.cover(c.arch(x, 66, 60, 54) & ~c.arch(x + 8, 74, 44, 54), bricks(12, 12, (6, 6), "eEtt"), "e")
        c.cover(c.arch(x + 9, 75, 42, 45), bricks(16, 8, (8, 4), "eEEE"), "e")
    c.bevel(c.box(-4, 120, 200, 6), "nsS", "k")
    rivets(c, (c.y == 122) & (c.x % 8 == 2), "l", "n")
    for ramp, width, points in (("kddg", 8, (-9, 30, 50, 30, 66, 46, 130, 46, 146, 30, 200, 30)),
                                ("keeE", 10, (98, -9, 98, 169)), ("knsS", 4, (-9, 144, 200, 144))):
        pipe = c.line(width, *points)
        c.swap("Et", "eE", np.roll(pipe, (4, 3), (0, 1)))
        c.tube(pipe, ramp, "k", lying=points[0] < 0)
        joints = (c.x % 64 < 3) if points[0] < 0 else (c.y % 40 < 3)
        c.bevel(grow(pipe) & np.roll(joints, 22, (0, 1)), "EtT", "k")
    return c


def fan() -> Frames:
    frames = [Canvas(48, 48) for _ in range(2)]
    for frame, c in enumerate(frames):
        c.bevel(c.box(4, 4, 40, 40, 3), "nsS", "K")
        rivets(c, (abs(c.x - 23.5) == 16.5) & (abs(c.y - 23.5) == 16.5), "l", "n")
        c.fill(c.oval(24, 24, 17), "K")
        turn = np.arctan2(c.y - 23.5, c.x - 23.5) * 2 / np.pi + frame / 2
        c.shade(c.oval(24, 24, 15) & (turn % 1 < 0.55), turn % 1 * 1.8, "kn")
        c.fill(c.oval(24, 24, 17) & (c.y % 5 == 1) | c.oval(24, 24, 3), "s")
    return frames


def sight_glass() -> Frames:
    """A window on a tube, where letters go by."""
    frames = [Canvas(64, 32) for _ in range(4)]
    for frame, c in enumerate(frames):
        inside = Canvas(64, 32, "d")
        for x in range(frame * 6 - 18, 64, 24):
            envelope(inside, x, 12 + x // 6 % 2, 12, 8)
        c.bevel(c.box(3, 5, 58, 22, 8), "EtT", "K")
        c.cover(c.box(7, 9, 50, 14, 5), inside.swap("WlSR", "Ssnn"), "k")
        c.fill(c.box(13, 10, 14, 1) | c.box(30, 10, 4, 1), "c")
    return frames


def mouse_office() -> Frames:
    """A mouse who stamps very small letters."""
    frames = [Canvas(48, 32), Canvas(48, 32)]
    for frame, c in enumerate(frames):
        hollow(c, c.arch(5, 4, 38, 24), "kkEt")
        c.paste(Canvas.text("SS..SS. SfSSfS. .SSSS.. .SKSKS. .SSSSSf ..bbb.. .bbbbb. .bbbbb. .S...S."), 14, 16)
        c.bevel(c.box(22, 21, 15, 2) | c.box(24, 22, 2, 4) | c.box(33, 22, 2, 4), "EtT")
        c.paste(Canvas.text(".T. .T. rrr"), 23, 14 + frame * 4)
        c.fill(c.box(30, 14, 5, 7) & (c.y % 2 == 0), "l")
    return frames


def gauges() -> Frames:
    frames = [Canvas(48, 32), Canvas(48, 32)]
    for frame, c in enumerate(frames):
        c.bevel(c.box(3, 5, 42, 22, 2), "kdg", "K")
        dial(c, 14, 16, 8)
        for n in range(3):
            c.fill(c.box(27 + n * 5, 9, 3, 14), "K")
            c.fill(c.box(27 + n * 5, 9, 3, 14) & (c.y > 11 + (n * 5 + frame * 4) % 9), "c")
    return frames


def chutes() -> Canvas:
    """Far chutes, with parcels on their way down."""
    c, rng = Canvas(448, 320), Random(5)
    for x, y, way in ((20, 40, 1), (250, 190, -1)):
        piece = Canvas(176, 320)
        slide = piece.y - 20 - piece.x * 0.4
        piece.fill((piece.x % 80 > 3) & (piece.x % 80 < 7) & (slide > 0) & (piece.x > 40), "K")
        for left in range(10, 160, 26):
            size = rng.randint(8, 13)
            piece.bevel(piece.box(left, 23 + left * 0.4 - size, size + 2, size), "keE")
        piece.bevel((slide > 0) & (slide < 7), "Kdg")
        piece.bevel(piece.box(0, 2, 14, 28, 3) | piece.box(160, 70, 16, 30, 3), "Kdg")
        c.wrap(piece if way > 0 else piece.mirrored(), x, y, True)
    return c
