"""What toys are painted with. A picture holds paints and tones, so each side only needs a new palette."""

from enum import IntEnum, auto
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.art.monsters.materials import light_ramp, lit_ramp, mix
from game.art.palette import INK, TECHNOLOGIES, Colour

TONES = 6  # the outline, then five from dark to light


class Paint(IntEnum):
    CLEAR = 0
    SIDE = auto()  # the side's colour
    HULL = auto()  # and a drab of it
    STEALTH = auto()
    STEEL = auto()
    IRON = auto()
    RUBBER = auto()
    CANVAS = auto()
    WOOD = auto()
    WHITE = auto()
    RED = auto()
    BLUE = auto()
    YELLOW = auto()
    ORANGE = auto()
    PINK = auto()
    FAIR = auto()
    TAN = auto()
    SOOT = auto()
    GLASS = auto()
    FORCEGUN = auto()
    FREEZEGUN = auto()
    GASGUN = auto()
    POISONGUN = auto()
    PSYCHEGUN = auto()
    STONEBUSTER = auto()
    PLASMA = auto()  # this and all that follow give their own light
    ALARM = auto()
    BEACON = auto()
    BLADE = auto()  # and from here on have no outline
    FLAME = auto()
    FIELD = auto()
    FOAM = auto()
    SMOKE = auto()


_COLOURS: dict[Paint, Colour] = {
    Paint.STEEL: (184, 194, 212),
    Paint.IRON: (112, 118, 140),
    Paint.RUBBER: (58, 54, 74),
    Paint.CANVAS: (214, 194, 146),
    Paint.WOOD: (150, 98, 60),
    Paint.WHITE: (244, 240, 236),
    Paint.RED: (226, 52, 52),
    Paint.BLUE: (64, 100, 210),
    Paint.YELLOW: (255, 208, 56),
    Paint.ORANGE: (250, 132, 40),
    Paint.PINK: (255, 120, 186),
    Paint.FAIR: (244, 192, 156),
    Paint.TAN: (176, 116, 80),
    Paint.SOOT: (78, 66, 78),
    Paint.GLASS: (130, 214, 244),
    Paint.BLADE: (200, 204, 220),
    Paint.SMOKE: (128, 118, 134),
} | {Paint[name.upper()]: body for name, (_, body) in TECHNOLOGIES.items()}
_LIGHTS: dict[Paint, tuple[Colour, Colour]] = {
    Paint.PLASMA: ((40, 170, 220), (140, 250, 255)),
    Paint.ALARM: ((230, 30, 50), (255, 90, 90)),
    Paint.BEACON: ((40, 90, 255), (110, 170, 255)),
    Paint.FLAME: ((226, 70, 36), (255, 214, 84)),
    Paint.FIELD: ((40, 170, 200), (140, 255, 236)),
    Paint.FOAM: ((120, 180, 214), (214, 240, 248)),
}


@lru_cache(maxsize=32)
def palette(side: Colour) -> NDArray[np.uint32]:
    """Packed RGBA, indexed by paint * TONES + tone."""
    own = {
        Paint.SIDE: side,
        Paint.HULL: mix(side, (104, 106, 100), 0.5),
        Paint.STEALTH: mix(side, (46, 42, 70), 0.88),
    }
    ramps = {paint: [INK, *lit_ramp(colour)[1:]] for paint, colour in (_COLOURS | own).items()}
    ramps |= {paint: light_ramp(*light) for paint, light in _LIGHTS.items()}
    tones = [(*tone, 255) for paint in list(Paint)[1:] for tone in ramps[paint]]
    return np.array([(0, 0, 0, 0)] * TONES + tones, np.uint8).view(np.uint32).ravel()
