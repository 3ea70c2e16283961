import pytest
from msgspec.structs import replace

from game.engine.dice import Dice
from game.errors import InputError
from game.rules.looks import Look
from game.rules.odds import mean
from game.rules.red_alert.book import RED_ALERT
from game.rules.red_alert.designs import Beast, Build
from game.rules.red_alert.profiles import unit_profile
from game.rules.red_alert.upgrades import UPGRADES
from game.rules.rulebook import Billing, Entrant, Sheet, Terms
from game.storage.monsters import find_sheet
from tests.red_alert.table import design, gun
from tests.tabletop import rule, testville


def faults(*designs, monster=None, **options):
    return " ".join(RED_ALERT.faults(Build(monster, designs), Billing("open-battle", options)))


@rule(
    "RED-weapon-damage",
    "RED-weapon-blastgun",
    "RED-weapon-burstgun",
    "RED-weapon-pulsegun",
    "RED-weapon-spraygun",
)
def test_weapon_prices():
    prices = {
        "blast/18/2": 8,
        "burst/12/2/4": 11,
        "pulse/6/1": 6,
        "spray/9/3/2": 11,
        "blast/12/0/freezegun": 8,
        "blast/24/3/poisongun": 15,
    }
    prices |= {
        "burst/6/1/6": 9,
        "pulse/9/1/gasgun": 13,
        "spray/12/1/3/stonebuster": 16,
        "pulse/3/1/psychegun": 7,
        "spray/6/0/1/forcegun": 7,
    }
    assert {words: gun(words).price for words in prices} == prices


@rule("RED-force-points", "RED-build-budget", "RED-build-body", "RED-build-stats", "RED-build-powers")
def test_the_samples_cost_what_they_should():
    totals = {
        "home-guard": 200,
        "science-patrol": 200,
        "saucer-fleet": 198,
        "cinderback": 199,
        "old-granite": 200,
        "duskwing": 200,
    }
    assert {name: find_sheet("red-alert", name).builds["red-alert"].points for name in totals} == totals
    assert [Beast().price, Beast(toughness=7).price, Beast(guns=(gun("pulse/6/2"),)).price] == [40, 85, 56]
    assert "RED-build-budget" in faults(monster=Beast(wounds=40, toughness=7))
    assert "RED-build-stats" in faults(monster=Beast(distance=7))
    assert "RED-build-powers" in faults(monster=Beast(guns=(gun("blast/6/1"),) * 4))


@rule(
    "RED-unit-aircraft",
    "RED-unit-vehicle",
    "RED-unit-infantry",
    "RED-upgrade-super",
    "RED-upgrade-massive",
    "RED-core-stats",
)
def test_unit_stats():
    profiles = [
        unit_profile(design(words)) for words in ("aircraft", "vehicle", "infantry", "infantry super massive")
    ]
    assert [(it.price, *it.stats, it.wounds) for it in profiles] == [
        (5, 6, 4, 3, 3, 1),
        (3, 4, 3, 4, 3, 1),
        (1, 2, 3, 2, 2, 1),
        (7, 2, 4, 4, 2, 3),
    ]
    for kind, mounts in (("aircraft", 5), ("vehicle", 3), ("infantry", 1)):
        assert [bool(faults(design(kind + " blast/6/1" * count))) for count in (mounts, mounts + 1)] == [
            False,
            True,
        ]


@rule("RED-force-upgrades", "RED-force-tech-limit", "RED-tech-no-damage", "RED-force-fair", "RED-force-mixed")
@pytest.mark.parametrize(
    ("words", "count", "cause"),
    [
        ("vehicle rotors", 1, "vehicle: Rotors is only for the type aircraft (RED-force-upgrades)"),
        ("vehicle shield shield", 1, "RED-force-upgrades"),
        ("vehicle" + " close-combat" * 4, 1, "3 times"),
        ("aircraft hoist", 1, "RED-upgrade-hoist"),
        ("vehicle blast/12/1/gasgun", 1, "RED-tech-gasgun"),
        ("vehicle blast/12/0/poisongun", 1, "RED-tech-no-damage"),
        ("vehicle blast/10/1", 1, "6, 12, 18, 24"),
        ("vehicle blast/6/1/stonebuster", 6, "RED-force-tech-limit"),
        ("vehicle massive", 3, "2 Massive"),
        ("infantry", 31, "Fair Play allows 30"),
        ("aircraft blast/24/3", 12, "RED-force-points"),
    ],
)
def test_an_illegal_force_is_refused_with_the_unit_and_the_rule(words, count, cause):
    assert cause in faults(design(words, count))
    assert faults(design(words, count - 1)) == "" or count == 1


@rule("RED-force-mixed", "RED-force-fair")
def test_a_monster_and_troops_share_a_budget_and_fair_play_can_be_off():
    assert [bool(faults(design("vehicle", count), monster=Beast(wounds=40))) for count in (11, 12)] == [
        False,
        True,
    ]
    assert faults(design("infantry", 200), fair_play="off") == ""


def test_more_than_five_hundred_units_are_refused():
    horde = Entrant(Sheet("Horde", Look(), {"red-alert": Build(None, (design("infantry", 251),))}), 0)
    with pytest.raises(InputError, match="502 units in this match"):
        RED_ALERT.start(
            Terms(
                "open-battle",
                testville(),
                (horde, replace(horde, team=1)),
                {"fair_play": "off", "points": "300"},
            )
        )
    with pytest.raises(InputError, match="can hold 500"):
        RED_ALERT.read_build({"units": [{"type": "infantry", "count": 10**8}]})


def test_a_sheet_is_read_as_it_is_typed():
    typed = {"Natural_Attacks": "3", "powers": ["Long Reach", {"id": "Pulsegun", "area": 6, "damage": 2}]}
    assert RED_ALERT.read_build(typed) == Build(
        Beast(natural_attacks=3, guns=(gun("pulse/6/2"),), knacks=("reach",))
    )
    with pytest.raises(InputError, match=r"unit 1 \(Tank\).*Did you mean 'shield'"):
        RED_ALERT.read_build({"units": [{"name": "Tank", "type": "vehicle", "upgrades": ["sheild"]}]})


@rule("RED-core-hit", "RED-core-critical", "RED-core-natural-rolls")
def test_the_odds_command():
    cinderback, granite = (find_sheet("red-alert", name) for name in ("cinderback", "old-granite"))
    assert mean(RED_ALERT.odds(granite, cinderback, "strike", 3, None)) == pytest.approx(
        0.7 * 0.8 + 0.1 * 1.4
    )


def test_random_forces_draw_on_every_upgrade():
    dice = Dice(1)
    assert {
        it
        for _ in range(60)
        for unit in RED_ALERT.random_force(dice, Billing()).units
        for it in unit.upgrades
    } == set(UPGRADES)
