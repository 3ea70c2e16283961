"""The kinds that are dangerous to knock down. Each stands in a yard that shows its whole footprint."""

from pygame import Rect

from game.art.city.buildings import facades, roofs
from game.art.city.buildings.facades import UNLIT
from game.art.city.buildings.site import CONCRETE, PAINT_RED, PAINT_WHITE, STEEL, Site, dark_tone
from game.art.palette import CREAM, GOLD, INK, Colour, shade
from game.art.projection import RISE, Pixel

_TREFOIL = ".##...##. ####.#### ####.#### ....#.... ......... ...###... ..#####.."
_BOLT = "...## ..##. .##.. ##### ..##. .##.. ##..."
_SKULL = ".#####. ####### #..#..# ####### .##.##. .#####. .#.#.#."
_FLAME = "..#.. ..##. .###. ##### ##.## ##.## .###."
_POISON: Colour = (140, 214, 76)
_YARD_RISE = 3


def nuclear_plant(site: Site) -> None:
    _yard(site)
    unit = _unit(site)
    x, y = _spot(site, 0.76, 0.42)
    lid = site.drum(PAINT_WHITE, x, y, unit * 5 // 6 + 1, site.rise // 2)
    site.dome(PAINT_WHITE, x, lid.centery, unit * 5 // 6 + 1)
    _hall(site, site.part(0.56, 0.7, 0.96, 0.94), (150, 170, 190))
    x, y = _spot(site, 0.33, 0.62)
    radius = unit * 3 // 2
    colour = (208, 204, 204)
    height = max(site.rise + radius // 2, 2 * RISE)
    for up in range(height):
        waist = round(radius * (0.68 + 0.32 * ((up / height - 0.7) / 0.7) ** 2))
        site.rect(dark_tone(UNLIT), x - waist - 1, y - up, 2 * waist + 2, 1)
        site.hoop(colour, x, y - up, waist, 2)
    lip = site.drum(colour, x, y - height + 1, round(radius * 0.74), 1)
    site.oval(UNLIT, *lip.inflate(-4, -4))
    site.oval((110, 226, 170), *lip.inflate(-8, -8).move(0, 1))
    _warning(site, _TREFOIL, x, y - height // 3 + radius // 3)


def power_station(site: Site) -> None:
    brick = (172, 104, 88)
    roof, wall = site.block(brick, site.plot, site.rise)
    facades.tall_windows(site, wall, brick, ground_floor=True)
    deck, _ = roofs.flat_roof(site, roof, brick)
    roofs.sheet_roof(
        site, Rect(deck.x, deck.centery, deck.width, deck.bottom - deck.centery), (120, 128, 152)
    )
    count = max(1, min(4, deck.width // 18))
    for number in range(count):
        _chimney(site, deck.x + deck.width * (2 * number + 1) // (2 * count), deck.centery - 5, 4, 24)
    _warning(site, _BOLT, wall.centerx, wall.y + 2)


def refinery(site: Site) -> None:
    _yard(site)
    unit = _unit(site)
    _pipes(site, 0.3, (226, 150, 64))
    for across, share in ((0.14, 1.0), (0.36, 0.75), (0.58, 0.9)):
        x, y = _spot(site, across, 0.26)
        height = round(site.rise * share) + 4
        site.drum(STEEL, x, y, max(2, unit // 2), height)
        for up in range(5, height, RISE // 2):
            site.rect(GOLD if up % RISE else dark_tone(STEEL), x - unit // 2, y - up + 2, unit // 2 * 2, 1)
    x, y = _spot(site, 0.86, 0.26)
    _chimney(site, x, y, 2, site.rise + 6)
    top = y - site.rise - 7
    site.polygon((244, 110, 44), (x - 3, top - 2), (x + 1, top - 10), (x + 3, top - 3), (x, top))
    site.polygon((255, 226, 120), (x - 1, top - 2), (x, top - 5), (x + 1, top - 2))
    for across in (0.26, 0.74):
        x, y = _spot(site, across, 0.74)
        lid = site.drum(PAINT_WHITE, x, y, unit + 1, min(site.rise, 11))
        site.oval(shade(PAINT_WHITE, 0.8), *lid.inflate(-4, -4))
        site.oval(PAINT_WHITE, *lid.inflate(-6, -6))
        site.emblem(_FLAME, PAINT_RED, x - 1, lid.bottom + 5)


def chemical_plant(site: Site) -> None:
    _yard(site)
    unit = _unit(site)
    roof, wall = site.block(
        (150, 136, 176), site.part(0.06, 0.06, 0.6, 0.42), site.rise - _YARD_RISE, _YARD_RISE
    )
    facades.windows(site, wall, (150, 136, 176))
    roofs.cluttered_roof(site, roof, (150, 136, 176))
    _warning(site, _SKULL, wall.centerx, wall.y + 2)
    x, y = _spot(site, 0.8, 0.3)
    vat = site.drum(STEEL, x, y, unit * 3 // 4, site.rise * 2 // 3)
    site.oval(_POISON, *vat.inflate(-3, -3))
    _pipes(site, 0.56, (190, 110, 200))
    for across in (0.27, 0.73):
        x, y = _spot(site, across, 0.9)
        for leg in (x - unit + 1, x + unit - 3):
            site.rect(UNLIT, leg, y - unit, 2, unit)
        site.ball(_POISON, x, y - unit - 1, unit)


def space_center(site: Site) -> None:
    _yard(site)
    unit = _unit(site)
    x, y = _spot(site, 0.56, 0.6)
    site.oval(UNLIT, x - unit - 3, y - unit // 2 - 2, 2 * unit + 6, unit + 6)
    site.oval(GOLD, x - unit - 3, y - unit // 2 - 2, 2 * unit + 6, unit + 6, line=1)
    radius, height = max(2, unit // 2), site.rise + 8
    gantry = Rect(x - 2 * radius - 9, y - height, 7, height)
    site.fill(shade(PAINT_RED, 0.36), gantry)
    site.frame(PAINT_RED, *gantry)
    for top in range(gantry.y, gantry.bottom - 5, 5):
        site.line(PAINT_RED, (gantry.right - 1, top), (gantry.x, top), (gantry.right - 1, top + 5))
    for top in (gantry.y + 3, gantry.centery):
        site.rect(PAINT_RED, gantry.right, top, radius + 2, 2)
    for side in (-1, 1):
        booster = site.drum((236, 150, 72), x + side * (radius + 2), y, 2, height // 2)
        site.rect(CREAM, booster.x + 1, booster.y - 2, 2, 3)
    site.drum(PAINT_WHITE, x, y, radius, height)
    for up in range(RISE, height, RISE):
        site.column(UNLIT, x, y - up, radius, 2)
    for row in range(12):
        site.column(
            PAINT_RED if row < 7 else PAINT_WHITE,
            x,
            y - height - 11 + row,
            max(1, round(radius * (row / 11) ** 0.6)),
        )
    _hall(site, site.part(0.06, 0.78, 0.44, 0.94), (208, 214, 222))


def factory(site: Site) -> None:
    """Brick, with a saw-tooth roof and one chimney."""
    colour, metal = site.chance.choice(((172, 98, 84), (156, 112, 96))), (112, 118, 144)
    roof, wall = site.block(colour, site.plot, site.rise)
    facades.tall_windows(site, wall, colour, ground_floor=True)
    for y in range(roof.y, roof.bottom):
        site.rect(shade(metal, 0.8 + (y - roof.y) % 11 * 0.07), roof.x, y, roof.width, 1)
    for y in range(roof.y + 8, roof.bottom - 2, 11):
        site.rect(shade(metal, 0.44), roof.x, y, roof.width, 3)
        for x in range(roof.x + 1, roof.right - 3, 4):
            site.rect(site.chance.choice((facades.LAMPLIGHT, (96, 136, 176), (96, 136, 176))), x, y, 3, 2)
    site.frame(shade(colour, 1.1), *roof)
    _chimney(site, roof.right - 7, roof.y + 10, 4, 24)


def _yard(site: Site) -> None:
    slab, kerb = site.block(CONCRETE, site.plot, _YARD_RISE)
    roofs.flat_roof(site, slab, CONCRETE)
    site.fill(INK, kerb)
    for x in range(kerb.x, kerb.right - 2, 6):
        site.rect(GOLD, x, kerb.y, 3, kerb.height)


def _unit(site: Site) -> int:
    """The radius of a tank that suits the plot."""
    return max(3, min(20, site.width // 5, site.depth // 4))


def _spot(site: Site, across: float, down: float) -> Pixel:
    return round(site.width * across), round(site.depth * down) - _YARD_RISE


def _hall(site: Site, plot: Rect, colour: Colour) -> None:
    _, wall = site.block(colour, plot, 6, _YARD_RISE)
    for x in facades.spaced(wall.x + 1, wall.width - 3, 2, 4):
        site.rect(facades.LAMPLIGHT, x, wall.y + 2, 2, 2)


def _pipes(site: Site, down: float, colour: Colour) -> None:
    y = _spot(site, 0, down)[1]
    for top, paint in ((y + 2, colour), (y + 5, STEEL)):
        site.rect(paint, 3, top, site.width - 6, 1)
        site.rect(dark_tone(paint), 3, top + 1, site.width - 6, 1)


def _chimney(site: Site, x: int, y: int, radius: int, height: int) -> None:
    lid = site.drum(PAINT_WHITE, x, y, radius, height)
    for top in range(lid.bottom, y - 3, RISE):
        site.column(PAINT_RED, x, top, radius, RISE // 2)
    site.oval(INK, *lid.inflate(-2, -2))


def _warning(site: Site, emblem: str, x: int, y: int) -> None:
    site.disc(INK, x, y, 7)
    site.disc(GOLD, x, y, 6)
    site.emblem(emblem, INK, x, y)
