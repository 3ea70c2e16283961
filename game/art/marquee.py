"""The title screen's frame: a cinema marquee, curtains, a letter board and the front rows."""

import math
from functools import cache
from itertools import pairwise

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Vector2

from game.art.dither import thresholds
from game.art.effects.motion import arc, motes, span
from game.art.flashes import flicker
from game.art.lettering import Face, write
from game.art.palette import CREAM, CYAN, GOLD, INK, RED, WHITE, Colour, shade
from game.art.projection import Pixel

BOARD = Rect(110, 312, 420, 30)

_SIZE = 640, 360
_SIGN = Rect(62, 13, 516, 76)
_TITLE = "KAIJU MATINEE"
_VELVET = ((44, 12, 36), (84, 18, 44), (132, 26, 50), (178, 40, 54), (220, 72, 66))
_BRASS = ((104, 56, 44), (184, 116, 52), GOLD, (255, 240, 170))
_NIGHT = ((20, 16, 40), (32, 22, 62), (54, 28, 84), (92, 34, 96), (140, 44, 92))
_SUNSET = ((226, 72, 44), (246, 122, 44), (255, 172, 56), (255, 214, 100), (255, 242, 176))
_PINK: Colour = (255, 96, 170)

# Each letter's width and strokes, along the middle of its channel.
_TALL = 36
_STROKES: dict[str, tuple[int, tuple[tuple[Pixel, ...], ...]]] = {
    "K": (22, (((0, 0), (0, 36)), ((22, 0), (6, 18), (22, 36)))),
    "A": (24, (((0, 36), (0, 12), (8, 0), (16, 0), (24, 12), (24, 36)), ((0, 24), (24, 24)))),
    "I": (0, (((0, 0), (0, 36)),)),
    "J": (20, (((20, 0), (20, 30), (14, 36), (6, 36), (0, 30), (0, 24)),)),
    "U": (22, (((0, 0), (0, 30), (6, 36), (16, 36), (22, 30), (22, 0)),)),
    "M": (32, (((0, 36), (0, 0), (16, 20), (32, 0), (32, 36)),)),
    "T": (24, (((0, 0), (24, 0)), ((12, 0), (12, 36)))),
    "N": (24, (((0, 36), (0, 0), (24, 36), (24, 0)),)),
    "E": (18, (((18, 0), (0, 0), (0, 36), (18, 36)), ((0, 18), (13, 18)))),
    " ": (0, ()),
}
_LETTER_GAP = 17


def draw_marquee(canvas: pygame.Surface, seconds: float) -> None:
    """Frame whatever is on the canvas, leaving the middle clear and BOARD lit and empty."""
    canvas.blits(_still_pieces(), doreturn=False)
    step = flicker(seconds, 9)
    for chain in _chains():
        canvas.fblits([(_bulb((n - step) % 4), (x - 4, y - 4)) for n, (x, y) in enumerate(chain)])
    sweep = seconds % 4 * 420 - 60
    for x, y in _letter_bulbs():
        if abs(x + y - sweep) < 30:
            pygame.draw.circle(canvas, _BRASS[3], (x, y), 3)
        pygame.draw.circle(canvas, WHITE, (x, y), 2 if abs(x + y - sweep) < 44 else 1)
    _draw_audience(canvas, seconds)


@cache
def _still_pieces() -> tuple[tuple[pygame.Surface, Rect], ...]:
    """All that does not move, cut into four so that the empty middle costs nothing to draw."""
    frame = pygame.Surface(_SIZE, pygame.SRCALPHA)
    _draw_stage(frame)
    curtain = _curtain()
    frame.blit(curtain)
    frame.blit(pygame.transform.flip(curtain, True, False), (_SIZE[0] - curtain.width, 0))
    _draw_wings(frame)
    _draw_sign(frame)
    _draw_title(frame)
    _draw_board(frame)
    pieces = Rect(0, 0, 640, 105), Rect(0, 105, 50, 200), Rect(590, 105, 50, 200), Rect(0, 305, 640, 55)
    return tuple((frame.subsurface(piece).copy(), piece) for piece in pieces)


def _toned(light: NDArray[np.floating], ramp: tuple[Colour, ...]) -> pygame.Surface:
    """A field of light from 0 to 1, dithered into a ramp where one tone meets the next."""
    steps = light * (len(ramp) - 1) + 0.2 + thresholds(*light.shape) * 0.6
    sheet = pygame.Surface((light.shape[0], light.shape[1]), pygame.SRCALPHA)
    sheet.fill(INK)
    pygame.surfarray.pixels3d(sheet)[:] = np.array(ramp)[steps.astype(int).clip(0, len(ramp) - 1)]
    return sheet


