"""A picture made of palette keys, with shapes as masks and ways to shade them under a light from the top left.

A `ramp` is a string of palette keys from dark to light.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from tools.art.palette import COLOURS

Mask = NDArray[np.bool_]
Field = NDArray[np.float64]

TILE = 16
BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16 - 0.47


@cache
def _moved(length: int, by: int) -> NDArray[np.int_]:
    return np.clip(np.arange(length) - by, 0, length - 1)


def shift(mask: Mask, dx: int, dy: int) -> Mask:
    """Moves a mask. What comes in at the border repeats the border, so a shape that is cut off gets no edge there."""
    height, width = mask.shape
    return mask.take(_moved(height, dy), 0).take(_moved(width, dx), 1)


def grow(mask: Mask, steps: int = 1) -> Mask:
    for _ in range(steps):
        mask = mask | shift(mask, 1, 0) | shift(mask, -1, 0) | shift(mask, 0, 1) | shift(mask, 0, -1)
    return mask


def shrink(mask: Mask, steps: int = 1) -> Mask:
    return ~grow(~mask, steps)


def rim(mask: Mask, dx: int, dy: int) -> Mask:
    """The part of a shape that is within (dx, dy) of its edge: (0, -1) is its top line."""
    return mask & ~shift(mask, -dx, -dy)


def depth(mask: Mask) -> Field:
    """How many pixels of the shape lie directly above each pixel, itself included."""
    total = np.cumsum(mask, axis=0)
    return np.asarray(total - np.maximum.accumulate(total * ~mask, axis=0), dtype=float)


def blur(field: Field, steps: int) -> Field:
    for _ in range(steps):
        wide = np.pad(field, 1, mode="edge")
        across = wide[:, :-2] + wide[:, 1:-1] + wide[:, 2:]
        field = (across[:-2] + across[1:-1] + across[2:]) / 9
    return field


class Canvas:
    def __init__(self, width: int = TILE, height: int = TILE, colour: str = "") -> None:
        self.width, self.height = width, height
        self.keys: NDArray[np.uint8] = np.full((height, width), ord(colour) if colour else 0, dtype=np.uint8)
        self.x: Field = np.zeros((height, 1)) + np.arange(width)
        self.y: Field = np.zeros(width) + np.arange(height)[:, None]
        self.all: Mask = np.ones((height, width), dtype=bool)

    @staticmethod
    def of(keys: NDArray[np.uint8]) -> "Canvas":
        canvas = Canvas(keys.shape[1], keys.shape[0])
        canvas.keys = keys.copy()
        return canvas

    @staticmethod
    def text(rows: str) -> "Canvas":
        """A picture from rows of keys, separated by white space."""
        return Canvas.of(np.array([[0 if key == "." else ord(key) for key in row] for row in rows.split()], np.uint8))

    # Shapes

    def drawn(self, keys: str = "") -> Mask:
        """The pixels that have one of `keys`, or any colour."""
        return np.asarray(np.any([self.keys == ord(key) for key in keys], 0)) if keys else self.keys > 0

    def oval(self, x: float, y: float, rx: float, ry: float = 0) -> Mask:
        return ((self.x + 0.5 - x) / rx) ** 2 + ((self.y + 0.5 - y) / (ry or rx)) ** 2 <= 1

    def box(self, x: float, y: float, width: float, height: float, radius: float = 0) -> Mask:
        dx = np.maximum(abs(self.x + 0.5 - x - width / 2) - width / 2 + radius, 0)
        dy = np.maximum(abs(self.y + 0.5 - y - height / 2) - height / 2 + radius, 0)
        return np.asarray(dx * dx + dy * dy <= radius * radius)

    def arch(self, x: float, y: float, width: float, height: float) -> Mask:
        return self.box(x, y, width, height + width, width / 2) & (self.y < y + height)

    def poly(self, *xy: float) -> Mask:
        image = Image.new("1", (self.width, self.height))
        ImageDraw.Draw(image).polygon([round(value) for value in xy], fill=1)
        return np.array(image, dtype=bool)

    def line(self, width: int, *xy: float) -> Mask:
        image = Image.new("1", (self.width, self.height))
        ImageDraw.Draw(image).line([round(value) for value in xy], fill=1, width=width, joint="curve")
        return np.array(image, dtype=bool)

    def limb(self, start: float, end: float, *xy: float) -> Mask:
        """A curve from the first point to the third, pulled by the second, whose radius goes from start to end."""
        mask = ~self.all
        for t in np.linspace(0, 1, 60):
            x, y = ((1 - t) ** 2 * xy[i] + 2 * t * (1 - t) * xy[i + 2] + t * t * xy[i + 4] for i in (0, 1))
            mask |= self.oval(x, y, start + (end - start) * t)
        return mask

    def cog(self, x: float, y: float, radius: float, teeth: int, turn: float = 0) -> Mask:
        """A toothed wheel, turned by `turn` teeth."""
        angle = np.arctan2(self.y + 0.5 - y, self.x + 0.5 - x)
        tooth = np.cos(angle * teeth - turn * 2 * np.pi) > 0
        return np.asarray(self.oval(x, y, radius - max(2.5, radius / 7)) | self.oval(x, y, radius) & tooth)

    def checks(self) -> Mask:
        return np.asarray((self.x + self.y) % 2 == 0)

    def noise(self, seed: int, across: int, down: int) -> Field:
        """Smooth noise in 0..1 that wraps round the canvas, with so many bumps each way."""
        grid = np.random.RandomState(seed).rand(down, across)
        u, v = self.x * across / self.width, self.y * down / self.height
        i, j = u.astype(int), v.astype(int)
        s, t = (1 - np.cos(u % 1 * np.pi)) / 2, (1 - np.cos(v % 1 * np.pi)) / 2
        upper, lower = (grid[row, i] * (1 - s) + grid[row, (i + 1) % across] * s for row in (j, (j + 1) % down))
        return np.asarray(upper * (1 - t) + lower * t)

    # Paint

    def fill(self, mask: Mask, key: str) -> None:
        self.keys[mask] = 0 if key == "." else ord(key)

    def shade(self, mask: Mask, light: Field, ramp: str, dither: float = 0, edge: str = "") -> None:
        """Paints by a light level in 0..1, with a line of `edge` round the outside."""
        if edge:
            self.fill(grow(mask), edge)
        level = light * len(ramp) + BAYER[self.y.astype(int) % 4, self.x.astype(int) % 4] * dither
        self.keys[mask] = np.frombuffer(ramp.encode(), np.uint8)[np.clip(level, 0, len(ramp) - 1).astype(int)][mask]

    def puff(self, mask: Mask, ramp: str, edge: str = "", dither: float = 0.3) -> None:
        """Shades a shape as if it were blown up like a cushion."""
        thickness = max(1.0, mask.sum() / max(1, (mask & ~shrink(mask)).sum()))
        height = blur(mask.astype(float), min(40, int(thickness ** 2 * 1.3) + 1))
        down, across = np.gradient(height)
        slope = across * 0.7 + down
        self.shade(mask, 0.55 + 0.55 * slope / max(1e-6, abs(slope[mask]).max(initial=0)), ramp, dither, edge)

    def tube(self, mask: Mask, ramp: str, edge: str = "", lying: bool = False, dither: float = 0.2) -> None:
        """Shades a shape as an upright or lying cylinder."""
        shape = mask if lying else mask.T
        before, after = depth(shape), depth(shape[::-1])[::-1]
        across = (before - 0.5) / np.maximum(before + after - 1, 1)
        light = np.where(across < 0.28, 0.5 + across * 1.9, 1.3 - across * 1.25)
        self.shade(mask, light if lying else light.T, ramp, dither, edge)

    def bevel(self, mask: Mask, ramp: str, edge: str = "") -> None:
        """A flat face in the second of three colours, with a lit and a shaded rim."""
        if edge:
            self.fill(grow(mask), edge)
        self.fill(mask, ramp[1])
        self.fill(rim(mask, 0, -1) | rim(mask, -1, 0), ramp[2])
        self.fill(rim(mask, 0, 1) | rim(mask, 1, 0), ramp[0])

    def swap(self, old: str, new: str, mask: Mask | None = None) -> "Canvas":
        found = [self.drawn(key) & (self.all if mask is None else mask) for key in old]
        for where, key in zip(found, new, strict=True):
            self.fill(where, key)
        return self

    def outline(self, key: str) -> "Canvas":
        self.fill(grow(self.drawn()) & ~self.drawn(), key)
        return self

    # Whole pictures

    def paste(self, other: "Canvas", x: float = 0, y: float = 0) -> "Canvas":
        left, top = int(x), int(y)
        x0, y0 = max(left, 0), max(top, 0)
        x1, y1 = min(left + other.width, self.width), min(top + other.height, self.height)
        if x0 < x1 and y0 < y1:
            part = other.keys[y0 - top:y1 - top, x0 - left:x1 - left]
            np.copyto(self.keys[y0:y1, x0:x1], part, where=part > 0)
        return self

    def wrap(self, other: "Canvas", x: float, y: float, down: bool = False) -> None:
        """Pastes onto a picture that repeats sideways, and with `down` downward too."""
        for dx in (-self.width, 0, self.width):
            for dy in (-self.height, 0, self.height) if down else (0,):
                self.paste(other, int(x) + dx, int(y) + dy)

    def cover(self, mask: Mask, texture: "Canvas", edge: str = "") -> None:
        """Fills a shape with a repeating picture."""
        if edge:
            self.fill(grow(mask), edge)
        keys = texture.keys[self.y.astype(int) % texture.height, self.x.astype(int) % texture.width]
        np.copyto(self.keys, keys, where=mask & (keys > 0))

    def crop(self, x: int, y: int, width: int = TILE, height: int = TILE) -> "Canvas":
        return Canvas(width, height).paste(self, -x, -y)

    def copy(self) -> "Canvas":
        return Canvas.of(self.keys)

    def mirrored(self) -> "Canvas":
        return Canvas.of(self.keys[:, ::-1])

    def upturned(self) -> "Canvas":
        return Canvas.of(self.keys[::-1])

    def transposed(self) -> "Canvas":
        return Canvas.of(self.keys.T)

    def image(self) -> Image.Image:
        table = np.zeros((256, 4), dtype=np.uint8)
        for key, colour in COLOURS.items():
            table[ord(key)] = colour
        strays = {chr(key) for key in np.unique(self.keys) if key} - COLOURS.keys()
        if strays:
            raise ValueError(f"not in the palette: {sorted(strays)}")
        return Image.fromarray(table[self.keys])

    def paletted(self) -> Image.Image:
        """The picture as indices into its own colours, of which the first is clear."""
        used = np.union1d(self.keys, [0]).astype(np.uint8)
        image = Image.fromarray(np.searchsorted(used, self.keys).astype(np.uint8))
        image.putpalette(Canvas.of(used[None]).image().convert("RGB").tobytes())
        return image
