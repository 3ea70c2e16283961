"""The stand-in core: monsters against monsters."""

import pytest

from game.engine.match import Outcome
from game.engine.world import TABLE
from game.rules.cast import Round
from game.rules.escape import components as c
from game.rules.escape.diplomacy import close_parleys
from game.rules.escape.figures import are_friends
from game.rules.escape.harm import Cause
from game.rules.escape.measure import range_of
from game.rules.escape.wrestling import knock_back
from game.rules.events import Released, TurnBegan
from tests.escape.table import HIT, MISS, Table, d, fig
from tests.tabletop import at, block, rule, to


def duel(one="crag-baron", other="kilnback", x=16, **more):
    return Table(fig(one, 14), fig(other, x), **more)


@rule(
    "ESC-core-to-hit",
    "ESC-core-strike",
    "ESC-core-damage",
    "ESC-power-defensive-adaptation",
    "ESC-core-dazed",
)
def test_a_strike_that_takes_a_third_dazes_and_spikes_answer():
    table = duel(other="old-bulwark")
    table.step("strike", table.b, d(3, 7) + d(7, 28) + d(3, 11))
    assert (table.life(table.b), table.life(table.a), table.has(table.b, c.Dazed)) == (41, 55, True)
    assert table.phase(table.b, []).get(table.b, c.Activity).done
    table.turn(table.a).step("strike", table.b, d(3, 7) + d(7, 28) + MISS)
    assert not table.turn(table.b, []).get(table.b, c.Activity).done
    assert duel().step("strike", table.b, d(3, 6)).life(table.b) == 64


@rule("ESC-core-activation", "ESC-core-move", "ESC-core-speed", "ESC-core-overlap")
def test_one_move_and_then_one_action():
    table = duel(x=24)
    assert (table.refusal("walk", (at(14, 27.1),)), duel(x=17).refusal("walk", to(20))) == (
        "That is too far",
        "Something is in the way",
    )
    assert table.step("walk", (at(18), at(18, 23))).refusal("leap", to(10)) == "It has had its move"
    assert [option.id for option in duel().step("block").decision.open_options] == ["end"]


@rule("ESC-core-measure", "ESC-core-range", "ESC-altitude-melee", "ESC-core-hurl", "ESC-ability-firepower")
def test_range_counts_height():
    table = Table(
        fig("attack-helicopter", 20.5, level=2), fig("kilnback", 14), fig("truck", 16.6), fig("truck", 11.5)
    )
    assert range_of(table.world, table.a, table.b) == 13
    assert table.fire(table.a, table.b, d(3, 9) + d(3, 11)).life(table.b) == 60
    table.phase(table.b)
    assert (table.refusal("strike", table.c), table.refusal("strike", table.d)) == (
        "Out of reach by 0.1 in",
        "",
    )
    assert table.step("hurl", table.a, d(3, 14) + d(4, 10)).totals == [15, 10]
    assert "ESC-damage-obliterate" in table.named
    table = Table(fig("kilnback", 14), fig("attack-helicopter", 15.5, level=1), fig("truck", 14, 18))
    assert table.refusal("strike", table.b) == "They are not at the same level"


@rule("ESC-core-rear", "ESC-core-surprise", "ESC-power-all-round-sense", "ESC-core-teleport")
def test_bonuses_from_behind_and_by_surprise():
    table = Table(
        fig("kilnback", 14),
        fig("kilnback", 16, facing=59),
        fig("kilnback", 12, facing=119),
        fig("kilnback all-round-sense", 14, 22, facing=90),
    )
    assert [table.modifiers("strike", each) for each in (table.b, table.c, table.d)] == [
        {"From behind": 2},
        {},
        {},
    ]
    table = Table(fig("kilnback", 18, 17), fig("kilnback", 16, facing=270)).step("walk", (at(18, 22),))
    assert table.modifiers("strike", table.b) == {}
    table = duel("kilnback teleport:3", x=22)
    assert table.refusal("teleport", (at(14, 26.1),)) == "That is too far"
    assert table.step("teleport", to(20)).modifiers("strike", table.b) == {"Surprise": 2}


