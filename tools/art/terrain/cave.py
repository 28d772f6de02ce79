"""The cave: mossy rock, glowing mushrooms, crystals and the timbering of a mine."""

from collections.abc import Callable
from functools import partial
from random import Random

from . import cave_props, finds
from .canvas import Canvas, Mask, rim
from .cave_props import crystal, spire
from .depth import add_depth, add_ladder, add_pillar, add_warnings, fumes, strata
from .fittings import add_buried, add_liquid, add_platform_set, add_pole, add_spikes, boardwalk, deck, speckled
from .ground import PATCH, Ground, add_blocks, add_ground, add_terrain, cobbles, column, crowd, is_broad, wall
from .sheet import Backdrop, Theme
from .textures import clump, flame, mushroom, planks, rivets, rock, rubble


def stone(area: Mask, variant: int) -> Canvas:
    return cobbles(area, variant, "ksSl", speckled(variant, "n", "kks", ("kns", "knn", "kss", "kns", "knn", "kkk")))


def timber(area: Mask, variant: int) -> Canvas:
    c = Canvas(PATCH, PATCH)
    c.cover(area, planks(16, 16, "eEt", variant).transposed())
    c.fill(area & c.box(19 + variant * 3, 16 + variant % 2 * 8, 1, 8), "e")
    rivets(c, area & c.box(21 + variant * 2, 19 + variant % 2 * 8, 1, 1), "l", "e")
    return c


def prop_post(ramp: str, area: Mask, variant: int) -> Canvas:
    """Timber posts and lintels where one cell thick, and a column of rock where thicker."""
    if is_broad(area):
        return column("Kkkn", 8)(area, variant)
    c = Canvas(PATCH, PATCH)
    lying = not (area[8, 24] or area[40, 24])
    post = area & ~rim(area, 3, 3) & ~rim(area, -3, -3) & ~rim(area, 3, -3) & ~rim(area, -3, 3)
    grain = planks(16, 16, ramp, variant, 16)
    c.cover(post, grain.transposed() if lying else grain)
    c.fill(rim(post, -1, -1), ramp[2])
    c.fill(rim(post, 2, 2), "k")
    if (area[8, 24] or area[40, 24]) and (area[24, 8] or area[24, 40]):
        c.bevel(c.box(19, 19, 10, 10), "kns")
        rivets(c, c.box(23, 23, 1, 1), "S", "k")
    return c


def ledge(left: int, right: int, variant: int) -> Canvas:
    c = Canvas(PATCH, PATCH)
    for x in range(left + 8, right - 7, 8):
        rock(c, x - 1, 24, 6, 4 + (variant if x == 24 else 0), "nsS", "K")
    deck(c, left, right, "SSllllllW", "ns", 2, speckle="S", variant=variant)
    return c


def bracket_fungus(left: int, right: int, variant: int) -> Canvas:
    c = Canvas(PATCH, PATCH)
    gills = c.box(left + 4, 18, right - left - 8, 12, 6)
    c.fill(gills, "p")
    c.fill(gills & (c.x % 4 < 2) & (c.y < 29), "P")
    cap = c.box(left + 1, 11, right - left - 2, 12, 6)
    cap |= c.box(left + 3, 19, right - left - 6, 6) & (abs(c.x % 8 - 3.5) < 3)
    c.bevel(cap, "pPM", "K")
    c.fill(cap & (c.y < 20) & (c.y > 11), "m")
    c.fill(cap & (c.oval(21 + variant * 3, 17.5, 3, 1.4) | c.oval(27, 14, 2, 1)), "M")
    return c


def shards(variant: int) -> Canvas:
    c = Canvas()
    for x, lean, tall in ((4, -2, 11 + variant * 2), (12, 2, 13 - variant * 2), (8, 0, 15)):
        shard = c.poly(x - 3, 16, x + 2, 16, x + lean, 16 - tall)
        c.tube(shard, "rRo", "K", dither=0)
        c.fill(shard & (c.y < 21 - tall), "W")
    return c


