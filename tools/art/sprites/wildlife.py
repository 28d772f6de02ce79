"""The harmless animals: birds, those that hide, and insects."""

from tools.art.sprites.picture import Picture, Point, all_inked, grid, inked
from tools.art.sprites.sheet import Sheet, floating, grounded

# ---- Birds ----

PUFFIN = inked("""
    ...sssn
    ..sSWWWn
    ..sWWWWWyo
    ..sWWWWWyoo
    ..snWWWlyo
    .ssnnnnn
    .snnWWWWW
    ssnnWWWWWl
    snnnWWWWWl
    nnnnWWWWll
    nnnnlWWll
    ...o..o
    ...oo.oo
""")
PIGEON = inked("""
    .......aaBB
    ......aBBByB
    ......bbbbbbbb
    ......SlllSS
    ......SlllSSW
    ......SSlSSSff
    ......cCCcPc
    ss..sSSlllllS
    sSSsSlSSslllS
    .ssSsSsSsllSS
    ...ssssslSSs
    .......f.f
    .......ffff
""")
CANARY = inked("""
    .....lWlS
    ....lWllSSY
    ....llSSSsY
    ...ssssssss
    ....YYYYyy
    ....YYYYyyoo
    ....yYYyyyo
    y..yyyYYYy
    yyyTyyTYYy
    .TyTTTYYyy
    ...TTyyyT
    .....f.f
    .....ffff
""")
FINCH = inked("""
    ...WW
    ...WlCc
    ....CCccc
    ...WWWlllS
    ...SSMMMMM
    ...SSMMMMmT
    ...SSmMMmmT
    s.SlSSmmmmm
    ssSlSsmMmmP
    .nssslWmmP
    ...sslWlS
    .....t.t
    .....tttt
""")
RAISED, LOWERED = all_inked("""
    SS.... ..ssss
    sSS... .sSSsn
    .ssS.. sSSsn.
    ..sssn SSn...
""")


def bird(name: str, body: Picture, eye: Point, shoulder: int, feathers: str) -> Sheet:
    """Three frames on a perch, and two on the wing. `feathers` is the wing's ramp, from its shadow up."""
    asleep = body + grid("KK").at(eye[0] - 1, eye[1] + 1)
    awake = body + grid("K K").at(*eye)
    flying = [awake + wing.swapped("nsS", feathers).at(shoulder, y) for wing, y in ((RAISED, 3), (LOWERED, 7))]
    return grounded(name, 24, 20, [asleep, asleep.without_rows(8), awake, *flying])


# ---- Those that hide ----

