"""Where one base fits, and what it meets on a straight line. All of it is exact."""

import math
from typing import NamedTuple

from game.engine.world import Entity, World
from game.field.battlefield import Battlefield
from game.field.figures import Body, Place
from game.field.geometry import SLACK, Box, Point, enters_circle, sweep_box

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
            if other != figure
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
        return self.on_table(spot) and not self.figures_under(spot) and not self.buildings_under(spot)

    def contact(self, start: Point, end: Point) -> Contact | None:
        """The first thing that the base would overlap on the way. It may graze things, and leave them."""
        # Stopping short of the full slack leaves a base that fits where it stopped.
        reach = self.radius - SLACK / 2
        found = [] if self.on_table(end) else [Contact(self._share_on_table(start, end), None)]
        for disc in self.others:
            share = enters_circle(start, end, disc.centre, reach + disc.radius)
            if share is not None and (share > 0 or _closing(start, end, disc.centre)):
                found.append(Contact(share, disc.figure))
        for entity, building in self.field.near(Box.around(start, end, reach)).items():
            share = sweep_box(start, end, reach, building.footprint)
            if share is not None and (share > 0 or _closing(start, end, building.footprint.nearest(start))):
                found.append(Contact(share, entity))
        return min(found, key=lambda contact: contact.share, default=None)

    def nearest_free_spot(self, point: Point) -> Point | None:
        """The point itself, or the first fit on rings around it, each tried clockwise from east."""
        if self.fits(point):
            return point
        for ring in range(1, int(math.hypot(self.field.width, self.field.depth) / _RING_INCHES)):
            for bearing in _RING_BEARINGS:
                if self.fits(spot := point.step(bearing, ring * _RING_INCHES)):
                    return spot
        return None

    def onto_table(self, point: Point) -> Point:
        return Box(0, 0, self.field.width, self.field.depth).grown(-self.radius, -self.radius).nearest(point)

    def _share_on_table(self, start: Point, end: Point) -> float:
        limits = self.onto_table(end)
        shares = [
            (limit - first) / (last - first)
            for first, last, limit in zip(start, end, limits, strict=True)
            if limit != last and first != last
        ]
        return max(0.0, min(shares, default=0.0))


def _closing(start: Point, end: Point, obstacle: Point) -> bool:
    approach = (end.x - start.x) * (obstacle.x - start.x) + (end.y - start.y) * (obstacle.y - start.y)
    return start == obstacle or approach > SLACK * start.distance(end)
