"""Who and what works in the depot, the Works and the dead letter office."""

from tools.art.sprites.features import EYE_CROSS, EYE_DIZZY, pair, stunned
from tools.art.sprites.folk import Person
from tools.art.sprites.picture import Picture, all_inked, box, grid, inked, oval, stack, stroke
from tools.art.sprites.sheet import Sheet, grounded

FRANKER = inked("""
    WWWWWWWWWWWWWWWWWWWWWWWWWWWl
    lllllllllllllllllllllllllllS
    .ssSSSSSSSSSSSSSSSSSSSSSssn
    ..oyyooooooooooooooooooRRr
    ..oyoRRRRRRRRRRRRRRRRRRRrr
    ..ooRRRRRRRRRRRRRRRRRRRRrr
    ..ooRRRRRRRRRRRRRRRRRRRRrr
    ..ooRRRRRRRRRRRRRRRRRRRRrr
    ..ooRRRRRRRRRRRRRRRRRRRRrr
    ..ooRRRRRRRRRRRRRRRRRRRRrr
    ..ooRRRRRRRRRRRRRRRRRRRRrr
    ..ooRRRRRRRRRRRRRRRRRRRRrr
    .oooRRRRRRRRRRRRRRRRRRRRrrr
    yykkyykkyykkyykkyykkyykkyykk
    ykkyykkyykkyykkyykkyykkyykky
    rrrrrrrrrrrrrrrrrrrrrrrrrrrr
    WWWWlWWWWlWWWlWWWlWWWWlWWWWl
    .WWl..WWl.WWl..WWl.WWl..WWl
    .WWl..WWl.WWl..WWl.WWl..WWl
    ..W....W...W....W...W....W
""")
GLARE = inked("""
    KK.........KK
    YYKK.....KKYY
    YYYYK...KYYYY
    YYYKY...YKYYY
    .YYKY...YKYY.
""")

FORKLING = inked("""
    ....yYYYYYYYyy
    ...yYWYYyyyyyyo
    ..yYYyyyyyyyyyyo
    ..yYyyyyyyyyyyyo
    ..yYyyyyyyyyyyyo.Ss
    .yyyyyyyyyyyyyyo.Ss
    yYyyyyyyyyyyyyyo.Ss
    yYyyyyyyyyyyyyyooSs
    yykkyyyyKKKKKKKooSRRRRoWW
    ykkyyyyyKWKWKWKooSrrrRRWWWW
    kkyykkyyyKKKKKoooSs
    kyykkyyyyyyyyyoooSs
    ooooooooooooooottSRRRRoWW
    .tttttttttttttt..SrrrRRWWWW
""")
WHEELS = all_inked("""
    .nnnn. .nnnn.
    nnlsnn nnslnn
    nssssn nlssln
    nnslnn nnlsnn
    .nnnn. .nnnn.
""")
PALLET = inked("""
    .FFFFFFFFFFFFFFFFFFFFFFFFFFFFF
    TTTTTtTTTTTtTTTTTtTTTTTtTTTTTt
    tttttttttttttttttttttttttttttE
    .EEE.........EEEE.........EEE
""")

NIXIE = inked("""
    W..................W
    WW................WW
    .WMMMMMMMMMMMMMMMMW
    .MPmmmmmmmmmmmmmmPm
    .MmKKmmmmmmmmmmKKmP
    .MmYYKKmmmmmmKKYYmP
    .MmYYRYKmmmmKYRYYmP
    .MmmYYYmPmmPmYYYmmP
    .MmmmmmmmPPmmmmmmmP
    .MmKKKKKKKKKKKKKKmP
    .MmKWWKWWKKWWKWWKmP
    .MmKKWKKWrrWKKWKKmP
    .MmmKKKKrRRrKKKKmPP
""")
TATTERS = all_inked("""
    .mmmPmmmmPmmmmPmmPP .mmmmPmmmmPmmmmPmPP .mmPmmmmPmmmmPmmmPP
    .mmP.mmmP.mmmP.mPP. ..mmP.mmmP.mmmP.PP. .mP.mmmP.mmmP.mmPP.
    .mP...mP...mP...P.. ...mP..mP...mP...P. .P...mP...mP...PP..
    P....P....P........ ...P....P....P..... ....P....P....P....
""")

