"""A level's text, and the tile layers made from it."""

from collections.abc import Iterator
from random import Random

from tools.art.terrain.sheet import AROUND, EAST, WEST, Theme, tidy

Cell = tuple[int, int]


def beside(*texts: str) -> str:
    """Joins stretches of a level from left to right, level at the bottom, for one that is wider than a page."""
    grids = [Grid(text.strip("\n").split("\n")) for text in texts]
    height = max(grid.height for grid in grids)
    columns = [["." * grid.width] * (height - grid.height) + ["".join(row) for row in grid.rows] for grid in grids]
    return "\n".join(map("".join, zip(*columns)))


class Grid:
    """Characters by column and row. Beyond its border the border repeats, so that ground runs off the map."""

    def __init__(self, rows: list[str]) -> None:
        self.width, self.height = max(map(len, rows)), len(rows)
        self.rows = [list(row.ljust(self.width, ".").replace(" ", ".")) for row in rows]

    def copy(self) -> "Grid":
        return Grid(["".join(row) for row in self.rows])

    def at(self, x: int, y: int) -> str:
        return self.rows[min(max(y, 0), self.height - 1)][min(max(x, 0), self.width - 1)]

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def find(self, characters: str) -> Iterator[Cell]:
        return ((x, y) for y, row in enumerate(self.rows) for x, found in enumerate(row) if found in characters)

    def shape(self, x: int, y: int, joins: str) -> int:
        return tidy(sum(1 << bit for bit, (dx, dy) in enumerate(AROUND) if self.at(x + dx, y + dy) in joins))

    def ends(self, x: int, y: int, joins: str) -> int:
        return self.shape(x, y, joins) & (EAST | WEST)


class Layers:
    """Tile numbers by layer and cell. Chance depends on the cell alone, so an edit changes nothing far from it."""

    def __init__(self, theme: Theme, names: tuple[str, ...], seed: int) -> None:
        self.theme, self.seed = theme, seed
        self.cells: dict[str, dict[Cell, int]] = {name: {} for name in names}

    def chance(self, purpose: str, x: int, y: int) -> Random:
        return Random(f"{self.seed} {purpose} {x} {y}")

    def _choose(self, layer: str, x: int, y: int, tiles: list[int]) -> None:
        weights = [self.theme.tiles[tile].chance for tile in tiles]
        self.cells[layer][x, y] = self.chance(layer, x, y).choices(tiles, weights)[0]

    def put(self, layer: str, x: int, y: int, name: str) -> None:
        self._choose(layer, x, y, self.theme.named[name])

    def join(self, layer: str, x: int, y: int, terrain: str, shape: int) -> None:
        self._choose(layer, x, y, self.theme.terrains[terrain][shape])

    def paint(self, layer: str, terrain: str, grid: Grid, characters: str, joins: str = "") -> None:
        for x, y in grid.find(characters):
            self.join(layer, x, y, terrain, grid.shape(x, y, characters + joins))

    def stamp(self, layer: str, x: int, y: int, name: str) -> None:
        """Places a picture of several tiles by its top left cell."""
        for dy, row in enumerate(self.theme.stamps[name]):
            for dx, tile in enumerate(row):
                self.cells[layer][x + dx, y + dy] = tile

    def scatter(self, layer: str, x: int, y: int, name: str, share: float) -> None:
        if self.chance(name, x, y).random() < share:
            self.put(layer, x, y, name)
