"""Plays many games with no screen, and adds up how they went."""

import hashlib
import math
import multiprocessing
import signal
import time
import traceback
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.cli.match_arguments import Booking
from game.errors import InputError
from game.rules.cast import Round
from game.rules.events import TurnBegan
from game.storage.records.shelf import write_record
from game.storage.records.showing import Showing


class Played(NamedTuple):
    winners: tuple[int, ...]  # places in the list of players, not seats
    winning_sides: tuple[int, ...]  # places in the list of named sheets, or else seats
    timed_out: bool
    rounds: int
    decisions: int
    cpu_seconds: float
    thought: tuple[list[float], ...]  # for each player, the seconds of each turn in which it chose something
    rules: Counter[str]
    digest: str


class GameCrashError(Exception):
    pass


def play_one(booking: Booking, first_seed: int, records: Path | None, number: int) -> Played:
    try:
        return _play(booking, first_seed, records, number)
    except InputError:
        raise
    except Exception as error:
        where = f"Game {number + 1}, with seed {first_seed + number}, crashed"
        raise GameCrashError(f"{where}:\n{traceback.format_exc()}") from error


def _play(booking: Booking, first_seed: int, records: Path | None, number: int) -> Played:
    count, began = len(booking.players), time.process_time()
    rotation = number % count
    # Each draw of sheets is played once from every seat.
    lineup = booking.lineup(first_seed + number, casting=first_seed + number - rotation, rotation=rotation)
    showing = Showing(lineup) if records else None
    referee, computers = (showing.referee, showing.computers) if showing else lineup.start()
    thought: tuple[list[float], ...] = tuple([] for _ in range(count))
    computers.seconds_thought = this_turn = defaultdict[int, float](float)
    while True:
        event, outcome = referee.advance(math.inf), referee.match.outcome
        if outcome or isinstance(event, TurnBegan):
            for seat, seconds in this_turn.items():
                thought[(seat + rotation) % count].append(seconds)
            this_turn.clear()
        if outcome:
            break
    world = referee.match.world
    if showing and records:
        write_record(records, f"{lineup.game} {lineup.seed}", showing.label(), showing.record())
    winners = tuple((seat + rotation) % count for seat in outcome.winners)
    return Played(
        winners,
        winners if booking.sheets and booking.sides_are_alike else tuple(outcome.winners),
        outcome.timed_out,
        world.the(Round).number,
        referee.decisions,
        time.process_time() - began,
        thought,
        Counter([outcome.rule, *(rule for event in referee.log for rule in event.rules)]),
        world.digest(),
    )


def play_series(
    booking: Booking, first_seed: int, games: int, jobs: int, records: Path | None = None
) -> Iterator[Played]:
    """The games in order, whatever the number of jobs."""
    play = partial(play_one, booking, first_seed, records)
    if min(jobs, games) == 1:
        yield from map(play, range(games))
        return
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(min(jobs, games), context, _brief_worker, (play,))
    try:
        yield from pool.map(_play_as_briefed, range(games), chunksize=max(1, min(25, games // (100 * jobs))))
    finally:
        pool.shutdown(cancel_futures=True)


_brief: Callable[[int], Played]


def _brief_worker(play: Callable[[int], Played]) -> None:
    """The map is sent once, so games can be dealt a few at a time and no worker idles at the end."""
    global _brief
    _brief = play
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _play_as_briefed(number: int) -> Played:
    return _brief(number)


class Summary(NamedTuple):
    games: int
    wins: list[int]
    side_wins: list[int]
    draws: int
    timeouts: int
    rounds_mean: float
    decisions: int
    cpu_seconds: float
    think_seconds_p95: list[float]
    rules: dict[str, int]
    digest: str


def summarise(played: Sequence[Played]) -> Summary:
    players = range(len(played[0].thought))
    rules: Counter[str] = Counter()
    for game in played:
        rules.update(game.rules)
    return Summary(
        games=len(played),
        wins=[sum(player in game.winners for game in played) for player in players],
        side_wins=[sum(side in game.winning_sides for game in played) for side in players],
        draws=sum(not game.winners for game in played),
        timeouts=sum(game.timed_out for game in played),
        rounds_mean=sum(game.rounds for game in played) / len(played),
        decisions=sum(game.decisions for game in played),
        cpu_seconds=sum(game.cpu_seconds for game in played),
        think_seconds_p95=[
            _p95([turn for game in played for turn in game.thought[each]]) for each in players
        ],
        rules=dict(sorted(rules.items())),
        digest=hashlib.sha256("".join(game.digest for game in played).encode()).hexdigest(),
    )


def _p95(values: list[float]) -> float:
    return sorted(values)[math.ceil(0.95 * len(values)) - 1] if values else 0.0
