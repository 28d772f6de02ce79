"""Things to collect, and their small pictures for the HUD."""

from tools.art.sprites.picture import Picture, all_inked, grid, grids, inked
from tools.art.sprites.sheet import Sheet, floating

CHERRY = inked("""
    ......GhhG
    .....gG.GGG
    ....G.g..g
    ...G...G
    ..G....G
    .RRR...G
    RWRRR.RRR
    RoRRrRWRRR
    RRRrrRoRRr
    .rrr.RRRrr
    ......rrr
""")

BISCUIT = inked("""
    ...YYYYT
    .YYYTTTTTT
    .YTeETTTTTt
    YYTEETTeETt
    YTTTTTTEETt
    YTTTTTTTTTt
    TTeETTTTTtt
    TTEETTeETtt
    .TTTTTEEtt
    .ttTTTtttt
    ...ttttt
""")

LETTER = inked("""
    SWWWWWWWWWWWWS
    WSlWWWWWWWWlSl
    WWlSlWWWWlSlWl
    WWWWlSRRSlWWWl
    WWWWWRoRRWWWWl
    WWWlWRRRrWlWWl
    WWlWWWrrWWWlWl
    WlWWWWWWWWWWll
    RRlBBlRRlBBlRR
""")

JAM = inked("""
    ..WRWRWRWR
    .WRWRWRWRWR
    ..yyyyyyyo
    .RWRWRWRlRl
    ..AmPPPPPp
    .AmmPPPPPPp
    .AmWWWWWWlp
    .AmWWGGWWlp
    .AmWWPPWWlp
    .APWWPpWWlp
    .APPPPPPPpp
    ..aappppps
""")

CAKE = inked("""
    ......oR
    ......Rr
    ...MWWWWWMM
    .MWWMMMMMMMMM
    MWMMMMMMMMMMMm
    MMMmMMMmMMmMmm
    mMmTmMmTmmTmtm
    YmTTTmTTTTTTtt
    RRRRRRRRRRRrrr
    WWWWWWWWWWWlll
    YTTTTTTTTTTTtt
    TTTTTTTTTTTttt
    AAAAAAAAAAaaaa
""")

PARCEL = inked("""
    ...RRR..RRR
    ...R.RRRR.R
    YYYYYYRrYYYYYT
    YTTTTTRrTTTTTt
    YTTTTTRrTTaBTt
    YTTTTTRrTTBBTt
    RRRRRRRRRRRRRr
    rrrrrrRrrrrrrr
    YTTTTTRrTTTTTt
    YWWWWTRrTTTTTt
    YWssWTRrTTTTTt
    YWWWWTRrTTTTTt
    ttttttrrtttttE
""")

STAMP = inked("""
    W.W.W.W.W
    WWWWWWWWW
    WCCCCCCcW
    WCYCYCycW
    WCYYYyycW
    WCYyRyocW
    WCyyyoocW
    WcccccccW
    WWWWWWWWW
    l.l.l.l.l
""")

INK = inked("""
    ....YTTt
    ....TTtt
    ...yyyyoo
    ....Alls
    ..AAmPPPPp
    .AWmPPPPPPp
    AWmPPPWPPPpp
    AmPPPWWWPPpp
    AmPPWWWWlPpp
    APPPPWllPPpp
    aPPPPPPPPppp
    .apppppppps
""")

TEDDY = inked("""
    .TTt.....TTt
    TfftTTTTTtfft
    TfTYYTTTTTTft
    .TYTTTTTTTTt
    .TTTKTTTKTTt
    .TTTKFFFKTTt
    .tTTFFKFFTtt
    ..ttFFrFFtt
    ...RRRRRRr
    TTTtRrTRrtTTt
    tttTTFFFTtttt
    ..ETTFFFTtE
    .FftTTTTTtFf
    .fftt...ttff
""")

# Each colour's ramp, from shadow to light, and the shape that tells it apart without colour.
KEY_RAMPS = {"red": "rRM", "yellow": "oyY", "green": "gGh", "blue": "bBA"}
EMBLEMS = dict(zip(KEY_RAMPS, grids("""
    .33.32. ...3... ..333.. 3333332
    3W22221 ..3W2.. .3W222. 3W22221
    3222221 333W221 3W22221 3222221
    2222221 .32221. 3222221 3222221
    .22221. .22221. 3222211 3222221
    ..221.. 221.121 .22211. 3222221
    ...1... 21...11 ..111.. 2111111
"""), strict=True))


def coloured(picture: Picture, colour: str) -> Picture:
    return picture.swapped("123", KEY_RAMPS[colour])


def key(colour: str) -> Picture:
    shank = grid(".32 .32 3221 .32 .32 .3222 .32 .2111").at(2, 6)
    return coloured(shank + EMBLEMS[colour], colour).outlined()


def small_key(colour: str) -> Picture:
    return coloured(grid("3333 2121 .1.1").at(6, 2) + EMBLEMS[colour], colour).outlined()


def glinting(name: str, item: Picture) -> Sheet:
    """Four frames: plain, then a gleam that crosses it."""
    item = item.standing(8, 16)
    gleams = [item.where(lambda x, y: 0 <= x + y - 6 * (step + 1) - 3 < 1).swapped("K", ".").filled("W")
              for step in range(3)]
    return Sheet(f"sprites/{name}", 16, 16, [item, *(item + gleam for gleam in gleams)])


def hud_icons() -> dict[str, Picture]:
    score, lives, ammo, heart, wave = all_inked("""
        ....YY.... ..aaaYB... ...YTt.... .RRR..RRR. ..P....P..
        ....Yy.... aaBBByBB.. ...yyo.... RMWRRRRRRr ..PP..PP..
        ...YYyy... .bbbbaaaaa ...Als.... RMRRRRRRRr m.PPPPPP.m
        YYYYWyyyyo .ooooooo.. .AmPPPPp.. RRRRRRRRRr mmPYPPYPmm
        .YYyyyyyo. ooFKFFKFoo AmPPWPPPp. RRRRRRRRrr mPPPPPPPPm
        ..yyyyyo.. ooFKFFKFoo AmPWWWPpp. .RRRRRRrr. mPpPWWPpPm
        ..yyyyyo.. o.MFFFFM.o APPWWlPpp. ..RRRRrr.. P.p.pp.p.P
        .yyyooyyo. ..FFrrFF.. aPPPPPPpp. ...RRrr... ..........
        .yo....oo. ...ffff... .apppppp.. ....rr.... ..........
    """)
    icons = {"score": score, "lives": lives, "ammo": ammo, "heart": heart, "wave": wave, "stamps": STAMP}
    return icons | {f"key_{colour}": small_key(colour) for colour in KEY_RAMPS}


def sheets() -> list[Sheet]:
    items = {"cherry": CHERRY, "biscuit": BISCUIT, "letter": LETTER, "jam": JAM, "cake": CAKE, "parcel": PARCEL,
             "stamp": STAMP, "ink": INK, "teddy": TEDDY} | {f"key_{colour}": key(colour) for colour in KEY_RAMPS}
    return [*(glinting(name, item) for name, item in items.items()),
            *(floating(f"hud_{name}", 12, 12, [icon]) for name, icon in hud_icons().items())]
