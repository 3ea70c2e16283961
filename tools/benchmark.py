"""Times the engine and the field, and prints each figure beside its target where it has one."""

import argparse
import math
import statistics
import time
from collections.abc import Callable, Iterable
from functools import partial

from game.ai.players import NORMAL, RANDOM
from game.engine.decisions import Decision
from game.engine.dice import Dice
from game.engine.world import World
from game.field.battlefield import lay_out
from game.field.city import Building, City, Terrain
from game.field.figures import Body, Place
from game.field.geometry import Box, Point
from game.field.regions import Hop, Walk
from game.rules.catalogue import GAMES
from game.rules.invasion.moves import WALKING_RATES
from game.storage.lineup import Lineup, Seating, draw_sheets
from game.storage.maps import DEFAULT_MAP, find_map

_GAME = "invasion"
_INCHES = 8
_LARGEST_SIDE = 256


def milliseconds(jobs: Iterable[Callable[[], object]]) -> list[float]:
    times = []
    for job in jobs:
        began = time.perf_counter()
        job()
        times.append((time.perf_counter() - began) * 1000)
    return times


def report(label: str, times: list[float], target: float | None = None) -> None:
    figures = statistics.median(times), sorted(times)[math.ceil(0.95 * len(times)) - 1], max(times)
    print(f"{label:<46}", *(f"{figure:9.3f}" for figure in figures), f"{target or '':>7}")


def lineup(player: str, seed: int) -> Lineup:
    seats = tuple(Seating(player, sheet, team) for team, sheet in enumerate(draw_sheets(_GAME, 2, seed)))
    return Lineup(_GAME, GAMES[_GAME].scenarios[0].id, find_map(DEFAULT_MAP), seats, {}, seed)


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


def time_engine() -> None:
    referee, computers = lineup(RANDOM, 0).start()
    thinkers = computers.thinkers
    match, copies, forks = referee.match, [], []
    while match.outcome is None:
        computers.thinkers = {}
        referee.advance(math.inf)
        if isinstance(match.request, Decision):
            copies += milliseconds([match.world.copy])
            forks += milliseconds([match.fork])
            computers.thinkers = thinkers
            referee.advance(math.inf)
    report("World.copy", copies)
    report("Match.fork, at a decision", forks)


def time_games(games: int) -> None:
    for player in (RANDOM, NORMAL):
        referees = [lineup(player, seed).start()[0] for seed in range(games)]
        seconds = sum(milliseconds(referee.play_out for referee in referees)) / 1000
        decisions = sum(referee.decisions for referee in referees)
        print(
            f"{player} players: {seconds / games:.3f} s a game, {decisions / seconds:,.0f} decisions a second"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=6, help="for each kind of player (default: 6)")
    games = parser.parse_args().games
    if games < 1:
        parser.error(f"--games must be at least 1, not {games}")
    print(f"{'Milliseconds':<46} {'median':>9} {'p95':>9} {'worst':>9} {'target':>7}")
    time_harbour()
    time_largest_map()
    time_engine()
    time_games(games)


if __name__ == "__main__":
    main()
