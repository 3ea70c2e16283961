"""A toy game. Seat 0 dashes ten inches; after four, seat 1 may step up and spring its secret trap."""

from game.engine.decisions import Option
from game.engine.dice import Dice
from game.engine.match import Match, Outcome
from game.engine.referee import Referee
from game.engine.requests import Event, Offer, Roll, choose, nothing
from game.engine.secrets import Secret
from game.engine.world import TABLE, Component
from game.field.figures import position
from game.field.geometry import Point
from game.field.regions import Walk
from game.systems.ai import AiSystem
from game.systems.intents import PHYSICS, carry_out, here, resume
from game.systems.movement import Course, Waypoint
from tests.field.towns import stand, town

RUNNER, GUARD = 1, 2
FINISH = (Point(12, 2),)


class Trap(Secret, frozen=True):
    """Other seats do not know that it is there."""

    bite: int


class Hand(Secret, frozen=True):
    """Other seats can count the cards."""

    cards: tuple[str, ...]

    def masked(self):
        return Hand(self.known_to, ("?",) * len(self.cards))


class Wounds(Component, frozen=True):
    count: int


class Armed(Event, frozen=True):
    bite: int


class Bitten(Event, frozen=True):
    at: Point


def beat(world):
    def spring(_):
        yield Armed(world.get(GUARD, Trap).bite, rule="arm", known_to=frozenset({1}))
        yield from carry_out(world, GUARD, Course((here(world, GUARD), Waypoint(Point(6, 4))), 5))
        faces = yield Roll(2)
        world.put(RUNNER, Wounds(sum(faces) + world.get(GUARD, Trap).bite))
        yield Bitten(position(world, RUNNER), rule="bite")

    def dash(way):
        yield from carry_out(world, RUNNER, Course((here(world, RUNNER), *map(Waypoint, way)), 5, pause_at=4))
        offers = [
            Offer(Option("spring", "Spring", "bite"), spring),
            Offer(Option("let", "Let", "let"), nothing),
        ]
        yield from choose(1, GUARD, "React?", offers, reaction=True)
        yield from resume(world, RUNNER)
        world.put(TABLE, Outcome((1,) if world.has(RUNNER, Wounds) else (0,), "finish"))

    def ending(*winners):
        def end(_):
            world.put(TABLE, Outcome(winners, "agreed"))
            yield Event(rule="agreed")

        return end

    offers = [
        Offer(Option("dash", "Dash", "dash", aim=Walk(RUNNER, 10, ())), dash),
        Offer(Option("fly", "Fly", "fly", refusal="No wings"), nothing),
        Offer(Option("wait", "Wait", "wait"), nothing),
        Offer(Option("share", "Share", "agreed"), ending(0, 1)),
        Offer(Option("quit", "Quit", "agreed"), ending()),
    ]
    yield from choose(0, RUNNER, "Go", offers)


def toy_world():
    world = town()
    stand(world, 2, 2)
    stand(world, 6, 7)
    world.put(GUARD, Trap(frozenset({1}), 3))
    world.put(GUARD, Hand(frozenset({1}), ("ace", "king")))
    return world


def toy_referee(thinkers=None, rule=beat):
    return Referee(Match(toy_world(), rule, PHYSICS), Dice(1), AiSystem(thinkers or {}, 7).poll)
