import math

import pytest

from game.engine.decisions import Choice, Option
from game.engine.requests import Offer, Roll, choose, nothing
from game.rules.catalogue import GAMES
from game.storage.records.replay import load_replay
from tests.engine.toy import GUARD, RUNNER, Trap, Wounds, toy_referee
from tests.records.matches import answer, finished, questions, showing_of, state, written

pytestmark = pytest.mark.rule("UX-undo-move")


def undos_in_a_match(game, seed, tmp_path):
    showing, undone = showing_of(game, seed), 0
    referee = showing.referee
    for _ in questions(showing):
        before = state(showing)
        answer(showing)
        while referee.dice.state == before[3] and not (showing.question or referee.match.outcome):
            referee.advance(math.inf)
        if referee.dice.state != before[3] or referee.undo():
            assert referee.undo()
            while not (showing.question or referee.match.outcome):
                referee.advance(math.inf)
            if referee.match.outcome:
                break
        else:
            undone += 1
            assert state(showing) == before
    assert state(showing) == state(finished(showing_of(game, seed)))
    assert load_replay(written(showing, tmp_path / "save")).verify() == []
    return undone


@pytest.mark.parametrize("game", GAMES)
def test_undo_restores_the_exact_state_and_changes_no_roll(game, tmp_path):
    # A random match may end before it has asked much.
    assert any(undos_in_a_match(game, seed, tmp_path) > 3 for seed in (1, 2, 3))


def fidget(world):
    def wound(_):
        world.put(RUNNER, Wounds(1 + world.find(RUNNER, Wounds).count if world.has(RUNNER, Wounds) else 1))
        yield from ()

    def roll(_):
        yield Roll(1)

    def peek(_):
        world.change(GUARD, Trap, known_to=frozenset({0, 1}))
        yield from ()

    def provoke(_):
        offers = [Offer(Option(name, name, "toy"), nothing) for name in ("hit", "pass")]
        yield from choose(1, GUARD, "", offers, passing="pass", reaction=True)

    yield from choose(
        0, RUNNER, "", [Offer(Option(f.__name__, "", "toy"), f) for f in (wound, roll, peek, provoke)]
    )


def after(*options, guard=None):
    referee = toy_referee(guard and {1: lambda _: Choice(guard)}, fidget)
    for option in options:
        referee.decide(Choice(option))
        referee.advance(math.inf)
    return referee


def test_moves_come_back_one_at_a_time_until_the_last_roll():
    referee = after("wound", "roll", "wound", "wound")
    for wounds in (2, 1):
        assert (referee.undo(), referee.match.world.get(RUNNER, Wounds).count) == ("", wounds)
    assert referee.undo() == "Dice have been rolled since"


def test_a_secret_that_has_been_seen_stops_undo():
    referee = after("wound", "peek", "wound")
    assert [referee.undo(), referee.undo()] == ["", "A secret has been shown since"]


def test_an_opponents_decision_stops_undo_and_an_automatic_pass_does_not():
    assert "computer" in after("provoke", guard="hit").undo()
    assert after("provoke", guard="pass").undo() == ""
    hot_seat = after("wound", "provoke", "hit")
    assert [hot_seat.undo(), hot_seat.undo()] == ["", "Another player has decided something since"]
