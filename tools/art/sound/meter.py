"""Measures sound. Decibels count from full scale, and time runs along an array's last axis."""

import numpy as np

from .synth import Signal


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-9)))


def peak_db(sound: Signal) -> float:
    return decibels(float(np.abs(sound).max()))


def rms_db(sound: Signal) -> float:
    return decibels(float(np.sqrt(np.mean(sound ** 2))))


def _weighted(sound: Signal, rate: int) -> Signal:
    """Roughly as the ear has it: bass under 120 Hz counts for less, and treble over 1,500 Hz for 4 dB more."""
    size = 1 << sound.shape[-1].bit_length()
    square = np.fft.rfftfreq(size, 1 / rate) ** 2
    power = square / (square + 120 ** 2) * (1 + 1.5 * square / (square + 1500 ** 2))
    return np.fft.irfft(np.fft.rfft(sound, size) * np.sqrt(power))[..., :sound.shape[-1]]


def loudness_db(sound: Signal, rate: int) -> float:
    """Weighted RMS of the whole."""
    return rms_db(_weighted(sound, rate))


def loudest_db(mono: Signal, rate: int) -> float:
    """Weighted RMS of the loudest tenth of a second, which is about how long the ear adds up a short sound."""
    window = rate // 10
    energy = np.cumsum(_weighted(np.pad(mono, window), rate) ** 2)
    return decibels(float(np.sqrt((energy[window:] - energy[:-window]).max() / window)))


def seam(loop: Signal) -> tuple[float, float]:
    """The step from the last sample to the first, and the size that 99% of the loop's other steps stay under."""
    return float(np.abs(loop[..., 0] - loop[..., -1]).max()), float(np.percentile(np.abs(np.diff(loop)), 99))
