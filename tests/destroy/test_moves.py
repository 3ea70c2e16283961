import pytest

from game.field.figures import Place
from game.rules.destroy.components import Perch, Submerged
from game.rules.destroy.harm import fall
from game.rules.destroy.moves import travel
from game.rules.events import Gait
from tests.destroy.table import HIGH, LOW, NOTHING, WEST, Table, monster
from tests.tabletop import at, block, rule, to

STANDS = [1, 2, 2, 3, 4, 3, 3, 3, 3]


def furthest(table):
    return round(table.menu["walk"].aim.route(table.world, at(38)).way[-1].x, 2)


@rule("DAM-attribute-movement", "DAM-move-facing", "DAM-table-terrain")
@pytest.mark.parametrize("terrain", ["forest", "rubble", "lava", "tar", "acid", "park"])
def test_a_move_is_legs_at_an_inch_an_inch_and_turning_is_free(terrain):
    table = Table(monster(x=10), monster(x=30, y=5), bands={terrain: (11, 20)}).step(
        "walk", (at(13), at(13, 21))
    )
    assert (table.facing(table.a), table.left, table.hp(table.a)) == (90, 1, 5)
    assert (table.step("turn", at(0, 21)).facing(table.a), table.left) == (WEST, 1)
    assert table.refusal("walk", (at(14.1, 21),)) == "That is too far"


@rule("DAM-table-blocking")
def test_monsters_walls_and_edges_block():
    table = Table(monster(x=3), monster(x=7), buildings=[block(2, 1, y=22)])
    assert [table.refusal("walk", (spot,)) for spot in (at(5.1), at(3, 21.1), at(0.9))] == [
        *["Something is in the way"] * 2,
        "That leaves the table",
    ]


@rule("DAM-move-wade", "DAM-power-swimming")
def test_water_is_slow_unless_it_swims():
    def reach(x, *powers, **scores):
        return furthest(
            Table(monster(*powers, x=x, **scores), monster(x=5, y=5), bands={"shallow": (12, 30)})
        )

    assert [reach(12), reach(10), reach(9, "swimming", movement=7)] == [14, 13.2, 20]


@rule("DAM-table-hill", "DAM-power-nimble")
def test_a_hill_is_an_inch_to_climb_and_free_to_leave():
    def reach(x, *powers):
        return furthest(Table(monster(*powers, x=x), monster(x=5, y=5), bands={"hill": (12, 20)}))

    assert [reach(10), reach(10, "nimble"), reach(18)] == [13, 14, 23]


@rule("DAM-move-submerge", "DAM-options")
def test_a_submerged_monster_neither_shoots_nor_is_shot():
    gunners = monster("blast fire", x=13), monster("blast fire", x=20, facing=WEST)
    table = Table(*gunners, bands={"shallow": (12, 14)}).step("dive")
    assert (table.refusal("dive"), table.menu["blast-0-1-0"].refusal) == (
        "Only once a round",
        "It is under water",
    )
    table.rearm(table.b)
    assert table.start(table.b).refusal("blast-0-5-0", table.a) == "It is under water"
    assert not table.start(table.a).step("walk", to(11)).has(table.a, Submerged)
    assert (
        Table(*gunners, bands={"shallow": (12, 14)}, submerge_in="deep").refusal("dive")
        == "It is too shallow"
    )


def climber(*powers, **scores):
    table = Table(
        monster(*powers, x=10, **scores), monster("blast fire", x=20, facing=0), buildings=[block(11, 4)]
    )
    return table.step("climb", table.buildings[0], STANDS)


@rule("DAM-move-climb", "DAM-move-weight", "DAM-power-nimble")
def test_climbing_tests_the_building_once_and_may_stop_part_way():
    table = climber()
    assert (table.altitude(table.a), table.get(table.a, Perch).clinging) == (2.5, True)
    assert table.start(table.a).refusal("dash", to(8)) == "It is clinging to a wall"
    table.step("climb", table.buildings[0])
    assert (table.altitude(table.a), table.spot(table.a), table.left) == (4, (11.01, 20), 2)
    table.start(table.a).step("descend").start(table.a).step("descend")
    assert (table.altitude(table.a), table.spot(table.a), table.has(table.a, Perch), table.left) == (
        0,
        (10, 20),
        False,
        2,
    )
    assert (climber("nimble").altitude(table.a), climber("nimble").left) == (4, 1)


