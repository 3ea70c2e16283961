"""The `hard` player: it tries the script's best few answers in forks, with the script playing the replies."""

import math
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from statistics import fmean

from game.ai.fortunes import Signs, balance_of, chance_of_winning, weights_for
from game.ai.rated import Rated, Script, best_legal, first_legal, play_best, ranked
from game.engine.decisions import Choice, Decision
from game.engine.dice import Dice, derived_seed
from game.engine.match import Match
from game.engine.requests import Roll, Settle
from game.engine.world import World
from game.field.figures import Place
from game.field.geometry import Point
from game.rules.cast import are_enemies
from game.rules.catalogue import GAMES
from game.rules.events import TurnBegan
from game.rules.plans import Plan, Staff
from game.systems.ai import Situation

_SHIFTS = 3  # forks whose dice, place by place, are spread evenly over the faces
_SAME_SPOT_INCHES = 2.0
_OUTCOME_SHARE = 0.15  # where blows are counted
_ARMY_SHARE = 3  # times the budget of a monster
_STEPS_A_DECISION = 12  # beside one for every other request, which is about what they cost


@dataclass(frozen=True)
class Search:
    game: str
    script: Script
    signs: Signs
    steps: int  # to simulate, for one decision
    turns: int  # that a fork plays, counting the rest of this one
    width: int  # answers to try
    trust: float  # the chance of winning that a point of the script's worth is taken for
    doubt: float  # an answer that the script puts this far behind is not tried
    # Where the dice are wild, a fork is judged mostly by what its blows were worth before they were rolled.
    # The script's own odds then settle a choice among blows alone.
    blows: Callable[[World, Decision, Rated], float] | None = None
    point: float = 0.0  # the chance of winning that a point of those is taken for

    def __call__(self, situation: Situation) -> Choice:
        world, decision, _ = situation
        # A fork starts between beats, so a question from inside one is left to the script.
        start = GAMES[self.game].resume(world.copy())
        if not _is_same(start.request, decision):
            return play_best(self.script, situation)
        answers = ranked(self.script, situation, widely=True)
        shortlist = _shortlist(situation, answers, self.width, self.doubt)
        if len(shortlist) < 2:
            return first_legal(situation, answers)
        if self.blows and self.blows(world, decision, shortlist[0]) and not any(map(_moves, shortlist)):
            return shortlist[0].choice
        return _Trial(self, situation, start).best_of(shortlist)


def _is_same(request: object, decision: Decision) -> bool:
    if not isinstance(request, Decision) or request.actor != decision.actor:
        return False
    return [each.id for each in request.open_options] == [each.id for each in decision.open_options]


def _shortlist(situation: Situation, answers: list[Rated], width: int, doubt: float) -> list[Rated]:
    """The best that are legal and unlike one another."""
    world, decision, _ = situation
    kept: list[Rated] = []
    for answer in answers:
        if len(kept) == width or (kept and answer.worth < kept[0].worth - doubt):
            break
        alike = any(_are_alike(answer.choice, each.choice) for each in kept)
        if not alike and not decision.refusal(world, answer.choice):
            kept.append(answer)
    return kept


def _commands(decision: Decision) -> bool:
    return isinstance(decision.options[0].aim, Staff)


def _moves(answer: Rated) -> bool:
    value = answer.choice.value
    return isinstance(value, tuple) and any(isinstance(each, Point | Plan) for each in value)


def _are_alike(one: Choice, other: Choice) -> bool:
    ends = [each.value[-1] for each in (one, other) if isinstance(each.value, tuple) and each.value]
    if len(ends) == 2 and all(isinstance(end, Point) for end in ends):
        return one.option == other.option and bool(ends[0].distance(ends[1]) < _SAME_SPOT_INCHES)
    return one == other


