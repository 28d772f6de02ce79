"""The title, the story pages, the ending and the window icon."""

from tools.art.sprites import items, meadow_creatures, portrait, postmonster, wren
from tools.art.sprites.effects import puff
from tools.art.sprites.logo import logo
from tools.art.sprites.machinery import slab
from tools.art.sprites.picture import Picture, box, curve, dithered, grid, oval, path, polygon, stack
from tools.art.sprites.postmonster import RAISED, Pose
from tools.art.sprites.scenery import (HEIGHT, WIDTH, bunting, cloud, cottage, hill, scatter, sea, sky, sun, tree,
                                       works)
from tools.art.sprites.sheet import Sheet
from tools.art.sprites.wren_parts import LETTER as SMALL_LETTER


def flying_post(spots: str) -> Picture:
    """Letters tumbling along a path."""
    tilted = items.LETTER.swapped("K", ".").moved(lambda x, y: (x, y - x // 3))
    tilted = tilted.moved(lambda x, y: (x + y // 3, y)).outlined()
    shapes = (tilted, SMALL_LETTER, tilted.mirrored(), SMALL_LETTER.turned(), items.LETTER)
    return stack(shapes[i % len(shapes)].centred(*spot) for i, spot in enumerate(path(spots)))


def title() -> Picture:
    scene = sky(0, 160, "bpPmfF") + scatter(grid("A"), box(0, 0, WIDTH, 44, "K"), 40, 7) + sun(196, 140, 48)
    scene += cloud(262, 128, 70, "mMW") + cloud(326, 146, 64, "fFW") + cloud(-14, 126, 70, "mMW")
    scene += sea(160, "aBBb", "A") + works(84, 172, "p", "P")
    scene += hill("60,230! 70,176 140,166 220,168 256,184 270,230!", "dgG")
    scene += postmonster.draw(Pose(gape=13, lid=2, hands=RAISED, steam=1)).at(152, 90)
    scene += hill("-20,240! -20,184! 40,186 120,198 220,202 300,224!", "gGh", 12)
    scene += meadow_creatures.trundle().frames[0].mirrored().standing(160, 208)
    scene += meadow_creatures.puffle().frames[4].standing(24, 196)
    scene += flying_post("140,104 128,122 144,138 16,150 122,150")
    return scene + portrait.riding().at(30, 40) + logo().at(250, 4)


def workshop() -> Picture:
    wall = box(0, 0, WIDTH, 146, "k") + stack(
        box(x + y // 8 % 2 * 10 - 10, y, 19, 7, "n") for x in range(0, WIDTH + 20, 20) for y in range(0, 146, 8)
        if (x * 7 + y * 5) // 4 % 7 < 3)
    glow = oval(92, 6, 200, 220, "p")
    wall += (dithered(oval(80, -6, 224, 244, "p")) + glow) & wall.swapped("n", ".")
    wall += (glow & wall.swapped("k", ".")).filled("P")
    pane = oval(22, 22, 44, 44, "b") + box(22, 44, 44, 36, "b")
    night = pane + (oval(44, 30, 14, 14, "Y") - oval(40, 27, 14, 14, "Y")) + scatter(grid("A"), pane, 12, 1)
    window = (night + box(43, 22, 2, 58, "K") + box(22, 52, 44, 2, "K")).outlined().outlined("s").outlined("s").outlined()
    pigeonholes = stack(slab(x, y, 18, 16, "tee") + (SMALL_LETTER.at(x + 5, y + 9) if (x + y) % 7 == 0 else Picture())
                        for x in range(300, 380, 17) for y in range(40, 140, 15))
    pipes = stack(curve(line, 7).shaded("nsS").outlined() for line in ("-4,10 100,10 112,10 112,22 112,150",
                                                                       "390,18 286,18 274,18 274,30 274,150"))
    floor = stack(slab(x, y, 33, 13, "kns") for x in range(-8, WIDTH, 32) for y in range(144, HEIGHT, 12))
    return wall + window + pigeonholes + pipes + box(0, 144, WIDTH, 72, "K") + floor


def sack(x: int, y: int) -> Picture:
    cloth = portrait.lit(oval(0, -26, 28, 27, "T") + polygon([(4, -32), (24, -32), (14, -18)], "T"), "tTY")
    return (SMALL_LETTER.at(6, -36) + SMALL_LETTER.turned().at(15, -38) + cloth + box(9, -26, 10, 2, "R")
            + SMALL_LETTER.swapped("WlRK", "TtEE").at(9, -15)).at(x, y)


def waking() -> Picture:
    monster = postmonster.draw(Pose("wild", 14, 0, RAISED, lid=3, steam=1)).at(144, 56)
    gusts = stack(curve(line, 1, "M") for line in ("84,104 110,84 150,104", "96,124 126,104 156,112",
                                                   "296,76 262,84 232,104", "296,112 266,102 232,112"))
    post = flying_post("66,106 84,88 104,92 126,96 148,112 178,110 232,112 256,92 280,74 286,104 122,120")
    return workshop() + sack(34, 150) + sack(66, 153) + sack(10, 155) + gusts + monster + post


def meadow(ground: str) -> Picture:
    scene = sky(0, 110, "BaaA") + cloud(150, 40, 80, "AWW") + cloud(8, 70, 60, "AWW") + cloud(300, 30, 56, "AWW")
    return scene + sea(104, "aBB", "A") + hill(ground, "gGh", 30)


def setting_out() -> Picture:
    island = works(280, 100, "s", "S") + hill("230,112! 262,96 330,94 400,98! 400,112!", "cgG")
    scene = meadow("-20,240! -20,112! 80,108 200,122 300,132 400,126! 400,240!") + island
    scene += curve("90,170 170,140 250,150 310,134 390,136", 9, "T").shaded("tTY", 1)
    scene += cottage(4, 120, "rRo") + tree(196, 128) + cottage(210, 134, "pPm")
    scene += meadow_creatures.inchling().frames[2].mirrored().standing(300, 152)
    scene += meadow_creatures.peckish().frames[3].mirrored().at(222, 44)
    dust = stack(puff(size).at(x, y) for size, x, y in ((9, 62, 140), (6, 52, 146), (4, 45, 150)))
    return scene + flying_post("186,70 204,58 256,50 272,62 292,56") + dust + portrait.riding().at(76, 12)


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
    return scene + confetti + portrait.riding(happy=True).at(42, 22)


def icon() -> Picture:
    """Her sprite's head on a postage stamp, at twice the size."""
    paper = box(0, 0, 32, 32, "W").where(lambda x, y: not (x in (0, 31) and y % 3 == 2 or y in (0, 31) and x % 3 == 2))
    view = box(2, 2, 28, 28, "C")
    return (paper + view + (wren.stand().at(16, 39) & view)).scaled(2)


def sheets() -> list[Sheet]:
    screen = box(0, 0, WIDTH, HEIGHT, "K")
    pages = {"title": title(), "story1": waking(), "story2": setting_out(), "ending": ending()}
    return [*(Sheet(f"ui/{name}", WIDTH, HEIGHT, [page & screen]) for name, page in pages.items()),
            Sheet("ui/icon", 64, 64, [icon()])]
