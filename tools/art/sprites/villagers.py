"""The people of Bramblewick."""

from tools.art.sprites.folk import Person
from tools.art.sprites.picture import grid, inked
from tools.art.sprites.sheet import Sheet

GRANNY = Person("granny", inked("""
    ....lWWl
    .y.lWWWlS
    ..yylllSyy
    ...lWWWWWWll
    ..lWWWWlWWWWll
    .lWWWllFFFlWWWl
    .lWWlFFFFFFFFlWl
    lWWlFFFFFFFFFFFl
    lWllFFFFFFFFFFFF
    SlFfFFFFFFFFFFFF
    SlFfFFFFFFFFFFFF
    .SSfFMMFFFFfFFMM
    ..SfFMMFFFFFFFFF
    ...ffFFFFFFFFFF
    .....fffFFFFf
"""), inked("""
    ...mMMMMMmm
    ..mMmMmMmMmP
    .mMmMmyYmmmPP
    .PPmmmoymmPPp
    .PPPPmWWmPPPp
    .PPPPWWWWWPPp
    PPPPPWWWWWPPpp
    PPPPWWWWWWlPpp
    PPPPWWWWWWlPpp
    PPPPlllllllppp
    .pppppppppppp
"""), eyes=(7, 8), mouth=(9, 12), sleeve="m", legs="S", leg_height=4, backdrop="cC", worn=grid("""
    .ttt..ttt.
    t...tt...t
    t...tt...t
    t...tt...t
    .ttt..ttt.
""").at(6, 7))


def sheets() -> list[Sheet]:
    return [sheet for person in (GRANNY,) for sheet in person.sheets()]
