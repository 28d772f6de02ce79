"""Wren's poses. Positions are measured from the middle of her feet, so her box is x -8..7, y -32..-1."""

from collections.abc import Sequence

from tools.art.sprites import wren_parts as parts
from tools.art.sprites.folk import portrait
from tools.art.sprites.picture import Picture, Point, box, grid, stack, stroke
from tools.art.sprites.sheet import Sheet

Leg = tuple[Sequence[Point], str]
NOTHING = Picture()


def head(eyes: str = "ahead", mouth: str = "smile", hair: str = "rest") -> Picture:
    """Her head, with its top left corner at 0, 0."""
    cap = {"up": parts.CAP_RAISED.at(0, 1), "down": parts.CAP_LOWERED, "wide": parts.CAP_RAISED.at(-2, -5),
           "crossed": parts.CAP_RAISED.at(-3, -6)}.get(eyes, parts.CAP)
    pigtail = parts.PIGTAILS[hair]
    far_pigtail = pigtail.moved(lambda x, y: (20 - x, y + 5)).swapped("y", "o")
    face = parts.HEAD.at(0, 3) + parts.EYES[eyes].at(4, 8) + parts.MOUTHS[mouth].at(8, 14)
    return far_pigtail + face + pigtail.at(-6, 5) + cap


def arm(*joints: Point, far: bool = False) -> Picture:
    x, y = joints[-1]
    sleeve = stroke(joints, 3, "B")
    if not far:
        sleeve += sleeve.rim(0, -1, "a")
    return sleeve.outlined("K" if far else "k") + parts.HAND.at(x - 1, y - 1)


def leg(joints: Sequence[Point], boot: str, far: bool = False) -> Picture:
    x, y = joints[-1]
    whole = stroke(joints, 2, "F").outlined() + parts.BOOTS[boot].at(x - 2, y)
    return whole.swapped("FTtE", "ftEe") if far else whole


def figure(legs: tuple[Leg, Leg], front: Picture, behind: Picture = NOTHING, *, face: Picture | None = None,
           wind: str = "rest", body: Point = (0, 0), nod: Point = (0, 0)) -> Picture:
    """A whole pose. The legs are near then far; `body` moves all above them, and `nod` the head alone."""
    scarf_end = NOTHING if wind == "rest" else parts.SCARF_ENDS[wind].at(-11, -18)
    trunk = scarf_end + parts.TORSO.at(-5, -16) + parts.SATCHEL.at(-8, -14)
    top = parts.SCARF.at(-5, -17) + (face or head(hair=wind)).at(-8 + nod[0], -35 + nod[1])
    return behind + leg(*legs[1], far=True) + leg(*legs[0]) + (trunk + top).at(*body) + front


STANDING: tuple[Leg, Leg] = (([(-2, -9), (-3, -5)], "flat"), ([(3, -9), (3, -5)], "flat"))
BRACED: tuple[Leg, Leg] = (([(-2, -9), (-5, -5)], "flat"), ([(3, -9), (5, -5)], "flat"))
LEAPING: tuple[Leg, Leg] = (([(-2, -9), (-4, -6)], "toe"), ([(2, -10), (6, -11), (6, -9)], "flat"))
FALLING: tuple[Leg, Leg] = (([(-2, -9), (-4, -7)], "toe"), ([(3, -9), (5, -6)], "heel"))
CROUCHED: tuple[Leg, Leg] = (([(-2, -6), (-4, -5)], "flat"), ([(3, -6), (4, -5)], "flat"))
GRIPPING: tuple[Leg, Leg] = (([(-3, -9), (0, -9), (-1, -6)], "flat"), ([(0, -10), (3, -11), (2, -9)], "flat"))


def stand(face: Picture | None = None, nod: Point = (0, 0)) -> Picture:
    return figure(STANDING, arm((-2, -14), (-2, -10)), arm((4, -14), (6, -11), far=True), face=face, nod=nod)


def read_letter(eyes: str, mouth: str, boot: str) -> Picture:
    legs = (STANDING[0], ([(3, -9), (4, -6 if boot == "heel" else -5)], boot))
    return figure(legs, parts.LETTER.at(5, -17) + arm((-2, -14), (0, -12), (4, -12)), face=head(eyes, mouth))


