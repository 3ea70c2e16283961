"""Oscillators, envelopes and filters. A wave is an array of samples; pitches are in hertz."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.floating[Any]]
Harmonics = tuple[float, ...]

RATE = 44_100
SINE: Harmonics = (1.0,)
SAW: Harmonics = tuple(1 / n for n in range(1, 65))
SQUARE: Harmonics = tuple(n % 2 / n for n in range(1, 32))
TRIANGLE: Harmonics = (1, 0, -1 / 9, 0, 1 / 25, 0, -1 / 49)

_TABLE = 8192
_HIGHEST = 12_000  # no harmonic goes above this, so none folds back as a stray whistle


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    return np.arange(samples(seconds)) / RATE


def line(seconds: float, *values: float) -> Wave:
    """Through evenly spaced values."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values)


def glide(seconds: float, *pitches: float) -> Wave:
    """Through evenly spaced pitches, evenly to the ear."""
    return np.exp(line(seconds, *np.log(pitches)))


def held(seconds: float, attack: float = 0.01, release: float = 0.05) -> Wave:
    time = clock(seconds)
    return np.asarray(np.minimum(1, time / attack) * np.minimum(1, (seconds - time) / release) ** 2)


def decay(seconds: float, attack: float = 0.002) -> Wave:
    return np.exp(-4.5 * clock(seconds) / seconds) * held(seconds, attack, seconds / 4)


def wobble(seconds: float, rate: float, depth: float) -> Wave:
    """Swings about 1: vibrato on a pitch, tremolo on a wave."""
    return np.asarray(1 + depth * np.sin(2 * np.pi * rate * clock(seconds)))


def jitter(seconds: float, rate: float, depth: float) -> Wave:
    """Wanders about 1."""
    dice = np.random.default_rng(int(rate * 1000))
    return line(seconds, *(1 + depth * dice.uniform(-1, 1, 2 + int(rate * seconds))))


@lru_cache(maxsize=16)
def _cycle(harmonics: Harmonics) -> Wave:
    cycle = np.fft.irfft(-1j * np.array((0, *harmonics)), _TABLE)
    return np.asarray(cycle / np.abs(cycle).max())


def tone(pitch: Wave, harmonics: Harmonics = SINE) -> Wave:
    cycle = _cycle(harmonics[: max(1, int(_HIGHEST / pitch.max()))])
    return np.asarray(cycle[(np.cumsum(pitch) * (_TABLE / RATE)).astype(np.int64) & (_TABLE - 1)])


def quick_size(length: int) -> int:
    """The next length that the Fourier transform is quick at."""
    step = 1 << max(0, length.bit_length() - 3)
    return -(-length // step) * step


def shaped(wave: Wave, response: Callable[[Wave], Wave]) -> Wave:
    """Filtered by a gain for each frequency."""
    size = quick_size(len(wave) + 1024)
    hertz = np.maximum(np.fft.rfftfreq(size, 1 / RATE), 1e-3)
    return np.fft.irfft(np.fft.rfft(wave, size) * response(hertz), size)[: len(wave)]


def band(wave: Wave, low: float, high: float) -> Wave:
    return shaped(wave, lambda hertz: ((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 4)) ** -0.5)


def unit(wave: Wave) -> Wave:
    """As strong as a full sine wave, so that ingredients can be weighed against each other."""
    return np.asarray(wave * (0.7 / wave.std()))


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Wave:
    dice = np.random.default_rng((samples(seconds), int(low), int(high), seed))
    return unit(band(dice.standard_normal(samples(seconds)), low, high))


def rush(pitch: Wave, width: float) -> Wave:
    """A band of noise that follows a pitch: wind, jets and swipes."""
    return 1.4 * noise(len(pitch) / RATE, 10, width) * tone(pitch)


def after(seconds: float, wave: Wave) -> Wave:
    return np.concatenate((np.zeros(samples(seconds)), wave))


def mix(*waves: Wave) -> Wave:
    total = np.zeros(max(map(len, waves)))
    for wave in waves:
        total[: len(wave)] += wave
    return total


def drive(wave: Wave, amount: float) -> Wave:
    """Distortion. Its overtones let small speakers suggest a bass that they cannot play."""
    return np.asarray(np.tanh(wave * amount))


def scatter(seconds: float, count: int, grain: Callable[[float], Wave], fade: float = 0.8) -> Wave:
    """Rubble, bubbles and sparks. Each grain is made from a random number between 0 and 1."""
    dice, total = np.random.default_rng(count), np.zeros(samples(seconds + 1))
    for place in (np.arange(count) + dice.random(count)) / count:
        wave, start = grain(dice.random()), samples(place * seconds)
        total[start : start + len(wave)] += wave * (1 - fade * place) * dice.uniform(0.5, 1)
    return np.trim_zeros(total, "b")


@lru_cache(maxsize=8)
def room(seconds: float, seed: int = 0) -> Wave:
    """The echo of a click, with the energy of the click."""
    echo = mix(
        noise(seconds, 180, 1800, seed) * decay(seconds, 0.03),
        0.6 * noise(seconds / 2, 1800, 6000, seed) * decay(seconds / 2, 0.02),
    )
    return np.asarray(echo / np.sqrt(np.square(echo).sum()))


def echoing(wave: Wave, seconds: float = 0.6, wet: float = 0.15) -> Wave:
    length = len(wave) + samples(seconds)
    size = quick_size(length)
    echo = np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(room(seconds), size), size)
    return mix(wave, wet * echo[:length])
