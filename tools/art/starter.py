"""Draws the pictures that `pogo new` starts from. From the project's root: python3 -m tools.art.starter"""

from pathlib import Path

from tools.art.sprites.features import EYE_DIZZY, pair, stunned
from tools.art.sprites.picture import Picture, box, grid, inked, oval, polygon, stack
from tools.art.sprites.sheet import Sheet, grounded

ROOT = Path(__file__).resolve().parents[2]
DEMO, PLAIN = ROOT / "assets" / "new_mod", ROOT / "src" / "author" / "new" / "plain"
GAIT = [(0, 0), (2, -1), (0, 0), (-2, 0)]


def feet(step: int, key: str) -> Picture:
    foot = inked(f"{key * 3}. {key * 4}")
    return foot.at(9, 0).at(*GAIT[(step + 2) % 4]) + foot.at(4, 0).at(*GAIT[step])


def toadstool() -> Sheet:
    spots = stack(oval(*place, "W") for place in [(3, 2, 4, 3), (10, 1, 3, 2), (12, 5, 4, 3), (6, 6, 2, 2)])
    dome = oval(0, 0, 18, 16, "P").where(lambda _, y: y < 9).shaded("pPm")
    cap = (dome + (spots & dome)).outlined()
    stem = oval(3, 5, 12, 13, "F").shaded("TFW", 1).outlined()
    face = grid("KK...KK .WK.KW. .KK.KK. ....... ..eee..").at(7, 10)

    def walk(step: int) -> Picture:
        return feet(step, "t").at(0, 17) + (stem + face + cap).at(0, step % 2)

    leaping = feet(0, "t").at(0, 17) + stem + face + cap.at(0, -2)
    dazed = feet(0, "t").at(1, 17) + stem.at(0, 1) + cap.at(-1, 3) + pair(EYE_DIZZY, 5, 12)
    return grounded("MOD_NAME_toadstool", 24, 28, [*map(walk, range(4)), leaping, *stunned(dazed, 9, -2, 7)])


def robot() -> Sheet:
    body = oval(1, 4, 15, 14, "y").shaded("oyY").outlined()
    visor = box(7, 8, 8, 4, "k") + grid("C..C C..C").at(9, 9)
    aerial = box(7, 1, 1, 3, "K") + inked("R").at(7, 0)
    return grounded("MOD_NAME_hero", 24, 24,
                    [feet(step, "S").at(0, 18) + (aerial + body + visor).at(0, step % 2) for step in range(4)])


def flag() -> Sheet:
    pole = box(0, 0, 2, 36, "l").shaded("SlW", 1).outlined()
    cloths = [polygon([(2, 1), (12, 5 + wave), (2, 12)], "R").shaded("rRo", 1).outlined() for wave in (0, 3)]
    return grounded("MOD_NAME_flag", 24, 40, [cloth + pole for cloth in cloths])


def tiles() -> Sheet:
    """Grass, earth, a plank and a cloud's two halves."""
    earth = box(0, 0, 16, 16, "E") + stack(grid("tt .e").at(x, y) for x, y in [(2, 9), (10, 12), (12, 5), (5, 2)])
    fringe = stack(box(x, 4, 2, 1 + x // 2 % 2 + x // 6 % 2, "g") for x in range(0, 16, 2))
    plank = box(0, 0, 16, 6, "t").shaded("etT", 1) + grid("e").at(2, 2) + grid("e").at(13, 2)
    cloud = (oval(1, 7, 30, 8, "W") + oval(7, 2, 12, 10, "W") + oval(16, 4, 10, 8, "W")).shaded("AWW")
    return Sheet("tilesets/MOD_NAME", 16, 16,
                 [earth + box(0, 0, 16, 4, "G") + box(0, 0, 16, 1, "h") + fringe, earth, plank,
                  cloud.where(lambda x, _: x < 16), cloud.where(lambda x, _: x >= 16).at(-16, 0)])


def main() -> None:
    creature = toadstool()
    for sheet in (robot(), flag(), tiles()):
        sheet.save(PLAIN)
    for folder in (DEMO, PLAIN):
        creature.save(folder)
        # The picture that Tiled shows for it.
        Sheet("tilesets/MOD_NAME_toadstool", creature.width, creature.height, creature.frames[:1]).save(folder)


if __name__ == "__main__":
    main()
