"""Reach and routes, in a stock city and on the largest map."""

from functools import partial

from game.engine.dice import Dice
from game.engine.world import World
from game.field.battlefield import lay_out
from game.field.city import Building, City, Terrain
from game.field.figures import Body, Place
from game.field.geometry import Box, Point
from game.field.regions import Hop, Walk
from game.rules.invasion.moves import WALKING_RATES
from game.storage.maps import DEFAULT_MAP, find_map
from tools.benchmarks.measuring import milliseconds, report

_INCHES = 8
_LARGEST_SIDE = 256


def run() -> None:
    time_harbour()
    time_largest_map()


def walker(city: City, start: Point) -> tuple[World, Walk]:
    world = World()
    lay_out(world, city, roads=frozenset({"bridge"}))
    return world, Walk(world.spawn(Body(1, 6), Place(start)), _INCHES, WALKING_RATES)


def scattered(city: City, count: int) -> list[Point]:
    dice = Dice(1)
    return [Point(dice.below(city.width * 97) / 97, dice.below(city.depth * 97) / 97) for _ in range(count)]


def time_harbour() -> None:
    city = find_map(DEFAULT_MAP).city
    walks = [walker(city, spawn) for spawn in city.spawns]
    report("Walk.reach, 8 in, first on a city", milliseconds(partial(w.reach, at) for at, w in walks), 15)
    # A copy of a world has no search in its cache.
    report("Walk.reach, 8 in", milliseconds(partial(w.reach, at.copy()) for at, w in walks * 5), 15)
    report("Walk.candidates", milliseconds(partial(w.candidates, at.copy()) for at, w in walks * 5))
    hops = [partial(Hop(walk.figure, 12).candidates, world) for world, walk in walks]
    report("Hop.candidates, 12 in", milliseconds(hops * 5))
    goals = scattered(city, 100)
    cold = (partial(walk.route, world.copy(), goal) for world, walk in walks for goal in goals[:10])
    report("Walk.route, cold", milliseconds(cold))
    warm = (partial(walk.route, world, goal) for world, walk in walks for goal in goals)
    report("Walk.route, warm", milliseconds(warm), 1)


def time_largest_map() -> None:
    side = _LARGEST_SIDE
    corners = [(x, y) for x in range(3, side - 4, 7) for y in range(3, side - 4, 7)]
    blocks = tuple(Building(Box(x, y, x + 4, y + 4), 4) for x, y in corners)
    wall = Building(Box(150, 0, 151, side), 4)
    for name, buildings in (("open", (wall,)), ("built up", (wall, *blocks))):
        city = City(name, side, side, (Terrain.GROUND,) * side * side, buildings)
        world, walk = walker(city, Point(127.5, 127.5))
        first, *rest = milliseconds(partial(walk.route, world, Point(200.3, 1.7 * n + 60)) for n in range(60))
        report(f"No way there, 256x256 {name}, first on a city", [first])
        cold = milliseconds(partial(walk.route, world.copy(), Point(200.3, 60)) for _ in range(5))
        report(f"No way there, 256x256 {name}, cold", cold)
        report(f"No way there, 256x256 {name}, warm", rest)
