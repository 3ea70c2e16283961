"""The lab in mid-battle, for a monster that grows or comes out of a cocoon."""

from collections.abc import Callable

from msgspec.structs import replace
from pygame import Rect, Surface

from game.art.palette import GREEN, INK
from game.art.showcase import draw_showcase
from game.rules.aims import Rebuild
from game.rules.blueprints import Edit
from game.rules.rulebook import Rulebook, Sheet
from game.scenes.figure_panel import draw_figure_panel
from game.scenes.forms import FormScene
from game.scenes.lab.bench import Bench, draw_advice
from game.scenes.lab.layout import LOOKS, SPARRING, STAND
from game.scenes.stack import SceneStack
from game.ui.form import Form
from game.ui.panels import draw_heading
from game.ui.widgets import Button, Widget


class RebuildScene(FormScene):
    def __init__(
        self, stack: SceneStack, book: Rulebook, sheet: Sheet, aim: Rebuild, done: Callable[[str], None]
    ) -> None:
        super().__init__(stack)
        self._book, self._sheet, self._aim, self._done = book, sheet, aim, done
        self.build, self._notice, self._seconds = aim.build, "", 0.0
        self._bench = Bench(stack, aim.blueprint, lambda: self.build, self._apply)
        self.form = Form(self._widgets)

    def update(self, dt: float) -> None:
        self._seconds += dt

    def draw(self, canvas: Surface) -> None:
        sheet = replace(self._sheet, builds={self._book.id: self.build})
        appearance, card = self._book.appearance(sheet), self._book.sheet_card(sheet)
        canvas.fill(INK)
        draw_heading(canvas, "METAMORPHOSIS", sheet.name)
        draw_showcase(canvas, STAND, appearance, self._seconds)
        draw_figure_panel(
            canvas, Rect(SPARRING.topleft, (SPARRING.width, 49)), sheet.name, appearance, card, GREEN
        )
        self._bench.draw(canvas, legal=True)
        self.form.draw(canvas)
        draw_advice(canvas, self.form.focused, self._notice)

    def _widgets(self) -> list[Widget]:
        illegal, size = " ".join(self._aim.faults(self.build)), (LOOKS.width, 28)
        return [
            *self._bench.scores(),
            *self._bench.powers(),
            Button(
                "done",
                Rect(LOOKS.topleft, size),
                "Become this",
                self._finish,
                refusal=illegal,
                topic="Become this",
                hint="The battle goes on with this build.",
            ),
            Button(
                "back",
                Rect((LOOKS.x, LOOKS.bottom - size[1]), size),
                "Look at the table",
                self.close,
                topic="Look at the table",
                hint="Nothing is decided yet.",
            ),
        ]

    def _apply(self, edit: Edit) -> None:
        self._notice, self.build = edit.refusal, self.build if edit.refusal else edit.build

    def _finish(self) -> None:
        self.close()
        self._done(self._aim.value_of(self.build))
