"""The peaks: deep snow on slate, slabs of ice, and caves inside the glacier."""

from random import Random

from . import finds, snow_caves, snow_props, snow_sky
from .canvas import Canvas, Mask, rim
from .depth import add_depth, add_ladder, add_pillar, add_warnings, fumes, strata
from .fittings import add_liquid, add_platform_set, add_pole, add_spikes, boardwalk, deck, speckled
from .ground import PATCH, Ground, add_blocks, add_ground, add_terrain, cobbles, column, wall
from .sheet import Theme
from .textures import planks, rock, rubble


def slate(area: Mask, variant: int) -> Canvas:
    return cobbles(area, variant, "nsSl", speckled(variant, "s", "nnS", ("nsS", "nss", "nSS")))


def ice(area: Mask, variant: int) -> Canvas:
    c = Canvas(PATCH, PATCH)
    c.fill(area, "a")
    c.fill(area & ((c.x + c.y) % 16 < 3 + variant % 2), "A")
    c.fill(area & ((c.x + c.y) % 16 == 6), "C")
    c.fill(rim(area, 0, 7) & c.checks() | rim(area, 0, 4), "B")
    c.fill(area & c.oval(20 + variant * 2, 27 - variant, 1.2), "W")
    return c


def snowy_log(left: int, right: int, variant: int) -> Canvas:
    c = Canvas(PATCH, PATCH)
    c.tube(c.box(left + 1, 17, right - left - 4, 10, 4), "eEEt", "K", lying=True)
    c.fill(c.box(18 + variant * 3, 24, 6, 1), "e")
    deck(c, left, right, "lWWWWWWWA", "Sl", 1, speckle="A", variant=variant, edge="k")
    return c


def cornice(left: int, right: int, variant: int) -> Canvas:
    """A shelf of packed snow, hung with frost."""
    c = Canvas(PATCH, PATCH)
    for x in range(left + 4, right - 8, 4):
        c.tube(c.poly(x - 1, 22, x + 2, 22, x, 25 + (x // 4 * 3 + variant) % 4), "BaA", "b", dither=0)
    deck(c, left, right, "lWWWWWWWA", "Bl", 3, speckle="A", variant=variant, edge="k")
    return c


def shards(variant: int) -> Canvas:
    c = Canvas()
    for x, tip, lean in ((3, 4, -1), (12, 3 + variant, 1), (8, 0, variant - 1)):
        shard = c.poly(x - 2, 15, x + 2, 15, x + lean, tip + 1)
        c.tube(shard, "rRm", "K", dither=0)
        c.fill(shard & (c.y < tip + 6), "W")
    return c


def _cliff(variant: int) -> Canvas:
    return rubble(variant, "k", "bbB", "bBa")


def _cave_wall(variant: int) -> Canvas:
    """Scalloped by meltwater."""
    c = Canvas(colour="k")
    for x, y in ((0, 0), (16, 0), (8, 8), (0, 16), (16, 16)):
        hollow = c.oval(x, y, 8, 5)
        c.fill(rim(hollow, 1, 2 if y != 8 else 1 + variant % 3), "b")
    c.fill(c.box(6 + variant % 4, 7, 1, 1) & (variant == 3), "B")
    return c


def _add_decoration(theme: Theme) -> None:
    for seed in range(3):
        c = Canvas()
        c.puff(c.oval(6 + seed * 2, 15, 5, 3 + seed % 2) | c.oval(10 - seed, 15, 4, 2), "lWW", "S")
        theme.add("floor", c)
        c = Canvas()
        rock(c, 8, 12, 4 + seed, 4, "nsS", "k")
        c.fill(rim(c.drawn(), 0, -3), "W")
        theme.add("floor", c, chance=0.4)
    theme.add("floor", *(snow_props.fir(14, 15, sway, "dgG").crop(-1, -1) for sway in (0, 1)), ms=700, chance=0.6)
    for seed in range(3):
        c, rng = Canvas(), Random(seed)
        for x in rng.sample(range(2, 14, 3), 3):
            c.tube(c.poly(x - 1, 0, x + 1, 0, x, rng.randint(3, 8)), "bBa", dither=0)
        theme.add("ceiling", c)
        frames = [Canvas(), Canvas()]
        for sway, c in enumerate(frames):
            for x in Random(seed).sample(range(3, 13), 4):
                c.fill(c.line(1, 6 + x / 4, 15, x, 10, x + sway + (x - 8) // 3, 5 + x % 3), "Et"[x % 2])
            c.puff(c.oval(8, 15, 6, 2.6), "lWW")
        theme.add("front", *frames, ms=480 + seed * 70)


def build() -> Theme:
    theme = Theme("snow", "k")
    drifts = Ground(slate, "lAWWWWWWWWWW", "A", "lk", ("3455432345665433", "3345665432234543", "3432345543456543"),
                    ("lSs", "Ssn"), "K", 0.6, side="kns", shaded=("WA", "Al"))
    add_ground(theme, drifts)
    add_blocks(theme, Ground(ice, "aaCCCCCCCAAW", "W", "Ab", ("1111121111111311", "1131111112111111"), ("AaC", "aBa"),
                             "b", 0, side="bBa", joints="A"), "ice", {"friction": 0.12})
    add_terrain(theme, "wall", wall(_cave_wall, "K"))
    add_terrain(theme, "trunk", column("kbbB", 4))
    add_terrain(theme, "panel", wall(lambda v: planks(16, 16, "kee", v), "E", 0), fills=4, edges=1)
    add_platform_set(theme, boardwalk, snowy_log, cornice)
    add_pole(theme, "rRf", "SlW", "W")
    add_liquid(theme, "pPmW")
    add_spikes(theme, shards(0), shards(1))
    _add_decoration(theme)
    add_depth(theme, drifts, "s", strata(6, "nssS", "nbB", "kbBa", "nsS", "nsSl", "bBa", "nbB"), _cliff)
    add_ladder(theme, "EtT")
    add_pillar(theme, "bBaA", "lWW")
    add_warnings(theme, fumes("KWW"))
    finds.add(theme, finds.burrow(), finds.skeleton("SlW", "n"), finds.geode("bBaA"), finds.fish_pool(),
              finds.lit_window(), [snow_props.frozen_sock()])
    snow_props.add(theme)
    snow_caves.add(theme)
    snow_sky.add(theme)
    return theme
