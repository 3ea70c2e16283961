"""How loud things are. Levels are decibels below full scale, and peaks are shares of it."""

import numpy as np
from numpy.typing import NDArray

from game.audio.synth import RATE, Wave, band, held, samples, shaped

Pcm = NDArray[np.int16]

# The two shares add up to less than 1, so nothing can clip in the device's mixer.
MUSIC_PEAK, ALL_EFFECTS_PEAK = 0.28, 0.7
EFFECT_PEAK = 0.4
MUSIC_LEVEL = -26.0
LOUD, MEDIUM, SOFT, FAINT = -18.0, -21.0, -25.0, -30.0

_MOMENT = 0.2  # seconds over which the ear adds a sound up


def as_heard(wave: Wave) -> Wave:
    """Less deep bass and more treble, much as broadcasters' K-weighting has it."""
    return shaped(wave, lambda hertz: (1 + 0.58 / (1 + (1500 / hertz) ** 2)) / (1 + (60 / hertz) ** 2))


def decibels(power: float) -> float:
    return float(10 * np.log10(power + 1e-12))


def loudness(wave: Wave) -> float:
    """Of its loudest moment."""
    window = samples(_MOMENT)
    energy = np.cumsum(np.square(np.pad(as_heard(wave), window)))
    return decibels((energy[window:] - energy[:-window]).max() / window)


def average_loudness(stereo: Wave) -> float:
    """Of a whole tune, in each ear. It goes a second at a time to spare memory."""
    seconds = [stereo[at : at + RATE, ear] for at in range(0, len(stereo), RATE) for ear in (0, 1)]
    return decibels(sum(np.square(as_heard(second)).sum() for second in seconds) / stereo.size)


def limited(wave: Wave, peak: float) -> Wave:
    """Peaks are rounded off, and never cut."""
    return np.asarray(wave / np.sqrt(np.sqrt(1 + np.square(np.square(wave / peak)))))


def mastered(wave: Wave, level: float) -> Wave:
    """At that level, under the peak, and starting and ending in silence."""
    wave = band(wave, 35, 11_000) * held(len(wave) / RATE, 0.001, 0.01)
    for _ in range(2):  # limiting takes a little off, which the second pass puts back
        wave = limited(wave * 10 ** ((level - loudness(wave)) / 20), EFFECT_PEAK)
    return wave.astype(np.float32)


def ears(pan: float) -> Wave:
    """The gain of each, from -1 for the left to 1 for the right. The nearer ear's is 1."""
    return np.array((min(1, 1 - pan), min(1, 1 + pan)), np.float32)


def as_pcm(wave: Wave) -> Pcm:
    return (wave * 32767).astype(np.int16)
