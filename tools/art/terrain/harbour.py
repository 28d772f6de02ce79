"""The harbour: sand over sea-worn rock, a stone quay, piers and weed."""

import numpy as np

from . import finds, harbour_bed, harbour_props, harbour_sky
from .canvas import Canvas, Mask, rim
from .depth import add_depth, add_ladder, add_pillar, strata
from .fittings import add_platform_set, add_pole, add_spikes, boardwalk, deck, speckled, standing
from .ground import PATCH, Ground, add_blocks, add_ground, add_terrain, cobbles, column, wall
from .sheet import Theme
from .textures import bricks, rock, rubble


def sea_rock(area: Mask, variant: int) -> Canvas:
    return cobbles(area, variant, "nsSl", speckled(variant, "s", "nnS", ("nsS", "sSl", "nss", "dcc")))


def quay(area: Mask, variant: int) -> Canvas:
    c = Canvas(PATCH, PATCH)
    c.cover(area, bricks(16, 16, (16, 8), "eEtT", variant, "EEt" if variant % 2 else "tTT"))
    if variant % 2:
        c.fill(area & (c.oval(22 + variant, 22, 3, 1.5) | c.box(21 + variant, 22, 1, 4)), "g")
    return c


def spar(left: int, right: int, variant: int) -> Canvas:
    """A yard with its sail furled under it."""
    c = Canvas(PATCH, PATCH)
    c.puff(c.box(left + 2, 22, right - left - 10, 8) & (c.y < 25 + 3 * abs(np.sin(c.x / 16 * np.pi))), "SlW", "K")
    deck(c, left, right, "ttTTTTTTF", "eE", 2, variant=variant)
    return c


def grating(left: int, right: int, variant: int) -> Canvas:
    c = Canvas(PATCH, PATCH)
    c.fill(c.box(left + 2, 23, right - left - 10, 5) & ((abs(c.x % 8 - 4) == c.y - 23) | (c.y == 27)), "d")
    deck(c, left, right, "ccCCCCCCA", "dc", 3, "cc", variant=variant)
    return c


def urchin(variant: int) -> Canvas:
    c = Canvas()
    for turn in np.linspace(-1.35, 1.35, 6 + variant):
        c.fill(c.line(1, 7.5, 12, 7.5 + 7.5 * np.sin(turn), 12 - 11 * np.cos(turn)), "W")
    c.swap("W", "R", c.oval(8, 13, 6.5, 8))
    c.puff(c.oval(8, 13, 5, 4.5), "rRm")
    c.fill(c.box(6, 11, 1, 2) | c.box(9, 11, 1, 2), "Y")
    return c.outline("K")


def weed(height: int, seed: int, frame: int, ramp: str) -> Canvas:
    c = Canvas(16, height)
    for n, x in enumerate((5, 10)):
        up = height - 1 - c.y
        off = c.x - x - np.sin(up / 6 + frame * np.pi / 2 + seed + n * 2) * np.minimum(up / 7, 2.2)
        frond = (abs(off) < 1.2 + np.sin(up / 2.2) ** 2) & (up < height * (0.95 - 0.3 * n))
        c.fill(frond, ramp[0])
        c.fill(rim(frond, -1, 0), ramp[1])
    return c


def _add_decoration(theme: Theme) -> None:
    for seed in range(3):
        theme.add("floor", *(weed(16, seed, frame, "gc") for frame in range(4)), ms=260 + seed * 30, chance=0.6)
        theme.add("front", *(weed(16, seed + 4, frame, "dg") for frame in range(4)), ms=300 + seed * 30)
        theme.add("ceiling", weed(16, seed, seed, "dg").upturned())
    for shell in ("..lll.. .lSlSl. lSlSlSl .SSlSS. ..sSs..", "...P... ...m... PmmmmmP ..PmP.. .PP.PP.",
                  "....l.. ..llSl. .lSSlSl lSllSSs .sssss."):
        theme.add("floor", standing(Canvas.text(shell)), chance=0.5)
    pebbles = Canvas()
    rock(pebbles, 6, 12, 5, 3, "sSl", "n")
    rock(pebbles, 12, 13, 3, 2, "nsS", "n")
    theme.add("floor", pebbles)
    theme.stamp("kelp", *(weed(64, 1, frame, "gG") for frame in range(4)), ms=280)
    theme.stamp("short_kelp", *(weed(32, 3, frame, "cC") for frame in range(4)), ms=240)


SAND = Ground(sea_rock, "tTTFFFFFFFFT", "T", "te",
              ("2232122332212321", "2123343212232211", "2221123432112332", "2333211222334321"), ("lSs", "Ssn"),
              "K", 0.6, side="kns", shaded=("FT", "Tt"))


def build() -> Theme:
    theme = Theme("harbour", "a")
    add_ground(theme, SAND)
    add_blocks(theme, Ground(quay, "SSlllllllllW", "", "Sn", ("2222222122222221",), ("TtE", "tEe"), "K", 0.1,
                             side="keE", joints="S"))
    add_terrain(theme, "wall", wall(lambda v: rubble(v, "k", "kdd", "ddc"), "K"))
    add_terrain(theme, "panel", wall(lambda v: bricks(16, 16, (8, 4), "keee", v, "eeE"), "k", 0), fills=4, edges=1)
    add_terrain(theme, "trunk", column("eEtT", 2))
    add_platform_set(theme, boardwalk, spar, grating)
    add_pole(theme, "tTF", "sSl", "E")
    add_spikes(theme, urchin(0), urchin(1))
    add_depth(theme, SAND, "s", strata(3, "nsS", "nsSl", "sSS", "nssS", "nss", "nnsS"),
              terrace=lambda v: rubble(v, "k", "nns", "dcc"))
    add_ladder(theme, "EtT")
    add_pillar(theme, "keEt", "tTF")
    _add_decoration(theme)
    finds.add(theme, finds.skeleton("SlW", "n"), finds.rubbish(), finds.fish_pool(), finds.ammonite("SlW", "n"))
    harbour_props.add(theme)
    harbour_bed.add(theme)
    harbour_sky.add(theme)
    return theme
