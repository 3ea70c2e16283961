"""Pops, puffs and send-offs, at the scale of a character one square tall."""

import math
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface, Vector2

from game.art.dither import dissolved
from game.art.effects.brushes import cloud, dot, explosion, glint, ring, spark, star
from game.art.effects.effect import Effect, Layer
from game.art.effects.motion import arc, burst, motes, span
from game.art.flashes import flashes_allowed, flicker
from game.art.lettering import Face, write
from game.art.level.pixels import SQUARE, silhouette
from game.art.level.teams import dressed
from game.art.palette import CREAM, CYAN, GOLD, INK, RED, WHITE, Colour, shade
from game.art.projection import Pixel
from game.storage.characters import Character

_STEAM = ((132, 144, 190), (184, 196, 226), (220, 228, 244), WHITE)
_EMBERS: tuple[Colour, ...] = ((255, 232, 130), (252, 150, 44), (222, 72, 40))


@dataclass(frozen=True)
class Puff(Effect):
    """Dust kicked to either side, by a take-off, a landing or a brick set down."""

    at: Pixel
    reach: int = 9
    seconds = 0.32

    def draw(self, canvas: Surface, origin: Pixel, age: float) -> None:
        life = age / self.seconds
        for n, side in enumerate((-1, -0.55, 0.55, 1)):
            at = Vector2(self.at) + origin + (side * self.reach * (0.4 + 0.6 * burst(life)), 0)
            cloud(canvas, at, 4, _STEAM, life, n)


@dataclass(frozen=True)
class Sparkle(Effect):
    at: Pixel
    colour: Colour = GOLD
    seconds = 0.45

    def draw(self, canvas: Surface, origin: Pixel, age: float) -> None:
        at, life = Vector2(self.at) + origin, age / self.seconds
        ring(canvas, at, 4 + 12 * burst(life), WHITE, 2 - 2 * life, 1)
        for mote in motes(self.seed, 7):
            out = at + mote.heading * (10 + 10 * mote.speed) * burst(life)
            glint(canvas, out, 4 * (1 - life), self.colour)


@dataclass(frozen=True)
class Smack(Effect):
    at: Pixel
    seconds = 0.3

    def draw(self, canvas: Surface, origin: Pixel, age: float) -> None:
        at, life = Vector2(self.at) + origin, age / self.seconds
        if life < 0.55:
            star(canvas, at, 6 + 8 * arc(life / 0.55), (RED, GOLD, WHITE), self.seed, 7)
        for mote in motes(self.seed, 8):
            spark(canvas, at, mote, 22, life)


@dataclass(frozen=True)
class Boom(Effect):
    """A flash over exactly the squares that are hit, then the fireball."""

    at: Pixel
    squares: tuple[Pixel, ...]  # their corners
    seconds = 0.8

    def draw(self, canvas: Surface, origin: Pixel, age: float) -> None:
        at, life = Vector2(self.at) + origin, age / self.seconds
        for corner in self.squares if life < 0.3 else ():
            square = Rect(corner, (SQUARE, SQUARE)).move(origin)
            pygame.draw.rect(
                canvas,
                WHITE if life < 0.12 and flashes_allowed() else GOLD,
                square.inflate(-life * 30, -life * 30),
            )
        explosion(canvas, at, 22, life, self.seed)
        ring(canvas, at, 44 * burst(life), CREAM, 3 - 5 * life, 1)


@dataclass(frozen=True)
class Scald(Effect):
    """The pit takes somebody."""

    at: Pixel
    down: int
    seconds = 0.7

    def draw(self, canvas: Surface, origin: Pixel, age: float) -> None:
        at, life = Vector2(self.at) + origin, age / self.seconds
        for n, mote in enumerate(motes(self.seed, 22)):
            flight = span(life, 0, 0.6 + 0.4 * mote.lag)
            if flight < 1:
                thrown = (mote.heading.x * 20 * flight, -self.down * (8 + 30 * mote.speed) * arc(flight))
                dot(canvas, at + thrown, 1 + round(2 * mote.size * (1 - flight) + 0.4), _EMBERS[n % 3])


