"""The monster builder: a look and a build, with all that follows from them shown as they change."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import Rect, Surface

from game.art.lettering import write_to_fit
from game.art.monsters import SWATCHES, random_look
from game.art.palette import CYAN
from game.art.showcase import draw_showcase
from game.audio.cues import Roar
from game.engine.dice import Dice
from game.rules.blueprints import Blueprint
from game.rules.catalogue import MONSTER_GAMES
from game.rules.looks import HEAD_NAMES, HIDE_NAMES, PLAN_NAMES
from game.rules.rulebook import USUAL, Rulebook, Sheet
from game.scenes.lab.bench import Bench
from game.scenes.lab.dials import Swatch, trait_chooser
from game.scenes.lab.layout import SCORES, STAND
from game.scenes.lab.names import invent_name
from game.scenes.lab.parade import Parade
from game.scenes.lab.workshop import WorkshopScene
from game.scenes.stack import SceneStack
from game.storage.lineup import fresh_seed
from game.storage.sheets import Filed
from game.ui.form import Form
from game.ui.intents import Command, Intent
from game.ui.widgets import Chooser, Widget

_ROAR_SECONDS = 0.9
_MOST_SCORES_OVER_A_FOOTNOTE = 6
_AUDITIONS = 8  # most random builds have something useless in them
_LOOKS = (("plan", "Body", PLAN_NAMES), ("head", "Head", ("", *HEAD_NAMES)), ("hide", "Hide", HIDE_NAMES))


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
        if len(self.blueprint.scores) > _MOST_SCORES_OVER_A_FOOTNOTE:
            return
        write_to_fit(
            canvas,
            self._derived,
            Rect(SCORES.x + 3, SCORES.bottom - 16, SCORES.width - 6, 14),
            CYAN,
            "centre",
        )

    def own_widgets(self) -> Iterator[Widget]:
        if self._escort is not None:
            yield from self._escort.widgets({"Back to the monster": self._muster})
            return
        card = self.book.sheet_card(self.sheet)
        self._derived = "  ".join(f"{gauge.label} {gauge.full}" for gauge in (card.health, *card.defences))
        if self.blueprint.settled:
            self._derived = self.book.record(self.build)
        yield from self._looks()
        yield from self._bench.scores()
        yield from self._bench.powers({"Its units...": self._muster} if self.book.mixes else {})

    def _muster(self) -> None:
        self._escort = None if self._escort else Parade(self)
        self.form.refresh()

    def _looks(self) -> Iterator[Widget]:
        look, rows = self.sheet.look, [Rect(4, 251 + 20 * row, STAND.width, 19) for row in range(4)]
        hint = "Looks change no rule. The powers that you buy grow on the body by themselves."
        for box, (field, label, names) in zip(rows, _LOOKS, strict=False):
            choose = partial(self._restyle, field)
            yield Chooser(
                field, box, names, getattr(look, field), choose, _title, label, sideways=False, hint=hint
            )
        for box, trait in zip(rows[3:], self.blueprint.traits, strict=False):
            yield trait_chooser(trait, box, self.apply)
        for n, (field, colours) in enumerate(SWATCHES.items()):
            box, choose = Rect(4 + 44 * n + n // 3, 331, 43, 25), partial(self._restyle, field)
            yield Swatch(
                field, box, list(colours.values()), getattr(look, field), choose, sideways=False, hint=hint
            )

    def _restyle(self, field: str, value: str) -> None:
        self.change(look=replace(self.sheet.look, **{field: value}))


def _title(name: str) -> str:
    return name.replace("-", " ").capitalize() or "Its own"
