"""The creatures of the caves and the Works, and what they throw."""

import math

from tools.art.sprites.features import EYE_DIZZY, pair, stunned
from tools.art.sprites.picture import Picture, all_inked, box, grid, grids, inked, oval, polygon, stack, stroke
from tools.art.sprites.sheet import Sheet, floating, grounded


def sprocket() -> Sheet:
    def spike(angle: float) -> Picture:
        corners = [(round(13 + radius * math.cos(angle + turn)), round(13 + radius * math.sin(angle + turn)))
                   for radius, turn in ((7, -0.42), (12.4, -0.03), (12.4, 0.03), (7, 0.42))]
        return polygon(corners, "l")

    hub = oval(5, 5, 16, 16, "S").shaded("sSl") + oval(7, 7, 12, 12, "R").shaded("rRo", 1).outlined("k")
    face = grid("""
        KK......KK
        YYKK..KKYY
        YYYK..KYYY
        .YKY..YKY.
        ..........
        ..KKKKKK..
        ..KWKWKW..
    """).at(8, 9)

    def roll(step: int) -> Picture:
        teeth = stack(spike((tooth + step / 4) * math.tau / 8) for tooth in range(8))
        return (teeth.shaded("SlW", 1) + hub + face).outlined()

    return Sheet("sprites/sprocket", 26, 26, [roll(step) for step in range(4)])


def glowmoth() -> Sheet:
    wings = all_inked("""
        .AAA...... .......... ..........
        AACCAA.... .......... ..........
        ACYYCCA... .......... ..........
        ACYpYCCA.. .......... ..........
        cCCYYCCC.. ..AAAAA... ..........
        .cCCCCCCC. AACYYCCAA. ..........
        ..ccCCCCCC ACYpYCCCCC ......AACC
        ....cccCCC .cCCCCCCCC ...AAACCCC
        ...ACCCCcc ..ccccCCcc .AACCCCCCc
        ..ACYCCc.. ....ACCc.. ACCYYCCCc.
        ..cCCcc... ....ccc... ACYpYCCc..
        ...cc..... .......... cCYYCcc...
        .......... .......... .cccc.....
    """)
    body = inked("""
        .PmmmmP
        PmmPPPPP
        PPPPPPPP
        PPPPPPPP
        pPPPPPPp
        .pWppWp
        .MMMMMm
        ..yyyy
        .YWYYYy
        .yyyyyo
        ..YYYy
        ...yo
    """).at(10, 3)
    feelers = grid("YY......YY .YY....YY. ...y..y...").outlined().at(9, -1)

    def moth(wing: Picture, eye: Picture) -> Picture:
        return wing + wing.moved(lambda x, y: (27 - x, y)) + feelers + body + eye.at(10, 4)

    glare, dizzy = grid("YY....YY YKY..YKY .YY..YY."), grid("W.W..W.W .W....W. W.W..W.W")
    return grounded("glowmoth", 32, 24, [
        *(moth(wings[beat], glare) for beat in (0, 1, 2, 1)),
        *stunned(moth(wings[2], dizzy).swapped("ACc", "lSs"), 14, -4),
    ])


# Red-hot, and stuck with nails.
CLOD = grid("""
    ....WK
    .WKKlKKKW
    .KloRRRlK
    .KoyyoRrK
    KKoyYoRrlW
    WlRooRRrKK
    .KRRRRrrK
    .KlrrrrlK
    .WKKKlKKW
    ....KW
""")


def lobber() -> Sheet:
    body = inked("""
        ...ttttttttt
        ..ttttttttttt
        ..tttttttttTTTT
        .ttttttttTTTTTTT
        .tttttttTTTTTTTT
        .ttttttttTTKKKK
        EtttttttttTTWW
        EttBttttttBtWl
        EttBttttttBtt
        EtaBBBBBBByBt
        EbBBBBBBBBBBB
        bbBBBBBBbbBBB
        bbBBBBBBBBBBb
        .bbBBBBBBBbb
        ..bbbbbbbbb
    """)
    hat = inked("""
        .....YYYy
        ...YYWYyyyy.lA
        ..YYYyyyyyySWW
        ..YyyyyyyyoslA
        .yyyyyyyyooo
        yyyyyyyyyyyyyyy
    """).at(0, -5)
    nose, paw, foot = inked("MMm Mmm").at(15, 2), inked("fFW ffl fFW"), inked(".fFF. fffFW")
    goggles, dizzy = grid("KKKKKKKK ...KAWKW ...KKKKK").at(3, 1), grid("K.K .K. K.K").at(7, 2)

    def mole(hand: tuple[int, int], step: int = 0, held: Picture = Picture()) -> Picture:
        x, y = hand
        limb = stroke([(4, 8), hand], 3, "t").outlined("e") + held.at(x - 3, y - 7) + paw.at(x - 1, y - 1)
        return (foot.at(8 + step, 14 - (step > 0)) + body + goggles + nose + hat + limb
                + foot.at(1 - step, 14 - (step < 0)))

    seated = (body + dizzy + nose + hat.at(-2, -1)).without_rows(9, 10).at(0, 1) + foot.turned(3).at(13, 11)
    return grounded("lobber", 40, 32, [
        mole((5, 11)), mole((3, 11), 1), mole((7, 10), -1),
        mole((-4, 8), 0, CLOD), mole((-4, 0), -1, CLOD), mole((17, 8), 1), *stunned(seated, 7, -7),
    ])


