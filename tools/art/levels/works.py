"""The Sorting Works: four departments in a row, each with a key, where switches rebuild the place.

In the loading bay a switch only adds things. In the ink room one drains the vat. In the tower each takes away as much
as it gives, and in the finishing room one takes away the floor.
"""

from tools.art.levelkit.interior import Interior
from tools.art.levelkit.level import ASSETS
from tools.art.levelkit.plan import Plan


def dig_west(plan: Plan) -> None:
    # The loading bay, with a loft behind a false wall.
    plan.dig("2,27 4,25 10,25 10,16 14,12 22,12 24,13 30,13 32,12 42,12 46,16 46,31 49,31",
             "2,34 9,34 13,32 19,32 19,36 30,36 30,32 33,32 37,34 49,34")
    plan.flood(20, 33)
    plan.ledges("=", "19,22,16")
    plan.ledges("-", "10,20,3")
    plan.fill("%", 8, 17, 2, 3)
    plan.dig("2,17 4,15 7,15 8,16", "2,20 8,20", ";")
    plan.ledges("B", "2,34,6 2,35,6 16,32,3 16,33,3 30,32,2 30,33,2")
    # The ink room: a vat, a catwalk over it, and the valve's booth between them.
    plan.dig("49,17 54,12 62,11 72,11 80,12 86,18 86,31 89,31", "49,34 56,34 56,41 77,41 77,34 89,34")
    plan.dig("77,37 87,37", "77,41 87,41", ";")
    plan.ledges("=", "52,31,4 49,28,3 52,25,4")
    plan.ledges("B", "57,22,23 61,32,11 80,34,6 80,35,6 108,38,5 108,39,5")
    plan.fill(";", 62, 23, 9, 9)
    plan.fill("B", 61, 23, 1, 9)
    plan.fill("B", 71, 23, 1, 9)
    plan.ledges("^", "59,21,2 73,21,3")
    plan.ledges("-", "66,16,4 76,16,3 72,27,4")
    plan.pole(63, 19, 30)
    plan.pole(69, 29, 39)
    plan.pole(76, 31, 39)
    plan.pole(57, 31, 39)
    plan.pole(81, 19, 32)


def dig_east(plan: Plan) -> None:
    # The sorting tower.
    plan.dig("89,31 91,31 91,7 96,2 104,2 106,3 110,3 112,2 120,2 124,6 124,7 128,7",
             "89,34 91,34 99,38 114,38 118,40 124,40 124,10 128,10")
    plan.ledges("B", "116,28,8 116,29,8 91,19,7 91,20,7 117,10,7 117,11,7 91,9,5")
    plan.ledges("=", "104,13,5")
    plan.ledges("-", "120,22,4 91,27,3")
    plan.fill("%", 124, 37, 3, 3)
    plan.dig("127,37 135,37", "127,41 135,41", ";")
    # The finishing room's three floors.
    plan.dig("128,7 132,3 138,3 140,2 156,2 158,3 168,3 171,6", "128,10 133,10 135,11 158,11 160,10 171,10")
    plan.ledges("^", "139,10,3 145,10,3 151,10,3")
    plan.ledges("v", "142,2,3 148,2,3")
    plan.dig("127,16 129,14 135,14 139,18 139,19 152,19 152,18 156,14 169,14 171,16", "127,22 171,22", ";")
    plan.dig("127,25 153,25 157,26 160,29 160,31 164,31 164,29 167,26 171,26 173,28",
             "127,32 133,32 139,35 151,35 153,34 173,34")
    plan.fill(".", 141, 22, 10, 3)
    plan.fill(";", 128, 22, 3, 3)
    plan.ledges("=", "128,22,3 137,30,3 152,31,3")
    plan.ledges("B", "166,34,7 166,35,7 162,10,4 162,11,4 131,22,6 131,23,6")
    plan.fill(";", 166, 11, 3, 3)
    plan.pole(167, 7, 20)
    plan.fill(";", 155, 23, 3, 4)
    plan.pole(156, 19, 32)


def machinery(level: Interior) -> None:
    level.put("switch", 16, 31, target=level.rectangle("bridge", 19, 32, 11, 1, on=False))
    level.switched("steps", on=False).ledges("~", "42,31,3 38,28,3 42,25,3 37,22,3")
    level.put("switch", 39, 33, layer="steps")
    level.switched("ink", on=True).flood(60, 35)
    level.put("switch", 66, 31, layer="ink", on=True)
    for on, spans in ((False, ((100, 35), (105, 32), (111, 30), (99, 16), (98, 10))),
                      (True, ((111, 25), (105, 23), (100, 21), (111, 11), (95, 29)))):
        for x, y in spans:
            level.rectangle("bridge", x, y, 4, 1, name="tower", on=on)
    for x, y in ((103, 37), (119, 27), (94, 18), (106, 12)):
        level.put("switch", x, y, targets="tower")
    level.switched("saws", on=True).ledges("^", "142,10,3 148,10,3")
    level.put("switch", 136, 10, layer="saws", on=True)
    level.switched("trapdoor", on=True).ledges("B", "141,22,10")
    level.put("switch", 153, 21, layer="trapdoor", on=True)
    for colour, door, key in (("red", (47, 33), (20, 20)), ("yellow", (87, 33), (84, 37.5)),
                              ("green", (126, 9), (93, 7)), ("blue", (162, 33), (135, 20))):
        level.put(f"holder_{colour}", door[0] - 3, door[1], door=level.put(f"door_{colour}", *door))
        level.actor(f"key_{colour}", *key)


