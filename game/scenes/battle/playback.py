"""Plays a match on a stage, at the pace that the players have asked for."""

import math
from itertools import islice

from pygame import Rect

from game.audio.sound import Sound
from game.engine.decisions import Choice, Decision, Seat
from game.engine.requests import Event, Settle
from game.engine.secrets import may_see, view
from game.engine.world import Entity, World
from game.field.figures import Place
from game.rules import events as ev
from game.rules.cast import Force, leaders, seat_of
from game.scenes.battle.director import Director
from game.scenes.battle.foley import Foley
from game.scenes.battle.photographer import Photographer
from game.scenes.battle.stage import Stage
from game.scenes.playback import BasePlayback
from game.scenes.stack import Preferences, Speed
from game.storage.records.replay import Replay
from game.storage.records.showing import Showing
from game.tiled.scenery import CityMap

_LATEST_EVENTS = 9
_HURRIED_EVENTS = 12  # a frame, so that the window keeps drawing through a big army's turn
# An army's turn starts brisk and gathers pace, and whatever is left after this long is skipped.
_ARMY_TEMPO, _ARMY_SECONDS = 1.4, 8.0


class Playback(BasePlayback[CityMap]):
    def __init__(
        self, showing: Showing[CityMap] | Replay, preferences: Preferences, viewport: Rect, sound: Sound
    ) -> None:
        super().__init__(showing, preferences, sound)
        self.stage = Stage(
            self.lineup.book, self.lineup.map, view(self.referee.match.world, self.seat), viewport
        )
        self.director, self.photographer = Director(self.stage), Photographer(self.stage)
        self._foley = Foley(self.stage, sound)
        self.stage.on_footfall = self._foley.footfall
        self.acting = self._whose_turn()
        self._unbroken = 0.0  # seconds since the turn began or a human decided something
        self._skipping_from: int | None = None
        self._watched = self.referee.match.request, self.seat
        if cast := [
            each
            for each in (self.acting, *leaders(self.world), *self.world.all(Place))
            if each in self.stage.actors
        ]:
            self.stage.frame(*filter(None, cast))
        self.stage.camera.settle()

    @property
    def world(self) -> World:
        return self.stage.world

    @property
    def log(self) -> list[Event]:
        seat = self.seat
        return [event for event in self.referee.log if may_see(event, seat)]

    @property
    def latest(self) -> list[Event]:
        """The end of the log, cheaply enough for every frame."""
        seat = self.seat
        seen = (event for event in reversed(self.referee.log) if may_see(event, seat))
        return list(islice(seen, _LATEST_EVENTS))[::-1]

    @property
    def question(self) -> Decision | None:
        """What the human in the seat is being asked."""
        return self.showing.question if self.showing.awaited is None else None

    @property
    def seat(self) -> Seat | None:
        return self.showing.viewer

    @property
    def rate(self) -> float:
        rate = self._rate_of(None if self.acting is None else seat_of(self.world, self.acting))
        if self.acting is None or not self.world.has(self.acting, Force):
            return rate
        return (
            rate * (_ARMY_TEMPO + (self._unbroken / 3) ** 2) if self._unbroken < _ARMY_SECONDS else math.inf
        )

    def decide(self, choice: Choice) -> None:
        self.referee.decide(choice)
        self._skipping_from, self._unbroken = None, 0.0

    def delegate(self) -> None:
        """Leave the rest of this turn, or of the set-up, to the computer."""
        if question := self.question:
            self._delegate(question.seat)
            self._unbroken = 0.0

    def catch_up(self) -> None:
        """Make sure that the stage shows the match as it stands, through the eyes of whoever has the seat."""
        self._watch()

    def rewound(self) -> None:
        self.acting, self._wait = self._whose_turn(), 0.0
        self._watch(cut=True)
        self._finish()

    def skip(self) -> None:
        """Jump to the end of the move or action that is playing, or of a computer army's turn."""
        self._skipping_from, self._unbroken = self.referee.decisions, _ARMY_SECONDS
        self._finish()
        self._sound.hush()
        self.photographer.shoot()

    def update(self, dt: float) -> None:
        rate = self.rate
        shown = dt * (rate if rate < math.inf else Speed.FAST.rate)
        self.stage.camera.update(min(shown, dt * Speed.FAST.rate), steady=not self._preferences.shake)
        self._unbroken += dt
        if self.director.frozen > 0 and not self._hurried:
            self.director.frozen -= shown
            return
        self.stage.update(shown)
        self.director.update(shown)
        self._wait -= shown
        self._play(shown)
        self.photographer.update(shown)

    @property
    def _hurried(self) -> bool:
        return self.rate == math.inf or self._skipping_from == self.referee.decisions

    def _whose_turn(self) -> Entity | None:
        return next(
            (each.figure for each in reversed(self.referee.log) if isinstance(each, ev.TurnBegan)), None
        )

    def _play(self, dt: float) -> None:
        decisions, events = self.referee.decisions, len(self.referee.log)
        # At most one computer decision a frame, so that the window keeps drawing at any speed.
        while (self._wait <= 0 or self._hurried) and self.referee.decisions == decisions:
            moving = isinstance(self.referee.match.request, Settle)
            event = self.referee.advance((math.inf if self._hurried else dt) if moving else 0)
            self._watch()
            if event is not None:
                self._show(event)
            elif moving or not isinstance(self.referee.match.request, Settle):
                return
            if len(self.referee.log) - events >= _HURRIED_EVENTS:
                return

    def _watch(self, *, cut: bool = False) -> None:
        request, seat = self.referee.match.request, self.seat
        same = request is self._watched[0] and seat == self._watched[1] and not cut
        if not same or isinstance(request, Settle):
            self._watched = request, seat
            self.stage.watch(view(self.referee.match.world, seat), cut=cut, moving=same)

    def _show(self, event: Event) -> None:
        if isinstance(event, ev.TurnBegan | ev.RoundBegan):
            self._end_delegation()
        if isinstance(event, ev.TurnBegan):
            if self._hurried:
                self._finish()
            self.acting, self._unbroken = event.figure, 0.0
        if not may_see(event, self.seat):
            self._wait = 0.0
            return
        self._wait = self.director.show(event)
        if not self._hurried:
            self._foley.play(event)
        if self.photographer.consider(event, self.acting) and self._hurried:
            self._finish()  # or the first flash of the blow would be all that it shows
            self.photographer.shoot()

    def _finish(self) -> None:
        self.stage.finish()
        self.director.banners.finish()
