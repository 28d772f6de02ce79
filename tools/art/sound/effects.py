"""A recipe for each effect. Levels here only balance a recipe's layers: `master` sets the loudness."""

import numpy as np

from .instruments import hiss, shape, tone
from .meter import loudest_db
from .score import midi_note
from .synth import (RATE, Signal, Wave, after, band, fm, glide, halve_rate, hertz, horn, mix, noise, pulse, sine,
                    triangle, vibrato)

EFFECT_RATE = RATE // 2
LOUDNESS_DB = -16.0
CEILING = 0.8

SQUARE = pulse(0.5)
THIN = pulse(0.25)
BUZZ = pulse(0.125)
BELL = fm(4, 1.2, 0.1, 0.1)
METAL = fm(1.41, 5, 1, 0.06)
WOOD = fm(1.6, 2, 0.2, 0.015)
RUBBER = fm(1, 3, 0.8, 0.06)


def notes(wave: Wave, gap: float, names: str, last: float) -> Signal:
    """Notes `gap` seconds apart ("." is a rest). The final one rings for `last` seconds."""
    words = names.split()
    lengths = [gap * 1.4] * (len(words) - 1) + [last]
    return mix(*(after(place * gap, tone(wave, lengths[place], hertz(midi_note(word))))
                 for place, word in enumerate(words) if word != "."))


def warble(wave: Wave, seconds: float, speed: float, semitones: float, *pitches: float) -> Signal:
    return shape(wave(vibrato(glide(seconds, pitches), speed, semitones)), decay=0.8, attack=0.004)


def repeat(sound: Signal, times: int, gap: float, fade: float = 1) -> Signal:
    return mix(*(after(turn * gap, sound * fade ** turn) for turn in range(times)))


def echo(sound: Signal) -> Signal:
    return repeat(sound, 3, 0.09, 0.3)


def blast(seconds: float) -> Signal:
    return mix(tone(noise, seconds, 5000, 1200, 400, decay=0.4), 0.6 * tone(RUBBER, seconds, 130, 55, 40, decay=0.4))


def hero() -> dict[str, Signal]:
    return {
        "jump": tone(SQUARE, 0.15, 260, 420, 700),
        "land": mix(tone(RUBBER, 0.09, 190, 80, decay=0.4), 0.4 * hiss(0.07, 200, 1400)),
        "pogo": warble(fm(2, 2.4, 0.6, 0.08), 0.26, 27, 2, 140, 300, 400, 450),
        "bump": mix(tone(WOOD, 0.14, 620, 400, 380, decay=0.4), 0.5 * tone(SQUARE, 0.05, 310, 200)),
        "shoot": mix(tone(THIN, 0.17, 1700, 620, 260), 0.4 * hiss(0.05, 700, 4000), 0.5 * tone(sine, 0.06, 220, 90)),
        "empty": mix(tone(METAL, 0.035, 700), after(0.07, tone(WOOD, 0.05, 420, 380))),
        "hurt": mix(warble(BUZZ, 0.26, 34, 3, 720, 560, 240), 0.4 * hiss(0.08, 400, 3000)),
        "die": mix(notes(SQUARE, 0.09, "b5 f5 d5", 0.12), after(0.3, warble(SQUARE, 0.75, 11, 1.2, 620, 400, 90))),
        "grab": mix(0.7 * hiss(0.04, 600, 2500), after(0.025, tone(triangle, 0.08, 300, 470))),
        "climb": mix(tone(RUBBER, 0.07, 220, 280), after(0.09, tone(RUBBER, 0.1, 290, 420)), 0.2 * hiss(0.1, 500, 2e3)),
        "pole": mix(tone(fm(2.76, 1.5, 0.3, 0.04), 0.13, 520, 560, decay=0.35), 0.15 * hiss(0.04, 1500, 4000)),
        "spark": mix(tone(noise, 0.11, 11000, 3000, decay=0.35), 0.4 * tone(METAL, 0.07, 1500, 900)),
        "stun": mix(tone(RUBBER, 0.1, 480, 160), after(0.07, 0.6 * warble(sine, 0.36, 15, 3, 1400, 1000))),
    }


