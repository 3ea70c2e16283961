import pytest

from game.engine.dice import Dice
from game.errors import InputError
from game.rules.escape.armies import FOR_SALE, KINDS, Army
from game.rules.escape.book import ESCAPE
from game.rules.escape.builds import POWERS, Build
from game.rules.looks import Look
from game.rules.odds import mean
from game.rules.rulebook import USUAL, Billing, Sheet
from tests.escape.table import build
from tests.tabletop import rule

BRAWL = Billing("free-for-all")


@rule("ESC-core-attributes", "ESC-core-derived")
@pytest.mark.parametrize(
    ("sample", "scores"),
    [
        ("ESC-core-sample-kilnback", (12, 7, 64, 6)),
        ("ESC-core-sample-crag-baron", (13, 5, 61, 7)),
        ("ESC-core-sample-vesperine", (13, 5, 61, 6)),
        ("ESC-core-sample-old-bulwark", (12, 7, 62, 5)),
        ("ESC-core-sample-sickleshank", (12, 7, 64, 8)),
        ("ESC-core-sample-siltmother", (12, 6, 62, 6)),
    ],
)
def test_each_sample_costs_thirty_and_has_its_scores(sample, scores):
    it = build(sample.removeprefix("ESC-core-sample-"))
    assert (it.points, it.evade, it.toughness, it.life, it.move) == (30, *scores)


@rule("ESC-core-ladder", "ESC-core-pool")
def test_the_ladder_the_pool_and_the_prices():
    assert [Build(score, 1, 1, 1).points - 3 for score in range(1, 11)] == [1, 2, 3, 4, 6, 8, 10, 13, 16, 19]
    prices = {
        "blast:7": 10,
        "entangle:5": 6,
        "armor:2": 4,
        "natural-weapon:2": 4,
        "extra-attack": 6,
        "speed:3": 3,
        "regeneration:3": 6,
        "flying:6": 6,
        "leaping:5": 5,
        "swimming:4": 4,
        "tunneling:6": 6,
        "teleport:6": 6,
        "immunity:fire": 1,
        "all-round-sense": 3,
        "acid-blood": 5,
        "clinging": 1,
        "cocoon": 5,
        "defensive-adaptation:9": 18,
        "food-source": 3,
        "incorporeal": 5,
        "psychic-link": 5,
    }
    assert {power: build(f"1/1/1/1 {power}").points - 4 for power in prices} == prices
    big = build("kilnback speed:1")
    assert "ESC-core-pool" in ESCAPE.faults(big, BRAWL)[0]
    assert ESCAPE.faults(big, Billing(options={"points": "45"})) == []


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ({"mind": 0}, "ESC-core-ladder"),
        ({"powers": ["blast"]}, "level from 2 to 7"),
        ({"powers": [{"id": "flying", "level": 7}]}, "ESC-core-flying"),
        ({"powers": ["cocoon", "cocoon"]}, "only once"),
        ({"powers": ["immunity"]}, "needs a type"),
        ({"powers": [{"id": "armor", "fiery": True}]}, "only a Blast"),
        ({"powers": ["acid blod"]}, "Did you mean 'acid-blood'"),
    ],
)
def test_an_illegal_monster_is_refused_with_the_cause(more, cause):
    with pytest.raises(InputError, match=cause):
        ESCAPE.read_build({"strength": 3, "reflexes": 3, "health": 3, "mind": 3, **more})


@rule("ESC-army-pool", "ESC-army-limits", "ESC-army-fifties")
def test_an_armys_limits():
    def faults(billing=BRAWL, **units):
        return " ".join(
            ESCAPE.faults(Army({kind.replace("_", "-"): n for kind, n in units.items()}), billing)
        )

    assert faults(missile_strike=2) == faults(missile_strike=1, bombing_raid=2) == faults(battle_tank=5) == ""
    assert "ESC-army-limits" in faults(missile_strike=2, bombing_raid=1)
    assert "at most 2 scientists" in faults(scientist=3)
    assert "ESC-army-pool" in faults(battle_tank=5, truck=1)
    assert "ESC-army-fifties" in faults(Billing("free-for-all", {"fifties": "on"}), ifv=1)
    with pytest.raises(InputError, match="exactly one HQ"):
        ESCAPE.read_build({"units": [{"id": "hq", "count": 2}]})


SOLDIERS = "close-assault crowd-control personnel"


