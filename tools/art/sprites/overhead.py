"""Everything seen from above: the island map and the bat hunt."""

from tools.art.sprites.effects import puff, ring
from tools.art.sprites.machinery import flags, slab
from tools.art.sprites.picture import Picture, all_inked, box, dithered, grid, grids, inked, oval
from tools.art.sprites.sheet import Sheet, floating

# Facing south, south-east, east, north-east and north. The engine mirrors them for the west.
HEADS = all_inked("""
    ....aaaaaa.... ....aaaaaa.... ....aaaaa..... ....aaaaaa.... ....aaaaaa....
    ..aaBBYyBBBB.. ..aaBBBBYyBB.. ..aaBBBBBYB... ..aaBBBBBBBBa. ..aaBBBBBBBB..
    ..BBBByoBBBb.. ..BBBBBByoBb.. ..BBBBBBByb... ..BBBBBBBBBbaa ..BBBBBBBBBb..
    ...baaaaaab... ...bbbaaaaaaa. ...bbbbbaaaaa. ...bbbbbbbb... ...bbbbbbbb...
    .oRoFFFFFFoRo. .oRooFFFFFFRo. .ooRoooFFFF... .oRoooooooFRo. .oRooootoooRo.
    oo.FFKFFKFF.oo oo.oFFKFFKF.oo ooo.ooFFFKF... oo.ooootooF.oo oo.ooootooo.oo
    ot.FFKFFKFF.to ot.fFFKFFKF.to ot..ofFFFKFF.. ot.toootoFF.to ot.toootoot.to
    ...MFFrrFFM... ....fMFFrrF... .....fFMFFr... ....ttttff.... ....tttttt....
""")

JACKETS = all_inked("""
    ..RRRRRR.. ..RRRRRR.. .RRRRRRR.. ..RRRRRR.. ..RRRRRR..
    .aBBBBTBB. .aBBBBTBB. R.aBBBBB.. .aRrBBBBB. .aBBRrBBB.
    FBBBTyBBbF .FBBTByBbF .TTBFBBb.. .BBBTTTBbF FBBBBBTTbF
    .TTbbbbbb. .TTbbbbb.. .ttbbbbb.. ..bbtttb.. ..bbbbtt..
""")

CLOAK = inked("""
    ...ACCCCCC
    ..ACCCCCCCc
    .ACCCCCCCCcc
    ACCcCCCCcCccc
    CCccCCcCccCcc
""")
CLOAK_FRONT = grid(".RRRR. .dByd. dBBBBd dBByBd dbbbbd")


def walker(body: Picture, step: int) -> Picture:
    boot = inked("Ttt")
    return boot.at(3, 15 - (step > 0) * 2) + boot.at(8, 15 - (step < 0) * 2) + body.at(0, 1 - abs(step))


