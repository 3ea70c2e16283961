"""The `hard` player: it tries the script's best few answers in forks, with the script playing the replies."""

import math
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from statistics import fmean

from msgspec import structs

from game.ai.judges import Judge
from game.ai.rated import Rated, Script, TemperedScript, best_legal, first_legal, play_best, ranked
from game.ai.tempers import Weights, tuned
from game.engine.decisions import Choice, Decision
from game.engine.dice import Dice, derived_seed
from game.engine.match import IllegalAnswerError, Match
from game.engine.requests import Roll, Settle
from game.engine.world import Entity, World
from game.field.figures import Place
from game.field.geometry import Point
from game.rules.cast import Round, are_enemies
from game.rules.catalogue import GAMES
from game.rules.events import RoundBegan, TurnBegan
from game.rules.plans import Plan, Staff
from game.systems.ai import Situation

_SAME_SPOT_INCHES = 2.0
_ARMY_SHARE = 3  # times the budget of a monster
_HABIT = 0.015  # in favour of its usual plan, which is right more often than a few forks are
_STEPS_A_DECISION = 12  # beside one for every other request, which is about what they cost


@dataclass(frozen=True)
class Search:
    game: str
    script: TemperedScript
    usual: Weights  # its temper for `normal`, and for the enemies in a fork
    judge: Callable[[Situation], Judge]
    steps: int  # to simulate, for a monster's turn
    turns: int  # that a fork plays, counting the rest of this one
    width: int  # answers to try
    trust: float  # the chance of winning that a point of the script's worth is taken for
    doubt: float  # an answer that the script puts this far behind is not tried
    shifts: int = 3  # forks in a round, whose dice, place by place, are spread evenly over the faces
    done: Callable[[World, Entity], int] | None = None  # steps of a turn, where it has several to search
    rote: tuple[str, ...] = ()  # the weights whose look-ahead is too slow for a fork
    moods: tuple[float, ...] = ()  # times an army's caution, for plans to add to its script's
    armies: bool = False  # its script has more spots to weigh when it thinks widely

    @cached_property
    def temper(self) -> Weights:
        return tuned(self.usual, self.game)

    @property
    def own_script(self) -> Script:
        return partial(self.script, temper=self.temper)

    @cached_property
    def fork_script(self) -> Script:
        return partial(self.script, temper=structs.replace(self.temper, **dict.fromkeys(self.rote, 0.0)))

    def budget(self, world: World, decision: Decision) -> int:
        """Each of a turn's decisions gets half of what is left."""
        if _commands(decision):
            return self.steps * _ARMY_SHARE
        return self.steps >> 1 + self.done(world, decision.actor) if self.done else self.steps

    def __call__(self, situation: Situation) -> Choice:
        if not situation.world.the(Round).number:  # forks are too short and too few to judge a set-up by
            return play_best(self.own_script, situation)
        decision, judge = situation.decision, self.judge(situation)
        answers = self._answers(situation)
        shortlist = _shortlist(situation, answers, self.width, self.doubt)
        if len(shortlist) < 2:
            return first_legal(situation, answers)
        # The script's own odds settle a choice among blows alone, and the details of an action.
        plain = _is_mid_action(situation) or judge.is_blow(situation.world, decision, shortlist[0])
        if (plain and not any(map(_moves, shortlist))) or (start := self._match_at(situation)) is None:
            return shortlist[0].choice
        return _Trial(self, situation, start, judge).best_of(shortlist)

    def _match_at(self, situation: Situation) -> Match | None:
        """There is none if the beat so far turned on something that the seat does not know."""
        if situation.past is None:
            return None
        match = GAMES[self.game].resume(situation.past.world.copy())
        try:
            match.replay(situation.past.answers)
        except IllegalAnswerError:
            return None
        return (
            match if _is_same(match.request, situation.decision) and match.world == situation.world else None
        )

    def _answers(self, situation: Situation) -> list[Rated]:
        best, *others = ranked(self.own_script, situation, widely=True)
        if _commands(situation.decision) and _moves(best):
            weights = structs.asdict(self.temper)
            for mood in self.moods:
                temper = structs.replace(self.temper, caution=mood * weights["caution"])
                others.insert(0, ranked(partial(self.script, temper=temper), situation, widely=True)[0])
        return [best, *others]


def _is_mid_action(situation: Situation) -> bool:
    return situation.past is not None and bool(situation.past.answers)