class _Trial:
    def __init__(self, search: Search, situation: Situation, start: Match) -> None:
        self._search, self._start, self._seat, self._seed = (
            search,
            start,
            situation.decision.seat,
            situation.seed,
        )
        self._actor = situation.decision.actor
        self._steps, self._budget = 0, search.steps * (_ARMY_SHARE if _commands(situation.decision) else 1)
        # Different dice often lead to the same world, where the script need not think again.
        self._answered: dict[tuple[int, int], list[tuple[World, Decision, Rated]]] = defaultdict(list)

    def best_of(self, shortlist: list[Rated]) -> Choice:
        """Every answer meets the same dice. The worse half is dropped after each round of forks."""
        results: list[list[float]] = [[] for _ in shortlist]
        running = list(range(len(shortlist)))

        def merit(place: int) -> float:
            return fmean(results[place]) + self._search.trust * shortlist[place].worth

        for round_number in range(self._budget // (10 * _SHIFTS)):
            before = self._steps
            for place in running:
                results[place] += (self._play(shortlist[place], round_number, n) for n in range(_SHIFTS))
            cost, tried = self._steps - before, len(running)
            running = sorted(running, key=merit, reverse=True)[: max(2, (tried + 1) // 2)]
            if self._steps + cost * len(running) / tried > self._budget:
                break
        return shortlist[running[0]].choice

    def _play(self, first: Rated, round_number: int, shift: int) -> float:
        """How good one fork turns out for the seat, as a chance of winning."""
        match, turns, asked = self._start.begun_at(self._start.checkpoint), 0, 0
        dice, blows = Dice(derived_seed(self._seed, round_number)), self._answer(match, first)
        while (request := match.request) is not None:
            self._steps += 1
            if isinstance(request, Decision):
                asked += 1
                blows += self._answer(match, self._reply(match.world, request, (turns, asked)))
            elif isinstance(request, Roll):
                match.answer(_shifted(dice, request, shift))
            elif isinstance(request, Settle):
                match.step(math.inf)
            elif isinstance(request, TurnBegan) and (turns := turns + 1) >= self._search.turns:
                break
            else:
                if isinstance(
                    request, TurnBegan
                ):  # so that each turn has the same dice, whatever went before
                    dice, asked = Dice(derived_seed(self._seed, round_number, turns)), 0
                match.answer(None)
        return (
            self._chance(match) * (_OUTCOME_SHARE if self._search.blows else 1) + self._search.point * blows
        )

    def _chance(self, match: Match) -> float:
        if (outcome := match.outcome) is not None:
            return float(self._seat in outcome.winners) if outcome.winners else 0.5
        assert isinstance(match.request, TurnBegan)
        balance = balance_of(self._search.signs, match.world, self._seat, match.request.figure)
        return chance_of_winning(balance, weights_for(self._search.game))

    def _answer(self, match: Match, answer: Rated) -> float:
        """Returns what it is worth to the seat, if it is a blow that is counted."""
        world, decision, blows = match.world, match.request, self._search.blows
        assert isinstance(decision, Decision)
        worth = blows(world, decision, answer) if blows else 0.0
        match.answer(answer.choice)
        return -worth if are_enemies(world, self._actor, decision.actor) else worth

    def _reply(self, world: World, decision: Decision, when: tuple[int, int]) -> Rated:
        for known, asked, answer in self._answered[when]:
            if known == world and _is_same(asked, decision) and not decision.refusal(world, answer.choice):
                return answer
        self._steps += _STEPS_A_DECISION * (len(world.all(Place)) // 2 if _commands(decision) else 1)
        situation = Situation(world.copy(), decision, self._seed)
        answer = best_legal(situation, ranked(self._search.script, situation))
        self._answered[when].append((world.copy(), decision, answer))
        return answer


def _shifted(dice: Dice, roll: Roll, shift: int) -> tuple[int, ...]:
    faces = (dice.below(roll.sides * _SHIFTS) + shift * roll.sides for _ in range(roll.count))
    return tuple(face // _SHIFTS % roll.sides + 1 for face in faces)
