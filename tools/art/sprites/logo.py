"""The title's lettering, drawn with a round pen."""

from tools.art.sprites.font import lettering
from tools.art.sprites.picture import Picture, box, curve, grid, polygon, stack

# Each letter's strokes. Lower case stands on y = 28, and the monster's capitals on y = 16.
STROKES = {
    "W": ["0,1 2,16 7,28! 15,10! 22,28! 28,14 30,-1"],
    "r": ["0,10 0,28", "0,19 4,10 10,10"],
    "e": ["1,19 15,18! 14,8 2,8 -1,20 3,30 14,29"],
    "n": ["0,10 0,28", "0,17 6,9 14,10 14,28"],
    "h": ["0,0 0,28", "0,17 6,9 14,10 14,28"],
    "i": ["0,12 0,28", "0,1 0,2"],
    "s": ["12,10 4,7 -3,14 6,19 15,23 9,31 0,28"],
    "t": ["3,4 3,24 5,29 10,27", "-1,11 10,11"],
    "l": ["0,0 0,24 1,28 4,28"],
    "P": ["0,16 0,0! 8,0 12,4 8,9 0,9"],
    "O": ["6,0 12,1 12,15 6,16 0,15 0,1 6,0"],
    "S": ["10,1 4,-1 -2,4 5,8 13,11 7,17 0,15"],
    "T": ["0,0 12,0", "6,0 6,16"],
    "M": ["0,16 0,0! 7,10! 14,0! 14,16"],
    "N": ["0,16 0,0! 11,16! 11,0"],
    "E": ["9,0 0,0! 0,16! 9,16", "0,8 7,8"],
    "R": ["0,16 0,0! 8,0 12,4 8,8 0,8", "5,9 11,16"],
}


def banded(shape: Picture, top: int, band: int, keys: str) -> Picture:
    """Coloured in level bands, with a dithered row where two meet."""
    def key(x: int, y: int) -> str:
        return keys[min(max((y - top + (x + y) % 2) // band, 0), len(keys) - 1)]

    return Picture({point: key(*point) for point in shape.pixels})


def word(text: str, pen: int, bounce: tuple[int, ...], band: int, keys: str, side: str) -> Picture:
    """Fat bevelled letters that bob along the line, each with a solid side below it."""
    letters = []
    x = 0
    for i, character in enumerate(text):
        if character == " ":
            x += 9
            continue
        shape = stack(curve(line, pen) for line in STROKES[character])
        face = banded(shape, -2, band, keys) + shape.rim(-1, -1, "W")
        depth = stack(shape.at(step // 2, step) for step in range(1, 3)).filled(side)
        left, _, right, _ = shape.bounds()
        letters.append((depth + face).outlined().at(x - left, bounce[i % len(bounce)]))
        x += right - left + (-2 if text[i:i + 2] == "Wr" else 2)
    return stack(letters).outlined()


def ribbon() -> Picture:
    """An airmail strip."""
    paper = box(0, 0, 64, 13, "W")
    edge = paper - box(0, 2, 64, 9, "W")
    stripes = Picture({(x, y): "RRRRWWBBBBWW"[(x + y) % 12] for x, y in edge.pixels})
    notch = polygon([(0, 0), (5, 6), (0, 13)], "K")
    strip = (paper + stripes) - notch - notch.moved(lambda x, y: (63 - x, y))
    return (strip + lettering("and the", "k").centred(32, 6)).outlined()


def logo() -> Picture:
    """Centred on x = 0, with its top at about y = 0."""
    name = word("Wren Whistle", 6, (0, 1, -1, 1, 0), 9, "YYyo", "r").centred(0, 22)
    monster = word("POSTMONSTER", 5, (0, 2, -1, 1), 7, "hhG", "d").centred(0, 69)
    gleam = grid("...W... ...W... ..WWW.. WWWWWWW ..WWW.. ...W... ...W...")
    whole = name + monster + ribbon().centred(0, 48)
    return whole.at(1, 2).filled("k") + whole + gleam.at(name.bounds()[0], 1)
