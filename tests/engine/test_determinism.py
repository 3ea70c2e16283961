"""Whole games of Invasion between random players."""

import math

import pytest

from game.engine.decisions import Decision
from game.engine.requests import Roll, Settle
from game.field.clearance import Clearance
from game.field.figures import Buried, Place
from game.rules.catalogue import GAMES
from game.storage.lineup import Lineup, Seating, draw_sheets
from game.storage.maps import DEFAULT_MAP, find_map


def lineup(seed, rounds=5):
    sheets = draw_sheets("invasion", 6, seed)  # a crowd, so that blows land early
    seats = tuple(Seating("random", sheet, team) for team, sheet in enumerate(sheets))
    scenario = GAMES["invasion"].scenarios[0].id
    return Lineup("invasion", scenario, find_map(DEFAULT_MAP), seats, {"round_limit": str(rounds)}, seed)


def played(seed, dt):
    referee, _ = lineup(seed).start()
    while referee.match.outcome is None:
        referee.advance(dt)
    return referee.match.world, referee.match.world.digest(), referee.log


@pytest.mark.parametrize("seed", range(2))
def test_every_frame_rate_gives_the_same_world_and_log(seed):
    assert played(seed, math.inf) == played(seed, 1 / 60) == played(seed, 1 / 7)


def test_the_same_seed_repeats_and_another_does_not():
    assert played(2, math.inf) == played(2, math.inf) != played(3, math.inf)


def give(match, answer):
    if not isinstance(match.request, Settle):
        match.answer(answer)
        return
    while not match.step(math.inf):
        pass


@pytest.mark.parametrize("seed", range(2))
def test_a_fork_at_any_request_plays_on_identically_and_leaves_the_original_alone(seed):
    referee, computers = lineup(seed, rounds=3).start()
    match, history, forks = referee.match, [], []
    while (request := match.request) is not None:
        answer = None
        if isinstance(request, Decision):
            answer = computers.poll(match, request, len(history))
        elif isinstance(request, Roll):
            answer = referee.dice.roll(request.count, request.sides)
        history.append((request, match.world.copy(), answer))
        if isinstance(request, Settle):
            match.step(0.01)  # so that the fork is made in mid-stride
        before = match.world.copy()
        if match.request is request:
            forks.append((len(history) - 1, match.fork()))
            assert (match.request, match.world) == (request, before)
            give(match, answer)
    assert {Decision, Roll, Settle} < {type(history[first][0]) for first, _ in forks}
    final = match.world.copy()
    for first, fork in forks:
        # Most are followed for a few beats, and some to the end.
        for request, world, answer in history[first : first + 25 if first % 25 else None]:
            assert (fork.request, fork.world) == (request, world)
            give(fork, answer)
        assert first % 25 or (fork.outcome, fork.world) == (match.outcome, final)
    assert match.world == final


@pytest.mark.parametrize("seed", range(4, 7))
def test_no_base_overlaps_anything_when_a_seat_is_asked(seed):
    referee, computers = lineup(seed, rounds=8).start()
    checked = []

    def checking(thinker):
        def think(situation):
            for figure, place in situation.world.all(Place).items():
                off_the_ground = place.altitude > 0 or situation.world.has(figure, Buried)
                checked.append(off_the_ground or Clearance.of(situation.world, figure).fits(place.at))
            return thinker(situation)

        return think

    computers.thinkers = {seat: checking(thinker) for seat, thinker in computers.thinkers.items()}
    referee.play_out()
    assert set(checked) == {True}
