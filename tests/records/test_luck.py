import pytest

from game.rules.cast import Side
from game.rules.catalogue import GAMES
from game.rules.events import Rolled
from game.rules.luck import ledgers
from game.scenes.ledger import verdict
from tests.records.matches import finished, showing_of

pytestmark = pytest.mark.rule("UX-dice-ledger")


def test_a_side_is_told_what_it_rolled_what_was_expected_and_how_rare_that_is():
    world = showing_of("invasion").referee.match.world
    first = next(iter(world.all(Side)))
    rolls = [((1, 2, 3), 3), ((1,), 1), ((6, 5), None)]
    log = [Rolled(first, "", faces, 0, need, rule="") for faces, need in rolls]
    (checks, totals), others = ledgers(world, log)[0], ledgers(world, log)[1]
    assert checks == pytest.approx((4, 4, 1.5 + 1 / 6, 1 - 1 / 48 / 2))
    assert totals == pytest.approx((2, 11, 7, 34 / 36))
    assert (verdict(checks), others) == ("this high in 1 game in 96", (None, None))


@pytest.mark.parametrize("game", GAMES)
def test_every_side_has_dice_in_every_game(game):
    referee = finished(showing_of(game)).referee
    assert all(ledger.totals for ledger in ledgers(referee.match.world, referee.log).values())
