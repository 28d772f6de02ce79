"""What grows on the giant trees, and what has been built in them."""

from .canvas import Canvas
from .meadow_props import GREENS, bush, canopy, hollow
from .sheet import Theme
from .textures import clump, mushroom, planks, shingles, window, wood


def tree_house(roof: str) -> Canvas:
    c = Canvas(96, 88)
    c.cover(c.poly(16, 38, 80, 38, 76, 87, 20, 87), planks(16, 16, "eEt", 2), "k")
    c.swap("tE", "Ee", c.y < 50)
    c.tube(c.line(5, 68, 30, 68, 12, 74, 5), "nsS", "k")
    c.cover(c.poly(46, 3, 62, 24, 93, 44, 2, 44, 32, 24), shingles(roof), "k")
    c.bevel(c.arch(26, 56, 18, 32), "dgg", "k")
    c.fill(c.box(39, 73, 2, 2), "T")
    window(c, c.oval(61, 64, 7), "tTF", "eEt", "k")
    window(c, c.oval(47, 28, 4), "tTF", "eEt", "k")
    return c.paste(clump(7, "dggG", 1), 8, 70).paste(clump(5, "dggG", 2), 72, 75)


def buttress() -> Canvas:
    """The foot of a trunk six tiles wide."""
    c = Canvas(176, 64)
    for x, reach in ((49, -44), (127, 44), (68, -24), (108, 24), (88, -5)):
        root = c.limb(9, 3, x, 2, x + reach * 0.05, 54, x + reach, 62)
        wood(c, root & (c.y > 6 + c.x * 7 % 9), "eEt" if reach < 0 else "keE", x)
    c.swap("tE", "Gg", (c.y > 44) & (c.noise(3, 14, 5) > 0.6))
    return c


def sleeper() -> Canvas:
    """A face in the bark, fast asleep."""
    c = Canvas(64, 64)
    for x in (16, 48):
        c.puff(c.oval(x, 20, 10, 7), "eEt", "k")
        c.fill(c.limb(1, 1, x - 8, 21, x, 28, x + 8, 21), "K")
        c.puff(c.limb(3, 2, x - 11, 11, x, 4, x + 11, 11), "dgG", "k")
    c.puff(c.oval(32, 52, 9, 8), "eEt", "k")
    c.fill(c.oval(32, 53, 5), "K")
    c.puff(c.limb(3, 7, 32, 20, 31, 28, 32, 35), "eEtT", "k")
    for way in (-1, 1):
        c.puff(c.limb(4, 1.5, 32 + way * 5, 44, 32 + way * 20, 42, 32 + way * 24, 57), "dgG", "k")
    return c


def ivy(length: int) -> Canvas:
    c, leaf = Canvas(24, length), Canvas.text(".dd.dd. dGGdggd dGggggd .dgggd. ..dgd.. ...d...")
    for y in range(0, length - 10, 7):
        x = (8, 12, 14, 11, 7, 5)[y // 7 % 6]
        c.fill(c.line(1, x, y, x, y + 8), "d")
        c.paste(leaf, x - 6 + y % 2 * 6, y + 2)
    return c


def rope_rail() -> Canvas:
    c = Canvas(64, 24)
    c.fill(c.limb(0.9, 0.9, 2, 5, 32, 19, 62, 5), "t")
    for x, y in ((12, 9), (22, 11), (32, 12), (42, 11), (52, 9)):
        c.fill(c.box(x, y, 1, 24), "E")
    for x in (1, 60):
        c.tube(c.box(x, 2, 3, 22), "eEt", "k")
    return c


def washing(sway: int) -> Canvas:
    c = Canvas(64, 32)
    c.fill(c.limb(0.7, 0.7, 0, 2, 32, 12, 64, 2), "T")
    for x, y, ramp in ((10, 6, "sSl"), (26, 8, "npP"), (44, 7, "sSl")):
        c.bevel(c.poly(x, y, x + 10, y, x + 10 + sway, y + 15, x + 6 + sway, y + 15, x + 5, y + 7, x + 4 + sway, y + 15,
                       x + sway, y + 15), ramp, "k")
    return c


def bird_box() -> Canvas:
    c = Canvas(24, 32)
    c.bevel(c.box(4, 11, 16, 17), "nsS", "k")
    c.bevel(c.line(3, 2, 13, 12, 3, 22, 13) | c.poly(5, 11, 12, 4, 19, 11), "dcc", "k")
    c.fill(c.oval(12, 19, 4), "K")
    return c.paste(Canvas.text("l..l"), 10, 18)


def add(theme: Theme) -> None:
    caps = Canvas(80, 80)
    mushroom(caps, 35, 79, 50, 30, "knsSl", "nsS", "k")
    mushroom(caps, 62, 79, 20, 15, "knsSl", "nsS", "k")
    theme.props.update(
        tree_house=tree_house("dcc"), plum_house=tree_house("kpP"), buttress=buttress(), sleeper=sleeper(),
        ivy=ivy(80), short_ivy=ivy(40), rope_rail=rope_rail(), bird_box=bird_box(), knot_hole=hollow(), toadstools=caps,
        crown=canopy(240, 128, GREENS[:3], 2), spray=canopy(96, 60, GREENS[:3], 4), thicket=bush(64, GREENS[:2], 3))
    theme.section()
    theme.stamp("washing", *(washing(sway) for sway in (0, 1, 2, 1)), ms=260)
