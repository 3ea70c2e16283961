"""Sound through the audio device.

Waves are made on other threads, when first wanted. Their time is spent inside numpy, which lets the window's
thread run meanwhile.
"""

import random
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from game.audio.cues import Cue, Music, Sfx
from game.audio.effects import render
from game.audio.headroom import VOICES, Headroom
from game.audio.levels import as_pcm, ears
from game.audio.sound import Sound
from game.audio.synth import RATE, Wave
from game.audio.tapes import Tapes

_BUFFER = 1024  # samples
_PATIENCE = 0.25  # seconds; an effect that takes longer to make has missed its picture
_TUNE_FADE_MS, _HUSH_MS = 350, 120
_PITCH_SPREAD, _GAIN_SPREAD = 0.05, 0.15
_IN_TUNE = {
    *(Sfx.CONFIRM, Sfx.BACK, Sfx.ROUND, Sfx.TURN, Sfx.NEWS, Sfx.REVEAL, Sfx.HEAL),
    *(Sfx.PRIZE, Sfx.PICK_UP, Sfx.KNOCK_OUT, Sfx.ONE_UP),
}


class _Order(NamedTuple):
    cue: Cue
    pan: float
    gain: float
    placed: float


def open_sound() -> Sound:
    """The device's mixer, or silence where there is no device."""
    try:
        pygame.mixer.init(RATE, -16, 2, _BUFFER, allowedchanges=0)
    except (pygame.error, NotImplementedError):  # the second, if pygame was built without a mixer
        return Sound()
    return Mixer(ThreadPoolExecutor(1, "effects"), ThreadPoolExecutor(1, "music"))


class Mixer(Sound):
    def __init__(self, effects_worker: Executor, music_worker: Executor) -> None:
        super().__init__()
        pygame.mixer.set_num_channels(VOICES + 1)
        *self._channels, self._music_channel = (pygame.mixer.Channel(n) for n in range(VOICES + 1))
        self._effects_worker, self._music_worker = effects_worker, music_worker
        self._wave_of = lru_cache(maxsize=96)(lambda cue: effects_worker.submit(render, cue))
        self._tapes = Tapes()
        self._cued: tuple[Music, Future[pygame.mixer.Sound]] | None = None
        self._headroom, self._dice = Headroom(), random.Random(0)
        self._orders: list[_Order] = []
        self._playing: Music | None = None
        self._now = 0.0

    def set_volumes(self, music: float, effects: float) -> None:
        super().set_volumes(music, effects)
        if loop := self._music_channel.get_sound():
            loop.set_volume(self.music_volume)

    def play(self, cue: Cue, pan: float = 0.0, gain: float = 1.0) -> None:
        if self.effects_volume and all(order.cue != cue for order in self._orders):
            self.prepare(cue)
            self._orders.append(_Order(cue, pan, gain, self._now))

    def prepare(self, cue: Cue) -> None:
        if self.effects_volume:
            self._wave_of(cue)

    def hush(self) -> None:
        self._orders.clear()
        self._headroom.fade_by(self._now + _HUSH_MS / 1000)
        for channel in self._channels:
            channel.fadeout(_HUSH_MS)

    def update(self, dt: float, music: Music | None) -> None:
        self._now += dt
        self._orders = [order for order in self._orders if self._now - order.placed <= _PATIENCE]
        for order in [order for order in self._orders if self._wave_of(order.cue).done()]:
            self._orders.remove(order)
            self._start(order)
        self._change_tune(music if self.music_volume else None)

    def close(self) -> None:
        pygame.mixer.stop()
        for worker in (self._effects_worker, self._music_worker):
            worker.shutdown(cancel_futures=True)
        self._cued = None
        self._tapes.close()
        pygame.mixer.quit()

    def _start(self, order: _Order) -> None:
        channel = next((each for each in self._channels if not each.get_busy()), None)
        if channel is None or not self._headroom.is_open_to(order.cue, self._now):
            return
        wave = self._wave_of(order.cue).result()
        if order.cue not in _IN_TUNE:
            wave = _at_speed(wave, 1 + self._dice.uniform(-_PITCH_SPREAD, _PITCH_SPREAD))
        wanted = order.gain * (1 - self._dice.uniform(0, _GAIN_SPREAD))
        if gain := self._headroom.admit(order.cue, wave, wanted, self._now):
            sides = [as_pcm(wave * (gain * self.effects_volume * ear)) for ear in ears(order.pan)]
            channel.play(pygame.mixer.Sound(buffer=np.column_stack(sides).data))

    def _change_tune(self, music: Music | None) -> None:
        """One tune fades before the next begins."""
        if music is self._playing:
            return
        if self._playing is not None:
            self._music_channel.fadeout(_TUNE_FADE_MS)
            self._playing = None
        if music is None:
            return
        if self._cued is None or self._cued[0] is not music:
            self._cued = music, self._music_worker.submit(self._load, music)
        if self._cued[1].done() and not self._music_channel.get_busy():
            loop = self._cued[1].result()
            loop.set_volume(self.music_volume)
            self._music_channel.play(loop, loops=-1, fade_ms=30)
            self._playing = music

    def _load(self, music: Music) -> pygame.mixer.Sound:
        return pygame.mixer.Sound(buffer=self._tapes.samples_of(music))


def _at_speed(wave: Wave, speed: float) -> Wave:
    places = np.arange(0, len(wave) - 1.5, speed)
    before = places.astype(np.intp)
    return wave[before] + (places - before).astype(np.float32) * np.diff(wave)[before]
