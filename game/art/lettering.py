"""Text in the game's two pixel fonts, placed by the top of its capitals."""

import re
from enum import Enum
from functools import cache, lru_cache
from typing import Literal

import pygame

from game.art.palette import CREAM, INK, Colour
from game.paths import ASSETS

Align = Literal["left", "centre", "right"]

# Drawn over the small font's own, which are easily misread in a table of odds: its 9 for a 3, its 8 for a $.
_DIGITS = {
    "6": "### #.. ### #.# ###",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
}


class Face(Enum):
    """A font at one of the sizes at which it is pixel-exact."""

    SMALL = ("tiny5.ttf", 8, 5, 9)
    BODY = ("jersey-10.ttf", 19, 10, 14)
    LARGE = ("jersey-10.ttf", 38, 20, 26)
    HUGE = ("jersey-10.ttf", 57, 30, 38)

    def __init__(self, file: str, size: int, capitals: int, line: int) -> None:
        self.file, self.size, self.capitals, self.line = file, size, capitals, line


@cache
def _font(face: Face) -> tuple[pygame.font.Font, int]:
    """The font, and how far below the top of its pictures the capitals begin."""
    pygame.font.init()
    font = pygame.font.Font(ASSETS / "fonts" / face.file, face.size)
    return font, font.render("H", False, INK).get_bounding_rect().top


def _letters(text: str, face: Face, colour: Colour) -> pygame.Surface:
    font, top = _font(face)
    letters = font.render(text, False, colour)
    top += letters.height - font.size("0")[1]  # a tall accent pushes the line down
    for place, digit in enumerate(text if face is Face.SMALL else ""):
        if digit in _DIGITS:
            left = font.size(text[: place + 1])[0] - font.size(digit)[0]
            for y, row in enumerate(_DIGITS[digit].split()):
                for x, pixel in enumerate(row):
                    letters.set_at((left + x, top + y), int(pixel == "#"))  # an index into its two colours
    return letters


@lru_cache(maxsize=384)
def _render(text: str, face: Face, colour: Colour, outline: Colour | None) -> pygame.Surface:
    letters = _letters(text, face, colour)
    picture = pygame.Surface((letters.width + 2, letters.height + 3), pygame.SRCALPHA)
    if outline is not None:
        edge = _letters(text, face, outline)
        drop = 3 if face is Face.SMALL else 4
        picture.fblits([(edge, (x, y)) for x in range(3) for y in range(drop)])
    picture.blit(letters, (1, 1))
    return picture


def measure(text: str, face: Face = Face.BODY) -> int:
    return _font(face)[0].size(text)[0]


def write(
    canvas: pygame.Surface,
    text: str,
    at: tuple[int, int],
    colour: Colour = CREAM,
    face: Face = Face.BODY,
    *,
    align: Align = "left",
    outline: Colour | None = None,
    width: int | None = None,
) -> pygame.Rect:
    """Draw one line, cut short to `width` if given. Returns the box of its capitals."""
    if width is not None:
        text = shortened(text, width, face)
    picture = _render(text, face, colour, outline)
    length = picture.width - 2
    x = at[0] - {"left": 0, "centre": length // 2, "right": length}[align]
    canvas.blit(picture, (x - 1, at[1] - _font(face)[1] - 1))
    return pygame.Rect(x, at[1], length, face.capitals)


def write_to_fit(
    canvas: pygame.Surface, text: str, box: pygame.Rect, colour: Colour = CREAM, align: Align = "left"
) -> None:
    """One line across the middle of a box, in the small face if the usual one is too wide."""
    face = Face.BODY if measure(text) <= box.width else Face.SMALL
    x = {"left": box.left, "centre": box.centerx, "right": box.right}[align]
    write(canvas, text, (x, box.centery - face.capitals // 2), colour, face, align=align, width=box.width)


def shortened(text: str, width: int, face: Face = Face.BODY) -> str:
    if measure(text, face) <= width:
        return text
    text = text[:width]  # no letter is under a pixel wide
    while text and measure(text + "..", face) > width:
        text = text[:-1]
    return text.rstrip() + ".."


@lru_cache(maxsize=1024)
def wrapped(text: str, width: int, face: Face = Face.BODY) -> tuple[str, ...]:
    lines: list[str] = []
    for space, word in re.findall(r"(\s*)([^\s/\\]*[/\\]|[^\s/\\]+)", text):  # a path may break after a slash
        if lines and measure(longer := lines[-1] + " " * bool(space) + word, face) <= width:
            lines[-1] = longer
        else:
            lines.append(shortened(word, width, face))
    return tuple(lines)


def write_paragraph(
    canvas: pygame.Surface, text: str, box: pygame.Rect, colour: Colour = CREAM, face: Face = Face.BODY
) -> int:
    """Fill a box with as many wrapped lines as fit. Returns the y below the last."""
    room = max(1, (box.height - face.capitals) // face.line + 1)
    lines = list(wrapped(text, box.width, face))
    if len(lines) > room:
        lines[room - 1 :] = [" ".join(lines[room - 1 :])]
    for row, line in enumerate(lines):
        write(canvas, line, (box.x, box.y + row * face.line), colour, face, width=box.width)
    return box.y + len(lines) * face.line