@rule(
    "ESC-core-shove", "ESC-core-contest", "ESC-core-knockback", "ESC-core-knockdown", "ESC-building-destroy"
)
def test_a_shove_into_city_hall():
    table = duel(buildings=[block(19, 3, kind="city_hall")])
    table.step("shove", table.b, d(3, 8) + d(7, 27) + d(6, 19) + d(4, 12) + d(4, 15))
    assert (table.spot(table.b), table.life(table.b), table.get(table.buildings[0], c.Fate).by) == (
        (18, 20),
        59,
        table.a,
    )
    assert (
        table.turn(table.a).step("walk", to(15.5)).forecast("strike", table.b).pools[0].reads
        == "3d6 +5 against 10"
    )
    table.phase(table.b, [])
    assert (table.refusal("walk", to(20)), table.modifiers("strike", table.a)) == (
        "It has had its move",
        {"Just stood": -2},
    )
    assert duel().step("shove", table.b - 1, HIT + d(7, 20) + d(6, 20)).spot(table.b - 1) == (16, 20)


@rule("ESC-core-grab", "ESC-core-escape", "ESC-core-throw")
def test_a_held_monster_is_carried_struggles_and_is_thrown():
    table = duel()
    table.step("grab", table.b, HIT).turn(table.b, d(6, 20) + d(7, 20))
    assert (table.refusal("walk", to(18)), table.modifiers("strike", table.a)) == ("It is held", {"Held": -2})
    assert table.refusal("trip", table.a)
    table.turn(table.a)
    assert (table.menu["walk"].aim.allowance, table.refusal("leap", to(10))) == (
        3.5,
        "It is holding a monster",
    )
    assert table.step("walk", to(11)).spot(table.b) == (13, 20)
    assert table.forecast("strike", table.b).pools[0].reads == "Cannot miss"
    table.step("toss", at(20), d(7, 17))
    assert (table.spot(table.b), table.life(table.b), table.has(table.b, c.Prone)) == ((20, 20), 54, True)
    assert not duel().step("grab", table.b, HIT).turn(table.b, d(6, 21) + d(7, 20)).has(table.b, c.Held)


@rule("ESC-core-ram")
def test_a_ram_needs_a_run_up_and_costs_the_rammer():
    table = duel(x=19)
    assert "straight at the target" in duel(x=18).step("walk", to(16)).refusal("ram", table.b)
    table.step("walk", to(17)).step("ram", table.b, d(3, 9) + d(9, 22) + d(3, 9))
    assert (table.totals[0], table.life(table.b), table.spot(table.b), table.life(table.a)) == (
        12,
        49,
        (22, 20),
        57,
    )
    assert table.has(table.b, c.Prone)


@rule("ESC-core-trip", "ESC-core-piledriver")
@pytest.mark.parametrize(
    ("name", "dice"), [("trip", d(4, 10)), ("piledriver", d(7, 20) + d(6, 19) + d(10, 10))]
)
def test_trips_and_piledrivers_knock_down(name, dice):
    table = duel()
    table.step(name, table.b, d(3, 9) + dice)
    assert (table.totals[0], table.life(table.b), table.has(table.b, c.Prone)) == (12, 61, True)


@rule("ESC-core-block", "ESC-core-recovery", "ESC-core-regeneration", "ESC-core-upkeep")
def test_blocking_recovering_and_regenerating():
    table = duel("siltmother")
    table.step("block").phase(table.b)
    assert [pool.reads for pool in table.forecast("strike", table.a).pools] == [
        "3d6 +4 against 15",
        "6d6 less 9",
    ]
    table.world.put(table.a, c.Life(40))
    assert table.turn(table.a, []).step("recover").life(table.a) == 48
    assert not table.has(table.a, c.Blocking)
    assert table.turn(table.a).step("walk", to(12)).refusal("recover") == "Not after moving"


@rule("ESC-core-armor", "ESC-core-natural-weapon", "ESC-core-extra-attack")
def test_armor_weapons_and_extra_attacks():
    table = duel("5/4/6/2 natural-weapon:2 extra-attack", "5/4/6/2 armor:2")
    assert table.step("strike-twice", (table.b,), (HIT + d(6, 12)) * 2).life(table.b) == 64 - 2 * 4


@rule("ESC-core-blast", "ESC-core-defeat", "ESC-scenario-brawl")
def test_a_blast_recharges_and_the_last_side_wins():
    table = duel("kilnback", x=30)
    table.step("blast", table.b, MISS)
    assert table.turn(table.a).refusal("blast", table.b) == "It is recharging"
    table.world.put(table.b, c.Life(3))
    table.turn(table.a).step("blast", table.b, HIT + d(5, 10)).step()
    assert (table.get(table.b, c.Fate).by, table.world.the(Outcome).winners) == (table.a, (0,))


