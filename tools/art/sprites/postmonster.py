"""The Postmonster: a pillar box on piston legs, with a rubber stamp for each fist."""

from dataclasses import dataclass, replace

from tools.art.sprites.effects import puff
from tools.art.sprites.features import stunned
from tools.art.sprites.folk import PORTRAIT
from tools.art.sprites.items import LETTER
from tools.art.sprites.machinery import slab
from tools.art.sprites.picture import (Picture, Point, all_inked, box, dithered, grid, inked, oval, polygon, stack,
                                       stroke)
from tools.art.sprites.sheet import Sheet, floating

WIDTH, HEIGHT = 96, 96

CROWN = inked("""
    Y.....WY.....y
    YY...YYyy...yo
    YYY.YYyyyy.yyo
    YYYYYyRRyyyyoo
    .YyyyyRryyyoo
    .yoooooooooot
""")

FIST = inked("""
    ....YTTTt
    ...YWTTTtt
    ...YTTTTtt
    ....TtttE
    .....TtE
    .....TtE
    ....TTttE
    YYYYTTTTTTTTt
    YTTTTTTTTTTtt
    TtttttttttttE
    tEEEEEEEEEEEE
    mmPPPPPPPPPpp
    .PPppPppPppp
""")

BOOT = inked("""
    ..lSSSSSSs
    ..Sssssssn
    .lSssssssssSSs
    .Sssssssssslllss
    lSsssssssssSSsssn
    Sssssssssssssssnn
    yykkyykkyykkyykko
""")

VALVE = inked("""
    ..hhhh...hhhG
    .hWWhhh.hhhhGG
    hWWhhhhhhhhhhGG
    hWhhhhhWhhhhhGG
    hhhhhhWWWhhhhGG
    hhhhhhhWhhhhGGG
    .GhhhhhhhhhGGg
    ..GGhhhhhhGGg
    ....GGhhGGg
    ......GGg
""")

# For mods, which may name sprites/envelope.png.
PLAIN_ENVELOPE = inked("""
    oooooooooooooo
    oKKRRRRRRRRKKr
    oRYKKRRRRKKYRr
    oRYYYKRRKYYYRr
    oKRRRRRRRRRRKr
    oRKWKWKKWKWKRr
    oRRKWKKKKWKRRr
    oRRRRKKKKRRRRr
    rrrrrrrrrrrrrr
""")

ENVELOPE = inked("""
    W............W
    WWooooooooooWW
    .oKKRRRRRRKKRr
    .oYYKKRRKKYYRr
    .oYYKYRRYKYYRr
    .oRRRRRRRRRRRr
    .oRWWKWWKWWKWW
    .oKKWKKWKKWKKW
    .oKKKKKKKKKK
    .oKrRRKKKKK
    .oRKWKKWKKWKKW
    .oRWWKWWKWWKWW
    .rrrrrrrrrrrrr
""")

FLAMES = all_inked("""
    ...Ry ....R
    RoyYY ..Roy
    ..Roy .RoyY
    ....R ...Ro
    .RoyY RoyYY
    ...Ro ..Roy
""")


@dataclass(frozen=True)
class Pose:
    mood: str = "cross"
    gape: int = 5
    sink: int = 0
    hands: tuple[Point, Point] = ((9, 60), (86, 60))
    steps: tuple[int, int] = (0, 0)
    hatch: int = 0
    lid: int = 0
    steam: int = 0
    hot: bool = False
    gaze: int = 1
    crowned: bool = True


def barrel(left: int, top: int, width: int, height: int) -> Picture:
    """A red cylinder, with dithered seams between its bands of light."""
    bands = "RooMMoo" + "R" * (width - 17) + "rrrrrrrppr"
    body = stack(box(left + x, top, 1, height, shade) for x, shade in enumerate(bands))
    return body + dithered(box(left + 7, top, 2, height, "o") + box(left + width - 13, top, 3, height, "r"))


