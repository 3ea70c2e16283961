"""A plan of the whole table in the corner of the view."""

from collections.abc import Iterable
from functools import lru_cache
from operator import attrgetter

import numpy as np
import pygame
from pygame import Rect, Surface

from game.art.city.ground import TERRAIN_COLOURS
from game.art.palette import CREAM, EDGE, INK, Colour, shade
from game.art.projection import INCH, Pixel, project
from game.field.battlefield import Battlefield
from game.field.city import Terrain
from game.rules.cast import NEUTRAL
from game.rules.marks import Mark, Strip
from game.scenes.battle.labels import emblem
from game.scenes.battle.shapes import HUES
from game.scenes.battle.stage import Stage

_ROOM = (64, 52)
_ROOF: Colour = (176, 156, 150)


def _open_country(stage: Stage, field: Battlefield) -> Colour:
    """As the map paints it, since lawn and desert are one terrain to the rules."""
    if not (squares := [n for n, terrain in enumerate(field.terrain) if terrain is Terrain.PARK]):
        return TERRAIN_COLOURS[Terrain.PARK]
    row, column = divmod(squares[len(squares) // 2], field.width)
    sample = Surface((INCH, INCH))
    stage.city.draw_ground(sample, (-column * INCH, -row * INCH))
    red, green, blue, _ = pygame.transform.average_color(sample)
    return red, green, blue


@lru_cache(maxsize=32)
def _dash(team: int, colour: Colour) -> Surface:
    """A unit is too small for an emblem, so teams differ by the way that the dash lies."""
    picture = Surface((7, 7), pygame.SRCALPHA)
    if team == NEUTRAL:
        picture.set_at((3, 3), CREAM)
    else:
        dash = Rect(2, 3, 3, 1) if team % 2 else Rect(3, 2, 1, 3)
        picture.fill(INK, dash.inflate(2, 2))
        picture.fill(colour, dash)
    return picture


class Minimap:
    def __init__(self, stage: Stage) -> None:
        self._stage, field = stage, stage.world.the(Battlefield)
        self.box = Rect(0, 0, field.width * INCH, field.depth * INCH).fit(Rect((0, 0), _ROOM))
        self.box.topright = stage.camera.viewport.right - 4, stage.camera.viewport.top + 4
        self._scale = self.box.width / (field.width * INCH)
        self._colours = {**TERRAIN_COLOURS, Terrain.PARK: _open_country(stage, field)}
        self._plan: tuple[Battlefield, Surface] | None = None

    def look_at(self, at: Pixel) -> None:
        self._stage.camera.look_at(
            (round((at[0] - self.box.x) / self._scale), round((at[1] - self.box.y) / self._scale))
        )

    def draw(self, canvas: Surface, marks: Iterable[Mark] = ()) -> None:
        stage = self._stage
        pygame.draw.rect(canvas, INK, self.box.inflate(6, 6))
        pygame.draw.rect(canvas, EDGE, self.box.inflate(4, 4), 1)
        canvas.blit(self._plan_of(stage.world.the(Battlefield)), self.box)
        for start, end, width, hue in (mark for mark in marks if isinstance(mark, Strip)):
            ends = self._place(project(start)), self._place(project(end))
            pygame.draw.line(canvas, HUES[hue], *ends, round(width * INCH * self._scale))
        view = stage.camera.view
        frame = Rect(self._place(view.topleft), (view.width * self._scale, view.height * self._scale))
        pygame.draw.rect(canvas, CREAM, frame.clip(self.box), 1)
        present = [actor for actor in stage.actors.values() if actor.gone_for is None]
        for actor in sorted(present, key=attrgetter("is_unit"), reverse=True):
            x, y = self._place(actor.footing)
            canvas.blit((_dash if actor.is_unit else emblem)(actor.team, actor.colour), (x - 3, y - 3))

    def _place(self, at: Pixel) -> Pixel:
        return self.box.x + int(at[0] * self._scale), self.box.y + int(at[1] * self._scale)

    def _plan_of(self, field: Battlefield) -> Surface:
        if self._plan is None or self._plan[0] is not field:
            colours = {terrain: shade(colour, 0.6) for terrain, colour in self._colours.items()}
            # Only the squares that will show are looked up, so a big city costs no more than a small one.
            across = np.arange(self.box.width) * field.width // self.box.width
            down = np.arange(self.box.height) * field.depth // self.box.height * field.width
            squares = [[colours[field.terrain[x + y]] for y in down.tolist()] for x in across.tolist()]
            plan, inch = pygame.surfarray.make_surface(np.array(squares, np.uint8)), self._scale * INCH
            for building in field.standing.values():
                west, north, east, south = (edge * inch for edge in building.footprint)
                plan.fill(_ROOF, (west, north, max(1, east - west), max(1, south - north)))
            self._plan = field, plan
        return self._plan[1]
