"""What each kind of ground looks like away from its edges. Every texture repeats seamlessly."""

from collections.abc import Callable

from game.art.city.brush import Brush
from game.art.palette import INK, Colour, shade
from game.art.projection import INCH

FRAMES = 4

PAVEMENT: Colour = (130, 123, 138)
ASPHALT: Colour = (62, 62, 82)
GRASS: Colour = (76, 126, 84)
WOODS: Colour = (46, 88, 70)
PLAZA: Colour = (170, 146, 136)
SAND: Colour = (200, 178, 132)
TRAIL: Colour = (176, 154, 122)
PLANKS: Colour = (150, 110, 84)
CONCRETE: Colour = (112, 112, 128)
SHALLOW: Colour = (54, 112, 152)
DEEP: Colour = (38, 76, 128)
RUBBLE: Colour = (84, 76, 94)
HILL: Colour = (116, 150, 86)
DESERT: Colour = (206, 160, 110)
MESA: Colour = (188, 112, 80)
BASALT: Colour = (88, 74, 92)
MEADOW: Colour = (84, 136, 80)
CORN: Colour = (200, 170, 84)
LAVA: Colour = (222, 84, 40)
TAR: Colour = (32, 28, 44)
ACID: Colour = (112, 184, 58)

Texture = Callable[[Brush, int], None]  # given the frame of its animation


def grainy(colour: Colour, grains: int, contrast: float) -> Texture:
    def paint(brush: Brush, frame: int) -> None:
        brush.rect(colour, 0, 0, INCH, INCH)
        brush.speckle([shade(colour, 1 + contrast), shade(colour, 1 - contrast)], grains, 0, 0, INCH, INCH)

    return paint


def slabs(colour: Colour, size: int) -> Texture:
    def paint(brush: Brush, frame: int) -> None:
        brush.rect(shade(colour, 0.93), 0, 0, INCH, INCH)
        for x in range(0, INCH, size):
            for y in range(0, INCH, size):
                tone = shade(colour, brush.chance.choice((1, 1, 1, 0.975, 1.025)))
                brush.rect(tone, x + 1, y + 1, size - 1, size - 1)
        brush.speckle([shade(colour, 0.94)], 3, 0, 0, INCH, INCH)

    return paint


def setts(brush: Brush, frame: int) -> None:
    brush.rect(shade(PLAZA, 0.9), 0, 0, INCH, INCH)
    for y in range(0, INCH, 4):
        for x in range(-(y % 8) // 2, INCH, 4):
            brush.rect(shade(PLAZA, brush.chance.choice((1, 1, 0.96, 1.05))), x, y, 3, 3)


def turf(colour: Colour, tufts: int) -> Texture:
    def paint(brush: Brush, frame: int) -> None:
        grainy(colour, 8, 0.07)(brush, frame)
        for _ in range(tufts):
            x, y = brush.chance.randrange(INCH - 3), brush.chance.randrange(INCH - 2)
            blade = shade(colour, brush.chance.choice(((1.24, 1.16, 1.06), (0.8, 0.84, 0.94))))
            brush.line(blade, (x, y), (x + 1, y + 1), (x + 2, y))

    return paint


def undergrowth(brush: Brush, frame: int) -> None:
    grainy(WOODS, 16, 0.14)(brush, frame)
    for x, y in ((4, 4), (11, 11)):
        x, y = x + brush.chance.randint(0, 1), y + brush.chance.randint(0, 1)
        brush.disc(shade(WOODS, 0.72), x, y + 1, 4)
        brush.disc(shade(WOODS, 1.16), x, y, 3)
        brush.rect(shade(WOODS, (1.7, 1.5, 1.2)), x - 2, y - 2, 2, 1)


def dunes(brush: Brush, frame: int) -> None:
    grainy(DESERT, 7, 0.05)(brush, frame)
    if brush.chance.random() < 0.7:
        x, y = brush.chance.randrange(6), brush.chance.randrange(2, 13)
        for drop, tone in ((0, 1.07), (1, 0.92)):
            brush.line(shade(DESERT, tone), (x, y + drop + 1), (x + 4, y + drop), (x + 9, y + drop + 1))


def rock(colour: Colour) -> Texture:
    def paint(brush: Brush, frame: int) -> None:
        grainy(colour, 12, 0.09)(brush, frame)
        x, y = brush.chance.randrange(9), brush.chance.randrange(11)
        brush.line(shade(colour, 0.8), (x, y), (x + 3, y + 1), (x + 4, y + 3), (x + 6, y + 3))
        brush.rect(shade(colour, 1.18), x + 1, y - 1, 3, 1)

    return paint


def furrows(brush: Brush, frame: int) -> None:
    grainy(CORN, 24, 0.12)(brush, frame)
    for y in range(3, INCH, 4):
        brush.rect(shade(CORN, (0.72, 0.66, 0.76)), 0, y, INCH, 1)


def planks(brush: Brush, frame: int) -> None:
    brush.rect(shade(PLANKS, 0.7), 0, 0, INCH, INCH)
    for x in range(0, INCH, 4):
        brush.rect(shade(PLANKS, brush.chance.choice((1, 0.92, 1.08))), x, 0, 3, INCH)
        brush.rect(shade(PLANKS, 0.76), x, brush.chance.randrange(INCH), 3, 1)


def debris(brush: Brush, frame: int) -> None:
    grainy(RUBBLE, 20, 0.2)(brush, frame)
    for _ in range(6):
        x, y, width = brush.chance.randrange(12), brush.chance.randrange(13), brush.chance.randint(2, 4)
        stone = brush.chance.choice(((150, 146, 162), (164, 116, 100), (120, 114, 130)))
        brush.rect(shade(INK, 2), x + 1, y + 1, width, 2)
        brush.rect(shade(stone, 0.7), x, y, width, 2)
        brush.rect(stone, x, y, width, 1)


def ripples(colour: Colour) -> Texture:
    def paint(brush: Brush, frame: int) -> None:
        brush.rect(colour, 0, 0, INCH, INCH)
        for row in (0, 8):
            x, y = brush.chance.randrange(1, 9), row + brush.chance.randrange(6)
            age = (frame + brush.chance.randrange(FRAMES)) % FRAMES
            glints = brush.chance.random() < 0.3
            length = (2, 4, 5, 0)[age]
            brush.rect(shade(colour, (1.4, 1.26, 1.16)), x + age // 2, y, length, 1)
            brush.rect(shade(colour, 0.88), x + 1 + age // 2, y + 1, length, 1)
            if glints and age == 2:
                brush.rect((160, 204, 222), x + 2, y, 2, 1)

    return paint


def bubbling(colour: Colour, crust: Colour, gleam: Colour) -> Texture:
    def paint(brush: Brush, frame: int) -> None:
        brush.rect(colour, 0, 0, INCH, INCH)
        for _ in range(4):
            brush.oval(crust, brush.chance.randrange(11), brush.chance.randrange(13), 5, 3)
        for _ in range(2):
            x, y = brush.chance.randrange(3, 13), brush.chance.randrange(3, 13)
            size = (1, 3, 5, 0)[(frame + brush.chance.randrange(FRAMES)) % FRAMES]
            brush.oval(gleam, x - size // 2, y - size // 2, size, max(1, size - 1), line=1)

    return paint
