"""Plays a score into a stereo loop. Whatever rings past the end is added to the start."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np

from .instruments import INSTRUMENTS, drum_kit
from .meter import loudness_db
from .score import ACCOMPANIMENT, Bar, Chord, Part, Score, midi_note, spans
from .synth import Signal, band_loop, count

TUNE_RATE = 32000
LOUDNESS_DB = -19.0  # of the whole. An effect stands 3 dB over it
CEILING = 0.85
LEGATO = 0.88  # the share of its steps for which a note is held


@dataclass(frozen=True)
class Channel:
    level_db: float  # of a note, against one of the lead
    pan: float  # -1 is left, 1 is right
    echoes: bool
    lowest: int = 0  # where chord notes start from, as a MIDI note


CHANNELS = {
    "lead": Channel(0, 0, True),
    "second": Channel(-8, -0.3, True),
    "bass": Channel(-2.5, 0, False, 36),
    "chords": Channel(-13, -0.45, False, 54),
    "ripple": Channel(-11.5, 0.5, True, 57),
    "drums": Channel(1, 0, False),
}

Note = tuple[str, int, float, float]  # role, MIDI note, step in the bar, length in steps


def chord_notes(chord: Chord, word: str, lowest: int) -> list[int]:
    if word == "x":  # the inversion that stays within one octave, so that the voices move little between chords
        return [note for note in range(lowest, lowest + 12) if chord.holds(note)]
    root = lowest + (chord.root - lowest) % 12
    return [root + (12 if word == "8" else (*chord.intervals, 12)["1357".index(word)])]


def bar_notes(part: Part, bar: Bar) -> Iterator[Note]:
    for word, step, steps in spans(bar.melody):
        note, chord = midi_note(word), bar.chord_at(step)
        yield "lead", note, step, steps
        if "second" in part.layers and chord.holds(note):
            below = next(note - drop for drop in (3, 4, 8, 9, 5, 7, 12) if chord.holds(note - drop))
            yield "second", below, step, steps
    for role in ACCOMPANIMENT:
        pattern = part.layers.get(role, [])[1:]
        for word, place, places in spans(pattern):
            start, length = (value * len(bar.melody) / len(pattern) for value in (place, places))
            for note in chord_notes(bar.chord_at(start), word, CHANNELS[role].lowest):
                yield role, note, start, length


@cache
def voice(instrument: str, note: int, seconds: float) -> Signal:
    """A note, scaled so that every instrument starts about as strongly."""
    player = INSTRUMENTS[instrument]
    return player.play(note, seconds) * (0.45 / float(player.play(69, 0.3)[:count(0.3)].std()))


class Tape:
    """One looped track for each channel."""

    def __init__(self, score: Score) -> None:
        self.score = score
        self.step_seconds = 60 / score.tempo / score.steps_per_beat
        steps = sum(len(part.bars) for part in score.order) * score.steps_per_bar
        self.tracks = {role: np.zeros(count(steps * self.step_seconds)) for role in CHANNELS}

    def seconds_at(self, step: float) -> float:
        return (step + self.score.swing * (1 - abs(step % 2 - 1))) * self.step_seconds

    def add(self, role: str, step: float, sound: Signal) -> None:
        track = self.tracks[role]
        accent = 1 if step % self.score.steps_per_beat == 0 else 0.85
        track[(count(self.seconds_at(step)) + np.arange(len(sound))) % len(track)] += accent * sound

    def add_part(self, part: Part, first_step: int, kit: dict[str, Signal]) -> None:
        steps = self.score.steps_per_bar
        for number, bar in enumerate(part.bars):
            start = first_step + number * steps
            for role, note, step, length in bar_notes(part, bar):
                seconds = self.seconds_at(start + step + length) - self.seconds_at(start + step)
                self.add(role, start + step, voice(part.layers[role][0], note, round(LEGATO * seconds, 3)))
            fills = number == len(part.bars) - 1 and "fill" in part.layers
            pattern = part.layers.get("fill" if fills else "drums", [])
            for letters, place, _ in spans(pattern):
                for letter in letters:
                    self.add("drums", start + place * steps / len(pattern), kit[letter])


def record(score: Score) -> Tape:
    tape, kit, step = Tape(score), drum_kit(), 0
    for part in score.order:
        tape.add_part(part, step, kit)
        step += len(part.bars) * score.steps_per_bar
    return tape


def render(score: Score) -> Signal:
    """The loop at TUNE_RATE and LOUDNESS_DB, with a row for each of left and right."""
    tape = record(score)
    stereo = np.zeros((2, len(tape.tracks["lead"])))
    delay = count(score.echo_steps * tape.step_seconds)
    for role, channel in CHANNELS.items():
        track = tape.tracks[role] * 10 ** (channel.level_db / 20)
        stereo += np.outer(np.sqrt([1 - channel.pan, 1 + channel.pan]), track)
        for bounce in range(1, 5 if channel.echoes else 1):
            stereo[bounce % 2] += np.roll(track, bounce * delay) * score.echo_strength ** bounce
    stereo = np.array([band_loop(side, 35, 8000, TUNE_RATE) for side in stereo])
    gain = 10 ** ((LOUDNESS_DB - loudness_db(stereo, TUNE_RATE)) / 20)
    return np.asarray(CEILING * np.tanh(stereo * (gain / CEILING)))
