"""How one figure looks from frame to frame. None of this is state that a rule can see."""

import math
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.art.dither import dissolved
from game.art.effects import draw_force_field
from game.art.figures import figure_frame, figure_in_stages
from game.art.monsters import Animation, Frame
from game.art.palette import WHITE, Colour
from game.art.projection import INCH, Pixel, project, shifted
from game.art.stages import Stages
from game.field.figures import Place
from game.rules.cards import FigureCard
from game.rules.events import Gait, Stance
from game.rules.looks import Appearance

STRIDE_INCHES = 3.5  # for both feet
_TURNING = 14.0  # radians a second
_LEANING = 70.0  # pixels a second
_LOOP_SECONDS = 1.5
_FADE_SECONDS = 0.9
_HOVERING = (None, Gait.LEAP, Gait.CLIMB)  # stopped in mid-air, these keep their pose
_HEIGHTS = {Stance.PRONE: 30, Stance.SUBMERGED: 40, Stance.UNDERGROUND: 16}
_STANCES = {
    Stance.GUARDING: Animation.GUARD,
    Stance.PRONE: Animation.PRONE,
    Stance.HOLDING: Animation.HOLD,
    Stance.HELD: Animation.HELD,
    Stance.SUBMERGED: Animation.SWIM,
    Stance.AIRBORNE: Animation.FLY,
    Stance.COCOONED: Animation.COCOON,
    Stance.ENTANGLED: Animation.ENTANGLED,
    Stance.PANICKED: Animation.WALK,
}


