"""Where one base fits, and what it meets on a straight line. All of it is exact."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from game.engine.world import Entity, World
from game.field.battlefield import Battlefield
from game.field.figures import Body, Buried, Place
from game.field.geometry import SLACK, Box, Point, enters_circle, overlaps_on_way, sweep_box
from game.field.grid import nodes_outward, streets

_RING_INCHES = 0.25
_RING_BEARINGS = [turn * math.tau / 16 for turn in range(16)]


class Disc(NamedTuple):
    figure: Entity
    centre: Point
    radius: float


class Contact(NamedTuple):
    share: float  # of the way along the line
    obstacle: Entity | None  # None for the table's edge


class Clearance(NamedTuple):
    field: Battlefield
    radius: float
    others: tuple[Disc, ...] = ()

    @classmethod
    def of(cls, world: World, figure: Entity) -> "Clearance":
        others = tuple(
            Disc(other, place.at, world.get(other, Body).radius)
            for other, place in world.all(Place).items()
            if other != figure and not world.has(other, Buried)
        )
        return cls(world.the(Battlefield), world.get(figure, Body).radius, others)

    def on_table(self, spot: Point) -> bool:
        margin = self.radius - SLACK
        return margin <= spot.x <= self.field.width - margin and margin <= spot.y <= self.field.depth - margin

    def figures_under(self, spot: Point) -> list[Entity]:
        reach = self.radius - SLACK
        return [disc.figure for disc in self.others if spot.distance(disc.centre) < reach + disc.radius]

    def buildings_under(self, spot: Point) -> list[Entity]:
        reach = self.radius - SLACK
        nearby = self.field.near(Box.around(spot, spot, reach))
        return [entity for entity, building in nearby.items() if building.footprint.distance(spot) < reach]

    def fits(self, spot: Point) -> bool:
        return self.on_table(spot) and not self.buildings_under(spot) and not self.figures_under(spot)

    def is_clear(self, start: Point, end: Point) -> bool:
        """Whether the base can slide along the line. It may graze things, and leave them."""
        return self.on_table(end) and next(self._in_the_way(start, end), None) is None

    def contact(self, start: Point, end: Point) -> Contact | None:
        """The first thing that the base would overlap on the way, and where it just touches it."""
        edge = None if self.on_table(end) else Contact(self._share_on_table(start, end), None)
        found = [edge] if edge else []
        # Whatever lies past the table's edge is never reached, however long the line.
        far = start.blend(end, edge.share) if edge else end
        for entity, shape in self._in_the_way(start, far):
            if isinstance(shape, Disc):
                share = enters_circle(start, end, shape.centre, self.radius + shape.radius)
            else:
                share = sweep_box(start, end, self.radius, shape)
            found.append(Contact(share or 0.0, entity))
        return min(found, key=lambda contact: contact.share, default=None)

    def _in_the_way(self, start: Point, end: Point) -> Iterator[tuple[Entity, Disc | Box]]:
        # Less than the full slack, so that the base fits wherever it stops along a clear line.
        reach = self.radius - SLACK / 2
        for disc in self.others:
            share = enters_circle(start, end, disc.centre, reach + disc.radius)
            if share is not None and (share > 0 or _closing(start, end, disc.centre)):
                yield disc.figure, disc
        for entity, building in self.field.along(start, end, reach):
            box = building.footprint
            if overlaps_on_way(start, end, reach, box) and (
                box.distance(start) >= reach or _closing(start, end, box.nearest(start))
            ):
                yield entity, box

    def nearest_free_spot(self, point: Point) -> Point | None:
        """The point itself, or the first fit on rings around it, each tried clockwise from east."""
        return next(filter(self.fits, rings(point, math.hypot(self.field.width, self.field.depth))), None)

    def closest_fit(self, point: Point) -> Point | None:
        """What somebody who points there means. Unlike the rings, it finds a street that only just fits."""
        if self.fits(point):
            return point
        if spot := next(filter(self.fits, self._ways_out(point)), None):
            return spot
        everywhere = math.hypot(self.field.width, self.field.depth) + point.distance(self.onto_table(point))
        nodes = nodes_outward(streets(self.field, self.radius), point, everywhere)
        spot = next((node for node in nodes if not self.figures_under(node)), None)
        if spot is None:
            return None
        for nearer in (Point(point.x, spot.y), Point(spot.x, point.y)):  # along the wall that it stands by
            if self.fits(nearer):
                return nearer
        return spot

    def _ways_out(self, point: Point) -> Iterator[Point]:
        """For each thing that the base overlaps, the nearest spot that is clear of that one thing."""
        if not self.on_table(point):
            yield self.onto_table(point)
        for _, centre, radius in self.others:
            if point.distance(centre) < self.radius + radius:
                yield centre.step(centre.bearing(point), self.radius + radius)
        for entity in self.buildings_under(point):
            box = self.field.standing[entity].footprint
            if (wall := box.nearest(point)) != point:
                share = self.radius / wall.distance(point)
                yield Point(wall.x + (point.x - wall.x) * share, wall.y + (point.y - wall.y) * share)
            else:
                (west, north, east, south), (x, y) = box.grown(self.radius, self.radius), point
                sides = Point(east, y), Point(x, south), Point(west, y), Point(x, north)
                yield min(sides, key=point.distance)

    def onto_table(self, point: Point) -> Point:
        return Box(0, 0, self.field.width, self.field.depth).grown(-self.radius, -self.radius).nearest(point)

    def _share_on_table(self, start: Point, end: Point) -> float:
        limits = self.onto_table(end)
        shares = [
            (limit - first) / (last - first)
            for first, last, limit in zip(start, end, limits, strict=True)
            if abs(limit - last) > SLACK and first != last
        ]
        return max(0.0, min(shares, default=0.0))


def rings(point: Point, inches: float) -> Iterator[Point]:
    """The point, and then spots further and further from it: the one order in which room is looked for."""
    yield point
    for ring in range(1, int(inches / _RING_INCHES)):
        yield from (point.step(bearing, ring * _RING_INCHES) for bearing in _RING_BEARINGS)


def _closing(start: Point, end: Point, obstacle: Point) -> bool:
    approach = (end.x - start.x) * (obstacle.x - start.x) + (end.y - start.y) * (obstacle.y - start.y)
    return start == obstacle or approach > SLACK * start.distance(end)
