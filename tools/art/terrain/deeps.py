"""The deeps: a buried city of blue brick and pale flagstones, whose people had very large heads."""

from random import Random

from . import cave, finds
from .canvas import Canvas, Mask, grow, rim
from .cave_props import crystals
from .depth import add_depth, add_ladder, add_pillar, add_warnings, fumes, strata
from .fittings import add_liquid, add_platform_set, add_pole, add_spikes, boardwalk, deck, speckled
from .ground import PATCH, Ground, add_ground, add_terrain, cobbles, column, wall
from .sheet import Backdrop, Theme
from .textures import bricks, mushroom, rock

RUIN = "kpPm"


def masonry(area: Mask, variant: int) -> Canvas:
    return cobbles(area, variant, "kbBa", speckled(variant, "b", "kkB", ("kbB", "kbb", "knn", "kbB")))


def cornice(left: int, right: int, variant: int) -> Canvas:
    c = Canvas(PATCH, PATCH)
    c.bevel(c.box(left + 4, 22, right - left - 8, 7) & (c.x % 8 < 5), "bBa", "K")
    deck(c, left, right, "aAAAAAAAW", "bB", 3, speckle="a", variant=variant)
    return c


def colossus() -> Canvas:
    """The head of a king, up to its chin in the floor, and asleep."""
    c = Canvas(96, 112)
    c.puff(c.box(3, 54, 16, 40, 7) | c.box(77, 54, 16, 40, 7), "kppP", "K")
    c.tube(c.box(13, 26, 70, 100, 14), "kppP", "K", dither=0.5)
    crown = c.poly(11, 38, 8, 6, 24, 20, 34, 2, 48, 18, 60, 8, 66, 22, 84, 18, 85, 38)
    c.tube(crown, "eeEt", "K")
    c.bevel(c.box(10, 31, 76, 8), "eEt", "K")
    for x in (31, 65):
        c.bevel(c.oval(x, 61, 11, 8), "kpP", "k")
        c.fill(rim(c.oval(x, 61, 11, 8), 0, 2), "K")
        c.bevel(c.box(x - 13, 47, 26, 5, 2), "kPm", "k")
        c.puff(c.oval(x, 35, 3), "dcC", "K")
    c.fill(c.box(34, 97, 28, 3), "K")
    c.bevel(c.box(38, 101, 20, 4, 2), "kpP")
    c.tube(c.poly(44, 52, 52, 52, 59, 88, 37, 88), RUIN, "K")
    c.fill(c.line(1, 74, 40, 70, 48, 78, 72, 72, 80, 75, 94) | c.line(1, 16, 80, 24, 86, 22, 98), "K")
    for x in (12, 26, 80):
        rock(c, x, 108, 9, 6, "kpP", "K")
    return c


def shaft(c: Canvas, x: int, top: int) -> None:
    body = c.box(x, top, 16, c.height - top)
    c.tube(body, "kppP", "K")
    c.fill(body & ((c.x - x) % 4 == 3), "k")
    c.bevel(c.box(x - 3, c.height - 7, 22, 7), "kpP", "K")


def gateway() -> Canvas:
    c = Canvas(96, 96)
    ring = c.oval(48, 46, 43) & ~c.oval(48, 46, 27) & (c.y < 46)
    c.cover(ring, bricks(24, 12, (12, 6), "kppP"), "K")
    for x in (5, 75):
        shaft(c, x, 46)
        c.bevel(c.box(x - 3, 43, 22, 6), "kPm", "K")
    c.bevel(c.poly(39, 1, 57, 1, 53, 22, 43, 22), "pPm", "K")
    c.fill(c.oval(48, 10, 4, 2.5), "C")
    c.fill(c.box(47, 8, 2, 4), "K")
    return c


def stumps() -> Canvas:
    c = Canvas(64, 64)
    for x, top in ((7, 6), (38, 32)):
        shaft(c, x, top)
        c.fill(c.poly(x + 4, top - 2, x + 17, top - 2, x + 17, top + 10, x + 11, top + 4, x + 8, top + 5), ".")
    rock(c, 31, 60, 7, 5, "kpP", "K")
    return c.outline("K")


def pointing_hand() -> Canvas:
    """All that is left of a statue, which still knows the way."""
    c = Canvas(64, 64)
    c.tube(c.box(10, 36, 22, 28), "kppP", "K")
    c.bevel(c.box(7, 44, 28, 6), "eEt", "K")
    c.puff(c.box(7, 10, 30, 30, 9) | c.box(24, 11, 37, 9, 4), "kpPP", "K")
    for y in (21, 27, 33):
        c.bevel(c.box(26, y, 15, 6, 3), "kpP", "K")
    c.bevel(c.box(54, 13, 5, 4, 1), "pPm")
    return c


