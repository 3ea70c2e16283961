"""Swimming: at home in deep water, and hard to shoot under it."""

from collections.abc import Iterator

from game.engine.requests import Offer, Rule
from game.engine.world import Entity, World
from game.field.city import Terrain
from game.field.figures import position
from game.field.regions import Walk
from game.rules.events import Gait, Stance
from game.rules.hooks import Owned, Power
from game.rules.invasion.components import Below
from game.rules.invasion.depths import go_under, going_under_refusal, surface
from game.rules.invasion.hazards import ground_under, strays_from
from game.rules.invasion.hooks import POWERS, EasyGoing, TurnOffers
from game.rules.invasion.moves import Mode, Move, allowance, move_offer, walk, walking_rates
from game.rules.looks import Part
from game.rules.odds import Modifier

_RULE = "INV-move-swim"

SWIMMING = POWERS.add(Power("INV-power-swimming", "Swimming", part=Part.FINS))


@SWIMMING.answers(EasyGoing)
def glide(world: World, fins: Owned, _: EasyGoing) -> Iterator[tuple[Terrain, Modifier]]:
    yield Terrain.DEEP, Modifier(SWIMMING.rule, SWIMMING.name, 0)


def _range(world: World, figure: Entity) -> Walk:
    inches = allowance(world, figure, stomp_cost=0 if world.has(figure, Below) else 1)
    return Walk(figure, inches, walking_rates(world, figure))


def _swim(world: World, move: Move) -> Rule[None]:
    leaves = strays_from(world, (position(world, move.figure), *move.way), Terrain.DEEP)
    yield from go_under(world, move.figure, Stance.SUBMERGED, _RULE)
    yield from walk(world, move, Gait.SWIM, _RULE)
    if leaves:
        yield from surface(world, move.figure)


DIVING = Mode("swim", "Dive", _RULE, _range, _swim, stays_below=True)


@SWIMMING.answers(TurnOffers)
def offer_to_dive(world: World, fins: Owned, _: TurnOffers) -> Iterator[Offer]:
    figure = fins.owner
    if ground_under(world, figure) is not Terrain.DEEP:
        yield move_offer(world, figure, DIVING, "It must be in deep water to dive")
    elif world.has(figure, Below):
        yield move_offer(world, figure, DIVING._replace(label="Swim"))
    else:
        yield move_offer(world, figure, DIVING, going_under_refusal(world, figure))
