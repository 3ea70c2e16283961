"""The intermission."""

from collections.abc import Callable, Sequence
from functools import partial

from game.scenes.menu import MenuScene, QuestionScene
from game.scenes.stack import SceneStack, Speed
from game.ui.widgets import Button, Chooser, Widget

_ROWS = 6


class PauseScene(MenuScene):
    def __init__(
        self,
        stack: SceneStack,
        actions: dict[str, Callable[[], None]],
        controls: str,
        restart: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        self._actions, self._controls, self._restart, self._leave = actions, controls, restart, leave
        super().__init__(stack, "INTERMISSION", _ROWS, width=500, columns=2, hint_lines=1)

    def widgets(self) -> Sequence[Widget]:
        preferences = self.stack.preferences
        speeds = (("human_speed", "Your speed"), ("computer_speed", "Computer speed"))
        return [
            Button("resume", self.slot(0), "Back to the game", self.close),
            *(
                Button(label, self.slot(1 + n), label, partial(self._close_and, action))
                for n, (label, action) in enumerate(self._actions.items())
            ),
            *(
                Chooser(
                    name,
                    self.slot(_ROWS + n),
                    list(Speed),
                    getattr(preferences, name),
                    partial(setattr, preferences, name),
                    lambda speed: speed.name.title(),
                    label,
                    sideways=False,
                )
                for n, (name, label) in enumerate(speeds)
            ),
            Chooser(
                "shake",
                self.slot(_ROWS + 2),
                (True, False),
                preferences.shake,
                partial(setattr, preferences, "shake"),
                lambda on: "On" if on else "Off",
                "Screen shake",
                sideways=False,
            ),
            Button(
                "controls",
                self.slot(_ROWS + 3),
                "Controls",
                partial(self._ask, "CONTROLS", self._controls, {}),
            ),
            Button("restart", self.slot(_ROWS + 4), "Start again", self._ask_to_restart),
            Button("leave", self.slot(_ROWS + 5), "Leave", self._leave, hint="Continue will bring you back."),
        ]

    def _close_and(self, action: Callable[[], None]) -> None:
        self.close()
        action()

    def _ask_to_restart(self) -> None:
        self._ask("FROM THE TOP?", "The same line-up, with new dice.", {"Start again": self._restart})

    def _ask(self, title: str, text: str, answers: dict[str, Callable[[], None]]) -> None:
        self.stack.push(QuestionScene(self.stack, title, text, answers))
