"""Roofs, which are most of what is seen of a city from above."""

from pygame import Rect

from game.art.city.buildings.facades import spaced
from game.art.city.buildings.site import PAINT_RED, STEEL, Site
from game.art.palette import CREAM, GOLD, Colour, shade

_CELL = 12  # pixels of roof that one piece of clutter takes
_MOST_GRIT = 600


def flat_roof(site: Site, roof: Rect, colour: Colour) -> tuple[Rect, Colour]:
    """A deck sunk behind a parapet. Returns the deck and its colour."""
    grey = site.chance.choice((84, 104, 124))
    felt = shade(
        ((colour[0] + grey) // 2, (colour[1] + grey) // 2, (colour[2] + grey) // 2), (0.84, 0.82, 0.94)
    )
    deck = roof.inflate(-4, -4)
    site.rect(shade(colour, 1.28), roof.x, roof.bottom - 1, roof.width, 1)
    site.fill(felt, deck)
    grit = min(_MOST_GRIT, deck.width * deck.height // 28)
    site.speckle([shade(felt, 0.92), shade(felt, 1.08)], grit, *deck)
    site.rect(shade(felt, 0.7), deck.x, deck.y, deck.width, min(2, deck.height))
    site.rect(shade(felt, 0.78), deck.x, deck.y, 1, deck.height)
    return deck, felt


def cluttered_roof(site: Site, roof: Rect, colour: Colour) -> None:
    deck, felt = flat_roof(site, roof, colour)
    kit = [_water_tank, _cooler, _stairhead, _skylight, _solar_panels, _planter, _vents, _cooler]
    site.chance.shuffle(kit)
    cells = [
        (x, y)
        for y in spaced(deck.y + 2, deck.height - 2, _CELL - 1, _CELL)
        for x in spaced(deck.x + 1, deck.width - 1, _CELL - 1, _CELL)
    ]
    for number, (x, y) in enumerate(cells):
        if site.chance.random() < 0.85:
            x, y = x + site.chance.randrange(3), y + site.chance.randrange(3)
            kit[number % len(kit)](site, x, y, shade(felt, 0.72))


def pitched_roof(site: Site, roof: Rect, tiles: Colour) -> None:
    """A tiled, hipped roof with its ridge from west to east."""
    ridge = roof.y + roof.height * 2 // 5
    hip = min(roof.width // 4, roof.height // 3)
    left, right, bottom = roof.x, roof.right - 1, roof.bottom - 1
    site.fill(shade(tiles, 0.92), roof)
    site.rect(shade(tiles, 1.14), left, roof.y, roof.width, ridge - roof.y)
    for row, y in enumerate(range(roof.y + 2, roof.bottom, 3)):
        seam = shade(tiles, 1.0 if y < ridge else 0.76)
        site.rect(seam, left, y, roof.width, 1)
        for x in range(left + row % 2 * 2, right, 4):
            site.rect(seam, x, y - 1)
    site.polygon(shade(tiles, 1.26), (left, roof.y), (left + hip, ridge), (left, bottom))
    site.polygon(shade(tiles, (0.62, 0.6, 0.72)), (right, roof.y), (right - hip, ridge), (right, bottom))
    site.line(shade(tiles, 1.42), (left, bottom), (left + hip, ridge), (right - hip, ridge))
    site.rect(shade(tiles, 0.5), left, bottom, roof.width, 1)


def sheet_roof(site: Site, roof: Rect, metal: Colour) -> None:
    """Corrugated iron with vents along its ridge."""
    ridge = roof.height * 2 // 5
    for y, rows, tone in ((roof.y, ridge, 1.12), (roof.y + ridge, roof.height - ridge, 0.88)):
        site.rect(shade(metal, tone), roof.x, y, roof.width, rows)
        for x in range(roof.x + 1, roof.right, 3):
            site.rect(shade(metal, tone * 0.86), x, y, 1, rows)
    site.speckle([(150, 96, 76)], roof.width // 4, roof.x, roof.bottom - 4, roof.width, 4)
    site.rect(shade(metal, 1.36), roof.x, roof.y + ridge, roof.width, 1)
    for x in spaced(roof.x + 2, roof.width - 4, 5, 11):
        site.rect(shade(metal, 0.6), x + 1, roof.y + ridge, 6, 3)
        site.rect(shade(STEEL, 0.66), x, roof.y + ridge - 1, 5, 3)
        site.rect(STEEL, x, roof.y + ridge - 3, 5, 2)
    site.rect(shade(metal, 1.3), roof.x, roof.bottom - 1, roof.width, 1)


def helipad(site: Site, deck: Rect) -> None:
    radius = min(13, deck.width // 2 - 2, deck.height // 2 - 2)
    x, y = deck.centerx, deck.centery + 1
    site.disc((62, 64, 88), x, y, radius)
    site.oval(GOLD, x - radius + 1, y - radius + 1, 2 * radius - 2, 2 * radius - 2, line=1)
    site.emblem("##..## ##..## ##..## ###### ###### ##..## ##..## ##..##", CREAM, x, y)


def mast(site: Site, x: int, y: int, height: int) -> None:
    site.rect(STEEL, x, y - height, 1, height)
    site.rect(shade(STEEL, 0.7), x - 1, y - height // 3, 3, height // 3)
    site.rect(PAINT_RED, x, y - height, 1, 2)


def _water_tank(site: Site, x: int, y: int, shadow: Colour) -> None:
    site.oval(shadow, x + 2, y + 4, 9, 5)
    for leg in (x, x + 6):
        site.rect((58, 46, 60), leg, y + 5, 1, 3)
    site.rect((112, 72, 64), x, y - 1, 7, 7)
    site.rect((156, 104, 78), x + 1, y - 1, 2, 7)
    site.rect((74, 52, 58), x, y + 3, 7, 1)
    site.polygon((204, 148, 104), (x - 1, y), (x + 3, y - 3), (x + 7, y))


def _cooler(site: Site, x: int, y: int, shadow: Colour) -> None:
    site.rect(shadow, x + 2, y + 2, 7, 6)
    site.rect((108, 108, 132), x, y, 7, 7)
    site.rect(STEEL, x, y, 7, 5)
    site.emblem(".#. ### .#.", (76, 76, 102), x + 3, y + 2)


def _stairhead(site: Site, x: int, y: int, shadow: Colour) -> None:
    site.rect(shadow, x + 2, y + 2, 9, 7)
    site.rect(shade(shadow, 1.24), x, y + 3, 8, 5)
    site.rect(shade(shadow, 2.1), x, y - 2, 8, 5)
    site.rect((44, 40, 64), x + 2, y + 4, 2, 4)


def _skylight(site: Site, x: int, y: int, shadow: Colour) -> None:
    site.rect(shadow, x, y + 1, 9, 6)
    for pane in (x + 1, x + 5):
        site.rect((238, 196, 124), pane, y + 2, 3, 4)
        site.rect((255, 232, 170), pane, y + 2, 3, 1)


def _solar_panels(site: Site, x: int, y: int, shadow: Colour) -> None:
    for top in (y, y + 4):
        site.rect(shadow, x + 1, top + 1, 9, 3)
        site.rect((50, 76, 136), x, top, 9, 3)
        site.rect((118, 158, 208), x, top, 9, 1)


def _planter(site: Site, x: int, y: int, shadow: Colour) -> None:
    site.rect(shadow, x + 1, y + 3, 9, 5)
    site.rect((134, 92, 72), x, y + 2, 9, 5)
    site.rect((62, 120, 78), x, y + 1, 9, 4)
    site.speckle([(120, 174, 92), (120, 174, 92), (244, 160, 180)], 7, x, y, 9, 4)


def _vents(site: Site, x: int, y: int, shadow: Colour) -> None:
    for left, top in ((x, y), (x + 5, y + 3)):
        site.rect(shadow, left + 1, top + 3, 4, 2)
        site.rect(shade(STEEL, 0.66), left, top + 1, 3, 3)
        site.rect(STEEL, left, top, 3, 2)
