"""Whole games: any build, under any options, and the roster that the script plays with."""

import pytest
from msgspec.structs import replace

from game.ai.players import NORMAL, RANDOM
from game.art.monsters.plans import PLANS
from game.art.monsters.wardrobe import SWATCHES
from game.engine.dice import Dice
from game.rules.invasion.builds import faults
from game.rules.invasion.hooks import CLASSES, POWERS
from game.rules.invasion.options import SETTINGS
from game.storage.lineup import invent_sheets, stock_lineup
from game.storage.monsters import stock_sheets

SEATS = {"monster-vs-monster": 2, "monster-gauntlet": 3, "nightmare-awakening": 1}


@pytest.mark.parametrize("seed", range(12))
def test_it_has_a_legal_answer_for_random_builds_under_random_options(seed):
    dice, (scenario, count) = Dice(seed), list(SEATS.items())[seed % 3]
    options = {setting.name: dice.pick(setting.values) for setting in SETTINGS} | {"round_limit": "10"}
    lineup = stock_lineup([NORMAL] * count, seed)
    sheets = invent_sheets("invasion", count, seed)
    seats = tuple(replace(seat, sheet=sheet) for seat, sheet in zip(lineup.seats, sheets, strict=True))
    referee, _ = replace(lineup, scenario=scenario, seats=seats, options=options).start()
    assert referee.play_out().rule.startswith("INV-scenario")  # the match refuses any illegal answer


def test_it_beats_random_from_either_seat():
    for seed in range(6):
        players = [NORMAL, RANDOM] if seed % 2 else [RANDOM, NORMAL]
        assert stock_lineup(players, seed).start()[0].play_out().winners == (players.index(NORMAL),)


def test_the_roster_has_every_class_and_body_plan():
    sheets = stock_sheets("invasion").values()
    assert sorted(sheet.look.plan for sheet in sheets) == sorted(PLANS)
    assert {sheet.builds["invasion"].kind for sheet in sheets} == set(CLASSES)


def test_the_roster_shows_off_every_power():
    builds = [sheet.builds["invasion"] for sheet in stock_sheets("invasion").values()]
    assert {bought.id for build in builds for bought in build.powers} == set(POWERS)


@pytest.mark.parametrize("name", stock_sheets("invasion"))
def test_a_stock_monster_could_be_made_in_the_lab(name):
    sheet = stock_sheets("invasion")[name]
    assert not faults(sheet.builds["invasion"])
    assert all(getattr(sheet.look, part) in swatches.values() for part, swatches in SWATCHES.items())