@rule("ESC-core-entangle")
def test_a_bond_is_worn_away_and_then_it_may_move_or_act():
    table = duel("kilnback entangle:5")
    table.step("entangle", table.b, HIT + d(5, 17))
    assert table.turn(table.b, d(3, 11)).get(table.b, c.Activity).done
    assert "not both" in table.turn(table.b, d(3, 6)).step("walk", to(16.5)).refusal("strike", table.a)


@rule("ESC-core-flying", "ESC-altitude-levels", "ESC-altitude-obstacles", "ESC-fall-damage")
def test_flyers_clear_what_is_lower_and_fall_when_dazed():
    table = Table(fig("vesperine", 10), fig("kilnback", 30), buildings=[block(13, 8), block(9, 14, y=23)])
    assert (table.refusal("low", to(18)), table.refusal("high", to(20))) == ("Something is in the way", "")
    assert (table.refusal("high", (at(10, 28),)), table.refusal("high", to(20.1))) == (
        "Something is in the way",
        "That is too far",
    )
    assert table.refusal("roost", (at(10, 24),)) == ""
    table.step("high", to(20)).phase(table.b).step("blast", table.a, HIT + [5] * 4 + [6] + d(6, 15))
    assert (table.level(table.a), table.life(table.a), table.has(table.a, c.Prone)) == (0, 30, True)


@rule("ESC-core-leaping", "ESC-leap-roof", "ESC-leap-swat")
def test_leaps_count_height_and_can_swat():
    table = Table(
        fig("crag-baron", 10),
        fig("attack-helicopter", 10, 28, 1),
        fig("attack-helicopter", 10, 19, 2),
        buildings=[block(15, 8), block(2, 8)],
    )
    assert (table.refusal("leap", to(19)), table.refusal("leap", to(3))) == ("", "That is too far")
    assert table.refusal("swat-strike", table.c) == "Only a low flyer can be swatted"
    table.step("swat-strike", table.b, HIT + d(7, 7))
    assert (table.dead(table.b), table.spot(table.a), table.level(table.a)) == (True, (10, 28), 0)
    table = Table(fig("crag-baron", 10), fig("kilnback", 30), buildings=[block(15, 8)]).step("leap", to(15.2))
    assert (table.spot(table.a), table.level(table.a)) == ((16, 20), 1)


@rule("ESC-core-tunneling")
def test_a_tunneler_passes_under_everything_and_cannot_be_touched():
    table = Table(fig("kilnback tunneling:6", 10), fig("kilnback", 17), buildings=[block(12, 8)])
    table.step("dig", to(16)).phase(table.b)
    assert table.refusal("blast", table.a) == "Only blows count under the ground"
    assert table.refusal("strike", table.a) == "They are not at the same level"
    assert table.turn(table.a).step("surface", to(15)).modifiers("strike", table.b) == {"Surprise": 2}


@rule("ESC-core-swimming", "ESC-wade-shallow", "ESC-wade-deep", "ESC-core-immunity", "ESC-core-terrain")
def test_speeds_in_water_and_on_hills():
    def reach(words, terrain):
        table = Table(fig(words, 10), fig("kilnback", 30, 5), bands={terrain: (13, 40)})
        return round(table.menu["walk"].aim.route(table.world, at(30)).way[-1].x, 2)

    assert [reach("kilnback", each) for each in ("shallow", "deep", "hill", "forest")] == [14, 12, 14.5, 16]
    assert [reach("kilnback swimming:2", "deep"), reach("siltmother", "deep")] == [15, 13.5]
    table = duel("old-bulwark", bands={"shallow": (0, 40)})
    assert (table.modifiers("strike", table.b), table.phase(table.b).modifiers("strike", table.a)) == (
        {"It is wading": 1},
        {"Wading": -1},
    )
    table = duel("siltmother", bands={"deep": (0, 15)})
    assert (table.modifiers("strike", table.b), table.phase(table.b).modifiers("strike", table.a)) == (
        {"Wading deep": -2},
        {"It is wading deep": 2},
    )
    assert "only brawl" in table.phase(table.a).refusal("blast", table.b)


@rule("ESC-core-floundering")
def test_a_monster_out_of_its_depth_flounders():
    table = duel("kilnback", bands={"deep": (0, 15)})
    table.turn(table.a, [])
    assert (table.life(table.a), table.menu["walk"].aim.allowance, table.refusal("strike", table.b)) == (
        61,
        1,
        "It is floundering",
    )


