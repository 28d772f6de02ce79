"""The bat hunt: an open green to fight on, with graves around it that stop stakes and feet, but not bats."""

from tools.art.levelkit import Level
from tools.art.levelkit.level import ASSETS

TEXT = r"""
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
TT#####################################TT
TT#TTTT..........XXXXXXX..........TTTT#TT
TT#TT............XXXXXXX......XXXX..TT#TT
TT#......^.^.^...XXXXXXX......XXXX....#TT
TT#..X...........XXXXXXX......XXXX....#TT
TT#......^.^.^...XXXXXXX.......::.....#TT
TT#..............XXXXXXX.......::.....#TT
TT#................:::.........::..^..#TT
TT#..........X...X.:::.X...X...::.....#TT
TT#.^....::::::::::::::::::::::::..^..#TT
TT#......::::::::::::::::::::::::.....#TT
TT#.^....::.......:::::...............#TT
TT#......::.......::@::.........XX....#TT
TT#.XXX..::.......:::::...............#TT
TT#......::........:::................#TT
TT#......::..^.....:::.....^..........#TT
TT#..,,,,,,........:::.............X..#TT
TT#.,,~~~,,........:::................#TT
TT#.,~~~~,...^.^...:::...^.^..XXX.....#TT
TT#T,,,,,,.........:::...............T#TT
TT#TTT............X:::X...........TTTT#TT
TT#################XXX#################TT
TTTTTTTTTTTTTTTTTTT:::TTTTTTTTTTTTTTTTTTT
"""
PROPS = [("belfry", 20, 8), ("crypt", 31.5, 6), ("dead_tree", 5, 6), ("dead_tree", 35, 18), ("tomb", 5, 15),
         ("tomb", 31, 20), ("angel", 32.5, 14), ("railings", 20, 23), ("pumpkins", 14, 15), ("pumpkins", 24, 22),
         ("pumpkins", 7, 9), ("lantern", 17, 10), ("lantern", 23, 10), ("lantern", 18, 22), ("lantern", 22, 22),
         ("angel", 13, 10), ("dead_tree", 27, 10), ("pumpkins", 25, 14), ("pumpkins", 17, 19)]
ROOSTS = [(20, 3), (31.5, 6), (5, 4), (35, 16), (4, 14), (30, 19), (20, 23)]


def main() -> None:
    level = Level("yard", TEXT, {"@": "hero"}, seed=3, decoration=2)
    for name, column, row in PROPS:
        level.prop(name, column, row)
    for column, row in ROOSTS:
        level.point("roost", column, row)
    level.rectangle("bat_hunt", 1, 2, 39, 22, text="Bats in the belfry! The crossbow turns the way you walk. "
                    "Hold {fire} to shoot, and {jump} to keep your aim. One stake can skewer a whole line.")
    level.save(ASSETS / "levels" / "belfry.tmx")


if __name__ == "__main__":
    main()
