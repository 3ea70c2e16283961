"""The tall kinds."""

import math

from pygame import Rect

from game.art.city.buildings import facades, roofs
from game.art.city.buildings.everyday import CLADDING, GLASS
from game.art.city.buildings.facades import LAMPLIGHT, spaced
from game.art.city.buildings.site import CONCRETE, PAINT_RED, PAINT_WHITE, Site, dark_tone
from game.art.palette import CREAM, GOLD, INK, Colour, shade
from game.art.projection import RISE

COPPER: Colour = (88, 152, 138)
_SPIRED_FROM = 10 * RISE
_WIDEST_CAP = 30


def skyscraper(site: Site) -> None:
    colour, glass = site.chance.choice(CLADDING), site.chance.choice(GLASS)
    roof, wall = site.block(colour, site.plot, site.rise)
    facades.glazing(site, wall, glass)
    for x in spaced(wall.x, wall.width - 1, 1, 16)[1:-1] or (wall.centerx,):
        site.rect(shade(colour, 0.96), x, wall.y + 1, 1, wall.height - RISE)
    facades.doorway(site, wall, colour)
    deck, _ = roofs.flat_roof(site, roof, colour)
    if site.rise < _SPIRED_FROM and min(deck.size) >= 24:
        roofs.helipad(site, deck)
        roofs.mast(site, deck.x + 2, deck.y + 4, 12)
        return
    top = deck
    for _ in range(2):
        top, crown = site.block(colour, top.inflate(-top.width // 3, -top.height // 3), 6)
        for x in spaced(crown.x + 1, crown.width - 3, 1, 2):
            site.rect(GOLD, x, crown.y + 2, 1, 3)
        roofs.flat_roof(site, top, colour)
    roofs.mast(site, top.centerx, top.centery + 1, 20)


def tower(site: Site) -> None:
    """Stone, with a clock and a copper cap."""
    colour = site.chance.choice(((208, 184, 150), (196, 150, 126)))
    roof, wall = site.block(colour, site.plot, site.rise)
    facades.tall_windows(site, wall, colour)
    facades.doorway(site, wall, colour)
    for x in (wall.x, wall.right - 3):
        site.rect(
            shade(colour, 0.98 if x == wall.x else 0.56),
            x,
            wall.y + 1,
            3 if x > wall.x else 2,
            wall.height - 1,
        )
    if wall.height >= 3 * RISE and wall.width > 20:
        site.rect(shade(colour, 0.88), wall.centerx - 9, wall.y + 1, 17, 18)
        clock(site, wall.centerx - 1, wall.y + 10, 7)
    cap, _ = roofs.flat_roof(site, roof, colour)
    if max(cap.size) > _WIDEST_CAP:
        side = min(_WIDEST_CAP, min(cap.size) * 3 // 4)
        cap, belfry = site.block(colour, cap.inflate(side - cap.width, side - cap.height), 8)
        for x in spaced(belfry.x + 1, belfry.width - 3, 2, 4):
            site.rect(LAMPLIGHT, x, belfry.y + 3, 2, 4)
    apex = cap.centerx, cap.centery - min(12, cap.height // 3)
    left, right, top, bottom = cap.x, cap.right - 1, cap.y, cap.bottom - 1
    site.fill(shade(COPPER, 1.1), cap)
    site.polygon(shade(COPPER, 1.26), (left, top), apex, (left, bottom))
    site.polygon(dark_tone(COPPER), (right, top), apex, (right, bottom))
    site.polygon(shade(COPPER, 0.84), (left, bottom), apex, (right, bottom))
    for x in range(left + 4, right - 1, 5):
        site.line(shade(COPPER, 0.7), apex, (x, bottom))
    site.line(shade(COPPER, 1.44), apex, (left, bottom))
    site.rect(GOLD, apex[0], apex[1] - 7, 1, 8)


def slim_tower(site: Site) -> None:
    """A red and white lattice with a viewing deck."""
    pad, _ = site.block(CONCRETE, site.plot, 2)
    roofs.flat_roof(site, pad, CONCRETE)
    x, foot = pad.centerx, pad.bottom - 4
    length = site.rise + site.depth // 2 - 4
    splay = min(site.width // 2 - 4, 20)

    def half_width(up: int) -> int:
        return 2 + round(splay * math.pow(1 - up / length, 1.9))

    for up in range(length):
        paint = PAINT_WHITE if up // RISE % 3 == 2 else shade(PAINT_RED, 1.14)
        half, y = half_width(up), foot - up
        arch = round((half - 3) * (1 - (up / 7) ** 2)) if up < 7 else 0
        for across in range(-half, half):
            if abs(across + 0.5) < arch:
                continue
            leg = abs(across + 0.5) > half - (2 if half > 4 else 1)
            strut = leg or up % RISE == 0 or (across + up) % 4 == 0 or (across - up) % 4 == 0
            tone = (1 if across < 0 else 0.74) if strut else 0.34
            site.rect(shade(paint, tone), x + across, y)
    for share in (0.42, 0.76):
        up = round(length * share)
        half = min(half_width(up) + 3, site.width // 2)
        _, deck = site.block(PAINT_WHITE, Rect(x - half, foot - up - 3, 2 * half, 3), 5)
        site.rect(INK, deck.x, deck.y + 1, deck.width, 2)
        for pane in range(deck.x + 1, deck.right - 1, 2):
            site.rect(LAMPLIGHT, pane, deck.y + 1, 1, 2)
    roofs.mast(site, x, foot - length + 1, 12)


def lighthouse(site: Site) -> None:
    pad, _ = site.block(CONCRETE, site.plot, 2)
    x, foot, radius = pad.centerx, pad.centery + 3, min(8, min(pad.size) // 2 - 1)
    for up in range(site.rise - 4):
        paint = PAINT_RED if up // (RISE // 2) % 4 > 1 else PAINT_WHITE
        site.column(paint, x, foot - up, radius - 2 * up // site.rise)
    top = foot - site.rise + 4
    site.rect(dark_tone(CONCRETE), x - radius, top - 1, 2 * radius, 2)
    site.column((255, 236, 150), x, top - 6, 3, 5)
    site.polygon(PAINT_RED, (x - 5, top - 7), (x - 1, top - 11), (x, top - 11), (x + 4, top - 7))


def clock(site: Site, x: int, y: int, radius: int) -> None:
    site.disc((70, 56, 70), x, y, radius)
    site.disc(CREAM, x, y, radius - 1)
    site.line(INK, (x, y - radius + 2), (x, y), (x + radius // 2 - 1, y))
