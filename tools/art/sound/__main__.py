"""Writes the effects and tunes that are named, or all. It reads each file back, and prints what it measures.

It needs oggenc and oggdec.
"""

import subprocess
import sys
import wave
from pathlib import Path

import numpy as np

from . import meter
from .effects import EFFECT_RATE, effects
from .music import TUNE_RATE, render
from .score import Score, ScoreError, midi_note, read_score, spans
from .synth import Signal

HERE = Path(__file__).resolve().parent
ASSETS = HERE.parents[2] / "assets"
FULL_SCALE = 32767


def to_pcm(sound: Signal) -> bytes:
    return np.asarray(np.round(sound.T * FULL_SCALE), "<i2").tobytes()


def from_pcm(data: bytes) -> Signal:
    return np.frombuffer(data, "<i2").astype(np.float64) / FULL_SCALE


def describe(name: str, sound: Signal, rate: int) -> str:
    return (f"{name:12} {sound.shape[-1] / rate:5.2f} s  peak {meter.peak_db(sound):5.1f} dB  "
            f"RMS {meter.rms_db(sound):5.1f} dB  DC {sound.mean():+.5f}")


def write_effect(path: Path, sound: Signal) -> None:
    with wave.open(str(path), "wb") as writer:
        writer.setparams((1, 2, EFFECT_RATE, 0, "NONE", ""))
        writer.writeframes(to_pcm(sound))
    with wave.open(str(path), "rb") as reader:
        heard = from_pcm(reader.readframes(reader.getnframes()))
    print(describe(path.stem, heard, EFFECT_RATE), f" loudest {meter.loudest_db(heard, EFFECT_RATE):5.1f} dB")


def share_in_chord(score: Score) -> float:
    """Of the time for which the melody sounds, the share spent on a note of the chord under it."""
    fits = [bar.chord_at(step).holds(midi_note(word))
            for part in score.order for bar in part.bars
            for word, first, steps in spans(bar.melody) for step in range(first, first + steps)]
    return sum(fits) / len(fits)


def write_tune(path: Path, score: Score) -> None:
    # A fixed serial number makes the same score give the same bytes.
    subprocess.run(["oggenc", "--quiet", "--raw", f"--raw-rate={TUNE_RATE}", "--quality=1", "--serial=1",
                    f"--output={path}", "-"], input=to_pcm(render(score)), check=True)
    decoded = subprocess.run(["oggdec", "--quiet", "--raw", "--output=-", str(path)], capture_output=True, check=True)
    heard = from_pcm(decoded.stdout).reshape(-1, 2).T
    step, usual = meter.seam(heard)
    print(describe(path.stem, heard, TUNE_RATE), f" seam {step:.4f} (99% of steps < {usual:.4f}) ",
          f"in chord {share_in_chord(score):.0%}  {path.stat().st_size // 1000} kB")


def main() -> None:
    try:
        scores = {path.stem: read_score(path) for path in sorted((HERE / "scores").glob("*.txt"))}
        for folder in ("sounds", "music"):
            (ASSETS / folder).mkdir(parents=True, exist_ok=True)
        sounds = effects()
        for name in sys.argv[1:] or [*sounds, *scores]:
            if name in sounds:
                write_effect(ASSETS / "sounds" / f"{name}.wav", sounds[name])
            elif name in scores:
                write_tune(ASSETS / "music" / f"{name}.ogg", scores[name])
            else:
                sys.exit(f'no effect or tune is named "{name}"')
    except (ScoreError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
