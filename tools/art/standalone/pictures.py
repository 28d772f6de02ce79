"""A candle in a harbour town at dusk, in flat shapes with no outlines, like cut paper."""

import math
from pathlib import Path

from PIL import Image

from tools.art.sprites.picture import Picture, box, dithered, grid, grids, oval, polygon, stack
from tools.art.sprites.sheet import Sheet

# From night to flame, and then the two of water.
INKS = {"K": 0x1B1429, "k": 0x2E2247, "n": 0x4B3566, "p": 0x7D4A78, "m": 0xB85F78, "R": 0xE8806E, "o": 0xF9AE66,
        "y": 0xFFDF85, "W": 0xFFF7E3, "b": 0x3C7FB1, "a": 0x8FDCE6}
WIDTH, HEIGHT = 320, 200

FLAMES = grids("""
    ..o.. ...o. ..o.. .o...
    ..oo. ..oo. .oo.. .oo..
    .oyo. .oyo. .oyo. .oyo.
    oyyyo oyyyo oyyyo oyyyo
    oyWyo oyWyo oyWyo oyWyo
    .oWo. .oWo. .oWo. .oWo.
""")


def save(sheet: Sheet, folder: Path) -> None:
    """With a palette, which keeps the files small. Colour 0 is clear."""
    columns = sheet.columns or len(sheet.frames)
    image = Image.new("P", (columns * sheet.width, -(-len(sheet.frames) // columns) * sheet.height))
    image.putpalette(b"".join(rgb.to_bytes(3, "big") for rgb in (0, *INKS.values())))
    for number, frame in enumerate(sheet.frames):
        row, column = divmod(number, columns)
        for (x, y), key in (frame & box(0, 0, sheet.width, sheet.height, "K")).pixels.items():
            image.putpixel((column * sheet.width + x, row * sheet.height + y), 1 + list(INKS).index(key))
    image.save(folder / f"{sheet.name}.png", optimize=True, transparency=0)


# ---- Actors ----

def candle(flame: Picture, feet: tuple[int, int] = (4, 9), lift: int = 0, eyes: str = "K..K K..K") -> Picture:
    wax = box(3, 9, 10, 13, "W") + box(3, 12, 2, 10, "y") + grid("WW WW .W").at(2, 9) + box(3, 21, 10, 1, "y")
    face = grid(eyes).at(7, 13) + grid("R....R ..KK..").at(6, 16)
    body = wax + face + box(8, 8, 1, 1, "K") + flame.at(6, 2)
    return stack(box(x, 22 - lift, 3, 2 + lift, "R") for x in feet) + body.at(0, -lift)


def hero() -> Sheet:
    blown = FLAMES[3].moved(lambda x, y: (x - (5 - y) // 2, y))
    smoke = grid("...p ..p. ..p. ...p ...p ..p.")
    return Sheet("sprites/hero", 16, 24, [
        *map(candle, FLAMES),
        candle(blown, (2, 11)), candle(FLAMES[3], (5, 8), 1), candle(blown, (3, 10)), candle(FLAMES[3], (6, 7), 1),
        candle(FLAMES[0].without_rows(1, 3), (3, 8), 1), candle(FLAMES[0] + FLAMES[1].at(0, -2), (2, 11)),
        candle(smoke, eyes="..... KK.KK")])


def drip() -> Sheet:
    def pose(width: int, height: int) -> Picture:
        top = 16 - height
        body = oval(8 - width // 2, top, width, height, "a") + polygon([(4, top + 3), (7, top - 5), (12, top + 3)], "a")
        return body + body.rim(-1, 2, "b") + grid("K...K .K.K. .K.K.").at(7, top + 2) + grid("W W").at(5, top + 1)

    return Sheet("sprites/drip", 16, 16, [pose(12, 10), pose(14, 8), pose(10, 11)])


def spark() -> Sheet:
    stars = grids("""
        ...y... ....... ....... .......
        ...y... ...y... .y...y. ...y...
        ..yWy.. ..yWy.. ..yWy.. ..yWy..
        yyWWWyy .yWWWy. ..WWW.. .yWWWy.
        ..yWy.. ..yWy.. ..yWy.. ..yWy..
        ...y... ...y... .y...y. ...y...
        ...y... ....... ....... .......
    """)
    return Sheet("sprites/spark", 9, 9, [star.at(1, 1) for star in stars])


def lamp() -> Sheet:
    post = box(7, 13, 2, 19, "K") + box(5, 29, 6, 3, "K") + polygon([(1, 5), (8, 0), (15, 5)], "K")
    frame = post + box(3, 5, 10, 10, "K")
    lit = [frame + box(4, 5, 8, 8, "R") + flame.swapped("oy", "yW").at(6, 7) for flame in FLAMES[1::2]]
    return Sheet("sprites/lamp", 16, 32, [frame + box(4, 5, 8, 8, "n") + grid(".p p.").at(5, 6), *lit])


def door() -> Sheet:
    def arch(inset: int, key: str) -> Picture:
        width = 24 - 2 * inset
        return oval(inset, inset, width, width, key) + box(inset, 12, width, 20, key)

    planks = stack(box(x, 0, 1, 32, "m") for x in (7, 12, 17)) & arch(3, "m")
    return Sheet("sprites/door", 24, 32, [arch(0, "K") + arch(3, "R") + planks + box(18, 19, 2, 2, "y")])


def beacon() -> Sheet:
    stand = box(12, 22, 8, 10, "p") + box(7, 29, 18, 3, "m") + oval(1, 0, 30, 26, "m")
    rings = stack(oval(3 + 4 * i, 2 + 3 * i, 26 - 8 * i, 22 - 6 * i, "bnb"[i]) for i in range(3))
    cold = stand + rings + grid("..aa .a.. a...").at(7, 5)
    return Sheet("sprites/beacon", 32, 32, [cold, cold.swapped("bna", "WyW"), cold.swapped("bna", "yWW")])


# ---- Tiles ----

def tiles() -> Sheet:
    """In the order of tilesets/town.tsx."""
    wall = box(0, 0, 16, 16, "k") + box(2, 4, 5, 2, "n") + box(9, 12, 4, 2, "n")
    shingles = box(0, 0, 16, 5, "m") + box(0, 0, 16, 1, "o") + stack(box(x, 5, 3, 1, "m") for x in range(0, 16, 4))
    pane = box(0, 0, 16, 16, "k") + oval(4, 2, 8, 8, "y") + box(4, 6, 8, 8, "y") + box(4, 11, 8, 3, "o")
    window = pane + box(4, 7, 8, 1, "k") + box(3, 14, 10, 1, "p")
    slope = (wall + shingles).moved(lambda x, y: (x, y + 15 - x))
    under = wall + slope.at(0, -16).where(lambda _, y: y >= 0).swapped("kn", "..")
    plank = box(0, 0, 16, 4, "R") + box(0, 0, 16, 1, "y") + box(0, 3, 16, 1, "m") + box(15, 1, 1, 3, "p")
    chimney = box(1, 0, 14, 16, "n") + box(0, 0, 16, 4, "m") + box(0, 0, 16, 1, "o") + box(3, 8, 5, 2, "p")
    inside = box(0, 0, 16, 16, "p") + box(1, 3, 6, 1, "n") + box(9, 11, 6, 1, "n")
    porthole = inside + oval(1, 1, 14, 14, "m") + oval(3, 3, 10, 10, "K") + grid("W... .... ...a").at(6, 6)
    stripe = box(0, 0, 16, 16, "W") + box(3, 4, 5, 1, "y") + box(9, 12, 4, 1, "y")

    def sea(phase: int) -> Picture:
        water = box(0, 0, 16, 16, "b").where(lambda x, y: y > 4 + 1.5 * math.sin((x + phase) * math.pi / 8))
        return water + water.rim(0, -1, "a")

    return Sheet("tilesets/town", 16, 16, [
        wall + shingles, wall, window, window.swapped("yo", "KK"), slope, under, plank, chimney,
        inside, porthole, stripe, stripe.swapped("Wy", "ba"), *map(sea, (0, 4, 8, 12))], 8)


# ---- Backdrops and screens ----

def sky(bands: str) -> Picture:
    step = 150 // len(bands)
    picture = stack(box(0, i * step, WIDTH, HEIGHT - i * step, key) + dithered(box(0, i * step - 3, WIDTH, 3, key))
                    for i, key in enumerate(bands))
    return picture + stack(box(i * i * 37 % WIDTH, i * 23 % 70, 1, 1, "Wy"[i % 2]) for i in range(1, 36))


def skyline() -> Picture:
    def house(i: int) -> Picture:
        left, top = 32 * i, 116 + i * 7 % 5 * 6
        outline = [(left, HEIGHT), (left, top), (left + 15, top - 13), (left + 30, top), (left + 30, HEIGHT)]
        chimney = box(left + 21, top - 13, 4, 10, "p")
        return polygon(outline, "p") + chimney + box(left + 7 + i % 3 * 6, top + 6, 3, 4, "o")

    return box(0, 144, WIDTH, 56, "p") + stack(map(house, range(10)))


def harbour(is_lit: bool) -> Picture:
    boat = polygon([(0, 14), (20, 14), (16, 19), (4, 19)], "K") + polygon([(10, 0), (10, 13), (2, 13)], "W")
    water = box(0, 150, WIDTH, 50, "k") + stack(box(i * 67 % WIDTH, 153 + i * 11 % 44, 6 + i % 4 * 4, 1, "b")
                                                for i in range(34))
    shaft = polygon([(38, 150), (46, 74), (66, 74), (74, 150)], "W")
    tower = (shaft + shaft.where(lambda _, y: y // 15 % 2 == 0).filled("b") + box(41, 71, 30, 3, "K")
             + box(47, 57, 18, 14, "K") + box(49, 59, 14, 11, "W" if is_lit else "n")
             + polygon([(43, 57), (56, 46), (69, 57)], "K"))
    beam = polygon([(64, 60), (WIDTH, 30), (WIDTH, 110), (64, 69)], "y")
    above = (sky("KKkkn") + dithered(beam) + beam.where(lambda x, _: x < 110) if is_lit
             else sky("knpmR") + oval(140, 126, 48, 48, "y"))
    boats = stack(boat.at(x, y) for x, y in ([(150, 138), (205, 143), (262, 136)] if is_lit else [(196, 133)]))
    return above + water + tower + oval(-40, 144, 190, 130, "K") + boats + candle(FLAMES[0]).at(86, 124)


def sheets() -> list[Sheet]:
    def whole(name: str, picture: Picture, width: int = WIDTH, height: int = HEIGHT) -> Sheet:
        return Sheet(name, width, height, [picture])

    panel = (box(1, 0, 10, 12, "o") + box(0, 1, 12, 10, "o")) + box(1, 1, 10, 10, "K")
    return [hero(), drip(), spark(), lamp(), door(), beacon(), tiles(),
            whole("backdrops/sky", sky("npmRo")), whole("backdrops/skyline", skyline()),
            whole("ui/title", harbour(False)), whole("ui/ending", harbour(True)),
            whole("ui/panel", panel, 12, 12), whole("ui/flame", FLAMES[0].at(1, 1), 7, 8),
            whole("ui/spark", spark().frames[0], 9, 9),
            whole("ui/icon", oval(0, 0, 32, 32, "n") + candle(FLAMES[0]).at(8, 3), 32, 32)]
