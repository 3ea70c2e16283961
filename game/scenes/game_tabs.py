"""A tab for each game, along the heading of a screen."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from pygame import Rect, Surface

from game.art.lettering import measure, write_to_fit
from game.art.palette import CREAM, DIM, EDGE, GOLD, INK
from game.rules.rulebook import Game
from game.ui.panels import WARM, draw_panel
from game.ui.widgets import Button
from game.ui.window import CANVAS


@dataclass
class Tab(Button):
    chosen: bool = False

    def draw(self, canvas: Surface, focused: bool) -> None:
        draw_panel(canvas, self.box, WARM if self.chosen else INK, GOLD if focused else EDGE)
        write_to_fit(
            canvas, self.label, self.box, GOLD if self.chosen else CREAM if focused else DIM, "centre"
        )
        if self.chosen:
            canvas.fill(GOLD, (self.box.x, self.box.bottom - 2, self.box.width, 2))


def game_tabs(games: Iterable[Game[Any]], chosen: str, choose: Callable[[str], None]) -> Iterator[Tab]:
    widths = [(game, measure(game.title) + 22) for game in games]
    left = CANVAS.right - 2 - sum(width + 2 for _, width in widths)
    for game, width in widths:
        box, about = Rect(left, 2, width, 20), f"{game.blurb} {game.stand_in}".strip()
        yield Tab(game.id, box, game.title, partial(choose, game.id), game.id == chosen, hint=about)
        left += width + 2
