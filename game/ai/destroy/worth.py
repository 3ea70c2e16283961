"""What blows are worth, in the health of an ordinary monster."""

from game.ai.destroy.temper import USUAL, Temper
from game.engine.world import Entity, World
from game.field.battlefield import Lot
from game.rules.cast import Round, Tally, are_enemies
from game.rules.destroy import components as c
from game.rules.destroy.blows import Blow, absorbs, clash_of, close_blow, losses_from
from game.rules.destroy.components import build_of, has, health_of, points_of
from game.rules.destroy.purchases import POWERS
from game.rules.destroy.shots import shot_blow
from game.rules.odds import Chances, Forecast, at_least, mean


def is_gunner(world: World, figure: Entity) -> bool:
    return any(POWERS[power].wounds for power in build_of(world, figure).owned)


class Appraiser:
    def __init__(self, world: World, temper: Temper = USUAL) -> None:
        self.world, self.temper = world, temper

    def harm(self, figure: Entity, losses: Chances) -> float:
        if not self.world.has(figure, c.Monster):
            return 0.12 * at_least(losses, 1)
        left, kill = health_of(self.world, figure), self.temper.kill
        return sum(chance * (loss if loss < left else left + kill) for loss, chance in losses.items())

    def caution(self, figure: Entity) -> float:
        """How much its own skin weighs. Unless it leads, waiting loses, so this falls as the turns go by."""
        world = self.world
        dealt = {each: tally.damage for each, tally in world.all(Tally).items()}
        leading = all(dealt[figure] > damage for each, damage in dealt.items() if each != figure)
        return max(1.0 if leading else 0.2, min(1.4, 2.6 - self.temper.boldening * world.the(Round).number))

    def blow(self, figure: Entity, blow: Blow, target: Entity) -> float:
        world, temper = self.world, self.temper
        if world.has(target, Lot):
            return 0.0
        chances = clash_of(world, blow, target).chances
        if absorbs(world, target, blow):
            worth = -min(mean(chances), build_of(world, target).health - health_of(world, target))
        elif blow.against == "movement":
            slowed = min(2 * mean(chances), world.get(target, c.Vitals).movement)
            worth = temper.goo * slowed * (1 + is_gunner(world, figure))
        elif blow.against == "power":
            rounds = sum(min(3, n) * chance for n, chance in chances.items())
            worth = 0.0 if world.has(target, c.Afraid) else temper.scare * rounds
        else:
            worth = self.harm(target, chances)
            if blow.lingers:
                worth += at_least(chances, 1) * self.lingering(blow, target)
            if blow.against == "health":
                worth += min(mean(chances), build_of(world, figure).health - health_of(world, figure))
        return worth if are_enemies(world, figure, target) else -1.2 * worth

    def threat(self, blow: Blow, figure: Entity) -> float:
        """Of a blow that is coming at it."""
        if blow.attacker in (None, figure):
            return self.harm(figure, losses_from(self.world, blow, figure))
        return abs(self.blow(blow.attacker, blow, figure)) * (not absorbs(self.world, figure, blow))

    def lingering(self, blow: Blow, target: Entity) -> float:
        world = self.world
        if not world.has(target, c.Monster):
            return 0.0
        pool = world.find(target, c.Festering)
        ticks = range(min(20, blow.dice + (pool.dice if pool else 0)) - 2, pool.dice - 2 if pool else 0, -2)
        total = sum(
            mean(losses_from(world, blow._replace(dice=n, per_die=()), target)) for n in ticks if n > 0
        )
        return self.temper.lingering * min(total, health_of(world, target))

    def exchange(self, figure: Entity, target: Entity, forecast: Forecast) -> float:
        world, temper, risk = self.world, self.temper, self.harm(figure, forecast.risk)
        if has(world, target, "pointy-bits"):
            spikes = Blow(target, max(1, health_of(world, target) - 1), "", "", "physical")
            risk += forecast.chance * self.harm(figure, losses_from(world, spikes, figure))
        worth = self.harm(target, forecast.losses)
        if has(world, figure, "venomous") and points_of(world, figure) >= 2:
            worth += forecast.chance * self.lingering(close_blow(world, figure), target)
        return worth - temper.caution * self.caution(figure) * risk

    def best_shot(self, figure: Entity, target: Entity, points: int) -> float:
        """With so many points, whatever the range."""
        blows = (
            shot_blow(figure, gun, points - pierce, pierce)
            for gun in build_of(self.world, figure).powers
            if gun.ray
            for pierce in (range(0, points, 2) if gun.modifier == "armor-piercing" else range(min(1, points)))
        )
        return max((self.blow(figure, blow, target) for blow in blows), default=0.0)

    def punch(self, figure: Entity, target: Entity) -> float:
        losses = losses_from(self.world, close_blow(self.world, figure), target)
        return self.harm(target, losses) * (1 + has(self.world, figure, "extra-limb"))
