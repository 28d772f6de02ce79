"""The Works: a mail-sorting factory of brick, brass and pipes."""

from random import Random

import numpy as np

from . import finds, works_depths, works_props
from .canvas import TILE, Canvas, Mask, grow, rim, shrink
from .depth import add_depth, add_ladder, add_pillar, add_warnings, fumes
from .fittings import add_liquid, add_platform_set, add_pole, deck, standing
from .ground import PATCH, Ground, add_blocks, add_ground, add_terrain, column, crowd, is_broad, patch, wall
from .meadow_props import envelope
from .sheet import Backdrop, Theme
from .textures import bricks, rivets
from .works_props import gear, parcel


def brickwork(area: Mask, variant: int) -> Canvas:
    """Bright bricks at the edges, which give way brick by brick to sooty ones."""
    c, rng = Canvas(PATCH, PATCH), Random(variant)
    c.fill(area, "e")
    outer = grow(~area, 9)
    for y in range(0, PATCH, 4):
        for x in range(y % 8 - 8, PATCH, 8):
            brick, own = c.box(x, y, 7, 3) & area, TILE <= x <= 24 and TILE <= y < 32
            exposed = outer[y + 1, min(max(x + 3, 0), PATCH - 1)] or not area[max(y - 10, 0), min(max(x + 3, 0), 47)]
            faces = ("tT", "tf", "Et", "tT") if exposed else ("EE", "EE", "ee", "EE", "EE", "EE", "Et", "EE", "EE")
            face = rng.choice(faces) if own else faces[0]
            c.fill(brick, face[0])
            c.fill(brick & (c.y == y) & (c.x < x + 5), face[1])
    return c


def plating(area: Mask, variant: int) -> Canvas:
    c = Canvas(PATCH, PATCH)
    c.fill(area, "c")
    frame = area & ~shrink(area, 5)
    c.fill(grow(frame) & area, "d")
    c.bevel(frame, "EtT")
    rivets(c, shrink(area, 2) & ~shrink(area, 3) & ((c.x % 8 == 4) ^ (c.y % 8 == 4)), "Y", "E")
    inner = shrink(area, 7)
    c.fill(inner & c.box(19, 19, 10, 9) & (c.y % 3 == 1) & (variant == 1), "d")
    c.fill(inner & (c.line(1, 20, 27, 26, 21) | c.line(1, 24, 27, 27, 24)) & (variant == 2), "C")
    return c


def pipes(area: Mask, variant: int) -> Canvas:
    """Pipes that run through the middle of each cell and join their neighbours; where thicker, a flue."""
    if is_broad(area):
        c = column("Kdgc", 0)(area, variant)
        c.swap("Kdgc", "keEt", (abs(c.y - 23.5) < 3) & (not area[8, 24] or not area[40, 24]))
        c.swap("dgc", "Kdg", c.y == 31)
        c.swap("dg", "gc", (c.y == 18) & (c.x % 4 == 1))
        rivets(c, c.drawn() & rim(area, -6, 0) & ~rim(area, -5, 0) & (c.y % 8 == 3), "C", "d")
        return c
    c = Canvas(PATCH, PATCH)
    up, down, left, right = area[8, 24], area[40, 24], area[24, 8], area[24, 40]
    if left or right:
        c.tube(c.box(0 if left else 24, 19, 24 * (int(left) + int(right)), 10), "Kkdg", lying=True)
    if up or down:
        c.tube(c.box(19, 0 if up else 24, 10, 24 * (int(up) + int(down))), "Kkdg")
    if not (up and down and not (left or right) or left and right and not (up or down)):
        c.bevel(c.box(17, 17, 14, 14, 4), "keE")
        rivets(c, c.box(23, 23, 2, 2), "E", "k")
    elif variant == 1:
        c.tube(c.box(17, 22, 14, 4) if up else c.box(22, 17, 4, 14), "keE", lying=not up)
    return c


def girder(left: int, right: int, variant: int) -> Canvas:
    c = Canvas(PATCH, PATCH)
    span = c.box(left + 1, 22, right - left - 7, 9)
    lattice = (abs((c.x % 16) - 7.5) - (c.y - 22)) ** 2 < 1.5
    c.fill(span & (lattice | rim(span, 2, 0) | rim(span, -2, 0)), "c")
    c.fill(span & (c.y > 28), "g")
    c.outline("K")
    deck(c, left, right, "SlllllllW", "ns", 2, "SS")
    return c


def brass_pipe(left: int, right: int, variant: int) -> Canvas:
    c = Canvas(PATCH, PATCH)
    c.tube(c.box(left + 2, 12, right - left - 4, 12), "EtyY", "K", lying=True)
    for x in (left + 1, right - 5):
        c.tube(c.box(x, 11, 4, 14, 1), "EtTY", "K", lying=True)
    if variant == 1:
        c.bevel(c.box(23, 24, 2, 3) | c.box(20, 27, 8, 2), "rRf", "K")
    return c


