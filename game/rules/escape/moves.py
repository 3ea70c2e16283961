"""The moves that any monster has: walking, climbing and leaving."""

from collections.abc import Iterator
from functools import partial

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule
from game.engine.world import Entity, World
from game.field.battlefield import Battlefield
from game.field.edges import edges_touched
from game.field.figures import position
from game.field.geometry import SLACK, Box, Point
from game.rules.escape import components as c
from game.rules.escape import hooks
from game.rules.escape.attacks import aim_at
from game.rules.escape.builds import POWERS
from game.rules.escape.city import building_of, site
from game.rules.escape.figures import (
    activity,
    build_of,
    cargo_of,
    is_monster,
    level_of,
    note,
    perk,
    reveal_givers,
    victim_of,
)
from game.rules.escape.harm import take_off
from game.rules.escape.measure import ADJACENT, LEVEL_INCHES, gap
from game.rules.escape.perks import Perk
from game.rules.escape.room import Mode, going, is_level_free, perch_height, spot_near
from game.rules.escape.scripts import script_of
from game.rules.escape.strides import begin_move, carry, go, settle
from game.rules.events import Departed, Gait, Moved
from game.rules.targets import Pick
from game.systems.intents import here
from game.systems.movement import Course, Waypoint

_CLIMB = "ESC-climb-up"


def move_refusal(world: World, figure: Entity) -> str:
    doing = activity(world, figure)
    reasons = {
        "It is held": world.has(figure, c.Held),
        "It is entangled": world.has(figure, c.Bond),
        "It has acted": doing.acted,
        "It has had its move": doing.moved or doing.pinned,
    }
    return next((reason for reason, holds in reasons.items() if holds), "")


def trek_offer(world: World, monster: Entity, mode: Mode, label: str, rule: str, refusal: str) -> Offer:
    aim = going(world, monster, mode)
    option = Option(mode.value, label, rule, "Move", f"{aim.allowance:g} in", refusal, aim)
    return Offer(option, partial(go, world, aim))


def move_offers(world: World, monster: Entity) -> Iterator[Offer]:
    barred, level, victim = move_refusal(world, monster), level_of(world, monster), victim_of(world, monster)
    laden = barred or ("It is holding a monster" if victim is not None and is_monster(world, victim) else "")
    afoot = barred or "It is not on the ground" * bool(level)
    yield trek_offer(world, monster, Mode.WALK, "Walk", "ESC-core-move", afoot)
    yield from hooks.ask(world, monster, hooks.MoveOffers(barred, laden))
    yield from _climb_offers(world, monster, laden)
    if (
        script_of(world).may_leave(world, monster)
        and not activity(world, monster).acted
        and not world.has(monster, c.Held)
    ):
        refusal = "" if edges_touched(world, position(world, monster), 1) else "It must touch an edge"
        yield Offer(
            Option("leave", "Leave the map", "ESC-core-edge", "Move", "For good", refusal),
            partial(leave, world, monster),
        )


def tall_within(world: World, monster: Entity, inches: float) -> list[Entity]:
    at = position(world, monster)
    nearby = sorted(world.the(Battlefield).near(Box.around(at, at, inches + 1)))
    return [each for each in nearby if site(world, each).top and gap(world, monster, each) <= inches + SLACK]


def _climb_offers(world: World, monster: Entity, barred: str) -> Iterator[Offer]:
    clings, level, perch, doing = (
        perk(world, monster, Perk.GRIP),
        level_of(world, monster),
        world.find(monster, c.Perched),
        activity(world, monster),
    )
    if clings and doing.run_up and not level and barred == "It has had its move":
        barred = ""
    if barred or (level and not perch):
        return
    walls = [perch.building] if perch else tall_within(world, monster, ADJACENT)
    for goal in (
        goal for goal in (c.LOW, c.HIGH, c.GROUND) if goal != level and (clings or abs(goal - level) == 1)
    ):
        if among := tuple(
            it
            for it in walls
            if site(world, it).top >= goal and (not goal or is_level_free(world, monster, it, goal))
        ):
            label = f"Climb {('down', 'to low', 'to high')[goal]}"
            yield Offer(
                Option(f"climb-{goal}", label, _CLIMB, "Move", aim=Pick(monster, among)),
                partial(_climb, world, monster, goal),
            )


def _climb(world: World, monster: Entity, level: int, building: Entity) -> Rule[None]:
    box, start, before = (
        building_of(world, building).footprint,
        here(world, monster),
        level_of(world, monster),
    )
    swift = abs(level - before) > 1 or activity(world, monster).moved
    yield from reveal_givers(world, monster, *[Perk.GRIP] * swift)
    foot = spot_near(
        world,
        monster,
        Point(box.centre.x, box.south - 0.01) if before == site(world, building).top else start.at,
    )
    wall = box.nearest(foot).step(box.nearest(foot).bearing(foot), 1) if level else foot
    spot, height = (
        box.centre if level == site(world, building).top else wall,
        perch_height(world, building, level),
    )
    grips = build_of(world, monster).givers(Perk.GRIP)
    onward = not level and grips
    begin_move(world, monster)
    note(world, monster, moved=not onward, run_up=())
    aim_at(world, monster, box.centre)
    yield Moved(
        monster,
        Gait.CLIMB,
        LEVEL_INCHES * abs(level - before),
        rule=POWERS[grips[0].id].rule if swift and grips else _CLIMB,
    )
    yield from carry(
        world,
        monster,
        Course(
            (start, Waypoint(wall, start.altitude), Waypoint(wall, height), Waypoint(spot, height)), 7, False
        ),
    )
    yield from settle(world, monster, spot, level, building if level else None)


def leave(world: World, figure: Entity, _: None = None) -> Rule[None]:
    cargo = cargo_of(world, figure)
    yield Departed(figure, "leaves the map", rule="ESC-core-edge")
    for each in filter(None, (figure, cargo, victim_of(world, figure))):
        world.put(each, c.Left(with_idol=each == figure and cargo is not None))
        take_off(world, each)
