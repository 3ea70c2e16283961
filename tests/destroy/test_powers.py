import pytest

from game.ai.destroy.worth import is_gunner
from game.engine.match import Outcome
from game.engine.world import TABLE
from game.rules.cast import Tally, on_table
from game.rules.destroy.blueprint import blueprint
from game.rules.destroy.builds import faults
from game.rules.destroy.components import Afraid, Allowance, Festering, Go, Vitals
from game.rules.destroy.harm import retire
from game.rules.destroy.purchases import POWERS, Listing, Ray
from game.rules.destroy.sparring import attack_odds
from game.rules.destroy.windows import open_window
from game.rules.events import Rolled, Style
from game.rules.looks import Part
from game.rules.odds import mean
from tests.destroy.table import EVEN, HIGH, LOW, NOTHING, WEST, Table, build, monster, sheet_of
from tests.tabletop import at, block, rule, to


@rule("DAM-weakness-roll", "DAM-power-blast", "DAM-attack-powers")
def test_sixes_count_five_against_a_weakness_and_no_field_helps():
    table = Table(
        monster("blast fire", x=10), monster("force-field", x=12, facing=WEST, armor=3, weakness="fire")
    )
    table.step("blast-0-2-0", table.b, [5, 5, 4, 6, 2, 6, 6, 1])
    assert (table.totals, table.hp(table.a, table.b), table.pp(table.a)) == ([22, 11], (5, 3), 3)


@rule("DAM-attribute-power", "DAM-table-sight")
def test_range_is_three_times_power_and_only_buildings_of_three_inches_hide():
    def refusal(x, height=1):
        table = Table(monster("blast fire", x=5, power=6, pp=1), monster(x=x), buildings=[block(10, height)])
        return table.refusal("blast-0-1-0", table.b)

    assert refusal(25) == refusal(20, 2) == ""
    assert refusal(25.1).startswith("Out of range")
    assert refusal(20, 3) == "A building is in the way"


@rule("DAM-power-armor-piercing", "DAM-options")
def test_piercing_takes_dice_from_the_defence():
    table = Table(monster("blast acid armor-piercing", x=10), monster(x=20))
    assert table.step("blast-0-5-3", table.b, [4, 4, 3, 2, 1, 3]).hp(table.b) == 2
    table = Table(monster("blast acid armor-piercing", x=10), monster(x=20), pierce_floor="half")
    assert table.forecast("blast-0-5-3", table.b).pools[1].dice == 3


@rule("DAM-power-continuous", "DAM-turn-round")
def test_a_continuous_pool_ticks_down_by_twos():
    table = Table(monster("blast acid continuous", x=10), monster(x=20, health=9))
    table.step("blast-0-3-0", table.b, [2] * 6 + EVEN).start(table.b, [1] * 4 + HIGH).start(table.a).rearm(
        table.a
    )
    assert table.step("blast-0-2-0", table.b, [3] * 4 + EVEN).get(table.b, Festering).dice == 8
    for dice in (6, 4, 2):
        assert table.start(table.b, [1] * dice + HIGH).totals == [dice, 25]
    assert not table.start(table.b).has(table.b, Festering)


@rule("DAM-power-drain-life")
def test_drain_life_gains_only_what_was_really_lost():
    table = Table(monster("drain-life", x=10, hp=2), monster(x=20, hp=2))
    assert table.step("drain-life-0-2-0", table.b, [5, 5, 4, 4, 2, 2]).hp(table.a, table.b) == (4, 0)
    assert table.get(table.a, Tally).damage == 2


@rule("DAM-power-goo", "DAM-turn-upkeep")
def test_goo_takes_movement_which_comes_back_with_power_points():
    table = Table(monster("goo", x=10), monster(x=20))
    table.step("goo-0-3-0", table.b, [5, 5, 4, 4, 3, 3, 1, 2, 2, 3, 4])
    assert table.get(table.b, Vitals) == Vitals(5, 5, 1)
    table.run(lambda: table.get(table.b, Allowance).attack, [1], ["end", "end"])
    assert (table.get(table.b, Vitals), table.pp(table.a)) == (Vitals(5, 5, 2), 3)


@rule("DAM-power-goo")
def test_goo_shortens_a_charge_that_is_under_way():
    table = Table(monster(x=30, facing=WEST), monster("goo", x=10), armed=True)
    table.step("dash", to(20), [5, 5, *LOW[1:], 2], [("goo-0-1-0", table.a)])
    assert table.spot(table.a) == (24, 20)


