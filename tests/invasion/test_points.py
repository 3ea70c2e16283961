"""Spending in battle, and how often a monster is asked to."""

from game.engine.world import TABLE
from game.rules.events import Rolled
from game.rules.invasion.careers import Advance, Career
from game.rules.invasion.components import Hits, Prone, Purse, Turn
from game.rules.invasion.impacts import check_knock_down
from tests.invasion.table import Table, monster, rule, to, tower

calm = rule("UX-reaction-calm")


def duel(mp, *powers, **options):
    return Table(monster(x=10), monster("2/2/2/2", *powers, x=13, mp=mp), **options)


def reactions(table):
    return [decision for decision in table.asked if decision.reaction]


@rule("INV-stat-mp", "INV-options")
def test_a_monster_brings_its_mp_only_to_a_career_battle():
    monsters = monster(x=10, career=Career(mp=9)), monster(x=20)
    tables = Table(*monsters), Table(*monsters, start_mp=14), Table(*monsters, start_mp=14, career=True)
    assert [(table.mp(table.a), table.mp(table.b)) for table in tables] == [(0, 0), (14, 14), (9, 0)]
    assert "buy-die" not in tables[0].menu


@rule("INV-mp-extra-die")
def test_bought_dice_join_the_next_check_and_unused_ones_are_refunded():
    table = Table(monster(x=10, mp=3), monster(x=13))
    table.act("buy-die")
    table.act("buy-die")
    table.act("bite", table.b, [1] * 7)
    assert (table.totals, table.mp(table.a)) == ([7], 1)
    table.hand_to(table.a)
    table.act("buy-die")
    assert table.dice("bite", table.b) == 6
    table.end()
    assert table.mp(table.a) == 1


@rule("INV-check-empty-pool", "INV-mp-extra-die")
def test_mp_lift_an_empty_pool_even_when_nothing_else_is_left_to_do():
    table = Table(monster("2/2/3/2", "blast-attack 1 ice", x=2, mp=2), monster("3/2/2/2", x=19))
    table.start(table.a)
    table.world.put(table.a, Prone())
    table.act("stand")
    for _ in range(2):
        assert "No dice" in table.refusal("blast-0", table.b)
        table.act("buy-die")
    table.act("blast-0", table.b, [2])
    assert table.totals == [2]


@rule("INV-build-zero")
def test_mp_buy_no_dice_for_a_score_of_zero():
    table = Table(monster("4/4/0/0", x=10, mp=9), monster(x=13))
    table.act("buy-die")
    assert table.refusal("bite", table.b) == "BRAWL is 0"
    table.hand_to(table.b)
    table.act("grab", table.a, [1, 6, 6], [("restrain", table.a)])
    assert not reactions(table)


@rule("INV-mp-extra-die")
def test_dice_can_be_bought_for_a_forced_check():
    table = Table(monster("1/2/2/2", x=10, mp=2), monster(x=30))
    table.play(check_knock_down(table.world, table.a, None), [6, 6, 1], ["buy-die", "buy-die"])
    assert (table.has(table.a, Prone), table.mp(table.a)) == (False, 0)


@rule("INV-mp-reroll")
def test_each_failed_die_can_be_rerolled_once_for_three_mp():
    table = Table(monster(x=10, mp=14), monster(x=13, tough=0))
    table.act("bite", table.b, [1, 1, 1, 6, 6, 5, 2], ["reroll", "reroll"])
    assert (table.totals, table.mp(table.a)) == ([4], 8)


@rule("INV-mp-reroll", "INV-options")
def test_other_dice_are_rerolled_only_by_option():
    for reading, dice, choices, total in (("checks", [5, 5], [], 5), ("any", [5, 5, 2], ["reroll"], 0)):
        table = Table(monster(x=10, mp=3), monster(x=30), reroll=reading)
        table.start(table.a, dice, choices)
        assert sum(table.totals) == total
    table = Table(monster(x=10, mp=3), monster(x=30), reroll="any", bands={"lava": (11, 13)})
    table.act("walk", to(12), [3, 1], ["reroll"])
    assert (table.totals, table.mp(table.a)) == ([3], 0)


