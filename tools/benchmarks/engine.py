"""Copies, forks and whole games of Invasion."""

import math

from game.ai.players import NORMAL, RANDOM
from game.engine.decisions import Decision
from game.rules.catalogue import GAMES
from game.storage.lineup import Lineup, Seating, draw_sheets
from game.storage.maps import DEFAULT_MAP, find_map
from game.tiled.scenery import CityMap
from tools.benchmarks.measuring import milliseconds, report

_GAME = "invasion"
_GAMES = 6  # for each kind of player


def run() -> None:
    time_engine()
    time_games(_GAMES)


def lineup(player: str, seed: int) -> Lineup[CityMap]:
    seats = tuple(Seating(player, sheet, team) for team, sheet in enumerate(draw_sheets(_GAME, 2, seed)))
    return Lineup(_GAME, GAMES[_GAME].scenarios[0].id, find_map(DEFAULT_MAP), seats, {}, seed)


def time_engine() -> None:
    referee, computers = lineup(RANDOM, 0).start()
    thinkers = computers.thinkers
    match, copies, forks = referee.match, [], []
    while match.outcome is None:
        computers.thinkers = {}
        referee.advance(math.inf)
        if isinstance(match.request, Decision):
            copies += milliseconds([match.world.copy])
            forks += milliseconds([match.fork])
            computers.thinkers = thinkers
            referee.advance(math.inf)
    report("World.copy", copies)
    report("Match.fork, at a decision", forks)


def time_games(games: int) -> None:
    for player in (RANDOM, NORMAL):
        referees = [lineup(player, seed).start()[0] for seed in range(games)]
        seconds = sum(milliseconds(referee.play_out for referee in referees)) / 1000
        decisions = sum(referee.decisions for referee in referees)
        print(
            f"{player} players: {seconds / games:.3f} s a game, {decisions / seconds:,.0f} decisions a second"
        )
