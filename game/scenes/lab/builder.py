"""The builder: a monster's name, look and build, with all that follows from them shown as they change."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import Rect, Surface

from game.ai.players import HUMAN, NORMAL
from game.art.lettering import Face, write, write_paragraph, write_to_fit
from game.art.monsters import SWATCHES, random_look
from game.art.palette import CREAM, CYAN, DIM, GOLD, GREEN, INK, RED
from game.art.showcase import draw_showcase
from game.engine.dice import Dice
from game.errors import InputError
from game.rules.blueprints import Blueprint, Edit
from game.rules.codex import look_up
from game.rules.looks import HEAD_NAMES, HIDE_NAMES, PLAN_NAMES
from game.rules.rulebook import USUAL, Rulebook, Sheet
from game.scenes.battle.scene import BattleScene
from game.scenes.lab.dials import KindsScene, PowerButton, Stepper, Swatch
from game.scenes.lab.names import invent_name
from game.scenes.lab.sparring import Sparring
from game.scenes.lab.sparring_panel import draw_sparring
from game.scenes.menu import QuestionScene
from game.scenes.naming import NameScene
from game.scenes.stack import Scene, SceneStack
from game.storage.lineup import fresh_seed, stock_lineup
from game.storage.monsters import save_monster
from game.storage.sheets import Filed
from game.ui.bindings import with_keys
from game.ui.form import Form
from game.ui.intents import Command, Intent, Pointed
from game.ui.panels import Line, Note, draw_heading, draw_panel
from game.ui.widgets import Button, Chooser, Widget

LONGEST_NAME = 20
_STAND = Rect(4, 50, 176, 198)
_SCORES = Rect(184, 28, 220, 120)
_SPARRING = Rect(408, 28, 228, 120)
_POWERS = Rect(184, 151, 452, 141)
_ABOUT = Rect(184, 295, 452, 61)
_POWER_COLUMNS = 4
_ROAR_SECONDS = 0.9
_AUDITIONS = 8  # most random builds have something useless in them


def invent_monster(book: Rulebook) -> Sheet:
    dice = Dice(fresh_seed())
    for _ in range(_AUDITIONS):
        if not book.warnings(build := book.random_build(dice, USUAL)):
            break
    return Sheet(invent_name(dice), random_look(dice), {book.id: build})


class BuilderScene(Scene):
    def __init__(self, stack: SceneStack, book: Rulebook, filed: Filed) -> None:
        super().__init__(stack)
        self._book, self._opened = book, filed
        self.sheet = filed.sheet
        if book.id not in self.sheet.builds:
            self.sheet = replace(
                self.sheet, builds={**self.sheet.builds, book.id: book.blank_build(Dice(fresh_seed()))}
            )
        self._drawn_up = self.build, book.blueprint(self.build)
        self._stand, self._last_drawn = Surface(_STAND.size), self.sheet
        self._history: list[Sheet] = []
        self._notice = ""
        self._seconds = self._roared_at = 0.0
        self.sparring = Sparring(book.id)
        self.form = Form(self._widgets, focus="score-0")

    @property
    def build(self) -> Any:
        return self.sheet.builds[self._book.id]

    @property
    def blueprint(self) -> Blueprint:
        if self._drawn_up[0] is not self.build:
            self._drawn_up = self.build, self._book.blueprint(self.build)
        return self._drawn_up[1]

    @property
    def _is_saved(self) -> bool:
        return self._opened.path is not None and self.sheet == self._opened.sheet

    def handle(self, intent: Intent) -> None:
        if not isinstance(intent, Pointed):
            self._notice = ""
        shortcuts = {
            Command.AGAIN: "random",
            Command.TEST: "test",
            Command.ERASE: "undo",
            Command.UNDO: "undo",
            Command.BACK: "back",
        }
        if isinstance(intent, Command) and intent in shortcuts:
            widget = next(widget for widget in self.form.widgets if widget.id == shortcuts[intent])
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
        legal = not self._faults
        answers = {"Save it": lambda: close() if self._save() else None} if legal else {}
        text = f"{self.sheet.name} has changes that are not saved."
        text += "" if legal else f" It cannot be saved yet: {self._faults[0]}"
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
        self._seconds += dt
        self.sparring.try_out(None if self._faults else self.sheet)
        self.sparring.poll()

    def draw(self, canvas: Surface) -> None:
        book, roar = self._book, (self._seconds - self._roared_at) / _ROAR_SECONDS
        canvas.fill(INK)
        draw_heading(canvas, "MONSTER LAB", f"{book.title} rules")
        # Working out an edit and drawing the new body do not both fit in one frame.
        if self._last_drawn is self.sheet:
            appearance = book.appearance(self.sheet)
            draw_showcase(
                self._stand, self._stand.get_rect(), appearance, self._seconds, roar if roar < 1 else None
            )
        self._last_drawn = self.sheet
        canvas.blit(self._stand, _STAND)
        budgets = (
            (_SCORES, "SCORES", self.blueprint.score_budget),
            (_POWERS, "POWERS", self.blueprint.power_budget),
        )
        for box, title, budget in budgets:
            draw_panel(canvas, box)
            write(canvas, title, (box.x + 5, box.y + 5), GOLD)
            colour = RED if self._faults else GREEN
            write(canvas, budget.upper(), (box.right - 5, box.y + 8), colour, Face.SMALL, align="right")
        write(canvas, self.blueprint.power_source.upper(), (_POWERS.x + 62, _POWERS.y + 8), DIM, Face.SMALL)
        write_to_fit(
            canvas,
            self._derived,
            Rect(_SCORES.x + 3, _SCORES.bottom - 17, _SCORES.width - 6, 14),
            CYAN,
            "centre",
        )
        draw_sparring(canvas, _SPARRING, book, self.sparring, legal=not self._faults)
        self.form.draw(canvas)
        self._draw_verdict(canvas)
        draw_panel(canvas, _ABOUT)
        trouble = self._notice or self.form.focused.refusal
        write_paragraph(
            canvas, trouble or self.form.focused.hint, _ABOUT.inflate(-12, -6), RED if trouble else CREAM
        )

    def _draw_verdict(self, canvas: Surface) -> None:
        lines = [Line(fault, RED) for fault in self._faults] or [Line(each, GOLD) for each in self._warnings]
        if lines:
            note = Note(lines[:2], _STAND.width - 4)
            note.box.midtop = _STAND.centerx, _STAND.y + 2
            note.draw(canvas)

    def _widgets(self) -> list[Widget]:
        card = self._book.sheet_card(self.sheet)
        self._faults, self._warnings = self._book.faults(self.build), self._book.warnings(self.build)
        self._derived = "  ".join(f"{gauge.label} {gauge.full}" for gauge in (card.health, *card.defences))
        if self.blueprint.settled:
            self._derived = self._book.record(self.build)
        return [*self._commands(), *self._looks(), *self._dials()]

    def _commands(self) -> Iterator[Widget]:
        illegal = " ".join(self._faults)
        settled = (
            "A monster with a career cannot be made anew. Copy it to start again."
            if self.blueprint.settled
            else ""
        )
        commands = (
            (
                "random",
                "Random ({AGAIN})",
                self._randomise,
                settled,
                "A new name, look and build, all by lot.",
            ),
            (
                "undo",
                "Undo",
                self._undo,
                "" if self._history else "Nothing has changed.",
                "{UNDO} does this too.",
            ),
            (
                "test",
                "Test fight ({TEST})",
                self._test,
                illegal,
                "Fight a stock monster. Nothing is won or lost.",
            ),
            (
                "save",
                "Saved" if self._is_saved else "Save",
                self._save_and_stay,
                illegal,
                "Keep it among your monsters.",
            ),
            ("back", "Back", self._leave, "", "Leave the lab."),
        )
        left = 208
        for (name, label, action, refusal, hint), width in zip(commands, (100, 64, 116, 70, 66), strict=True):
            yield Button(
                name,
                Rect(left, 2, width, 19),
                with_keys(label),
                action,
                hint=with_keys(hint),
                refusal=refusal,
            )
            left += width + 3

    def _looks(self) -> Iterator[Widget]:
        look, rows = self.sheet.look, [Rect(4, 251 + 20 * row, _STAND.width, 19) for row in range(4)]
        ask_name = NameScene(
            self.stack, "NAME IT", self.sheet.name, LONGEST_NAME, lambda name: self._change(name=name)
        )
        yield Button(
            "name",
            Rect(4, 28, _STAND.width, 21),
            self.sheet.name,
            partial(self.stack.push, ask_name),
            hint="Rename it.",
        )
        parts = (
            ("plan", "Body", PLAN_NAMES),
            ("head", "Head", ("", *HEAD_NAMES)),
            ("hide", "Hide", HIDE_NAMES),
        )
        hint = "Looks change no rule. The powers that you buy grow on the body by themselves."
        for box, (field, label, names) in zip(rows, parts, strict=False):
            choose = partial(self._restyle, field)
            yield Chooser(
                field, box, names, getattr(look, field), choose, _title, label, sideways=False, hint=hint
            )
        for box, trait in zip(rows[3:], self.blueprint.traits, strict=False):
            yield Chooser(
                trait.label,
                box,
                list(trait.choices),
                trait.value,
                lambda value, trait=trait: self._apply(trait.choices[value]),  # type: ignore[misc]
                lambda value: value.label,
                sideways=False,
                hint=f"{trait.label}. {look_up(trait.value.rule).text}",
                rule=trait.value.rule,
            )
        for n, (field, colours) in enumerate(SWATCHES.items()):
            box, choose = Rect(4 + 44 * n + n // 3, 331, 43, 25), partial(self._restyle, field)
            yield Swatch(
                field, box, list(colours.values()), getattr(look, field), choose, sideways=False, hint=hint
            )

    def _dials(self) -> Iterator[Widget]:
        scores = self.blueprint.scores
        pitch = 80 // len(scores) if len(scores) <= 4 else 14
        for n, dial in enumerate(scores):
            box = Rect(_SCORES.x + 3, _SCORES.y + 19 + n * pitch, _SCORES.width - 6, pitch - 1)
            yield Stepper(f"score-{n}", box, dial, self._apply, hint=look_up(dial.rule).text, rule=dial.rule)
        pitch = min(20, (_POWERS.height - 21) // -(-len(self.blueprint.powers) // _POWER_COLUMNS))
        for n, shelf in enumerate(self.blueprint.powers):
            row, column = divmod(n, _POWER_COLUMNS)
            box = Rect(_POWERS.x + 2 + 112 * column, _POWERS.y + 18 + pitch * row, 111, pitch - 1)
            hint = look_up(shelf.rule).text
            yield PowerButton(
                shelf.rule,
                box,
                shelf,
                self._apply,
                partial(self._sell, n),
                partial(self._open_kinds, n),
                hint=hint,
                rule=shelf.rule,
            )

    def _change(self, **fields: Any) -> None:
        self._history.append(self.sheet)
        before, self.sheet = self._book.appearance(self.sheet), replace(self.sheet, **fields)
        if self._book.appearance(self.sheet).features != before.features:
            self._roared_at = self._seconds
        self.form.refresh()

    def _restyle(self, field: str, value: str) -> None:
        self._change(look=replace(self.sheet.look, **{field: value}))

    def _apply(self, edit: Edit) -> None:
        self._notice = edit.refusal
        if not edit.refusal:
            self._change(builds={**self.sheet.builds, self._book.id: edit.build})

    def _sell(self, place: int) -> None:
        build = self.build
        while not (edit := self._book.blueprint(build).powers[place].dials[0].down).refusal:
            build = edit.build
        self._apply(Edit(build))

    def _open_kinds(self, place: int) -> None:
        shelf, budget = (lambda: self.blueprint.powers[place]), (lambda: self.blueprint.power_budget)
        self.stack.push(KindsScene(self.stack, shelf, budget, self._apply))

    def _randomise(self) -> None:
        fresh = invent_monster(self._book)
        name = fresh.name if self._opened.path is None else self.sheet.name
        self._change(name=name, look=fresh.look, builds={**self.sheet.builds, **fresh.builds})

    def _undo(self) -> None:
        self.sheet = self._history.pop()

    def _test(self) -> None:
        lineup = stock_lineup((HUMAN, NORMAL), fresh_seed(), self._book.id)
        seats = (replace(lineup.seats[0], sheet=self.sheet), *lineup.seats[1:])
        self.stack.push(BattleScene(self.stack, replace(lineup, seats=seats)))

    def _save(self) -> bool:
        try:
            self._opened = save_monster(replace(self._opened, sheet=self.sheet), self._opened)
        except InputError as error:
            self.stack.push(QuestionScene(self.stack, "NOT SAVED", str(error), {}))
            return False
        return True

    def _save_and_stay(self) -> None:
        if self._save():
            self._roared_at, self.form.focus = self._seconds, "back"

    def _leave(self) -> None:
        if self.may_close(self.close):
            self.close()


def _title(name: str) -> str:
    return name.replace("-", " ").capitalize() or "Its own"