@rule("INV-mp-strike-shield")
def test_five_mp_keep_the_army_off_for_two_turns():
    table = Table(monster(x=10, tough=3, mp=6), monster(x=30))
    table.start(table.a, [], ["shelter"])
    table.start(table.a, [])
    table.start(table.a, [4, 4])
    assert (table.totals, table.mp(table.a)) == ([4], 1)


@rule("INV-kaiju-heal")
def test_a_saved_kaiju_point_grows_hits_and_fills_them_for_no_action():
    table = Table(monster(x=10, hits=3, career=Career(kaiju_points=1)), monster(x=30), career=True)
    table.act("grow")
    assert (table.world.get(table.a, Hits), table.turn.actions) == (Hits(22, 22), 1)
    assert (table.world.get(table.a, Purse).kaiju_points, "grow" in table.menu) == (0, False)
    giant = monster(x=10, hits=3, career=Career(kaiju_points=1, advances=(Advance("hits"),) * 10))
    assert "past 40" in Table(giant, monster(x=30), career=True).refusal("grow")


@calm
def test_nobody_is_asked_to_spend_on_what_would_change_nothing():
    table = Table(monster(x=10, mp=14), monster(x=13), buildings=[tower(7, 1)])
    table.start(table.a)  # the army cannot get through TOUGH 7
    table.act("bite", table.b, [1, 6, 6, 6, 6])  # and nor can five successes
    table.hand_to(table.a)
    table.act("bite", table.buildings[0], [1, 1, 6, 6, 6, 6])  # it falls already
    assert table.mp(table.a) == 14
    table = duel(2, "force-field")
    table.hit(table.b, 50)
    assert not table.asked


@calm
def test_a_pass_is_for_the_whole_move_and_the_next_move_asks_afresh():
    table = duel(14, "force-field 3")
    table.act("grab", table.b, [1, 6, 6, 6, 6, 6, 6], ["pass", ("thunder-slam", table.b)])
    assert (len(reactions(table)), table.state(table.b), table.mp(table.b)) == (1, (3, 13), 14)
    table.world.change(TABLE, Turn, actions=1)
    table.act("bite", table.b, [1] * 6, ["raise-field"])
    assert table.state(table.b) == (3, 13)


@calm
@rule("INV-mp-extra-die", "INV-grab-counter")
def test_one_answer_buys_several_dice_and_the_free_strike_is_not_lost():
    table = duel(5, "enhanced-brawl kick")
    table.act("grab", table.b, [1, 6, 6, 1, 1, 6, 6, 6, 6, 1, 1, 6, 6, 3], ["buy-3-dice"])
    assert (len(reactions(table)), table.mp(table.b), table.totals) == (1, 2, [5])


@calm
@rule("INV-power-force-field", "INV-mp-reroll")
def test_if_needed_pays_later_for_a_reroll_and_a_field_that_matter():
    table = duel(5, "force-field 3")
    table.act("grab", table.b, [1, 6, 6, 6, 6, 6, 6, 6], ["if-needed", ("thunder-slam", table.b)])
    assert (len(reactions(table)), table.state(table.b), table.mp(table.b)) == (1, (5, 15), 0)
    table = duel(5, "force-field 3")
    table.act("grab", table.b, [1, 1, 1, 6, 6, 6, 1], ["if-needed", ("thunder-slam", table.b)])
    assert (table.state(table.b), table.mp(table.b)) == ((4, 15), 5)


@rule("INV-mp-reroll", "INV-mp-extra-die", "INV-grab-counter", "INV-options")
def test_every_chance_to_react_can_be_asked_about():
    table = duel(5, reactions="always")
    answers = ["buy-die", "pass", "reroll", "buy-die", ("bite", table.a)]
    table.act("grab", table.b, [1, 6, 6, 1, 6, 6, 6, 1, *[1] * 5], answers)
    assert [len(rolled.faces) for rolled in table.shown(Rolled)] == [3, 4, 1, 5]
    assert table.mp(table.b) == 0
