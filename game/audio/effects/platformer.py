"""Super Game Level's bleeps and boings. Its jingles are in F, as its tune is."""

import numpy as np

from game.audio.cues import Sfx
from game.audio.effects.ingredients import (
    Recipes,
    bubbles,
    chirp,
    clack,
    clang,
    phrase,
    sparks,
    thud,
    tinkle,
    whoosh,
)
from game.audio.instruments import bell, chip, puff, thump
from game.audio.levels import FAINT, MEDIUM, SOFT
from game.audio.synth import SQUARE, TRIANGLE, Wave, after, decay, glide, held, mix, noise, tone, wobble


def _boing() -> Wave:
    twang = 1 + (wobble(0.36, 19, 0.3) - 1) * np.sqrt(decay(0.36))
    return tone(glide(0.36, 170, 380, 470, 520) * twang, (1, 0.5, 0.4, 0.15, 0.1)) * held(0.36, 0.005, 0.3)


def _flip() -> Wave:
    return tone(glide(0.85, 700, 160, 300, 1100) * wobble(0.85, 12, 0.07), SQUARE[:7]) * held(
        0.85, 0.03, 0.25
    )


def _shiver() -> Wave:
    return tone(520 * wobble(0.4, 22, 0.08), TRIANGLE) * wobble(0.4, 22, 0.9) * held(0.4, 0.02, 0.2)


RECIPES: Recipes = {
    Sfx.STEP: (FAINT - 2, lambda: mix(thump(0.06, 520, 240), 0.2 * puff(0.03, 800, 3000))),
    Sfx.RUNG: (FAINT - 1, lambda: mix(clack(620), chirp(0.05, 400, 560))),
    Sfx.BOING: (SOFT + 1, _boing),
    Sfx.DROP: (FAINT, lambda: chirp(0.14, 760, 420, harmonics=TRIANGLE)),
    Sfx.LAND: (SOFT - 2, lambda: thud(0.12, 115)),
    Sfx.SHOVE: (SOFT, lambda: mix(thud(0.1, 150), 0.5 * whoosh(0.16, 400, 1500, 600))),
    Sfx.BLOCK: (SOFT, lambda: mix(thud(0.13, 130), 0.8 * clack(480))),
    Sfx.BUMP: (SOFT, lambda: chirp(0.12, 220, 150, 110, harmonics=SQUARE)),
    Sfx.PRIZE: (SOFT + 1, lambda: mix(thud(0.1, 140), after(0.04, phrase(chip, 0.3, "F4 C5 A4 F5 C5 A5")))),
    Sfx.PICK_UP: (
        SOFT + 1,
        lambda: mix(phrase(chip, 0.24, "A5 C6 F6 -"), 0.4 * phrase(bell, 0.24, ". . F6 -")),
    ),
    Sfx.APPEAR: (
        SOFT,
        lambda: mix(chirp(0.16, 260, 1050, harmonics=TRIANGLE), after(0.1, 0.4 * tinkle(0.15, 4))),
    ),
    Sfx.FLIP: (MEDIUM - 1, _flip),
    Sfx.CLANG: (SOFT + 1, lambda: clang(700, 0.4)),
    Sfx.OUCH: (
        MEDIUM - 1,
        lambda: mix(puff(0.08, 500, 3500), chirp(0.24, 700, 820, 400, 200, harmonics=SQUARE)),
    ),
    Sfx.KNOCK_OUT: (MEDIUM - 1, lambda: phrase(chip, 0.8, "C6 A5 F5 . Db5 - C5 - F4 - - -")),
    Sfx.ONE_UP: (MEDIUM - 1, lambda: phrase(chip, 0.55, "F5 A5 C6 Bb5 D6 F6 - -")),
    Sfx.FUSE: (SOFT - 2, lambda: mix(0.4 * noise(0.5, 3000, 7000) * held(0.5, 0.02, 0.2), sparks(0.45, 16))),
    Sfx.ZAP: (
        SOFT + 1,
        lambda: mix(*(after(0.05 * n, chirp(0.13, 2200, 500, harmonics=SQUARE)) for n in range(3))),
    ),
    Sfx.FREEZE: (SOFT, lambda: mix(tinkle(0.3, 10), 0.6 * sparks(0.2, 9))),
    Sfx.THAW: (SOFT - 1, lambda: bubbles(0.35, 4, 450)),
    Sfx.SHIVER: (SOFT - 1, _shiver),
}
