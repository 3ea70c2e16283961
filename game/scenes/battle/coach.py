"""Teaches a first battle, one thing at a time. A lesson waits until it can be done, and ends when it is."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.art.lettering import Face
from game.art.palette import CREAM, DIM, GOLD
from game.engine.requests import Event
from game.rules.cast import seat_of
from game.rules.events import Battered
from game.scenes.battle.card_row import card_boxes
from game.scenes.battle.layout import VIEWPORT
from game.scenes.battle.orders import Orders
from game.scenes.battle.playback import Playback
from game.scenes.battle.words import subject_of
from game.ui.bindings import with_keys
from game.ui.intents import Clicked, Command, Intent
from game.ui.panels import Line, Note


class Lesson(NamedTuple):
    text: str
    learnt: Callable[[Intent | Event], bool]  # asked of each input, and of each thing that the pupil does
    ready: Callable[[Orders], bool] = lambda orders: True
    about: str | Rect = ""  # how the option's id begins, or the part of the screen to point out


class Coach:
    def __init__(self, lessons: Sequence[Lesson]) -> None:
        self.left, self._count = list(lessons), len(lessons)
        self.lesson: Lesson | None = None
        self._events_seen, self._skip = 0, Rect(0, 0, 0, 0)

    def takes(self, intent: Intent) -> bool:
        """Returns whether it was the wish to have no more lessons."""
        clicked = isinstance(intent, Clicked) and self._skip.collidepoint(intent.at)
        if self.lesson and (clicked or intent is Command.ERASE):
            self.left, self.lesson = [], None
            return True
        self._mark(intent)
        return False

    def update(self, playback: Playback, orders: Orders | None) -> None:
        log, world = playback.referee.log, playback.world
        for event in log[self._events_seen :]:
            subject = playback.acting if isinstance(event, Battered) else subject_of(event)
            if subject in playback.stage.actors and seat_of(world, subject) in playback.humans:
                self._mark(event)
        self._events_seen = len(log)
        if orders is not None:
            due = self.left[:-1] or self.left  # the last is the farewell
            in_turn = (each for each in due if not orders.decision.reaction and each.ready(orders))
            self.lesson = next(in_turn, None)

    def draw(self, canvas: Surface, orders: Orders, seconds: float) -> bool:
        """Returns whether it had anything to say."""
        if (lesson := self.lesson) is None:
            return False
        foot = f"Lesson {self._count - len(self.left) + 1} of {self._count}"
        lines = [
            Line(with_keys(lesson.text), CREAM, Face.BODY),
            Line(foot.upper(), DIM, figure=with_keys("Skip the lessons ({ERASE})").upper()),
        ]
        note = Note(lines, 440)
        note.box.midtop = VIEWPORT.centerx, VIEWPORT.top + 3
        note.draw(canvas, GOLD)
        self._skip = Rect(note.box.right - 130, note.box.bottom - 13, 130, 13)
        if box := lesson.about if isinstance(lesson.about, Rect) else _card_of(orders, lesson.about):
            pygame.draw.rect(canvas, CREAM, box.inflate(*[2 + 2 * (int(seconds * 3) % 2)] * 2), 2)
        return True

    def _mark(self, done: Intent | Event) -> None:
        if self.lesson in self.left and self.lesson.learnt(done):
            self.left.remove(self.lesson)


def _card_of(orders: Orders, prefix: str) -> Rect | None:
    boxes = (box for card, box in card_boxes(orders) if any(it.id.startswith(prefix) for it in card.options))
    return next(boxes, None) if prefix else None
