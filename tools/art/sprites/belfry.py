"""The bat hunt's hunter, its armoured and titled bats, and what stands about the yard to be shot."""

from tools.art.sprites import overhead
from tools.art.sprites.features import EYE_DIZZY, pair, stars
from tools.art.sprites.folk import Person, doubled
from tools.art.sprites.picture import Picture, all_inked, box, dithered, grid, inked, oval, polygon, stack
from tools.art.sprites.sheet import Sheet, grounded

# Facing south, south-east, east, north-east and north.
HEADS = all_inked("""
    ......aaaaaaaa...... ......aaaaaaaa...... ......aaaaaaa....... ......aaaaaaaa...... ......aaaaaaaa......
    ....aaaBBYYBBBBb.... ....aaaBBBBYYBBb.... ....aaaBBBBBBYY..... ....aaaBBBBBBBBb.... ....aaaBBBBBBBBb....
    ....aBBBByoBBBbb.... ....aBBBBBByoBbb.... ....aBBBBBBBByo..... ....aBBBBBBBBBbbaa.. ....aBBBBBBBBBbb....
    ....bbbbbbbbbbbb.... ....bbbbbbbbbbbb.... ....bbbbbbbbbbb..... ....BBBBBBBBBbbbaaa. ....BBBBBBBBBbbb....
    ....oaaaaaaaaaao.... ....oooaaaaaaaaaaa.. ....ooooooaaaaaaaaa. ....bbbbbbbbbbbb.... ....bbbbbbbbbbbb....
    .yoRooffffffffoRoo.. .yoRoooofffffffoRo.. .yooRoooooffffff.... .yoRooyooooooofRoo.. .yoRooyootooooooRoo.
    yooRoFWKFFFFKWFRooo. yooRooFFWKFFFWKFRoo. yoooRooooFFFWKFF.... yooRoyoootooooFFRoo. yooRoyoootooootoRooo
    oot.oFWKFFFFKWFo.too oot.oFFFWKFFFWKF.too ooot.ooFfFFFWKFFF... oot.oooootooFfFF.too oot.oooootooooto.too
    ot..FFWKFFFFKWFF..to ot..fFFFWKFFFWKF..to ot...toFfFFFWKFFF... ot..tooootooFfFF..to ot..tooootoooott..to
    t...fMMFFFFFFMMf...t t...fFMMFFFFFFFM...t t.....tfFMMFFFFF.... t...ttoootootFF....t t...ttoootooottt...t
    .....fFFFrrFFFf..... .....ffFFFFrrFF..... .......ffFFFFrr..... .....tttttttff...... .....tttttttttt.....
    .......ffffff....... .......fffffff...... .........fffff...... .......tttttf....... .......tttttt.......
""")

CAPE = inked("""
    ....RRRRRRRR
    ...ACCCCCCCCc
    ..ACCCCCCCCCcc
    ..ACCCCCCCCCcc
    .ACCCcCCCCcCCcc
    .ACCCcCCCCcCCcc
    ACCCccCCCCccCccc
    CCCccCCccCCccccc
    .cc..cc..cc..cc
""")
JACKET = grid("RRRRRR dWBBWd dBWWBd dBlWBd dBBBBd dEyyEd dbbbbd dbbbbd")  # with a string of garlic


def hunter() -> Sheet:
    boot = inked("Ttt. tttE")

    def pose(head: Picture, front: Picture, step: int) -> Picture:
        cape = (CAPE + (front & CAPE)).moved(lambda x, y: (x + step * (y > 5), y))
        boots = boot.at(5, 21 - 2 * (step > 0)) + boot.at(11, 21 - 2 * (step < 0))
        return dithered(oval(0, 19, 20, 6, "K")) + boots + (cape.at(2, 11) + head).at(0, 1 - abs(step))

    fronts = [JACKET.at(x, 0) for x in (5, 7, 10)] + [Picture()] * 2
    return Sheet("sprites/belfry_hunter", 24, 28, [
        pose(head, front, step).at(2, 3) for head, front in zip(HEADS, fronts, strict=True) for step in (0, 1, 0, -1)],
        columns=4)


def tinhat() -> Sheet:
    pail = inked("...lWlS ..lWllSs ..lWllSs .lWlllSSs .YYKllKYY WWWlllSSSss").at(-1, 0)
    return Sheet("sprites/tinhat_flitter", 24, 20, [
        frame.swapped("pPmM", "rRoy").at(0, 4) + (pail.at(8, 4) if n < 4 else Picture())
        for n, frame in enumerate(overhead.flitter().frames)])


def count_flitter() -> Sheet:
    hat = inked("""
        ..snnnnnkk
        ..snnnnnkk
        ..snnnnnkk
        ..snnnnnkk
        ..snnnnnkk
        ..RRRRRRrr
        ssnnnnnnnkkk
    """).swapped("knsRr", "pPmyo").at(34, 11)
    monocle = (oval(41, 24, 11, 11, "Y") - oval(42, 25, 9, 9, "Y")) + box(51, 30, 1, 12, "y")
    return Sheet("sprites/count_flitter", 80, 56, [
        doubled(frame.swapped("pPm", "sSl")).at(0, 6) + (hat + monocle if n < 4 else Picture())
        for n, frame in enumerate(overhead.big_flitter().frames)])


