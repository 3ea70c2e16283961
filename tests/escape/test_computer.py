"""What the computer sees coming."""

import pytest

from game.ai.escape.replies import chance_of_loss
from game.ai.escape.script import rate_escape
from game.ai.escape.temper import Temper
from game.ai.rated import ranked
from game.rules.escape.components import HIGH
from game.systems.ai import Situation
from tests.escape.table import Table, fig

pytestmark = pytest.mark.rule("UX-ai-worthy")


def danger(monster, kind, x, level=0):
    table = Table(fig(monster, 2), fig(kind, x, level=level))
    return chance_of_loss(table.world, table.b, table.a, 1.0)


def test_a_unit_is_safer_the_further_it_is_from_the_monster():
    near, far, beyond = (danger("4/4/6/2", "infantry", x) for x in (5, 14, 38))
    assert 1 >= near > far > beyond == 0


def test_a_blast_is_feared_beyond_a_throw():
    assert danger("4/4/6/2 blast:6", "infantry", 28) > danger("4/4/6/2", "infantry", 28)


def test_height_is_a_refuge():
    assert danger("6/4/6/2", "attack-helicopter", 8, HIGH) < danger("6/4/6/2", "attack-helicopter", 8, 1)


@pytest.mark.parametrize(("caution", "order"), [(0.0, "advance"), (20.0, "high")])
def test_a_flyer_climbs_when_it_has_enough_to_fear(caution, order):
    table = Table(fig("attack-helicopter", 8, level=1), fig("6/4/6/2", 2))
    situation = Situation(table.world.copy(), table.decision, 0)

    def script(situation, widely):
        return rate_escape(situation, widely, Temper(caution=caution, exposure=2, worst_loss=1))

    plans = ranked(script, situation, widely=True)[0].choice.value
    assert [plan.order for plan in plans if plan.group == (table.a,)] == [order]