def _add_decoration(theme: Theme) -> None:
    for seed, (dim, bright) in enumerate((("dccC", "cCCW"), ("pPPm", "PmmM"), ("bBBa", "BaaA"))):
        frames = [Canvas(), Canvas()]
        for c, cap in zip(frames, (dim, bright)):
            mushroom(c, 5 + seed, 14, 5 + seed, 4, cap, "sS", "k")
            mushroom(c, 12, 14, 3, 2.6, cap, "sS", "k")
        theme.add("floor", *frames, ms=700 + seed * 130)
        c = Canvas()
        rock(c, 5 + seed * 2, 12, 4, 3, "nsS", "k")
        rock(c, 12 - seed * 4, 13, 2, 2, "nsS", "k")
        theme.add("floor", c)
        c = Canvas()
        crystal(c, 6, 14, 2, 8, seed - 2, bright)
        crystal(c, 9, 14, 2, 5 + seed * 2, 3, bright)
        theme.add("floor", c, chance=0.4)
        c = Canvas()
        spire(c, 4 + seed * 3, 0, 3.5, 9 + seed * 2, "knns")
        spire(c, 12 - seed * 4, 0, 2.5, 6, "knns")
        theme.add("ceiling", c)
    threads = [Canvas(), Canvas()]
    for i, c in enumerate(threads):
        for n, (x, long) in enumerate(((3, 7), (8, 13), (12, 9))):
            c.fill(c.box(x, 0, 1, long), "d")
            c.fill(c.box(x, long, 1, 2), "Cc"[(i + n) % 2])
    theme.add("ceiling", *threads, ms=600)
    torches = [Canvas(16, 32) for _ in range(4)]
    for frame, c in enumerate(torches):
        c.fill(c.oval(8, 11, 7.5 + frame % 2 * 0.5, 10) & c.checks(), "e")
        c.tube(c.poly(6, 16, 9, 16, 8, 29, 7, 29), "eEt", "K")
        c.bevel(c.box(4, 15, 8, 3) | c.box(5, 23, 6, 2), "nsS", "K")
        c.paste(flame(frame), 3, 3)
    theme.stamp("torch", *torches, ms=110)
    theme.stamp("drip", *(Canvas(16, 48).paste(Canvas.text(".a. aAa .a."), 7, y) for y in (-2, -1, 0, 6, 20, 42)))
    c = Canvas()
    c.bevel(c.box(2, 11, 5, 3) | c.box(10, 11, 5, 3), "eEt")
    c.bevel(c.box(0, 9, 16, 3), "nsl")
    theme.stamp("rails", c)


def _add_buried(theme: Theme, ramp: str) -> None:
    gems, gold, fish = (Canvas(32, 32, ramp[0]) for _ in range(3))
    gems.puff(gems.oval(16, 16, 12, 10), "ksS", "k")
    gems.fill(gems.oval(16, 16, 9, 7), "K")
    for x, tall, lean in ((11, 7, -2), (21, 7, 2), (16, 11, 0)):
        crystal(gems, x, 22, 2, tall, lean, "pPmM")
    for x, y in ((8, 20), (15, 15), (23, 12), (20, 22)):
        rock(gold, x, y, 3, 2, "EtT", "k")
    fish.fill(fish.line(1, 5, 16, 22, 16) | fish.poly(2, 11, 7, 16, 2, 21) | fish.poly(22, 11, 29, 16, 22, 21), "S")
    fish.fill(fish.oval(17, 16.5, 9, 6) & (fish.x % 3 == 1) & (fish.x < 21), "S")
    fish.fill(fish.box(24, 14, 2, 2), "k")
    add_buried(theme, ramp, gems, gold, fish)