@dataclass(frozen=True)
class Ghost(Effect):
    """The dead float off under a halo."""

    at: Pixel
    character: Character
    seat: int
    down: int
    seconds = 1.3

    def draw(self, canvas: Surface, origin: Pixel, age: float) -> None:
        body, life = dressed(self.character, self.seat), age / self.seconds
        sprite = Surface((SQUARE, SQUARE + 6), pygame.SRCALPHA)
        sprite.fblits([(body, (0, 6)), (silhouette(body, (236, 244, 255, 170)), (0, 6))])
        pygame.draw.ellipse(sprite, GOLD, (3, 1, 10, 4), 1)
        sprite = dissolved(pygame.transform.flip(sprite, False, self.down < 0), 1 - span(life, 0.55, 1))
        at = Vector2(self.at) + origin + (4 * math.sin(age * 7), -self.down * 52 * life)
        canvas.blit(sprite, sprite.get_rect(center=at))


@dataclass(frozen=True)
class Frost(Effect):
    """The Freeze Gun's shot."""

    start: Pixel
    end: Pixel
    seconds = 0.45

    def draw(self, canvas: Surface, origin: Pixel, age: float) -> None:
        start, end, life = Vector2(self.start) + origin, Vector2(self.end) + origin, age / self.seconds
        tail, head = start.lerp(end, span(life, 0.5, 1)), start.lerp(end, span(life, 0, 0.35))
        for colour, width in (((60, 110, 186), 7), (CYAN, 5), (WHITE, 1 + 2 * (flicker(age, 30) % 2))):
            pygame.draw.line(canvas, colour, tail, head, width)
        for mote in motes(self.seed, 12):
            glint(canvas, start.lerp(head, mote.speed) + mote.heading * 9 * life, 4 * arc(life), WHITE)


@dataclass(frozen=True)
class Updraught(Effect):
    """Chevrons rush across the whole view, the way that things now fall."""

    down: int
    seconds = 1.0
    layer = Layer.SCENERY

    def draw(self, canvas: Surface, origin: Pixel, age: float) -> None:
        view = canvas.get_clip()
        for n, mote in enumerate(motes(self.seed, 26)):
            gone = span(age / self.seconds, mote.lag * 0.5, mote.lag * 0.5 + 0.5)
            if 0 < gone < 1:
                x, size = view.x + view.width * mote.angle / math.tau, 4 + 6 * mote.size
                y = view.centery + self.down * (gone - 0.5) * (view.height + 40)
                wings = [(x - size, y - self.down * size), (x, y), (x + size, y - self.down * size)]
                pygame.draw.lines(canvas, CYAN if n % 2 else WHITE, False, wings, 3)
                pygame.draw.line(canvas, CYAN, (x, y - self.down * 10), (x, y - self.down * 5 * size))


@dataclass(frozen=True)
class Banner(Effect):
    """A ribbon across the view, which stays put when the camera moves."""

    text: str
    colour: Colour
    seconds: float = 1.0
    layer = Layer.WORDS

    def draw(self, canvas: Surface, origin: Pixel, age: float) -> None:
        view = canvas.get_clip()
        arrived, left = burst(span(age, 0, 0.2)), span(age, self.seconds - 0.15, self.seconds)
        band = Rect(view.x, 0, view.width, round(36 * arrived * (1 - left)))
        band.centery = view.y + view.height // 3
        pygame.draw.rect(canvas, self.colour, band.inflate(0, 2))
        pygame.draw.rect(canvas, INK, band)
        canvas.set_clip(band)
        at = round(view.centerx + (arrived - 1 + left) * view.width / 2), band.centery - 10
        write(canvas, self.text, at, self.colour, Face.LARGE, align="centre", outline=shade(self.colour, 0.3))
        canvas.set_clip(view)
