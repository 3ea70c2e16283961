"""Every monster, the user's own first: to pick one, or to make, copy, edit and delete them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace
from pygame import Rect, Surface

from game.art.lettering import Face, write, write_paragraph
from game.art.monsters import portrait
from game.art.palette import CREAM, DIM, GOLD, GREEN, INK, RED
from game.art.showcase import draw_showcase
from game.engine.dice import Dice
from game.errors import InputError
from game.rules.rulebook import Rulebook, Sheet
from game.scenes.figure_panel import draw_figure_panel
from game.scenes.forms import PagedScene
from game.scenes.lab.builder import BuilderScene, invent_monster
from game.scenes.menu import QuestionScene
from game.scenes.stack import SceneStack
from game.storage.lineup import fresh_seed
from game.storage.monsters import Unreadable, delete_monster, own_monsters, stock_sheets
from game.storage.sheets import Filed
from game.ui.form import Form
from game.ui.panels import draw_heading, draw_panel
from game.ui.widgets import Button, Widget

_COLUMNS, _ROWS = 6, 3
_STAND = Rect(432, 28, 204, 204)
_ABOUT = Rect(4, 236, 632, 92)

Entry = Filed | Unreadable | None  # None stands for a new monster


@dataclass
class _Tile(Button):
    entry: Entry = None
    book: Rulebook | None = None

    def draw(self, canvas: Surface, focused: bool) -> None:
        Widget.draw(self, canvas, focused)
        box, entry = self.box, self.entry
        if isinstance(entry, Filed) and self.book is not None and self.book.id in entry.sheet.builds:
            canvas.blit(portrait(self.book.appearance(entry.sheet), (box.width - 4, 52)), box.move(2, 2))
        else:
            sign, colour = ("+", GOLD) if entry is None else ("?", RED)
            write(canvas, sign, (box.centerx, box.y + 18), colour, Face.LARGE, align="centre")
        if isinstance(entry, Filed) and entry.path is not None:
            write(canvas, "YOURS", (box.x + 3, box.y + 3), GREEN, Face.SMALL, outline=INK)
        at = (box.centerx + 1, box.bottom - 9)
        write(
            canvas,
            self.label.upper(),
            at,
            GOLD if focused else CREAM,
            Face.SMALL,
            align="centre",
            width=box.width - 4,
        )


class RosterScene(PagedScene[Entry]):
    page_size = _COLUMNS * _ROWS

    def __init__(
        self,
        stack: SceneStack,
        book: Rulebook,
        title: str = "MONSTER LAB",
        pick: Callable[[Filed], None] | None = None,
        picked: Sheet | None = None,
    ) -> None:
        super().__init__(stack)
        self._book, self._title, self._pick = book, title, pick
        self.entries, self._seconds = self.read(), 0.0
        sheets = [entry.sheet if isinstance(entry, Filed) else entry for entry in self.entries]
        first = sheets.index(picked) if picked and picked in sheets else int(pick is not None)
        self.page, tile = divmod(first, self.page_size)
        self.form = Form(lambda: list(self._widgets()), focus=f"tile-{tile}")

    def update(self, dt: float) -> None:
        self._seconds += dt

    def draw(self, canvas: Surface) -> None:
        canvas.fill(INK)
        draw_heading(canvas, self._title, f"{self._book.title} rules")
        self.form.draw(canvas)
        draw_panel(canvas, _STAND)
        draw_panel(canvas, _ABOUT)
        tile, text = self.form.focused, _ABOUT.inflate(-14, -14)
        entry = tile.entry if isinstance(tile, _Tile) else None
        if not isinstance(entry, Filed) or self._book.id not in entry.sheet.builds:
            write_paragraph(canvas, tile.hint, text, RED if isinstance(entry, Unreadable) else CREAM)
            return
        sheet, book = entry.sheet, self._book
        card, panel = book.sheet_card(sheet), Rect(text.x - 2, text.y - 2, 170, 49)
        draw_showcase(canvas, _STAND, book.appearance(sheet), self._seconds)
        draw_figure_panel(canvas, panel, sheet.name, book.appearance(sheet), card, GREEN)
        write_paragraph(
            canvas,
            book.record(sheet.builds[book.id]),
            Rect(text.x, panel.bottom + 5, 168, 26),
            DIM,
            Face.SMALL,
        )
        beside = Rect(panel.right + 8, text.y, text.right - panel.right - 8, 40)
        y = write_paragraph(canvas, ", ".join(tag.label for tag in card.powers) or "No powers", beside, GOLD)
        write_paragraph(canvas, sheet.story, Rect(beside.x, y + 4, beside.width, text.bottom - y - 4), DIM)

    def read(self) -> list[Entry]:
        good, bad = own_monsters()
        return [None, *good, *bad, *map(Filed, stock_sheets(self._book.id).values())]

    def _widgets(self) -> Iterator[Widget]:
        for n, entry in enumerate(self.on_page):
            row, column = divmod(n, _COLUMNS)
            box = Rect(4 + 71 * column, 28 + 69 * row, 69, 66)
            if isinstance(entry, Filed):
                label, hint = entry.sheet.name, f"{entry.sheet.name} has no {self._book.title} build yet."
            else:
                label, hint = (
                    (entry.path.stem, entry.reason) if entry else ("New", "Build a monster of your own.")
                )
            yield _Tile(f"tile-{n}", box, label, partial(self._open, entry), entry, self._book, hint=hint)
        yield from self.footer()

    def _open(self, entry: Entry) -> None:
        if entry is None:
            sheet = invent_monster(self._book)
            self._edit(
                Filed(replace(sheet, builds={self._book.id: self._book.blank_build(Dice(fresh_seed()))}))
            )
        elif isinstance(entry, Unreadable):
            self._ask("THIS SHEET CANNOT BE READ", f"{entry.reason} It is in {entry.path.parent}.", {})
        elif self._book.id not in entry.sheet.builds:
            self._edit(entry)
        elif self._pick is not None:
            self._pick(entry)
        elif entry.path is None:
            self._copy(entry)
        else:
            actions = {"Edit": self._edit, "Copy": self._copy, "Delete": self._ask_to_delete}
            text = "A copy starts with no career."
            self._ask(entry.sheet.name, text, {label: partial(act, entry) for label, act in actions.items()})

    def _edit(self, filed: Filed) -> None:
        self.stack.push(BuilderScene(self.stack, self._book, filed))

    def _copy(self, filed: Filed) -> None:
        builds = {**filed.sheet.builds, self._book.id: self._book.reborn(filed.sheet.builds[self._book.id])}
        self._edit(Filed(replace(filed.sheet, builds=builds)))

    def _ask_to_delete(self, filed: Filed) -> None:
        text = "Its sheet will be moved to the folder called old, beside the others."
        self._ask(f"Delete {filed.sheet.name}?", text, {"Delete it": partial(self._delete, filed)})

    def _delete(self, filed: Filed) -> None:
        assert filed.path is not None
        try:
            delete_monster(filed.path)
        except InputError as error:
            self._ask("NOT DELETED", str(error), {})
        self.resume()

    def _ask(self, title: str, text: str, answers: dict[str, Callable[[], None]]) -> None:
        self.stack.push(QuestionScene(self.stack, title, text, answers))
