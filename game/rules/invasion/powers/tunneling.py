"""Tunneling, and the Burrowing Blast that ends it."""

from collections.abc import Iterable, Iterator

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule
from game.engine.world import Entity, World
from game.field.battlefield import Lot
from game.field.clearance import Clearance
from game.field.figures import Body, Buried, range_inches
from game.field.geometry import SLACK, Point
from game.field.regions import Hop
from game.rules.events import Gait, Stance, Style
from game.rules.hooks import Owned, Power
from game.rules.invasion.attacks import Attack, attack_check, buildings_within, burial_refusal, make_attack
from game.rules.invasion.budget import BRAWL, action_refusal, spend_action
from game.rules.invasion.components import Below, Scores
from game.rules.invasion.depths import go_under, going_under_refusal, surface
from game.rules.invasion.forecasts import NO_BLOWS, either, forecast_blows, in_turn
from game.rules.invasion.hooks import POWERS, TurnOffers, needs
from game.rules.invasion.impacts import check_knock_down, knock_down_blows
from game.rules.invasion.moves import WALKING_SPEED, Mode, Move, allowance, hop, move_offer
from game.rules.looks import Part
from game.rules.odds import Forecast, Modifier
from game.rules.targets import Targets
from game.systems.intents import here
from game.systems.movement import Course, Waypoint

_TUNNEL, _ERUPT = "INV-move-tunnel", "INV-attack-burrowing-blast"
_UNDERMINED = Modifier(_ERUPT, "Undermined", -1)

TUNNELING = POWERS.add(Power("INV-power-tunneling", "Tunneling", part=Part.DRILL))
needs(TUNNELING, "stomp", 2)


class Tunnel(Hop, frozen=True):
    def lands(self, clearance: Clearance, spot: Point) -> bool:
        return clearance.on_table(spot)


def _range(world: World, figure: Entity) -> Tunnel:
    return Tunnel(figure, allowance(world, figure, stomp_cost=0 if world.has(figure, Buried) else 1))


def _tunnel(world: World, move: Move) -> Rule[None]:
    yield from go_under(world, move.figure, Stance.UNDERGROUND, TUNNELING.rule)
    course = Course((here(world, move.figure), Waypoint(move.way[-1])), WALKING_SPEED)
    yield from hop(world, move, Gait.TUNNEL, _TUNNEL, course)


DIGGING = Mode("tunnel", "Tunnel", _TUNNEL, _range, _tunnel, stays_below=True)


class Overhead(Targets, frozen=True):
    def attack(self, world: World, target: Entity) -> Attack:
        check = attack_check(
            world, self.actor, target, "Burrowing Blast", _ERUPT, Modifier(_ERUPT, "From below", 1)
        )
        return Attack(check, target, Style.ERUPT, _ERUPT, world.get(self.actor, Scores).stomp, close=True)

    def buildings(self, world: World) -> Iterable[Entity]:
        return buildings_within(world, self.actor, 0)

    def objection(self, world: World, target: Entity) -> str:
        body = world.find(target, Body)
        if range_inches(world, self.actor, target) > (body.radius if body else 0) + SLACK:
            return "Tunnel right under it first"
        return burial_refusal(world, target) or self.attack(world, target).check.refusal("BRAWL")

    def forecast(self, world: World, value: Entity) -> Forecast:
        attack = self.attack(world, value)
        fall = knock_down_blows(world, value, _UNDERMINED)
        blows = either((in_turn({run: 1.0}, fall if run else NO_BLOWS), p) for run, p in attack.blows.items())
        facts = (f"A hit is {attack.flat} + successes", "You surface, hit or miss")
        return forecast_blows(world, self.actor, value, blows, (attack.check.pool,), *facts)


@TUNNELING.answers(TurnOffers)
def offer_to_dig_and_erupt(world: World, drill: Owned, _: TurnOffers) -> Iterator[Offer]:
    figure, aim, buried = drill.owner, Overhead(drill.owner), world.has(drill.owner, Buried)

    def erupt(target: Entity) -> Rule[None]:
        spend_action(world, attack=True)
        if (yield from make_attack(world, aim.attack(world, target))) and not world.has(target, Lot):
            yield from check_knock_down(world, target, figure, _UNDERMINED)
        yield from surface(world, figure)

    bar = "Surface first" if world.has(figure, Below) else going_under_refusal(world, figure)
    yield move_offer(world, figure, DIGGING, "" if buried else bar, below=True)
    refusal = (action_refusal(world, below=True) or aim.shortage(world)) if buried else "Dig in first"
    yield Offer(Option("erupt", "Burrowing Blast", _ERUPT, BRAWL, "Erupt", refusal, aim), erupt)
