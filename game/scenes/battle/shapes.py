"""Draws the rules' marks on the table."""

import math
from collections.abc import Iterable, Sequence
from functools import cache, partial
from itertools import pairwise

import pygame
from pygame import Rect, Surface

from game.art.dither import dissolved
from game.art.effects import draw_patch, patches
from game.art.figures import figure_frame
from game.art.lettering import Face, write
from game.art.monsters import Animation
from game.art.palette import CYAN, GOLD, GREEN, INK, RED, Colour
from game.art.projection import INCH, RISE, Pixel, Upright, project, project_box, shifted
from game.engine.world import World
from game.field.battlefield import Battlefield
from game.field.figures import Body, Place
from game.field.geometry import Point
from game.rules.cast import Identity
from game.rules.marks import Circle, Ghost, Hue, Mark, Pin, Ring, Strip, Trail, Wedge, Zone
from game.scenes.battle.labels import colour_of

HUES: dict[Hue, Colour] = {Hue.PLAIN: CYAN, Hue.GOOD: GREEN, Hue.WARNING: GOLD, Hue.DANGER: RED}

_Area = Circle | Strip | Wedge
_CLEAR = (0, 0, 0, 0)
_WASH = 60


class Shapes:
    """Areas are washed in under the buildings and edged over them. Those of one hue merge."""

    def __init__(self, world: World, marks: Iterable[Mark]) -> None:
        self._world, self.marks = world, tuple(marks)
        self._areas = [mark for mark in self.marks if isinstance(mark, _Area)]
        self._sheets: tuple[Rect, Surface, Surface] | None = None

    def draw_under(self, canvas: Surface, origin: Pixel) -> None:
        if self._areas:
            covered, wash, _ = self._sheets_for(canvas.get_clip().move(-origin[0], -origin[1]))
            canvas.blit(wash, covered.move(origin))

    def uprights(self, view: Rect, seconds: float) -> list[Upright]:
        found = []
        for hazard, box, reach, altitude in (mark for mark in self.marks if isinstance(mark, Zone)):
            ground = project_box(box)
            for x, y in patches((ground.x, ground.y, *ground.size), round(reach * INCH)):
                if view.inflate(120, 160).collidepoint(at := (x, y - round(altitude * RISE))):
                    depth = ground.bottom + 1 if altitude else y
                    found.append(Upright(depth, partial(draw_patch, hazard.value, at, seconds)))
        return found

    def draw_over(self, canvas: Surface, origin: Pixel, seconds: float) -> None:
        if self._areas:
            covered, _, edge = self._sheets_for(canvas.get_clip().move(-origin[0], -origin[1]))
            canvas.blit(edge, covered.move(origin))
        for mark in self.marks:
            match mark:
                case Trail(points, hue):
                    draw_dots(canvas, origin, points, HUES[hue], seconds)
                case Ghost():
                    draw_ghost(canvas, origin, self._world, mark)
                case Ring():
                    self._draw_ring(canvas, origin, mark)
                case Pin(at, label, _, hue, altitude):
                    draw_pin(canvas, shifted(project(at, altitude), origin), label, HUES[hue])

    def _sheets_for(self, view: Rect) -> tuple[Rect, Surface, Surface]:
        if self._sheets is None or not self._sheets[0].contains(view):
            covered = view.inflate(48, 48)  # so that a tremor does not redraw them
            wash, edge = (Surface(covered.size, pygame.SRCALPHA) for _ in range(2))
            corner = (-covered.x, -covered.y)
            for hue in dict.fromkeys(area.hue for area in self._areas):
                areas = [area for area in self._areas if area.hue is hue]
                filled = [area for area in areas if not isinstance(area, Circle) or area.filled]
                # Danger is hatched, so that it does not depend on its colour.
                sheet = Surface(covered.size, pygame.SRCALPHA) if hue is Hue.DANGER else wash
                for area in areas:
                    _trace(edge, corner, area, (*HUES[hue], 255), 3 if area in filled else 1)
                for area in filled:
                    _trace(edge, corner, area, _CLEAR, 0)
                    _trace(sheet, corner, area, (*HUES[hue], _WASH if sheet is wash else 2 * _WASH), 0)
                if sheet is not wash:
                    hatching = _hatching(covered.inflate(6, 6).size)
                    sheet.blit(
                        hatching, (-(covered.x % 6), -(covered.y % 6)), special_flags=pygame.BLEND_RGBA_MULT
                    )
                    wash.blit(sheet, (0, 0))
            self._sheets = covered, wash, edge
        return self._sheets

    def _draw_ring(self, canvas: Surface, origin: Pixel, ring: Ring) -> None:
        world, colour = self._world, HUES[ring.hue]
        if place := world.find(ring.subject, Place):
            centre = shifted(project(place.at, place.altitude), origin)
            radius = round(world.get(ring.subject, Body).radius * INCH) + 3
            pygame.draw.circle(canvas, INK, centre, radius + 1, 3)
            pygame.draw.circle(canvas, colour, centre, radius, 1)
        elif building := world.the(Battlefield).standing.get(ring.subject):
            west, north, east, south = building.footprint
            roof = Rect(
                project(Point(west, north), building.height), project(Point(east - west, south - north))
            )
            pygame.draw.rect(canvas, colour, roof.move(origin), 1)


