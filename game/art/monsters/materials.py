"""What bodies are made of, and the ramp of colours for each material."""

import colorsys
import re
from enum import IntEnum, auto
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.art.palette import ELEMENTS, INK, WHITE, Colour, shade
from game.errors import InputError
from game.rules.looks import Look


class Material(IntEnum):
    SKIN = 0  # wears the hide
    FLESH = auto()  # the skin's colour, bare
    BELLY = auto()
    ACCENT = auto()
    WEB = auto()
    VINE = auto()
    CAP = auto()
    BONE = auto()  # teeth and claws, too small for shadows
    IVORY = auto()
    MOUTH = auto()
    DARK = auto()
    PLATE = auto()
    STONE = auto()
    TRIM = auto()
    ROOF = auto()
    BRASS = auto()
    CLOUD = auto()
    SLIME = auto()
    LEAF = auto()
    BLOOM = auto()
    EYE = auto()
    GLOW = auto()


# A ramp is the outline and then five tones, dark to light.
OUTLINE, DARKEST, LIGHTEST = 0, 1, 5
LUMINOUS = (Material.EYE, Material.GLOW)

_FIXED: dict[Material, Colour] = {
    Material.BONE: (238, 228, 200),
    Material.IVORY: (255, 248, 236),
    Material.MOUTH: (132, 30, 62),
    Material.DARK: (30, 20, 44),
    Material.STONE: (176, 168, 164),
    Material.TRIM: (226, 216, 196),
    Material.ROOF: (66, 164, 144),
    Material.BRASS: (255, 204, 72),
    Material.CLOUD: (140, 146, 178),
    Material.SLIME: (208, 244, 84),
    Material.LEAF: (88, 170, 64),
    Material.BLOOM: (226, 96, 156),
}
_BLUE, _YELLOW = 0.68, 0.14
# Each tone's brightness, and how far it leans to blue (or, below zero, to yellow).
_TONES = ((0.42, 0.16), (0.62, 0.08), (0.84, 0.0), (1.05, -0.05), (1.3, -0.13))


def _mix(a: Colour, b: Colour, share: float) -> Colour:
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b, strict=True))
    return red, green, blue


def _ramp(colour: Colour) -> list[Colour]:
    hue, saturation, value = colorsys.rgb_to_hsv(*(channel / 255 for channel in colour))
    tones = []
    for brightness, lean in _TONES:
        turn = ((_BLUE if lean > 0 else _YELLOW) - hue + 0.5) % 1 - 0.5
        red, green, blue = colorsys.hsv_to_rgb(
            (hue + turn * abs(lean) * 1.4) % 1,
            min(1, saturation * (1 + lean * 1.8)),
            min(1, value * brightness),
        )
        tone = round(255 * red), round(255 * green), round(255 * blue)
        tones.append(_mix(tone, (44, 32, 84), max(0, lean) * 1.2))
    return [_mix(tones[0], INK, 0.72), *tones]


def _light(outer: Colour, inner: Colour) -> list[Colour]:
    return [shade(outer, 0.35), shade(outer, 0.6), outer, _mix(outer, inner, 0.55), inner, WHITE]


def _parse(text: str, field: str) -> Colour:
    if not re.fullmatch(r"#[0-9a-fA-F]{6}", text):
        raise InputError(f"A monster's {field} colour must look like '#3f8c5c', not {text!r}.")
    red, green, blue = bytes.fromhex(text[1:])
    return red, green, blue


@lru_cache(maxsize=64)
def palette(look: Look, element: str) -> NDArray[np.uint8]:
    """RGBA indexed by [material, tone]. Without a known element, lights take the eyes' colour."""
    skin, belly = _parse(look.skin, "skin"), _parse(look.belly, "belly")
    accent, eye = _parse(look.accent, "accent"), _parse(look.eye, "eye")
    colours = _FIXED | {
        Material.SKIN: skin,
        Material.FLESH: skin,
        Material.BELLY: belly,
        Material.CAP: belly,
        Material.ACCENT: accent,
        Material.VINE: accent,
        Material.WEB: accent,
        Material.PLATE: _mix(skin, (124, 146, 184), 0.85),
    }
    ramps = {material: _ramp(colour) for material, colour in colours.items()}
    ramps[Material.EYE] = _light(shade(eye, (0.85, 0.62, 0.55)), eye)
    ramps[Material.GLOW] = _light(*ELEMENTS[element]) if element in ELEMENTS else ramps[Material.EYE]
    return np.array([[(*tone, 255) for tone in ramps[material]] for material in Material], np.uint8)
