import math

import pytest

from game.engine.decisions import Choice, Decision, Option
from game.engine.match import IllegalAnswerError, Outcome
from game.engine.requests import Event, Roll, Settle
from game.engine.secrets import may_see, view
from game.engine.world import TABLE
from game.field.figures import position
from game.field.geometry import Point
from tests.engine.toy import FINISH, GUARD, RUNNER, Hand, Trap, Wounds, toy_referee, toy_world

DASH, SPRING = Choice("dash", FINISH), Choice("spring")


def match_at(kind):
    """The toy match at its first request of this kind."""
    match, choices = toy_referee().match, iter((DASH, SPRING))
    while not isinstance(match.request, kind):
        if isinstance(match.request, Settle):
            match.step(math.inf)
        else:
            match.answer(next(choices) if isinstance(match.request, Decision) else None)
    return match


def run_until(referee, dt, done):
    for _ in range(1000):
        if done():
            return
        referee.advance(dt)
    pytest.fail(f"Stuck at {referee.match.request}")


@pytest.mark.parametrize("dt", [math.inf, 1 / 60, 1 / 7])
def test_a_move_is_interrupted_by_another_seat_and_goes_on(dt):
    referee = toy_referee()
    match, world = referee.match, referee.match.world
    referee.decide(DASH)
    run_until(referee, dt, lambda: isinstance(match.request, Decision))
    assert (match.request.seat, match.request.reaction) == (1, True)
    assert position(world, RUNNER) == Point(6, 2)
    referee.decide(SPRING)
    run_until(referee, dt, lambda: match.outcome)
    assert referee.log[-1].at == Point(6, 2)
    assert (position(world, RUNNER), position(world, GUARD)) == (Point(12, 2), Point(6, 4))
    assert match.outcome.winners == (1,)


def test_a_rule_waits_at_an_event_until_it_has_been_shown():
    referee = toy_referee({0: lambda _: DASH, 1: lambda _: SPRING})
    assert referee.advance(math.inf).rule == "arm"
    assert position(referee.match.world, GUARD) == Point(6, 7)
    assert referee.advance(math.inf).rule == "bite"
    assert position(referee.match.world, RUNNER) == Point(6, 2)


@pytest.mark.parametrize(
    ("kind", "answer", "cause"),
    [
        (Decision, Choice("swim"), "no option 'swim'"),
        (Decision, Choice("fly"), "No wings"),
        (Decision, Choice("wait", 3), "takes no target"),
        (Decision, Choice("dash"), "needs a path"),
        (Decision, Choice("dash", (Point(13, 2),)), "too far"),
        (Decision, None, "does not answer"),
        (Decision, (1, 2), "does not answer"),
        *((Roll, faces, "not a roll of 2d6") for faces in ((1,), (0, 1), (1, 7), (1, 2.5), (1, "2"))),
        (Roll, SPRING, "does not answer"),
        (Settle, None, "does not answer"),
        (Event, SPRING, "does not answer"),
    ],
)
def test_an_illegal_answer_is_refused_and_changes_nothing(kind, answer, cause):
    match = match_at(kind)
    world, request = match.world.copy(), match.request
    with pytest.raises(IllegalAnswerError, match=cause):
        match.answer(answer)
    assert match.request is request
    twin = match.fork()
    assert (match.world, twin.world, twin.request) == (world, world, request)


def test_a_fork_takes_its_own_dice():
    match = match_at(Roll)
    twin = match.fork()
    match.answer((1, 1))
    twin.answer((6, 5))
    assert [each.world.get(RUNNER, Wounds).count for each in (match, twin)] == [5, 14]


@pytest.mark.parametrize(("option", "winners"), [("share", (0, 1)), ("quit", ())])
def test_a_match_ends_in_a_joint_win_or_a_draw_once_its_beat_is_over(option, winners):
    referee = toy_referee()
    referee.decide(Choice(option))
    assert referee.match.outcome is None
    assert referee.play_out() == referee.match.fork().outcome == Outcome(winners, "agreed")
    with pytest.raises(IllegalAnswerError):
        referee.decide(Choice("wait"))


def test_a_decision_with_one_answer_is_not_asked():
    def beat(world):
        choice = yield Decision(0, RUNNER, "Go", (Option("a", "A", "r", refusal="No"), Option("b", "B", "r")))
        world.put(TABLE, Outcome((), choice.option))

    assert toy_referee(rule=beat).match.outcome.rule == "b"


@pytest.mark.parametrize("seat", [0, None])
def test_a_view_drops_or_masks_the_secrets_of_others(seat):
    world = toy_world()
    seen = view(world, seat)
    assert not seen.has(GUARD, Trap)
    assert seen.get(GUARD, Hand).cards == ("?", "?")
    assert position(seen, GUARD) == position(world, GUARD)
    assert view(world, 1) == world == toy_world()


def test_a_secret_event_is_for_its_seat_alone():
    referee = toy_referee({0: lambda _: DASH, 1: lambda _: SPRING})
    referee.play_out()
    seen = {seat: [event.rule for event in referee.log if may_see(event, seat)] for seat in (0, 1, None)}
    assert seen == {0: ["bite"], 1: ["arm", "bite"], None: ["bite"]}


def test_a_thinker_gets_only_its_own_view_and_cannot_touch_the_match():
    known = {}

    def thinker(situation):
        world, seat = situation.world, situation.decision.seat
        known[seat] = world.has(GUARD, Trap), world.get(GUARD, Hand).cards
        world.remove(GUARD, Trap, Hand)
        return (DASH, SPRING)[seat]

    referee = toy_referee({0: thinker, 1: thinker})
    referee.play_out()
    assert known == {0: (False, ("?", "?")), 1: (True, ("ace", "king"))}
    assert referee.match.world.has(GUARD, Trap)


def test_a_slow_thinker_is_polled_once_a_frame():
    polls = []

    def thinker(situation):
        polls.append(situation)
        return Choice("quit") if len(polls) == 50 else None

    referee = toy_referee({0: thinker})
    for frame in range(1, 50):
        assert (referee.advance(1 / 60), len(polls)) == (None, frame)
    assert referee.advance(1 / 60).rule == "agreed"
    assert all(situation is polls[0] for situation in polls)


def test_a_decision_that_is_put_again_is_thought_about_afresh():
    decision, seen = Decision(0, RUNNER, "Go", (Option("a", "A", "r"), Option("b", "B", "r"))), []

    def beat(world):
        for count in range(3):
            world.put(RUNNER, Wounds(count))
            yield decision
        world.put(TABLE, Outcome((), "done"))

    def thinker(situation):
        seen.append(situation)
        return Choice("a")

    toy_referee({0: thinker}, beat).play_out()
    assert [situation.world.get(RUNNER, Wounds).count for situation in seen] == [0, 1, 2]
    assert len({situation.seed for situation in seen}) == 3
