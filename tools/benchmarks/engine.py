"""Rounds, decisions and forks with no screen, beside python-chess as a yardstick."""

import math
import subprocess
import sys
import time

from msgspec.structs import replace

from game.ai.players import NORMAL, RANDOM
from game.cli.match_arguments import Booking
from game.rules.cast import Round
from game.rules.catalogue import GAMES
from game.rules.events import TurnBegan
from game.storage.lineup import stock_lineup
from game.storage.maps import stock_map
from game.storage.supplies import supplies_for
from tools.benchmarks.measuring import milliseconds, report
from tools.benchmarks.yardstick import chess_plies_a_second, scaled

_ROUND_TARGETS = {"invasion": 10, "destroy": 10, "escape": 100, "red-alert": 100, "level": 20}
_GAMES = 20


def run() -> None:
    yardstick = chess_plies_a_second()
    for game, target in _ROUND_TARGETS.items():
        referees = [booking(game, NORMAL).lineup(seed).start()[0] for seed in range(_GAMES)]
        times = milliseconds(referee.play_out for referee in referees)
        rounds = [referee.match.world.the(Round).number for referee in referees]
        each = [spent / count for spent, count in zip(times, rounds, strict=True)]
        report(f"A round of {game}, normal against normal", each, scaled(target))
    for game in GAMES:
        referees = [booking(game, RANDOM).lineup(seed).start()[0] for seed in range(_GAMES // 4)]
        seconds = sum(milliseconds(referee.play_out for referee in referees)) / 1000
        rate = sum(referee.decisions for referee in referees) / seconds
        print(
            f"Random play of {game}: {rate:,.0f} decisions a second, {rate / yardstick:.3f} of the yardstick"
        )
    time_forks()
    report("kaiju sim: times as fast with --jobs 2", [_sim_seconds(1) / _sim_seconds(2)], 1.7)


def booking(game: str, player: str) -> Booking:
    scenario, supplies = GAMES[game].scenarios[0], supplies_for(game)
    options = {"characters": "3"} if game == "level" else {}
    return Booking(
        game,
        scenario.id,
        supplies.find_map(scenario.map or supplies.default_map),
        (player,) * 2,
        (),
        (0, 1),
        options,
    )


def time_forks() -> None:
    """Between beats the world is the whole state. A fork also plays on from it to the request in hand."""
    lineup = stock_lineup((NORMAL,) * 2, 1, "escape", "monster-rampage")
    referee, _ = replace(lineup, map=stock_map("metropolis")).start()
    copies, forks = [], []
    while referee.match.outcome is None:
        if isinstance(referee.advance(math.inf), TurnBegan):
            copies += [
                each / 20
                for each in milliseconds([lambda: [referee.match.checkpoint.copy() for _ in range(20)]])
            ]
            forks += milliseconds([referee.match.fork])
    report("Copy the state between beats, largest city", copies, scaled(0.05))
    report("Match.fork, as a turn begins", forks)


def _sim_seconds(jobs: int) -> float:
    began = time.perf_counter()
    command = (sys.executable, "-m", "game", "sim", "--games", "200", "--jobs", str(jobs))
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began
