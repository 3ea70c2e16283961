"""Dice: at rest, small enough for the log, and thrown onto the table."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import pygame
from pygame import Vector2

from game.art.dither import dissolved
from game.art.effects.brushes import FLASH, glint, glow, star
from game.art.effects.effect import Effect, Layer
from game.art.effects.motion import Mote, arc, bounce, motes, span, up
from game.art.lettering import Face, measure, write
from game.art.palette import CREAM, EDGE, EMPTY, FAINT, GOLD, INK, PANEL, WHITE, Colour, shade
from game.art.projection import Pixel, shifted

DIE = 13
SMALL_DIE = 7
THROW_LANDS = 0.3  # seconds until every die of a throw lies still

_PITCH = DIE + 3
_ROW = 12
_WAVE_SECONDS = 0.36
_PIPS = {
    1: ((1, 1),),
    2: ((2, 0), (0, 2)),
    3: ((2, 0), (1, 1), (0, 2)),
    4: ((0, 0), (2, 0), (0, 2), (2, 2)),
    5: ((0, 0), (2, 0), (1, 1), (0, 2), (2, 2)),
    6: ((0, 0), (2, 0), (0, 1), (2, 1), (0, 2), (2, 2)),
}
# A three-sided die is round, so its pips keep away from the corners.
_ROUND_PIPS = {1: ((1, 1),), 2: ((0, 1), (2, 1)), 3: ((0, 1), (1, 1), (2, 1))}
# Rim, face and pips. A failure is hollow, light on dark, so that it reads without its colour.
_LOOKS: dict[bool | None, tuple[Colour, Colour, Colour]] = {
    True: (GOLD, (255, 250, 230), INK),
    None: ((204, 198, 208), (232, 228, 228), INK),
    False: (FAINT, EMPTY, (200, 192, 220)),
}


def draw_die(
    canvas: pygame.Surface, top_left: Pixel, face: int, success: bool | None, sides: int = 6
) -> None:
    """A die DIE pixels square: a success, a failure, or with None just a number."""
    canvas.blit(_die(face, success, sides, DIE), top_left)


def draw_small_die(
    canvas: pygame.Surface, top_left: Pixel, face: int, success: bool | None, sides: int = 6
) -> None:
    """The same at SMALL_DIE pixels square."""
    canvas.blit(_die(face, success, sides, SMALL_DIE), top_left)


@cache
def _die(face: int, success: bool | None, sides: int, size: int) -> pygame.Surface:
    if not 1 <= face <= sides:
        raise ValueError(f"no picture of a {face} on a die of {sides} sides")
    rim, body, pips = _LOOKS[success]
    sprite = pygame.Surface((size, size), pygame.SRCALPHA)
    if sides not in (3, 6):
        _bevelled(sprite, sprite.get_rect(), size // 3, rim)
        _bevelled(sprite, sprite.get_rect().inflate(-2, -2), size // 3 - 1, body)
        write(sprite, str(face), (size // 2 + 1, size // 2 - 2), pips, Face.SMALL, align="centre")
        return sprite
    box, corner = sprite.get_rect(), 1 if sides == 6 else size // 4 + 1
    if size == DIE:
        _bevelled(sprite, box, corner, shade(rim, (0.86, 0.72, 0.7)))
        _bevelled(sprite, pygame.Rect(0, 0, size - 1, size - 1), corner, rim)
        _bevelled(sprite, pygame.Rect(1, 1, size - 3, size - 3), corner if sides == 6 else corner - 1, body)
        first, step, pip = 2, 3, 2
    else:
        # A small square die keeps its corners, or its pips would look like notches.
        _bevelled(sprite, box, corner if sides == 3 else 0, {True: rim, None: body, False: EDGE}[success])
        first, step, pip = 1, 2, 1
    for column, row in (_PIPS if sides == 6 else _ROUND_PIPS)[face]:
        sprite.fill(pips, (first + column * step, first + row * step, pip, pip))
    return sprite


def _bevelled(sprite: pygame.Surface, box: pygame.Rect, corner: int, colour: Colour) -> None:
    for cut in range(corner + 1):
        sprite.fill(colour, box.inflate(-2 * cut, -2 * (corner - cut)))


@cache
def _tumbled(face: int, success: bool | None, sides: int, degrees: int) -> pygame.Surface:
    """A die turned by this much and outlined, to stand out from the city."""
    die = pygame.transform.rotate(_die(face, success, sides, DIE), degrees)
    shape = pygame.mask.from_surface(die).to_surface(setcolor=INK, unsetcolor=(0, 0, 0, 0))
    sprite = pygame.Surface((die.width + 2, die.height + 2), pygame.SRCALPHA)
    sprite.fblits([*((shape, step) for step in ((0, 1), (2, 1), (1, 0), (1, 2))), (die, (1, 1))])
    return sprite


@dataclass(frozen=True)
class Throw(Effect):
    """Dice tumble in and land in a row centred on `at`, kept inside the canvas's clip."""

    at: Pixel
    faces: Sequence[int]
    successes: Sequence[bool | None]
    caption: str
    sides: int = 6
    seconds: float = 1.2
    waves: Sequence[int] = ()  # how many of the last dice burst, wave by wave, out of top faces before them
    layer = Layer.DICE

    @property
    def lands(self) -> float:
        """Seconds until every die lies still."""
        return THROW_LANDS + _WAVE_SECONDS * len(self.waves)

    @cached_property
    def _sources(self) -> dict[int, tuple[int, int]]:
        """For each extra die, its wave and the die that it bursts from."""
        sources: dict[int, tuple[int, int]] = {}
        first, end = 0, len(self.faces) - sum(self.waves)
        for wave, count in enumerate(self.waves, 1):
            parents = [n for n in range(first, end) if self.faces[n] == self.sides]
            sources |= {end + n: (wave, parent) for n, parent in enumerate(parents[:count])}
            first, end = end, end + count
        return sources

    def draw(self, canvas: pygame.Surface, origin: Pixel, age: float) -> None:
        room = canvas.get_clip()
        per_row = max(1, min(_ROW, (room.width - 6) // _PITCH))
        count = len(self.faces)
        rows = -(-count // per_row)
        width = min(room.width, max(min(count, per_row) * _PITCH, measure(self.caption, Face.SMALL) + 3) + 5)
        tray = pygame.Rect(0, 0, width, rows * _PITCH + 5)
        tray.center = shifted(self.at, origin)
        tray.height += 9 if self.caption else 0
        tray.clamp_ip(room)

        # On a sheet of its own, so that the whole throw can dissolve at the end.
        area = tray.inflate(100, 80)
        sheet = pygame.Surface(area.size, pygame.SRCALPHA)
        tray.move_ip(-area.x, -area.y)
        self._draw_tray(sheet, tray, age)
        rests = []
        for n, mote in enumerate(motes(self.seed, count)):
            row, column = divmod(n, per_row)
            in_row = min(per_row, count - row * per_row)
            rests.append(
                Vector2(tray.centerx + (2 * column + 1 - in_row) * _PITCH // 2, tray.y + 10 + row * _PITCH)
            )
            if n in self._sources:
                wave, parent = self._sources[n]
                self._draw_burst(sheet, n, rests[parent], rests[n], age - _WAVE_SECONDS * wave)
            else:
                self._draw_die(sheet, n, rests[n], mote, age)
        leaving = span(age, max(THROW_LANDS, self.seconds - 0.12), max(THROW_LANDS + 0.01, self.seconds))
        canvas.blit(dissolved(sheet, 1 - leaving) if leaving else sheet, area)

    def _draw_tray(self, sheet: pygame.Surface, tray: pygame.Rect, age: float) -> None:
        opened = tray.inflate(-round(tray.width * (1 - span(age, 0.08, THROW_LANDS - 0.08))), 0)
        if opened.width > 4:
            pygame.draw.rect(sheet, INK, opened, border_radius=3)
            pygame.draw.rect(sheet, PANEL, opened.inflate(-2, -2), border_radius=2)
        if age >= self.lands - 0.08:
            at = tray.centerx + 1, tray.bottom - 9
            write(sheet, self.caption, at, CREAM, Face.SMALL, align="centre", width=tray.width - 4)

    def _draw_burst(self, sheet: pygame.Surface, n: int, parent: Vector2, rest: Vector2, age: float) -> None:
        if age <= 0:
            return
        flown = span(age, 0, THROW_LANDS)
        if flown < 0.6:
            star(sheet, parent, 16 * (1 - flown), FLASH, self.seed + n)
        at = parent.lerp(rest, flown) + up(arc(flown) * 22)
        sprite = _tumbled(self.faces[n], True, self.sides, round((1 - flown) * 12) * 30 % 360)
        sheet.blit(sprite, sprite.get_rect(center=(round(at.x), round(at.y))))

    def _draw_die(self, sheet: pygame.Surface, n: int, rest: Vector2, mote: Mote, age: float) -> None:
        face, success, at, degrees = self.faces[n], self.successes[n], rest, 0
        rolled = span(age, 0, THROW_LANDS * (0.7 + 0.3 * mote.lag))
        lit = span(age, THROW_LANDS, THROW_LANDS + 0.22)
        if rolled < 1:
            left = 1 - rolled
            at = (
                rest
                + Vector2(-14 - 24 * mote.speed, 0) * left
                + up(bounce(0.3 + 0.7 * rolled) * (14 + 14 * mote.size))
            )
            degrees = round(left * (10 + mote.speed * 10)) * 22 % 360
            face = (face - 1 + int(left * 5) * 5) % self.sides + 1
        if age < THROW_LANDS:
            success = None
        elif success:
            at = rest + up(3 * arc(lit))
            glow(sheet, rest, 15, shade(GOLD, (0.55, 0.45, 0.2)))
        sprite = _tumbled(face, success, self.sides, degrees)
        sheet.blit(sprite, sprite.get_rect(center=(round(at.x), round(at.y))))
        if success:
            glint(sheet, at + Vector2(5, -6), 5 * arc(lit), WHITE)
