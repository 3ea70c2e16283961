"""The four levels of computer player, and the process in which they think."""

import math
import os
import pickle
import statistics
import time
from dataclasses import replace

import pytest

from game.ai.fortunes import balance_of, chance_of_winning, weights_for
from game.ai.players import SCALES, SEARCHES, thinkers_for
from game.ai.rated import Rated
from game.ai.study import Study
from game.engine.decisions import Choice
from game.engine.dice import Dice
from game.engine.match import Match
from game.rules.cast import Round, leaders
from game.rules.catalogue import GAMES
from game.rules.events import TurnBegan
from game.rules.invasion.components import Hits
from game.storage.lineup import stock_lineup
from game.systems.ai import Situation, Slow, situation_in
from tests.records.matches import played_to, questions, showing_of

rule = pytest.mark.rule


def situation_after(game, count=6):
    showing = played_to(showing_of(game, players=("human", "normal")), count)
    return situation_in(showing.referee.match, 5)


@rule("UX-ai-worthy")
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("pair", [("normal", "random"), ("easy", "random")], ids="-".join)
def test_a_script_beats_random_play(game, pair):
    wins = 0
    for seed in range(4):
        players = pair[:: 1 if seed % 2 else -1]
        showing = showing_of(game, seed, players, short=game == "level")
        wins += showing.referee.play_out().winners == (players.index(pair[0]),)
    assert wins >= 3


@rule("UX-ai-worthy")
@pytest.mark.parametrize("game", GAMES)
def test_every_level_answers_legally_repeatably_and_without_touching_the_dice(game):
    showing, differences = showing_of(game, players=("human", "human")), set()
    easy, normal, hard = thinkers_for(game, ("easy", "normal", "hard")).values()
    referee = showing.referee
    for number, decision in zip(range(8), questions(showing), strict=False):
        world, dice = referee.match.world.copy(), referee.dice.state
        choices = [thinker(situation_in(referee.match, number)) for thinker in (easy, normal, hard)]
        assert not any(decision.refusal(world, choice) for choice in choices)
        assert (referee.match.world, referee.dice.state) == (world, dice)
        if number == 7:
            assert hard(situation_in(referee.match, number)) == choices[2]
        differences |= {easy(Situation(world.copy(), decision, seed)) != choices[1] for seed in range(6)}
    assert True in differences


@pytest.mark.parametrize(
    ("game", "scenario"), [(game, each.id) for game in SEARCHES for each in GAMES[game].scenarios]
)
def test_hard_can_set_up_every_scenario_from_every_seat(game, scenario):
    seats = GAMES[game].scenario(scenario).seats[0]
    referee, computers = stock_lineup(["hard"] * seats, 7, game, scenario).start()
    computers.thinkers = dict.fromkeys(range(seats), replace(SEARCHES[game], steps=1))
    while not isinstance(referee.advance(math.inf), TurnBegan):
        assert referee.match.outcome is None


def test_forks_do_not_talk_an_army_out_of_its_deployment():
    referee, computers = stock_lineup(["hard"] * 2, 7, "escape").start()
    computers.thinkers = dict.fromkeys((0, 1), Slow(*[replace(SEARCHES["escape"], judge=None)] * 2))
    while not referee.match.world.the(Round).number:
        referee.advance(math.inf)
    assert referee.decisions > 2


def timid_search_at_a_winning_blow():
    showing = showing_of("invasion", players=("human", "normal"))
    world, search = showing.referee.match.world, SEARCHES["invasion"]
    normal = thinkers_for("invasion", ["normal"])[0]
    while True:
        decision = next(questions(showing))
        blow = normal(Situation(world.copy(), decision, 0))
        if blow.value == leaders(world)[1] and decision.passing == "end":
            break
        showing.referee.decide(blow)
    world.change(blow.value, Hits, current=1)

    def timid(situation, widely, temper=search.usual):
        return (
            [Rated(1, Choice("end")), Rated(0.9, blow)] if widely else search.script(situation, False, temper)
        )

    return replace(search, script=timid), situation_in(showing.referee.match.begun_at(world), 0), blow


@rule("UX-ai-worthy")
def test_the_search_overrules_a_script_that_would_pass_up_the_winning_blow():
    search, situation, blow = timid_search_at_a_winning_blow()
    assert search(situation) == blow


