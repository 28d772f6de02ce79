"""Clodhopper Mine: three galleries, one under another, where the floor moves.

The first shows a lift and the falling platforms over pits that do no harm. The second tests both over slime and
shards. Then a falling platform is the way down, and the ore train in the third runs under beams that Wren must hop.
"""

from tools.art.levelkit.interior import Interior
from tools.art.levelkit.level import ASSETS
from tools.art.levelkit.plan import Plan, Point, points
from tools.art.terrain.mine import CHAINS


def dig(plan: Plan) -> None:
    plan.dig("2,8 4,6 12,6 16,4 26,3 30,4 34,2 44,2 48,4 52,3 60,2 70,2 76,5 80,7 83,7",
             "2,14 12,14 15,14 15,17 27,17 27,14 30,14 32,13 37,13 37,16 48,16 48,13 50,13 52,14 56,14 56,18 74,18 "
             "74,14 83,14")
    plan.flood(57, 16)
    plan.ledges("B", "11,14,4 27,14,2 53,14,3 74,14,9")
    plan.ledges("=", "31,9,4 50,8,3 59,7,3 68,7,3")
    plan.dig("83,7 86,5 91,5 94,8", "83,38 94,38", ";")
    plan.dig("59,27 63,27 65,28 70,28 72,27 78,28 81,31 83,31", "59,36 64,36 66,37 77,37 79,38 83,38")
    plan.ledges("=", "66,34,3 73,34,3")
    plan.ledges("B", "57,36,6")
    plan.dig("36,24 40,21 46,20 52,21 55,22 59,22 59,27", "36,33 39,33 39,41 57,41 57,36 59,36")
    plan.flood(40, 38)
    plan.fill("%", 59, 23, 4, 2)
    plan.fill(".", 55, 23, 4, 2)
    plan.ledges("=", "55,25,4")
    plan.dig("63,22 64,21 72,21 74,23", "63,25 74,25", ";")
    plan.dig("3,27 6,24 12,23 16,24 20,22 28,22 32,24 36,24",
             "3,33 5,33 5,36 9,36 9,33 14,33 14,36 31,36 31,33 36,33")
    plan.fill("^", 14, 35, 17)
    plan.ledges("B", "9,33,5 31,33,8")
    plan.ledges("=", "21,27,3")
    plan.fill(";", 5, 33, 4, 26)
    plan.dig("9,42 11,40 17,40 19,42", "9,46 19,46", ";")
    plan.dig("3,58 10,58 12,56 15,55 18,52 20,51 23,48 28,48 31,47 36,46 44,46 48,45 56,46 62,45 70,46 74,44 "
             "80,42 88,42 94,46",
             "3,64 18,64 18,69 68,69 68,64 73,64 73,67 85,67 85,63 88,63 88,53 94,53")
    plan.flood(19, 66)
    plan.flood(74, 66)
    plan.ledges("B", "12,64,6 68,64,5 88,53,6 30,62,2 30,63,2 43,60,2 43,61,2 56,62,2 56,63,2 56,61,2")
    plan.pour(52, 46)
    plan.pour(24, 48)
    plan.ledges("=", "36,57,3 61,58,3 76,49,3")


def chain(level: Interior, cells: list[Point]) -> None:
    """Shows where a lift will go. Each stretch is level, upright or at 45 degrees, and has a pulley at each bend."""
    names = {way: name for name, (dx, dy) in CHAINS.items() for way in ((dx, dy), (-dx, -dy))}
    bends = [(int(x), int(y)) for x, y in cells]
    for (x, y), (far_x, far_y) in zip(bends, bends[1:]):
        length = max(abs(far_x - x), abs(far_y - y))
        dx, dy = (far_x - x) // length, (far_y - y) // length
        for step in range(1, length):
            level.chains[x + dx * step, y + dy * step] = f"{names[dx, dy]}_chain"
    level.chains.update(dict.fromkeys(bends, "pulley"))


