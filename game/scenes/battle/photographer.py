"""Keeps a picture of the most dramatic moment, for the front page."""

import math

from pygame import Surface

from game.art.newspaper import PHOTO_SIZE
from game.engine.requests import Event
from game.engine.world import Entity
from game.rules import events as ev
from game.scenes.battle.stage import Stage


class Photographer:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.photo: Surface | None = None
        self.moment: Event | None = None
        self._acting: Entity | None = None
        self._drama, self._shutter = -1.0, math.inf

    def consider(self, event: Event, acting: Entity | None) -> bool:
        """Returns whether it is about to take a picture."""
        if better := (drama := _drama_of(event)) > self._drama:
            self._drama, self.moment, self._acting, self._shutter = drama, event, acting, 0.2
        return better

    def update(self, dt: float) -> None:
        self._shutter -= dt
        if self._shutter <= 0:
            self.shoot()

    def shoot(self) -> None:
        """Take now any picture that it was about to take."""
        if self._shutter == math.inf:
            return
        self._shutter, stage, subject = math.inf, self._stage, self.moment
        assert isinstance(subject, ev.Damaged | ev.Battered | ev.TurnBegan)
        focus = stage.box_of(subject.building if isinstance(subject, ev.Battered) else subject.figure)
        both = focus.union(stage.box_of(self._acting)) if self._acting is not None else focus
        fits = both.width <= PHOTO_SIZE[0] and both.height <= PHOTO_SIZE[1]
        self.photo = stage.snapshot((both if fits else focus).center, PHOTO_SIZE)


def _drama_of(event: Event) -> float:
    match event:
        case ev.Damaged(before=before, after=after):
            return 1 + before - max(0, after)
        case ev.Battered(strength=strength, fell=True):
            return 0.5 + min(strength, 4)
        case ev.TurnBegan():
            return 0
    return -1
