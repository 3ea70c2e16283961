"""The actions that the script takes only where they pay."""

import pytest

from game.ai.escape.levels import SEARCH
from game.ai.escape.script import rate_escape
from game.ai.players import thinkers_for
from game.ai.rated import play_best
from game.engine.world import TABLE
from game.field.city import Terrain
from game.field.figures import position
from game.rules.cast import Round
from game.rules.escape.components import (
    HIGH,
    LOW,
    Blocking,
    Command,
    Fate,
    Held,
    Laboratory,
    Life,
    Riding,
    Rocket,
)
from game.rules.escape.diplomacy import diplomacy_offers
from game.rules.escape.figures import note
from game.rules.escape.reinforcements import buy
from game.rules.escape.room import put
from game.rules.escape.scenarios.doomsday import LaunchSite
from game.systems.ai import Situation
from tests.escape.table import Table, fig
from tests.escape.test_computer import choice_at, orders_at
from tests.tabletop import ROW, at, block

pytestmark = pytest.mark.rule("UX-ai-worthy")


def first_to_act(table):
    table.world.change(TABLE, Round, begun=1)
    return table


def answer_to(table, decision):
    return play_best(rate_escape, Situation(table.world.copy(), decision, 0)).option


@pytest.mark.parametrize(("x", "holds"), [(38, True), (16, False)])
def test_an_army_with_no_shot_lets_the_monster_come_first(x, holds):
    table = first_to_act(Table(fig("battle-tank", 2), fig("6/4/6/2", x)))
    assert (choice_at(table).option == "hold") == holds


@pytest.mark.parametrize(("x", "holds"), [(18, True), (8, False)])
def test_a_monster_that_cannot_reach_its_rival_lets_it_come_first(x, holds):
    table = first_to_act(Table(fig("4/4/6/2", 2), fig("4/4/6/2 armor:2", x)))
    assert (choice_at(table).option == "hold") == holds


@pytest.mark.parametrize(("rival", "shoves"), [("4/4/6/2", True), ("4/4/6/2 swimming:2", False)])
def test_it_shoves_a_rival_into_deep_water_unless_that_can_swim(rival, shoves):
    table = Table(fig("7/4/6/2", 7), fig(rival, 9.5), bands={Terrain.DEEP: (10, 20)})
    assert (choice_at(table).option == "shove") == shoves


def test_a_weak_monster_climbs_to_get_at_an_hq_and_then_comes_down():
    table = Table(fig("3/6/6/2", 8.5), fig("hq", 10.5), buildings=[block(10, 8, 3, depth=3)])
    climb = choice_at(table)
    assert climb.option == f"climb-{LOW}"
    table.step(climb.option, climb.value)
    assert (choice_at(table).option, choice_at(table).value) == ("strike", table.b)
    put(table.world, table.b, at(36, ROW))
    assert choice_at(table.turn(table.a)).option == "climb-0"


@pytest.mark.parametrize(("x", "lands"), [(38, True), (16, False)])
def test_a_damaged_flying_tank_lands_for_repairs_if_the_monster_is_far_off(x, lands):
    table = Table(fig("flying-tank", 10, level=HIGH), fig("scientist", 4), fig("6/4/6/2", x))
    table.world.put(table.a, Life(4))
    plan = orders_at(table)[table.a]
    assert (plan.order == "land") == lands
    if lands:
        table.step("orders", (plan,)).turn(table.force)
        table.step("orders", (orders_at(table)[table.a],))
        assert table.life(table.a) == 9


@pytest.mark.parametrize(("life", "crashes"), [(12, True), (50, False)])
def test_a_flying_tank_crashes_only_to_end_the_fight(life, crashes):
    table = Table(fig("flying-tank", 10, level=LOW), fig("6/4/6/2", 18))
    table.world.put(table.a, Life(4))
    table.world.put(table.b, Life(life))
    assert (orders_at(table)[table.a].order == "kamikaze") == crashes


def test_a_gunship_keeps_above_a_thrower():
    table = Table(fig("attack-helicopter", 12, level=LOW), fig("6/4/6/2", 2))
    assert orders_at(table)[table.a].order == "high"


