import pytest

from game.engine.dice import Dice
from game.engine.match import Outcome
from game.engine.world import TABLE
from game.errors import InputError
from game.rules.destroy.book import DESTROY
from game.rules.destroy.builds import Build, faults
from game.rules.destroy.dice import damage_chances, damage_of
from game.rules.destroy.purchases import POWERS
from game.rules.odds import mean
from game.rules.rulebook import USUAL, Billing
from game.storage.monsters import find_sheet
from tests.destroy.table import Table, build, monster, sheet_of, terms
from tests.tabletop import rule


@rule("DAM-build-attribute-cost", "DAM-build-budget")
def test_scores_cost_what_the_table_says_and_ten_points_is_the_limit():
    assert [Build(strength=score).points() for score in range(1, 11)] == [-4, -3, -2, -1, 0, 1, 2, 4, 7, 11]
    assert faults(build("tail", strength=10, armor=7, power=1)) == []
    assert faults(Build(strength=9, armor=8)) == ["It costs 11 points, and may cost 10 (DAM-build-budget)."]


@rule("DAM-build-powers")
def test_each_power_has_its_price():
    prices = {
        1: "blast goo scare swimming nimble stretching tail",
        2: "burrowing flight absorption camouflage force-field incredible-speed maul regeneration rubbery",
        3: "drain-life explosion teleportation blob pointy-bits",
        4: "extra-limb big-maul",
        5: "venomous",
    }
    assert {power: build(power).points() for power in POWERS} == {
        power: price for price, names in prices.items() for power in names.split()
    }
    assert [build(f"blast fire {extra}").points() for extra in (4, "armor-piercing", "continuous")] == [
        5,
        3,
        6,
    ]
    assert faults(build("blast fire", "blast fire")) == []


@rule("DAM-build-powers", "DAM-build-weakness")
@pytest.mark.parametrize(
    ("section", "cause"),
    [
        ({"weakness": ""}, "DAM-build-weakness"),
        ({"weakness": "frie"}, "Did you mean 'fire'"),
        ({"strength": 11}, "DAM-build-attribute-cost"),
        ({"strength": 10}, "DAM-build-budget"),
        ({"powers": ["tail", "tail"]}, "DAM-build-powers"),
        ({"powers": ["maul", "Big Maul"]}, "DAM-build-powers"),
        ({"powers": ["blast"]}, "DAM-power-blast"),
        ({"powers": [{"id": "blast", "type": "fire", "area": 2, "continuous": True}]}, "only one modifier"),
        ({"powers": [{"id": "goo", "area": 3}]}, "DAM-power-area-effect"),
        ({"powers": [{"id": "tail", "area": 2}]}, "DAM-power-area-effect"),
        ({"powers": [{"id": "goo", "modifier": "continuous"}]}, "DAM-power-continuous"),
        ({"powers": [{"id": "absorption", "type": "cold"}]}, "DAM-power-absorption"),
    ],
)
def test_an_illegal_sheet_is_refused_with_its_rule(section, cause):
    with pytest.raises(InputError, match=cause):
        DESTROY.read_build({"weakness": "cold", **section})


@rule("DAM-build-sample", "DAM-options")
def test_haaragh_costs_ten_points_or_twelve_at_the_strict_price():
    haaragh = find_sheet("destroy", "haaragh").builds["destroy"]
    assert haaragh == build(
        "blast fire 2", "burrowing", strength=6, armor=6, power=6, movement=6, health=6, weakness="cold"
    )
    assert haaragh.points() == 10
    with pytest.raises(InputError, match="costs 12 points"):
        DESTROY.deploy(terms(2, design=haaragh, area_cost="strict"))


@rule("DAM-options")
def test_the_balanced_preset_forbids_low_scores():
    assert DESTROY.read_options({"preset": "balanced"}) == {"pierce_floor": "half", "min_attribute": "3"}
    with pytest.raises(InputError, match="POWER must be from 3 to 10"):
        DESTROY.deploy(terms(2, design=Build(power=2), preset="balanced"))


@rule("DAM-variant-experience")
def test_a_campaign_win_is_a_build_point_up_to_fifteen():
    for campaign, wins in (("on", [1, 0]), ("off", [0, 0])):
        table = Table(monster(x=5), monster(x=15), campaign=campaign)
        table.world.put(TABLE, Outcome((0,), ""))
        assert [DESTROY.aftermath(Build(), table.world, each).build.wins for each in table.figures] == wins
    veteran = Build(strength=10, armor=8, wins=9)
    assert (veteran.budget, faults(veteran, Billing("last-monster-standing", {"campaign": "on"}))) == (15, [])
    assert "outside a campaign" in faults(veteran, Billing("last-monster-standing"))[0]
    assert faults(DESTROY.reborn(veteran)) == []


@rule("DAM-dice-damage")
def test_damage_is_the_multiple_of_the_defence():
    assert [damage_of(attack, 10) for attack in (10, 11, 19, 20, 30)] == [0, 1, 1, 2, 3]


@rule("DAM-dice-exploding", "DAM-dice-modifiers", "DAM-weakness-roll")
@pytest.mark.parametrize(
    ("roll", "chances", "average"),
    [
        ((5, 0, 5, False), (0.5212, 0.3969, 0.0697, 0.0101, 0.0017), 0.5757),
        ((7, 0, 5, False), (0.2316, 0.5328, 0.1842, 0.0401, 0.0086), 1.0707),
        ((5, 0, 7, False), (0.7960, 0.1938, 0.0097, 0.0005, 0.0000), 0.2148),
        ((5, 1, 5, False), (0.3177, 0.5253, 0.1299, 0.0221, 0.0040), 0.8730),
        ((10, 0, 5, False), (0.0460, 0.4164, 0.3448, 0.1329, 0.0415), 1.7720),
        ((10, 0, 5, True), (0.0016, 0.2330, 0.4760, 0.2085, 0.0587), 2.1660),
        ((10, -1, 5, False), (0.1952, 0.5032, 0.2212, 0.0597, 0.0151), 1.2155),
        ((5, 0, 4, False), (0.3435, 0.4577, 0.1491, 0.0364, 0.0094), 0.9245),
    ],
)
def test_exact_chances(roll, chances, average):
    found = damage_chances(*roll)
    assert [found[damage] for damage in range(5)] == pytest.approx(chances, abs=6e-5)
    assert (mean(found), sum(found.values())) == (
        pytest.approx(average, abs=6e-5),
        pytest.approx(1, abs=1e-7),
    )


def test_the_odds_command_reads_the_same_chances_and_refuses_what_cannot_be_done():
    gunner, basic = sheet_of(build("blast fire")), sheet_of(Build())
    assert DESTROY.odds(gunner, basic, "assault", 2, None) == damage_chances(5, 0, 5, False)
    assert DESTROY.odds(gunner, basic, "blast", 17, 3) == damage_chances(6, 0, 5, False)
    for attack, inches, spend, cause in (
        ("blast", 17.1, 1, "reaches 17"),
        ("blast", 5, 6, "from 1 to 5"),
        ("goo", 5, 1, "no attack"),
    ):
        with pytest.raises(InputError, match=cause):
            DESTROY.odds(gunner, basic, attack, inches, spend)


def test_random_builds_draw_on_every_power():
    dice = Dice(1)
    assert {power for _ in range(150) for power in DESTROY.random_build(dice, USUAL).owned} == set(POWERS)
