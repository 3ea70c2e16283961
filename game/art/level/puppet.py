"""A character in motion: it waddles, leaps, squashes and flinches from square to square."""

import math
from enum import Enum, auto

import pygame
from pygame import Surface, Vector2

from game.art.effects.motion import arc, burst
from game.art.flashes import flashes_allowed
from game.art.level.pixels import SQUARE, outlined, silhouette
from game.art.level.teams import dressed, in_ice
from game.art.palette import WHITE, Colour
from game.art.projection import Pixel
from game.storage.characters import Character


class Gait(Enum):
    WALK = auto()
    CLIMB = auto()
    RISE = auto()
    PEAK = auto()  # the last rise of a jump, which slows
    FALL = auto()
    SHOVED = auto()


class Gesture(Enum):
    """Each with its seconds."""

    SQUASH = 0.2
    APPEAR = 0.3
    LUNGE = 0.22
    FLINCH = 0.4
    TUMBLE = 0.6
    VANISH = 0.8


class Puppet:
    """The systems move it, in straight lines. It only adds the acting."""

    def __init__(self, character: Character, seat: int, at: tuple[float, float]) -> None:
        self.character, self.seat, self.facing = character, seat, 1
        self.at = Vector2(at)  # in squares
        self._start, self._end, self._gait = self.at, self.at, Gait.WALK
        self._gesture, self._gestured, self._toward = Gesture.SQUASH, 1.0, Vector2()
        self._lands = False

    @property
    def progress(self) -> float:
        """Through its latest step, from 0 to 1."""
        length = self._start.distance_to(self._end)
        return min(1.0, self._start.distance_to(self.at) / length) if length else 1.0

    @property
    def centre(self) -> Vector2:
        """Its last rise slows, which bends the top of a jump into an arc."""
        ahead = arc(self.progress) / 4 if self._gait is Gait.PEAK else 0
        return (self.at + (self._end - self._start).elementwise() * Vector2(0, ahead) + (0.5, 0.5)) * SQUARE

    def go(self, start: Pixel, end: Pixel, gait: Gait, *, lands: bool = False) -> None:
        self._start, self._end, self._gait, self._lands = Vector2(start), Vector2(end), gait, lands
        if gait is not Gait.SHOVED:
            self.facing = end[0] - start[0] or self.facing

    def act(self, gesture: Gesture, toward: Pixel = (0, 0)) -> None:
        self._gesture, self._gestured, self._toward = gesture, 0.0, Vector2(toward)
        self.facing = toward[0] or self.facing

    def finish(self) -> None:
        self._gestured, self._lands = 1.0, False

    def update(self, dt: float) -> None:
        self._gestured = min(1.0, self._gestured + dt / self._gesture.value)
        if self._lands and self.progress == 1:
            self._lands = False
            self.act(Gesture.SQUASH)

    def draw(
        self,
        canvas: Surface,
        origin: Pixel,
        seconds: float,
        down: int,
        *,
        frozen: bool = False,
        aloft: bool = False,
        glow: Colour | None = None,
    ) -> Vector2:
        """`down` is 1, or -1 when gravity is upward. Returns where its middle was drawn."""
        sprite, at = dressed(self.character, self.seat), self.centre + origin
        part = self._gestured
        gesture = self._gesture if part < 1 else None
        if frozen:
            sprite = in_ice(sprite)
        else:
            stretch, lift = self._pose(seconds, gesture, aloft)
            sprite = pygame.transform.scale(sprite, (SQUARE - stretch // 2 * 2, SQUARE + stretch))
            at.y -= down * (lift + stretch / 2)  # the feet stay put
        sprite = pygame.transform.flip(sprite, self.facing < 0, down < 0)
        match gesture:
            case Gesture.APPEAR:
                sprite = pygame.transform.scale_by(sprite, burst(part) + 0.4 * arc(part))
            case Gesture.VANISH:
                sprite = pygame.transform.scale_by(sprite, max(0, 1 - 5 * part))
            case Gesture.LUNGE:
                at += self._toward * 9 * arc(part)
            case Gesture.FLINCH:
                at.x += 3 * (1 - part) * math.sin(part * 26)
                sprite = silhouette(sprite, WHITE) if int(part * 6) % 2 == 0 and flashes_allowed() else sprite
            case Gesture.TUMBLE:
                sprite = pygame.transform.rotate(sprite, 180 + round(part * 12) * 45)
        sprite = outlined(sprite, glow) if glow else sprite
        canvas.blit(sprite, (round(at.x - sprite.width / 2), round(at.y - sprite.height / 2)))
        return at

    def _pose(self, seconds: float, gesture: Gesture | None, aloft: bool) -> tuple[int, float]:
        """How many pixels taller it is, and how far off the ground."""
        if (part := self.progress) < 1:
            poses = {
                Gait.WALK: (1, 3 * arc(part)),
                Gait.RISE: (4, 0),
                Gait.PEAK: (round(4 - 5 * part), 0),
                Gait.FALL: (round(1 + 2 * part), 0),
            }
            return poses.get(self._gait, (round(2 * arc(part)), 0))
        if gesture is Gesture.SQUASH:
            return -round(6 * (1 - self._gestured)), 0
        beat = seconds * 2.2 + self.at.x * 0.37
        return (0, 1.4 * math.sin(beat * 2)) if aloft else (int(beat) % 2, 0)
