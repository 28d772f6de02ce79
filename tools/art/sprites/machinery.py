"""Doors, switches, platforms, signs and gates."""

from tools.art.sprites.font import lettering
from tools.art.sprites.items import EMBLEMS, KEY_RAMPS, coloured, key
from tools.art.sprites.picture import Picture, all_inked, box, grid, inked, oval, polygon, stack, stroke
from tools.art.sprites.sheet import Sheet

BOLT = grid("Wl ls")
TUFT = inked(".h..h. .Gh.G. hGGGGh gGgGgg")


def slab(left: int, top: int, width: int, height: int, ramp: str) -> Picture:
    """A bevelled block with its outline inside the given size."""
    return box(left + 1, top + 1, width - 2, height - 2, "K").shaded(ramp, 1).outlined()


def arch(left: int, top: int, width: int, height: int, key: str) -> Picture:
    return oval(left, top, width, width, key) + box(left, top + width // 2, width, height - width // 2, key)


def holder(colour: str) -> Sheet:
    stand = slab(5, 12, 6, 10, "sSl") + slab(1, 19, 14, 5, "sSl") + coloured(slab(0, 3, 16, 13, "123"), colour)
    stand += box(3, 5, 10, 9, "k")
    socket = EMBLEMS[colour].at(4, 6)
    lit = key(colour).where(lambda _, y: y < 7).at(4, 6).swapped("K", "W")
    lit += grid("Y.....Y.....Y .Y....Y....Y.").at(1, 0)
    return Sheet(f"sprites/holder_{colour}", 16, 24, [stand + socket.filled("K").outlined("S"), stand + lit])


def door(colour: str) -> Sheet:
    leaf = slab(1, 0, 14, 48, "123") + stack(slab(4, y, 8, 9, "321") for y in (6, 33)).swapped("K", "2")
    leaf += slab(1, 17, 14, 13, "kkn") + EMBLEMS[colour].at(4, 20) + grid("KyyKKyyKKyyK yyKKyyKKyyKK").at(2, 44)
    lintel = slab(0, 0, 16, 5, "sSl")
    return Sheet(f"sprites/door_{colour}", 16, 48, [
        coloured(leaf, colour).at(0, -rise).where(lambda _, y: y >= 0) + lintel for rise in (0, 10, 22, 33, 41)])


def doorway() -> Sheet:
    stones = arch(1, 1, 30, 47, "S").shaded("sSl")
    joints = stack(box(1, y, 30, 1, "n") for y in (18, 25, 32, 40))
    joints += stack(stroke([(16, 17), end], 1, "n") for end in ((1, 8), (7, 1), (25, 1), (31, 8)))
    dark = arch(6, 7, 20, 41, "K") + box(7, 44, 18, 4, "k") + box(6, 46, 20, 2, "n")
    ivy = stack(grid(".hG. hGGg .gg.").at(*spot) for spot in ((1, 12), (3, 8), (0, 16), (2, 20), (27, 36), (26, 41)))
    whole = (stones + (joints & stones)).outlined() + dark + slab(12, 0, 8, 9, "oyY") + ivy
    return Sheet("sprites/doorway", 32, 48, [whole.where(lambda _, y: y < 48)])


def switch() -> Sheet:
    plate = slab(6, 18, 4, 12, "nsS") + slab(3, 28, 10, 4, "sSl") + slab(1, 3, 14, 18, "sSl") + box(6, 7, 4, 11, "K")
    knob = inked(".32. 3W22 2221 .11.")
    lamp = grid("32 21")

    def thrown(y: int, colour: str) -> Picture:
        lever = stroke([(8, 12), (8, y + 2)], 2, "W")
        return plate + lever + coloured(knob.at(6, y) + lamp.at(3, 11) + lamp.at(11, 11), colour)

    return Sheet("sprites/switch", 16, 32, [thrown(17, "red"), thrown(2, "green")])


def bridge() -> Sheet:
    deck = grid("""
        KKKKKKKK
        YYYYYYYt
        YTTTTTTt
        TTtTTTTt
        TTTTTtTt
        tttttttE
        tlttttlE
        EEEEEEEe
        KKKKKKKK
    """)
    truss = stroke([(0, 9), (7, 13), (8, 13), (15, 9)], 1, "S").outlined().where(lambda x, _: 0 <= x < 16)
    whole = truss + deck + deck.at(8, 0)
    ghost = deck.where(lambda x, y: y in (1, 7) and x % 4 < 2).filled("W")
    ghost += ghost.at(0, 1).filled("k")
    return Sheet("sprites/bridge", 16, 16, [whole, whole.where(lambda x, y: (x + y) % 2 == 0), ghost + ghost.at(8, 0)])


def lift() -> Sheet:
    stripes = box(2, 5, 44, 3, "y").where(lambda x, y: (x + y) % 8 < 4)
    deck = slab(0, 0, 48, 9, "kkl") + box(1, 1, 46, 3, "l") + box(2, 1, 44, 1, "W") + box(1, 4, 46, 1, "s") + stripes
    hub = inked("oRRRRRr .RRRrr. ...l...")
    rotors = all_inked("""
        AWWWWAyAWWWWA ...AWWyWWA... .....WyW..... ...aAAyAAa...
    """)
    return Sheet("sprites/lift", 48, 16, [
        stack(hub.at(x, 9) + rotor.at(x - 3, 13) for x in (7, 34)) + deck for rotor in rotors])


def falling_platform() -> Sheet:
    rock = inked("""
        .YYYYYYYYYYEYYYYYYYYYEYYYYYYY
        YTTTTTTTTTTEYTTTTTTTEYTTTTTTTt
        TTTTtTTTTTEYTTTTtTTTTEYTTTtTTt
        TTTTTTTTTTTEYTTTTTTTTETTTTTTtt
        ttttttttttteEtttttttetttttttEE
        tttEttttttetttttEttttetttttEEE
        .ttttttEEettttttttttEeEtttEEE
        ..EtttEEE.eEtttttEEEe.EEEEEe
        ...EEEEe...EEtttEEEe...EEee
        ....Ee......EEEEEee.....e
        .............EEee
    """).at(1, 1)
    crumb = inked("t")
    return Sheet("sprites/falling_platform", 32, 16, [
        rock, rock + crumb.at(9, 12) + crumb.at(22, 13), rock.swapped("e", "K") + crumb.at(9, 14) + crumb.at(27, 13)])


def flags() -> list[Picture]:
    return all_inked("""
        YYYy...... YY....YYy. ...YYYy...
        YyyyyyYYyy YyYYYYyyyy YYYyyyyyYy
        YyyRyRyyyo YyyRyRyyo. YyyRyRyyyo
        yyyyRyyyo. yyyyRyyyyo yyyyRyyyo.
        ooyyyyyyyo yyoooo..oo ooo..ooyyo
        ..oooo.... oo........ .......oo.
    """)


def checkpoint() -> Sheet:
    post_box = inked("""
        .....YYyy
        ..ooooRRRRRr
        .oMoRRRRRRRrr
        ooRRRRRRRRRRrr
        .rrrrrrrrrrrr
        .oRRRRRRRRRrr
        .oRKKKKKKKKrr
        .oRyyyyyyyorr
        .oRRRRRRRRRrr
        .oRRWWWWWlRrr
        .oRRWssWslRrr
        .oRRWWWWWlRrr
        .oRRWsWsslRrr
        .oRRllllllRrr
        .oRRRRRRRRRrr
        .oRRRRyyRRRrr
        .oRRRRyoRRRrr
        .oRRRRRRRRRrr
        .rrrrrrrrrrrr
        Sssnnnnnnnnnkk
        Ssnnnnnnnnnnkk
        snnnnnnnnnnkkk
    """)
    mast = (box(14, -14, 1, 28, "l") + grid("Y").at(14, -15)).outlined()
    limp = inked("lS.. lSS. lSSs SSs. Ss.. s...")
    cloths = [limp.at(16, 7), flags()[0].at(16, -3), *(flag.at(16, -14) for flag in flags())]
    return Sheet("sprites/checkpoint", 40, 40, [(mast + cloth + post_box).at(13, 17) for cloth in cloths])


def sign() -> Sheet:
    board = slab(1, 0, 22, 15, "tTY") + grid("""
        EEE.EEEE.EE.EEE
        ...............
        EE.EEE.EEEEE.E.
        ...............
        EEEE.EE.EEE....
    """).at(4, 5) + grid("s................s").at(3, 2)
    return Sheet("sprites/sign", 24, 24, [slab(9, 12, 6, 12, "EtT") + board + TUFT.at(5, 19)])


def hint() -> Sheet:
    plate = oval(4, 1, 16, 16, "B").shaded("bBa", 1).outlined("W").outlined()
    mark = lettering("!", "W").centred(12, 9)
    return Sheet("sprites/hint_post", 24, 32, [slab(10, 16, 4, 16, "sSl") + (plate + mark).at(0, 1) + TUFT.at(5, 27)])


def signpost(name: str, word: str, ramp: str) -> Sheet:
    arrow = polygon([(1, 9), (36, 9), (36, 4), (47, 17), (36, 30), (36, 25), (1, 25)], "K").shaded(ramp).outlined()
    text = lettering(word, "W").centred(21, 17)
    board = slab(20, 2, 7, 46, "EtT") + slab(19, 0, 9, 5, "oyY") + arrow + text.at(1, 1).filled(ramp[0]) + text
    board += TUFT.at(15, 43) + TUFT.at(26, 43)

    def bulbs(lit: int) -> Picture:
        return stack(grid("WY Yy" if i % 2 == lit else "ot tE").at(3 + 6 * i, y) for i in range(6) for y in (8, 24))

    return Sheet(f"sprites/{name}", 48, 48, [board + bulbs(lit) for lit in (0, 1)])


def arena_gate() -> Sheet:
    bars = stack(box(x + i, 0, 1, 16, shade) for x in (1, 9) for i, shade in enumerate("KlWSsK"))
    return Sheet("sprites/arena_gate", 16, 16, [bars + slab(0, 5, 16, 6, "rRo") + BOLT.at(3, 7) + BOLT.at(11, 7)])


def sheets() -> list[Sheet]:
    return [
        *map(holder, KEY_RAMPS), *map(door, KEY_RAMPS), doorway(), switch(), bridge(), lift(), falling_platform(),
        checkpoint(), sign(), hint(), signpost("exit", "EXIT", "gGh"), signpost("secret_exit", "? ? ?", "pPm"),
        arena_gate(),
    ]
