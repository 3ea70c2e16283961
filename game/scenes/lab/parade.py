"""The units of a design: how many there are of each, and what a home-made one carries."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from pygame import Rect, Surface

from game.art.figures import figure_portrait
from game.art.lettering import Face, write, write_paragraph
from game.art.palette import CREAM, DIM, EDGE, EMPTY, FAINT, GOLD, GREEN, INK, PANEL, RED
from game.art.showcase import draw_empty_showcase, draw_showcase
from game.rules.blueprints import Blueprint, Edit, Shelf
from game.rules.cards import Tag
from game.rules.codex import look_up
from game.rules.counting import counted
from game.rules.musters import Muster, Squad
from game.rules.rulebook import USUAL
from game.scenes.figure_panel import draw_figure_panel
from game.scenes.lab.bench import Bench, Extra, draw_budget
from game.scenes.lab.chips import TAKEN
from game.scenes.lab.dials import trait_chooser
from game.scenes.lab.layout import LOOKS, SCORES, SHELVES, STAND, cells
from game.scenes.lab.workshop import WorkshopScene
from game.ui.panels import WARM, draw_meter, draw_panel
from game.ui.widgets import Button, Widget

_COLUMNS, _PLACES, _SIGN_WIDTH = 3, 18, 12
_STAND = Rect(STAND.topleft, (STAND.width, 236))
_CARD = Rect(STAND.x, _STAND.bottom + 3, STAND.width, 49)
_KIT = Rect(STAND.x, _CARD.bottom - 1, STAND.width, LOOKS.bottom - _CARD.bottom + 1)
_NOBODY = "Nobody has enlisted yet. Add a unit below, and then choose its upgrades and weapons."


@dataclass
class _SquadButton(Button):
    squad: Squad | None = None

    def draw(self, canvas: Surface, focused: bool) -> None:
        assert self.squad is not None
        box, count = self.box, self.squad.copies.level
        draw_panel(canvas, box, TAKEN if count else WARM if focused else PANEL, GOLD if focused else EMPTY)
        canvas.blit(figure_portrait(self.squad.appearance, (20, box.height - 2), GREEN), box.move(1, 1))
        colour, width = GOLD if focused else CREAM if count else DIM, box.width - 24
        write(canvas, self.label.upper(), (box.x + 23, box.y + 3), colour, Face.SMALL, width=width)
        write(
            canvas, f"{self.squad.points} each", (box.x + 23, box.y + 11), DIM if count else FAINT, Face.SMALL
        )
        write(
            canvas,
            f"x{count}" if count else "",
            (box.right - 2, box.y + 11),
            GREEN,
            Face.SMALL,
            align="right",
        )


@dataclass
class _Sign(Button):
    def draw(self, canvas: Surface, focused: bool) -> None:
        draw_panel(canvas, self.box, *((WARM, GOLD) if focused else (INK, EMPTY)))
        at = self.box.centerx + 1, self.box.centery - 5
        write(canvas, self.label, at, EDGE if self.refusal else CREAM, align="centre")


class Parade:
    def __init__(self, shop: WorkshopScene) -> None:
        self._shop, self._page, self._shown = shop, 0, 0
        self._mustered = shop.build, self._muster_of(shop.build)
        self._fitting: Bench | None = None  # for the squad that is shown

    @property
    def muster(self) -> Muster:
        if self._mustered[0] is not (build := self._shop.build):
            self._mustered = build, self._muster_of(build)
        return self._mustered[1]

    def back_out(self) -> bool:
        """Close the unit that is being fitted out, if there is one."""
        was_open, self._fitting = self._fitting is not None, None
        if was_open:
            self._shop.form.focus = f"squad-{self._shown}"
            self._shop.form.refresh()
        return was_open

    def widgets(self, more: Sequence[Extra] = ()) -> Iterator[Widget]:
        muster = self.muster
        for n, trait in enumerate(reversed(muster.traits)):
            box = Rect(SCORES.x + 3, SCORES.bottom - 21 - 19 * n, SCORES.width - 6, 18)
            yield trait_chooser(trait, box, self._shop.apply, sideways=True)
        if self._shown >= len(muster.squads):  # an undo has taken it away
            self._fitting, self._shown = None, 0
        if self._fitting is None:
            yield from self._ranks(more)
        else:
            rename = Extra("Rename", self._rename, "Give this kind of unit a name of your own.")
            done = Extra("Done", self._done, "Back to the units, where + and - set how many there are.")
            yield from self._fitting.powers([rename, done])

    def draw(self, canvas: Surface, focus: str, seconds: float, *, legal: bool) -> None:
        muster, place = self.muster, focus.rpartition("-")[2]
        if self._fitting is None and focus.startswith(("squad-", "fewer-", "more-")):
            self._shown = int(place)
        draw_budget(canvas, SCORES, "STRENGTH", _left(muster), legal=legal)
        for n, gauge in enumerate((muster.points, *muster.limits)):
            y, used = SCORES.y + 22 + 14 * n, gauge.value or 0
            write(canvas, gauge.label.upper(), (SCORES.x + 6, y + 1), DIM, Face.SMALL)
            draw_meter(
                canvas, Rect(SCORES.x + 96, y, 70, 7), used, gauge.full, RED if used > gauge.full else GOLD
            )
            write(canvas, f"{used}/{gauge.full}", (SCORES.right - 5, y + 1), CREAM, Face.SMALL, align="right")
        squad = muster.squads[self._shown] if muster.squads else None
        if squad is None:
            draw_empty_showcase(canvas, STAND.union(LOOKS))
        else:
            draw_showcase(canvas, _STAND, squad.appearance, seconds)
            draw_figure_panel(canvas, _CARD, squad.copies.label, squad.appearance, squad.card, GREEN)
            draw_panel(canvas, _KIT)
            kit = ", ".join(tag.label for tag in squad.card.powers) or "It carries nothing."
            write_paragraph(canvas, kit, _KIT.inflate(-10, -8), GOLD, Face.SMALL)
        if squad is not None and self._fitting is not None:
            price = f"{counted(squad.points, 'point')} each"
            draw_budget(canvas, SHELVES, squad.copies.label, price, legal=legal)
        else:
            draw_budget(canvas, SHELVES, "UNITS", "", legal=legal)
        if squad is None:
            write_paragraph(canvas, _NOBODY, SHELVES.inflate(-120, -100), DIM)

    def _muster_of(self, build: Any) -> Muster:
        assert self._shop.book.muster is not None
        return self._shop.book.muster(build, USUAL)

    def _ranks(self, more: Sequence[Extra]) -> Iterator[Widget]:
        muster, boxes = self.muster, cells(_PLACES, _COLUMNS)
        room = _PLACES - len(muster.recruits) - len(more)
        if len(muster.squads) > room:
            room -= 1
            pages = -(-len(muster.squads) // room)
            self._page %= pages
            more = [*more, Extra(f"Page {self._page + 1} of {pages}", self._turn_page, "More units.")]
        else:
            self._page = 0
        for box, (n, squad) in zip(
            boxes[:room], list(enumerate(muster.squads))[self._page * room :], strict=False
        ):
            yield from self._squad(n, squad, box)
        foot = iter(boxes[room:])
        for (label, rule), edit in muster.recruits:
            hint, recruit = look_up(rule).text, partial(self._recruit, edit)
            yield Button(
                rule,
                next(foot),
                f"+ {label}",
                recruit,
                hint=hint,
                topic=label,
                rule=rule,
                refusal=edit.refusal,
            )
        for label, action, hint in more:
            yield Button(label.split()[0], next(foot), label, action, hint=hint, topic=label)

    def _squad(self, n: int, squad: Squad, box: Rect) -> Iterator[Widget]:
        dial, apply = squad.copies, self._shop.apply
        hint = "Press to fit it out. " * bool(squad.fittings) + look_up(dial.rule).text
        press = partial(self._fit_out, n) if squad.fittings else partial(apply, dial.up)
        tile = Rect(box.topleft, (box.width - 2 * _SIGN_WIDTH, box.height))
        yield _SquadButton(
            f"squad-{n}", tile, dial.label, press, squad, hint=hint, topic=dial.label, rule=dial.rule
        )
        for step, (name, sign, edit) in enumerate((("fewer", "-", dial.down), ("more", "+", dial.up))):
            key = Rect(tile.right + step * _SIGN_WIDTH, box.y, _SIGN_WIDTH, box.height)
            yield _Sign(
                f"{name}-{n}",
                key,
                sign,
                partial(apply, edit),
                hint=hint,
                topic=dial.label,
                rule=dial.rule,
                refusal=edit.refusal,
            )

    def _turn_page(self) -> None:
        self._page += 1

    def _recruit(self, edit: Edit) -> None:
        self._shop.apply(edit)
        self._fit_out(len(self.muster.squads) - 1)

    def _fit_out(self, place: int) -> None:
        shop, self._shown = self._shop, place
        self._fitting = Bench(shop.stack, partial(self._blueprint_of, place), lambda: shop.build, shop.apply)

    def _blueprint_of(self, place: int, build: Any) -> Blueprint:
        muster = self.muster if build is self._shop.build else self._muster_of(build)
        fit = muster.squads[place].fittings
        assert fit is not None
        upgrades, weapons, add_weapon, _ = fit()
        shelves = tuple(Shelf(dial.label, dial.rule, (dial,)) for dial in upgrades)
        new = Tag("Weapon", muster.squads[place].copies.rule), add_weapon
        return Blueprint((), "", shelves, _left(muster), (), weapons=weapons, new_weapons=(new,))

    def _rename(self) -> None:
        squad = self.muster.squads[self._shown]
        assert squad.fittings is not None
        renamed = squad.fittings().renamed
        self._shop.ask_name(squad.copies.label, lambda name: self._shop.apply(Edit(renamed(name))))

    def _done(self) -> None:
        self.back_out()


def _left(muster: Muster) -> str:
    return f"{muster.points.full - (muster.points.value or 0)} of {muster.points.full} points left"
