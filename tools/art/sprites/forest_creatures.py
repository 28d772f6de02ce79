"""Who lives in the treetops."""

import math

from tools.art.sprites.features import EYE, EYE_CROSS, EYE_DIZZY, EYE_SHUT, pair, stunned
from tools.art.sprites.folk import Person
from tools.art.sprites.picture import Picture, Point, curve, grid, inked, oval, stack, stroke
from tools.art.sprites.sheet import Sheet, floating, grounded


def conker(turn: int) -> Picture:
    """Centred on 0, 0. Three turns make a loop."""
    def spike(n: int) -> Picture:
        angle = (n + turn / 3) * math.tau / 7
        return stroke([(0, 0), (round(7 * math.cos(angle)), round(7 * math.sin(angle)))], 1, "W")
    return (stack(map(spike, range(7))) + oval(-4, -4, 9, 9, "R").shaded("rRo")).outlined()


def skerrit() -> Sheet:
    body = inked("""
        ...ooooo
        ..oooooFF
        .ooooFFFFF
        .oooRFFFFF
        ooooRFFFFF
        oooooRFFFf
        RooooRFFff
        RRoooRRff
        .RRRRRRRRFF
    """)
    head = inked("""
        .W.....W
        .Ro...Ro
        .Rfo..Rfo
        .Roooooooo
        Roooooooooo
        Rkkkkkkkkkkk
        Rkkkkkkkkkkk
        Rkkkkkkkkkkkoo
        RoooooooooFFFKK
        RRooFFFFFFFFFK
        .RRFFFKKKKKKF
        ..RRfFFKWWK
        ........WW
    """)
    paw = inked("ooF ooF")

    def squirrel(flick: int, hand: Point, bow: Point = (0, 0), eye: Picture = EYE_CROSS) -> Picture:
        tail = curve(f"0,5 -7,2 -4,-8 {flick - 5},-14 {flick - 10},-11", 7, "R").shaded("rRo").outlined()
        return tail + body + (head + pair(eye, 3, 4)).at(bow[0], bow[1] - 12) + paw.at(*hand)

    return grounded("skerrit", 48, 40, [
        squirrel(0, (8, 3)), squirrel(2, (8, 2), (0, 1)),
        squirrel(-1, (0, -11), (-1, 0), EYE) + conker(0).at(2, -18),
        squirrel(1, (0, -12), (-1, 0), EYE) + conker(1).at(1, -19), squirrel(3, (13, 4), (3, 2)),
        *stunned(squirrel(-1, (9, 6), (2, 4), EYE_DIZZY), 8, -11),
    ])


