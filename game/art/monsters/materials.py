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
    PALE = auto()  # the belly's colour, without its bands
    RIND = auto()
    WING = auto()
    STEEL = auto()
    AUGER = auto()
    BRAIN = auto()
    BLOOD = auto()
    FUME = auto()
    EARTH = auto()
    FOAM = auto()
    SILK = auto()
    GOO = auto()
    VENOM = auto()
    WARMER = auto()  # the skin's colour, turned one way round the wheel
    COOLER = auto()  # and the other
    EYE = auto()  # this and all that follow give their own light
    GLOW = auto()
    FIELD = auto()
    HALO = auto()
    FIRE = auto()
    LASER = auto()
    LIGHTNING = auto()
    NUCLEAR = auto()
    WIND = auto()
    ICE = auto()
    ACID = auto()
    LAVA = auto()
    COLD = auto()
    ELECTRICITY = auto()
    RADIATION = auto()
    COSMIC = auto()
    MYSTICAL = auto()
    PHYSICAL = auto()
    GHOST = auto()


# A ramp is the outline and then five tones, dark to light.
OUTLINE, DARKEST, LIGHTEST = 0, 1, 5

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
    Material.STEEL: (176, 190, 212),
    Material.AUGER: (196, 208, 226),
    Material.BRAIN: (255, 150, 176),
    Material.BLOOD: (232, 40, 64),
    Material.FUME: (214, 240, 84),
    Material.EARTH: (142, 102, 70),
    Material.SILK: (240, 234, 220),
    Material.GOO: (255, 176, 48),
    Material.VENOM: (196, 84, 240),
}
_LIGHTS: dict[Material, tuple[Colour, Colour]] = {
    Material.FIELD: ((40, 170, 200), (140, 255, 236)),
    Material.HALO: ((236, 160, 60), (255, 240, 170)),
    Material.GHOST: ((96, 170, 190), (206, 255, 240)),
    Material.LAVA: ((150, 24, 30), (255, 96, 32)),
} | {Material[name.upper()]: colours for name, colours in ELEMENTS.items()}
_FOAM: list[Colour] = [(84, 150, 200), *[(150, 206, 232)] * 2, *[(214, 240, 248)] * 2, WHITE]
_BLUE, _YELLOW = 0.68, 0.14
# Each tone's brightness, and how far it leans to blue (or, below zero, to yellow).
_TONES = ((0.42, 0.16), (0.62, 0.08), (0.84, 0.0), (1.05, -0.05), (1.3, -0.13))


def mix(a: Colour, b: Colour, share: float) -> Colour:
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b, strict=True))
    return red, green, blue


@lru_cache(maxsize=256)
def lit_ramp(colour: Colour) -> list[Colour]:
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
        tones.append(mix(tone, (44, 32, 84), max(0, lean) * 1.2))
    return [mix(tones[0], INK, 0.72), *tones]


def light_ramp(outer: Colour, inner: Colour) -> list[Colour]:
    return [shade(outer, 0.35), shade(outer, 0.6), outer, mix(outer, inner, 0.55), inner, WHITE]


def _turned(colour: Colour, turn: float) -> Colour:
    hue, saturation, value = colorsys.rgb_to_hsv(*(channel / 255 for channel in colour))
    red, green, blue = colorsys.hsv_to_rgb((hue + turn) % 1, max(saturation, 0.5), max(value, 0.75))
    return round(255 * red), round(255 * green), round(255 * blue)


def light_of(element: str) -> Material:
    """What shines in an element's colour. An unknown one shines like the eyes."""
    return Material[element.upper()] if element in ELEMENTS or element == "lava" else Material.EYE


def parse_colour(text: str, field: str) -> Colour:
    if not re.fullmatch(r"#[0-9a-fA-F]{6}", text):
        raise InputError(f"A monster's {field} colour must look like '#3f8c5c', not {text!r}.")
    red, green, blue = bytes.fromhex(text[1:])
    return red, green, blue


@lru_cache(maxsize=64)
def palette(look: Look, element: str) -> NDArray[np.uint8]:
    """RGBA indexed by [material, tone]. Without a known element, lights take the eyes' colour."""
    skin, belly = parse_colour(look.skin, "skin"), parse_colour(look.belly, "belly")
    accent, eye = parse_colour(look.accent, "accent"), parse_colour(look.eye, "eye")
    colours = _FIXED | {
        Material.SKIN: skin,
        Material.FLESH: skin,
        Material.BELLY: belly,
        Material.CAP: belly,
        Material.PALE: belly,
        Material.RIND: accent,
        Material.WING: accent,
        Material.WARMER: _turned(skin, -0.14),
        Material.COOLER: _turned(skin, 0.2),
        Material.ACCENT: accent,
        Material.VINE: accent,
        Material.WEB: accent,
        Material.PLATE: mix(skin, (124, 146, 184), 0.85),
    }
    ramps = {material: lit_ramp(colour) for material, colour in colours.items()}
    ramps[Material.EYE] = light_ramp(shade(eye, (0.85, 0.62, 0.55)), eye)
    ramps |= {material: light_ramp(*light) for material, light in _LIGHTS.items()}
    ramps[Material.GLOW] = ramps[light_of(element)]
    ramps[Material.LAVA][LIGHTEST] = (255, 190, 64)
    ramps[Material.FOAM] = _FOAM
    return np.array([[(*tone, 255) for tone in ramps[material]] for material in Material], np.uint8)
