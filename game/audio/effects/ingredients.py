"""Small sounds that several recipes share."""

from collections.abc import Callable

from game.audio.cues import Sfx
from game.audio.instruments import Instrument, puff, ring, thump
from game.audio.notation import key_of, pitch_of, words
from game.audio.synth import SINE, Harmonics, Wave, after, decay, drive, glide, held, mix, rush, scatter, tone

Recipes = dict[Sfx, tuple[float, Callable[[], Wave]]]  # the level, and how to make it


def phrase(instrument: Instrument, seconds: float, bar: str) -> Wave:
    notes = [
        (pitch_of(key_of(text)), start * seconds, length * seconds) for text, start, length in words(bar)
    ]
    return mix(*(after(start, instrument(pitch, length)) for pitch, start, length in notes))


def chirp(seconds: float, *pitches: float, harmonics: Harmonics = SINE) -> Wave:
    return tone(glide(seconds, *pitches), harmonics) * held(seconds, 0.004, seconds * 0.6)


def whoosh(seconds: float, width: float, *pitches: float) -> Wave:
    return rush(glide(seconds, *pitches), width) * held(seconds, seconds * 0.55, seconds * 0.45)


def thud(seconds: float, pitch: float) -> Wave:
    return drive(mix(thump(seconds, pitch * 3, pitch), 0.45 * puff(seconds * 0.7, pitch, pitch * 9)), 2.2)


def boom(seconds: float, pitch: float) -> Wave:
    crack, fire = puff(0.09, 500, 5000), puff(seconds * 0.55, 150, 1300)
    rumble = puff(seconds, pitch, pitch * 5, 0.02)
    return drive(mix(0.6 * crack, 0.7 * fire, 0.8 * rumble, thump(seconds * 0.6, pitch * 3, pitch)), 1.4)


def clack(pitch: float) -> Wave:
    return mix(ring(pitch, 0.045, (1, 1.58, 2.3)), 0.5 * puff(0.012, pitch, pitch * 3))


def clang(pitch: float, seconds: float) -> Wave:
    return mix(ring(pitch, seconds, (1, 1.47, 2.09, 2.76, 3.93, 5.4), 0.5), puff(0.03, 1000, 6000))


def rubble(seconds: float, count: int) -> Wave:
    return scatter(seconds, count, lambda r: puff(0.05 + 0.06 * r, 900 - 700 * r, 2800 - 2000 * r))


def bubbles(seconds: float, count: int, pitch: float = 300) -> Wave:
    return scatter(seconds, count, lambda r: chirp(0.05, pitch * (1 + 2 * r), pitch * (2 + 3 * r)), 0.5)


def sparks(seconds: float, count: int) -> Wave:
    return scatter(seconds, count, lambda r: puff(0.012, 1200 + 2500 * r, 6500), 0.5)


def tinkle(seconds: float, count: int, pitch: float = 2000) -> Wave:
    return scatter(seconds, count, lambda r: tone(glide(0.2, pitch * (1 + 1.3 * r))) * decay(0.2), 0.6)
