"""What each use of its attack and its Power Points is worth in a duel, by its chance of winning."""

from collections.abc import Sequence

from game.ai.destroy.duel import Duellist, duellist_of
from game.ai.destroy.fighter import Table, flipped
from game.ai.destroy.purse import Purse
from game.ai.destroy.worth import Appraiser
from game.engine.world import Entity, World
from game.rules.cast import Round, on_table
from game.rules.destroy import components as c
from game.rules.destroy.blows import Blow
from game.rules.destroy.powers.explosion import EXPLOSION
from game.rules.destroy.powers.melee import VENOMOUS
from game.rules.destroy.powers.wards import FORCE_FIELD, REGENERATION
from game.rules.destroy.table import in_contact
from game.rules.odds import Forecast, mean

_LAST_TURNS = 5  # before the limit, when the damage dealt matters more than the health left


class Standing:
    """Where a duel stands, for one side."""

    def __init__(self, world: World, side: Duellist, figure: Entity, foe: Entity) -> None:
        self.side, self.foe, both = side, foe, (figure, foe)
        self.armed, self.foe_armed = (world.get(each, c.Allowance).attack for each in both)
        self.touching = all(on_table(world, each) for each in both) and in_contact(world, *both)
        self.now = side.tables[self.armed, self.foe_armed][self.touching]
        poisons = (pool.dice // 2 if (pool := world.find(each, c.Festering)) else 0 for each in both)
        healths = (c.health_of(world, each) - world.has(each, c.Scattered) for each in both)
        self._state = (*poisons, *healths, *(c.points_of(world, each) for each in both))

    def chance(self, table: Table, *changes: int) -> float:
        """With changes to the state, in the order of a table's axes."""
        changes += (0,) * (table.ndim - len(changes))
        places = zip(self._state, changes, table.shape, strict=True)
        return round(table.item(*(max(0, min(at + by, size - 1)) for at, by, size in places)), 9)

    def paying(self, points: int, table: Table) -> float:
        return self.chance(table, 0, 0, 0, 0, -points)


def standing_of(world: World, figure: Entity) -> Standing | None:
    now = world.the(Round)
    if now.limit and now.number > now.limit - _LAST_TURNS:
        return None
    if (side := duellist_of(world, figure)) is None:
        return None
    return Standing(world, side, figure, next(each for each in c.in_order(world) if each != figure))


class Foresight(Purse):
    def __init__(self, prices: Appraiser, figure: Entity, standing: Standing) -> None:
        super().__init__(prices, figure)
        self._standing, self._side, self._foe = standing, standing.side, standing.foe
        # Holding its attack, it could still use it in a window, but that is not counted on.
        self._holding = standing.side.tables[False, standing.foe_armed][standing.touching]
        chance = standing.chance(standing.now)
        self._a_wound = max(0.02, 0.4 * chance * (1 - chance)) / self.temper.foresight

    def _gain(self, table: Table, points: int = 0, over: Table | None = None) -> float:
        before = self._standing.chance(self._holding if over is None else over)
        return (self._standing.paying(points, table) - before) / self._a_wound

    def price(self, points: int) -> float:
        return 0.001 * points - self._gain(self._holding, points)

    def shot(self, blow: Blow, victims: Sequence[Entity], points: int) -> float:
        if blow.against in ("movement", "power") or self._foe not in victims:
            return super().shot(blow, victims, points)
        table = self._side.shooting(blow, self._standing.foe_armed, self._standing.touching)
        return self._gain(table, points) + super().shot(blow, [it for it in victims if it != self._foe], 0)

    def best_shot(self, rival: Entity) -> float:
        if not (shots := self._side.moves.shots[: c.points_of(self.world, self.figure)]):
            return super().best_shot(rival)
        return max(self.shot(blow, [rival], points) for points, blow in shots)

    def explosion(self, victims: Sequence[Entity]) -> float:
        if self._foe not in victims:
            return super().explosion(victims)
        return self._gain(self._side.exploding(), EXPLOSION.points)

    def assault(self, target: Entity, forecast: Forecast, points: int = 0, leap: Blow | None = None) -> float:
        if target != self._foe or not mean(forecast.losses):
            return super().assault(target, forecast, points)
        standing, returned = self._standing, bool(mean(forecast.risk))
        touching = returned or leap is not None or not points
        table = self._side.assaulting(leap or self._side.moves.punch, standing.foe_armed, touching, returned)
        return self._gain(table, points) + self.temper.eagerness

    def dangers(self, rival: Entity) -> tuple[float, float]:
        foe, standing = self._side.foe, Standing(self.world, self._side.foe, rival, self.figure)
        left_alone = standing.chance(foe.tables[False, True].apart)
        charge = standing.chance(foe.assaulting(foe.moves.punch, True, True, True)) - left_alone
        shots = (
            standing.paying(points, foe.shooting(blow, True, False)) - left_alone
            for points, blow in foe.moves.shots[: c.points_of(self.world, rival)]
        )
        return charge / self._a_wound, max(shots, default=0.0) / self._a_wound

    def _suffering(self, blow: Blow, more_field: int = 0) -> Table:
        field = self.world.get(self.figure, c.Wards).field + more_field
        return flipped(self._side.foe.moves.landed(flipped(self._standing.now), blow, field))

    def field(self, coming: Blow, points: int) -> float:
        if coming.against in ("movement", "power"):
            return super().field(coming, points)
        return self._gain(
            self._suffering(coming, points // FORCE_FIELD.points), points, self._suffering(coming)
        )

    def camouflage(self, coming: Blow, points: int) -> float:
        if coming.against in ("movement", "power"):
            return super().camouflage(coming, points)
        standing, spent = self._standing, coming.dice // 2 + coming.pierce
        unseen = self._side.tables[standing.armed, False][standing.touching]
        shot = flipped(self._side.foe.moves.landed(flipped(unseen), coming, 0))
        return (
            standing.paying(points, unseen) - standing.chance(shot, 0, 0, 0, 0, 0, -spent)
        ) / self._a_wound

    def regrowth(self) -> float:
        standing = self._standing
        healed = standing.chance(standing.now, 0, 0, 1, 0, -REGENERATION.points)
        return (healed - standing.chance(standing.now)) / self._a_wound

    def venom(self, target: Entity) -> float:
        moves, now = self._side.moves, self._standing.now
        plain, venomed = (moves.hit(now, moves.punch._replace(lingers=it)) for it in (False, True))
        return self._gain(venomed, VENOMOUS.points, plain)


def purse_for(prices: Appraiser, figure: Entity) -> Purse:
    standing = standing_of(prices.world, figure) if prices.temper.foresight else None
    return Foresight(prices, figure, standing) if standing else Purse(prices, figure)
