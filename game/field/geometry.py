"""Points, boxes and swept circles, in inches. x runs east and y runs south."""

import math
from typing import NamedTuple

# Bases may touch. Rounding error is forgiven up to this depth, so touching never counts as overlap.
SLACK = 1e-6


class Point(NamedTuple):
    x: float
    y: float

    def distance(self, other: "Point") -> float:
        return math.hypot(other.x - self.x, other.y - self.y)

    def bearing(self, other: "Point") -> float:
        """Radians clockwise from east, as seen on the screen."""
        return math.atan2(other.y - self.y, other.x - self.x)

    def step(self, bearing: float, inches: float) -> "Point":
        return Point(self.x + math.cos(bearing) * inches, self.y + math.sin(bearing) * inches)

    def blend(self, other: "Point", share: float) -> "Point":
        if share >= 1:
            return other
        return Point(self.x + (other.x - self.x) * share, self.y + (other.y - self.y) * share)


class Box(NamedTuple):
    west: float
    north: float
    east: float
    south: float

    @classmethod
    def around(cls, a: Point, b: Point, margin: float = 0) -> "Box":
        west, east = (a.x, b.x) if a.x < b.x else (b.x, a.x)
        north, south = (a.y, b.y) if a.y < b.y else (b.y, a.y)
        return cls(west - margin, north - margin, east + margin, south + margin)

    @property
    def centre(self) -> Point:
        return Point((self.west + self.east) / 2, (self.north + self.south) / 2)

    def nearest(self, point: Point) -> Point:
        return Point(min(max(point.x, self.west), self.east), min(max(point.y, self.north), self.south))

    def distance(self, point: Point) -> float:
        (x, y), (west, north, east, south) = point, self
        across = west - x if x < west else x - east if x > east else 0
        return math.hypot(across, north - y if y < north else y - south if y > south else 0)

    def gap(self, other: "Box") -> float:
        across = max(0.0, self.west - other.east, other.west - self.east)
        return math.hypot(across, max(0.0, self.north - other.south, other.north - self.south))

    def grown(self, across: float, down: float) -> "Box":
        return Box(self.west - across, self.north - down, self.east + across, self.south + down)


def enters_box(start: Point, end: Point, box: Box) -> float | None:
    """The share of the way from start to end at which the line first gets inside the box."""
    first, last = 0.0, 1.0
    for origin, travel, low, high in (
        (start.x, end.x - start.x, box.west, box.east),
        (start.y, end.y - start.y, box.north, box.south),
    ):
        if travel == 0:
            if not low < origin < high:
                return None
            continue
        a, b = (low - origin) / travel, (high - origin) / travel
        first, last = max(first, min(a, b)), min(last, max(a, b))
    return first if first < last else None


def enters_circle(start: Point, end: Point, centre: Point, radius: float) -> float | None:
    """The share of the way from start to end at which the line first gets inside the circle."""
    dx, dy = end.x - start.x, end.y - start.y
    ox, oy = start.x - centre.x, start.y - centre.y
    outside = ox * ox + oy * oy - radius * radius
    if outside < 0:
        return 0.0
    length_squared, closing = dx * dx + dy * dy, -(ox * dx + oy * dy)
    spare = closing * closing - length_squared * outside
    if closing <= 0 or spare <= 0:
        return None
    share = (closing - math.sqrt(spare)) / length_squared
    return share if share < 1 else None


def overlaps_on_way(start: Point, end: Point, radius: float, box: Box) -> bool:
    """Whether a moving circle ever overlaps the box. Quicker than asking when."""
    (x, y), (end_x, end_y), (west, north, east, south) = start, end, box
    if (
        (x <= west - radius >= end_x)
        or (x >= east + radius <= end_x)
        or (y <= north - radius >= end_y)
        or (y >= south + radius <= end_y)
    ):
        return False
    if box.distance(start) < radius or box.distance(end) < radius:
        return True
    # Neither end overlaps, so only the band between them can. Measure along it and across it.
    dx, dy = end_x - x, end_y - y
    length_squared = dx * dx + dy * dy
    half_band = radius * math.sqrt(length_squared)
    west, north, east, south = west - x, north - y, east - x, south - y
    left = right = False
    for corner_x, corner_y in ((west, north), (east, north), (west, south), (east, south)):
        aside = corner_x * dy - corner_y * dx
        if -half_band < aside < half_band and 0 < corner_x * dx + corner_y * dy < length_squared:
            return True
        left, right = left or aside < 0, right or aside > 0
    return left and right and enters_box(start, end, box) is not None


def sweep_box(start: Point, end: Point, radius: float, box: Box) -> float | None:
    """The share of the way at which a moving circle first overlaps the box."""
    if not overlaps_on_way(start, end, radius, box):
        return None
    corners = (Point(x, y) for x in (box.west, box.east) for y in (box.north, box.south))
    shares = (
        enters_box(start, end, box.grown(radius, 0)),
        enters_box(start, end, box.grown(0, radius)),
        *(enters_circle(start, end, corner, radius) for corner in corners),
    )
    return min((share for share in shares if share is not None), default=None)
