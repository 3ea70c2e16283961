"""Choosing edges, and putting models on the table."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule, choose, nothing
from game.engine.world import TABLE, Entity, World
from game.field.battlefield import Battlefield
from game.field.edges import EDGES, edge_gaps, opposite
from game.field.figures import Body, position
from game.field.geometry import Box, Point
from game.field.wavefront import Wavefront
from game.rules.aims import Spot
from game.rules.cast import Side, leaders, name_of, on_table, seat_of
from game.rules.events import Entered, TurnBegan
from game.rules.marks import Circle, Hue, Mark, Pin, Strip
from game.rules.placing import Placing
from game.rules.plans import Plans
from game.rules.red_alert import profiles as p
from game.rules.red_alert.harm import Fallen, clear_up, d10, meet_hazards
from game.rules.red_alert.profiles import (
    Home,
    Setup,
    foes_of,
    is_model,
    is_truck,
    owner_of,
    perks,
    players_of,
)
from game.rules.red_alert.room import put, room_for
from game.rules.red_alert.table import TOLERANCE, WATER, zones_at

EDGE, PLACE, DROP = "RED-setup-edge", "RED-setup-place", "RED-upgrade-drop"
STRIP, APART = 6, 24


def roll_off(
    world: World, players: list[Entity], bonuses: dict[Entity, int], rule: str
) -> Rule[list[Entity]]:
    """The highest first. Those who tie roll again."""
    if len(players) < 2:
        return players
    totals = {}
    for player in players:
        totals[player] = bonuses.get(player, 0) + (
            yield from d10(player, "Initiative" if bonuses else "Roll-off", rule)
        )
    order = []
    for total in sorted(set(totals.values()), reverse=True):
        order += yield from roll_off(
            world, [each for each in players if totals[each] == total], bonuses, rule
        )
    return order


def captains(world: World) -> list[Entity]:
    """One for each seat."""
    return list({seat_of(world, each): each for each in reversed(leaders(world))}.values())[::-1]


def strip_of(field: Battlefield, edge: str, inches: float = STRIP) -> Box:
    whole, inner = (
        Box(0, 0, field.width, field.depth),
        {"north": inches, "west": inches, "south": field.depth - inches, "east": field.width - inches},
    )
    return whole._replace(**{opposite(edge): inner[edge]})


def has_road_across(world: World, edge: str) -> bool:
    field = world.the(Battlefield)
    wave = Wavefront.towards(field.barred(WATER), 0.5, strip_of(field, opposite(edge), 0.5))
    return any(wave.inches(spot) < math.inf for spot in _lattice(field, edge, 0.5, 2))


def choose_edges(world: World, _: Entity) -> Rule[None]:
    order, free = (yield from roll_off(world, captains(world), {}, EDGE)), list(EDGES)
    convoy = any(is_truck(world, each) for each in world.all(p.Profile))
    for place, player in enumerate(order):
        edges = (
            [opposite(world.get(order[0], Home).edge)]
            if place == 1
            else [it for it in free if not convoy or has_road_across(world, it)] or free
        )
        offers = [
            Offer(Option(edge, edge.capitalize(), EDGE), partial(_take_edge, world, player, edge))
            for edge in edges
        ]
        yield from choose(seat_of(world, player), player, "Which edge is yours?", offers)
        free.remove(world.get(player, Home).edge)
    drops = [
        ("drop", unit)
        for player in order
        for unit in world.all(p.Profile)
        if perks(world, unit).drops and seat_of(world, unit) == seat_of(world, player)
    ]
    world.put(
        TABLE,
        Setup(
            (*world.the(Setup).steps, *((step, it) for it in order for step in ("set-out", "adjust")), *drops)
        ),
    )


def edge_marks(world: World, option: Option) -> Iterator[Mark]:
    if option.rule == EDGE:
        west, north, east, south = box = strip_of(world.the(Battlefield), option.id)
        x, y = box.centre
        along = option.id in ("north", "south")
        ends = (Point(west, y), Point(east, y)) if along else (Point(x, north), Point(x, south))
        yield Strip(*ends, STRIP, Hue.GOOD)
        yield Pin(box.centre, "You would set out here", EDGE, Hue.GOOD)


def _take_edge(world: World, player: Entity, edge: str, _: None) -> Rule[None]:
    for each in players_of(world, seat_of(world, player)):
        world.put(each, Home(edge))
    return nothing()


def _lattice(field: Battlefield, edge: str, radius: float, depth: float) -> list[Point]:
    box = strip_of(field, edge, depth).grown(-radius, -radius)
    across, down = (range(int(size + TOLERANCE) + 1) for size in (box.east - box.west, box.south - box.north))
    return [Point(box.west + x, box.north + y) for x in across for y in down]


def strip_objection(world: World, model: Entity, spot: Point) -> str:
    radius, edge = world.get(model, Body).radius, world.get(owner_of(world, model), Home).edge
    if edge_gaps(world, spot, -radius)[edge] > STRIP + TOLERANCE:
        return f"It must be wholly within {STRIP} in of the {edge} edge"
    return "" if room_for(world, model, spot).fits(spot) else "There is no room there"


def strip_spots(world: World, model: Entity) -> list[Point]:
    field, room = world.the(Battlefield), room_for(world, model)
    spots = _lattice(field, world.get(owner_of(world, model), Home).edge, room.radius, STRIP)
    return sorted(filter(room.fits, spots), key=Point(field.width / 2, field.depth / 2).distance)


def _gap_to_foes(world: World, model: Entity, spot: Point, foes: list[Entity]) -> float:
    gaps = (spot.distance(position(world, each)) - world.get(each, Body).radius for each in foes)
    return min(APART, min(gaps, default=math.inf) - world.get(model, Body).radius + TOLERANCE)


def _deployers(world: World, player: Entity) -> list[Entity]:
    mine = (each for each in world.all(p.Profile) if world.get(each, Side).seat == seat_of(world, player))
    return [each for each in mine if not perks(world, each).drops]


def set_out(world: World, player: Entity) -> Rule[None]:
    """In formations of three, as far forward as may be. A strip that is full or all sea is made deeper."""
    field, edge, foes = world.the(Battlefield), world.get(player, Home).edge, foes_of(world, player)
    middle, ranked, last, run = Point(field.width / 2, field.depth / 2), dict[object, list[Point]](), TABLE, 0
    yield TurnBegan(player, rule=PLACE)
    for model in _deployers(world, player):
        room = room_for(world, model)
        run = run + 1 if last and world.get(last, p.Profile) == world.get(model, p.Profile) and run < 2 else 0
        for depth in (STRIP, 2 * STRIP, max(field.width, field.depth)):
            if (key := (id(room.field), room.radius, depth)) not in ranked:
                open_to_it = _lattice(field, edge, room.radius, depth)
                clear = (
                    it
                    for it in open_to_it
                    if room._replace(others=()).fits(it) and not any(zones_at(world, it))
                )
                ranked[key] = sorted(
                    clear, key=lambda it: (-_gap_to_foes(world, model, it, foes), it.distance(middle))
                )
            spots = (
                [it for it in ranked[key] if it.distance(position(world, last)) < 1.5] if run and last else []
            )
            roomy = (
                it for it in ranked[key][:80] if all(it.distance(disc.centre) > 2.4 for disc in room.others)
            )
            if spot := next(filter(room.fits, chain(spots, roomy, ranked[key])), None):
                ranked[key].remove(spot)
                put(world, model, spot, spot.bearing(middle))
                last = model
                break
        else:
            world.put(model, p.Wounds(0))


class Setting(Placing, frozen=True):
    def figures(self, world: World) -> Sequence[Entity]:
        return [each for each in _deployers(world, self.actor) if on_table(world, each)]

    def misplacement(self, world: World, figure: Entity, spot: Point) -> str:
        foes = foes_of(world, figure)
        nearer = (
            _gap_to_foes(world, figure, spot, foes)
            < _gap_to_foes(world, figure, position(world, figure), foes) - TOLERANCE
        )
        return strip_objection(world, figure, spot) or f"It must be {APART} in from every enemy" * nearer


def adjust(world: World, player: Entity, suggested: str = "ready") -> Rule[None]:
    aim = Setting(player)
    offers = (
        Offer(Option("ready", "Deploy as shown", PLACE), nothing),
        Offer(
            Option(
                "place", "Rearrange", PLACE, refusal="" if aim.figures(world) else "They all drop", aim=aim
            ),
            partial(_rearrange, world, player),
        ),
    )
    yield from choose(
        seat_of(world, player),
        player,
        "Is everybody where you want them?",
        offers,
        suggested=suggested,
        passing="ready",
    )


def _rearrange(world: World, player: Entity, plans: Plans) -> Rule[None]:
    put(world, plans[0].group[0], plans[0].errands[0].way[0])
    world.put(TABLE, Setup((("adjust-again", player), *world.the(Setup).steps)))
    return nothing()


class DropZone(Spot, frozen=True):
    unit: Entity

    def objection(self, world: World, spot: Point) -> str:
        return "" if room_for(world, self.unit, spot).fits(spot) else "There is no room there"

    def snap(self, world: World, pointed: Point) -> Point:
        return room_for(world, self.unit).closest_fit(pointed) or pointed

    def candidates(self, world: World) -> Sequence[Point]:
        field = world.the(Battlefield)
        spots = (
            self.snap(world, Point(field.width * x, field.depth * y))
            for x in (0.5, 0.3, 0.7)
            for y in (0.5, 0.3, 0.7)
        )
        return [spot for spot in spots if not self.objection(world, spot)]

    def marks(self, world: World, value: Point | None) -> Iterator[Mark]:
        yield from (Circle(spot, 10, Hue.WARNING, filled=False) for spot in (value,) if spot)


def drop(world: World, unit: Entity) -> Rule[None]:
    force = owner_of(world, unit)
    if (aim := DropZone(force, unit)).candidates(world):
        offer = Offer(Option("drop", "Drop here", DROP, aim=aim), partial(land, world, unit))
        yield from choose(seat_of(world, unit), force, f"Where should {name_of(world, unit)} drop?", [offer])
    else:
        world.put(unit, p.Wounds(0))


def land(world: World, unit: Entity, aimed: Point) -> Rule[None]:
    force, room = owner_of(world, unit), room_for(world, unit)
    inches: float = yield from d10(force, "Scatter", DROP)
    bearing = math.radians(36 * (yield from d10(force, "Bearing", DROP)) - 90)
    spot = aimed.step(bearing, inches)
    lost = not room._replace(others=tuple(it for it in room.others if not is_model(world, it.figure))).fits(
        spot
    )
    while not lost and not room.fits(spot):
        inches = max(0.0, inches - 0.1)
        spot = aimed.step(bearing, inches)
    put(world, unit, room.onto_table(spot))
    yield Entered(unit, rule=DROP)
    if lost:
        world.put(unit, Fallen(None))
    yield from meet_hazards(world, unit)
    yield from clear_up(world)
