"""An outlook that reckons what each foe could do with each roll, and who would get to each item first."""

import math
from collections.abc import Sequence
from functools import lru_cache

from game.ai.level.chase import lead_over
from game.ai.level.knowledge import Acquaintance, Knowledge
from game.ai.level.outlook import Outlook, apart
from game.ai.level.reach import NEVER, ROLLS, Approach, approach, steps_from
from game.ai.level.temper import Temper
from game.field.board import Square
from game.rules.level.components import Item, Pawn
from game.rules.level.fights import scuffle
from game.rules.level.gadgets import bomb_damage
from game.rules.level.steps import Posture
from game.rules.level.surroundings import Surroundings

Gains = Sequence[float]  # for each roll
REACH = ROLLS[-1] + 2  # squares, with a bomb
_NOTHING: Gains = (0.0,) * len(ROLLS)
_FRESH = Pawn(0)


@lru_cache(maxsize=20_000)
def _gains(
    temper: Temper, steps: Approach, hunter: tuple[int, Item | None], prey: tuple[int, Item | None]
) -> Gains:
    """Each of the two is its HP and what it holds."""
    ways = [(steps.shove, temper.loss(prey[0]))]
    if hunter[1] is Item.BOMB:
        ways.append((steps.bomb, temper.loss(prey[0], bomb_damage(prey[1])) - temper.bomb_kept))
    for needed, rows in zip(steps, (1, 0, -1), strict=False):
        win, _, lose = scuffle(rows, hunter[1], prey[1], False).ways
        ways.append((needed, (win * temper.loss(prey[0], 1) - lose * temper.loss(hunter[0], 1)) / 36))
    return tuple(max([0.0, *(gain for needed, gain in ways if needed <= roll)]) for roll in ROLLS)


class Watchful(Outlook):
    def __init__(self, known: Knowledge) -> None:
        super().__init__(known)
        self._exposures: dict[tuple[Surroundings, Square], Gains] = {}
        self._spoils: dict[Surroundings, float] = {}

    def threats(self, around: Surroundings) -> list[Square]:
        return []  # the replies stand in for a guess at them

    def of_stopping(self, posture: Posture) -> float:
        worth, temper, (around, at) = super().of_stopping(posture), self.temper, (posture.around, posture.at)
        if self.is_over_the_pit(posture):
            return worth
        zeal = temper.keenness * (posture.held in (Item.HAMMER, Item.BOMB)) - temper.frailty * (
            self.known.hp == 1
        )
        hunting = temper.step_to_foe * zeal * self.land(around.down).steps_to_a_foe(at)
        footing = temper.pursuit * self._lead(posture) - temper.height * around.down * at[1] / 10
        danger = temper.danger * self._danger(posture)
        return worth + self._of_spoils(around) + self.known.caution * (footing - hunting - danger)

    def foes(self, posture: Posture) -> list[Square]:
        """That could reach it."""
        return [at for at in super().threats(posture.around) if apart(at, posture.at) <= REACH]

    def reply(self, at: Square, mine: Posture) -> Gains:
        """Of the foe on that square."""
        return self._estimate(
            mine.around, at, self.standing_on(mine.around, at).pawn, mine.at, self.known.hp, mine.held
        )

    def standing_on(self, around: Surroundings, at: Square) -> Acquaintance:
        return self.others[around.crowd[at].figure]

    def _estimate(
        self, around: Surroundings, at: Square, hunter: Pawn, prey: Square, hp: int, held: Item | None
    ) -> Gains:
        steps = approach(self.land(around.down).atlas, at, prey)
        return _gains(self.temper, steps, (hunter.hp, hunter.held), (hp, held))

    def _danger(self, mine: Posture) -> float:
        """A foe acts once, so there is less to fear on a roll that would reach a friend anyway."""
        danger = 0.0
        for at in self.foes(mine):
            bombs_both = self.standing_on(mine.around, at).pawn.held is Item.BOMB and self._is_huddled(mine)
            decoy = 0.0 if bombs_both else self.temper.decoy
            for gain, anyway in zip(self.reply(at, mine), self._anyway(mine.around, at), strict=True):
                danger += max(0.0, gain - decoy * anyway)
        if self.known.awaited:
            starts = (start for start in self.known.board.starts if apart(start, mine.at) <= REACH)
            entries = (
                self._estimate(mine.around, it, _FRESH, mine.at, self.known.hp, mine.held) for it in starts
            )
            danger += self.temper.newcomer * max(map(sum, entries), default=0.0)
        return danger / len(ROLLS)

    def _is_huddled(self, mine: Posture) -> bool:
        """One bomb could catch it and a friend who has already moved."""
        return any(apart(at, mine.at) <= 2 for at in self._moved_friends(mine.around))

    def _moved_friends(self, around: Surroundings) -> dict[Square, Pawn]:
        others = ((at, self.standing_on(around, at)) for at in around.crowd)
        return {at: other.pawn for at, other in others if other.side < 0 and not other.waiting}

    def _anyway(self, around: Surroundings, at: Square) -> Gains:
        """What the foe could do to the friends who have already moved."""
        if (around, at) not in self._exposures:
            foe = self.standing_on(around, at).pawn
            hunts = (
                self._estimate(around, at, foe, square, friend.hp, friend.held)
                for square, friend in self._moved_friends(around).items()
                if apart(at, square) <= REACH
            )
            self._exposures[around, at] = [max(each) for each in zip(_NOTHING, *hunts, strict=True)]
        return self._exposures[around, at]

    def _lead(self, mine: Posture) -> float:
        atlas = self.land(mine.around.down).atlas
        return sum(lead_over(atlas, foe, mine.at) for foe in super().threats(mine.around))

    def _of_spoils(self, around: Surroundings) -> float:
        """Of the items that are left lying about for others."""
        if around not in self._spoils:
            worth = 0.0
            for square, item in around.loot.items():
                foes, friends = (
                    1 - self._missed(around, square, self._runners(around, side)) for side in (1, -1)
                )
                prize = 1.0 if item and item.instant else self.of_item(item, None)
                worth += prize * (self.temper.handing_on * friends - self.temper.gift * foes)
            self._spoils[around] = worth
        return self._spoils[around]

    def _runners(self, around: Surroundings, side: int) -> list[Square]:
        return [
            at for at in around.crowd if (it := self.standing_on(around, at)).side == side and not it.frozen
        ]

    def _missed(self, around: Surroundings, goal: Square, runners: list[Square]) -> float:
        """The chance that none of them rolls enough to get there."""
        atlas = self.land(around.down).atlas
        return math.prod(min(1, (steps_from(atlas, at).get(goal, NEVER) - 1) / len(ROLLS)) for at in runners)
