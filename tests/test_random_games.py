"""Every scenario of Destroy, Escape and Red Alert, played to its end with random builds and options.

Set KAIJU_SOAK to play that many of each.
"""

import os
from dataclasses import replace

import pytest

from game.ai.players import SEARCHES, thinkers_for
from game.cli.match_arguments import Booking
from game.engine.dice import Dice
from game.engine.match import Match
from game.engine.referee import Referee
from game.field.battlefield import Battlefield
from game.field.figures import Place
from game.rules.cast import leaders
from game.rules.catalogue import MONSTER_GAMES
from game.rules.codex import codex
from game.storage.lineup import usual_map
from game.systems.ai import AiSystem

SOAK = int(os.environ.get("KAIJU_SOAK", "0"))
GAMES = {"destroy": 12, "escape": 1, "red-alert": 3}
LIMITS = {"destroy": {"turn_limit": "12"}, "escape": {"turn_limit": "12"}, "red-alert": {"round_limit": "5"}}
CASES = [
    (game, scenario.id, seed)
    for game, count in GAMES.items()
    for scenario in MONSTER_GAMES[game].scenarios
    for seed in range(SOAK or count)
]


def random_lineup(book, scenario, seed):
    dice = Dice(seed * 1000 + len(scenario.id))
    seats = dice.pick(scenario.seats[:3])
    settings = [setting for setting in book.settings if setting is not book.budget]
    options = {setting.name: dice.pick(setting.values) for setting in settings} | LIMITS[book.id]
    players = tuple(dice.pick(("random", "easy", "normal", "hard")) for _ in range(seats))
    booking = Booking(
        book.id, scenario.id, usual_map(scenario), players, (), tuple(range(seats)), options, True
    )
    return booking.lineup(seed)


def assert_sound(book, world):
    field = world.the(Battlefield)
    for figure, place in world.all(Place).items():
        assert -1e-6 <= place.at.x <= field.width + 1e-6
        assert -1e-6 <= place.at.y <= field.depth + 1e-6
        card = book.figure_card(world, figure)
        assert (card.health.value or 0) <= card.health.full
        assert all(gauge.value >= 0 for gauge in card.points)


@pytest.mark.parametrize(("game", "scenario", "seed"), CASES)
def test_a_random_game_stays_sound_to_its_end(game, scenario, seed, monkeypatch):
    book = MONSTER_GAMES[game]
    monkeypatch.setitem(SEARCHES, game, replace(SEARCHES[game], steps=30, width=2))  # one round of forks
    lineup = random_lineup(book, book.scenario(scenario), seed)
    players = AiSystem(thinkers_for(game, [seat.player for seat in lineup.seats]), seed)

    def poll(match, decision, number):
        world = match.world
        assert number < 20_000
        assert {option.rule for option in decision.options} <= set(codex())
        if number % 5 == 0:
            assert_sound(book, world)
        return players.poll(match, decision, number)

    referee = Referee(Match(book.deploy(lineup.terms), book.beat, book.systems), Dice(seed), poll)
    outcome = referee.play_out()
    assert {outcome.rule, *(rule for event in referee.log for rule in event.rules)} <= set(codex())
    assert set(outcome.winners) <= set(range(len(lineup.seats)))
    for leader in leaders(referee.match.world):
        assert book.figure_card(referee.match.world, leader).health.full > 0
    for build in (seat.sheet.builds[game] for seat in lineup.seats):
        assert book.read_build(book.write_build(build)) == build
