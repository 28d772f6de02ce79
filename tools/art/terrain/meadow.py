"""The meadow: grass over earth, stone walls, trees to climb."""

from random import Random

import numpy as np

from . import finds, meadow_props, meadow_sky
from .canvas import Canvas, Mask, rim
from .depth import add_depth, add_ladder, add_pillar, add_warnings, strata
from .fittings import (add_buried, add_liquid, add_platform_set, add_pole, add_spikes, boardwalk, deck, speckled,
                       standing)
from .ground import PATCH, Ground, add_blocks, add_ground, add_terrain, cobbles, column, crowd, wall
from .sheet import Theme
from .textures import bricks, clump, mushroom, planks, rock, rubble


def earth(area: Mask, variant: int) -> Canvas:
    return cobbles(area, variant, "eEtT", speckled(variant, "E", "eet", ("eEt", "eEE", "ett", "eEt", "eEE", "eEt")))


def masonry(area: Mask, variant: int) -> Canvas:
    c = Canvas(PATCH, PATCH)
    c.cover(area, bricks(16, 16, (16, 8), "nsSl", variant, "sss" if variant % 2 else "sSS"))
    c.fill(area & c.box(18 + variant * 3, 19 + variant % 2 * 8, 2, 1), "s")
    return c


def branch(left: int, right: int, variant: int) -> Canvas:
    c = Canvas(PATCH, PATCH)
    bough = c.box(left + 1, 11, right - left - 2, 15, 6) | c.oval(24, 24, 3 + variant * 2, 2 + variant)
    c.tube(bough, "eEEt", "K", lying=True)
    c.fill(bough & (c.y < 20), "T")
    c.fill(bough & (c.y < 13), "t")
    c.fill(bough & (c.y == 19) & (c.x % 8 < 6), "F")
    for x, y, key in ((17 + variant * 3, 15, "t"), (25 - variant * 2, 17, "t"), (20 + variant, 23, "e")):
        c.fill(bough & c.box(x, y, 5, 1), key)
    if variant == 1:
        c.paste(Canvas.text(".dd.dd. dhGdGgd dGgdggd .dd.dd."), 21, 24)
    return c


