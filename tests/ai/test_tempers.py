"""The weights that `hard` plays by, and the tool that tunes them."""

import numpy as np
import pytest
from msgspec import structs

from game.ai.level.temper import USUAL
from game.ai.players import SEARCHES
from game.ai.tempers import tuned
from tools.scoring import score
from tools.temper import origin_of, place_of, temper_at

USUALS = {**{game: search.usual for game, search in SEARCHES.items()}, "level": USUAL}


@pytest.mark.parametrize("game", USUALS)
def test_tuning_goes_on_from_the_stored_temper(game):
    usual, temper = USUALS[game], tuned(USUALS[game], game)
    assert temper != usual
    again = temper_at(origin_of(game), place_of(origin_of(game), temper))
    assert structs.astuple(again) == pytest.approx(structs.astuple(temper))


def test_a_monster_that_will_not_fight_scores_worse():
    usual = USUALS["invasion"]
    limp = structs.replace(usual, dread=500.0, eagerness=-1.0, patience=1.0)
    margins = [np.mean([score("invasion", seed, it).margin for seed in range(4)]) for it in (usual, limp)]
    assert margins[0] > margins[1]


def test_a_nudge_keeps_the_sign_of_a_small_weight_that_normal_lacks():
    origin = origin_of("escape")
    nudged = temper_at(origin, -np.ones(len(origin.__struct_fields__)))
    assert USUALS["escape"].exposure == 0 < nudged.exposure < origin.exposure
