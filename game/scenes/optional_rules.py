"""A game's optional rules, each with what it does."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from game.rules.codex import look_up
from game.rules.rulebook import Game, Preset, Setting
from game.scenes.menu import MenuScene
from game.scenes.stack import SceneStack
from game.ui.widgets import Button, Chooser, Widget


class OptionalRulesScene(MenuScene):
    def __init__(
        self,
        stack: SceneStack,
        game: Game[Any],
        options: Mapping[str, str],
        changed: Callable[[dict[str, str]], None],
    ) -> None:
        self._settings, self._presets = game.settings, game.presets
        self._options, self._changed = dict(options), changed
        count = len(game.settings) + len(game.presets) + 1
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
        presets = [
            Button(
                preset.name,
                self.slot(len(choosers) + n),
                f"Use the {preset.label} preset",
                partial(self._adopt, preset),
                hint=look_up(preset.rule).text,
                rule=preset.rule,
            )
            for n, preset in enumerate(self._presets)
        ]
        return [
            *choosers,
            *presets,
            Button("done", self.slot(len(choosers) + len(presets)), "Done", self.close),
        ]

    def _adopt(self, preset: Preset) -> None:
        self._options.update(preset.options)
        self._changed(dict(self._options))

    def _set(self, setting: Setting, value: str) -> None:
        self._options[setting.name] = value
        if value == setting.values[0]:
            del self._options[setting.name]
        self._changed(dict(self._options))
