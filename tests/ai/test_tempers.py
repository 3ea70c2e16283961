"""The weights that `hard` plays by, and the tool that tunes them."""

import numpy as np
import pytest
from msgspec import structs

from game.ai.level.temper import USUAL
from game.ai.players import SEARCHES
from game.ai.tempers import tuned
from tools.scoring import score
from tools.temper import place_of, temper_at

USUALS = {**{game: search.usual for game, search in SEARCHES.items()}, "level": USUAL}


@pytest.mark.parametrize("game", USUALS)
def test_tuning_goes_on_from_the_stored_temper(game):
    usual, temper = USUALS[game], tuned(USUALS[game], game)
    assert temper != usual
    again = temper_at(usual, place_of(usual, temper))
    assert structs.astuple(again) == pytest.approx(structs.astuple(temper))


def test_a_monster_that_will_not_fight_scores_worse():
    usual = USUALS["invasion"]
    limp = structs.replace(usual, dread=500.0, eagerness=-1.0, patience=1.0)
    margins = [np.mean([score("invasion", seed, it).margin for seed in range(4)]) for it in (usual, limp)]
    assert margins[0] > margins[1]
