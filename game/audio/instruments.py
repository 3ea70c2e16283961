"""The band. An instrument makes a wave from a pitch and the seconds for which it is held."""

from collections.abc import Callable

import numpy as np

from game.audio.synth import (
    SAW,
    SQUARE,
    TRIANGLE,
    Harmonics,
    Wave,
    clock,
    decay,
    drive,
    glide,
    held,
    mix,
    noise,
    tone,
    wobble,
)

Instrument = Callable[[float, float], Wave]


def _mellow(harmonics: Harmonics, pitch: float, cutoff: float) -> Harmonics:
    return tuple(gain / (1 + (n * pitch / cutoff) ** 2) for n, gain in enumerate(harmonics, 1))


def _sung(pitch: float, seconds: float, vibrato: float, scoop: float = 0.0) -> Wave:
    """A player slides up to the note, and leans into the vibrato only on a long one."""
    time = clock(seconds)
    swing = (wobble(seconds, 5.6, vibrato) - 1) * np.minimum(1, time / 0.35)
    return np.asarray(pitch * (1 + swing - scoop * np.exp(-time / 0.025)))


def _brass(pitch: float, seconds: float, cutoff: float, attack: float) -> Wave:
    seconds += 0.06
    path, breath = _sung(pitch, seconds, 0.005, 0.03), held(seconds, attack, 0.09)
    blare = breath**2 * (0.6 + 0.4 * np.exp(-clock(seconds) / 0.18))
    dark, bright = (tone(path, _mellow(SAW, pitch, each)) for each in (cutoff / 4, cutoff))
    return mix(dark * breath * (1 - blare), bright * blare, 0.25 * tone(path * 1.004, SAW[:5]) * breath)


def trumpet(pitch: float, seconds: float) -> Wave:
    return _brass(pitch, seconds, 4200, 0.025)


def horn(pitch: float, seconds: float) -> Wave:
    return _brass(pitch, seconds, 1500, 0.04)


def tuba(pitch: float, seconds: float) -> Wave:
    return _brass(pitch, seconds, 650, 0.02)


def strings(pitch: float, seconds: float) -> Wave:
    bowing, harmonics = min(0.12, seconds / 8), _mellow(SAW, pitch, 2400)
    seconds += 2 * bowing
    desks = (
        gain * tone(pitch * tuning * wobble(seconds, rate, 0.003), harmonics)
        for gain, tuning, rate in ((0.4, 0.996, 4.9), (0.7, 1, 5.5), (0.4, 1.005, 6.2))
    )
    return mix(*desks) * held(seconds, bowing, 3 * bowing)


def theremin(pitch: float, seconds: float) -> Wave:
    seconds += 0.08
    return tone(_sung(pitch, seconds, 0.02, 0.08), (1, 0.25, 0.1, 0.03)) * held(seconds, 0.07, 0.14)


def clarinet(pitch: float, seconds: float) -> Wave:
    seconds += 0.04
    reed = tone(_sung(pitch, seconds, 0.006, 0.02), _mellow(SQUARE, pitch, 3000))
    return reed * held(seconds, 0.025, 0.07)


def chip(pitch: float, seconds: float) -> Wave:
    pulse = tuple(float(np.sin(np.pi * n / 4)) / n for n in range(1, 24))
    fall = 0.6 + 0.4 * np.exp(-clock(seconds) / 0.06)
    return np.asarray(
        tone(_sung(pitch, seconds, 0.008), _mellow(pulse, pitch, 4500)) * fall * held(seconds, 0.004, 0.03)
    )


def chip_bass(pitch: float, seconds: float) -> Wave:
    path = glide(seconds, pitch)
    return (tone(path, TRIANGLE) + 0.3 * tone(path, SAW[:8])) * held(seconds, 0.005, 0.04)


def ring(pitch: float, seconds: float, ratios: tuple[float, ...], dullness: float = 0.7) -> Wave:
    """Something struck. Its higher partials are weaker and die sooner."""
    partials = [(pitch * ratio, seconds / ratio**0.5, ratio**-dullness) for ratio in ratios]
    return mix(*(gain * tone(glide(life, hz)) * decay(life) for hz, life, gain in partials if hz < 12_000))


def piano(pitch: float, seconds: float) -> Wave:
    return ring(pitch, seconds + 0.5, (1, 2.002, 3.006, 4.014, 5.03, 6.05), 1.1)


def bell(pitch: float, seconds: float) -> Wave:
    return ring(pitch, seconds + 0.5, (1, 3, 5.4), 1.4)


def thump(seconds: float, start: float, end: float) -> Wave:
    """A drum skin, whose pitch drops as it slackens."""
    return tone(end + (start - end) * np.exp(-9 * clock(seconds) / seconds)) * decay(seconds)


def puff(seconds: float, low: float, high: float, attack: float = 0.002) -> Wave:
    return noise(seconds, low, high) * decay(seconds, attack)


def timpani(pitch: float, seconds: float) -> Wave:
    return mix(0.7 * ring(pitch, seconds + 0.7, (1, 1.5, 1.99, 2.44, 2.9)), 0.4 * puff(0.08, 80, 900))


def kick(pitch: float, seconds: float) -> Wave:
    return drive(mix(thump(0.3, 170, 52), 0.2 * puff(0.03, 400, 3000)), 1.6)


def tom(pitch: float, seconds: float) -> Wave:
    return drive(mix(thump(0.4, 210, 105), 0.35 * puff(0.12, 150, 1400)), 1.3)


def snare(pitch: float, seconds: float) -> Wave:
    return mix(0.6 * thump(0.1, 280, 185), 0.6 * puff(0.19, 900, 6500))


def hat(pitch: float, seconds: float) -> Wave:
    return 0.6 * puff(0.06, 6000, 10_000)


def cymbal(pitch: float, seconds: float) -> Wave:
    return mix(0.5 * puff(2.0, 3500, 8500, 0.006), 0.3 * puff(0.5, 700, 4000))
