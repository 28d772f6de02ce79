"""Draws the pictures and levels that `pogo new` starts from. From the project's root: python3 -m tools.art.starter"""

import xml.etree.ElementTree as ET
from pathlib import Path

from tools.art.levelkit import Level
from tools.art.sprites.features import EYE_DIZZY, pair, stunned
from tools.art.sprites.picture import Picture, box, grid, inked, oval, polygon, stack
from tools.art.sprites.sheet import Sheet, grounded
from tools.art.terrain.sheet import element, write_xml

ROOT = Path(__file__).resolve().parents[2]
DEMO, PLAIN = ROOT / "assets" / "new_mod", ROOT / "src" / "game" / "starter" / "plain"
GAIT = [(0, 0), (2, -1), (0, 0), (-2, 0)]

MEADOW = r"""
....................................................
....................................................
....................................................
....................................................
....................................................
....................................................
...............................l....................
..............................====..................
.........................c.c........................
........................=====.......................
..............c.c.......................b.b.........
....................................................
............./#####\.................//######.......
...@...s..../#######\.......t......//########....E..
####################################################
####################################################
####################################################
"""

FIELD = """
....................................
....................................
....................................
....................................
....................................
....................................
....................................
..................====..............
....................................
.............===..........#######...
..@......##......T......#########F..
####################################
####################################
####################################
"""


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


def write_creature_tileset(folder: Path, sheet: Sheet) -> None:
    """Lets Tiled show the creature, and place more of them with the Insert Tile tool."""
    root = element(None, "tileset", version="1.8", name="MOD_NAME_actors", tilewidth=sheet.width,
                   tileheight=sheet.height, tilecount=1, columns=0, objectalignment="bottom")
    element(element(root, "tile", id=0, type="MOD_NAME_toadstool"), "image", width=sheet.width, height=sheet.height,
            source="MOD_NAME_toadstool.png")
    Sheet("tilesets/MOD_NAME_toadstool", sheet.width, sheet.height, sheet.frames[:1]).save(folder)
    write_xml(root, folder / "tilesets" / "MOD_NAME_actors.tsx")


def picture_the_creature(path: Path, sheet: Sheet) -> None:
    """Turns the creature's points into tile objects. Its tileset starts far on, so the game's have room to grow."""
    first_gid, root = 10001, ET.parse(path).getroot()
    root.insert(len(root.findall("tileset")),
                element(None, "tileset", firstgid=first_gid, source="../tilesets/MOD_NAME_actors.tsx"))
    for thing in root.findall(".//object[@type='MOD_NAME_toadstool']"):
        thing.remove(thing.findall("point")[0])
        thing.text = None
        del thing.attrib["type"]
        thing.attrib.update(gid=str(first_gid), width=str(sheet.width), height=str(sheet.height))
    write_xml(root, path)


def write_meadow(path: Path) -> None:
    level = Level("meadow", MEADOW, seed=3, marks={"@": "hero", "s": "sign", "c": "cherry", "b": "biscuit",
                                                   "l": "letter", "t": "MOD_NAME_toadstool", "E": "exit"})
    level.marked("s")[0].set(text="Welcome to MOD_TITLE. Open this level in Tiled, and make it yours.")
    for name, column, row in [("cottage", 4, 13), ("sunflowers", 10, 13), ("blossom_tree", 16, 11), ("fence", 23, 13),
                              ("bush", 32, 13), ("apple_tree", 42, 11), ("toadstools", 46, 13)]:
        level.prop(name, column, row)
    level.save(path)


def write_field(path: Path) -> None:
    rows = FIELD.split()
    size = {"width": len(rows[0]), "height": len(rows)}
    root = element(None, "map", version="1.8", orientation="orthogonal", renderorder="right-down", **size, tilewidth=16,
                   tileheight=16, infinite=0, backgroundcolor="#62adf0", nextlayerid=3, nextobjectid=4)
    element(root, "tileset", firstgid=1, source="../tilesets/MOD_NAME.tsx")
    clouds = {(x + half, y): 4 + half for x, y in [(3, 4), (10, 2), (17, 4), (25, 3), (32, 5)] for half in (0, 1)}

    def gid(x: int, y: int) -> int:
        return {"#": 2 if rows[y - 1][x] == "#" else 1, "=": 3}.get(rows[y][x], clouds.get((x, y), 0))

    cells = ",\n".join(",".join(str(gid(x, y)) for x in range(len(row))) for y, row in enumerate(rows))
    element(element(root, "layer", id=1, name="ground", **size), "data", encoding="csv").text = f"\n{cells}\n"
    group = element(root, "objectgroup", id=2, name="actors")
    for number, (mark, kind) in enumerate({"@": "hero", "T": "MOD_NAME_toadstool", "F": "MOD_NAME_flag"}.items(), 1):
        y, x = next((y, row.index(mark)) for y, row in enumerate(rows) if mark in row)
        element(element(group, "object", id=number, type=kind, x=16 * x + 8 + 16 * (mark == "F"), y=16 * y + 16),
                "point")
    path.parent.mkdir(exist_ok=True)
    write_xml(root, path)
    tileset = element(None, "tileset", version="1.8", name="MOD_NAME", tilewidth=16, tileheight=16, tilecount=5,
                      columns=5)
    element(tileset, "image", source="MOD_NAME.png", width=80, height=16)
    for number, shape in enumerate(["solid", "solid", "platform"]):
        element(tileset, "tile", id=number, type=shape)
    write_xml(tileset, PLAIN / "tilesets" / "MOD_NAME.tsx")


def main() -> None:
    creature = toadstool()
    for sheet in (robot(), flag(), tiles()):
        sheet.save(PLAIN)
    for folder, write_level in ((DEMO, write_meadow), (PLAIN, write_field)):
        creature.save(folder)
        write_creature_tileset(folder, creature)
        write_level(folder / "levels" / "MOD_NAME.tmx")
        picture_the_creature(folder / "levels" / "MOD_NAME.tmx", creature)


if __name__ == "__main__":
    main()