MOLE = inked("""
    ....SSss
    ..SSSssssn
    .SSsssssssn
    .SsWWWsWWWn
    .SsWKWsWKWn
    .ssWKWsWKWn
    .ssssMMmssn
    .ssssMmmssn
    .sssssWssnn
    FFfsssssnFFf
    FfFfssssFfFf
    .sssSSSssnn
    .sssSSSssnn
""")
MOLEHILL = inked("""
    ....T.tT..Tt.t
    ..tTTttttTtttEE
    .tTtttEttttEttEE
    tTttEttttEtttEEeE
    tttEEtEEEEEEEEeeee
""")
HARE = inked("""
    .WW...WW
    WWMl.WWMl
    WWMl.WWMl
    WWMl.WWMl
    .WMl.WMl
    .WWWWWWl
    WWWWWWWWl
    WWWKWWWKl
    WWWKWWWKl
    WWMWWmWWM
    .WWWlllWl
    .BaaaBBBb
    .WWBbWWll
    WWWBbWWWll
    WWWWWWWWll
    WWWWWWWlll
""")
DRIFT = inked("""
    ....WWW....WWA
    ..WWWWWWWWWWWAA
    .WWWWAWWWWWWAAAa
    WWWAAAAAWWAAAAaaa
""")
MOUSE = inked("""
    .llS...llS
    lMMmS.lMMmS
    lMmmSSSMmmS
    .SSllllSSs
    ..llKllKS
    ..llKllKSS
    ..lllllSSmm
    ...SlWWSs
    ..FSllSsF
    ...SllSs
    ...SllSs
""")
BOOT = inked("""
    TTTTTtttE
    .tTtttEE
    .tTttyEy
    .tTttEyEE
    .tTttyEyTTtt
    .ttttttttTtttE
    .tttttttttttEE
    .EEEEEEEEEEEEe
    .eeee..eeeeee
""")
BOOKWORM = inked("""
    ...MMMm
    ..MMMMmm
    .yyyMyyyP
    yWKWyWKWy
    yWKWyWKWy
    .yyymyyy
    ..MmrrmP
    ...mmPP
    ..MMmP
    ..mmPP
    ..MMmP
    ...mmPP
    ...MMmP
""")
BOOKS = inked("""
    ..CcccccccccC
    ..cdTTTTTTTT
    ..ddddddddddd
    tTttttttttttttt
    .FFFFFFFFFFTtyE
    .TTTTTTTTTTTtyE
    EEEEEEEEEEEEEEe
""")
SHELL = inked("""
    ...AACC
    .AACCCCCc
    .ACCcccCCc
    ACCcCAAcCc
    ACCcCcCcCc
    CCCcCCccCc
    .CCCcccCcd
    .cCCCCCcd
    ..cccddd
""")
SNAILS = all_inked("""
    ...........WWW.WWW ...........WWW.WWW .................. ..................
    ...........WKW.WKW ...........WWK.WWK ...........WWW.WWW ..................
    ...........WWW.WWW ...........WWW.WWW ...........WKW.WKW ..................
    ............F...f. ............F...f. ...........WWW.WWW ..................
    ............FFFFf. ............FFFFf. ............FFFFf. ...........WWW.WWW
    ...........FFFFFFf ...........FFFFFFf ...........FFFFFFf ...........WKW.WKW
    ...........FFFErFf ...........FFFErFf ...........FFFErFf ...........WWW.WWW
    ..FFFFFFFFFFFFFff. ..FFFFFFFFFFFFFff. ..FFFFFFFFFFFFFff. ....FFFFFFFFFFFff.
    ffffffffffffffff.. .fffffffffffffff.. ffffffffffffffff.. ...fffffffffffff..
""")


def hider(name: str, animal: Picture, home: Picture, x: int, depths: tuple[int, int, int]) -> Sheet:
    """Three frames of looking about, one of ducking and one of hiding. It is `depths` px deep in its home."""
    left, top, _, _ = home.bounds()

    def sunk(pose: Picture, depth: int) -> Picture:
        return pose.standing(left + x, top + depth).where(lambda _, y: y <= top + 2) + home

    out, ducking, hidden = depths
    frames = [sunk(animal, out), sunk(animal, out + 1), sunk(animal.mirrored(), out)]
    return grounded(name, 24, 24, [*frames, sunk(animal, ducking), sunk(animal, hidden)])


def snail() -> Sheet:
    frames = [body + SHELL.at(1, dip - 2) for body, dip in zip(SNAILS, (0, 0, 1, 1))]
    peeping = frames[-1].at(-4, 1).where(lambda x, y: x > 7 and y < 10) + SHELL.at(1, 0)
    return grounded("wild_snail", 24, 24, [*frames, peeping])


# ---- Insects ----

BUTTERFLY = all_inked("""
    WW...WW .W...W. ..W.W..
    WAW.WAW .WA.AW. ..W.W..
    .WWnWW. ..WnW.. ..AnA..
    .AAnAA. ..AnA.. ...n...
    .A...A. ....... .......
""")
FIREFLY = all_inked("""
    ..A.A.. .......
    ..AlA.. .AAlAA.
    .hhnSS. .hhnSS.
    hYYnSW. hYYnSW.
    hYWh... hYYh...
    .hh.... .hh....
""")


def sheets() -> list[Sheet]:
    return [
        bird("coast_puffin", PUFFIN, (6, 2), -3, "nsS"),
        bird("wild_pigeon", PIGEON, (9, 3), 1, "sSl"),
        bird("wild_canary", CANARY, (7, 4), -1, "TyY"),
        bird("wild_finch", FINCH, (7, 4), -1, "sSl"),
        hider("wild_mole", MOLE, MOLEHILL, 10, (4, 7, 11)),
        hider("wild_hare", HARE, DRIFT, 9, (4, 9, 14)),
        hider("wild_mouse", MOUSE, BOOT, 6, (3, 6, 10)),
        hider("wild_bookworm", BOOKWORM, BOOKS, 8, (3, 8, 11)),
        snail(),
        floating("wild_butterflies", 10, 8, BUTTERFLY),
        floating("wild_fireflies", 10, 8, FIREFLY),
    ]