def _is_same(request: object, decision: Decision) -> bool:
    if not isinstance(request, Decision) or request.actor != decision.actor:
        return False
    return [each.id for each in request.open_options] == [each.id for each in decision.open_options]


def _shortlist(situation: Situation, answers: list[Rated], width: int, doubt: float) -> list[Rated]:
    """The best that are legal and unlike one another."""
    world, decision = situation.world, situation.decision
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
    def __init__(self, search: Search, situation: Situation, start: Match, judge: Judge) -> None:
        self._search, self._start, self._judge, self._seed = search, start, judge, situation.seed
        self._actor, self._commands = situation.decision.actor, _commands(situation.decision)
        self._steps, self._budget = 0, search.budget(situation.world, situation.decision)
        # Different dice often lead to the same world, where the script need not think again.
        self._answered: dict[tuple[int, int], list[tuple[World, Decision, Rated]]] = defaultdict(list)

    def best_of(self, shortlist: list[Rated]) -> Choice:
        """Every answer meets the same dice. The worse half is dropped after each round of forks."""
        results: list[list[float]] = [[]]
        # Where forks are dear, fewer answers are tried, and perhaps no other.
        for shift in range(self._search.shifts):
            results[0].append(self._play(shortlist[0], 0, shift))
            if self._steps >= self._budget:
                return shortlist[0].choice
        results += (self._round(answer, 0) for answer in shortlist[1:] if self._steps < self._budget)
        running = list(range(len(results)))

        def merit(place: int) -> float:
            habit = _HABIT * (self._commands and not place)
            return fmean(results[place]) + habit + self._search.trust * shortlist[place].worth

        cost = self._steps / len(running)
        for round_number in range(1, self._budget // (10 * self._search.shifts)):
            running = sorted(running, key=merit, reverse=True)[: max(2, (len(running) + 1) // 2)]
            if self._steps + cost * len(running) > self._budget:
                break
            before = self._steps
            for place in running:
                results[place] += self._round(shortlist[place], round_number)
            cost = (self._steps - before) / len(running)
        return shortlist[max(running, key=merit)].choice

    def _round(self, answer: Rated, number: int) -> list[float]:
        return [self._play(answer, number, shift) for shift in range(self._search.shifts)]

    def _play(self, first: Rated, round_number: int, shift: int) -> float:
        """How good one fork turns out for the seat, as a chance of winning."""
        match, turns, asked = self._start.fork(), 0, 0
        dice, worth = Dice(derived_seed(self._seed, round_number)), self._answer(match, first)
        while (request := match.request) is not None:
            self._steps += 1
            if isinstance(request, Decision):
                asked += 1
                worth += self._answer(match, self._reply(match.world, request, (turns, asked)))
            elif isinstance(request, Roll):
                match.answer(_shifted(dice, request, shift, self._search.shifts))
            elif isinstance(request, Settle):
                match.step(math.inf)
            elif isinstance(request, TurnBegan) and (turns := turns + 1) >= self._search.turns:
                break
            else:
                # Each turn, and each draw for the order of play, has the same dice whatever went before.
                if isinstance(request, TurnBegan):
                    dice, asked = Dice(derived_seed(self._seed, round_number, turns)), 0
                elif isinstance(request, RoundBegan):
                    dice = Dice(derived_seed(self._seed, round_number, turns, 0))
                worth += self._judge.event(match.world, request)
                match.answer(None)
        return worth + self._judge.ending(match)

    def _answer(self, match: Match, answer: Rated) -> float:
        assert isinstance(match.request, Decision)
        worth = self._judge.answer(match.world, match.request, answer)
        match.answer(answer.choice)
        return worth

    def _reply(self, world: World, decision: Decision, when: tuple[int, int]) -> Rated:
        for known, asked, answer in self._answered[when]:
            if known == world and _is_same(asked, decision) and not decision.refusal(world, answer.choice):
                return answer
        self._steps += _STEPS_A_DECISION * (len(world.all(Place)) // 2 if _commands(decision) else 1)
        situation = Situation(world.copy(), decision, self._seed)
        script = (
            self._search.script
            if are_enemies(world, self._actor, decision.actor)
            else self._search.fork_script
        )
        answer = best_legal(situation, ranked(script, situation))
        self._answered[when].append((world.copy(), decision, answer))
        return answer


def _shifted(dice: Dice, roll: Roll, shift: int, shifts: int) -> tuple[int, ...]:
    faces = (dice.below(roll.sides * shifts) + shift * roll.sides for _ in range(roll.count))
    return tuple(face // shifts % roll.sides + 1 for face in faces)
