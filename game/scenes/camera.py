"""Which part of the table is on the screen."""

import math

from pygame import Rect, Vector2

from game.art.projection import Pixel
from game.ui.intents import PANS, Command, Dragged, Intent, Scrolled

_EASE = 7.0


class Camera:
    def __init__(self, limits: Rect, viewport: Rect) -> None:
        self.viewport = viewport
        self.limits = limits
        self._centre = Vector2(self.limits.center)
        self._goal = self._centre.copy()
        self._tremor = self._seconds = 0.0
        self._steady = False

    @property
    def origin(self) -> Pixel:
        """Where the table's north-west corner is on the canvas."""
        jolt = Vector2(math.sin(self._seconds * 71), math.cos(self._seconds * 53)) * self._tremor
        corner = self.viewport.center - self._centre + jolt
        return round(corner.x), round(corner.y)

    @property
    def view(self) -> Rect:
        """The part of the picture that it is heading for."""
        view = Rect((0, 0), self.viewport.size)
        view.center = round(self._goal.x), round(self._goal.y)
        return view

    def to_picture(self, at: Pixel) -> Pixel:
        corner = self.viewport.center - self._centre
        return at[0] - round(corner.x), at[1] - round(corner.y)

    def look_at(self, centre: Pixel) -> None:
        view = self.view
        view.center = centre
        self._goal = Vector2(view.clamp(self.limits).center)

    def steer(self, intent: Intent, step: int) -> None:
        """Look round by the keys, the wheel or a drag. A key moves it `step` pixels."""
        match intent:
            case Command() if intent in PANS:
                self.pan((PANS[intent][0] * step, PANS[intent][1] * step))
            case Scrolled((across, down)):
                self.pan((across * 2 * step, down * 2 * step))
            case Dragged((across, down)):
                self.pan((-across, -down))
                self.settle()

    def pan(self, by: Pixel) -> None:
        self.look_at((self.view.centerx + by[0], self.view.centery + by[1]))

    def show(self, subject: Rect, *also: Rect) -> None:
        """Scroll as little as will bring the subject into view, and the others too where they fit."""
        for other in also:
            both = subject.union(other)
            if both.width <= self.viewport.width and both.height <= self.viewport.height:
                subject = both
        self.pan((subject.x - subject.clamp(self.view).x, subject.y - subject.clamp(self.view).y))

    def shake(self, pixels: float) -> None:
        self._tremor = 0.0 if self._steady else max(self._tremor, pixels)

    def settle(self) -> None:
        self._centre, self._tremor = self._goal.copy(), 0.0

    def update(self, dt: float, *, steady: bool = False) -> None:
        self._seconds, self._steady = self._seconds + dt, steady
        self._tremor = self._tremor * math.exp(-9 * dt) if self._tremor > 0.4 else 0.0
        self._centre = self._goal.lerp(self._centre, math.exp(-_EASE * dt))