FOREMAN = Person("foreman_dunnage", inked("""
    .....yYYYyy
    ...yYYWYyyyyo
    ..yYYYyyyyyyyo
    ..yYyyyyyyyyyo
    .oyyyyyyyyyyyyyoo
    ..EEtttttttttt
    .EEtTTTTTTTTTTT
    .EtTTTTTTTTTTTT
    .ttTTTTTTTTTTTT
    .ttTTTTTTTTTTTT
    ..tTTTTTTTtfTTT
    ..tTTTTTTTTTTTT
    ..ttTTTTTTTTTTT
    ...ttTTTTTTTTT
    .....ttttttt
"""), inked("""
    ...ooBBWWBBoo
    ..oooBBWWBBooo
    .ooooBBBBBBoooR
    oooooBBBBBBooooR
    YYYYYBBBBBBYYYYy
    oooooBBBBBBooooR
    oooooBBBBBBooooR
    oooooBBBBBBoooRR
    .eeeeeeyyeeeeee
    ..bbbbbbbbbbbb
"""), eyes=(6, 7), mouth=(8, 12), hand="T", legs="b", backdrop="gG",
    worn=grid("..eeeeee.. eeeeeeeeee e........e").at(5, 11))

ENGINEER = Person("engineer_tansy", inked("""
    ..o..oo..o.o
    .oooyooooyoo.o
    ooyoSSSooSSSoo
    .ooSAAaSSAAaSoo
    ooeSAaaSSAaaSe
    oooRSSSFFSSSFo
    .ooRFFFFFFFFFF
    ooRFFFFFFFFFFFF
    .RfFFFFFFFFFFFF
    oRfFFFFFFFFFFFF
    .RRfFssFFFfFFFF
    ..RfFFsFFFFFFFF
    ...ffFFFFFFFFF
    .....fffFFFf
"""), inked("""
    ..WWcWWWWcWl
    .WWWcWWWWcWll
    .WWWyCCCCyWll
    .WWcCCCCCccll
    .ccCCClSCcccd
    .ccCCdSddcccd
    .ccCCCddCcccd
    .cccCCCCccccd
    .eeeeeyeeeeee
    ..cccccccccd
"""), eyes=(6, 7), mouth=(8, 11), sleeve="W", legs="c", backdrop="pP")


def franker() -> Sheet:
    calm = FRANKER + GLARE.where(lambda _, y: y > 1).at(8, 5)
    cross = FRANKER + GLARE.at(8, 5)
    poses = [calm, cross.at(-1, 0), cross.swapped("oRr", "YoR").at(1, 0), cross, cross.without_rows(4, 11, 12, 17)]
    return grounded("franker", 32, 32, [*poses, *stunned((FRANKER + pair(EYE_DIZZY, 9, 6, 7))
                                                         .swapped("yoRrW", "SSsnl"), 14, -5)])


def forkling() -> Sheet:
    def pose(step: int, eye: Picture) -> Picture:
        mast = box(8, 3, 3, 9, "S").shaded("sSl", 1).outlined() + box(21, 3, 2, 14, "S").outlined()
        wheels = stack(WHEELS[step].at(x, 25) for x in (5, 15))
        return mast + PALLET + (FORKLING + pair(eye, 6, 2)).at(4, 11 + step) + wheels
    beacon = inked("RoR RRr").at(1, 14)
    return grounded("forkling", 40, 44, [pose(0, EYE_CROSS), pose(1, EYE_CROSS), pose(0, EYE_CROSS) + beacon,
                                         *stunned(pose(1, EYE_DIZZY), 15, -5)])