def rewards() -> dict[str, Signal]:
    return {
        "item": notes(SQUARE, 0.04, "g5 c6 e6", 0.1),
        "item_big": echo(notes(THIN, 0.05, "c5 g5 e5 c6 g5 e6 g6", 0.2)),
        "stamp": mix(0.6 * tone(WOOD, 0.03, 500), after(0.015, tone(BELL, 0.13, 1320, 1568, 1568, 1568, decay=0.4))),
        "ammo": mix(*(after(0.06 * glug, tone(RUBBER, 0.08, pitch, 2 * pitch))
                      for glug, pitch in enumerate((240, 320, 430)))),
        "life": mix(notes(SQUARE, 0.08, "d6 b5 . d6 g5 a5 g6", 0.4), notes(triangle, 0.16, "g4 b4 d4 g4", 0.4)),
        "key": echo(notes(BELL, 0.07, "a5 e6 c#6 a6", 0.35)),
        "checkpoint": mix(tone(WOOD, 0.05, 330), after(0.05, notes(fm(2, 1, 0.4, 0.05), 0.09, "f5 a5 . c6", 0.3))),
        "exit": mix(notes(horn, 0.11, "g5 e5 . g5 c5 d5 e5 g5 c6", 0.65),
                    0.5 * notes(THIN, 0.11, "e5 c5 . e5 a4 b4 c5 d5 e5", 0.65),
                    0.6 * notes(RUBBER, 0.22, "c3 e3 f3 g3 c3", 0.65)),
        "secret": echo(echo(notes(BELL, 0.075, "d5 e5 g#5 a#5 d6 e6 . a6", 0.45))),
        "flag": mix(0.4 * tone(sine, 0.18, 400, 1200), after(0.16, notes(horn, 0.08, "d5 d5 g5", 0.3))),
        "high_score": mix(notes(THIN, 0.09, "a5 f5 a5 c6 b5 g5 b5 d6 c6 a5 d6 b5 e6", 0.7),
                          0.5 * notes(horn, 0.36, "c5 d5 f5 g5", 0.7), notes(triangle, 0.36, "f3 g3 d3 c3", 0.7)),
    }


def machinery() -> dict[str, Signal]:
    return {
        "door": mix(tone(METAL, 0.07, 480), after(0.08, warble(BUZZ, 0.45, 22, 2, 85, 130, 190)),
                    after(0.48, 0.7 * tone(WOOD, 0.12, 190, 130))),
        "doorway": mix(0.6 * warble(BUZZ, 0.16, 45, 1, 310, 520), after(0.17, repeat(tone(WOOD, .07, 230), 3, .1, .6))),
        "switch": mix(tone(METAL, 0.03, 1100), after(0.05, tone(SQUARE, 0.08, 392, decay=0.4))),
        "bridge": notes(WOOD, 0.055, "g3 a3 b3 d4 e4 g4 a4", 0.12),
        "crumble": mix(*(after(0.07 * piece, (1 - piece / 8) * tone(noise, 0.13, grain, grain / 2, decay=0.4))
                         for piece, grain in enumerate((3200, 1700, 2500, 1200, 1800, 800)))),
        "lift": shape(fm(2, 2, 2, 1)(vibrato(glide(0.4, (100, 160, 175)), 18, 0.5)), decay=2, attack=0.06),
        "gate": mix(0.5 * repeat(tone(METAL, 0.05, 310), 7, 0.06), after(0.43, tone(METAL, 0.35, 125, decay=0.35))),
        "map_enter": echo(notes(SQUARE, 0.055, "g5 d5 b4 g4 d5 g5 b5", 0.15)),
    }


