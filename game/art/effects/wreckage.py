"""What happens to the ground and the city: dust, spray, falling buildings and fire."""

import math
from dataclasses import dataclass
from functools import lru_cache

import pygame
from pygame import Vector2

from game.art.effects.brushes import (
    DUST,
    FIRELIGHT,
    FLAME,
    FOAM,
    SMOKE,
    Ramp,
    chunk,
    cloud,
    dot,
    explosion,
    glint,
    glow,
    puff,
    ribbon,
    ring,
    streak,
)
from game.art.effects.effect import Effect, Layer
from game.art.effects.motion import arc, bounce, burst, motes, span, up
from game.art.palette import CYAN, WHITE
from game.art.projection import Pixel

_MASONRY = ((186, 104, 84), (160, 168, 192), (216, 196, 160), (150, 84, 84))
_DEEP_DUST: Ramp = ((62, 52, 74), (98, 84, 102), (136, 118, 124), (172, 152, 146))
_FLAME_FRAMES = 12


@dataclass(frozen=True)
class Dust(Effect):
    """Dust thrown out along the ground: `size` 1 for a footfall, 2 for ploughing, 4 for a body slam."""

    at: Pixel
    size: float

    @property
    def seconds(self) -> float:
        return 0.4 + 0.13 * self.size

    def draw(self, canvas: pygame.Surface, origin: Pixel, age: float) -> None:
        at, life = Vector2(self.at) + origin, span(age, 0, self.seconds)
        reach = 12 + 8 * self.size
        if self.size > 2:
            wave = span(life, 0, 0.45)
            ring(canvas, at, reach * (0.4 + burst(wave)), DUST[3], self.size * (1 - wave) ** 2)
        for n, mote in enumerate(
            sorted(motes(self.seed, round(8 + 3 * self.size)), key=lambda m: m.heading.y)
        ):
            own = span(life, -0.02, 0.65 + mote.lag * 0.35)
            drift = mote.outward * reach * (0.3 + (0.4 + 0.3 * mote.speed) * burst(own)) + up(own * own * 7)
            # Effects are drawn over the monsters, so the dust behind their feet is kept slight.
            behind = 1 + 0.45 * min(0, mote.heading.y)
            size = (4 + 1.5 * self.size) * (0.7 + 0.6 * mote.size) * behind
            cloud(canvas, at + drift, size, DUST, own if self.size > 1 else 0.62 + own * 0.38, n)
        for n, mote in enumerate(motes(self.seed + 1, round(3 * (self.size - 1)))):
            own = span(life, 0, 0.6 + mote.lag * 0.35)
            if own < 1:
                flight = mote.outward * reach * (0.2 + own * (0.5 + mote.speed)) + up(
                    bounce(own) * reach * 0.7
                )
                chunk(canvas, at + flight, 2 + mote.size * self.size * 0.7, _MASONRY[n % 4], age * 16 + n)


@dataclass(frozen=True)
class Splash(Effect):
    """A crown of spray and its ripples, in the same sizes as Dust."""

    at: Pixel
    size: float

    @property
    def seconds(self) -> float:
        return 0.5 + 0.1 * self.size

    def draw(self, canvas: pygame.Surface, origin: Pixel, age: float) -> None:
        at, life = Vector2(self.at) + origin, span(age, 0, self.seconds)
        reach = 9 + 7 * self.size
        for start, colour in ((0, FOAM[3]), (0.25, FOAM[1])):
            wave = span(life, start, 1)
            if wave > 0:
                ring(canvas, at, reach * (0.4 + wave), colour, (1.6 + self.size * 0.4) * (1 - wave))
        for n, mote in enumerate(
            sorted(motes(self.seed, round(6 + 3 * self.size)), key=lambda m: m.heading.y)
        ):
            own = span(life, -0.03, 0.55 + mote.lag * 0.2)
            foot = at + mote.outward * reach * (0.35 + 0.3 * own)
            if own < 1:
                height = arc(own**0.7) * reach * (0.5 + mote.speed * 0.9 - 0.3 * mote.heading.y)
                tip = foot + mote.outward * reach * 0.5 * own + up(height)
                spine = foot, foot + up(height * 0.55) + mote.outward * reach * 0.1 * own, tip
                width = 1.2 + self.size * 0.7
                ribbon(canvas, spine, (width + 1, width * 0.7, 0.6), FOAM[1])
                ribbon(canvas, [point - (1, 0) for point in spine], (width * 0.5, width * 0.4, 0), WHITE)
                puff(canvas, tip, (0.8 + self.size * 0.5) * (0.6 + own), FOAM)
            cloud(canvas, foot, 2.4 + self.size * (0.7 + mote.size * 0.7), FOAM, life, n)
        for mote in motes(self.seed + 1, round(8 * self.size)):
            own = span(life, 0, 0.6 + mote.lag * 0.4)
            if own < 1:
                flight = mote.outward * reach * (0.3 + own * (0.3 + mote.speed)) + up(
                    arc(own) * reach * (0.6 + mote.size)
                )
                dot(canvas, at + flight, 1 + (mote.lag > 0.5), FOAM[2 + (mote.speed > 0.5)])


