"""What lives in the grotto, the mine and the deeps, and the lamps that it lives by."""

from tools.art.sprites.features import EYE_CROSS, EYE_DIZZY, pair, stunned
from tools.art.sprites.picture import Picture, all_inked, box, grid, grids, inked, stack, stroke
from tools.art.sprites.sheet import Sheet, grounded

FLAMES = all_inked("""
    ....o..... .....o.... ...o......
    ....oo.... ....oo..o. ...oo.o...
    .o.oyo.... ...oyo.... ..oyoo....
    ..oyyoo.o. ..oyyyo... ..oyyyo.o.
    .ooyYyyo.. .oyyYyoo.. .ooyYYyo..
    .oyYYYyoo. .oyYYYyyo. .oyYYYyyo.
    ooyYWYYyo. oyyYWWYyoo ooyYWYYyoo
    oyYWWWYyoo oyYYWWYYyo oyYWWWYYyo
    oyYWWWWYyo oyYWWWWYyo oyYWWWWYyo
""")


def twangle() -> Sheet:
    cap = inked("""
        .........YYYYYYYYYY
        ......YYYWWWYYYYYmmyyy
        ....YYYYWWYYYYYYmMMmyyyy
        ..YYmmYYYYYYYYYYYmmyyyyyyy
        .YYmMMmYYYYYYYYYYYYyyyymmyy
        .YYYmmYYYYYYYYYYYYyyyyymmyy
        YYYYYYYYYYYYYYYYYyyyyyyyyyyt
        yYYYYYYYYYYYYYYyyyyyyyyyyytt
        yyyyyyyyyyyyyyyyyyyyyyyyyttt
        .tyyyyyyyyyyyyyyyyyyyyytttt
        ...tttttttttttttttttttttt
    """)
    awake, asleep, whee = grids("""
        .WK....WK. .......... .K......K.
        .KK....KK. .KK....KK. K.K....K.K
        f..K..K..f f..K..K..f f..KKKK..f
        ....KK.... ....KK.... ....RR....
    """)

    def pose(face: Picture, pitch: int, squash: tuple[int, ...] = ()) -> Picture:
        coil = stroke([(9 + 9 * (n % 2), -2 - n * pitch) for n in range(5)], 2, "l").shaded("SlW", 1).outlined()
        top = (cap + face.at(9, 5)).without_rows(*squash).at(0, -12 - 4 * pitch)
        return coil + inked("lWWWWWWWWWWl").at(8, -1) + top

    return grounded("twangle", 32, 40, [pose(awake, 2), pose(asleep, 2, (3,)), pose(asleep, 0, (2, 4, 9)),
                                        pose(whee, 5), pose(whee, 3)])


def fusspot() -> Sheet:
    keg = inked("""
        ...oooooooRRRR
        ..lWWllllllSSSs
        ..ooRRRRRRRRRrr
        .ooRRRRRRRRRRRrr
        .oRRRRRRRRRRRRrr
        ooRRRRRRRRRRRRRrr
        oRRRRRRRRRRRRRRrr
        oRRRRRRRRRRRRRRrr
        oRRRRRRRRRRRRRRrr
        oRRRRRRRRRRRRRRrr
        oRRRRRRKKKKKKKRrr
        oRRRRRRKWKWKWKRrr
        .RRRRRRKKKKKKKrr
        .RRRRRRRRRRRRrrr
        ..lWWllllllSSSs
        ...RRRRRRRrrrr
    """)
    boot = inked("EtT.. EtttT")
    fuse = stroke([(8, -1), (8, -3), (6, -5), (4, -5)], 1, "T").outlined()
    sparks = all_inked("..Y.. Y...y\n.yWy. .YWY.\nYWWWY .WWW.\n.yWy. .YWY.\n..Y.. y...Y")
    cross = pair(EYE_CROSS, 6, 4)

    def pose(stride: int, lift: int = 0, spark: int | None = None, eyes: Picture = cross) -> Picture:
        top = fuse + keg + eyes + (Picture() if spark is None else sparks[spark].at(1, -8))
        return boot.at(10 + stride, 17 - (stride > 0)) + top.at(0, -lift) + boot.at(3 - stride, 17 - (stride < 0))

    return grounded("fusspot", 32, 36, [
        pose(0), pose(2, 1), pose(-2, 1), pose(3, 2, 0), pose(-3, 1, 1), pose(0, -1, 0),
        pose(0, 1, 1).swapped("rRo", "yYW"), *stunned(pose(3, -1, 0, pair(EYE_DIZZY, 6, 4)), 9, -5),
    ])


