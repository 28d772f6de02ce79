"""The creatures of the village and the treetops."""

from tools.art.sprites.features import EYE, EYE_CROSS, EYE_DIZZY, EYE_SHUT, pair, stunned
from tools.art.sprites.picture import Picture, Point, all_inked, grid, inked, oval, stack, stroke
from tools.art.sprites.sheet import Sheet, grounded


def trundle() -> Sheet:
    shell = inked("""
        .....W....W
        .....WW...WW
        W...lWW..lWW
        WW..lWWoRlWW...W
        lWWooooRRRRRR.WW
        .lWoYoRRkRRRRlWW
        .ooYoRRkkRRRkRl
        .oRoRRkkRRRkkRrr
        oRRRRRkkRRkkRRrrr
        oRRRRkkRRRkkRrrrr
        RRRRRkkRRkkRRrrrr
        rRRRRkkRrkkrrrrrr
        .rrrrkkrrkkrrrrr
    """).at(0, -2)
    head = inked("""
        ..PPPPP
        .PPPPPPP
        PPPPPPPPP
        PPPPPPPPP
        pPPPPPPPP
        pPPKKKKKK
        ppKWKWKWK
        .pppppp
    """)
    jaw = inked("lWWW. ...WW ....W")
    foot = inked("y.. yyo")

    def pincers(gape: int) -> Picture:
        return jaw.at(22, 5 - gape) + jaw.upturned().at(22, 9 + gape)

    def walk(step: int) -> Picture:
        gait = [(1, 0), (0, 0), (-1, 0), (0, -1)]
        feet = stack(foot.at(2 + 5 * i, 12).at(*gait[(step + 2 * i) % 4]) for i in range(3))
        return feet + (shell + pincers(step // 2) + head.at(14, 3) + pair(EYE_CROSS, 14, 2)).at(0, step % 2)

    kicking = stack(foot.upturned().at(2 + 5 * i, 1 - i % 2) for i in range(3))
    blunted = shell.where(lambda _, y: y > 0).swapped("Wl", "rr")
    capsized = kicking + blunted.upturned().at(0, 2) + head.at(14, 6) + pair(EYE_DIZZY, 15, 5)
    return grounded("trundle", 32, 24, [*map(walk, range(4)), *stunned(capsized, 14, -3)])


def inchling() -> Sheet:
    ring = inked("""
        .hhh.
        hYhhG
        hhhGG
        hhGGG
        GGGGg
        .ygy.
    """)
    head = inked("""
        ..hhhhhh
        .hhhhhhhh
        hhhhhhhhhh
        hhhhhhhhhh
        hhhhhhhhhh
        GhMhhhhhhh
        GGhhKhhKhh
        .GGhhKKhG
        ..GGGGGG
    """)
    nightcap = inked("""
        ......PmWWm
        ....WWmmWWmm
        ...mWWPmmWWmm
        .YY...PPmlWmmW
        YYYy.WWWWWWWWWW
        .yy..llll
    """)
    sleepy = grid("KKK.KKK WKK.WKK WWW.WWW")
    dizzy = grid("KK...KK ..K.K.. KK...KK")

    def worm(rings: list[Point], x: int, y: int, eyes: Picture) -> Picture:
        return stack(ring.at(*point) for point in rings) + (head + nightcap.at(-5, -5) + eyes.at(3, 2)).at(x, y)

    flat = [(0, 0), (4, 0), (8, 0), (12, 0), (16, -1)]
    return grounded("inchling", 32, 24, [
        worm(flat, 18, -6, sleepy),
        worm([(2, 0), (5, -2), (9, -3), (13, -2), (16, 0)], 18, -5, sleepy),
        worm([(5, 0), (6, -4), (9, -8), (13, -5), (15, 0)], 18, -4, sleepy),
        *stunned(worm(flat, 18, -3, dizzy), 18, -12),
    ])


def dropnut() -> Sheet:
    cup = inked("""
        ........tE
        .......tE..hhG
        .......tE.hGg
        ...tttttttEE
        .ttTtTtTtEtEEE
        tTtTtEtEtEtEEeE
        ttEtEtEtEEEeEeE
        .EEEEEEeeeeeee
    """)
    nut = inked("""
        .ttttttttttttt
        .TYTTTTTTTTTTt
        .TYTTTTTTTTTTt
        .TTTTTTTTTTTTt
        .TTTTTTTTTTTtt
        .TTTTTTTTTTTtt
        ..TTTTTTTTTtt
        ..tTTTTTTTttt
        ...ttTTTtttt
        .....ttttt
        .......E
    """).at(0, 8)
    frown, yell = grid(".KKK. K...K").at(5, 15), grid(".KKK. KWWWK KrRrK .KKK.").at(5, 14)
    foot = inked("oo.. oooo")

    def acorn(eye: Picture, mouth: Picture) -> Picture:
        return nut + pair(eye, 3, 9) + mouth + cup

    def walk(left: int, right: int) -> Picture:
        return foot.at(9 + right, 17 - abs(right)) + acorn(EYE_CROSS, frown).at(0, -1) + foot.at(2, 17 - left)

    return grounded("dropnut", 24, 32, [
        acorn(EYE_SHUT, frown), acorn(EYE_CROSS, frown), acorn(EYE, yell),
        walk(0, 0), walk(2, 0), walk(0, 2), *stunned(acorn(EYE_DIZZY, frown), 7, -4),
    ])


def peckish() -> Sheet:
    body = inked("""
        .........PPmmmm
        ......PPmmmmmmmm
        m...PPmmPPPPPPPPP
        Pm.PmmPPPPPPPPPPP
        pPPPPPPPPPPPPPPPPP
        mpPPPPPPPPPPPPMMMM
        PPpPPPPPPPPPMMMWWM
        .ppPPPPPPPPMMMMWWM
        ...PPPPPPPPMMMMMMM
        ...pPPPPPPPMMMMMMm
        ....pPPPPPPMMMMMm
        .....ppPPPPmMMmm
        .......pppppmm
    """)
    head = inked("""
        .R.R
        ..RRoR
        ..mmmmP
        .mmPPPPP
        mmPPPPPPP
        mPPPPPPPP
        PPPPPPPPP
        PPPPPPPPP
        .PPPPPPP
    """)
    shut, agape, down = all_inked("""
        YYYy... YYYyyy. YYy....
        Yyyyyy. yyyy... Yyyy...
        yyyyyyy r...... oyyyy..
        ooooo.. rR..... .ooyy..
        ....... ooooo.. ...oy..
    """)
    folded, raised, lowered = all_inked("""
        ......... m.m...... .........
        ......... mmmm..... .........
        ......... PmmmM.... .........
        ......... mPmmmM... .........
        ......... .PPmmmM.. .........
        ...mmMM.. ..PPmmm.. ...mMMm..
        mmmmmmmm. ...PPPm.. ..mmmmmm.
        .PPmmmmP. ......... .mmmmmmP.
        ..PPPPP.. ......... .mmmmPP..
        ......... ......... mmPmPP...
        ......... ......... mPmPP....
        ......... ......... P.P......
    """)
    foot = inked(".o.. .o.. yyyy")
    feet = foot.at(6, 13) + foot.at(11, 13)

    def bird(wing: Picture, beak: Picture = shut, bow: Point = (0, 0), eye: Picture = EYE_CROSS) -> Picture:
        return body + (head.at(11, -6) + beak.at(19, -1) + eye.at(15, -3)).at(*bow) + wing

    rest = folded.at(3, 0)
    return grounded("peckish", 40, 32, [
        feet + bird(rest), feet + bird(rest, agape, (1, 2)), feet + bird(rest, down, (4, 11)),
        bird(raised.at(3, -3)), bird(rest.at(0, -1)).at(0, -1), bird(lowered.at(3, 1)).at(0, -2),
        feet + bird(raised.at(3, -4), agape, eye=EYE),
        *stunned(bird(lowered.at(3, 1), agape, (1, 3), EYE_DIZZY).at(0, 3), 15, -4),
    ])


def gumdrop() -> Sheet:
    squat, plain, tall = all_inked("""
        ...................... .................. .....MMMM.....
        ...................... .................. ...MMWMMMmm...
        ...................... .................. ..MWWMmmmmmm..
        ...................... ......MMMMMm...... ..MWMmmmmmmm..
        ...................... ....MMWMMmmmmm.... .MMMmmmmmmmmP.
        ...................... ...MWWMmmmmmmmm... .MMmmmmmmmmmP.
        ...................... ..MWWMmmmmmmmmmP.. .MmmmmmmmmmmP.
        .......MMMMMMmm....... ..MMMmmmmmmmmmmP.. .MmmmmmmmmmmP.
        ....MMMWMMmmmmmmmm.... .MMmmmmmmmmmmmmmP. .MmWmmmmmmmmP.
        ..MMWWMmmmmmmmmmmmmP.. .MmWmmmmmmmmmmmmP. .MmmmmmmmmmmP.
        .MMWMmmmmmmmmmmmmmmmP. .MmmmmmmmmmmmmmmP. .MmmmmmmmmmmP.
        .MMmmmmmmmmmmmmmmmmmP. .MmmmmmmmmmmmmmmP. .MmmmmmmmmmmP.
        MMmmWmmmmmmmmmmmmmmmPP MMmmWmmmmmmmmmmmPP .mmWmmmmmmmPP.
        MmmmmmmmmmmmmmmmmmmmPP MmmmmmmmmmmmmmmmPP ..mmmmmmmmPP..
        mmWmmmmmmmmmmmmmmmPPPP mWmmmmmmmmmmmmPPMP ..PmmmmmPPMP..
        PmmmmmmmmmmmmmPPPPPMMP PmmmmmmmmmPPPPMMPP ...PPPPPPMP...
        .PPPPPPPPPPPPPPPPPPPP. .PPPPPPPPPPPPPPPP. .....PPPP.....
    """)
    grin = grid("KKKKKKK .KWKWK. ..KKK..")
    gape = grid("KKKKKK KWrrWK KrrrrK .KRRK. ..KK..")
    return grounded("gumdrop", 24, 24, [
        plain + pair(EYE_CROSS, 6, 6) + grin.at(7, 12),
        (squat + pair(EYE_CROSS, 8, 8) + grin.at(9, 14)).at(-2, 0),
        (tall + pair(EYE, 4, 3) + gape.at(5, 9)).at(2, -2),
        plain + pair(EYE, 6, 4) + gape.at(8, 10),
        *stunned((squat + pair(EYE_DIZZY, 8, 8) + grid(".K.K. K.K.K").at(10, 14)).at(-2, 0), 9, 2),
    ])


def puffle() -> Sheet:
    fluff = inked("""
        .....W..W
        ...W.WWYW.Y
        ...WWWYYYYY
        .WWWYYYYYYYYY
        ..WYYYYYYYYYy
        WWYYYYYYYYYYYy
        .YYYYYYYYYYYY
        YYYYYYYYYYYYYy
        .yYYYYYYYYYYy
        yyyYYYYYYYYyyy
        ..yyyYYYYyyy
        ..y.yyyyyy.y
    """)
    face = grid("..WK..WK. ..KK..KK. ..KK..KK. MM..r...M").at(4, 4)
    glee = grid("..K...K.. .K.K.K.K. ......... MM.rrr..M ....R....").at(4, 4)
    heart = inked("mM.mm mmmmm .mmm. ..m..")
    foot = inked("ooo")

    def feet(left: int, right: int) -> Picture:
        return foot.at(3, 12 - left) + foot.at(8, 12 - right)

    return grounded("puffle", 24, 24, [
        feet(0, 0) + fluff + face, fluff + face + feet(2, 0), (fluff + face).at(0, -1) + feet(0, 2),
        feet(0, 0) + (fluff + glee).without_rows(3, 9), (fluff + glee).at(0, -1) + feet(1, 1) + heart.at(11, -7),
        *stunned(fluff.at(0, 1) + grid("K.K.K.K .K...K. K.K.K.K").at(5, 6), 7, -3),
    ])


def rammy() -> Sheet:
    wool = inked("""
        ......WWW..WWWW
        ...WWWWWWWWWWWWW.WW
        ..WWWWWWWlWWWWWWWWWW
        ..WWlWWWWWllWWWWWWWW
        WWWWWllWWWWWWWWWWWWW
        WWWWWWWWWWWWWlWWWWWW
        .lWWWWWWlWWWWWllWWWW
        ..WWlWWWWllWWWWWWWWl
        .WWWWllWWWWWWWWWWWll
        .lWWWWWWWWWlWWWWWlll
        .llWWWlWWWllllWWlllS
        ..llllSllllSllllllS
        ...SSS.SllS.SSllSS
    """)
    head = inked("""
        ..WWWWW
        .WWWWWWWW
        .WWlWWllW
        .sSSSSSSS
        .sSSSSSSSS
        .sSSSSSSSSS
        .sSSSSSSSSMM
        .ssSSSSSSSKM
        ..ssSSSSSSSS
        ...sssKKKKK
        .....sssss
    """)
    horn = inked("""
        ..YYYyy
        .Yyoyyoy
        Yyyt.ttt
        Yot.Yy
        yyt..yt
        yoyyyot
        .ttttt
    """)
    shin = inked("Ss Ss Ss nn")
    puff = inked(".W. WWl .l.")

    def ram(stride: int, bow: Point = (0, 0), eye: Picture = EYE_CROSS) -> Picture:
        legs = stack(shin.at(x + stride * way, 12 - (stride * way > 0))
                     for x, way in ((7, -1), (17, 1), (4, 1), (14, -1)))
        return legs + wool + (head + eye.at(5, 3) + horn.at(-4, 0)).at(17 + bow[0], -3 + bow[1])

    slumped = wool.at(0, 3) + (head + EYE_DIZZY.at(5, 3) + horn.at(-4, 0)).at(17, 4)
    return grounded("rammy", 40, 32, [
        ram(0), ram(1, (0, 1)), ram(0), ram(-1, (0, 1)),
        ram(0, (0, 4)) + puff.at(30, 11), ram(2, (2, 5)) + puff.at(-3, 12), ram(-2, (3, 4)),
        *stunned(slumped, 19, -1),
    ])


def blimpet() -> Sheet:
    shell = oval(0, -3, 36, 20, "c").where(lambda _, y: y > 1).shaded("cCA", 3)
    shell += shell.where(lambda x, y: (x + (y - 2) ** 2 * (x - 17) // 300) % 8 < 3).swapped("cCA", "lWW")
    shell += inked("""
        ...YYYYy
        .YYyttttyy
        YyttYYYytyy
        YytYyttyoto
        YytyytYyoto
        yyotoooott
        .oootttto
    """).at(12, 5)
    deck = inked("""
        YTTTTTTtTTTTTTTtTTTTTTTtTTTTTTTtTTTT
        tttttttEtttttttEtttttttEtttttttEtttt
    """)
    snail = inked("""
        ................................YYYYY
        ...............................YYYYYYY
        ..............................YYYYYYYYY
        ..............................YYMYKYYYK
        .............................yYYYYYKKKY
        YY..........................yyYYYYYYYy
        .YYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYyyy
        ...yyYYYYYYYYYYYYYYYYYYYYYYYYYYyyyy
        ......yyyy.yyyyy.yyyyy.yyyyy.yyy
    """).at(5, 11)
    blades = all_inked("""
        Ro .. .. ..
        Ro .. .. Wl
        Ro Ro .. Wl
        Ro Ro .. Wl
        yy yy yy yy
        Wl Wl .. Ro
        Wl Wl .. Ro
        Wl .. .. Ro
        Wl .. .. ..
    """)

    def drift(step: int) -> Picture:
        stalks = stack(stroke([(x, 11), (x, 7 + lag)], 1, "y").outlined() + EYE.at(x - 1, 3 + lag)
                       for x, lag in ((42, step // 2), (38, (step + 1) // 2 % 2)))
        return inked("SSSS").at(-3, 8) + blades[step].at(-4, 4) + stalks + snail + shell.outlined() + deck

    return Sheet("sprites/blimpet", 56, 22, [drift(step).at(10, 1) for step in range(4)])


def sheets() -> list[Sheet]:
    return [trundle(), inchling(), dropnut(), peckish(), gumdrop(), puffle(), rammy(), blimpet()]
