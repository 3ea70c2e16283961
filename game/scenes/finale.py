"""What every game's closing screen does alike."""

from collections.abc import Callable, Mapping

from game.audio.cues import Music
from game.scenes.stack import Scene, SceneStack
from game.ui.form import Form
from game.ui.intents import Command, Intent, Pointed
from game.ui.widgets import button_row

ARRIVAL_SECONDS = 0.8


class FinaleScene(Scene):
    music = Music.RESULT

    def __init__(
        self,
        stack: SceneStack,
        actions: dict[str, Callable[[], None]],
        shortcuts: Mapping[Command, Callable[[], None]],
        button_width: int,
    ) -> None:
        super().__init__(stack)
        self._age, self._shortcuts = 0.0, shortcuts
        buttons = button_row(actions, shortcuts, button_width)
        self.form = Form(lambda: buttons)

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Command) and intent in self._shortcuts:
            self._shortcuts[intent]()
        # The presses that were skipping the end of the match must not start another.
        elif isinstance(intent, Pointed) or (self._age >= ARRIVAL_SECONDS and intent is not Command.PASS):
            self.form.handle(intent)

    def update(self, dt: float) -> None:
        self._age += dt
