"""Glowcap Grotto: two loops round a great hall, which end at an exit that is in sight from the start.

The first loop goes down for the red key, and a doorway brings Wren back. The second goes east, up the chimney and
home along the top, where she must choose among three doorways. The secret exit lies behind the slime fall in the
undercroft, and its green key is high in the hall.
"""

from tools.art.levelkit.interior import Interior
from tools.art.levelkit.level import ASSETS
from tools.art.levelkit.plan import Plan


def dig_lower(plan: Plan) -> None:
    # The way in, and the hall.
    plan.dig("2,30 3,29 13,29 17,27 21,27 23,28 27,26 31,26 37,31 40,33 42,33",
             "2,34 12,34 16,36 20,36 22,35 26,35 26,36 29,36 29,35 32,35 38,38 42,38")
    plan.fill("^", 26, 35, 3)
    plan.dig("42,33 42,25 45,22 51,20 53,20 55,21 60,21 62,20 67,20 70,21 72,20 77,24 77,31 78,32 78,34 81,34",
             "42,38 52,38 56,36 63,36 63,40 67,40 67,36 70,36 72,37 81,37")
    plan.flood(64, 37)
    plan.pour(65, 20)
    plan.ledges("-", "42,28,6 72,26,5")
    plan.ledges("~", "56,30,4 61,27,3 67,28,2")
    # The undercroft.
    plan.dig("2,46 5,43 10,42 14,43 18,41 25,41 28,42 32,41 38,42 42,45 45,46 52,46 54,45 57,45 60,47",
             "2,50 11,50 17,53 20,53 20,57 33,57 33,53 37,53 37,57 41,57 41,53 60,53")
    plan.flood(21, 54)
    plan.flood(38, 54)
    plan.ledges("~", "28,52,3 22,51,3")
    plan.ledges("-", "33,47,4 23,45,4")
    plan.fill(":", 47, 39, 3, 7)
    plan.pole(48, 35, 51)
    plan.pour(59, 47)
    # The bats' way, behind the fall.
    plan.fill("%", 60, 50, 5, 3)
    plan.dig("65,49 67,47 69,47 71,49 71,50 74,50 74,49 77,46 80,46 82,48", "65,53 82,53", ":")
    # Past the red door, and the hoard under it.
    plan.dig("81,34 82,33 86,33 90,34 92,33 97,33 100,36", "81,37 84,37 90,40 100,40", ":")
    plan.dig("84,48 87,45 91,44 94,45 97,43 100,43 104,46",
             "84,53 90,53 92,54 96,54 96,55 99,55 99,54 101,54 103,53 104,53")
    plan.fill("^", 96, 54, 3)
    plan.ledges("-", "93,49,4")


def dig_upper(plan: Plan) -> None:
    # The chimney, and the den off it.
    plan.dig("104,10 108,8 112,7 115,8 118,11", "104,53 110,53 112,54 115,54 117,53 118,53")
    plan.dig("84,25 87,22 92,21 96,23 99,23 104,26", "84,29 90,29 92,30 104,30")
    plan.ledges("#", "104,16,3 104,17,3 104,18,3 104,19,2 104,20,1 115,27,3 115,28,3 116,29,2 117,30,1 "
                     "104,42,3 104,43,3 104,44,2 104,45,1")
    plan.ledges("/", "106,19,1 105,20,1 104,21,1 106,44,1 105,45,1 104,46,1")
    plan.ledges("\\", "115,29,1 116,30,1 117,31,1")
    plan.ledges("-", "113,50,5 111,39,7 104,30,4 107,16,11")
    plan.ledges("~", "107,47,4 105,36,4 110,33,3")
    plan.pole(113, 36, 45)
    plan.pole(110, 21, 28)
    plan.pole(113, 13, 24)
    # The top gallery, with a way down to the hall, and the slope to the exit.
    plan.dig("35,12 38,12 38,11 39,10 50,10 56,7 60,5 64,6 68,4 74,3 80,4 84,2 92,2 98,5 101,7 104,10",
             "35,15 44,15 46,14 48,14 54,17 79,17 85,13 87,13 87,14 91,14 91,13 94,13 100,16 104,16")
    plan.fill("^", 87, 13, 4)
    plan.fill(".", 56, 17, 3, 4)
    plan.ledges("-", "56,17,3")
    plan.ledges("~", "78,9,3 69,8,3 60,10,3")
    plan.dig("2,22 5,19 9,18 13,19 17,17 21,14 25,13 28,11 33,11 34,12 35,12",
             "2,27 12,27 18,24 20,24 23,21 26,21 30,17 31,17 33,15 35,15")
    # Two geodes that only doorways lead to.
    plan.dig("24,4 27,1 34,1 36,2 38,1 46,1 50,4", "24,8 30,8 30,9 33,9 33,8 37,8 37,9 40,9 40,8 50,8", ":")
    plan.ledges("^", "30,8,3 37,8,3")
    plan.dig("3,6 7,2 14,2 19,6 20,7", "3,11 8,11 12,13 15,13 19,11 20,11", ":")


