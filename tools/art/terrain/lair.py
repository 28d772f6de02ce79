"""The dead letter office: vaults of pigeonholes, built on all the post that never arrived."""

from random import Random

from . import finds, lair_props, works_depths
from .canvas import TILE, Canvas, Mask, grow, shift
from .depth import STRATA, add_depth, add_ladder, add_pillar, add_warnings, fumes
from .fittings import add_liquid, add_platform_set, add_pole, add_spikes, deck, standing
from .ground import PATCH, Ground, add_blocks, add_ground, add_terrain, wall
from .lair_props import drift, letter, pigeonholes
from .sheet import Backdrop, Theme
from .textures import bricks


def footings() -> Canvas:
    return bricks(TILE, TILE, (16, 8), "Kkpp")


def masonry(area: Mask, variant: int) -> Canvas:
    c = Canvas(PATCH, PATCH)
    c.cover(area, footings())
    c.cover(area & grow(~area, 11), bricks(16, 16, (16, 8), "kpPm", variant, "pPP"))
    return c


def drawers(area: Mask, variant: int) -> Canvas:
    c, drawer = Canvas(PATCH, PATCH), Canvas(colour="e")
    drawer.bevel(drawer.box(1, 1, 14, 14), "EtT")
    drawer.fill(drawer.box(5, 5, 6, 3), "FlF"[variant % 3])
    drawer.fill(drawer.box(5, 10, 6, 2) & ~drawer.box(6, 10, 4, 1), "e")
    c.cover(area, drawer)
    return c


def wallpaper(variant: int) -> Canvas:
    c = Canvas(colour="d")
    c.fill(c.x % 16 == 0, "k")
    c.fill(abs(c.x - 8) * 1.5 + abs(c.y - 8) < 5, "g")
    c.fill(abs(c.x - 8) + abs(c.y - 8) < 2, "d")
    c.fill(c.poly(2, 0, 9, 0, 4, 7) & (variant == 2), "k")
    return c


def shelf(left: int, right: int, variant: int) -> Canvas:
    c = Canvas(PATCH, PATCH)
    c.bevel(c.poly(18, 21, 27, 21, 18, 30) & (left > 0 or right < PATCH or variant == 1), "eEt", "K")
    deck(c, left, right, "tTTTTTTTF", "eE", 3)
    return c


def ledger(left: int, right: int, variant: int) -> Canvas:
    """A great book, lying shut."""
    c = Canvas(PATCH, PATCH)
    pages = deck(c, left, right, "cCCCCCCCA", "Sl", 7)
    c.fill(pages & (c.y > 20) & (c.y % 2 == 1), "W")
    c.fill(pages & (c.y > 25), "c")
    c.fill(c.box(22, 21, 3, 9) & (variant == 1), "P")
    return c


def airmail(left: int, right: int, variant: int) -> Canvas:
    c = Canvas(PATCH, PATCH)
    edge = deck(c, left, right, "lWWWWWWWW", "Sl", 4)
    c.fill(edge & (c.y > 19) & ((c.x + c.y) % 8 < 4), "Bb"[variant % 2])
    return c


def nibs() -> Canvas:
    c = Canvas()
    for x, top in ((4, 1), (11, 3)):
        nib = c.poly(x, top, x + 3, top + 8, x + 2, 15, x - 2, 15, x - 3, top + 8)
        c.shade(nib, 1 - (c.y - top) / 14, "rRoWW", edge="K")
        c.fill(c.box(x, top + 6, 1, 4), "K")
    return c


def niche(seed: int) -> Canvas:
    """A tomb for one year's post, under an arch."""
    c, rng = Canvas(48, 40), Random(seed)
    room = c.arch(7, 6, 34, 28)
    c.cover(c.arch(2, 1, 44, 34), bricks(12, 10, (6, 5), "KpPP"), "K")
    c.fill(grow(room), "K")
    c.fill(room & shift(room, 2, 4), "k")
    for x in (9, 25):
        top = rng.randrange(14, 26, 3)
        for y in range(31, top, -3):
            c.bevel(c.box(x + rng.randint(0, 2), y, 12, 3), rng.choice(("nsS", "nsS", "eEt")))
        c.fill(c.box(x + 6, top + 3, 1, 31 - top), "r")
    c.bevel(c.box(0, 34, 48, 4), "kpP", "K")
    return c


