"""Each side's luck."""

from collections.abc import Sequence
from typing import Any

from pygame import Rect, Surface

from game.art.lettering import Face, write
from game.art.palette import CREAM, DIM, EMPTY, FAINT, Colour
from game.engine.requests import Event
from game.engine.world import World
from game.rules.counting import counted
from game.rules.luck import Luck, ledgers
from game.scenes.menu import MenuScene
from game.scenes.stack import SceneStack
from game.storage.lineup import Lineup
from game.ui.widgets import Button, Widget

_FOOTNOTE = (
    "Everybody rolls the same fair dice. They are part of a save, so reloading repeats the same rolls."
)


def verdict(luck: Luck) -> str:
    tail = min(luck.rank, 1 - luck.rank)
    if tail > 0.25:
        return "about usual"
    odds = f"1 game in {round(1 / tail)}" if tail > 0.001 else "under 1 game in 1000"
    return f"this {'high' if luck.rank > 0.5 else 'low'} in {odds}"


class LedgerScene(MenuScene):
    def __init__(
        self,
        stack: SceneStack,
        lineup: Lineup[Any],
        world: World,
        log: Sequence[Event],
        colours: Sequence[Colour],
    ) -> None:
        self._colours = colours
        self.ledgers = ledgers(world, log)
        self._names = {
            team: " and ".join(seat.sheet.name for seat in lineup.seats if seat.team == team)
            for team in self.ledgers
        }
        super().__init__(stack, "WHO HAS THE LUCK?", 2 * len(self.ledgers) + 1, width=560, hint_lines=2)

    def widgets(self) -> Sequence[Widget]:
        return [Button("close", self.slot(self._rows - 1), "Close", self.close, hint=_FOOTNOTE)]

    def draw(self, canvas: Surface) -> None:
        super().draw(canvas)
        for place, (team, ledger) in enumerate(self.ledgers.items()):
            row, colour = self.slot(2 * place), self._colours[team % len(self._colours)]
            write(canvas, self._names[team], (row.x, row.y + 2), colour, width=112)
            lines = [(unit, luck) for unit, luck in zip(("successes", "pips"), ledger, strict=True) if luck]
            if not lines:
                write(canvas, "No dice yet", (row.x + 118, row.y + 2), FAINT)
            for line, (unit, luck) in enumerate(lines):
                _draw_luck(
                    canvas, Rect(row.x + 118, row.y + 18 * line, row.width - 118, 16), unit, luck, colour
                )


def _draw_luck(canvas: Surface, row: Rect, unit: str, luck: Luck, colour: Colour) -> None:
    facts = f"{luck.got} {unit} from {counted(luck.dice, 'die')}; {luck.expected:.1f} expected"
    write(canvas, facts, (row.x, row.y + 2), CREAM, width=row.width - 130)
    scale = Rect(row.right - 122, row.y + 1, 121, 5)
    canvas.fill(EMPTY, scale)
    left, right = sorted((scale.centerx, scale.x + round(luck.rank * (scale.width - 1))))
    canvas.fill(colour, (left, scale.y, right - left + 1, scale.height))
    canvas.fill(CREAM, (scale.centerx, scale.y - 1, 1, scale.height + 2))
    write(canvas, verdict(luck).upper(), (scale.centerx, scale.bottom + 3), DIM, Face.SMALL, align="centre")
