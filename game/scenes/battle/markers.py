"""Marks on the table that show what an order would do: reach, route, line of fire and what blocks it."""

import pygame
from pygame import Rect, Surface

from game.art.lettering import Face, write
from game.art.palette import CREAM, CYAN, FAINT, GOLD, INK, RED
from game.art.projection import INCH, Pixel, project, shifted
from game.engine.world import Entity
from game.field.figures import Body, aim_point, position
from game.field.regions import Region
from game.rules.cast import on_table
from game.rules.marks import Ghost, Mark
from game.scenes.battle.aiming import AtTarget, inches_spent, is_in_sight
from game.scenes.battle.labels import draw_compass
from game.scenes.battle.orders import Orders
from game.scenes.battle.shapes import Shapes, draw_dots, draw_ghost, spaced
from game.scenes.battle.stage import Stage
from game.ui.panels import draw_arrow


class Markers:
    def __init__(self, stage: Stage, orders: Orders) -> None:
        self._stage, self._orders = stage, orders
        self._reaches: dict[str, tuple[Surface, Surface, Pixel]] = {}
        self._shapes = Shapes(orders.world, ())
        self.previewed: tuple[Mark, ...] = ()  # of the option that is pointed at, or else chosen

    def draw_under(self, canvas: Surface, origin: Pixel) -> None:
        if self._shapes.marks != (marks := (*self._orders.marks, *self.previewed)):
            self._shapes = Shapes(self._orders.world, marks)
        if (reach := self._reach()) is not None:
            canvas.blit(reach[0], shifted(reach[2], origin))
        self._shapes.draw_under(canvas, origin)

    def draw_over(self, canvas: Surface, origin: Pixel, subject: Entity, seconds: float) -> None:
        orders, actors = self._orders, self._stage.actors
        if (reach := self._reach()) is not None:
            canvas.blit(reach[1], shifted(reach[2], origin))
        self._shapes.draw_over(canvas, origin, seconds)
        for mark in orders.marks:
            if isinstance(mark, Ghost) and mark.facing is not None and mark.figure in actors:
                at = shifted(project(mark.at, mark.altitude), origin)
                draw_compass(canvas, at, actors[mark.figure], mark.facing)
        if orders.aiming.cursor is not None:
            x, y = shifted(project(orders.aiming.cursor), origin)
            for line in (((x - 3, y), (x + 3, y)), ((x, y - 3), (x, y + 3))):
                pygame.draw.line(canvas, CREAM, *line)
        if isinstance(orders.option.aim, Region) and not orders.option.refusal:
            self._draw_route(canvas, origin, orders.option.aim, seconds)
        elif isinstance(orders.aiming, AtTarget) and orders.target is not None:
            self._draw_aim(canvas, origin, seconds)
        if on_table(orders.world, subject):
            head = shifted(actors[subject].box.midtop, origin)
            bob = (head[0], head[1] - (8 if actors[subject].is_unit else 18) - int(seconds * 3) % 2)
            draw_arrow(canvas, (bob[0], bob[1] + 1), (0, 1), INK, 5)
            draw_arrow(canvas, bob, (0, 1), GOLD, 4)

    def _reach(self) -> tuple[Surface, Surface, Pixel] | None:
        """All the ground that the base can end on: a wash to go under buildings and an edge to go over."""
        option, world = self._orders.option, self._orders.world
        if not isinstance(option.aim, Region) or option.refusal:
            return None
        if option.id not in self._reaches:
            radius = round(world.get(option.aim.figure, Body).radius * INCH)
            spots = [project(spot) for spot in (option.aim.origin(world), *option.aim.reach(world))]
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
        if (route := orders.route) is None:
            return
        world, path = orders.world, (region.origin(orders.world), *route.way)
        radius, end = world.get(region.figure, Body).radius, shifted(project(path[-1]), origin)
        draw_dots(canvas, origin, route.beyond, FAINT, 0)
        shown = any(isinstance(mark, Ghost) and mark.figure == region.figure for mark in orders.marks)
        if not shown and path[0].distance(path[-1]) >= radius:  # or the ghost would only smudge the figure
            facing = path[-2].bearing(path[-1])
            draw_ghost(canvas, origin, world, Ghost(region.figure, path[-1], facing))
            if region.figure in stage.actors:
                draw_compass(canvas, end, stage.actors[region.figure], facing)
        draw_dots(canvas, origin, path, GOLD, seconds)
        trodden = spaced(path, 0.5) if region.treads else []
        for prop in {prop for spot in (*trodden, path[-1]) for prop in stage.city.props_near(spot, radius)}:
            _draw_cross(canvas, shifted(project(prop), origin), 2)
        below = (end[0], end[1] + round(radius * INCH) + 3)
        write(
            canvas,
            inches_spent(route, region, "in").upper(),
            below,
            GOLD,
            Face.SMALL,
            align="centre",
            outline=INK,
        )

    def _draw_aim(self, canvas: Surface, origin: Pixel, seconds: float) -> None:
        orders, target = self._orders, self._orders.target
        assert target is not None
        if not on_table(orders.world, orders.decision.actor) or not is_in_sight(orders.world, target):
            return
        eye = position(orders.world, orders.decision.actor)
        line = (eye, aim_point(orders.world, eye, target))
        draw_dots(canvas, origin, line, RED if orders.refusal else GOLD, seconds)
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


def _draw_cross(canvas: Surface, centre: Pixel, arm: int) -> None:
    x, y = centre
    for colour, width in ((INK, arm // 2 + 3), (RED, arm // 2 + 1)):
        for slant in (-arm, arm):
            pygame.draw.line(canvas, colour, (x - arm, y - slant), (x + arm, y + slant), width)