def lifts(level: Interior, line: str, starts: tuple[int, ...] = (0,), closed: bool = False, name: str = "") -> None:
    """A lift at each of the `starts` among a line's points. Named ones wait for a switch."""
    cells = points(line)
    path = level.path(cells, closed=closed)
    for start in starts:
        lift = level.actor("lift", *cells[start], name=name, path=path)
        if name:
            lift.set(on=False)
    chain(level, cells + cells[:1] if closed else cells)


def machinery(level: Interior) -> None:
    lifts(level, "16,14 25,14")
    lifts(level, "50,11 55,11 58,14 62,14 65,11 68,11 71,14", name="ferry")
    level.put("switch", 54, 13, targets="ferry")
    lifts(level, "85,12 85,24 85,36 91,36 91,30 91,18 91,12", (0, 1, 2, 4, 5), closed=True)
    lifts(level, "54,33 54,29 50,25 46,25 42,29 42,33 46,37 50,37", (0, 2, 4, 6), closed=True)
    lifts(level, "19,64 33,64 36,64 38,62 46,62 48,62 50,64 59,64 66,64 66,57 66,53 56,53 42,53 28,53 22,53 19,56",
          (0, 1, 4, 7, 9, 11, 12, 13), closed=True, name="train")
    level.put("switch", 15, 63, targets="train")
    lifts(level, "86,62 86,53")
    for x, y, depth in ((39.5, 13, 32), (44.5, 13, 32), (27.5, 33, 28), (17.5, 33, 28), (6.5, 33, 480),
                        (76.5, 64, 24), (81.5, 63, 40), (82.5, 51, 224)):
        level.actor("falling_platform", x, y, depth=depth)
    # The others stop short of harm. On hard, this one does not.
    level.actor("falling_platform", 22.5, 32, depth=44, difficulty="easy, normal")
    level.actor("falling_platform", 22.5, 32, depth=64, difficulty="hard")


def places(level: Interior) -> None:
    level.put("hero", 5, 13)
    level.put("exit", 91, 52)
    for x, y in ((78, 13), (61, 35), (12, 32), (10, 63), (69, 63)):
        level.put("checkpoint", x, y)
    for column, row, text in (
        (10, 13, "CLODHOPPER MINE. Hard hats must be worn. Caps with a badge will do."),
        (35, 12, "These stages are perfectly safe, so long as nobody stands on them."),
        (48.4, 12, "FERRY. Press {up} at the switch, then hop aboard as it goes by."),
        (81, 13, "All cages to Number Two gallery."),
        (10, 32, "EXPRESS to Number Three gallery. Does not stop at the tea room."),
        (13, 63, "ORE TRAIN. The ore goes under the beams. Passengers go over."),
    ):
        level.put("sign", column, row, text=text)


def creatures(level: Interior) -> None:
    level.put("<lobber", 33, 8, range=12)
    level.put("<lobber", 69, 6, range=8, sight=96, difficulty="hard")
    level.put("lobber", 34, 32, range=16)
    level.put("<lobber", 37, 56, range=8, rest=80)
    level.put("<lobber", 62, 57, range=8, rest=80, sight=72, difficulty="normal, hard")
    level.put("sprocket", 71, 36, range=80)
    level.put("sprocket", 22, 26, difficulty="hard")
    level.put("sprocket", 68, 24, range=48)
    level.put("sprocket", 14, 45, range=32, difficulty="normal, hard")
    level.put("puffle", 18, 16)
    level.actor("glowmoth", 48, 31, range=32)