def stations():
    return [block(x, 3, 3, depth=3, kind="train_station") for x in (10, 30)]


@pytest.mark.parametrize(("x", "rides"), [(5, True), (25, False)])
def test_an_hq_takes_the_subway_from_a_station_that_is_in_danger(x, rides):
    table = Table(fig("hq", 10.5), fig("6/4/6/2", x), buildings=stations())
    assert [plan.order for plan in orders_at(table).values()] == ["subway"] * rides


def test_a_monster_wrecks_the_stations_to_trap_a_rider():
    table = Table(fig("6/4/6/2", 8.5), fig("hq", 20, level=-1), buildings=stations())
    table.world.put(table.b, Riding(*table.buildings))
    assert choice_at(table).value == table.buildings[0]


@pytest.mark.parametrize(("tanks", "allies"), [(5, True), (1, False)])
def test_hurt_monsters_parley_when_the_army_outmatches_them(tanks, allies):
    army = (fig("battle-tank", 30, ROW + 2 * n) for n in range(tanks))
    table = Table(fig("6/4/6/3", 2), fig("6/4/6/3", 5), *army)
    for monster in (table.a, table.b):
        table.world.put(monster, Life(36))
    assert (choice_at(table).option == "parley") == allies
    (offer,) = diplomacy_offers(table.world, table.a)
    assert (answer_to(table, next(offer.play(table.b))) == "accept") == allies


@pytest.mark.parametrize(("life", "allies"), [(60, True), (4, False)])
def test_armies_ally_against_a_monster_that_outmatches_both(life, allies):
    table = Table(fig("battle-tank", 2), fig("battle-tank", 12, army=1), fig("6/4/6/2", 30))
    table.world.put(table.c, Life(life))
    assert choice_at(table).option.startswith("ally-") == allies


@pytest.mark.parametrize(
    ("monster", "points", "tanks", "choice"),
    [
        ("4/4/2/2", 6, 3, "buy-battle-tank"),
        ("7/4/6/2 armor:2", 6, 3, "buy-bombing-raid"),  # only the heaviest dice hurt it
        ("4/4/2/2", 4, 3, "save"),
        ("4/4/2/2", 4, 1, "buy-missile-strike"),  # it may not last to spend its savings
    ],
)
def test_reinforcements_suit_the_monster_and_the_points_in_hand(monster, points, tanks, choice):
    table = Table(*(fig("battle-tank", 2, ROW + 2 * n) for n in range(tanks)), fig(monster, 20))
    table.world.change(table.force, Command, points=points)
    assert answer_to(table, next(buy(table.world, table.force))) == choice


def test_easy_heads_for_the_rocket_even_when_it_slips():
    table = Table(
        fig("4/4/6/2 swimming:2", 2), fig("hq", 38, ROW + 15), buildings=[block(34, 3, kind="space_center")]
    )
    table.world.put(TABLE, LaunchSite(table.buildings[0], ()))
    easy = thinkers_for("escape", ["easy"])[0]
    choices = [easy(Situation(table.world.copy(), table.decision, seed)) for seed in range(8)]
    assert len(set(choices)) > 1
    assert all(
        each.option == "walk" and each.value[-1].x > position(table.world, table.a).x + 4 for each in choices
    )


@pytest.mark.parametrize(("blocking", "holds"), [(True, True), (False, False)])
def test_an_army_out_of_reach_waits_for_a_block_to_end(blocking, holds):
    table = first_to_act(Table(fig("battle-tank", 2), fig("6/4/6/2", 14)))
    if blocking:
        table.world.put(table.b, Blocking())
    assert (choice_at(table).option == "hold") == holds


def test_a_flying_monster_goes_up_after_a_high_gunship():
    table = Table(fig("7/4/6/2 flying:5", 2), fig("attack-helicopter", 10, level=HIGH))
    assert choice_at(table).option == "high"