@cache
def _hatching(size: Pixel) -> Surface:
    sheet = Surface(size, pygame.SRCALPHA)
    sheet.fill((255, 255, 255, 70))
    for x in range(0, sum(size), 6):
        pygame.draw.line(sheet, (255, 255, 255, 255), (x, 0), (x - size[1], size[1]), 2)
    return sheet


def _trace(sheet: Surface, origin: Pixel, area: _Area, ink: tuple[int, ...], width: int) -> None:
    if isinstance(area, Circle):
        centre, radius = shifted(project(area.centre), origin), round(area.radius * INCH)
        pygame.draw.circle(sheet, ink, centre, radius + (width > 1), width)
        return
    if isinstance(area, Strip):
        across = area.start.bearing(area.end) + math.pi / 2
        ends = ((area.start, 1), (area.end, 1), (area.end, -1), (area.start, -1))
        corners = [end.step(across, side * area.width / 2) for end, side in ends]
    else:
        steps = max(2, round(area.spread * 8))
        bearings = (area.bearing + area.spread * (n / steps - 0.5) for n in range(steps + 1))
        corners = [area.centre, *(area.centre.step(bearing, area.radius) for bearing in bearings)]
    pygame.draw.polygon(sheet, ink, [shifted(project(corner), origin) for corner in corners], width)


def draw_ghost(canvas: Surface, origin: Pixel, world: World, ghost: Ghost) -> None:
    place, body = world.find(ghost.figure, Place), world.find(ghost.figure, Body)
    facing = ghost.facing if ghost.facing is not None else place.facing if place else math.pi / 2
    appearance, colour = world.get(ghost.figure, Identity).appearance, colour_of(world, ghost.figure)
    pose, (x, y) = (
        figure_frame(appearance, Animation.IDLE, 0, facing, colour),
        project(ghost.at, ghost.altitude),
    )
    if body is not None:
        pygame.draw.circle(canvas, GOLD, shifted((x, y), origin), round(body.radius * INCH), 1)
    canvas.blit(dissolved(pose.image, 0.5), shifted((x - pose.feet[0], y - pose.feet[1]), origin))


def draw_pin(canvas: Surface, at: Pixel, label: str, colour: Colour) -> None:
    x, y = at
    if canvas.get_clip().collidepoint(at):
        pygame.draw.polygon(canvas, INK, [(x - 4, y - 6), (x + 4, y - 6), (x, y + 1)])
        pygame.draw.polygon(canvas, colour, [(x - 2, y - 5), (x + 2, y - 5), (x, y - 1)])
        write(canvas, label.upper(), (x, y - 13), colour, Face.SMALL, align="centre", outline=INK)


def spaced(path: Sequence[Point], inches: float, offset: float = 0.0) -> list[Point]:
    points, next_at = [], offset
    for start, end in pairwise(path):
        length = start.distance(end)
        while next_at < length:
            points.append(start.blend(end, next_at / length))
            next_at += inches
        next_at -= length
    return points


def draw_dots(canvas: Surface, origin: Pixel, path: Sequence[Point], colour: Colour, seconds: float) -> None:
    dot, corner = _dot(colour), shifted(origin, (-2, -2))
    canvas.fblits([(dot, shifted(project(point), corner)) for point in spaced(path, 0.4, seconds % 0.4)])


@cache
def _dot(colour: Colour) -> Surface:
    dot = Surface((4, 4))
    dot.fill(INK)
    dot.fill(colour, (1, 1, 2, 2))
    return dot
