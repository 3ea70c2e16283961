"""Fights a design against the roster in another process, so that the lab never waits for it."""

import multiprocessing
import os
import signal
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

from game.ai.players import NORMAL
from game.errors import InputError
from game.rules.catalogue import MONSTER_GAMES
from game.rules.rulebook import Billing, Rulebook, Sheet
from game.storage.casting import suits
from game.storage.lineup import Lineup, Seating, usual_map
from game.storage.monsters import stock_sheets
from game.tiled.scenery import CityMap

BOUTS_A_RIVAL = 40
_PARTNERS = 12


class Score(NamedTuple):
    wins: float = 0.0  # a draw is half
    bouts: int = 0

    def plus(self, other: "Score") -> "Score":
        return Score(self.wins + other.wins, self.bouts + other.bouts)


def partners(book: Rulebook, build: Any) -> dict[str, Sheet]:
    """The stock rivals for a design. A monster meets forces too, in the games that have them."""
    billing = Billing(book.scenarios[0].id)
    stock = {name: sheet for name, sheet in stock_sheets(book.id).items() if suits(book, sheet, billing)}
    forces = [
        name for name in stock if book.is_force(stock[name].builds[book.id]) and not book.is_force(build)
    ]
    regulars = [name for name in stock if len(stock[name].builds) == len(MONSTER_GAMES)]
    return {name: stock[name] for name in [*forces[: _PARTNERS // 2], *regulars][:_PARTNERS]}


def bout_lineup(game: str, design: Sheet, rival: Sheet, seed: int, seat: int) -> Lineup[CityMap]:
    book, sheets = MONSTER_GAMES[game], (design, rival)
    seats = tuple(Seating(NORMAL, sheets[(place + seat) % 2], place) for place in range(2))
    scenario = book.scenarios[0]
    return Lineup(game, scenario.id, usual_map(scenario), seats, book.own_terms(design.builds[game]), seed)


def bout(game: str, design: Sheet, rival: Sheet, number: int) -> Score:
    """Every design meets the same dice, so a change in the figures comes from the change in the design."""
    seat = number % 2
    try:
        referee, _ = bout_lineup(game, design, rival, number, seat).start()
    except InputError:  # these two cannot meet on the usual terms
        return Score()
    winners = referee.play_out().winners
    return Score(float(seat in winners) if winners else 0.5, 1)


def _spar(lab: Connection, game: str, names: list[str]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    rivals, fought = [(name, stock_sheets(game)[name]) for name in names], 0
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
    def __init__(self, game: str, rivals: dict[str, Sheet]) -> None:
        self.partners, self.scores = rivals, dict.fromkeys(rivals, Score())
        self.broken = False
        self._game, self._ticket = game, 0
        self._design: Sheet | None = None
        self._unsent = False
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._worker = context.Process(target=_spar, args=(theirs, game, list(rivals)), daemon=True)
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
