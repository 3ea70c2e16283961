"""The search of a duel to its end, and what `hard` makes of it."""

import numpy as np
import pytest

from game.ai.destroy.fighter import flipped, settled
from game.ai.destroy.foresight import standing_of
from game.ai.destroy.verdict import luck_of
from game.ai.players import SEARCHES
from game.ai.rated import play_best
from game.engine.world import TABLE
from game.rules.cast import Round
from game.rules.destroy.blows import Incoming, close_blow, losses_from
from game.rules.destroy.components import Vitals
from game.rules.events import Damaged
from game.rules.odds import at_least, mean
from game.systems.ai import Situation
from tests.destroy.table import WEST, Table, monster

pytestmark = pytest.mark.rule("UX-ai-worthy")


def toe_to_toe(mine=(), theirs=(), me=None, foe=None):
    return Table(
        monster(*mine, x=10, **me or {}), monster(*theirs, x=12, facing=WEST, **foe or {}), armed=True
    )


def chance_of(table, figure):
    standing = standing_of(table.world, figure)
    return standing.chance(standing.now)


def choice_of(table):
    return play_best(SEARCHES["destroy"].own_script, Situation(table.world.copy(), table.decision, 0)).option


def test_twins_are_even_and_the_two_sides_of_any_duel_add_up():
    twins = toe_to_toe(["regeneration"], ["regeneration"])
    assert chance_of(twins, twins.a) == pytest.approx(0.5)
    table = toe_to_toe(["blast fire continuous"], ["force-field", "pointy-bits"], me={"hp": 3, "pp": 2})
    assert chance_of(table, table.a) + chance_of(table, table.b) == pytest.approx(1)


@pytest.mark.parametrize(
    "power",
    ["blast fire", "blast fire continuous", "drain-life", "explosion", "extra-limb", "flight", "force-field",
     "maul", "pointy-bits", "regeneration", "stretching", "venomous"],
)  # fmt: skip
def test_each_fighting_power_improves_its_chances(power):
    table = Table(monster(power, x=10), monster(x=20, facing=WEST), armed=True)
    assert chance_of(table, table.a) > 0.505


def test_a_blow_fells_as_often_in_the_search_as_on_the_odds_panel():
    table = toe_to_toe(["maul"], foe={"hp": 2})
    standing, blow = standing_of(table.world, table.a), close_blow(table.world, table.a)
    felled = standing.side.moves.hit(settled(np.zeros_like(standing.now)), blow)
    assert standing.chance(felled) == pytest.approx(at_least(losses_from(table.world, blow, table.b), 2))


def test_more_health_is_never_worse():
    table = toe_to_toe(["blast fire"], ["venomous"])
    chances = standing_of(table.world, table.a).now
    assert all(np.diff(it, axis=2).min() > -1e-9 for it in (chances, flipped(chances)))


def test_the_luck_of_a_blow_averages_nothing():
    table = toe_to_toe()
    blow, side = close_blow(table.world, table.a), standing_of(table.world, table.b).side
    table.world.put(table.b, Incoming(blow))

    def luck(damage):
        wound = Damaged(table.b, 10 * damage + 1, 10, 0, 5, max(0, 5 - damage), rule="")
        return luck_of(table.world, wound, side, table.a)

    losses = losses_from(table.world, blow, table.b)
    assert mean(losses) > 0.5
    assert luck(0) > 0 > luck(2)
    assert sum(chance * luck(damage) for damage, chance in losses.items()) == pytest.approx(0, abs=1e-6)


def test_it_saves_its_points_while_it_has_time_and_fires_when_they_are_full():
    def with_points(points):
        gunner = monster("blast fire", x=10, pp=points, power=7, movement=1)
        return choice_of(Table(gunner, monster(x=28, facing=WEST, armor=7, movement=1)))

    assert not with_points(2).startswith("blast")
    assert with_points(7) == "blast-0-7-0"


def test_between_equal_fists_time_is_on_the_side_of_the_gun_that_is_recharging():
    empty = {"pp": 0, "power": 7}
    assert choice_of(toe_to_toe([], ["blast fire"], foe=empty)) == "assault"
    assert choice_of(toe_to_toe(["blast fire"], [], me=empty)) != "assault"


def test_there_is_no_search_of_a_crowd_of_the_last_turns_or_of_too_many_states():
    crowd = Table(monster(x=10), monster(x=15), monster(x=20))
    assert standing_of(crowd.world, crowd.a) is None
    crowd.world.change(crowd.c, Vitals, health=0)
    assert standing_of(crowd.world, crowd.a) is not None
    crowd.world.change(TABLE, Round, number=29)
    assert standing_of(crowd.world, crowd.a) is None
    huge = {"health": 10, "power": 10}
    table = toe_to_toe(["venomous"], ["venomous"], huge, huge)
    assert standing_of(table.world, table.a) is None
    assert choice_of(table) in {option.id for option in table.decision.open_options}