@rule("DAM-power-scare", "DAM-power-scare-flee", "DAM-options")
def test_a_scared_monster_runs_for_up_to_three_rounds():
    for cap, rounds in (("none", 4), ("3", 3)):
        table = Table(monster("scare", x=10), monster(x=20, power=1), monster(x=35, y=5), scare_cap=cap)
        assert table.step("scare-0-1-0", table.b, [5, 4, 2]).get(table.b, Afraid) == Afraid(rounds, table.a)
    for x in (25, 30, 35):
        assert table.start(table.b).refusal("dash", to(19)) == "It is too frightened"
        assert table.step("flee").spot(table.b) == (x, 20)
        table.step()
    assert not table.start(table.b).world.the(Go).fleeing
    table.world.put(table.b, Afraid(2, table.a))
    retire(table.world, table.a)
    assert not table.has(table.b, Afraid)


@rule("DAM-power-scare")
@pytest.mark.parametrize(("left", "replaced"), [(1, True), (2, True), (3, False)])
def test_a_new_scare_replaces_the_old_only_if_it_is_as_long(left, replaced):
    table = Table(monster("scare", x=10), monster(x=20, power=1), monster(x=35, y=5))
    table.world.put(table.b, old := Afraid(left, table.c))
    table.step("scare-0-1-0", table.b, [2, 2, 2])
    assert table.get(table.b, Afraid) == (Afraid(2, table.a) if replaced else old)


@rule("DAM-power-explosion", "DAM-victory-last")
def test_an_explosion_catches_bases_within_full_health_and_costs_one_to_reform():
    table = Table(monster("explosion", x=10, y=10, hp=2), monster(x=16, y=10), monster(x=10, y=16.5))
    table.step("explode", table.b, [5, 5, 3, 3, 1, 1, 2, 2, 2])
    assert (table.hp(table.b, table.c), table.pp(table.a), on_table(table.world, table.a)) == (
        (3, 5),
        2,
        False,
    )
    assert (table.start(table.a).hp(table.a), table.spot(table.a)) == (1, (10, 10))
    table = Table(monster("explosion", x=10, hp=1), monster(x=14, hp=1))
    table.step("explode", table.b, [5, 5, *LOW]).run(lambda: table.has(TABLE, Outcome))
    assert table.world.the(Outcome).winners == ()


@rule("DAM-power-camouflage")
def test_camouflage_takes_a_shot_back():
    table = Table(monster("blast fire", x=10), monster("camouflage", x=22))
    table.step("blast-0-5-0", table.b, then=["camouflage-2"])
    assert "camouflage-1" not in [option.id for option in table.asked[-1].options]
    assert (table.pp(table.a), table.pp(table.b), table.get(table.a, Allowance).attack) == (5, 3, True)
    assert table.refusal("blast-0-5-0", table.b).startswith("Out of range")


@rule("DAM-power-area-effect", "DAM-power-absorption", "DAM-options")
@pytest.mark.parametrize(("cap", "health"), [("on", 5), ("off", 6)])
def test_one_roll_falls_on_all_in_an_area_and_heals_an_absorber(cap, health):
    monsters = monster("blast fire 2", x=10), monster("absorption fire", x=22.5, hp=4), monster(x=20, y=23.5)
    table = Table(*monsters, buildings=[block(19, 2, y=17)], absorb_cap=cap)
    table.step("blast-0-2-0-area", at(20), [5, 5, 5, 5, *EVEN, 6, 6, 5, 3])
    assert (table.totals, table.hp(table.b, table.c), table.stands(table.buildings[0])) == (
        [20, 10, 20],
        (health, 5),
        True,
    )


@rule("DAM-power-regeneration")
def test_regeneration_is_once_a_turn_and_no_attack():
    table = Table(monster("regeneration", x=10, hp=2), monster(x=20)).step("regenerate")
    assert (table.hp(table.a), table.pp(table.a), table.refusal("regenerate")) == (3, 3, "Only once a turn")
    assert table.get(table.a, Allowance).attack


@rule("DAM-power-burrowing", "DAM-move-special")
def test_burrowing_undermines_each_building_and_takes_the_whole_move():
    table = Table(monster("burrowing", x=10, hp=3), monster(x=30), buildings=[block(15, 2), block(12, 2)])
    assert table.refusal("burrow", to(25.1)) == "That is too far"
    table.step("burrow", to(19.5), [5, 5, 5, 1, 1, 1, 1, 1, 5, 5])
    assert ([table.stands(each) for each in table.buildings], table.pp(table.a)) == ([True, False], 1)
    assert table.refusal("walk", to(21))
    assert Table(monster("burrowing", x=10), monster(x=30)).step("walk", to(11)).refusal("burrow", to(14))