def nixie() -> Sheet:
    flying = [tatters.at(0, 13) + NIXIE for tatters in TATTERS]
    blank = flying[0] + box(3, 4, 15, 9, "m")
    asleep = blank + grid("K...K....K...K .KKK......KKK. .............. ....KKKKKK.... ....W....W....").at(3, 6)
    glad = blank + grid(".KK........KK. K..K......K..K .............. ...K......K... ....KKKKKK....").at(3, 5)
    dazed = (blank + pair(EYE_DIZZY, 5, 5, 7)).swapped("MmP", "lSs")
    return grounded("nixie", 28, 28, [*flying, asleep, glad.swapped("MmP", "WWl"), *stunned(dazed, 10, -3)])


def crate(ramp: str) -> Picture:
    boards = box(1, 7, 30, 28, ramp[1]) + stack(box(x, 7, 1, 28, ramp[0]) for x in range(5, 30, 5))
    frame = box(1, 7, 30, 28, "K") - box(5, 11, 22, 20, "K") + stroke([(5, 30), (26, 11)], 4, "K")
    lid = box(1, 1, 30, 6, ramp[3]) + stack(stroke([(x, 6), (x + 3, 1)], 1, ramp[2]) for x in range(4, 28, 7))
    nails = stack(grid("K").at(x, y) for x in (3, 28) for y in (9, 32))
    return (boards + frame.shaded(ramp[:3], 1).outlined("e") + lid + nails).outlined().where(
        lambda x, y: 0 <= x < 32 and 0 <= y < 36)


def crates(name: str, ramp: str) -> Sheet:
    """Plain, and franked."""
    mark = oval(9, 14, 14, 14, "W").outlined() + oval(11, 16, 10, 10, "P") + grid(
        ".....W ....WW W..WW. WWWW.. .WW...").at(13, 18)
    return Sheet(f"sprites/{name}", 32, 36, [crate(ramp), crate(ramp) + mark])


def hatch() -> Sheet:
    frame = box(1, 1, 42, 43, "c").shaded("dcC").outlined() + box(5, 9, 34, 35, "K")
    stripes = box(4, 3, 36, 4, "y") + box(4, 3, 36, 4, "k").where(lambda x, y: (x + y) % 8 < 4)
    return Sheet("sprites/depot_hatch", 44, 45, [
        frame + stripes + stack(stroke([(x, 11), (x, 28), (x + sway * (x - 22) // 8, 41)], 4, "n").shaded("kns", 1)
                                for x in range(9, 38, 5)) for sway in (0, 1)])


def weighbridge() -> Sheet:
    plate = (box(1, 51, 62, 8, "l") + box(1, 59, 62, 3, "y")
             + box(1, 59, 62, 3, "k").where(lambda x, y: (x + y) % 8 < 4)).outlined()
    post = box(30, 20, 4, 31, "c").shaded("dcC", 1).outlined()
    dial = oval(20, 1, 24, 24, "T").shaded("tTY").outlined() + oval(23, 4, 18, 18, "W").outlined("e")
    dial += oval(23, 4, 18, 18, "G").where(lambda x, y: x > 34 and y < 14)
    return Sheet("sprites/depot_scales", 64, 64, [post + plate + dial + stroke([(32, 14), tip], 2, "K")
                                                  for tip in ((25, 14), (27, 8), (38, 9))])


def nixie_tube() -> Sheet:
    pipe = box(11, 1, 14, 18, "T").shaded("tTY").outlined() + box(9, 4, 18, 3, "T").shaded("EtT", 1).outlined()
    bell = oval(1, 14, 34, 32, "T").shaded("tTY").outlined() + oval(6, 19, 24, 22, "K").outlined("E")
    rings = [oval(18 - r, 30 - r, 2 * r, 2 * r, "c") - oval(19 - r, 31 - r, 2 * r - 2, 2 * r - 2, "c")
             for r in (10, 7, 4)]
    tick = stroke([(12, 30), (16, 34), (24, 25)], 3, "h")
    return Sheet("sprites/nixie_tube", 36, 48, [pipe + bell + inside for inside in (*rings, tick)])


def sheets() -> list[Sheet]:
    return [franker(), forkling(), nixie(), crates("depot_case", "EtTF"), crates("depot_freight", "bBaA"), hatch(),
            weighbridge(), nixie_tube(), *FOREMAN.sheets(), *ENGINEER.sheets()]
