"""Wren drawn large, from curves, for the title, the story and the icon."""

from tools.art.sprites.items import LETTER
from tools.art.sprites.picture import Picture, blob, box, curve, dithered, grid, oval, stack


def lit(shape: Picture, ramp: str, depth: int = 3) -> Picture:
    """Shaded with a dithered seam, and outlined."""
    body = shape.filled(ramp[1]) + dithered(shape.rim(depth + 1, depth + 1, ramp[0]))
    return (body + shape.rim(-1, -2, ramp[2]) + shape.rim(depth, depth, ramp[0])).outlined()


EYE = grid("""
    .....KKKKK...
    K..KKKKKKKKK.
    .KKKWWWWWWKKK
    .KKWWWWbbbbWK
    .KWWWWbWWKKbK
    .KWWWbKWWKKKK
    .EWWWbKKKKKKK
    .EWWWbKKKKKKK
    .EWWWBKKKKWKK
    .EWWWBKKKKKBE
    .fWWWBaKKKaBE
    ..fWWWBaaaBE.
    ...fWWWBBBf..
    .....fffff...
""")

FAR_EYE = grid("""
    ...KKKK....
    .KKKKKKKK.K
    KKWWWWWKKK.
    KWWWbbbbK..
    EWWbWWKKKK.
    EWbKWWKKKK.
    EWbKKKKKKK.
    EWbKKKKKKK.
    EWBKKKKWKK.
    fWBKKKKKBE.
    fWBaKKKaBE.
    .fWBaaaBE..
    ..fWBBBf...
    ...ffff....
""")

HAPPY_EYE = grid("""
    ....KKKK....
    ..KKKKKKKK..
    .KKK....KKK.
    KKK......KKK
    KK........KK
""")

GRIN = grid("""
    ff...............f
    fEE............EEf
    ..EEEEEEEEEEEEEE..
    ..EWWWWWWlWWWWWE..
    ...ElWWWWlWWWlE...
    ...EeeeeeeeeeeE...
    ....EeerRRRreE....
    .....EeRRMRRE.....
    ......EEEEEE......
    ........fff.......
""")

BADGE = grid("""
    ...KKKK...
    .KKYYYyKK.
    .KYWYyyyK.
    KYttttttyK
    KYtYttYtoK
    KYttYYttoK
    KyttttttoK
    .KyyyoooK.
    .KKooooKK.
    ...KKKK...
""")

FIST = grid("""
    ..FFFFFFF..
    .FWFFFFFFF.
    FFFFFFFFFFF
    FFFFfFFfFFf
    FFFFfFFfFFf
    fFFFfFFfFFf
    fFFFEFFEFFf
    .ffFEffEff.
    ..ff.ff.f..
""").outlined()


def pigtail() -> Picture:
    """The near one, tied at its right end."""
    hair = lit(blob("6,30 0,17 -13,17 -19,30 -21,41 -28,46! -17,48! -19,53! -6,48 -2,37"), "toy")
    strands = curve("0,29 -8,28 -11,39 -17,47", 1, "t") + curve("0,32 -5,36 -8,45", 1, "t")
    return hair + strands + curve("-4,22 -11,22 -15,31", 1, "Y") + lit(oval(-1, 24, 7, 11, "R"), "rRM", 1)


