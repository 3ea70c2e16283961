import json

import pygame
import pytest
from msgspec.structs import replace

from game.rules.catalogue import GAMES
from game.scenes.app import App
from game.scenes.saves.replay import ReplayScene
from game.storage.home import user_folder
from game.storage.records.files import pack
from game.storage.records.shelf import saved_games
from game.storage.records.showing import load_showing
from tests.records.matches import SHORT, played_to, showing_of, state, written


@pytest.fixture
def window(monkeypatch):
    """Lets the window run a few frames, notes its top scene, and closes it or does something worse."""
    seen, frame = [], App._play

    def run_for_a_while(ending=lambda app: app.stack.clear(), frames=3):
        def counted(app, dt):
            frame(app, dt)
            seen.append(app.stack.scenes[1])  # it may be under the curtain
            if len(seen) == frames:
                ending(app)

        monkeypatch.setattr(App, "_play", counted)
        return seen

    return run_for_a_while


@pytest.mark.parametrize("game", GAMES)
def test_sim_records_what_replay_verifies(kaiju, game, tmp_path):
    command = ("sim", "--game", game, "--players", "random,random", "--games", 2, "--jobs", 1, "--json")
    short = [f"--option={name}={value}" for name, value in SHORT[game].items()]
    plain, recorded = (
        json.loads(kaiju(*command, *short, *more)[1]) for more in ((), ("--record", tmp_path / "r"))
    )
    assert plain["digest"] == recorded["digest"]
    replays = [kaiju("replay", path, "--verify", "--json") for path in (tmp_path / "r").iterdir()]
    assert [(status, json.loads(out)["verified"]) for status, out, _ in replays] == [(0, True)] * 2
    assert sum(len(json.loads(out)["winners"]) for _, out, _ in replays) == sum(plain["wins"])


def test_verify_fails_when_a_beat_differs(kaiju, tmp_path):
    showing = played_to(showing_of("invasion"), 8)
    record = showing.record()
    loaded_dice = replace(record, opening=replace(record.opening, dice=record.opening.dice + 1))
    (tmp_path / "r").write_bytes(pack(showing.label(), loaded_dice))
    status, out, _ = kaiju("replay", tmp_path / "r", "--verify", "--json")
    assert (status, json.loads(out)["differing_beats"][0]) == (1, 0)


@pytest.mark.parametrize("command", [("replay",), ("replay", "--verify"), ("play", "--load")])
def test_a_bad_record_is_one_message_and_status_two(kaiju, command, tmp_path):
    (tmp_path / "r").write_text("Dear diary")
    assert kaiju(*command, tmp_path / "r") == (
        2,
        "",
        f"kaiju: {tmp_path / 'r'}: It is not a Kaiju Matinee record.\n",
    )


@pytest.mark.parametrize("game", GAMES)
def test_play_goes_straight_into_the_match_that_was_asked_for(kaiju, window, game):
    seen = window()
    assert kaiju("play", "--game", game, "--players", "human,random,normal", "--seed", 4) == (0, "", "")
    lineup = seen[0].lineup
    assert (lineup.game, lineup.seed, [s.player for s in lineup.seats]) == (
        game,
        4,
        ["human", "random", "normal"],
    )


@pytest.mark.parametrize("game", GAMES)
def test_play_resumes_a_save_and_replay_shows_it(kaiju, window, game, tmp_path):
    showing = played_to(showing_of(game), 6)
    seen = window()
    assert kaiju("play", "--load", written(showing, tmp_path / "r"))[0] == 0
    assert state(seen[-1].showing) == state(showing)
    seen.clear()
    assert kaiju("replay", tmp_path / "r")[0] == 0
    assert isinstance(seen[-1], ReplayScene)


def test_a_crash_saves_the_match_writes_a_report_and_says_where(kaiju, window, tmp_path):
    showing = played_to(showing_of("invasion", seed=4321), 6)
    window(lambda app: 1 / 0)
    status, _, err = kaiju("play", "--load", written(showing, tmp_path / "r"))
    [save], [report] = saved_games(), user_folder("crashes").iterdir()
    assert (status, str(save.path) in err, str(report) in err, "Traceback" in err) == (1, True, True, False)
    assert state(load_showing(save.path)) == state(showing)
    assert all(words in report.read_text() for words in ("seed 4321", "ZeroDivisionError"))
    assert not pygame.display.get_init()
