"""Fires and reactors, from Turn to Turn."""

from collections.abc import Iterator, Sequence

from game.engine.decisions import Choice, Decision, Option
from game.engine.requests import Roll, Rule
from game.engine.world import TABLE, Entity, World
from game.field.battlefield import Battlefield
from game.field.figures import Body, Place, position
from game.field.geometry import SLACK, Point
from game.rules.aims import Spot
from game.rules.cast import on_table, seat_of
from game.rules.escape import components as c
from game.rules.escape.attacks import is_untouchable, marker_box
from game.rules.escape.city import building_of, stands
from game.rules.escape.components import Fire, Fires, Reactor
from game.rules.escape.figures import (
    is_monster,
    level_of,
    morale_of,
    perk,
    reveal_givers,
    turn_number,
)
from game.rules.escape.gunnery import scatter_bearing
from game.rules.escape.harm import Cause, hurt, ignite, is_exposed
from game.rules.escape.measure import ADJACENT, within
from game.rules.escape.options import Options
from game.rules.escape.perks import Perk
from game.rules.events import Announced, Noted, Rolled, Scorched
from game.rules.marks import Circle, Hue, Mark

SPREAD = "ESC-fire-spread"


def check(figure: Entity, purpose: str, bonus: int, need: int, rule: str) -> Rule[bool]:
    """3d and a bonus, against a number."""
    faces = yield Roll(3)
    yield Rolled(figure, purpose, faces, sum(faces) + bonus, against=need, rule=rule)
    return bool(sum(faces) + bonus >= need)


def fires_near(world: World, figure: Entity, inches: float) -> list[Fire]:
    at, reach = position(world, figure), world.get(figure, Body).radius + inches
    near = (fire for fire in world.the(Fires).markers if marker_box(fire).distance(at) < reach)
    return sorted(near, key=lambda fire: fire.centre.distance(at))


def fires_on(world: World, building: Entity) -> list[Fire]:
    box = building_of(world, building).footprint
    return [fire for fire in world.the(Fires).markers if not box.distance(fire.centre)]


def _burn(world: World, victim: Entity, fires: list[Fire], rule: str) -> Rule[None]:
    if not fires:
        world.remove(victim, c.Burning)
        return
    count = (world.find(victim, c.Burning) or c.Burning(0)).count + 1
    world.put(victim, c.Burning(count))
    if on_table(world, victim):
        yield Scorched(victim, "fire", rule=rule)
    dice = count * (2 if any(fire.double for fire in fires) else 1)
    yield from hurt(world, victim, dice, Cause(fires[0].by, "Fire", rule, fire=True))


def burn_figure(world: World, figure: Entity) -> Rule[None]:
    fires = (
        fires_near(world, figure, -SLACK) if is_exposed(world, figure) and not level_of(world, figure) else []
    )
    if fires and perk(world, figure, Perk.FIREPROOF):
        yield from reveal_givers(world, figure, Perk.FIREPROOF)
    else:
        yield from _burn(world, figure, fires, "ESC-fire-burning")


def burn_buildings(world: World) -> Rule[None]:
    for building in (
        sorted(world.the(Battlefield).standing) if world.the(Fires).markers or world.all(c.Burning) else ()
    ):
        if stands(world, building):
            yield from _burn(world, building, fires_on(world, building), "ESC-fire-building")


class Flames(Spot, frozen=True):
    among: tuple[Fire, ...]

    def objection(self, world: World, spot: Point) -> str:
        return "" if spot in self.candidates(world) else "Pick a fire"

    def snap(self, world: World, pointed: Point) -> Point:
        return min(self.candidates(world), key=pointed.distance)

    def candidates(self, world: World) -> Sequence[Point]:
        return [fire.centre for fire in self.among]

    def marks(self, world: World, value: Point | None) -> Iterator[Mark]:
        yield from (Circle(spot, 1.5, Hue.WARNING) for spot in (value,) if spot)


def spread_fires(world: World, winner: Entity) -> Rule[None]:
    markers, cap, picked = world.the(Fires).markers, world.the(Options).fire_cap or 1_000_000, list[Fire]()
    count = sum(1 + fire.double for fire in markers) // 4 * (len(markers) < cap)
    while len(picked) < count:
        left = tuple(fire for fire in markers if fire not in picked)
        options = (
            Option("fan", "Fan this one", SPREAD, aim=Flames(winner, left)),
            Option("newest", "The newest", SPREAD),
        )
        prompt = f"{count - len(picked)} of the fires will spread. Which?"
        choice: Choice = yield Decision(
            seat_of(world, winner), winner, prompt, options, "newest", "newest", reaction=True
        )
        picked += [fire for fire in left if fire.centre == choice.value] or left[len(picked) - count :]
    for fire in picked:
        bearing = yield from scatter_bearing(winner, SPREAD)
        step = Point(0, 0).step(bearing, 1.4)
        if len(world.the(Fires).markers) < cap:
            yield from ignite(
                world, Point(fire.centre.x + round(step.x), fire.centre.y + round(step.y)), fire.by, SPREAD
            )


def extinguish(world: World, unit: Entity) -> Rule[None]:
    fire, rule = fires_near(world, unit, ADJACENT + SLACK)[0], "ESC-fire-extinguish"
    if (yield from check(unit, "Hoses", 0, 10, rule)):
        kept = (
            each._replace(double=False) if each == fire else each
            for each in world.the(Fires).markers
            if each != fire or fire.double
        )
        world.put(TABLE, Fires(tuple(kept)))
        yield Noted(unit, "damps the fire" if fire.double else "puts out a fire", rule=rule)


def live_reactor_by(world: World, figure: Entity, *, melted_too: bool = False) -> Entity | None:
    ruins = (each for each, it in world.all(Reactor).items() if not it.safe and (melted_too or not it.melted))
    return next((ruin for ruin in ruins if within(world, figure, ruin, ADJACENT)), None)


def shut_down(world: World, unit: Entity) -> Rule[None]:
    ruin, rule = live_reactor_by(world, unit), "ESC-meltdown-shutdown"
    assert ruin is not None
    safe = yield from check(unit, "Shutdown", morale_of(world, unit), 16, rule)
    world.change(ruin, Reactor, safe=safe, exposed=(*world.get(ruin, Reactor).exposed, unit))
    if safe:
        yield Announced("The reactor is shut down!", headline=True, rule=rule)


def tend_reactors(world: World, winner: Entity) -> Rule[None]:
    for ruin, reactor in list(world.all(Reactor).items()):
        for unit in reactor.exposed:
            yield from hurt(world, unit, 1, Cause(None, "Exposure", "ESC-meltdown-shutdown"))
        melted = reactor.melted
        if not reactor.safe and not melted and turn_number(world) > reactor.fell:
            faces = yield Roll(1)
            yield Rolled(
                winner,
                "Meltdown",
                faces,
                int(melted := faces[0] == 6),
                need=6,
                over=True,
                rule="ESC-meltdown-roll",
            )
            if melted:
                yield Announced(
                    "MELTDOWN!", building_of(world, ruin).footprint.centre, True, rule="ESC-meltdown-roll"
                )
        world.change(ruin, Reactor, melted=melted, exposed=())
        for unit in sorted(world.all(Place)) if melted else ():
            if (
                on_table(world, unit)
                and not is_monster(world, unit)
                and not is_untouchable(world, unit)
                and within(world, unit, ruin, 3)
            ):
                yield from hurt(world, unit, 2, Cause(None, "Radiation", "ESC-meltdown-radiation"))
