"""The computer, in positions with one right answer."""

import pytest

from game.ai.destroy.attacks import blows_in_destroy
from game.ai.destroy.script import rate_destroy
from game.ai.rated import Rated, play_best
from game.engine.decisions import Choice
from game.field.city import Building
from game.field.geometry import Box
from game.systems.ai import Situation
from tests.destroy.table import WEST, Table, monster

pytestmark = pytest.mark.rule("UX-ai-worthy")


def round_a_corner(x):
    brawler = monster("maul", "incredible-speed", x=x, y=15, facing=WEST, strength=7, armor=6, movement=6)
    gunner = monster("blast fire 2", x=13.9, y=13.4, strength=6, armor=6, power=6)
    return Table(brawler, gunner, buildings=[Building(Box(15, 11, 19, 14), 4)])


def test_a_brawler_goes_after_a_gunner_that_hides_round_a_corner():
    table = round_a_corner(18)
    choice = play_best(rate_destroy, Situation(table.world.copy(), table.decision, 0))
    assert choice.option == "walk"
    assert choice.value[-1].x < 17


def test_a_blow_at_a_wall_counts_for_nothing_in_a_fork():
    table = round_a_corner(18)
    assert blows_in_destroy(table.world, table.decision, Rated(1, Choice("assault", table.buildings[0]))) == 0


def test_it_does_not_fritter_single_points_at_a_foe_that_is_nearly_down():
    gunner = monster("blast fire", x=10, hp=2, pp=1, power=7, strength=1)
    table = Table(gunner, monster(x=12, facing=WEST, hp=1, armor=6, weakness="fire"))
    choice = play_best(rate_destroy, Situation(table.world.copy(), table.decision, 0))
    assert not choice.option.startswith("blast")
