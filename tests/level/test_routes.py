"""The route planner, on small grids. test_random_games.py holds it to what play really does."""

from msgspec.structs import replace

from game.rules.level.answers import Pace
from game.rules.level.components import Item, square_of
from game.rules.level.routes import RoutePlanner, next_steps, plan_routes
from game.rules.level.steps import active_posture
from tests.level.table import Table


def test_every_square_within_the_roll_has_a_route_that_leads_there():
    grid = "..... ..... ..... A.... #####"
    routes = plan_routes(Table(grid, 2).world)
    assert set(routes) == {(x, y) for x in range(3) for y in (1, 2, 3)}
    for square, route in routes.items():
        table = Table(grid, 2)
        for answer in route.answers:
            table.choose(answer.option, answer.value)
        assert square_of(table.world, table["A"]) == square
    assert [stride.pace for stride in routes[2, 3].strides] == [Pace.WALK] * 2
    assert (routes[1, 2].steps_left, routes[1, 2].lands, routes[1, 3].lands) == (1, False, True)


def test_routes_tell_the_fatal_from_the_doomed_from_the_safe():
    routes = plan_routes(Table("A..... #..... ...... ...... ......", 5).world)
    assert (routes[2, 4].fatal, routes[2, 4].doomed) == (True, False)
    assert (routes[1, 0].fatal, routes[1, 0].doomed) == (False, True)
    assert (routes[0, 0].fatal, routes[0, 0].doomed) == (False, False)
    assert not plan_routes(Table("A..... #..... ...... ...... ...#..", 1).world)[1, 0].doomed


def test_a_jump_is_a_way_out_only_while_there_are_steps_for_it():
    rising = replace(active_posture(Table("..... ..... A...# .....", 1).world), at=(1, 2), rises=2)
    assert [RoutePlanner().is_doomed(rising, steps) for steps in (0, 1, 2)] == [True, True, False]


def test_a_switch_on_the_way_down_is_a_rescue():
    assert not plan_routes(Table("#### A... #... ..g. .... ....", 1).world)[1, 1].doomed


def test_the_longer_route_is_taken_if_the_shorter_is_fatal_or_kills_a_friend():
    table = Table(".... A... HB.. H#..", friends="B")
    table.choose("activate", table["A"], dice=[3])
    assert not any(stride.victims for stride in plan_routes(table.world)[1, 2].strides)


def test_a_route_says_what_it_pushes_bumps_and_grabs():
    table = Table("..... .?... ..... AmB.. #####", 2)
    routes = plan_routes(table.world)
    assert (routes[1, 2].strides[-1].box, routes[1, 2].strides[-1].draws) == ((1, 1), True)
    assert routes[1, 3].strides[0].item is Item.HAMMER
    assert (routes[2, 3].strides[-1].pushed, routes[2, 3].strides[-1].pushed_to) == (table["B"], (3, 3))


def test_no_route_goes_past_a_card_that_is_yet_to_be_drawn():
    routes = plan_routes(Table("#...# ..?## ...## A#### #####", 6).world)
    assert (routes[2, 0].strides[-1].pace, (3, 0) in routes) == (Pace.RISE, True)
    assert all(not stride.is_last_known for route in routes.values() for stride in route.strides[:-1])


def test_single_steps_carry_the_same_warnings():
    steps = {route.answers[0].value: route for route in next_steps(Table("A. .. #.", 1).world)}
    assert {square: route.doomed for square, route in steps.items()} == {(0, 1): False, (1, 1): True}