def pickups(level: Interior) -> None:
    for ends, count, arch in (("17,12 25,12", 5, 0), ("40,11 44,11", 3, 1.5), ("76,33 65,33", 6, 1.5),
                              ("27,30 23,29", 3, 1.5), ("22,29 18,30", 3, 1.5), ("28,61 33,61", 4, 2.5),
                              ("41,59 46,59", 4, 2.5), ("54,60 59,60", 4, 2.5), ("77,61 81,60", 3, 1.5)):
        level.trail("stamp", ends, count, arch)
    for ends, count in (("59,12 64,9", 3), ("68,9 72,12", 3), ("85,17 85,33", 5), ("53,27 50,23", 3),
                        ("45,23 42,27", 3), ("6.5,37 6.5,57", 6), ("21,62 25,62", 3), ("86,58 86,52", 3)):
        level.trail("cherry", ends, count)
    level.items("biscuit", "17,16 25,16 42,15 51,6 60,5 91,20 91,24 91,28 48,23 56,23 58,23 50,62 63,62 9,44")
    level.items("letter", "31,7 55,4 64,4 92,36 48,35 27,51 33,51 47,51 54,51 11,44 3.5,31")
    level.items("jam", "70,5 22,25 39,50 66,23 88,8")
    level.items("cake", "77,47")
    level.items("parcel", "72,24")
    level.items("teddy", "17,45")
    level.items("ink", "27,12 81,11 63,33 8,62 37,31")
    level.items("ink", "81,36 72,62", difficulty="easy")


def timbering(level: Interior) -> None:
    level.backs(";", "2,6,13,8 75,6,8,8 64,27,19,11 3,55,15,9 88,44,6,9")
    level.backs(":", "14,10,15,10 36,11,13,8 29,24,10,12 1,24,13,12 64,56,12,12 80,56,10,14 38,61,9,9 21,62,8,8",
                oval=True)
    level.backs("L", "14,14,7,5 43,13,7,5 54,35,6,6 36,35,7,6 45,63,10,6 16,63,8,6 57,63,10,6", oval=True)
    for x, top, width, height in ((9, 8, 6, 6), (31, 9, 4, 4), (75, 9, 7, 5), (66, 34, 3, 3), (73, 34, 3, 3),
                                  (58, 30, 6, 6), (31, 27, 7, 6), (9, 27, 5, 6), (11, 58, 7, 6), (68, 58, 5, 6)):
        level.behind("T", x, top, 1, height)
        level.behind("T", x + width - 1, top, 1, height)
        if height > 4:
            level.behind("T", x - 1, top, width + 2, 1)
    level.backs("T", "51,3,1,6 60,2,1,6 69,2,1,6 22,22,1,6 30,47,1,15 44,46,1,14 57,46,1,15 37,57,1,10 62,58,1,9 "
                     "77,42,1,8 48,20,1,19 88,5,1,33 79,31,1,7 65,30,15,1 71,28,1,3")
    level.run("rails", "2,13,13 75,13,8 66,36,11 31,32,8 3,63,15 79,37,15")
    level.stand(mine_entrance="5,13 91,52", mine_cart="76.5,13 5,63 81,37", crates="21,16 65,24 58.5,35",
                ore_heap="29,13 71,63", winch="90.5,37", kegs="51,12 32,32", tea_table="11.5,45",
                blue_crystals="42,15 70.5,24", stalagmites="25,16", bluecaps="16,16 17.5,45")
    level.fix(stalagmites="22,66 40,66 49,66 65,66 55,38 41,38", lantern="66,33 77,33")
    level.hang(lantern="13,8 24,6 42,5 55,5 79,9 61,29 33,26 11,26 15,42 68,22 15,56 28,52 50,50 72,50 84,46 85,8 92,9",
               stalactites="19,6 37,5 65,4 42,24 27,25 18,26 34,50 65,49 80,48", drip="46,5 53,25")
    level.fix(torch="83,17 93,15 83,27 93,25 88,21 88,31 48,31 8,37 5,44 8,52 36,30 87,58 70,61")


def build() -> Interior:
    plan = Plan(96, 72)
    dig(plan)
    level = Interior("mine", plan, seed=8)
    for furnish in (timbering, places, machinery, creatures, pickups):
        furnish(level)
    return level


if __name__ == "__main__":
    build().save(ASSETS / "levels" / "mine.tmx")