@dataclass(frozen=True)
class Collapse(Effect):
    """A building comes down: its windows blow out, dust swallows it and rolls out along the streets."""

    footprint: pygame.Rect
    height_pixels: int
    seconds = 1.6

    def draw(self, canvas: pygame.Surface, origin: Pixel, age: float) -> None:
        lot, life = self.footprint.move(origin), span(age, 0, self.seconds)
        billow = min(19, 6 + math.sqrt(lot.width * lot.height) * 0.2)
        self._surge(canvas, lot, billow, life, near=False)
        self._column(canvas, lot, billow, life)
        for n, mote in enumerate(motes(self.seed + 4, 2)):
            storey = Vector2(
                lot.x + lot.width * (0.25 + n / 2), lot.centery - self.height_pixels * mote.speed
            )
            explosion(
                canvas, storey, billow * 0.85, span(life, n * 0.06 - 0.01, 0.38 + n * 0.06), self.seed + n
            )
        self._surge(canvas, lot, billow, life, near=True)
        self._masonry(canvas, lot, life)

    def _column(self, canvas: pygame.Surface, lot: pygame.Rect, billow: float, life: float) -> None:
        tall = lot.height + self.height_pixels
        count = min(60, 4 + round(lot.width * tall / billow**2 * 1.1))
        for n, mote in enumerate(motes(self.seed, count)):
            level = 1 - n / count
            own = span(life, level * 0.1 - 0.03, 1 - level * 0.1 - mote.lag * 0.15)
            aside = (n * 0.618 % 1 - 0.5) * lot.width * (1 - 0.3 * level + 0.25 * own)
            # Dragged down with the roof, then lifted and blown east.
            sunk = self.height_pixels * level * 0.45 * span(life, 0.05, 0.4) - own * own * (8 + 22 * level)
            at = Vector2(
                lot.centerx + aside + own * own * 10 * level, lot.bottom - 4 - tall * level * 0.95 + sunk
            )
            ramp = _DEEP_DUST if level + mote.speed * 0.5 > 0.72 else DUST
            cloud(canvas, at, billow * (0.8 + mote.size * 0.5), ramp, own, n)

    def _surge(
        self, canvas: pygame.Surface, lot: pygame.Rect, billow: float, life: float, near: bool
    ) -> None:
        count = min(44, 8 + (lot.width + lot.height) // 6)
        for n, mote in enumerate(sorted(motes(self.seed + 1, count), key=lambda m: m.heading.y)):
            if (mote.heading.y > 0) == near:
                own = span(life, 0.06 + mote.lag * 0.08, 0.82 + mote.size * 0.18)
                wall = lot.center + mote.heading.elementwise() * Vector2(lot.size) * 0.48
                rolled = mote.outward * (8 + billow * (0.4 + mote.speed)) * burst(own)
                cloud(canvas, wall + rolled + up(own * 4), billow * (0.6 + mote.size * 0.4), DUST, own, n)

    def _masonry(self, canvas: pygame.Surface, lot: pygame.Rect, life: float) -> None:
        for n, mote in enumerate(motes(self.seed + 2, min(56, 14 + (lot.width + self.height_pixels) // 4))):
            own = span(life, mote.lag * 0.14, 0.5 + mote.lag * 0.25)
            if not 0 < own < 1:
                continue
            wall = lot.center + mote.heading.elementwise() * Vector2(lot.size) * 0.35
            height = self.height_pixels * (n * 0.618 % 1) * (1 - span(own, 0, 0.75) ** 2)
            at = (
                wall
                + mote.outward * (16 + mote.speed * 44) * own
                + up(height + bounce(own) * (14 + mote.lag * 26))
            )
            if n % 6:
                chunk(canvas, at, 2 + mote.size**2 * 6, _MASONRY[n // 2 % 4], life * 22 + n)
            else:
                glint(canvas, at, 1 + (life * 24 + n) % 2, CYAN)


@dataclass(frozen=True)
class Blaze(Effect):
    """A fire that burns on under a column of smoke: `size` 1 for a car, 2 for a house, 3 for a tower."""

    at: Pixel
    size: float
    seconds = math.inf
    layer = Layer.SCENERY

    def draw(self, canvas: pygame.Surface, origin: Pixel, age: float) -> None:
        at, radius = Vector2(self.at) + origin, 3 + 2.4 * self.size
        rise = 36 + radius * 4
        extent = pygame.Rect(
            at.x - radius * 5, at.y - rise - radius * 5, rise + radius * 8, rise + radius * 10
        )
        if not canvas.get_clip().colliderect(extent):
            return
        frame = int(age * 14) + self.seed
        caught = radius * (0.3 + 0.7 * span(age, 0, 0.5))
        glow(canvas, at + up(caught * 0.6), caught * 4 + (frame % 5 < 2) * 3, FIRELIGHT)
        for n, mote in enumerate(motes(self.seed, 12)):
            climbed = age / 3.2 - n / 12
            if climbed > 0:
                own = climbed % 1
                sway = own * own * rise * 0.5 + math.sin(own * 5 + mote.speed * 6) * (1 + own * 3)
                # Never solid, since a monster may stand behind it.
                cover = min(0.75, (1 - own) * 1.15 - 0.03)
                size = radius * (0.62 + own * 0.95) * (0.85 + mote.size * 0.3)
                puff(canvas, at + Vector2(sway, -radius * 1.5 - own * rise), size, SMOKE, cover, n)
        flames = _flames(round(caught), frame % _FLAME_FRAMES)
        canvas.blit(flames, (at.x - flames.width // 2, at.y - flames.height + round(caught) // 2 + 1))
        for mote in motes(self.seed + 1, 4):
            own = (age * (0.6 + mote.speed * 0.5) + mote.lag) % 1
            sway = math.sin(mote.angle + own * 6) * caught * 0.6 + own * own * 10
            dot(canvas, at + Vector2(sway, -caught * (1 + own * 4)), 1, FLAME[3 - int(own * 3)])


@lru_cache(maxsize=256)
def _flames(radius: int, frame: int) -> pygame.Surface:
    """One frame of a loop of tongues that stretch, lean and tear off."""
    sprite = pygame.Surface((radius * 4 + 2, radius * 5), pygame.SRCALPHA)
    hearth = Vector2(sprite.width // 2, sprite.height - radius // 2 - 1)
    tongues = ((-0.68, 1.5, 0.3), (0.7, 1.7, 0.62), (-0.25, 2.5, 0.85), (0.22, 3.0, 0.1))
    for colour, share in zip(FLAME, (1.1, 0.95, 0.7, 0.42), strict=True):
        for aside, tall, phase in tongues:
            beat = (frame / _FLAME_FRAMES * 2 + phase) % 1
            foot = hearth + Vector2(aside * radius * share**0.6, -radius * 0.2)
            height = radius * tall * share * (0.62 + 0.38 * beat)
            wave = frame / _FLAME_FRAMES * math.tau + phase * 9
            spine = [
                foot + Vector2(math.sin(n * 0.9 - wave) * n * radius * 0.05, -height * n / 5)
                for n in range(6)
            ]
            ribbon(sprite, spine, [radius * share * w for w in (0.42, 0.48, 0.38, 0.24, 0.11, 0)], colour)
            pygame.draw.circle(sprite, colour, foot, radius * share * 0.45)
            if share == 0.95 and beat < 0.6:
                torn = foot + up(radius * tall * (0.95 + beat * 0.55))
                streak(sprite, torn + up(radius * (0.7 - beat)), torn, radius * 0.2 * (1 - beat), FLAME[2])
    return sprite