def pigtails() -> Picture:
    return pigtail().moved(lambda x, y: (66 - x, y - 2 + x // 5)) + pigtail()


def cap() -> Picture:
    crown = lit(blob("10,22! -1,12 12,2 40,-7 60,-4 60,8 54,15!"), "bBa", 2) + curve("10,8 22,2 36,-2", 2, "A")
    band = lit(blob("8,18! 30,11 56,9! 57,15! 32,17 10,24!"), "rRR", 1)
    peak = lit(blob("24,19! 42,12 60,11 73,17 62,22 42,22"), "kbB", 1) + curve("46,15 56,14 63,15", 1, "a")
    return crown + band + peak + BADGE.at(40, 0)


def head(happy: bool = False) -> Picture:
    hair = lit(blob("6,16 32,6 60,14 63,38 54,50 14,54 4,40"), "toy")
    face = blob("14,20 56,18 60,36 62,50 48,62 28,62 14,52", "F")
    face = (face + face.rim(-2, 2, "f")).outlined()
    fringe = blob("10,18! 60,16! 61,32! 55,24! 50,28! 46,23! 39,30! 36,23! 27,28! 26,23! 19,32 17,42! 11,36!", "o")
    fringe = (fringe.at(0, 2).filled("f") & face.swapped("K", ".")) + (fringe.outlined("E") & face) + fringe
    ear = lit(oval(8, 38, 8, 11, "F"), "fFF", 1).where(lambda x, _: x < 15) + curve("13,41 11,42 12,45", 1, "f")
    eyes = HAPPY_EYE.at(24, 36) + HAPPY_EYE.at(45, 35) if happy else EYE.at(23, 31) + FAR_EYE.at(46, 30)
    cheeks = oval(19, 46, 9, 5, "M") + oval(53, 45, 6, 4, "M")
    freckles = grid("f...f ..f..").at(23, 46) + grid("f..f").at(52, 45) + grid(".Wf ..f fff").at(41, 43)
    return pigtails() + hair + face + fringe + ear + eyes + cheeks + freckles + GRIN.at(31, 48) + cap()


def boot() -> Picture:
    leather = lit(blob("0,0! 13,0! 13,7 22,6 28,12 26,18! -1,18! -1,9"), "EtT", 2)
    sole = lit(box(-1, 17, 28, 3, "e"), "eeE", 1)
    laces = grid("YYYY .... .YYYY .... ...YYYY").at(9, 4) + grid(".YY. Y...").at(18, 9)
    return leather + laces + sole + lit(box(-1, -2, 15, 4, "W"), "lWW", 1)


def jacket() -> Picture:
    coat = lit(blob("22,60! 46,60! 50,76 48,95! 30,98 11,92! 15,74"), "bBa")
    strap = (curve("46,62 34,78 12,90", 4, "t") & coat).shaded("EtT", 1).outlined()
    buttons = stack(grid("Yy yo").outlined("b").at(42, y) for y in (80, 88))
    satchel = lit(blob("-8,84! 14,80! 18,98 14,103 -2,106 -6,100"), "EtT", 2)
    satchel += lit(blob("-9,83! 15,79! 17,91 5,95 -7,95"), "tTY", 1) + grid("YYy YEy yyo").outlined().at(4, 92)
    return coat + buttons + strap + LETTER.turned().at(-5, 73) + LETTER.at(-2, 77) + satchel


def scarf() -> Picture:
    ends = lit(blob("22,62 8,56 -4,63 -21,58! -17,64! -23,70! -4,72 8,64 20,68"), "rRo", 2)
    return ends + lit(blob("17,56 34,60 52,57 51,67 34,71 18,67"), "rRo", 2) + curve("24,64 33,67 42,65", 1, "r")


def pogo_stick() -> Picture:
    coils = stack(lit(curve(f"45,{y} 56,{y + 2}", 2), "SlW", 1) for y in range(141, 157, 4))
    tip = lit(box(49, 136, 4, 26, "s"), "nsS", 1) + lit(blob("45,159! 57,159! 56,167 46,167"), "kns", 1)
    shaft = lit(box(48, 82, 6, 56, "R"), "rRM", 2) + lit(box(25, 135, 50, 3, "y"), "oyY", 1)
    return tip + coils + shaft + lit(curve("36,83 68,81", 4), "oyY", 1)


def riding() -> Picture:
    """Wren on her pogo stick, leaning into a bounce."""
    far_leg = lit(curve("40,96 63,101 58,116", 8), "fFF", 2) + boot().at(52, 115).swapped("TtE", "tEe")
    near_leg = lit(curve("24,96 39,106 28,117", 8), "fFF", 2) + boot().at(21, 115)
    shorts = lit(blob("13,88! 46,88! 54,94! 50,102! 37,99! 29,106! 14,101"), "kns", 2)
    far_arm = lit(curve("46,68 58,72 63,79", 8), "bBB", 1)
    near_arm = lit(curve("22,72 22,85 34,84", 9), "bBa", 2) + lit(box(32, 79, 2, 10, "y"), "oyY", 1)
    body = far_leg + far_arm + near_leg + shorts + jacket() + pogo_stick() + near_arm
    body += FIST.at(35, 79) + FIST.at(58, 77)
    return body.moved(lambda x, y: (x - (y - 64) // 6, y)) + scarf() + head()


def waving() -> Picture:
    """Wren on her feet, with a letter held high."""
    legs = stack(lit(box(x + 2, 100, 9, 14, "F"), "fFF", 2) + boot().at(x, 114) for x in (35, 15))
    shorts = lit(blob("12,90! 48,90! 49,105! 34,106! 31,101! 29,106! 13,105!"), "kns", 2)
    far_arm = lit(curve("46,72 66,76 78,62", 9), "bBa", 2) + LETTER.at(76, 45) + FIST.turned(2).at(74, 53)
    near_arm = lit(curve("22,72 14,84 27,88", 9), "bBa", 2) + FIST.at(26, 84)
    return legs + shorts + jacket() + near_arm + scarf() + head(happy=True) + (far_arm - jacket())
