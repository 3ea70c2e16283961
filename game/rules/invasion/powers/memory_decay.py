"""Memory Decay: an attack on Monster Points."""

from collections.abc import Iterable, Iterator
from functools import partial

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule
from game.engine.world import Entity, World
from game.field.battlefield import Lot
from game.field.figures import face
from game.rules import odds
from game.rules.events import Attacked, Style
from game.rules.hooks import Owned, Power
from game.rules.invasion.attacks import burial_refusal
from game.rules.invasion.budget import POWER, action_refusal, spend_action
from game.rules.invasion.checks import Check, chosen_check, roll_check
from game.rules.invasion.forecasts import forecast_amount
from game.rules.invasion.hooks import POWERS, Doubts, TurnOffers
from game.rules.invasion.points import mp_of, spend
from game.rules.invasion.ranges import blocker, range_modifiers, sight_refusal
from game.rules.looks import Part
from game.rules.odds import Chances, Forecast
from game.rules.targets import Targets

MEMORY_DECAY = POWERS.add(Power("INV-power-memory-decay", "Memory Decay", levels=3, part=Part.BRAIN))
_RULE, _NAME = MEMORY_DECAY.rule, MEMORY_DECAY.name


class Minds(Targets, frozen=True):
    level: int

    def check(self, world: World, target: Entity) -> Check:
        return chosen_check(
            world, self.actor, _NAME, _RULE, self.level, *range_modifiers(world, self.actor, target)
        )

    def drained(self, world: World, target: Entity) -> Chances:
        chances = self.check(world, target).chances
        return odds.merged((min(mp_of(world, target), successes), p) for successes, p in chances.items())

    def buildings(self, world: World) -> Iterable[Entity]:
        return ()

    def blocker(self, world: World, target: Entity) -> Entity | None:
        return blocker(world, self.actor, target)

    def objection(self, world: World, target: Entity) -> str:
        if world.has(target, Lot):
            return "A building has no memory"
        hidden = burial_refusal(world, target) or sight_refusal(world, self.actor, target)
        return hidden or self.check(world, target).refusal(_NAME)

    def forecast(self, world: World, value: Entity) -> Forecast:
        fact = f"It has {mp_of(world, value)} MP to lose"
        return forecast_amount("to drain MP", self.drained(world, value), self.check(world, value).pool, fact)


@MEMORY_DECAY.answers(TurnOffers)
def offer_to_decay(world: World, brain: Owned, _: TurnOffers) -> Iterator[Offer]:
    aim = Minds(brain.owner, brain.level)

    def decay(target: Entity) -> Rule[None]:
        spend_action(world, attack=True)
        face(world, aim.actor, target)
        drain = partial(min, mp_of(world, target))
        successes = yield from roll_check(world, aim.check(world, target), drain)
        yield Attacked(aim.actor, target, _NAME, Style.PSYCHIC, successes > 0, rule=_RULE)
        if drain(successes):
            yield from spend(world, target, drain(successes), _RULE)

    refusal = action_refusal(world) or aim.shortage(world)
    yield Offer(Option("memory-decay", _NAME, _RULE, POWER, "Drain MP", refusal, aim), decay)


@MEMORY_DECAY.answers(Doubts)
def doubt_worth(world: World, brain: Owned, _: Doubts) -> Iterator[str]:
    yield "Memory Decay does nothing to a monster with no MP, and new monsters have none."