def shelf(left: int, right: int, variant: int) -> Canvas:
    """A table of rollers."""
    c = Canvas(PATCH, PATCH)
    frame = deck(c, left, right, "aaAAAAAAW", "kb", 6, "BB")
    for x in range(4, PATCH, 8):
        c.bevel(frame & c.oval(x, 23, 2.2), "tyY" if x == 20 and variant == 1 else "sSl")
    return c


def blades(frame: int) -> Canvas:
    c = Canvas()
    angle = np.arctan2(c.y - 8.5, c.x - 7.5) * 4 / np.pi + frame / 3
    c.puff(np.hypot(c.x - 7.5, c.y - 8.5) < 5 + angle % 1 * 3.4, "yWW", "K", 0)
    c.puff(c.oval(8, 9, 5.4), "rRo", dither=0)
    c.bevel(c.oval(8, 9, 2), "KKk")
    c.fill(c.y > 12, "K")
    c.fill((c.y > 13) & ((c.x + c.y) % 8 < 4), "y")
    return c


def stacked_parcel(variant: int, dim: bool) -> Canvas:
    c = Canvas(18, 18)
    parcel(c, 1 + variant % 2, 2 + variant % 3, 15 - variant % 2 * 2, 14 - variant % 3)
    return c.swap("FTtEWrR", "snkKskk").swap("e", "K") if dim else c


def _add_decoration(theme: Theme) -> None:
    for seed in range(3):
        c = Canvas(14, 6 + seed * 2)
        for layer in range(seed + 1):
            c.bevel(c.box(1 + layer % 2 * 2, c.height - 4 - layer * 2, 9, 2), "sSl", "k")
        theme.add("floor", standing(c), chance=0.6)
        c = Canvas()
        for y in range(-1, 6 + seed * 3, 4):
            c.fill(c.box(4 + seed * 2, y, 3, 4, 1) & ~c.box(5 + seed * 2, y + 1, 1, 2), "s")
        theme.add("ceiling", c, chance=0.4)
    c = Canvas()
    c.fill(c.limb(0.8, 0.8, 0, 0, 8, 14, 16, 0), "n")
    theme.add("ceiling", c)
    c = Canvas()
    c.fill(c.box(0, 4, 16, 1) | c.box(0, 9, 16, 1) | c.box(7, 4, 2, 12), "s")
    c.bevel(c.box(6, 2, 4, 4, 1), "EtT")
    theme.add("floor", Canvas(), chance=2)
    theme.stamp("railing", c)
    theme.stamp("gear", *(gear(32, 8, frame / 4, "eEtT") for frame in range(4)), ms=110)
    theme.stamp("big_gear", *(gear(64, 14, -frame / 4, "knsS") for frame in range(4)), ms=110)
    puffs, belts = [Canvas(16, 32) for _ in range(4)], [Canvas(32, 32) for _ in range(8)]
    for frame, c in enumerate(puffs):
        for age in (frame, frame + 4):
            c.fill(c.oval(8 + age % 3 - 1, 23 - age * 2.7, 2 + age * 0.6) & (c.checks() | (age < 4)), "lS"[age > 2])
        c.tube(c.box(5, 26, 6, 6) | c.box(3, 24, 10, 3), "eEtT", "K")
    theme.stamp("steam", *puffs, ms=130)
    for frame, c in enumerate(belts):
        c.bevel(c.box(0, 4, 32, 3), "kns")
        for x in (frame * 4 - 32, frame * 4):
            c.fill(c.box(x + 7, 7, 1, 7), "s")
            envelope(c, x + 1, 14, 13, 9)
        c.swap("WlSR", "Sssr")
    theme.stamp("letter_line", *belts, ms=100)


def _add_buried(theme: Theme) -> None:
    finds = [Canvas(32, 32) for _ in range(3)]
    for c in finds:
        c.cover(c.all, brickwork(Canvas(PATCH, PATCH).all, 0).crop(TILE, TILE))
    grate, vault, plate = finds
    grate.puff(grate.oval(16, 16, 11), "nsS", "K")
    grate.fill(grate.oval(16, 16, 8) & (grate.x % 4 < 3), "K")
    vault.cover(vault.arch(3, 4, 26, 24), bricks(8, 8, (4, 4), "eEtt"), "e")
    vault.fill(vault.arch(8, 9, 16, 19), "K")
    vault.paste(Canvas.text("y..y"), 13, 21)
    plate.bevel(plate.box(4, 9, 24, 14, 2), "kns", "K")
    rivets(plate, (abs(plate.x - 15.5) == 8.5) & (abs(plate.y - 15.5) == 3.5), "S", "k")
    for number, picture in enumerate(finds):
        theme.stamp(f"buried {number}", picture, kind="solid")


