"""Teleport."""

from collections.abc import Iterator

from game.engine.requests import Offer, Rule
from game.engine.world import Entity, World
from game.field.city import Terrain
from game.field.clearance import Clearance
from game.field.figures import Place, position
from game.field.geometry import Point
from game.field.regions import Hop
from game.rules.events import Gait, Moved
from game.rules.hooks import Owned, Power
from game.rules.invasion.budget import SPENT, spend_action
from game.rules.invasion.components import Turn
from game.rules.invasion.depths import come_to_rest
from game.rules.invasion.hooks import POWERS, TurnOffers
from game.rules.invasion.moves import Mode, Move, move_offer, stomp_for_moving
from game.rules.invasion.options import Options
from game.rules.invasion.scale import scale
from game.rules.looks import Part

_UNSAFE = (Terrain.DEEP, Terrain.RUBBLE, Terrain.LAVA, Terrain.TAR, Terrain.ACID)

TELEPORT = POWERS.add(Power("INV-power-teleport", "Teleport", levels=7, part=Part.HALO))


class Blink(Hop, frozen=True):
    def lands(self, clearance: Clearance, spot: Point) -> bool:
        return clearance.field.terrain_at(spot) not in _UNSAFE and clearance.fits(spot)


def _takes_action(world: World) -> bool:
    return world.the(Options).teleport_cost == "move_and_action"


def _blink(world: World, move: Move) -> Rule[None]:
    figure, start, end = move.figure, position(world, move.figure), move.way[-1]
    if _takes_action(world):
        spend_action(world)
    yield Moved(figure, Gait.TELEPORT, start.distance(end), rule=TELEPORT.rule)
    world.put(figure, Place(end, facing=start.bearing(end)))
    yield from come_to_rest(world, figure)


@TELEPORT.answers(TurnOffers)
def offer_to_teleport(world: World, halo: Owned, _: TurnOffers) -> Iterator[Offer]:
    def region(world: World, figure: Entity) -> Blink:
        return Blink(figure, stomp_for_moving(world, figure) + min(halo.level, scale(world).highest_level))

    turn = world.the(Turn)
    bar = SPENT if _takes_action(world) and not turn.actions else ""
    bar = bar if turn.has_move else "A teleport cannot be a second move"
    yield move_offer(world, halo.owner, Mode("teleport", "Teleport", TELEPORT.rule, region, _blink), bar)
