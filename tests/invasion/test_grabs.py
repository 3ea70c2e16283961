import math

import pytest

from game.rules.cast import Tally
from game.rules.events import Damaged
from game.rules.invasion.components import Held, Lock, Prone, Winded
from game.rules.invasion.impacts import knock_back
from game.rules.invasion.locks import break_free
from game.systems.knockback import Knockback
from tests.invasion.table import Table, monster, rule, to, tower

WIN_BY_TWO = [1, 2, 4, 6, 2, 5, 6]  # BRAWL 4 rolls three successes, and BRAWL 2 rolls one


def wrestlers(*powers, **more):
    return Table(monster("2/2/4/1", *powers, x=10), monster("2/2/2/2", x=13), **more)


def locked(*powers, victim="2/2/2/2", hold="restrain", tough=4, hits=13, **options):
    """A holds B with a GRAB Score of 5, and it is B's turn."""
    monsters = monster(x=10), monster(victim, *powers, x=13, tough=tough, hits=hits), monster(x=16)
    table = Table(*monsters, **options)
    resisting = [6] * table.forecast("grab", table.b).pools[1].dice
    table.act("grab", table.b, [1, 2, 6, *resisting, *[2] * (hold == "death-grip")], [(hold, table.b)])
    assert table.turn.over
    table.start(table.b)
    return table


def score(table):
    return table.world.get(table.a, Lock).score


@rule("INV-grab-attempt", "INV-grab-win", "INV-grab-thunder-slam")
def test_thunder_slam():
    table = wrestlers()
    table.act("grab", table.b, [*WIN_BY_TWO, 4], [("thunder-slam", table.b)])
    assert (table.state(table.b), table.has(table.b, Prone), table.x(table.b)) == ((3, 14), True, 13)


@rule("INV-options")
def test_grabs_can_be_switched_off():
    table = wrestlers(grabs="off")
    assert "switched off" in table.refusal("grab", table.b)


@rule("INV-grab-low-orbit-plunge", "INV-power-suction-cups")
def test_plunge():
    table = wrestlers("flying", "suction-cups 2")
    table.act("grab", table.b, [*WIN_BY_TWO, 2], [("plunge", to(6))])
    assert (table.state(table.b), table.tokens(table.b)) == ((3, 8), 1)
    assert (table.has(table.b, Prone), table.x(table.b)) == (True, 6)


@rule("INV-grab-low-orbit-plunge")
def test_a_plunge_crashes_through_the_building_beneath():
    table = wrestlers("flying", buildings=[tower(6, 5)])
    table.act("grab", table.b, [*WIN_BY_TWO, 1, 1, 1], [("plunge", to(7))])
    assert [blow.total for blow in table.shown(Damaged)] == [6, 4]
    assert (table.stands(table.buildings[0]), table.x(table.b)) == (False, 7)


@rule("INV-grab-spinning-launch", "INV-collision-building", "INV-mp-credit")
def test_launch_into_a_building():
    table = wrestlers(buildings=[tower(16, 5)])
    table.act("grab", table.b, [*WIN_BY_TWO, 4, 1], [("spinning-launch", table.b)])
    assert (table.state(table.b), table.has(table.b, Prone), table.x(table.b)) == ((3, 13), True, 15)
    assert table.world.get(table.a, Tally).buildings == tuple(table.buildings)


@rule("INV-grab-spinning-launch")
def test_launch_onto_open_ground():
    table = wrestlers()
    table.act("grab", table.b, [*WIN_BY_TWO, 4], [("spinning-launch", table.b)])
    assert (table.shown(Damaged)[0].total, table.has(table.b, Prone), table.x(table.b)) == (7, True, 18)


@rule("INV-grab-push")
def test_a_tied_grab_is_a_push():
    table = Table(monster(x=10), monster(x=13))
    table.act("grab", table.b, [4, 5, 6, 4, 4, 5, 6, 3, 1, 1, 2, 2, 6, 3, 4])
    assert table.state(table.a) == table.state(table.b) == (6, 20)
    assert (table.x(table.a), table.x(table.b)) == (9, 15)
    assert (table.has(table.a, Prone), table.has(table.b, Prone)) == (False, True)