def hall() -> Canvas:
    """A wall with tall windows on the night."""
    c, rng = Canvas(384, 256), Random(1)
    c.fill(c.all, "k")
    for _ in range(170):
        c.fill(c.box(rng.randrange(32) * 12 + rng.choice((0, 6)), rng.randrange(42) * 6, 10, 4), rng.choice("KKe"))
    for x in (30, 158, 286):
        c.cover(c.arch(x - 6, 58, 80, 134), bricks(12, 12, (6, 6), "Kkkn"))
        pane = c.arch(x, 64, 68, 122)
        c.shade(pane, (c.y - 50) / 150, "bbbp", 1.4, "K")
        for _ in range(9):
            c.fill(pane & c.box(x + rng.randrange(68), 66 + rng.randrange(70), 1, 1), "a")
        c.fill(c.oval(x + 24, 96, 9) & ~c.oval(x + 29, 93, 8) & (x == 158), "S")
        c.fill(pane & (c.y > 150 + c.noise(x, 40, 1)[0, c.x.astype(int) // 7 * 7] * 30), "k")
        c.fill(pane & (((c.x - x) % 17 == 0) | (c.y % 22 == 0)), "K")
        c.bevel(c.box(x - 9, 188, 86, 5), "Kkn")
        c.bevel(c.box(x + 91, 0, 14, 256), "Kkn")
    c.bevel(c.box(0, 14, 384, 8), "Kkn")
    return c


def machinery() -> Canvas:
    """Columns, gantries and wheels in silhouette."""
    c = Canvas(512, 384)
    for x, y, size in ((60, 290, 96), (136, 260, 64), (330, 90, 112), (400, 300, 48)):
        c.paste(gear(size, size // 6, 0, "KKKn"), x - size // 2, y - size // 2)
    steel = ~c.all
    for x in (48, 318):
        steel |= c.box(x, 0, 24, 384) & ((abs(c.x - x - 11.5) > 8) | (abs(abs(c.y % 32 - 16) - (c.x - x - 4)) < 2))
    steel |= c.box(0, 140, 512, 18) & ((abs(c.y - 148.5) > 6) | (abs(abs(c.x % 32 - 16) - (c.y - 141)) < 2))
    steel |= c.line(7, 200, -9, 200, 60, 230, 90, 230, 330, 200, 360, 200, 393) | c.box(399, 158, 2, 120)
    for y in (30, 190, 270):
        steel |= c.box(194 if y < 60 else 224, y, 13, 4)
    c.bevel(steel, "KKn")
    for x, long in ((140, 40), (460, 60)):
        c.fill(c.box(x, 158, 1, long), "K")
        c.bevel(c.oval(x, 172 + long, 10, 13) | c.poly(x - 5, 154 + long, x + 5, 154 + long, x, 164 + long), "KKn")
    return c


def build() -> Theme:
    theme = Theme("works", "k")
    ground = Ground(brickwork, "sSSllllllllW", "", "sK", ("2222222222222222", "2222224444222222"), ("TftE", "ttEe"),
                    "K", 0.15, side="keE", joints="S", shaded=("WlS", "lSs"))
    add_ground(theme, ground)
    add_blocks(theme, Ground(plating, "tTTyyyyyyyyY", "", "te", ("1" * TILE,), ("TtcC", "tEdc"), "K", 0, side="Kdg",
                             joints="T"))
    add_terrain(theme, "wall", wall(lambda v: bricks(16, 16, (8, 4), "Kkkk", v, "kkn"), "K"))
    add_terrain(theme, "panel", wall(lambda v: bricks(16, 16, (16, 8), "kddd", v, "ddg"), "n", 0), fills=4, edges=1)
    add_terrain(theme, "trunk", pipes, fills=1, edges=1)
    for shape in (17, 68):
        theme.join("trunk", shape, theme.add("trunk", pipes(patch(shape), 1).crop(TILE, TILE), chance=0.3))
    add_terrain(theme, "leaves", crowd(lambda v: stacked_parcel(v, True), "k"))
    add_terrain(theme, "cover", crowd(lambda v: stacked_parcel(v, False), "e"))
    add_platform_set(theme, girder, brass_pipe, shelf)
    add_pole(theme, "tyY", "rRo", "y")
    add_liquid(theme, "pPmM")
    theme.add("spikes", *(blades(frame) for frame in range(3)), kind="hazard", ms=60)
    theme.add("spikes down", *(blades(frame).upturned() for frame in range(3)), kind="hazard", ms=60)
    _add_decoration(theme)
    _add_buried(theme)
    works_props.add(theme)
    add_depth(theme, ground, "s", works_depths.tubes(), lambda v: bricks(16, 16, (8, 4), "keee", v, "eeE"))
    add_ladder(theme, "tyY", "sSl")
    add_pillar(theme, "kdgc", "EtT")
    add_warnings(theme, fumes("pMW"))
    works_depths.add_belts(theme)
    finds.add(theme, works_depths.fan(), works_depths.sight_glass(), works_depths.mouse_office(), works_depths.gauges())
    theme.backdrops.update(hall=Backdrop(hall(), (0.2, 0.2), True),
                           chutes=Backdrop(works_depths.chutes(), (0.35, 0.35), True),
                           gantry=Backdrop(machinery(), (0.5, 0.5), True))
    theme.section()
    theme.stamp("sash", works_props.sash())
    return theme
