"""A churchyard by moonlight, seen from above."""

from random import Random

from . import yard_garden, yard_night
from .canvas import Canvas, Mask, grow, rim, shift, shrink
from .depth import add_ladder
from .fittings import speckled
from .ground import PATCH, add_terrain, crowd, worn
from .overhead import add_fittings, add_patches, add_water, stone_wall, turf
from .sheet import Theme
from .textures import bricks, clump, flame, planks, shingles, window, wood


def grave(variant: int) -> Canvas:
    c = Canvas()
    c.fill(c.oval(9, 13.5, 7, 2.5), "d")
    stone = (c.arch(3, 1, 10, 12), c.box(6, 1, 4, 12) | c.box(2, 4, 12, 3),
             c.poly(3, 12, 2, 3, 7, 1, 9, 4, 11, 3, 12, 12), c.oval(8, 5, 4.5) | c.box(5, 6, 6, 7))[variant % 4]
    c.bevel(stone | c.box(2, 12, 12, 2), "sSl", "K")
    c.fill(stone & c.box(5, 5, 5, 5) & (c.y % 2 == 0) & (variant % 2 == 0), "n")
    c.fill(c.box(2 + variant * 2, 12, 4, 2) & c.checks(), "g")
    return c


def hedge(area: Mask, variant: int) -> Canvas:
    """Moonlit on top, with a dark face toward the south."""
    c = crowd(lambda v: clump(6 + v % 3, "kdgG" if v % 3 else "kdgc", v), "d", True)(area, variant)
    c.swap("Gcgd", "ggdk", rim(area, 0, 8) | rim(area, 3, 0))
    return c.outline("K")


def flagstones(area: Mask, variant: int) -> Canvas:
    """Gravel with stones sunk in it, flat and without outlines, so that it is not taken for a wall."""
    c, rng = Canvas(PATCH, PATCH), Random(variant)
    shape = worn(area, variant, 0.24, 0.7, 14)
    c.fill(grow(shape) & area & c.checks(), "d")
    c.cover(shape, speckled(variant * 2, "s", "nS", ()))
    c.fill(rim(shape, -1, -2), "n")
    for x, y in ((20, 20), (27, 27)) if variant % 2 else ((27, 20), (21, 27)):
        slab = c.oval(x + rng.randint(-1, 1), y + rng.randint(-1, 1), rng.uniform(2, 4.4), rng.uniform(1.6, 3))
        if rng.random() < 0.5 and shrink(shape)[slab].all():
            c.fill(shift(slab, 0, 1), "n")
            c.fill(slab, "S")
    return c


def _add_graves(theme: Theme) -> None:
    """Each cell is a stone of its own, so they need no terrain."""
    theme.section()
    for variant in range(4):
        theme.add("rocks", grave(variant), kind="solid")


def _masonry(c: Canvas, walls: Mask) -> None:
    c.cover(walls, bricks(40, 20, (10, 5), "knss", 2, "nnn"), "K")
    c.swap("sn", "nk", rim(walls, 6, 0))
    c.swap("s", "S", rim(walls, -3, 0))


def belfry() -> Canvas:
    c = Canvas(112, 144)
    _masonry(c, c.box(6, 104, 100, 40))
    c.cover(c.poly(14, 72, 97, 72, 109, 106, 2, 106), shingles("KbB"), "K")
    _masonry(c, c.box(36, 44, 40, 100))
    spire = c.poly(55, 2, 56, 2, 66, 30, 80, 46, 31, 46, 45, 30)
    c.cover(spire, shingles("KbB"), "K")
    c.swap("bB", "kb", spire & (c.x > 57))
    c.fill(rim(spire, -1, 0), "a")
    c.bevel(c.arch(45, 52, 22, 28), "KKK", "S")
    c.tube(c.arch(51, 58, 10, 14) | c.poly(51, 67, 60, 67, 63, 73, 48, 73), "EtyY")
    c.fill(c.oval(56, 75, 2), "t")
    c.bevel(c.box(34, 81, 44, 4), "nSl", "K")
    window(c, c.oval(56, 99, 7), "Pmy", "nsS", "K")
    for x in (16, 86):
        window(c, c.arch(x, 114, 9, 18), "oyY", "nsS", "K")
    c.bevel(c.arch(42, 114, 28, 30), "nSl", "K")
    c.cover(c.arch(46, 118, 20, 26), planks(20, 26, "keE", 1, 5), "K")
    return c


def crypt() -> Canvas:
    c = Canvas(64, 64)
    _masonry(c, c.box(8, 30, 48, 30))
    c.bevel(c.poly(32, 3, 60, 14, 60, 30, 3, 30, 3, 14), "knn", "K")
    c.fill(c.drawn("n") & (c.y < 28) & (c.x < 32) & (c.x % 5 > 0), "s")
    c.bevel(c.poly(32, 17, 60, 29, 60, 32, 3, 32, 3, 29), "sSl", "K")
    c.paste(Canvas.text(".WWW. WKWKW WWWWW .W.W."), 30, 24)
    c.bevel(c.arch(23, 37, 18, 23), "KKK", "S")
    c.fill(c.arch(23, 37, 18, 23) & (c.x % 4 == 1), "n")
    for x in (10, 47):
        c.tube(c.box(x, 34, 7, 25), "nsSl", "K")
    c.bevel(c.box(4, 59, 56, 4), "nsS", "K")
    return c


