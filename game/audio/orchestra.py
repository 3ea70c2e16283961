"""Plays a score into a loop. Whatever rings on past the end is laid over the start, so there is no seam."""

from collections import defaultdict

import numpy as np

from game.audio.instruments import Instrument
from game.audio.levels import MUSIC_LEVEL, MUSIC_PEAK, Pcm, as_pcm, average_loudness, ears, limited
from game.audio.notation import Score, pitch_of
from game.audio.synth import Wave, room, samples

_DETACHED = 0.92  # of its written length, so that a repeated note is heard twice
_HALL_SECONDS = 1.4
_BLOCK = 1 << 16  # samples worked on at once; longer than the hall's echo


def perform(score: Score) -> Pcm:
    """Stereo, as 16-bit samples."""
    bars = sum(section.bars for section in score.sections)
    track = np.zeros((2, samples(bars * score.bar_seconds)), np.float32)
    for (instrument, key, seconds), entries in _entries(score).items():
        wave = instrument(pitch_of(key), seconds).astype(np.float32)
        for start, gains in entries:
            _lay(track, start, gains[:, None] * wave)
    _add_hall(track, score.echo)
    gain = 10 ** ((MUSIC_LEVEL - average_loudness(track.T)) / 20)
    loop = np.empty(track.T.shape, np.int16)
    for at in range(0, len(loop), _BLOCK):
        loop[at : at + _BLOCK] = as_pcm(limited(gain * track[:, at : at + _BLOCK], MUSIC_PEAK)).T
    return loop


def _entries(score: Score) -> dict[tuple[Instrument, int, float], list[tuple[int, Wave]]]:
    """When each distinct note comes in and how loudly, so that it is synthesised only once."""
    entries, bar = defaultdict(list), 0
    for section in score.sections:
        for part in section.parts:
            for key, start, length, force in section.notes(part):
                seconds = round(length * score.bar_seconds * _DETACHED, 3)
                entry = samples((bar + start) * score.bar_seconds), ears(part.pan) * (part.gain * force)
                entries[part.instrument, key, seconds].append(entry)
        bar += section.bars
    return entries


def _lay(track: Wave, start: int, stereo: Wave) -> None:
    head, tail = np.split(stereo, [track.shape[1] - start], axis=1)
    track[:, start : start + head.shape[1]] += head
    track[:, : tail.shape[1]] += tail


def _add_hall(track: Wave, wet: float) -> None:
    dry = track.mean(axis=0)
    hall = np.fft.rfft([wet * room(_HALL_SECONDS, ear) for ear in (0, 1)], 2 * _BLOCK).astype(np.complex64)
    for at in range(0, len(dry), _BLOCK):
        _lay(track, at, np.fft.irfft(np.fft.rfft(dry[at : at + _BLOCK], 2 * _BLOCK) * hall))
