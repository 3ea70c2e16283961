"""What `hard` works out about a duel, held against the rules and against plain positions."""

import numpy as np
import pytest
from msgspec import structs

from game.ai.invasion.arena import Arena
from game.ai.invasion.bodies import FALLEN, Body
from game.ai.invasion.chase import Chase, footing_for
from game.ai.invasion.duel import Edge, goes_first
from game.ai.invasion.foresight import Foresight, race_for, standing_of
from game.ai.invasion.levels import SEARCH
from game.ai.invasion.temper import USUAL
from game.ai.rated import play_best
from game.ai.tempers import without_look_ahead
from game.engine.decisions import Decision
from game.engine.dice import Dice
from game.engine.world import TABLE
from game.field.battlefield import Battlefield
from game.field.city import Building
from game.field.figures import Body as Base
from game.field.figures import Place
from game.field.geometry import Box, Point
from game.rules.cast import on_table
from game.rules.invasion.components import Hits, Turn
from game.rules.invasion.damage import defence
from game.rules.invasion.moves import walking_rates
from game.rules.invasion.ranges import blocker
from game.rules.invasion.scale import scale
from game.systems.ai import Situation
from tests.invasion.table import Table, monster, tower

BRAWLER = "2/N/3/0"


def duel(mine=None, theirs=None, **more):
    return Table(monster(BRAWLER, x=10, **mine or {}), monster(BRAWLER, x=13, **theirs or {}), **more)


def chance_of(table, figure, edge=Edge.NONE):
    standing = standing_of(table.world, figure)
    return standing.chance(standing.side.between_rounds, edge)


def menu_of(table):
    return Decision(0, table.a, "", tuple(table.menu.values()), passing="end")


def arena_of(table):
    world = table.world
    return Arena(world.the(Battlefield), world.get(table.a, Base).radius, Point(20, 20))


@pytest.mark.parametrize("total", [1, 3, 4, 7, 8, 12, 40])
def test_a_packet_leads_to_the_state_that_the_rules_leave(total):
    table = Table(monster(BRAWLER, "armor 2", x=10), monster(BRAWLER, x=20))
    world, figure = table.world, table.a
    hits, against = world.get(figure, Hits).full, defence(world, figure)
    body = Body(hits, against - 2, 2)
    rows = np.arange(len(body.hits), dtype=np.float32)[:, None]
    reached = body.hurt(rows, ((total, 1.0),))[body.row(hits, against), 0]
    table.hit(figure, total)
    standing = on_table(world, figure)
    assert reached == (
        body.row(world.get(figure, Hits).current, defence(world, figure)) if standing else FALLEN
    )


def test_a_heal_goes_where_it_does_most_good_but_never_to_armor():
    body = Body(hits=5, tough=2, armor=2)
    worths = (body.hits + 3 * body.defence).astype(np.float32)[:, None]
    healed = body.healed(worths, ((2, 1.0),))
    assert healed[body.row(3, 1), 0] == worths[body.row(4, 2), 0]
    assert healed[FALLEN, 0] == 0


def test_twins_are_even_and_each_sees_the_others_chance():
    even, uneven = duel(), duel(mine={"hits": 4})
    assert chance_of(even, even.a) == pytest.approx(0.5, abs=0.001)
    assert chance_of(uneven, uneven.a) < 0.3
    assert chance_of(uneven, uneven.a) + chance_of(uneven, uneven.b) == pytest.approx(1, abs=0.001)


def test_a_throw_is_worth_having():
    table = duel()
    assert chance_of(table, table.a, -Edge.THROWN) < 0.5 < chance_of(table, table.a, Edge.THROWN)


def test_a_tie_for_the_first_turn_is_rolled_again():
    assert [goes_first(lead) for lead in (0, 1, 6)] == pytest.approx([0.5, 21 / 31, 1])


def test_only_a_duel_is_searched_and_only_by_hard():
    crowd = Table(*(monster(BRAWLER, x=x) for x in (10, 13, 20)))
    table = duel()
    for each, temper, searched in (
        (table, SEARCH.temper, True),
        (crowd, SEARCH.temper, False),
        (table, USUAL, False),
        (table, without_look_ahead(SEARCH.temper), False),
    ):
        race = race_for(each.world, each.a, temper)
        assert (isinstance(race, Foresight), isinstance(footing_for(race), Chase)) == (searched, searched)


