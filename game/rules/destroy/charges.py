"""Charging, and the push that may follow."""

import math
from collections.abc import Iterable, Iterator
from functools import partial

from msgspec.structs import replace

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule, choose, nothing
from game.engine.world import TABLE, Entity, World
from game.field.battlefield import Lot
from game.field.figures import Place, bearing_to, gap_inches, position
from game.field.geometry import SLACK, Point
from game.field.paths import Path
from game.rules.cast import are_enemies, name_of, on_table, seat_of
from game.rules.destroy.assaults import exchange, exchange_forecast
from game.rules.destroy.blows import Blow, armor_of, close_blow
from game.rules.destroy.components import Allowance, Go, Monster, health_of
from game.rules.destroy.harm import clear_up, fall, land, suffer
from game.rules.destroy.hooks import Pace, rate_of
from game.rules.destroy.moves import arrive, is_clinging, move_refusal, provocation, set_off, touched, travel
from game.rules.destroy.strides import LEAST, Beeline, Slide, Stop, slide
from game.rules.destroy.table import (
    BACK,
    FRONT,
    RADIUS,
    TOUCH,
    WATER,
    Arc,
    arc_towards,
    ground_under,
    in_contact,
)
from game.rules.destroy.targeting import Foes, attack_refusal
from game.rules.events import Collided, Gait, Knocked
from game.rules.marks import Ghost, Hue, Mark, Strip, Wedge
from game.rules.odds import Forecast
from game.rules.targets import Foregone
from game.systems.intents import carry_out_together, here
from game.systems.movement import Course, Waypoint

CHARGE, PUSH, _COLLISION = "DAM-move-charge", "DAM-assault-push", "DAM-assault-collision"
_PUSH_SPEED = 8


def pace_of(world: World, figure: Entity) -> int:
    return int(rate_of(world, figure, Pace.CHARGE, 2)[0])


def blow_refusal(world: World, figure: Entity, target: Entity) -> str:
    """Why a charge into contact would bring no blow."""
    if target in world.the(Go).sighted:
        return "It walked on after seeing them, so this charge brings no blow"
    ahead = arc_towards(world, figure, position(world, target)) is Arc.FRONT
    return attack_refusal(world, figure) or ("" if ahead else "It would only graze them")


def _at_the_end(world: World, figure: Entity, end: Point) -> tuple[World, Entity | None]:
    """The table as the charge would leave it, and the enemy that it would meet."""
    after, place = world.copy(), world.get(figure, Place)
    after.change(figure, Place, at=end, facing=place.at.bearing(end))
    return after, _met(after, figure)


def _met(world: World, figure: Entity) -> Entity | None:
    place = world.get(figure, Place)

    def ahead(other: Entity) -> float:
        return math.cos(bearing_to(world, figure, other) - place.facing)

    enemies = [
        each for each in touched(world, figure) if are_enemies(world, figure, each) and ahead(each) > 0
    ]
    return max(enemies, key=ahead, default=None)


def _forecast(world: World, figure: Entity, end: Point) -> Forecast:
    after, target = _at_the_end(world, figure, end)
    if target is None:
        return Forecast("", ())
    refusal = blow_refusal(after, figure, target)
    forecast = exchange_forecast(after, close_blow(after, figure), target, charging=True, strikes=not refusal)
    return replace(forecast, facts=(refusal, *forecast.facts[1:])) if refusal else forecast


def _marks(world: World, figure: Entity, end: Point) -> Iterator[Mark]:
    (after, target), place = _at_the_end(world, figure, end), world.get(figure, Place)
    yield Strip(place.at, end, 2 * RADIUS, Hue.WARNING)
    yield Ghost(figure, end, place.at.bearing(end), place.altitude)
    if target is not None:
        there, arc = after.get(target, Place), arc_towards(after, target, end)
        aside = math.copysign(math.pi / 2, math.remainder(there.at.bearing(end) - there.facing, math.tau))
        middle = there.facing + {Arc.FRONT: 0, Arc.SIDE: aside, Arc.BACK: math.pi}[arc]
        yield Wedge(there.at, middle, (FRONT + BACK) / 2, 3, Hue.DANGER if arc is Arc.FRONT else Hue.GOOD)


class Dash(Beeline, frozen=True):
    """A charge towards any spot."""

    def forecast(self, world: World, value: Path) -> Forecast:
        return _forecast(world, self.figure, value[-1])

    def marks(self, world: World, value: Path | None) -> Iterable[Mark]:
        return _marks(world, self.figure, value[-1]) if value else ()


class Onset(Foes, frozen=True):
    """A charge straight at a monster."""

    inches: float

    def run(self, world: World, target: Entity) -> Slide:
        return slide(world, self.actor, bearing_to(world, self.actor, target), self.inches)

    def end(self, world: World, target: Entity) -> Point:
        return position(world, self.actor).step(
            bearing_to(world, self.actor, target), self.run(world, target).inches
        )

    def objection(self, world: World, target: Entity) -> str:
        if not world.has(target, Monster):
            return "Only a monster can be charged"
        if (gap := gap_inches(world, self.actor, target)) <= TOUCH:
            return "It is already in contact"
        if gap > self.inches + TOUCH:
            return f"That is {gap - self.inches:.1f} in too far"
        if (run := self.run(world, target)).inches < gap - TOUCH:
            return (
                "Something is in the way"
                if run.why is Stop.STRUCK
                else "A slope, a drop or water is in the way"
            )
        met = _at_the_end(world, self.actor, self.end(world, target))[1]
        return "" if met == target else "It is too far above or below"

    def buildings(self, world: World) -> Iterable[Entity]:
        return ()

    def blocker(self, world: World, target: Entity) -> Entity | None:
        obstacle = self.run(world, target).obstacle
        return None if obstacle == target else obstacle

    def forecast(self, world: World, value: Entity) -> Forecast:
        return _forecast(world, self.actor, self.end(world, value))

    def marks(self, world: World, value: Entity | None) -> Iterable[Mark]:
        return () if value is None else _marks(world, self.actor, self.end(world, value))


