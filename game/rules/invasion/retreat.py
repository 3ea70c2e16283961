"""Giving up, and running for the table's edge."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule
from game.engine.world import Entity, World
from game.field.battlefield import Battlefield
from game.field.clearance import Clearance
from game.field.figures import Body, Buried, position
from game.field.geometry import SLACK, Box, Point
from game.field.paths import Pathfinder
from game.field.regions import Region, Walk
from game.field.wavefront import Wavefront
from game.rules.cast import on_table
from game.rules.events import Departed, Noted
from game.rules.invasion.budget import POWER, finish_turn
from game.rules.invasion.components import Retreating
from game.rules.invasion.damage import take_off_table
from game.rules.invasion.hooks import POWERS, GetawayOffers
from game.rules.invasion.moves import WALKING, move_offer

_DECLARE, _MOVE = "INV-retreat-declare", "INV-retreat-move"
_EXIT_SPACING_INCHES = 1


class _Getaway(NamedTuple):
    moves: float  # how many like this one it would take
    offer: Offer
    exit: Point


def _square_exits(clearance: Clearance, start: Point) -> list[Point]:
    field, (x, y) = clearance.field, start
    return [clearance.onto_table(Point(*at)) for at in ((0, y), (field.width, y), (x, 0), (x, field.depth))]


def _exits(clearance: Clearance, start: Point) -> list[Point]:
    """Spots that touch the edge, nearest first."""
    width, depth = clearance.field.width, clearance.field.depth
    rim = [Point(x, y) for x in range(0, width + 1, _EXIT_SPACING_INCHES) for y in (0, depth)]
    rim += [Point(x, y) for y in range(0, depth + 1, _EXIT_SPACING_INCHES) for x in (0, width)]
    spots = dict.fromkeys((*_square_exits(clearance, start), *map(clearance.onto_table, rim)))
    return sorted(filter(clearance.fits, spots), key=start.distance)


def _ways_out(world: World, figure: Entity) -> list[Offer]:
    return [move_offer(world, figure, WALKING), *POWERS.ask(world, figure, GetawayOffers())]


def _has_way_out(world: World, figure: Entity) -> bool:
    """Other monsters are not counted as walls, since they move."""
    if world.has(figure, Buried) or any(POWERS.ask(world, figure, GetawayOffers())):
        return True
    streets, start = (
        Clearance(world.the(Battlefield), world.get(figure, Body).radius),
        position(world, figure),
    )
    if any(
        streets.is_clear(start, spot) for spot in sorted(_square_exits(streets, start), key=start.distance)
    ):
        return True
    field, radius = world.the(Battlefield), world.get(figure, Body).radius
    rims = Box(0, 0, field.width, radius), Box(0, field.depth - radius, field.width, field.depth)
    if any(Wavefront.towards(field, radius, rim).inches(start) < math.inf for rim in rims):
        return True  # far quicker than the search, which is left for the doubtful cases
    finder = Pathfinder(streets, (), start)
    return any(finder.route(spot)[-1] == spot for spot in _exits(streets, start))


def retreat_offer(world: World, figure: Entity) -> Offer:
    def declare(_: object) -> Rule[None]:
        world.put(figure, Retreating())
        yield Noted(figure, "turns tail", rule=_DECLARE)

    refusal = "" if _has_way_out(world, figure) else "There is no way to the edge of the table"
    return Offer(
        Option("retreat", "Retreat", _DECLARE, POWER, "Give up", refusal, final=True, incidental=True),
        declare,
    )


def _getaways(world: World, figure: Entity) -> Iterator[_Getaway]:
    start = position(world, figure)
    exits = _exits(Clearance.of(world, figure), start)
    for offer in _ways_out(world, figure):
        region, least = offer.option.aim, math.inf
        if offer.option.refusal or not isinstance(region, Region):
            continue
        for spot in exits:
            if (cost := start.distance(spot)) >= least:
                break
            if isinstance(region, Walk):
                finder = region.pathfinder(world)
                path = finder.route(spot)
                cost = finder.costs.of_path(path) if path[-1] == spot else math.inf
            if cost < least:
                least = cost
                yield _Getaway(cost / region.allowance, offer, spot)


def _at_edge(world: World, figure: Entity) -> bool:
    field, (x, y) = world.the(Battlefield), position(world, figure)
    return min(x, y, field.width - x, field.depth - y) <= world.get(figure, Body).radius + 10 * SLACK


def flee(world: World, figure: Entity) -> Rule[None]:
    """One move of a retreat, which nobody chooses."""
    if not _at_edge(world, figure):
        best = min(_getaways(world, figure), key=lambda getaway: getaway.moves, default=None)
        region = best.offer.option.aim if best else None
        if best and isinstance(region, Region) and (route := region.route(world, best.exit)):
            yield from best.offer.play(route.way)
        else:
            finish_turn(world)
    if on_table(world, figure) and _at_edge(world, figure):
        yield Departed(figure, "gets away", rule=_MOVE)
        take_off_table(world, figure)
