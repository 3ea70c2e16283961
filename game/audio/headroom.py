"""Decides how loudly each effect may start, so that a volley neither piles up nor clips."""

from typing import NamedTuple

import numpy as np

from game.audio.cues import Cue, Roar
from game.audio.levels import ALL_EFFECTS_PEAK
from game.audio.synth import RATE, Wave, samples

VOICES = 8
_BLOCK = 0.025  # seconds
_LATE = 0.05  # the device may start a sound this long after it was told to
_GAP, _ROAR_GAP = 0.07, 0.35  # between two starts of one cue, or of any two roars
_REPEAT = 0.75  # the gain of an effect, for each copy that is still near its start
_FRESH = 0.3
_NOT_WORTH_IT = 0.3  # of the gain that was asked for


class _Voice(NamedTuple):
    cue: Cue
    start: float
    end: float
    peaks: Wave  # the highest that it will yet reach, from each block on


class Headroom:
    def __init__(self) -> None:
        self._voices: list[_Voice] = []

    def is_open_to(self, cue: Cue, now: float) -> bool:
        self._voices = [voice for voice in self._voices if now < voice.end]
        gap = _ROAR_GAP if isinstance(cue, Roar) else _GAP
        return len(self._voices) < VOICES and all(age >= gap for age in self._ages(cue, now))

    def admit(self, cue: Cue, wave: Wave, gain: float, now: float) -> float:
        """The gain at which it must now be played, or 0 if it must not be."""
        blocks = np.maximum.reduceat(np.abs(wave), np.arange(0, len(wave), samples(_BLOCK)))
        peaks = np.maximum.accumulate(blocks[::-1])[::-1]
        used = sum(
            voice.peaks[min(len(voice.peaks) - 1, max(0, int((now - voice.start - _LATE) / _BLOCK)))]
            for voice in self._voices
        )
        copies = sum(age < _FRESH for age in self._ages(cue, now))
        allowed = min(gain * _REPEAT**copies, float((ALL_EFFECTS_PEAK - used) / peaks[0]))
        if allowed <= gain * _NOT_WORTH_IT:
            return 0.0
        self._voices.append(_Voice(cue, now, now + _LATE + len(wave) / RATE, peaks * allowed))
        return allowed

    def fade_by(self, when: float) -> None:
        self._voices = [voice._replace(end=min(voice.end, when + _LATE)) for voice in self._voices]

    def _ages(self, cue: Cue, now: float) -> list[float]:
        return [
            now - voice.start
            for voice in self._voices
            if voice.cue == cue or (isinstance(cue, Roar) and isinstance(voice.cue, Roar))
        ]
