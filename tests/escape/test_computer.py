"""What the computer sees coming."""

import math
from itertools import combinations

import pytest
from msgspec.structs import replace

from game.ai.escape.replies import chance_of_loss, fire_on
from game.ai.escape.script import rate_escape
from game.ai.escape.temper import Temper
from game.ai.rated import play_best, ranked
from game.field.figures import position
from game.rules.escape.armies import KINDS
from game.rules.escape.combat import discharge
from game.rules.escape.components import HIGH, UNDERGROUND, Aboard, Controlled, Inside, Left, Life
from game.rules.escape.duties import is_armed
from game.rules.escape.figures import foes_of, units_called
from game.rules.escape.upkeep import take_upkeep
from game.rules.events import Entered
from game.storage.lineup import stock_lineup
from game.storage.monsters import stock_sheets
from game.systems.ai import Situation
from tests.escape.table import Table, fig
from tests.tabletop import ROW, block

pytestmark = pytest.mark.rule("UX-ai-worthy")


def danger(monster, kind, x, level=0):
    table = Table(fig(monster, 2), fig(kind, x, level=level))
    return chance_of_loss(table.world, table.b, table.a, 1.0)


def test_a_unit_is_safer_the_further_it_is_from_the_monster():
    near, far, beyond = (danger("4/4/6/2", "infantry", x) for x in (5, 14, 38))
    assert 1 >= near > far > beyond == 0


def test_a_blast_is_feared_beyond_a_throw():
    assert danger("4/4/6/2 blast:6", "infantry", 28) > danger("4/4/6/2", "infantry", 28)


def test_height_is_a_refuge():
    assert danger("6/4/6/2", "attack-helicopter", 8, HIGH) < danger("6/4/6/2", "attack-helicopter", 8, 1)


@pytest.mark.parametrize(("caution", "order"), [(0.0, "advance"), (20.0, "high")])
def test_a_flyer_climbs_when_it_has_enough_to_fear(caution, order):
    table = Table(fig("attack-helicopter", 8, level=1), fig("6/4/6/2", 2))
    situation = Situation(table.world.copy(), table.decision, 0)

    def script(situation, widely):
        return rate_escape(situation, widely, Temper(caution=caution, exposure=2, worst_loss=1))

    plans = ranked(script, situation, widely=True)[0].choice.value
    assert [plan.order for plan in plans if plan.group == (table.a,)] == [order]


def test_a_spent_blast_is_not_feared_until_it_will_be_ready():
    table = Table(fig("4/4/6/2 blast:6", 2), fig("infantry", 28))
    ready = chance_of_loss(table.world, table.b, table.a, 1.0)
    discharge(table.world, table.a, "blast")
    assert chance_of_loss(table.world, table.b, table.a, 1.0) < ready
    table.turn(table.force)
    assert chance_of_loss(table.world, table.b, table.a, 1.0) == ready


def fire_at_landfall(player, seed):
    referee, _ = stock_lineup((player, "normal"), seed, "escape").start()
    while not isinstance(event := referee.advance(math.inf), Entered):
        pass
    world, monster = referee.match.world, event.figure
    return sum(fire_on(world, monster, 40, it, 1) for it in foes_of(world, monster) if is_armed(world, it))


def test_hard_comes_on_where_less_fire_will_greet_it():
    normal, hard = (sum(fire_at_landfall(it, seed) for seed in range(5)) for it in ("normal", "hard"))
    assert hard < normal


def inches_between_towed_guns(player, seed):
    lineup = stock_lineup(("normal", player), seed, "escape")
    army = replace(lineup.seats[1], sheet=stock_sheets("escape")["town-garrison"])
    referee, _ = replace(lineup, seats=(lineup.seats[0], army)).start()
    while not isinstance(referee.advance(math.inf), Entered):
        pass
    spots = [position(referee.match.world, it) for it in units_called(referee.match.world, "towed-artillery")]
    return min(one.distance(other) for one, other in combinations(spots, 2))


@pytest.mark.parametrize("seed", range(2))
def test_an_army_scatters_its_artillery_as_it_deploys(seed):
    assert inches_between_towed_guns("normal", seed) > 8


@pytest.mark.parametrize(("foe", "rests"), [("attack-helicopter", True), ("truck", False)])
def test_a_hurt_monster_rests_only_while_it_has_something_to_fear(foe, rests):
    table = Table(fig("4/4/6/2", 2), fig(foe, 22, level=HIGH * rests))
    table.world.change(table.a, Life, left=20)
    choice = play_best(rate_escape, Situation(table.world.copy(), table.decision, 0))
    assert (choice.option == "recover") == rests