def places(level: Interior) -> None:
    level.put("hero", 4, 33)
    level.put("exit", 6, 26)
    level.put("secret_exit", 79, 52)
    for x, y in ((44, 37), (18, 50), (89, 52), (103, 15), (46.5, 13)):
        level.put("checkpoint", x, y)
    for colour, door, holder, key in (("red", (79, 36), 75, (9, 48)), ("blue", (36, 14), 40, (42, 6.5)),
                                      ("green", (72, 52), 69, (75, 24))):
        level.put(f"holder_{colour}", holder, door[1], door=level.put(f"door_{colour}", *door))
        level.actor(f"key_{colour}", *key)
    for near, far in (((4, 49), (44, 27)), ((97, 39), (86, 52)), ((75, 16), (87, 28)), ((68.5, 16), (26, 7)),
                      ((62, 16), (5, 10))):
        one, other = level.put("doorway", *near), level.put("doorway", *far)
        one.set(to=other)
        other.set(to=one)
    for x, y, text in (
        (8, 33, "GLOWCAP GROTTO. The way out is just over your head. The way TO it is rather longer."),
        (50, 37, "Lost: one red key. Last seen falling down this hole. Hold {down} to slide after it."),
        (7, 49, "Doorways are short cuts. Press {up} to step through."),
        (51, 52, "Here lies Old Snuffles, who hunted bats. He would follow his nose through anything."),
        (82, 36, "Unclaimed parcels. If it blinks, it is not a parcel."),
        (78, 15, "Three doorways, and one blue key. Blue things like to keep together."),
        (55, 16, "Left something in the hall? {down} and {jump} drops through this ledge."),
        (66, 52, "BELFRY ROAD. Bats only. The green key is kept under the roof of the great hall."),
    ):
        level.put("sign", x, y, text=text)


def creatures(level: Interior) -> None:
    for x, y in ((23, 33), (69, 35), (108, 52), (97, 28), (92, 12), (24, 20)):
        level.put("<gumdrop", x, y, sight=96)
    level.put("gumdrop", 35, 52, difficulty="hard")
    level.put("gumdrop", 43, 7, difficulty="normal, hard")
    level.put("puffle", 58, 35)
    for place in ((92, 39), (94, 53), (99.5, 52)):
        level.put("<parcelisk", *place)
    level.put("parcelisk", 13, 10, prize="jam", difficulty="normal, hard")
    level.actor("glowmoth", 34, 30, range=32)
    level.actor("glowmoth", 39, 48, range=0, rise=40)
    level.actor("glowmoth", 26, 48, range=0, rise=36, difficulty="normal, hard")
    level.actor("glowmoth", 111, 42, range=56, lap=220)
    level.actor("glowmoth", 112, 19, range=56, lap=220, difficulty="normal, hard")
    level.actor("glowmoth", 89, 8, range=0, rise=40)
    level.actor("glowmoth", 68, 24, difficulty="hard")
    level.actor("glowmoth", 12, 7, range=40)


