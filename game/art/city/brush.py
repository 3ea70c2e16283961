"""Hard-edged drawing on a sprite, with seeded chance so that the same thing always looks the same."""

import random
from collections.abc import Sequence

import pygame

from game.art.palette import INK, Colour
from game.art.projection import Pixel


class Brush:
    """Paints a clear sprite of this size. Coordinates count from `corner`, so parts can overhang it."""

    def __init__(self, size: tuple[int, int], seed: str, corner: Pixel = (0, 0)) -> None:
        self.sprite = pygame.Surface(size, pygame.SRCALPHA)
        self.chance = random.Random(seed)
        self.corner = corner

    def rect(self, colour: Colour, x: int, y: int, width: int = 1, height: int = 1) -> None:
        if width > 0 and height > 0:
            pygame.draw.rect(self.sprite, colour, (self.at(x, y), (width, height)))

    def frame(self, colour: Colour, x: int, y: int, width: int, height: int) -> None:
        pygame.draw.rect(self.sprite, colour, (self.at(x, y), (width, height)), 1)

    def oval(self, colour: Colour, x: int, y: int, width: int, height: int, line: int = 0) -> None:
        if width > 0 and height > 0:
            pygame.draw.ellipse(self.sprite, colour, (self.at(x, y), (width, height)), line)

    def disc(self, colour: Colour, x: int, y: int, radius: int) -> None:
        pygame.draw.circle(self.sprite, colour, self.at(x, y), radius)

    def line(self, colour: Colour, *points: Pixel) -> None:
        pygame.draw.lines(self.sprite, colour, False, [self.at(*point) for point in points])

    def polygon(self, colour: Colour, *points: Pixel) -> None:
        pygame.draw.polygon(self.sprite, colour, [self.at(*point) for point in points])

    def speckle(self, colours: Sequence[Colour], count: int, x: int, y: int, width: int, height: int) -> None:
        if width < 2 or height < 1:
            return
        roll = self.chance.random
        for _ in range(count):
            colour = colours[int(roll() * len(colours))]
            self.rect(colour, x + int(roll() * (width - 1)), y + int(roll() * height), 1 + (roll() < 0.35))

    def at(self, x: int, y: int) -> Pixel:
        return x + self.corner[0], y + self.corner[1]


def silhouette(sprite: pygame.Surface, colour: Colour) -> pygame.Surface:
    return pygame.mask.from_surface(sprite).to_surface(setcolor=colour, unsetcolor=(0, 0, 0, 0))


def outlined(sprite: pygame.Surface, colour: Colour = INK) -> pygame.Surface:
    """A copy of the same size with a line round the shape, which needs a clear pixel on every side."""
    shape = silhouette(sprite, colour)
    result = pygame.Surface(sprite.size, pygame.SRCALPHA)
    result.fblits([(shape, step) for step in ((-1, 0), (1, 0), (0, -1), (0, 1))])
    result.blit(sprite)
    return result
