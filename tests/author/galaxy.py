"""Writes small games of our own in the formats of Keen 4, for `pogo import` to read.

    game = galaxy.Game()
    game.level(1, ["k..s", "####"], k=galaxy.info(1), s=galaxy.info(22))
    game.action(0x2012, right=315, tics=8, x=64, next=0x2030)
    game.write(folder)

Run as a program, it writes one at least as large as Keen 4 to the folder that is named, for the benchmark.
"""

import functools
import heapq
import itertools
import random
import re
import struct
import sys
from pathlib import Path

IMAGE_SIZE, DATA_SEGMENT = 251712, 0x2EE70
AUDIO_HEAD, GRAPHICS_HEAD, MAP_HEAD, TILE_INFO = 0x20DF0, 0x21080, 0x24830, 0x249C2
AUDIO_DICTIONARY, GRAPHICS_DICTIONARY = 0x354F6, 0x358F6
BACKGROUNDS, FOREGROUNDS, FIRST_BACKGROUND, FIRST_FOREGROUND = 1296, 2916, 523, 1819
RUN_TAG, WALL, CLEAR = 0xABCD, 1, 16


@functools.cache
def names():
    """The source of the importer's names for Keen 4's actions and routines."""
    return (Path(__file__).parents[2] / "src/author/import/keen4_actions.c").read_text()


def creature(name):
    """Its file, its first sprite, and the tables from its row on."""
    file, sprite, rest = re.search(rf'{{"{name}",\s+"(\w+)",\s*(\d*)(.*)', names(), re.S).groups()
    return file, int(sprite or 0), rest


def action_offsets(name, run):
    start, count = re.search(rf'{{"{run}", (0x\w+), (\d+)', creature(name)[2]).groups()
    return range(int(start, 16), int(start, 16) + 30 * int(count), 30)


def routine(name, file):
    """Its address, or 0 for no name."""
    return int(re.search(rf'{{(\w+), "{name}"(, "{file}")?}}', names())[1], 16) if name else 0


def words(*numbers):
    return struct.pack(f"<{len(numbers)}H", *(n & 0xFFFF for n in numbers))


def info(word, foreground=0):
    return 0, foreground, word


def link(column, row):
    """In the rows that `Game.level` is given, which have no border."""
    return 256 * (column + 2) + row + 2


@functools.cache
def huffman():
    """A dictionary with codes of many lengths, and each byte's code."""
    heap = [(4000 if byte in (0, 255) else 1 + byte % 7, byte) for byte in range(256)]
    heapq.heapify(heap)
    nodes, codes = [], {}
    while len(heap) > 1:
        (first, zero), (second, one) = heapq.heappop(heap), heapq.heappop(heap)
        heapq.heappush(heap, (first + second, 256 + len(nodes)))
        nodes.append((zero, one))
    waiting = [(256 + 254, "")]
    for node, code in waiting:
        if node < 256:
            codes[node] = code
        else:
            waiting += [(child, code + bit) for child, bit in zip(nodes[node - 256], "01")]
    return words(*itertools.chain(*nodes)), codes


