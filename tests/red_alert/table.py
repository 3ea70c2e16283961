"""A table of Red Alert on which it is the first model's player's turn."""

from game.engine.world import TABLE
from game.field.battlefield import Battlefield
from game.field.figures import Body
from game.rules.cast import Force, Identity, Round, Side, Tally, on_table
from game.rules.events import Rolled
from game.rules.looks import Appearance
from game.rules.plans import Errand, Plan
from game.rules.red_alert import profiles as p
from game.rules.red_alert.attacks import blow, modifiers_of, shot, target_number
from game.rules.red_alert.book import RED_ALERT
from game.rules.red_alert.designs import TYPES, Design
from game.rules.red_alert.options import options_from
from game.rules.red_alert.room import put
from game.rules.red_alert.setup import bare_table, enlist
from game.rules.red_alert.weapons import TECHS, Gun
from game.storage.monsters import find_sheet
from tests.tabletop import ROW, Tabletop, at, testville


def gun(words):
    """Such as "blast/18/3", "burst/12/2/4" or "spray/9/0/2/gasgun": class, range, damage, radius or width."""
    kind, reach, damage, *more = words.split("/")
    size, tech = (
        next((int(it) for it in more if it.isdigit()), 0),
        next((it for it in more if it in TECHS), ""),
    )
    return Gun(
        f"{kind}gun", int(damage), int(reach), size * (kind == "burst"), size * (kind == "spray"), tech
    )


def design(words, count=1):
    """Such as "vehicle shield blast/18/3"."""
    kind, *parts = words.split()
    return Design(
        kind,
        kind,
        count,
        tuple(it for it in parts if "/" not in it),
        tuple(gun(it) for it in parts if "/" in it),
    )


def model(words, x, y=ROW, seat=None):
    """A sample monster, which is in seat 0, or a unit's design, which is in seat 1."""
    return words, at(x, y), int(words.split()[0] in TYPES) if seat is None else seat


class Table(Tabletop):
    """Monsters have 10 AP and forces `cp`. Only the first player's force has any."""

    book = RED_ALERT

    def __init__(
        self,
        *models,
        buildings=(),
        bands=None,
        scenario="open-battle",
        cp=10,
        spare_cp=0,
        zones=(),
        **options,
    ):
        chosen = options_from(RED_ALERT.read_options({name: str(value) for name, value in options.items()}))
        self.world = world = bare_table(scenario, testville(buildings, bands), chosen)
        self.buildings, self.models, self.forces = list(world.the(Battlefield).standing), [], {}
        world.put(TABLE, p.Setup(()))
        if scenario == "hold-the-city":
            world.change(TABLE, p.Mission, objectives=tuple(self.buildings))
        world.put(TABLE, p.Hazards(tuple(zones)))
        for words, spot, seat in models:
            named, side = Identity(words[:20], Appearance()), Side(seat, seat)
            if words.split()[0] in TYPES:
                if seat not in self.forces:
                    self.forces[seat] = world.spawn(
                        named, side, Force(), p.Pool(spare_cp), Tally(), p.Home("east")
                    )
                figure = enlist(world, self.forces[seat], words, Appearance(), p.unit_profile(design(words)))
            else:
                name, *knacks = words.split()
                profile = p.beast_profile(find_sheet("red-alert", name).builds["red-alert"].monster)
                figure = world.spawn(
                    named, side, Body(1, 4), profile, p.Wounds(profile.wounds), p.Pool(10), Tally()
                )
                world.change(figure, p.Profile, traits=(*profile.traits, *knacks))
            put(world, figure, spot, 0)
            self.models.append(figure)
        self.a, self.b, self.c, self.d = (*self.models, None, None, None)[:4]
        self.force = self.forces.get(1)
        world.change(TABLE, Round, number=1)
        self.turn(p.owner_of(world, self.a), cp=cp)

    def turn(self, player, dice=(), cp=None):
        self.world.remove(TABLE, p.Turn)
        self.world.change(TABLE, Round, order=(player,), begun=0)
        if cp is not None and self.has(player, Force):
            self.world.put(player, p.Pool(cp))
        return self.step(dice=dice)

    def plan(self, order, *errands):
        """Each errand is a unit, or a unit with its way and perhaps its target."""
        return Plan(
            order, tuple(Errand(each) if isinstance(each, int) else Errand(*each) for each in errands)
        )

    def go(self, *plans, dice=(), then=()):
        return self.run(lambda: not self.has(TABLE, p.Turn), dice, [("orders", plans), *then])

    def fire(self, unit, target, dice, then=()):
        return self.go(self.plan("fire", (unit, (), target)), dice=dice, then=then)

    def why_not(self, order, *errands):
        return self.refusal("orders", (self.plan(order, *errands),))

    def need(self, attacker, target, name=""):
        """The number to hit with its first gun, or with a named blow."""
        attack = (
            blow(self.world, attacker, name)
            if name
            else shot(attacker, self.get(attacker, p.Profile).guns[0])
        )
        return target_number(modifiers_of(self.world, attack, target))

    def wounds(self, *models):
        found = [self.get(each, p.Wounds).left for each in models]
        return found if models[1:] else found[0]

    def points(self, player):
        return self.get(player, p.Pool).points

    def is_there(self, figure):
        return on_table(self.world, figure)

    @property
    def rollers(self):
        return [(roll.figure, roll.purpose) for roll in self.shown(Rolled)]
