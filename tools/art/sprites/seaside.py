"""The people of the coast, and what floats, drains and fills the harbour."""

from tools.art.sprites.features import EYE
from tools.art.sprites.folk import Person
from tools.art.sprites.picture import Picture, blob, box, curve, grid, inked, oval, polygon, stack, stroke
from tools.art.sprites.sheet import Sheet, grounded

SKIPPER = Person("skipper_bram", inked("""
    ...WWWWWWWWWW
    ..WWWWWWWWWWWWl
    ..lWWWWWyyWWWll
    ...bbbbbyybbbb
    ...kkkkkkkkkkkkkk
    ..ooFFFFFFFFFFF
    .oooFFFFFFFFFFF
    .oFfFFFFFFFFFFF
    .oFfFFFFFFFFFFF
    .oooFFFFFFffRFF
    .ooyooooyoofRoo
    .ooooyoooooooooo
    ..Roooooooooyoo
    ..RRooyooooooo
    ...RRRooooooR
    .....RRRooR
"""), inked("""
    ...WWWWWWWWl
    ..BBBBBBBBBbb
    .WWWWWWWWWWWll
    .BBBBBBBBBBBbb
    WWWWWWWWWWWWWll
    BBBBBBBBBBBBBbb
    WWWWWWWWWWWWWll
    BBBBBBBBBBBBbbb
    .eeeeeeyyeeeee
    .nnnnnnnnnnnkk
"""), eyes=(6, 6), mouth=(8, 11), sleeve="B", backdrop="Ba")

KEEPER = Person("keeper_maud", inked("""
    ......YYYy
    ....YYYyyyyy
    ...YYyyyyyyyo
    ...Yyyyyyyyyo
    .YYyyyyyyyyyyyoo
    yyooooooooooooooo
    yo.lFFFFFFFFFFF
    o.llFFFFFFFFFFF
    ..lFfFFFFFFFFFF
    ..lFfFFFFFFFFFF
    ..llFFFFFFFffFF
    ...lfFMMFFFFFFF
    ....fFFFFFFFFF
    .....ffFFFFFf
"""), inked("""
    ...YYyyyyyo
    ..YYyyyKyyyo
    .YYyyyyoyyyoo
    .YyyyyyoKyyoo
    .Yyyyyyoyyyoo
    YyyyyyyoKyyyoo
    Yyooyyyoyyoooo
    yyyyyyyoKyyyoo
    yyyyyyyoyyyooo
    .oooooooooooo
"""), eyes=(6, 7), mouth=(8, 11), sleeve="y", legs="g", backdrop="kb")


def dinghy(paint: str) -> Picture:
    hull = blob("0,5! 56,3! 52,15 44,20! 8,20! 2,14").shaded(paint, 3)
    strakes = hull & (box(0, 8, 60, 2, "W") + box(0, 14, 60, 1, "W"))
    deck = oval(0, 0, 56, 9, "F") + oval(3, 1, 50, 6, "T") + stack(box(x, 1, 2, 6, "t") for x in (14, 27, 40))
    return (hull + strakes.filled("W") + deck).outlined()


def duck(quacking: bool) -> Picture:
    body = blob("0,10! 12,20 40,20 56,18 60,32 50,42 12,42 2,30").shaded("oyY", 3)
    wing = curve("16,29 24,36 38,35 42,28", 1, "o")
    head = oval(42, 0, 23, 22, "y").shaded("oyY").outlined()
    bill = blob("59,11! 73,9 73,14 60,17!").shaded("rRo")
    if quacking:
        bill = bill.at(0, -2) + blob("60,16! 71,19 68,22 59,19!").shaded("rRo")
    return body.outlined() + box(13, 21, 28, 2, "Y") + wing + head + bill.outlined() + EYE.at(54, 5)


def plug(gleam: bool) -> Picture:
    bung = polygon([(0, 34), (64, 34), (59, 56), (5, 56)], "r").shaded("krR", 4) + oval(0, 28, 64, 12, "R")
    ring = (oval(20, 0, 24, 24, "y") - oval(24, 4, 16, 16, "y")).shaded("oYW" if gleam else "oyY", 1)
    boss = oval(23, 29, 18, 7, "l").shaded("sSl") + box(30, 21, 4, 11, "l").shaded("sSl", 1)
    return (bung + oval(4, 29, 56, 8, "f")).outlined() + ring.outlined() + boss.outlined()


def tap(turn: int) -> Picture:
    spout = curve("4,62 4,34 4,26 30,26 48,24 50,46", 12).shaded("tyY", 3) + box(42, 44, 17, 5, "y").shaded("tyY")
    valve = box(18, 12, 14, 22, "y").shaded("tyY", 3) + box(22, 5, 6, 8, "t")
    reach = (15, 10, 5)[turn]
    handle = stroke([(25 - reach, 4), (25 + reach, 4)], 5, "l").shaded("sSW", 1) + oval(20, 0, 10, 9, "W")
    return spout.outlined() + valve.outlined() + handle.outlined() + grid(".BBB B... B... .BBB").at(23, 2)


def windsock(lift: int) -> Picture:
    tip = ((6, 20), (15, 14), (21, 5), (21, 2))[lift]
    bands = [(2 + (tip[0] - 2) * n // 4, 4 + (tip[1] - 4) * n // 4) for n in range(5)]
    sock = stack(stroke(bands[n:n + 2], 7 - n, "oW"[n % 2]) for n in range(4))
    return sock.outlined() + box(-1, 0, 2, 40, "l").outlined()


STORM_LAMP = inked("..ss.. .s..s. .nnnn. nYWWYn nYWWYn nyYYyn nyyyyn .nnnn.")


def sheets() -> list[Sheet]:
    return [
        *SKIPPER.sheets(), *KEEPER.sheets(),
        grounded("harbour_dinghy", 60, 24, [dinghy("rRo"), dinghy("dgG")]),
        grounded("bath_duck", 80, 48, [duck(False), duck(True)]),
        grounded("sea_plug", 68, 60, [plug(False), plug(True)]),
        grounded("sea_tap", 68, 72, [tap(turn) for turn in range(3)]),
        Sheet("sprites/coast_windsock", 52, 44, [windsock(lift).at(26, 3) for lift in range(4)]),
        grounded("storm_lamp", 8, 10, [STORM_LAMP]),
    ]
