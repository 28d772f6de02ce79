"""Those who live on the peaks."""

import math

from tools.art.sprites.features import EYE, EYE_CROSS, EYE_DIZZY, EYE_SHUT, pair, stunned
from tools.art.sprites.folk import Person
from tools.art.sprites.picture import Picture, blob, box, curve, grid, inked, oval, polygon, stack, stroke
from tools.art.sprites.sheet import Sheet, floating, grounded


def tobogguin() -> Sheet:
    body = inked("""
        ....nssnnn
        ..nssnnnnnnn
        .nsnnnnnnnnnn
        .nsnnnnnnnnnn
        nnnnnnnnnnnnn
        nnnnnnnnnnnnn
        nnnnnnWWWWWWn
        knnnnWWWWWWWW
        knnnnWWWWWWWWl
        knnnWWWWWWWWWl
        knnnWWWWWWWWWl
        knnnWWWWWWWWWl
        kknnWWWWWWWWll
        kknnlWWWWWWWll
        .kknnlWWWWWll
        kkkkknllllll
    """)
    helmet = inked("....W...... ....Wl..... ...WWl..... ..oYoRRR... .ooRRRRRRr. oRRRRRRRRrr RRRRRRrrrrrr")
    beak, gape = inked("yYYyyyoWW ooooRR"), inked("...yyyoW yYyyo rr ooooRRW")
    foot, flipper = inked("yyyo. ooooo"), inked("sn. snn nnn nnk .nk ..k")

    def upright(step: int, eye: Picture = EYE_CROSS, bill: Picture = beak) -> Picture:
        wing = flipper.at(1, 8) if bill is beak else flipper.turned().at(-5, 5 + step % 2 * 2)
        top = body + helmet.at(1, -6) + pair(eye, 4, 2) + bill.at(10, 7) + wing
        return foot.at(9, 16 - (step == 1)) + top.at((0, 1, 0, -1)[step], 0) + foot.at(2, 16 - (step == 3))

    def belly(kick: int) -> Picture:
        trunk = (oval(-6, 6, 24, 12, "n").shaded("kns") + oval(-3, 13, 20, 5, "W")).outlined()
        return (foot.turned().at(-9, 7 + kick * 2) + trunk + helmet.at(6, 0) + pair(EYE_CROSS, 9, 8)
                + beak.at(16, 13) + flipper.turned().at(-1, 9 - kick))

    sat = upright(0, EYE_DIZZY).without_rows(10, 11, 12, 13)
    return grounded("tobogguin", 40, 32, [*map(upright, range(4)), upright(0, bill=gape), upright(1, bill=gape),
                                          belly(0), belly(1), *stunned(sat, 7, -5)])


