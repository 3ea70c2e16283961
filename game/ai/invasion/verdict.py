"""Scores a fork of a duel by what the critic makes of its end, less the luck of each roll on the way."""

from functools import cache

from game.ai.critic import Critic
from game.ai.invasion.casts import Cast, Casts
from game.ai.invasion.race import duel_foe
from game.ai.invasion.readings import reading_of
from game.ai.judges import Judge, Scales
from game.engine.match import Match
from game.engine.requests import Event
from game.engine.world import Entity, World
from game.paths import ASSETS
from game.rules.cast import on_table
from game.rules.events import Rolled, TurnBegan
from game.systems.ai import Situation

CRITIC = ASSETS / "ai" / "invasion-critic.npz"


@cache
def critic() -> Critic:
    return Critic.load(CRITIC)


def judge_invasion(scales: Scales, situation: Situation) -> Judge:
    foe = duel_foe(situation.world, situation.decision.actor)
    return scales.judge(situation) if foe is None else ByCritic(situation, foe)


class ByCritic(Judge):
    def __init__(self, situation: Situation, foe: Entity) -> None:
        super().__init__(situation)
        self._foe, self._casts = foe, Casts()

    def event(self, world: World, event: Event) -> float:
        """Luck averages nothing, however wrong the critic is, so taking it off only quietens the dice."""
        chances = self._casts.after(event)
        if len(chances) < 2 or not isinstance(event, Rolled) or not self._is_on(world):
            return 0.0
        worths = dict(zip(chances, critic().chances(reading_of(world, event.figure, chances)), strict=True))
        luck = worths[self._casts.last] - sum(chance * worths[cast] for cast, chance in chances.items())
        return -luck if event.figure == self.actor else luck

    def ending(self, match: Match) -> float:
        self._casts = Casts()  # for the next fork
        return super().ending(match)

    def chance(self, match: Match) -> float:
        world, turn = match.world, match.request
        assert isinstance(turn, TurnBegan)
        if not self._is_on(world):  # a gauntlet has gone on to its next bout
            return 0.5 + (on_table(world, self.actor) - on_table(world, self._foe)) / 2
        (chance,) = critic().chances(reading_of(world, turn.figure, [Cast()]))
        return chance if turn.figure == self.actor else 1 - chance

    def _is_on(self, world: World) -> bool:
        return duel_foe(world, self.actor) == self._foe