def parcelisk() -> Sheet:
    lid, base = inked("""
        ......RR..RR
        .....R.RRRR.R
        YYYYYYYYRrYYYYYYYT
        YTTTTTTTRrTTTTTTTt
        YTTTTTTTRrTTTTTTTt
        YTTTTTTTRrTTTTTTTt
        YTTTTTTTRrTTTTTTTt
        RRRRRRRRRrRRRRRRRr
    """), inked("""
        TTTTTTTTRrTTTTTTTt
        TTWWWWTTRrTTTTTTTt
        TTWssWTTRrTTTTTTTt
        TTWWWWTTRrTTTTTTTt
        TTTTTTTTRrTTTTTTTt
        ttttttttrrtttttttE
    """).at(0, 9)
    fangs = grid("WWl.WWl.WWl.WWl .W...W...W...W.")
    tongue = inked("mmMMMm. .mmmmmm .....mm")
    foot = inked("P... PPPm")
    glare = grid("KK.......KK KhKK...KKhK KhhhK.KhhhK .KKK...KKK.").at(4, 3)

    def beast(gape: int, stride: int) -> Picture:
        top = (lid + glare + fangs.at(2, 9)).moved(lambda x, y: (x, y - gape // 2 - gape * max(x, 0) // 30))
        maw = polygon([(0, 8 - gape // 2), (16, 8 - gape), (16, 9), (0, 9)], "K") + box(2, 7, 9, 1, "r")
        jaws = maw + base + top + (fangs.upturned().at(3, 6) if gape > 4 else Picture())
        return foot.at(3 - stride, 13) + foot.at(11 + stride, 13) + jaws.at(0, -3)

    return grounded("parcelisk", 32, 32, [
        lid + base, base + box(0, 6, 18, 3, "K") + lid.at(0, -3) + grid("hhK..hhK hhK..hhK").at(8, 6),
        beast(8, 0), beast(2, 0), beast(6, 2), beast(4, -1),
        *stunned(base + lid + pair(EYE_DIZZY, 7, 3, 6) + tongue.at(13, 9), 9, -4),
    ])


def stampbot() -> Sheet:
    head = inked("""
        ....oRR
        ....RRr
        .....S
        .WlllllllS
        WlllllllllS
        llKKKKKKKKK
        lSKKKKKKKKK
        lSKKKKKKKKK
        llKKKKKKKKK
        SlllsWsWsWs
        .SSSSSSSSs
    """)
    body = inked("""
        ACCCCCCCCCc
        CCCCCCCyyCc
        CCCCCCCyoCc
        CCCCCCCCCCc
        CCCCCCCCCcc
        CKyKyKyKyKc
        ccccccccccd
    """).at(0, 12)
    keys = all_inked("""
        YYy.. ..... .....
        Y.y.. .Yy.. .....
        yyyyy .yyyy .Yyyy
        y.o.. .yo.. .....
        yoo.. ..... .....
    """)
    gun = inked("ll......S lSWWWWlSl SsSSSSssS ........s")
    foot = inked(".Ss.. oRRRR RRRrr")
    eyes = dict(zip(("calm", "hot", "dead"), grids("""
        hh..hh. RR...RR l.l.l.l
        hh..hh. oYR.RYo .l...l.
        ....... ....... l.l.l.l
    """), strict=True))

    def robot(step: int, mood: str = "calm", recoil: int = 0) -> Picture:
        stride = (0, 2, 0, -2)[step]
        top = keys[(0, 1, 2, 1)[step]].at(-6, 13) + body + head + eyes[mood].at(3, 6) + gun.at(4 + recoil, 13)
        return foot.at(6 + stride, 20 - (stride > 0)) + top.at(0, step % 2) + foot.at(-stride, 20 - (stride < 0))

    flash = inked("..Y. YYWY YWWW YYWY ..Y.").at(13, 12)
    slumped = keys[2].at(-6, 17) + body.at(0, 4) + (head + eyes["dead"].at(3, 6)).at(2, 6) + foot.turned(3).at(12, 18)
    return grounded("stampbot", 32, 32, [
        *map(robot, range(4)), robot(0, "hot", 3), robot(0, "hot", -1) + flash, *stunned(slumped, 7, 2),
    ])


def sheets() -> list[Sheet]:
    rivet = inked("Yo..... YYWWYYo yoyyoor or.....")
    return [
        sprocket(), glowmoth(), lobber(), parcelisk(), stampbot(),
        floating("clod", 10, 10, [CLOD.turned(turn).swapped("yo", "Yy" if turn % 2 else "yo") for turn in range(4)]),
        floating("rivet", 10, 8, [rivet, rivet.swapped("Yyo", "WYy")]),
    ]
