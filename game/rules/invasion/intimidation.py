"""The optional roar that cows an enemy for a turn."""

from collections.abc import Iterable
from functools import partial

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule
from game.engine.world import Entity, World
from game.field.battlefield import Lot
from game.field.figures import face
from game.rules import odds
from game.rules.cast import name_of
from game.rules.events import Attacked, Noted, Style
from game.rules.invasion.attacks import gap_refusal
from game.rules.invasion.budget import POWER, action_refusal, spend_action
from game.rules.invasion.checks import Check, chosen_check, roll_check
from game.rules.invasion.components import Cowed, Scores, Tough, Wary
from game.rules.invasion.forecasts import forecast_amount
from game.rules.invasion.options import Options
from game.rules.invasion.scale import scale
from game.rules.odds import Chances, Forecast
from game.rules.targets import Targets

_RULE = "INV-option-intimidate"


class RoarTargets(Targets, frozen=True):
    def check(self, world: World) -> Check:
        return chosen_check(world, self.actor, "Intimidate", _RULE, world.get(self.actor, Scores).roar)

    def penalty(self, world: World, target: Entity, successes: int) -> int:
        excess = world.get(self.actor, Scores).roar + successes - world.get(target, Tough).current
        return max(0, excess) if successes else 0

    def penalties(self, world: World, target: Entity) -> Chances:
        return odds.merged((self.penalty(world, target, n), p) for n, p in self.check(world).chances.items())

    def buildings(self, world: World) -> Iterable[Entity]:
        return ()

    def objection(self, world: World, target: Entity) -> str:
        if world.has(target, Lot):
            return "A building cannot be frightened"
        if world.the(Options).intimidate_limit and (world.has(target, Cowed) or world.has(target, Wary)):
            return f"{name_of(world, target)} must have a turn free of fear first"
        too_far = gap_refusal(world, self.actor, target, scale(world).roar_inches)
        return too_far or self.check(world).refusal("ROAR")

    def forecast(self, world: World, value: Entity) -> Forecast:
        facts = (f"TOUGH {world.get(value, Tough).current}", "It loses that many dice and STOMP for a turn")
        return forecast_amount("to cow it", self.penalties(world, value), self.check(world).pool, *facts)


def intimidate_offer(world: World, figure: Entity) -> Offer:
    aim = RoarTargets(figure)

    def roar(target: Entity) -> Rule[None]:
        spend_action(world)
        face(world, figure, target)
        penalty = partial(aim.penalty, world, target)
        dice = penalty((yield from roll_check(world, aim.check(world), penalty)))
        yield Attacked(figure, target, "Intimidate", Style.ROAR, dice > 0, rule=_RULE)
        if dice:
            already = world.find(target, Cowed)
            world.put(target, Cowed(max(dice, already.dice if already else 0)))
            yield Noted(target, f"is cowed: -{world.get(target, Cowed).dice} next turn", rule=_RULE)

    refusal = action_refusal(world) or aim.shortage(world)
    return Offer(Option("intimidate", "Intimidate", _RULE, POWER, "Roar", refusal, aim), roar)


def recover_nerve(world: World, figure: Entity) -> None:
    if world.has(figure, Cowed):
        world.remove(figure, Cowed)
        world.put(figure, Wary())
    else:
        world.remove(figure, Wary)
