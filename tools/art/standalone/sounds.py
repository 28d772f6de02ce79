"""Soft effects, and a lullaby for a music box as a ProTracker module."""

import struct

import numpy as np

from tools.art.sound.effects import BELL, master, notes
from tools.art.sound.instruments import hiss, tone
from tools.art.sound.score import midi_note
from tools.art.sound.synth import Signal, mix, sine, triangle

# A waltz of sixteen bars. Each has its chord, and a note or a rest for each beat.
BARS = """
    a3 c4 e4: e5 . a5 | a3 c4 e4: c6 b5 a5 | f3 a3 c4: a5 . f5 | c3 e4 g4: e5 . .
    d3 a3 f4: d5 . f5 | a3 c4 e4: e5 c5 a4 | e3 b3 e4: b4 c5 d5 | e3 b3 g#4: e5 . .
    c3 e4 g4: e5 . g5 | c3 e4 g4: c6 b5 g5 | f3 a3 c4: a5 . c6 | c3 e4 g4: g5 . e5
    d3 a3 f4: f5 e5 d5 | a3 c4 e4: c5 . e5 | e3 b3 g#4: d5 c5 b4 | a3 c4 e4: a4 . .
"""
SAMPLE_RATE, MIDDLE_PERIOD = 8287, 428  # a module plays a sample at this rate for this period
ROWS, CHANNELS, INSTRUMENTS = 64, 4, 31
SET_SPEED, END_PATTERN = 0xF18, 0xD00


def effects() -> dict[str, Signal]:
    return {name: master(sound) for name, sound in {
        "jump": tone(sine, 0.1, 330, 620),
        "spark": notes(BELL, 0.04, "e6 a6", 0.12),
        "steam": mix(hiss(0.16, 2000, 6000, decay=0.5), tone(sine, 0.08, 500, 1100)),
        "hurt": tone(triangle, 0.16, 440, 300, 150),
        "light": notes(BELL, 0.06, "a4 e5 a5 c#6", 0.25),
        "menu_move": tone(sine, 0.04, 660),
        "menu_select": notes(sine, 0.05, "e5 a5", 0.08),
    }.items()}


def pluck(cycle: int, overtone: float) -> bytes:
    """A tine that rings for half a second, with `cycle` samples to a wave."""
    time = np.arange(SAMPLE_RATE // 4 * 2)
    angle, left = 2 * np.pi * time / cycle, 1 - time / len(time)
    return np.asarray(90 * left ** 2 * (np.sin(angle) + overtone * left ** 4 * np.sin(3 * angle)), "i1").tobytes()


def cell(note: str = ".", instrument: int = 0, effect: int = 0) -> bytes:
    """At the middle period, instrument 1 sounds c5 and instrument 2 an octave lower."""
    if note == ".":
        return struct.pack(">HH", 0, effect)
    period = round(MIDDLE_PERIOD * 2 ** ((midi_note("c5" if instrument == 1 else "c4") - midi_note(note)) / 12))
    return struct.pack(">HH", period, instrument << 12 | effect)


def tune() -> bytes:
    beats = [beat for bar in BARS.strip().replace("\n", "|").split("|")
             for beat in zip(*(half.split() for half in bar.split(":")), strict=True)]
    # The first two channels are left and right.
    rows = [cell(low, 2) + cell(high, 1) + cell(effect=SET_SPEED) + cell(effect=END_PATTERN * (row == len(beats) - 1))
            for row, (low, high) in enumerate(beats)]
    samples = [(pluck(16, 0.4), 56), (pluck(32, 0.2), 40)]
    headers = b"".join(struct.pack(">22sHBBHH", b"", len(data) // 2, 0, volume, 0, 1)
                       for data, volume in samples + [(b"", 0)] * (INSTRUMENTS - len(samples)))
    return (struct.pack("20s", b"Lullaby") + headers + struct.pack("BB128s4s", 1, 127, b"", b"M.K.")
            + b"".join(rows).ljust(ROWS * CHANNELS * 4, b"\0") + b"".join(data for data, _ in samples))
