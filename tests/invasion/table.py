"""A table on which a test sets monsters out, and scripts every die and every choice."""

import math
from collections import Counter
from itertools import combinations_with_replacement
from typing import NamedTuple

import pytest

from game.engine.decisions import Choice, Decision
from game.engine.requests import Roll
from game.engine.world import TABLE
from game.field.battlefield import Battlefield
from game.field.city import Building, City, Terrain
from game.field.figures import position
from game.field.geometry import Box, Point
from game.rules.cast import Round
from game.rules.events import Damaged
from game.rules.hooks import Bought
from game.rules.invasion.book import INVASION
from game.rules.invasion.builds import Build
from game.rules.invasion.components import Blood, Hits, Purse, Tough, Turn
from game.rules.invasion.damage import deal
from game.rules.invasion.hooks import Packet
from game.rules.invasion.turns import end_turn, start_turn, take_step, turn_offers
from game.rules.looks import Look
from game.rules.odds import merged
from game.rules.rulebook import Entrant, Sheet, Terms
from tests.tabletop import Tabletop, as_choice, wait

rule = pytest.mark.rule

SIDE = 40  # inches
ROW = 20  # where monsters stand unless told otherwise
ARMY_MISSES = [1, 2]


class Monster(NamedTuple):
    build: Build
    at: Point
    tough: int | None
    hits: int | None
    team: int | None
    mp: int | None


def build(scores="2/3/3/1", *powers, **more):
    """Scores as STOMP/BLAST/BRAWL/ROAR, and powers such as "armor 2" or "blast-attack 3 laser"."""
    stomp, blast, brawl, roar = (int(score) if score.isdigit() else "N/A" for score in scores.split("/"))
    return Build(stomp, blast, brawl, roar, more.pop("power_roll", 6), tuple(map(_bought, powers)), **more)


def _bought(words):
    power, *rest = words.split()
    level = int(rest.pop(0)) if rest and rest[0].isdigit() else 1
    return Bought(power, level, *rest)


def monster(scores="2/3/3/1", *powers, x, y=ROW, tough=None, hits=None, team=None, mp=None, **more):
    return Monster(build(scores, *powers, **more), Point(x, y), tough, hits, team, mp)


def tower(x, height, width=2, kind=""):
    """A building across the monsters' row, with its west wall at x."""
    return Building(Box(x, ROW - 1, x + width, ROW + 1), height, kind)


def to(*xs, y=ROW):
    return tuple(Point(x, y) for x in xs)


def sheet_of(design, name="Monster"):
    return Sheet(name, Look(), {"invasion": design})


