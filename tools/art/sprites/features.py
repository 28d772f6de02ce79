"""Eyes, and the stars that circle a stunned head."""

import math

from tools.art.sprites.picture import Picture, all_inked, grid, inked, stack

EYE, EYE_CROSS, FAR_EYE_CROSS = all_inked("""
    .WW. WW.. ..WW
    WWWW WWWW WWWW
    WWKK WWKW WWKW
    WWKK WWKW WWKW
    .WW. .WW. .WW.
""")
EYE_SHUT = grid(".... .... K..K .KK.")
EYE_DIZZY = inked(".WWW. WsWsW WWsWW WsWsW .WWW.")

STAR, FAR_STAR = all_inked("""
    ..Y.. .....
    YYWYy ..y..
    .Yyy. .yYy.
    .y.o. ..y..
""")


def pair(eye: Picture, x: int, y: int, gap: int = 5) -> Picture:
    """Two eyes. In a frown, the far brow slopes to meet the near one."""
    return (FAR_EYE_CROSS if eye is EYE_CROSS else eye).at(x + gap, y) + eye.at(x - (eye is EYE_DIZZY), y)


def stars(phase: int, radius: int = 8) -> Picture:
    """Three stars on a flat ring round 0, 0. Phases 0 to 2 make a loop."""
    angles = [(phase / 3 + star) * math.tau / 3 + 0.4 for star in range(3)]
    return stack((STAR if math.sin(angle) > -0.3 else FAR_STAR)
                 .at(round(radius * math.cos(angle)) - 2, round(2 * math.sin(angle)) - 2)
                 for angle in sorted(angles, key=math.sin))


def stunned(body: Picture, x: int, y: int, radius: int = 8) -> list[Picture]:
    """Three frames of a body with stars circling x, y."""
    return [body + stars(phase, radius).at(x, y) for phase in range(3)]
