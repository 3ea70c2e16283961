"""Full-sized attacks of every kind, rolled by the referee's own seeded dice, against their forecasts."""

import math
from collections import Counter

import pytest

from game.engine.decisions import Choice
from game.engine.dice import Dice
from game.engine.match import Match, Outcome
from game.engine.referee import Referee
from game.engine.world import TABLE
from game.rules.events import Damaged
from game.rules.invasion.components import Prone, Turn
from game.rules.invasion.grabs import GrabTargets
from game.rules.invasion.holds import hold_offers
from game.rules.invasion.hooks import Grip
from game.rules.invasion.turns import turn_offers
from game.systems.intents import PHYSICS
from tests.invasion.table import Table, monster, rule, to, tower

pytestmark = rule("UX-odds-preview")

TRIALS = 400
POWERS = ("blast-attack 3 ice", "flying", "tunneling", "enhanced-brawl bite", "suction-cups")


def arena(attack):
    """A wall stands behind the target, for whatever throws it."""
    target = monster("2/2/2/2", "armor", x=14, tough=2, hits=40)
    table = Table(monster("3/3/3/0", *POWERS, x=10), target, buildings=[tower(20, 7)], ram="on")
    table.start(table.a)
    if attack == "erupt":
        table.act("tunnel", to(14))
    if attack == "stomp":
        table.world.put(table.b, Prone())
    return table


def assert_rolls_agree(forecast, table, offers, name, value, victim):
    """No loss of HITS comes up more than four standard errors from its chance, and none that has none."""

    def beat(world):
        yield from next(offer for offer in offers(world) if offer.option.id == name).play(value)
        world.put(TABLE, Outcome((), "INV-options"))

    def answer(match, decision, _):
        option = decision.open_options[0]
        return Choice(option.id, option.aim.target)

    dice, seen = Dice(2024), Counter()
    for _ in range(TRIALS):
        referee = Referee(Match(table.world.copy(), beat, PHYSICS), dice, answer)
        referee.play_out()
        blows = [event for event in referee.log if isinstance(event, Damaged) and event.figure == victim]
        seen[sum(blow.before - blow.after for blow in blows)] += 1
    assert len(forecast) > 1
    assert set(seen) <= set(forecast)
    for lost, chance in forecast.items():
        expected = TRIALS * chance
        assert abs(seen[lost] - expected) <= 4 * math.sqrt(expected * (1 - chance)) + 1, lost


def menu(world):
    return turn_offers(world, world.the(Turn).figure)


@pytest.mark.parametrize(
    "attack", ["claws", "tail-whip", "bite", "kick", "stomp", "blast-0", "wind-blast", "erupt", "ram"]
)
def test_an_attack(attack):
    table = arena(attack)
    assert_rolls_agree(table.forecast(attack, table.b).losses, table, menu, attack, table.b, table.b)


def test_the_risk_of_a_grab():
    table = Table(monster("2/2/3/2", x=10, tough=1), monster(x=13))
    risk = GrabTargets(table.a).forecast(table.world, table.b).risk
    assert_rolls_agree(risk, table, menu, "grab", table.b, table.a)


@pytest.mark.parametrize("hold", ["thunder-slam", "spinning-launch", "death-grip", "plunge"])
def test_a_hold(hold):
    table = arena(hold)
    table.hit(table.b, 1)

    def holds(world):
        return hold_offers(world, Grip(table.a, table.b, 3, 3))

    value = to(7) if hold == "plunge" else table.b
    aim = next(offer.option.aim for offer in holds(table.world) if offer.option.id == hold)
    assert_rolls_agree(aim.forecast(table.world, value).losses, table, holds, hold, value, table.b)
