"""Menus, dice and announcements."""

from game.audio.cues import Sfx
from game.audio.effects.ingredients import Recipes, chirp, clack, phrase
from game.audio.instruments import bell, chip, clarinet, horn, ring, timpani, trumpet
from game.audio.levels import FAINT, MEDIUM, SOFT
from game.audio.synth import SQUARE, TRIANGLE, Wave, after, echoing, mix, scatter


def _die() -> Wave:
    bounces = ((0, 1, 1500), (0.11, 0.7, 1750), (0.19, 0.5, 1400), (0.245, 0.35, 1650), (0.28, 0.2, 1550))
    return mix(*(after(when, force * clack(pitch)) for when, force, pitch in bounces))


def _dice() -> Wave:
    return mix(_die(), scatter(0.29, 13, lambda r: clack(1000 + 1200 * r), 0.6))


def _reveal() -> Wave:
    """Dun, dun, DUN."""
    top, low = phrase(trumpet, 0.8, "E4 Eb4 Bb4 - -"), phrase(horn, 0.8, "Bb3 A3 E4 - -")
    return echoing(mix(top, low, after(0.32, timpani(82.4, 0.1))))


RECIPES: Recipes = {
    Sfx.TICK: (FAINT - 4, lambda: chirp(0.035, 880, 990, harmonics=TRIANGLE)),
    Sfx.CONFIRM: (SOFT - 2, lambda: phrase(chip, 0.13, "G5 C6")),
    Sfx.BACK: (SOFT - 3, lambda: phrase(chip, 0.13, "G5 C5")),
    Sfx.REFUSE: (
        SOFT - 1,
        lambda: mix(*(after(t, chirp(0.09, 160, 140, harmonics=SQUARE)) for t in (0, 0.1))),
    ),
    Sfx.DIE: (FAINT, _die),
    Sfx.DICE: (SOFT - 2, _dice),
    Sfx.ROUND: (SOFT, lambda: echoing(ring(123.5, 1.5, (1, 2, 2.76, 3.5, 4.07, 5.4, 6.8), 0.4))),
    Sfx.TURN: (FAINT, lambda: phrase(bell, 0.18, "B4 E5")),
    Sfx.NOTE: (FAINT, lambda: ring(660, 0.16, (1, 3.9), 1.5)),
    Sfx.NEWS: (SOFT - 2, lambda: phrase(clarinet, 0.6, "B5 . B5 . B5 - - . B5 . B5 -")),
    Sfx.REVEAL: (MEDIUM, _reveal),
}