def catacombs() -> Canvas:
    """Rows of niches between piers, and the tubes that once fed them."""
    c = Canvas(*STRATA)
    c.cover(c.all, footings())
    for row, y in enumerate((0, 80)):
        c.cover(c.box(0, y + 60, c.width, 20), bricks(c.width, 20, (24, 10), "Kkpp", row, "knn"))
        for n, x in enumerate(range(row * 32, c.width, 64)):
            c.wrap(niche(row * 3 + n), x, y + 2)
        pipe = c.box(-4, y + 45, c.width + 8, 7)
        c.fill(shift(pipe, 0, 3), "K")
        c.tube(pipe, ("kddg", "keEt")[row], "K", lying=True)
        c.bevel(grow(pipe) & ((c.x + row * 32) % 64 < 4), "EtT", "K")
    return c


def vault() -> Canvas:
    """Pointed windows, with something green outside."""
    c = Canvas(320, 256)
    c.cover(c.all, bricks(32, 16, (16, 8), "KKKk", 1, "Kkk"))
    for x in (80, 240):
        pane = c.oval(x - 34, 130, 62, 110) & c.oval(x + 34, 130, 62, 110) & (c.y < 130) | c.box(x - 28, 130, 56, 80)
        c.fill(grow(pane, 5), "k")
        c.shade(pane, (c.y - 20) / 210, "kddgc", 1.2, "K")
        c.fill(pane & (((c.x + c.y) % 16 == 0) | ((c.x - c.y) % 16 == 0) | (abs(c.x - x) < 2) | (c.y % 70 < 3)), "K")
    return c


def stacks() -> Canvas:
    """Towers of pigeonholes, and the gangways between them."""
    c = Canvas(448, 320)
    for x, y in ((60, 70), (250, 230)):
        c.fill(c.box(x, y, 190, 4) | c.box(x, y - 12, 190, 1) | c.box(x, y - 12, 190, 12) & (c.x % 12 == 0), "K")
    for x, width in ((16, 48), (240, 64)):
        for y in range(0, c.height, TILE):
            for left in range(x, x + width, TILE):
                c.paste(pigeonholes(left * 7 + y, "KKkn"), left, y)
    c.fill(c.box(314, 0, 12, 320) & ((c.y % 8 == 0) | (abs(c.x - 319.5) > 4)), "K")
    for x, y in ((130, 120), (390, 280)):
        c.fill(c.box(x, y - 48, 1, 40), "K")
        c.bevel(c.oval(x, y + 8, 11, 14) | c.poly(x - 6, y - 10, x + 6, y - 10, x, y), "KKn")
    return c


def build() -> Theme:
    theme = Theme("lair", "K")
    ground = Ground(masonry, "sSllllllllWW", "S", "WK", ("2245542222235532", "2222355322455422"), ("mPp", "Ppk"),
                    rough=0.3, side="Kkp", shaded=("WlS", "lSs"))
    add_ground(theme, ground)
    add_blocks(theme, Ground(drawers, "tTTTTTTTTTFF", "", "te", ("1" * TILE,), ("TtF", "tET"), "K", 0, side="KeE",
                             joints="t"))
    add_terrain(theme, "wall", wall(lambda v: pigeonholes(v, "Kkns"), "K", 0))
    add_terrain(theme, "panel", wall(wallpaper, "K", 0), fills=4, edges=1)
    add_platform_set(theme, shelf, ledger, airmail)
    add_pole(theme, "tTF", "cCA", "E")
    add_liquid(theme, "rRoY")
    add_spikes(theme, nibs())
    for lean in (-1, 0, 1):
        theme.add("floor", standing(letter("knsS", lean)))
        theme.add("front", Canvas().paste(letter("nsSS", lean), 1, 3), chance=0.4)
        theme.add("ceiling", lair_props.web(TILE + lean * 3).crop(0, 0))
    add_depth(theme, ground, "p", catacombs(), lambda v: bricks(16, 16, (16, 4), "Kknn", v, "nns"))
    for tile in theme.named["strata rim"]:
        rim = theme.tiles[tile].picture
        rim.cover(rim.drawn("p"), footings())
    add_ladder(theme, "EtT")
    add_pillar(theme, "kdgc", "sSl")
    add_warnings(theme, fumes("rFW"))
    finds.add(theme, finds.skeleton("SlW", "k"), works_depths.mouse_office(), works_depths.sight_glass())
    lair_props.add(theme)
    theme.backdrops.update(vault=Backdrop(vault(), (0.2, 0.2), True), stacks=Backdrop(stacks(), (0.45, 0.45), True),
                           drifts=Backdrop(drift(384, 150, ("Kkkn", "Kknn")), (0.7, 0.7)))
    return theme
