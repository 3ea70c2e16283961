"""What `hard` finds by searching the replies."""

from itertools import product
from random import Random

import numpy as np
import pytest

from game.ai.escape import charts
from game.ai.escape.gunners import gunners_against
from game.ai.escape.rehearsal import rehearsed
from game.ai.players import thinkers_for
from game.engine.world import TABLE
from game.field.figures import position
from game.field.geometry import Point
from game.rules.cast import Round
from game.rules.escape.attacks import chance_of, hit_chance
from game.rules.escape.components import Blocking
from game.rules.escape.gunnery import unit_gun
from game.rules.escape.measure import gap, hider, range_of
from game.rules.escape.room import put
from game.systems.ai import Situation
from tests.escape.table import Table, fig
from tests.escape.test_computer import orders_at
from tests.tabletop import ROW, block

pytestmark = pytest.mark.rule("UX-ai-worthy")


def choice_of(player, table):
    return thinkers_for("escape", [player])[0](Situation(table.world.copy(), table.decision, 0))


def test_the_charts_agree_with_the_rules_on_sight_and_the_chance_to_hit():
    towers = [block(14, 8, 4, depth=4), block(22, 14, 3, y=ROW + 4, depth=3)]
    table = Table(fig("6/4/6/2 all-round-sense", 2), fig("attack-helicopter", 30), buildings=towers)
    world, chance, hidden = table.world, Random(0), 0
    (gunner,) = gunners_against(world, table.a, {table.b: 1.0})
    for level, _ in product((1, 2, 0), range(20)):
        ends = [Point(chance.uniform(*xs), ROW + chance.uniform(-4, 9)) for xs in ((2, 12), (26, 30))]
        put(world, table.a, ends[0])
        put(world, table.b, ends[1], level)
        seen = charts.sight(world, np.array(ends[1:]), np.array(ends[:1]), np.array(level))
        assert seen.item() == (hider(world, table.b, table.a) is None)
        gun, inches = unit_gun(world, table.b), np.array(range_of(world, table.a, table.b))
        odds = chance_of(99) if gun.objection(world, table.a) else hit_chance(world, gun.attack, table.a)
        assert charts.hits(gunner.needs(inches, seen)).item() == pytest.approx(odds)
        hidden += not seen.item()
    assert 5 < hidden < 55


def test_a_monster_gets_behind_a_tower_from_lasers_that_it_cannot_reach():
    def is_hidden(player):
        lasers = (fig("laser-cannon", 38, ROW + y) for y in (0, 2))
        table = Table(fig("5/4/6/2", 2, ROW + 5), *lasers, buildings=[block(9, 14, 3, y=ROW - 3, depth=7)])
        choice = choice_of(player, table)
        put(
            table.world,
            table.a,
            choice.value[-1] if choice.option == "walk" else position(table.world, table.a),
        )
        return all(hider(table.world, it, table.a) is not None for it in (table.b, table.c))

    assert is_hidden("hard") and not is_hidden("normal")


def test_tanks_fire_from_beyond_the_monsters_move_and_blow():
    table = Table(fig("battle-tank", 14), fig("battle-tank", 26), fig("6/4/6/2", 20))
    table.world.change(TABLE, Round, begun=1)
    for plan in choice_of("hard", table).value:
        (errand,) = plan.errands
        assert errand.target == table.c
        put(table.world, errand.figure, errand.way[-1])
    assert all(7 < gap(table.world, it, table.c) < 12 for it in (table.a, table.b))


@pytest.mark.parametrize(
    ("gun", "level", "holds"), [("attack-helicopter", 2, True), ("battle-tank", 0, False)]
)
def test_it_waits_out_a_block_unless_its_guns_must_get_clear(gun, level, holds):
    table = Table(*(fig(gun, 16, ROW + y, level) for y in (-3, 0, 3)), fig("6/4/6/2", 20))
    table.world.change(TABLE, Round, begun=1)
    table.world.put(table.d, Blocking())
    assert (choice_of("hard", table).option == "hold") == holds


def test_a_rehearsal_puts_a_gun_where_the_script_would_take_it():
    table = Table(fig("6/4/6/2", 8), fig("battle-tank", 13))
    gunners = gunners_against(table.world, table.a, {table.b: 1.0})
    (posts,) = rehearsed(table.world, table.a, position(table.world, table.b), gunners)
    way = orders_at(table.turn(table.force))[table.b].errands[0].way
    assert posts.spots.tolist() == [list(way[-1])]
