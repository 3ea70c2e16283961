"""The `hard` player: before it stops anywhere, it plays out each foe's best reply to every roll."""

from functools import lru_cache, partial

from msgspec.structs import replace

from game.ai.level.knowledge import Acquaintance, Knowledge, Temper
from game.ai.level.outlook import Outlook, apart
from game.ai.level.tactics import Acted, Plan, Tactician, resting
from game.engine.decisions import Choice
from game.engine.world import Entity, World
from game.field.board import Square
from game.rules.cast import team_of
from game.rules.level.answers import END
from game.rules.level.components import Activation, Item, LitBombs, Loot, Pawn, hp_by_team
from game.rules.level.steps import Posture
from game.rules.level.surroundings import Surroundings

_MOST_STOPS, _MOST_STEPS = 12, 12_000  # to look into, and to simulate, for one step of its own
_MOST_FOES = 3
_REACH = 2  # squares beyond its last step, with a bomb
_PATIENT = Temper(hunting=0.6, danger=1.3)  # it lets them come; found by self-play
_ROLLS = range(1, 7)
_UNEXAMINED = 0.6  # the cost of a stop that there was no time to look into


def wary_outlook(world: World, figure: Entity) -> "Wary":
    """With every stop looked into."""
    known, tallies = Knowledge.of(world, figure, _PATIENT), hp_by_team(world)
    if tallies.pop(team_of(world, figure)) > max(tallies.values(), default=0):
        known = known._replace(caution=1.0)  # a stall would be a win
    outlook = _remembered(known, figure, replace(world.get(figure, Pawn), held=None))
    outlook.examined, outlook.sure = None, False
    return outlook


def wary_move(world: World) -> Choice:
    outlook, examined = wary_outlook(world, world.the(Activation).figure), set[Posture]()
    outlook.examined = examined
    while True:
        tactician = Tactician(outlook)
        end = tactician.best_plan(world)[2]
        if end is None or resting(end) in examined or outlook.sure:
            return tactician.next_move(world)
        examined.add(resting(end))
        outlook.sure = len(examined) >= _MOST_STOPS or sum(map(outlook.steps_for, examined)) > _MOST_STEPS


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


class Wary(Outlook):
    def __init__(self, known: Knowledge, figure: Entity, pawn: Pawn) -> None:
        super().__init__(known)
        self._figure, self._pawn = figure, pawn
        self.examined: set[Posture] | None = None  # None for all of them
        self.sure = False  # it will look into no more
        self._hopes: dict[Posture, float] = {}
        self._exposures: dict[tuple[Surroundings, Square], list[float]] = {}
        self._gains: dict[tuple[Square, Posture], tuple[float, int]] = {}

    def threats(self, around: Surroundings) -> list[Square]:
        return []  # the replies stand in for a guess at them

    def of_stopping(self, posture: Posture) -> float:
        if (hope := self._hopes.get(posture)) is None:
            hope = self._hopes[posture] = super().of_stopping(posture)
        if self.examined is not None and posture not in self.examined:
            return hope - _UNEXAMINED * self.sure
        return hope - self.known.caution * self.known.temper.danger * sum(
            gain for gain, _ in self._replies(posture)
        )

    def steps_for(self, posture: Posture) -> int:
        """The same whether or not it remembers the result, so that a game repeats after loading."""
        return sum(steps for _, steps in self._replies(posture))

    def _replies(self, posture: Posture) -> list[tuple[float, int]]:
        foes = sorted(super().threats(posture.around), key=partial(apart, posture.at))[:_MOST_FOES]
        return [self._reply(at, posture) for at in foes if apart(at, posture.at) <= _ROLLS[-1] + _REACH]

    def _reply(self, at: Square, mine: Posture) -> tuple[float, int]:
        """What this character adds to the hopes of the foe on that square, and the steps to find out.

        A foe acts once, so it adds nothing on a roll that would reach a friend anyway.
        """
        if (at, mine) not in self._gains:
            around, me = mine.around, replace(self._pawn, held=mine.held)
            gains, steps = self._hunt(around, at, Acquaintance(self._figure, mine.at, me, 1, False, False))
            added = (
                max(0.0, gain - anyway) for gain, anyway in zip(gains, self._anyway(around, at), strict=True)
            )
            self._gains[at, mine] = sum(added) / len(_ROLLS), steps
        return self._gains[at, mine]

    def _anyway(self, around: Surroundings, at: Square) -> list[float]:
        """For each roll, what the foe could do to the friends who have already moved."""
        if (around, at) not in self._exposures:
            friends = (
                self.others[figure]._replace(square=square) for square, (figure, _) in around.crowd.items()
            )
            hunts = [
                self._hunt(around, at, friend._replace(side=1))[0]
                for friend in friends
                if friend.side < 0 and not friend.waiting and apart(at, friend.square) <= _ROLLS[-1] + _REACH
            ]
            self._exposures[around, at] = [
                max(each) for each in zip([0.0] * len(_ROLLS), *hunts, strict=True)
            ]
        return self._exposures[around, at]

    def _hunt(self, around: Surroundings, at: Square, prey: Acquaintance) -> tuple[list[float], int]:
        """The foe's gain on each roll, and the steps simulated."""
        others = [prey]
        others += (
            self.others[figure]._replace(square=square, side=min(0, -self.others[figure].side))
            for square, (figure, _) in around.crowd.items()
            if square not in (at, prey.square)
        )
        foe = self.others[around.crowd[at].figure].pawn
        loot = Loot(tuple((it, item) for it, item in around.loot.items() if item))
        known = self.known._replace(
            down=around.down, loot=loot, bombs=LitBombs(), others=tuple(others), hp=foe.hp
        )
        hunter = _Hunter(_Spite(known), prey.square)
        start = Posture(hunter.outlook.around, at, 0, foe.held)
        idle = min(0.0, hunter.outlook.of_stopping(start))
        return [max(0.0, hunter.plan(start, roll, False)[0] - idle) for roll in _ROLLS], hunter.steps


@lru_cache(maxsize=1)
def _remembered(known: Knowledge, figure: Entity, pawn: Pawn) -> Wary:
    """What it has worked out for one step serves for the next."""
    return Wary(known, figure, pawn)
