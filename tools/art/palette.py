"""The demo's one palette: 32 colours in ramps that run from a cool shadow to a warm light.

Each colour has a one-character key, so that a sprite can be drawn as rows of text. `.` is transparent.
"""

Rgba = tuple[int, int, int, int]

RAMPS: dict[str, dict[str, int]] = {
    "night": {"K": 0x14101F, "k": 0x2A2342, "n": 0x403A63},
    "stone": {"s": 0x5F6488, "S": 0x8C93B0, "l": 0xC3C9D9, "W": 0xFFF8EA},
    "earth": {"e": 0x4A2A35, "E": 0x7A4538, "t": 0xB0703F, "T": 0xDDA765},
    "skin": {"f": 0xE58C6F, "F": 0xFFCFA0},
    "red": {"r": 0x8C1F45, "R": 0xDE3A45, "o": 0xF5822E, "y": 0xFFC533, "Y": 0xFFF08A},
    "leaf": {"d": 0x1C4348, "g": 0x25744F, "G": 0x4DAE4A, "h": 0xA9DE58},
    "sky": {"b": 0x25398A, "B": 0x3570D4, "a": 0x62ADF0, "A": 0xB2E4FA},
    "teal": {"c": 0x2A9296, "C": 0x63DCC3},
    "berry": {"p": 0x572A7A, "P": 0x9547B5, "m": 0xE066B5, "M": 0xFFB0D0},
}

CLEAR: Rgba = (0, 0, 0, 0)
COLOURS: dict[str, Rgba] = {
    key: (rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF, 0xFF) for ramp in RAMPS.values() for key, rgb in ramp.items()
}
