"""The next morning's front page."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from game.art.newspaper import PAGE_SIZE, PHOTO_SIZE, draw_spinning, print_page
from game.art.palette import INK
from game.scenes.battle.log import LogScene
from game.scenes.battle.playback import Playback
from game.scenes.career.awards import AwardsScene
from game.scenes.headlines import front_page
from game.scenes.stack import Scene, SceneStack
from game.storage.careers import pay_careers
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
        self._next: Callable[[], None] | None = None
        self._book, self.payouts = playback.lineup.book, pay_careers(playback.lineup, playback.world)
        touring = playback.lineup.tour_stop is not None
        keys: dict[Command, tuple[str, Callable[[], None]]] = {
            Command.AGAIN: ("Rematch (R)", partial(self._after_awards, rematch)),
            Command.LOG: (
                "Read the log (L)",
                lambda: stack.push(LogScene(stack, playback.world, playback.log)),
            ),
            Command.BACK: (
                "Carry on (Esc)" if touring else "Leave (Esc)",
                partial(self._after_awards, leave),
            ),
        }
        if touring:
            keys = {key: keys[key] for key in (Command.BACK, Command.LOG)}
        self._shortcuts = {key: action for key, (_, action) in keys.items()}
        buttons = [
            Button(label, Rect(CANVAS.centerx + 3 + 66 * (2 * n - len(keys)), 334, 126, 21), label, action)
            for n, (label, action) in enumerate(keys.values())
        ]
        self.form = Form(lambda: buttons)

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Command) and intent in self._shortcuts:
            self._shortcuts[intent]()
        # The presses that were skipping the end of the battle must not start another.
        elif isinstance(intent, Pointed) or (self._age >= _SPIN_SECONDS and intent is not Command.PASS):
            self.form.handle(intent)

    def resume(self) -> None:
        if self._next is not None:
            self._after_awards(self._next)

    def _after_awards(self, action: Callable[[], None]) -> None:
        self._next = action
        if self.payouts:
            self.stack.push(AwardsScene(self.stack, self._book, self.payouts.pop(0)))
        else:
            action()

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
