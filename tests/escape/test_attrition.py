"""The search of a race to its end, and what `hard` does with it."""

from functools import cache
from itertools import product

import numpy as np
import pytest

from game.ai.escape.attrition import Battery, Hulk, chances
from game.ai.escape.outlook import Outlook
from game.ai.escape.prognosis import prognosis_of
from game.ai.escape.temper import USUAL
from game.ai.players import thinkers_for
from game.engine.world import TABLE
from game.field.figures import position
from game.rules.cast import Round
from game.rules.escape.builds import monster_faults
from game.rules.escape.components import HIGH, Cocooned, Life
from game.rules.escape.figures import build_of
from game.rules.escape.measure import hider
from game.rules.escape.room import put
from game.rules.escape.upkeep import take_upkeep
from game.systems.ai import Situation
from tests.escape.table import Table, fig
from tests.escape.test_foresight import choice_of
from tests.tabletop import ROW, block

pytestmark = pytest.mark.rule("UX-ai-worthy")

HULK = Hulk(life=12, toughness=2, rest=3, healing=1)


@cache
def played_out(gun, turns, ready, guns, charged, life, *, hardy=False):
    """The same fight, die by die."""
    if life <= 0 or not turns:
        return 0.5 * (life > 0)
    if not guns:
        return (1 + min(1, turns / 4)) / 2

    def after(guns, charged, life, **more):
        return played_out(gun, turns - 1, not ready, guns, charged, min(HULK.life, life), **more)

    def action(life):
        found = [after(guns, True, life + HULK.rest)]
        for kills, reloaded in [(gun.steady, True)] + [(gun.blast, False)] * charged:
            found.append(kills * after(guns - 1, reloaded, life) + (1 - kills) * after(guns, reloaded, life))
        return max(found)

    shots = [(1 - gun.hit, 0), *((gun.hit / 6, max(0, face - HULK.toughness)) for face in range(1, 7))]
    total = 0.0
    for volley in product(shots, repeat=guns * (ready or not gun.recharges)):
        lost, chance = sum(loss for _, loss in volley), 1.0
        for each, _ in volley:
            chance *= each
        if lost < life:
            left = min(HULK.life, life - lost + HULK.healing)
            dazed = lost >= HULK.life / 3 and not hardy
            total += chance * (after(guns, True, left, hardy=True) if dazed else action(left))
    return 0.995 * total


@pytest.mark.parametrize("recharges", [False, True])
def test_the_table_agrees_with_playing_out_every_die(recharges):
    gun = Battery(3, dice=1, hit=0.8, recharges=recharges, steady=0.3, blast=0.6, spread=0.0)
    table = chances(HULK, (gun,), 7)
    for turns, ready, guns, charged, life in product((1, 7), (0, 1), (1, 3), (0, 1), (2, 7, 12)):
        expected = played_out(gun, turns, bool(ready), guns, bool(charged), life)
        assert table[turns, ready, guns, charged, life] == pytest.approx(expected)


def test_a_spread_helps_only_against_two_guns():
    narrow, wide = (chances(HULK, (Battery(2, 1, 0.8, False, 0.3, 0.6, it),), 9)[9, 1] for it in (0.0, 0.5))
    assert wide[1, 1, 9] == narrow[1, 1, 9] and wide[2, 1, 9] > narrow[2, 1, 9]


def prognosis(life, *army):
    table = Table(fig("6/4/6/2", 2), *(fig(kind, 12, 2 + 3 * n) for n, kind in enumerate(army)))
    table.world.put(table.a, Life(life))
    return prognosis_of(table.world, table.a, table.figures[1:])


def test_life_is_dear_to_a_hurt_monster_and_nothing_to_one_that_is_sure_to_win():
    hurt, whole = (prognosis(life, "battle-tank") for life in (8, 64))
    assert hurt.chance < whole.chance
    assert max(hurt.stakes.values()) < max(whole.stakes.values())
    assert hurt.life_matters and not whole.life_matters


def test_a_losing_monster_still_minds_its_life():
    losing = prognosis(30, *["attack-helicopter"] * 6)
    assert losing.chance < 0.05 and losing.life_matters


def test_too_mixed_an_army_is_not_searched():
    kinds = ("battle-tank", "medium-tank", "ifv", "laser-cannon", "mobile-artillery", "towed-artillery")
    assert prognosis(40, *kinds) is not None
    assert prognosis(40, *kinds, "jetpack-troopers") is None


@pytest.mark.parametrize(("turn", "comes_on"), [(1, False), (6, True)])
def test_it_lurks_in_cover_only_while_the_guns_might_come_to_it(turn, comes_on):
    lasers = (fig("laser-cannon", 38, ROW + y) for y in (-1, 1, 3))
    table = Table(fig("5/4/6/2", 7.5, ROW), *lasers, buildings=[block(9, 14, 3, y=ROW - 3, depth=7)])
    table.world.change(TABLE, Round, number=turn)
    choice, before = choice_of("hard", table), position(table.world, table.a)
    spot = choice.value[-1] if choice.option == "walk" else before
    put(table.world, table.a, spot)
    assert (spot.x >= before.x + 2) == comes_on
    assert comes_on or hider(table.world, table.c, table.a) is not None


def under_gunships(gunships, life):
    army = (fig("attack-helicopter", 9, ROW + 2 * n, level=HIGH) for n in range(gunships))
    table = Table(fig("4/4/6/2", 2), *army)
    table.world.put(table.a, Life(life))
    table.world.change(TABLE, Round, number=6)
    return table


@pytest.mark.parametrize(("gunships", "life", "mends"), [(1, 30, True), (4, 30, False), (1, 59, False)])
def test_a_rest_counts_only_if_it_heals_in_full_and_more_than_the_guns_take(gunships, life, mends):
    table = under_gunships(gunships, life)
    outlook = Outlook(table.world, table.a, dict.fromkeys(table.figures[1:], 10.0), 3.0, USUAL)
    prospects = outlook.at(np.array([position(table.world, table.a)]), 0)
    assert (prospects.mends.item(), prospects.rest.item()) == (mends, 3.0 * mends)


@pytest.mark.parametrize(("life", "rests"), [(12, True), (40, False)])
def test_it_rests_until_it_has_life_enough_for_the_last_gun(life, rests):
    assert (choice_of("hard", under_gunships(1, life)).option == "recover") == rests


@pytest.mark.parametrize(("tanks", "spins"), [(1, False), (5, True)])
def test_it_spins_a_cocoon_when_a_new_body_would_turn_the_fight(tanks, spins):
    table = Table(fig("oubliette", 2), *(fig("battle-tank", 14, 2 + 3 * n) for n in range(tanks)))
    assert (choice_of("hard", table).option == "cocoon") == spins
    assert choice_of("normal", table).option != "cocoon"


def test_it_comes_out_of_a_cocoon_armoured_against_the_guns():
    table = Table(fig("oubliette", 2), *(fig("battle-tank", 14, 2 + 3 * n) for n in range(4)))
    world, old = table.world, build_of(table.world, table.a)
    world.put(table.a, Cocooned(0))
    decision = next(take_upkeep(world, table.a))
    choice = thinkers_for("escape", ["normal"])[0](Situation(world.copy(), decision, 0))
    new = decision.options[0].aim.build_of(choice.value)
    assert not monster_faults(new, 30) and new.points == 30
    assert new.toughness >= old.toughness + 3
