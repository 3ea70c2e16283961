"""What an autosave costs the frame loop, how large records are, and how both grow with a match's length."""

import math
import statistics
import tempfile
import time
from functools import partial
from pathlib import Path
from typing import Any
from unittest import mock

from msgspec.structs import replace

from game.ai.players import NORMAL, RANDOM
from game.rules.events import TurnBegan
from game.storage.lineup import Lineup, stock_lineup
from game.storage.maps import stock_map
from game.storage.records.files import THUMBNAIL_SIZE, pack
from game.storage.records.shelf import Autosaver
from game.storage.records.showing import Showing, load_showing
from game.storage.supplies import supplies_for
from tools.benchmarks.measuring import milliseconds, report

_THUMBNAIL = bytes(3 * THUMBNAIL_SIZE[0] * THUMBNAIL_SIZE[1])
_BEATS = (150, 1500)


def run() -> None:
    boards = supplies_for("level")
    lineups: dict[str, Lineup[Any]] = {
        "duel": stock_lineup([NORMAL] * 2, 1),
        "six in the metropolis": replace(stock_lineup([NORMAL] * 6, 1), map=stock_map("metropolis")),
        "platformer": replace(
            stock_lineup([NORMAL] * 2, 1, "level"), map=boards.find_map(boards.default_map)
        ),
    }
    with tempfile.TemporaryDirectory() as home, mock.patch.dict("os.environ", KAIJU_HOME=home):
        for name, lineup in lineups.items():
            showing = Showing(lineup)
            report(f"Autosave, frame loop's loss: {name}", _autosave_stalls(showing), 8)
            report(f"Record, kilobytes: {name}", [len(pack(showing.label(), showing.record())) / 1000], 200)
        costs = [_costs(lineups["platformer"], beats, Path(home, "record")) for beats in _BEATS]
    for what, short, long in zip(("bytes", "time to store", "time to load"), *costs, strict=True):
        report(f"Ten times as long: times the {what}", [long / short], 12)


def _autosave_stalls(showing: Showing[Any]) -> list[float]:
    """By the wall clock: the call, and the longest that the writing thread then keeps this one waiting."""
    saver, stalls = Autosaver(), list[float]()
    while showing.referee.match.outcome is None and len(stalls) < 60:
        if isinstance(showing.referee.advance(math.inf), TurnBegan):
            began = time.perf_counter()
            saver.save(showing, _THUMBNAIL)
            tick = called = time.perf_counter()
            longest_wait = 0.0
            while saver.busy:
                last, tick = tick, time.perf_counter()
                longest_wait = max(longest_wait, tick - last)
            stalls.append(1000 * (called - began + longest_wait))
    showing.referee.play_out()
    return stalls


def _costs(lineup: Lineup[Any], beats: int, path: Path) -> tuple[float, float, float]:
    showing = Showing(replace(lineup, seats=tuple(replace(seat, player=RANDOM) for seat in lineup.seats * 2)))
    while showing.referee.bookmark.beat < beats:
        if showing.referee.advance(math.inf) is None:
            raise RuntimeError(f"The match ended before beat {beats}")

    def store() -> None:
        path.write_bytes(pack(showing.label(), showing.record()))

    times = [statistics.median(milliseconds([job] * 9)) for job in (store, partial(load_showing, path))]
    return path.stat().st_size, times[0], times[1]
