"""How one figure looks from frame to frame. None of this is state that a rule can see."""

import math

import pygame
from pygame import Rect, Surface

from game.art.dither import dissolved
from game.art.monsters import Animation, Frame, frame
from game.art.palette import WHITE, Colour
from game.art.projection import Pixel, project, shifted
from game.field.figures import Place
from game.rules.events import Gait, Stance
from game.rules.looks import Appearance
from game.rules.rulebook import FigureCard

STRIDE_INCHES = 3.5  # for both feet
_TURNING = 14.0  # radians a second
_LOOP_SECONDS = 1.5
_FADE_SECONDS = 0.9
_STANCES = {
    Stance.GUARDING: Animation.GUARD,
    Stance.PRONE: Animation.PRONE,
    Stance.HOLDING: Animation.HOLD,
    Stance.HELD: Animation.HELD,
}


class Actor:
    def __init__(self, appearance: Appearance, place: Place, card: FigureCard, colour: Colour) -> None:
        self.appearance, self.place, self.card, self.colour = appearance, place, card, colour
        self.gait: Gait | None = None  # None when it is not moving of its own accord
        self.travelled: float | None = None  # along the course that it is on
        self.gone_for: float | None = None  # seconds since it left the table
        self._facing = place.facing
        self._clock = place.at.x  # so that no two breathe in step
        self._gesture: tuple[Animation, float, float] | None = None  # with its start and its length
        self._flash_until = 0.0

    def perform(self, animation: Animation, seconds: float, delay: float = 0.0) -> None:
        if self.card.stance is not Stance.PRONE or animation is Animation.FALL:
            self._gesture = (animation, self._clock + delay, seconds)

    def flash(self) -> None:
        self._flash_until = self._clock + 0.06

    def finish(self) -> None:
        self._gesture, self._facing, self._flash_until = None, self.place.facing, 0.0

    def update(self, dt: float) -> None:
        self._clock += dt
        turn = (self.place.facing - self._facing + math.pi) % math.tau - math.pi
        self._facing += max(-_TURNING * dt, min(_TURNING * dt, turn))
        if self.gone_for is not None:
            self.gone_for += dt

    @property
    def visible(self) -> bool:
        return self.gone_for is None or self.gone_for < _FADE_SECONDS

    @property
    def ground(self) -> Pixel:
        return project(self.place.at)

    @property
    def box(self) -> Rect:
        """The body of it, without wing tips and tails, in the picture."""
        x, y = project(self.place.at, self.place.altitude)
        height = 30 if self.card.stance is Stance.PRONE else 60
        return Rect(x - 15, y - height, 30, height + 8)

    @property
    def chest(self) -> Pixel:
        pose = self._frame()
        return shifted(pose.chest, self._corner(pose))

    @property
    def muzzle(self) -> Pixel:
        """Where a beam will leave it, once it has turned to fire."""
        lying = self.card.stance is Stance.PRONE
        pose = self._frame() if lying else frame(self.appearance, Animation.BLAST, 0.6, self.place.facing)
        return shifted(pose.muzzle, self._corner(pose))

    def covers(self, at: Pixel) -> bool:
        pose = self._frame()
        x, y = self._corner(pose)
        spot = (at[0] - x, at[1] - y)
        return bool(pose.image.get_rect().collidepoint(spot) and pose.image.get_at(spot).a)

    def draw(self, canvas: Surface, origin: Pixel, outline: Colour | None = None) -> None:
        pose = self._frame()
        image, corner = pose.image, shifted(self._corner(pose), origin)
        if outline is not None:
            halo = _silhouette(image, outline)
            canvas.fblits([(halo, shifted(corner, step)) for step in ((1, 0), (-1, 0), (0, 1), (0, -1))])
        if self._clock < self._flash_until:
            image = _silhouette(image, WHITE)
        if self.gone_for is not None:
            image = dissolved(image, 1 - self.gone_for / _FADE_SECONDS)
        canvas.blit(image, corner)

    def _corner(self, pose: Frame) -> Pixel:
        x, y = project(self.place.at, self.place.altitude)
        return x - pose.feet[0], y - pose.feet[1]

    def _frame(self) -> Frame:
        return frame(self.appearance, *self._pose(), self._facing)

    def _pose(self) -> tuple[Animation, float]:
        if self._gesture is not None:
            animation, start, seconds = self._gesture
            progress = (self._clock - start) / seconds
            if 0 <= progress < 1 or (animation is Animation.DIE and progress > 0):
                return animation, progress
        if self.card.stance is not Stance.PRONE and (self.travelled is not None or self.place.altitude):
            if self.gait is None:
                return Animation.HURT, 0.3
            if self.gait is Gait.FLY:
                return Animation.FLY, self._clock * 2.5
            return Animation.WALK, (self.travelled or 0) / STRIDE_INCHES
        return _STANCES.get(self.card.stance, Animation.IDLE), self._clock / _LOOP_SECONDS


def _silhouette(image: Surface, colour: Colour) -> Surface:
    return pygame.mask.from_surface(image).to_surface(setcolor=colour, unsetcolor=(0, 0, 0, 0))
