"""Setting the table."""

import math

from game.engine.requests import Rule
from game.engine.world import TABLE, Entity, World
from game.errors import InputError
from game.field.battlefield import Battlefield, lay_out
from game.field.city import City
from game.field.clearance import Clearance
from game.field.figures import Body, Place
from game.field.geometry import Point
from game.rules.cast import Identity, Round, Side, Tally, told_apart
from game.rules.hooks import Powers
from game.rules.invasion.builds import Build, powers_at_fixed_roll
from game.rules.invasion.components import Bill, Blood, Hits, Lineage, Protection, Purse, Scores, Tough
from game.rules.invasion.hooks import POWERS, Deployed
from game.rules.invasion.likeness import appearance
from game.rules.invasion.options import Options, options_from
from game.rules.invasion.scale import scale
from game.rules.rulebook import Sheet, Terms

_LASTING = (Identity, Side, Tally, Body, Scores, Lineage, Powers, Purse, Hits, Tough)


def set_table(terms: Terms[City]) -> World:
    """The city and every monster, on its start point."""
    world, options, city = World(), options_from(terms.options), terms.ground
    world.put(TABLE, options)
    world.put(TABLE, Round(limit=options.round_limit))
    world.put(TABLE, Bill(terms.scenario, terms.career, _starts(city, 2)))
    lay_out(world, city, roads=frozenset({"bridge"}))
    names, starts = (
        told_apart([each.sheet.name for each in terms.entrants]),
        _starts(city, len(terms.entrants)),
    )
    for seat, (entrant, start) in enumerate(zip(terms.entrants, starts, strict=True)):
        figure = muster(world, entrant.sheet, names[seat])
        world.put(figure, Side(seat, entrant.team))
        if not terms.career:
            world.put(figure, Purse(options.start_mp))
        if not place_near(world, figure, start):
            raise InputError(f"There is no room in {city.title} for {len(terms.entrants)} monsters.")
    return world


def place_near(world: World, figure: Entity, start: Point) -> bool:
    """Returns whether there was room anywhere."""
    field = world.the(Battlefield)
    if spot := Clearance.of(world, figure).nearest_free_spot(start):
        world.put(figure, Place(spot, facing=spot.bearing(Point(field.width / 2, field.depth / 2))))
    return spot is not None


def muster(world: World, sheet: Sheet, name: str) -> Entity:
    """A monster at full strength, not yet on the table."""
    build: Build = sheet.builds["invasion"]
    fixed = world.the(Options).power_points == "fixed"
    figure = world.spawn(
        Identity(name, appearance(sheet)),
        scale(world).body,
        build.scores,
        Lineage(build.kind),
        Powers(powers_at_fixed_roll(build) if fixed else build.all_powers),
        Purse(build.career.mp, build.career.kaiju_points),
        Hits(build.hits, build.hits),
        Tough(build.tough, build.tough),
        Tally(),
    )
    refresh(world, figure)
    return figure


def refresh(world: World, figure: Entity) -> None:
    """Off the table, and rid of all that a fight leaves on a monster but its lost HITS and TOUGH."""
    world.remove(figure, *(kind for kind in world.kinds() if kind not in _LASTING))
    world.put(figure, Protection())
    world.put(figure, Blood())
    _run_silently(POWERS.announce(world, figure, Deployed()))


def _run_silently(rule: Rule[None]) -> None:
    if (request := next(rule, None)) is not None:
        raise RuntimeError(f"There is nobody to answer {request} before the match begins")


def _starts(city: City, count: int) -> tuple[Point, ...]:
    """The map's own start points, or a circle 4 inches inside the table's edge if it has too few."""
    if len(city.spawns) >= count:
        return city.spawns[:count]
    centre, radius = Point(city.width / 2, city.depth / 2), max(0, min(city.width, city.depth) / 2 - 4)
    return tuple(centre.step(math.pi + math.tau * seat / count, radius) for seat in range(count))
