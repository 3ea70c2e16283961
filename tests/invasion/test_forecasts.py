"""Each kind of forecast, against every possible roll played through the rules themselves."""

import pytest

from game.rules.events import Attacked, Damaged
from game.rules.invasion.components import Airborne, Cowed, Held, Prone, Purse, Scores
from game.rules.invasion.holds import hold_offers
from game.rules.invasion.hooks import Grip
from game.rules.invasion.strikes import strike_at
from game.rules.invasion.turns import take_step
from game.rules.odds import mean
from tests.invasion.table import Table, monster, rule, to, tower

pytestmark = rule("UX-odds-preview")


def blows_on(figure, events):
    return [event for event in events if isinstance(event, Damaged) and event.figure == figure]


def assert_exact(table, forecast, choices, target, rolled=()):
    def measure(world, events):
        theirs, mine = blows_on(target, events), blows_on(table.turn.figure, events)
        lost, risked = (sum(blow.before - blow.after for blow in blows) for blows in (theirs, mine))
        return lost, sum(blow.worn for blow in theirs), risked

    outcomes = table.chances(choices, measure, rolled)
    lost, worn, risked = ({} for _ in range(3))
    for outcome, chance in outcomes.items():
        for chances, value in zip((lost, worn, risked), outcome, strict=True):
            chances[value] = chances.get(value, 0) + chance
    assert dict(forecast.losses) == pytest.approx(lost)
    assert forecast.wear == pytest.approx(mean(worn))
    assert dict(forecast.risk) == pytest.approx(risked)
    assert forecast.chance == pytest.approx(1 - lost.get(0, 0))
    assert sum(result.chance for result in forecast.results) == pytest.approx(1)


def assert_attack_exact(table, option, target):
    assert_exact(table, table.forecast(option, target), [(option, target)], target)


def test_the_printed_odds_of_bites_and_blasts():
    table = Table(
        monster("2/3/3/1", "blast-attack 2 fire", x=10), monster(x=13, tough=0), monster(x=2, tough=0)
    )
    table.start(table.a)
    table.start(table.a)
    bite = {0: 1 / 32, 1: 5 / 32, 2: 5 / 16, 3: 5 / 16, 4: 5 / 32, 5: 1 / 32}
    assert table.forecast("bite", table.b).losses == pytest.approx(bite)
    blast = {0: 1 / 16, 3: 1 / 4, 4: 3 / 8, 5: 1 / 4, 6: 1 / 16}
    assert table.forecast("blast-0", table.c).losses == pytest.approx(blast)


def test_the_printed_odds_of_grabs_and_of_flattening():
    heights = (1, 2, 4, 6, 8, 10)
    table = Table(
        monster("2/2/4/1", x=2, y=2), monster(x=5, y=2), buildings=[tower(3 * h, h) for h in heights]
    )
    grab = [result.chance for result in table.forecast("grab", table.b).results]
    assert grab == pytest.approx([85 / 432, 107 / 432, 5 / 9])
    bite = [1 / 729, 4 / 243, 20 / 243, 160 / 729, 80 / 243, 64 / 243, 64 / 729]
    assert strike_at(table.world, table.a, table.b, "bite").totals == pytest.approx(dict(enumerate(bite)))
    even = Table(monster(x=10), monster(x=13))
    grab = [result.chance for result in even.forecast("grab", even.b).results]
    assert grab == pytest.approx([1 / 2, 35 / 128, 29 / 128])
    falls = [724 / 729, 232 / 243, 1808 / 2187, 416 / 729, 64 / 243, 128 / 2187]
    assert [table.forecast("bite", lot).chance for lot in table.buildings] == pytest.approx(falls)


def test_a_strike_with_an_extra_die_against_spikes():
    attacker = monster("2/2/3/2", "enhanced-brawl claws", x=10, tough=1)
    table = Table(attacker, monster("2/2/2/2", "defense-ability 3", "armor", x=13, tough=2))
    assert max(table.forecast("claws", table.b).risk) == 2
    assert_attack_exact(table, "claws", table.b)


def test_a_blast():
    table = Table(monster("2/3/3/1", "blast-attack 2 fire", x=10), monster(x=18, tough=2))
    table.start(table.a)
    assert_attack_exact(table, "blast-0", table.b)


def test_a_strike_at_a_building():
    table = Table(monster("2/2/2/2", x=10), monster(x=30), buildings=[tower(12, 3)])
    lot = table.buildings[0]
    falls = table.chances([("claws", lot)], lambda world, events: any(getattr(e, "fell", 0) for e in events))
    assert table.forecast("claws", lot).chance == pytest.approx(falls[True])


