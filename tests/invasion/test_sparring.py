"""The odds that `kaiju odds` prints."""

import pytest

from game.errors import InputError
from game.rules.invasion.book import INVASION
from game.rules.invasion.careers import Career
from tests.invasion.table import build, sheet_of

GUNNER = sheet_of(build("2/3/3/1", "blast-attack 3 laser", "enhanced-brawl bite", "flying"), "Gunner")
WEAKLING = sheet_of(build("2/0/0/4"), "Weakling")  # TOUGH 1, HITS 5


@pytest.mark.parametrize(
    ("attack", "distance", "spend", "sixteenths"),
    [
        ("claws", 2, None, {0: 5, 1: 6, 2: 4, 3: 1}),
        ("Tail Whip", 4, None, {0: 5, 1: 6, 2: 4, 3: 1}),
        ("kick", 3, None, {0: 3, 1: 5, 2: 5, 3: 2.5, 4: 0.5}),
        ("bite", 3, None, {0: 0.5, 1: 5 / 6, 2: 2.5, 3: 25 / 6, 4: 25 / 6, 5: 8 / 3, 6: 1, 7: 1 / 6}),
        ("blast", 8, 2, {0: 1, 2: 4, 3: 6, 4: 4, 5: 1}),
        ("blast", 8, None, {0: 1, 3: 4, 4: 6, 5: 4, 6: 1}),
        ("blast", 16, 1, {0: 4, 1: 8, 2: 4}),
        ("wind-blast", 3, None, {0: 2, 2: 14}),
    ],
)
def test_losses_are_exact_and_not_capped_by_hits(attack, distance, spend, sixteenths):
    expected = {lost: share / 16 for lost, share in sixteenths.items()}
    assert INVASION.odds(GUNNER, WEAKLING, attack, distance, spend) == pytest.approx(expected)


def test_passive_powers_count_and_reactions_do_not():
    def against(*powers):
        target = sheet_of(build("2/0/0/4", *powers, career=Career(mp=10)))
        return INVASION.odds(GUNNER, target, "blast", 8, 2)

    assert against("force-field 5") == against()
    assert against("immunity laser", "armor") == pytest.approx({0: 15 / 16, 1: 1 / 16})


def test_the_blast_that_can_hold_the_charges_is_the_one_fired():
    twins = sheet_of(build("2/3/3/1", "blast-attack 1 ice", "blast-attack 3 laser"))
    assert INVASION.odds(twins, WEAKLING, "blast", 8, 3) == INVASION.odds(GUNNER, WEAKLING, "blast", 8, 3)


@pytest.mark.parametrize(
    ("attacker", "attack", "distance", "spend", "words"),
    [
        (GUNNER, "bit", 3, None, "Did you mean 'bite'"),
        (GUNNER, "bite", 4.1, None, "Too far"),
        (GUNNER, "bite", 3, 1, "Only a blast has charges"),
        (GUNNER, "blast", 8, 4, "no blast that fires with 4"),
        (GUNNER, "blast", 8, 0, "no blast that fires with 0"),
        (GUNNER, "blast", -1, None, "distance must be"),
        (GUNNER, "blast", float("nan"), None, "distance must be"),
        (WEAKLING, "bite", 3, None, "BRAWL is 0"),
        (WEAKLING, "blast", 8, None, "no ranged attack"),
        (WEAKLING, "wind-blast", 3, None, "has no wind-blast"),
    ],
)
def test_an_impossible_attack_is_refused_with_its_cause(attacker, attack, distance, spend, words):
    with pytest.raises(InputError, match=words):
        INVASION.odds(attacker, WEAKLING, attack, distance, spend)