@rule("INV-grab-counter")
def test_beating_a_grab_earns_a_free_strike_unless_prone():
    table = wrestlers()
    table.act("grab", table.b, [6, 6, 6, 6, 1, 6, 6, 1, 1, 6, 6], [("bite", table.a)])
    assert (table.asked[1].seat, table.asked[1].reaction, table.state(table.a)) == (1, True, (6, 21))
    table.hand_to(table.a)
    table.world.put(table.b, Prone())
    table.act("grab", table.b, [6, 6, 6, 6, 6, 1, 6, 6])
    assert table.state(table.a) == (6, 21)


@rule("INV-grab-death-grip", "INV-lock-holder", "INV-lock-break-brawl", "INV-lock-end")
def test_death_grip():
    table = locked(hold="death-grip")
    assert (score(table), table.state(table.b), table.has(table.b, Winded)) == (5, (3, 13), True)
    table.act("bite", table.a, [1, 2, 3, 6])
    assert score(table) == 3
    table.start(table.a)
    table.act("keep", table.b, [3])
    assert (table.state(table.b), table.turn.over) == ((1, 12), True)
    table.start(table.b)
    table.act("bite", table.a, [1, 1, 2, 5])
    assert (table.has(table.b, Held), table.state(table.a)) == (False, (7, 20))
    assert (table.x(table.a), table.x(table.b), table.state(table.c)) == (7, 14, (7, 20))


@rule("INV-lock-holder")
def test_letting_go_is_free():
    table = locked()
    table.start(table.a)
    table.act("release")
    assert (table.has(table.b, Held), table.refusal("bite", table.b), table.turn.has_move) == (
        False,
        "",
        True,
    )


@rule("INV-lock-victim", "INV-lock-break-minimum", "INV-options")
@pytest.mark.parametrize(("slip", "left"), [("on", 4), ("off", 5)])
def test_a_victim_can_only_try_to_break_free_and_the_lock_slips(slip, left):
    table = locked(lock_slip=slip)
    table.act("bite", table.a, [6] * 4)
    assert {option.id for option in table.asked[0].open_options} == {
        "bite",
        "kick",
        "claws",
        "tail-whip",
        "squirm",
    }
    assert (score(table), table.turn.over) == (left, True)


@rule("INV-lock-break-blast")
@pytest.mark.parametrize(("faces", "left", "state"), [([1, 2, 3, 4, 5, 6], 1, (0, 9)), ([6] * 6, 5, (1, 10))])
def test_blasting_free_hurts(faces, left, state):
    table = locked("blast-attack 2 fire", victim="2/3/2/2", tough=2, hits=10)
    table.world.change(table.a, Lock, score=6)
    table.start(table.b)
    table.act("blast-0", table.a, faces)
    assert (score(table), table.state(table.b), table.state(table.a)) == (left, state, (7, 20))


@pytest.mark.parametrize(("victim", "surest"), [("2/5/1/2", "blast-0"), ("2/1/5/2", "bite")])
def test_the_surest_way_out_of_a_lock_is_suggested(victim, surest):
    table = locked("blast-attack 2 fire", victim=victim)
    table.world.change(table.a, Lock, score=4)
    table.start(table.b)
    assert next(break_free(table.world, table.b)).suggested == surest


@rule("INV-grab-restrained", "INV-grab-attempt")
def test_others_strike_a_restrained_monster_more_easily_but_cannot_grab_it():
    table = locked()
    table.hand_to(table.c)
    assert (table.dice("bite", table.b), table.state(table.b)) == (6, (4, 13))
    assert "already in a lock" in table.refusal("grab", table.b)


@rule("INV-lock-end")
def test_a_knock_back_ends_a_lock():
    table = locked()
    table.play(knock_back(table.world, table.a, Knockback(math.pi, 2), table.c), [1, 1])
    assert (table.has(table.a, Lock), table.has(table.b, Held), table.x(table.b)) == (False, False, 13)


@rule("INV-power-slime-coating")
def test_slime_helps_to_resist_and_to_strike_free():
    table = Table(monster(x=10), monster("2/2/2/2", "slime-coating 2", x=13))
    assert table.forecast("grab", table.b).pools[1].dice == 5
    table = locked("slime-coating 2")
    table.act("bite", table.a, [1, 1, 6, 6, 6, 1])
    assert score(table) == 2
