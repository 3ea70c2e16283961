"""A match that is being played and written down as it goes."""

from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Generic, NamedTuple

from msgspec import Raw, msgpack
from msgspec.structs import replace

from game import __version__
from game.ai.players import HUMAN, thinkers_for
from game.engine.decisions import Decision, Seat
from game.engine.referee import Bookmark
from game.engine.requests import Event
from game.engine.secrets import secrets_in
from game.engine.world import World
from game.rules.cast import Round
from game.storage.lineup import Lineup, Map
from game.storage.records.beats import Reel, StoredBeat, read_choices, read_events, store_beat, store_choices
from game.storage.records.files import Habit, Label, Record, blaming, read_record
from game.storage.records.lineups import StoredLineup, read_lineup, store_lineup

RULES_CHANGED = "The rules have changed since this was saved, so it goes on from the start of that action."


class Archive(NamedTuple):
    """A record that has been read, and can be opened at any beat."""

    lineup: Lineup[Any]
    record: Record
    log: list[Event]
    counts: list[tuple[int, int]]  # the decisions and the events before each beat

    @classmethod
    def of(cls, record: Record) -> "Archive":
        lineup = read_lineup(msgpack.decode(record.lineup, type=StoredLineup))
        log, counts = list[Event](), [(0, 0)]
        for beat in record.beats:
            log += read_events(lineup.game, beat)
            counts.append((counts[-1][0] + len(beat.choices), len(log)))
        return cls(lineup, record, log, counts)

    def reel_at(self, beat: int) -> Reel:
        reel = Reel(self.lineup.game)
        for stored in (self.record.opening, *self.record.beats[:beat]):
            reel.wind(stored)
        return reel

    def bookmark(self, beat: int, reel: Reel) -> Bookmark:
        dice = (self.record.beats[beat - 1] if beat else self.record.opening).dice
        return Bookmark(reel.world(), dice, beat, *self.counts[beat])


class Showing(Generic[Map]):
    def __init__(self, lineup: Lineup[Map], archive: Archive | None = None) -> None:
        """With an archive, it goes on from where that stops."""
        self.lineup, self.notice = lineup, ""
        self.habits = list[Habit](archive.record.habits if archive else ())
        self._viewer: Seat | None = None
        self._loaded_at = archive and len(archive.record.beats)
        if archive is None:
            self.referee, self.computers = lineup.start()
            self._stored_lineup = Raw(msgpack.encode(store_lineup(lineup)))
            self._opening, self._beats = (
                store_beat(World(), (), (), self.referee.bookmark),
                list[StoredBeat](),
            )
            self.referee.on_beat = self._write_down
        else:
            self._take_up(archive)

    @property
    def humans(self) -> list[Seat]:
        return [seat for seat, seating in enumerate(self.lineup.seats) if seating.player == HUMAN]

    @property
    def question(self) -> Decision | None:
        """What a human is being asked."""
        request = self.referee.match.request
        return request if isinstance(request, Decision) and not self.computers.thinker_for(request) else None

    @property
    def viewer(self) -> Seat | None:
        """Whose eyes the screen has. With secrets between humans, it is the last to take the seat."""
        if len(humans := self.humans) < 2:
            self._viewer = next(iter(humans), None)
        elif (question := self.question) and question.seat != self._viewer and not self._has_secrets:
            self._viewer = question.seat
        return self._viewer

    @property
    def awaited(self) -> Seat | None:
        """The human who must take the seat before anything more of theirs is shown."""
        question = self.question
        return question.seat if question and question.seat != self.viewer else None

    def take_seat(self) -> None:
        if self.awaited is not None:
            self._viewer = self.awaited

    def hand_over(self, seat: Seat, player: str) -> None:
        """Give a seat to another kind of player, from now on and in saves."""
        seats = tuple(
            replace(each, player=player) if n == seat else each for n, each in enumerate(self.lineup.seats)
        )
        self.lineup = replace(self.lineup, seats=seats)
        self._stored_lineup = Raw(msgpack.encode(store_lineup(self.lineup)))
        self.computers.thinkers = thinkers_for(self.lineup.game, [each.player for each in seats])
        if self._viewer not in self.humans:
            self._viewer = None

    @property
    def _has_secrets(self) -> bool:
        """Whether the humans differ in what they know."""
        humans, circles = set(self.humans), secrets_in(self.referee.match.world).values()
        return any(set() < circle & humans < humans for circle in circles)

    def record(self) -> Record:
        """Cheap, and shares nothing that changes, so another thread may pack it."""
        bookmark = self.referee.bookmark
        return Record(
            self._stored_lineup,
            self._opening,
            tuple(self._beats[: bookmark.beat]),
            store_choices(bookmark.choices),
            isinstance(self.referee.match.request, Decision),
            dict(self.computers.standing_orders),
            tuple(self.habits),
        )

    def label(self, thumbnail: bytes = b"") -> Label:
        lineup, world = self.lineup, self.referee.bookmark.world
        return Label(
            release=__version__,
            saved=datetime.now(UTC),
            game=lineup.game,
            scenario=lineup.rules.scenario(lineup.scenario).title,
            place=lineup.map.ground.title[:200],
            names=tuple(seat.sheet.name for seat in lineup.seats),
            round=max(1, world.the(Round).number),
            finished=self.referee.match.outcome is not None,
            thumbnail=thumbnail,
        )

    def _write_down(self, ended: Bookmark, events: Sequence[Event], following: Bookmark) -> None:
        # An older version may have stored fewer fields, so the first beat after loading is stored whole.
        before = World() if ended.beat == self._loaded_at else ended.world
        # After an undo, this writes over the beats that were taken back.
        self._beats[ended.beat :] = [store_beat(before, ended.choices, events, following)]

    def _take_up(self, archive: Archive) -> None:
        record = archive.record
        self._stored_lineup, self._opening, self._beats = record.lineup, record.opening, list(record.beats)
        start = archive.bookmark(len(record.beats), archive.reel_at(len(record.beats)))
        self.referee, self.computers = self.lineup.start(start.world)
        self.computers.standing_orders.update(record.standing_orders)
        self.referee.log, self.referee.on_beat = list(archive.log), self._write_down
        try:
            self.referee.go_to(
                start._replace(choices=read_choices(record.choices)), to_decision=record.at_decision
            )
        except Exception:  # the choices no longer fit, or they are what crashed the game
            self.referee.go_to(start)
            self.notice = RULES_CHANGED


def load_showing(path: Path) -> Showing[Any]:
    record = read_record(path)
    with blaming(path):
        archive = Archive.of(record)
        return Showing(archive.lineup, archive)
