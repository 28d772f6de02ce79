"""Skies, hills and buildings for the full-screen pictures."""

import random

from tools.art.sprites.logo import banded
from tools.art.sprites.picture import Picture, blob, box, curve, dithered, grid, inked, oval, polygon, stack

WIDTH, HEIGHT = 384, 216
DITHER = ((0, 2), (3, 1))


def sky(top: int, bottom: int, keys: str) -> Picture:
    """Level bands, each dithered into the next over its last rows."""
    def key(x: int, y: int) -> str:
        band, within = divmod((y - top) * len(keys) * 8 // (bottom - top), 8)
        return keys[min(band + (within - 5 > DITHER[y % 2][x % 2]), len(keys) - 1)]

    return Picture({(x, y): key(x, y) for x in range(WIDTH) for y in range(top, bottom)})


def scatter(dab: Picture, area: Picture, count: int, seed: int) -> Picture:
    spots = random.Random(seed).sample(sorted(area.pixels), count)
    return stack(dab.at(*spot) for spot in spots) & area


def cloud(x: int, y: int, width: int, ramp: str) -> Picture:
    lumps = ((0, 22, 0.16), (14, 30, 0.34), (34, 36, 0.5), (58, 28, 0.3), (76, 24, 0.14))
    shape = stack(oval(left * width // 100, -round(rise * width / 2), size * width // 100, round(rise * width), "W")
                  for left, size, rise in lumps).where(lambda _, row: row < 0).at(x, y)
    underside = dithered(shape.rim(0, 4, ramp[0])) + shape.rim(0, 2, ramp[0])
    return shape.filled(ramp[1]) + underside + shape.rim(-1, -2, ramp[2])


def sea(top: int, keys: str, glint: str) -> Picture:
    water = sky(top, HEIGHT, keys)
    return water + scatter(box(0, 0, 7, 1, glint), water, (HEIGHT - top) // 2, 4) + box(0, top, WIDTH, 1, glint)


def hill(outline: str, ramp: str, flowers: int = 0, depth: int = 19) -> Picture:
    shape = blob(outline)
    turf = shape.filled(ramp[0]) + dithered(shape.rim(0, -depth - 5, ramp[1])) + shape.rim(0, -depth, ramp[1])
    turf += dithered(shape.rim(0, -5, ramp[2])) + shape.rim(0, -3, ramp[2])
    turf += scatter(grid("1...1 .1.1. .1.1.").filled(ramp[0]), shape, len(shape.pixels) // 170, 1)
    turf += scatter(grid(".W. WyW .W. .g."), shape, flowers, 2) + scatter(grid(".M. MYM .M. .g."), shape, flowers, 3)
    return turf.outlined("d")


def tree(x: int, y: int, ramp: str = "gGh") -> Picture:
    boughs = ((-13, -24, 15), (-1, -25, 15), (-9, -34, 18), (-8, -22, 16))
    leaves = stack(oval(x + dx, y + dy, size, size - 2, "g").shaded(ramp, 3) for dx, dy, size in boughs)
    return (box(x - 2, y - 10, 4, 10, "E").shaded("eEt", 1) + leaves).outlined("d")


def cottage(x: int, y: int, roof: str) -> Picture:
    walls = box(0, -16, 30, 16, "W") + box(23, -16, 7, 16, "l") + box(0, -16, 30, 2, "S")
    window = grid("EEEEEEE EYYEYYE EYyEYyE EEEEEEE EyyEyyE EEEEEEE")
    tiles = polygon([(-4, -16), (4, -30), (26, -30), (34, -16)], "R").shaded(roof)
    tiles += tiles.where(lambda i, j: j % 4 == 0 and (i + j // 2) % 4 > 0).filled(roof[0])
    door = grid(".BBBB. BaBBBb BaBBBb BBBBBb BByyBb BBBBBb BBBBBb BBBBBb BBBBBb BBBBBb")
    house = walls + box(20, -35, 4, 6, "t").shaded("EtT", 1) + tiles + window.at(3, -11) + door.at(14, -10)
    return house.outlined("k").at(x, y)


def works(x: int, y: int, wall: str, edge: str) -> Picture:
    """The factory in silhouette."""
    shape = box(0, -26, 84, 26, wall) + box(8, -58, 7, 34, wall) + box(6, -60, 11, 3, wall) + box(21, -48, 6, 24, wall)
    shape += stack(polygon([(left, -26), (left + 16, -37), (left + 16, -26)], wall) for left in (33, 50, 67))
    windows = stack(grid("yy.yy yy.yy ..... oo.oo").at(left, -20) for left in range(6, 80, 11))
    smoke = stack(oval(10 + 7 * i, -67 - 4 * i, 7 + 2 * i, 5 + i, edge) for i in range(3))
    return (smoke + shape + shape.rim(-1, -1, edge) + windows).at(x, y)


def bunting(left: int, right: int, y: int, sag: int) -> Picture:
    string = curve(f"{left},{y} {(left + right) // 2},{y + sag} {right},{y}", 1, "k")
    heights = dict(string.pixels.keys())
    pennant = inked("2222221 2222221 .22221. .22221. ..221.. ..221.. ...1...")
    return string + stack(pennant.swapped("12", ("rR", "oy", "gG", "Pm")[i % 4]).at(x - 3, heights[x] + 1)
                          for i, x in enumerate(range(left + 8, right - 4, 13)))


def shadow(x: int, y: int, width: int, key: str) -> Picture:
    return oval(x - width // 2, y - 3, width, 6, key)


def sun(x: int, y: int, radius: int) -> Picture:
    halo = dithered(oval(x - radius - 4, y - radius - 4, 2 * radius + 8, 2 * radius + 8, "Y"))
    return halo + banded(oval(x - radius, y - radius, 2 * radius, 2 * radius, "Y"), y - radius, radius // 2, "WYYy")
