"""The pieces that Wren is posed from. She faces right."""

from tools.art.sprites.picture import all_inked, grids, inked

CAP = inked("""
    .......aaaaaa
    ...aaaaaBBBYyB
    .aaaBBBBBBByoBB
    aBBBBBBBBBBBBBb
    .bbbbbbbbbaaaaaaaa
    .........bBBBBBBb
""")

CAP_RAISED = inked("""
    ......aaaaYy...aa
    ..aaaaaBBByoaaaBb
    aaaBBBBBBaaaBBbb
    aBBBBBBbbbbbb
    BBBbbbb
    .bbb
""")

CAP_LOWERED = inked("""
    ......aaaaa
    ...aaaaBBBBaa
    .aaaBBBBBBBBYyB
    aBBBBBBBBBBByoB
    .bbbbbBBBBBBBBb
    ......bbbbaaaaaa
    ..........bBBBBBaa
""")

HEAD = inked("""
    .....ooooooo
    ...ooyyyoooooo
    ..ooyoooooooooo
    .ooooooooooooooo
    tooyyoooyoooyooo
    toyooFFFFFoFFFFo
    toooFFFFFFFFFFFF
    toooFFFFFFFFFFFF
    tFFoFFFFFFFFFFFF
    tFfFFFFFFFFFFFFF
    .tfFMMFFFFFFFFFM
    ..tfFFFFFFFFFFFF
    ...ffFFFFFFFFFF
    .....fffFFFFf
""")

EYES = dict(zip(("ahead", "up", "down", "shut", "keen", "wide", "crossed"), grids("""
    ...KK...KK. ...KK...KK. ........... ........... ........... ..KK....KK. ...........
    ..WWK..WWK. ..WKK..WKK. ..fff..fff. ........... ..KK.....KK .WWWW..WWWW ..K.K..K.K.
    ..WKK..WKK. ..WbB..WbB. ..KKK..KKK. ..KK....KK. ..WKK..WKK. .WWKW..WKWW ...K....K..
    ..WKK..WKK. ..WWW..WWW. ..WKK..WKK. .K..K..K..K ..WKK..WKK. .WWKW..WKWW ..K.K..K.K.
    ...bB...bB. ........... ..WbB..WbB. ........... ...bB...bB. ..WW....WW. ...........
"""), strict=True))

MOUTHS = dict(zip(("smile", "grin", "oh", "firm"), grids("""
    r..r. rWWWr .rr.. .....
    .rr.. .rrr. .rr.. .rr..
"""), strict=True))

HEAD_BACK = inked("""
    ..ooooootoooooo
    .oooooootooooooo
    .oooooootooooooo
    .ooyyoootoooyyoo
    FoyoooootoooooooF
    foooooootooooootf
    .tooootootooooot
    .ttoooootooooott
    ..tttoootooottt
    ....tttfffttt
""")

CAP_BACK = inked("""
    ....aaaaaaaaa
    .aaaaBBBBBBBBBBB
    aBBBBBBBBBBBBBBBb
    BBBBBBBBBBBBBBbbb
    .bbbbbbbbbbbbbbb
""")

# Each is tied at its right end, on row 4.
PIGTAILS = dict(zip(("rest", "level", "high", "low"), all_inked("""
    ....... ....... .o..... .......
    ....... ....... oyo.... .......
    ....... ..ooo.. oyoo... .......
    ...oo.R ooyyooR toyoo.R ......R
    ..oyooR .oooooR .toooRR ....ooR
    .oyoot. ..ttt.. ..ttt.. ...oyo.
    .ooot.. ....... ....... ..oyoo.
    .oot... ....... ....... ..ooot.
    ot..... ....... ....... ...ot..
    ....... ....... ....... ...t...
"""), strict=True))

TORSO = inked("""
    .aBBBBBTB
    aBBBBBTBBB
    aBBBBTBByB
    BBBBTBBBBB
    BBBTBBBByB
    bBBBBBBBBb
    bbbbbbbbbb
    .nnnnnnnn
""")

TORSO_BACK = inked("""
    .aTBBBBBBBB
    aaBTTBBBBBBb
    aBBBBTTBBBBb
    BBBBBBBTTBBb
    BBBBBBBBBTTb
    bBBBBBBBBBbb
    .bbbbbbbbbb
    .nnnnnnnnnn
""")

SATCHEL = inked("""
    .WWW
    YYYYYT
    YTTTTT
    ttRttt
    TTTTTt
""")

SCARF = inked("""
    RRRRRRRRRR
    .rrRRRRRr
""")

SCARF_ENDS = dict(zip(("rest", "level", "high", "low"), all_inked("""
    ....... ....... RR..... .......
    ....... RR..... rRR.... .......
    ....... rRRRRRR .rRRRRR .....RR
    ....RRR ..rr... ...rr.. ..RRRRr
    ...RRr. ....... ....... RRRr...
    ...Rr.. ....... ....... .r.....
"""), strict=True))

# The ankle is at column 2 of row 0.
BOOTS = dict(zip(("flat", "heel", "toe", "back", "rear"), all_inked("""
    TTTT... ....Tt. .TTT... ..ttT.. TTTTT..
    tttETt. TTTtttE tttE... ettET.. ttttE..
    ttttttE tttttEe etttTt. ettET.. tttEE..
    eeeeeee .ttEee. .eetttE eTt.... eeeee..
    ....... .eee... ...eee. ett.... .......
    ....... ....... ....... .eE.... .......
"""), strict=True))

HAND = inked("""
    FFF
    FFF
    fFf
""")

# The grip is at column 1 of row 5.
STAMPER = inked("""
    .mP....Y
    YPPYY.YYP
    yyyyyyyyP
    ooooooyyp
    EE.....o
    EE
""")

LETTER = inked("""
    WWWWWWW
    WlWWWlW
    WWlRlWW
    WWWWWWW
    lllllll
""")
