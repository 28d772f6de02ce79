"""Pictures as sparse maps of palette keys, and the ways to pose and combine them."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

Point = tuple[int, int]
SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))


@dataclass(frozen=True)
class Picture:
    """Pixels by position. `a + b` lays b over a, and `a - b` cuts b's shape out of a."""

    pixels: dict[Point, str] = field(default_factory=dict)

    def __add__(self, other: Picture) -> Picture:
        return Picture(self.pixels | other.pixels)

    def __sub__(self, other: Picture) -> Picture:
        return self.where(lambda x, y: (x, y) not in other.pixels)

    def __and__(self, other: Picture) -> Picture:
        return self.where(lambda x, y: (x, y) in other.pixels)

    def bounds(self) -> tuple[int, int, int, int]:
        """Left, top, right and bottom; the last two are exclusive."""
        xs, ys = zip(*self.pixels)
        return min(xs), min(ys), max(xs) + 1, max(ys) + 1

    def moved(self, to: Callable[[int, int], Point]) -> Picture:
        return Picture({to(x, y): key for (x, y), key in self.pixels.items()})

    def where(self, keep: Callable[[int, int], bool]) -> Picture:
        return Picture({point: key for point, key in self.pixels.items() if keep(*point)})

    def at(self, dx: int, dy: int) -> Picture:
        return self.moved(lambda x, y: (x + dx, y + dy))

    def centred(self, x: int, y: int) -> Picture:
        left, top, right, bottom = self.bounds()
        return self.at(x - (left + right) // 2, y - (top + bottom) // 2)

    def standing(self, x: int, y: int) -> Picture:
        """Moved so that its bottom centre is at x, y."""
        left, _, right, bottom = self.bounds()
        return self.at(x - (left + right) // 2, y - bottom)

    def mirrored(self) -> Picture:
        left, _, right, _ = self.bounds()
        return self.moved(lambda x, y: (left + right - 1 - x, y))

    def upturned(self) -> Picture:
        _, top, _, bottom = self.bounds()
        return self.moved(lambda x, y: (x, top + bottom - 1 - y))

    def turned(self, quarters: int = 1) -> Picture:
        """Turned clockwise, keeping its top left corner."""
        if quarters % 4 == 0:
            return self
        left, top, _, bottom = self.bounds()
        return self.moved(lambda x, y: (left + bottom - 1 - y, top + x - left)).turned(quarters - 1)

    def swapped(self, old: str, new: str) -> Picture:
        """Each key of `old` replaced by the key at the same place in `new`; `.` erases."""
        table = dict(zip(old, new, strict=True))
        return Picture({point: table.get(key, key) for point, key in self.pixels.items() if table.get(key) != "."})

    def filled(self, key: str) -> Picture:
        return Picture(dict.fromkeys(self.pixels, key))

    def outlined(self, key: str = "K") -> Picture:
        return Picture({(x + dx, y + dy): key for x, y in self.pixels for dx, dy in SIDES}) + self

    def rim(self, dx: int, dy: int, key: str) -> Picture:
        """The pixels that lie within dx, dy of the edge, in one colour."""
        return (self - self.at(-dx, -dy)).filled(key)

    def shaded(self, ramp: str, depth: int = 2) -> Picture:
        """Lit from the top left with a ramp of shadow, body and light."""
        return self.filled(ramp[1]) + self.rim(-1, -1, ramp[2]) + self.rim(depth, depth, ramp[0])

    def scaled(self, factor: int) -> Picture:
        return Picture({(x * factor + i, y * factor + j): key for (x, y), key in self.pixels.items()
                        for i in range(factor) for j in range(factor)})

    def without_rows(self, *rows: int) -> Picture:
        """Squashed: the rows are taken out and what was above them sinks."""
        return self.where(lambda _, y: y not in rows).moved(lambda x, y: (x, y + sum(row > y for row in rows)))


def grid(text: str) -> Picture:
    """A picture from rows of palette keys. `.` is clear, and a row may stop short."""
    return from_rows(text.split())


def from_rows(rows: Iterable[str]) -> Picture:
    return Picture({(x, y): key for y, row in enumerate(rows) for x, key in enumerate(row) if key != "."})


def grids(text: str) -> list[Picture]:
    """Several grids of one height, written side by side."""
    rows = [line.split() for line in text.strip().splitlines()]
    return [from_rows(column) for column in zip(*rows, strict=True)]


def inked(text: str) -> Picture:
    """A grid with a dark outline round it."""
    return grid(text).outlined()


def all_inked(text: str) -> list[Picture]:
    return [picture.outlined() for picture in grids(text)]


def stack(pictures: Iterable[Picture]) -> Picture:
    return Picture({point: key for picture in pictures for point, key in picture.pixels.items()})


def box(left: int, top: int, width: int, height: int, key: str) -> Picture:
    return Picture({(left + x, top + y): key for x in range(width) for y in range(height)})


def oval(left: int, top: int, width: int, height: int, key: str) -> Picture:
    def inside(x: int, y: int) -> bool:
        return math.hypot((2 * (x - left) + 1) / width - 1, (2 * (y - top) + 1) / height - 1) <= 1

    return box(left, top, width, height, key).where(inside)


def stroke(points: Sequence[Point], width: int, key: str) -> Picture:
    """A line through the points, drawn with a round pen."""
    pen = oval(-(width // 2), -(width // 2), width, width, key)
    dabs = []
    for (x0, y0), (x1, y1) in zip(points, points[1:]):
        steps = max(abs(x1 - x0), abs(y1 - y0), 1)
        dabs += [pen.at(x0 + math.floor((x1 - x0) * i / steps + 0.5), y0 + math.floor((y1 - y0) * i / steps + 0.5))
                 for i in range(steps + 1)]
    return stack(dabs)


def polygon(points: Sequence[Point], key: str) -> Picture:
    edges = list(zip(points, [*points[1:], points[0]]))

    def inside(x: int, y: int) -> bool:
        return sum((y0 > y) != (y1 > y) and x + 0.5 < x0 + (x1 - x0) * (y + 0.5 - y0) / (y1 - y0)
                   for (x0, y0), (x1, y1) in edges) % 2 == 1

    xs, ys = zip(*points)
    return box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys), key).where(inside)


def rounded(points: Sequence[Point], closed: bool = False) -> list[Point]:
    """The path with its corners cut into curves. A point given twice stays sharp."""
    line = [complex(*point) for point in points]
    for _ in range(3):
        edges = zip(line, line[1:] + line[:1] if closed else line[1:])
        cut = [a + (b - a) * share for a, b in edges for share in (0.25, 0.75)]
        line = cut if closed else [line[0], *cut, line[-1]]
    corners = [line[0]]
    for point, following in zip(line[1:], line[2:]):
        if abs(point - corners[-1]) >= 2.5 or abs(following - point) < 0.01:
            corners.append(point)
    return [(round(point.real), round(point.imag)) for point in (*corners, line[-1])]


def path(text: str) -> list[Point]:
    """Points written as `x,y x,y ...`. One marked `x,y!` is given twice."""
    return [(int(x), int(y.rstrip("!"))) for x, y in (word.split(",") for word in text.split())
            for _ in range(1 + y.count("!"))]


def blob(text: str, key: str = "K") -> Picture:
    return polygon(rounded(path(text), closed=True), key)


def curve(text: str, width: int, key: str = "K") -> Picture:
    return stroke(rounded(path(text)), width, key)


def dithered(picture: Picture) -> Picture:
    return picture.where(lambda x, y: (x + y) % 2 == 0)
