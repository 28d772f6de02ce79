"""Rooms dug out of solid ground, for a level that has a roof everywhere.

A line is written as its points, from left to right: "2,34 12,34 16,36". They are the corners of cells, so a floor at
34 has its ground in row 34, and what stands on it is in row 33.
"""

from collections.abc import Iterator
from itertools import product

from .grid import Grid
from .side import PLATFORMS, SOLID

Point = tuple[float, float]


def points(text: str) -> list[Point]:
    return [(float(x), float(y)) for x, y in (pair.split(",") for pair in text.split())]


def _columns(line: str) -> Iterator[tuple[int, int, str]]:
    """Each column under a line, its row, and its slope if it has one. A climb is spread evenly along its stretch."""
    corners = [(int(x), int(y)) for x, y in points(line)]
    for (left, y), (right, last) in zip(corners, corners[1:]):
        steps, way = abs(last - y), 1 if last > y else -1
        if right < left or left < right < left + steps:
            raise ValueError(f"from {left},{y} to {right},{last} is backward, or steeper than 45 degrees")
        if not steps:
            yield from ((x, y, "") for x in range(left, right))
        for step in range(steps):
            first, end = (left + (right - left) * n // steps for n in (step, step + 1))
            for x in range(first, end):
                if x < first + 2:
                    yield x, min(y, y + way), "\\" if way > 0 else "/"
                else:
                    yield x, y + way, ""
            y += way


class Plan(Grid):
    def __init__(self, width: int, height: int) -> None:
        super().__init__(["#" * width] * height)

    def text(self) -> str:
        return "\n".join(map("".join, self.rows))

    def fill(self, character: str, x: int, y: int, width: int, height: int = 1) -> None:
        for dx, dy in product(range(width), range(height)):
            self.rows[y + dy][x + dx] = character

    def dig(self, roof: str, floor: str, back: str = ".") -> None:
        """Hollows out all between two lines that span the same columns."""
        for (x, top, over), (column, bottom, under) in zip(_columns(roof), _columns(floor), strict=True):
            if x != column:
                raise ValueError(f"the roof starts at column {x}, but the floor at {column}")
            self.fill(back, x, top, 1, bottom - top)
            for y, slope in ((top, over), (bottom, under)):
                if slope:
                    self.rows[y][x] = slope

    def ledges(self, character: str, text: str) -> None:
        """Rows of one character, each written as its column, row and length: "12,30,4 18,27,3"."""
        for ledge in text.split():
            self.fill(character, *map(int, ledge.split(",")))

    def pole(self, x: int, top: int, bottom: int) -> None:
        for y in range(top, bottom + 1):
            self.rows[y][x] = "+" if self.at(x, y) in SOLID or self.at(x, y) in PLATFORMS else "|"

    def flood(self, x: int, y: int) -> None:
        """Fills a basin with deadly liquid, up to the row of a cell in it."""
        waiting = [(x, y)]
        while waiting:
            x, row = waiting.pop()
            if row >= y and self.holds(x, row) and self.at(x, row) not in SOLID + "w":
                self.rows[row][x] = "w"
                waiting += [(x - 1, row), (x + 1, row), (x, row - 1), (x, row + 1)]

    def pour(self, x: int, y: int) -> None:
        """A harmless fall of liquid, from a cell down to whatever stops it."""
        while self.at(x, y) not in SOLID + "w":
            self.rows[y][x] = "!"
            y += 1
