"""Runs a match: rolls its dice, steps its systems, polls its computer seats and keeps its log."""

import math
from collections.abc import Callable

from game.engine.decisions import Choice, Decision
from game.engine.dice import Dice
from game.engine.match import Match, Outcome
from game.engine.requests import Event, Roll, Settle
from game.engine.world import World

# Given the world, the decision and its number. Returns nothing while somebody is still thinking.
Poll = Callable[[World, Decision, int], Choice | None]


class Referee:
    def __init__(self, match: Match, dice: Dice, poll: Poll) -> None:
        self.match, self.dice, self._poll = match, dice, poll
        self.log: list[Event] = []
        self.decisions = 0

    def advance(self, dt: float) -> Event | None:
        """Play on until time runs out, a seat must be waited for, or there is an event to show.

        The match has not gone past that event: it does so on the next call.
        """
        if self.log and self.match.request is self.log[-1]:
            self.match.answer(None)
        while True:
            match self.match.request:
                case Event() as event:
                    self.log.append(event)
                    return event
                case Roll(count, sides):
                    self.match.answer(self.dice.roll(count, sides))
                case Settle():
                    if not self.match.step(dt) and dt != math.inf:
                        return None
                    dt = dt if dt == math.inf else 0
                case Decision() as decision:
                    if (choice := self._poll(self.match.world, decision, self.decisions)) is None:
                        return None
                    self.decide(choice)
                case None:
                    return None

    def decide(self, choice: Choice) -> None:
        self.match.answer(choice)
        self.decisions += 1

    def play_out(self) -> Outcome:
        """Play a match between computers to its end, with no screen."""
        while (outcome := self.match.outcome) is None:
            self.advance(math.inf)
        return outcome
