import math

import pytest

from game.field.battlefield import raze
from game.field.city import Terrain
from game.field.clearance import Clearance
from game.field.figures import Place, position
from game.field.geometry import Point
from game.field.paths import length_of
from game.field.regions import Hop, Walk
from tests.field.towns import RATES, anywhere, gaps, least_gap, random_town, shortest_ways, stand, town

NODES = [Point(column / 2, row / 2) for row in range(41) for column in range(41)]


def walk_to(world, figure, x, y, allowance=60, rates=RATES):
    walk = Walk(figure, allowance, rates)
    route = walk.route(world, Point(x, y))
    assert walk.refusal(world, route.way) == ""
    return route


@pytest.mark.parametrize("seed", range(20))
def test_every_walk_proposed_is_legal_clear_and_affordable(seed):
    world, figure, chance = random_town(seed)
    for _ in range(3):
        walk = Walk(figure, chance.choice((1, 2.5, 8, 14)), RATES)
        clearance, start = Clearance.of(world, figure), position(world, figure)
        routes = [route for _ in range(8) if (route := walk.route(world, anywhere(chance, margin=3)))]
        ways = [*walk.candidates(world), *(route.way for route in routes)]
        assert len(ways) > len(routes) > 0
        assert [walk.refusal(world, way) for way in ways] == [""] * len(ways)
        for route in routes:
            assert least_gap(clearance, (start, *route.way), apart=0.2) > -1e-6
            assert length_of((start, *route.way)) - 1e-9 <= route.cost <= walk.allowance + 1e-6
            assert not route.beyond or route.cost == pytest.approx(walk.allowance)
        world.put(figure, Place(chance.choice(ways)[-1]))


@pytest.mark.parametrize("seed", range(5))
def test_a_route_is_nearly_the_shortest(seed):
    world, figure, chance = random_town(seed, costly=False, figures=0)
    clearance = Clearance.of(world, figure)
    shortest = shortest_ways(clearance, position(world, figure))
    goals = filter(clearance.fits, (anywhere(chance) for _ in range(60)))
    ratios = []
    for goal, least in ((goal, shortest(goal)) for goal in goals):
        if 0.1 < least < math.inf:
            route = walk_to(world, figure, *goal, allowance=200)
            assert route.way[-1] == goal
            ratios.append(route.cost / least)
    assert max(ratios) < 1.09
    assert sum(ratios) / len(ratios) < 1.02


@pytest.mark.parametrize("seed", [*range(8), 211])  # in the last, a straight line beats the grid
def test_reach_is_the_spots_that_a_route_gets_to(seed):
    world, figure, _ = random_town(seed, figures=0)
    walk, start, clearance = Walk(figure, 5, RATES), position(world, figure), Clearance.of(world, figure)
    nearby = [node for node in NODES if 0.05 < start.distance(node) < 6 and clearance.fits(node)]
    arrived = {node for node in nearby if (route := walk.route(world, node)) and route.way[-1] == node}
    assert arrived
    assert {spot for spot in walk.reach(world.copy()) if start.distance(spot) > 0.05} == arrived


def test_reach_in_the_open_is_a_circle():
    world = town()
    reach = Walk(stand(world, 10, 10), 8, RATES).reach(world)
    assert sorted(reach) == sorted(node for node in NODES if node.distance(Point(10, 10)) <= 8)


@pytest.mark.parametrize("seed", range(6))
def test_a_route_does_not_depend_on_what_was_asked_before(seed):
    world, figure, chance = random_town(seed)
    walk = Walk(figure, 6, RATES)
    Walk(figure, 40, RATES).reach(world)
    for goal in [anywhere(chance) for _ in range(10)]:
        assert walk.route(world, goal) == walk.route(world.copy(), goal)
    assert walk.candidates(world) == walk.candidates(world.copy())


def street_with_a_corner():
    """Two inches wide: east along y = 5, then south along x = 13."""
    return town((0, 0, 20, 4), (0, 6, 12, 20), (14, 4, 20, 20))


def test_a_two_inch_base_walks_a_two_inch_street_and_turns_its_corner():
    world = street_with_a_corner()
    figure = stand(world, 2.3, 5)
    assert walk_to(world, figure, 11, 5).way == (Point(11, 5),)
    route = walk_to(world, figure, 13, 15.2)
    assert route.way[-1] == Point(13, 15.2)
    assert 9.7 + math.pi / 2 + 9.2 <= route.cost <= 10.7 + 10.2


@pytest.mark.parametrize("off_centre", [0.03, 0.13, -0.41, 0.9])
def test_pointing_anywhere_in_a_tight_street_means_its_middle(off_centre):
    world = street_with_a_corner()
    assert walk_to(world, stand(world, 2, 5), 8.3, 5 + off_centre).way[-1] == pytest.approx((8.3, 5))


@pytest.mark.parametrize("turn", range(12))
def test_a_base_leaves_a_figure_that_it_touches_and_goes_round_it(turn):
    world, centre, bearing = town(), Point(10.2, 9.9), turn * math.tau / 12
    stand(world, *centre)
    figure, goal = stand(world, *centre.step(bearing, 2)), centre.step(bearing, -2)
    assert walk_to(world, figure, *centre.step(bearing, 5)).cost == pytest.approx(3)
    route = walk_to(world, figure, *goal)
    assert route.way[-1] == goal
    assert 2 * math.pi <= route.cost < 2 * math.pi * 1.25


