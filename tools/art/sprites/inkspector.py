"""The Inkspector, an octopus of the Customs, and his rubber stamp."""

from tools.art.sprites.features import stars
from tools.art.sprites.folk import PORTRAIT, portrait
from tools.art.sprites.picture import Picture, blob, box, curve, grid, inked, oval, stack, stroke
from tools.art.sprites.sheet import Sheet

SKIN = "pPm"
BADGE = inked("y.y.y yyyyy YYYYy .yyy. ..y..")
NO = grid("""
    WW..WW..WWWW.
    WWW.WW.WW..WW
    WWWWWW.WW..WW
    WW.WWW.WW..WW
    WW..WW..WWWW.
""")


def arms(sway: int) -> Picture:
    paths = (f"40,58 20,62 8,{54 + sway} 8,{42 + sway} 15,{42 + sway}", f"42,60 28,70 {20 + sway},82 {30 + sway},86",
             f"46,60 42,74 {46 - sway},86")
    left = [curve(path, 8).shaded(SKIN) + curve(path, 1, "M").where(lambda x, y: (x + y) % 4 == 0) for path in paths]
    return stack(arm.outlined() + arm.moved(lambda x, y: (103 - x, y)).outlined() for arm in left)


def eye(x: int, size: int, mood: str) -> Picture:
    top = 40 - size // 2
    white = oval(x, top, size, size, "W")
    if mood == "hurt":
        cross = stroke([(x + 3, top + 3), (x + size - 4, top + size - 4)], 2, "K")
        return white.outlined() + cross + cross.mirrored()
    if mood == "wide":
        return white.outlined() + oval(x + size // 2 - 1, 37, 7, 7, "R") + box(x + size // 2 + 1, 39, 3, 3, "K")
    lid = white.where(lambda _, y: y < (48 if mood == "shut" else 39)).filled("p")
    return white.outlined() + box(x + size // 2 - 2, 40, 6, 4, "K") + lid + lid.rim(0, 1, "K")


def head(mood: str, shouting: bool = False) -> Picture:
    mantle = blob("52,10 78,14 82,44 70,64 34,64 22,44 26,14").shaded(SKIN, 4)
    spots = stack(oval(x, y, 4, 3, "m") for x, y in ((29, 30), (27, 46), (32, 52), (70, 52)))
    lens = 20 if mood == "wide" else 16
    monocle = oval(53, 38 - lens // 2, lens + 4, lens + 4, "y").outlined() + curve("72,46 78,56 72,62", 1, "y")
    mouth = (oval(44, 53, 16, 11, "r").outlined() + box(47, 54, 10, 2, "W")) if shouting else Picture()
    whiskers = blob("52,49 44,48 38,54 32,50! 36,58 46,56 52,53!").shaded("SlW", 1)
    cap = (blob("22,6 52,0 82,4 76,18! 28,18!").shaded("kbB") + box(28, 16, 48, 4, "R")).outlined()
    cap += oval(26, 19, 54, 7, "k").shaded("Kkn", 1).outlined() + BADGE.at(50, 8)
    return (mantle.outlined() + spots + eye(36, 13, "shut" if mood == "wide" else mood) + monocle + eye(55, lens, mood)
            + mouth + (whiskers + whiskers.moved(lambda x, y: (103 - x, y))).outlined()
            + cap.at(0, -5 if mood == "hurt" or shouting else 0))


def stamp(glaring: bool) -> Picture:
    block = box(1, 5, 44, 17, "t").shaded("EtT") + box(1, 1, 44, 5, "F") + box(1, 6, 44, 1, "T")
    label = box(13, 10, 19, 9, "R" if glaring else "r") + NO.at(16, 12)
    return (block + box(2, 22, 42, 5, "R").shaded("rYW" if glaring else "rRo", 1)).outlined() + label


def tip(phase: int) -> Picture:
    """The end of the arm that sweeps the floor, with a spike for bills."""
    arm = curve(f"4,{18 - phase} 14,{12 + phase * 3} 24,14", 9).shaded(SKIN)
    bills = stack(box(x, 7 + x % 3, 2, 12, "W").outlined() for x in (28, 32))
    return stroke([(24, 14), (40, 14)], 2, "W").outlined() + bills + arm.outlined() + box(23, 8, 3, 13, "R").outlined()


def sheets() -> list[Sheet]:
    poses = [
        arms(0) + head("stern"), arms(3) + head("stern").at(0, 1), arms(-3) + head("stern", True),
        arms(3) + head("stern", True).at(0, -1), arms(0) + head("wide"), arms(2) + head("wide").at(1, 0),
        *(arms(3 * phase - 3) + head("hurt", True) + stars(phase, 26).at(52, 0) for phase in range(3)),
        arms(0) + head("shut").at(0, 3),
    ]
    frame = portrait("inkspector", Picture(), (0, 0), "kb").frames[0]
    face = head("stern").at(-31, -15) & box(3, 3, PORTRAIT - 6, PORTRAIT - 6, "K")  # too large to double
    return [Sheet("sprites/inkspector", 104, 100, [pose.at(0, 7) for pose in poses], columns=5),
            Sheet("sprites/inkspector_portrait", PORTRAIT, PORTRAIT, [frame + face]),
            Sheet("sprites/rubber_stamp", 46, 28, [stamp(False), stamp(True)]),
            Sheet("sprites/bill_spike", 44, 24, [tip(phase).at(2, 0) for phase in range(2)])]
