"""The intermission."""

from collections.abc import Callable, Sequence
from functools import partial

from game.scenes.codex.scene import CodexScene
from game.scenes.commands import CommandsScene
from game.scenes.menu import MenuScene, QuestionScene
from game.scenes.settings.scene import SettingsScene
from game.scenes.stack import SceneStack
from game.ui.bindings import with_keys
from game.ui.widgets import Button, Widget

_OWN_ROWS = 6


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
        rows = max(len(actions) + 1, _OWN_ROWS)
        super().__init__(stack, "INTERMISSION", rows, width=500, columns=2, hint_lines=1)

    def widgets(self) -> Sequence[Widget]:
        stack, controls = self.stack, with_keys(self._controls)
        own: dict[str, tuple[str, Callable[[], None], str]] = {
            "codex": ("Codex ({CODEX})", self._open_codex, "Every rule, and the options in force."),
            "settings": (
                "Settings",
                lambda: stack.push(SettingsScene(stack)),
                "Sound, speeds, comfort and keys.",
            ),
            "controls": ("Controls", partial(self._ask, "CONTROLS", controls, {}), ""),
            "commands": (
                "Commands ({COMMANDS})",
                partial(self._close_and, lambda: stack.push(CommandsScene(stack))),
                "A hint, the threats, and everything else that has a key.",
            ),
            "restart": ("Start again", self._ask_to_restart, ""),
            "leave": ("Leave", self._leave, "Continue will bring you back."),
        }
        return [
            Button("resume", self.slot(0), "Back to the game", self.close),
            *(
                Button(label, self.slot(1 + n), with_keys(label), partial(self._close_and, action))
                for n, (label, action) in enumerate(self._actions.items())
            ),
            *(
                Button(name, self.slot(self._rows + n), with_keys(label), action, hint=hint)
                for n, (name, (label, action, hint)) in enumerate(own.items())
            ),
        ]

    def _open_codex(self) -> None:
        self.stack.push(CodexScene(self.stack))

    def _close_and(self, action: Callable[[], None]) -> None:
        self.close()
        action()

    def _ask_to_restart(self) -> None:
        self._ask("FROM THE TOP?", "The same line-up, with new dice.", {"Start again": self._restart})

    def _ask(self, title: str, text: str, answers: dict[str, Callable[[], None]]) -> None:
        self.stack.push(QuestionScene(self.stack, title, text, answers))
