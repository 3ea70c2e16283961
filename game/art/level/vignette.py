"""A character shown off, away from any board."""

import pygame
from pygame import Rect, Surface

from game.art.effects.motion import arc, span
from game.art.level.backdrop import draw_sky
from game.art.level.pixels import SQUARE
from game.art.level.teams import TEAMS, dressed
from game.art.level.tiles import stock_tiles
from game.art.palette import EDGE
from game.storage.characters import Character


def hop(seconds: float, every: float = 1.4) -> float:
    """The height, from 0 to 1, of somebody who cannot keep still."""
    return arc(span(seconds % every, 0, 0.45))


def draw_parade(canvas: Surface, box: Rect, character: Character, seconds: float) -> None:
    """Large on a ledge, and at its true size in every team's colours."""
    clip, tiles = canvas.get_clip(), stock_tiles()
    canvas.set_clip(box)
    draw_sky(canvas, box, (0, 0), seconds, overturned=False)
    floor = box.bottom - SQUARE
    canvas.fblits([(tiles["clay_top"], (x, floor)) for x in range(box.left, box.right, SQUARE)])
    for seat in range(len(TEAMS)):
        x = box.x + (2 * seat + 1) * box.width // (2 * len(TEAMS)) - SQUARE // 2
        canvas.blit(dressed(character, seat), (x, floor - SQUARE - round(12 * hop(seconds - seat * 0.1))))
    ledge = Rect(box.centerx - 3 * SQUARE, floor - 52, 6 * SQUARE, SQUARE)
    canvas.fblits([(tiles["stone_ledge"], (x, ledge.y)) for x in range(ledge.left, ledge.right, SQUARE)])
    large = pygame.transform.scale_by(dressed(character, 0), 4)
    canvas.blit(large, large.get_rect(midbottom=(box.centerx, ledge.y - round(10 * hop(seconds + 0.6)))))
    pygame.draw.rect(canvas, EDGE, box, 1)
    canvas.set_clip(clip)