def choice_at(table):
    return play_best(rate_escape, Situation(table.world.copy(), table.decision, 0))


def orders_at(table):
    choice = choice_at(table)
    return {plan.group[0]: plan for plan in choice.value} if choice.option == "orders" else {}


def lasers(x):
    return [fig("laser-cannon", x, ROW + y) for y in (-4, 0, 4)]


@pytest.mark.parametrize(
    ("foes", "digs"), [(lasers(32), True), (lasers(8), False), ([fig("infantry", 32)], False)]
)
def test_a_tunneler_stays_under_only_to_cross_heavy_fire(foes, digs):
    assert (choice_at(Table(fig("6/4/6/2 tunneling:6", 2), *foes)).option == "dig") == digs


def test_a_tunneler_comes_up_when_it_has_arrived():
    table = Table(fig("6/4/6/2 tunneling:6", 2, level=UNDERGROUND), *lasers(8))
    assert choice_at(table).option == "surface"


@pytest.mark.parametrize(
    ("foes", "form"), [(lasers(32), "ghostly"), (lasers(8), "solid"), ([fig("infantry", 32)], "solid")]
)
def test_it_turns_incorporeal_only_to_cross_heavy_fire(foes, form):
    table = Table(fig("6/4/6/2 incorporeal", 2), *foes)
    decision = next(take_upkeep(table.world, table.a))
    assert play_best(rate_escape, Situation(table.world.copy(), decision, 0)).option == form


@pytest.mark.parametrize(("near", "far", "spreads"), [("ifv", "ifv", True), ("battle-tank", "truck", False)])
def test_a_laser_spreads_only_if_the_second_target_is_worth_the_lost_die(near, far, spreads):
    table = Table(fig("laser-cannon", 2), fig(near, 14, army=1), fig(far, 17, ROW + 1, army=1))
    choice = choice_at(table)
    assert (choice.option == f"spread-{table.a}" and set(choice.value) == {table.b, table.c}) == spreads


def test_a_truck_takes_soldiers_to_a_distant_fight_and_sets_them_down():
    table = Table(fig("infantry", 2), fig("truck", 4), fig("6/4/6/2", 28))
    given = []
    for _ in range(4):
        plan = orders_at(table).get(table.b if table.has(table.a, Aboard) else table.a)
        given.append(plan.order)
        table.step("orders", (plan,)).turn(table.force)
    assert given == ["board", "move", "move", "unload"]
    assert position(table.world, table.a).x > 2 + 4 * KINDS["infantry"].move


@pytest.mark.parametrize(
    "others",
    [
        (fig("truck", 4), fig("6/4/6/2", 12)),  # the fight is near
        (fig("ifv", 4), fig("6/4/6/2", 28)),  # the transport has a gun to bring up
    ],
)
def test_soldiers_walk_when_a_lift_would_not_pay(others):
    table = Table(fig("infantry", 2), *others)
    assert orders_at(table)[table.a].order == "advance"


def test_a_spotter_stays_out_of_the_truck():
    figures = fig("special-forces", 2), fig("truck", 4), fig("6/4/6/2", 28)
    alone, spotting = Table(*figures), Table(*figures, fig("towed-artillery", 2, ROW + 4))
    assert [orders_at(it)[it.a].order for it in (alone, spotting)] == ["board", "advance"]


def test_a_truck_drives_a_crowd_away_from_a_rampage():
    table = Table(fig("truck", 18), fig("crowd", 20), fig("6/4/6/2", 34), scenario="monster-rampage")
    table.world.put(table.b, Controlled(table.force))
    for _ in range(5):
        if plan := orders_at(table).get(table.a if table.has(table.b, Aboard) else table.b):
            table.step("orders", (plan,)).turn(table.force)
    assert table.has(table.a, Left) and table.has(table.b, Left)


def test_an_hq_leaves_the_building_that_hides_the_last_enemy_so_that_its_guns_can_fire():
    figures = fig("hq", 10.5), fig("battle-tank", 4), fig("hq", 11.5, army=1)
    table = Table(*figures, buildings=[block(10, 6, 3, depth=3)])
    assert table.get(table.a, Inside) == table.get(table.c, Inside)
    table.step("orders", (orders_at(table)[table.a],))
    assert orders_at(table)[table.b].errands[0].target == table.buildings[0]
