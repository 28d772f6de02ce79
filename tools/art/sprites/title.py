"""The title: the layers that move, and all of them at rest as one picture. assets/game.lua puts them in place."""

import math

from tools.art.sprites import meadow_creatures, portrait, postmonster
from tools.art.sprites.logo import logo
from tools.art.sprites.picture import Picture, blob, box, grid, stack
from tools.art.sprites.pictures import flying_post
from tools.art.sprites.postmonster import RAISED, Pose
from tools.art.sprites.scenery import HEIGHT, WIDTH, cloud, hill, scatter, sea, shadow, sky, sun, works
from tools.art.sprites.sheet import Sheet

GAPES = (13, 13, 14, 14, 13, 8, 3, 8)


def heavens() -> Picture:
    return sky(0, 160, "bpPmfF") + scatter(grid("A"), box(0, 0, WIDTH, 44, "K"), 40, 7) + sun(200, 138, 50)


def land() -> Picture:
    scene = sea(160, "aBBb", "A") + works(286, 158, "P", "M") + blob("262,161! 284,152 360,151 392,156! 392,161!", "p")
    scene += hill("96,230! 112,180 160,168 226,168 258,184 276,230!", "dgG") + shadow(202, 182, 64, "d")
    scene += hill("-20,240! -20,186! 40,188 120,198 220,202 420,206! 420,240!", "gGh", 12)
    return scene + shadow(66, 204, 30, "g")


def feeding(frame: int) -> Picture:
    """The Postmonster chews, and a stream of letters moves up by one in each loop."""
    gape = GAPES[frame]
    places = [(letter + frame / len(GAPES)) / 4 for letter in range(4)]
    letters = stack(flying_post(f"{round(8 + 96 * along)},{round(48 - 26 * math.sin(along * math.pi))}")
                    for along in places)
    pose = Pose(gape=gape, lid=gape // 5, sink=int(gape < 9), hands=RAISED, steam=frame // 2 % 2, gaze=-1)
    return postmonster.draw(pose).at(60, 0) + letters


def sheets() -> list[Sheet]:
    screen = box(0, 0, WIDTH, HEIGHT, "K")
    clouds = cloud(4, 24, 60, "mMW") + cloud(150, 58, 70, "MWW") + cloud(300, 46, 64, "MWW")
    chewing = [feeding(frame) for frame in range(len(GAPES))]
    rider, name = portrait.riding().at(28, 9), logo().at(134, 4)
    beetle = meadow_creatures.trundle().frames[0].mirrored().standing(150, 212)
    still = heavens() + clouds.at(0, 100) + land() + chewing[0].at(92, 87) + beetle + rider.at(3, 6) + name.at(116, 0)
    return [
        Sheet("ui/title", WIDTH, HEIGHT, [still & screen]),
        Sheet("ui/title/sky", WIDTH, 160, [heavens() & box(0, 0, WIDTH, 160, "K")]),
        Sheet("ui/title/clouds", WIDTH, 60, [clouds]),
        Sheet("ui/title/land", WIDTH, HEIGHT, [land() & screen]),
        Sheet("ui/title/postmonster", 156, 96, chewing),
        Sheet("ui/title/beetle", 32, 24, [frame.moved(lambda x, y: (31 - x, y))
                                          for frame in meadow_creatures.trundle().frames[:4]]),
        Sheet("ui/title/wren", 124, 180, [rider]),
        Sheet("ui/title/logo", 268, 92, [name]),
    ]
