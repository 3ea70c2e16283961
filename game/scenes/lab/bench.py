"""The widgets for one blueprint: its scores, its powers and its weapons."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from pygame import Rect, Surface

from game.art.lettering import Face, write, write_paragraph
from game.art.palette import CREAM, DIM, GOLD, GREEN, RED
from game.rules.blueprints import Blueprint, Edit, Weapon
from game.rules.codex import look_up
from game.scenes.lab.designer import DesignerScene
from game.scenes.lab.dials import KindsScene, Owned, PowerButton, Stepper
from game.scenes.lab.layout import ABOUT, SCORES, SHELVES, cells
from game.scenes.stack import SceneStack
from game.ui.panels import draw_panel
from game.ui.widgets import Button, Widget

_COLUMNS = 4


def draw_budget(canvas: Surface, box: Rect, title: str, budget: str, *, legal: bool, aside: str = "") -> None:
    draw_panel(canvas, box)
    left = write(
        canvas, budget.upper(), (box.right - 5, box.y + 8), GREEN if legal else RED, Face.SMALL, align="right"
    )
    words = write(canvas, title, (box.x + 5, box.y + 5), GOLD, width=left.x - box.x - 10)
    write(canvas, aside.upper(), (words.right + 8, box.y + 8), DIM, Face.SMALL)


def draw_advice(canvas: Surface, focused: Widget, notice: str) -> None:
    draw_panel(canvas, ABOUT)
    trouble = notice or focused.refusal
    write_paragraph(canvas, trouble or focused.hint, ABOUT.inflate(-12, -6), RED if trouble else CREAM)


class Bench:
    def __init__(
        self,
        stack: SceneStack,
        draw_up: Callable[[Any], Blueprint],
        build: Callable[[], Any],
        apply: Callable[[Edit], None],
    ) -> None:
        self._stack, self._draw_up, self._build, self._apply = stack, draw_up, build, apply
        self._drawn_up = build(), draw_up(build())

    @property
    def blueprint(self) -> Blueprint:
        if self._drawn_up[0] is not (build := self._build()):
            self._drawn_up = build, self._draw_up(build)
        return self._drawn_up[1]

    def draw(self, canvas: Surface, *, legal: bool) -> None:
        blueprint = self.blueprint
        draw_budget(canvas, SCORES, "SCORES", blueprint.score_budget, legal=legal)
        draw_budget(
            canvas, SHELVES, "POWERS", blueprint.power_budget, legal=legal, aside=blueprint.power_source
        )

    def scores(self) -> Iterator[Widget]:
        scores = self.blueprint.scores
        pitch = max(14, min(20, 86 // len(scores)))
        for n, dial in enumerate(scores):
            box = Rect(SCORES.x + 3, SCORES.y + 18 + n * pitch, SCORES.width - 6, pitch - (pitch > 13))
            yield Stepper(f"score-{n}", box, dial, self._apply, hint=look_up(dial.rule).text, rule=dial.rule)

    def powers(self, more: Mapping[str, Callable[[], None]] = {}) -> Iterator[Widget]:
        """With the screen's own buttons after them."""
        blueprint = self.blueprint
        count = len(blueprint.powers) + len(blueprint.weapons) + len(blueprint.new_weapons) + len(more)
        boxes = iter(cells(count, _COLUMNS))
        for n, shelf in enumerate(blueprint.powers):
            sell, open_kinds = partial(self._sell, n), partial(self._open_kinds, n)
            hint = look_up(shelf.rule).text
            yield PowerButton(
                shelf.rule, next(boxes), shelf, self._apply, sell, open_kinds, hint=hint, rule=shelf.rule
            )
        for n, weapon in enumerate(blueprint.weapons):
            label, hint = (
                f"{weapon.label} ({weapon.points})",
                f"Press to change it. {look_up(weapon.rule).text}",
            )
            yield Owned(
                f"weapon-{n}", next(boxes), label, partial(self._design, n), hint=hint, rule=weapon.rule
            )
        for (label, rule), edit in blueprint.new_weapons:
            add, hint = partial(self._add_weapon, edit), look_up(rule).text
            yield Button(
                f"new-{rule}", next(boxes), f"+ {label}", add, hint=hint, rule=rule, refusal=edit.refusal
            )
        for label, action in more.items():
            yield Button(label, next(boxes), label, action)

    def _sell(self, place: int) -> None:
        build = self._build()
        while not (edit := self._draw_up(build).powers[place].dials[0].down).refusal:
            build = edit.build
        self._apply(Edit(build))

    def _open_kinds(self, place: int) -> None:
        shelf, budget = (lambda: self.blueprint.powers[place]), (lambda: self.blueprint.power_budget)
        self._stack.push(KindsScene(self._stack, shelf, budget, self._apply))

    def _add_weapon(self, edit: Edit) -> None:
        self._apply(edit)
        self._design(len(self.blueprint.weapons) - 1)

    def _design(self, place: int) -> None:
        def weapon() -> Weapon:
            return self.blueprint.weapons[place]

        self._stack.push(DesignerScene(self._stack, weapon, lambda: self.blueprint.power_budget, self._apply))
