"""The table top: the map's tiles, the marks left on them and the shadows that fall across them."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import cache

import pygame
from pygame import Rect, Surface

from game.art.city.cutouts import TileCutter, Timing, frame_at, timing
from game.art.palette import Colour
from game.art.projection import INCH, Pixel, shifted
from game.field.city import Terrain
from game.tiled.scenery import CityMap

TERRAIN_COLOURS: dict[Terrain, Colour] = {
    Terrain.GROUND: (130, 123, 138),
    Terrain.ROAD: (62, 62, 82),
    Terrain.PARK: (76, 126, 84),
    Terrain.FOREST: (46, 88, 70),
    Terrain.SHALLOW: (54, 112, 152),
    Terrain.DEEP: (38, 76, 128),
    Terrain.RUBBLE: (84, 76, 94),
    Terrain.HILL: (116, 150, 86),
    Terrain.LAVA: (222, 84, 40),
    Terrain.TAR: (32, 28, 44),
    Terrain.ACID: (112, 184, 58),
}

SHADOW = (22, 16, 52, 92)
_SHEET = 48 * INCH  # most tables are one sheet; a huge one is painted only where the camera goes
_MOST_SHEETS = 9

Stack = list[tuple[tuple[Surface, ...], Timing]]  # a square's tiles from the bottom up, each with its frames


@dataclass
class _Sheet:
    area: Rect
    picture: Surface
    overlay: Surface  # marks and shadows, kept apart to be laid again over tiles that move
    moving: list[tuple[Pixel, Stack]]
    timings: list[Timing]
    phase: list[int]


class Ground:
    def __init__(self, city_map: CityMap, cutter: TileCutter) -> None:
        self._map, self._cutter = city_map, cutter
        self.area = Rect(0, 0, city_map.city.width * INCH, city_map.city.depth * INCH)
        self._marks: dict[Hashable, tuple[Surface, Rect]] = {}
        self._shadows: dict[Hashable, tuple[list[Pixel], Rect]] = {}
        self._sheets: dict[Pixel, _Sheet] = {}
        self._stale: list[Rect] = []

    def mark(self, owner: Hashable, picture: Surface, corner: Pixel) -> None:
        """Lay a flat picture on the ground, over the earlier ones."""
        self._marks[owner] = picture, picture.get_rect(topleft=corner)
        self._stale.append(self._marks[owner][1])

    def shade(self, owner: Hashable, polygon: list[Pixel]) -> None:
        bounds = Rect(polygon[0], (1, 1)).unionall([Rect(point, (1, 1)) for point in polygon])
        self._shadows[owner] = polygon, bounds
        self._stale.append(bounds)

    def clear(self, owner: Hashable) -> None:
        """Take away this owner's mark and shadow."""
        for entry in (self._marks.pop(owner, None), self._shadows.pop(owner, None)):
            if entry is not None:
                self._stale.append(entry[1])

    def draw(self, canvas: Surface, origin: Pixel, seconds: float) -> None:
        for sheet in self._sheets.values():
            for area in self._stale:
                if area.colliderect(sheet.area):
                    self._repaint(sheet, area.clip(sheet.area), seconds)
        self._stale.clear()
        view = canvas.get_clip().move(-origin[0], -origin[1]).clip(self.area)
        for corner in _corners(view, _SHEET):
            sheet = self._sheets.pop(corner) if corner in self._sheets else self._new_sheet(corner, seconds)
            self._sheets[corner] = sheet  # at the end, so that the one longest unseen is dropped first
            self._animate(sheet, seconds)
            canvas.blit(sheet.picture, shifted(corner, origin))
            if len(self._sheets) > _MOST_SHEETS:
                del self._sheets[next(iter(self._sheets))]

    def _new_sheet(self, corner: Pixel, seconds: float) -> _Sheet:
        area = Rect(corner, (_SHEET, _SHEET)).clip(self.area)
        sheet = _Sheet(area, Surface(area.size), Surface(area.size, pygame.SRCALPHA), [], [], [])
        for (x, y), stack in self._repaint(sheet, area, seconds):
            if any(len(frames) > 1 for frames, _ in stack):
                sheet.moving.append(((x, y), stack))
        sheet.timings = sorted({durations for _, stack in sheet.moving for _, durations in stack})
        return sheet

    def _repaint(self, sheet: _Sheet, area: Rect, seconds: float) -> list[tuple[Pixel, Stack]]:
        """Paint afresh every square that touches the area. Returns those squares."""
        west, north = sheet.area.topleft
        local = area.move(-west, -north)
        shadows = Surface(area.size, pygame.SRCALPHA)
        for polygon, bounds in self._shadows.values():
            if bounds.colliderect(area):
                pygame.draw.polygon(shadows, SHADOW, [(x - area.x, y - area.y) for x, y in polygon])
        sheet.overlay.set_clip(local)
        sheet.overlay.fill((0, 0, 0, 0))
        for picture, bounds in self._marks.values():
            if bounds.colliderect(area):
                sheet.overlay.blit(picture, bounds.move(-west, -north))
        sheet.overlay.blit(shadows, local)
        squares = [
            ((x - west, y - north), self._stack(x // INCH, y // INCH)) for x, y in _corners(area, INCH)
        ]
        _paint(sheet, squares, seconds)
        return squares

    def _animate(self, sheet: _Sheet, seconds: float) -> None:
        phase = [frame_at(durations, seconds) for durations in sheet.timings]
        if phase != sheet.phase:
            sheet.phase = phase
            _paint(sheet, sheet.moving, seconds)

    def _stack(self, column: int, row: int) -> Stack:
        square = row * self._map.city.width + column
        tiles: Stack = [
            (self._cutter.frames(tile, (INCH, INCH), layer.opacity), timing(tile))
            for layer in self._map.scenery.layers
            if (tile := layer.tiles[square]) is not None
        ]
        beneath = Terrain.GROUND if tiles else self._map.city.terrain[square]
        return [((_plain(beneath),), (0,)), *tiles]


@cache
def _plain(terrain: Terrain) -> Surface:
    square = Surface((INCH, INCH))
    square.fill(TERRAIN_COLOURS[terrain])
    return square


def _paint(sheet: _Sheet, squares: list[tuple[Pixel, Stack]], seconds: float) -> None:
    for corner, stack in squares:
        for frames, durations in stack:
            sheet.picture.blit(frames[frame_at(durations, seconds) if len(frames) > 1 else 0], corner)
        sheet.picture.blit(sheet.overlay, corner, (corner, (INCH, INCH)))


def _corners(area: Rect, step: int) -> Iterator[Pixel]:
    """The corners of the squares of this size that the area touches."""
    if area:
        for y in range(area.y // step * step, area.bottom, step):
            for x in range(area.x // step * step, area.right, step):
                yield x, y
