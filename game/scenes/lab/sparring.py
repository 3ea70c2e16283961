"""Fights a design against the roster in another process, so that the lab never waits for it."""

import multiprocessing
import os
import signal
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.players import NORMAL
from game.rules.rulebook import Sheet
from game.storage.lineup import Seating, stock_lineup
from game.storage.monsters import stock_sheets

BOUTS_A_RIVAL = 40


class Score(NamedTuple):
    wins: float = 0.0  # a draw is half
    bouts: int = 0

    def plus(self, other: "Score") -> "Score":
        return Score(self.wins + other.wins, self.bouts + other.bouts)


def bout(game: str, design: Sheet, rival: Sheet, number: int) -> Score:
    """Every design meets the same dice, so a change in the figures comes from the change in the design."""
    seat, sheets = number % 2, (design, rival)
    seats = tuple(Seating(NORMAL, sheets[(place + seat) % 2], place) for place in range(2))
    referee, _ = replace(stock_lineup((NORMAL, NORMAL), number, game), seats=seats).start()
    winners = referee.play_out().winners
    return Score(float(seat in winners) if winners else 0.5, 1)


def _spar(lab: Connection, game: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    rivals, fought = list(stock_sheets(game).items()), 0
    ticket, design = 0, None
    with suppress(EOFError, OSError):  # the lab has closed
        while True:
            while design is None or fought == BOUTS_A_RIVAL * len(rivals) or lab.poll():
                (ticket, design), fought = lab.recv(), 0
            lap, place = divmod(fought, len(rivals))
            name, rival = rivals[place]
            lab.send((ticket, name, bout(game, design, rival, lap + 1001 * place)))
            fought += 1


class Sparring:
    def __init__(self, game: str) -> None:
        self.scores = dict.fromkeys(stock_sheets(game), Score())
        self.broken = False
        self._game, self._ticket = game, 0
        self._design: Sheet | None = None
        self._unsent = False
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._worker = context.Process(target=_spar, args=(theirs, game), daemon=True)
        try:
            self._worker.start()
        except OSError:
            self.broken = True
        theirs.close()

    @property
    def total(self) -> Score:
        return Score(
            sum(score.wins for score in self.scores.values()),
            sum(score.bouts for score in self.scores.values()),
        )

    def try_out(self, design: Sheet | None) -> None:
        """Start again with this design, unless it fights just as the last one did. None takes a rest."""
        builds = [sheet and sheet.builds[self._game] for sheet in (design, self._design)]
        if builds[0] != builds[1]:
            self._design, self._ticket, self._unsent = design, self._ticket + 1, True
            self.scores = dict.fromkeys(self.scores, Score())

    def poll(self) -> None:
        try:
            if self._unsent and not self.broken:
                self._pipe.send((self._ticket, self._design))
                self._unsent = False
            while not self.broken and self._pipe.poll():
                ticket, rival, score = self._pipe.recv()
                if ticket == self._ticket:
                    self.scores[rival] = self.scores[rival].plus(score)
        except (EOFError, OSError):
            self.broken = True

    def stop(self) -> None:
        self._pipe.close()
        if self._worker.is_alive():
            self._worker.terminate()
            self._worker.join()
