"""Reads a score from scores/*.txt. A word that starts with # begins a comment.

    tempo 132                        beats a minute
    meter 4 2                        beats in a bar, steps in a beat
    swing 0.2                        share of a step by which every second step is late
    echo 3 0.25                      steps of delay, strength
    part B from A                    starts a part; with `from`, it keeps whatever it does not restate
    lead brass                       the melody's instrument (see instruments.py)
    second organ                     an instrument that shadows the melody on a chord note below it
    bass tuba 1 . 5 .                a bar of chord notes: 1 3 5, 7 (the seventh, or the octave), 8, or x for all
    chords organ . x . x             likewise, in the middle
    ripple bell 1 3 5 8              likewise, higher up
    drums kh h sh h                  a bar of drum letters (see instruments.py)
    fill k s s s                     replaces the drums in the part's last bar
    C G7 | c5 - e5 . d5 - b4 .       a bar: its chords, then one word of melody a step
    order A B                        the parts, as played

"-" holds a note and "." is a rest. Chords and patterns spread evenly over their bar.
"""

import re
from dataclasses import dataclass, field
from pathlib import Path

from .instruments import INSTRUMENTS

SEMITONES = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10), "maj7": (0, 4, 7, 11),
             "dim": (0, 3, 6)}
ACCOMPANIMENT = ("bass", "chords", "ripple")


class ScoreError(Exception):
    """A mistake in a score, with its file and line."""


@dataclass(frozen=True)
class Chord:
    root: int  # semitones above C
    intervals: tuple[int, ...]

    def holds(self, note: int) -> bool:
        return (note - self.root) % 12 in self.intervals


@dataclass(frozen=True)
class Bar:
    chords: list[Chord]
    melody: list[str]

    def chord_at(self, step: float) -> Chord:
        return self.chords[int(step * len(self.chords) / len(self.melody))]


@dataclass
class Part:
    layers: dict[str, list[str]] = field(default_factory=dict)
    bars: list[Bar] = field(default_factory=list)
    borrows_bars: bool = False


@dataclass
class Score:
    tempo: float = 120
    beats: int = 4
    steps_per_beat: int = 2
    swing: float = 0
    echo_steps: float = 3
    echo_strength: float = 0
    order: list[Part] = field(default_factory=list)

    @property
    def steps_per_bar(self) -> int:
        return self.beats * self.steps_per_beat


def midi_note(word: str) -> int:
    match = re.fullmatch(r"([a-g])([#b]?)(\d)", word)
    if not match:
        raise ValueError(f'"{word}" is not a note; write one like c5, f#4 or bb3')
    return SEMITONES[match[1]] + ACCIDENTALS[match[2]] + 12 * (int(match[3]) + 1)


def spans(words: list[str]) -> list[tuple[str, int, int]]:
    """Each word that sounds, with its place and the number of places for which it is held."""
    found = []
    for place, word in enumerate(words):
        if word not in ("-", "."):
            end = next((later for later in range(place + 1, len(words)) if words[later] != "-"), len(words))
            found.append((word, place, end - place))
    return found


def _chord(word: str) -> Chord:
    match = re.fullmatch(r"([A-G])([#b]?)(.*)", word)
    if not match or match[3] not in QUALITIES:
        raise ValueError(f'"{word}" is not a chord; write one like C, F#m, Bb7, Am7, Fmaj7 or Bdim')
    return Chord((SEMITONES[match[1].lower()] + ACCIDENTALS[match[2]]) % 12, QUALITIES[match[3]])


def _add_bar(part: Part, words: list[str], steps: int) -> None:
    divide = words.index("|")
    bar = Bar([_chord(word) for word in words[:divide]], words[divide + 1:])
    if not bar.chords or len(bar.melody) != steps:
        raise ValueError(f"a bar needs a chord and {steps} steps of melody; this has {len(bar.melody)} steps")
    for word, _, _ in spans(bar.melody):
        midi_note(word)
    if part.borrows_bars:
        part.bars, part.borrows_bars = [], False
    part.bars.append(bar)


def _add_layer(part: Part, role: str, words: list[str]) -> None:
    pattern, allowed = words, "[kshotwadc]+"
    if role not in ("drums", "fill"):
        if not words or words[0] not in INSTRUMENTS:
            raise ValueError(f"{role} needs an instrument: one of {', '.join(INSTRUMENTS)}")
        pattern, allowed = words[1:], "[13578x]"
    for word, _, _ in spans(pattern):
        if not re.fullmatch(allowed, word):
            raise ValueError(f'"{word}" cannot stand in {role}; use {allowed}, "-" or "."')
    part.layers[role] = words


def _named(parts: dict[str, Part], name: str) -> Part:
    if name not in parts:
        raise ValueError(f'there is no part "{name}" above this line')
    return parts[name]


def _read_line(score: Score, parts: dict[str, Part], words: list[str]) -> None:
    current = next(reversed(parts.values()), None)
    match words:
        case ["tempo", tempo]:
            score.tempo = float(tempo)
        case ["meter", beats, steps]:
            score.beats, score.steps_per_beat = int(beats), int(steps)
        case ["swing", share]:
            score.swing = float(share)
        case ["echo", steps, strength]:
            score.echo_steps, score.echo_strength = float(steps), float(strength)
        case ["order", *names]:
            score.order = [_named(parts, name) for name in names]
        case ["part", name]:
            parts[name] = Part()
        case ["part", name, "from", other]:
            model = _named(parts, other)
            parts[name] = Part(dict(model.layers), model.bars, borrows_bars=True)
        case [role, *rest] if current and role in ("lead", "second", "drums", "fill", *ACCOMPANIMENT):
            _add_layer(current, role, rest)
        case _ if current and "|" in words:
            _add_bar(current, words, score.steps_per_bar)
        case _:
            raise ValueError("this is neither a setting nor a line of a part; the top of score.py lists them")


def read_score(path: Path) -> Score:
    score = Score()
    parts: dict[str, Part] = {}
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1):
        words = re.sub(r"(^|\s)#.*", "", line).split()
        try:
            if words:
                _read_line(score, parts, words)
        except ValueError as error:
            raise ScoreError(f"{path}:{number}: {error}") from error
    if not score.order or not all(part.bars and "lead" in part.layers for part in score.order):
        raise ScoreError(f"{path}: end with an `order` line, and give each part in it a lead and some bars")
    return score