class Table(Tabletop):
    """`bands` paints terrain from north to south between two x. It is the first monster's turn."""

    def __init__(
        self, *monsters, buildings=(), bands=None, scenario="monster-vs-monster", career=False, **options
    ):
        row = [Terrain.ROAD] * SIDE
        for terrain, (west, east) in (bands or {}).items():
            row[west:east] = [Terrain(terrain)] * (east - west)
        city = City(
            "Testville", SIDE, SIDE, tuple(row * SIDE), tuple(buildings), tuple(m.at for m in monsters)
        )
        entrants = tuple(
            Entrant(sheet_of(each.build, "ABCDEF"[seat]), seat if each.team is None else each.team)
            for seat, each in enumerate(monsters)
        )
        chosen = INVASION.read_options({name: str(value) for name, value in options.items()})
        self.world = INVASION.deploy(Terms(scenario, city, entrants, chosen, career))
        self.figures = list(self.world.all(Hits))
        self.buildings = list(self.world.the(Battlefield).standing)
        self.events, self.asked = [], []
        for figure, each in zip(self.figures, monsters, strict=True):
            if each.tough is not None:
                self.world.change(figure, Tough, current=each.tough)
            if each.hits is not None:
                self.world.change(figure, Hits, current=each.hits)
            if each.mp is not None:
                self.world.change(figure, Purse, mp=each.mp)
        self.a, self.b, self.c = (*self.figures, None, None)[:3]
        self.hand_to(self.a)

    def hand_to(self, figure):
        """Give it a fresh turn, without the steps that start one."""
        self.world.put(TABLE, Turn(figure))

    def act(self, option, value=None, dice=(), then=()):
        """Take one option from the menu of whoever has the turn."""
        self.play(take_step(self.world, self.turn.figure), dice, [(option, value), *then])

    def start(self, figure, dice=ARMY_MISSES, choices=()):
        self.play(start_turn(self.world, figure), dice, choices)

    def end(self, dice=(), choices=()):
        self.play(end_turn(self.world, self.turn.figure), dice, choices)

    def end_round(self, dice=()):
        """As if everybody had had a turn."""
        self.world.remove(TABLE, Turn)
        self.world.change(TABLE, Round, order=tuple(self.figures), begun=len(self.figures))
        self.beats(1, dice)

    def go_to_round(self, number):
        self.world.change(TABLE, Round, number=number)

    def hit(self, figure, total, choices=(), dice=(), **more):
        self.play(deal(self.world, Packet(figure, total, "INV-damage-order", **more)), dice, choices)

    def beats(self, count, dice=(), choices=()):
        def flow():
            for _ in range(count):
                yield from INVASION.beat(self.world)

        self.play(flow(), dice, choices)

    @property
    def turn(self):
        return self.world.the(Turn)

    @property
    def menu(self):
        return {offer.option.id: offer.option for offer in turn_offers(self.world, self.turn.figure)}

    def refusal(self, option, value=None):
        decision = Decision(0, self.turn.figure, "", tuple(self.menu.values()))
        return decision.refusal(self.world, Choice(option, value))

    def forecast(self, option, value):
        return self.menu[option].aim.forecast(self.world, value)

    def dice(self, option, value):
        return self.forecast(option, value).pools[0].dice

    def inches(self, option):
        return self.menu[option].aim.allowance

    def state(self, figure):
        """Current TOUGH and HITS."""
        return self.world.get(figure, Tough).current, self.world.get(figure, Hits).current

    def tokens(self, figure):
        return self.world.get(figure, Blood).tokens

    def mp(self, figure):
        return self.world.get(figure, Purse).mp

    @property
    def totals(self):
        """Of each packet that landed on a monster in the last play."""
        return [blow.total for blow in self.shown(Damaged)]

    def x(self, figure):
        return round(position(self.world, figure).x, 3)

    def card(self, figure):
        return INVASION.figure_card(self.world, figure)

    def chances(self, choices, measure, rolled=(), need=None):
        """The exact chance of each value of `measure(world, events)`, by playing out every possible roll.

        The first rolls can be fixed in `rolled`. If every d6 is a check against one score, `need` saves time.
        Play stops when the rule ends, or at the first decision that `choices` has no answer for.
        """
        found, branches = [], [(tuple(rolled), 1.0)]
        while branches:
            rolls, chance = branches.pop()
            world, events = self.world.copy(), []
            if (roll := _replay(world, rolls, choices, events)) is None:
                found.append((measure(world, events), chance))
            else:
                branches += [((*rolls, faces), chance * share) for faces, share in _every(roll, need)]
        return merged(found)


def _replay(world, rolls, choices, events):
    """Returns the first roll for which there are no faces yet."""
    flow, answer = take_step(world, world.the(Turn).figure), None
    rolls, choices = list(rolls), [as_choice(each) for each in choices]
    while True:
        try:
            request = flow.send(answer)
        except StopIteration:
            return None
        if isinstance(request, Roll):
            if not rolls:
                return request
            answer = rolls.pop(0)
        elif not isinstance(request, Decision):
            answer = wait(world, request, events)
        elif not (answer := request.forced):
            if not choices or request.refusal(world, choices[0]):
                return None
            answer = choices.pop(0)


def _every(roll, need):
    shares = dict.fromkeys(range(1, roll.sides + 1), 1 / roll.sides)
    if need and roll.sides == 6:
        shares = {1: need / 6, 6: 1 - need / 6}
    for faces in combinations_with_replacement(shares, roll.count):
        orders = math.factorial(roll.count) / math.prod(map(math.factorial, Counter(faces).values()))
        yield faces, orders * math.prod(shares[face] for face in faces)
