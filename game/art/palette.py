"""The colours that the whole game shares."""

Colour = tuple[int, int, int]

INK: Colour = (20, 16, 34)
PANEL: Colour = (34, 29, 54)
EDGE: Colour = (84, 74, 120)
EMPTY: Colour = (58, 50, 80)
FAINT: Colour = (120, 112, 146)
DIM: Colour = (160, 152, 186)
CREAM: Colour = (246, 236, 212)
WHITE: Colour = (255, 255, 255)
GOLD: Colour = (255, 200, 80)
RED: Colour = (232, 76, 72)
CYAN: Colour = (110, 226, 240)
GREEN: Colour = (120, 210, 110)

SIDES: tuple[Colour, ...] = (GREEN, (244, 104, 92), (200, 140, 244), (96, 176, 255), (250, 168, 64), CREAM)
# The same six hues, moved apart in lightness so that no kind of colour blindness confuses them.
_COLOUR_BLIND_SIDES: tuple[Colour, ...] = (
    (0, 190, 150),
    (226, 84, 20),
    (214, 150, 214),
    (50, 120, 250),
    (244, 220, 50),
    WHITE,
)
_sides = SIDES

# The outer glow and the bright body of each kind of beam.
ELEMENTS: dict[str, tuple[Colour, Colour]] = {
    "fire": ((214, 60, 40), (255, 176, 56)),
    "laser": ((226, 44, 140), (255, 150, 200)),
    "lightning": ((128, 96, 244), (255, 240, 130)),
    "nuclear": ((50, 130, 240), CYAN),
    "wind": ((120, 160, 176), (216, 240, 232)),
    "ice": ((96, 150, 226), (200, 240, 255)),
    "acid": ((60, 150, 56), (190, 244, 80)),
    "cold": ((84, 176, 196), (214, 250, 246)),
    "electricity": ((36, 110, 255), (255, 250, 90)),
    "radiation": ((16, 164, 110), (120, 255, 130)),
    "cosmic": ((104, 56, 220), (214, 170, 255)),
    "mystical": ((204, 64, 214), (255, 214, 120)),
    "physical": ((140, 104, 88), (206, 180, 150)),
}
# And of each technology that a home-made weapon may have.
TECHNOLOGIES: dict[str, tuple[Colour, Colour]] = {
    "forcegun": ((70, 60, 220), (130, 130, 255)),
    "freezegun": ((60, 160, 220), (130, 240, 255)),
    "gasgun": ((170, 160, 40), (240, 236, 90)),
    "poisongun": ((30, 140, 60), (110, 240, 70)),
    "psychegun": ((190, 50, 190), (255, 120, 230)),
    "stonebuster": ((200, 70, 30), (255, 140, 50)),
}
_PLAIN_BEAM = ((240, 150, 60), (255, 232, 160))


def colours_of(element: str) -> tuple[Colour, Colour]:
    """An element's or a technology's outer glow and bright body. Any other name gets plain ones."""
    return ELEMENTS.get(element) or TECHNOLOGIES.get(element, _PLAIN_BEAM)


def use_colour_blind_sides(wanted: bool) -> None:
    global _sides
    _sides = _COLOUR_BLIND_SIDES if wanted else SIDES


def side_colour(team: int) -> Colour:
    """Ask when drawing, and cache by the colour: the player can change it in mid-match."""
    return _sides[team % len(_sides)]


def shade(colour: Colour, by: float | tuple[float, float, float]) -> Colour:
    """The colour scaled by one factor, or by one for each channel."""
    factors = by if isinstance(by, tuple) else (by, by, by)
    red, green, blue = (max(0, min(255, int(value * k))) for value, k in zip(colour, factors, strict=True))
    return red, green, blue
