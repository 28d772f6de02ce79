"""What lives in the harbour and on the rocks."""

import math

from tools.art.sprites.features import EYE, EYE_CROSS, EYE_DIZZY, pair, stunned
from tools.art.sprites.picture import Picture, all_inked, inked, oval, polygon, stack, stroke
from tools.art.sprites.sheet import Sheet, grounded

SHELL = inked("""
    ....oooooooR
    ..ooyyooRRRRRR
    .ooyoRRRRRRRRRr
    ooRRRRRRRRRRRRrr
    oRRRRKWKWKWKRRrr
    RRRRRRKKKKKRRrrr
    .rRRRRRRRRRRrrr
    ...rrrrrrrrrr
""")
CLAW, OPEN_CLAW = all_inked("""
    ..WW... W.....W
    .oWWR.. WW...WW
    ooRKRR. oRW.WRR
    oRRKRRr oR...Rr
    oRRKRRr oRW.WRr
    oRRRRRr oRR.RRr
    .RRRRr. .RRRRr.
    ..Rrr.. ..Rrr..
""")


def nipper(step: int, claw: Picture, lift: int, eye: Picture = EYE_CROSS) -> Picture:
    legs = stack(stroke([(x, 6), (x + way * 2, 8), (x + way * 2 + (step + x) % 2, 10 - (step + x) % 2)], 1, "o")
                 .outlined() for x, way in ((2, -1), (5, -1), (10, 1), (13, 1)))
    stalks = stack(stroke([(x, -2), (x, 0)], 1, "R").outlined() for x in (5, 10))
    arms = stack(stroke([(x, 4), (x + way * 4, 4 - lift)], 2, "R").outlined() + claw.at(x + way * 4 - 3, -3 - lift)
                 for x, way in ((0, -1), (15, 1)))
    return legs + stalks + SHELL + pair(eye, 3, -6) + arms


FISH = inked("""
    ......rrr
    ....RRoooRR
    ...RooRrRRRRR
    ..RoRrRRRRRRRR
    ..RRRRRRrRRRRR
    ..RRRRRRRRRRRRR
    ..rRRrrRRRRRRrR
    ..rFFFrrFFFFFF
    ...rFFFFFFFFT
    .....TTTTTT
""")
TAILS = all_inked("""
    RR.. .... R...
    oRR. RRR. RR..
    .oRR ooRR oRRR
    oRR. RRR. oRR.
    RR.. .... .R..
""")


def spines(x: int, y: int, inner: int, outer: int, turn: float) -> Picture:
    def spine(angle: float) -> Picture:
        root, tip = ((x + round(r * math.cos(angle)), y + round(r * math.sin(angle))) for r in (inner, outer))
        return stroke([root, root], 3, "R") + stroke([root, tip], 1, "W")
    return stack(spine(turn + n * math.tau / 12) for n in range(12)).outlined()


def bloater(tail: int, eye: Picture = EYE_CROSS) -> Picture:
    return spines(8, 5, 3, 7, 0.2) + TAILS[tail].at(-3, 3) + FISH + eye.at(9, 1)


def bloated(radius: int, turn: float) -> Picture:
    ball = oval(6 - radius, 4 - radius, radius * 2, radius * 2, "R").shaded("rRo")
    belly = ball.where(lambda _, y: y > 7).swapped("rRo", "TFF")
    return (spines(6, 4, radius, radius + 4, turn) + (ball + belly).outlined() + pair(EYE_CROSS, 4, -1)
            + inked("rr rr").at(8, 7))


BELL = inked("""
    .....MMMMmm
    ...MMWWMmmmmm
    ..MWWMmmmmmmmP
    .MMWmmmmmmmmmmP
    .MMmmmmmmmmmmmP
    MMmmmmmmmmmmmmPP
    MmmmmmmmmmmmmmPP
    mmmmmmmmmmmmmPPP
    PmPPmPPmmPPmPPPp
    .P..P..PP..P..p
""")


def wobbler(phase: int) -> Picture:
    def sting(x: int) -> Picture:
        line = [(x + (n + phase) % 2 * 2 - 1, 9 + n * 3) for n in range(4 + (x + phase) % 2)]
        return stroke(line, 1, "R") + stroke(line[-2:], 1, "W")
    bell = BELL.without_rows(2, 5) if phase == 2 else BELL
    return stack(sting(x) for x in (2, 6, 9, 13)).outlined() + bell + pair(EYE_CROSS, 4, 3)


def cushion(height: int) -> Picture:
    """A wobbler out of water."""
    lump = oval(-5, 0, 26, height * 2, "C").shaded("cCA").where(lambda _, y: y < height).outlined()
    return (lump + pair(EYE, 4, height - 6)).at(0, 22 - height)


GULL = inked("""
    ...........WWWW
    ..........WWWWWW
    ..........WWWWWWyyyy
    ..........WWWWWWyyyyy
    nn.......lWWWWWlooR.y
    .nlWWWWWWWWWWWl
    ..lWWWWWWWWWWWl
    ...lWWWWWWWWWll
    ....llWWWWWWll
    ......llllll
""")
WINGS = all_inked("""
    nn....... ......... ......... .........
    nnnS..... ......... ......... .........
    .nSSl.... ......... ......... .........
    .sSSll... ......... ......... .........
    ..sSSll.. ......... ......... .........
    ..ssSSll. nnnSSll.. ......... .........
    ...ssSSl. .nnsSSSll ..sSSlll. ..SSllll.
    ....sSS.. ...sssSS. ..sSSSSl. nnsSSSSS.
    ......... ......... .nsSSSl.. .nnssss..
    ......... ......... .nnSSl... .........
    ......... ......... nnnS..... .........
    ......... ......... nn....... .........
""")


def gullet(wing: int, eye: Picture = EYE_CROSS, gape: bool = False) -> Picture:
    beak = (polygon([(15, 3), (23, -2), (19, 3), (23, 8)], "y") + polygon([(16, 3), (21, 0), (21, 6)], "R")).outlined()
    return inked("o..o oo.oo").at(6, 11) + GULL + WINGS[wing].at(2, -2) + (beak if gape else Picture()) + eye.at(11, 0)


SPRATS = all_inked("""
    a...aAAa. ....aAAa.
    aa.aAWWKA aaaaAWWKA
    .aaAWWWWA aaaAWWWWA
    aa..llll. ....llll.
""")


def sheets() -> list[Sheet]:
    crabs = [nipper(0, CLAW, 0), nipper(1, CLAW, 1), nipper(0, OPEN_CLAW, 7), nipper(1, CLAW, 6)]
    fish = [*map(bloater, range(3)), bloated(8, 0), bloated(11, 0), bloated(11, 0.26)]
    gulls = [*map(gullet, range(3)), gullet(0, gape=True), gullet(1, gape=True)]
    return [
        grounded("nipper", 40, 32, crabs + stunned(nipper(0, CLAW, -4, EYE_DIZZY), 8, -11)),
        Sheet("sprites/bloater", 36, 36, [
            frame.at(12, 22 - 7 * (n > 2)) for n, frame in enumerate(fish)] + [
            frame.at(12, 25) for frame in stunned(TAILS[1].at(-3, 3) + FISH + EYE_DIZZY.at(8, 1), 7, -6)]),
        grounded("wobbler", 32, 32, [*map(wobbler, (0, 1, 2)), cushion(12), cushion(11), cushion(7)]),
        grounded("gullet", 36, 28, gulls + stunned(gullet(3, EYE_DIZZY), 11, -6)),
        grounded("harbour_sprat", 12, 8, SPRATS),
    ]
