"""What the builders of monsters and of forces do alike: undo, sparring, test fights, saving and leaving."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import Rect, Surface

from game.ai.players import HUMAN
from game.art.lettering import measure
from game.art.palette import GOLD, INK, RED
from game.errors import InputError
from game.rules.blueprints import Edit
from game.rules.rulebook import Rulebook, Sheet
from game.scenes.battle.scene import BattleScene
from game.scenes.keepsakes import save_poster
from game.scenes.lab.bench import draw_advice
from game.scenes.lab.layout import NAME, SPARRING, STAND
from game.scenes.lab.sparring import Sparring, bout_lineup, partners
from game.scenes.lab.sparring_panel import draw_sparring
from game.scenes.lab.trim import BarButton, Marquee
from game.scenes.menu import QuestionScene
from game.scenes.naming import NameScene
from game.scenes.stack import Scene, SceneStack
from game.scenes.wording import without_rule_ids
from game.storage.lineup import fresh_seed
from game.storage.monsters import save_monster
from game.storage.sheets import Filed
from game.ui.bindings import with_keys
from game.ui.form import Form
from game.ui.intents import Command, Intent, Pointed
from game.ui.panels import Line, Note, draw_heading
from game.ui.widgets import Widget
from game.ui.window import CANVAS

LONGEST_NAME = 20
_SHORTCUTS = {
    Command.AGAIN: "random",
    Command.TEST: "test",
    Command.ERASE: "undo",
    Command.UNDO: "undo",
    Command.BACK: "back",
}


class WorkshopScene(Scene):
    """A subclass makes `form`, from `widgets`, once it is ready to list its own."""

    form: Form

    def __init__(self, stack: SceneStack, book: Rulebook, filed: Filed, sheet: Sheet) -> None:
        super().__init__(stack)
        self.book, self._opened, self.sheet = book, filed, sheet
        self.faults: list[str] = []
        self.seconds = 0.0
        self._warnings: list[str] = []
        self._history: list[Sheet] = []
        self._notice = ""
        self.sparring = Sparring(book.id, partners(book, self.build))

    @property
    def title(self) -> str:
        raise NotImplementedError

    @property
    def set_in_its_ways(self) -> str:
        """Why it cannot be made anew, if it cannot."""
        return ""

    def own_widgets(self) -> Iterable[Widget]:
        raise NotImplementedError

    def draw_design(self, canvas: Surface) -> None:
        raise NotImplementedError

    def invent(self) -> Sheet:
        raise NotImplementedError

    @property
    def build(self) -> Any:
        return self.sheet.builds[self.book.id]

    def widgets(self) -> list[Widget]:
        self.faults, self._warnings = (
            [without_rule_ids(each) for each in found]
            for found in (self.book.faults(self.build), self.book.warnings(self.build))
        )
        rename = partial(self.ask_name, self.sheet.name, lambda name: self.change(name=name))
        return [
            *self._commands(),
            Marquee("name", NAME, self.sheet.name, rename, hint="Press to rename it.", topic=self.sheet.name),
            *self.own_widgets(),
        ]

    def ask_name(self, name: str, done: Callable[[str], None]) -> None:
        self.stack.push(NameScene(self.stack, "NAME IT", name, LONGEST_NAME, done))

    def change(self, **fields: Any) -> None:
        self._history.append(self.sheet)
        self.sheet = replace(self.sheet, **fields)
        self.form.refresh()

    def apply(self, edit: Edit) -> None:
        self._notice = edit.refusal
        if not edit.refusal:
            self.change(builds={**self.sheet.builds, self.book.id: edit.build})

    def handle(self, intent: Intent) -> None:
        if not isinstance(intent, Pointed):
            self._notice = ""
        if isinstance(intent, Command) and intent in _SHORTCUTS:
            widget = next(widget for widget in self.form.widgets if widget.id == _SHORTCUTS[intent])
            self._notice = widget.refusal
            if not widget.refusal:
                widget.press(None)
                self.form.refresh()
        else:
            self.form.handle(intent)

    def rule_at_hand(self) -> str:
        return self.form.focused.rule

    def may_close(self, close: Callable[[], None]) -> bool:
        if self._is_saved or not (self._history or self._opened.path):
            return True
        answers = {} if self.faults else {"Save it": lambda: close() if self._save() else None}
        text = f"{self.sheet.name} has changes that are not saved."
        text += f" It cannot be saved yet: {self.faults[0]}" if self.faults else ""
        self.stack.push(
            QuestionScene(self.stack, "LEAVE THE LAB?", text, {**answers, "Throw them away": close})
        )
        return False

    def rescue(self) -> str:
        if self._is_saved or not self._history:
            return ""
        return (
            f"The design is saved in {save_monster(replace(self._opened, sheet=self.sheet, path=None)).path}"
        )

    def resume(self) -> None:
        self.form.refresh()

    def closed(self) -> None:
        self.sparring.stop()

    def update(self, dt: float) -> None:
        self.seconds += dt
        self.sparring.try_out(None if self.faults else self.sheet)
        self.sparring.poll()

    def draw(self, canvas: Surface) -> None:
        canvas.fill(INK)
        draw_heading(canvas, self.title, self.book.title)
        self.draw_design(canvas)
        draw_sparring(canvas, SPARRING, self.book, self.sparring, legal=not self.faults)
        self.form.draw(canvas)
        if lines := [Line(fault, RED) for fault in self.faults] or [
            Line(each, GOLD) for each in self._warnings
        ]:
            note = Note(lines[:2], STAND.width - 8)
            note.box.midtop = STAND.centerx, NAME.bottom + 12
            note.draw(canvas)
        draw_advice(canvas, self.form.focused, self._notice)

    @property
    def _is_saved(self) -> bool:
        return self._opened.path is not None and self.sheet == self._opened.sheet

    def _commands(self) -> Iterator[Widget]:
        illegal, unchanged = " ".join(self.faults), "" if self._history else "Nothing has changed."
        poster = partial(save_poster, self.stack, self.book, self.sheet)
        commands: tuple[tuple[str, str, Callable[[], None], str, str], ...] = (
            (
                "random",
                "Random ({AGAIN})",
                self._randomise,
                self.set_in_its_ways,
                "A new design, all by lot.",
            ),
            ("undo", "Undo", self._undo, unchanged, "{UNDO} does this too."),
            (
                "test",
                "Test fight ({TEST})",
                self._test,
                illegal,
                "Fight a stock rival. Nothing is won or lost.",
            ),
            ("poster", "Poster", poster, illegal, "Save its poster and its sheet as a picture."),
            (
                "save",
                "Saved" if self._is_saved else "Save",
                self._save_and_stay,
                illegal,
                "Keep it as your own.",
            ),
            ("back", "Back", self._leave, "", "Leave the lab."),
        )
        widths = [min(104, max(50, measure(with_keys(label)) + 12)) for _, label, *_ in commands]
        left = CANVAS.right - 1 - sum(width + 3 for width in widths)
        for (name, label, action, refusal, hint), width in zip(commands, widths, strict=True):
            yield BarButton(
                name,
                Rect(left, 2, width, 19),
                with_keys(label),
                action,
                hint=with_keys(hint),
                topic=with_keys(label),
                refusal=refusal,
            )
            left += width + 3

    def _randomise(self) -> None:
        fresh = self.invent()
        name = fresh.name if self._opened.path is None else self.sheet.name
        self.change(name=name, look=fresh.look, builds={**self.sheet.builds, **fresh.builds})

    def _undo(self) -> None:
        self.sheet = self._history.pop()

    def _test(self) -> None:
        seed, rivals = fresh_seed(), list(self.sparring.partners.values())
        lineup = bout_lineup(self.book.id, self.sheet, rivals[seed % len(rivals)], seed, 0)
        seats = (replace(lineup.seats[0], player=HUMAN), *lineup.seats[1:])
        try:
            self.stack.push(BattleScene(self.stack, replace(lineup, seats=seats)))
        except InputError as error:
            self._notice = str(error)

    def _save(self) -> bool:
        try:
            self._opened = save_monster(replace(self._opened, sheet=self.sheet), self._opened)
        except InputError as error:
            self.stack.push(QuestionScene(self.stack, "NOT SAVED", str(error), {}))
            return False
        return True

    def _save_and_stay(self) -> None:
        if self._save():
            self.form.focus = "back"

    def _leave(self) -> None:
        if self.may_close(self.close):
            self.close()
