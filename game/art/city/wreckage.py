"""What is left lying on the ground."""

import pygame
from pygame import Rect, Surface

from game.art.city.brush import Brush
from game.art.dither import dissolved
from game.art.palette import INK, Colour, shade

SPILL = 5  # pixels by which a heap overruns its footprint
_STONE: Colour = (156, 150, 162)
_MOST_PIECES = 2500


def rubble_heap(footprint: Rect, sprite: Surface) -> Surface:
    """A heap in the colours of the building that fell, `SPILL` larger all round than its footprint."""
    width, depth = footprint.size
    brush = Brush((width + 2 * SPILL, depth + 2 * SPILL), f"rubble {footprint}", (SPILL, SPILL))
    pygame.draw.rect(brush.sprite, (84, 76, 94), brush.sprite.get_rect().inflate(-2, -2), border_radius=9)
    brush.sprite = dissolved(brush.sprite, 0.5)
    pygame.draw.rect(
        brush.sprite, (72, 64, 84), (SPILL - 1, SPILL - 1, width + 2, depth + 2), border_radius=5
    )
    brush.oval((50, 42, 62), 2, 3, width - 4, depth - 4)
    chance = brush.chance
    paints = _paints(sprite, brush)
    _broken_wall(brush, paints[0], 1, 9, width * 2 // 5)
    pieces = min(_MOST_PIECES, width * depth // 12)
    for y, x in sorted(
        (chance.triangular(-3, depth + 3), chance.triangular(-5, width + 1)) for _ in range(pieces)
    ):
        peak = max(0, 1 - max(abs(2 * x / width - 1), abs(2 * y / depth - 1)))
        lit = chance.uniform(0.8, 1.04) + 0.34 * peak + 0.2 * (0.5 - x / width)
        _chunk(brush, shade(chance.choice(paints), lit), round(x), round(y - peak * 5))
    for _ in range(1 + pieces // 40):
        x, y = round(chance.triangular(2, width - 2)), round(chance.triangular(6, depth))
        tip = x + chance.randint(-6, 6), y - chance.randint(4, 8)
        brush.line(INK, (x + 1, y), (tip[0] + 1, tip[1]))
        brush.line((176, 88, 66), (x, y), tip)
    _broken_wall(brush, paints[0], width * 2 // 3 - 1, depth - 1, width // 3)
    return brush.sprite


def flotsam(footprint: Rect) -> Surface:
    """Scattered pieces of a fallen bridge, the same size as a heap."""
    brush = Brush((footprint.width + 2 * SPILL, footprint.height + 2 * SPILL), f"{footprint}", (SPILL, SPILL))
    for _ in range(min(_MOST_PIECES, footprint.width * footprint.height // 170)):
        x, y = brush.chance.randrange(footprint.width - 4), brush.chance.randrange(footprint.height)
        brush.oval((150, 196, 214), x - 2, y + 1, 10, 5, line=1)
        _chunk(brush, brush.chance.choice((_STONE, (84, 84, 106), (200, 78, 66))), x, y)
    return brush.sprite


def flattened(sprite: Surface) -> Surface:
    """A prop that has been stepped on."""
    size = sprite.width + 3, max(3, sprite.height * 11 // 20)
    brush = Brush(size, f"flattened {size}")
    brush.sprite.blit(pygame.transform.scale(sprite, size))
    brush.sprite.fill((196, 184, 190, 255), special_flags=pygame.BLEND_RGBA_MULT)
    for _ in range(min(_MOST_PIECES, size[0] * size[1] // 8)):
        brush.sprite.set_at((brush.chance.randrange(size[0]), brush.chance.randrange(size[1])), (0, 0, 0, 0))
    return brush.sprite


def _paints(sprite: Surface, brush: Brush) -> list[Colour]:
    """The building's main colour, then stone and a few colours picked off it."""
    red, green, blue, _ = pygame.transform.average_color(sprite, consider_alpha=True)
    paints = [shade((red, green, blue), 1.4)] * 4 + [_STONE] * 4 + [(184, 124, 100)] * 2
    for _ in range(10):
        pixel = sprite.get_at((brush.chance.randrange(sprite.width), brush.chance.randrange(sprite.height)))
        if pixel.a and 300 < pixel.r + pixel.g + pixel.b < 560:
            paints.append((pixel.r, pixel.g, pixel.b))
    return paints


def _chunk(brush: Brush, colour: Colour, x: int, y: int) -> None:
    width, height = brush.chance.randint(2, 6), brush.chance.randint(1, 3)
    brush.rect((34, 28, 48), x, y + 1, width + 1, height + 2)
    brush.rect(shade(colour, (0.62, 0.58, 0.68)), x, y, width, height + 2)
    brush.rect(colour, x, y, width, height)
    if width > 4:
        brush.rect(shade(colour, 1.14), x + brush.chance.choice((0, 2)), y - 1, width - 2, 1)


def _broken_wall(brush: Brush, colour: Colour, left: int, foot: int, length: int) -> None:
    height = brush.chance.randint(7, 11)
    for x in range(left, left + length - 1, 3):
        brush.rect(INK, x, foot - height - 1, 4, height + 2)
        brush.rect(shade(colour, 0.72), x, foot - height, 3, height)
        brush.rect(shade(colour, 1.16), x, foot - height, 3, 1)
        if height > 6 and (x - left) % 2:
            brush.rect(INK, x, foot - 5, 2, 3)
        height = max(3, min(12, height + brush.chance.randint(-3, 2)))
