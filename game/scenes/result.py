"""The next morning's front page."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.art.newspaper import PAGE_SIZE, PHOTO_SIZE, draw_spinning, print_page
from game.art.palette import INK
from game.scenes.battle.log import LogScene
from game.scenes.battle.playback import Playback
from game.scenes.headlines import front_page
from game.scenes.stack import Scene, SceneStack
from game.ui.form import Form
from game.ui.intents import Command, Intent, Pointed
from game.ui.panels import dim
from game.ui.widgets import Button
from game.ui.window import CANVAS

_SPIN_SECONDS = 0.8


class ResultScene(Scene):
    opaque = False

    def __init__(
        self, stack: SceneStack, playback: Playback, rematch: Callable[[], None], leave: Callable[[], None]
    ) -> None:
        super().__init__(stack)
        outcome, camera = playback.referee.match.outcome, playback.stage.camera
        assert outcome is not None
        self.page = front_page(playback.lineup, playback.world, playback.log, outcome, playback.photographed)
        self._print = print_page(
            self.page, playback.photo or playback.stage.snapshot(camera.view.center, PHOTO_SIZE)
        )
        self._age = 0.0
        self._shortcuts = {
            Command.AGAIN: rematch,
            Command.LOG: lambda: stack.push(LogScene(stack, playback.world, playback.log)),
            Command.BACK: leave,
        }
        labels = ("Rematch (R)", "Read the log (L)", "Leave (Esc)")
        buttons = [
            Button(label, Rect(125 + 132 * n, 334, 126, 21), label, action)
            for n, (label, action) in enumerate(zip(labels, self._shortcuts.values(), strict=True))
        ]
        self.form = Form(lambda: buttons)

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Command) and intent in self._shortcuts:
            self._shortcuts[intent]()
        # The presses that were skipping the end of the battle must not start another.
        elif isinstance(intent, Pointed) or (self._age >= _SPIN_SECONDS and intent is not Command.PASS):
            self.form.handle(intent)

    def update(self, dt: float) -> None:
        self._age += dt

    def draw(self, canvas: Surface) -> None:
        dim(canvas)
        landed = self._age >= _SPIN_SECONDS
        if landed:
            canvas.fill(INK, (0, 304, CANVAS.width, 56))
            canvas.fill(INK, (0, 0, CANVAS.width, 24))
        draw_spinning(
            canvas, self._print, (CANVAS.centerx, 6 + PAGE_SIZE[1] // 2), min(1, self._age / _SPIN_SECONDS)
        )
        if landed:
            self.form.draw(canvas)