def run(step: int) -> Picture:
    strides: list[Leg] = [
        ([(2, -9), (8, -7)], "heel"), ([(0, -8), (1, -5)], "flat"), ([(-1, -10), (-6, -7)], "toe"),
        ([(-2, -8), (-8, -7)], "back"), ([(-1, -8), (-2, -6), (-5, -7)], "back"),
        ([(1, -10), (5, -10), (6, -9)], "toe"),
    ]
    swings: list[list[Point]] = [
        [(-5, -14), (-7, -11)], [(-3, -12), (-2, -10)], [(0, -12), (3, -12)],
        [(2, -12), (5, -14)], [(-1, -11), (1, -11)], [(-4, -13), (-5, -11)],
    ]
    bob = (0, 1, -1)[step % 3]
    wind = ("level", "high", "rest")[step % 3]
    near = arm((-1, -14), *swings[step]).at(1, bob)
    far = arm((0, -14), *swings[(step + 3) % 6], far=True).at(4, bob)
    return figure((strides[step], strides[(step + 3) % 6]), near, far, face=head(hair=wind),
                  wind="low" if wind == "rest" else wind, body=(1, bob), nod=(1, 0))


def jump() -> Picture:
    return figure(LEAPING, arm((-2, -14), (-6, -13), (-8, -11)), arm((4, -14), (9, -14), (12, -16), far=True),
                  face=head(mouth="grin"))


def fall() -> Picture:
    return figure(FALLING, arm((-3, -14), (-7, -15), (-10, -18)), arm((4, -15), (9, -15), (12, -17), far=True),
                  face=head(mouth="oh", hair="high"), wind="high")


def pogo(squashed: bool) -> Picture:
    pegs = -6 if squashed else -10
    bar = pegs - (9 if squashed else 12)
    spring = stack(grid("lWWlS .sss.").at(2, y) for y in range(pegs + 1, -3, 2))
    shaft = stack(box(3 + i, bar, 1, pegs - bar, shade) for i, shade in enumerate("oRR"))
    stick = (spring + box(3, -3, 3, 2, "R") + box(-3, pegs, 14, 1, "y") + shaft + box(1, bar, 7, 2, "y")).outlined()
    legs: tuple[Leg, Leg] = (([(-3, bar + 3), (-1, pegs - 5)], "flat"), ([(1, bar + 3), (7, pegs - 5)], "flat"))
    shoulder = bar - (1 if squashed else 3)
    rider = figure(legs, NOTHING, face=head("shut" if squashed else "ahead", "grin", "high" if squashed else "rest"),
                   wind="high" if squashed else "low", body=(-2, shoulder + 14), nod=(1, 0))
    return rider + stick.at(1, 0) + parts.HAND.at(8, bar - 1) + arm((-3, shoulder), (-2, bar + 1), (1, bar))


def aim(way: str) -> tuple[Picture, Picture]:
    """Her face and her gun arm as she fires forward, up or down."""
    if way == "up":
        return head("up", "firm"), parts.STAMPER.turned(3).at(8, -30) + arm((2, -14), (9, -15), (12, -21))
    if way == "down":
        return head("down", "firm", "high"), parts.STAMPER.turned().at(6, -12) + arm((0, -14), (6, -12))
    return head("keen", "smile", "level"), parts.STAMPER.at(8, -20) + arm((-1, -14), (4, -14), (8, -15))


def shoot(way: str, legs: tuple[Leg, Leg], wind: str) -> Picture:
    face, front = aim(way)
    return figure(legs, front, face=face, wind=wind, nod=(-3 if way == "up" else -1, 0))


def on_pole(reach: int, face: Picture | None = None, wind: str = "rest") -> Picture:
    """The pole runs down x = 0. `reach` trades her upper and lower hands and feet."""
    legs: tuple[Leg, Leg] = (([(-6, -9), (-2, -9 + reach), (-3, -7 + reach)], "flat"),
                             ([(-4, -9), (0, -9 - reach), (-1, -7 - reach)], "flat"))
    return figure(legs, arm((-7, -14), (-3, -12), (0, -13 - reach)), arm((-3, -15), (2, -15 + reach), far=True),
                  face=face, wind=wind, body=(-5, 0))


def shoot_on_pole(way: str) -> Picture:
    face, front = aim(way)
    return figure(GRIPPING, parts.HAND.at(0, -13) + front.at(-2, 0), face=face, body=(-4, 0))


def hang() -> Picture:
    """Her hands lie on the top right corner of her box, and she peers over it."""
    legs: tuple[Leg, Leg] = (([(-1, -16), (-2, -11)], "toe"), ([(3, -16), (3, -12)], "toe"))
    return figure(legs, arm((1, -20), (6, -23), (8, -32)), parts.HAND.at(10, -33),
                  face=head("up", "firm"), body=(0, -7), nod=(-3, 0))


