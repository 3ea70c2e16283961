"""The `hard` player: before it stops anywhere, it plays out each foe's best reply to every roll."""

from game.ai.level.knowledge import Acquaintance, Knowledge
from game.ai.level.outlook import Outlook, apart
from game.ai.level.reach import ROLLS
from game.ai.level.tactics import Acted, Plan, Tactician, resting
from game.ai.level.watch import REACH, Gains, Watchful
from game.engine.decisions import Choice
from game.engine.world import World
from game.field.board import Square
from game.rules.level.answers import END
from game.rules.level.components import Item, LitBombs, Loot, Pawn
from game.rules.level.steps import Posture

_MOST_STOPS, _MOST_STEPS = 12, 6_000  # to look into, and to simulate, for one step of its own
_REACH = REACH - ROLLS[-1]
_UNEXAMINED = 0.2  # the cost of a stop that there was no time to look into


class _Hunter(Tactician):
    """It gives up a route as soon as that can no longer reach its prey."""

    def __init__(self, outlook: Outlook, prey: Square) -> None:
        super().__init__(outlook)
        self._prey, self.steps = prey, 0

    def plan(self, posture: Posture, steps: int, acted: Acted) -> Plan:
        if apart(posture.at, self._prey) > steps + _REACH:
            return self._of_stopping(posture, acted) if posture.has_footing else 0.0, Choice(END), None
        self.steps += (posture, steps, acted) not in self._plans
        return super().plan(posture, steps, acted)


class _Spite(Outlook):
    """A foe that cares only for the harm that it can do."""

    def of_stopping(self, posture: Posture) -> float:
        return self.of_perils(posture)

    def of_item(self, item: Item | None, held: Item | None) -> float:
        return 0.0


class Wary(Watchful):
    """The estimates leave out everybody else, and so a head to jump from or a shove to lower ground."""

    def __init__(self, known: Knowledge) -> None:
        super().__init__(known)
        self.examined: set[Posture] = set()
        self.sure = False  # it will look into no more
        self._stops: dict[tuple[Posture, bool], float] = {}
        self._hunts: dict[tuple[Square, Posture], tuple[Gains, int]] = {}

    def of_stopping(self, posture: Posture) -> float:
        key = posture, posture in self.examined
        if key not in self._stops:
            self._stops[key] = super().of_stopping(posture)
        return self._stops[key] - _UNEXAMINED * (self.sure and not key[1])

    def reply(self, at: Square, mine: Posture) -> Gains:
        return self._hunt(at, mine)[0] if mine in self.examined else super().reply(at, mine)

    def steps_for(self, posture: Posture) -> int:
        """The same whether or not it remembers the result, so that a game repeats after loading."""
        return sum(self._hunt(at, posture)[1] for at in self.foes(posture))

    def _hunt(self, at: Square, mine: Posture) -> tuple[Gains, int]:
        """The foe's gain on each roll, and the steps simulated."""
        if (at, mine) not in self._hunts:
            around, known = mine.around, self.known
            others = [Acquaintance(known.figure, mine.at, Pawn(0, known.hp, mine.held), 1, False, False)]
            others += (
                self.others[figure]._replace(square=square, side=min(0, -self.others[figure].side))
                for square, (figure, _) in around.crowd.items()
                if square != at
            )
            foe = self.standing_on(around, at).pawn
            loot = Loot(tuple((it, item) for it, item in around.loot.items() if item))
            theirs = known._replace(
                down=around.down, loot=loot, bombs=LitBombs(), others=tuple(others), hp=foe.hp
            )
            hunter = _Hunter(_Spite(theirs), mine.at)
            start = Posture(hunter.outlook.around, at, 0, foe.held)
            idle = min(0.0, hunter.outlook.of_stopping(start))
            gains = [max(0.0, hunter.plan(start, roll, False)[0] - idle) for roll in ROLLS]
            self._hunts[at, mine] = gains, hunter.steps
        return self._hunts[at, mine]


def wary_move(outlook: Wary, world: World) -> Choice:
    """It looks into the best stop, and plans again, until the best is one that it has looked into."""
    outlook.examined, outlook.sure = set(), False
    while True:
        tactician = Tactician(outlook)
        end = tactician.best_plan(world)[2]
        if end is None or resting(end) in outlook.examined or outlook.sure:
            return tactician.next_move(world)
        outlook.examined.add(resting(end))
        spent = sum(map(outlook.steps_for, outlook.examined))
        outlook.sure = len(outlook.examined) >= _MOST_STOPS or spent > _MOST_STEPS