def test_a_base_leaves_a_wall_that_it_touches():
    world = town((8, 8, 12, 12))
    figure = stand(world, 7, 10.3)
    assert walk_to(world, figure, 3, 10.3).cost == pytest.approx(4)
    assert walk_to(world, figure, 7, 15).cost == pytest.approx(4.7)
    assert walk_to(world, figure, 13, 10).way[-1] == Point(13, 10)


def test_a_figure_plugs_a_street_until_it_goes():
    world = street_with_a_corner()
    figure, plug = stand(world, 2, 5), stand(world, 8, 5)
    assert 5.5 <= walk_to(world, figure, 13, 10).way[-1].x <= 6
    world.remove(plug, Place)
    assert walk_to(world, figure, 13, 10).way[-1] == Point(13, 10)


def test_a_fallen_wall_is_crossed_at_the_rate_of_rubble():
    world = town((8, 0, 10, 20))
    figure = stand(world, 3, 5)
    assert walk_to(world, figure, 15, 5).way[-1] == Point(7, 5)
    raze(world, 1)
    assert walk_to(world, figure, 15, 5).cost == pytest.approx(14)


def test_costly_ground_is_walked_round_only_when_that_is_cheaper():
    pit, strip = (
        town(ground=[((8, 8, 12, 12), Terrain.TAR)]),
        town(ground=[((9, 1, 10, 19), Terrain.RUBBLE)]),
    )
    least = 2 * math.hypot(4, 2) + 4
    assert least <= walk_to(pit, stand(pit, 4, 10), 16, 10).cost < least * 1.03
    assert walk_to(strip, stand(strip, 4, 10), 16, 10) == ((Point(16, 10),), pytest.approx(13), ())


def test_a_base_deep_in_tar_can_still_creep_in_every_direction():
    world = town(ground=[((0, 0, 20, 20), Terrain.TAR)])
    ends = [way[-1] for way in Walk(stand(world, 10, 10), 1, RATES).candidates(world)]
    assert len({round(Point(10, 10).bearing(end), 6) for end in ends}) == 12
    assert [Point(10, 10).distance(end) for end in ends] == pytest.approx([1 / 6] * len(ends))


def test_a_quick_road_is_worth_a_detour():
    world = town(ground=[((0, 11, 20, 13), Terrain.ROAD)])
    assert walk_to(world, stand(world, 2, 10), 18, 10, rates=((Terrain.ROAD, 0.5),)).cost < 10.5


def test_the_rest_of_the_way_begins_where_the_allowance_runs_out():
    world = town()
    assert walk_to(world, stand(world, 2, 2), 12, 2, allowance=4).beyond == (Point(6, 2), Point(12, 2))


def test_a_goal_with_no_way_to_it_on_the_largest_map_is_approached():
    world = town((140, 0, 141, 256), size=(256, 256))
    route = walk_to(world, stand(world, 128, 128), 200, 128, allowance=8)
    assert (route.way, route.beyond[-1]) == ((Point(136, 128),), Point(139, 128))


@pytest.mark.parametrize(
    ("way", "cause"),
    [
        ((Point(14, 10),), "in the way"),
        ((Point(4, 0.5),), "leaves the table"),
        ((Point(4, 2), Point(8.01, 2)), "too far"),
        *((junk, "needs a path") for junk in (None, (), [Point(4, 9)], ((4, 9),), Point(4, 9))),
        *(((Point(4, y),), "needs a path") for y in (math.nan, math.inf, "9", None)),
    ],
)
def test_a_bad_walk_is_refused_with_its_cause(way, cause):
    world = town((8, 8, 12, 12))
    assert cause in Walk(stand(world, 4, 10), 12, RATES).refusal(world, way)


@pytest.mark.parametrize("seed", range(6))
def test_a_hop_reaches_every_node_that_fits_and_lands_on_the_nearest(seed):
    world, figure, chance = random_town(seed)
    hop, start, clearance = Hop(figure, 6), position(world, figure), Clearance.of(world, figure)
    in_range = [node for node in NODES if start.distance(node) <= 6]
    landings = [node for node in in_range if min(gaps(clearance, node).values()) > -1e-9]
    assert sorted(hop.reach(world)) == sorted(landings)
    assert {hop.refusal(world, way) for way in hop.candidates(world)} == {""}
    for _ in range(20):
        goal = start.step(chance.uniform(0, math.tau), chance.uniform(1, 6))
        route = hop.route(world, goal)
        end = route.way[0] if route else start
        assert hop.refusal(world, (end,)) == ""
        assert goal.distance(end) <= min(map(goal.distance, landings)) + 0.05


def test_a_hop_with_its_own_test_may_land_on_roofs():
    class Drop(Hop, frozen=True):
        def lands(self, clearance, spot):
            return clearance.on_table(spot)

    world = town((8, 8, 12, 12))
    figure, roof = stand(world, 6, 10), Point(10, 10)
    assert roof in Drop(figure, 5).reach(world)
    assert Hop(figure, 5).refusal(world, (roof,)) == "There is no room there"
    assert Hop(figure, 3).refusal(world, (Point(2, 10),)) == "That is too far"
