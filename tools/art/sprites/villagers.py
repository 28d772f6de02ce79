"""The people of Bramblewick."""

from tools.art.sprites.folk import Person
from tools.art.sprites.picture import Picture, all_inked, grid, grids, inked, oval, stack
from tools.art.sprites.sheet import Sheet, grounded

GRANNY = Person("granny_thimble", inked("""
    ....lWWl
    .y.lWWWlS
    ..yylllSyy
    ...lWWWWWWll
    ..lWWWWlWWWWll
    .lWWWllFFFlWWWl
    .lWWlFFFFFFFFlWl
    lWWlFFFFFFFFFFFl
    lWllFFFFFFFFFFFF
    SlFfFFFFFFFFFFFF
    SlFfFFFFFFFFFFFF
    .SSfFMMFFFFfFFMM
    ..SfFMMFFFFFFFFF
    ...ffFFFFFFFFFF
    .....fffFFFFf
"""), inked("""
    ...mMMMMMmm
    ..mMmMmMmMmP
    .mMmMmyYmmmPP
    .PPmmmoymmPPp
    .PPPPmWWmPPPp
    .PPPPWWWWWPPp
    PPPPPWWWWWPPpp
    PPPPWWWWWWlPpp
    PPPPWWWWWWlPpp
    PPPPlllllllppp
    .pppppppppppp
"""), eyes=(7, 8), mouth=(9, 12), sleeve="m", legs="S", leg_height=4, backdrop="cC", worn=grid("""
    .ttt..ttt.
    t...tt...t
    t...tt...t
    t...tt...t
    .ttt..ttt.
""").at(6, 7))


POSTMISTRESS = Person("miss_franks", inked("""
    ....knnnnnk
    ..knnsssnnnnk
    .knnsnnnnnnnnkyyyR
    .knnnnnnnnnnnnk
    knnnhhhhhhhhhhhhG
    knnnGGGGGGGGGGGGGg
    knnntttttttttttt
    knnkTTTTTTTTTTTT
    knkTTTTTTTTTTTTT
    knTtTTTTTTTTTTTT
    knTtTTTTTTTTTTTT
    kkytTffTTTTtTTff
    .kktTTTTTTTTTTTT
    ..kttTTTTTTTTTT
    .....tttTTTTt
"""), inked("""
    ...aWWWWBB
    ..aBBWRWBBb
    .aBBBBRBBBBb
    .aBBBBRBBYyb
    .BBBBBBBBBBb
    .BBBBByBBBBb
    .bbbbbbbbbbb
    .nnnnnnnnnnk
    nsnnsnnsnnnkk
    nsnnsnnsnnnkk
    nnnnnnnnnnkkk
"""), eyes=(7, 8), mouth=(9, 12), hand="T", legs="T", leg_height=6, backdrop="rR")

BAKER = Person("baker_crust", inked("""
    ...WWW.WWWW.WW
    ..WWWWWWWWWWWWl
    .WWWWWWWWWWWWWll
    .WWWlWWWlWWWlWll
    ..lWlWWWlWWWlll
    ...WlWWWlWWWll
    ...llllllllllS
    ..EEFFFFFFFFFFF
    .EEFFFFFFFFFFFFF
    .EFFFFFFFFFFFFFF
    FfFFFFFFFFFFFFFF
    FfFFFFFFFFFFFFFFF
    .fFMMFFFFFFFFFFFF
    .fFMMFFFFFFFFFFFF
    .ffFFFFFFFFFFFFF
    ..fffFFFFFFFFFF
    ....ffffFFFFf
"""), inked("""
    ....WRRRRRWl
    ..WWWWWRRWWWll
    .WWWWWWWWWWWWll
    WWWWWWWsWWWsWWll
    WWWWWWWWWWWWWWll
    WWWWWWWsWWWsWWll
    TTTTTTTTTTTTTTtt
    lWWWWWWWWWWWWWll
    .lWWWWWWWWWWWll
    ..llllllllllll
"""), eyes=(7, 8), mouth=(9, 14), sleeve="W", backdrop="oy", worn=grid("""
    ....ffff....
    E..EEffEE..E
    .EEEE..EEEE.
""").at(5, 11))