def charge_offers(world: World, figure: Entity) -> Iterator[Offer]:
    inches = world.the(Go).left * pace_of(world, figure)
    stuck = "It is clinging to a wall" if is_clinging(world, figure) else ""
    wet = "No charge starts in water" if ground_under(world, figure) in WATER else ""
    refusal, onset = move_refusal(world, figure) or stuck or wet, Onset(figure, inches)
    note = provocation(world, figure) or f"{round(inches, 1):g} in"
    yield Offer(
        Option("charge", "Charge", CHARGE, "Charge", note, refusal or onset.shortage(world), onset),
        lambda target: _charge(world, figure, (onset.end(world, target),), eager=True),
    )
    yield Offer(
        Option("dash", "Run", CHARGE, "Charge", note, refusal, Dash(figure, inches)),
        partial(_charge, world, figure),
    )


def _charge(world: World, figure: Entity, way: Path, *, eager: bool = False) -> Rule[None]:
    if not (yield from set_off(world, figure)):
        return
    pace = world.change(TABLE, Go, charged=True, pace=pace_of(world, figure)).pace
    yield from travel(world, figure, way, Gait.RAM, "DAM-power-incredible-speed" if pace == 3 else CHARGE)
    spare = world.the(Go).left * pace / 2
    world.change(TABLE, Go, left=0.0)
    if not on_table(world, figure) or (target := _met(world, figure)) is None:
        return
    collide = partial(_collide, world, figure, target)
    if blow_refusal(world, figure, target):
        barred = (*world.get(figure, Allowance).walked_up_to, target)
        world.change(figure, Allowance, walked_up_to=barred)
        yield from collide(False, None)
    elif eager:
        yield from collide(True, None)
    else:
        odds = Foregone(
            figure, target, exchange_forecast(world, close_blow(world, figure), target, charging=True)
        )
        offers = (
            Offer(Option("strike", "Assault", "DAM-assault-start", aim=odds), partial(collide, True)),
            Offer(Option("decline", "Only barge", "DAM-assault-exchange"), partial(collide, False)),
        )
        yield from choose(seat_of(world, figure), figure, "Contact!", offers, suggested="strike")
    if on_table(world, figure) and on_table(world, target) and in_contact(world, figure, target):
        yield from _offer_push(world, figure, target, spare)


def _collide(world: World, figure: Entity, target: Entity, strikes: bool, _: object) -> Rule[None]:
    if strikes:
        world.change(figure, Allowance, attack=False)
    yield from exchange(world, figure, target, close_blow(world, figure) if strikes else None, charging=True)


def push_of(world: World, figure: Entity, target: Entity, inches: float) -> Slide:
    """How far both get, and what stops the one that is pushed."""
    bearing = world.get(figure, Place).facing
    theirs, mine = (
        slide(world, target, bearing, inches, figure),
        slide(world, figure, bearing, inches, target),
    )
    return theirs if theirs.inches <= mine.inches + SLACK else Slide(mine.inches, Stop.GROUND)


def _offer_push(world: World, figure: Entity, target: Entity, most: float) -> Rule[None]:
    whole = push_of(world, figure, target, most) if most >= LEAST else Slide(0, Stop.SPENT)
    crash = whole.obstacle is not None and world.has(whole.obstacle, Lot)
    if whole.inches < LEAST and not crash and whole.why is not Stop.DROP:
        return
    steps, ending = (
        math.ceil(whole.inches - SLACK) or 1,
        "Into a wall" if crash else "Off the roof" * (whole.why is Stop.DROP),
    )
    offers = [
        Offer(
            Option(f"push-{n}", "Push", PUSH, note=ending * (n == steps), amounts=(("Inches", n),)),
            partial(_push, world, figure, target, whole if n == steps else Slide(n, Stop.SPENT)),
        )
        for n in range(steps, 0, -1)
    ]
    offers.append(Offer(Option("stay", "Stay", PUSH), nothing))
    yield from choose(
        seat_of(world, figure), figure, f"Push {name_of(world, target)}?", offers, passing="stay"
    )


def _push(world: World, figure: Entity, target: Entity, push: Slide, _: None) -> Rule[None]:
    bearing, starts = world.get(figure, Place).facing, {each: here(world, each) for each in (figure, target)}
    over = 0.01 * (push.why is Stop.DROP)
    yield Knocked(target, round(push.inches, 1), rule=PUSH)
    ends = {each: it.at.step(bearing, push.inches + over * (each == target)) for each, it in starts.items()}
    courses = {
        each: Course((it, Waypoint(ends[each], it.altitude)), _PUSH_SPEED, False)
        for each, it in starts.items()
    }
    yield from carry_out_together(world, courses)
    if over:
        yield from fall(world, target, figure)
    elif (wall := push.obstacle) is not None and world.has(wall, Lot):
        yield Collided(target, wall, rule=_COLLISION)
        yield from land(
            world, Blow(figure, health_of(world, target), "Collision", _COLLISION, "physical"), [wall]
        )
        yield from suffer(
            world, Blow(figure, armor_of(world, wall), "Collision", _COLLISION, "physical"), target
        )
    for each, start in starts.items():
        if on_table(world, each):
            yield from arrive(world, each, (start.at, position(world, each)))
    yield from clear_up(world)
