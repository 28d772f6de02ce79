"""The world map: Bramblewick island in its sea."""

from random import Random

from . import landmarks
from .canvas import Canvas
from .fittings import speckled
from .ground import add_terrain, crowd
from .overhead import add_fittings, add_patches, add_water, stone_wall, track, turf
from .sheet import Theme
from .textures import rock


def small_tree(variant: int) -> Canvas:
    c = Canvas(16, 16)
    c.fill(c.oval(9, 14.5, 6, 1.6), "g")
    c.bevel(c.box(7, 10, 3, 5), "EtT", "e")
    if variant % 4 == 1:
        for y in (6, 3, 0):
            c.tube(c.poly(8, y + 1, 11 + y / 2, y + 6, 5 - y / 2, y + 6), "dgcc", "d")
        return c
    leaves = c.oval(8, 5.5, 4.6) | c.oval(4.5, 8, 3.5) | c.oval(11.5, 8, 3.5) | c.oval(8, 9, 4, 3)
    c.puff(leaves, "gGGh" if variant % 2 else "ggGh", "d", 0)
    c.fill(c.line(1, 4, 8, 5, 9, 7, 9) | c.line(1, 8, 6, 9, 7, 11, 7), "g")
    return c


def crag(variant: int) -> Canvas:
    c = Canvas.text("""
        ................ ......kk........ .....klSk....... ....kllSsk...... ....klSSsk.kk... ...kllSssnklsk..
        ...klSSSsnlSsk.. ..kllSSssnSSsnk. ..klSSsSsnnSssk. .kllSSsSssnSssnk .klSSsSSssnnssnk klSSSsSSsssnnsnk
        kSSSsSSSSsssnnnk kSsSSSSsSssssnk. .gsSsSssssnsngg. ..ggsggssggngg..""")
    if variant == 1:
        c.swap("lSsn", "Ssnn")
    if variant in (5, 8):
        c.swap("lSs", "WWl", c.y < 5 + c.x % 2)
    return c.crop(0, -2) if variant % 4 == 1 else c


def build() -> Theme:
    theme = Theme("island")
    for variant in range(6):
        theme.add("earth", speckled(variant * 2, "F", "TTW", ()))
    for rows in ("..f.. fffff .fff. .f.f.", ".WW. WlWW lWlW .TT.", ".SS... Ssl.lS .TT.TT"):
        theme.add("earth", Canvas(colour="F").paste(Canvas.text(rows), 5, 6), chance=0.12)
    add_terrain(theme, "grass", turf("tgGh"))
    add_terrain(theme, "path", track("gtTF", False))
    add_water(theme, "TBaAW")
    add_terrain(theme, "thicket", crowd(small_tree, "d"), "solid")
    add_terrain(theme, "rocks", crowd(crag, "n"), "solid")
    add_terrain(theme, "wall", stone_wall("sSlW", "nssS"), "solid", 2, 3)
    add_fittings(theme, "eEtT")
    for seed, petal in enumerate("WYMW"):
        c, rng = Canvas(), Random(seed)
        for x, y in ((2, 2), (9, 5), (4, 10)):
            c.paste(Canvas.text(".1. 1y1 .1. .g.").swap("1", petal), x + rng.randint(0, 3), y + rng.randint(0, 2))
        theme.add("floor", c, chance=0.5)
        theme.add("floor", Canvas().paste(Canvas.text("h...h.. g.h.g.h .gg.ggg"), seed * 2, 3 + seed * 3))
    c = Canvas()
    rock(c, 8, 9, 3, 2, "sSl", "g")
    theme.add("floor", c, chance=0.4)
    smoke = [Canvas() for _ in range(4)]
    for frame, c in enumerate(smoke):
        for age in (frame, frame + 4):
            c.fill(c.oval(6 + age * 0.8, 15 - age * 1.6, 1.5 + age * 0.3) & (c.checks() | (age < 5)), "Wl"[age > 2])
    theme.stamp("smoke", *smoke, ms=220)
    add_patches(theme, "g", "h")
    landmarks.add(theme)
    return theme
