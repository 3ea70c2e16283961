import math
import shutil

import pygame
import pytest
from msgspec.structs import replace

from game.art.city import thumbnail
from game.engine.world import TABLE
from game.rules.cast import Round
from game.rules.catalogue import GAMES
from game.storage.maps import find_map
from game.storage.records.replay import load_replay
from game.storage.records.showing import RULES_CHANGED, Showing, load_showing
from game.systems.ai import StandingOrder
from game.tiled.kit import city_kit, write_kit
from game.tiled.planning.generator import generate
from tests.records.matches import answer, finished, played_to, questions, showing_of, state, written

MATCHES = [
    ("invasion", 0),
    ("invasion", 2),
    ("destroy", 0),
    ("escape", 0),
    ("red-alert", 0),
    ("level", 0),
    ("level", 1),
]


def test_every_game_is_tested_here():
    assert {game for game, _ in MATCHES} == set(GAMES)


@pytest.mark.rule("UX-autosave")
@pytest.mark.parametrize(("game", "scenario"), MATCHES)
def test_a_save_at_any_decision_plays_on_as_the_game_would_have(game, scenario, tmp_path):
    original, loaded = showing_of(game, scenario=scenario), []
    for number, question in enumerate(questions(original)):
        if number % 7 == 3 or (question.reaction and number % 2):
            loaded.append(load_showing(written(original, tmp_path / "save")))
            assert state(loaded[-1]) == state(original)
    assert len(loaded) > 2
    for twin in (loaded[0], loaded[-1]):
        assert state(finished(twin)) == state(original)
        assert load_replay(written(twin, tmp_path / "whole")).verify() == []


def test_a_save_in_the_middle_of_a_reaction_comes_back_to_it(tmp_path):
    showing = showing_of("invasion", seed=4)
    reaction = next(each for each in questions(showing) if each.reaction and showing.referee.bookmark.choices)
    assert load_showing(written(showing, tmp_path / "save")).question == reaction


def test_a_save_in_the_middle_of_an_animation_loses_nothing(tmp_path):
    showing = played_to(showing_of("invasion"), 5)
    answer(showing)
    showing.referee.advance(0.01)
    showing.referee.advance(0.01)
    loaded = load_showing(written(showing, tmp_path / "save"))
    assert state(finished(loaded)) == state(finished(showing))


def test_standing_orders_are_kept(tmp_path):
    showing = played_to(showing_of("invasion"), 0)
    showing.computers.standing_orders[showing.question.actor] = StandingOrder.HOLD
    loaded = load_showing(written(showing, tmp_path / "save"))
    assert loaded.computers.standing_orders == {showing.question.actor: StandingOrder.HOLD}


def test_a_record_needs_none_of_the_files_that_it_was_played_from(tmp_path):
    city_map = find_map(str(write_kit(tmp_path / "town", city_kit(generate(32, 32, 1)))))
    lineup = replace(showing_of("invasion").lineup, map=city_map, seed=10**30)
    picture = pygame.image.tobytes(thumbnail(city_map, (300, 300)), "RGB")
    path = written(Showing(lineup), tmp_path / "save")
    shutil.rmtree(tmp_path / "town")
    loaded = load_showing(path).lineup
    assert pygame.image.tobytes(thumbnail(loaded.map, (300, 300)), "RGB") == picture
    assert replace(loaded, map=loaded.map.city, seats=()) == replace(lineup, map=city_map.city, seats=())
    for kept, seat in zip(loaded.seats, lineup.seats, strict=True):
        assert kept == replace(
            seat, sheet=replace(seat.sheet, builds={"invasion": seat.sheet.builds["invasion"]})
        )


@pytest.fixture
def change_the_rules(monkeypatch):
    """Each call wraps every beat in a rule of the test's own."""

    def change(wrapper):
        old = GAMES["invasion"]
        monkeypatch.setitem(GAMES, "invasion", replace(old, beat=lambda world: wrapper(world, old.beat)))

    return change


def test_choices_that_no_longer_fit_resume_at_the_start_of_their_beat(tmp_path):
    showing = showing_of("invasion", seed=4)
    next(each for each in questions(showing) if showing.referee.bookmark.choices)
    start = showing.referee.bookmark
    showing.referee.bookmark = start._replace(choices=((0, replace(start.choices[0][1], option="gone")),))
    loaded = load_showing(written(showing, tmp_path / "save"))
    assert (loaded.notice, loaded.referee.bookmark) == (RULES_CHANGED, start._replace(choices=()))
    assert finished(loaded).referee.match.outcome


@pytest.mark.rule("UX-replay")
def test_a_replay_under_changed_rules_says_so_and_keeps_to_the_record(tmp_path, change_the_rules):
    showing = finished(showing_of("invasion"))
    path = written(showing, tmp_path / "save")

    def second_round_is_endless(world, beat):
        yield from beat(world)
        if world.the(Round).number == 2:
            world.change(TABLE, Round, limit=None)

    change_the_rules(second_round_is_endless)
    replay = load_replay(path)
    assert 0 < len(replay.verify()) < replay.length / 2
    assert replay.match.world == showing.referee.match.world == load_showing(path).referee.match.world


@pytest.mark.rule("UX-replay")
@pytest.mark.parametrize("game", GAMES)
def test_a_replay_seeks_both_ways_and_can_be_played_on(game, tmp_path):
    showing = showing_of(game)
    worlds = {mark.beat: mark.world for mark in [showing.referee.bookmark for _ in questions(showing)]}
    replay = load_replay(written(showing, tmp_path / "save"))
    beats = sorted(worlds)
    for beat in (beats[-1], beats[1], beats[len(beats) // 2]):
        replay.seek(beat)
        assert replay.bookmark.world == worlds[beat]
    for _ in range(7):
        replay.advance(math.inf)
    assert state(finished(replay.play_on())) == state(showing)
    assert (replay.verify(), replay.log) == ([], showing.referee.log)


def test_a_replay_of_an_unfinished_match_stops_where_it_was_saved(tmp_path):
    showing = played_to(showing_of("invasion"), 9)
    replay = load_replay(written(showing, tmp_path / "save"))
    assert replay.verify() == []
    assert state(replay) == state(showing) == state(played_to(replay.play_on(), 0))
