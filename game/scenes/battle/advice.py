"""What the battle screen says while a human decides: the odds, the rule, or the reason why not."""

import re

from pygame import Rect, Surface

from game.art.lettering import Face, write, write_paragraph, write_to_fit
from game.art.palette import CREAM, DIM, GOLD, RED
from game.art.projection import Pixel
from game.engine.decisions import Option
from game.rules.codex import look_up
from game.scenes.battle.layout import ODDS_PANEL, VIEWPORT
from game.scenes.battle.odds_panel import draw_forecast, workings
from game.scenes.battle.orders import Orders
from game.ui.bindings import with_keys
from game.ui.panels import Line, Note

_TEXT = Rect(ODDS_PANEL.x + 4, ODDS_PANEL.y + 14, ODDS_PANEL.width - 8, ODDS_PANEL.height - 16)
# What a power cost to build opens its rule, and in a battle would read as the cost of using it.
_PRICE = re.compile(r"^\d+ points?\b[^.]*\. ")


def draw_summary(canvas: Surface, orders: Orders) -> None:
    """Fill the odds panel."""
    option, summary, top = orders.option, orders.summary, ODDS_PANEL.y + 4
    right = write(
        canvas, summary.aside.upper(), (ODDS_PANEL.right - 4, top), DIM, Face.SMALL, align="right"
    ).left
    heading = summary.heading if summary.stands_alone else f"{option.label} {summary.heading}"
    write(canvas, heading.upper(), (_TEXT.x, top), GOLD, Face.SMALL, width=right - _TEXT.x - 3)
    if orders.forecast is not None:
        draw_forecast(canvas, ODDS_PANEL, orders.forecast)
    elif orders.refusal:
        write_paragraph(canvas, orders.refusal, _TEXT, RED, Face.SMALL)
    else:
        gist = summary.gist or option.note or option.label
        write_to_fit(canvas, gist, Rect(_TEXT.topleft, (_TEXT.width, 13)))
        detail = summary.detail or with_keys("{CONFIRM} to confirm")
        write_paragraph(canvas, detail, _TEXT.move(0, 15).clip(_TEXT), DIM, Face.SMALL)


def draw_explanation(canvas: Surface, option: Option, above: Pixel) -> None:
    lines = [
        Line(option.label, GOLD, Face.BODY),
        Line(option.refusal, RED, Face.BODY),
        Line(_PRICE.sub("", look_up(option.rule).text) if option.rule else option.note, CREAM, Face.BODY),
    ]
    note = Note(lines, 330)
    note.box.midbottom = above
    note.box.clamp_ip(VIEWPORT.inflate(-4, -4))
    note.draw(canvas)


def draw_workings(canvas: Surface, orders: Orders, keep_clear: list[Rect]) -> None:
    """In whichever corner of the view hides least of what matters."""
    if orders.forecast is None:
        return
    summary = orders.summary
    order = [Line(summary.gist.upper()), Line(summary.detail, RED)] if summary.stands_alone else []
    if not (lines := order + workings(orders.forecast)):
        return
    note, room = Note(lines, ODDS_PANEL.width), VIEWPORT.inflate(-6, -4)
    note.box.width = ODDS_PANEL.width
    corners = [
        note.box.move_to(**{corner: getattr(room, corner)})
        for corner in ("bottomright", "bottomleft", "topright", "topleft")
    ]
    note.box = min(corners, key=lambda box: len(box.collidelistall(keep_clear)))
    note.draw(canvas)
