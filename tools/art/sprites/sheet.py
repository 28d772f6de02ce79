"""Lays frames out in a grid and saves them as a PNG."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from tools.art.palette import CLEAR, COLOURS
from tools.art.sprites.picture import Picture

# Pure white is for the font alone, which the engine tints.
INKS = COLOURS | {"#": (255, 255, 255, 255)}


@dataclass(frozen=True)
class Sheet:
    """Equal frames, numbered row by row. `name` is the file's path under assets/, less `.png`."""

    name: str
    width: int
    height: int
    frames: Sequence[Picture]
    columns: int = 0

    def image(self) -> Image.Image:
        columns = self.columns or len(self.frames)
        rows = -(-len(self.frames) // columns)
        image = Image.new("RGBA", (columns * self.width, rows * self.height), CLEAR)
        for number, frame in enumerate(self.frames):
            row, column = divmod(number, columns)
            for (x, y), key in frame.pixels.items():
                if not (0 <= x < self.width and 0 <= y < self.height):
                    raise ValueError(f"{self.name}: frame {number} spans {frame.bounds()}, "
                                     f"outside its {self.width} x {self.height}")
                image.putpixel((column * self.width + x, row * self.height + y), INKS[key])
        return image

    def save(self, assets: Path) -> None:
        path = assets / f"{self.name}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        self.image().save(path, optimize=True)


def grounded(name: str, width: int, height: int, frames: Sequence[Picture]) -> Sheet:
    """A sprite sheet whose frames all move by what stands the first one at the bottom centre."""
    left, _, right, bottom = frames[0].bounds()
    dx, dy = width // 2 - (left + right) // 2, height - bottom
    return Sheet(f"sprites/{name}", width, height, [frame.at(dx, dy) for frame in frames])


def floating(name: str, width: int, height: int, frames: Sequence[Picture]) -> Sheet:
    """A sprite sheet with each frame centred."""
    return Sheet(f"sprites/{name}", width, height, [frame.centred(width // 2, height // 2) for frame in frames])