def creatures() -> dict[str, Signal]:
    return {
        "push": mix(tone(RUBBER, 0.08, 170, 90), after(0.03, 0.7 * warble(fm(3, 2, 2, 1), 0.27, 16, 1.3, 270, 230))),
        "bounce": tone(fm(1, 1.4, 0.3, 0.08), 0.18, 330, 170, 340, 620),
        "throw": mix(hiss(0.2, 700, 1800, decay=0.6, attack=0.08), 0.3 * tone(sine, 0.2, 350, 900, 700, attack=0.05)),
        "bite": repeat(mix(tone(noise, 0.06, 6000, 1500), tone(BUZZ, 0.08, 260, 100)), 2, 0.1),
        "chirp": repeat(tone(sine, 0.065, 1700, 2700, 2200, attack=0.008), 2, 0.085),
        "drop": tone(triangle, 0.34, 1500, 1050, 480, decay=1.5, attack=0.01),
        "rivet": mix(tone(METAL, 0.13, 1150, 720, decay=0.35), 0.5 * hiss(0.06, 2500, 7000)),
        "boss_hit": mix(tone(METAL, 0.4, 270, 235, decay=0.35), 0.7 * tone(noise, 0.14, 7000, 1500)),
        "boss_roar": mix(warble(fm(0.51, 7, 5, 0.5), 1.0, 26, 2, 100, 185, 165, 130, 70),
                         0.5 * tone(noise, 1.0, 900, 2600, 500, attack=0.12)),
        "boss_stomp": mix(blast(0.45), 0.5 * tone(METAL, 0.25, 95, 70)),
        "boss_die": mix(repeat(blast(0.28), 5, 0.21, 0.93), 0.4 * warble(THIN, 1.3, 9, 2, 900, 500, 70),
                        after(1.2, 1.3 * blast(1.0)), after(2.0, 0.4 * tone(BELL, 0.45, 1568))),
        "crossbow": mix(warble(fm(3, 3, 0.4, 0.04), 0.17, 55, 1, 260, 185, 175), 0.5 * hiss(0.1, 1800, 5000)),
        "bat_hit": mix(tone(THIN, 0.08, 1500, 2300, 1700), tone(WOOD, 0.05, 300, 200)),
        "bat_die": mix(warble(THIN, 0.2, 40, 2, 2300, 1900, 800), after(0.1, 0.7 * hiss(0.28, 600, 3000, attack=0.03))),
        "wave": repeat(mix(tone(fm(1.4, 2.5, 0.6, 0.3), 0.85, 294, decay=0.4), 0.4 * tone(sine, 0.85, 147)), 2, 0.4),
    }


def weather_and_water() -> dict[str, Signal]:
    gurgle = mix(*(after(0.11 * blip, tone(RUBBER, 0.1, 420 - 14 * blip + 90 * (blip % 3), 620 - 18 * blip))
                   for blip in range(17)))
    return {
        "splash": mix(hiss(0.4, 700, 5000, decay=0.4, attack=0.015), 0.7 * tone(sine, 0.12, 170, 520)),
        "stroke": mix(hiss(0.22, 300, 1300, decay=0.6, attack=0.07), after(0.1, 0.4 * tone(sine, 0.07, 420, 820))),
        "gull": repeat(warble(fm(1, 3, 2, 0.1), 0.19, 42, 1, 900, 1450, 1000), 2, 0.2, 0.8),
        "quack": warble(fm(2, 4, 2.5, 0.1), 0.17, 60, 1, 330, 390, 270),
        "plug": mix(1.4 * tone(sine, 0.07, 180, 900), after(0.12, 0.6 * gurgle)),
        "gush": mix(0.5 * warble(METAL, 0.16, 30, 1, 700, 950), after(0.12, hiss(1.8, 500, 4500, 1.5, 0.1))),
        "gust": mix(hiss(2.0, 250, 1100, 1.5, 0.9), 0.2 * tone(sine, 2.0, 380, 700, 520, decay=1.5, attack=0.9)),
        "thunder": mix(0.8 * hiss(0.25, 800, 6000), repeat(tone(noise, 0.9, 900, 260, decay=0.5), 4, 0.3, 0.7)),
        "rumble": tone(noise, 1.2, 220, 420, 200, decay=1.5, attack=0.2),
        "skid": mix(hiss(0.25, 3000, 7000, decay=0.7, attack=0.03), 0.3 * tone(sine, 0.25, 2100, 1700)),
        "shatter": mix(0.6 * hiss(0.12, 3000, 7000), notes(BELL, 0.03, "e7 a#6 c#7 g6 d7 f6", 0.2)),
        "whistle_down": tone(sine, 1.3, 2000, 1300, 450, decay=3, attack=0.03),
    }