def leaf_pad(left: int, right: int, variant: int) -> Canvas:
    c = Canvas(PATCH, PATCH)
    for x in range(left + 8, right - 7, 8):
        c.paste(clump(6, "dgGG", x % 16 + (variant if x == 24 else 0)), x - 9, 15 + x // 8 % 2)
    deck(c, left, right, "GGhhhhhhY", "dg", 1, speckle="G", variant=variant, edge="d")
    return c.outline("d")


def thorns(variant: int) -> Canvas:
    c = Canvas()
    for x, tip, lean in ((3, 3, -2), (12, 2 + variant, 2), (8, 0, variant - 1)):
        thorn = c.poly(x - 2, 13, x + 2, 13, x + lean, tip + 1)
        c.tube(thorn, "rRm", "K", dither=0)
        c.fill(thorn & (c.y < tip + 6), "W")
    for x in (0, 8, 16):
        c.puff(c.oval(x, 15, 4.5, 3.6), "kpP", "K")
    return c


def _tuft(seed: int, sway: int, petals: str = "") -> Canvas:
    c, rng = Canvas(), Random(seed)
    for x in rng.sample(range(4, 12), 5):
        c.fill(c.line(1, x, 13, x + (x - 8) // 4, 10, x + (x - 8) // 2 + sway, rng.randint(6, 9)), rng.choice("gGg"))
    for x, y in ((3, 4), (9, 1 + seed % 4)) if petals else ():
        c.fill(c.line(1, x + 2, 13, x + 2 + sway, y + 4), "g")
        c.paste(Canvas.text(".121. 11211 22322 11211 .121.").swap("123", petals), x + sway, y)
    return c


def _add_decoration(theme: Theme) -> None:
    for seed, petals in enumerate(("", "", "", "WWy", "Mmy", "", "Yyo", "AaW")):
        theme.add("floor", _tuft(seed, 0, petals), _tuft(seed, 1, petals), ms=500 + seed * 45)
    c = Canvas()
    mushroom(c, 6, 13, 5, 4.5, "EtTF", "TF", "e")
    theme.add("floor", c, chance=0.4)
    c = Canvas()
    rock(c, 7, 11, 5, 3, "sSl", "n")
    theme.add("floor", c, chance=0.5)
    theme.add("floor", standing(clump(5.5, "dgGh", 3).crop(0, 0, 15, 11)))
    for seed in range(4):
        c, rng = Canvas(), Random(seed)
        for x in rng.sample(range(2, 14, 4), 2):
            end = rng.randint(6, 14)
            root = c.limb(1.5, 0.6, x, 0, x + rng.choice((-4, 4)), end / 2, x, end)
            c.fill(root, "e" if seed < 2 else "g")
            c.fill(rim(root, -1, 0) & (c.y % 4 < 2), "E" if seed < 2 else "G")
        theme.add("ceiling", c)
    leaves = [Canvas(16, 48).paste(Canvas.text("..hh .hGG hGg. g...").mirrored() if i % 2 else
                                   Canvas.text("hhG. .GGg ..g."), (3, 7, 9, 6)[i % 4], i * 6) for i in range(8)]
    theme.stamp("falling_leaf", *leaves, ms=200)


def _add_buried(theme: Theme) -> None:
    boulder, shell, bone = (Canvas(32, 32, "E") for _ in range(3))
    rock(boulder, 14, 14, 12, 9, "EtT", "e")
    rock(boulder, 24, 24, 5, 4, "Ett", "e")
    shell.puff(shell.oval(16, 16, 10), "EtT", "e")
    turns = np.linspace(0, 15, 70)
    shell.fill(shell.line(1, *(v for t in turns for v in (15.5 + t * 0.65 * np.cos(t), 15.5 + t * 0.65 * np.sin(t)))),
               "e")
    knuckles = bone.oval(7, 18, 3) | bone.oval(9, 22, 3) | bone.oval(23, 9, 3) | bone.oval(25, 13, 3)
    bone.puff(bone.line(3, 8, 20, 24, 11) | knuckles, "tTT", "e")
    add_buried(theme, "EeEt", boulder, shell, bone)


def _add_foreground(theme: Theme) -> None:
    for seed in range(4):
        frames = [Canvas(), Canvas()]
        for sway, c in enumerate(frames):
            for x, tall in zip((4, 11, 6, 9), Random(seed).sample(range(6, 13), 4)):
                blade = c.limb(1.5, 0.5, 4 + x / 2, 16, 4 + x / 2, 16 - tall * 0.7, x * 1.4 - 3 + sway, 16 - tall)
                c.fill(blade, "d")
                c.fill(rim(blade, -1, 0), "gG"[x % 2])
            if seed > 1:
                c.paste(Canvas.text(".1. 121 .1.").swap("12", ("Wy", "AW")[seed % 2]), 5 + sway, 3)
        theme.add("front", *frames, ms=520 + seed * 60)
    wings = ("11.11 11K11 .1K1.", "..... .1K1. ..K..")
    path = ((6, 18), (10, 12), (16, 9), (22, 11), (24, 17), (19, 21), (13, 19), (8, 22))
    theme.stamp("butterfly", *(Canvas(32, 32).paste(Canvas.text(wings[i % 2]).swap("1", "W"), x, y)
                               for i, (x, y) in enumerate(path)), ms=150)


def snapper(frame: int) -> Canvas:
    """The jaws that make the pond deadly."""
    jaws = """.KK.........KK.. KRRK.......KRRK. KRRWWK...KWWRRK. KRRRK.....KRRRK. KRRRWWK.KWWRRrK. KRRRRK...KRRRrK.
              KRYYRWWKWWRRRrK. KRYKRRKKKRRRRrK. .KRRRRRKRRRRrK.. .KRRRRRRRRRrrK.. ..KRRRRRRRrrK... .AKrRRRRrrrKA...
              AWWAKrrrrrKAWWA."""
    return Canvas().paste(Canvas.text(jaws), 0, (3, 1, 0, 1)[frame])


EARTH = Ground(earth, "gGGhhTTTThhG", "", "gd", ("2342123443212321", "2123454212343211", "2321124543112332",
                                                 "2443211232345321"), ("TtE", "tEe"), "K", 0.6, "0100020010000100",
               side="keE", shaded=("hGTF", "Ggtt"), verge=True)


def build() -> Theme:
    theme = Theme("meadow", "a")
    add_ground(theme, EARTH)
    add_blocks(theme, Ground(masonry, "SSlllllllllW", "", "Sn", ("1111111011111110",), ("lSs", "Ssn"), "K", 0.1,
                             side="kns", joints="S"))
    add_terrain(theme, "wall", wall(lambda v: rubble(v, "k", "kee", "keE"), "K"))
    add_terrain(theme, "panel", wall(lambda v: planks(16, 16, "kee", v), "E", 0), fills=4, edges=1)
    add_terrain(theme, "trunk", column("keEt", 8))
    add_terrain(theme, "leaves", crowd(lambda v: clump(7, ("dggG", "ddgg", "dggg", "gggG")[v % 4], v), "d"), fills=8)
    add_terrain(theme, "cover", crowd(lambda v: clump(7, "dgGh" if v % 3 else "dgGG", v), "d", True))
    add_platform_set(theme, boardwalk, branch, leaf_pad)
    add_pole(theme, "tTF", "oyY", "E")
    add_liquid(theme, "bBaW")
    add_spikes(theme, thorns(0), thorns(1))
    _add_decoration(theme)
    _add_buried(theme)
    meadow_props.add(theme)
    meadow_sky.add(theme)
    add_depth(theme, EARTH, "E", strata(1, "eEEt", "eEt", "Ett", "eEtT", "eEE", "eEEt", "eEt"))
    add_ladder(theme, "EtT")
    add_pillar(theme, "keEt", "dgG")
    add_warnings(theme, snapper)
    _add_foreground(theme)
    finds.add_roots(theme, "etT")
    finds.add(theme, finds.burrow(), finds.skeleton("tTF", "e"), finds.lit_window(), finds.rubbish(),
              finds.worm(), finds.urn())
    return theme
