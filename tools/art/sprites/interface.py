"""The menu frame and pointer."""

from tools.art.sprites.picture import Picture, box, grid, inked
from tools.art.sprites.sheet import Sheet

CORNER = grid("""
    .KKKKK
    KYYYytK
    KYWyytK
    KYyEytK
    KyyyytK
    KtttttK
    .KKKKK
""")

CURSOR = inked("""
    Yy
    YYyy
    YYyyy
    Yyyyyo
    yyyoo
    yooo
    oo
""")


def panel() -> Picture:
    """A nine-slice frame with brass corners. Its edges are plain, so they may be tiled or stretched."""
    frame = box(1, 1, 22, 22, "K") + box(2, 2, 20, 20, "b") + box(2, 2, 19, 19, "a") + box(3, 3, 18, 18, "B")
    frame += box(4, 4, 16, 16, "K") + box(5, 5, 14, 14, "k")
    return frame + CORNER + CORNER.at(17, 0) + CORNER.at(0, 17) + CORNER.at(17, 17)


def sheets() -> list[Sheet]:
    return [Sheet("ui/panel", 24, 24, [panel()]), Sheet("ui/cursor", 8, 12, [CURSOR.at(1, 3)])]
