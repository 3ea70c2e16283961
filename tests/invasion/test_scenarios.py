"""How battles end: by the three scenarios, by the clock, and by running away."""

import pytest

from game.engine.match import Outcome
from game.engine.world import TABLE
from game.errors import InputError
from game.field.city import Building, City, Terrain
from game.field.figures import Place, position
from game.field.geometry import Box
from game.rules.cast import Round, Tally, on_table
from game.rules.invasion.book import INVASION
from game.rules.invasion.components import Blood, Prone, Retreating, Turn
from game.rules.invasion.turns import take_step
from game.rules.rulebook import Entrant, Terms
from tests.invasion.table import Table, build, monster, rule, sheet_of, to, tower

YARD = [
    Building(Box(*box), 9) for box in ((7, 17, 13, 18), (7, 22, 13, 23), (7, 18, 8, 22), (12, 18, 13, 22))
]


def outcome(table):
    return table.world.find(TABLE, Outcome)


def flee(table):
    """What is left of a retreating monster's turn."""
    while on_table(table.world, table.turn.figure) and not table.turn.over:
        table.play(take_step(table.world, table.turn.figure))


def terms(scenario, seats):
    field = City("Field", 40, 40, (Terrain.GROUND,) * 1600)
    return Terms(scenario, field, tuple(Entrant(sheet_of(build()), seat) for seat in range(seats)))


@rule("INV-setup")
def test_without_start_points_monsters_stand_round_a_circle():
    world = INVASION.deploy(terms("monster-vs-monster", 4))
    spots = [tuple(map(round, position(world, figure))) for figure in world.all(Place)]
    assert spots == [(4, 20), (20, 4), (36, 20), (20, 36)]


@rule("INV-scenario-nightmare-awakening", "INV-scenario-monster-vs-monster", "INV-scenario-monster-gauntlet")
@pytest.mark.parametrize(
    ("scenario", "seats"), [("nightmare-awakening", 2), ("monster-vs-monster", 1), ("monster-gauntlet", 2)]
)
def test_each_scenario_takes_its_own_number_of_monsters(scenario, seats):
    with pytest.raises(InputError, match=f"not {seats}"):
        INVASION.start(terms(scenario, seats))


@rule("INV-retreat-declare", "INV-retreat-move")
def test_a_retreat_takes_both_moves_to_the_nearest_edge_unasked():
    table = Table(monster(x=10), monster(x=13))
    assert table.menu["retreat"].final
    table.act("retreat")
    flee(table)
    assert table.x(table.a) == 4
    table.start(table.a)
    flee(table)
    assert not on_table(table.world, table.a)
    table.beats(1)
    assert outcome(table).winners == (1,)


@rule("INV-retreat-declare")
@pytest.mark.parametrize(("powers", "trapped"), [((), True), (("flying",), False)])
def test_there_is_no_retreat_without_a_way_to_the_edge(powers, trapped):
    table = Table(monster("3/2/2/2", *powers, x=10), monster(x=30), buildings=YARD)
    assert ("no way" in table.refusal("retreat")) is trapped


@rule("INV-retreat-move")
def test_a_retreat_takes_the_quickest_way_not_the_shortest():
    table = Table(monster("4/2/2/1", x=8, y=10), monster(x=30), bands={"tar": (0, 6)})
    table.act("retreat")
    table.play(take_step(table.world, table.a))
    assert position(table.world, table.a) == pytest.approx((8, 2))
    table = Table(monster("3/2/2/2", "flying", x=10), monster(x=30), buildings=YARD)
    table.act("retreat")
    table.play(take_step(table.world, table.a))
    assert table.x(table.a) == 4
    table.play(take_step(table.world, table.a))  # a second flight would fall an inch short
    assert not on_table(table.world, table.a)


@rule("INV-retreat-move", "INV-retreat-declare")
def test_a_runaway_never_counters_and_must_break_free_and_stand_up_first():
    table = Table(monster(x=10), monster(x=13))
    table.act("retreat")
    table.hand_to(table.b)
    table.act("grab", table.a, [6, 6, 6, 1, 1, 1, 1])
    table.hand_to(table.b)
    table.act("grab", table.a, [1, 6, 6, 6, 6, 6, 6], [("restrain", table.a)])
    table.hand_to(table.a)
    table.act("bite", table.b, [1] * 5)
    assert "retreat" not in [option.id for option in table.asked[0].options]
    table.world.put(table.a, Prone())
    table.hand_to(table.a)
    flee(table)
    assert (table.has(table.a, Prone), table.x(table.a)) == (False, 7)


@rule("INV-retreat-move")
def test_a_runaway_surfaces_first():
    table = Table(monster("3/2/2/2", "tunneling", x=20), monster(x=30))
    table.act("tunnel", to(16))
    table.act("retreat")
    flee(table)
    assert (table.x(table.a), table.card(table.a).stance) == (13, "standing")


@rule("INV-scenario-monster-vs-monster")
def test_the_last_side_wins_with_its_fallen():
    table = Table(monster(x=5, team=0), monster(x=10, team=0), monster(x=15, team=1))
    table.hit(table.b, 50)
    table.beats(1, choices=["end"])
    assert outcome(table) is None
    table.hit(table.c, 50)
    table.beats(1)
    assert outcome(table) == Outcome((0, 1), "INV-scenario-monster-vs-monster")


