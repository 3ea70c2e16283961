"""Marks on the table that show what an order would do: reach, route, line of fire and what blocks it."""

from itertools import pairwise

import pygame
from pygame import Rect, Surface

from game.art.dither import dissolved
from game.art.lettering import Face, write
from game.art.monsters import Animation, frame
from game.art.palette import CREAM, CYAN, FAINT, GOLD, INK, RED, Colour
from game.art.projection import INCH, Pixel, project, shifted
from game.field.figures import Body, aim_point, position
from game.field.geometry import Point
from game.field.paths import Path, length_of
from game.field.regions import Region
from game.rules.targets import Targets
from game.scenes.battle.orders import Orders
from game.scenes.battle.stage import Stage
from game.ui.panels import draw_arrow


class Markers:
    def __init__(self, stage: Stage, orders: Orders) -> None:
        self._stage, self._orders = stage, orders
        self._reaches: dict[str, tuple[Surface, Surface, Pixel]] = {}

    def draw_under(self, canvas: Surface, origin: Pixel) -> None:
        if (reach := self._reach()) is not None:
            canvas.blit(reach[0], shifted(reach[2], origin))

    def draw_over(self, canvas: Surface, origin: Pixel, seconds: float) -> None:
        orders = self._orders
        if (reach := self._reach()) is not None:
            canvas.blit(reach[1], shifted(reach[2], origin))
        if isinstance(orders.option.aim, Region) and not orders.option.refusal:
            self._draw_route(canvas, origin, orders.option.aim, seconds)
        elif isinstance(orders.option.aim, Targets) and orders.target is not None:
            self._draw_aim(canvas, origin, seconds)
        head = shifted(self._stage.actors[orders.decision.actor].box.midtop, origin)
        bob = (head[0], head[1] - 18 - int(seconds * 3) % 2)
        draw_arrow(canvas, (bob[0], bob[1] + 1), (0, 1), INK, 5)
        draw_arrow(canvas, bob, (0, 1), GOLD, 4)

    def _reach(self) -> tuple[Surface, Surface, Pixel] | None:
        """All the ground that the base can end on: a wash to go under buildings and an edge to go over."""
        option, world = self._orders.option, self._orders.world
        if not isinstance(option.aim, Region) or option.refusal:
            return None
        if option.id not in self._reaches:
            radius = round(world.get(option.aim.figure, Body).radius * INCH)
            spots = [project(spot) for spot in (position(world, option.aim.figure), *option.aim.reach(world))]
            area = Rect(spots[0], (1, 1)).unionall([Rect(spot, (1, 1)) for spot in spots])
            area.inflate_ip(2 * radius + 4, 2 * radius + 4)
            wash, edge = (Surface(area.size, pygame.SRCALPHA) for _ in range(2))
            for sheet, inks in ((wash, [((*CYAN, 64), 0)]), (edge, [((*CYAN, 255), 0), ((0, 0, 0, 0), 1)])):
                for ink, inset in inks:
                    for x, y in spots:
                        pygame.draw.circle(sheet, ink, (x - area.x, y - area.y), radius - inset)
            self._reaches[option.id] = wash, edge, area.topleft
        return self._reaches[option.id]

    def _draw_route(self, canvas: Surface, origin: Pixel, region: Region, seconds: float) -> None:
        orders, stage = self._orders, self._stage
        x, y = shifted(project(orders.cursor), origin)
        for line in (((x - 3, y), (x + 3, y)), ((x, y - 3), (x, y + 3))):
            pygame.draw.line(canvas, CREAM, *line)
        if (route := orders.route) is None:
            return
        path, radius = (
            (position(orders.world, region.figure), *route.way),
            orders.world.get(region.figure, Body).radius,
        )
        _draw_dots(canvas, origin, route.beyond, FAINT, 0)
        end = shifted(project(path[-1]), origin)
        pygame.draw.circle(canvas, GOLD, end, round(radius * INCH), 1)
        ghost = frame(stage.actors[region.figure].appearance, Animation.IDLE, 0, path[-2].bearing(path[-1]))
        canvas.blit(dissolved(ghost.image, 0.5), (end[0] - ghost.feet[0], end[1] - ghost.feet[1]))
        _draw_dots(canvas, origin, path, GOLD, seconds)
        trodden = _spaced(path, 0.5) if region.treads else []
        for prop in {prop for spot in (*trodden, path[-1]) for prop in stage.city.props_near(spot, radius)}:
            _draw_cross(canvas, shifted(project(prop), origin), 2)
        label = f"{route.cost:.1f} OF {region.allowance:.0f} IN"
        write(canvas, label, (end[0], end[1] + 19), GOLD, Face.SMALL, align="centre", outline=INK)

    def _draw_aim(self, canvas: Surface, origin: Pixel, seconds: float) -> None:
        orders, target = self._orders, self._orders.target
        assert target is not None
        eye = position(orders.world, orders.decision.actor)
        line = (eye, aim_point(orders.world, eye, target))
        _draw_dots(canvas, origin, line, RED if orders.refusal else GOLD, seconds)
        if (blocker := orders.blocker) is not None:
            box = self._stage.box_of(blocker).move(origin)
            pygame.draw.rect(canvas, RED, box, 1)
            _draw_cross(canvas, box.center, 6)
            write(
                canvas,
                "IN THE WAY",
                (box.centerx, box.centery + 11),
                RED,
                Face.SMALL,
                align="centre",
                outline=INK,
            )


def _spaced(path: Path, inches: float, offset: float = 0.0) -> list[Point]:
    points, next_at = [], offset
    for start, end in pairwise(path):
        length = length_of((start, end))
        while next_at < length:
            points.append(start.blend(end, next_at / length))
            next_at += inches
        next_at -= length
    return points


def _draw_dots(canvas: Surface, origin: Pixel, path: Path, colour: Colour, seconds: float) -> None:
    for point in _spaced(path, 0.4, seconds % 0.4):
        x, y = shifted(project(point), origin)
        pygame.draw.rect(canvas, INK, (x - 2, y - 2, 4, 4))
        pygame.draw.rect(canvas, colour, (x - 1, y - 1, 2, 2))


def _draw_cross(canvas: Surface, centre: Pixel, arm: int) -> None:
    x, y = centre
    for colour, width in ((INK, arm // 2 + 3), (RED, arm // 2 + 1)):
        for slant in (-arm, arm):
            pygame.draw.line(canvas, colour, (x - arm, y - slant), (x + arm, y + slant), width)