def _curtain() -> pygame.Surface:
    """The left curtain, gathered by a golden rope."""
    tie = 236
    x, y = np.indices((50, _SIZE[1]))
    edge = np.where(
        y < tie, 49 - 27 * (np.clip(y - 90, 0, None) / (tie - 90)) ** 2.4, 22 + 20 * np.tanh((y - tie) / 50)
    )
    folds = np.abs(np.sin((x / edge) ** 1.15 * math.pi * 4.5 + 0.5 * np.sin(y / 47)))
    lit = (
        (0.5 + 0.5 * x / edge)
        * (1 - 0.5 * np.exp(-(((y - tie) / 12) ** 2)))
        * (1 - np.clip(y - 290, 0, None) / 130)
    )
    curtain = _toned(folds * lit, _VELVET)
    pixels = pygame.surfarray.pixels3d(curtain)
    hem = x > edge - 3
    pixels[hem] = _BRASS[1]
    pixels[hem & (y % 3 == 0)] = GOLD
    pixels[x > edge - 1] = INK
    del pixels
    pygame.surfarray.pixels_alpha(curtain)[x > edge] = 0
    for knot in range(0, 26, 3):
        at = knot, tie - 4 + round(5 * math.sin(knot / 14))
        for colour, radius, lift in ((INK, 4, 0), (_BRASS[1], 3, 0), (GOLD, 2, 1)):
            pygame.draw.circle(curtain, colour, (at[0], at[1] - lift), radius)
    pygame.draw.line(curtain, GOLD, (25, tie), (25, tie + 14))
    pygame.draw.polygon(curtain, INK, [(22, tie + 13), (28, tie + 13), (31, tie + 31), (19, tie + 31)])
    for thread in range(-4, 5):
        pygame.draw.line(
            curtain, _BRASS[1 + thread % 2], (25 + thread // 2, tie + 16), (25 + thread, tie + 29)
        )
    pygame.draw.circle(curtain, GOLD, (25, tie + 14), 3)
    return curtain


def _draw_stage(frame: pygame.Surface) -> None:
    """The pelmet behind the sign, and the lip of the stage with the screen's light dying away below it."""
    x, y = np.indices((_SIZE[0], 104))
    swag = np.abs(np.sin(x * math.pi / 64))
    pelmet = _toned(
        np.abs(np.sin((y - swag * 13) * math.pi / 9)) * (0.25 + 0.45 * swag) * (0.4 + y / 110), _VELVET
    )
    hem = 89 + swag * 12
    pygame.surfarray.pixels3d(pelmet)[y > hem - 2] = _BRASS[1]
    pygame.surfarray.pixels3d(pelmet)[(y > hem - 2) & (x % 2 == 0)] = GOLD
    pygame.surfarray.pixels_alpha(pelmet)[y > hem + (x % 2 == 0) * 2] = 0
    frame.blit(pelmet)
    _, depth = np.indices((_SIZE[0], 50))
    frame.blit(_toned(0.9 - depth / 90, _NIGHT), (0, 310))
    for row, colour in enumerate((INK, _BRASS[2], _BRASS[1], _BRASS[0], INK)):
        frame.fill(colour, (0, 305 + row, _SIZE[0], 1))


def _draw_wings(frame: pygame.Surface) -> None:
    """Stepped fins of neon to either side of the sign."""
    for tier in range(5):
        fin = _SIGN.inflate(2 * (52 - abs(tier - 1) * 10), 0)
        fin.y, fin.height = _SIGN.y + 7 + tier * 12, 13
        tube = _PINK if tier % 2 else CYAN
        for colour, inset in ((INK, 0), (_BRASS[1], 1), (_NIGHT[0], 2), (shade(tube, 0.4), 3), (tube, 5)):
            pygame.draw.rect(frame, colour, fin.inflate(-2 * inset, -2 * inset), border_radius=6 - inset)
        pygame.draw.line(frame, WHITE, (fin.left + 7, fin.centery), (fin.right - 8, fin.centery))


def _draw_case(frame: pygame.Surface, box: Rect, radius: int) -> None:
    """A brass-edged red channel for a chain of bulbs."""
    for colour, inset in ((INK, -1), (_BRASS[1], 0), (_VELVET[2], 2), (_BRASS[1], 9), (INK, 10)):
        pygame.draw.rect(
            frame, colour, box.inflate(-2 * inset, -2 * inset), border_radius=max(0, radius - inset)
        )
    pygame.draw.line(frame, _BRASS[3], (box.left + radius, box.top), (box.right - radius, box.top))
    pygame.draw.line(frame, _BRASS[2], (box.left + radius, box.top + 1), (box.right - radius, box.top + 1))


def _draw_sign(frame: pygame.Surface) -> None:
    # A monster's back breaks the top of the sign.
    for plate in (*range(-11, -3), *range(11, 3, -1)):
        foot, height, lean = 320 + plate * 20, 18 - abs(plate), 5 if plate > 0 else -5
        left, tip, right = (foot - 10, _SIGN.y), (foot + lean, _SIGN.y - height + 1), (foot + 10, _SIGN.y)
        pygame.draw.polygon(frame, (36, 120, 116), (left, tip, right))
        pygame.draw.polygon(frame, (96, 206, 170), (left, tip, (foot, _SIGN.y)))
        pygame.draw.lines(frame, INK, False, (left, tip, right))
    _draw_case(frame, _SIGN, 10)
    field = _SIGN.inflate(-22, -22)
    x, y = np.indices(field.size)
    rays = np.sin(np.arctan2(field.height + 46 - y, x - field.width / 2) * 46) > 0
    frame.blit(
        _toned(y / field.height * 0.55 + rays * 0.25 + 0.1 - abs(x / field.width - 0.5) * 0.4, _NIGHT), field
    )
    _draw_plaque(frame, Rect(258, 1, 124, 17), "NOW SHOWING", Face.BODY)
    _draw_plaque(
        frame, Rect(196, 89, 248, 14), "GIANT MONSTERS  -  EVERY SATURDAY  -  IN LIVING COLOUR", Face.SMALL
    )


def _draw_plaque(frame: pygame.Surface, box: Rect, words: str, face: Face) -> None:
    for colour, inset in ((INK, -1), (_BRASS[1], 0), (CREAM, 1)):
        pygame.draw.rect(frame, colour, box.inflate(-2 * inset, -2 * inset), border_radius=3 - inset)
    write(frame, words, (box.centerx + 1, box.centery - face.capitals // 2), _VELVET[2], face, align="centre")


@cache
def _title_strokes() -> tuple[tuple[Vector2, Vector2], ...]:
    width = sum(_STROKES[letter][0] + _LETTER_GAP for letter in _TITLE) - _LETTER_GAP
    corner = Vector2(_SIGN.centerx - width // 2 - 1, _SIGN.centery - _TALL // 2 - 2)
    lines: list[tuple[Vector2, Vector2]] = []
    for letter in _TITLE:
        advance, strokes = _STROKES[letter]
        lines += [(corner + start, corner + end) for stroke in strokes for start, end in pairwise(stroke)]
        corner.x += advance + _LETTER_GAP
    return tuple(lines)


def _draw_title(frame: pygame.Surface) -> None:
    """Channel letters: a deep red side, a bright lip, and a sunset inside."""

    def trace(sheet: pygame.Surface, colour: Colour, radius: int, offset: Pixel = (0, 0)) -> None:
        for start, end in _title_strokes():
            steps = round(start.distance_to(end))
            for step in range(steps + 1):
                at = round(start.lerp(end, step / steps)) + offset
                pygame.draw.rect(sheet, colour, (at - Vector2(radius), Vector2(2 * radius)), border_radius=3)

    for colour, radius in ((INK, 7), (_VELVET[2], 6)):
        for depth in range(4):
            trace(frame, colour, radius, (depth * 2 // 3, depth))
    trace(frame, _BRASS[3], 6)
    trace(frame, _VELVET[3], 5)
    channel = pygame.Surface(_SIZE, pygame.SRCALPHA)
    trace(channel, WHITE, 4)
    _, y = np.indices(_SIZE)
    channel.blit(_toned(0.82 - (y - _SIGN.y - 14) / 52, _SUNSET), special_flags=pygame.BLEND_RGB_MULT)
    frame.blit(channel)


@cache
def _letter_bulbs() -> tuple[Pixel, ...]:
    bulbs: list[Vector2] = []
    for start, end in _title_strokes():
        steps = max(1, round(start.distance_to(end) / 6))
        for step in range(steps + 1):
            at = start.lerp(end, step / steps)
            if all(at.distance_to(other) > 4.5 for other in bulbs[-30:]):
                bulbs.append(at)
    return tuple((round(at.x), round(at.y)) for at in bulbs)


def _draw_board(frame: pygame.Surface) -> None:
    for colour, grown, radius in ((INK, (28, 12), 6), (_BRASS[1], (26, 10), 5), (_VELVET[2], (22, 6), 3)):
        pygame.draw.rect(frame, colour, BOARD.inflate(grown), border_radius=radius)
    frame.fill(GOLD, BOARD.inflate(4, 4))
    frame.fill(_BRASS[0], BOARD.inflate(2, 2))
    x, y = np.indices(BOARD.size)
    lamps = 1.5 - np.abs(y / BOARD.height - 0.48) ** 2 * 4 - np.abs(x / BOARD.width * 2 - 1) ** 14
    frame.blit(_toned(lamps, ((226, 200, 156), (242, 224, 186), (255, 246, 222))), BOARD)
    for rail in (BOARD.top + 3, BOARD.bottom - 4):
        frame.fill((206, 184, 150), (BOARD.x, rail, BOARD.width, 1))


@cache
def _chains() -> tuple[tuple[Pixel, ...], ...]:
    """The chasing bulbs, each chain in the order in which the light runs."""
    track = _SIGN.inflate(-11, -11)
    across = [round(x) for x in np.linspace(track.left + 6, track.right - 6, 56)]
    down = [round(y) for y in np.linspace(track.top + 6, track.bottom - 6, 7)]
    sign = (
        *((x, track.top) for x in across if abs(x - _SIGN.centerx) > 66),
        *((track.right, y) for y in down),
        *((x, track.bottom) for x in reversed(across)),
        *((track.left, y) for y in reversed(down)),
    )
    posts = (tuple((x, BOARD.y + 2 + n * 8) for n in range(4)) for x in (BOARD.left - 7, BOARD.right + 6))
    return sign, *posts


@cache
def _bulb(heat: int) -> pygame.Surface:
    """A bulb, from 0 (out) to 3 (just lit)."""
    sprite = pygame.Surface((9, 9), pygame.SRCALPHA)
    looks = (
        (None, _BRASS[0], _BRASS[1]),
        (None, _BRASS[1], GOLD),
        (RED, GOLD, _BRASS[3]),
        (_SUNSET[1], _BRASS[3], WHITE),
    )
    halo, glass, filament = looks[heat]
    if halo is not None:
        pygame.draw.rect(sprite, halo, (1, 1, 7, 7), border_radius=3)
    pygame.draw.rect(sprite, glass, (2, 2, 5, 5), border_radius=2)
    sprite.fill(filament, (3, 3, 3, 3) if halo else (3, 3, 2, 2))
    return sprite


def _draw_audience(canvas: pygame.Surface, seconds: float) -> None:
    for seat, mote in enumerate(motes(1954, 27)):
        x = seat * 24 - 8 + round(mote.speed * 6)
        # Only those clear of the board sit tall, or jump in their seats.
        aisle = not BOARD.left - 36 < x < BOARD.right + 14
        jump = arc(span((seconds + mote.lag * 7) % 7, 0, 0.5))
        sway = math.sin(seconds * (0.6 + mote.size) + mote.angle * 5) > 0.6
        y = 320 + mote.size * 8 - jump * 7 if aisle else 340 + mote.size * 2 - sway
        canvas.blit(_patron(seat * 7 % 5, aisle and jump > 0), (x + sway, round(y)))
    for seat in range(-1, 27):
        if not BOARD.left - 30 < seat * 26 < BOARD.right + 4:
            pygame.draw.rect(canvas, _VELVET[1], (seat * 26, 348, 24, 20), border_radius=5)
            pygame.draw.rect(canvas, _VELVET[0], (seat * 26, 350, 24, 20), border_radius=5)


@cache
def _patron(kind: int, cheering: bool) -> pygame.Surface:
    """Someone from behind, rimmed with the light of the screen."""
    sprite = pygame.Surface((26, 48), pygame.SRCALPHA)
    for colour, drop in (((150, 110, 170), 0), ((12, 10, 24), 1)):
        shapes = [(8, 7, 11, 13), (2, 18, 23, 14), (2, 22, 23, 26)]
        shapes += [
            [(4, 9, 19, 3), (8, 4, 11, 8)],  # a hat
            [(10, 3, 7, 6)],  # a bun
            [(3, 10, 5, 7), (19, 10, 5, 7)],  # pigtails
            [(6, 12, 15, 4)],  # ears
            [(6, 5, 15, 13)],  # curls
        ][kind]
        if cheering:
            shapes += [(0, 0, 4, 24), (22, 0, 4, 24)]
        for x, y, width, height in shapes:
            pygame.draw.rect(
                sprite, colour, (x, y + drop, width, height), border_radius=min(width, height) // 2
            )
    return sprite
