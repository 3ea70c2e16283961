"""Signs drawn over the board. Each differs from the others in shape as well as colour."""

import math
from collections.abc import Sequence
from functools import cache

import pygame
from pygame import Rect, Surface

from game.art.level.pixels import SQUARE, outlined, painted
from game.art.palette import CREAM, GOLD, INK, RED, WHITE, Colour
from game.art.projection import Pixel

_BLOOD: Colour = (170, 24, 40)
_POINTER = "xxxxxxx .xxxxx. ..xxx.. ...x..."
_ARROW = "..x.. .xxx. xxxxx ..x.. ..x.."
_SKULL = ".xxxxx. xxxxxxx xkkxkkx xkkxkkx xxxkxxx .xxxxx. .x.x.x."


@cache
def perch_mark() -> Surface:
    """A square where a route ends with footing."""
    mark = Surface((SQUARE - 2, SQUARE - 2), pygame.SRCALPHA)
    pygame.draw.rect(mark, (*WHITE, 70), mark.get_rect(), border_radius=2)
    pygame.draw.rect(mark, (*INK, 110), mark.get_rect().inflate(-2, -2), 1)
    pygame.draw.rect(mark, WHITE, mark.get_rect(), 1, border_radius=2)
    return mark


@cache
def air_mark() -> Surface:
    return outlined(painted([".x.", "xxx", ".x."], {"x": GOLD}))


@cache
def death_mark() -> Surface:
    return outlined(painted(["x...x", ".x.x.", "..x..", ".x.x.", "x...x"], {"x": CREAM}), _BLOOD)


@cache
def skull() -> Surface:
    return outlined(outlined(painted(_SKULL.split(), {"x": CREAM, "k": INK})), RED)


@cache
def key_cap(way: Pixel) -> Surface:
    """An arrow key."""
    cap = Surface((9, 9), pygame.SRCALPHA)
    pygame.draw.rect(cap, CREAM, cap.get_rect(), border_radius=1)
    cap.blit(painted(_ARROW.split(), {"x": INK}), (2, 2))
    return outlined(pygame.transform.rotate(cap, {(0, -1): 0, (-1, 0): 90, (0, 1): 180, (1, 0): 270}[way]))


@cache
def _pointer(colour: Colour, down: int) -> Surface:
    return pygame.transform.flip(outlined(painted(_POINTER.split(), {"x": colour})), False, down < 0)


def stamp(canvas: Surface, sprite: Surface, centre: Pixel) -> None:
    canvas.blit(sprite, sprite.get_rect(center=centre))


def draw_pointer(canvas: Surface, square: Rect, colour: Colour, down: int, seconds: float) -> None:
    """Bobs over a character's head, clear of its health."""
    lift = 17 + round(2 * abs(math.sin(seconds * 5)))
    stamp(canvas, _pointer(colour, down), (square.centerx, square.centery - down * lift))


def draw_brackets(canvas: Surface, box: Rect, colour: Colour, seconds: float = 0.0) -> None:
    box = box.inflate(*[2 + 2 * (int(seconds * 4) % 2)] * 2)
    for ink, grow in ((INK, 2), (colour, 0)):
        for x, across in ((box.left, 1), (box.right - 1, -1)):
            for y, down in ((box.top, 1), (box.bottom - 1, -1)):
                for arm in (Rect(min(x, x + 4 * across), y, 5, 1), Rect(x, min(y, y + 4 * down), 1, 5)):
                    pygame.draw.rect(canvas, ink, arm.inflate(grow, grow))


def draw_trail(canvas: Surface, points: Sequence[Pixel], colour: Colour) -> None:
    """A route, with a bead for each step."""
    for ink, width in ((INK, 4), (colour, 2)):
        pygame.draw.lines(canvas, ink, False, [(x - 1, y - 1) for x, y in points], width)
    for point in points[1:-1]:
        pygame.draw.circle(canvas, INK, point, 3)
        pygame.draw.circle(canvas, WHITE, point, 2)


def draw_hazard(canvas: Surface, box: Rect, seconds: float) -> None:
    """Stripes that crawl across a square that a bomb will hit."""
    canvas.blit(_stripes(int(seconds * 8) % 8), box)


@cache
def _stripes(phase: int) -> Surface:
    square = Surface((SQUARE, SQUARE), pygame.SRCALPHA)
    for x in range(phase - 2 * SQUARE, 2 * SQUARE, 8):
        pygame.draw.line(square, (*RED, 130), (x - 4, SQUARE + 4), (x + SQUARE + 4, -4), 3)
    return square
