"""Poses a head and a trunk as somebody who gets post, and frames the face as a portrait."""

from dataclasses import dataclass

from tools.art.sprites import wren_parts
from tools.art.sprites.picture import Picture, Point, box, dithered, grids, oval, stack, stroke
from tools.art.sprites.sheet import Sheet

EYES = dict(zip(("open", "shut", "down", "glad"), grids("""
    WWK..WWK ........ ........ .K....K.
    WKK..WKK ........ KKK..KKK K.K..K.K
    WKK..WKK KKK..KKK WKK..WKK K.K..K.K
"""), strict=True))

MOUTHS = dict(zip(("glum", "oh", "smile", "laugh"), grids("""
    .rr. .rr. r..r rWWr
    r..r .rr. .rr. rrrr
    .... .... .... .RR.
"""), strict=True))

PORTRAIT = 48


@dataclass(frozen=True)
class Person:
    """Faces right. `head` and `trunk` are outlined grids, and the head is drawn with no eyes or mouth."""

    name: str
    head: Picture
    trunk: Picture
    eyes: Point  # in the head's grid, the top left of the 8 x 3 px that they take
    mouth: Point | None  # the same, of 4 x 3 px; None under a beard or a beak
    sleeve: str = "B"
    hand: str = "F"
    legs: str = "n"
    leg_height: int = 5  # 0 for one whose trunk reaches the ground
    worn: Picture = Picture()  # over the face, in the head's grid: glasses, a moustache
    backdrop: str = "bB"  # the portrait's, dark and light

    def face(self, eyes: str, mouth: str) -> Picture:
        lips = MOUTHS[mouth].at(*self.mouth) if self.mouth else Picture()
        return self.head + EYES[eyes].at(*self.eyes) + lips + self.worn

    def pose(self, eyes: str, mouth: str, near: Point, far: Point, *, nod: int = 0, letter: bool = False) -> Picture:
        """`near` and `far` are where the hands are, from their shoulders."""
        trunk = self.trunk.standing(0, 1 - self.leg_height if self.leg_height else 0)
        left, top, right, _ = trunk.bounds()

        def arm(x: int, reach: Point) -> Picture:
            end = (x + reach[0], top + 4 + reach[1])
            hand = box(end[0] - 1, end[1] - 1, 3, 3, self.hand).outlined()
            return stroke([(x, top + 4), end], 3, self.sleeve).outlined() + hand

        legs = stack((box(x, -self.leg_height, 3, self.leg_height - 1, self.legs) + box(x, -3, 5, 2, "E")).outlined()
                     for x in (1, -5) if self.leg_height)
        head = self.face(eyes, mouth).standing(0, top + 3 + nod)
        post = wren_parts.LETTER.at(right - 3 + far[0] - 3, top + far[1] - 1) if letter else Picture()
        return arm(right - 3, far) + legs + trunk + head + post + arm(left + 3, near)

    def sheets(self) -> list[Sheet]:
        """Waiting, blinking, two of waving, reading, two of rejoicing, and content."""
        poses = [
            self.pose("open", "glum", (-1, 6), (2, 6)), self.pose("shut", "glum", (-1, 6), (2, 6), nod=1),
            self.pose("open", "oh", (-1, 6), (8, -6)), self.pose("open", "oh", (-1, 6), (9, -2)),
            self.pose("down", "smile", (8, 5), (5, 4), nod=1, letter=True),
            self.pose("glad", "laugh", (-8, -3), (8, -4), nod=1, letter=True),
            self.pose("glad", "laugh", (-7, -6), (8, -7), letter=True).at(0, -3),
            self.pose("open", "smile", (-1, 6), (4, 5), letter=True),
        ]
        bust = self.pose("open", "smile", (-1, 6), (2, 6))
        _, top, _, bottom = self.head.bounds()
        chin = bust.bounds()[1] + bottom - top
        return [Sheet(f"sprites/{self.name}", 48, 56, [pose.at(24, 56) for pose in poses]),
                portrait(self.name, bust, (0, chin - 8), self.backdrop)]


def doubled(picture: Picture) -> Picture:
    """Twice the size, with its stairs smoothed into slopes."""
    at = picture.pixels.get
    pixels = {}
    for x, y in picture.outlined().pixels:
        for dx in (-1, 1):
            for dy in (-1, 1):
                beside, over = at((x + dx, y)), at((x, y + dy))
                is_stair = beside == over and beside not in (at((x - dx, y)), at((x, y - dy)))
                if key := beside if is_stair and at((x, y)) not in ("W", "r") else at((x, y)):
                    pixels[2 * x + (dx > 0), 2 * y + (dy > 0)] = key
    return Picture(pixels)


def portrait(name: str, figure: Picture, middle: Point, backdrop: str) -> Sheet:
    """The part of a figure round `middle`, doubled, on a postage stamp."""
    window = box(3, 3, PORTRAIT - 6, PORTRAIT - 6, backdrop[0])
    window += dithered(oval(3, 3, 42, 42, backdrop[1])) + oval(7, 7, 34, 34, backdrop[1])
    paper = box(0, 0, PORTRAIT, PORTRAIT, "W").where(
        lambda x, y: not (x in (0, PORTRAIT - 1) and y % 4 in (1, 2) or y in (0, PORTRAIT - 1) and x % 4 in (1, 2)))
    face = doubled(figure.at(-middle[0], -middle[1])).at(PORTRAIT // 2, PORTRAIT // 2)
    return Sheet(f"sprites/{name}_portrait", PORTRAIT, PORTRAIT, [paper + window + (face & window)])
