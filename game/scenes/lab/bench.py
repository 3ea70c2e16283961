"""The widgets for one blueprint: its scores, its powers and its weapons."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import Rect, Surface

from game.art.lettering import Face, write, write_paragraph
from game.art.palette import CREAM, DIM, GOLD, GREEN, RED
from game.rules.blueprints import Blueprint, Edit, Shelf, Weapon
from game.rules.codex import look_up
from game.scenes.lab.chips import ActionChip, Chip, PowerChip, shelve
from game.scenes.lab.designer import DesignerScene
from game.scenes.lab.dials import KindsScene, Stepper
from game.scenes.lab.layout import ABOUT, SCORES, SHELVES
from game.scenes.stack import SceneStack
from game.scenes.wording import without_rule_ids
from game.ui.bindings import with_keys
from game.ui.panels import draw_panel
from game.ui.widgets import Widget

_UNPLACED = Rect(0, 0, 0, 0)


class Extra(NamedTuple):
    """A screen's own button, to go on the shelves."""

    label: str
    action: Callable[[], None]
    hint: str


def make_up(weapon: Weapon) -> str:
    """Spells out the numbers in its label."""
    return ", ".join(
        f"{dial.label.lower()} {dial.reads or dial.level}" for dial in weapon.dials if dial.level
    )


def draw_budget(canvas: Surface, box: Rect, title: str, budget: str, *, legal: bool, aside: str = "") -> None:
    draw_panel(canvas, box)
    left = write(
        canvas, budget.upper(), (box.right - 5, box.y + 8), GREEN if legal else RED, Face.SMALL, align="right"
    )
    words = write(canvas, title, (box.x + 5, box.y + 5), GOLD, width=left.x - box.x - 10)
    write(canvas, aside.upper(), (words.right + 8, box.y + 8), DIM, Face.SMALL)


def draw_advice(canvas: Surface, focused: Widget, notice: str) -> None:
    draw_panel(canvas, ABOUT)
    trouble = without_rule_ids(notice or focused.refusal)
    more = with_keys("{CODEX}: the rule in full").upper() if focused.rule else ""
    aside = write(canvas, more, (ABOUT.right - 5, ABOUT.y + 7), DIM, Face.SMALL, align="right")
    write(canvas, focused.topic, (ABOUT.x + 5, ABOUT.y + 5), GOLD, width=aside.x - ABOUT.x - 10)
    room = Rect(ABOUT.x + 5, ABOUT.y + 20, ABOUT.width - 10, ABOUT.height - 22)
    write_paragraph(canvas, trouble or focused.hint, room, RED if trouble else CREAM)


def _heading_of(shelf: Shelf) -> str:
    dial, *others = shelf.dials
    name = re.sub(r" \((\d+)\)$", r", cost \1", shelf.label)
    return name if others or dial.most < 2 or not dial.level else f"{name}: level {dial.level} of {dial.most}"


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
        pitch = min(23, (SCORES.height - 21) // len(scores))
        for n, dial in enumerate(scores):
            box = Rect(SCORES.x + 3, SCORES.y + 19 + n * pitch, SCORES.width - 6, max(14, pitch - 1))
            hint, topic = look_up(dial.rule).text, ": ".join(filter(None, (dial.label, dial.gist.lower())))
            yield Stepper(f"score-{n}", box, dial, self._apply, hint=hint, topic=topic, rule=dial.rule)

    def powers(self, extras: Sequence[Extra] = ()) -> Sequence[Widget]:
        own = (
            ActionChip(label, _UNPLACED, label, action, hint=hint, topic=label)
            for label, action, hint in extras
        )
        return shelve([*self._chips(), *own])

    def _chips(self) -> Iterator[Chip]:
        blueprint = self.blueprint
        for n, shelf in enumerate(blueprint.powers):
            yield PowerChip(
                shelf.rule,
                _UNPLACED,
                shelf.label,
                shelf,
                self._apply,
                partial(self._sell, n),
                partial(self._open_kinds, n),
                hint=look_up(shelf.rule).text,
                topic=_heading_of(shelf),
                rule=shelf.rule,
            )
        for n, weapon in enumerate(blueprint.weapons):
            yield ActionChip(
                f"weapon-{n}",
                _UNPLACED,
                f"{weapon.label.partition(' (')[0]} ({weapon.points})",
                partial(self._design, n),
                taken=True,
                hint=f"Press to change it. {look_up(weapon.rule).text}",
                topic=weapon.label
                if "(" in weapon.label
                else ": ".join(filter(None, (weapon.label, make_up(weapon)))),
                rule=weapon.rule,
            )
        for (label, rule), edit in blueprint.new_weapons:
            yield ActionChip(
                f"new-{rule}",
                _UNPLACED,
                words := f"Add {label.lower()}",
                partial(self._add_weapon, edit),
                hint=look_up(rule).text,
                topic=words,
                rule=rule,
                refusal=edit.refusal,
            )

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