def walk_sheet(name: str, width: int, bodies: list[Picture]) -> Sheet:
    frames = [walker(body, step).at((width - 14) // 2, 3) for body in bodies for step in (0, 1, 0, -1)]
    return Sheet(f"sprites/{name}", width, 20, frames, columns=4)


def hunter() -> Sheet:
    fronts = [CLOAK_FRONT.at(x, 8) & CLOAK.at(1, 8) for x in (4, 6, 9)] + [Picture()] * 2
    return walk_sheet("hunter", 20, [
        CLOAK.at(1, 8) + front + head for head, front in zip(HEADS, fronts, strict=True)])


def map_gate() -> Sheet:
    posts = slab(0, 2, 4, 14, "sSl") + slab(12, 2, 4, 14, "sSl")
    bar = grid("KKKKKKKK RRWWRRWW rrllrrll KKKKKKKK")
    lock = inked(".ll. l..l YYyy yKyo yyoo").at(6, 6)
    shut = bar.at(4, 4) + bar.at(4, 10)
    return Sheet("sprites/map_gate", 16, 16, [
        posts + shut + lock, posts + shut, posts + shut.where(lambda x, _: not 6 <= x < 10), posts])


def map_pieces() -> list[Sheet]:
    pointer = inked("..WYy.. ..Yyy.. WYYyyyo .Yyyyo. ..yyo.. ...o...")
    spot = oval(1, 10, 14, 6, "Y") - oval(3, 11, 10, 4, "Y")
    mast = (box(3, 2, 1, 20, "l") + grid("Y").at(3, 1) + grid("lSs").at(2, 22)).outlined()
    return [
        Sheet("sprites/map_marker", 16, 16, [spot + pointer.at(4, y) for y in (1, 2, 4, 2)]),
        Sheet("sprites/map_flag", 16, 24, [mast + flag.at(5, 2) for flag in flags()]),
        map_gate(),
    ]


def weapons() -> list[Sheet]:
    loaded = inked("""
        ......W
        .....lWl
        ...yYYTYyy
        .yyo..T..oyy
        yo...tTE...oy
        .l...tTE...l
        ..ll.tTE.ll
        ....llRll
        .....tTE
        .....tEE
        .....tEE
        .....yyo
    """)
    loosed = loaded.where(lambda x, y: y < 5 and y > 0 or 4 <= x <= 8 and y > 0) + grid("lllllllllll").at(1, 5)
    stake = inked(".W. .W. YYT YTt YTt YTt YTt YTt TTt RRr R.r")
    return [Sheet("sprites/crossbow", 16, 16, [loaded.at(1, 2), loosed.at(1, 2)]), floating("stake", 8, 16, [stake])]


def bat(name: str, width: int, height: int, body: Picture, wings: list[Picture]) -> Sheet:
    """Four frames of flight, then four of crumbling to dust."""
    def flying(wing: Picture) -> Picture:
        left = wing.at(1, 1)
        return left + left.moved(lambda x, y: (width - 1 - x, y)) + body.centred(width // 2, height // 2)

    ash = flying(wings[1]).swapped("pPmMrRoYy", "sSlWsSlKK")
    motes = ring(puff(height // 5), height // 3, 7).at(width // 2, height // 2)
    crumbs = ash.where(lambda x, y: (x * 7 + y * 13 + x * y) % 5 < 3).swapped("K", "s")
    return Sheet(f"sprites/{name}", width, height, [
        *(flying(wings[beat]) for beat in (0, 1, 2, 1)), ash, crumbs, dithered(crumbs).at(0, 1) + motes,
        dithered(motes)])


def flitter() -> Sheet:
    wings = all_inked("""
        MM...... ........ ........
        mmMM.... ........ ........
        mPmmM... ........ ........
        mPPmmM.. ...MM... ........
        P.PPmmM. .MMmmMM. ........
        ...PPmmm MmmPmmmm .....MMm
        ...P.PPm mPPmPPmm ...MMmmm
        .......P mP.P.PPP ..MmmPmP
        ........ P......P .MmPmPP.
        ........ ........ .mPPmP..
        ........ ........ .mP.P...
        ........ ........ .P......
    """)
    body = inked("""
        m......m
        mM....Mm
        mmmmmmmP
        mYYPPYYP
        mYKPPKYP
        PPPPPPPp
        PKWKKWKp
        .PWPPWp.
        ..Pppp..
    """)
    return bat("flitter", 24, 16, body, wings)


def big_flitter() -> Sheet:
    wings = [wing.outlined() for wing in grids("""
        ooo.......... ............. .............
        RRooo........ ............. .............
        RrRRooo...... ............. .............
        RrrRRRoo..... ......W...... .............
        RrrrrRRRo.... ....oooo..... .............
        R.rrRrrRRo... ..ooRRRRoo... .............
        ...RrrrRrRo.. .oRRrRrRRRoo. .............
        ...R.rRrrRRoo oRrrRrrRrRRRo .........oooo
        ......RrrrRRR RrrrRrrRrrRRR ......oooRRRR
        ......R.rrrRR RrrRrrrRrrrRR ....ooRRRrRRR
        ..........rrr Rr.R.rrRr.rrr ...oRRrRrrRrr
        ............r R......R....r ..oRrrRrrRrrr
        ............. ............. .oRrrRrrrRr.r
        ............. ............. .RrrrRr..R...
        ............. ............. .Rrr.R.......
        ............. ............. .Rr..........
        ............. ............. .R...........
    """)]
    body = inked("""
        m............P
        mm..........PP
        mMm........PMP
        mMMmmmmmmmPMMP
        .mmmPPPPPPPPP.
        mmKKPPPPPPKKPp
        mPYYKKPPKKYYPp
        mPYYRYPPYRYYPp
        mPPYYPMMPYYPPp
        PPPPPPPPPPPPpp
        PPKKKKKKKKKKpp
        .PKWWrrrrWWKp.
        .PPWWKKKKWWpp.
        ..PPWPPPPWpp..
        ...pppppppp...
        ...y.y..y.y...
    """)
    return bat("big_flitter", 40, 24, body, [wing.at(0, 1) for wing in wings])


def sheets() -> list[Sheet]:
    walkers = [jacket.at(2, 9) + head for head, jacket in zip(HEADS, JACKETS, strict=True)]
    return [walk_sheet("map_wren", 16, walkers), *map_pieces(), hunter(), *weapons(), flitter(), big_flitter()]
