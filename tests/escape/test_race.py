"""How a monster prices a fight with an army."""

from itertools import accumulate, permutations
from random import Random

import pytest

from game.ai.escape.race import race_of, savings, toll_of
from game.ai.escape.script import rate_escape
from game.ai.escape.temper import USUAL
from game.ai.rated import play_best
from game.engine.world import TABLE
from game.rules.cast import Round
from game.rules.escape.components import Held, Life
from game.rules.escape.figures import note
from game.systems.ai import Situation
from tests.escape.table import Table, fig
from tests.tabletop import ROW

pytestmark = pytest.mark.rule("UX-ai-worthy")


def least_toll(guns, fire, turns):
    def toll(order):
        ends = accumulate(turns[gun] for gun in order)
        return sum(fire[gun] * end for gun, end in zip(order, ends, strict=True))

    return min(map(toll, permutations(guns)))


@pytest.mark.parametrize("seed", range(5))
def test_a_gun_is_worth_what_its_end_takes_off_the_least_toll(seed):
    chance, guns = Random(seed), set(range(5))
    fire, turns = ({gun: chance.uniform(0.2, 5) for gun in guns} for _ in range(2))
    whole = least_toll(guns, fire, turns)
    expected = {gun: whole - least_toll(guns - {gun}, fire, turns) for gun in guns}
    assert dict(savings(fire, turns)) == pytest.approx(expected)


def test_only_the_armed_have_a_stake_and_only_against_a_lone_monster():
    army = fig("battle-tank", 12), fig("truck", 14)
    alone = Table(fig("6/4/6/2", 2), *army)
    assert list(race_of(alone.world, alone.a, USUAL).stakes) == [alone.b]
    brawl = Table(fig("6/4/6/2", 2), *army, fig("6/4/6/2", 30))
    assert race_of(brawl.world, brawl.a, USUAL) is None


def choice_in(table):
    def script(situation, widely):
        return (each for each in rate_escape(situation, widely) if each.choice.option != "walk")

    return play_best(script, Situation(table.world.copy(), table.decision, 0)).option


@pytest.mark.parametrize(("turn", "blocks"), [(2, True), (24, False)])
def test_it_blocks_rather_than_try_a_long_shot_unless_time_is_short(turn, blocks):
    table = Table(
        fig("5/4/6/2", 2), *(fig("battle-tank", 11, ROW + y) for y in (-2, 0, 2))
    )  # a throw is feeble, and a blow is a Turn away
    table.world.change(TABLE, Round, number=turn, limit=30)
    assert (choice_in(table) == "block") == blocks


@pytest.mark.parametrize(("tanks", "choice"), [(1, "recover"), (4, "strike")])
def test_it_rests_only_while_that_outdoes_a_blow(tanks, choice):
    table = Table(
        fig("4/4/6/2", 2), *(fig("battle-tank", 4 + 2 * n) for n in range(tanks)), fig("battle-tank", 2, 9)
    )
    table.world.put(table.figures[-1], Held(table.a))  # or it would pick one of them up
    table.world.put(table.a, Life(20))
    assert choice_in(table) == choice


def test_the_toll_is_the_least_that_any_order_would_cost():
    chance, guns = Random(0), set(range(4))
    fire, turns = ({gun: chance.uniform(0.2, 5) for gun in guns} for _ in range(2))
    assert toll_of(fire, turns) == pytest.approx(least_toll(guns, fire, turns))


@pytest.mark.parametrize(("life", "rests"), [(10, True), (44, False)])
def test_it_does_not_rest_when_it_has_life_enough_to_finish(life, rests):
    table = Table(fig("7/4/6/2", 2), fig("ifv", 30))
    table.world.put(table.a, Life(life))
    assert (choice_in(table) == "recover") == rests


@pytest.mark.parametrize(("gun", "blinds"), [("towed-artillery", True), ("battle-tank", False)])
def test_it_goes_for_the_only_spotter_of_a_battery(gun, blinds):
    table = Table(fig("6/4/6/2", 2), fig("hq", 12), *(fig(gun, 12, ROW + y) for y in (-4, 4)))
    note(table.world, table.a, moved=True)
    choice = play_best(rate_escape, Situation(table.world.copy(), table.decision, 0))
    assert (choice.value == table.b) == blinds
