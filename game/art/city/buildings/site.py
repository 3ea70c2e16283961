"""The solids that buildings are made of. (0, 0) is the north-west corner of the footprint, on the ground."""

import math

from pygame import Rect

from game.art.city.brush import Brush
from game.art.lettering import Face, measure, write
from game.art.palette import INK, Colour, shade
from game.art.projection import project_box
from game.field.city import Building

MARGIN = 3  # pixels beside and below a building's box, for signs and outlines
HEADROOM = 30  # pixels above it, for masts and domes
_LOWEST_WALL = 5

CONCRETE: Colour = (150, 148, 164)
STEEL: Colour = (196, 200, 214)
PAINT_WHITE: Colour = (232, 226, 220)
PAINT_RED: Colour = (214, 72, 62)


def sprite_box(building: Building) -> Rect:
    """Where the building's sprite lies in the picture."""
    box = project_box(building.footprint, building.height)
    return Rect(box.x - MARGIN, box.y - HEADROOM, box.width + 2 * MARGIN, box.height + HEADROOM + MARGIN)


def wall_tone(colour: Colour) -> Colour:
    return shade(colour, (0.76, 0.7, 0.8))


def dark_tone(colour: Colour) -> Colour:
    return shade(colour, (0.5, 0.47, 0.62))


class Site(Brush):
    """A sprite in the making. Its plot is a pixel inside the footprint, which leaves room for the outline."""

    def __init__(self, building: Building) -> None:
        ground, box = project_box(building.footprint), sprite_box(building)
        corner = ground.x - box.x + 1, ground.y - box.y + 1
        super().__init__(box.size, f"{building.kind} {ground.x} {ground.y}", corner)
        self.width, self.depth = ground.width - 2, ground.height - 2
        self.rise = max(_LOWEST_WALL, box.height - HEADROOM - MARGIN - ground.height)
        self.street_number = int(building.footprint.west + 3 * building.footprint.north)
        self.plot = Rect(0, 0, self.width, self.depth)

    def part(self, west: float, north: float, east: float, south: float) -> Rect:
        """A piece of the plot, with its edges given as shares of the whole."""
        x, y = round(west * self.width), round(north * self.depth)
        return Rect(x, y, round(east * self.width) - x, round(south * self.depth) - y)

    def fill(self, colour: Colour, area: Rect) -> None:
        self.rect(colour, area.x, area.y, area.width, area.height)

    def block(self, colour: Colour, plot: Rect, height: int, base: int = 0) -> tuple[Rect, Rect]:
        """A plain box standing `base` pixels up. Returns its roof and its south wall."""
        roof = plot.move(0, -base - height)
        wall = Rect(roof.x, roof.bottom, roof.width, height)
        if plot != self.plot:
            self.fill(shade(colour, (0.3, 0.28, 0.4)), roof.union(wall).inflate(2, 2).clip(self._column()))
        self.fill(shade(colour, 1.12), roof)
        self.fill(wall_tone(colour), wall)
        self.rect(shade(colour, 0.92), wall.x, wall.y, 1, height)
        self.rect(dark_tone(colour), wall.right - 2, wall.y, 2, height)
        self.rect(dark_tone(colour), wall.x, wall.y, wall.width, 1)
        return roof, wall

    def column(self, colour: Colour, x: int, y: int, radius: int, rows: int = 1) -> None:
        """Rows of something round and upright, lit from the west, going down from (x, y)."""
        width = 2 * radius
        self.rect(shade(colour, (0.84, 0.82, 0.88)), x - radius, y, width, rows)
        self.rect(colour, x - radius + width // 7, y, max(1, width * 2 // 5), rows)
        self.rect(
            shade(colour, (0.58, 0.56, 0.7)), x + radius - max(1, width // 4), y, max(1, width // 4), rows
        )

    def drum(self, colour: Colour, x: int, y: int, radius: int, height: int) -> Rect:
        """An upright cylinder whose foot is centred on (x, y). Returns the box of its lid."""
        half = max(1, radius * 2 // 3)
        lid = Rect(x - radius, y - height - half, 2 * radius, 2 * half)
        edge = shade(colour, (0.3, 0.28, 0.4))
        for top in (lid.y, lid.y + height):
            self.oval(edge, lid.x - 1, top - 1, lid.width + 2, lid.height + 2)
        self.rect(edge, lid.x - 1, y - height, lid.width + 2, height)
        self.hoop(colour, x, y - height, radius, height)
        self.oval(shade(colour, 1.08), *lid)
        return lid

    def hoop(self, colour: Colour, x: int, y: int, radius: int, rows: int) -> None:
        """The near side of a cylinder, going down from a circle centred on (x, y)."""
        for across in range(-radius, radius):
            bulge = round(max(1, radius * 2 // 3) * math.sqrt(1 - ((across + 0.5) / radius) ** 2))
            share = (across + radius) / (2 * radius)
            tone = (
                (0.56, 0.54, 0.68) if share >= 0.72 else 0.94 if 0.12 < share < 0.45 else (0.78, 0.76, 0.84)
            )
            self.rect(shade(colour, tone), x + across, y, 1, rows + bulge)

    def ball(self, colour: Colour, x: int, y: int, radius: int) -> None:
        self.disc(shade(colour, (0.3, 0.28, 0.4)), x, y, radius + 1)
        self.disc(shade(colour, (0.58, 0.58, 0.72)), x, y, radius)
        for tone, share in ((0.82, 0.82), (1.0, 0.58), (1.22, 0.24)):
            size = round(radius * share)
            shift = round((radius - size) * 0.6)
            self.disc(shade(colour, tone), x - shift, y - shift, size)

    def dome(self, colour: Colour, x: int, y: int, radius: int) -> None:
        """Half a ball that rests on a circle centred on (x, y)."""
        self.sprite.set_clip((0, 0, self.sprite.width, self.at(x, y)[1] + radius // 2))
        self.ball(colour, x, y, radius)
        self.sprite.set_clip(None)

    def sign(self, text: str, colour: Colour, x: int, y: int, board: Colour = INK) -> None:
        """A board centred on x with its top at y, if the plot is wide enough for it."""
        length = measure(text, Face.SMALL) + 3
        if length <= self.width + 2:
            self.rect(board, x - length // 2, y, length, 7)
            write(self.sprite, text, self.at(x - length // 2 + 2, y + 1), colour, Face.SMALL)

    def emblem(self, rows: str, colour: Colour, x: int, y: int) -> None:
        """A little picture centred on (x, y): its rows are separated by spaces, and # is a pixel."""
        lines = rows.split()
        for down, line in enumerate(lines):
            for across, mark in enumerate(line):
                if mark == "#":
                    self.rect(colour, x + across - len(line) // 2, y + down - len(lines) // 2)

    def _column(self) -> Rect:
        return Rect(0, -self.corner[1], self.width, self.corner[1] + self.depth)
