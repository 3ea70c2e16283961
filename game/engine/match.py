"""Plays a rulebook's beats one after another, and checks every answer."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.engine.decisions import CONCEDE, Choice, Decision, Seat
from game.engine.requests import Event, Request, Roll, Rule, Settle
from game.engine.world import TABLE, Component, World

Beat = Callable[[World], Rule[None]]
Concession = Callable[[World, Seat], Rule[None]]  # a beat that takes a seat out of the match
System = Callable[[World, float], bool]  # steps by some seconds, and says whether it has work left
Answer = Choice | tuple[int, ...] | None

_MOST_IDLE_BEATS = 10_000


class Outcome(Component, frozen=True):
    """Put on the table to end the match. Several winners share the win; none is a draw."""

    winners: tuple[Seat, ...]
    rule: str
    timed_out: bool = False


class Conceded(Component, frozen=True):
    """These seats are asked nothing more."""

    seats: tuple[Seat, ...]
    gone: int = 0  # how many of them have been taken out; the rest wait for the beat to end


class Past(NamedTuple):
    """A beat so far: its first world, and the answers since."""

    world: World
    answers: tuple[Answer, ...]


class IllegalAnswerError(Exception):
    """The answer was refused, and the match is as it was."""


class Match:
    def __init__(
        self, world: World, beat: Beat, systems: Sequence[System], concede: Concession | None = None
    ) -> None:
        self.world, self._beat, self._systems, self._concede = world, beat, systems, concede
        self.request: Request | None = None  # None once it is over
        self._begin_beat()
        self._resume(None)

    @property
    def outcome(self) -> Outcome | None:
        return None if self.request else self.world.the(Outcome)

    def answer(self, answer: Answer) -> None:
        if refusal := self._refusal(answer):
            raise IllegalAnswerError(refusal)
        self._accept(answer)

    def step(self, dt: float) -> bool:
        """Run each system once. Returns whether that settled what a rule was waiting for."""
        busy = [system(self.world, dt) for system in self._systems]
        settled = isinstance(self.request, Settle) and not any(busy)
        if settled:
            self._accept(None)
        return settled

    def begun_at(self, world: World) -> "Match":
        """The same game, from a world as it stood between two beats."""
        return Match(world.copy(), self._beat, self._systems, self._concede)

    @property
    def past(self) -> Past:
        return Past(self.checkpoint, tuple(self._answers))

    def fork(self) -> "Match":
        """An independent match at the same request."""
        twin = self.begun_at(self.checkpoint)
        twin._replay(self._answers, twin._accept)
        return twin

    def replay(self, answers: Sequence[Answer]) -> None:
        """Raises IllegalAnswerError if they do not fit what is asked."""
        self._replay(answers, self.answer)

    def _replay(self, answers: Sequence[Answer], give: Callable[[Answer], None]) -> None:
        for answer in answers:
            if isinstance(self.request, Settle):
                while not self.step(math.inf):
                    pass
            else:
                give(answer)

    def _refusal(self, answer: Answer) -> str:
        match self.request, answer:
            case Decision(), Choice() if answer == CONCEDE and self._concede:
                return ""
            case Decision() as decision, Choice() as choice:
                return decision.refusal(self.world, choice)
            case Roll(count, sides), tuple() as faces:
                fits = len(faces) == count and all(type(face) is int and 1 <= face <= sides for face in faces)
                return "" if fits else f"{faces} is not a roll of {count}d{sides}"
            case Event(), None:
                return ""
        return f"{answer!r} does not answer {self.request!r}"

    def _accept(self, answer: Answer) -> None:
        self._answers.append(answer)
        if answer == CONCEDE and isinstance(self.request, Decision):
            before = self.world.find(TABLE, Conceded) or Conceded(())
            self.world.put(TABLE, Conceded((*before.seats, self.request.seat), before.gone))
            answer = self.request.idlest(self.world)
        self._resume(answer)

    def _begin_beat(self) -> None:
        self.checkpoint = self.world.copy()  # the world as this beat began
        self._answers: list[Answer] = []
        self._flow = None if self.world.has(TABLE, Outcome) else self._next_beat()

    def _next_beat(self) -> Rule[None]:
        conceded = self.world.find(TABLE, Conceded)
        if conceded and self._concede and conceded.gone < len(conceded.seats):
            self.world.change(TABLE, Conceded, gone=conceded.gone + 1)
            return self._concede(self.world, conceded.seats[conceded.gone])
        return self._beat(self.world)

    def _foregone(self, decision: Decision) -> Choice | None:
        conceded = self.world.find(TABLE, Conceded)
        return (
            decision.idlest(self.world) if conceded and decision.seat in conceded.seats else decision.forced
        )

    def _resume(self, answer: Answer) -> None:
        idle_beats = 0
        while self._flow is not None:
            try:
                self.request = self._flow.send(answer)
            except StopIteration:
                if (idle_beats := idle_beats + 1) > _MOST_IDLE_BEATS:
                    raise RuntimeError("The rules go round and round without asking anything") from None
                self._begin_beat()
                answer = None
                continue
            answer = self._foregone(self.request) if isinstance(self.request, Decision) else None
            if answer is None:
                return
        self.request = None