def snivel() -> Sheet:
    head = inked("""
        .....TTTTTT
        ...TTFFTTTTtt
        ..TFFTTTTTTttt
        .TTFTTTTTTTTttt
        .TTTTTTTTTTTttt
        TTTTTTTTTTTTtttt
        TTTTTTTTTTTTtttt
        tTTTTTTTTTTTtttt
        tTTTTTTTTTTTtttt
        ttTTTTTTTTTttttt
        .tttTTTTTtttttt
        ..ttttttttttttE
    """)
    muzzle = inked(".FFFFF.FFFFF. FFtFFFFFFFtFF FFFFtFfFtFFFF fFtFFf.fFFtFf .ffff...ffff.")
    tusks, nose = inked("Wl....Wl Wl....Wl Wl....Wl Wl....Wl W.....W."), inked(".mMm. mMmmm mmmmP .PPP.")
    hat = inked("....WW.. ...WWWl. ..aaBB.. .aaBBBBb aaBBBBBBb WAWAWAWAl")
    scarf = inked("hGhhGGhhGGhhGGgg GgGGggGGggGGggdd .hGG .GGg .hhG .G.g")

    def pose(back: int, up: int, eye: Picture, gape: int = 0) -> Picture:
        body = blob(f"-22,0! -20,-8 -8,-15 {-4 - back},{-22 - up} {12 - back},{-20 - up} 14,-8 12,0!", "t")
        tail = inked("tt..tt Etttt. .Ett.. ..Et..").at(-24, -8 - up // 2)
        mouth = oval(7, 9, 9, 4 + gape, "r").outlined() if gape else Picture()
        face = head + hat.at(2, -5) + mouth + pair(eye, 5, 2) + tusks.at(7, 12) + muzzle.at(5, 8) + nose.at(10, 6)
        return (tail + body.shaded("EtT", 3).outlined() + inked(".Ttt.. Ttttt. tttEEE").at(-3, -3)
                + (scarf.at(-1, 12) + face).at(-3 - back, -29 - up))

    return grounded("snivel", 64, 48, [pose(0, 0, EYE), pose(0, -1, EYE), pose(2, 2, EYE, 3), pose(5, 5, EYE_SHUT, 6),
                                       pose(-6, -4, EYE_SHUT, 7), pose(-2, -2, EYE_DIZZY)])


def dripfang() -> list[Sheet]:
    spike = inked("""
        AWWAAAAAAaaaB
        AWAAAAAAAaaaB
        AWAAAAAAAaaaB
        AWAAAAAAaaaaB
        AAAAAAAAaaaBB
        .AAAAAAAaaaB
        .AAAAAAaaaaB
        .AAAAAAaaaBB
        .AKKKKKKKKKB
        ..KWrWrWrWK
        ..AKrrrrrKB
        ..AAKKKKKBB
        ...mMmmRRr
        ...mMmRRRr
        ...mmRRRrr
        ....mRRRr
        ....mRRRr
        ....RRRrr
        .....WWl
        .....WWl
        .....WW
        ......W
    """)
    awake, asleep = spike + pair(EYE_CROSS, 2, 2), spike + pair(EYE_SHUT, 2, 2)
    growing = [(asleep & box(-1, cut, 16, 24, "K")).at(0, -cut - 1) for cut in (17, 11)]
    raft = (polygon([(0, 0), (36, 0), (32, 8), (18, 13), (4, 8)], "a").shaded("BaA") + box(0, 0, 36, 3, "W")).outlined()
    return [grounded("dripfang", 24, 24, [asleep, awake.at(-1, 0), awake.at(1, 0), *growing]),
            grounded("dripfang_floe", 40, 24, stunned(raft + pair(EYE_DIZZY, 13, 4, 6), 18, -4, 12))]


def curling_stone() -> Sheet:
    stone = (oval(0, 6, 30, 14, "S") + box(4, 8, 22, 12, "S")).shaded("sSl", 3)
    stone = (stone + (box(0, 12, 30, 3, "n") & stone) + grid("W...s......l ......W..s").at(7, 9)).outlined()
    handles = ([(9, 6), (9, 2), (22, 2)], [(15, 6), (15, 2), (16, 2)], [(21, 6), (21, 2), (8, 2)])
    cap = oval(7, 5, 16, 4, "G").shaded("gGh", 1).outlined()
    return grounded("glacier_stone", 32, 24, [stone + cap + stroke(line, 3, "G").shaded("gGh", 1).outlined()
                                              for line in handles])


def billows() -> Sheet:
    def billow(frame: int) -> Picture:
        turns = [(lump + frame / 4) * math.tau / 6 for lump in range(6)]
        ball = stack(oval(round(13 * math.cos(t)) - 9, round(13 * math.sin(t)) - 9, 18, 18, "W") for t in turns)
        ball += oval(-14, -14, 28, 28, "W")
        return ball.outlined("S") + ball.rim(5, 7, "A") + ball.rim(2, 3, "l")
    return floating("avalanche_billow", 48, 48, [billow(frame) for frame in range(4)])


def avalanche_face() -> Sheet:
    """Asleep twice, startled, and two of calling out."""
    def eyes(size: int) -> Picture:
        return stack(oval(x, 14 - size, 15, size + 4, "W").outlined().outlined() + oval(x + 7, 7, 6, 8, "K")
                     + box(x + 8, 8, 2, 2, "W") for x in (8, 30))

    def mouth(height: int) -> Picture:
        hole = oval(6, 27, 44, height, "k")
        teeth = stack(polygon([(x, 26), (x + 8, 26), (x + 4, 39)], "A").outlined("b") for x in range(9, 44, 10))
        return hole.outlined() + ((oval(16, 19 + height, 24, 14, "m").shaded("PmM") + teeth) & hole)

    nose = polygon([(25, 16), (54, 22), (25, 26)], "o").shaded("Roy").outlined()
    hat = inked("""
        ....PPmPPPPp..y
        ...PmPPPPPPpphyh
        ...PmPPPPPPpp.h
        ...yyyyyyyooog
        PPmPPPPPPPPPPppp
    """).at(19, -12)
    lids = curve("8,10 15,16 22,10", 2, "n") + curve("30,10 37,16 44,10", 2, "n")
    brows = stroke([(6, -3), (23, 3)], 4, "n") + stroke([(30, 3), (47, -3)], 4, "n")
    frames = [*(lids + oval(24, 31, size, size, "k") + nose for size in (6, 10)),
              eyes(16) + oval(22, 31, 12, 14, "k") + nose, *(eyes(12) + brows + mouth(h) + nose for h in (26, 33))]
    return Sheet("sprites/avalanche_face", 64, 80, [(frame + hat).at(4, 16) for frame in frames])


def fence() -> Sheet:
    def leaning(by: int) -> Picture:
        prop = stroke([(by * 2 // 3, -52), (22, -2)], 4, "t").shaded("EtT", 1).outlined()
        posts = stack(stroke([(x, -3), (x + by, -84 + abs(x))], 6, "t").shaded("EtT").outlined() for x in (-6, 0, 6))
        return prop + posts + stack(box(-10 + by * y // 84, -y, 20, 4, "s").shaded("nsS", 1).outlined()
                                    for y in (20, 62))
    stumps = leaning(0).where(lambda x, y: y > -9 - x * 5 % 7).outlined().where(lambda _, y: y < 1)
    return Sheet("sprites/avalanche_fence", 56, 96, [frame.at(28, 94) for frame in (*map(leaning, (0, 5, 7)), stumps)])


def tray() -> Sheet:
    return floating("avalanche_tray", 32, 8, [inked("""
        yy......................yYy
        .yYYYYYYYYYYYYYYYYYYYYYYyo
        ..oyyRyyRyyRyyRyyRyyRyyoo
        ...tttttttttttttttttttt
    """)])


def chair() -> Sheet:
    hanger = stroke([(0, -52), (0, -46), (-17, -40), (-18, -4)], 2, "l").shaded("sSl", 1).outlined()
    back = stack(box(-17, y, 32, 3, "R").shaded("rRo", 1).outlined() for y in (-20, -14))
    seat = (box(-20, -6, 40, 4, "W") + box(-20, -2, 40, 3, "R") + box(-20, 1, 40, 1, "r")).outlined()
    grip = box(-3, -55, 7, 4, "y").shaded("oyY", 1).outlined()
    return Sheet("sprites/avalanche_chair", 44, 60, [(back + hanger + seat + grip).at(22, 56)])


IVOR = Person("ice_cream_ivor", inked("""
    ......WWW
    ....WWWWWWWl
    ..WWWWWWWWWWll
    .WWWWWWWWWWWWll
    .mmmmmmmmmmmmmP
    .EEFFFFFFFFFFFF
    cCCFFFFFFFFFFFFF
    CACCFFFFFFFFFFFF
    CCCcFFFFFFFFFFFF
    cCccFFFFFFFRRFFF
    .ccfFFMMFFRRRRFM
    ..ffFFFFFFFFFFFF
    ..ffFFFFFFFFFFFF
    ...ffFFFFFFFFFF
    .....fffFFFFf
"""), inked("""
    ...WWCcCcWW
    ..WmWWmWWmWl
    .WWmWWmWWmWll
    .WWmWWmWWmWll
    WWWmWWmWWmWlll
    WWWmWWmWWmWlll
    WWWWWWWWWWWlll
    WWWWWllllWWlll
    .WWWWlWWlWWll
    .llllllllllll
"""), eyes=(7, 6), mouth=(9, 12), sleeve="W", hand="C", backdrop="pP", worn=grid("E........E .EEEEEEEE.").at(6, 10))

MISS_LANCHE = Person("miss_lanche", inked("""
    ....PPmPPPPp..y
    ...PmPPPPPPpphyh
    ...PmPPPPPPpp.h
    ...yyyyyyyooog
    PPmPPPPPPPPPPppp
    ..AAAAAAAAAAAl
    .WWWWWWWWWWWWWl
    WWWWWWWWWWWWWWWl
    WWWWWWWWWWWWWWWl
    WWWWWWWWWWWWWWWl
    AWWWMMWWWWWWWWWl
    AWWWMMWWWWWWWWAl
    .AWWWWWWWWWWWWA
    ..AAWWWWWWWWWA
    ....lAAAAAAl
"""), inked("""
    ....WWWWWWWW
    ..WWWWWWWWWWAl
    .WWWWWWWWkWWWAl
    WWWWWWWWWWWWWAAl
    WWWWWWWWWWWWWAAl
    WWWWWWWWWkWWWAAl
    WWWWWWWWWWWWWAAl
    WWWWWWWWWWWWAAAl
    AWWWWWWWWkWWAAll
    AAWWWWWWWWWAAAll
    .AAAWWWWWAAAAll
    ..llAAAAAAAlll
"""), eyes=(6, 6), mouth=(8, 11), sleeve="E", hand="P", leg_height=0, worn=inked("yoooooo ooRR").at(11, 9))


def sheets() -> list[Sheet]:
    return [tobogguin(), snivel(), *dripfang(), curling_stone(), billows(), avalanche_face(), fence(), tray(),
            chair(), *IVOR.sheets(), *MISS_LANCHE.sheets()]
