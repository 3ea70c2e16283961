"""How `hard` scores a fork, as a chance of winning, with as little of the dice's luck in it as can be."""

from collections.abc import Callable
from typing import NamedTuple

from game.ai.fortunes import Signs, balance_of, chance_of_winning, weights_for
from game.ai.rated import Rated
from game.engine.decisions import Decision
from game.engine.match import Match
from game.engine.requests import Event
from game.engine.world import World
from game.rules.cast import are_enemies
from game.rules.events import TurnBegan
from game.systems.ai import Situation

_ENDING_SHARE = 0.15


class Judge:
    """For one seat. A fork's score is the sum over its answers, its events and its ending."""

    def __init__(self, situation: Situation) -> None:
        self.seat, self.actor = situation.decision.seat, situation.decision.actor

    def is_blow(self, world: World, decision: Decision, answer: Rated) -> bool:
        return False

    def answer(self, world: World, decision: Decision, answer: Rated) -> float:
        return 0.0

    def event(self, world: World, event: Event) -> float:
        return 0.0

    def ending(self, match: Match) -> float:
        if (outcome := match.outcome) is not None:
            return float(self.seat in outcome.winners) if outcome.winners else 0.5
        return self.chance(match)

    def chance(self, match: Match) -> float:
        """As a turn begins."""
        raise NotImplementedError


class Scales(NamedTuple):
    """What a game's forks are weighed by."""

    game: str
    signs: Signs
    blows: Callable[[World, Decision, Rated], float]  # what an answer's roll is expected to do
    point: float  # the chance of winning that a point of that is taken for

    def judge(self, situation: Situation) -> Judge:
        return ByBlows(situation, self)


class ByBlows(Judge):
    """The dice are wild, so it goes mostly by what the blows were worth before they were rolled."""

    def __init__(self, situation: Situation, scales: Scales) -> None:
        super().__init__(situation)
        self._scales = scales

    def is_blow(self, world: World, decision: Decision, answer: Rated) -> bool:
        return bool(self._scales.blows(world, decision, answer))

    def answer(self, world: World, decision: Decision, answer: Rated) -> float:
        worth = self._scales.point * self._scales.blows(world, decision, answer)
        return -worth if are_enemies(world, self.actor, decision.actor) else worth

    def ending(self, match: Match) -> float:
        return _ENDING_SHARE * super().ending(match)

    def chance(self, match: Match) -> float:
        assert isinstance(match.request, TurnBegan)
        balance = balance_of(self._scales.signs, match.world, self.seat, match.request.figure)
        return chance_of_winning(balance, weights_for(self._scales.game))