@rule("ESC-climb-up", "ESC-fall-damage", "ESC-power-clinging", "ESC-building-monsters")
def test_climbing_a_tower_and_falling_off():
    table = Table(
        fig("kilnback", 10), *(fig("battle-tank", 20, y) for y in (18, 20, 22)), buildings=[block(11, 14)]
    )
    tower = table.buildings[0]
    assert (table.refusal("walk", to(14)), "climb-2" in table.menu) == ("Something is in the way", False)
    table.step("climb-1", tower).turn(table.a).step("climb-2", tower).turn(table.force)
    assert (table.spot(table.a), table.level(table.a)) == ((12, 20), 2)
    table.fire(table.b, table.a, HIT + d(3, 16)).fire(table.c, table.a, HIT + d(3, 14)).fire(
        table.d, table.a, HIT + d(3, 13) + d(6, 20)
    )
    assert (table.life(table.a), table.level(table.a), table.has(table.a, c.Prone)) == (29, 0, True)
    table = Table(fig("crag-baron", 5), fig("kilnback", 30), buildings=[block(11, 14)])
    assert table.step("walk", to(10)).step("climb-2", tower).level(table.a) == 2
    assert table.turn(table.a).step("climb-0", tower).refusal("walk", (at(12, 26),)) == ""


@rule("ESC-core-initiative", "ESC-core-ties", "ESC-core-hold", "ESC-core-turn")
def test_initiative_ties_and_holding():
    table = Table(fig("kilnback", 5), fig("crag-baron", 20), fig("kilnback", 35), fig("siltmother", 5, 5))
    table.world.remove(TABLE, c.Phase)
    table.run(lambda: table.has(TABLE, c.Phase), [4, 3, 4, 1])
    assert table.world.the(Round).order == (table.b, table.a, table.c, table.d)
    table.run(lambda: not table.world.the(Round).order, choices=["hold", "hold", "end", "end", "end", "end"])
    assert [each.figure for each in table.shown(TurnBegan)] == [table.a, table.c, table.d, table.a, table.b]


@rule("ESC-core-turn-limit")
def test_the_turn_limit_is_a_draw():
    table = duel(turn_limit=1)
    table.run(lambda: table.has(TABLE, Outcome), choices=["end"])
    assert table.world.the(Outcome) == Outcome((), "ESC-core-turn-limit", True)


@rule("ESC-core-alliance", "ESC-core-allies", "ESC-alliance-rage")
def test_a_parley_ends_in_an_alliance_or_a_rage():
    def parley(first):
        table = Table(fig("crag-baron", 14), fig("kilnback", 19), fig("kilnback", 35))
        table.step("parley", table.b, then=["accept"]).play(
            close_parleys(table.world), d(3, first) + d(3, 12)
        )
        return table

    table = parley(11)
    assert are_friends(table.world, table.a, table.b)
    assert table.get(table.a, c.Design).known_to == {0, 1}
    assert table.turn(table.a).refusal("hurl", table.b)
    assert not are_friends(table.step(f"break-{table.b}").world, table.a, table.b)
    table = parley(10)
    table.turn(table.a, [])
    assert ("end" in table.menu, table.refusal("hurl", table.b), bool(table.refusal("hurl", table.c))) == (
        False,
        "",
        True,
    )


@rule("ESC-core-throw")
def test_a_thrown_unit_hurts_what_it_hits():
    table = Table(fig("kilnback", 10), fig("battle-tank", 11.5), fig("truck", 18))
    table.step("grab", table.b, HIT).turn(table.a)
    dice = table.forecast("hurl", table.c).pools[1].dice
    table.step("throw", table.c, [*HIT, *[3] * dice, *[1] * 6])
    assert table.dead(table.b, table.c) == [False, True]


@rule("ESC-core-knockback")
def test_knockback_breaks_a_hold():
    table = duel().step("grab", duel().b, HIT)
    table.play(knock_back(table.world, table.a, table.b, 3, Cause(table.a, "", "")))
    assert not table.has(table.b, c.Held)


@rule("ESC-wade-deep")
def test_a_swimmer_that_cannot_drown_may_take_to_the_bed_and_back():
    table = Table(fig("5/4/5/2 swimming:2 immunity:drowning", 10), fig("truck", 30), bands={"deep": (5, 15)})
    assert [table.step("seabed").has(table.a, c.Seabed) for _ in range(2)] == [True, False]


@rule("ESC-core-grab")
@pytest.mark.parametrize("seat", [0, 1])
def test_conceding_ends_a_hold(seat):
    table = duel().step("grab", duel().b, HIT)
    table.play(table.book.concede(table.world, seat))
    assert [table.has(each, c.Left) for each in table.figures] == [not seat, bool(seat)]
    assert not table.has(table.b, c.Held)
    assert len(table.shown(Released)) == 1