def yaffle() -> Sheet:
    """Stuck in the bark like a dart, with its back for a step; wriggling; and free, and hammering."""
    plank = inked("""
        WWWWWWWWWWWWWWWWWWWWWWWWWWWW
        AAAAAAAAAAAAAAAAAAAAAAAAAAAA
        .aBaBaBaaaaaaaaaaaaaaaaaaaaa
        ...bBbBBBBaBBaBBaBBaaaaaaaaa
        .......bBBBbBBbBBbBBBaaWWWWW
        .........bbbbbbbbbbbWWWWWWWl
        ............lWWWWWWWWWWWWll
        ..............lllllllllll
    """)
    upright = inked("""
        ......aaaaWW
        ....aaaaaWWWW
        ...aAaaBBWWWW
        ..aAaBBBbWWWW
        ..aaBaBBbWWWl
        .aaBBBBbWWWWl
        .aBaBBbWWWWl
        .aBBBbWWWll
        .BBbbllll
        aBb...y.y
        Bb....y.y
        Bb
        b
    """)
    skull = inked("""
        YYy.Yy
        .YYyYYyy
        ..aaaaaaa
        .aAaaaaaaa
        .aaaaaaaaa
        .aaaaaaaaa
        .aaWWWWWWW
        ..WWWWWWl
    """)
    beak = inked("YYYYYy.. yyyyyyyy").at(11, 4)
    feet = inked("y.y y.y")

    def stuck(sag: int, eye: Picture) -> Picture:
        board = (feet.at(17 + sag, 9) + plank).moved(lambda x, y: (x, y + sag * max(0, 24 - x) // 12))
        return board + (skull + beak.where(lambda x, _: x < 16) + eye.at(5, 2)).at(25, -1)

    def hammering(reach: int) -> Picture:
        return upright.at(17, 4) + (skull + beak + EYE_CROSS.at(5, 2)).at(21 + reach, -4)

    chips = grid("..T. T... ...F .... .... .... F... ..T.").at(38, -4)
    frames = [stuck(0, EYE), stuck(0, EYE_SHUT), stuck(1, EYE_CROSS), stuck(-1, EYE_CROSS), hammering(-2),
              hammering(2) + chips]
    return Sheet("sprites/yaffle", 48, 28, [frame.at(5, 8) for frame in frames])


def danglet() -> Sheet:
    body = inked("""
        ....PPPPPP
        ..PmmPRRPPPp
        .PmPPPRRPPPPp
        .PPPPRooRPPPp
        PPPPPPPPPPPPpp
        PPPPPPPPPPPPpp
        PPPPPPPPPPPPpp
        PPPPPPPPPPPppp
        .PPPPPPPPPPpp
        .pPKKKKKKKKpp
        ..pKWWrrWWKp
        ....WW..WW
        ....W....W
    """)

    def spider(spread: int) -> Picture:
        legs = stack(stroke([(0, y), (-4, y - 3 + spread), (-7 + n, y + 2 + spread)], 1, "R")
                     + grid("W").at(n - 7, y + 3 + spread) for n, y in enumerate((2, 6, 10))).outlined()
        return legs + legs.moved(lambda x, y: (13 - x, y)) + body + pair(EYE_CROSS, 2, 4, 6)

    hammock = inked("""
        WWWWWWWWWWWWWWWWWWWWWWWWWWWW
        AAAAAAAAAAAAAAAAAAAAAAAAAAAA
        .l.l..l..............l..l.l
        ..l.l..l............l..l.l
    """).at(-7, 0)
    asleep = body.where(lambda _, y: y < 10).swapped("Ro", "mM").at(0, 2) + pair(EYE_DIZZY, 2, 6, 6) + hammock
    frames = [*map(spider, (0, 1, 2)), *stunned(asleep, 7, 13, 11)]
    return Sheet("sprites/danglet", 32, 20, [frame.at(9, 2) for frame in frames])


PROFESSOR = Person("professor_tuft", inked("""
    ........Yy
    .......aaaa
    ...B..aaWKayyy
    ...BaaaaWWW
    ....BBBaWWl
    ......y.y
    ....FTTTTTTt
    ...FTTTTTTTtt
    ...gGgGgGgGgg
    FTTTTTTTTTTTTTttt
    .WWlFFFFFFFFFFF
    WWlFFFFFFFFFFFFF
    WlFFFFFFFFFFFFFF
    lFfFFFFFFFFFFFFF
    .FfFFFFFFFFffFFF
    .WWFFFWWWWWffWWW
    .WWWWWWWWlWWWlWWW
    ..lWWWWWWWWWWWWl
    ...lWWWlWWWWlWl
    .....llWWWWll
"""), inked("""
    ...GGGGGGg
    ..GhGkGGkGgg
    .GhGGkGGkGGgg
    .GGGnnGGnnGgg
    .GGGnnkknnGgg
    .GGGAaGGAaGgg
    .GGGGGGGGGGgg
    .EEEEEyyEEEee
    .TTTTTTTTTTtt
    .TTTTTtTTTTtt
"""), eyes=(7, 11), mouth=None, sleeve="G", legs="F", leg_height=7, backdrop="dg")


def sheets() -> list[Sheet]:
    return [skerrit(), floating("skerrit_conker", 18, 18, [conker(turn) for turn in range(3)]), yaffle(), danglet(),
            *PROFESSOR.sheets()]
