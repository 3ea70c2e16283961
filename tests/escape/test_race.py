"""How `hard`'s monster prices a fight with an army."""

from itertools import accumulate, permutations
from random import Random

import pytest

from game.ai.escape.race import savings, stakes_in_race
from game.ai.escape.script import rate_escape
from game.ai.escape.temper import Temper
from game.ai.rated import play_best
from game.engine.world import TABLE
from game.rules.cast import Round
from game.rules.escape.components import Life
from game.systems.ai import Situation
from tests.escape.table import Table, fig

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
    assert list(stakes_in_race(alone.world, alone.a)) == [alone.b]
    brawl = Table(fig("6/4/6/2", 2), *army, fig("6/4/6/2", 30))
    assert stakes_in_race(brawl.world, brawl.a) == {}


def choice_in(table, race):
    def script(situation, widely):
        return (
            each for each in rate_escape(situation, widely, Temper(race=race)) if each.choice.option != "walk"
        )

    return play_best(script, Situation(table.world.copy(), table.decision, 0)).option


@pytest.mark.parametrize(("race", "turn", "blocks"), [(1, 2, True), (0, 2, False), (1, 20, False)])
def test_it_blocks_rather_than_try_a_long_shot_unless_time_is_short(race, turn, blocks):
    table = Table(fig("5/4/6/2", 2), fig("battle-tank", 11))  # a throw is feeble, and a blow is a Turn away
    table.world.change(TABLE, Round, number=turn)
    assert (choice_in(table, race) == "block") == blocks


@pytest.mark.parametrize(("tanks", "choice"), [(1, "recover"), (4, "strike")])
def test_it_rests_only_while_that_outdoes_a_blow(tanks, choice):
    table = Table(fig("7/4/6/2", 2), *(fig("battle-tank", 4 + 2 * n) for n in range(tanks)))
    table.world.put(table.a, Life(30))
    assert choice_in(table, 1) == choice
