"""A card or two, the first time that a game is played."""

import tomllib
from collections.abc import Sequence
from functools import cache

from game.paths import ASSETS
from game.scenes.menu import MenuScene
from game.scenes.stack import SceneStack
from game.ui.bindings import with_keys
from game.ui.widgets import Button, Widget


@cache
def tips() -> dict[str, list[dict[str, str]]]:
    return tomllib.loads((ASSETS / "tips.toml").read_text("utf-8"))


class TipsScene(MenuScene):
    asks = True

    def __init__(self, stack: SceneStack, game: str) -> None:
        self._game, self._cards, self.place = game, tips()[game], 0
        super().__init__(stack, "", 1, width=420, hint_lines=5)

    def widgets(self) -> Sequence[Widget]:
        card, count = self._cards[self.place], len(self._cards)
        self.title = f"{card['title'].upper()} ({self.place + 1} of {count})"
        label = "Next" if self.place + 1 < count else "Play"
        return [Button("next", self.slot(0), label, self._turn, hint=with_keys(card["text"]))]

    def closed(self) -> None:
        self.stack.preferences.seen.add(self._game)
        self.stack.save_preferences()

    def _turn(self) -> None:
        if self.place + 1 < len(self._cards):
            self.place += 1
        else:
            self.close()


def offer_tips(stack: SceneStack, game: str, scenario: str) -> None:
    for name in (game, f"{game}/{scenario}"):
        if name in tips() and name not in stack.preferences.seen:
            stack.push(TipsScene(stack, name))
