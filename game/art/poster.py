"""A film poster for one design, with its sheet as the billing."""

from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.art.lettering import Face, measure, write, write_paragraph, write_to_fit
from game.art.palette import CREAM, DIM, GOLD, INK, RED
from game.art.showcase import draw_showcase
from game.rules.looks import Appearance

_PAPER = Rect(0, 0, 300, 450)
_PICTURE = Rect(10, 26, 280, 214)


class Bill(NamedTuple):
    name: str
    game: str
    story: str
    scores: tuple[tuple[str, str], ...]
    powers: tuple[str, ...]


def print_poster(appearance: Appearance, bill: Bill) -> Surface:
    poster, middle = Surface(_PAPER.size), _PAPER.centerx
    poster.fill(INK)
    pygame.draw.rect(poster, CREAM, _PAPER, 4)
    pygame.draw.rect(poster, RED, _PAPER.inflate(-12, -12), 1)
    write(poster, "KAIJU MATINEE PRESENTS", (middle, 11), DIM, align="centre")
    draw_showcase(poster, _PICTURE, appearance, 1.8, roar=0.5)
    face = Face.LARGE if measure(bill.name.upper(), Face.LARGE) < _PICTURE.width else Face.BODY
    write(
        poster,
        bill.name.upper(),
        (middle, 247),
        GOLD,
        face,
        align="centre",
        outline=RED,
        width=_PICTURE.width,
    )
    write(poster, f"IN {bill.game.upper()}!", (middle, 274), RED, align="centre")
    y = write_paragraph(poster, bill.story, Rect(14, 292, 272, 42))
    for n, (label, value) in enumerate(bill.scores):
        cell = Rect(14 + 93 * (n % 3), y + 6 + 14 * (n // 3), 86, 13)
        figure = write(poster, value, (cell.right, cell.y + 1), align="right")
        write_to_fit(poster, label, Rect(cell.topleft, (figure.x - cell.x - 2, cell.height)), DIM)
    top = y + 12 + 14 * -(-len(bill.scores) // 3)
    write_paragraph(poster, ", ".join(bill.powers), Rect(14, top, 272, 440 - top), GOLD)
    return poster
