"""What each use of its attack and its Power Points is worth, by rules of thumb."""

from collections.abc import Sequence

from game.ai.destroy.worth import Appraiser
from game.engine.world import Entity
from game.rules.cast import rivals_of
from game.rules.destroy.blows import Blow, close_blow, losses_from
from game.rules.destroy.components import Wards, build_of, health_of, points_of
from game.rules.destroy.powers.explosion import EXPLOSION, explosion_blow
from game.rules.destroy.powers.melee import VENOMOUS
from game.rules.destroy.powers.wards import FORCE_FIELD, REGENERATION
from game.rules.odds import Forecast, at_least


class Purse:
    """Dice are worth more together than apart, so points have a price, and are saved for a big shot."""

    def __init__(self, prices: Appraiser, figure: Entity) -> None:
        self.prices, self.figure = prices, figure
        self.world, self.temper = world, temper = prices.world, prices.temper
        self._each: float | None = None
        self._thrift = temper.last_thrift if health_of(world, figure) <= 2 else temper.thrift

    def price(self, points: int) -> float:
        if not points:
            return 0.0
        world, figure, full = self.world, self.figure, build_of(self.world, self.figure).power
        if self._each is None:
            rates = (
                min(self.prices.best_shot(figure, each, spent), 3) / spent
                for each in rivals_of(world, figure)
                for spent in {full, min(full, 3)}
            )
            self._each = max(self.temper.least_price, self._thrift * max(rates, default=0.0))
        spare = points_of(world, figure) == full  # the next turn's would be lost
        return self._each * (points - spare) + 0.001 * points

    def shot(self, blow: Blow, victims: Sequence[Entity], points: int) -> float:
        return sum(self.prices.blow(self.figure, blow, each) for each in victims) - self.price(points)

    def best_shot(self, rival: Entity) -> float:
        points = points_of(self.world, self.figure)
        return self.prices.best_shot(self.figure, rival, points) - self.price(points)

    def explosion(self, victims: Sequence[Entity]) -> float:
        worth = self.shot(explosion_blow(self.world, self.figure), victims, EXPLOSION.points)
        return worth - 0.8 * self.prices.harm(self.figure, {1: 1.0})

    def assault(self, target: Entity, forecast: Forecast, points: int = 0, leap: Blow | None = None) -> float:
        """A `leap` stands in for its usual blow."""
        return self.prices.exchange(self.figure, target, forecast) - self.price(points)

    def dangers(self, rival: Entity) -> tuple[float, float]:
        """What the rival could do to it: by a charge, less what it would get back, and by a shot."""
        world, figure, prices = self.world, self.figure, self.prices
        points = min(build_of(world, rival).power, points_of(world, rival) + 1)
        return (
            prices.punch(rival, figure) - prices.punch(figure, rival),
            prices.best_shot(rival, figure, points) / 2,
        )

    def field(self, coming: Blow, points: int) -> float:
        world, figure, shielded = self.world, self.figure, self.world.copy()
        shielded.change(figure, Wards, field=world.get(figure, Wards).field + points // FORCE_FIELD.points)
        spared = self.prices.threat(coming, figure) - Appraiser(shielded, self.temper).threat(coming, figure)
        return self.temper.ward * spared - self.price(points)

    def camouflage(self, coming: Blow, points: int) -> float:
        return self.temper.camouflage * self.prices.threat(coming, self.figure) - self.price(points)

    def regrowth(self) -> float:
        return self.temper.regrowth - self.price(REGENERATION.points)

    def venom(self, target: Entity) -> float:
        blow = close_blow(self.world, self.figure)
        worth = at_least(losses_from(self.world, blow, target), 1) * self.prices.lingering(blow, target)
        return worth - self.price(VENOMOUS.points)
