"""A game's optional rules, each with what it does."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.rules.codex import look_up
from game.rules.rulebook import Setting
from game.scenes.menu import MenuScene
from game.scenes.stack import SceneStack
from game.ui.widgets import Button, Chooser, Widget


class OptionalRulesScene(MenuScene):
    def __init__(
        self,
        stack: SceneStack,
        settings: Sequence[Setting],
        options: Mapping[str, str],
        changed: Callable[[dict[str, str]], None],
    ) -> None:
        self._settings, self._options, self._changed = settings, dict(options), changed
        count = len(settings) + 1
        columns = -(-count // 10)
        width = 400 if columns == 1 else 632
        super().__init__(
            stack, "OPTIONAL RULES", -(-count // columns), width=width, columns=columns, hint_lines=5
        )

    def widgets(self) -> Sequence[Widget]:
        choosers = [
            Chooser(
                setting.name,
                self.slot(n),
                setting.values,
                self._options.get(setting.name, setting.values[0]),
                partial(self._set, setting),
                lambda value: value.replace("_", " ").capitalize(),
                setting.label,
                sideways=self._columns == 1,
                hint=look_up(setting.rule).text,
                rule=setting.rule,
            )
            for n, setting in enumerate(self._settings)
        ]
        return [*choosers, Button("done", self.slot(len(choosers)), "Done", self.close)]

    def _set(self, setting: Setting, value: str) -> None:
        self._options[setting.name] = value
        if value == setting.values[0]:
            del self._options[setting.name]
        self._changed(dict(self._options))
