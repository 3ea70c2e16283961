"""A box of widgets over whatever screen is beneath."""

from collections.abc import Callable, Sequence

from pygame import Rect, Surface

from game.art.lettering import wrapped, write, write_paragraph
from game.art.palette import CREAM, DIM, GOLD, INK, RED
from game.scenes.forms import FormScene
from game.scenes.stack import SceneStack
from game.scenes.wording import without_rule_ids
from game.ui.form import Form
from game.ui.panels import dim, draw_panel
from game.ui.widgets import Button, Widget
from game.ui.window import CANVAS

_ROW = 21


class MenuScene(FormScene):
    opaque = False
    asks = False  # its text is to be read first, so it goes above the widgets

    def __init__(
        self,
        stack: SceneStack,
        title: str,
        rows: int,
        *,
        width: int = 280,
        columns: int = 1,
        hint_lines: int = 0,
    ) -> None:
        super().__init__(stack)
        self.title, self._rows, self._columns = title, rows, columns
        self.box = Rect(0, 0, width, 32 + rows * _ROW + (hint_lines * 14 + 4 if hint_lines else 0))
        self.box.center = CANVAS.center
        self.form = Form(self.widgets)

    def widgets(self) -> Sequence[Widget]:
        raise NotImplementedError

    def slot(self, place: int) -> Rect:
        column, row = divmod(place, self._rows)
        pitch = (self.box.width - 12) // self._columns
        top = self.box.bottom - 6 - self._rows * _ROW if self.asks else self.box.y + 26
        return Rect(self.box.x + 8 + column * pitch, top + row * _ROW, pitch - 4, _ROW - 2)

    def hint(self) -> str:
        return self.form.focused.hint

    def draw(self, canvas: Surface) -> None:
        dim(canvas)
        draw_panel(canvas, self.box, INK, GOLD)
        write(
            canvas,
            self.title,
            (self.box.centerx, self.box.y + 9),
            GOLD,
            align="centre",
            width=self.box.width - 12,
        )
        self.form.draw(canvas)
        top = self.box.y + 26 if self.asks else self.slot(self._rows - 1).bottom + 7
        room = Rect(self.box.x + 9, top, self.box.width - 18, self.box.height - 35 - self._rows * _ROW)
        refusal = without_rule_ids(self.form.focused.refusal)
        if room.height > 10:
            write_paragraph(
                canvas, refusal or self.hint(), room, RED if refusal else CREAM if self.asks else DIM
            )


class QuestionScene(MenuScene):
    """Asks before something that cannot be taken back. With no answers, it only tells."""

    asks = True

    def __init__(
        self, stack: SceneStack, title: str, text: str, answers: dict[str, Callable[[], None]]
    ) -> None:
        self._text, self._answers = text, answers
        lines = min(14, len(wrapped(text, 362)))
        super().__init__(stack, title, len(answers) + 1, width=380, hint_lines=lines)

    def hint(self) -> str:
        return self._text

    def widgets(self) -> Sequence[Widget]:
        def answering(action: Callable[[], None]) -> Callable[[], None]:
            def answer() -> None:
                self.close()
                action()

            return answer

        answers = {label: answering(action) for label, action in self._answers.items()}
        answers["Cancel" if answers else "OK"] = self.close
        return [
            Button(label, self.slot(n), label, action) for n, (label, action) in enumerate(answers.items())
        ]
