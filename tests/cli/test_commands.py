"""`kaiju sim` and `kaiju list`, as scripts see them."""

import json
import subprocess
import sys

import pytest
from msgspec.structs import replace

from game.ai.ratings import interval
from game.cli.main import main
from game.engine.match import Outcome
from game.engine.world import TABLE
from game.rules.catalogue import GAMES
from game.storage.lineup import Lineup
from game.storage.monsters import stock_sheets

QUICK = ("sim", "--players", "random,random", "--option", "round_limit=2", "--games", "4", "--jobs", "1")
TIMES = ("cpu_seconds", "think_seconds_p95")


@pytest.fixture
def kaiju(capsys):
    def run(*arguments):
        try:
            status = main(arguments)
        except SystemExit as leaving:
            status = leaving.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def lineups(monkeypatch):
    """Every line-up that is started. The first seat wins each at once."""
    started, start = [], Lineup.start

    def first_seat_wins(world):
        world.put(TABLE, Outcome((0,), "walkover"))
        yield from ()

    monkeypatch.setitem(GAMES, "invasion", replace(GAMES["invasion"], beat=first_seat_wins))
    monkeypatch.setattr(Lineup, "start", lambda lineup: started.append(lineup) or start(lineup))
    return started


def timeless(text):
    return {key: value for key, value in json.loads(text).items() if key not in TIMES}


def test_sim_prints_one_object_that_adds_up(kaiju):
    status, out, err = kaiju(*QUICK, "--json")
    result = json.loads(out)
    assert (status, err) == (0, "")
    assert result["games"] == sum(result["wins"]) + result["draws"] == 4
    assert (result["timeouts"], result["rounds_mean"]) == (4, 2)
    assert result["decisions"] >= 16
    assert result["cpu_seconds"] >= max(result["think_seconds_p95"]) >= 0
    assert len(result["wins"]) == len(result["think_seconds_p95"]) == 2
    assert result["rules"]["INV-move-walk"] > 0


def test_sim_gives_the_same_result_in_other_processes_and_another_for_another_seed(kaiju):
    command = [sys.executable, "-m", "game", *QUICK, "--json", "--seed", "5", "--jobs", "2"]
    spread = timeless(subprocess.run(command, capture_output=True, text=True, check=True).stdout)
    assert spread == timeless(kaiju(*QUICK, "--json", "--seed", "5")[1])
    assert spread["digest"] != timeless(kaiju(*QUICK, "--json", "--seed", "50")[1])["digest"]


def test_players_go_round_the_seats_and_each_draw_is_played_from_every_one(kaiju, lineups):
    _, out, _ = kaiju(*QUICK, "--players", "normal,random,random", "--games", "5", "--json")
    assert [[seat.player for seat in game.seats].index("normal") for game in lineups] == [0, 2, 1, 0, 2]
    draws = [[seat.sheet.name for seat in game.seats] for game in lineups]
    assert draws[0] == draws[1] == draws[2] != draws[3] == draws[4]
    assert json.loads(out)["wins"] == [2, 2, 1]
    assert len({game.seed for game in lineups}) == 5


def test_named_sheets_stay_with_their_players(kaiju, lineups):
    (first, mine), (second, theirs), *_ = stock_sheets("invasion").items()
    kaiju(*QUICK, "--players", "normal,random", "--sheets", f"{first},{second}", "--games", "2")
    pairs = [("normal", mine), ("random", theirs)]
    assert [[(seat.player, seat.sheet) for seat in game.seats] for game in lineups] == [pairs, pairs[::-1]]


def test_the_table_gives_wins_with_wilson_intervals(kaiju, lineups):
    status, out, _ = kaiju(*QUICK, "--games", "10")
    assert (status, out.count("50.0%  23.7% to 76.3%")) == (0, 2)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--game invasoin", "Did you mean 'invasion'?"),
        ("--players random,nromal", "Did you mean 'normal'?"),
        ("--players random", "2 to 6 players, not 1"),
        ("--players random,,random", "no player called ''"),
        ("--players human,random", "human cannot play"),
        ("--scenario picnic", "'picnic'"),
        ("--map atlantis", "no map called 'atlantis'"),
        ("--map nowhere/city.tmx", "city.tmx"),
        ("--sheets nobody,nobody", "'nobody'"),
        ("--teams 1,1", "same team"),
        ("--teams 1,2,3", "--teams needs one entry"),
        ("--option grabs", "NAME=VALUE"),
        ("--option grabs=maybe", "'maybe'"),
        ("--option gravity=off", "'gravity'"),
        ("--option round_limit=0", "round_limit"),
        ("--games 0", "--games must be"),
        ("--jobs -1", "--jobs must be"),
        ("--games many", "'many'"),
        ("--seed 1.5", "'1.5'"),
        ("--colour", "--colour"),
    ],
)
def test_bad_input_gives_one_plain_message(kaiju, arguments, cause):
    status, out, err = kaiju(*QUICK, "--json", *arguments.split())
    assert (status, out) == (2, "")
    assert cause in err
    assert len(err.splitlines()) == 1


def test_a_crash_gives_status_1_and_its_seed(kaiju, monkeypatch):
    start = Lineup.start
    monkeypatch.setattr(Lineup, "start", lambda lineup: 1 / 0 if lineup.seed == 42 else start(lineup))
    status, out, err = kaiju(*QUICK, "--json", "--seed", "41")
    assert (status, out) == (1, "")
    assert "seed 42" in err
    assert "ZeroDivisionError" in err


def test_list_prints_names_that_sim_accepts(kaiju, lineups):
    status, out, err = kaiju("list", "--json")
    assert (status, err) == (0, "")
    games, plain = json.loads(out)["games"], kaiju("list")[1]
    assert list(games) == list(GAMES)
    names = games["invasion"]
    for key, flag, copies in (
        ("scenarios", "--scenario", 1),
        ("maps", "--map", 1),
        ("sheets", "--sheets", 2),
    ):
        assert names[key]
        for name in names[key]:
            assert name in plain
            usual_seats = ("sim", "--option", "round_limit=2", "--games", "1")
            assert kaiju(*usual_seats, flag, ",".join([name] * copies))[0] == 0


LEVEL = ("sim", "--game", "level", "--option", "characters=1", "--option", "stall_rounds=1", "--games", "1")


def test_list_prints_names_that_the_platformer_accepts(kaiju):
    names = json.loads(kaiju("list", "--json")[1])["games"]["level"]
    assert len(names["maps"]) >= 6
    assert "harbour" not in names["maps"]
    for flag, values in (
        ("--scenario", names["scenarios"]),
        ("--map", names["maps"]),
        ("--sheets", ["random", ",".join(names["sheets"][:6])]),
    ):
        for value in values:
            status, out, err = kaiju(*LEVEL, flag, value, "--json")
            assert (status, err) == (0, "")
            assert json.loads(out)["rules"]["SGL-enter-opening"] > 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--map harbour", "no board called 'harbour'"),
        ("--map hopscoch", "Did you mean 'hopscotch'?"),
        ("--map nowhere/yard.tmx", "yard.tmx"),
        ("--scenario build --map hopscotch", "takes no --map"),
        ("--sheets nobody,nobody", "no character called 'nobody'"),
        ("--sheets nobody.toml,nobody.toml", "nobody.toml"),
        ("--option characters=11", "from 1 to 10"),
        ("--option adjacent=6", "adjacent"),
    ],
)
def test_bad_input_to_the_platformer_gives_one_plain_message(kaiju, arguments, cause):
    status, out, err = kaiju(*LEVEL, *arguments.split())
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert cause in err
