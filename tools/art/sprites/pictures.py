"""The story pages, the ending and the window icon."""

from tools.art.sprites import folk, items, meadow_creatures, portrait, postmonster, wren, wren_parts
from tools.art.sprites.effects import puff
from tools.art.sprites.machinery import slab
from tools.art.sprites.picture import Picture, blob, box, curve, dithered, grid, oval, path, polygon, stack
from tools.art.sprites.postmonster import RAISED, Pose
from tools.art.sprites.scenery import (HEIGHT, WIDTH, bunting, cloud, cottage, hill, scatter, sea, shadow, sky, tree,
                                       works)
from tools.art.sprites.sheet import Sheet
from tools.art.sprites.wren_parts import LETTER as SMALL_LETTER


def flying_post(spots: str) -> Picture:
    """Letters tumbling along a path."""
    tilted = items.LETTER.swapped("K", ".").moved(lambda x, y: (x, y - x // 3))
    tilted = tilted.moved(lambda x, y: (x + y // 3, y)).outlined()
    shapes = (tilted, SMALL_LETTER, tilted.mirrored(), SMALL_LETTER.turned(), items.LETTER)
    return stack(shapes[i % len(shapes)].centred(*spot) for i, spot in enumerate(path(spots)))


def workshop(looming: Picture) -> Picture:
    """The sorting room at night, with a great shadow thrown on its wall."""
    bricks = stack(box(x + y // 8 % 2 * 10 - 10, y, 19, 7, "n")
                   for x in range(0, WIDTH + 20, 20) for y in range(0, 146, 8))
    wall = box(0, 0, WIDTH, 146, "k") + bricks
    glow = dithered(oval(64, -40, 256, 270, "p")) + oval(74, -30, 236, 250, "p")
    wall += (wall & glow).swapped("kn", "pP") + (wall & looming).swapped("kn", "Kk")
    pane = oval(22, 22, 44, 44, "b") + box(22, 44, 44, 36, "b")
    night = pane + (oval(44, 30, 14, 14, "Y") - oval(40, 27, 14, 14, "Y")) + scatter(grid("A"), pane, 12, 1)
    night += box(43, 22, 2, 58, "K") + box(22, 52, 44, 2, "K")
    window = night.outlined().outlined("s").outlined("s").outlined()
    pigeonholes = stack(slab(x, y, 18, 16, "tee") + (SMALL_LETTER.at(x + 5, y + 9) if (x + y) % 7 == 0 else Picture())
                        for x in range(300, 380, 17) for y in range(40, 140, 15))
    pipes = stack(curve(line, 7).shaded("nsS").outlined() for line in ("-4,10 100,10 112,10 112,22 112,150",
                                                                       "390,18 286,18 274,18 274,30 274,150"))
    floor = Picture({(x, y): "ns"[((x - 192) * 40 // (y - 104) // 24 + 2400 // (y - 104) // 7) % 2]
                     for x in range(WIDTH) for y in range(140, HEIGHT)})
    return wall + window + pigeonholes + pipes + floor + box(0, 139, WIDTH, 2, "K") + shadow(194, 151, 70, "k")


def sack(x: int, y: int) -> Picture:
    cloth = portrait.lit(oval(0, -26, 28, 27, "T") + polygon([(4, -32), (24, -32), (14, -18)], "T"), "tTY")
    return (SMALL_LETTER.at(6, -36) + SMALL_LETTER.turned().at(15, -38) + cloth + box(9, -26, 10, 2, "R")
            + SMALL_LETTER.swapped("WlRK", "TtEE").at(9, -15)).at(x, y)


def waking() -> Picture:
    monster = postmonster.draw(Pose("wild", 14, 0, RAISED, lid=3, steam=1)).at(144, 56)
    gusts = stack(curve(line, 1, "M") for line in ("84,104 110,84 150,104", "96,124 126,104 156,112",
                                                   "296,76 262,84 232,104", "296,112 266,102 232,112"))
    post = flying_post("66,106 84,88 104,92 126,96 148,112 178,110 232,112 256,92 280,74 286,104 122,120")
    eyes = stack(polygon(path(corners), "K") for corners in ("168,36 186,44 172,46", "216,36 198,44 212,46"))
    room = workshop(monster.scaled(2).standing(192, 188)) + eyes.filled("y")
    return room + sack(34, 150) + sack(66, 153) + sack(10, 155) + gusts + monster + post


def meadow(ground: str) -> Picture:
    scene = sky(0, 110, "BaaA") + cloud(150, 40, 80, "AWW") + cloud(8, 70, 60, "AWW") + cloud(300, 30, 56, "AWW")
    return scene + sea(104, "aBB", "A") + hill(ground, "gGh", 40, 60)


def setting_out() -> Picture:
    island = works(280, 100, "s", "S") + hill("230,112! 262,96 330,94 400,98! 400,112!", "cgG")
    scene = meadow("-20,240! -20,112! 80,108 200,122 300,132 400,126! 400,240!") + island
    lane = blob("-10,220! -10,160! 110,142 230,146 310,134 400,133! 400,138! 312,141 240,160 150,176 110,220!")
    scene += lane.shaded("tTY", 1) + scatter(grid("YY. ttt"), lane, 50, 5)
    scene += cottage(4, 120, "rRo") + tree(196, 128) + cottage(210, 134, "pPm")
    scene += meadow_creatures.inchling().frames[2].mirrored().standing(300, 152)
    scene += meadow_creatures.peckish().frames[3].mirrored().at(222, 44)
    dust = stack(puff(size).at(x, y) for size, x, y in ((10, 78, 146), (7, 66, 149), (4, 58, 152)))
    return scene + flying_post("186,70 204,58 256,50 272,62 292,56") + dust + portrait.riding().at(80, 7)


def ending() -> Picture:
    scene = meadow("-20,240! -20,116! 100,110 260,116 400,112! 400,240!")
    scene += tree(150, 122) + cottage(168, 122, "pPm") + cottage(340, 124, "rRo") + tree(322, 122)
    scene += bunting(-4, 200, 2, 22) + bunting(200, 390, 2, 26)
    scene += postmonster.draw(Pose("happy", hands=RAISED)).at(212, 54)
    scene += flying_post("206,64 186,50 160,52 316,62 336,50 360,60") + items.CAKE.standing(221, 75)
    scene += items.PARCEL.standing(298, 75)
    guests = ((meadow_creatures.puffle().frames[4], 204, 152), (meadow_creatures.trundle().frames[0], 164, 154),
              (meadow_creatures.rammy().frames[0].mirrored(), 334, 154),
              (meadow_creatures.puffle().frames[3].mirrored(), 366, 148))
    scene += stack(guest.standing(x, y) for guest, x, y in guests)
    confetti = stack(scatter(box(0, 0, 2, 2, key), box(0, 20, WIDTH, 80, "K"), 14, ord(key)) for key in "YmhW")
    return scene + confetti + shadow(76, 156, 60, "g") + portrait.waving().at(40, 22)


def deputy() -> list[Sheet]:
    """The Postmonster with a round of its own, and a cap to go with it."""
    cap = wren_parts.CAP.scaled(2).moved(lambda x, y: (x + 30, y + 10))
    poses = (Pose("happy"), Pose("happy", sink=1, steam=1),
             Pose("happy", hands=RAISED), Pose("happy", 9, 2, RAISED, steam=1))
    frames = [postmonster.draw(pose) + cap.at(0, pose.sink - 7) for pose in poses]
    framed = folk.portrait("deputy_postmonster", Picture(), (0, 0), "aA")
    face = frames[0].at(-24, -14) & box(3, 3, 42, 42, "K")
    return [Sheet("sprites/deputy_postmonster", 96, 96, frames), Sheet(framed.name, 48, 48, [framed.frames[0] + face])]


def icon() -> Picture:
    """Her sprite's head on a postage stamp, at twice the size."""
    paper = box(0, 0, 32, 32, "W").where(lambda x, y: not (x in (0, 31) and y % 3 == 2 or y in (0, 31) and x % 3 == 2))
    view = box(2, 2, 28, 28, "C")
    return (paper + view + (wren.stand().at(16, 39) & view)).scaled(2)


def sheets() -> list[Sheet]:
    screen = box(0, 0, WIDTH, HEIGHT, "K")
    pages = {"story1": waking(), "story2": setting_out(), "ending": ending()}
    return [*(Sheet(f"ui/{name}", WIDTH, HEIGHT, [page & screen]) for name, page in pages.items()),
            Sheet("ui/icon", 64, 64, [icon()]), *deputy()]
