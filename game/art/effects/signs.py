"""Effects that tell the player something: healing, bleeding, a roar, a word or a number."""

import math
from dataclasses import dataclass
from functools import lru_cache

import pygame
from pygame import Vector2

from game.art.dither import dissolved
from game.art.effects.brushes import glint, glow, ribbon, ring, streak
from game.art.effects.effect import Effect, Layer
from game.art.effects.motion import arc, burst, motes, span, toward, up
from game.art.flashes import flashes_allowed, flicker
from game.art.lettering import Face, measure, write
from game.art.palette import CREAM, GOLD, GREEN, INK, RED, WHITE, Colour, shade
from game.art.projection import Pixel

_NEW_GROWTH: Colour = (200, 255, 170)


@dataclass(frozen=True)
class Mend(Effect):
    """Green crosses and a hoop of light climb the body."""

    at: Pixel
    seconds = 0.9

    def draw(self, canvas: pygame.Surface, origin: Pixel, age: float) -> None:
        at, life = Vector2(self.at) + origin, span(age, 0, self.seconds)
        glow(canvas, at, 46 * arc(life) ** 0.5, shade(GREEN, (0.2, 0.5, 0.25)))
        for start in (0, 0.2):
            own = span(life, start, start + 0.7)
            ring(canvas, at + up(50 * own - 24), 24 - 9 * own, _NEW_GROWTH, 2 * arc(own), flat=0.35)
        for n, mote in enumerate(motes(self.seed, 14)):
            own = span(life, mote.lag * 0.4, 0.6 + mote.lag * 0.4)
            place = at + Vector2(mote.heading.x * 22, 22 - mote.speed * 24 - own * 34)
            arm = round((3.6 + mote.size * 2) * arc(own) ** 0.5)
            if n % 3 or arm < 3:
                glint(canvas, place, arm, _NEW_GROWTH)
                continue
            bar = pygame.Rect(round(place.x) - arm, round(place.y) - 1, 2 * arm + 1, 3)
            post = pygame.Rect(round(place.x) - 1, round(place.y) - arm, 3, 2 * arm + 1)
            for colour, grown in ((shade(GREEN, 0.3), 2), (GREEN, 0), (WHITE, -2)):
                pygame.draw.rect(canvas, colour, bar.inflate(grown, grown))
                pygame.draw.rect(canvas, colour, post.inflate(grown, grown))


@dataclass(frozen=True)
class Bleed(Effect):
    """Drops spurt from a wound and spatter the ground below."""

    at: Pixel
    seconds = 0.8

    def draw(self, canvas: pygame.Surface, origin: Pixel, age: float) -> None:
        at, life = Vector2(self.at) + origin, span(age, 0, self.seconds)
        dark = shade(RED, (0.5, 0.25, 0.5))
        for mote in motes(self.seed, 14):
            start = mote.lag * 0.25 - 0.03
            own = span(life, start, start + 0.55)
            landing = Vector2(mote.heading.x * (16 + mote.speed * 24), 26 + mote.heading.y * 6)
            tail, head = (
                at + landing * t + up(arc(t) * (14 + mote.size * 20)) for t in (max(0, own - 0.07), own)
            )
            size = 1 + mote.size * 1.3
            if own == 1:
                size *= 1 - span(life, 0.8, 1)
                pygame.draw.ellipse(canvas, dark, (head - (size * 1.6, size / 2), (size * 3.2, size * 1.4)))
            elif own > 0:
                for colour, rim in ((dark, 1), (RED, 0)):
                    ribbon(canvas, (tail, head), (0, size * 0.7 + rim), colour)
                    pygame.draw.circle(canvas, colour, head, size + rim)
                pygame.draw.rect(canvas, (255, 190, 170), (head - (1, 1), (1, 1)))


@dataclass(frozen=True)
class Shout(Effect):
    """The ragged rings of a roar."""

    at: Pixel
    seconds = 0.85

    def draw(self, canvas: pygame.Surface, origin: Pixel, age: float) -> None:
        at, life = Vector2(self.at) + origin, span(age, 0, self.seconds)
        for wave in range(4):
            own = span(life, wave * 0.14 - 0.02, wave * 0.14 + 0.58)
            if not 0 < own < 1:
                continue
            radius = 8 + 66 * own**0.7
            for quarter in range(4):
                turns = [
                    (quarter + wave / 2 + (n / 16 - 0.5) * (0.85 - 0.7 * own**2)) * math.pi / 2
                    for n in range(17)
                ]
                spine = [
                    at + toward(turn).elementwise() * Vector2(1, 0.8) * (radius + (-1) ** n * 0.9 * arc(own))
                    for n, turn in enumerate(turns)
                ]
                widths = [arc(n / 16) * 2.8 * (1 - own) for n in range(17)]
                ribbon(canvas, spine, widths, GOLD if wave % 2 else CREAM)
        if life < 0.6:
            for mote in motes(self.seed + flicker(age, 16), 8):
                tail = at + mote.heading * (14 + mote.speed * 22)
                streak(canvas, tail, tail + mote.heading * (8 + mote.size * 10), 0, WHITE)


@dataclass(frozen=True)
class Caption(Effect):
    """A word or number that pops up centred on `at` and floats away, kept inside the canvas's clip."""

    at: Pixel
    text: str
    colour: Colour
    big: bool = False
    seconds: float = 1.0
    layer = Layer.WORDS

    def draw(self, canvas: pygame.Surface, origin: Pixel, age: float) -> None:
        room = canvas.get_clip()
        face = Face.LARGE if self.big and measure(self.text, Face.LARGE) + 4 <= room.width else Face.BODY
        sprite = _lettered(self.text, WHITE if age < 0.06 and flashes_allowed() else self.colour, face)
        leaving = span(age, self.seconds - min(0.16, self.seconds / 4), self.seconds)
        if leaving > 0:
            sprite = dissolved(sprite, 1 - leaving)
        lift = (
            8 * burst(span(age, 0, 0.14))
            + 6 * arc(span(age, 0, 0.22))
            + 9 * span(age, 0.2, max(1, self.seconds))
        )
        box = sprite.get_rect(center=(self.at[0] + origin[0], self.at[1] + origin[1] - round(lift)))
        canvas.blit(sprite, box.clamp(room))


@lru_cache(maxsize=64)
def _lettered(text: str, colour: Colour, face: Face) -> pygame.Surface:
    """Outlined letters whose lower part is a shade deeper, like a film poster's."""
    sprite = pygame.Surface((measure(text, face) + 4, face.capitals + face.line), pygame.SRCALPHA)
    top = face.line // 3
    write(sprite, text, (2, top), colour, face, outline=INK)
    sprite.set_clip(((0, top + face.capitals * 6 // 10), sprite.size))
    write(sprite, text, (2, top), shade(colour, (0.96, 0.86, 0.82)), face)
    return sprite.subsurface(sprite.get_bounding_rect()).copy()