def bed() -> Canvas:
    """The bogey sleeps under it."""
    c = Canvas(96, 64)
    c.puff(c.box(10, 20, 24, 12, 5), "sSl", "K")
    c.bevel(c.box(6, 38, 84, 6), "eEt", "K")
    quilt = c.box(26, 24, 62, 20, 6)
    c.puff(quilt, "dgcc", "K")
    c.swap("dgc", "kpP", quilt & ((c.x // 8 + c.y // 7) % 2 == 0))
    for x, top in ((3, 8), (87, 20)):
        c.tube(c.box(x, top, 6, 64) | c.oval(x + 3, top - 2, 3.5), "eEEt", "K")
    c.puff(c.box(14, 55, 18, 9, 4), "sSl", "K")
    c.bevel(c.box(40, 57, 40, 7, 2), "kbB", "K")
    return c


def skyline(seed: int, stone: str, light: str, pane: str, size: int) -> Canvas:
    """Streets of domed towers on viaducts, one above another."""
    c, rng = Canvas(512, 384), Random(seed)
    for street in range(2):
        row = Canvas(512, 192)
        shape = (row.y >= 120) & (row.y < 170 + row.noise(seed, 32, 1) * 22)
        for x in range(0, 512, 64):
            shape &= ~row.arch(x + 9, 132, 46, 60)
        panes = ~row.all
        for x in range(10, 512 - size, size * 2):
            wide, top = rng.randint(size * 2 // 3, size), rng.randint(34, 84)
            shape |= row.box(x, top, wide, 120 - top) | row.box(x - 3, top, wide + 6, 4)
            shape |= row.oval(x + wide / 2, top, wide / 2 - 1, wide * 0.6) | row.box(x + wide // 2, top - wide, 1, 30)
            for y in range(top + 10, 108, 18):
                panes |= row.arch(x + rng.randint(4, wide - 9), y, 5, 9)
        row.fill(shape, stone)
        row.fill(rim(shape, -1, -1) | rim(shape, -4, 0) & row.checks(), light)
        row.fill(panes, pane)
        c.wrap(row, street * 230, street * 192, True)
    return c


def vault() -> Canvas:
    """The roof of the cavern, where glow-worms pass for stars."""
    c, rng = Canvas(512, 384, "k"), Random(9)
    c.fill((c.noise(3, 4, 6) > 0.55) & c.checks(), "p")
    c.fill(c.noise(3, 4, 6) > 0.7, "p")
    for _ in range(120):
        star = c.box(rng.randrange(512), rng.randrange(384), 1, 1)
        c.fill(grow(star) if rng.random() < 0.15 else star, rng.choice("cCa"))
    return c


def _add_decoration(theme: Theme) -> None:
    for seed in range(3):
        frames = [Canvas(), Canvas()]
        for c, cap in zip(frames, ("dccC", "cCCW")):
            mushroom(c, 5 + seed * 2, 14, 5 + seed * 2, 3, cap, "sS", "k")
        theme.add("floor", *frames, ms=800 + seed * 170)
        c = Canvas()
        c.bevel(c.box(2 + seed, 10, 8, 4) | c.box(5, 6 + seed * 2, 7, 4), "kpP", "K")
        theme.add("floor", c)
        threads = [Canvas(), Canvas()]
        for frame, c in enumerate(threads):
            for n, x in enumerate((2 + seed, 8, 13 - seed)):
                long = 4 + (n * 5 + seed * 3) % 10
                c.fill(c.box(x, 0, 1, long), "c")
                c.fill(c.box(x, long, 1, 2), "WC"[(frame + n) % 2])
        theme.add("ceiling", *threads, ms=500 + seed * 110)


def build() -> Theme:
    theme = Theme("deeps", "k")
    ground = Ground(masonry, "aaAAAAAAAAAW", "a", "Bb", ("2222222022222220",), ("aBbk", "Bbkk"), "K", 0.3,
                    side="Kkb", joints="aa", shaded=("WA", "Aa"))
    add_ground(theme, ground)
    add_terrain(theme, "wall", wall(lambda v: bricks(16, 16, (16, 8), "Kkkn", v, "kpp"), "k"), fills=6)
    add_terrain(theme, "trunk", column("kkpP", 8))
    add_platform_set(theme, boardwalk, cornice, cave.bracket_fungus)
    add_pole(theme, "tTF", "oyY", "E")
    add_liquid(theme, "rRoY")
    add_spikes(theme, cave.shards(0), cave.shards(1))
    _add_decoration(theme)
    beds = strata(5, "kbb", "kkbb", "kbb", "kbB", "kkbB", "kbb")
    beds.cover(beds.noise(2, 4, 3) > 0.6, bricks(32, 16, (16, 8), "kkbB"))
    add_depth(theme, ground, "b", beds, lambda v: bricks(16, 16, (16, 8), "kppP", v))
    add_ladder(theme, "EtT")
    add_pillar(theme, "kpPm", "EtT")
    add_warnings(theme, fumes("ryW"))
    cave.add_rubble(theme, "Kpm")
    finds.add(theme, finds.urn(), finds.roost(), finds.lit_window(), finds.skeleton("BaA", "k"), finds.geode("dgcC"))
    theme.props.update(colossus=colossus(), gateway=gateway(), stumps=stumps(), hand=pointing_hand(), bed=bed(),
                       crystals=crystals("dcCW"))
    theme.backdrops.update(vault=Backdrop(vault(), (0.1, 0.1), True),
                           city=Backdrop(skyline(1, "n", "s", "C", 28), (0.22, 0.22), True),
                           viaducts=Backdrop(skyline(4, "K", "p", "c", 60), (0.42, 0.42), True))
    return theme