def bell() -> Sheet:
    """At rest, swung each way, and dull while it cannot be rung."""
    frame = (box(2, 3, 3, 34, "E") + box(27, 3, 3, 34, "E") + box(1, 2, 30, 4, "t")).shaded("eEt", 1).outlined()
    brass = inked("""
        .......yy
        .....YYyyyo
        ....YWYyyyyo
        ....YWyyyyyo
        ...YYWyyyyyoo
        ...YWYyyyyyoo
        ...YWyyyyyyoo
        ...YYyyyyyyoo
        ..YYYyyyyyyooo
        ..oooooooooott
        .YYWYyyyyyyyooo
        YYYyyyyyyyyyyooo
        .......tt
    """)

    def swung(way: int) -> Picture:
        return frame + brass.moved(lambda x, y: (x + way * y // 3, y)).at(8, 8)

    return grounded("belfry_bell", 32, 40, [swung(0), swung(1), swung(-1), swung(0).swapped("WYyo", "lSsn")])


def pumpkin() -> Sheet:
    """Two of grinning with a lit fuse, one about to burst, and a seedling."""
    gourd = inked("""
        ....yyoo.gG.oooo
        ..yyooRoogooRoooR
        .yyooRooooooooRooR
        yyooKKooooooKKoRooR
        yooKYYKooooKYYKoooR
        yoKYYYYKooKYYYYKoRR
        oooRoooooooooooRoRR
        ooKKooKKooKKooKKoRR
        ooKYKKYYKKYYKKYKRRR
        RooKYYYYYYYYYYKoRRr
        .RooKKYYKKYYKKoRRr
        ..RRRRKKRRKKRRRrr
        ....rrrrrrrrrrr
    """)
    sparks = [grid(text).at(8, -5) for text in ("Y.Y .W. Y.Y .l.", ".Y. YWY .Y. .l.")]
    return grounded("belfry_pumpkin", 24, 24, [
        *(gourd + spark for spark in sparks), gourd.swapped("rRoy", "oyYW"),
        inked("Gh.hG .GgG. ..g.. .EEE.").at(7, 9)])


def gate() -> Sheet:
    """Shut, then sinking into the ground."""
    bar = inked(".W. lWS .l. .l. .S. .S. lSs .S. .S. .S. .S. .s. lSs .s.")
    lock = inked(".lll. l...l YYyyo YyKyo yyKoo yyooo").at(6, 28)

    def sunk(depth: int) -> Picture:
        row = bar.at(0, depth).where(lambda _, y: y < 15)
        return stack(row.at(x, y + x // 2) for y in range(1, 48, 9) for x in (2, 7, 11))

    sockets = stack(box(x, y + x // 2 + 13, 3, 1, "k") for y in range(1, 48, 9) for x in (2, 7, 11))
    return Sheet("sprites/belfry_gate", 16, 68, [sunk(0) + lock, sunk(4), sunk(8), sunk(12), sockets])


def rubble() -> Sheet:
    stone = inked(".lllllS. lSSSKSSs lSSKSSss SSSSKKss .sssssn.")
    return grounded("belfry_rubble", 36, 28, [stack(
        stone.at(x + y % 2 * 2, y) for y in (0, 5, 10, 15) for x in ((4, 12, 20) if y < 6 else (0, 8, 16, 22)))])


def dizziness() -> Sheet:
    return Sheet("sprites/belfry_dizzy", 24, 18, [
        stars(phase).at(12, 5) + pair(EYE_DIZZY, 7, 11, 6) for phase in range(3)])


COUNT = Person("count_vesper", inked("""
    ....knnnnnnk
    ..knnsssnnnnnk
    .knnsnnnnnnnnnk
    .knnnllnnnnnllk
    .knnllllnnnllll
    lknlllllllnlllll
    llnlllllllllllll
    lSllllllllllllll
    .SSlllllllllllll
    ..Slllllllllllll
    R.SllllllllSSlll
    RrSSllllllllllll
    RRrSSllllllllll
    .RRrSSSllllllS
"""), inked("""
    ..nnRWWWWRnk
    .nsnRWRRWRnkk
    .nsnRWWWWRnkk
    nsnnRWyYWRnnkk
    nsnnRWWWWRnnkk
    nsnnRrkkrRnnkk
    nsnnRrkkrRnnkk
    nnnnRrkkrRnnkk
    nnnRRrkkrRRnkk
    nnnRrrkkrrRnkk
    n.nR.rkkr.Rn.k
"""), eyes=(7, 6), mouth=(9, 11), sleeve="n", hand="l", legs="k", backdrop="pP", worn=grid("W..W W..W").at(9, 12))


def sheets() -> list[Sheet]:
    arrow = polygon([(0, 4), (7, 4), (7, 0), (15, 7), (7, 14), (7, 10), (0, 10)], "y").shaded("oyY", 1).outlined()
    return [hunter(), tinhat(), count_flitter(), bell(), pumpkin(), gate(), rubble(), dizziness(), *COUNT.sheets(),
            Sheet("sprites/belfry_arrow", 18, 18, [arrow.at(1, 1)]),
            Sheet("sprites/belfry_shadow", 14, 5, [dithered(oval(0, 0, 14, 5, "K"))])]