def underground() -> dict[str, Signal]:
    return {
        "fuse": hiss(0.2, 3000, 7000, decay=2, attack=0.02),
        "boom": mix(blast(0.9), 0.6 * hiss(0.1, 600, 5000)),
        "smash": mix(tone(noise, 0.22, 4200, 900, decay=0.35), 0.7 * repeat(tone(WOOD, 0.05, 260, 190), 3, 0.06, 0.7)),
        "kindle": mix(hiss(0.4, 200, 1200, decay=0.5, attack=0.09), 0.5 * tone(triangle, 0.45, 220, 440, attack=0.1)),
        "snuff": mix(hiss(0.2, 400, 2200, decay=0.4, attack=0.03), 0.3 * tone(triangle, 0.2, 420, 180)),
        "boing": warble(fm(2, 2.6, 0.5, 0.15), 0.45, 18, 3, 110, 260, 380, 420),
    }


def interface() -> dict[str, Signal]:
    return {
        "sign": notes(fm(4, 1.5, 0, 0.03), 0.07, "e5 a5", 0.16),
        "talk": mix(*(after(0.065 * syllable, tone(fm(2, 1.8, 1, 0.03), 0.06, pitch, 1.15 * pitch, attack=0.008))
                      for syllable, pitch in enumerate((370, 480, 410)))),
        "menu_move": tone(SQUARE, 0.055, 784),
        "menu_select": notes(THIN, 0.06, "g5 d6", 0.13),
        "menu_back": notes(THIN, 0.06, "d5 g4", 0.12),
        "pause": notes(triangle, 0.075, "c6 g5 e5", 0.2),
        "save": mix(0.5 * repeat(tone(WOOD, 0.03, 800), 3, 0.05), after(0.16, notes(BELL, 0.09, "c6 g6", 0.28))),
        "error": repeat(mix(tone(THIN, 0.11, 156, decay=2), tone(THIN, 0.11, 165, decay=2)), 2, 0.14),
        "game_over": mix(notes(horn, 0.2, "g5 eb5 c5 . ab4 . g4 b4 c5", 0.8),
                         0.6 * notes(RUBBER, 0.4, "c3 eb3 f3 g3 c3", 0.8)),
    }


def master(sound: Signal) -> Signal:
    """The sound at EFFECT_RATE and LOUDNESS_DB, its peaks rounded off under CEILING and its ends at zero."""
    result = halve_rate(band(sound, 45, 7000))
    place = np.arange(len(result), dtype=np.float64)
    window = np.minimum(place / 16, 1) * np.minimum(place[::-1] / 64, 1)
    result = result * window
    result -= window * (result.sum() / window.sum())
    gain = 1.0
    limited = result
    for _ in range(6):  # rounding the peaks takes a little loudness, which the next pass gives back
        gain *= 10 ** ((LOUDNESS_DB - loudest_db(limited, EFFECT_RATE)) / 20)
        limited = CEILING * np.tanh(result * (gain / CEILING))
    return limited


def effects() -> dict[str, Signal]:
    recipes = hero() | rewards() | machinery() | creatures() | weather_and_water() | underground() | interface()
    return {name: master(sound) for name, sound in recipes.items()}
