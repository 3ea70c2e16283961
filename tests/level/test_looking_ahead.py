"""What `hard` sees coming that `normal` does not."""

import math

import pytest

from game.ai.level.chase import MOST_SQUARES, lead_over
from game.ai.level.knowledge import Knowledge
from game.ai.level.reach import NEVER, approach
from game.ai.level.replies import Wary
from game.ai.level.script import _tactician
from game.ai.level.watch import Watchful
from game.ai.players import thinkers_for
from game.rules.level.components import square_of
from game.rules.level.steps import Posture
from game.systems.ai import Situation
from tests.level.table import Table
from tests.records.matches import showing_of

pytestmark = pytest.mark.rule("UX-ai-worthy")
FROM_ABOVE = (21 - 10) / 36


def standing(sight, grid, **settings):
    table = Table(grid, **settings)
    outlook = sight(Knowledge.of(table.world, table["A"]))
    return (
        outlook,
        Posture(outlook.around, square_of(table.world, table["A"])),
        square_of(table.world, table["B"]),
    )


def test_the_steps_to_each_kind_of_blow_are_counted():
    outlook, mine, foe = standing(Watchful, "........ ........ ........ B....A.. ######.. ........")
    steps = approach(outlook.land(1).atlas, foe, mine.at)
    assert (steps.above, steps.level, steps.below, steps.bomb, steps.shove) == (4, 4, NEVER, 3, 5)


@pytest.mark.parametrize("sight", [Watchful, Wary])
@pytest.mark.parametrize(
    ("held", "gains"), [({}, [0, 0, 0, *[FROM_ABOVE] * 3]), ({"B": "m"}, [0, 0, 0, *[(26 - 6) / 36] * 3])]
)
def test_a_foe_is_feared_on_just_the_rolls_that_reach(sight, held, gains):
    outlook, mine, foe = standing(sight, "......... ......... ......... B....A... #########", held=held)
    outlook.examined = {mine}
    assert outlook.reply(foe, mine) == pytest.approx(gains, abs=0.02)


def test_only_the_exact_reply_sees_that_a_friend_blocks_a_tunnel():
    grid = "######## B..CA... ########"
    guess, mine, foe = standing(Watchful, grid, friends="C", held={"B": "m"})
    exact, mine, foe = standing(Wary, grid, friends="C", held={"B": "m"})
    assert max(guess.reply(foe, mine)) > 0
    exact.examined = {mine}
    assert max(exact.reply(foe, mine)) == 0


@pytest.mark.parametrize(("item", "feared"), [("x", True), ("m", False)])
def test_a_friend_close_by_draws_off_a_blow_but_not_a_bomb(item, feared):
    def danger(row, **settings):
        outlook, mine, _ = standing(Watchful, f"....... ....... {row} #######", held={"B": item}, **settings)
        outlook.others = {it: other._replace(waiting=False) for it, other in outlook.others.items()}
        return outlook._danger(mine)

    assert (danger("B..CA..", friends="C") == danger("B...A..")) == feared


def leads(grid, *squares):
    outlook, _, foe = standing(Watchful, grid)
    return [lead_over(outlook.land(1).atlas, foe, square) for square in squares]


def test_a_chase_goes_well_from_firm_ground_and_badly_from_over_the_brink():
    firm, brink = leads("........ ........ ........ B....A.. ######.. ........", (3, 3), (7, 1))
    assert firm > 0.1
    assert brink < -0.5


def test_nobody_leads_a_chase_in_a_tunnel():
    assert leads("######## B....A.. ########", (1, 1), (4, 1), (7, 1)) == [0, 0, 0]


@pytest.mark.parametrize(("squares", "searched"), [(40, True), (MOST_SQUARES + 4, False)])
def test_a_chase_is_not_searched_on_a_large_board(squares, searched):
    width = squares // 4
    grid = " ".join(["." * width] * 3 + ["B....A".ljust(width, "."), "#" * width])
    assert (leads(grid, (3, 3)) != [0]) == searched


def test_hard_answers_alike_when_it_has_forgotten_its_earlier_steps():
    showing, hard = showing_of("level", 3, ("human", "normal")), thinkers_for("level", ["hard"])[0]
    referee = showing.referee
    while referee.decisions < 120 and referee.match.outcome is None:
        referee.advance(math.inf)
        if decision := showing.question:
            choice = hard(Situation(referee.match.world.copy(), decision, 0))
            if referee.decisions % 3 == 0:
                _tactician.cache_clear()
                assert hard(Situation(referee.match.world.copy(), decision, 0)) == choice
            referee.decide(choice)
    assert referee.decisions > 60