def places(level: Interior) -> None:
    level.put("hero", 4, 33)
    level.put("exit", 170, 33)
    for x, y in ((50, 33), (64.4, 31), (90, 33), (130, 9), (163, 21)):
        level.put("checkpoint", x, y)
    for x, y, text in (
        (14, 31, "THE SORTING WORKS. Staff are asked not to press {up} at the switches."),
        (55, 33, "INK ROOM. Whoever dropped the yellow key in the vat: the drain is in the booth."),
        (68, 31, "DRAIN. Let the ink out BEFORE going down the pole."),
        (100, 37, "SORTING TOWER. Every switch swaps the bridges that are there for the ones that are not."),
        (132, 9, "SAFETY SWITCH. Stops some of the saws."),
        (132, 21, "PARCEL CHUTE. {down} and {jump} to post yourself."),
        (159, 21, "Sprockets in the corridor again? Let them out by the trapdoor. Then SHUT it."),
    ):
        level.put("sign", x, y, text=text)


def creatures(level: Interior) -> None:
    level.put("stampbot", 25, 21, range=64)
    level.put("<stampbot", 69, 21, range=32)
    level.put("<stampbot", 121, 39, range=24, difficulty="normal, hard")
    level.put("<stampbot", 163, 9, range=24)
    level.put("<stampbot", 121, 9, range=16, difficulty="hard")
    level.put("sprocket", 63, 40, range=64)
    level.put("sprocket", 73, 40, range=32, difficulty="hard")
    level.actor("sprocket", 143.5, 21, range=28)
    level.actor("sprocket", 147.5, 21, left=True, range=28)
    level.put("<stampbot", 167, 33, range=16, difficulty="hard")
    level.put("parcelisk", 132, 40, difficulty="normal, hard")


def pickups(level: Interior) -> None:
    for ends, count, arch in (("20,30 28,30", 5, 0), ("33,20 24,20", 4, 0), ("58,19 61,19", 3, 1),
                              ("72,19 76,19", 3, 1), ("60,39 72,39", 5, 0), ("138,8 142,8", 3, 1.5),
                              ("144,8 148,8", 3, 1.5), ("150,8 154,8", 3, 1.5), ("149,20 142,20", 4, 0),
                              ("93,33 98,36", 4, 0)):
        level.trail("stamp", ends, count, arch)
    level.items("cherry", "9,32 11,31 43,29 39,26 43,23 38,20 53.5,29 50,26 53.5,23 63,25 63,28 79,39 81,39 "
                          "101.5,33 106.5,30 112.5,28 112.5,23 106.5,21 101.5,19 100.5,14 99.5,8 112.5,9 "
                          "167,13 167,16 129,24 129,26 129,28")
    level.items("biscuit", "17,18 14,17 11,18 81,23 81,27 138,28 153,29 96.5,27 118,38 123,38 156,9 165,32")
    level.items("letter", "67,14 68,14 146,30 122,26 169,8 169,20 129,39")
    level.items("jam", "77,14 73,25 122,20 6,18")
    level.items("cake", "92,25 58,39")
    level.items("parcel", "134,40")
    level.items("teddy", "3,19")
    level.items("ink", "35,31 57,20 78,32 117,26 165,20")
    level.items("ink", "41,32 96,17", difficulty="easy")


def scenery(level: Interior) -> None:
    level.backs(":", "2,25,9,9 36,26,13,8 49,24,7,10 77,26,14,8 116,22,8,18 91,3,6,16 127,25,11,10 160,3,11,7")
    level.backs(";", "56,35,21,6 164,26,9,8 117,3,11,7 136,4,20,7 141,22,10,3")
    level.backs("T", "12,12,3,20 82,14,3,20 107,3,3,35 16,28,15,1 16,28,1,4 30,28,1,4 19,13,1,9 34,12,1,10 "
                     "58,12,1,10 78,12,1,10 66,23,1,7 98,24,1,14 98,24,9,1 114,3,1,35 136,4,1,6 136,4,20,1 "
                     "155,4,1,7 140,25,1,10 151,25,1,10 40,24,1,10 40,24,6,1")
    level.backs("L", "30,28,7,6 118,35,7,6 127,28,7,6 2,16,5,5", oval=True)
    level.run("railing", "19,21,16 64,21,8 116,27,8 91,18,7 117,9,6 104,12,5")
    level.run("letter_line", "17,25,18 50,14,32 116,32,8 140,6,14 157,17,10 128,27,12", 2)
    level.stand(mail_sacks="6.5,33 121.5,27 131,31 138,21 169,21", parcels="32,31 130,40 169,9",
                sorter="110,37 145.5,34", boiler="80.5,33", pigeonholes="31,21 166,33 161,21 5,19 52,33")
    level.hang(lamp="6,28 27,15 38,15 68,25 67,13 82,38 100,4 118,4 119,31 94,22 134,5 164,16 168,28 133,27 133,16 "
                    "163,5 131,38")
    level.fix(clock="43,19 108,8 170,30", window="4,30 35,27 121,24 93,14 160,7 129,19",
              poster="70,27 122,35 154,19 92,17 119,7",
              big_gear="23,18 55,19 74,31 102,28 111,18 97,6 134,19",
              gear="26,17 52,20 64,27 105,27 114,16 117,35 157,6 137,18", steam="17,27 58,21 98,23 150,34 155,10")


def build() -> Interior:
    plan = Plan(175, 44)
    dig_west(plan)
    dig_east(plan)
    level = Interior("works", plan, seed=2)
    for furnish in (scenery, places, machinery, creatures, pickups):
        furnish(level)
    return level


if __name__ == "__main__":
    build().save(ASSETS / "levels" / "works.tmx")
