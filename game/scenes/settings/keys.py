"""Choosing a key for each command."""

from collections.abc import Sequence
from functools import partial

from game.scenes.menu import MenuScene
from game.scenes.stack import SceneStack
from game.ui.bindings import BINDINGS, with_keys
from game.ui.command_labels import LABELS
from game.ui.intents import Clicked, Command, Intent, Keyed
from game.ui.keys import FIXED, command_word, key_label, why_not_bound
from game.ui.pad_buttons import BUTTON_NAMES
from game.ui.widgets import Button, Shortcut, Widget

_COLUMNS = 3
_ROWS = -(-(len(LABELS) + 2) // _COLUMNS)


class KeysScene(MenuScene):
    def __init__(self, stack: SceneStack) -> None:
        self._asking: Command | None = None
        self._news = ""
        super().__init__(stack, "KEYS", _ROWS, width=620, columns=_COLUMNS, hint_lines=2)

    def widgets(self) -> Sequence[Widget]:
        shortcuts = [
            Shortcut(
                command.name,
                self.slot(n),
                label,
                partial(self._ask, command),
                "?" if command is self._asking else key_label(BINDINGS.keys[command]) or "None",
                hint=_about(command),
            )
            for n, (command, label) in enumerate(LABELS.items())
        ]
        return [
            *shortcuts,
            Button("reset", self.slot(len(LABELS)), "Usual keys", partial(self._choose, {})),
            Button("done", self.slot(len(LABELS) + 1), "Done", self.close),
        ]

    def hint(self) -> str:
        if self._asking is None:
            return self._news or super().hint()
        return f"{self._news} Press a key for {LABELS[self._asking]}. {with_keys('{BACK} cancels.')}"

    def handle(self, intent: Intent) -> None:
        if self._asking is None:
            focus = self.form.focus
            super().handle(intent)
            self._news = self._news if focus == self.form.focus else ""
        elif isinstance(intent, Keyed):
            self._bind(self._asking, intent.key)
        elif intent is Command.BACK or isinstance(intent, Clicked):
            self._ask(None)
        self.form.refresh()

    def _ask(self, command: Command | None) -> None:
        self._asking, self.listening, self._news = command, command is not None, ""

    def _bind(self, command: Command, key: str) -> None:
        if refusal := why_not_bound(key, command):
            self._news = refusal
            return
        chosen = {**self.stack.preferences.keys, command_word(command): key}
        old, owner = BINDINGS.keys[command], BINDINGS.commands.get(key, command)
        if owner is not command:
            chosen.pop(command_word(owner), None)
            if old and old not in FIXED:
                chosen[command_word(owner)] = old
        self._choose(chosen)
        self._ask(None)
        if owner is not command:
            self._news = f"That was the key for {LABELS[owner]}, which now has "
            self._news += f"{key_label(BINDINGS.keys[owner]) or 'none'}."

    def _choose(self, keys: dict[str, str]) -> None:
        self.stack.preferences.keys = keys
        self.stack.apply_preferences()


def _about(command: Command) -> str:
    always = "".join(
        f" {key_label(key)} always does it too." for key, each in FIXED.items() if each is command
    )
    return f"Pick it, then press its new key.{always} On a pad: {BUTTON_NAMES[command]}."