@rule("DAM-move-weight")
def test_a_building_that_gives_way_costs_an_inch_of_climbing():
    table = Table(monster(x=10), monster(x=20), buildings=[block(11, 4)])
    assert (table.step("climb", table.buildings[0], [*HIGH, *LOW[1:]]).left, table.altitude(table.a)) == (
        3,
        0,
    )


@rule("DAM-move-fall", "DAM-power-rubbery", "DAM-building-rubble")
@pytest.mark.parametrize(
    ("powers", "dice", "health"), [((), [6, 5, 4, 1, 1, 1, 2, 2], 3), (("rubbery",), [], 5)]
)
def test_a_climber_falls_with_its_building(powers, dice, health):
    table = climber(*powers)
    table.start(table.b).rearm(table.b)
    table.step("blast-0-1-0", table.buildings[0], [5, 5, *LOW[1:], *dice])
    assert (table.altitude(table.a), table.hp(table.a)) == (0, health)


@rule("DAM-move-climb", "DAM-move-fall", "DAM-table-sight")
def test_equal_roofs_are_one_surface_and_stepping_off_is_a_fall():
    table = Table(
        monster("nimble", "blast fire", x=10),
        monster(x=26),
        buildings=[block(11, 4), block(13, 4), block(16, 4, y=19)],
    )
    assert table.refusal("blast-1-5-0", table.b) == "A building is in the way"
    table.step("climb", table.buildings[0], STANDS).start(table.a)
    assert furthest(table) == 15
    assert table.step("walk", to(14)).refusal("blast-1-5-0", table.b) == ""
    table.step("turn", at(14, 30)).step("jump", dice=NOTHING[1:])
    assert (table.altitude(table.a), table.totals, table.left) == (0, [4, 25], 0)


def perch(table, figure, roof, altitude):
    table.world.change(figure, Place, altitude=altitude)
    table.world.put(figure, Perch(roof, clinging=False))


@rule("DAM-move-fall")
def test_a_jump_leaves_by_the_edge_that_it_faces():
    table = Table(monster("rubbery", x=12), monster(x=30), buildings=[block(11, 4, width=5, y=17, depth=6)])
    perch(table, table.a, table.buildings[0], 4)
    x, y = table.step("jump").spot(table.a)
    assert (16 < x < 18, round(y), table.altitude(table.a)) == (True, 20, 0)


@rule("DAM-move-fall", "DAM-move-weight")
def test_a_fall_onto_a_lower_roof_tests_that_building():
    table = Table(monster("rubbery", x=13), monster(x=30), buildings=[block(11, 2, width=4, y=18, depth=4)])
    table.world.change(table.a, Place, altitude=6)
    table.play(fall(table.world, table.a, None), [*HIGH, 1, 1])
    assert (table.stands(table.buildings[0]), table.altitude(table.a)) == (False, 0)


@rule("DAM-assault-push", "DAM-move-fall")
def test_a_push_off_a_roof_is_a_fall():
    roof = block(6, 4, width=10, y=17, depth=6)
    table = Table(monster(x=8), monster("rubbery", x=14.5), buildings=[roof])
    for figure in (table.a, table.b):
        perch(table, figure, table.buildings[0], 4)
    table.step("charge", table.b, NOTHING, ["push-2"])
    assert (table.altitude(table.a), table.altitude(table.b)) == (4, 0)


@rule("DAM-move-facing")
def test_a_walk_that_runs_out_spends_all_its_movement():
    table = Table(monster(x=10), monster(x=30))
    table.play(travel(table.world, table.a, to(20), Gait.WALK, ""))
    assert (table.spot(table.a), table.left) == ((15, 20), 0)
