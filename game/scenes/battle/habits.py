"""Answers that a player has given once and for all, so as not to be asked again in this battle."""

from typing import NamedTuple

from pygame import Rect, Surface

from game.art.lettering import Face, measure, write
from game.art.palette import CREAM, DIM, EDGE, GOLD, INK
from game.art.projection import Pixel
from game.engine.decisions import Choice, Decision, Option, Seat
from game.rules.codex import look_up
from game.scenes.battle.orders import Orders
from game.storage.records.files import Habit
from game.ui.bindings import key_name
from game.ui.intents import Command
from game.ui.panels import WARM, Line, Note, draw_panel

KEY = Command.ALONE  # no question that can be answered for good has units to pick from
_ROW_WIDTH, _PADDING = 480, 12


class Always(NamedTuple):
    """A button under the prompt."""

    option: Option
    label: str
    face: Face
    box: Rect


def is_routine(decision: Decision) -> bool:
    """A side question that can be declined, and whose answers need no aiming."""
    plain = all(option.aim is None and not option.final for option in decision.options)
    return plain and bool(decision.prompt and decision.passing)


def _rules_of(decision: Decision) -> tuple[str, ...]:
    """A question's wording names targets and dice, but these stay the same."""
    return tuple(dict.fromkeys(each.rule for each in decision.options if each.id != decision.passing))


def _is_for(habit: Habit, decision: Decision) -> bool:
    return (habit.seat, habit.actor, habit.rules) == (decision.seat, decision.actor, _rules_of(decision))


def _in_full(option: Option) -> str:
    return ", ".join([option.label, *(f"{name} {amount}" for name, amount in option.amounts)])


class Habits:
    def __init__(self, formed: list[Habit]) -> None:
        """It changes the list in place, which is how they reach the save."""
        self._formed = formed

    def form(self, decision: Decision, option: Option) -> None:
        rules = _rules_of(decision)
        reminder = f"{look_up(rules[0]).title}: always {_in_full(option)}"
        others = [habit for habit in self._formed if not _is_for(habit, decision)]
        self._formed[:] = *others, Habit(decision.seat, decision.actor, rules, option.id, reminder)

    def answer(self, decision: Decision) -> Choice | None:
        """Nothing if it has to be asked, as it does when the usual answer cannot be given."""
        usual = {habit.option for habit in self._formed if is_routine(decision) and _is_for(habit, decision)}
        return next((Choice(option.id) for option in decision.open_options if option.id in usual), None)

    def drop(self, seat: Seat | None) -> None:
        self._formed[:] = (habit for habit in self._formed if habit.seat != seat)

    def reminder(self, seat: Seat | None, *, keyed: bool) -> Note | None:
        """`keyed` is whether the key is free to drop them."""
        lines = [Line(habit.reminder.upper(), DIM) for habit in self._formed if habit.seat == seat]
        undo = "Ask me again" + f" ({key_name(KEY)})" * keyed
        return Note([*lines, Line(undo.upper(), GOLD)], 200) if lines else None


def always_buttons(orders: Orders, under: Rect) -> list[Always]:
    """One for each answer. Of those that differ only in amount, it is the chosen one or else the first."""
    if not is_routine(orders.decision):
        return []
    options: dict[str, Option] = {}
    for option in orders.decision.open_options:
        if option.label not in options or option is orders.option:
            options[option.label] = option
    labels = [
        f"Always {_in_full(option)}" + f" ({key_name(KEY)})" * (option is orders.option)
        for option in options.values()
    ]
    face = Face.BODY if sum(measure(label) + _PADDING for label in labels) <= _ROW_WIDTH else Face.SMALL
    widths = [measure(label, face) + _PADDING for label in labels]
    left = under.centerx - sum(widths) // 2
    return [
        Always(option, label, face, Rect(left + sum(widths[:n]), under.bottom + 1, widths[n] - 2, 18))
        for n, (option, label) in enumerate(zip(options.values(), labels, strict=True))
    ]


def draw_always(canvas: Surface, buttons: list[Always], pointer: Pixel) -> None:
    for _, label, face, box in buttons:
        pointed = box.collidepoint(pointer)
        draw_panel(canvas, box, *((WARM, GOLD) if pointed else (INK, EDGE)))
        at = box.centerx, box.centery - face.capitals // 2
        write(canvas, label, at, GOLD if pointed else CREAM, face, align="centre")
