"""Plays a temper against `normal`, and scores the game with as little of its luck as can be."""

import math
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.ai.destroy.foresight import standing_of
from game.ai.destroy.verdict import luck_of
from game.ai.level.outlook import Outlook
from game.ai.level.script import play_level
from game.ai.level.temper import Temper
from game.ai.level.watch import Watchful
from game.ai.players import SCALES, SEARCHES
from game.ai.rated import best_legal, ranked
from game.ai.tempers import Weights
from game.engine.decisions import Choice, Seat
from game.engine.dice import derived_seed
from game.engine.referee import Referee
from game.engine.requests import Event
from game.engine.world import World
from game.rules.cast import Round, seat_of
from game.rules.destroy.blows import Incoming
from game.rules.destroy.components import Vitals
from game.rules.events import Damaged, RoundBegan, TurnBegan
from game.rules.level.components import hp_by_team
from game.rules.level.events import PawnsFought
from game.rules.level.fights import scuffle_between
from game.systems.ai import Situation
from tools.practice import practice

_A_HIT_POINT = 0.1  # in the platformer, as a chance of winning


class Score(NamedTuple):
    won: float
    margin: float  # the lead on the same scale, by what the blows were worth before they were rolled


def score(game: str, seed: int, temper: Weights, one_in: int = 5, *, looking: bool = True) -> Score:
    """While `looking` it weighs the spots and the replies that `hard` does, but plays no forks."""
    (referee, computers), seat, margin = practice(game, seed, one_in=one_in).start(), seed % 2, 0.0

    def play(situation: Situation) -> Choice:
        nonlocal margin
        search, mine = SEARCHES[game], situation.decision.seat == seat
        script = partial(search.script, temper=temper if mine else search.usual)
        answer = best_legal(situation, ranked(script, situation, widely=mine and looking and search.armies))
        scales = SCALES[game]
        margin += (
            (1 if mine else -1) * scales.point * scales.blows(situation.world, situation.decision, answer)
        )
        return answer.choice

    if isinstance(temper, Temper):
        thinker = partial(play_level, temper=temper, sight=Watchful if looking else Outlook)
        computers.thinkers = {**computers.thinkers, seat: thinker}
        luck = sum(_luck(referee.match.world, event, seat) for event in _play_out(referee, seed))
        left = hp_by_team(referee.match.world)
        margin = _A_HIT_POINT * (left.get(seat, 0) - left.get(1 - seat, 0) - luck)
    else:
        computers.thinkers = dict.fromkeys((0, 1), play)
        luck = sum(_duel_luck(referee.match.world, event, seat) for event in _play_out(referee, seed))
    winners = referee.play_out().winners
    won = float(seat in winners) if len(winners) == 1 else 0.5
    return Score(won, won - luck - 0.5 if game == "destroy" else margin)


def _play_out(referee: Referee, seed: int) -> Iterator[Event]:
    """Each turn's dice depend on the seed alone, so that two games from one seed have much the same luck."""
    while event := referee.advance(math.inf):
        if isinstance(event, TurnBegan | RoundBegan):
            whose = event.figure if isinstance(event, TurnBegan) else 0
            referee.dice.state = derived_seed(seed, referee.match.world.the(Round).number, whose)
        yield event


def _duel_luck(world: World, event: Event, seat: Seat) -> float:
    if not isinstance(event, Damaged) or not world.has(event.figure, Incoming):
        return 0.0
    before = world.copy()
    before.change(event.figure, Vitals, health=event.before)
    if (standing := standing_of(before, event.figure)) is None:
        return 0.0
    luck = luck_of(world, event, standing.side, standing.foe)
    return luck if seat_of(world, event.figure) == seat else -luck


def _luck(world: World, event: Event, seat: Seat) -> float:
    if not isinstance(event, PawnsFought):
        return 0.0
    odds = scuffle_between(world, event.attacker, event.defender)
    expected = (odds.ways[0] - odds.ways[2] * (not odds.harmless)) / 36
    luck = (event.wounded == event.defender) - (event.wounded == event.attacker) - expected
    return luck if seat_of(world, event.attacker) == seat else -luck
