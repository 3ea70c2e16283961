import json
from math import comb

import pytest

from tests.storage.test_sheets import CLEAN, keep


def test_sheet_check_prints_what_follows_from_a_build(kaiju):
    path = keep("gravok.toml", CLEAN)
    status, out, err = kaiju("sheet", "check", path, "--json")
    facts = json.loads(out)
    assert (status, err, facts["invasion"]["tough"], facts["invasion"]["hits"]) == (0, "", 7, 20)
    assert "BLAST Attack 3 (nuclear)" in kaiju("sheet", "check", "gravok")[1]


def test_a_bad_sheet_is_one_message_and_status_two(kaiju):
    path = keep("greedy.toml", CLEAN.replace("roar = 1", "roar = 4"))
    for command in (("sheet", "check", path, "--json"), ("sim", "--sheets", f"{path},lanthorn")):
        status, out, err = kaiju(*command)
        assert (status, out, err.count("\n")) == (2, "", 1)
        assert "greedy.toml" in err


def test_odds_of_a_kick_follow_from_its_dice(kaiju):
    frail = keep(
        "frail.toml", 'name = "F"\n[invasion]\nstomp = 1\nblast = 0\nbrawl = 0\nroar = 0\npower-roll = 1'
    )
    command = ("odds", keep("g.toml"), frail, "--game", "invasion", "--attack", "Kick", "--distance", 2.5)
    damage = json.loads(kaiju(*command, "--json")[1])["damage"]
    # Five dice that succeed half the time; each success is a point, and TOUGH 1 stops one.
    assert damage == pytest.approx({"0": 6 / 32, **{str(n - 1): comb(5, n) / 32 for n in range(2, 6)}})


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--attack", "bight", "--distance", 2), "Did you mean 'bite'"),
        (("--attack", "bite", "--distance", "nan"), "--distance"),
        (("--attack", "bite", "--distance", 20), "bite"),
        (("--attack", "blast", "--distance", 8, "--spend", 9), "9"),
    ],
)
def test_odds_of_an_impossible_attack_are_refused(kaiju, flags, cause):
    status, out, err = kaiju("odds", keep("g.toml"), "lanthorn", *flags)
    assert (status, out) == (2, "")
    assert cause.lower() in err.lower()


def test_sim_takes_files_and_random_builds(kaiju):
    quick = ("sim", "--players", "random,random", "--option", "round_limit=2", "--games", 2, "--jobs", 1)
    assert "as Gravök" in kaiju(*quick, "--sheets", f"{keep('g.toml')},lanthorn")[1]
    drawn, invented = (json.loads(kaiju(*quick, "--json", *more)[1]) for more in ((), ("--sheets", "Random")))
    assert drawn["digest"] != invented["digest"]


def test_an_option_that_takes_only_some_numbers_names_them(kaiju):
    assert (
        kaiju("sim", "--game", "level", "--option", "adjacent=6")[2]
        == "kaiju: The option adjacent takes 8 or 4, not '6'.\n"
    )
