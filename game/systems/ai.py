"""Polls the thinker of each computer seat, and shows it only what that seat may know."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from game.engine.decisions import Choice, Decision, Seat
from game.engine.dice import derived_seed
from game.engine.match import Match, Past
from game.engine.secrets import view
from game.engine.world import Entity, World


class Situation(NamedTuple):
    world: World  # the thinker's own copy
    decision: Decision
    seed: int  # its only source of chance, so that a game repeats
    past: Past | None = None  # from which to make forks


def situation_in(match: Match, seed: int, *, with_past: bool = True) -> Situation:
    """Its decision, as the seat that is asked knows it."""
    decision = match.request
    assert isinstance(decision, Decision)
    past = match.past._replace(world=view(match.checkpoint, decision.seat)) if with_past else None
    return Situation(view(match.world, decision.seat), decision, seed, past)


# Called each frame with the same situation until it answers, so a slow one never holds up the screen.
Thinker = Callable[[Situation], Choice | None]


@dataclass(frozen=True)
class Slow:
    """A thinker that may take longer than a frame, and a quick one to fall back on. Both can be pickled."""

    think: Thinker
    fallback: Thinker

    def __call__(self, situation: Situation) -> Choice | None:
        return self.think(situation)


class StandingOrder(StrEnum):
    """What a human's figure does when it could react."""

    ASK = "ask"
    AUTOMATIC = "automatic"
    HOLD = "hold"


def _hold(situation: Situation) -> Choice:
    return Choice(situation.decision.passing)


class AiSystem:
    def __init__(self, thinkers: Mapping[Seat, Thinker], seed: int) -> None:
        self.thinkers, self._seed = thinkers, seed
        # Kept only when a report asks, as the processor's clock can be slow to read.
        self.seconds_thought: dict[Seat, float] | None = None
        self.standing_orders: dict[Entity, StandingOrder] = {}
        self.deputy: Thinker = _hold  # reacts for those on automatic, and plays for the delegated
        self.delegated: set[Seat] = set()  # humans who have asked it to
        self.adviser: Thinker = _hold  # gives the hints
        self.study: Callable[[Slow, Situation], Choice | None] = Slow.__call__  # where slow thinking is done
        self._pending: Situation | None = None

    def thinker_for(self, decision: Decision) -> Thinker | None:
        """Nobody, if a human must be asked."""
        if decision.seat in self.delegated:
            return self.deputy
        if decision.seat in self.thinkers or not decision.reaction:
            return self.thinkers.get(decision.seat)
        order = self.standing_orders.get(decision.actor, StandingOrder.ASK)
        return {StandingOrder.AUTOMATIC: self.deputy, StandingOrder.HOLD: _hold}.get(order)

    def poll(self, match: Match, decision: Decision, number: int) -> Choice | None:
        thinker = self.thinker_for(decision)
        return None if thinker is None else self._ask(thinker, match, decision, number)

    def hint(self, match: Match, decision: Decision, number: int) -> Choice | None:
        """What the computer would do in a human's place. Ask again each frame until it answers."""
        return self._ask(self.adviser, match, decision, number)

    def _ask(self, thinker: Thinker, match: Match, decision: Decision, number: int) -> Choice | None:
        seed = derived_seed(self._seed, number)
        if self._pending is None or self._pending.decision is not decision or self._pending.seed != seed:
            self._pending = situation_in(match, seed, with_past=isinstance(thinker, Slow))
        began = 0.0 if self.seconds_thought is None else time.process_time()
        choice = self.study(thinker, self._pending) if isinstance(thinker, Slow) else thinker(self._pending)
        if self.seconds_thought is not None:
            self.seconds_thought[decision.seat] += time.process_time() - began
        return choice