def test_a_wind_blast_that_may_end_in_a_wall():
    target = monster("1/2/2/2", x=13, tough=1)
    table = Table(monster("2/2/1/2", "flying", x=10), target, buildings=[tower(16, 9)])
    table.world.put(table.b, Prone())
    assert_attack_exact(table, "wind-blast", table.b)


def test_the_contest_of_a_grab_and_the_risk_of_a_counter():
    table = Table(monster("1/2/1/2", x=10, tough=0), monster("1/2/1/2", x=13))
    forecast = table.forecast("grab", table.b)
    for figure in table.figures:  # spares the knock-down rolls of a push, which change nothing here
        table.world.change(figure, Scores, stomp=0)

    def measure(world, events):
        verdict = next(event.rule for event in events if isinstance(event, Attacked))
        return verdict, sum(blow.before - blow.after for blow in blows_on(table.a, events))

    outcomes = table.chances([("grab", table.b), ("bite", table.a)], measure, need=1)
    verdicts = ("INV-grab-counter", "INV-grab-push", "INV-grab-win")
    chances = [sum(chance for (rule, _), chance in outcomes.items() if rule == each) for each in verdicts]
    assert [result.chance for result in forecast.results] == pytest.approx(chances)
    risk = {
        lost: sum(chance for (_, each), chance in outcomes.items() if each == lost) for _, lost in outcomes
    }
    assert dict(forecast.risk) == pytest.approx(risk)


@pytest.mark.parametrize(
    ("hold", "spot", "wall"),
    [
        ("thunder-slam", None, 30),
        ("spinning-launch", None, 30),
        ("spinning-launch", None, 16),
        ("death-grip", None, 30),
        ("plunge", to(13), 30),
        ("plunge", to(7), 6),
    ],
)
def test_each_hold(hold, spot, wall):
    victim = monster("2/4/0/2", x=13, tough=2)
    table = Table(monster("2/2/1/2", "flying", x=10), victim, buildings=[tower(wall, 5)])
    options = {
        offer.option.id: offer.option for offer in hold_offers(table.world, Grip(table.a, table.b, 1, 1))
    }
    forecast = options[hold].aim.forecast(table.world, spot or table.b)

    assert_exact(table, forecast, [("grab", table.b), (hold, spot or table.b)], table.b, rolled=[(1,)])


@pytest.mark.parametrize("way", ["claws", "blast-0"])
def test_breaking_free(way):
    table = Table(monster("2/2/1/2", x=10), monster("2/1/2/2", "blast-attack 2 fire", x=13, tough=0))
    table.act("grab", table.b, [1, 6, 6, 6], [("restrain", table.b)])
    table.start(table.b)
    option = next(
        option for option in next(take_step(table.world.copy(), table.b)).options if option.id == way
    )
    forecast = option.aim.forecast(table.world, table.a)
    free = table.chances([(way, table.a)], lambda world, events: not world.has(table.b, Held))
    burns = table.chances(
        [(way, table.a)], lambda world, events: sum(b.before - b.after for b in blows_on(table.b, events))
    )
    assert forecast.chance == pytest.approx(free[True])
    assert dict(forecast.risk) == pytest.approx(burns)


def test_a_burrowing_blast_that_may_bring_down_a_flier():
    table = Table(monster("2/2/1/2", "tunneling", x=10), monster("2/2/2/2", x=12, tough=2))
    table.act("tunnel", to(12))
    table.world.put(table.b, Airborne())
    assert_attack_exact(table, "erupt", table.b)


@pytest.mark.parametrize("ground", [{}, {"lava": (11, 12)}, {"lava": (15, 18)}])
def test_a_ram_and_its_risk(ground):
    table = Table(monster("2/2/1/2", x=10), monster("1/2/2/2", x=14), ram="on", bands=ground)
    assert_attack_exact(table, "ram", table.b)


def test_keeping_a_death_grip():
    table = Table(monster("2/2/1/2", x=10), monster("2/2/0/2", x=13))
    table.act("grab", table.b, [1, 1], [("death-grip", table.b)])
    table.start(table.a)
    keep = next(take_step(table.world.copy(), table.a)).options[0]
    assert_exact(table, keep.aim.forecast(table.world, table.b), [("keep", table.b)], table.b)


@pytest.mark.parametrize("attack", ["intimidate", "memory-decay"])
def test_attacks_that_take_dice_or_mp(attack):
    table = Table(monster("2/2/2/3", "memory-decay 3", x=10), monster(x=14, tough=4, mp=2), intimidate="on")

    def taken(world, _):
        amount = (
            world.get(table.b, Cowed).dice if world.has(table.b, Cowed) else 2 - world.get(table.b, Purse).mp
        )
        return f"-{amount}" if amount else "None"

    forecast = {result.label: result.chance for result in table.forecast(attack, table.b).results}
    assert forecast == pytest.approx(table.chances([(attack, table.b)], taken, need=3))
