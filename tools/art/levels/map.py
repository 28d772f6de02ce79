"""The world map. The road runs north from the village, with a gate at each bridge and pass."""

from itertools import product

from tools.art.levelkit import Level
from tools.art.levelkit.level import ASSETS

ISLAND = """
~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~,,,,,,,~~~~~~~~~~~
~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~,,,^...^,,,~~~~~~~~~
~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~,,^^^...^^^,,~~~~~~~~
~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~,^^^.....^^^,~~~~~~~~
~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~,^^.......^^,~~~~~~~~
~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~,,^.......^,,~~~~~~~~
~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~,,...:...,,~~~~~~~~~
~~~~~~~~~~~~~,,,,,,,~~~~~~~~~~~~~~~~~,,,,:,,,,~~~~~~~~~~
~~~~~~~~~~,,,,^^^^^,,,,~~~~~~~~~~~~~~~~~~|~~~~~~~~~~~~~~
~~~~~~~~,,,^^^^^^^^^^^,,,~~~~,,,,,,,~~~~~|~~~~~~~~~~~~~~
~~~~~~~,,^^^^^^^^^^^^^^^,,,,,,.....,,,,,,:,,,~~~~~~~~~~~
~~~~~~,,^^^^^^^^^^^^^^^^^^^^.............:..,,,~~~~~~~~~
~~~~~~,^^^^^^^^^^^^^^^^^^^^^.............:....,,~~~~~~~~
~~~~~,,^^^^^^^....^^^^^^^^^^.............:..TT.,~~~~~~~~
~~~~~,^^^^^^^.......^^^^^^^#.....:::::::::.TTT.,~~~~~~~~
~~~~~,^^^^^^.........TT^^^^#.....:..........T.,,~~~~~~~~
~~~~~,,^^^^...........TT...######:############~~~~~~~~~~
~~~~~~^^^^^....:::::::...........:....TT^^^^^^~~~~~~~~~~
~~~~~~^^^^^^.........:::::::::::::...TTT^^^^^,~~~~~~~~~~
~~~~~,,^^^^^^^..........:.....TT....^^^^^^^^^,,~~~,,,,~~
~~~~,,TTT^^^^^^^^^^^....:...^^^^^^^^^^^^^^^^^^,~~,,..,,~
~~~,,TTTTTT^^^^^^^^^^^##:##^^^^^^^^^^^^^^^^^.,,~~,....,~
~~~,TTTTTTTTTT^^^^^.....:....^^^^^^....^^^..,,~~,,....,~
~~,,TTTTT....TTTT.......:......^^...........,~~~,.....,~
~~,TTTTT......TTTT......:...................,~~~,.....,~
~~,TTTTT......TTT...TT..:...,,,,............,,~~,,.:.,,~
~~,,TTTT.......T...TTT..:..,~~~,,...::::::...,~~~,,:,,~~
~~~,TTTTT..:........T...:..,~~~~,...:....:...,,~~~~|~~~~
~~~,,TTTT..::::::.......:..,,~~~,...:....:::..,~~~~|~~~~
~~~~,,TTTT......:::::::::...,,,,....:......:::,,,,,:,~~~
~~~~~,,,TTT.....TT..:...:::::::::::::...TT...,,,,,,,,~~~
~~~~~~~,,,,,,,......:.....,,,,,....TT..TTT.,,,~~~~~~~~~~
~~~~~~~~~~~~~,,,,,,,:,,,,,,~~~,,,,,,,,,,,,,,~~~~~~~~~~~~
~~~~~~~~~~~~~~~~~~~~|~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
~~~~~~~~,,,,~~~~~~~~|~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
~~~~~~,,,TT,,,,,,,,,:,,,,,~~~~,,,,,,,,~~~~~~~~~~~~~~~~~~
~~~~~,,TTTTT........:..TT,,,,,,..TTT.,,,,,~~~~~~~~~~~~~~
~~~~~,.TTT..........:.TTT...T...TT...T...,,,~~~~~~~~~~~~
~~~~,,..T...........:..T...................,,~~~~~~~~~~~
~~~~,..........::::::.......................,~~~~~~~~~~~
~~~~,,.........:....:::::::::::::::::::::::::,===~~~~~~~
~~~~~,,,..::::::..TT.....:................:..,~~~~~~~~~~
~~~~~~~,,,|,,....TTTT....:................:..,~~~~~~~~~~
~~~~~~~~~~|~,,,...TT.....:................:.,,~~~~~~~~~~
~~~~~~~~~~|~~~,,,,...,,..::::::::::::::::::,,~~~~~~~~~~~
~~~~~~~~~~~~~~~~~,,,,,,,,................,,,~~~~~~~~~~~~
~~~~~~~~~~~~~~~~~~~~~~~~,,,,,,,,,,,,,,,,,,~~~~~~~~~~~~~~
~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
"""

# Where Wren stands to go in. The landmark of the same name is just north of that.
ENTRANCES = {"village": (15, 40), "treetops": (11, 28), "grotto": (38, 27), "mine": (15, 18), "works": (33, 15),
             "postmonster": (41, 7), "belfry": (51, 26)}
GATES = [
    (20, 35, "village", "", "The bridge stays shut until the village has had its post."),
    (24, 22, "treetops, grotto", "", "No going up the pass with letters still due in the treetops and the grotto."),
    (33, 17, "mine", "", "THE WORKS. Bolted from within. The miners are said to know a way to open it."),
    (41, 10, "works", "", "DANGER: POSTMONSTER. This gate is worked from inside the Works."),
    (51, 29, "grotto", "secret", "Rusted shut. Somebody has scratched on it: \"The grotto has two ways out.\""),
]
PITCHES = [(x, y) for y in (41, 45) for x in (28, 31, 34, 37, 40)]
LANDMARKS = [("lighthouse", 7, 41), ("hill", 42, 25), ("hill", 27, 25), ("tree", 12, 40), ("tree", 18, 38),
             ("tree", 22, 44), ("tree", 43, 40), ("tree", 33, 29), ("tree", 30, 14), ("tree", 38, 13)]
SCENERY = [("peak", 16, 12), ("peak", 11, 14), ("peak", 21, 14), ("peak", 25, 15), ("peak", 8, 19), ("peak", 33, 22),
           ("peak", 41, 21), ("peak", 15, 22), ("boat", 12, 46), ("smoke", 34, 10),
           ("boat", 30, 7), ("boat", 49, 40)]


def landmark(level: Level, name: str, x: int, y: int) -> None:
    """A prop that Wren has to walk round."""
    level.prop(name, x, y)
    picture = level.theme.props[name]
    reach = (picture.width // 16 - 1) // 2
    for dx, dy in product(range(-reach, reach + 1), range(picture.height // 16)):
        if level.grid.at(x + dx, y - dy) == ".":
            level.grid.rows[y - dy][x + dx] = "X"


def build() -> Level:
    level = Level("island", ISLAND, seed=3)
    for name, x, y in SCENERY:
        level.prop(name, x, y)
    for name, x, y in LANDMARKS:
        landmark(level, name, x, y)
    for name, (x, y) in ENTRANCES.items():
        landmark(level, name, x, y - 1)
        level.actor("entrance", x, y, name=name)
    for slot, (x, y) in enumerate(PITCHES, 1):
        level.actor("free_entrance", x, y, slot=slot)
    for x, y, needs, way_out, text in GATES:
        gate = level.actor("map_gate", x, y, needs=needs, text=text)
        if way_out:
            gate.set(exit=way_out)
    level.point("hero", 15, 40)
    return level


if __name__ == "__main__":
    build().save(ASSETS / "levels" / "map.tmx")
