"""Bridges: a flat deck that figures walk on, between two sides that stand up."""

import pygame
from pygame import Rect, Surface

from game.art.city.brush import Brush, outlined
from game.art.city.ground import TERRAIN_COLOURS
from game.art.palette import GOLD, INK, Colour, shade
from game.field.city import Terrain

_IRON: Colour = (214, 82, 66)
_FOOTWAY: Colour = (146, 138, 150)
_FOOTWAY_WIDTH = 7
_PYLON_RISE = 30
_GIRDER = 4

Piece = tuple[Surface, Rect]  # a sprite and where it lies in the picture


def deck(span: Rect) -> Piece:
    """The roadway, with the girder under its south side and its shadow on the water."""
    length, breadth = max(span.size), min(span.size)
    road = Brush((length, breadth), f"deck {span}")
    asphalt = TERRAIN_COLOURS[Terrain.ROAD]
    footway = min(_FOOTWAY_WIDTH, breadth // 6)
    road.rect(_FOOTWAY, 0, 0, length, breadth)
    road.rect(shade(_FOOTWAY, 1.16), 0, footway, length, breadth - 2 * footway)
    road.rect(asphalt, 0, footway + 1, length, breadth - 2 * footway - 2)
    road.speckle(
        [shade(asphalt, 1.09), shade(asphalt, 0.91)],
        length,
        0,
        footway + 1,
        length,
        breadth - 2 * footway - 2,
    )
    for x in range(4, length, 16):
        road.rect((206, 176, 92), x, breadth // 2, 8, 1)
    for x in (0, length - 1):
        road.rect(shade(asphalt, 0.7), x, 0, 1, breadth)

    whole = Brush((span.width + 6, span.height + _GIRDER + 7), "")
    if _runs_east(span):
        whole.sprite.fill((*INK, 90), (3, span.height, span.width - 3, _GIRDER + 7))
        whole.rect(shade(_IRON, 0.5), 0, span.height, span.width, _GIRDER)
        for x in range(0, span.width - 6, 6):
            whole.line(
                shade(_IRON, 0.8), (x, span.height), (x + 3, span.height + _GIRDER - 1), (x + 6, span.height)
            )
        whole.sprite.blit(road.sprite)
    else:
        whole.sprite.fill((*INK, 90), (span.width, 3, 6, span.height - 3))
        whole.sprite.blit(pygame.transform.rotate(road.sprite, 90))
    return whole.sprite, whole.sprite.get_rect(topleft=span.topleft)


def superstructure(span: Rect) -> list[Piece]:
    """Railings, cables and pylons, in pieces that each stand at the bottom of their own box."""
    if _runs_east(span):
        side = _side(span.width)
        return [(side, side.get_rect(bottomleft=(span.x, foot))) for foot in (span.y + 2, span.bottom + 1)]
    rails = Brush((span.width, span.height + 4), "")
    for x in (0, span.width - 3):
        rails.rect(shade(_IRON, 0.5), x, 0, 3, span.height + 4)
        rails.rect(_IRON, x, 0, 2, span.height)
    pieces = []
    for y in range(0, span.height, 16):
        rows = min(16, span.height - y)
        pieces.append(
            (rails.sprite.subsurface(0, y, span.width, rows), Rect(span.x, span.y + y - 3, span.width, rows))
        )
    gate = _gate(span.width)
    for foot in (span.y + span.height // 4, span.bottom - span.height // 4):
        pieces.append((gate, gate.get_rect(midbottom=(span.centerx, foot))))
    return pieces


def _runs_east(span: Rect) -> bool:
    return span.width >= span.height


def _side(length: int) -> Surface:
    foot = _PYLON_RISE + 2
    brush = Brush((length, foot + 1), "")
    first, second = length // 5, length - 1 - length // 5
    cable = []
    for x in range(length):
        if first <= x <= second:
            slack = abs(2 * (x - first) / (second - first) - 1)
        else:
            slack = min(x, length - 1 - x) / first
        y = foot - 6 - round((_PYLON_RISE - 9) * slack**2)
        cable.append((x, y))
        if x % 5 == 2:
            brush.rect(shade(_IRON, 0.66), x, y, 1, foot - y)
    brush.line(shade(_IRON, 1.2), *cable)
    brush.rect(_IRON, 0, foot - 4, length, 1)
    brush.rect(shade(_IRON, 0.84), 0, foot - 1, length, 2)
    pylon = _pylon()
    for x in (first, second):
        brush.sprite.blit(pylon, pylon.get_rect(midbottom=(x, foot + 1)))
    return brush.sprite


def _gate(breadth: int) -> Surface:
    """The two pylons of a bridge that runs north and south, and the beam between them."""
    pylon = _pylon()
    brush = Brush((breadth + 4, pylon.height), "")
    brush.rect(INK, 2, 4, breadth, 5)
    brush.rect(_IRON, 2, 5, breadth, 3)
    brush.sprite.fblits([(pylon, (0, 0)), (pylon, (breadth + 4 - pylon.width, 0))])
    return brush.sprite


def _pylon() -> Surface:
    brush = Brush((6, _PYLON_RISE + 2), "", (1, 1))
    brush.rect(_IRON, 0, 1, 4, _PYLON_RISE - 1)
    brush.rect(shade(_IRON, 1.24), 0, 1, 1, _PYLON_RISE - 1)
    brush.rect(shade(_IRON, 0.62), 3, 1, 1, _PYLON_RISE - 1)
    for y in range(6, _PYLON_RISE, 8):
        brush.rect(shade(_IRON, 0.62), 0, y, 4, 1)
    brush.rect(GOLD, 1, 0, 2, 1)
    return outlined(brush.sprite)