def pickups(level: Interior) -> None:
    for ends, count, arch in (("12,32 17,34", 4, 0), ("25,33 29,33", 4, 2), ("62,34 67,34", 4, 2),
                              ("41,51 36,51", 4, 2), ("95,52 99,52", 4, 2), ("91,11 86,11", 4, 2),
                              ("29,6 33,6", 3, 2), ("36,6 40,6", 3, 2), ("32,14 24,19", 5, 0)):
        level.trail("stamp", ends, count, arch)
    for ends, count in (("34,34 38,36", 3), ("48,41 48,49", 5), ("113,44 113,41", 2), ("110,26 110,22", 3),
                        ("99,14 95,12", 3), ("49,29 51,34", 3), ("19,22 13,25", 4), ("57,19 57,25", 3),
                        ("87,37 90,38", 2)):
        level.trail("cherry", ends, count)
    level.items("cherry", "29,50 23,49 115,48 108.5,45 106.5,34 111,31 113,19")
    level.items("biscuit", "57,28 58,28 62,25 67.5,26 34,45 35,45 57,49 59,51 49,12 51,13 92,27 98,27 10,10 13,11")
    level.items("letter", "22,30 46,26 24,43 79,7 61,8 105,40 116,25 75,51 35,4")
    level.items("jam", "25.5,43 70,6 90,25 116,14")
    level.items("cake", "11,4 73,24")
    level.items("parcel", "94.5,48 18,10")
    level.items("teddy", "67,49")
    level.items("ink", "14,31 54,35 44,51 85,35 105,28 28,5")
    level.items("ink", "13,49 105,51 101,14", difficulty="easy")


def scenery(level: Interior) -> None:
    level.backs(":", "0,27,14,9 36,29,9,11 73,29,9,10 0,42,12,10 42,43,20,12 82,43,10,12 109,21,12,13 "
                     "33,8,14,9 57,10,24,11 82,21,10,10 1,18,12,11 100,36,9,12", oval=True)
    level.backs("T", "51,20,3,18 29,41,3,14 107,7,3,46 94,2,3,12 19,26,3,10")
    level.backs("L", "10,31,6,5 68,33,7,5 12,48,6,6 99,50,7,5 112,50,7,6 48,11,7,6 12,22,7,5 97,26,7,5", oval=True)
    level.backs("F", "31,34,2,1 39,37,2,1 42,52,2,1 111,53,2,1 97,14,2,1 10,26,2,1")
    level.stand(glowcaps="58,35 13,49 13,26 98,10", pinkcaps="34.5,52 92,28 116,38 104.5,41 28,17 83,12",
                bluecaps="10,33 101,29 41,37 45,52 73,36 116,26 115,53 111,15 34.5,7",
                crystals="17.5,35 61,16 63,16 8.5,10 19,23 76.5,52 94.5,39",
                blue_crystals="67.5,16 69.5,16 47.5,7 45,7 28,7 105,52",
                stalagmites="31,34 46,37 93,12 43,14 116,15 74,16 76,16 87,36", ribs="55,52",
                mail_sacks="91,52", parcels="102,52")
    level.hang(stalactites="16,31 29,30 48,25 61,25 70,25 15,46 21,44 37,45 98,46 112,10 59,9 75,6 87,5 96,26 9,21 "
                           "23,17 14,5", drip="24,30 45,48 90,47 66,8 31,44 115,12", lantern="5,31 78,48 4,23 94,35")
    level.fix(torch="41,35 77,34 2,47 46,25 99,37 84,50 42,12 65,13 72,13 85,26 70,51 117,45 105,33 117,21")


def build() -> Interior:
    plan = Plan(120, 60)
    dig_lower(plan)
    dig_upper(plan)
    level = Interior("cave", plan, seed=5, borrows="works")
    for furnish in (scenery, places, creatures, pickups):
        furnish(level)
    return level


if __name__ == "__main__":
    build().save(ASSETS / "levels" / "grotto.tmx")