def pull_up() -> list[Picture]:
    """Chin up, push, knee over and rise."""
    scramble: tuple[Leg, Leg] = (([(-2, -9), (-3, -6)], "toe"), ([(2, -9), (5, -10), (4, -9)], "heel"))
    knee: tuple[Leg, Leg] = (([(-2, -7), (-5, -7)], "back"), ([(2, -7), (5, -8), (5, -6)], "flat"))
    return [
        figure(scramble, arm((0, -14), (5, -13), (9, -17)), face=head("shut", "firm", "low"), nod=(-1, 0)).at(0, -7),
        figure(LEAPING, arm((0, -15), (4, -14), (8, -10)), face=head("keen", "firm"), nod=(2, 1)).at(0, -6),
        figure(knee, arm((2, -11), (6, -8), (9, -4)), face=head("down", "firm", "level"), body=(1, 3), nod=(3, 1)),
        figure(CROUCHED, arm((-1, -12), (1, -8)), face=head(mouth="grin", hair="high"), body=(0, 2), nod=(1, 0)),
    ]


def look_down(depth: int) -> Picture:
    return figure(CROUCHED, arm((-1, -14 + depth), (2, -10 + depth)), face=head("down", "oh"),
                  body=(0, depth), nod=(depth - 1, depth // 2))


def from_behind(step: int, reach: bool = False) -> Picture:
    pigtail = parts.PIGTAILS["level" if step or reach else "rest"]
    legs = stack(leg([(x, -9), (x, -5 - max(0, lift))], "rear") for x, lift in ((-4, 2 * step), (2, -2 * step)))
    right = arm((5, -15), (10, -16), (13, -19)) if reach else arm((5, -15), (7, -11 - step))
    body = arm((-6, -15), (-8, -11 + step)) + right + parts.TORSO_BACK.at(-6, -16) + parts.SATCHEL.at(1, -12)
    hair = parts.HEAD_BACK.at(-9, -28) + pigtail.at(-14, -28) + pigtail.moved(lambda x, y: (12 - x, y - 28))
    scarf = parts.SCARF.at(-5, -17) + parts.SCARF_ENDS["rest"].at(-6, -18)
    return legs + body + scarf + hair + parts.CAP_BACK.at(-9, -33)


def defeat(flail: int) -> Picture:
    legs: tuple[Leg, Leg] = (([(-2, -9), (-7, -8 - flail)], "back"), ([(3, -9), (7, -8 + flail)], "heel"))
    hair = "high" if flail else "level"
    face = head("crossed" if flail else "wide", "oh", hair)
    letters = parts.LETTER.at(-18, -10 - 2 * flail) + parts.LETTER.turned().at(13, -38 + flail)
    return letters + figure(legs, arm((-3, -14), (-8, -15), (-11, -18 + 2 * flail)),
                            arm((4, -15), (9, -15), (12, -15 - 2 * flail), far=True), face=face, wind=hair)


def cheer() -> Picture:
    return figure(BRACED, arm((-2, -14), (-6, -12), (-3, -10)),
                  parts.LETTER.turned().at(13, -26) + arm((4, -14), (10, -14), (14, -18), far=True),
                  face=head("shut", "grin", "high"), nod=(-2, 0))


def on_ladder(step: int) -> Picture:
    """From behind, with one hand and the other foot raised."""
    pigtail = parts.PIGTAILS["level" if step else "rest"]
    legs = stack(leg([(x, -9), (x, -5 - max(0, lift))], "rear") for x, lift in ((-4, 4 * step), (2, -4 * step)))
    arms = arm((-6, -15), (-10, -18), (-10, -23 + 5 * step)) + arm((5, -15), (9, -18), (9, -23 - 5 * step))
    hair = parts.HEAD_BACK.at(-9, -28) + pigtail.at(-14, -28) + pigtail.moved(lambda x, y: (12 - x, y - 28))
    trunk = parts.TORSO_BACK.at(-6, -16) + parts.SATCHEL.at(1, -12 + step) + parts.SCARF.at(-5, -17)
    return legs + trunk + (hair + parts.CAP_BACK.at(-9, -33)).at(-step, 0) + arms


def push(step: int) -> Picture:
    """Her hands are flat on the front of her box."""
    strides: list[Leg] = [([(-6, -9), (-12, -7)], "toe"), ([(-5, -9), (-8, -6)], "toe"),
                          ([(-3, -9), (-1, -8), (-2, -5)], "flat"), ([(-4, -9), (-3, -9), (-5, -7)], "toe")]
    bob = 1 + step % 2
    return figure((strides[step], strides[(step + 2) % 4]), arm((-4, -14 + bob), (1, -11), (6, -13)),
                  arm((0, -15), (6, -17), far=True), face=head("shut", "firm", "level"), body=(-4, bob), nod=(1, 1))


def offer() -> Picture:
    return figure(BRACED, arm((-2, -14), (-6, -12), (-3, -10)), arm((4, -14), (9, -14), (13, -15), far=True),
                  face=head(mouth="grin"), nod=(1, 0))


def hooray() -> Picture:
    return figure(LEAPING, arm((-3, -14), (-8, -16), (-12, -21)), arm((4, -15), (10, -16), (13, -22), far=True),
                  face=head("shut", "grin", "high"), wind="high").at(0, -5)


def squashed() -> Picture:
    return figure(CROUCHED, arm((-2, -11), (-8, -9)), arm((4, -11), (10, -9), far=True), face=head(hair="high"),
                  wind="high", body=(0, 3), nod=(0, 1))


def stretched() -> Picture:
    legs: tuple[Leg, Leg] = (([(-2, -12), (-3, -7)], "toe"), ([(2, -12), (2, -7)], "toe"))
    return figure(legs, arm((-2, -17), (-4, -11)), arm((4, -17), (6, -12), far=True), face=head("up", "grin", "low"),
                  wind="low", body=(0, -3), nod=(0, -1))


def float_at_peak() -> Picture:
    return figure(LEAPING, arm((-3, -14), (-7, -14), (-10, -14)), arm((4, -14), (9, -15), (12, -16), far=True),
                  face=head(mouth="grin", hair="level"), wind="level")


def teeter(sway: int) -> Picture:
    legs: tuple[Leg, Leg] = (STANDING[0], ([(3, -9), (7, -8 - sway)], "heel"))
    return figure(legs, arm((-3, -14), (-8, -15), (-11, -19 + 7 * sway)),
                  arm((4, -15), (9, -15), (12, -12 - 7 * sway), far=True),
                  face=head("down", "oh", "high" if sway else "level"), body=(-sway, 0))


def crawl(step: int) -> Picture:
    kick = (0, 2, 4, 2)[step]
    legs: tuple[Leg, Leg] = (([(-4, -11), (-9, -10 - kick // 2), (-13, -9 - kick)], "back"),
                             ([(-3, -11), (-8, -12 + kick // 2), (-12, -13 + kick)], "back"))
    hands = ((14, -15), (10, -9), (1, -7), (7, -12))
    return figure(legs, arm((2, -13), hands[step]), arm((4, -13), hands[(step + 2) % 4], far=True),
                  face=head(mouth="firm", hair=("level", "high")[step // 2]), wind="level", nod=(5, 3))


def tread(step: int) -> Picture:
    return figure((FALLING, LEAPING)[step], arm((-2, -14), (-9, -14 + step * 3)),
                  arm((4, -14), (11, -14 + step * 3), far=True),
                  face=head(mouth="firm", hair=("level", "high")[step]), wind="high")


def poses() -> list[Picture]:
    ways = ("forward", "up", "down")
    return [
        stand(), stand(head("shut")), read_letter("down", "smile", "flat"), read_letter("shut", "grin", "heel"),
        *(run(step) for step in range(6)),
        jump(), fall(), pogo(squashed=True), pogo(squashed=False),
        *(shoot(way, BRACED, "rest") for way in ways[:2]),
        *(shoot(way, LEAPING, "high") for way in ways),
        *(shoot_on_pole(way) for way in ways),
        on_pole(0), on_pole(2), on_pole(-2), on_pole(1, head("down", "grin", "high"), "high"),
        hang(), *pull_up(),
        stand(head("up", "oh", "low"), nod=(-1, 0)), look_down(2), look_down(4),
        from_behind(0, reach=True), from_behind(0), from_behind(1), from_behind(-1),
        defeat(0), defeat(1), cheer(),
        on_ladder(0), on_ladder(1), on_ladder(-1), *(push(step) for step in range(4)),
        offer(), hooray(), squashed(), stretched(), float_at_peak(), teeter(0), teeter(1),
        *map(crawl, range(4)), *map(tread, range(2)),
    ]


def sheets() -> list[Sheet]:
    return [Sheet("sprites/wren", 40, 48, [pose.at(20, 48) for pose in poses()], columns=10),
            portrait("wren", stand(head(mouth="grin")), (0, -26), "gG")]
