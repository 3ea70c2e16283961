"""Small towns to test on, and slow, plain measurements to hold the field's answers against."""

import heapq
import math
import random
from itertools import pairwise

from game.engine.world import World
from game.field.battlefield import lay_out
from game.field.city import Building, City, Terrain
from game.field.clearance import Clearance
from game.field.figures import Body, Place
from game.field.geometry import Box, Point

RATES = ((Terrain.RUBBLE, 2), (Terrain.TAR, 6))


def town(*footprints, size=(20, 20), ground=(), heights=()):
    """Buildings are entities 1, 2, ... in order. `ground` pairs a box with its terrain."""
    width, depth = size
    terrain = [Terrain.GROUND] * (width * depth)
    for (west, north, east, south), surface in ground:
        for row in range(north, min(south, depth)):
            for column in range(west, min(east, width)):
                terrain[row * width + column] = surface
    heights = heights or [4] * len(footprints)
    buildings = tuple(Building(Box(*box), tall) for box, tall in zip(footprints, heights, strict=True))
    world = World()
    lay_out(world, City("Test", width, depth, tuple(terrain), buildings))
    return world


def stand(world, x, y, radius=1.0, altitude=0.0):
    return world.spawn(Body(radius, 6), Place(Point(x, y), altitude))


def random_town(seed, *, costly=True, figures=2):
    """A world, the figure to move, and the source of chance. Half of the spots are on the grid."""
    chance = random.Random(seed)

    def box():
        x, y = chance.randrange(17), chance.randrange(17)
        return x, y, x + chance.randint(1, 4), y + chance.randint(1, 4)

    ground = [(box(), chance.choice((Terrain.RUBBLE, Terrain.TAR))) for _ in range(6 * costly)]
    world = town(*(box() for _ in range(8)), ground=ground)
    for _ in range(figures + 1):
        figure = world.spawn(Body(chance.choice((0.5, 0.75, 1.0, 1.0)), 6))
        clearance = Clearance.of(world, figure)
        while min(gaps(clearance, spot := anywhere(chance)).values()) < 0:
            pass
        world.put(figure, Place(spot))
    return world, figure, chance


def anywhere(chance, margin=0):
    x, y = (chance.uniform(-margin, 20 + margin) for _ in "xy")
    return Point(x, y) if chance.random() < 0.5 else Point(round(x * 2) / 2, round(y * 2) / 2)


def gaps(clearance, spot):
    """From the base's rim to everything on the table, and under None to its edge. Negative for overlap."""
    (field, radius, others), (x, y) = clearance, spot
    found = {None: min(x, y, field.width - x, field.depth - y) - radius}
    for entity, building in field.standing.items():
        west, north, east, south = building.footprint
        found[entity] = math.hypot(max(west - x, 0, x - east), max(north - y, 0, y - south)) - radius
    for figure, centre, other_radius in others:
        found[figure] = math.dist(spot, centre) - radius - other_radius
    return found


def samples(start, end, count):
    return [start.blend(end, (step + 0.5) / count) for step in range(count)]


def least_gap(clearance, path, apart=0.1):
    spots = [spot for a, b in pairwise(path) for spot in samples(a, b, math.ceil(a.distance(b) / apart))]
    return min(min(gaps(clearance, spot).values()) for spot in (*spots, path[-1]))


def shortest_ways(clearance, start):
    """The length of the shortest way to any goal, over a graph of spots that ring every obstacle."""
    field, radius, others = clearance
    rings = [(centre, radius + other_radius) for _, centre, other_radius in others]
    for building in field.standing.values():
        west, north, east, south = building.footprint
        rings += [(Point(x, y), radius) for x in (west, east) for y in (north, south)]
    # The corners of an octagon whose sides touch the ring.
    spots = [
        centre.step((turn + 0.5) * math.tau / 8, inches / math.cos(math.tau / 16))
        for centre, inches in rings
        for turn in range(8)
    ]
    left, done, frontier = set(filter(clearance.fits, spots)), {}, [(0.0, start)]
    while frontier:
        inches, spot = heapq.heappop(frontier)
        if spot not in done:
            done[spot] = inches
            left.discard(spot)
            for other in left:
                if clearance.is_clear(spot, other):
                    heapq.heappush(frontier, (inches + spot.distance(other), other))
    return lambda goal: min(
        (inches + spot.distance(goal) for spot, inches in done.items() if clearance.is_clear(spot, goal)),
        default=math.inf,
    )
