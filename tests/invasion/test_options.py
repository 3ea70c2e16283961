"""The advanced rules, which are off unless asked for."""

import pytest

from game.errors import InputError
from game.field.figures import Body
from game.rules.invasion.book import INVASION
from game.rules.invasion.components import Cowed, Fallen, Lock, Prone
from game.rules.invasion.damage import sturdy
from game.rules.invasion.options import options_from
from tests.invasion.table import Table, monster, rule, to, tower

WIN_BY_TWO = [1, 2, 4, 6, 2, 5, 6]


def rammer(x=17, **more):
    return Table(monster("3/2/3/1", x=10), monster("2/2/2/2", x=x), ram="on", **more)


def roarer(tough=5, x=15, **options):
    return Table(monster("2/2/2/3", x=10), monster("3/2/3/1", x=x, tough=tough), intimidate="on", **options)


def small(*monsters, **more):
    return Table(*monsters, small_scale="on", **more)


@rule("INV-options")
def test_the_advanced_rules_are_off_by_default():
    assert not {"ram", "intimidate"} & set(Table(monster(x=10), monster(x=14)).menu)
    options = options_from({})
    assert not any((options.coverage, options.battle_scars, options.small_scale))


@rule("INV-options")
@pytest.mark.parametrize(
    "typed", [{"start_mp": "15"}, {"round_limit": "0"}, {"ram": "maybe"}, {"rams": "on"}]
)
def test_an_option_refuses_what_it_cannot_be(typed):
    with pytest.raises(InputError, match=next(iter(typed))):
        INVASION.read_options(typed)


@rule("INV-option-ram", "INV-option-ram-hit", "INV-collision-deliberate")
def test_a_ram_that_hits():
    table = rammer()
    table.act("ram", table.b, [2, 3, 6, 3, 2, 2])
    assert (table.state(table.b), table.tokens(table.b), table.state(table.a)) == ((3, 6), 1, (4, 15))
    assert (table.x(table.a), table.x(table.b), table.has(table.b, Prone)) == (15, 20, False)
    assert (table.turn.has_move, table.turn.has_second_move, table.turn.actions) == (False, False, 0)


@rule("INV-option-ram-miss")
def test_a_ram_that_misses_hurts_only_the_rammer():
    table = rammer()
    table.act("ram", table.b, [4, 5, 6, 2, 4, 5])
    assert (table.state(table.a), table.has(table.a, Prone)) == ((4, 15), True)
    assert (table.state(table.b), table.x(table.b)) == ((5, 15), 17)


@rule("INV-option-ram", "INV-collision-deliberate", "INV-collision-building")
def test_a_building_can_be_rammed():
    table = rammer(x=30, buildings=[tower(14, 10)])
    table.act("ram", table.buildings[0], [1, 6, 6, 6, 2, 1])
    assert (table.stands(table.buildings[0]), table.totals, table.x(table.a)) == (False, [8], 13)


@rule("INV-option-ram")
@pytest.mark.parametrize(
    ("more", "refusal"),
    [
        ({"x": 12.9}, "Too close"),
        ({"x": 13}, ""),
        ({"x": 18}, ""),
        ({"x": 18.1}, "Too far"),
        ({"bands": {"rubble": (11, 13)}}, "Too far"),
        ({"buildings": [tower(13, 1, 1)]}, "Something is in the way"),
    ],
)
def test_a_ram_needs_a_clear_run_that_the_move_would_cover(more, refusal):
    table = rammer(**more)
    found = table.refusal("ram", table.b)
    assert found.startswith(refusal) if refusal else not found


@rule("INV-option-ram")
def test_a_ram_needs_the_move():
    table = rammer()
    table.act("walk", to(11))
    assert "takes the Move" in table.refusal("ram", table.b)


@rule("INV-option-intimidate", "INV-stat-roar")
def test_intimidation_costs_dice_and_stomp_on_the_victims_next_turn_only():
    table = roarer(x=14)
    table.act("intimidate", table.b, [1, 2, 2])
    assert table.forecast("grab", table.b).pools[1].dice == 4
    table.start(table.b)
    assert (table.inches("walk"), table.dice("bite", table.a)) == (4, 4)
    table.end()
    table.start(table.b)
    assert (table.inches("walk"), table.dice("bite", table.a)) == (6, 5)


@rule("INV-option-intimidate")
@pytest.mark.parametrize(("tough", "faces"), [(6, [1, 2, 2]), (0, [4, 5, 6])])
def test_intimidation_must_pass_and_beat_tough(tough, faces):
    table = roarer(tough)
    table.act("intimidate", table.b, faces)
    assert not table.has(table.b, Cowed)


@rule("INV-option-intimidate")
def test_intimidation_reaches_three_inches_and_leaves_stomp_1():
    assert "Too far" in roarer(x=15.1).menu["intimidate"].refusal
    table = roarer(0)
    table.act("intimidate", table.b, [1, 1, 1])
    table.hand_to(table.b)
    assert table.inches("walk") == 2


@rule("INV-option-intimidate-limit")
def test_a_victim_gets_one_turn_free_of_fear():
    table, allowed = roarer(), []
    table.act("intimidate", table.b, [1, 2, 2])
    for _ in range(3):
        table.hand_to(table.a)
        allowed.append(not table.refusal("intimidate", table.b))
        table.hand_to(table.b)
        table.end()
    assert allowed == [False, False, True]