def huffman_pack(data):
    bits = "".join(map(huffman()[1].get, data))
    return int(bits[::-1] or "0", 2).to_bytes((len(bits) + 7) // 8, "little")


def pack_plane(plane):
    runs = [2 * len(plane)]
    for word, group in itertools.groupby(plane):
        count = len(list(group))
        runs += [RUN_TAG, count, word] if count > 3 or word == RUN_TAG else [word] * count
    out, seen, at = bytearray(words(2 * len(runs))), {}, 0
    while at < len(runs):
        triple = tuple(runs[at:at + 3])
        earlier = seen.setdefault(triple, at)
        if earlier < at:
            out += bytes([3, 0xA7, at - earlier]) if at - earlier < 20 else bytes([3, 0xA8]) + words(earlier)
        else:
            out += bytes([0, runs[at] >> 8, runs[at] & 255]) if runs[at] >> 8 in (0xA7, 0xA8) else words(runs[at])
        at += 3 if earlier < at else 1
    return bytes(out)


def lzexe_pack(image):
    """Copies only runs of one byte, but in each of the three ways."""
    out, flags_at, used = bytearray(2), 0, 0

    def put(flags, *data):
        nonlocal flags_at, used
        for flag in flags:
            out[flags_at + used // 8] |= flag << used % 8
            used += 1
            if used == 16:
                flags_at, used = len(out), 0
                out.extend(bytes(2))
        out.extend(data)

    for run in re.finditer(rb"(?s)(.)\1{0,256}", image):
        put([1], *run[1])
        count = len(run[0]) - 1
        if count == 1:
            put([1], *run[1])
        elif 2 <= count <= 5:
            put([0, 0, (count - 2) >> 1, count & 1], 255)
        elif count:
            put([0, 1], 255, *([0xF8 | count - 2] if count <= 9 else [0xF8, count - 1]))
    put([0, 1], 0, 0, 1)
    put([0, 1], 0, 0, 0)
    return bytes(out + bytes(-len(out) % 16))


def program(image, packed=True):
    body, stub = bytes(image), 0
    if packed:
        body = lzexe_pack(body)
        stub = len(body) // 16
        body += words(0, 0, 0, 0, stub)
    size = 32 + len(body)
    header = b"MZ" + words(size % 512, -(-size // 512), 0, 2, *[0] * 6, stub, 0, 0)
    return header + (b"LZ91" if packed else bytes(4)) + body


def planes(rows, masked):
    """Rows of colours from 0 to 15, to which CLEAR is added where the mask lets the background through."""
    bits = [CLEAR] * masked + [1, 2, 4, 8]
    pixels = list(itertools.chain(*rows))
    digits = "".join("01"[pixel & bit > 0] for bit in bits for pixel in pixels)
    return int(digits, 2).to_bytes(len(digits) // 8, "big")


def filled(colour, width=16, height=16):
    return [[colour] * width] * height


class Game:
    """It starts with a wall tile, a box for every sprite, and a bare world map. Every action and text is blank."""

    def __init__(self):
        self.image, self.levels, self.chunks, self.sounds = bytearray(IMAGE_SIZE), {}, {}, {}
        self.tables = [bytearray(4 * 115), bytearray(4 * 3), bytearray(words(0, 0, 0, 0, 0, 0, 240, 240, 1) * 397)]
        self.put(1, words(DATA_SEGMENT // 16))
        self.put(0x30764, words(0, DATA_SEGMENT // 16) * 44)  # the levels' names and entry texts
        self.put(0x30E10, words(*[227] * 12))  # the items' sprites
        self.put(0x10135, words(0x21B6))  # what an egg hatches into
        self.put(0x6AE6, [8])  # the members to rescue
        self.tile(WALL, top=1, right=1, bottom=1, left=1, pixels=filled(6))
        self.sprite(130, filled(13, 24, 32), box=(64, 0, 304, 496))
        self.level(0, ["m"], m=info(3))

    def put(self, address, data):
        self.image[address:address + len(data)] = data

    def tile(self, number, top=0, right=0, bottom=0, left=0, step=0, misc=0, time=0, pixels=None):
        for array, value in enumerate((top, right, bottom, left, step, misc, time)):
            self.image[TILE_INFO + 2 * BACKGROUNDS + array * FOREGROUNDS + number] = value & 255
        if pixels:
            self.chunks[FIRST_FOREGROUND + number] = planes(pixels, True)

    def background(self, number, pixels):
        self.chunks[FIRST_BACKGROUND + number] = planes(pixels, False)

    def sprite(self, chunk, pixels, origin=(0, 0), box=(0, 0, 240, 240)):
        at = 18 * (chunk - 124)
        self.tables[2][at:at + 18] = words(len(pixels[0]) // 8, len(pixels), *origin, *box, 1)
        self.chunks[chunk] = planes(pixels, True)

    def picture(self, chunk, pixels):
        self.tables[0][4 * (chunk - 6):4 * (chunk - 5)] = words(len(pixels[0]) // 8, len(pixels))
        self.chunks[chunk] = planes(pixels, False)

    def font(self, chunk, character, rows, width):
        """With one glyph, whose rows are bytes."""
        widths = bytes(width if code == ord(character) else 0 for code in range(256))
        self.chunks[chunk] = words(len(rows), *[770] * 256) + widths + bytes(rows)

    def action(self, offset, left=0, right=0, type=0, tics=0, x=0, y=0, think=0, contact=0, react=0, next=0):
        """A routine is its address in the image."""
        pointers = [part for address in (think, contact, react) for part in (address % 16, address // 16)]
        self.put(DATA_SEGMENT + offset, words(left or right, right, type, 0, 0, tics, x, y, *pointers, next))

    def level(self, number, rows, **cells):
        """A cell is (background, foreground, info). `#` is a wall and `.` nothing. The border is added."""
        cells = {".": (0, 0, 0), "#": (0, WALL, 0), **cells}
        rows = [row[0] * 2 + row + row[-1] * 2 if set(row) == {"#"} else f"..{row}.." for row in rows]
        rows = ["." * len(rows[0])] * 2 + rows + ["." * len(rows[0])] * 2
        self.levels[number] = (len(rows[0]), len(rows), list(zip(*(cells[c] for row in rows for c in row))))

    def effect(self, number, samples, priority=0, adlib=True):
        organ = bytes([0x21, 0x21, 0x3F, 0, 0xF0, 0xF0, 0x0F, 0x0F, *[0] * 8, 4])
        start = struct.pack("<IH", len(samples), priority)
        self.sounds[number + 52 * adlib] = start + organ * adlib + bytes(samples) + b"\0"

    def song(self, number, records):
        data = b"".join(struct.pack("<BBH", *record) for record in records)
        self.sounds[156 + number] = words(len(data)) + data

    def _maps(self):
        data, starts = bytearray(b"POGOTEST"), [0] * 100
        for number, (width, height, layers) in sorted(self.levels.items()):
            packed = [pack_plane(layer) for layer in layers]
            places = list(itertools.accumulate(map(len, packed), initial=len(data)))
            starts[number] = places[3]
            data += b"".join(packed) + struct.pack("<3I5H16x", *places[:3], *map(len, packed), width, height)
        return bytes(data), words(RUN_TAG) + struct.pack("<100i", *starts)

    @staticmethod
    def _chunks(chunks, count, entry_size, unsized=()):
        data, head = bytearray(), bytearray()
        for number in range(count):
            head += (len(data) if number in chunks else 256 ** entry_size - 1).to_bytes(entry_size, "little")
            if number in chunks:
                data += struct.pack("<I", len(chunks[number])) * (number not in unsized) + huffman_pack(chunks[number])
        return bytes(data), bytes(head) + len(data).to_bytes(entry_size, "little")

    def files(self, packed=True):
        """The game's four files, and the tables that a mod would ship beside them."""
        maps, map_head = self._maps()
        chunks = {**dict(enumerate(self.tables)), 4750: bytes(range(40)), **self.chunks}
        graphics, graphics_head = self._chunks(chunks, 4751, 3, range(521, 4735))
        audio, audio_head = self._chunks({**{n: b"" for n in range(162)}, **self.sounds}, 162, 4)
        for address, table in ((MAP_HEAD, map_head), (GRAPHICS_HEAD, graphics_head), (AUDIO_HEAD, audio_head),
                               (AUDIO_DICTIONARY, huffman()[0]), (GRAPHICS_DICTIONARY, huffman()[0])):
            self.put(address, table)
        game = {"KEEN4E.EXE": program(self.image, packed), "GAMEMAPS.CK4": maps, "EGAGRAPH.CK4": graphics,
                "AUDIO.CK4": audio}
        return game, {"MAPHEAD.CK4": map_head, "EGAHEAD.CK4": graphics_head, "AUDIOHED.CK4": audio_head}

    def write(self, folder, packed=True):
        folder.mkdir(parents=True, exist_ok=True)
        for name, data in self.files(packed)[0].items():
            (folder / name).write_bytes(data)
        return folder


def full_size():
    """Noise in every tile and sprite, 19 levels of 120 x 100 cells, and three minutes of nine-note chords."""
    game, noise = Game(), random.Random(1)
    for number in range(BACKGROUNDS + FOREGROUNDS):
        game.chunks[FIRST_BACKGROUND + number] = noise.randbytes(128 if number < BACKGROUNDS else 160)
    for chunk in range(124, 521):
        game.sprite(chunk, [noise.choices(range(17), k=32) for _ in range(32)])
    cells = {chr(256 + n): (noise.randrange(BACKGROUNDS), noise.randrange(FOREGROUNDS), 22 * (n == 0))
             for n in range(99)}
    for number in range(19):
        rows = ["".join(noise.choices(list(cells), k=116)) for _ in range(95)]
        game.level(number, ["k" * 116, *rows], k=info(1), **cells)
    for number in range(52):
        game.effect(number, noise.randbytes(140))
    organs = [(base + slot, value, 0) for base, value in ((0x20, 0x21), (0x40, 0x18), (0x60, 0xF0))
              for slot in range(22)]
    for number in range(6):
        notes = [(base + n % 9, value, 14) for n in range(600) for base, value in ((0xA0, n % 256), (0xB0, 0x31))]
        game.song(number, organs + notes)
    return game


if __name__ == "__main__":
    full_size().write(Path(sys.argv[1]))
