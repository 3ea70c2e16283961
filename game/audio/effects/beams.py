"""A beam for each element and damage type."""

from collections.abc import Callable

from game.audio.effects.ingredients import bubbles, chirp, phrase, rubble, sparks, thud, tinkle
from game.audio.instruments import bell, puff
from game.audio.synth import (
    SAW,
    SQUARE,
    Wave,
    after,
    drive,
    echoing,
    glide,
    held,
    jitter,
    mix,
    noise,
    rush,
    tone,
    wobble,
)

_LONG = 0.62  # seconds


def _fire() -> Wave:
    flames = noise(_LONG, 70, 500) * jitter(_LONG, 28, 0.6) + 0.5 * rush(glide(_LONG, 600, 1500, 800), 800)
    return mix(flames, 0.7 * sparks(_LONG, 17))


def _laser() -> Wave:
    pitch = glide(_LONG, 2800, 950, 800, 740, 700, 660)
    return mix(tone(pitch, SAW[:4]), 0.7 * tone(pitch * 1.015, SQUARE[:3]), 0.3 * tone(pitch / 4))


def _lightning() -> Wave:
    arcs = noise(_LONG, 900, 6000) * jitter(_LONG, 70, 1) ** 3 / 4
    return mix(1.5 * puff(0.1, 400, 7000), arcs, after(0.08, 1.2 * puff(0.6, 50, 260, 0.05)))


def _electricity() -> Wave:
    mains = drive(tone(120 * jitter(_LONG, 50, 0.06), SAW) + tone(glide(_LONG, 181), SQUARE), 4)
    return mix(mains * jitter(_LONG, 36, 0.6), sparks(_LONG, 26))


def _nuclear() -> Wave:
    pitch = glide(_LONG, 70, 105, 110, 98)
    core = drive(tone(pitch, SAW) + tone(pitch * 1.51, SAW), 2)
    return mix(core, 0.6 * rush(glide(_LONG, 900, 2600, 2200), 350))


def _radiation() -> Wave:
    throb = tone(glide(_LONG, 233), SQUARE[:5]) * tone(glide(_LONG, 70, 95)) * wobble(_LONG, 11, 0.6)
    return mix(throb, 1.3 * sparks(_LONG, 44))


def _wind() -> Wave:
    return mix(rush(glide(_LONG, 350, 900, 500), 260), 0.6 * rush(glide(_LONG, 800, 1500, 1000), 25))


def _ice() -> Wave:
    return mix(0.35 * noise(_LONG, 3000, 7500), tinkle(_LONG, 22, 2100), 0.8 * rubble(0.12, 4))


def _cold() -> Wave:
    return mix(
        rush(glide(_LONG, 2600, 1500), 60), 0.5 * noise(_LONG, 1500, 5000), 0.4 * tinkle(_LONG, 7, 2800)
    )


def _acid() -> Wave:
    return mix(bubbles(_LONG, 26, 220), 0.3 * noise(_LONG, 2500, 6500) * jitter(_LONG, 20, 0.5))


def _cosmic() -> Wave:
    orbit = wobble(_LONG, 7, 0.12)
    return mix(*(tone(glide(_LONG, pitch, pitch * 3) * orbit, SAW[:3]) for pitch in (130, 196, 294, 441)))


def _mystical() -> Wave:
    choir = (tone(pitch * wobble(_LONG, 6, 0.012), (1, 0.6, 0.2)) for pitch in (330, 415, 523))
    return mix(0.35 * mix(*choir), phrase(bell, 0.5, "E5 F#5 G#5 A#5 C6 D6 E6"))


def _physical() -> Wave:
    force = rush(glide(_LONG, 1100, 260), 300) * wobble(_LONG, 24, 0.7)
    return mix(1.3 * thud(0.3, 70), force, 0.5 * chirp(_LONG, 200, 70, harmonics=SAW[:6]))


BEAMS: dict[str, Callable[[], Wave]] = {
    "fire": _fire,
    "laser": _laser,
    "lightning": _lightning,
    "nuclear": _nuclear,
    "wind": _wind,
    "ice": _ice,
    "acid": _acid,
    "cold": _cold,
    "electricity": _electricity,
    "radiation": _radiation,
    "cosmic": _cosmic,
    "mystical": _mystical,
    "physical": _physical,
}


def beam(element: str) -> Wave:
    """A beam with no element is plain force."""
    envelope = held(_LONG, 0.015, 0.25)
    wave = mix(BEAMS.get(element, _physical)(), 0 * envelope)[: len(envelope)]
    return echoing(wave * envelope)
