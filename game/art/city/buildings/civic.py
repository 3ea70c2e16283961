"""The public kinds: where a city governs, cheers, studies and travels."""

import math

from pygame import Rect

from game.art.city.buildings import facades, roofs
from game.art.city.buildings.facades import LAMPLIGHT, UNLIT, spaced
from game.art.city.buildings.site import CONCRETE, PAINT_RED, PAINT_WHITE, STEEL, Site, dark_tone, wall_tone
from game.art.city.buildings.towers import COPPER, clock
from game.art.palette import CREAM, CYAN, GOLD, Colour, shade
from game.art.projection import RISE

_MARBLE: Colour = (222, 208, 186)
_BRICK: Colour = (190, 116, 94)
_SEATS: tuple[Colour, ...] = ((196, 76, 72), (72, 110, 180))
_PITCH: Colour = (84, 156, 86)


def city_hall(site: Site) -> None:
    roof, wall = site.block(_MARBLE, site.plot, site.rise)
    facades.tall_windows(site, wall, _MARBLE, ground_floor=True)
    roofs.pitched_roof(site, roof.inflate(-4, -4), (98, 108, 142))
    radius = max(3, min(13, min(roof.size) // 4))
    x = roof.centerx
    lid = site.drum(_MARBLE, x, roof.centery - 2, radius, 7)
    for slit in spaced(lid.x + 2, lid.width - 4, 1, 3):
        site.rect(LAMPLIGHT, slit, lid.bottom + (abs(slit - x) < radius // 2), 1, 3)
    site.dome(shade(COPPER, 1.1), x, lid.centery, radius - 1)
    site.column(_MARBLE, x, lid.centery - radius - 2, 2, 4)
    site.rect(STEEL, x, lid.centery - radius - 10, 1, 8)
    site.rect(PAINT_RED, x + 1, lid.centery - radius - 10, 5, 3)

    porch = Rect(0, 0, wall.width // 2 + 1, min(wall.height, 3 * RISE))
    porch.midbottom = wall.midbottom
    site.fill((74, 60, 84), porch)
    site.rect(LAMPLIGHT, x - 3, porch.bottom - min(11, porch.height), 6, min(11, porch.height))
    for pillar in spaced(porch.x, porch.width, 3, 6):
        site.rect(shade(_MARBLE, 1.08), pillar, porch.y, 2, porch.height)
        site.rect(wall_tone(_MARBLE), pillar + 2, porch.y, 1, porch.height)
    for step in range(4):
        site.rect(
            shade(_MARBLE, 0.72 if step % 2 else 1),
            porch.x - step // 2,
            porch.bottom - 4 + step,
            porch.width + step // 2 * 2,
            1,
        )
    eave, peak = porch.y + 2, porch.y - porch.width // 4
    site.polygon(dark_tone(_MARBLE), (porch.x - 2, eave + 1), (x, peak - 1), (porch.right + 1, eave + 1))
    site.polygon(shade(_MARBLE, 1.1), (porch.x - 1, eave), (x, peak), (porch.right, eave))
    site.polygon(shade(_MARBLE, 0.82), (porch.x + 5, eave - 2), (x, peak + 3), (porch.right - 6, eave - 2))
    site.disc(GOLD, x, eave - 4, 2)


def stadium(site: Site) -> None:
    pad, _ = site.block(shade(CONCRETE, 0.84), site.plot, 1)
    rim = pad.move(0, 1 - site.rise)
    _floodlights(site, pad, pad.y + 4)
    for drop in range(site.rise - 1, 0, -1):
        tone = shade(CONCRETE, 1.1) if drop % RISE == 0 else wall_tone(CONCRETE)
        site.oval(dark_tone(CONCRETE) if drop in (1, site.rise - 1) else tone, *rim.move(0, drop))
    for x in spaced(rim.x + 2, rim.width - 4, 3, 6):
        edge = rim.centery + round(
            rim.height / 2 * math.sqrt(1 - ((x + 1.5 - rim.centerx) * 2 / rim.width) ** 2)
        )
        for drop in range(3, site.rise - 5, RISE):
            site.rect(site.chance.choice((LAMPLIGHT, UNLIT)), x, edge + drop, 3, 5)
    site.oval(PAINT_WHITE, *rim)
    bowl = rim.inflate(-6, -6)
    site.oval((62, 56, 86), *bowl)
    for tier in range(1, 6):
        ring = bowl.inflate(-bowl.width * tier // 16, -bowl.height * tier // 14).move(0, tier // 2)
        site.oval(shade(_SEATS[tier % 2], 1 - tier * 0.05), *ring)
    for _ in range(min(900, bowl.width * bowl.height // 16)):
        turn, out = site.chance.uniform(0, math.tau), site.chance.uniform(0.33, 0.47)
        x, y = round(math.cos(turn) * out * bowl.width), round(math.sin(turn) * out * bowl.height)
        site.rect(
            site.chance.choice((CREAM, GOLD, (236, 180, 150), UNLIT)), bowl.centerx + x, bowl.centery + y
        )
    turf = bowl.inflate(-bowl.width * 3 // 8, -bowl.height * 3 // 7).move(0, 3)
    site.oval((170, 100, 84), *turf)
    pitch = turf.inflate(-turf.width // 4, -turf.height // 3)
    site.oval(shade(_PITCH, 0.86), *turf.inflate(-4, -4))
    site.fill(_PITCH, pitch)
    for x in range(pitch.x, pitch.right - 3, 8):
        site.rect(shade(_PITCH, 1.1), x, pitch.y, 4, pitch.height)
    site.frame(CREAM, *pitch)
    site.rect(CREAM, pitch.centerx, pitch.y, 1, pitch.height)
    site.oval(CREAM, pitch.centerx - 4, pitch.centery - 4, 9, 8, line=1)
    _floodlights(site, pad, pad.bottom - 3)


def _floodlights(site: Site, pad: Rect, foot: int) -> None:
    top = foot - site.rise - 8
    for x in (pad.x + 4, pad.right - 5):
        site.rect(STEEL, x, top, 1, foot - top)
        site.rect(UNLIT, x + 1, top, 1, foot - top)
        site.rect(UNLIT, x - 4, top - 5, 9, 6)
        site.emblem("#.#.#.# ####### #.#.#.# #######", (255, 246, 200), x, top - 2)


def research_center(site: Site) -> None:
    colour = (208, 214, 222)
    roof, wall = site.block(colour, site.plot, site.rise)
    facades.glazing(site, wall, (64, 150, 160))
    facades.doorway(site, wall, colour)
    deck, felt = roofs.flat_roof(site, roof, colour)
    radius = max(3, min(12, min(deck.size) // 4))
    x, y = deck.x + radius + 2, deck.bottom - radius - 1
    site.oval(shade(felt, 0.72), x - radius + 4, y - radius // 2, 2 * radius, radius + 3)
    site.dome(PAINT_WHITE, x, site.drum(colour, x, y, radius, 4).centery, radius)
    site.rect(UNLIT, x, y - radius - 3, max(1, radius // 3), radius + 2)
    site.line(CYAN, (x + 1, y - 6), (x + 1, y - radius))
    x, y = deck.right - radius - 2, deck.y + radius // 2
    site.polygon(dark_tone(STEEL), (x, y), (x - 4, y + radius + 5), (x + 4, y + radius + 5))
    site.oval(UNLIT, x - radius - 2, y - radius - 1, 2 * radius + 4, 2 * radius)
    site.oval(PAINT_WHITE, x - radius - 1, y - radius, 2 * radius + 2, 2 * radius - 2)
    site.oval(shade(STEEL, 0.8), x - radius + 1, y - radius + 1, 2 * radius - 2, 2 * radius - 5)
    site.oval(STEEL, x - radius // 2, y - radius // 2, radius + 3, radius)
    site.line(UNLIT, (x - radius + 3, y), (x + 3, y - radius - 2), (x + radius - 3, y + 1))
    site.rect(PAINT_RED, x + 2, y - radius - 3, 3, 2)


def train_station(site: Site) -> None:
    roof, wall = site.block(_BRICK, site.plot, site.rise)
    facades.tall_windows(site, wall, _BRICK)
    arch = min(8, wall.height - 1)
    for x in spaced(wall.x + 1, wall.width - 3, 6, 9):
        site.rect(LAMPLIGHT, x + 1, wall.bottom - arch, 4, arch)
        site.rect(LAMPLIGHT, x, wall.bottom - arch + 2, 6, arch - 2)
        site.rect((176, 112, 72), x, wall.bottom - arch + 3, 6, 1)
    shed = roof.inflate(-4, -4)
    tones = (0.9, 1.2, 1.5, 1.24, 1.04, 0.9, 0.76, 0.62)
    for row in range(shed.height):
        site.rect(
            shade((96, 132, 152), tones[row * len(tones) // shed.height]),
            shed.x,
            shed.y + row,
            shed.width,
            1,
        )
    for x in spaced(shed.x, shed.width, 1, 6):
        site.rect((52, 76, 96), x, shed.y, 1, shed.height)
    for share in (0.12, 0.5, 0.76):
        site.rect((52, 76, 96), shed.x, shed.y + round(share * shed.height), shed.width, 1)
    half = min(10, site.width // 3)
    top, front = site.block(_MARBLE, Rect(wall.centerx - half, site.depth - 9, 2 * half, 9), 16, site.rise)
    roofs.pitched_roof(site, top, COPPER)
    clock(site, front.centerx, front.centery, min(7, half))
    site.sign("STATION" if site.width > 40 else "RAIL", CREAM, wall.centerx, wall.y + 1, (40, 84, 84))
