"""Prices for a duel, by what each wound, heal or hold does to the chance of winning it."""

from game.ai.invasion.duel import EDGES, Duellist, Edge, Tables, solved
from game.ai.invasion.fighter import fighters_in
from game.ai.invasion.physique import Totals
from game.ai.invasion.race import Race, duel_foe, hits_after_bleeding
from game.ai.invasion.temper import Temper
from game.engine.world import Entity, World
from game.rules.cast import Round
from game.rules.invasion.damage import defence, harm

_SETTLED = 0.002  # where a blow changes the chances by less than this, the script's own prices take over


class Standing:
    """Where a duel stands, for one side."""

    def __init__(self, world: World, side: Duellist, figure: Entity, foe: Entity) -> None:
        self.side, self.figure, self.foe = side, figure, foe
        self.bodies = {it: (hits_after_bleeding(world, it), defence(world, it)) for it in (figure, foe)}

    def after_this_turn(self, world: World) -> Tables:
        now = world.the(Round)
        waiting = now.order[now.begun :]
        return self.side.tables[waiting[0] == self.figure, True] if waiting else self.side.between_rounds

    def chance(
        self, tables: Tables, edge: int, target: Entity | None = None, lost: int = 0, worn: int = 0
    ) -> float:
        """With so much harm done to one of the two."""
        rows = (
            side.body.row(hits - lost * (each == target), against - worn * (each == target))
            for side, (each, (hits, against)) in zip(
                (self.side, self.side.foe), self.bodies.items(), strict=True
            )
        )
        return tables[edge].item(*rows)


def standing_of(world: World, figure: Entity) -> Standing | None:
    if (foe := duel_foe(world, figure)) is None:
        return None
    side = solved(*fighters_in(world, figure, foe))
    return Standing(world, side, figure, foe) if side else None


class Foresight(Race):
    def __init__(self, world: World, figure: Entity, temper: Temper) -> None:
        super().__init__(world, figure, temper)
        standing = standing_of(world, figure)
        assert standing
        self._standing, self._tables = standing, standing.after_this_turn(world)
        self._now, self._harms = (
            standing.chance(self._tables, Edge.NONE),
            dict[tuple[Entity, int, int], float](),
        )
        against = self.lives[standing.foe].against
        usual = self.physiques[figure].usual
        self._a_blow = sum(
            chance * self._change(standing.foe, *harm(total, against)) for total, chance in usual
        )
        self._doubt = _SETTLED + self._a_blow * max(0.0, 1 / temper.foresight - 1)

    def _change(self, target: Entity, lost: int, worn: int, edge: int = Edge.NONE) -> float:
        """For the worse, as the target sees it."""
        change = self._standing.chance(self._tables, edge, target, lost, worn) - self._now
        return -change if target == self.figure else change

    def _price(self, change: float, guess: float) -> float:
        return (change + self._doubt * guess) / (self._a_blow + self._doubt)

    def _of_totals(self, target: Entity, totals: Totals) -> float:
        against = self.lives[target].against
        return sum(chance * self._of_harm(target, *harm(total, against)) for total, chance in totals)

    def _of_harm(self, target: Entity, lost: int, worn: int) -> float:
        if (price := self._harms.get((target, lost, worn))) is None:
            guess = super()._of_harm(target, lost, worn)
            price = self._harms[target, lost, worn] = self._price(self._change(target, lost, worn), guess)
        return price

    def of_throwing(self, target: Entity, guess: float) -> float:
        return self._of_edge(target, Edge.THROWN, guess)

    def of_locking(self, target: Entity, guess: float, turns_kept: int = 0) -> float:
        return self._of_edge(target, min(EDGES[-1], Edge.LOCKED + turns_kept), guess)

    def _of_edge(self, target: Entity, edge: int, guess: float) -> float:
        return self._price(self._change(target, 0, 0, -edge if target == self.figure else edge), guess)

    def _of_regaining(self, tough: int, hits: int) -> float:
        return self._price(-self._change(self.figure, -hits, -tough), super()._of_regaining(tough, hits))


def race_for(world: World, figure: Entity, temper: Temper) -> Race:
    return (Foresight if temper.foresight and standing_of(world, figure) else Race)(world, figure, temper)