def test_the_search_stops_at_the_fork_that_uses_up_its_budget(monkeypatch):
    search, situation, _ = timid_search_at_a_winning_blow()
    forks, fork = [], Match.fork
    monkeypatch.setattr(Match, "fork", lambda match: forks.append(match) or fork(match))
    assert replace(search, steps=1)(situation) == Choice("end")
    assert len(forks) == 1


@rule("UX-no-leak")
def test_a_fork_is_made_in_mid_beat_but_only_if_it_leads_to_what_the_seat_sees():
    showing, search = showing_of("destroy", players=("human", "human")), SEARCHES["destroy"]
    situation = next(
        it for _ in questions(showing) if (it := situation_in(showing.referee.match, 0)).past.answers
    )
    assert search._match_at(situation).world == situation.world
    unfitting = situation.past._replace(answers=(Choice("no such thing"),))
    assert search._match_at(situation._replace(past=unfitting)) is None
    situation.past.world.spawn(Hits(1, 1))
    assert search._match_at(situation) is None
    assert not situation.decision.refusal(situation.world, search(situation))


@pytest.mark.parametrize("game", SEARCHES)
def test_the_winner_of_a_match_is_judged_to_be_ahead_as_its_last_turn_begins(game):
    chances = []
    for seed in range(4):
        referee = showing_of(game, seed, ("normal", "random"), short=False).referee
        while (outcome := referee.match.outcome) is None:
            if isinstance(event := referee.advance(math.inf), TurnBegan):
                world, mover = referee.match.world.copy(), event.figure
        balance = balance_of(SCALES[game].signs, world, outcome.winners[0], mover)
        chances.append(chance_of_winning(balance, weights_for(game)))
    assert statistics.fmean(chances) > 0.7


@pytest.mark.parametrize("game", GAMES)
def test_a_sample_is_legal_and_there_is_one_wherever_there_is_a_candidate(game):
    showing, samples = showing_of(game, players=("human", "normal")), set()
    for number, decision in zip(range(10), questions(showing), strict=False):
        world = showing.referee.match.world
        for option in (each for each in decision.open_options if each.aim):
            values = [option.aim.sample(world, Dice(number + n)) for n in range(3)]
            assert (None in values) == (not option.aim.candidates(world))
            assert not any(option.aim.refusal(world, it) for it in values if it is not None)
            samples.add(len({repr(it) for it in values}))
    assert max(samples) > 1


def answer_of(study, thinker, situation):
    while (choice := study(thinker, situation)) is None:
        time.sleep(0.002)
    return choice


def dying(situation):
    os._exit(1)


def stalling(situation):
    time.sleep(600)


def never_needed(situation):
    pytest.fail("The study fell back on the script.")


@rule("UX-ai-fast")
@pytest.mark.parametrize("game", GAMES)
def test_every_level_can_be_sent_to_the_study(game):
    situation = situation_after(game)
    for thinker in thinkers_for(game, ("easy", "normal", "hard")).values():
        sent, asked = pickle.loads(pickle.dumps((thinker, situation)))
        assert sent(asked) == thinker(situation._replace(world=situation.world.copy()))


@rule("UX-ai-fast")
def test_thinking_in_the_study_returns_at_once_and_comes_to_the_same_answer():
    study = Study(patience=120)
    try:
        for game in GAMES:
            situation, hard = situation_after(game), thinkers_for(game, ["hard"])[0]
            assert study(hard, situation._replace(seed=0)) is None  # and is then overtaken, as by an undo
            assert answer_of(study, Slow(hard.think, never_needed), situation) == hard(situation)
    finally:
        study.close()


@rule("UX-ai-fast")
@pytest.mark.parametrize(("think", "patience"), [(dying, 120), (stalling, 0.5)])
def test_a_dead_or_stalled_worker_leaves_the_answer_to_the_script(think, patience, caplog):
    study, situation = Study(patience), situation_after("invasion")
    normal = thinkers_for("invasion", ["normal"])[0]
    assert answer_of(study, Slow(think, normal), situation) == normal(situation)
    assert "Thinking failed" in caplog.text
    study.close()
