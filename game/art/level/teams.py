"""Each seat's colour and emblem, and characters dressed in them."""

from functools import cache, lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from game.art.level.pixels import outlined, painted, silhouette
from game.art.palette import CREAM, EMPTY, GOLD, INK, RED, WHITE, Colour, shade
from game.storage.characters import Character


class Team(NamedTuple):
    name: str
    colour: Colour
    emblem: str  # so that teams differ without their colours


TEAMS = (
    Team("Red", (240, 84, 76), "..x.. ..x.. .xxx. .xxx. xxxxx"),
    Team("Blue", (84, 140, 255), "xxxxx xxxxx xxxxx xxxxx xxxxx"),
    Team("Green", (104, 206, 96), "..x.. ..x.. xxxxx ..x.. ..x.."),
    Team("Gold", (250, 190, 56), ".xxx. x...x x...x x...x .xxx."),
    Team("Violet", (186, 120, 244), "x...x .x.x. ..x.. .x.x. x...x"),
    Team("Silver", (206, 212, 226), "xxxxx ..... xxxxx ..... xxxxx"),
)
_FIXED_INKS: dict[str, Colour] = {
    "k": INK, "s": (156, 156, 184), "w": WHITE, "c": CREAM, "f": (250, 200, 156), "b": (140, 88, 56),
    "y": GOLD, "r": (214, 56, 64), "g": (112, 196, 84), "i": (130, 226, 244), "p": (250, 146, 186),
}  # fmt: skip
_TELLING_PIXELS = 12
_GRAVE = "..sssss.. .sssssss. ssssksssS ssskkkssS ssssksssS ssssksssS ssssssssS ssssssssS ggggggggg"


@cache
def inks(seat: int) -> dict[str, Colour]:
    colour = TEAMS[seat].colour
    light = pygame.Color(colour).lerp(WHITE, 0.36)
    return {
        "T": (light.r, light.g, light.b),
        "t": colour,
        "u": shade(colour, (0.62, 0.56, 0.72)),
    } | _FIXED_INKS


@lru_cache(maxsize=256)
def dressed(character: Character, seat: int) -> Surface:
    """A square's worth of sprite, its feet on the bottom edge however high they were drawn."""
    drawing = painted(character.rows, inks(seat))
    drawing.scroll(0, drawing.height - drawing.get_bounding_rect().bottom, pygame.SCROLL_ERASE)
    return outlined(drawing)


@lru_cache(maxsize=256)
def benched(character: Character, seat: int) -> Surface:
    sprite = dressed(character, seat).copy()
    sprite.fill((150, 144, 170), special_flags=pygame.BLEND_RGB_MULT)
    return sprite


@cache
def emblem(seat: int) -> Surface:
    return painted(TEAMS[seat].emblem.split(), {"x": TEAMS[seat].colour})


@cache
def health_tag(seat: int, health: int, full: int, with_emblem: bool) -> Surface:
    """A pip for each hit point. It is kept low, so as not to hide whoever stands on top."""
    left = 6 * with_emblem
    tag = Surface((left + 1 + 3 * full, 7), pygame.SRCALPHA)
    tag.fill(INK, (0, 2, tag.width, 4))
    if with_emblem:
        tag.fill(INK, (0, 0, 7, 7))
        tag.blit(emblem(seat), (1, 1))
    for pip in range(full):
        colour = EMPTY if pip >= health else RED if health == 1 else CREAM
        tag.fill(colour, (left + 1 + 3 * pip, 3, 2, 2))
    return tag


def look_alike(one: Character, other: Character) -> bool:
    """Whether their outlines are too near to tell them apart without colour."""
    shapes = [pygame.mask.from_surface(dressed(each, 0)) for each in (one, other)]
    shared = shapes[0].overlap_area(shapes[1], (0, 0))
    return shapes[0].count() + shapes[1].count() - 2 * shared < _TELLING_PIXELS


@cache
def gravestone() -> Surface:
    return painted(_GRAVE.split(), {"s": (110, 102, 138), "S": (80, 72, 106), "k": INK, "g": (58, 84, 76)})


def in_ice(sprite: Surface) -> Surface:
    block = Surface(sprite.size, pygame.SRCALPHA)
    block.fill((150, 214, 244))
    block.fblits([(sprite, (0, 0)), (silhouette(sprite, (170, 226, 250, 120)), (0, 0))])
    pygame.draw.rect(block, (60, 110, 186), block.get_rect(), 1)
    pygame.draw.lines(block, WHITE, False, [(1, 7), (1, 1), (9, 1)])
    pygame.draw.line(block, WHITE, (10, 13), (13, 10))
    return block
