"""The voices and drums that a score may name."""

from dataclasses import dataclass

import numpy as np

from .synth import (Signal, Wave, band, count, envelope, fm, glide, hertz, horn, mix, noise, pulse, sine,
                    triangle, vibrato)


@dataclass(frozen=True)
class Instrument:
    wave: Wave
    attack: float  # seconds
    decay: float  # seconds
    sustain: float  # share of the peak
    release: float  # seconds
    wobble: float = 0  # semitones of vibrato on a long note

    def play(self, midi_note: int, seconds: float) -> Signal:
        samples = count(seconds + self.release)
        pitch = vibrato(np.full(samples, hertz(midi_note)), 5.6, self.wobble, onset=0.35)
        return self.wave(pitch) * envelope(samples, self.attack, self.decay, self.sustain, self.release)


INSTRUMENTS = {
    "brass": Instrument(horn, 0.014, 0.2, 0.7, 0.08, 0.16),
    "whistle": Instrument(fm(2, 0.8, 0.3, 0.05), 0.02, 0.3, 0.8, 0.1, 0.22),
    "reed": Instrument(fm(2, 2.0, 1.4, 0.1), 0.015, 0.2, 0.7, 0.07, 0.12),
    "square": Instrument(pulse(0.5), 0.004, 0.14, 0.55, 0.06, 0.18),
    "thin": Instrument(pulse(0.25), 0.004, 0.14, 0.55, 0.06, 0.2),
    "ghost": Instrument(triangle, 0.06, 0.5, 0.85, 0.25, 0.4),
    "bell": Instrument(fm(4, 1.3, 0.15, 0.18), 0.002, 0.45, 0, 0.6),
    "marimba": Instrument(fm(4, 1.8, 0.1, 0.035), 0.002, 0.2, 0, 0.2),
    "piano": Instrument(fm(1, 1.25, 0.5, 0.25), 0.003, 0.5, 0.1, 0.2),
    "harpsichord": Instrument(fm(3, 1.7, 1.0, 0.15), 0.002, 0.22, 0.05, 0.12),
    "banjo": Instrument(pulse(0.125), 0.002, 0.08, 0.05, 0.06),
    "organ": Instrument(fm(2, 1.1, 0.9, 0.05), 0.008, 0.1, 0.7, 0.05),
    "strings": Instrument(fm(1, 0.5, 1.4, 0.3), 0.15, 1, 0.9, 0.35, 0.08),
    "tuba": Instrument(fm(1, 2.6, 1.2, 0.1), 0.012, 0.2, 0.55, 0.06),
    "upright": Instrument(fm(1, 2.0, 0.9, 0.12), 0.005, 0.4, 0.25, 0.09),
    "slap": Instrument(fm(1, 5.5, 1.8, 0.06), 0.003, 0.14, 0.45, 0.04),
}


def tone(wave: Wave, seconds: float, *pitches: float, decay: float = 0.6, attack: float = 0.002) -> Signal:
    """One sound that slides through `pitches` (Hz). `decay` is a share of its length."""
    return shape(wave(glide(seconds, pitches)), decay, attack)


def shape(sound: Signal, decay: float = 0.6, attack: float = 0.002) -> Signal:
    seconds = len(sound) / count(1)
    return sound * envelope(len(sound), attack, decay * seconds, 0, seconds / 4)


def hiss(seconds: float, low: float, high: float, decay: float = 0.3, attack: float = 0.001) -> Signal:
    """A burst of noise between two pitches, as strong whatever the width of the band."""
    sound = band(noise(glide(seconds, [count(1)])), low, high)
    return shape(sound * (0.5 / float(sound.std())), decay, attack)


def drum_kit() -> dict[str, Signal]:
    """By their letter in a score: kick, snare, hat, open hat, tom, wood block, anvil, drip, crash."""
    return {
        "k": tone(sine, 0.16, 190, 75, 55, 48, 45, decay=0.45),
        "s": mix(0.6 * hiss(0.15, 900, 6500), 0.45 * tone(triangle, 0.09, 240, 170)),
        "h": 0.2 * hiss(0.045, 6000, 11000),
        "o": 0.18 * hiss(0.2, 5500, 11000, decay=0.45),
        "t": 0.7 * tone(sine, 0.2, 210, 130, 105, decay=0.4),
        "w": 0.4 * tone(fm(1.6, 1, 0, 0.01), 0.06, 920, 860, decay=0.25),
        "a": 0.35 * tone(fm(1.41, 4, 1.5, 0.04), 0.2, 870, decay=0.25),
        "d": 0.25 * tone(sine, 0.07, 900, 1100, 2100, decay=0.4),
        "c": 0.3 * hiss(1.0, 3500, 9000),
    }
