"""Bridges: a flat deck that figures walk on, between two sides that stand up."""

import pygame
from pygame import Rect, Surface

from game.art.city.brush import Brush, outlined
from game.art.city.ground import SHADOW, TERRAIN_COLOURS
from game.art.palette import GOLD, INK, Colour, shade
from game.art.projection import INCH, project_box
from game.field.city import City, Terrain
from game.field.geometry import Box, Point

_IRON: Colour = (214, 82, 66)
_FOOTWAY: Colour = (146, 138, 150)
_FOOTWAY_WIDTH = 7
_TALLEST_PYLON = 30
_LIQUID = {Terrain.SHALLOW, Terrain.DEEP, Terrain.LAVA, Terrain.TAR, Terrain.ACID}
_GIRDER = 4

Piece = tuple[Surface, Rect]  # a sprite and where it lies in the picture


class Bridge:
    def __init__(self, footprint: Box, city: City) -> None:
        self._span = project_box(footprint)
        self._eastward = _runs_east(footprint, city)
        across = self._span.size
        self._length, self._breadth = across if self._eastward else across[::-1]

    def deck(self) -> Piece:
        """The roadway, with the girder under its south side and its shadow on the water."""
        span, road = self._span, _roadway(self._length, self._breadth)
        brush = Brush((span.width + 6, span.height + _GIRDER + 7), "")
        if self._eastward:
            top, bottom = span.height, span.height + _GIRDER - 1
            brush.sprite.fill(SHADOW, (3, top, span.width - 3, _GIRDER + 7))
            brush.rect(shade(_IRON, 0.5), 0, top, span.width, _GIRDER)
            for x in range(0, span.width - 6, 6):
                brush.line(shade(_IRON, 0.8), (x, top), (x + 3, bottom), (x + 6, top))
            brush.sprite.blit(road)
        else:
            brush.sprite.fill(SHADOW, (span.width, 3, 6, span.height - 3))
            brush.sprite.blit(pygame.transform.rotate(road, 90))
        return brush.sprite, brush.sprite.get_rect(topleft=span.topleft)

    def superstructure(self) -> list[Piece]:
        """Railings, cables and pylons, in pieces that each stand at the bottom of their own box."""
        span, rise = self._span, min(_TALLEST_PYLON, 8 + self._length // 5)
        if self._eastward:
            side = _side(span.width, rise)
            return [
                (side, side.get_rect(bottomleft=(span.x, foot))) for foot in (span.y + 2, span.bottom + 1)
            ]
        rails = Brush((span.width, INCH), "")
        for x in (0, span.width - 3):
            rails.rect(shade(_IRON, 0.5), x, 0, 3, INCH)
            rails.rect(_IRON, x, 0, 2, INCH)
            for y in range(0, INCH, 4):
                rails.rect(shade(_IRON, 1.3), x, y, 2, 1)
        gate, quarter = _gate(span.width, rise), span.height // 4
        return [
            *(
                (rails.sprite, Rect(span.x, y - 3, span.width, INCH))
                for y in range(span.y, span.bottom, INCH)
            ),
            *(
                (gate, gate.get_rect(midbottom=(span.centerx, y)))
                for y in (span.y + quarter, span.bottom - quarter)
            ),
        ]


def _runs_east(footprint: Box, city: City) -> bool:
    """A bridge runs between its drier ends, or the long way if they are alike."""
    west, north, east, south = (round(edge) for edge in footprint)
    spans = [building.footprint for building in city.buildings if building.kind == "bridge"]

    def wetness(squares: list[tuple[int, int]]) -> float:
        on_table = [
            Terrain.ROAD
            if any(not it.distance(Point(x + 0.5, y + 0.5)) for it in spans)
            else city.terrain[y * city.width + x]
            for x, y in squares
            if 0 <= x < city.width and 0 <= y < city.depth
        ]
        return sum(terrain in _LIQUID for terrain in on_table) / max(1, len(on_table))

    west_and_east = wetness([(x, y) for x in (west - 1, east) for y in range(north, south)])
    north_and_south = wetness([(x, y) for y in (north - 1, south) for x in range(west, east)])
    return (west_and_east, south - north) <= (north_and_south, east - west)


def _roadway(length: int, breadth: int) -> Surface:
    brush = Brush((length, breadth), "roadway")
    asphalt, footway = TERRAIN_COLOURS[Terrain.ROAD], min(_FOOTWAY_WIDTH, breadth // 6)
    lanes = Rect(0, footway + 1, length, breadth - 2 * footway - 2)
    brush.rect(_FOOTWAY, 0, 0, length, breadth)
    brush.rect(shade(_FOOTWAY, 1.16), *lanes.inflate(0, 2))
    brush.rect(asphalt, *lanes)
    brush.speckle([shade(asphalt, 1.09), shade(asphalt, 0.91)], length, *lanes)
    for x in range(4, length, INCH):
        brush.rect((206, 176, 92), x, breadth // 2, 8, 1)
    for x in (0, length - 1):
        brush.rect(shade(asphalt, 0.7), x, 0, 1, breadth)
    return brush.sprite


def _side(length: int, rise: int) -> Surface:
    foot = rise + 2
    brush = Brush((length, foot + 1), "")
    first, second = length // 5, length - 1 - length // 5
    cable = []
    for x in range(length):
        if first <= x <= second:
            slack = abs(2 * (x - first) / (second - first) - 1)
        else:
            slack = min(x, length - 1 - x) / first
        y = foot - 6 - round((rise - 9) * slack**2)
        cable.append((x, y))
        if x % 5 == 2:
            brush.rect(shade(_IRON, 0.66), x, y, 1, foot - y)
    brush.line(shade(_IRON, 1.2), *cable)
    brush.rect(_IRON, 0, foot - 4, length, 1)
    brush.rect(shade(_IRON, 0.84), 0, foot - 1, length, 2)
    pylon = _pylon(rise)
    for x in (first, second):
        brush.sprite.blit(pylon, pylon.get_rect(midbottom=(x, foot + 1)))
    return brush.sprite


def _gate(breadth: int, rise: int) -> Surface:
    """The two pylons of a bridge that runs north and south, and the beam between them."""
    pylon = _pylon(rise)
    brush = Brush((breadth + 4, pylon.height), "")
    brush.rect(INK, 2, 4, breadth, 5)
    brush.rect(_IRON, 2, 5, breadth, 3)
    brush.sprite.fblits([(pylon, (0, 0)), (pylon, (breadth + 4 - pylon.width, 0))])
    return brush.sprite


def _pylon(rise: int) -> Surface:
    brush = Brush((6, rise + 2), "", (1, 1))
    brush.rect(_IRON, 0, 1, 4, rise - 1)
    brush.rect(shade(_IRON, 1.24), 0, 1, 1, rise - 1)
    brush.rect(shade(_IRON, 0.62), 3, 1, 1, rise - 1)
    for y in range(6, rise, 8):
        brush.rect(shade(_IRON, 0.62), 0, y, 4, 1)
    brush.rect(GOLD, 1, 0, 2, 1)
    return outlined(brush.sprite)
