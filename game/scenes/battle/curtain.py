"""Hides the table while one human gives the seat to another."""

from collections.abc import Callable

import pygame
from pygame import Rect, Surface

from game.art.lettering import Face, write
from game.art.palette import CREAM, DIM, GOLD, INK, Colour, shade
from game.scenes.stack import Scene, SceneStack
from game.ui.bindings import with_keys
from game.ui.intents import Clicked, Command, Intent
from game.ui.panels import draw_panel
from game.ui.window import CANVAS

_DEAF_SECONDS = 0.5  # so that the press that ended one go never begins the next
_VELVET: Colour = (150, 30, 48)
_FOLD = (0.42, 0.55, 0.72, 0.9, 1.0, 1.0, 0.9, 0.72, 0.55, 0.48)


class CurtainScene(Scene):
    def __init__(
        self,
        stack: SceneStack,
        who: str,
        colour: Colour,
        take_seat: Callable[[], None],
        pause: Callable[[], None],
    ) -> None:
        super().__init__(stack)
        self.who, self._colour, self._take_seat, self._pause = who, colour, take_seat, pause
        self._age = 0.0

    def handle(self, intent: Intent) -> None:
        if intent is Command.BACK:
            self._pause()
        elif isinstance(intent, Clicked) or intent is Command.CONFIRM:
            if self._age >= _DEAF_SECONDS:
                self._take_seat()
                self.close()
            self._age = 0.0

    def resume(self) -> None:
        self.close()  # the seats may have changed; the battle lowers it again if they have not

    def update(self, dt: float) -> None:
        self._age += dt

    def draw(self, canvas: Surface) -> None:
        for x in range(0, CANVAS.width, 4):
            canvas.fill(shade(_VELVET, _FOLD[x // 4 % len(_FOLD)]), (x, 0, 4, CANVAS.height))
        for x in range(0, CANVAS.width + 1, 80):
            for ink, size in ((INK, 48), (GOLD, 46), (shade(_VELVET, 0.6), 43)):
                pygame.draw.circle(canvas, ink, (x, -8), size)
        canvas.fill(GOLD, (0, CANVAS.height - 14, CANVAS.width, 2))
        card = Rect(0, 0, 420, 104)
        card.center = CANVAS.center
        draw_panel(canvas, card, INK, GOLD)
        write(
            canvas,
            "NO PEEKING. PLEASE GIVE THE SEAT TO",
            (card.centerx, card.y + 16),
            DIM,
            Face.SMALL,
            align="centre",
        )
        write(
            canvas, self.who, (card.centerx, card.y + 34), self._colour, Face.LARGE, align="centre", width=400
        )
        if self._age >= _DEAF_SECONDS:
            ready = with_keys("Click or press {CONFIRM} when you are ready")
            write(canvas, ready, (card.centerx, card.y + 76), CREAM, align="centre")
