"""What `hard` does with an army's HQ, idol and scientist."""

import math

import pytest
from msgspec.structs import replace

from game.ai.escape.worth import prizes
from game.engine.world import TABLE
from game.rules.cast import Round
from game.rules.escape.city import building_of, site
from game.rules.escape.components import Laboratory
from game.rules.escape.figures import units_called
from game.rules.escape.measure import gap, home_of
from game.rules.escape.room import put
from game.rules.events import Entered
from game.storage.lineup import stock_lineup
from game.storage.monsters import stock_sheets
from tests.escape.table import Table, fig
from tests.escape.test_foresight import choice_of
from tests.tabletop import ROW, block

pytestmark = pytest.mark.rule("UX-ai-worthy")


def deployed(army, player="hard"):
    lineup = stock_lineup(("normal", player), 0, "escape")
    seat = replace(lineup.seats[1], sheet=stock_sheets("escape")[army])
    referee, _ = replace(lineup, seats=(lineup.seats[0], seat)).start()
    while not isinstance(referee.advance(math.inf), Entered):
        pass
    return referee.match.world


def home(world, kind):
    return home_of(world, next(units_called(world, kind)))


def test_an_hq_that_spots_for_artillery_takes_a_stronger_building_than_city_hall():
    spotting, commanding = deployed("town-garrison"), deployed("iron-brigade")
    assert site(spotting, home(spotting, "hq")).toughness == 20
    assert building_of(commanding, home(commanding, "hq")).kind == "city_hall"


def test_the_idol_waits_indoors_and_apart_from_the_hq():
    world = deployed("combined-arms")
    assert None not in (home(world, "idol"), home(world, "hq"))
    assert home(world, "idol") != home(world, "hq")


@pytest.mark.parametrize(("x", "lured"), [(12, True), (2, False)])
def test_a_monster_would_wreck_the_shelter_of_an_idol_that_lures_it(x, lured):
    hall = block(20, 3, kind="city_hall")
    table = Table(fig("6/4/6/2", x), fig("idol", 21), fig("battle-tank", 36), buildings=[hall])
    assert (table.buildings[0] in prizes(table.world, table.a)) == lured


@pytest.mark.parametrize(("weapons", "meets"), [(("x-shells",), True), ((), False)])
def test_a_tank_goes_to_the_scientist_who_has_shells_for_it(weapons, meets):
    table = Table(fig("battle-tank", 16), fig("scientist", 15, ROW + 6), fig("6/4/6/2", 2))
    table.world.change(TABLE, Round, begun=1)
    table.world.change(table.b, Laboratory, weapons=weapons)
    for plan in choice_of("hard", table).value:
        if plan.group == (table.a,) and (way := plan.errands[0].way):
            put(table.world, table.a, way[-1])
    assert (gap(table.world, table.a, table.b) <= 1) == meets