@rule("DAM-power-flight", "DAM-move-weight")
def test_flight_costs_a_point_for_six_inches_and_may_end_on_a_roof():
    table = Table(monster("flight", x=5), monster(x=30), buildings=[block(17, 6)])
    assert table.refusal("fly", to(28)) == "There is no room there"
    table.step("fly", to(18), [*NOTHING, 5])
    assert (table.pp(table.a), table.altitude(table.a)) == (2, 6)


@rule("DAM-power-flight-landing")
def test_a_flyer_lands_on_a_monster_with_its_health():
    table = Table(monster("flight", x=5, hp=3), monster(x=17, facing=WEST))
    table.step("swoop", table.b, [5, 5, 5, *EVEN])
    assert (len(table.shown(Rolled)), table.hp(table.b), table.spot(table.a), table.pp(table.a)) == (
        2,
        4,
        (15, 20),
        3,
    )
    assert not table.get(table.a, Allowance).attack


@rule("DAM-power-teleportation")
def test_a_teleport_needs_sight_and_three_points():
    assert (
        Table(monster("teleportation", x=5), monster(x=30), buildings=[block(10, 4)]).refusal(
            "teleport", at(20)
        )
        == "It cannot see that spot"
    )
    assert (
        Table(monster("teleportation", x=5, pp=2), monster(x=30)).refusal("teleport", at(20))
        == "That takes 3 PP"
    )


@rule("DAM-power-area-effect")
def test_an_area_that_is_aimed_at_a_monster_catches_its_neighbour():
    table = Table(monster("blast fire 2", x=10), monster(x=20), monster(x=20, y=22.5))
    table.step("blast-0-2-0", table.b, [5, 5, 5, 5, *EVEN, *LOW])
    assert (table.hp(table.b, table.c), table.pp(table.a)) == ((3, 1), 3)


@rule("DAM-power-camouflage")
def test_camouflage_may_be_put_on_in_its_own_round():
    table = Table(monster("camouflage", x=10), monster("blast fire", x=23, facing=WEST)).step("camouflage-1")
    table.start(table.b).rearm(table.b)
    assert (table.pp(table.a), table.refusal("blast-0-1-0", table.a)) == (4, "Out of range by 1.0 in")


@rule("DAM-power-regeneration", "DAM-turn-windows")
def test_regenerating_in_a_window_keeps_the_window_open():
    table = Table(monster(x=10), monster("blast fire", "regeneration", x=20, facing=WEST, hp=2), armed=True)
    table.play(open_window(table.world), [5, 5, *LOW], ["regenerate", ("blast-0-1-0", table.a)])
    assert (table.hp(table.a, table.b), table.pp(table.b)) == ((3, 3), 2)


@rule("DAM-power-scare", "DAM-power-goo", "DAM-power-blast")
@pytest.mark.parametrize(
    ("power", "aim"), [("scare", "to scare"), ("goo", "to slow"), ("blast fire", "to hurt")]
)
def test_each_ray_forecasts_its_own_effect(power, aim):
    table = Table(monster(power, x=10), monster(x=20))
    assert table.forecast(f"{power.split()[0]}-0-2-0", table.b).goal == aim


def test_a_new_ray_needs_only_its_listing(monkeypatch):
    ray = Ray("armor", Style.BEAM, spreads=True, tunable=True)
    monkeypatch.setitem(POWERS, "lance", Listing("lance", "Lance", 1, Part.EMITTER, typed=True, ray=ray))
    lancer = build("lance fire armor-piercing", "lance cold", strength=1)
    assert faults(lancer) == []
    plan = blueprint(lancer)
    assert "Lance" in [tag.label for tag, _ in plan.new_weapons]
    assert [trait.label for trait in plan.weapons[0].traits] == ["Type", "Modifier"]
    assert mean(attack_odds(sheet_of(lancer), sheet_of(build()), "cold-lance", 8, None)) > 0
    table = Table(monster("lance cold", x=10), monster(x=20))
    assert is_gunner(table.world, table.a)
    assert table.forecast("lance-0-2-0", table.b).pools[0].dice == 4
