"""The small things that give a city its scale. Each stands on the bottom of its own picture."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from game.art.city.brush import Brush, outlined
from game.art.palette import CREAM, GOLD, INK, RED, Colour, shade

GLASS: Colour = (44, 62, 100)
LIGHT: Colour = (255, 240, 176)
BLUE: Colour = (80, 140, 220)
TEAL: Colour = (66, 164, 154)
ORANGE: Colour = (226, 132, 62)
BARK: Colour = (92, 62, 58)
STONE: Colour = (190, 182, 186)
LEAVES = ((40, 88, 70), (68, 130, 80), (108, 164, 88), (164, 200, 108))
BLOSSOM = ((150, 76, 120), (208, 116, 150), (240, 160, 182), (255, 212, 216))
AUTUMN = ((136, 66, 56), (194, 104, 56), (230, 152, 66), (250, 206, 104))
_SOFT_OUTLINES = {"tree": (24, 36, 48), "crowd": (72, 62, 88), "lamp": (52, 46, 72), "bones": (92, 62, 58)}


class Design(NamedTuple):
    kind: str
    size: tuple[int, int]  # without the outline
    paint: Callable[[Brush], None]


def draw_prop(name: str) -> pygame.Surface:
    design = PROPS[name]
    brush = Brush((design.size[0] + 2, design.size[1] + 2), name, (1, 1))
    design.paint(brush)
    return outlined(brush.sprite, _SOFT_OUTLINES.get(design.kind, INK))


def _tree(ramp: tuple[Colour, ...], brush: Brush) -> None:
    brush.rect(BARK, 6, 12, 2, 6)
    clumps = ((7, 5, 5), (4, 9, 4), (10, 9, 4), (7, 10, 4))
    for x, y, radius in clumps:
        brush.disc(ramp[0], x, y, radius)
    for x, y, radius in clumps[:3]:
        brush.disc(ramp[1], x - 1, y - 1, radius - 1)
    brush.disc(ramp[2], 6, 4, 3)
    brush.disc(ramp[2], 3, 8, 2)
    brush.speckle(ramp[:3], 12, 3, 4, 9, 7)
    brush.speckle(ramp[3:], 5, 4, 2, 4, 4)


def _pine(brush: Brush) -> None:
    brush.rect(BARK, 5, 16, 2, 4)
    for top, half in ((8, 5), (4, 4), (0, 3)):
        brush.polygon((32, 72, 68), (5, top), (6, top), (6 + half, top + 8), (5 - half, top + 8))
        brush.polygon((56, 114, 84), (5, top), (6, top + 6), (6 - half, top + 7))
        brush.line((104, 156, 96), (5, top + 1), (7 - half, top + 5))


def _palm(brush: Brush) -> None:
    for x in (6, 7):
        brush.line(shade(BARK, 1.9 - (x - 6) * 0.6), (x - 1, 18), (x, 12), (x, 5))
    for tip in ((0, 8), (1, 2), (7, 0), (12, 2), (13, 8)):
        middle = ((tip[0] + 7) // 2, min(tip[1], 4) - (tip[1] > 0))
        brush.line(LEAVES[1], (7, 6), (middle[0], middle[1] + 1), (tip[0], tip[1] + 1))
        brush.line(LEAVES[2], (7, 5), middle, tip)


def _car(colour: Colour, brush: Brush) -> None:
    brush.rect(shade(colour, 0.68), 0, 3, 11, 3)
    brush.rect(colour, 0, 2, 11, 2)
    brush.rect(GLASS, 2, 1, 6, 3)
    brush.rect(shade(colour, 1.12), 3, 0, 4, 2)
    brush.rect(colour, 5, 2, 1, 2)
    brush.rect(LIGHT, 10, 4)
    for x in (2, 7):
        brush.rect(INK, x, 5, 2, 1)


def _car_south(colour: Colour, brush: Brush) -> None:
    brush.rect(colour, 0, 0, 6, 8)
    brush.rect(GLASS, 1, 1, 4, 5)
    brush.rect(shade(colour, 1.12), 1, 2, 4, 2)
    brush.rect(shade(colour, 0.68), 0, 8, 6, 2)
    for x in (0, 5):
        brush.rect(LIGHT, x, 8)


def _coach(colour: Colour, length: int, brush: Brush) -> None:
    brush.rect(shade(colour, 0.8), 0, 3, length, 6)
    brush.rect((214, 210, 212), 0, 0, length, 4)
    for x in range(3, length - 4, 8):
        brush.rect((160, 158, 176), x, 1, 4, 2)
    for x in range(1, length - 2, 3):
        brush.rect(brush.chance.choice((LIGHT, LIGHT, GLASS)), x, 5, 2, 2)
    for x in (3, length - 6):
        brush.rect(INK, x, 8, 3, 1)


def _container(colour: Colour, brush: Brush, x: int = 0, y: int = 0, length: int = 16) -> None:
    brush.rect(colour, x, y, length, 4)
    brush.rect(shade(colour, 1.16), x, y + 3, length, 1)
    brush.rect(shade(colour, 0.72), x, y + 4, length, 5)
    for rib in range(x + 1, x + length, 2):
        brush.rect(shade(colour, 0.56), rib, y + 5, 1, 3)


def _stack(brush: Brush) -> None:
    _container(BLUE, brush, 0, 5)
    _container(ORANGE, brush, 0, 0)


def _lorry(brush: Brush) -> None:
    _container(CREAM, brush, length=13)
    brush.rect(RED, 14, 2, 5, 3)
    brush.rect(shade(RED, 0.7), 13, 5, 6, 4)
    brush.rect(GLASS, 16, 4, 3, 2)
    for x in (2, 9, 15):
        brush.rect(INK, x, 8, 2, 1)


def _hull(brush: Brush, colour: Colour, deck: Colour, top: int, length: int, beam: int) -> None:
    for drop, tone in ((3, shade(colour, 0.6)), (2, colour), (0, CREAM)):
        y, bow = top + drop, length - 1 - drop // 2
        brush.polygon(
            tone, (1, y), (bow - beam, y), (bow, y + beam // 2), (bow - beam, y + beam), (1, y + beam),
            (0, y + beam // 2),
        )  # fmt: skip
    brush.rect(deck, 2, top + 1, length - beam - 1, beam - 1)


def _tug(brush: Brush) -> None:
    _hull(brush, RED, (170, 128, 92), 5, 22, 6)
    brush.rect(shade(CREAM, 0.78), 8, 5, 7, 5)
    brush.rect(CREAM, 8, 2, 7, 3)
    brush.rect(GLASS, 9, 6, 5, 2)
    brush.rect(GOLD, 4, 2, 3, 7)
    brush.rect(INK, 4, 1, 3, 2)


def _yacht(brush: Brush) -> None:
    _hull(brush, BLUE, (170, 128, 92), 13, 17, 3)
    brush.polygon(CREAM, (8, 0), (8, 11), (1, 11))
    brush.polygon((240, 140, 120), (10, 3), (10, 11), (15, 11))
    brush.rect(BARK, 9, 0, 1, 15)


def _freighter(brush: Brush) -> None:
    _hull(brush, (150, 58, 62), (84, 108, 104), 10, 70, 13)
    for y in (6, 12):
        for x in range(18, 56, 13):
            _container(brush.chance.choice((BLUE, ORANGE, TEAL, RED, GOLD)), brush, x, y, 12)
    brush.rect(shade(CREAM, 0.76), 4, 10, 12, 12)
    brush.rect(CREAM, 4, 3, 12, 7)
    for y in (12, 16):
        for x in range(5, 15, 3):
            brush.rect(brush.chance.choice((LIGHT, GLASS)), x, y, 2, 2)
    brush.rect(RED, 7, 1, 4, 6)
    brush.rect(INK, 7, 0, 4, 2)


def _crane(brush: Brush) -> None:
    dark = shade(GOLD, (0.74, 0.6, 0.6))
    for x in (4, 13):
        brush.rect(dark, x, 12, 2, 22)
    brush.line(dark, (5, 30), (13, 22), (5, 15))
    brush.rect(GOLD, 0, 9, 32, 2)
    brush.line(dark, (1, 9), (9, 0), (28, 9))
    brush.rect(GOLD, 9, 0, 1, 10)
    brush.rect(GOLD, 4, 11, 11, 5)
    brush.rect(GLASS, 10, 12, 4, 2)
    brush.rect(STONE, 27, 11, 1, 9)


def _fountain(brush: Brush) -> None:
    brush.oval(shade(STONE, 0.66), 0, 7, 26, 16)
    brush.oval(STONE, 0, 5, 26, 16)
    brush.oval((44, 96, 140), 2, 7, 22, 12)
    brush.oval((76, 150, 186), 3, 9, 20, 10)
    brush.speckle([(190, 230, 240)], 9, 6, 11, 15, 6)
    brush.rect(shade(STONE, 0.8), 12, 8, 3, 6)
    brush.oval(STONE, 9, 6, 9, 4)
    for side in (-1, 1):
        brush.line(
            (200, 238, 246), (13, 6), (13, 1), (13 + side * 2, 0), (13 + side * 5, 4), (13 + side * 6, 11)
        )


def _lamp(brush: Brush) -> None:
    brush.rect((104, 104, 132), 1, 2, 1, 8)
    brush.rect(LIGHT, 0, 0, 3, 2)


def _bench(brush: Brush) -> None:
    brush.rect((150, 100, 72), 0, 0, 8, 2)
    brush.rect((196, 142, 96), 0, 2, 8, 1)


def _parasol(colour: Colour, brush: Brush) -> None:
    brush.rect(STONE, 4, 4, 1, 5)
    brush.oval(colour, 0, 0, 9, 5)
    brush.polygon(CREAM, (4, 0), (5, 4), (3, 4))


def _buoy(brush: Brush) -> None:
    brush.polygon(RED, (2, 0), (4, 6), (0, 6))
    brush.rect(CREAM, 1, 3, 3, 1)


def _crowd(brush: Brush) -> None:
    for x, y in ((0, 3), (4, 0), (7, 5), (11, 1), (14, 4)):
        y += brush.chance.randrange(2)
        brush.rect(brush.chance.choice(((244, 204, 172), (190, 136, 104))), x, y)
        brush.rect(brush.chance.choice((RED, CREAM, GOLD, BLUE, TEAL)), x, y + 1, 1, 2)


def _cactus(brush: Brush) -> None:
    for x, y, width, height in ((4, 0, 3, 14), (0, 4, 2, 5), (0, 8, 4, 2), (9, 2, 2, 5), (7, 6, 4, 2)):
        brush.rect(LEAVES[1], x, y, width, height)
        brush.rect(LEAVES[2], x, y, 1, height)
    brush.rect(BLOSSOM[2], 5, 0)


def _boulder(colour: Colour, brush: Brush) -> None:
    brush.polygon(shade(colour, 0.66), (0, 8), (1, 3), (5, 0), (9, 1), (12, 8))
    brush.polygon(colour, (1, 5), (2, 3), (5, 0), (8, 1), (7, 5))
    brush.line(shade(colour, 1.24), (2, 3), (5, 1))


def _bones(brush: Brush) -> None:
    """What is left of some earlier monster."""
    dull = shade(CREAM, 0.74)
    brush.line(dull, (0, 12), (8, 13), (30, 12))
    for x, rise in ((7, 6), (11, 9), (15, 11), (19, 11), (23, 9)):
        brush.line(CREAM, (x + 1, 13), (x - 1, 13 - rise // 2), (x, 13 - rise), (x + 1, 12 - rise))
    brush.polygon(CREAM, (28, 7), (33, 5), (40, 9), (40, 11), (29, 12))
    brush.line(dull, (29, 13), (39, 14))
    brush.rect(INK, 32, 8, 2, 2)


def _idol(brush: Brush) -> None:
    stone = (150, 150, 140)
    brush.rect(shade(stone, 0.66), 0, 1, 9, 16)
    brush.rect(stone, 0, 0, 7, 14)
    for x in (1, 5):
        brush.rect(INK, x, 4, 2, 2)
    brush.rect(shade(stone, 1.25), 3, 3, 1, 6)
    brush.rect(shade(stone, 0.5), 1, 11, 6, 1)


def _water_tower(brush: Brush) -> None:
    for x in (2, 11):
        brush.rect(BARK, x, 12, 1, 14)
    brush.line(BARK, (2, 14), (11, 19), (2, 24))
    brush.rect(shade(STONE, 0.72), 0, 4, 14, 9)
    brush.rect(STONE, 1, 4, 7, 9)
    brush.rect(RED, 0, 8, 14, 2)
    brush.polygon(shade(RED, 0.8), (0, 4), (6, 0), (7, 0), (13, 4))


def _oil_pump(brush: Brush) -> None:
    brush.rect(shade(STONE, 0.6), 0, 13, 20, 2)
    brush.line(shade(STONE, 0.5), (6, 13), (9, 4), (12, 13))
    for y in (0, 1):
        brush.line(ORANGE, (2, 6 + y), (16, 1 + y))
    brush.rect(RED, 16, 0, 3, 6)
    brush.rect(STONE, 18, 6, 1, 7)
    brush.disc(GLASS, 3, 10, 3)


_CARS = {"red": RED, "white": CREAM, "yellow": GOLD, "blue": BLUE}
PROPS: dict[str, Design] = {
    "tree": Design("tree", (14, 18), partial(_tree, LEAVES)),
    "tree-blossom": Design("tree", (14, 18), partial(_tree, BLOSSOM)),
    "tree-autumn": Design("tree", (14, 18), partial(_tree, AUTUMN)),
    "pine": Design("tree", (12, 20), _pine),
    "palm": Design("tree", (14, 19), _palm),
    **{f"car-{name}": Design("car", (11, 6), partial(_car, paint)) for name, paint in _CARS.items()},
    **{
        f"car-{name}-south": Design("car", (6, 10), partial(_car_south, paint))
        for name, paint in _CARS.items()
    },
    "bus": Design("car", (21, 9), partial(_coach, TEAL, 21)),
    "lorry": Design("car", (19, 9), _lorry),
    "carriage": Design("train", (30, 9), partial(_coach, ORANGE, 30)),
    "container-red": Design("container", (16, 9), partial(_container, RED)),
    "container-teal": Design("container", (16, 9), partial(_container, TEAL)),
    "container-stack": Design("container", (16, 14), _stack),
    "crane": Design("crane", (32, 34), _crane),
    "tug": Design("boat", (22, 15), _tug),
    "yacht": Design("boat", (17, 20), _yacht),
    "freighter": Design("boat", (70, 27), _freighter),
    "buoy": Design("boat", (5, 7), _buoy),
    "fountain": Design("fountain", (26, 23), _fountain),
    "crowd": Design("crowd", (15, 9), _crowd),
    "lamp": Design("lamp", (3, 10), _lamp),
    "bench": Design("bench", (8, 3), _bench),
    "parasol-red": Design("parasol", (9, 9), partial(_parasol, RED)),
    "parasol-teal": Design("parasol", (9, 9), partial(_parasol, TEAL)),
    "cactus": Design("tree", (11, 14), _cactus),
    "boulder": Design("rock", (13, 9), partial(_boulder, (142, 130, 146))),
    "boulder-red": Design("rock", (13, 9), partial(_boulder, (196, 122, 88))),
    "bones": Design("bones", (41, 15), _bones),
    "idol": Design("statue", (9, 17), _idol),
    "water-tower": Design("water_tower", (14, 26), _water_tower),
    "oil-pump": Design("pump", (20, 15), _oil_pump),
}
