"""Runs a record again under today's rules. Where they now give another result, the record's stands."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.engine.decisions import Choice, Decision, Seat
from game.engine.dice import Dice
from game.engine.match import Match
from game.engine.referee import Bookmark, Referee
from game.engine.requests import Event
from game.rules.events import TurnBegan
from game.storage.records.beats import read_choices, store_choices
from game.storage.records.files import Habit, blaming, read_record
from game.storage.records.showing import Archive, Showing


class _DriftError(Exception):
    """The beat that is being run again has left the record."""


class Replay(Referee):
    """To a screen it looks like a `Showing` in which nobody is asked anything."""

    humans: Sequence[Seat] = ()
    question: Decision | None = None
    viewer: Seat | None = None
    awaited: Seat | None = None

    def __init__(self, archive: Archive) -> None:
        self.archive, self.length = archive, len(archive.record.beats)
        self.lineup, self.referee = archive.lineup, self
        self.habits = list[Habit]()
        self.held_at: int | None = None  # it stops on reaching this beat
        self.differing: list[int] = []  # the beats that came out otherwise
        self._reel = archive.reel_at(0)
        self._beat = 0  # the first that has not been found to agree with the record
        self._overran = False  # it has played past all that was recorded
        super().__init__(archive.lineup.rules.resume(self._reel.world()), Dice(0), self._recorded_choice)
        self.on_beat = self._compare
        self.seek(0)

    @property
    def at_end(self) -> bool:
        if self.bookmark.beat < self.length:
            return False
        spent = len(self.bookmark.choices) == len(self.archive.record.choices)
        request = self.match.request
        return self._overran or request is None or (spent and isinstance(request, Decision))

    def advance(self, dt: float) -> Event | None:
        if self.at_end or (self.held_at is not None and self.bookmark.beat >= self.held_at):
            return None
        try:
            event = super().advance(dt)
            if self.match.request is None and self.bookmark.beat < self.length:
                raise _DriftError
        except Exception:  # old answers may do anything to new rules
            beat = self._beat
            self.differing = sorted({*self.differing, beat})
            self.seek(beat + 1)
            self._overran = beat == self.length
            return None
        return event

    def seek(self, beat: int) -> None:
        self._beat, self._overran = max(0, min(beat, self.length)), False
        self._reel, self.log = self.archive.reel_at(self._beat), list(self.archive.log)
        self.go_to(self.archive.bookmark(self._beat, self._reel))

    def turns(self) -> list[int]:
        """The beats in which turns begin."""
        log, firsts = self.archive.log, [events for _, events in self.archive.counts]
        return [
            beat
            for beat in range(self.length)
            if any(isinstance(event, TurnBegan) for event in log[firsts[beat] : firsts[beat + 1]])
        ]

    def verify(self) -> list[int]:
        self.seek(0)
        while not self.at_end:
            self.advance(math.inf)
        return self.differing

    def play_on(self) -> Showing[Any]:
        """A match of its own that goes on from here."""
        archive, beat = self.archive, self._beat
        choices = archive.record.choices if self._overran else store_choices(self.bookmark.choices)
        record = replace(
            archive.record, beats=archive.record.beats[:beat], choices=choices, at_decision=False
        )
        return Showing(archive.lineup, archive._replace(record=record))

    def _recorded_choice(self, match: Match, decision: Decision, number: int) -> Choice | None:
        if self.at_end:
            return None
        record, beat = self.archive.record, self.bookmark.beat
        choices = record.beats[beat].choices if beat < self.length else record.choices
        seat, choice = read_choices(choices)[len(self.bookmark.choices)]
        if seat != decision.seat:
            raise _DriftError
        return choice

    def _compare(self, ended: Bookmark, events: Sequence[Event], following: Bookmark) -> None:
        if ended.beat >= self.length:
            self._overran = True
            return
        stored = self.archive.record.beats[ended.beat]
        self._reel.wind(stored)
        same = (following.dice, len(ended.choices)) == (stored.dice, len(stored.choices))
        if not same or following.world != self._reel.world():
            raise _DriftError
        self._beat = following.beat


def load_replay(path: Path) -> Replay:
    record = read_record(path)
    with blaming(path):
        archive = Archive.of(record)
        archive.reel_at(len(record.beats)).world()
        return Replay(archive)
