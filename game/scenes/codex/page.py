"""One rule, written out."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.art.lettering import Face, wrapped, write, write_paragraph, write_to_fit
from game.art.palette import CREAM, CYAN, DIM, EDGE, FAINT, GOLD, GREEN, RED, Colour
from game.art.projection import Pixel
from game.rules.codex import Entry, look_up
from game.ui.panels import draw_panel

_STAND_IN = "We lack the book that has this rule, so the whole of it is ours."


def draw_marks(canvas: Surface, entry: Entry, at: Pixel) -> None:
    """A diamond for a ruling and a ring for a stand-in."""
    if entry.stand_in:
        _draw_stand_in_mark(canvas, at)
    if entry.ruling:
        _draw_ruling_mark(canvas, (at[0] - 9 * entry.stand_in, at[1]))


def draw_legend(canvas: Surface, at: Pixel) -> None:
    x, y = at
    for draw_mark, words in ((_draw_ruling_mark, "OUR RULING"), (_draw_stand_in_mark, "STAND-IN")):
        draw_mark(canvas, (x + 3, y + 2))
        x = write(canvas, words, (x + 10, y), DIM, Face.SMALL).right + 8


def draw_page(canvas: Surface, box: Rect, rule: str, in_force: Sequence[str], game_note: str) -> None:
    entry, text = look_up(rule), box.inflate(-16, -12)
    draw_panel(canvas, box)
    write_to_fit(canvas, entry.title, Rect(text.x, text.y, text.width, 14), GOLD)
    canvas.fill(EDGE, (text.x, text.y + 17, text.width, 1))
    sections: list[tuple[str, Colour, str]] = [
        ("", CREAM, entry.text),
        ("IN THIS MATCH", GREEN, ". ".join(in_force)),
        ("OUR RULING", CYAN, entry.ruling),
        ("STAND-IN", RED, _STAND_IN * entry.stand_in),
    ]
    foot = text.bottom - Face.SMALL.line * len(wrapped(game_note, text.width, Face.SMALL)) - 5
    y = text.y + 24
    for heading, colour, words in sections:
        if words and y + 24 < foot:
            if heading:
                y = write(canvas, heading, (text.x, y), colour, Face.SMALL).bottom + 4
            area = Rect(text.x, y, text.width, foot - y - 4)
            y = write_paragraph(canvas, words, area, DIM if heading else CREAM) + 6
    write_paragraph(canvas, game_note, Rect(text.x, foot, text.width, text.bottom - foot), DIM, Face.SMALL)
    write(canvas, rule, (text.right, text.bottom - 4), FAINT, Face.SMALL, align="right")


def _draw_ruling_mark(canvas: Surface, at: Pixel) -> None:
    x, y = at
    pygame.draw.polygon(canvas, CYAN, [(x, y - 3), (x + 3, y), (x, y + 3), (x - 3, y)])


def _draw_stand_in_mark(canvas: Surface, at: Pixel) -> None:
    pygame.draw.rect(canvas, RED, (at[0] - 3, at[1] - 3, 7, 7), 1, border_radius=2)