def eye(mood: str, side: int, gaze: int) -> Picture:
    """A lamp in a brass bezel. `side` is 1 for the left eye and -1 for the right."""
    glass = oval(0, 0, 13, 13, "Y").shaded("yYW")
    marks = {
        "hurt": stroke([(3, 3), (9, 9)], 2, "K") + stroke([(9, 3), (3, 9)], 2, "K"),
        "asleep": glass.shaded("nsS") + stroke([(1, 6), (4, 8), (8, 8), (11, 6)], 1, "K"),
        "happy": stroke([(3, 8), (5, 5), (8, 5), (10, 8)], 2, "K"),
        "sorry": oval(3, 3, 8, 8, "K") + grid("WW W.").at(4, 4) + grid("aAAAAAa .aaaaa.").at(3, 10),
        "wild": oval(2, 2, 9, 9, "R") + oval(4, 4, 5, 5, "W") + box(5, 5, 3, 3, "K"),
        "cross": (oval(4, 5, 5, 6, "K") + grid("W").at(5, 6)).at(2 * gaze, 0),
    }
    lamp = (glass + marks[mood]).outlined().outlined("T").outlined()
    if mood in ("cross", "wild"):
        brow = stroke([(6 - 8 * side, -3), (6 + 8 * side, 3)], 4, "n").shaded("kns", 1).outlined()
        return lamp - polygon([(6 - 11 * side, -4), (6 + 11 * side, -4), (6 + 11 * side, 4)], "K") + brow
    return lamp


def mouth(gape: int, friendly: bool) -> Picture:
    slot = slab(28, 42, 42, gape + 6, "oyY") + box(31, 45, 36, gape, "K") + box(38, 44 + gape, 22, 1, "r")
    if friendly:
        return slot + LETTER.where(lambda _, y: y > 2).at(42, 43)
    tooth = grid("WWWWl .WWl. .WWl. ..l..")
    slot += oval(38, 41 + gape, 22, 8, "r").where(lambda _, y: 46 < y < 45 + gape)
    return slot + stack(tooth.at(31 + 6 * i, 45) for i in range(6)) + stack(
        tooth.upturned().at(34 + 6 * i, 41 + gape) for i in range(5) if gape > 7)


def hatch(state: int) -> Picture:
    """Shut, ajar, or open on the green heart that is its weak spot (2 and 3 pulse)."""
    if state == 0:
        return slab(34, 58, 31, 20, "rRo") + LETTER.swapped("WlSRB", "yotRb").at(42, 63) + grid("Y y o").at(61, 66)
    heart = VALVE.swapped("gGh", "GhW") if state == 3 else VALVE
    cavity = slab(34, 58, 31, 20, "Ykt") + dithered(oval(37, 60, 25, 16, "g")) + heart.at(42, 63)
    return cavity + (slab(34, 58, 18, 20, "rRo") if state == 1 else slab(28, 57, 7, 22, "rRo"))