@rule("INV-option-intimidate-limit", "INV-options")
def test_without_the_limit_the_worst_fright_counts():
    table = roarer(2, intimidate_limit="off")
    for faces in ([1, 1, 6], [1, 1, 1], [1, 6, 6]):
        table.hand_to(table.a)
        table.act("intimidate", table.b, faces)
    assert table.world.get(table.b, Cowed).dice == 4


@rule("INV-option-battle-scars")
@pytest.mark.parametrize(
    ("scores", "faces", "scar"),
    [
        *(
            ("2/2/2/2", [face], scar)
            for face, scar in enumerate(("brawl", "brawl", "stomp", "stomp", "roar"), 2)
        ),
        *(("2/2/2/2", [1, face], "tough" if face in (1, 6) else "blast") for face in range(1, 7)),
        ("1/2/2/2", [4], ""),
        ("2/2/2/0", [6], ""),
        ("2/N/2/2", [1, 3], ""),
    ],
)
def test_the_table_of_scars(scores, faces, scar):
    table = Table(monster(scores, x=10), monster(x=30), battle_scars="on")
    table.hit(table.a, 50, dice=faces)
    assert table.world.get(table.a, Fallen).scar == scar


@rule("INV-option-small-scale")
def test_small_monsters_find_buildings_sturdier_and_harder_to_see_past():
    def behind(height):
        monsters = monster("2/3/3/1", "blast-attack 1 ice", x=2), monster("2/2/2/2", x=8)
        table = small(*monsters, buildings=[tower(4, height)], coverage="on")
        table.start(table.a)
        dice = None if table.refusal("blast-0", table.b) else table.dice("blast-0", table.b)
        return sturdy(table.world, table.buildings[0]), dice

    assert [behind(height) for height in (1, 2, 3, 4, 5, 9)] == [
        (1, 3),
        (2, 2),
        (3, 1),
        (4, None),
        (5, None),
        (6, None),
    ]


@rule("INV-option-small-scale")
@pytest.mark.parametrize(("inches", "dice"), [(1, 6), (2, 5), (3, 5), (4, 4), (5, 4), (6, 3), (7, 3), (8, 2)])
def test_small_range_bands(inches, dice):
    table = small(monster("2/3/3/1", "blast-attack 1 ice", x=2), monster("2/2/2/2", x=2 + inches))
    table.start(table.a)
    assert table.dice("blast-0", table.b) == dice


@rule("INV-option-small-scale")
@pytest.mark.parametrize(("gap", "within"), [(1, 4), (1.1, 1), (2, 1), (2.1, 0)])
def test_small_reach(gap, within):
    table = small(monster("2/3/3/1", "flying", x=10), monster(x=11 + gap), intimidate="on")
    assert table.world.get(table.a, Body).radius == 0.5
    assert (
        sum(not table.refusal(it, table.b) for it in ("bite", "grab", "wind-blast", "intimidate")) == within
    )


@rule("INV-option-small-scale")
def test_small_moves_and_clouds():
    table = small(
        monster("4/2/2/1", "flying", "teleport 7", "toxic-cloud 3", x=10),
        monster("3/2/2/2", "speed-burst 2", x=30),
    )
    assert [table.inches(mode) for mode in ("walk", "fly", "teleport")] == [8, 6, 8]
    table.act("cloud")
    assert table.card(table.a).aura_inches == 1.5
    table.hand_to(table.b)
    table.act("walk", to(31))
    assert table.inches("walk") == 4


@rule("INV-option-small-scale")
def test_small_throws():
    table = small(monster("2/2/4/1", x=10), monster("2/2/2/2", x=12))
    table.act("grab", table.b, [*WIN_BY_TWO, 1], [("spinning-launch", table.b)])
    assert table.x(table.b) == 16
    table = small(monster("2/3/3/1", "flying", x=10), monster("2/2/2/2", x=12))
    table.act("wind-blast", table.b, [1, 3, 5, 1, 1])
    assert table.x(table.b) == 16
    table = rammer(x=16, small_scale="on")
    table.act("ram", table.b, [2, 3, 6, 3, 2, 2])
    assert table.x(table.b) == 18
    table = small(monster("1/2/1/2", x=10), monster("1/2/1/2", x=12))
    table.act("grab", table.b, [6, 6, 6, 1, 1, 3, 1, 1, 1])
    assert (table.x(table.a), table.x(table.b)) == (8, 13)


@rule("INV-option-small-scale")
def test_a_small_lock_parts_by_an_inch_and_a_plunge_is_unchanged():
    table = small(monster("2/2/4/1", "flying", x=10), monster("2/2/2/2", x=12))
    table.act("grab", table.b, WIN_BY_TWO, [("restrain", table.b)])
    plunge = next(option for option in table.asked[1].options if option.id == "plunge")
    assert plunge.aim.allowance == pytest.approx(3, abs=0.01)
    table.world.change(table.a, Lock, score=1)
    table.hand_to(table.b)
    table.act("squirm")
    assert (table.x(table.a), table.x(table.b)) == (9, 13)


@rule("INV-option-small-scale")
def test_a_small_leap_keeps_its_four_inches():
    table = small(monster("4/2/2/1", "leaping 4", x=10), monster(x=30), buildings=[tower(11, 9, 3)])
    assert (table.refusal("leap", to(10.5, 14.5)), bool(table.refusal("leap", to(10.4, 14.5)))) == ("", True)
