"""Plays a match on a stage, at the pace that the players have asked for."""

import math
from itertools import islice

from pygame import Rect, Surface

from game.art.newspaper import PHOTO_SIZE
from game.engine.decisions import Choice, Decision, Seat
from game.engine.referee import Referee
from game.engine.requests import Event, Settle
from game.engine.secrets import may_see, view
from game.engine.world import Entity, World
from game.field.figures import Place
from game.rules import events as ev
from game.rules.cast import seat_of
from game.scenes.battle.director import Director
from game.scenes.battle.stage import Stage
from game.scenes.stack import Preferences, Speed
from game.storage.lineup import Lineup
from game.storage.records.replay import Replay
from game.storage.records.showing import Showing
from game.tiled.scenery import CityMap

_LATEST_EVENTS = 9


class Playback:
    def __init__(self, showing: Showing[CityMap] | Replay, preferences: Preferences, viewport: Rect) -> None:
        self.showing, self._preferences = showing, preferences
        self.lineup: Lineup[CityMap] = showing.lineup
        self.referee: Referee = showing.referee
        self.humans, lineup = showing.humans, self.lineup
        self.stage = Stage(lineup.book, lineup.map, view(self.referee.match.world, self.seat), viewport)
        self.director = Director(self.stage)
        self.acting = self._whose_turn()
        self.photo: Surface | None = None  # of the most dramatic moment so far
        self.photographed: Event | None = None
        self._drama, self._shutter = -1.0, math.inf
        self._wait = 0.0
        self._skipping_from: int | None = None
        if cast := [each for each in (self.acting, *self.world.all(Place)) if each in self.stage.actors]:
            self.director.frame(*filter(None, cast))
        self.stage.camera.settle()

    @property
    def world(self) -> World:
        return self.stage.world

    @property
    def log(self) -> list[Event]:
        return [event for event in self.referee.log if may_see(event, self.seat)]

    @property
    def latest(self) -> list[Event]:
        """The end of the log, cheaply enough for every frame."""
        seat = self.seat
        seen = (event for event in reversed(self.referee.log) if may_see(event, seat))
        return list(islice(seen, _LATEST_EVENTS))[::-1]

    @property
    def question(self) -> Decision | None:
        return self.showing.question

    @property
    def seat(self) -> Seat | None:
        return self.showing.viewer

    @property
    def rate(self) -> float:
        by_human = self.acting is not None and seat_of(self.world, self.acting) in self.humans
        return (self._preferences.human_speed if by_human else self._preferences.computer_speed).rate

    def decide(self, choice: Choice) -> None:
        self.referee.decide(choice)
        self._skipping_from = None

    def rewound(self) -> None:
        self.acting, self._wait = self._whose_turn(), 0.0
        self.stage.watch(view(self.referee.match.world, self.seat), cut=True)
        self.stage.finish()

    def _whose_turn(self) -> Entity | None:
        return next(
            (each.figure for each in reversed(self.referee.log) if isinstance(each, ev.TurnBegan)), None
        )

    def skip(self) -> None:
        """Jump to the end of the move or action that is playing."""
        self._skipping_from = self.referee.decisions
        self.stage.finish()
        if self._shutter < math.inf:
            self._take_photo()

    def update(self, dt: float) -> None:
        camera, shown = self.stage.camera, dt * min(self.rate, Speed.FAST.rate)
        camera.update(shown, steady=not self._preferences.shake)
        if self.director.frozen > 0 and not self._hurried:
            self.director.frozen -= shown
            return
        self.stage.update(shown)
        self.director.update(shown)
        self._shutter -= shown
        self._wait -= shown
        self._play(shown)
        if self._shutter <= 0:
            self._take_photo()

    @property
    def _hurried(self) -> bool:
        return self.rate == math.inf or self._skipping_from == self.referee.decisions

    def _play(self, dt: float) -> None:
        decisions = self.referee.decisions
        # At most one computer decision a frame, so that the window keeps drawing at any speed.
        while (self._wait <= 0 or self._hurried) and self.referee.decisions == decisions:
            moving = isinstance(self.referee.match.request, Settle)
            event = self.referee.advance((math.inf if self._hurried else dt) if moving else 0)
            self.stage.watch(view(self.referee.match.world, self.seat))
            if event is not None:
                self._show(event)
            elif moving or not isinstance(self.referee.match.request, Settle):
                return

    def _show(self, event: Event) -> None:
        if isinstance(event, ev.TurnBegan):
            self.acting = event.figure
            if self._hurried:
                self.stage.finish()
        self._wait = self.director.show(event) if may_see(event, self.seat) else 0.0
        if (drama := _drama_of(event)) > self._drama:
            self._drama, self.photographed, self._shutter = drama, event, 0.2
            if self._hurried:
                self.stage.finish()  # or the first flash of the blow would be all that it shows
                self._take_photo()

    def _take_photo(self) -> None:
        self._shutter = math.inf
        subject = self.photographed
        assert isinstance(subject, ev.Damaged | ev.Battered | ev.TurnBegan)
        focus = self.stage.box_of(subject.building if isinstance(subject, ev.Battered) else subject.figure)
        both = focus.union(self.stage.box_of(self.acting)) if self.acting is not None else focus
        fits = both.width <= PHOTO_SIZE[0] and both.height <= PHOTO_SIZE[1]
        self.photo = self.stage.snapshot((both if fits else focus).center, PHOTO_SIZE)


def _drama_of(event: Event) -> float:
    match event:
        case ev.Damaged(before=before, after=after):
            return 1 + before - after
        case ev.Battered(strength=strength, fell=True):
            return 0.5 + strength
        case ev.TurnBegan():
            return 0
    return -1
