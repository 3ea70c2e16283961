"""Every command with its key or button, to read or to pick from."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.scenes.menu import MenuScene
from game.scenes.stack import SceneStack
from game.ui.bindings import BINDINGS, key_name, with_keys
from game.ui.command_labels import DOING
from game.ui.intents import Command, Intent, Numbered
from game.ui.pad_buttons import SHIFT
from game.ui.widgets import Button, Shortcut, Widget

_COLUMNS = 3
_ROWS = -(-(len(DOING) + 1) // _COLUMNS)
_NUMBERS = range(1, 10)


class CommandsScene(MenuScene):
    def __init__(self, stack: SceneStack) -> None:
        super().__init__(stack, "COMMANDS", _ROWS + 1, width=600, columns=_COLUMNS, hint_lines=2)

    def widgets(self) -> Sequence[Widget]:
        labels = {Command.BACK: "Back, or pause", **DOING}
        widgets: list[Widget] = []
        for n, (command, label) in enumerate(labels.items()):
            box = self.slot(n + n // _ROWS)
            widgets.append(
                Shortcut(command.name, box, label, partial(self._pick, command), key_name(command))
            )
        row, pitch = self.slot(_ROWS), (self.box.width - 12) // len(_NUMBERS)
        for number in _NUMBERS:
            box = Rect(row.x + (number - 1) * pitch, row.y, pitch - 4, row.height)
            widgets.append(Button(str(number), box, str(number), partial(self._pick, Numbered(number))))
        return widgets

    def hint(self) -> str:
        shift = f" For those with {SHIFT}, hold the left trigger." * BINDINGS.on_pad
        return (
            with_keys("{ARROWS}: move. {CONFIRM}: confirm. {PAN}: look round. The numbers pick a card.")
            + shift
        )

    def handle(self, intent: Intent) -> None:
        if intent is Command.COMMANDS:
            self.close()
        else:
            super().handle(intent)

    def _pick(self, intent: Intent) -> None:
        self.close()
        self.stack.obey(intent)
