"""Monsters moving, fighting and knocking things down."""

from game.audio.cues import Sfx
from game.audio.effects.ingredients import (
    Recipes,
    boom,
    bubbles,
    chirp,
    clack,
    clang,
    phrase,
    rubble,
    sparks,
    thud,
    tinkle,
    whoosh,
)
from game.audio.instruments import bell, puff
from game.audio.levels import LOUD, MEDIUM, SOFT
from game.audio.synth import (
    SAW,
    TRIANGLE,
    Wave,
    after,
    band,
    echoing,
    glide,
    held,
    jitter,
    mix,
    noise,
    scatter,
    tone,
    wobble,
)

CONTACT = 0.16  # seconds from the start of a swing's sound until it connects


def _splash() -> Wave:
    return mix(puff(0.45, 500, 4000, 0.03), 0.6 * thud(0.2, 70), 0.35 * bubbles(0.4, 8))


def _grind(seconds: float, high: float) -> Wave:
    return noise(seconds, 60, high) * jitter(seconds, 45, 0.8) * held(seconds, 0.04, seconds * 0.6)


def _warp() -> Wave:
    pitch = glide(0.45, 220, 700, 2600) * wobble(0.45, 28, 0.18)
    return echoing(tone(pitch, TRIANGLE) * held(0.45, 0.08, 0.2), wet=0.25)


def _swipe() -> Wave:
    return mix(*(after(0.035 * claw, whoosh(0.17, 600, 3600 - 500 * claw, 1300)) for claw in range(3)))


def _bite() -> Wave:
    snap = mix(1.5 * clack(520), after(0.025, 1.2 * clack(380)), rubble(0.12, 5))
    return mix(0.3 * whoosh(CONTACT, 250, 400, 900), after(CONTACT, snap))


def _squeeze() -> Wave:
    creak = band(tone(glide(0.5, 32, 48, 85) * jitter(0.5, 30, 0.15), SAW), 350, 1500)
    return mix(3 * creak * held(0.5, 0.1, 0.1), after(0.3, 0.6 * rubble(0.15, 4)))


def _psychic() -> Wave:
    minds = (tone(glide(0.8, pitch, pitch * 1.5, pitch) * wobble(0.8, 9, 0.05)) for pitch in (520, 551, 780))
    return echoing(mix(*minds) * held(0.8, 0.2, 0.3), wet=0.25)


def _drain() -> Wave:
    return tone(glide(0.5, 800, 130) * wobble(0.5, 16, 0.12), SAW[:5]) * held(0.5, 0.05, 0.2)


def _pulse() -> Wave:
    throb = tone(glide(0.7, 320, 90, 55), SAW[:12]) * wobble(0.7, 17, 0.7) * held(0.7, 0.02, 0.6)
    return echoing(mix(throb, 0.4 * whoosh(0.3, 400, 2500, 500)))


def _charge() -> Wave:
    return tone(glide(0.3, 170, 1100), SAW[:6]) * wobble(0.3, 32, 0.4) * held(0.3, 0.2, 0.06)


def _collapse() -> Wave:
    glass, masonry = 0.12 * tinkle(0.6, 14, 2600), 0.55 * rubble(1.5, 34)
    settling = after(0.55, 0.7 * thud(0.7, 45))
    return echoing(mix(0.8 * boom(0.9, 50), 0.6 * _grind(1.8, 380), glass, after(0.1, masonry), settling))


RECIPES: Recipes = {
    Sfx.FOOTFALL: (SOFT, lambda: mix(thud(0.36, 52), 0.08 * rubble(0.18, 4))),
    Sfx.SPLASH: (SOFT, _splash),
    Sfx.WINGBEAT: (SOFT - 2, lambda: whoosh(0.26, 160, 520, 180)),
    Sfx.DIG: (SOFT, lambda: mix(_grind(0.5, 300), 0.4 * rubble(0.4, 7))),
    Sfx.SCRAPE: (SOFT - 2, lambda: _grind(0.4, 1200)),
    Sfx.LEAP: (SOFT + 1, lambda: mix(thud(0.2, 65), 0.7 * whoosh(0.5, 250, 250, 1300))),
    Sfx.PLUMMET: (SOFT, lambda: mix(whoosh(0.55, 200, 1400, 300), 0.3 * chirp(0.55, 900, 300))),
    Sfx.WARP: (SOFT + 1, _warp),
    Sfx.SWIPE: (SOFT + 1, _swipe),
    Sfx.WHIP: (
        SOFT + 1,
        lambda: mix(0.5 * whoosh(0.19, 300, 300, 2600), after(CONTACT, puff(0.08, 900, 6000))),
    ),
    Sfx.BITE: (SOFT + 1, _bite),
    Sfx.SWING: (SOFT + 1, lambda: whoosh(0.28, 260, 220, 800, 300)),
    Sfx.STOMP: (MEDIUM, lambda: mix(0.3 * whoosh(0.18, 200, 700, 200), after(CONTACT, thud(0.6, 44)))),
    Sfx.GRAB: (SOFT + 1, lambda: mix(0.4 * whoosh(0.18, 300, 400, 1100), after(CONTACT, thud(0.14, 120)))),
    Sfx.SQUEEZE: (SOFT + 1, _squeeze),
    Sfx.GUST: (MEDIUM, lambda: mix(whoosh(0.7, 250, 300, 950, 400), 0.4 * whoosh(0.7, 30, 700, 1500, 800))),
    Sfx.PSYCHIC: (MEDIUM - 1, _psychic),
    Sfx.DRAIN: (SOFT + 1, _drain),
    Sfx.GOO: (
        SOFT + 1,
        lambda: mix(puff(0.16, 300, 2200, 0.01), chirp(0.14, 520, 90), bubbles(0.35, 7, 160)),
    ),
    Sfx.NET: (
        SOFT,
        lambda: mix(whoosh(0.3, 700, 1200, 3000), scatter(0.3, 9, lambda r: clack(700 + 300 * r))),
    ),
    Sfx.PULSE: (MEDIUM, _pulse),
    Sfx.SPRAY: (SOFT, lambda: noise(0.6, 900, 4500) * jitter(0.6, 35, 0.4) * held(0.6, 0.05, 0.3)),
    Sfx.CHARGE: (SOFT, _charge),
    Sfx.HIT: (MEDIUM, lambda: mix(thud(0.26, 85), 0.8 * puff(0.09, 600, 3500))),
    Sfx.HEAVY_HIT: (
        LOUD,
        lambda: echoing(mix(thud(0.5, 58), 0.9 * puff(0.18, 350, 3000), 0.3 * rubble(0.2, 5))),
    ),
    Sfx.DEFLECT: (SOFT + 1, lambda: mix(clang(410, 0.35), thud(0.12, 110))),
    Sfx.CRASH: (
        LOUD - 1,
        lambda: echoing(mix(thud(0.7, 46), 0.6 * puff(0.3, 200, 1800), 0.4 * rubble(0.5, 11))),
    ),
    Sfx.SIZZLE: (SOFT, lambda: mix(0.5 * puff(0.7, 2200, 6500, 0.04), 0.7 * sparks(0.5, 22))),
    Sfx.HEAL: (SOFT, lambda: phrase(bell, 0.3, "G5 B5 D6 G6")),
    Sfx.CRUMBLE: (MEDIUM - 1, lambda: mix(thud(0.3, 70), 0.7 * rubble(0.6, 14), 0.1 * tinkle(0.3, 5, 2600))),
    Sfx.COLLAPSE: (LOUD, _collapse),
}
