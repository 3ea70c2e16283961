import math

import pytest

from game.engine.match import Match, Outcome
from game.engine.world import TABLE
from game.field.clearance import Clearance
from game.field.figures import Place, position
from game.field.geometry import Point
from game.systems.collisions import Sweep
from game.systems.gravity import Fall
from game.systems.intents import PHYSICS, carry_out, carry_out_together, here, resume
from game.systems.knockback import Knockback
from game.systems.movement import Course, Halt, Waypoint, Why
from tests.field.towns import random_town, stand, town

EAST, WEST = 0.0, math.pi


def start(world, rule):
    results = []

    def beat(world):
        results.append((yield from rule(world)))
        world.put(TABLE, Outcome((), "done"))

    return Match(world, beat, PHYSICS), results


def run(world, rule):
    """What the rule returns, having checked that every frame rate ends alike and leaves nothing behind."""
    ends = []
    for dt, copy in ((1 / 60, world.copy()), (1 / 7, world.copy()), (math.inf, world)):
        match, results = start(copy, rule)
        for _ in range(2000):
            if match.outcome is None:
                match.step(dt)
        copy.remove(TABLE, Outcome)
        ends.append((results, copy))
    assert ends[0] == ends[1] == ends[2]
    assert {kind.__name__ for kind in world.kinds()} <= {"Battlefield", "Lot", "Body", "Place"}
    return results[0]


def do(world, figure, intent):
    return run(world, lambda world: carry_out(world, figure, intent))


def course(world, figure, *points, **fields):
    return Course((here(world, figure), *(Waypoint(Point(*point)) for point in points)), 5.0, **fields)


def test_a_walk_takes_its_time_and_faces_the_way_that_it_goes():
    world = town()
    figure = stand(world, 2, 2)
    walk = course(world, figure, (6, 2), (6, 9))
    match, _ = start(world.copy(), lambda world: carry_out(world, figure, walk))
    assert not match.step(1.0)
    assert match.world.get(figure, Place) == Place(Point(6, 3), 0, math.pi / 2)
    assert do(world, figure, walk) == Halt(Why.ARRIVED, 11)
    assert position(world, figure) == Point(6, 9)


def test_figures_that_move_together_are_all_waited_for():
    world = town()
    near, far = stand(world, 2, 2), stand(world, 2, 8)
    intents = {near: course(world, near, (3, 2)), far: Knockback(EAST, 12)}
    halts = run(world, lambda world: carry_out_together(world, intents))
    assert halts == {near: Halt(Why.ARRIVED, 1), far: Halt(Why.ARRIVED, 12)}


@pytest.mark.parametrize(
    ("bearing", "inches", "halt", "end"),
    [
        (EAST, 3, Halt(Why.ARRIVED, 3), (11, 10)),
        (EAST, 0, Halt(Why.ARRIVED, 0), (8, 10)),
        (EAST, 5, Halt(Why.ARRIVED, 5), (13, 10)),  # it only touches
        (EAST, 40, Halt(Why.STRUCK, 5, 1), (13, 10)),
        (WEST, 9, Halt(Why.STRUCK, 3, 2), (5, 10)),
        (math.pi / 2, 30, Halt(Why.EDGE, 9), (8, 19)),
    ],
)
def test_a_knock_back_stops_at_a_building_a_figure_or_the_edge(bearing, inches, halt, end):
    world = town((14, 8, 15, 12))
    stand(world, 3, 10)
    figure = stand(world, 8, 10)
    found = do(world, figure, Knockback(bearing, inches))
    assert (found.why, found.obstacle) == (halt.why, halt.obstacle)
    assert (found.inches, *position(world, figure)) == pytest.approx((halt.inches, *end), abs=1e-9)
    assert world.get(figure, Place).facing == 0


def test_a_knock_back_hits_the_wall_that_the_figure_leans_on_or_leaves_it():
    world = town((14, 8, 15, 12))
    figure = stand(world, 13, 10)
    assert do(world, figure, Knockback(EAST, 4)) == Halt(Why.STRUCK, 0, 1)
    assert do(world, figure, Knockback(WEST, 4)) == Halt(Why.ARRIVED, 4)


def test_a_knock_back_keeps_the_figure_at_its_altitude():
    world = town()
    figure = stand(world, 5, 5, altitude=3)
    do(world, figure, Knockback(EAST, 4))
    assert world.get(figure, Place) == Place(Point(9, 5), 3)


@pytest.mark.parametrize("seed", range(6))
def test_a_figure_fits_wherever_it_is_knocked(seed):
    world, figure, chance = random_town(seed)
    for _ in range(8):
        do(world, figure, Knockback(chance.randrange(16) * math.tau / 16, chance.uniform(0, 12)))
        assert Clearance.of(world, figure).fits(position(world, figure))


@pytest.mark.parametrize(("x", "floor", "roof"), [(3, 0, None), (7, 0, None), (7.5, 2, 1), (10, 5, 2)])
def test_a_figure_falls_onto_the_tallest_thing_beneath_it(x, floor, roof):
    world = town((8, 8, 10, 12), (10, 8, 12, 12), heights=(2, 5))
    figure = stand(world, x, 10, altitude=9)
    assert do(world, figure, Fall(9)) == Halt(Why.LANDED, 9 - floor, roof)
    assert world.get(figure, Place) == Place(Point(x, 10), floor)


def test_a_fall_gathers_speed():
    world = town()
    figure = stand(world, 5, 5, altitude=9)
    match, _ = start(world, lambda world: carry_out(world, figure, Fall(9)))
    drops = []
    for _ in range(2):
        match.step(0.1)
        drops.append(9 - world.get(figure, Place).altitude)
    assert 0 < drops[0] == pytest.approx(drops[1] / 4)


def test_a_paused_walk_waits_while_others_move_and_pauses_again():
    world = town()
    walker, other = stand(world, 2, 2), stand(world, 2, 9)

    def rule(world):
        first = yield from carry_out(world, walker, course(world, walker, (12, 2), pause_at=0))
        second = yield from resume(world, walker, pause_at=4)
        world.change(walker, Place, facing=2.0)
        yield from carry_out(world, other, Knockback(EAST, 3))
        return first, second, world.get(walker, Place), (yield from resume(world, walker))

    assert run(world, rule) == (
        Halt(Why.PAUSED, 0),
        Halt(Why.PAUSED, 4),
        Place(Point(6, 2), 0, 2.0),
        Halt(Why.ARRIVED, 10),
    )


def test_a_knock_back_ends_a_paused_walk():
    world = town()
    walker = stand(world, 2, 2)

    def rule(world):
        yield from carry_out(world, walker, course(world, walker, (12, 2), pause_at=4))
        return (yield from carry_out(world, walker, Knockback(math.pi / 2, 3)))

    assert run(world, rule) == Halt(Why.ARRIVED, 3)
    assert position(world, walker) == pytest.approx((6, 5))


def test_a_resumed_walk_is_stopped_by_what_is_now_ahead_and_not_by_what_is_behind():
    world = town()
    walker, behind, ahead = stand(world, 2, 2), stand(world, 4, 9), stand(world, 15, 9)

    def rule(world):
        yield from carry_out(world, walker, course(world, walker, (18, 2), pause_at=7))
        world.put(behind, Place(Point(5, 2)))
        world.put(ahead, Place(Point(15, 2)))
        world.put(walker, Sweep())
        return (yield from resume(world, walker))

    halt = run(world, rule)
    assert (halt.why, halt.inches, halt.obstacle) == (Why.STRUCK, pytest.approx(11), ahead)
