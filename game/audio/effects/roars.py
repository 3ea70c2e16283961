"""A roar is a throat, from the body plan, heard through a mouth, from the head. Features add to it."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from game.audio.cues import Roar
from game.audio.effects.beams import beam
from game.audio.effects.ingredients import bubbles, clack, clang, tinkle, whoosh
from game.audio.synth import (
    SAW,
    Wave,
    after,
    drive,
    echoing,
    glide,
    held,
    jitter,
    line,
    mix,
    noise,
    scatter,
    shaped,
    tone,
    unit,
    wobble,
)
from game.rules.looks import Part


class Throat(NamedTuple):
    pitches: tuple[float, ...]
    rattle: float  # beats a second
    rasp: float  # how deeply it rattles
    breath: float


class Mouth(NamedTuple):
    formants: tuple[float, float, float]  # its resonances when wide open
    pitch: float = 1.0
    warble: float = 0.0
    metal: float = 0.0  # the pitch of a ring modulator


THROATS = {
    "saurian": Throat((120, 250, 270, 255, 215, 130), 38, 0.7, 0.45),
    "arthropod": Throat((380, 520, 470, 560, 400), 23, 1.0, 0.5),
    "plant": Throat((62, 78, 110, 92, 58), 13, 0.9, 0.35),
    "ray": Throat((170, 210, 400, 440, 300), 5, 0.2, 0.15),
    "ape": Throat((95, 175, 120, 185, 165, 90), 29, 0.6, 0.4),
    "serpent": Throat((210, 170, 150, 110), 47, 0.4, 1.5),
    "bird": Throat((430, 760, 700, 620, 380), 58, 0.6, 0.25),
    "moth": Throat((560, 720, 560, 780, 620), 17, 0.8, 0.2),
    "robot": Throat((82, 165, 165, 165, 165, 70), 60, 0.3, 0.08),
    "blob": Throat((105, 70, 125, 66, 95, 52), 9, 0.9, 0.25),
    "hand": Throat((58, 74, 78, 70, 49), 20, 0.5, 0.6),
    "beast": Throat((90, 160, 150, 115, 72), 31, 0.9, 0.7),
}
MOUTHS = {
    "angler": Mouth((800, 1350, 2700)),
    "stalks": Mouth((480, 2100, 3200), 1.12, 0.05),
    "morel": Mouth((400, 850, 2300), 0.92, 0.02),
    "cyclops": Mouth((600, 1000, 2500), 0.96),
    "beak": Mouth((950, 1900, 3400), 1.2),
    "lamprey": Mouth((380, 2300, 3700), 1.04, 0.03),
    "owl": Mouth((350, 720, 2200), 1.1, 0.07),
    "crater": Mouth((680, 1050, 1900), 0.82),
    "telly": Mouth((650, 1700, 2900), 1.0, 0.0, 310),
    "dollop": Mouth((450, 1150, 2100), 0.9, 0.11),
    "idol": Mouth((520, 880, 2600), 0.85, 0.0, 47),
    "gourd": Mouth((560, 1550, 2400), 0.94, 0.015),
}
_LAYERS: dict[tuple[Part, ...], Callable[[], Wave]] = {
    (Part.SLIME, Part.SUCKERS, Part.FINS): lambda: bubbles(0.9, 16, 180),
    (Part.PLATES, Part.SHIELD, Part.DRILL, Part.SPRINGS): lambda: clang(190, 1.0),
    (Part.SPIKES, Part.SPROUTS, Part.HORNS): lambda: scatter(0.8, 19, lambda r: clack(500 + 400 * r)),
    (Part.WINGS,): lambda: mix(*(after(0.3 * beat, whoosh(0.26, 160, 520, 180)) for beat in range(3))),
    (Part.CLOUD, Part.FANGS): lambda: whoosh(1.0, 1200, 3500, 4500),
    (Part.BRAIN, Part.HALO, Part.EYES, Part.WARD): lambda: tinkle(0.8, 9, 1200),
}
_HARMONY = (1.19, 0.75, 1.5)  # of the extra heads


def roar(voice: Roar) -> Wave:
    throat, mouth = THROATS[voice.plan], MOUTHS[voice.head]
    seconds = 1.4 if voice.dying else 1.05
    bulk = min(12, sum(feature.level for feature in voice.features))
    pitch = glide(seconds, *throat.pitches) * mouth.pitch * 0.985**bulk
    pitch *= wobble(seconds, 8, mouth.warble) * jitter(seconds, 55, 0.05 * throat.rasp)
    if voice.dying:
        pitch *= glide(seconds, 1.15, 0.9, 0.45)
    layers = [_cry(pitch, seconds, throat, mouth)]
    for feature in voice.features:
        if feature.part is Part.HEADS:
            for place, interval in enumerate(_HARMONY[: feature.level], 1):
                layers.append(after(0.07 * place, 0.6 * _cry(pitch * interval, seconds, throat, mouth)))
    if element := next((each.detail for each in voice.features if each.part is Part.EMITTER), None):
        layers.append(after(0.25, 0.18 * unit(beam(element))))
    grown = {feature.part for feature in voice.features}
    layers += [0.16 * unit(layer()) for parts, layer in _LAYERS.items() if grown.intersection(parts)]
    return echoing(mix(*layers), 0.8, 0.2)


def _cry(pitch: Wave, seconds: float, throat: Throat, mouth: Mouth) -> Wave:
    # The half-pitch voice is the growl of a throat that is forced too hard.
    cords = tone(pitch, SAW) + 0.5 * tone(pitch * 1.013, SAW) + 0.7 * throat.rasp * tone(pitch / 2, SAW)
    source = unit(cords) + throat.breath * noise(seconds, 200, 4500)
    source *= 1 + 0.7 * throat.rasp * tone(throat.rattle * jitter(seconds, 12, 0.25))
    if mouth.metal:
        source *= 0.3 + tone(glide(seconds, mouth.metal))
    gape = line(seconds, 0, 0.9, 1, 1, 0.6, 0)
    cry = gape * _through(source, mouth, 1.0) + 0.7 * (1 - gape) * _through(source, mouth, 0.55)
    return drive(cry, 1.3) * held(seconds, 0.08, seconds * 0.4)


def _through(source: Wave, mouth: Mouth, openness: float) -> Wave:
    def response(hertz: Wave) -> Wave:
        peaks = [1 / (1 + (7 * np.log(hertz / (formant * openness))) ** 2) for formant in mouth.formants]
        return mix(*peaks, 0.3 / (1 + (hertz / 300) ** 2))

    return unit(shaped(source, response))