def boom() -> Sheet:
    puffs = all_inked("""
        ....YYYY.... ....oooo.... ....SSSS.... ............
        ..YYWWWWYY.. ..ooyyyyoo.. ..SSllllSS.. ...ss..Ss...
        .YWWWWWWWYy. .oyyYYYyyoR. .SlllllSSss. ..sS.....s..
        YWWWWWWWWWYy oyYYWWYYyooR SlllSSSSSsss .sS.........
        YWWWWWWWWWYy oyYWWYYyyooR SllSSSooSsss .s........s.
        YWWWWWWWWYYy oyYYYYyyooRR SlSSSoRRSssn ..........n.
        yYWWWWWWYYyy oyyyyyyooRRr SSSSSSRSssnn .s.......sn.
        .yYYYYYYYyy. .RooooooRRr. .sSSSSsssnn. ..n.....nn..
        ..yyyyyyyy.. ..RRRRRRrr.. ..ssssssnn.. ...nn..n....
    """)
    ring = ((-10, 0), (-7, -7), (0, -10), (7, -7), (10, 0), (7, 7), (0, 10), (-7, 7))

    def cloud(stage: int, wide: float) -> Picture:
        puff = puffs[stage].swapped("K", "RrnS"[stage]).scaled(2)
        outer = stack(puff.centred(round(x * wide), round(y * wide)) for x, y in ring)
        core = puffs[max(stage - 1, 0)].swapped("K", ".").scaled(3).centred(0, 0)
        return (outer + core if stage < 3 else outer).at(48, 48)

    return Sheet("sprites/keg_blast", 96, 96, [cloud(0, 1.2), cloud(1, 2.2), cloud(2, 2.8), cloud(3, 3.2)])


