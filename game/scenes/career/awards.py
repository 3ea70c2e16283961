"""What one monster takes home from a battle."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.art.lettering import wrapped, write, write_paragraph
from game.art.palette import CREAM, DIM, GOLD, GREEN, RED
from game.art.showcase import draw_showcase
from game.rules.codex import look_up
from game.rules.rulebook import Rulebook
from game.scenes.menu import MenuScene
from game.scenes.stack import SceneStack
from game.storage.careers import Payout
from game.ui.widgets import Button, Widget

_ROWS = 11
_LINES_A_SECOND = 5


class AwardsScene(MenuScene):
    def __init__(self, stack: SceneStack, book: Rulebook, payout: Payout) -> None:
        self._book, self.payout, self._seconds = book, payout, 0.0
        super().__init__(stack, f"{payout.sheet.name.upper()}'S TAKINGS", _ROWS, width=500)

    def widgets(self) -> Sequence[Widget]:
        return [Button("done", self.slot(_ROWS - 1), "Carry on", self.close)]

    def update(self, dt: float) -> None:
        self._seconds += dt

    def draw(self, canvas: Surface) -> None:
        super().draw(canvas)
        sheet, awards, trouble = self.payout
        room = self.slot(0).union(self.slot(_ROWS - 2))
        stand, ledger = room.move_to(width=190), Rect(room.x + 200, room.y + 2, room.width - 202, room.height)
        roar = self._seconds - len(awards) / _LINES_A_SECOND
        draw_showcase(
            canvas, stand, self._book.appearance(sheet), self._seconds, roar if 0 < roar < 1 else None
        )
        write_paragraph(canvas, trouble, ledger, RED)
        pitch = min(16, (ledger.height - 34) // max(1, len(awards)))
        self._explain(canvas, ledger.move_to(height=ledger.height - 34), pitch * len(awards) + 8)
        for row, award in enumerate(awards[: int(self._seconds * _LINES_A_SECOND)]):
            y = ledger.y + row * pitch
            write(
                canvas, award.label, (ledger.x, y), CREAM if award.points else GOLD, width=ledger.width - 30
            )
            if award.points:
                colour = GREEN if award.points > 0 else RED
                write(canvas, f"{award.points:+}", (ledger.right, y), colour, align="right")
        standing = Rect(ledger.x, ledger.bottom - 30, ledger.width, 30)
        write_paragraph(canvas, self._book.record(sheet.builds[self._book.id]), standing, GOLD)

    def _explain(self, canvas: Surface, room: Rect, taken: int) -> None:
        """Say what the points are, if the ledger leaves room."""
        kept = self._book.sheet_card(self.payout.sheet).points
        if self.payout.awards and (gauge := next((each for each in kept if each.label == "MP"), None)):
            text = look_up(gauge.rule).text
            if taken + 14 * len(wrapped(text, room.width)) <= room.height:
                write_paragraph(canvas, text, room.move(0, taken).clip(room), DIM)