def caverns(seed: int, rock_key: str, light: str, count: int, size: int) -> Canvas:
    """Shelves of rock with stalactites and columns, repeating both ways."""
    c, rng = Canvas(512, 384), Random(seed)
    for n in range(count):
        piece = Canvas(size * 4, 384)
        wobble = (piece.noise(seed + n, 1, 30) - 0.5) * size / 5 + (piece.noise(n, 1, 5) - 0.5) * size / 2
        waist = size * (0.16 + 0.55 * (abs(piece.y - 192) / 192) ** 2.6)
        shape = abs(piece.x - size * 2 + wobble) < waist
        for y in (0, 384):
            shape |= piece.oval(size * 2, y, size * 1.6, size / 3)
            for x in range(int(size * 0.6), int(size * 3.4), size // 5):
                long = rng.uniform(0.4, 1.3) * size * (1 if y == 0 else -0.7)
                shape |= piece.poly(x - size / 7, y, x + size / 7, y, x, y + long)
        piece.fill(shape, rock_key)
        piece.fill(rim(shape, -2, 0) | rim(shape, -size // 7, 0) & piece.checks(), light)
        c.wrap(piece, n * 512 / count + rng.randint(-20, 20), n * 157 % 384, True)
    return c


def deep() -> Canvas:
    c, rng = Canvas(512, 384), Random(2)
    c.fill(c.all, "d")
    for seed, y in enumerate((70, 198, 326)):
        shelf = Canvas(512, 128)
        top = 50 + shelf.noise(seed, 6, 1) * 30
        shape = (shelf.y > top) & (shelf.y < top + 12 + shelf.noise(seed, 64, 1) ** 3 * 34)
        for x in rng.sample(range(30, 480, 30), 5):
            radius, cap = rng.randint(8, 18), top[0, x] - rng.randint(14, 34)
            shape |= shelf.oval(x, cap, radius, radius * 0.7) & (shelf.y < cap)
            shape |= shelf.limb(2, 4, x, cap, x - 5, cap + 12, x + 2, top[0, x] + 4)
        shelf.fill(shape & (shelf.checks() | rim(shape, 0, 2)), "k")
        c.wrap(shelf, 0, y - 64, True)
    c.paste(caverns(5, "k", "n", 4, 36))
    for _ in range(70):
        c.fill(c.box(rng.randrange(512), rng.randrange(384), 1, 1), rng.choice("ccg"))
    return c


def near() -> Canvas:
    c, rng = caverns(8, "K", "k", 2, 60), Random(6)
    ledges = list(zip(*(rim(c.drawn(), 0, -1) & rim(c.drawn(), 0, -9) & (c.y > 20)).nonzero()))
    for y, x in rng.sample(ledges, 14):
        cap = Canvas(20, 20)
        mushroom(cap, 10, 20, rng.randint(7, 11), rng.randint(4, 7), rng.choice(("ddgc", "kppP", "kbbB")), "kd", "")
        c.wrap(cap, x - 10, y - 16, True)
    return c


def boulder(variant: int) -> Canvas:
    c = Canvas(18, 18)
    rock(c, 9, 9, 7 + variant % 2, 7 - variant % 3 / 2, "kkn", "K")
    return c


def add_caves(theme: Theme, ground: Ground, pad: Callable[[int, int, int], Canvas], posts: str, rock_ramp: str,
              walls: str, pool: str) -> None:
    """The tiles and props that the cave shares with the mine, in ramps for its pit props, rock, walls and pools."""
    add_ground(theme, ground)
    add_blocks(theme, Ground(timber, "ttTTTTTTTTTF", "", "te", ("1111111011111110",), ("tE", "Ee"), "K", 0.1,
                             side="keE", joints="EE"))
    add_terrain(theme, "wall", wall(lambda v: rubble(v, walls[0], walls[1] * 3, walls[1] + walls[1:]), "k"), fills=8)
    add_terrain(theme, "panel", wall(lambda v: planks(16, 16, "Kke", v), "e", 0), fills=4, edges=1)
    add_terrain(theme, "trunk", partial(prop_post, posts))
    add_terrain(theme, "leaves", crowd(boulder, "K"))
    add_terrain(theme, "cover", crowd(lambda v: clump(7, "Kdgc" if v % 3 else "Kddg", v), "K", True))
    add_platform_set(theme, boardwalk, ledge, pad)
    add_pole(theme, "tTF", "sSl", "E")
    add_liquid(theme, pool)
    add_spikes(theme, shards(0), shards(1))
    _add_decoration(theme)
    _add_buried(theme, rock_ramp)
    cave_props.add(theme)


def add_rubble(theme: Theme, ramp: str) -> None:
    """Stones along the front edge of a floor."""
    for seed in range(3):
        c = Canvas()
        rock(c, 5 + seed * 2, 12, 4 + seed % 2, 4, ramp, "K")
        rock(c, 12 - seed * 4, 14, 2.5, 2, ramp, "K")
        theme.add("front", c)


def glow() -> Canvas:
    """Far falls in shafts of daylight, between the dark and the nearest columns."""
    c = Canvas(640, 384)
    for n, (x, y) in enumerate(((60, 20), (270, 150), (470, 270))):
        piece = Canvas(160, 192)
        off = abs(piece.x - 40 - piece.y * 0.35) / (10 + piece.y / 7)
        piece.fill((off < 1) & (piece.x % 2 + piece.y % 2 == 0) & (piece.y < 150), "g")
        piece.fill((off < 0.55) & piece.checks() & (piece.y < 150), "g")
        piece.fill(piece.oval(40, 4, 14, 4), "c")
        for dx, tall, lean in ((-16, 22, -7), (14, 28, 8), (0, 42, n - 1)):
            crystal(piece, 92 + dx, 152, 6, tall, lean, "dgcc")
        hang = 158 + piece.noise(n, 24, 1) * 34 - abs(piece.x - 92) * 0.6
        piece.fill((piece.y > 149 + (piece.x - 92) ** 2 / 500) & (piece.y < hang), "k")
        c.wrap(piece, x, y, True)
    return c


def build() -> Theme:
    theme = Theme("cave", "d")
    drips = ("1121014521101231", "1013641001221011", "1232100114631001", "1101221013421021")
    ground = Ground(stone, "gccccCCCCCCc", "c", "gd", drips, ("lSsn", "Ssnk"), "K", 0.9, "0010000100001000",
                    side="Kkn", verge=True, shaded=("Cc", "cg"))
    add_caves(theme, ground, bracket_fungus, "keE", "nkns", "Kkn", "GhYW")
    add_depth(theme, ground, "n", strata(4, "knns", "kns", "knss", "nss", "knns", "kns", "knn"))
    add_ladder(theme, "EtT")
    add_pillar(theme, "Kkns", "dgc")
    add_warnings(theme, fumes("KlW"))
    add_rubble(theme, "knS")
    finds.add_roots(theme, "kgc")
    finds.add(theme, finds.skeleton("sSl", "k"), finds.roost(), finds.geode("ppPm"), finds.geode("bbBa"),
              finds.fish_pool(), finds.ammonite("nsS", "k"))
    theme.backdrops.update(deep=Backdrop(deep(), (0.15, 0.15), True), glow=Backdrop(glow(), (0.27, 0.27), True),
                           columns=Backdrop(near(), (0.4, 0.4), True))
    return theme
