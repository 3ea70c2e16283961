"""Every monster or force, the user's own first: to pick one, or to make, copy, edit and delete them."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace
from pygame import Rect, Surface

from game.art.figures import figure_portrait
from game.art.lettering import Face, write, write_paragraph
from game.art.palette import CREAM, DIM, GOLD, GREEN, INK, RED
from game.art.showcase import draw_empty_showcase, draw_showcase
from game.engine.dice import Dice
from game.errors import InputError
from game.rules.catalogue import MONSTER_GAMES
from game.rules.looks import Appearance
from game.rules.rulebook import Role, Rulebook, Sheet
from game.scenes.figure_panel import draw_figure_panel
from game.scenes.forms import PagedScene
from game.scenes.game_tabs import Tab, game_tabs
from game.scenes.lab.builder import BuilderScene, invent_monster
from game.scenes.lab.force_builder import ForceBuilderScene, blank_force
from game.scenes.menu import QuestionScene
from game.scenes.stack import SceneStack
from game.storage.casting import role_of
from game.storage.lineup import fresh_seed
from game.storage.monsters import FORCES, MONSTERS, Unreadable, delete_monster, own_sheets, stock_sheets
from game.storage.sheets import Filed, is_force
from game.ui.form import Form
from game.ui.panels import dim, draw_heading, draw_panel
from game.ui.widgets import Button, Widget

_COLUMNS, _ROWS = 6, 3
_TURN_SECONDS = 4
_STAND = Rect(432, 28, 204, 204)
_ABOUT = Rect(4, 236, 632, 92)

Entry = Filed | Unreadable | None  # None stands for a new monster


def _appearance_of(entry: Entry, book: Rulebook) -> Appearance | None:
    """As it looks in this game, or else in one that it plays."""
    if not isinstance(entry, Filed):
        return None
    books = (each for each in (book, *MONSTER_GAMES.values()) if each.id in entry.sheet.builds)
    return next((each.appearance(entry.sheet) for each in books), None)


@dataclass
class _Tile(Button):
    entry: Entry = None
    book: Rulebook | None = None

    def draw(self, canvas: Surface, focused: bool) -> None:
        Widget.draw(self, canvas, focused)
        box, entry = self.box, self.entry
        if isinstance(entry, Filed) and self.book and (appearance := _appearance_of(entry, self.book)):
            picture = canvas.blit(figure_portrait(appearance, (box.width - 4, 52), GREEN), box.move(2, 2))
            if self.book.id not in entry.sheet.builds:
                dim(canvas.subsurface(picture))
                write(
                    canvas,
                    "CONVERT",
                    (box.centerx, box.y + 44),
                    GOLD,
                    Face.SMALL,
                    align="centre",
                    outline=INK,
                )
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
        *,
        role: Role = Role.EITHER,
        books: Sequence[Rulebook] = (),
    ) -> None:
        """`books` are the games that the player may turn to."""
        super().__init__(stack)
        self.book, self._title, self._pick, self._role, self._books = book, title, pick, role, books
        self._forces = (role_of(book, picked) if picked else role) is Role.FORCE
        self.entries, self._seconds = self.read(), 0.0
        sheets = [entry.sheet if isinstance(entry, Filed) else entry for entry in self.entries]
        first = sheets.index(picked) if picked and picked in sheets else int(pick is not None)
        self.page, tile = divmod(first, self.page_size)
        self.form = Form(lambda: list(self._widgets()), focus=f"tile-{tile}")

    def update(self, dt: float) -> None:
        self._seconds += dt

    def draw(self, canvas: Surface) -> None:
        canvas.fill(INK)
        draw_heading(canvas, self._title, "" if self._books else f"{self.book.title} rules")
        self.form.draw(canvas)
        draw_panel(canvas, _ABOUT)
        tile, text = self.form.focused, _ABOUT.inflate(-14, -14)
        entry = tile.entry if isinstance(tile, _Tile) else None
        self._draw_stand(canvas, tile)
        if not isinstance(entry, Filed) or self.book.id not in entry.sheet.builds:
            write_paragraph(canvas, tile.hint, text, RED if isinstance(entry, Unreadable) else CREAM)
            return
        sheet, book = entry.sheet, self.book
        card, panel = book.sheet_card(sheet), Rect(text.x - 2, text.y - 2, 170, 49)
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

    def _draw_stand(self, canvas: Surface, focused: Widget) -> None:
        """With no tile in focus, the page's entries take turns."""
        entry = focused.entry if isinstance(focused, _Tile) else None
        if not isinstance(focused, _Tile) and (cast := [it for it in self.on_page if isinstance(it, Filed)]):
            entry = cast[int(self._seconds / _TURN_SECONDS) % len(cast)]
        if (appearance := _appearance_of(entry, self.book)) is not None:
            draw_showcase(canvas, _STAND, appearance, self._seconds)
            return
        draw_empty_showcase(canvas, _STAND)
        x, y = _STAND.centerx, _STAND.centery + 10 + round(2 * math.sin(2 * self._seconds))
        sign, colour = ("+", GOLD) if entry is None else ("?", RED)
        write(canvas, sign, (x, y), colour, Face.HUGE, align="centre", outline=INK)
        if entry is None:
            words = f"Your {'force' if self._forces else 'monster'} here"
            write(canvas, words, (x, _STAND.bottom - 16), align="centre", outline=INK)

    def read(self) -> list[Entry]:
        (own, _), game = own_sheets(), self.book.id
        _, bad = own_sheets(FORCES if self._forces else MONSTERS)
        # A monster can be taken into another game, and a force cannot.
        playing = (filed for filed in own if game in filed.sheet.builds or not is_force(filed.sheet))
        stock = sorted(stock_sheets(game).values(), key=lambda sheet: len(sheet.builds) < len(MONSTER_GAMES))
        return [None, *self._of_its_kind(playing), *bad, *self._of_its_kind(map(Filed, stock))]

    def _of_its_kind(self, files: Iterable[Filed]) -> list[Filed]:
        return [filed for filed in files if is_force(filed.sheet) == self._forces]

    def _turn_to(self, game: str, forces: bool | None = None) -> None:
        self.book, self.page = MONSTER_GAMES[game], 0
        self._forces = (self._forces if forces is None else forces) and self.book.muster is not None
        self.resume()

    def _widgets(self) -> Iterator[Widget]:
        for n, entry in enumerate(self.on_page):
            row, column = divmod(n, _COLUMNS)
            box = Rect(4 + 71 * column, 28 + 69 * row, 69, 66)
            if isinstance(entry, Filed):
                label, hint = (
                    entry.sheet.name,
                    f"{entry.sheet.name} has no {self.book.title} build yet. Press to start from one like "
                    "it.",
                )
            else:
                label, hint = (
                    (entry.path.stem, entry.reason)
                    if entry
                    else ("New", f"Build a {'force' if self._forces else 'monster'} of your own.")
                )
            yield _Tile(f"tile-{n}", box, label, partial(self._open, entry), entry, self.book, hint=hint)
        yield from self.footer()
        yield from game_tabs(self._books, self.book.id, self._turn_to)
        if self._role is Role.EITHER and self.book.muster is not None:
            for forces, label in enumerate(("Monsters", "Forces")):
                turn = partial(self._turn_to, self.book.id, bool(forces))
                yield Tab(label, Rect(190 + 104 * forces, 332, 100, 24), label, turn, forces == self._forces)

    def _open(self, entry: Entry) -> None:
        if entry is None and self._forces:
            self._edit(Filed(blank_force(self.book)))
        elif entry is None:
            sheet = invent_monster(self.book)
            self._edit(
                Filed(replace(sheet, builds={self.book.id: self.book.blank_build(Dice(fresh_seed()))}))
            )
        elif isinstance(entry, Unreadable):
            self._ask("THIS SHEET CANNOT BE READ", f"{entry.reason} It is in {entry.path.parent}.", {})
        elif self.book.id not in entry.sheet.builds:
            self._edit(entry)
        elif self._pick is not None:
            self._pick(entry)
        elif entry.path is None:
            self._copy(entry)
        else:
            actions = {"Edit": self._edit, "Copy": self._copy, "Delete": self._ask_to_delete}
            text = "A copy starts with no career." * (self.book.career_options is not None)
            self._ask(entry.sheet.name, text, {label: partial(act, entry) for label, act in actions.items()})

    def _edit(self, filed: Filed) -> None:
        self.stack.push((ForceBuilderScene if self._forces else BuilderScene)(self.stack, self.book, filed))

    def _copy(self, filed: Filed) -> None:
        builds = {**filed.sheet.builds, self.book.id: self.book.reborn(filed.sheet.builds[self.book.id])}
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
