import pytest
from msgspec.structs import replace

from game.engine.dice import Dice
from game.rules.codex import codex
from game.rules.hooks import Bought
from game.rules.invasion.blueprint import blank_build, blueprint, reborn, rewarded, seasoned
from game.rules.invasion.builds import Build, faults, random_build
from game.rules.invasion.careers import Career

ICE = "BLAST Attack: Ice"
PLAIN = Build(stomp=2, blast=3, brawl=3, roar=1, power_roll=2)


def dials(build):
    shown = blueprint(build)
    powers = {f"{shelf.label}: {dial.label}": dial for shelf in shown.powers for dial in shelf.dials}
    return {**{dial.label: dial for dial in shown.scores}, **powers}


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_offered_for_sale_leaves_the_build_legal(seed):
    dice = Dice(seed)
    build = rewarded(random_build(dice), 12).build if seed % 2 else blank_build(dice)
    bought = 0
    while offers := [dial for dial in dials(build).values() if not dial.up.refusal]:
        assert not any(faults(dial.up.build) for dial in offers)
        assert {dial.rule for dial in offers} <= set(codex())
        build, bought = dice.pick(offers).up.build, bought + 1
    assert bought == 12 if seed % 2 else (build.ability_points_left, build.power_points_left) == (0, 0)


@pytest.mark.rule("UX-why-not")
def test_what_cannot_be_bought_says_why():
    assert "only 9 points" in dials(PLAIN)["STOMP"].up.refusal
    assert "N/A" in dials(replace(PLAIN, blast="N/A"))[ICE].up.refusal


def test_blast_goes_below_nothing_to_not_applicable_and_back():
    none = dials(replace(PLAIN, blast=0))["BLAST"].down.build
    assert (none.blast, blueprint(none).score_budget) == ("N/A", "5 of 11 points left")
    assert dials(none)["BLAST"].up.build.blast == 0


def test_a_power_is_bought_and_given_back_a_level_at_a_time():
    twice = dials(dials(PLAIN)[ICE].up.build)[ICE].up.build
    assert twice.powers == (Bought("blast-attack", 2, "ice"),)
    assert dials(dials(twice)[ICE].down.build)[ICE].down.build == PLAIN


@pytest.mark.rule("INV-kaiju-spend")
def test_a_veteran_only_grows_and_pays_a_kaiju_point_each_time():
    veteran = replace(PLAIN, career=Career(battles=1, kaiju_points=1))
    assert all(dial.down.refusal for dial in dials(veteran).values())
    assert blueprint(veteran).can_grow
    grown = dials(veteran)["HITS"].up.build
    assert (grown.hits, grown.career.kaiju_points) == (PLAIN.hits + 2, 0)
    assert not blueprint(grown).can_grow
    assert reborn(grown) == PLAIN


def test_a_seasoned_rival_has_had_just_so_many_legal_advances():
    rival = seasoned(PLAIN, 7)
    assert (len(rival.career.advances), rival.career.kaiju_points, faults(rival)) == (7, 0, [])
