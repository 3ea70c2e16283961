"""The monster builder: a look and a build, with all that follows from them shown as they change."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import Rect, Surface

from game.art.lettering import Face, measure, write
from game.art.monsters import SWATCHES, random_look
from game.art.palette import CYAN, INK
from game.art.showcase import draw_showcase
from game.audio.cues import Roar
from game.engine.dice import Dice
from game.rules.blueprints import Blueprint
from game.rules.catalogue import MONSTER_GAMES
from game.rules.looks import HEAD_NAMES, HIDE_NAMES, PLAN_NAMES
from game.rules.rulebook import USUAL, Rulebook, Sheet
from game.scenes.lab.bench import Bench, Extra
from game.scenes.lab.dials import trait_chooser
from game.scenes.lab.layout import LOOKS, NAME, STAND
from game.scenes.lab.names import invent_name
from game.scenes.lab.parade import Parade
from game.scenes.lab.trim import Spinner, Swatch
from game.scenes.lab.workshop import WorkshopScene
from game.scenes.stack import SceneStack
from game.storage.lineup import fresh_seed
from game.storage.sheets import Filed
from game.ui.form import Form
from game.ui.intents import Command, Intent
from game.ui.panels import draw_panel
from game.ui.widgets import Widget

_ROAR_SECONDS = 0.9
_AUDITIONS = 8  # most random builds have something useless in them
_LOOKS = (
    ("plan", "Body", PLAN_NAMES, 80),
    ("head", "Head", ("", *HEAD_NAMES), 68),
    ("hide", "Hide", HIDE_NAMES, 72),
)
_LOOKS_HINT = "Looks change no rule. The powers that you buy grow on the body by themselves."


def invent_monster(book: Rulebook) -> Sheet:
    dice = Dice(fresh_seed())
    for _ in range(_AUDITIONS):
        if not book.warnings(build := book.random_build(dice, USUAL)):
            break
    return Sheet(invent_name(dice), random_look(dice), {book.id: build})


def with_a_build(book: Rulebook, sheet: Sheet) -> Sheet:
    """A monster from another game is given the build that is most like it."""
    if book.id in sheet.builds:
        return sheet
    game, build = next(iter(sheet.builds.items()))
    like = book.like_build(MONSTER_GAMES[game].physique(build), Dice(fresh_seed()))
    return replace(sheet, builds={**sheet.builds, book.id: like})


class BuilderScene(WorkshopScene):
    def __init__(self, stack: SceneStack, book: Rulebook, filed: Filed) -> None:
        super().__init__(stack, book, filed, with_a_build(book, filed.sheet))
        self._bench = Bench(stack, book.blueprint, lambda: self.build, self.apply)
        self._stand, self._last_drawn = Surface(STAND.size), self.sheet
        self._roared_at = 0.0
        self._escort: Parade | None = None  # while its units are being edited
        self.form = Form(self.widgets, focus="score-0")

    @property
    def title(self) -> str:
        return "MONSTER LAB"

    @property
    def blueprint(self) -> Blueprint:
        return self._bench.blueprint

    @property
    def set_in_its_ways(self) -> str:
        return "A monster with a career cannot be made anew. Copy it to start again." * self.blueprint.settled

    def invent(self) -> Sheet:
        return invent_monster(self.book)

    def handle(self, intent: Intent) -> None:
        if intent is not Command.BACK or self._escort is None:
            super().handle(intent)
        elif not self._escort.back_out():
            self._muster()

    def change(self, **fields: Any) -> None:
        before = self.book.appearance(self.sheet)
        super().change(**fields)
        if (after := self.book.appearance(self.sheet)).features != before.features:
            self._roared_at = self.seconds
            self.stack.sound.play(Roar.of(after))

    def draw_design(self, canvas: Surface) -> None:
        if self._escort is not None:
            self._escort.draw(canvas, self.form.focus, self.seconds, legal=not self.faults)
            return
        # Working out an edit and drawing the new body do not both fit in one frame.
        if self._last_drawn is self.sheet:
            roar, appearance = (
                (self.seconds - self._roared_at) / _ROAR_SECONDS,
                self.book.appearance(self.sheet),
            )
            draw_showcase(
                self._stand, self._stand.get_rect(), appearance, self.seconds, roar if roar < 1 else None
            )
        self._last_drawn = self.sheet
        canvas.blit(self._stand, STAND)
        self._bench.draw(canvas, legal=not self.faults)
        draw_panel(canvas, LOOKS)
        at, width = (STAND.centerx, NAME.bottom + 3), STAND.width - 6
        write(canvas, self._derived.upper(), at, CYAN, Face.SMALL, align="centre", outline=INK, width=width)

    def own_widgets(self) -> Iterator[Widget]:
        if self._escort is not None:
            yield from self._escort.widgets([Extra("Back to monster", self._muster, "Its units are kept.")])
            return
        card = self.book.sheet_card(self.sheet)
        self._derived = "  ".join(f"{gauge.label} {gauge.full}" for gauge in (card.health, *card.defences))
        if self.blueprint.settled:
            self._derived = self.book.record(self.build)
        yield from self._looks()
        yield from self._bench.scores()
        units = Extra("Its units...", self._muster, "Spend some of its points on units that fight beside it.")
        yield from self._bench.powers([units] if self.book.mixes else [])

    def _muster(self) -> None:
        self._escort = None if self._escort else Parade(self)
        self.form.refresh()

    def _looks(self) -> Iterator[Widget]:
        look, box = self.sheet.look, Rect(LOOKS.x + 2, LOOKS.y + 3, 0, 26)
        for field, label, names, width in _LOOKS:
            box, choose = Rect(box.topright, (width, box.height)), partial(self._restyle, field)
            yield Spinner(
                field,
                box,
                names,
                getattr(look, field),
                choose,
                _title,
                label,
                sideways=False,
                hint=_LOOKS_HINT,
                topic=label,
            )
        box = Rect(LOOKS.x + 2, box.bottom + 2, 0, box.height)
        for field, colours in SWATCHES.items():
            box = Rect(box.topright, (max(20, measure(field.upper(), Face.SMALL) + 5), box.height))
            yield Swatch(
                field,
                box,
                list(colours.values()),
                getattr(look, field),
                partial(self._restyle, field),
                label=field,
                sideways=False,
                hint=_LOOKS_HINT,
                topic=f"{field.capitalize()} colour",
            )
        for trait in self.blueprint.traits[:1]:
            rest = Rect(box.topright, (LOOKS.right - 2 - box.right, box.height))
            yield trait_chooser(trait, rest, self.apply, Spinner)

    def _restyle(self, field: str, value: str) -> None:
        self.change(look=replace(self.sheet.look, **{field: value}))


def _title(name: str) -> str:
    return name.replace("-", " ").capitalize() or "Its own"