def hose(shoulder: Point, hand: Point) -> Picture:
    elbow = (hand[0], shoulder[1] + (3 if hand[1] > shoulder[1] else 0))
    bend = ((shoulder[0] + 3 * hand[0]) // 4, shoulder[1])
    tube = stroke([shoulder, bend, (elbow[0], (elbow[1] + hand[1]) // 2), hand], 5, "S").shaded("sSl", 1)
    tube += tube.where(lambda x, y: (x + y) % 4 == 0).filled("s")
    fist = FIST.at(hand[0] - 6, hand[1]) if hand[1] > shoulder[1] else FIST.upturned().at(hand[0] - 6, hand[1] - 12)
    return tube.outlined() + fist + oval(shoulder[0] - 4, shoulder[1] - 4, 9, 9, "y").shaded("oyY").outlined()


def draw(pose: Pose) -> Picture:
    dome = oval(22, 14, 52, 20, "R").where(lambda _, y: y < 24).shaded("rRo", 1) + oval(31, 16, 9, 3, "M")
    brim = barrel(20, 23, 56, 3) + stack(grid("Y").at(x, 24) for x in range(24, 74, 6))
    lid = (CROWN.at(41, 8) if pose.crowned else Picture()) + dome.outlined() + brim.outlined()
    chimney = slab(24, 9, 7, 12, "nsS") + slab(22, 7, 11, 4, "sSl")
    trunk = barrel(24, 25, 48, 55).outlined() + slab(22, 78, 52, 6, "kns")
    trunk += stack(grid("Y t").at(x, y) for x in (26, 68) for y in range(58, 78, 6))
    face = eye(pose.mood, 1, pose.gaze).at(32, 28) + eye(pose.mood, -1, pose.gaze).at(53, 28)
    face += mouth(pose.gape, pose.mood == "happy")
    shell = trunk + box(26, 24 - pose.lid, 44, pose.lid, "Y") + (chimney + lid).at(0, -pose.lid)
    top = hose((22, 47), pose.hands[0]) + hose((73, 47), pose.hands[1])
    top += (shell.swapped("prRoM", "rRoyW") if pose.hot else shell) + hatch(pose.hatch) + face
    if pose.steam:
        top += stack(puff(size).outlined("s").at(x - pose.steam, y + pose.steam % 2)
                     for size, x, y in ((8, 13, 2), (5, 19, 3), (7, 80, 9), (4, 77, 16)))
    legs = stack(slab(x + 3, 74, 7, 16 - lift, "slW") + BOOT.at(x, 88 - lift) for x, lift in zip((27, 54), pose.steps))
    return legs + top.at(0, pose.sink)


RAISED = ((9, 34), (86, 34))
WRECKED = Pose("hurt", 7, 6, ((9, 74), (86, 74)), hatch=2)


def frames() -> list[Picture]:
    exposed = Pose("wild", 6, 4, ((9, 68), (86, 68)), hatch=2, steam=1)
    boiling = Pose("wild", 9, 1, RAISED, lid=3, steam=1, hot=True)
    poses = [
        Pose(), Pose(sink=1, gape=4, hands=((9, 61), (86, 61))),
        Pose(steps=(4, 0), hands=((8, 55), (86, 63))), Pose(steps=(0, 4), hands=((9, 63), (87, 55))),
        Pose(gape=2, sink=2, lid=1), Pose(gape=14, lid=3, hands=((8, 52), (87, 52))),
        Pose(sink=5, gape=3, hands=RAISED), Pose(sink=-3, gape=10, hands=RAISED),
        Pose(sink=6, gape=8, hands=((9, 76), (86, 76)), lid=4),
        boiling, replace(boiling, lid=1, sink=0, steam=2, gape=7, steps=(3, 0)),
        replace(exposed, hatch=1, steam=0), exposed, replace(exposed, hatch=3, steam=2, sink=5),
        Pose("hurt", 10, 1, RAISED, hatch=3, lid=5),
    ]
    return [*map(draw, poses), *stunned(draw(WRECKED).swapped("gGh", "nsS"), 48, 13, 22),
            draw(Pose("asleep", 2, 6, WRECKED.hands)), draw(Pose("happy", hands=((9, 60), (86, 34))))]


def tamed() -> list[Picture]:
    """The eight poses of one who gets post. It has lost its crown."""
    low = Pose("sorry", 2, 6, WRECKED.hands, crowned=False)
    hoping = replace(low, sink=3, hands=((9, 66), (86, 36)))
    glad = Pose("happy", hands=RAISED, hatch=2, crowned=False)
    reading = draw(replace(low, sink=3, hands=((9, 66), (82, 52)))) + LETTER.at(72, 46)
    return [draw(low), draw(replace(low, mood="asleep")), draw(hoping), draw(replace(hoping, sink=4)), reading,
            draw(glad), draw(replace(glad, sink=-3, hatch=3)), draw(replace(glad, hands=Pose().hands))]


def portrait(name: str, pose: Pose) -> Sheet:
    window = box(0, 0, PORTRAIT, PORTRAIT, "k")
    return Sheet(f"sprites/{name}_portrait", PORTRAIT, PORTRAIT, [window + (draw(pose).at(-24, -12) & window)])


def sheets() -> list[Sheet]:
    jaws = (ENVELOPE, ENVELOPE.without_rows(8).at(0, -1), ENVELOPE.without_rows(8, 9, 10).at(0, -1), ENVELOPE)
    flat = PLAIN_ENVELOPE.without_rows(4, 6, 7)
    return [Sheet("sprites/postmonster", WIDTH, HEIGHT, frames(), columns=5),
            Sheet("sprites/postmonster_tamed", WIDTH, HEIGHT, tamed(), columns=4),
            portrait("postmonster", Pose(gape=10)),
            portrait("postmonster_tamed", Pose("sorry", 2, crowned=False)),
            floating("envelope", 16, 16, [PLAIN_ENVELOPE, flat, PLAIN_ENVELOPE.turned(), flat.turned()]),
            floating("flaming_envelope", 24, 16, [FLAMES[n % 2].at(-4, 4) + jaw for n, jaw in enumerate(jaws)])]
