"""The `hard` player: before it stops anywhere, it plays out each foe's best reply to every roll."""

from functools import lru_cache

from msgspec.structs import replace

from game.ai.level.knowledge import Acquaintance, Knowledge
from game.ai.level.outlook import Outlook
from game.ai.level.tactics import Tactician, resting
from game.engine.decisions import Choice
from game.engine.world import Entity, World
from game.field.board import Square
from game.rules.level.components import Activation, Item, Loot, Pawn
from game.rules.level.steps import Posture
from game.rules.level.surroundings import Surroundings

_MOST_STOPS = 8  # that it looks into, for one step
_MOST_FOES = 3
_ROLLS = range(1, 7)
DREAD = 1.0  # what a hit point that a reply would take is worth
_UNEXAMINED = 0.6  # the cost of a stop that there was no time to look into


def wary_move(world: World) -> Choice:
    figure = world.the(Activation).figure
    outlook = _wary_outlook(Knowledge.of(world, figure), figure, replace(world.get(figure, Pawn), held=None))
    outlook.examined, outlook.sure = set(), False
    while True:
        tactician = Tactician(outlook)
        end = tactician.best_plan(world)[2]
        if end is None or resting(end) in outlook.examined or outlook.sure:
            return tactician.next_move(world)
        outlook.examined.add(resting(end))
        outlook.sure = len(outlook.examined) >= _MOST_STOPS


class _Spite(Outlook):
    """A foe that cares only for the harm that it can do."""

    def of_stopping(self, posture: Posture) -> float:
        return self.of_perils(posture)

    def of_item(self, item: Item | None, held: Item | None) -> float:
        return 0.0


class _Wary(Outlook):
    def __init__(self, known: Knowledge, figure: Entity, pawn: Pawn) -> None:
        super().__init__(known)
        self._figure, self._pawn = figure, pawn
        self.examined: set[Posture] = set()
        self.sure = False  # it will look into no more
        self._hopes: dict[Posture, float] = {}
        self._gains: dict[tuple[Surroundings, Square, Posture | None], float] = {}

    def threats(self, around: Surroundings) -> list[Square]:
        return []  # the replies stand in for a guess at them

    def of_stopping(self, posture: Posture) -> float:
        if (hope := self._hopes.get(posture)) is None:
            hope = self._hopes[posture] = super().of_stopping(posture)
        if posture not in self.examined:
            return hope - _UNEXAMINED * self.sure
        (x, y), around = posture.at, posture.around
        foes = sorted(super().threats(around), key=lambda at: max(abs(at[0] - x), abs(at[1] - y)))[
            :_MOST_FOES
        ]
        near = (at for at in foes if abs(at[0] - x) <= _ROLLS[-1] + 1)
        harm = sum(max(0.0, self._gain(around, at, posture) - self._gain(around, at, None)) for at in near)
        return hope - DREAD * self.known.caution * harm

    def _gain(self, around: Surroundings, at: Square, mine: Posture | None) -> float:
        """What the foe on that square can expect from its next activation, with or without this character."""
        if (around, at, mine) not in self._gains:
            foe = self.others[around.crowd[at].figure]
            others = [
                self.others[figure]._replace(square=square, side=-self.others[figure].side)
                for square, (figure, _) in around.crowd.items()
                if square != at
            ]
            if mine is not None:
                others.append(
                    Acquaintance(self._figure, mine.at, replace(self._pawn, held=mine.held), 1, False, False)
                )
            known = self.known._replace(
                down=around.down,
                loot=Loot(tuple((square, item) for square, item in around.loot.items() if item)),
                others=tuple(others),
                hp=foe.pawn.hp,
            )
            tactician = Tactician(_Spite(known))
            start = Posture(tactician.outlook.around, at, 0, foe.pawn.held)
            self._gains[around, at, mine] = sum(
                tactician.plan(start, roll, False)[0] for roll in _ROLLS
            ) / len(_ROLLS)
        return self._gains[around, at, mine]


@lru_cache(maxsize=1)
def _wary_outlook(known: Knowledge, figure: Entity, pawn: Pawn) -> _Wary:
    """What it has worked out for one step serves for the next."""
    return _Wary(known, figure, pawn)
