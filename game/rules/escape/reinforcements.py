"""Reinforcement points, and spending them."""

from collections.abc import Sequence
from functools import partial

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule, choose, nothing
from game.engine.world import TABLE, Entity, World
from game.field.edges import EDGES, along_edge, edge_gaps
from game.field.geometry import Point
from game.rules.aims import Spot
from game.rules.cast import on_table, seat_of, units_of
from game.rules.counting import counted
from game.rules.escape import components as c
from game.rules.escape.armies import PERSONNEL, SCIENCE_CORPS, STRIKES, TRANSPORT, UNITS, rule_of
from game.rules.escape.city import lots_called, stands
from game.rules.escape.components import Command, Strikes
from game.rules.escape.figures import (
    UNIT_RADIUS,
    cargo_of,
    enlist,
    flies,
    has_lost_hq,
    has_trait,
    turn_number,
)
from game.rules.escape.harm import roll_total
from game.rules.escape.options import Options
from game.rules.escape.room import put, room_for
from game.rules.escape.scripts import script_of
from game.rules.events import Entered, Spent

FIRST_TURN = 6
_ROLL, _BUY, _ARRIVE = "ESC-reinforce-roll", "ESC-reinforce-buy", "ESC-reinforce-arrive"


def are_due(world: World) -> bool:
    wanted = world.the(Options).reinforcements
    return turn_number(world) >= FIRST_TURN and (
        script_of(world).reinforced if wanted == "scenario" else bool(wanted)
    )


def gain_points(world: World, force: Entity) -> Rule[None]:
    powered = any(stands(world, each) for each in lots_called(world, "nuclear_plant"))
    (face,) = yield from roll_total(force, 1, "Reinforcements", _ROLL)
    gained, books = (
        max(0, face - (3 if has_lost_hq(world, force) else 1) + powered),
        world.get(force, Command),
    )
    world.change(force, Command, points=books.points + gained, gained=books.gained + gained)
    yield Spent(force, "points", books.points, books.points + gained, rule=_ROLL)


def _shelf_of(kind: str) -> str:
    stats = UNITS[kind]
    if kind in SCIENCE_CORPS or kind in STRIKES or stats.flying:
        return "Science" if kind in SCIENCE_CORPS else "Air"
    return "Troops" if PERSONNEL in stats.traits else "Carriers" if TRANSPORT in stats.traits else "Armour"


def buy(world: World, force: Entity) -> Rule[None]:
    books, offers = world.get(force, Command), []
    for kind in script_of(world).for_sale(world.the(Options), seat_of(world, force)):
        cost = UNITS[kind].cost
        capped = kind in STRIKES and world.get(force, Strikes).spent + cost > (books.pool + books.gained) // 3
        refusal = (
            f"That takes {counted(cost, 'point')}"
            if cost > books.points
            else "A third of all points is the limit" * capped
        )
        if kind != "scientist":
            option = Option(
                f"buy-{kind}",
                UNITS[kind].name,
                rule_of(kind),
                _shelf_of(kind),
                counted(cost, "point"),
                refusal,
            )
            offers.append(Offer(option, partial(_buy, world, force, kind)))
    offers.append(Offer(Option("save", "Save the rest", _BUY), partial(_send_in, world, force)))
    prompt = f"Reinforcements: {counted(books.points, 'point')}"
    yield from choose(seat_of(world, force), force, prompt, offers, suggested="save", passing="save")


def _buy(world: World, force: Entity, kind: str, _: None) -> Rule[None]:
    cost, strikes = UNITS[kind].cost, world.get(force, Strikes)
    world.change(force, Command, points=world.get(force, Command).points - cost)
    if kind in STRIKES:
        world.change(force, Strikes, unused=(*strikes.unused, kind), spent=strikes.spent + cost)
    else:
        enlist(world, kind, force)
    world.put(TABLE, c.Agenda((("buy", force), *world.the(c.Agenda).steps)))
    return nothing()


class Roadhead(Spot, frozen=True):
    """Arrivals line up along the edge that is nearest to it."""

    def objection(self, world: World, spot: Point) -> str:
        return "" if min(edge_gaps(world, spot, 0).values()) <= 1 else "Pick a spot on an edge"

    def snap(self, world: World, pointed: Point) -> Point:
        return min(
            (spot for edge in EDGES for spot in along_edge(world, edge, UNIT_RADIUS)), key=pointed.distance
        )

    def candidates(self, world: World) -> Sequence[Point]:
        return [spot for edge in EDGES for spot in along_edge(world, edge, UNIT_RADIUS)[::16]]


def waiting_of(world: World, force: Entity) -> list[Entity]:
    elsewhere = (c.Fate, c.Left, c.Aboard)
    return [
        it
        for it in units_of(world, force)
        if not on_table(world, it) and not any(world.has(it, kind) for kind in elsewhere)
    ]


def _send_in(world: World, force: Entity, _: None) -> Rule[None]:
    if waiting_of(world, force):
        offer = Offer(
            Option("arrive", "Arrive here", _ARRIVE, aim=Roadhead(force)), partial(_arrive, world, force)
        )
        yield from choose(seat_of(world, force), force, "By which edge do they come?", [offer])


def _arrive(world: World, force: Entity, goal: Point) -> Rule[None]:
    """Any for which that edge has no room wait for another Turn."""
    gaps, arrived = edge_gaps(world, goal, 0), list[Entity]()
    spots = sorted(along_edge(world, min(gaps, key=gaps.__getitem__), UNIT_RADIUS), key=goal.distance)
    for unit in sorted(waiting_of(world, force), key=lambda each: has_trait(world, each, PERSONNEL)):
        lifts = (it for it in arrived if has_trait(world, it, TRANSPORT) and cargo_of(world, it) is None)
        room = room_for(world, unit, level := c.LOW * flies(world, unit))
        if has_trait(world, unit, PERSONNEL) and not level and (lift := next(lifts, None)) is not None:
            world.put(unit, c.Aboard(lift))
        elif spot := next(filter(room.fits, spots), None):
            put(world, unit, spot, level)
            arrived.append(unit)
            yield Entered(unit, rule=_ARRIVE)
