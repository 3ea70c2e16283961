"""What `hard` sees coming."""

import pytest

from game.ai.players import SEARCHES
from game.ai.rated import ranked
from game.ai.red_alert.barrage import Barrage
from game.ai.red_alert.replies import Menace
from game.ai.red_alert.script import rate_red_alert
from game.engine.world import TABLE
from game.rules.cast import Round
from game.rules.red_alert.profiles import Pool, Profile
from game.rules.red_alert.staff import foresee
from game.rules.red_alert.table import gap
from game.systems.ai import Situation
from tests.red_alert.table import Table, gun, model

pytestmark = pytest.mark.rule("UX-ai-worthy")
TANK = "vehicle blast/24/3 blast/24/3"


def tanks_against(power, *spots, **settings):
    """The monster comes last, at the west end of the row, and has only that power."""
    table = Table(*(model(TANK, *spot) for spot in spots), model("cinderback", 2), **settings)
    table.world.change(table.models[-1], Profile, guns=(gun(power),))
    return table


def threat(power, *spots, points=10):
    table = tanks_against(power, *spots)
    *units, monster = table.models
    menace = Menace(table.world, monster, [points])
    return menace.threat([menace.exposure(table.world, unit) for unit in units])


@pytest.mark.parametrize("power", ["burst/18/3/4", "spray/12/3/3"])
def test_a_huddle_has_more_to_fear_from_an_area_than_a_wide_line(power):
    huddle, line = ([(19, 20 + apart * n) for n in (-1, 0, 1)] for apart in (1.1, 6))
    assert threat(power, *huddle) > 1.4 * threat(power, *line) > 0


def test_there_is_nothing_to_fear_from_a_power_that_is_too_short_or_too_dear():
    assert threat("blast/12/3", (20, 20)) > 0
    assert threat("blast/12/3", (30, 20)) == threat("blast/12/3", (20, 20), points=1) == 0


def test_guns_that_outrange_the_monster_back_off_as_they_fire():
    table = tanks_against("pulse/9/3", (19, 19), (19, 20.1), (19, 21.2))
    situation, gaps = Situation(table.world.copy(), table.decision, 0), []
    for script, widely in ((rate_red_alert, False), (SEARCHES["red-alert"].own_script, True)):
        plans = ranked(script, situation, widely=widely)[0].choice.value
        assert all(errand.target for plan in plans for errand in plan.errands)
        gaps.append(min(gap(foresee(table.world, plans), table.models[-1], it) for it in table.models[:-1]))
    assert gaps[1] > 17 > gaps[0]  # its move and its range


def test_a_force_with_few_cp_can_bring_fewer_guns_to_bear():
    fires = []
    for points in (0, 1, 2):
        table = Table(model("cinderback", 2), model(TANK, 20, 10), model(TANK, 20, 30))
        table.world.put(table.forces[1], Pool(points))
        table.world.change(TABLE, Round, order=(table.models[0], table.forces[1]))
        fires.append(Barrage(table.world, table.models[0], 0.6).at(table.world))
    assert fires == pytest.approx([0, fires[1], 2 * fires[1]])
    assert fires[1] > 0