def dead_tree() -> Canvas:
    c = Canvas(64, 80)
    c.fill(c.oval(35, 76, 18, 4), "k")
    limbs = ~c.all
    for limb in ((6, 3, 32, 74, 24, 50, 35, 30), (3, 0.7, 35, 32, 42, 18, 34, 3), (3, 0.7, 29, 50, 8, 44, 7, 22),
                 (3, 0.7, 33, 42, 56, 42, 58, 18), (2, 0.7, 33, 34, 20, 28, 19, 11), (1.5, 0.7, 48, 37, 44, 28, 49, 20),
                 (1.5, 0.7, 13, 40, 6, 40, 2, 44), (4, 1, 30, 68, 26, 77, 16, 77), (4, 1, 33, 68, 38, 77, 47, 77)):
        limbs |= c.limb(*limb)
    wood(c, limbs, "keeE", 2, "K")
    c.fill(rim(limbs, -1, -1), "s")
    c.fill(c.oval(30, 57, 3, 4.5), "K")
    return c.paste(Canvas.text("y.y"), 29, 56)


def angel() -> Canvas:
    c = Canvas(32, 48)
    c.fill(c.oval(17, 45, 13, 3), "k")
    for side in (-1, 1):
        c.puff(c.limb(4, 1, 16 + side * 8, 12, 16 + side * 14, 18, 16 + side * 10, 30), "nsS", "K")
    c.tube(c.poly(13, 13, 18, 13, 22, 35, 9, 35), "sSl", "K")
    c.fill(c.line(1, 12, 17, 15, 22, 19, 17) | c.line(1, 14, 26, 13, 34) | c.line(1, 18, 26, 19, 34), "n")
    c.puff(c.oval(16, 9, 4), "sSlW", "K")
    c.fill(c.box(14, 9, 1, 1) | c.box(17, 9, 1, 1), "n")
    c.bevel(c.box(8, 37, 16, 9) | c.box(6, 35, 20, 3), "nsS", "K")
    return c


def railings() -> Canvas:
    c = Canvas(48, 32)
    bars = c.box(0, 15, 48, 1) | c.box(0, 27, 48, 1)
    for x in range(3, 48, 6):
        bars |= c.box(x, 9, 1, 22) | c.poly(x, 7, x + 1, 10, x - 1, 10)
    c.fill(shift(bars, 1, 1), "K")
    c.fill(bars, "s")
    c.fill(bars & (c.y < 11), "l")
    return c


def tomb() -> Canvas:
    """A chest tomb whose lid has been pushed aside."""
    c = Canvas(48, 32)
    _masonry(c, c.box(4, 12, 39, 19))
    c.fill(c.box(6, 13, 35, 9), "K")
    c.paste(Canvas.text("R.R"), 8, 18)
    c.bevel(c.poly(11, 4, 44, 7, 45, 21, 14, 19), "sSl", "K")
    c.fill(c.line(2, 19, 11, 39, 13) | c.line(2, 25, 8, 25, 16), "s")
    return c


def pumpkins() -> Canvas:
    c = Canvas(32, 16)
    for x, size in ((22, 5), (10, 7)):
        c.fill(c.box(x, 14 - size * 1.8, 2, 3), "g")
        body = c.oval(x, 15 - size * 0.75, size, size * 0.75)
        c.puff(body, "Etoo", "K")
        c.swap("ot", "tE", body & (abs(abs(c.x - x + 0.5) - size / 2) < 0.6))
    return c.paste(Canvas.text(".y...y. yy...yy ....... y.y.y.y .yyyyy.").swap("y", "K"), 6, 7)


def _lantern(frame: int) -> Canvas:
    c = Canvas(16, 32)
    c.fill(c.oval(8, 28, 8, 4) & c.checks(), "g")
    c.tube(c.box(7, 14, 2, 15) | c.box(5, 27, 6, 3), "kns", "K")
    c.fill(grow(c.box(4, 5, 8, 9)), "K")
    c.fill(c.box(4, 5, 8, 9), "E")
    c.paste(flame(frame, "oyYW"), 3, 2)
    c.bevel(c.poly(7, 1, 8, 1, 13, 4, 2, 4), "kns")
    return c


def build() -> Theme:
    theme = Theme("yard", "k")
    for variant in range(6):
        theme.add("earth", speckled(variant, "E", "ee", ("ens", "eEt", "dgg")))
    add_terrain(theme, "grass", turf("kdgc"))
    add_terrain(theme, "path", flagstones)
    add_water(theme, "kbBBa")
    add_terrain(theme, "thicket", hedge, "solid")
    add_terrain(theme, "wall", stone_wall("sSSl", "Kknn"), "solid", 2, 8)
    _add_graves(theme)
    add_fittings(theme, "keEt")
    for seed in range(4):
        rng = Random(seed)
        theme.add("floor", Canvas().paste(Canvas.text("G...c.. c.G.c.G .dd.ddd"), seed * 2, 3 + seed * 3))
        x, y = rng.randint(3, 9), rng.randint(3, 9)
        glows = (Canvas().paste(Canvas.text(key), x + dx, y + dy) for key, dx, dy in
                 (("g", 0, 0), ("h", 1, -1), (".g. gYg .g.", 1, -2), ("h", 3, 0), ("g", 2, 1), (".", 0, 0)))
        theme.add("floor", *glows, chance=0.4, ms=230 + seed * 40)
    for rows in (".a... aAa.. .a.a. .gaAa .g.a. ...g.", ".PP... PmPP.. .S..PP .S..S."):
        theme.add("floor", Canvas().paste(Canvas.text(rows), 5, 5), chance=0.5)
    add_patches(theme, "d", "c")
    theme.stamp("lantern", *(_lantern(frame) for frame in range(4)), ms=130)
    theme.props.update(belfry=belfry(), crypt=crypt(), dead_tree=dead_tree(), angel=angel(), railings=railings(),
                       tomb=tomb(), pumpkins=pumpkins())
    yard_night.add(theme)
    add_ladder(theme, "eEt")
    yard_garden.add(theme)
    return theme
