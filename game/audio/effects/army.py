"""Guns, engines and the people underfoot."""

import numpy as np

from game.audio.cues import Sfx
from game.audio.effects.ingredients import Recipes, boom, chirp, rubble, sparks, thud, whoosh
from game.audio.instruments import puff, thump
from game.audio.levels import FAINT, LOUD, MEDIUM, SOFT
from game.audio.synth import (
    SAW,
    SQUARE,
    Wave,
    after,
    band,
    echoing,
    glide,
    held,
    jitter,
    mix,
    noise,
    rush,
    scatter,
    tone,
    wobble,
)


def _repeated(wave: Wave, times: int, gap: float) -> Wave:
    return mix(*(after(n * gap, wave * (1 - 0.2 * (n % 2))) for n in range(times)))


def _engine() -> Wave:
    motor = tone(glide(0.5, 52, 66, 58), SAW[:14]) * jitter(0.5, 40, 0.3)
    return (motor + 0.15 * noise(0.5, 700, 2200) * wobble(0.5, 22, 0.9)) * held(0.5, 0.1, 0.2)


def _missile() -> Wave:
    motor = rush(glide(0.6, 600, 1900, 2400), 700) * held(0.6, 0.05, 0.45)
    return mix(0.7 * thud(0.12, 110), motor, 0.4 * sparks(0.4, 12))


def _shell() -> Wave:
    return mix(thud(0.25, 75), after(0.08, 0.25 * tone(glide(0.55, 2100, 1700, 950)) * held(0.55, 0.2, 0.1)))


def _jet() -> Wave:
    air, whine = whoosh(1.0, 900, 2400, 2000, 700, 450), whoosh(1.0, 25, 3600, 3300, 1900, 1600)
    return mix(air, 0.3 * whine, 0.7 * whoosh(1.0, 120, 240, 120))


def _siren() -> Wave:
    """An air-raid siren has two rotors, a minor third apart."""
    pitch = glide(2.4, 190, 400, 490, 500, 480, 390, 290)
    return echoing((tone(pitch, SAW[:5]) + 0.7 * tone(pitch * 1.2, SAW[:4])) * held(2.4, 0.5, 1.1), wet=0.2)


def _police() -> Wave:
    pitch = 660 + 95 * np.tanh(12 * (wobble(1.0, 2.5, 1) - 1))
    return echoing(tone(pitch, SQUARE[:5]) * held(1.0, 0.1, 0.4))


def _radio() -> Wave:
    chatter = band(tone(140 * jitter(0.3, 14, 0.25), SAW), 700, 2200) * wobble(0.3, 11, 0.9) * held(0.3)
    return mix(0.5 * puff(0.08, 1200, 3500), after(0.05, 2 * chatter), after(0.36, 0.4 * chirp(0.06, 1500)))


def _panic() -> Wave:
    def scream(r: float) -> Wave:
        pitch = (420 + 480 * r) * glide(0.45, 0.85, 1.1, 1, 0.75) * wobble(0.45, 7 + 4 * r, 0.03)
        return tone(pitch, (1, 0.9, 0.4, 0.3)) * held(0.45, 0.08, 0.25)

    return echoing(scatter(0.5, 9, scream, 0.4), wet=0.25)


RECIPES: Recipes = {
    Sfx.MARCH: (FAINT - 2, lambda: _repeated(puff(0.07, 250, 1600, 0.005), 3, 0.12)),
    Sfx.ENGINE: (FAINT, _engine),
    Sfx.ROTOR: (FAINT, lambda: _repeated(puff(0.06, 90, 700, 0.006), 7, 0.065)),
    Sfx.GUN: (
        SOFT + 1,
        lambda: echoing(_repeated(mix(puff(0.07, 500, 4200), thump(0.06, 380, 140)), 5, 0.065)),
    ),
    Sfx.CANNON: (MEDIUM, lambda: echoing(mix(boom(0.4, 75), 0.6 * puff(0.05, 800, 5000)), wet=0.25)),
    Sfx.MISSILE: (MEDIUM - 2, _missile),
    Sfx.SHELL: (MEDIUM - 2, _shell),
    Sfx.JET: (MEDIUM - 1, _jet),
    Sfx.BLAST: (MEDIUM + 1, lambda: echoing(mix(boom(0.8, 60), 0.15 * rubble(0.5, 8)))),
    Sfx.BIG_BLAST: (LOUD, lambda: echoing(mix(boom(1.6, 42), after(0.2, 0.25 * rubble(1.0, 16))))),
    Sfx.SIREN: (SOFT + 1, _siren),
    Sfx.POLICE: (SOFT - 2, _police),
    Sfx.RADIO: (SOFT - 3, _radio),
    Sfx.PANIC: (SOFT - 1, _panic),
}
