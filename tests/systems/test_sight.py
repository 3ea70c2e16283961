import pytest

from game.field.battlefield import Battlefield, raze
from game.field.figures import Place, position
from game.field.geometry import Point
from game.systems.sight import obstruction, step_sight, tallest_between
from tests.field.towns import anywhere, random_town, samples, stand, town


def test_the_tallest_building_on_the_line_is_in_the_way():
    world = town((5, 8, 7, 12), (9, 8, 11, 12), (13, 8, 15, 12), (9, 2, 11, 6), heights=(3, 7, 5, 12))
    west, east = stand(world, 2, 10), stand(world, 18, 10)
    assert tallest_between(world, west, east) == tallest_between(world, east, west) == 2
    assert tallest_between(world, west, 2) == 1
    assert tallest_between(world, west, 1) is None


@pytest.mark.parametrize(("eye", "mark"), [((2, 8), (18, 8)), ((4, 12), (12, 4))])
def test_a_line_along_a_wall_or_through_a_corner_is_clear(eye, mark):
    world = town((8, 8, 12, 12))
    assert tallest_between(world, stand(world, *eye), stand(world, *mark)) is None


@pytest.mark.parametrize("seed", range(5))
def test_sight_is_blocked_when_some_point_of_the_line_is_indoors(seed):
    world, viewer, chance = random_town(seed)
    boxes = [building.footprint for building in world.the(Battlefield).standing.values()]
    for _ in range(12):
        mark = anywhere(chance)
        line = samples(position(world, viewer), mark, 1000)
        indoors = any(w < x < e and n < y < s for x, y in line for w, n, e, s in boxes)
        assert (tallest_between(world, viewer, stand(world, *mark)) is not None) == indoors


def test_an_answer_is_kept_until_something_moves_or_falls():
    world, asked = town((8, 8, 12, 12)), []
    viewer, target = stand(world, 2, 10), stand(world, 18, 10)

    def counted(*question):
        asked.append(question)
        return tallest_between(*question)

    def look(world):
        return obstruction(world, viewer, target, counted), len(asked)

    assert look(world) == (1, 1)
    step_sight(world, 1 / 60)
    assert look(world) == (1, 1)
    twin = world.copy()
    twin.put(target, Place(Point(2, 18)))
    assert (look(twin), look(world)) == ((None, 2), (1, 2))
    world.put(target, Place(Point(18, 11)))
    assert look(world) == (1, 3)
    raze(world, 1)
    assert look(world) == (None, 4)
    assert obstruction(world, viewer, target, lambda *_: 99) == 99