class Actor:
    def __init__(
        self, appearance: Appearance, place: Place, card: FigureCard, inches: float, team: int
    ) -> None:
        self.appearance, self.card, self.team = appearance, card, team
        self.is_unit = appearance.kit is not None
        self.radius = max(3, round(inches * INCH))  # of its base, in pixels
        self.colour: Colour = WHITE
        self._lean, self.wanted_lean = 0.0, 0  # how far east of its base's middle it stands, in pixels
        self.stand(place, 0.0)
        self.falling = False
        self.gait: Gait | None = None  # None when it is not moving of its own accord
        self.travelled: float | None = None  # along the course that it is on
        self.journey = 1.0  # the whole length of that course
        self.wet = False
        self.gone_for: float | None = None  # seconds since it left the table
        self.facing = place.facing
        self._clock = place.at.x  # so that no two breathe in step
        self._gesture: tuple[Animation, float, float] | None = None  # with its start and its length
        self._flash_until = 0.0
        self.picture: Frame | None = None  # as last painted, which may be a frame or two behind
        self.painted_at = -math.inf
        self._painting: Stages[Frame] | None = None

    def stand(self, place: Place, floor: float) -> None:
        """`floor` is the height of the roof that it stands on or flies over."""
        self.place, self.floor = place, floor
        self.footing = project(place.at, floor)  # of its base
        self.feet = shifted(project(place.at, place.altitude), (round(self._lean), 0))

    def perform(self, animation: Animation, seconds: float, delay: float = 0.0) -> None:
        if self.card.stance is not Stance.PRONE or animation is Animation.FALL:
            self._gesture = (animation, self._clock + delay, seconds)

    def flash(self, seconds: float = 0.06) -> None:
        self._flash_until = self._clock + seconds

    def finish(self) -> None:
        self._gesture, self.facing = None, self.place.facing
        self.sit_for_photo()

    def sit_for_photo(self) -> None:
        """Be drawn just as it is now, and not as the white shape of a hit."""
        self.picture, self._flash_until = None, 0.0

    def update(self, dt: float) -> None:
        self._clock += dt
        if turn := (self.place.facing - self.facing + math.pi) % math.tau - math.pi:
            self.facing += max(-_TURNING * dt, min(_TURNING * dt, turn))
        if astray := self.wanted_lean - self._lean:
            self._lean += max(-_LEANING * dt, min(_LEANING * dt, astray))
            self.stand(self.place, self.floor)
        if self.gone_for is not None:
            self.gone_for += dt

    @property
    def visible(self) -> bool:
        return self.gone_for is None or self.gone_for < _FADE_SECONDS

    @property
    def is_at_rest(self) -> bool:
        """Standing on the ground, and neither moving nor acting."""
        acting = self._gesture is not None and self._clock < self._gesture[1] + self._gesture[2]
        return self.travelled is None and not (acting or self.aloft) and self.card.stance is Stance.STANDING

    @property
    def aloft(self) -> bool:
        return self.place.altitude > self.floor

    @property
    def box(self) -> Rect:
        """The body of it, without wing tips and tails, in the picture."""
        x, y = self.feet
        if self.is_unit:
            return Rect(x - 8, y - 13, 16, 18)
        height = _HEIGHTS.get(self.card.stance, 60)
        return Rect(x - 15, y - height, 30, height + 8)

    @property
    def chest(self) -> Pixel:
        pose = self._frame()
        return shifted(pose.chest, self._corner(pose))

    @property
    def muzzle(self) -> Pixel:
        """Where a beam will leave it, once it has turned to fire."""
        lying = self.card.stance is Stance.PRONE
        pose = (
            self._frame()
            if lying
            else figure_frame(self.appearance, Animation.BLAST, 0.6, self.place.facing, self.colour)
        )
        return shifted(pose.muzzle, self._corner(pose))

    def covers(self, at: Pixel) -> bool:
        pose = self._frame()
        x, y = self._corner(pose)
        spot = (at[0] - x, at[1] - y)
        return bool(pose.image.get_rect().collidepoint(spot) and pose.image.get_at(spot).a)

    def repaint(self, now: float) -> None:
        """A monster's new pose takes two calls, unless it has no picture to show meanwhile."""
        if self.picture is None or self.is_unit:
            self.picture, self.painted_at, self._painting = self._frame(), now, None
            return
        if self._painting is None:
            self._painting = figure_in_stages(self.appearance, *self._pose(), self.facing, self.colour)
        try:
            next(self._painting)
        except StopIteration as done:
            self.picture, self.painted_at, self._painting = done.value, now, None

    def draw(self, canvas: Surface, origin: Pixel, outline: Colour | None = None) -> None:
        pose = self.picture or self._frame()
        image, corner = pose.image, shifted(self._corner(pose), origin)
        if outline is not None:
            canvas.blit(_halo(image, outline), shifted(corner, (-1, -1)))
        if self._clock < self._flash_until:
            image = _silhouette(image, WHITE)
        if self.card.veiled or self.card.stance is Stance.INSIDE:
            image = dissolved(image, 0.4 + 0.15 * math.sin(3 * self._clock))
        if self.gone_for is not None:
            image = dissolved(image, 1 - self.gone_for / _FADE_SECONDS)
        canvas.blit(image, corner)
        if self.card.shielded and self.gone_for is None:
            draw_force_field(canvas, self.box.move(origin), self._clock)

    def draw_through(self, canvas: Surface, origin: Pixel) -> None:
        """Its shape, over whatever hides it."""
        pose = self.picture or self._frame()
        canvas.blit(_shade(pose.image, self.colour), shifted(self._corner(pose), origin))

    def _corner(self, pose: Frame) -> Pixel:
        x, y = self.feet
        return x - pose.feet[0], y - pose.feet[1]

    def _frame(self) -> Frame:
        return figure_frame(self.appearance, *self._pose(), self.facing, self.colour)

    def _pose(self) -> tuple[Animation, float]:
        if self._gesture is not None:
            animation, start, seconds = self._gesture
            progress = (self._clock - start) / seconds
            if 0 <= progress < 1 or (animation is Animation.DIE and progress > 0):
                return animation, progress
        stance = self.card.stance
        if stance is Stance.UNDERGROUND or (self.gait is Gait.TUNNEL and self.travelled is not None):
            return Animation.BURROW, 1.0
        if self.falling and not self.is_unit and self.gait in (None, Gait.FALL, Gait.WALK, Gait.CLIMB):
            return Animation.HURT, 0.3
        if stance is not Stance.PRONE and (self.travelled is not None or self.falling):
            return self._stride(self.travelled or 0)
        if stance is Stance.CLINGING:
            return Animation.CLIMB, 0.0
        if self.aloft and stance is Stance.STANDING:
            return (
                self._stride(self.journey / 2)
                if self.gait in _HOVERING
                else (Animation.FLY, self._clock * 2.5)
            )
        pace = 2.5 if stance in (Stance.AIRBORNE, Stance.PANICKED) else 1 / _LOOP_SECONDS
        return _STANCES.get(stance, Animation.IDLE), self._clock * pace

    def _stride(self, inches: float) -> tuple[Animation, float]:
        match self.gait:
            case None | Gait.FALL:
                return Animation.HURT, 0.3
            case Gait.CLIMB | Gait.WALK if self.aloft and not self.is_unit:
                return Animation.CLIMB, inches / 2
            case Gait.FLY:
                return Animation.FLY, self._clock * 2.5
            case Gait.LEAP:
                return Animation.LEAP, 0.2 + 0.6 * inches / self.journey
            case Gait.RAM:
                return Animation.CHARGE, inches / STRIDE_INCHES
            case Gait.SWIM if self.wet:
                return Animation.SWIM, inches / STRIDE_INCHES
        return Animation.WALK, inches / STRIDE_INCHES


@lru_cache(maxsize=128)
def _shade(image: Surface, colour: Colour) -> Surface:
    return dissolved(_silhouette(image, colour), 0.5)


@lru_cache(maxsize=32)
def _halo(image: Surface, colour: Colour) -> Surface:
    """Hollow, since a camouflaged figure is full of holes."""
    body, ring = pygame.mask.from_surface(image), pygame.Mask((image.width + 2, image.height + 2))
    for step in ((0, 1), (2, 1), (1, 0), (1, 2)):
        ring.draw(body, step)
    ring.erase(body, (1, 1))
    return ring.to_surface(setcolor=colour, unsetcolor=(0, 0, 0, 0))


@lru_cache(maxsize=32)
def _silhouette(image: Surface, colour: Colour) -> Surface:
    return pygame.mask.from_surface(image).to_surface(setcolor=colour, unsetcolor=(0, 0, 0, 0))
