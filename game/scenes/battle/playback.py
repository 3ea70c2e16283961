"""Plays a match on a stage, at the pace that the players have asked for."""

import math

from pygame import Rect, Surface

from game.ai.players import HUMAN, NORMAL, thinkers_for
from game.art.newspaper import PHOTO_SIZE
from game.engine.decisions import Choice, Decision, Seat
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
from game.tiled.scenery import CityMap

_RATES = {Speed.NORMAL: 1.0, Speed.FAST: 2.5, Speed.INSTANT: math.inf}


class Playback:
    def __init__(self, lineup: Lineup[CityMap], preferences: Preferences, viewport: Rect) -> None:
        self.lineup, self._preferences = lineup, preferences
        self.referee, self.computers = lineup.start()
        self.computers.deputy = thinkers_for(lineup.game, [NORMAL])[0]
        self.humans = [seat for seat, seating in enumerate(lineup.seats) if seating.player == HUMAN]
        self.seat: Seat | None = self.humans[0] if self.humans else None  # whose eyes the screen has
        self.stage = Stage(lineup.book, lineup.map, view(self.referee.match.world, self.seat), viewport)
        self.director = Director(self.stage)
        self.acting: Entity | None = None
        self.photo: Surface | None = None  # of the most dramatic moment so far
        self.photographed: Event | None = None
        self._drama, self._shutter = -1.0, math.inf
        self._wait = 0.0
        self._skipping_from: int | None = None
        self.director.frame(*self.world.all(Place))
        self.stage.camera.settle()

    @property
    def world(self) -> World:
        return self.stage.world

    @property
    def log(self) -> list[Event]:
        return [event for event in self.referee.log if may_see(event, self.seat)]

    @property
    def question(self) -> Decision | None:
        """What a human is being asked."""
        request = self.referee.match.request
        return request if isinstance(request, Decision) and not self.computers.thinker_for(request) else None

    @property
    def rate(self) -> float:
        by_human = self.acting is not None and seat_of(self.world, self.acting) in self.humans
        return _RATES[self._preferences.human_speed if by_human else self._preferences.computer_speed]

    def decide(self, choice: Choice) -> None:
        self.referee.decide(choice)
        self._skipping_from = None

    def skip(self) -> None:
        """Jump to the end of the move or action that is playing."""
        self._skipping_from = self.referee.decisions
        self.stage.finish()

    def update(self, dt: float) -> None:
        camera, shown = self.stage.camera, dt * min(self.rate, _RATES[Speed.FAST])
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
            if question := self.question:
                self.seat = question.seat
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
            self._drama, self.photographed, self._shutter = drama, event, 0.12
            if self._hurried:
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