def trow() -> Sheet:
    head = inked("""
        ..GhhhhhhhhhhhhhhGGGGg
        .GhhhhhhhhhhGGGGGGGGGgg
        .GhhGGGGGGGGGGGGGGGGGgg
        gGhGGGGGGGGGGGGGGGGGGgg
        gGGGGGGGGGGGGGGGGGGGGgg
        gGGGGGGGGGGGGGGGGGGGGgg
        gGGGGGGGGGGGGGGGGGGGGgg
        .gGGGGGGGGGGGGGGGhhhhGGg
        .gGGGGGGGGGGGGGGGhGGGGGgg
        .gGGGGGGGGGGGGGGGGGGGGGgg
        .gGGGGGGGGGGGGGGGdggggdg
        .ggGGGGGGGGGGGGGGGGGGgg
        .ggGGGGGGGGGGGGGGGGGGgg
        ..ggGGGGGGGGGGGGGGGGGgg
        ..gggGGGGGGGGGGGGGGGggg
        ...gggggggggggggggggggd
    """) + inked("G.... hG... GhG.. .GhG. .gGGg ..ggg").at(-3, 2)
    glare, innocent = grids("""
        KK.......KK.... ...............
        RRKK...KKRR.... ...............
        RYYRK.KRYYR.... K..K...K..K....
        .RRR...RRR..... .KK.....KK.....
        ............... ...............
        ............... ...............
        ............... ...............
        W.........W.... ...............
        WWKKKKKKKWWKK.. ........KK.....
        WWrWrWrWrWWrK.. .......KnnK....
        .KKKKKKKKKKK... ........KK.....
    """)
    trunk = inked("""
        .gGGGGGGGGGGGGgg
        gGGGhhhhhGGGGGggg
        gGGhhhhhhhGGGGggg
        gGGGhhhhhGGGGgggg
        EtttttttttttttEEE
        EttEtttEtttEttEEe
        .E..EE..EE..EE.e
    """).at(3, 18)
    foot, claw = inked("gGG.... gGG.... gGGG... gGGGGGW"), inked("....GGW. GGGGGG.. ggGGGGGW ....ggW.")

    def pose(face: Picture, stride: int, reach: int) -> Picture:
        hands = claw.at(17 + reach, 16) + trunk + head + face.at(9, 3) + claw.at(7 + reach, 19 - reach // 3)
        return foot.at(13 + stride, 26 - 2 * (stride > 0)) + foot.at(4 - stride, 26 - 2 * (stride < 0)) + hands

    stone = pose(innocent, 0, 0).swapped("dgGhEtetW", "nsSlnsksl")
    stone += box(2, 0, 19, 3, "A") + box(2, 0, 19, 1, "W")
    cracks = stroke([(7, 1), (5, 6), (8, 10), (6, 15)], 1, "R") + stroke([(13, 17), (15, 20), (13, 23)], 1, "R")
    return grounded("trow", 48, 36, [pose(glare, 0, 0), pose(glare, 3, 4), pose(glare, 0, 6), pose(glare, -3, 4), stone,
                                     (stone + cracks + glare.at(9, 3)).at(1, 0), (stone + cracks).at(-1, 0)])


def huffer() -> Sheet:
    wings = all_inked("""
        P........ ......... .........
        PmP...... ......... .........
        PmmmP.... ..PPPPP.. .........
        .PmmmmPP. PPmmmmmPP .....PPPP
        .PpPmmmmP PmpPmpPmP ..PPmmmmP
        ....pPpPP P...P...P PPmmpPmp.
        ......... ......... Pmp..P...
        ......... ......... P........
    """)
    body = inked("""
        .R.......R
        .RR.....RR
        .RoRRRRRoR
        RooRRRRRRRr
        RoRRRRRRRRr
        RRRRRRRRRRr
        RRRRRRRRRRr
        RRRRRRRRRRr
        RRRRRRRRRrr
        .rRRKKKKKr
        ..rrWrrrW
        ....W...W
    """)
    cheeks = inked("..ffff...... .fFFfff..... fFFfffff.RR. fFffffffRKKR ffffffffRKKR .fffffr..RR. ..rrrr......")
    gust = grid("..AAA..W ........ AAWWWWA. ........ ..AAA..W").at(15, 6)

    def pose(beat: int, eyes: Picture = pair(EYE_CROSS, 2, 3)) -> Picture:
        return wings[beat].at(-9, 1) + wings[beat].moved(lambda x, y: (19 - x, y + 1)) + body + eyes

    dizzy = pose(2, pair(EYE_DIZZY, 2, 3))
    return grounded("huffer", 40, 24, [pose(0), pose(1), pose(2), pose(0) + cheeks.at(0, 5),
                                       pose(1) + cheeks.at(2, 5) + gust, *stunned(dizzy, 5, -4)])


def firebowl() -> Sheet:
    bowl = inked("""
        TTTTTTTTTTTTttttEE
        .EtTTtttttttttEEe
        ..EtTtttCCtttEEe
        ....EEttttEEee
        .......TtE
        .......TtE
        ......TTtEe
        .......TtE
        .......TtE
        .......TtE
        ......TttEe
        ....TTtttEEee
    """)
    coals = inked("..kn.nk.. .knRnknkn knkkknRkk").at(4, -3)
    return grounded("firebowl", 24, 28, [coals + bowl, *(flame.at(4, -9) + bowl for flame in FLAMES)])


def lamp() -> Sheet:
    lantern = inked("""
        ..TTT
        .T...t
        ..TtE
        TTtttEE
        tYWWYyE
        tWWWWYE
        tYWWYyE
        tyYYyyE
        TTtttEE
    """)
    return grounded("deeps_lamp", 16, 16, [lantern, lantern.swapped("WY", "YW"), Picture()])


def lamplily() -> Sheet:
    bloom = inked("""
        .....WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
        ..WWWWMWWWWWMWWWYYyYYyYYWWWMWWWWWMWWWW
        WWWWWMWWWWWMWWWYyYYyYYyYyWWWMWWWWWMWWWWW
        MWWWMWWWWWMWWWWWWyyyyyyWWWWWWMWWWWWMWWWM
        mMMMmMWWWMmMWWWWMMWWWWMMWWWWMmMWWWMmMMMm
        .mmm.mMMMm.mMMMMmmMMMMmmMMMMm.mMMMm.mmm
        ......mmm...mmmmPPmmmmPPmmmm...mmm
        ..............gGGGhGGGGGgg
        .................gGGGgg
    """)
    bud = inked("...mm... ..mMmP.. .mMmmPP. .mMmPPP. mMmmPmPP mMmPPmPp mmmPPPPp gGmPPPgg .gGGGgg. ..gGgg..").at(16, -1)
    half = bloom.where(lambda x, y: 8 <= x < 32).outlined() + bud.where(lambda x, y: y > 4)
    stem = stroke([(20, 9), (18, 16), (21, 24), (19, 37)], 2, "g").outlined() + inked("..GGh gGGg. gg...").at(22, 18)
    return grounded("lamplily", 48, 48, [stem + bloom, stem + half, stem + bud])


def sheets() -> list[Sheet]:
    return [twangle(), fusspot(), boom(), trow(), huffer(), firebowl(), lamp(), lamplily()]
