"""Setting the table, the order of play, and who has won."""

import math

from game.engine.decisions import Seat
from game.engine.match import Outcome
from game.engine.requests import Rule
from game.engine.world import TABLE, Entity, World
from game.errors import InputError
from game.field.battlefield import Battlefield, lay_out
from game.field.city import City
from game.field.clearance import Clearance, Disc
from game.field.figures import Body, Place
from game.field.geometry import Point
from game.rules.cast import Identity, Round, Side, Tally, seat_of, seats_in, team_of, told_apart
from game.rules.destroy import components as c
from game.rules.destroy.army import army_phase, raise_army, reinforce
from game.rules.destroy.builds import faults
from game.rules.destroy.components import Monster, Vitals, build_of, health_of, in_order
from game.rules.destroy.harm import clear_up, retire
from game.rules.destroy.likeness import appearance
from game.rules.destroy.options import Options, options_from
from game.rules.destroy.table import HEIGHT, RADIUS, eye_at, screen
from game.rules.destroy.turns import start_go, take_step
from game.rules.destroy.windows import last_window
from game.rules.events import Departed, Entered, OrderDrawn, RoundBegan
from game.rules.lots import draw_order
from game.rules.rulebook import Billing, Sheet, Terms

LAST, LIMIT = "DAM-victory-last", "DAM-victory-limit"


def deploy(terms: Terms[City]) -> World:
    world, options = World(), options_from(terms.options)
    for component in (options, Round(limit=options.turn_limit), c.Engagements(), c.Casualties()):
        world.put(TABLE, component)
    lay_out(world, terms.ground, roads=frozenset({"bridge"}))
    names = told_apart([entrant.sheet.name for entrant in terms.entrants])
    for seat, entrant in enumerate(terms.entrants):
        if found := faults(entrant.sheet.builds["destroy"], Billing(terms.scenario, terms.options)):
            raise InputError(f"{entrant.sheet.name} cannot play on these terms. {found[0]}")
        world.put(muster(world, entrant.sheet, names[seat]), Side(seat, entrant.team))
    world.put(TABLE, c.Starts(_starts(world, terms.ground, len(names))))
    return world


def muster(world: World, sheet: Sheet, name: str) -> Entity:
    build = sheet.builds["destroy"]
    vitals = Vitals(build.health, build.power, build.movement)
    identity = Identity(name, appearance(sheet))
    return world.spawn(
        identity, Body(RADIUS, HEIGHT), Monster(build), vitals, c.Allowance(), c.Wards(), Tally()
    )


def _starts(world: World, city: City, count: int) -> tuple[Point, ...]:
    centre, radius = Point(city.width / 2, city.depth / 2), 0.4 * min(city.width, city.depth)
    circle = [centre.step(math.pi + math.tau * n / count, radius) for n in range(count)]
    taken: list[Disc] = []
    for wanted in _screened(world, city.spawns, count) if len(city.spawns) >= count else circle:
        if (
            spot := Clearance(world.the(Battlefield), RADIUS, tuple(taken)).nearest_free_spot(wanted)
        ) is None:
            raise InputError(f"There is no room in {city.title} for {count} monsters.")
        taken.append(Disc(TABLE, spot, RADIUS))
    return tuple(disc.centre for disc in taken)


def _screened(world: World, spawns: tuple[Point, ...], count: int) -> list[Point]:
    """Out of one another's sight if they can be, since the first shot may settle a fight."""
    chosen: list[Point] = []

    def watchers(spot: Point) -> int:
        return sum(screen(world, eye_at(world, spot), eye_at(world, other)) is None for other in chosen)

    left = list(spawns)
    for _ in range(count):
        chosen.append(left.pop(left.index(min(left, key=watchers))))
    return chosen


def beat(world: World) -> Rule[None]:
    this_round, teams = world.the(Round), {team_of(world, each) for each in in_order(world)}
    if world.has(TABLE, c.Starts):
        yield from _take_places(world)
    elif len(teams) <= 1 and not world.all(c.Scattered):
        world.put(TABLE, Outcome(seats_in(world, teams), LAST))
    elif world.has(TABLE, c.Go):
        yield from take_step(world)
    elif this_round.begun < len(this_round.order):
        world.change(TABLE, Round, begun=this_round.begun + 1)
        if health_of(world, figure := this_round.order[this_round.begun]):
            yield from start_go(world, figure)
    elif this_round.order:
        if world.the(Options).army:
            yield from army_phase(world)
            yield from last_window(world)
        world.change(TABLE, Round, order=(), begun=0)
    elif this_round.number == this_round.limit:
        world.put(TABLE, Outcome(_leaders_on_points(world), LIMIT, timed_out=True))
    else:
        yield from _begin_turn(world)


def concede(world: World, seat: Seat) -> Rule[None]:
    for figure in [each for each in in_order(world) if seat_of(world, each) == seat]:
        yield Departed(figure, "concedes", rule=LAST)
        retire(world, figure)
    yield from clear_up(world)


def _take_places(world: World) -> Rule[None]:
    field, spots = world.the(Battlefield), world.the(c.Starts).spots
    for figure, spot in zip((yield from draw_order(list(world.all(Monster)))), spots, strict=True):
        world.put(figure, Place(spot, facing=spot.bearing(Point(field.width / 2, field.depth / 2))))
        yield Entered(figure, rule="DAM-setup-deploy")
    world.remove(TABLE, c.Starts)
    if world.the(Options).army:
        yield from raise_army(world)


def _begin_turn(world: World) -> Rule[None]:
    number = world.change(TABLE, Round, number=world.the(Round).number + 1).number
    for figure in in_order(world):
        vitals, build = world.get(figure, Vitals), build_of(world, figure)
        points, movement = min(build.power, vitals.points + 1), min(build.movement, vitals.movement + 1)
        world.change(figure, Vitals, points=points, movement=movement)
        world.put(figure, c.Allowance())
    yield RoundBegan(number, rule="DAM-turn-upkeep")
    if number % 3 == 0:
        yield from reinforce(world)
    order = tuple((yield from draw_order(in_order(world))))
    world.change(TABLE, Round, order=order)
    yield OrderDrawn(order, rule="DAM-turn-initiative")


def _leaders_on_points(world: World) -> tuple[Seat, ...]:
    def merit(figure: Entity) -> tuple[int, float]:
        return world.get(figure, Tally).damage, health_of(world, figure) / build_of(world, figure).health

    best = max(map(merit, in_order(world)))
    teams = {team_of(world, each) for each in in_order(world) if merit(each) == best}
    return seats_in(world, teams) if len(teams) == 1 else ()
