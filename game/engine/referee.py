"""Runs a match: rolls its dice, steps its systems, polls its computer seats and keeps its log."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.engine.decisions import CONCEDE, Choice, Decision, Seat
from game.engine.dice import Dice
from game.engine.match import IllegalAnswerError, Match, Outcome
from game.engine.requests import Event, Roll, Settle
from game.engine.secrets import secrets_in
from game.engine.world import World

# Given the match, its decision and its number. Returns nothing while somebody is still thinking.
Poll = Callable[[Match, Decision, int], Choice | None]
Said = tuple[Seat, Choice]


class Bookmark(NamedTuple):
    """A point in a match: how things stood as a beat began, and what has been chosen since."""

    world: World
    dice: int
    beat: int = 0
    decisions: int = 0
    events: int = 0
    choices: tuple[Said, ...] = ()


class Referee:
    def __init__(self, match: Match, dice: Dice, poll: Poll) -> None:
        self.match, self.dice, self._poll = match, dice, poll
        self.log: list[Event] = []
        self.decisions = 0
        self.bookmark = Bookmark(match.checkpoint, dice.state)
        # Told of each beat as it ends: its bookmark, its events, and the next beat's bookmark.
        self.on_beat: Callable[[Bookmark, Sequence[Event], Bookmark], None] | None = None
        self._undoable: list[tuple[Bookmark, Seat]] = []
        self._barrier = "Nothing has been done yet"

    def advance(self, dt: float) -> Event | None:
        """Play on until time runs out, a seat must be waited for, or there is an event to show.

        The match has not gone past that event: it does so on the next call.
        """
        return self._advance(dt, self._poll)

    def decide(self, choice: Choice) -> None:
        """An answer that its seat may take back."""
        before, request = self.bookmark, self.match.request
        self._answer(choice)
        assert isinstance(request, Decision)
        if self._undoable and self._undoable[-1][1] != request.seat:
            self._bar_undo("Another player has decided something since")
        self._undoable.append((before, request.seat))
        if choice == CONCEDE:
            self._bar_undo("A player has conceded since")

    def play_out(self) -> Outcome:
        """Play a match between computers to its end, with no screen."""
        while (outcome := self.match.outcome) is None:
            self.advance(math.inf)
        return outcome

    def undo(self) -> str:
        """Take back the last answer, or say why not."""
        if self.match.outcome is not None:
            return "The match is over"
        if self._undoable and not self._tells_nothing_new(self._undoable[-1][0]):
            self._bar_undo("A secret has been shown since")
        if not self._undoable:
            return self._barrier
        *earlier, (bookmark, _) = self._undoable
        barrier = self._barrier
        self.go_to(bookmark, to_decision=True)
        self._undoable, self._barrier = earlier, barrier
        return ""

    def go_to(self, bookmark: Bookmark, *, to_decision: bool = False) -> None:
        """Rebuild the match there. Raises IllegalAnswerError if its choices do not fit the rules."""
        self.match, self.dice.state = self.match.begun_at(bookmark.world), bookmark.dice
        self.decisions, self.bookmark = (
            bookmark.decisions,
            bookmark._replace(world=self.match.checkpoint, choices=()),
        )
        del self.log[bookmark.events :]
        self._bar_undo("Nothing has been done since the match was taken up")
        for seat, choice in bookmark.choices:
            decision = self._next_decision()
            if decision is None or decision.seat != seat or self.bookmark.beat != bookmark.beat:
                raise IllegalAnswerError(f"Seat {seat + 1} is no longer asked for {choice.option!r}")
            self._answer(choice)
        if to_decision:
            self._next_decision()

    def _next_decision(self) -> Decision | None:
        while self.match.request is not None and not isinstance(self.match.request, Decision):
            self._advance(math.inf, lambda *_: None)
        return self.match.request

    def _advance(self, dt: float, poll: Poll) -> Event | None:
        if self.log and self.match.request is self.log[-1]:
            self.match.answer(None)
        while True:
            self._turn_page()
            match self.match.request:
                case Event() as event:
                    self.log.append(event)
                    return event
                case Roll(count, sides):
                    self.match.answer(self.dice.roll(count, sides))
                    self._bar_undo("Dice have been rolled since")
                case Settle():
                    if not self.match.step(dt) and dt != math.inf:
                        return None
                    dt = dt if dt == math.inf else 0
                case Decision() as decision:
                    if (choice := poll(self.match, decision, self.decisions)) is None:
                        return None
                    self._answer(choice)
                    if not (decision.reaction and choice.option == decision.passing):
                        self._bar_undo("The computer has decided something since")
                case None:
                    return None

    def _answer(self, choice: Choice) -> None:
        request = self.match.request
        self.match.answer(choice)
        assert isinstance(request, Decision)
        self.decisions += 1
        self.bookmark = self.bookmark._replace(choices=(*self.bookmark.choices, (request.seat, choice)))
        self._turn_page()

    def _turn_page(self) -> None:
        if self.match.checkpoint is not (ended := self.bookmark).world:
            self.bookmark = Bookmark(
                self.match.checkpoint, self.dice.state, ended.beat + 1, self.decisions, len(self.log)
            )
            if self.on_beat is not None:
                self.on_beat(ended, self.log[ended.events :], self.bookmark)

    def _tells_nothing_new(self, bookmark: Bookmark) -> bool:
        if not (now := secrets_in(self.match.world)) and not secrets_in(bookmark.world):
            return True
        then = Referee(self.match.begun_at(bookmark.world), Dice(0), self._poll)
        then.go_to(bookmark, to_decision=True)
        return all(now.get(secret) == known_to for secret, known_to in secrets_in(then.match.world).items())

    def _bar_undo(self, reason: str) -> None:
        self._undoable, self._barrier = [], reason