@rule("INV-scenario-monster-vs-monster", "INV-damage-defeat")
def test_a_collision_that_fells_both_is_a_draw():
    table = Table(monster(x=10, hits=1), monster(x=14, hits=1), ram="on")
    table.act("ram", table.b, [1, 1, 1, 1, 1])
    table.beats(1)
    assert outcome(table).winners == ()


@rule("INV-scenario-monster-vs-monster")
def test_a_runaway_left_alone_does_not_win():
    table = Table(monster(x=10), monster(x=14))
    table.act("retreat")
    table.hit(table.b, 50)
    table.beats(1)
    assert outcome(table).winners == ()


@rule("INV-scenario-round-limit")
@pytest.mark.parametrize(
    ("by_a", "by_b", "running", "winners"), [(9, 8, False, (0,)), (9, 9, False, ()), (9, 8, True, (1,))]
)
def test_after_round_30_the_side_that_took_most_hits_wins(by_a, by_b, running, winners):
    table = Table(monster(x=10), monster(x=20))
    table.hit(table.b, by_a, cause=table.a)
    table.hit(table.a, by_b, cause=table.b)
    table.hit(table.a, 9)  # nobody's doing
    if running:
        table.world.put(table.a, Retreating())
    table.go_to_round(29)
    table.end_round()
    assert outcome(table) is None
    table.go_to_round(30)
    table.end_round()
    assert outcome(table) == Outcome(winners, "INV-scenario-round-limit", timed_out=True)


@rule("INV-scenario-round-limit", "INV-options")
def test_the_limit_can_be_lifted():
    table = Table(monster(x=10), monster(x=20), round_limit="none")
    table.go_to_round(30)
    table.end_round()
    assert outcome(table) is None


def nightmare(*heights):
    buildings = [tower(12 + 3 * n, height) for n, height in enumerate(heights)]
    return Table(monster(x=10), buildings=buildings, scenario="nightmare-awakening")


@rule("INV-scenario-nightmare-awakening")
@pytest.mark.parametrize(("second", "winners"), [(6, (0,)), (5, ())])
def test_a_nightmare_is_scored_after_seven_rounds_against_a_par_of_ten(second, winners):
    table = nightmare(10, second, 1)
    for lot in table.buildings[:2]:
        table.hit(lot, 7, cause=table.a)
    table.go_to_round(6)
    table.end_round()
    assert outcome(table) is None
    table.go_to_round(7)
    table.end_round()
    assert outcome(table).winners == winners


@rule("INV-scenario-nightmare-awakening")
def test_a_nightmare_is_won_by_flattening_everything_and_lost_by_falling():
    table = nightmare(1)
    table.act("kick", table.buildings[0], [1] * 6)
    table.beats(1)
    assert outcome(table).winners == (0,)
    table = nightmare(10, 10, 1)
    for lot in table.buildings[:2]:
        table.hit(lot, 7, cause=table.a)
    table.hit(table.a, 50)
    table.beats(1)
    assert outcome(table).winners == ()


def gauntlet(**options):
    """D and B have begun the first bout."""
    monsters = (monster("2/3/3/1", "armor", x=x) for x in (5, 15, 25, 35))
    table = Table(*monsters, buildings=[tower(8, 1)], scenario="monster-gauntlet", **options)
    table.beats(1, [1, 3, 2, 4])
    return table


def fighters(table):
    return {"ABCD"[table.figures.index(figure)]: table.x(figure) for figure in table.world.all(Place)}


@rule("INV-scenario-monster-gauntlet")
def test_the_winner_of_each_bout_stays_on_and_the_rest_roll_again():
    table = gauntlet()
    a, b, c, d = table.figures
    assert fighters(table) == {"D": 5, "B": 15}
    table.hit(table.buildings[0], 5, cause=b)
    table.hit(d, 50, cause=b)
    table.beats(1, [6, 1])
    assert (fighters(table), table.stands(table.buildings[0])) == ({"B": 5, "A": 15}, False)
    table.hit(a, 50, cause=b)
    table.beats(1)
    assert (fighters(table), outcome(table)) == ({"B": 5, "C": 15}, None)
    assert (table.world.get(b, Tally).defeats, table.mp(b)) == ((d, a), 0)
    table.hit(b, 50, cause=c)
    table.beats(1)
    assert outcome(table).winners == (2,)


@rule("INV-scenario-monster-gauntlet", "INV-options")
@pytest.mark.parametrize(("rest", "state"), [("full", (7, 20)), ("carry", (6, 14))])
def test_rest_between_bouts(rest, state):
    table = gauntlet(gauntlet_rest=rest)
    table.hit(table.b, 14)
    table.world.put(table.b, Prone())
    table.hit(table.figures[3], 50)
    table.beats(1, [6, 1])
    assert (table.state(table.b), table.card(table.b).defences[1].value) == (state, 1)
    assert (table.world.get(table.b, Blood).tokens, table.has(table.b, Prone)) == (0, False)


@rule("INV-scenario-round-limit", "INV-scenario-monster-gauntlet")
def test_a_bout_that_runs_out_of_time_counts_only_its_own_damage_and_a_draw_is_rolled_for():
    table = gauntlet()
    table.hit(table.figures[3], 12, cause=table.b)
    table.go_to_round(30)
    table.end_round([6, 1])
    assert (set(fighters(table)), table.world.the(Round).number) == ({"A", "B"}, 0)
    table.go_to_round(30)
    table.end_round([5, 2])
    assert (set(fighters(table)), table.has(TABLE, Turn)) == ({"A", "C"}, False)
