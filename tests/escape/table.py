"""A table of Escape on which it is the first figure's side's phase."""

import math

from game.engine.world import TABLE
from game.field.battlefield import Lot
from game.field.figures import Place
from game.rules.cast import Force, Round, Side
from game.rules.escape import components as c
from game.rules.escape.armies import KINDS, Army
from game.rules.escape.book import ESCAPE
from game.rules.escape.builds import Build
from game.rules.escape.figures import enlist, side_of
from game.rules.escape.options import options_from
from game.rules.escape.room import put
from game.rules.escape.setup import bare_table, hatch, raise_army
from game.rules.escape.staff import Orderly
from game.rules.escape.upkeep import take_upkeep
from game.rules.events import Rolled
from game.rules.hooks import Bought
from game.rules.looks import Look
from game.rules.plans import Errand, Plan
from game.rules.rulebook import Sheet
from game.storage.monsters import find_sheet
from tests.tabletop import ROW, Tabletop, at, testville

HIT, MISS = [6, 6, 6], [1, 1, 1]


def d(count, total):
    """So many dice, as even as may be, with this total."""
    return [total // count + (n < total % count) for n in range(count)]


def build(words):
    """A sample's name, or attributes as "6/4/6/2", then more powers: "kilnback flying:5 immunity:fire"."""
    base, *powers = words.split()
    design = Build(*map(int, base.split("/"))) if "/" in base else find_sheet("escape", base).builds["escape"]
    for power, _, more in (each.partition(":") for each in powers):
        design = design.with_power(Bought(power, int(more)) if more.isdigit() else Bought(power, 1, more))
    return design


def fig(words, x, y=ROW, level=0, facing=None, army=0):
    """A monster's build or a kind of unit. Monsters face the middle of the row."""
    return words, at(x, y), level, math.radians(180 * (x > 15) if facing is None else facing), army


class Table(Tabletop):
    """Each army also has an HQ, far off in a corner, unless one is listed."""

    book = ESCAPE

    def __init__(
        self, *figures, buildings=(), bands=None, scenario="free-for-all", strikes=(), urban=True, **options
    ):
        chosen = options_from(ESCAPE.read_options({name: str(value) for name, value in options.items()}))
        self.world = world = bare_table(scenario, testville(buildings, bands, urban=urban), chosen)
        self.buildings, self.figures, self.forces, self.hqs, sides = list(world.all(Lot)), [], [], [], []
        for words, spot, level, facing, army in figures:
            side = Side(len(sides), len(sides))
            if words not in KINDS:
                sides.append(figure := hatch(world, build(words), Look(), f"M{len(sides)}", side, 30))
            else:
                if army == len(self.forces):
                    sheet = Sheet("Army", Look(), {"escape": Army(dict.fromkeys(strikes, 1))})
                    self.forces.append(raise_army(world, sheet, f"A{army}", side, 30))
                    self.hqs.append(world.last_entity)
                    put(world, world.last_entity, at(39 - 2 * army, 39))
                    sides.append(self.forces[-1])
                figure = (
                    self.hqs[army]
                    if words == "hq"
                    else enlist(world, words, None if words in ("crowd", "egg") else self.forces[army])
                )
            put(world, figure, spot, level)
            world.change(figure, Place, facing=facing)
            self.figures.append(figure)
        self.a, self.b, self.c, self.d = (*self.figures, None, None, None)[:4]
        self.force, self.sides = next(iter(self.forces), None), tuple(sides)
        self.turn(side_of(world, self.a) or self.force)

    def play(self, *arguments, **settings):
        """Whatever a test is about, a power that the log names must be a secret no longer."""
        result = super().play(*arguments, **settings)
        designs = self.world.all(c.Design).values()
        named = {it for each in designs for it in each.build.owned if f"ESC-power-{it}" in self.named}
        assert named <= {it for each in designs for it in each.shown}
        return result

    def turn(self, side, dice=None, choices=()):
        """A new Turn, in which it is this side's phase. With dice, a monster takes its upkeep."""
        world = self.world
        for figure in list(world.all(c.Activity)):
            world.remove(figure, c.Activity)
        world.put(TABLE, c.Volleys())
        world.change(
            TABLE, Round, number=world.the(Round).number + 1, order=self.sides, begun=len(self.sides)
        )
        return self.phase(side, dice, choices)

    def phase(self, side, dice=None, choices=()):
        self.world.put(TABLE, c.Phase(side))
        if dice is not None and not self.has(side, Force):
            self.play(take_upkeep(self.world, side), dice, choices)
        return self

    def plan(self, unit, order="advance", way=(), target=None):
        return (Plan(order, (Errand(unit, way, target),)),)

    def order(self, unit, order="advance", way=(), target=None, dice=(), then=()):
        return self.step("orders", self.plan(unit, order, way, target), dice, then)

    def fire(self, unit, target, dice):
        return self.order(unit, target=target, dice=dice)

    def why_not(self, unit, order="advance", way=(), target=None):
        return self.refusal("orders", self.plan(unit, order, way, target))

    def modifiers(self, option, target):
        """Of a monster's option, or of a unit's fire."""
        if isinstance(option, int):
            forecast = Orderly(self.force).preview(self.world, self.plan(option, target=target)[0]).forecast
        else:
            forecast = self.forecast(option, target)
        return {each.label: each.amount for each in forecast.pools[0].modifiers}

    def life(self, figure):
        return self.get(figure, c.Life).left

    def dead(self, *figures):
        found = [self.has(figure, c.Fate) for figure in figures]
        return found if figures[1:] else found[0]

    def level(self, figure):
        return (self.world.find(figure, c.Level) or c.Level(0)).number

    def light(self, *spots, double=False):
        self.world.put(TABLE, c.Fires(tuple(c.Fire(x, y, double) for x, y in spots)))
        return self

    @property
    def fires(self):
        return [fire[:3] for fire in self.world.the(c.Fires).markers]

    @property
    def totals(self):
        return [roll.result for roll in self.shown(Rolled)]