CONSTABLE = Person("constable_dunn", inked("""
    .......lS
    .....Bbbbbb
    ....BBbbbbbk
    ...BBbbbbYbkk
    ...BbbbbYWYkkk
    ..BBbbbbbyybkk
    ..Bbbbbbbbbbkk
    .kkkkkkkkkkkkkkk
    ..ooFFFFFFFFFFF
    .ooFFFFFFFFFFFF
    .oFFFFFFFFFFFFF
    .FfFFFFFFFFFFFF
    .FfFFFFFFFFRRFFF
    ..oFFFFFFFFRRFFF
    ..ooFFFFFFFFFFF
    ...fFFFFFFFFFF
    ....fffFFFFFf
"""), inked("""
    ..BbbbWbbbk
    .BBbbbbbbbkk
    .Bbbbblbbbkk
    .Bbbbbbbbbkk
    .Bbbbblbbbkk
    .Bbbbbbbbbkk
    .kkkkkYykkkk
    .Bbbbbbbbbkk
    .bbbbbbbbbkk
    .bbbbbkbbbkk
"""), eyes=(6, 9), mouth=(8, 14), sleeve="b", hand="W", legs="b", leg_height=8, backdrop="aA")

SMALL_BOY = Person("village_boy", inked("""
    ....Y..Y.y
    ..YYYyYYyyy
    .YYyyyyyyyyyy
    YyyyyyyyyyyyyT
    yyyyFyFFyFFyFT
    yyyFFFFFFFFFFF
    TyFFFFFFFFFFFF
    FfFFFFFFFFFFFF
    .fFFFFFFFFFFFF
    .fFfFfFFFFFFfF
    ..fFFFFFFFFFF
    ...ffFFFFFFf
"""), inked("""
    .hGGGGGGg
    WWWWWWWWWl
    hGGGGGGGGg
    WWWWWWWWWl
    GGGGGGGGgg
    .tttttttE
"""), eyes=(5, 6), mouth=(7, 9), sleeve="G", legs="F", leg_height=7, backdrop="pP")


def hen() -> Sheet:
    """Standing, pecking, and two of flapping."""
    return grounded("village_hen", 20, 20, all_inked("""
        .........RR... .............. .........RR... .........RR...
        ........RWWW.. .............. ..WW....RWWWy. ........RWWWy.
        l.......WWKWyy l............. ..WWW...WWKW.. l.......WWKW..
        Wl......WWWR.. Wl............ l.lWWW..WWWRy. Wl......WWWRy.
        WWl...WWWWWR.. WWlWWWWW...... WllWWWWWWWWR.. WWl...WWWWWR..
        WWWWWWWWWWWl.. WWWWWWWWWW.... WWWlWWWWWWWl.. WWWWWWWWWWWl..
        lWWlWWWlWWWl.. lWWlWWWlWWWRR. lWWWllWWWWWl.. lWWlWWWlWWWl..
        .lWWlllWWWl... .lWWlllWWWWWRR .lWWWWWWWWl... .llWWWlWWWl...
        ..llWWWWll.... ..llWWWllWWKW. ..llWWWWll.... .lWWWlWWll....
        ....y..y...... ....y..y..RWW. ...y....y..... .lWl.y.y......
        ....yy.yy..... ....yy.yy...y. .............. ..............
    """))


def springcap() -> Sheet:
    """At rest, squashed and stretched."""
    cap = inked("""
        ........ACCCCCCC
        .....ACCCWWCCCCCCCc
        ...ACCCCWWWWCCCCWWCcc
        ..ACWWCCCWWCCCCCWWCCcc
        .ACCWWCCCCCCCWWCCCCCccc
        ACCCCCCCCCCCCWWCCCCccccc
        cccccccccccccccccccccccc
        ..dddddddddddddddddddd
    """)
    coil = inked("lWWWWWWl .SSSSss.")

    def sprung(gap: int) -> Picture:
        return stack(coil.at(8, -2 - gap * turn) for turn in range(3)) + cap.at(0, -10 - 2 * gap - gap // 2)

    return grounded("springcap", 32, 32, [sprung(3), sprung(1), sprung(6)])


def cloudlet() -> Sheet:
    """Outlined, and flat on top, so that it is not taken for the sky's."""
    lumps = stack(oval(x, y, width, height, "W").shaded("aAW", 2)
                  for x, y, width, height in ((1, 3, 17, 12), (38, 3, 17, 12), (26, 4, 20, 15), (10, 4, 21, 16)))
    return Sheet("sprites/cloudlet", 56, 22, [(lumps + oval(4, 1, 48, 8, "W")).outlined("b")])


def gull() -> Sheet:
    return Sheet("sprites/map_gull", 16, 8, [wings.outlined("n").at(2, 1) for wings in grids("""
        lW.......Wl ........... ...........
        .WWW...WWW. ..WWW.WWW.. ...........
        ...WWWWW... lWW.WWW.WWl ..WWWWWWW..
        .....W..... .....W..... .WW..W..WW.
        ........... ........... lW.......Wl
    """)])


def sheets() -> list[Sheet]:
    people = (GRANNY, POSTMISTRESS, BAKER, CONSTABLE, SMALL_BOY)
    return [*(sheet for person in people for sheet in person.sheets()), hen(), springcap(), cloudlet(), gull()]
