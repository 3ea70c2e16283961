"""What the tables of all four monster games share: a test scripts every die and every choice."""

import math

import pytest

from game.engine.decisions import Choice, Decision
from game.engine.requests import Event, Roll, Settle
from game.field.battlefield import Battlefield
from game.field.city import Building, City, Terrain
from game.field.figures import position
from game.field.geometry import Box, Point
from game.systems.intents import PHYSICS

rule = pytest.mark.rule

SIDE = 40  # inches
ROW = 20  # where figures stand unless told otherwise


def at(x, y=ROW):
    return Point(x, y)


def to(*xs, y=ROW):
    return tuple(Point(x, y) for x in xs)


def block(x, height, width=2, kind="", y=ROW - 1, depth=2, **more):
    """A building across the row, with its west wall at x."""
    return Building(Box(x, y, x + width, y + depth), height, kind, **more)


def testville(buildings=(), bands=None, spawns=(), urban=True):
    """`bands` paints terrain from north to south between two x."""
    row = [Terrain.ROAD] * SIDE
    for terrain, (west, east) in (bands or {}).items():
        row[west:east] = [Terrain(terrain)] * (east - west)
    return City("Testville", SIDE, SIDE, tuple(row * SIDE), tuple(buildings), tuple(spawns), urban)


testville.__test__ = False


class Tabletop:
    """A subclass sets `book` and `world`."""

    def play(self, flow, dice=(), choices=()):
        """Run a rule to its end. It must use up exactly these dice and choices."""
        dice, choices, answer = list(dice), [as_choice(each) for each in choices], None
        self.events, self.asked = [], []
        while True:
            try:
                request = flow.send(answer)
            except StopIteration as stop:
                assert not dice, f"dice left over: {dice}"
                assert not choices, f"choices left over: {choices}"
                return stop.value
            if isinstance(request, Roll):
                assert len(dice) >= request.count, f"no dice left for {request}"
                answer, dice = tuple(dice[: request.count]), dice[request.count :]
                assert max(answer) <= request.sides, f"{answer} is no answer to {request}"
            elif isinstance(request, Decision) and not (answer := request.forced):
                assert choices, f"no choice left for {request.prompt!r} {request.open_options}"
                answer = choices.pop(0)
                assert request.refusal(self.world, answer) == ""
                self.asked.append(request)
            elif not isinstance(request, Decision):
                answer = wait(self.world, request, self.events)

    def step(self, option=None, value=None, dice=(), then=()):
        """Play one beat, with this as its first choice."""
        self.play(self.book.beat(self.world), dice, [*([(option, value)] if option else []), *then])
        return self

    def run(self, until, dice=(), choices=()):
        """Play beats until the condition holds between two of them."""

        def flow():
            for _ in range(200):
                yield from self.book.beat(self.world)
                if until():
                    return
            raise AssertionError("It never happened")

        self.play(flow(), dice, choices)
        return self

    @property
    def decision(self):
        """The one with which the next beat opens."""
        return next(self.book.beat(self.world.copy()))

    @property
    def menu(self):
        return {option.id: option for option in self.decision.options}

    def refusal(self, option, value=None):
        return self.decision.refusal(self.world, Choice(option, value))

    def forecast(self, option, value):
        return self.menu[option].aim.forecast(self.world, value)

    def spot(self, figure):
        return tuple(round(each, 2) for each in position(self.world, figure))

    def get(self, entity, kind):
        return self.world.get(entity, kind)

    def has(self, figure, kind):
        return self.world.has(figure, kind)

    def stands(self, building):
        return building in self.world.the(Battlefield).standing

    def shown(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def named(self):
        """The rules that the last play's events named."""
        return {name for event in self.events for name in event.rules}


def as_choice(each):
    return Choice(each) if isinstance(each, str) else Choice(*each)


def wait(world, request, events):
    if isinstance(request, Event):
        events.append(request)
    while isinstance(request, Settle) and any([system(world, math.inf) for system in PHYSICS]):  # noqa: C419
        pass
