"""The Move, the second move, and standing up."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule
from game.engine.world import TABLE, Entity, World
from game.field.battlefield import Battlefield
from game.field.city import Terrain
from game.field.costs import Costs, Rates
from game.field.figures import Buried, position
from game.field.paths import Path, length_of
from game.field.regions import Region, Walk
from game.rules.cast import on_table
from game.rules.events import Gait, Moved, Posed, Stance
from game.rules.invasion.budget import MOVE, SPENT, give_up_moving, spend_action
from game.rules.invasion.checks import fright
from game.rules.invasion.components import Airborne, Prone, Scores, Sinking, Turn
from game.rules.invasion.depths import come_to_rest, surface
from game.rules.invasion.hazards import burn, hazards_along, strays_from
from game.rules.invasion.hooks import POWERS, EasyGoing, Sum, bonuses, total_of
from game.rules.invasion.options import Options
from game.rules.invasion.scale import scale
from game.rules.odds import Modifier
from game.systems.intents import carry_out, here, resume
from game.systems.movement import Course, Waypoint

INCHES_PER_STOMP = 2
WALKING_RATES: Rates = ((Terrain.DEEP, 2), (Terrain.RUBBLE, 2), (Terrain.LAVA, 2), (Terrain.TAR, 6))
WALKING_SPEED = 7.0  # inches a second
_PER_STOMP_RATES: Rates = ((Terrain.TAR, 3),)
_TERRAIN_RULES = {Terrain.DEEP: "INV-hazard-deep-water", Terrain.RUBBLE: "INV-hazard-rubble"}


class Move(NamedTuple):
    """A move that has been chosen."""

    region: Region
    way: Path
    reasons: tuple[Modifier, ...]  # for the event that reports it

    @property
    def figure(self) -> Entity:
        return self.region.figure


class Mode(NamedTuple):
    """A way of moving."""

    id: str
    label: str
    rule: str
    region: Callable[[World, Entity], Region]  # of the Move if it is still to be made, else the second
    travel: Callable[[World, Move], Rule[None]]
    stays_below: bool = False  # any other mode brings a submerged monster up


def stomp_for_moving(world: World, figure: Entity) -> int:
    return max(1, world.get(figure, Scores).stomp - fright(world, figure))


def allowance(
    world: World, figure: Entity, inches_per_stomp: int = INCHES_PER_STOMP, stomp_cost: int = 0
) -> int:
    stomp = stomp_for_moving(world, figure) - stomp_cost
    if world.the(Turn).has_move:
        return stomp * inches_per_stomp
    burst = total_of(bonuses(world, figure, Sum.SECOND_MOVE_INCHES))
    return int(scale(world).shrunk(stomp)) + burst if burst else stomp


def walking_rates(world: World, figure: Entity) -> Rates:
    by_the_letter = world.the(Options).terrain_cost == "per_stomp" and not world.the(Turn).has_move
    easy = [terrain for terrain, _ in POWERS.ask(world, figure, EasyGoing())]
    return tuple(
        rate for rate in (_PER_STOMP_RATES if by_the_letter else WALKING_RATES) if rate[0] not in easy
    )


def walk_region(world: World, figure: Entity) -> Walk:
    return Walk(figure, allowance(world, figure), walking_rates(world, figure))


def walk(
    world: World,
    move: Move,
    gait: Gait = Gait.WALK,
    rule: str = "INV-move-walk",
    speed: float = WALKING_SPEED,
) -> Rule[None]:
    """Along the ground, stopping to be burnt by whatever it enters."""
    figure = move.figure
    path = (position(world, figure), *move.way)
    reasons = (*move.reasons, *_going(world, figure, path))
    if world.has(figure, Sinking) and strays_from(world, path, Terrain.TAR):
        world.remove(figure, Sinking)
    yield Moved(figure, gait, length_of(path), rule=rule, modifiers=reasons)
    entries = hazards_along(world, figure, path)
    pauses = [*(inches for inches, _ in entries), math.inf]
    course = Course((here(world, figure), *map(Waypoint, move.way)), speed, pause_at=pauses[0])
    yield from carry_out(world, figure, course)
    for (_, hazard), pause in zip(entries, pauses[1:], strict=True):
        yield from burn(world, figure, hazard)
        if not on_table(world, figure):
            world.remove(figure, Course)
        elif world.has(figure, Course):
            yield from resume(world, figure, pause)


def _going(world: World, figure: Entity, path: Path) -> list[Modifier]:
    """The ground that slows a walk, or would have but for a power."""
    field, easy = world.the(Battlefield), dict(POWERS.ask(world, figure, EasyGoing()))
    if Costs(field, WALKING_RATES).inches_at_par(path) is None:
        return []
    return [
        easy.get(terrain) or Modifier(_TERRAIN_RULES.get(terrain, "INV-move-terrain"), terrain.title(), 0)
        for terrain, rate in WALKING_RATES
        if Costs(field, ((terrain, rate),)).inches_at_par(path) is not None
    ]


def hop(world: World, move: Move, gait: Gait, rule: str, course: Course) -> Rule[None]:
    """Over or under everything."""
    inches = position(world, move.figure).distance(move.way[-1])
    world.remove(move.figure, Sinking)
    yield Moved(move.figure, gait, inches, rule=rule, modifiers=move.reasons)
    yield from carry_out(world, move.figure, course)
    yield from come_to_rest(world, move.figure)


WALKING = Mode("walk", "Walk", "INV-move-walk", walk_region, walk)


def move_refusal(world: World, figure: Entity, *, below: bool = False) -> str:
    turn = world.the(Turn)
    if world.has(figure, Prone):
        return "Stand up first"
    if not turn.has_move and not turn.has_second_move:
        return "There is no more moving this turn"
    if not turn.has_move and not turn.actions:
        return SPENT
    return "Surface first" if world.has(figure, Buried) and not below else ""


def move_offer(world: World, figure: Entity, mode: Mode, bar: str = "", *, below: bool = False) -> Offer:
    """The Move if it is still to be made, otherwise the second move. `bar` is the mode's own refusal."""
    first, region = world.the(Turn).has_move, mode.region(world, figure)
    too_slow = "" if region.allowance > 0 else f"STOMP is too low to {mode.label.lower()}"
    refusal = move_refusal(world, figure, below=below) or bar or too_slow
    note = f"{region.allowance:g} {'in' if first else 'more'}"
    option = Option(
        mode.id, mode.label, mode.rule if first else "INV-move-second", MOVE, note, refusal, region
    )
    return Offer(option, partial(_move, world, mode, region))


def _move(world: World, mode: Mode, region: Region, way: Path) -> Rule[None]:
    figure, second, reasons = region.figure, not world.the(Turn).has_move, list[Modifier]()
    if second:
        spend_action(world)
        reasons = [
            Modifier("INV-move-second", "Second move", 0),
            *bonuses(world, figure, Sum.SECOND_MOVE_INCHES),
        ]
    world.change(TABLE, Turn, has_move=False, has_second_move=not second, moved=True)
    if not mode.stays_below:
        yield from surface(world, figure)
    world.remove(figure, Airborne)
    yield from mode.travel(world, Move(region, way, tuple(reasons)))


def stand_offer(world: World, figure: Entity) -> Offer:
    def stand(_: object) -> Rule[None]:
        give_up_moving(world)
        world.remove(figure, Prone)
        yield Posed(figure, Stance.STANDING, rule="INV-prone-stand")

    refusal = "" if world.the(Turn).has_move else "Standing up takes the Move, which is spent"
    return Offer(Option("stand", "Stand up", "INV-prone-stand", MOVE, "Stand up", refusal), stand)