@pytest.mark.parametrize(
    ("entry", "numbers", "weapon", "traits", "speeds"),
    [
        ("ESC-unit-hq", (0, 0, 13, 2, 5, 3), ("", 0), "crowd-control personnel targeting", (0, 0)),
        ("ESC-unit-apc", (2, 3, 13, 6, 3, 6), ("firepower", 1), "transport", (0, 0)),
        ("ESC-unit-attack-helicopter", (7, 5, 15, 5, 4, 0), ("firepower", 3), "targeting", (12, 0)),
        ("ESC-unit-bombing-raid", (3, 2, 0, 0, 0, 0), ("bombardment", 5), "", (0, 0)),
        ("ESC-unit-missile-strike", (4, 5, 0, 0, 0, 0), ("bombardment", 4), "", (0, 0)),
        ("ESC-unit-infantry", (2, 4, 14, 1, 3, 3), ("firepower", 1), SOLDIERS, (0, 0)),
        ("ESC-unit-ifv", (3, 3, 13, 8, 4, 6), ("firepower", 2), "transport", (0, 0)),
        ("ESC-unit-battle-tank", (6, 4, 13, 13, 4, 6), ("firepower", 3), "", (0, 0)),
        ("ESC-unit-medium-tank", (4, 3, 13, 11, 4, 5), ("firepower", 2), "", (0, 0)),
        ("ESC-unit-mobile-artillery", (6, 3, 12, 9, 3, 5), ("bombardment", 3), "", (0, 0)),
        ("ESC-unit-patrol-boat", (5, 3, 11, 8, 4, 0), ("firepower", 2), "transport", (0, 4)),
        ("ESC-unit-special-forces", (3, 6, 15, 2, 5, 3), ("firepower", 1), f"{SOLDIERS} targeting", (0, 0)),
        ("ESC-unit-towed-artillery", (4, 3, 10, 2, 3, 0), ("bombardment", 3), "personnel", (0, 0)),
        ("ESC-unit-transport-helicopter", (3, 0, 14, 3, 2, 0), ("", 0), "transport", (12, 0)),
        ("ESC-unit-truck", (1, 0, 12, 1, 2, 7), ("", 0), "transport", (0, 0)),
        ("ESC-unit-flying-tank", (16, 5, 14, 10, 5, 10), ("firepower", 4), "", (12, 0)),
        ("ESC-unit-jetpack-troopers", (6, 4, 15, 3, 5, 2), ("firepower", 2), SOLDIERS, (8, 0)),
        ("ESC-unit-laser-cannon", (8, 5, 12, 10, 4, 4), ("blast", 5), "", (0, 0)),
        ("ESC-unit-scientist", (6, 4, 14, 0, 5, 3), ("", 0), "personnel", (0, 0)),
        ("ESC-civilian-crowd", (0, 0, 10, 0, 2, 3), ("", 0), "personnel", (0, 0)),
        ("ESC-civilian-police", (0, 2, 12, 1, 3, 7), ("firepower", 1), "crowd-control personnel", (0, 0)),
        ("ESC-civilian-firefighters", (0, 0, 11, 2, 3, 6), ("", 0), "", (0, 0)),
        ("ESC-civilian-idol", (0, 0, 13, 0, 3, 3), ("", 0), "personnel", (0, 0)),
    ],
)
def test_each_unit_has_the_expansions_numbers(entry, numbers, weapon, traits, speeds):
    it = KINDS[entry.split("-", 2)[2]]
    assert (it.cost, it.attack, it.evade, it.toughness, it.morale, it.move) == numbers
    assert ((it.weapon, it.dice), " ".join(it.traits), (it.flying, it.swimming)) == (weapon, traits, speeds)


def test_the_odds_command():
    kilnback, baron = (Sheet(name, Look(), {"escape": build(name)}) for name in ("kilnback", "crag-baron"))
    assert mean(ESCAPE.odds(baron, kilnback, "strike", 3, None)) == pytest.approx(196 / 216 * 17.5)
    assert ESCAPE.odds(kilnback, baron, "blast", 8, None)[0] == pytest.approx(81 / 216 + 135 / 216 / 6**5)
    with pytest.raises(InputError, match="Out of reach"):
        ESCAPE.odds(kilnback, baron, "strike", 3.1, None)


def test_random_builds_draw_on_every_power_and_unit():
    dice = Dice(1)
    assert {each.id for _ in range(150) for each in ESCAPE.random_build(dice, USUAL).powers} == set(POWERS)
    assert {kind for _ in range(40) for kind in ESCAPE.random_force(dice, BRAWL).units} == set(FOR_SALE)
