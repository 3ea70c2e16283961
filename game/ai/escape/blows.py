"""What each of a monster's attacks is worth."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from game.ai.escape.captives import grab_worth, of_parting
from game.ai.escape.shoves import shove_worth
from game.ai.escape.temper import Temper
from game.ai.escape.worth import LIFE_POINT, attack_worth, loss_worth
from game.ai.rated import Rated
from game.engine.decisions import Choice, Option
from game.engine.world import Entity, World
from game.field.battlefield import Lot
from game.field.figures import position
from game.field.paths import Path
from game.rules.aims import Several
from game.rules.cast import on_table
from game.rules.escape import hooks
from game.rules.escape.attacks import Attack, objection
from game.rules.escape.combat import Mark, is_charged
from game.rules.escape.figures import is_airborne, is_monster, power, victim_of
from game.rules.escape.measure import Wet, wetness
from game.rules.escape.room import Going, Mode
from game.rules.escape.shooting import Spread, hurl_attack
from game.rules.escape.strides import trample_attack, trample_cost, underfoot
from game.rules.escape.wrestling import melee, throw_attack
from game.rules.odds import mean

_SECOND_STRIKE = 0.6  # of its worth, as both lose a die
_BESIDES_DAMAGE = {"trip": 2.0, "piledriver": 2.0, "throw": 2.0, "entangle": 5.0}  # to a monster


@dataclass
class Blows:
    monster: Entity
    prizes: Mapping[Entity, float]
    targets: Sequence[Entity]  # the few that it weighs from each spot
    temper: Temper

    def best(self, world: World) -> tuple[float, Entity]:
        """From where it stands in that world. The target is 0 if nothing is worth attacking."""
        monster = self.monster
        attacks = [melee(world, monster, "strike")]
        attacks += [hurl_attack(world, monster)] * (
            not is_airborne(world, monster) and wetness(world, monster) is Wet.DRY
        )
        attacks += [
            it for it in hooks.ask(world, monster, hooks.Shots()) if is_charged(world, monster, it.name)
        ]
        if (victim := victim_of(world, monster)) is None:
            attacks.append(melee(world, monster, "grab"))
        else:
            attacks.append(throw_attack(world, monster, victim))
        found = [(0.0, 0)]
        for attack in attacks:
            open_to_it = (it for it in self.targets if not objection(world, attack, it))
            if worths := sorted(((self._worth(world, attack, it), it) for it in open_to_it), reverse=True):
                (worth, target), others = worths[0], [it for _, it in worths[1:]]
                if attack.name == "strike" and power(world, monster, "extra-attack"):
                    worth += _SECOND_STRIKE * max(worth / 2, sum(each for each, _ in worths[1:2]))
                elif attack.name == "blast":
                    worth = max(worth, self._of_spreading(world, attack, target, others))
                found.append((worth - self._price(attack), target))
        return max(found)

    def _of_spreading(self, world: World, blast: Attack, first: Entity, others: list[Entity]) -> float:
        aim, worths = Spread(Mark(self.monster, blast), blast.dice), [0.0]
        group: tuple[Entity, ...] = (first,)
        for other in others[: blast.dice - 1]:
            if not world.has(other, Lot) and not aim.objection(world, (*group, other)):
                group = (*group, other)
                worths.append(sum(self._worth(world, aim.attack(group), it) for it in group))
        return max(worths)

    def of_trampling(self, world: World, aim: Going, way: Path) -> float:
        monster = self.monster
        if aim.mode is not Mode.WALK or aim.cost(world, way) + trample_cost(world, monster) > aim.allowance:
            return 0.0
        met = (each for _, each in underfoot(world, monster, (position(world, monster), *way)))
        unit = next((each for each in met if each in self.prizes and on_table(world, each)), None)
        return self.temper.trampling * self._worth(world, trample_attack(world, monster), unit) if unit else 0

    def rate(self, world: World, option: Option) -> Iterator[Rated]:
        aim = option.aim
        if isinstance(aim, Spread):
            for group in aim.candidates(world):
                if all(each in self.prizes for each in group):
                    worth = sum(self._worth(world, aim.attack(group), it) for it in group)
                    yield Rated(worth - self.temper.recharge, Choice(option.id, group))
        elif isinstance(aim, Several) and isinstance(aim.each, Mark):
            yield from self._rate_two_strikes(world, option.id, aim.each)
        elif isinstance(aim, Mark):
            for target in (it for it in self.prizes if not aim.refusal(world, it)):
                yield Rated(self._of_mark(world, option.id, aim, target), Choice(option.id, target))

    def _rate_two_strikes(self, world: World, name: str, aim: Mark) -> Iterator[Rated]:
        worths = {
            it: self._worth(world, aim.attack, it) for it in self.prizes if not aim.objection(world, it)
        }
        if pair := tuple(sorted(worths, key=worths.__getitem__, reverse=True)[:2]):
            again = 1 if is_monster(world, pair[0]) else 0.3
            yield Rated(worths[pair[0]] * (1 + again), Choice(name, pair[:1]))
            yield Rated(sum(worths[each] for each in pair), Choice(name, pair))

    def _of_mark(self, world: World, name: str, aim: Mark, target: Entity) -> float:
        if aim.attack.name in ("strike", "hurl", "blast", "grab", "throw"):
            return self._worth(world, aim.attack, target) - self._price(aim.attack)
        if name == "shove":
            return shove_worth(world, aim.attack, target)
        forecast, prize = aim.forecast(world, target), self.prizes[target]
        extra = (
            _BESIDES_DAMAGE.get(name, 0.0)
            if is_monster(world, target)
            else 0.6 * prize * (name == "entangle")
        )
        harm = loss_worth(world, target, prize, forecast.losses)
        return harm + extra * forecast.chance - LIFE_POINT * mean(forecast.risk)

    def _worth(self, world: World, attack: Attack, target: Entity) -> float:
        if attack.name == "grab":
            return grab_worth(world, attack, target, self.prizes[target])
        worth = attack_worth(world, attack, target, self.prizes[target])
        if attack.name != "throw" or (victim := victim_of(world, self.monster)) is None:
            return worth
        if is_monster(world, victim):
            return worth + _BESIDES_DAMAGE["throw"]
        parting = of_parting(world, self.monster, victim, self.prizes.get(victim, 0.0))
        return 0.0 if target == victim else worth + parting

    def _price(self, attack: Attack) -> float:
        return self.temper.recharge * (attack.name == "blast")
