"""`kaiju sim`."""

import argparse
import json
import os
import sys
from pathlib import Path

from game.ai.players import HUMAN, NORMAL
from game.ai.ratings import interval
from game.cli.match_arguments import Booking, add_match_arguments, read_booking
from game.cli.series import GameCrashError, Summary, play_series, summarise
from game.errors import InputError

NAME = "sim"
HELP = "Let computer players fight many games with no window, and print who won."

_MOST_GAMES = 1_000_000
_MOST_JOBS = 256


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_match_arguments(parser)
    parser.add_argument("--games", type=int, default=100, help="how many to play (default: 100)")
    parser.add_argument("--jobs", type=int, help="processes to use (default: one a core)")
    parser.add_argument("--record", type=Path, metavar="DIR", help="write a record of each game there")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(arguments: argparse.Namespace) -> int:
    from tqdm import tqdm

    jobs = min(os.cpu_count() or 1, 32) if arguments.jobs is None else arguments.jobs
    for flag, number, most in (("--games", arguments.games, _MOST_GAMES), ("--jobs", jobs, _MOST_JOBS)):
        if not 1 <= number <= most:
            raise InputError(f"{flag} must be from 1 to {most:,}, not {number}.")
    booking = read_booking(arguments, NORMAL)
    if HUMAN in booking.players:
        raise InputError("A human cannot play in `kaiju sim`. Use `kaiju play`.")
    games = play_series(booking, arguments.seed or 0, arguments.games, jobs, arguments.record)
    try:
        summary = summarise(list(tqdm(games, total=arguments.games, unit="game", leave=False, disable=None)))
    except GameCrashError as crash:
        print(f"kaiju: {crash}", file=sys.stderr)
        return 1
    print(json.dumps(summary._asdict()) if arguments.json else _report(booking, summary))
    return 0


def _report(booking: Booking, summary: Summary) -> str:
    names = [f"{n + 1} {player}" for n, player in enumerate(booking.players)]
    for n, sheet in enumerate(booking.sheets if booking.sides_are_alike else ()):
        names[n] += f" as {sheet.name}"
    tables = {"Player": (names, summary.wins)}
    if not booking.sides_are_alike:
        sides = [sheet.name for sheet in booking.sheets] or booking.roles
        tables["Side"] = [f"{n + 1} {side}" for n, side in enumerate(sides)], summary.side_wins
    width = max(len(name) for names, _ in tables.values() for name in names)
    lines = []
    for heading, table in tables.items():
        lines.append(f"{heading:<{width}}   Wins    Rate  95% interval")
        for name, wins in zip(*table, strict=True):
            low, high = interval(wins, summary.games)
            lines.append(f"{name:<{width}} {wins:>6} {wins / summary.games:>7.1%}  {low:.1%} to {high:.1%}")
    lines.append(
        f"Games: {summary.games}. Draws: {summary.draws}. Stopped by the round limit: {summary.timeouts}. "
        f"Mean rounds: {summary.rounds_mean:.1f}."
    )
    return "\n".join(lines)
