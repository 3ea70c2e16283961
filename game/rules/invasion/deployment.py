"""Setting the table."""

import math

from game.engine.requests import Rule
from game.engine.world import TABLE, Entity, World
from game.errors import InputError
from game.field.battlefield import lay_out
from game.field.city import City
from game.field.clearance import Clearance
from game.field.figures import Body, Place
from game.field.geometry import Point
from game.rules.cast import Identity, Round, Side, Tally
from game.rules.hooks import Powers
from game.rules.invasion.builds import Build
from game.rules.invasion.components import Blood, Hits, Protection, Tough
from game.rules.invasion.hooks import POWERS, Deployed
from game.rules.invasion.options import options_from
from game.rules.looks import Appearance, Feature
from game.rules.rulebook import Sheet, Terms

_BODY = Body(radius=1.0, height=6.0)
_NUMERALS = ("II", "III", "IV", "V", "VI")


def deploy(terms: Terms) -> World:
    world, options, city = World(), options_from(terms.options), terms.city
    world.put(TABLE, options)
    world.put(TABLE, Round(limit=options.round_limit))
    lay_out(world, city, roads=frozenset({"bridge"}))
    names: list[str] = []
    for seat, (entrant, start) in enumerate(
        zip(terms.entrants, _starts(city, len(terms.entrants)), strict=True)
    ):
        name = entrant.sheet.name
        twins = names.count(name)
        names.append(name)
        figure = muster(world, entrant.sheet, f"{name} {_NUMERALS[twins - 1]}" if twins else name)
        world.put(figure, Side(seat, entrant.team))
        if (spot := Clearance.of(world, figure).nearest_free_spot(start)) is None:
            raise InputError(f"There is no room in {city.title} for {len(terms.entrants)} monsters.")
        world.put(figure, Place(spot, facing=spot.bearing(Point(city.width / 2, city.depth / 2))))
    return world


def muster(world: World, sheet: Sheet, name: str) -> Entity:
    """A monster at full strength, not yet on the table."""
    build: Build = sheet.builds["invasion"]
    figure = world.spawn(
        Identity(name, appearance(sheet)),
        _BODY,
        build.scores,
        Powers(build.powers),
        Hits(build.hits, build.hits),
        Tough(build.tough, build.tough),
        Protection(),
        Blood(),
        Tally(),
    )
    _run_silently(POWERS.announce(world, figure, Deployed()))
    return figure


def appearance(sheet: Sheet) -> Appearance:
    """The owner's look, with a part grown for each power that shows."""
    build: Build = sheet.builds["invasion"]
    parts = ((POWERS[bought.id].part, bought) for bought in build.powers)
    return Appearance(
        sheet.look, tuple(Feature(part, bought.level, bought.type) for part, bought in parts if part)
    )


def _run_silently(rule: Rule[None]) -> None:
    if (request := next(rule, None)) is not None:
        raise RuntimeError(f"There is nobody to answer {request} before the match begins")


def _starts(city: City, count: int) -> list[Point]:
    """The map's own start points, or a circle 4 inches inside the table's edge if it has too few."""
    if len(city.spawns) >= count:
        return list(city.spawns[:count])
    centre, radius = Point(city.width / 2, city.depth / 2), max(0, min(city.width, city.depth) / 2 - 4)
    return [centre.step(math.pi + math.tau * seat / count, radius) for seat in range(count)]
