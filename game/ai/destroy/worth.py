"""What blows are worth, in the health of an ordinary monster."""

from game.engine.world import Entity, World
from game.field.battlefield import Lot
from game.rules.cast import Round, Tally, are_enemies
from game.rules.destroy import components as c
from game.rules.destroy.blows import Blow, absorbs, clash_of, close_blow, losses_from
from game.rules.destroy.components import build_of, has, health_of, points_of
from game.rules.destroy.purchases import Purchase
from game.rules.destroy.shots import shot_blow
from game.rules.odds import Chances, Forecast, at_least, mean

_KILL = 3.0
_THRIFT = 0.7  # the share of their best use that saved Power Points are worth


def harm(world: World, figure: Entity, losses: Chances) -> float:
    if not world.has(figure, c.Monster):
        return 0.12 * at_least(losses, 1)
    left = health_of(world, figure)
    return sum(chance * (loss if loss < left else left + _KILL) for loss, chance in losses.items())


def caution(world: World, figure: Entity) -> float:
    """How much its own skin weighs. Unless it leads, waiting loses, so this falls as the turns go by."""
    dealt = {each: tally.damage for each, tally in world.all(Tally).items()}
    leading = all(dealt[figure] > damage for each, damage in dealt.items() if each != figure)
    return max(1.0 if leading else 0.2, min(1.4, 2.6 - 0.1 * world.the(Round).number))


def blow_worth(world: World, figure: Entity, blow: Blow, target: Entity) -> float:
    if world.has(target, Lot):
        return 0.0
    chances = clash_of(world, blow, target).chances
    if absorbs(world, target, blow):
        worth = -min(mean(chances), build_of(world, target).health - health_of(world, target))
    elif blow.against == "movement":
        worth = (
            0.12
            * min(2 * mean(chances), world.get(target, c.Vitals).movement)
            * (1 + is_gunner(world, figure))
        )
    elif blow.against == "power":
        worth = 0.0 if world.has(target, c.Afraid) else 0.35 * sum(min(3, n) * p for n, p in chances.items())
    else:
        worth = harm(world, target, chances)
        if blow.lingers:
            worth += at_least(chances, 1) * lingering_worth(world, blow, target)
        if blow.against == "health":
            worth += min(mean(chances), build_of(world, figure).health - health_of(world, figure))
    return worth if are_enemies(world, figure, target) else -1.2 * worth


def lingering_worth(world: World, blow: Blow, target: Entity) -> float:
    if not world.has(target, c.Monster):
        return 0.0
    pool = world.find(target, c.Festering)
    ticks = range(min(20, blow.dice + (pool.dice if pool else 0)) - 2, pool.dice - 2 if pool else 0, -2)
    total = sum(mean(losses_from(world, blow._replace(dice=n, per_die=()), target)) for n in ticks if n > 0)
    return 0.8 * min(total, health_of(world, target))


def exchange_worth(world: World, figure: Entity, target: Entity, forecast: Forecast) -> float:
    risk = harm(world, figure, forecast.risk)
    if has(world, target, "pointy-bits"):
        spikes = Blow(target, max(1, health_of(world, target) - 1), "", "", "physical")
        risk += forecast.chance * harm(world, figure, losses_from(world, spikes, figure))
    worth = harm(world, target, forecast.losses)
    if has(world, figure, "venomous") and points_of(world, figure) >= 2:
        worth += forecast.chance * lingering_worth(world, close_blow(world, figure), target)
    return worth - caution(world, figure) * risk


def is_gunner(world: World, figure: Entity) -> bool:
    return not build_of(world, figure).owned.keys().isdisjoint(("blast", "drain-life"))


def guns_of(world: World, figure: Entity) -> list[Purchase]:
    return [each for each in build_of(world, figure).powers if each.ray]


def best_shot(world: World, figure: Entity, target: Entity, points: int) -> float:
    """With so many points, whatever the range."""
    blows = (
        shot_blow(figure, gun, points - pierce, pierce)
        for gun in guns_of(world, figure)
        for pierce in (range(0, points, 2) if gun.modifier == "armor-piercing" else range(min(1, points)))
    )
    return max((blow_worth(world, figure, blow, target) for blow in blows), default=0.0)


def punch(world: World, figure: Entity, target: Entity) -> float:
    return harm(world, target, losses_from(world, close_blow(world, figure), target)) * (
        1 + has(world, figure, "extra-limb")
    )


class Purse:
    """Dice are worth more together than apart, so points have a price, and are saved for a big shot."""

    def __init__(self, world: World, figure: Entity, rivals: list[Entity]) -> None:
        full = build_of(world, figure).power
        best = max((best_shot(world, figure, each, full) for each in rivals), default=0.0)
        desperate = health_of(world, figure) <= 2
        self._each = max(0.04, (0.3 if desperate else _THRIFT) * min(best, 3) / full)
        self._spare = int(points_of(world, figure) == full)  # the next turn's would be lost

    def price(self, points: int) -> float:
        return self._each * max(0, points - self._spare) + 0.001 * points