def test_a_wound_is_priced_by_what_it_does_to_the_chance_of_winning():
    table = duel({"hits": 6, "tough": 2}, {"hits": 8, "tough": 2})
    world = table.world
    race = Foresight(world, table.a, structs.replace(SEARCH.temper, foresight=1.0))
    prices = [race.of_losses(figure, {3: 1.0}) for figure in (table.a, table.b)]
    now, changes = chance_of(table, table.a), []
    for figure, hits in ((table.a, 3), (table.b, 5)):
        table.world = world.copy()
        table.world.change(figure, Hits, current=hits)
        changes.append(abs(chance_of(table, table.a) - now))
    assert prices[0] / prices[1] == pytest.approx(changes[0] / changes[1], rel=0.1)


def test_the_arena_agrees_with_the_rules_on_who_sees_whom():
    table = duel(buildings=[tower(19, 9), Building(Box(12, 24, 16, 27), 9), Building(Box(23, 12, 27, 16), 1)])
    world, arena, dice = table.world, arena_of(table), Dice(3)
    spots = np.array([dice.below(len(arena.xs)) for _ in range(30)])
    hidden = arena.hidden(scale(world).body.height, spots[:15], spots[15:])
    for (mine, theirs), is_hidden in np.ndenumerate(hidden):
        world.put(table.a, Place(arena.spot(spots[mine])))
        world.put(table.b, Place(arena.spot(spots[15 + theirs])))
        assert is_hidden == (blocker(world, table.a, table.b) is not None)
    assert hidden.any()


@pytest.mark.parametrize(
    ("ground", "least", "most"),
    [({}, 6, 6), ({"buildings": [tower(19, 9)]}, 7, 8.5), ({"bands": {"rubble": (10, 30)}}, 8, 12)],
    ids=["open", "round a tower", "rubble"],
)
def test_a_walk_in_the_arena_costs_what_lies_between(ground, least, most):
    table = duel(**ground)
    arena = arena_of(table)
    start, end = (arena.inches_from(Point(x, 20)).argmin() for x in (17, 23))
    assert least <= arena.walks(walking_rates(table.world, table.a))[start, end] <= most


def test_the_chase_sees_that_a_low_wall_keeps_a_brawler_off_a_gunner():
    def worth_of_standing(temper, buildings):
        gunner = monster("2/4/1/0", "blast-attack 3 laser", x=18)
        table = Table(gunner, monster("4/N/4/0", x=24), buildings=buildings)
        return footing_for(race_for(table.world, table.a, temper)).worth(0, buried=False)

    wall = Building(Box(20, 10, 22, 30), 3)
    script, chase = (
        worth_of_standing(it, [wall]) - worth_of_standing(it, []) for it in (USUAL, SEARCH.temper)
    )
    assert script == pytest.approx(0)
    assert chase > 0.5


def test_it_still_takes_a_blow_that_is_there():
    table = duel(theirs={"hits": 2, "tough": 0})
    assert play_best(SEARCH.own_script, Situation(table.world.copy(), menu_of(table), 0)).value == table.b


def test_a_turns_decisions_share_one_budget():
    table, budgets = duel(), []
    for turn in (Turn(table.a), Turn(table.a, moved=True), Turn(table.a, moved=True, actions_taken=1)):
        table.world.put(TABLE, turn)
        budgets.append(SEARCH.budget(table.world, menu_of(table)))
    assert sum(budgets) <= SEARCH.steps
    assert budgets == sorted(set(budgets), reverse=True)


@pytest.mark.parametrize(("round_number", "closes"), [(1, False), (9, True)])
def test_it_gives_up_waiting_for_a_foe_that_will_not_come(round_number, closes):
    table = Table(monster(BRAWLER, x=10), monster("4/N/4/0", x=23))
    table.go_to_round(round_number)
    choice = play_best(SEARCH.own_script, Situation(table.world.copy(), menu_of(table), 0))
    assert (choice.option == "walk" and choice.value[-1].x > 12) == closes
