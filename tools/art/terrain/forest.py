"""The forest: moss over loam, giant trunks, and boughs and shelf fungus to stand on."""

from random import Random

from . import finds, forest_props, forest_sky
from .canvas import Canvas, Mask, rim
from .depth import add_depth, add_ladder, add_pillar, add_warnings, strata
from .fittings import add_liquid, add_platform_set, add_pole, add_spikes, boardwalk, deck, speckled
from .ground import PATCH, Ground, add_blocks, add_ground, add_terrain, cobbles, column, crowd, wall
from .meadow import snapper, thorns
from .sheet import Theme
from .textures import clump, mushroom, planks, rock, rubble


def loam(area: Mask, variant: int) -> Canvas:
    return cobbles(area, variant, "keEt", speckled(variant, "e", "kEE", ("keE", "kns", "eEE")))


def logs(area: Mask, variant: int) -> Canvas:
    """A stack of logs, seen from their sawn ends."""
    c, end = Canvas(PATCH, PATCH), Canvas(colour="e")
    for radius, key in ((8.4, "E"), (6.8, "T"), (5.2, "t"), (4.2, "T"), (2.6, "t"), (1.5, "T")):
        end.fill(end.oval(8, 8, radius), key)
    end.swap("Tt", "tE", ~end.oval(6, 6, 7.5))
    end.fill(end.line(1, 8, 8, *((13, 4), (3, 11), (10, 14), (4, 3))[variant % 4]), "E")
    c.cover(area, end)
    return c


def bough(left: int, right: int, variant: int) -> Canvas:
    c = Canvas(PATCH, PATCH)
    c.tube(c.box(left + 1, 17, right - left - 5, 13, 5), "eeEt", "K", lying=True)
    c.swap("Et", "eE", c.box(17 + variant * 2, 25, 7, 1) | c.box(24 - variant * 2, 27, 5, 1))
    front = deck(c, left, right, "GhhhhhhYY", "gG", 1, speckle="G", variant=variant)
    for x in range(0, PATCH, 4):
        if front[20, x] and front[20, x + 2]:
            c.fill(c.box(x, 21, 3, (1, 3, 2, 1)[(x // 4 + (variant if 16 < x < 28 else 0)) % 4]), "g")
    return c


def shelf_fungus(left: int, right: int, variant: int) -> Canvas:
    c = Canvas(PATCH, PATCH)
    gills = c.box(left + 3, 12, right - left - 10, 17, 8) & (c.y > 20)
    c.bevel(gills, "pPP", "K")
    c.fill(gills & (c.x % 4 == 0), "p")
    deck(c, left, right, "MFFFFFFWW", "Pm", 2, speckle="M", variant=variant)
    return c


def fern(seed: int, sway: int, ramp: str) -> Canvas:
    c, rng = Canvas(), Random(seed)
    for reach in (-6, 6, rng.choice((-2, 2))):
        top = rng.randint(1, 4) + abs(reach) // 2
        frond = c.limb(1.7, 0.6, 8, 15, 8 + reach / 4, top, 8 + reach + sway, top + 1)
        c.fill(frond, ramp[0])
        c.fill(rim(frond, 0, -1) | frond & (c.y % 3 == 0) & c.checks(), ramp[1])
    return c


def _add_decoration(theme: Theme) -> None:
    for seed in range(4):
        theme.add("floor", fern(seed, 0, "gG"), fern(seed, 1, "gG"), ms=520 + seed * 50)
        theme.add("front", fern(seed, 0, "dg"), fern(seed, -1, "dg"), ms=600 + seed * 50)
        c = Canvas()
        for x in Random(seed).sample(range(2, 14, 3), 3):
            c.fill(c.box(x, 0, 2, 4 + (x * 5 + seed) % 10) & ((c.x + c.y // 2) % 3 > 0), "gd"[x % 2])
        theme.add("ceiling", c)
    caps, stone, bells = Canvas(), Canvas(), fern(5, 0, "dg")
    mushroom(caps, 5, 14, 6, 4, "nsSl", "sS", "k")
    mushroom(caps, 12, 14, 3, 3, "nsSl", "sS", "k")
    rock(stone, 8, 11, 6, 4, "nsG", "k")
    for x, y in ((2, 5), (7, 2), (11, 6)):
        bells.paste(Canvas.text(".a. aBB B.B"), x, y)
    for tuft in (caps, stone, bells):
        theme.add("floor", tuft, chance=0.7)
    leaf = Canvas.text("..TT .Ttt TtE. E...")
    theme.stamp("falling_leaf", *(Canvas(16, 64).paste(leaf.mirrored() if i % 2 else leaf, (2, 6, 10, 6)[i % 4], i * 8)
                                  for i in range(8)), ms=190)
    swarm = [Canvas(32, 32) for _ in range(6)]
    for frame, c in enumerate(swarm):
        for n, (x, y) in enumerate(((5, 8), (22, 5), (14, 20), (26, 25))):
            age = (frame + n * 2) % 6
            c.fill(c.box(x + age % 3, y - age // 2, 1, 1), "CAWAC."[age])
    theme.stamp("midges", *swarm, ms=170)


LOAM = Ground(loam, "gGGhhhhhhhYh", "G", "gd", ("3453234565432343", "2345432123456432", "4323456543212334"),
              ("tEe", "Eek"), "K", 0.7, side="Kke", shaded=("YhG", "GGg"))


def build() -> Theme:
    theme = Theme("forest", "a")
    add_ground(theme, LOAM)
    add_blocks(theme, Ground(logs, "GGhhhhhhhhYY", "G", "gd", ("1232112321123211",), ("TtE", "tEe"), "K", 0.2,
                             side="keE"))
    add_terrain(theme, "wall", wall(lambda v: rubble(v, "K", "Kkk", "kke"), "K"))
    add_terrain(theme, "panel", wall(lambda v: planks(16, 16, "Kke", v, 16), "e", 0), fills=4, edges=1)
    add_terrain(theme, "trunk", column("keeEEt", 5))
    add_terrain(theme, "leaves", crowd(lambda v: clump(7, ("ddgg", "dggg")[v % 2], v), "d"), fills=4)
    add_terrain(theme, "cover", crowd(lambda v: clump(7, "dggG" if v % 3 else "dgGG", v), "d", True))
    add_platform_set(theme, boardwalk, bough, shelf_fungus)
    add_pole(theme, "gGh", "gGh", "d")
    add_liquid(theme, "bBaW")
    add_spikes(theme, thorns(0), thorns(1))
    add_depth(theme, LOAM, "e", strata(1, "keeE", "keE", "eEE", "knns", "keE", "eeE"))
    add_ladder(theme, "EtT")
    add_pillar(theme, "keEt", "dgG")
    add_warnings(theme, snapper)
    _add_decoration(theme)
    finds.add_roots(theme, "kEt")
    finds.add(theme, finds.burrow(), finds.lit_window(), finds.worm())
    forest_props.add(theme)
    forest_sky.add(theme)
    return theme
