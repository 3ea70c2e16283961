"""The Move, the second move, and standing up."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule
from game.engine.world import TABLE, Entity, World
from game.field.city import Terrain
from game.field.costs import Rates
from game.field.figures import position
from game.field.paths import Path, length_of
from game.field.regions import Region, Walk
from game.rules.events import Gait, Moved, Posed, Stance
from game.rules.invasion.budget import MOVE, action_refusal, spend_action
from game.rules.invasion.components import Prone, Scores, Turn
from game.rules.invasion.hooks import Sum, bonuses, total_of
from game.rules.odds import Modifier
from game.systems.intents import carry_out, here
from game.systems.movement import Course, Waypoint

WALKING_RATES: Rates = ((Terrain.DEEP, 2), (Terrain.RUBBLE, 2), (Terrain.LAVA, 2), (Terrain.TAR, 6))
_WALKING_SPEED = 7.0  # inches a second


class Mode(NamedTuple):
    """A way of moving."""

    id: str
    label: str
    rule: str
    gait: Gait
    inches_per_stomp: int
    stomp_cost: int
    region: Callable[[World, Entity, float], Region]
    course: Callable[[World, Entity, Path], Course]


WALKING = Mode(
    "walk",
    "Walk",
    "INV-move-walk",
    Gait.WALK,
    inches_per_stomp=2,
    stomp_cost=0,
    region=lambda world, figure, inches: Walk(figure, inches, WALKING_RATES),
    course=lambda world, figure, way: Course((here(world, figure), *map(Waypoint, way)), _WALKING_SPEED),
)


def allowance(world: World, figure: Entity, mode: Mode, *, second: bool = False) -> int:
    stomp = world.get(figure, Scores).stomp - mode.stomp_cost
    if second:
        return stomp + total_of(bonuses(world, figure, Sum.SECOND_MOVE_INCHES))
    return stomp * mode.inches_per_stomp


def move_offer(world: World, figure: Entity, mode: Mode) -> Offer:
    """The Move if it is still to be made, otherwise the second move."""
    turn = world.the(Turn)
    inches = allowance(world, figure, mode, second=not turn.has_move)
    if world.has(figure, Prone):
        refusal = "Stand up first"
    elif not turn.has_move:
        refusal = action_refusal(world) if turn.has_second_move else "There is no more moving this turn"
    else:
        refusal = ""
    refusal = refusal or ("" if inches > 0 else f"STOMP is too low to {mode.label.lower()}")
    note = f"{inches} in" if turn.has_move else f"{inches} more"
    rule = mode.rule if turn.has_move else "INV-move-second"
    option = Option(mode.id, mode.label, rule, MOVE, note, refusal, mode.region(world, figure, inches))
    return Offer(option, partial(_move, world, figure, mode))


def _move(world: World, figure: Entity, mode: Mode, way: Path) -> Rule[None]:
    second, reasons = not world.the(Turn).has_move, list[Modifier]()
    if second:
        spend_action(world)
        reasons = [
            Modifier("INV-move-second", "Second move", 0),
            *bonuses(world, figure, Sum.SECOND_MOVE_INCHES),
        ]
    world.change(TABLE, Turn, has_move=False, has_second_move=not second)
    course = mode.course(world, figure, way)
    inches = length_of((position(world, figure), *way))
    yield Moved(figure, mode.gait, inches, rule=mode.rule, modifiers=tuple(reasons))
    yield from carry_out(world, figure, course)


def stand_offer(world: World, figure: Entity) -> Offer:
    def stand(_: object) -> Rule[None]:
        world.change(TABLE, Turn, has_move=False, has_second_move=False)
        world.remove(figure, Prone)
        yield Posed(figure, Stance.STANDING, rule="INV-prone-stand")

    refusal = "" if world.the(Turn).has_move else "Standing up takes the Move, which is spent"
    return Offer(Option("stand", "Stand up", "INV-prone-stand", MOVE, "Stand up", refusal), stand)
