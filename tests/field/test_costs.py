import math

import pytest

from game.field.battlefield import Battlefield
from game.field.city import Terrain
from game.field.costs import Costs
from game.field.geometry import Point
from tests.field.towns import RATES, anywhere, random_town, samples, town


def costs_with_tar(box):
    return Costs(town(ground=[(box, Terrain.TAR)]).the(Battlefield), RATES)


@pytest.mark.parametrize("seed", range(8))
def test_a_line_costs_the_sum_of_its_tiny_steps(seed):
    world, _, chance = random_town(seed)
    field, rates = world.the(Battlefield), dict(RATES)
    for _ in range(15):
        start, end = anywhere(chance), anywhere(chance)
        mean = sum(rates.get(field.terrain_at(spot), 1) for spot in samples(start, end, 1500)) / 1500
        assert Costs(field, RATES).of_line(start, end) == pytest.approx(mean * start.distance(end), rel=0.008)


@pytest.mark.parametrize("seed", range(8))
def test_a_cut_path_spends_the_whole_allowance(seed):
    world, _, chance = random_town(seed)
    costs = Costs(world.the(Battlefield), RATES)
    for _ in range(40):
        path, allowance = tuple(anywhere(chance) for _ in range(4)), chance.uniform(0.1, 60)
        cut = costs.cut(path, allowance)
        assert cut[:-1] == path[: len(cut) - 1]
        assert costs.of_path(cut) == pytest.approx(min(allowance, costs.of_path(path)), abs=1e-7)


def test_a_diagonal_pays_for_the_share_that_is_in_tar():
    line = Point(1, 1), Point(9, 7)  # ten inches, a quarter of them between x = 4 and x = 6
    assert costs_with_tar((4, 0, 6, 20)).of_line(*line) == pytest.approx(7.5 + 2.5 * 6)


def test_rounding_does_not_tip_a_walk_along_a_border_into_the_tar():
    start = Point(3, 15)
    end = start.step(math.tau * 3 / 4, 12)
    assert end.x < 3
    assert costs_with_tar((0, 0, 3, 20)).of_line(start, end) == pytest.approx(12)


def test_a_cut_at_a_corner_does_not_repeat_it():
    path = Point(1, 1), Point(5, 1), Point(5, 9)
    assert costs_with_tar((15, 15, 16, 16)).cut(path, 4) == path[:2]
