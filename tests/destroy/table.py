"""A table of Destroy on which it is the first monster's round."""

import math

from game.engine.world import TABLE
from game.field.battlefield import Battlefield
from game.field.figures import Place
from game.rules.cast import Round
from game.rules.destroy.book import DESTROY
from game.rules.destroy.builds import Build
from game.rules.destroy.components import Allowance, Go, Monster, Starts, Vitals
from game.rules.destroy.purchases import Purchase
from game.rules.destroy.turns import start_go
from game.rules.events import Rolled
from game.rules.looks import Look
from game.rules.rulebook import Entrant, Sheet, Terms
from tests.tabletop import ROW, Tabletop, at, testville

WEST, NORTH = 180, 270
LOW, EVEN, HIGH = [1] * 5, [2] * 5, [5] * 5  # five dice
NOTHING = [*LOW, *HIGH]  # an attack of five dice that does no harm


def build(*powers, **scores):
    """Powers such as "tail", "blast fire 2" or "blast acid continuous"."""
    return Build(powers=tuple(_purchase(*words.split()) for words in powers), **scores)


def _purchase(power, *words):
    area = next((int(word) for word in words if word.isdigit()), 0)
    kind, modifier, *_ = (*(word for word in words if not word.isdigit()), "", "")
    return Purchase(power, kind, area, modifier)


def monster(*powers, x, y=ROW, facing=0, hp=None, pp=None, **scores):
    return build(*powers, **scores), Place(at(x, y), facing=math.radians(facing)), hp, pp


def sheet_of(design, name="Monster"):
    return Sheet(name, Look(), {"destroy": design})


def terms(count, city=None, design=None, **options):
    entrants = tuple(Entrant(sheet_of(design or Build(), "ABCDEF"[seat]), seat) for seat in range(count))
    chosen = DESTROY.read_options({name: str(value) for name, value in options.items()})
    return Terms("last-monster-standing", city or testville(), entrants, chosen)


class Table(Tabletop):
    """Builds need not be legal. Only the first monster has its attack, unless all are `armed`."""

    book = DESTROY

    def __init__(self, *monsters, buildings=(), bands=None, armed=False, **options):
        self.world = world = DESTROY.deploy(terms(len(monsters), testville(buildings, bands), **options))
        world.remove(TABLE, Starts)
        self.figures, self.buildings = list(world.all(Monster)), list(world.the(Battlefield).standing)
        self.a, self.b, self.c = (*self.figures, None)[:3]
        for figure, (design, place, hp, pp) in zip(self.figures, monsters, strict=True):
            world.put(figure, Monster(design))
            world.put(figure, place)
            world.put(
                figure, Vitals(hp or design.health, design.power if pp is None else pp, design.movement)
            )
            world.put(figure, Allowance(attack=armed or figure == self.a))
        world.change(TABLE, Round, number=1, order=tuple(self.figures), begun=1)
        self.start(self.a)

    def start(self, figure, dice=(), choices=()):
        self.play(start_go(self.world, figure), dice, choices)
        return self

    def rearm(self, figure):
        self.world.put(figure, Allowance())

    def hp(self, *figures):
        found = tuple(self.get(figure, Vitals).health for figure in figures)
        return found if figures[1:] else found[0]

    def pp(self, figure):
        return self.get(figure, Vitals).points

    def altitude(self, figure):
        return self.get(figure, Place).altitude

    def facing(self, figure):
        return round(math.degrees(self.get(figure, Place).facing)) % 360

    @property
    def left(self):
        return round(self.world.the(Go).left, 3)

    @property
    def totals(self):
        return [roll.result for roll in self.shown(Rolled)]
