"""Shots, sparks, dust and floating scores."""

import math

from tools.art.sprites.features import STAR, stars
from tools.art.sprites.picture import Picture, all_inked, dithered, grids, inked, oval, stack
from tools.art.sprites.sheet import Sheet, floating

FIGURES = dict(zip("0125UP", grids("""
    WWW .W. WWW WWW W.W WWW
    W.W WW. ..W W.. W.W W.W
    W.W .W. WWW WWW W.W WWW
    Y.Y .Y. Y.. ..Y Y.Y Y..
    YYY YYY YYY YYY YYY Y..
"""), strict=True))


def ring(dab: Picture, radius: int, count: int, turn: float = 0.0) -> Picture:
    angles = [turn + i * math.tau / count for i in range(count)]
    return stack(dab.centred(round(radius * math.cos(angle)), round(radius * math.sin(angle))) for angle in angles)


def puff(size: int, ramp: str = "SlW") -> Picture:
    return oval(0, 0, size, size, "l").shaded(ramp, 1 + size // 8)


def ink_bolt() -> Sheet:
    """Round, so that it serves for every direction."""
    blots = all_inked("""
        ....mm.... .m......m.
        ...mMMm... ..mmMMmm..
        ..mMWWMm.. ..MMWWMm..
        .mMWWWMmP. .mMWWWWMm.
        mMMWWWMmmP .mMWWWMmP.
        PmMMWMMmPP .mmMMMMmP.
        .PmmMmmPP. ..mmmmmP..
        ..PPmPPP.. ..PPPPPP..
        ....PP.... .P......P.
    """)
    return floating("ink_bolt", 12, 12, [*blots, *(blot.turned() for blot in blots)])


def spark() -> Sheet:
    frames = [
        (ring(puff(2, "MMW"), 4, 4) + puff(6, "MWW").centred(0, 0)).outlined("p"),
        (ring(puff(3, "PmM"), 5, 7) + puff(8, "mMW").centred(0, 0)).outlined("p"),
        ring(puff(2, "PmM"), 6, 7).outlined("p"),
        ring(puff(2, "PmM"), 7, 7),
    ]
    return floating("spark", 16, 16, frames)


def dust() -> Sheet:
    def clouds(size: int, spread: int, rise: int) -> Picture:
        cloud = puff(size).standing(12 + spread, 8 - rise) + puff(max(size - 2, 1)).standing(9 + spread, 8)
        return cloud + cloud.moved(lambda x, y: (23 - x, y))

    return Sheet("sprites/dust", 24, 8, [clouds(5, 5, 0), clouds(7, 7, 0), clouds(5, 9, 2), clouds(2, 11, 4)])


def blast() -> Sheet:
    fire = ring(puff(11, "Roy"), 7, 6).outlined() + puff(14, "yYW").centred(0, 0)
    return floating("blast", 32, 32, [
        (ring(puff(4, "yYW"), 6, 8) + puff(12, "YWW").centred(0, 0)).outlined("o"), fire,
        ring(puff(10, "sSl"), 10, 7).outlined("k") + ring(puff(5, "Roy"), 6, 5),
        ring(puff(6, "sSl"), 12, 7), dithered(ring(puff(4, "sSl"), 13, 7)),
    ])


def points() -> Sheet:
    def label(text: str, colour: str) -> Picture:
        figures = stack(FIGURES[figure].at(4 * i, 0) for i, figure in enumerate(text))
        return (figures.swapped("Y", colour)).outlined()

    texts = ("100", "200", "500", "1000", "2000", "5000", "1UP")
    return floating("points", 20, 8, [label(text, colour) for text, colour in zip(texts, "AAAyyMh", strict=True)])


def particles() -> list[Sheet]:
    twinkles = grids("""
        ...W... ...Y... ....... .......
        ...W... ....... ...Y... .......
        ..YWY.. ...W... ....... .......
        WWWWWWW Y.WWW.Y .Y.W.Y. ...Y...
        ..YWY.. ...W... ....... .......
        ...W... ....... ...Y... .......
        ...W... ...Y... ....... .......
    """)
    letters = all_inked("""
        WWWWWWW ....... ..WWWW.
        WlWWWlW ....... .WWlWW.
        WWlRlWW WWWRWWW .WlRWl.
        WWWWWWW lllllll .WWWWl.
        lllllll ....... .llll..
    """)
    puffs = [puff(size) for size in (7, 6, 4, 2)]
    return [floating("particle_twinkle", 7, 7, twinkles), floating("particle_puff", 8, 8, puffs),
            floating("particle_star", 7, 7, [STAR]), floating("particle_letter", 10, 10, letters)]


def up_arrow() -> Sheet:
    arrow = inked("....W.... ...WYy... ..WYYyy.. .WYYYyyo. WYYYYyyoo ...Yyo... ...Yyo... ...ooo...")
    return floating("up_arrow", 11, 11, [arrow])


def sheets() -> list[Sheet]:
    circling = Sheet("sprites/stars", 24, 12, [stars(phase).at(12, 6) for phase in range(3)])
    return [ink_bolt(), spark(), dust(), blast(), points(), circling, *particles(), up_arrow()]
