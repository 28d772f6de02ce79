"""Oscillators, envelopes and filters in the manner of an FM and square-wave chip."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]
Wave = Callable[[Signal], Signal]  # from the pitch in Hz at each sample to the samples

RATE = 44100


def clock(samples: int) -> Signal:
    """The time of each sample, in seconds."""
    return np.arange(samples, dtype=np.float64) / RATE


def count(seconds: float) -> int:
    return round(seconds * RATE)


def hertz(midi_note: int) -> float:
    return float(440 * 2 ** ((midi_note - 69) / 12))


def glide(seconds: float, points: Sequence[float]) -> Signal:
    """A pitch that slides through evenly spaced points."""
    along = np.linspace(0, len(points) - 1, count(seconds))
    return np.asarray(np.exp(np.interp(along, np.arange(len(points)), np.log(points))))


def vibrato(pitch: Signal, speed: float, semitones: float, onset: float = 0.001) -> Signal:
    time = clock(len(pitch))
    depth = semitones * np.minimum(time / onset, 1) ** 2
    return np.asarray(pitch * 2 ** (depth * np.sin(2 * np.pi * speed * time) / 12))


def cycles(pitch: Signal) -> Signal:
    return np.cumsum(pitch) / RATE


def sine(pitch: Signal) -> Signal:
    return np.asarray(np.sin(2 * np.pi * cycles(pitch)))


def triangle(pitch: Signal) -> Signal:
    return np.arcsin(sine(pitch)) * (2 / np.pi)


def _saw(phase: Signal, step: Signal) -> Signal:
    """A sawtooth whose edge is rounded over two samples (polyBLEP), so that high notes hardly alias."""
    after = np.maximum(1 - phase / step, 0)
    before = np.maximum(1 - (1 - phase) / step, 0)
    return np.asarray(2 * phase - 1 + after ** 2 - before ** 2)


def pulse(duty: float) -> Wave:
    def wave(pitch: Signal) -> Signal:
        phase, step = cycles(pitch), pitch / RATE
        return (_saw(phase % 1, step) - _saw((phase + duty) % 1, step)) / 2
    return wave


def fm(ratio: float, first: float, last: float, settle: float) -> Wave:
    """Two operators. The modulator runs at `ratio` times the pitch; its index eases from `first` to `last`."""
    def wave(pitch: Signal) -> Signal:
        angle = 2 * np.pi * cycles(pitch)
        index = last + (first - last) * np.exp(-clock(len(pitch)) / settle)
        return np.asarray(np.sin(angle + index * np.sin(ratio * angle)))
    return wave


def horn(pitch: Signal) -> Signal:
    """One operator fed back on itself. As bright as a high index of `fm`, but the fundamental stays strong."""
    angle = 2 * np.pi * cycles(pitch)
    feedback = 0.95 + 0.35 * np.exp(-clock(len(pitch)) / 0.12)
    sound = np.sin(angle)
    for _ in range(4):
        sound = np.sin(angle + feedback * sound)
    return np.asarray(sound)


def noise(pitch: Signal) -> Signal:
    """Random levels, `pitch` of them a second, and the same ones on every run."""
    held = cycles(pitch).astype(np.int64)
    return np.asarray(np.random.RandomState(1991).uniform(-1, 1, held[-1] + 1)[held])


def envelope(samples: int, attack: float, decay: float, sustain: float, release: float) -> Signal:
    """Starts and ends at zero. `decay` is a time constant; the release takes up the last samples."""
    time = clock(samples)
    body = sustain + (1 - sustain) * np.exp(-time / decay)
    return np.asarray(np.minimum(time / attack, 1) * body * np.minimum(time[::-1] / release, 1) ** 2)


def band_loop(loop: Signal, low: float, high: float, rate: int = RATE) -> Signal:
    """Keeps `low` to `high` Hz, falling 12 dB an octave outside, at a new `rate`. The end joins the start."""
    square = np.fft.rfftfreq(len(loop), 1 / RATE) ** 2
    gain = square / np.hypot(square, low ** 2) * high ** 2 / np.hypot(square, high ** 2)
    return np.fft.irfft(np.fft.rfft(loop) * gain, len(loop) * rate // RATE) * (rate / RATE)


def band(sound: Signal, low: float, high: float) -> Signal:
    """`band_loop` for a sound with silence on either side."""
    return band_loop(np.pad(sound, (0, count(0.1))), low, high)[:len(sound)]


def halve_rate(sound: Signal) -> Signal:
    taps = np.sinc(0.45 * np.arange(-48, 49)) * np.blackman(97)
    return np.convolve(sound, taps / taps.sum(), "same")[::2]


def mix(*sounds: Signal) -> Signal:
    total = np.zeros(max(len(sound) for sound in sounds))
    for sound in sounds:
        total[:len(sound)] += sound
    return total


def after(seconds: float, sound: Signal) -> Signal:
    return np.pad(sound, (count(seconds), 0))