@pytest.mark.parametrize(("wrecked", "answer"), [(True, "accept"), (False, "refuse")])
def test_it_agrees_to_count_the_score_only_when_it_leads(wrecked, answer):
    table = Table(fig("truck", 2), fig("6/4/6/2", 20), fig("ifv", 4), scenario="monster-rampage")
    if wrecked:
        table.world.put(table.c, Fate(table.b))
    (offer,) = diplomacy_offers(table.world, table.force)
    assert answer_to(table, next(offer.play(None))) == answer


@pytest.mark.parametrize(("hardened", "target"), [(False, "pad"), (True, "tank")])
def test_it_wastes_no_shot_on_a_hardened_pad(hardened, target):
    table = Table(
        fig("4/4/6/2 blast:5", 2),
        fig("battle-tank", 10, ROW + 6),
        buildings=[block(14, 3, kind="space_center")],
    )
    (pad,) = table.buildings
    table.world.put(TABLE, LaunchSite(pad, ()))
    table.world.put(pad, Rocket(hardened))
    note(table.world, table.a, moved=True)
    assert choice_at(table).value == {"pad": pad, "tank": table.b}[target]


@pytest.mark.parametrize(("monster", "blow"), [("3/6/6/2", "grab"), ("7/4/6/2", "strike")])
def test_it_picks_up_a_tank_that_it_is_too_weak_to_crack(monster, blow):
    table = Table(fig(monster, 8), fig("battle-tank", 10))
    strikes = rate_escape(Situation(table.world.copy(), table.decision, 0))
    best = max((it for it in strikes if it.choice.value == table.b), key=lambda it: it.worth)
    assert best.choice.option == blow


def holding(monster, unit, *others, level=0):
    table = Table(fig(monster, 8, level=level), fig(unit, 9.5, level=level), *others)
    table.world.put(table.b, Held(table.a))
    note(table.world, table.a, moved=True)
    return table.phase(table.a)


@pytest.mark.parametrize(("monster", "blow"), [("3/6/6/2", "hurl"), ("6/4/6/2", "throw")])
def test_it_throws_a_tank_only_if_the_tank_will_not_live_to_fire_again(monster, blow):
    table = holding(monster, "medium-tank", fig("towed-artillery", 14))
    assert (choice_at(table).option, choice_at(table).value) == (blow, table.c)


@pytest.mark.parametrize(("unit", "drops"), [("battle-tank", True), ("attack-helicopter", False)])
def test_a_flyer_lets_go_of_what_cannot_fly(unit, drops):
    table = holding("3/6/6/2 flying:4", unit, level=LOW)
    assert (choice_at(table).option == "release") == drops


@pytest.mark.parametrize(("x", "order"), [(12, "shoot-capture-device"), (20, "move")])
def test_a_scientist_with_the_capture_device_closes_in_and_nets_the_monster(x, order):
    table = Table(fig("scientist", 8), fig("6/4/6/2", x))
    table.world.change(table.a, Laboratory, weapons=("capture-device",))
    plan = orders_at(table)[table.a]
    assert plan.order == order
    assert all(spot.x > position(table.world, table.a).x for spot in plan.errands[0].way)


@pytest.mark.parametrize(
    ("monster", "weapon"), [("6/4/6/2", "capture-device"), ("6/4/6/2 blast:3", "x-shells")]
)
def test_a_scientist_invents_the_net_first_for_a_monster_that_must_come_close(monster, weapon):
    table = Table(fig("scientist", 2), fig("battle-tank", 4), fig(monster, 20))
    assert orders_at(table)[table.a].order == f"invent-{weapon}"


@pytest.mark.parametrize(
    ("scenario", "weapon"), [("free-for-all", "x-shells"), ("monster-rampage", "capture-device")]
)
def test_hard_prefers_x_shells_only_in_a_race(scenario, weapon):
    table = Table(fig("scientist", 2), fig("battle-tank", 4), fig("6/4/6/2", 20), scenario=scenario)
    orders = play_best(SEARCH.own_script, Situation(table.world.copy(), table.decision, 0)).value
    assert f"invent-{weapon}" in [plan.order for plan in orders]
