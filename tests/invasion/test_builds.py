"""What may be built, and reading it from a sheet's [invasion] table."""

import tomllib

import pytest

from game.engine.dice import Dice
from game.errors import InputError
from game.rules.hooks import Bought
from game.rules.invasion.book import INVASION
from game.rules.invasion.builds import faults, random_build, warnings
from game.rules.invasion.careers import LEVEL, Advance, Career
from game.rules.invasion.hooks import POWERS
from tests.invasion.table import Table, build, monster, rule

CLASSES = [
    pytest.param("mecha", marks=rule("INV-class-mecha")),
    pytest.param("lost-world", marks=rule("INV-class-lost-world")),
    pytest.param("animal-mutation", marks=rule("INV-class-animal-mutation")),
    pytest.param("interstellar-alien", marks=rule("INV-class-interstellar-alien")),
    pytest.param("deity-guardian", marks=rule("INV-class-deity-guardian")),
    pytest.param("flora", marks=rule("INV-class-flora")),
    pytest.param("rogue-anomaly", marks=rule("INV-class-rogue-anomaly")),
]
POWERS_BY_CAP = {
    1: "enhanced-brawl flying swimming tunneling monster-vision immunity superb-eyesight killer-instinct",
    2: "fast-learner",
    3: "regeneration fast-healer leech memory-decay suction-cups",
    4: "extra-head armor toxic-cloud leaping cunning speed-burst "
    "defense-ability chameleon-skin slime-coating",
    5: "blast-attack force-field",
    7: "teleport",
}
SCORES = {"stomp": 2, "blast": 3, "brawl": 3, "roar": 1, "power-roll": 4}
GRAVOK = build(
    "2/3/3/1", "blast-attack 3 nuclear", "enhanced-brawl bite", "armor", power_roll=4, kind="lost-world"
)


def read(text):
    return INVASION.read_build(tomllib.loads(text))


@rule("INV-stat-tough", "INV-stat-hits", "INV-build-no-blast")
@pytest.mark.parametrize(
    ("scores", "state"), [("2/3/3/1", (7, 20)), ("4/N/4/3", (5, 17)), ("1/4/4/0", (9, 25))]
)
def test_tough_and_hits_follow_from_the_scores(scores, state):
    table = Table(monster(scores, x=10), monster(x=20))
    assert (faults(build(scores)), table.state(table.a)) == ([], state)


@rule("INV-build-points", "INV-build-no-blast")
@pytest.mark.parametrize(
    ("scores", "fault"),
    [
        ("0/4/4/1", "STOMP must be from 1 to 4, not 0."),
        ("1/5/1/1", "BLAST must be from 0 to 4, not 5."),
        ("4/0/4/3", "The scores add up to 11, and only 9 points are allowed."),
        ("2/3/3/2", "The scores add up to 10, and only 9 points are allowed."),
        ("4/N/4/4", "The scores add up to 12, and only 11 points are allowed."),
    ],
)
def test_illegal_scores(scores, fault):
    assert faults(build(scores)) == [fault]


@rule("INV-build-no-blast")
def test_no_blast_means_no_blast_attack():
    assert "N/A" in faults(build("4/N/4/3", "blast-attack 1 ice"))[0]


@rule("INV-build-power-points")
def test_each_level_costs_a_point_of_roar_plus_the_die():
    assert (GRAVOK.power_points, faults(GRAVOK)) == (5, [])
    assert "cost 6" in faults(build("2/3/3/1", "armor 4", "leech 2", power_roll=4))[0]
    assert "from 1 to 6" in faults(build(power_roll=7))[0]


@rule("INV-build-power-points")
def test_each_power_has_its_cap():
    caps = {name: cap for cap, names in POWERS_BY_CAP.items() for name in names.split()}
    assert {name: power.levels for name, power in POWERS.items()} == caps
    assert "levels 1 to 4" in faults(build("2/3/3/1", "armor 5"))[0]


@rule("INV-build-power-points", "INV-options")
@pytest.mark.parametrize(
    ("reading", "powers"), [("rolled", ["Armor 4", "Leech 2", "Flying"]), ("fixed", ["Armor 4", "Leech 1"])]
)
def test_fixed_power_points_drop_what_a_lucky_roll_paid_for(reading, powers):
    table = Table(
        monster("2/3/3/1", "armor 4", "leech 2", "flying", x=10), monster(x=20), power_points=reading
    )
    assert [tag.label for tag in table.card(table.a).powers] == powers


@rule("INV-build-unique-powers", "INV-power-killer-instinct")
@pytest.mark.parametrize(
    ("powers", "legal"),
    [
        (["armor"] * 2, False),
        (["blast-attack ice"] * 7, True),
        ([f"enhanced-brawl {kind}" for kind in ("bite", "kick", "claws")], True),
        ([f"enhanced-brawl {kind}" for kind in ("bite", "kick", "claws", "stomp")], False),
        (["enhanced-brawl bite"] * 2, False),
        (["immunity ice", "immunity lava"], True),
        (["immunity ice", "immunity lava", "immunity wind"], False),
        (["immunity ice"] * 2, False),
        (["immunity"], False),
        (["killer-instinct brawl flora"], True),
        (["killer-instinct brawl rogue-anomaly"], False),
    ],
)
def test_which_powers_go_together(powers, legal):
    assert (not faults(build("2/3/3/1", *powers))) is legal


@rule("INV-class-choice")
@pytest.mark.parametrize("kind", CLASSES)
def test_a_class_matters_only_to_killer_instinct(kind):
    assert INVASION.read_build({**SCORES, "class": kind}).kind == kind
    hunter = monster("2/3/3/1", f"killer-instinct brawl {kind}", x=10)
    table = Table(
        hunter, monster(x=13, kind=kind), monster(x=7, kind="mecha" if kind == "flora" else "flora")
    )
    assert (table.dice("bite", table.b), table.dice("bite", table.c)) == (6, 5)
    assert table.card(table.b) == table.card(table.c)


@rule("INV-class-choice", "INV-class-rogue-anomaly")
def test_the_class_is_one_of_seven_and_has_a_default():
    assert INVASION.read_build(SCORES).kind == "rogue-anomaly"
    assert faults(build(kind="wizard")) == ["There is no class called 'wizard'."]


@rule("INV-build-points", "INV-build-power-points")
def test_what_is_legal_but_useless_draws_a_warning():
    assert warnings(GRAVOK) == []
    found = " ".join(warnings(build("1/3/3/1", "force-field", "flying")))
    for words in ("1 ability point is", "5 power points are", "cannot shoot", "2 MP", "STOMP 2"):
        assert words in found


def test_random_builds_are_legal_use_every_power_and_survive_a_sheet():
    builds = [random_build(Dice(seed)) for seed in range(100)]
    assert {bought.id for each in builds for bought in each.powers} == set(POWERS)
    for each in builds:
        assert (each.ability_points_left, each.power_points_left) == (0, 0)
        assert INVASION.read_build(INVASION.write_build(each)) == each


def test_a_career_survives_a_sheet():
    advances = (Advance("hits"), Advance("killer-instinct", "brawl", "flora"), Advance(LEVEL, power=1))
    veteran = build("4/N/4/3", "armor", career=Career(3, 48, 1, 9, 5, advances, ("stomp", "tough")))
    assert INVASION.read_build(INVASION.write_build(veteran)) == veteran


def test_a_sheet_as_people_type_it_reads_like_a_clean_one():
    typed = """
    Class = "Lost World"
    STOMP = "2"
    blast = 3.0
    Brawl = " 3 "
    roar = 1
    power_roll = 4
    powers = [
      { ID = "Blast_Attack", level = "3", type = "NUCLEAR" },
      { id = "enhanced brawl", type = "Bite" },
      "armor",
    ]
    """
    assert read(typed) == GRAVOK
    assert INVASION.read_build({**SCORES, "blast": "n/a"}).scores.blast is None
    tail = {"id": "enhanced-brawl", "type": "Tail Whip"}
    assert INVASION.read_build({**SCORES, "powers": [tail]}).powers == (
        Bought("enhanced-brawl", 1, "tail-whip"),
    )


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"stomp": None}, "The key 'stomp' is missing"),
        ({"stmop": 2}, "Did you mean 'stomp'"),
        ({"STOMP": 2}, "Stomp is given twice"),
        ({"brawl": 2.5}, "brawl must be a whole number, not 2.5"),
        ({"brawl": True}, "brawl must be a whole number, not true"),
        ({"brawl": float("nan")}, "brawl must be a whole number"),
        ({"brawl": "N/A"}, "brawl must be a whole number"),
        ({"brawl": -1}, "BRAWL must be from 0 to 4, not -1"),
        ({"class": 3}, "class must be a name"),
        ({"powers": "armor"}, "must be a list"),
        ({"powers": [3]}, "In power 1: expected a table"),
        ({"powers": ["armor", "armour"]}, "In power 2: .* Did you mean 'armor'"),
        ({"powers": [{"id": "armor", "level": 0}]}, "cannot be level 0"),
        ({"powers": [{"id": "armor", "type": "ice"}]}, "leave type out"),
        ({"powers": ["blast-attack"]}, "BLAST Attack needs a type"),
        ({"powers": ["x"] * 1001}, "1001 powers, and a sheet may list at most 1000"),
        ({"powers": ["x"] * 12}, r"In power 10: [^(]*\(2 more not shown"),
        ({"career": {"mp": -1}}, "mp cannot be negative"),
        ({"career": {"wins": 1}}, "1 wins from only 0"),
        ({"career": {"scars": ["stomp"] * 2}}, "takes STOMP to 0"),
        ({"career": {"advances": [{"id": "level", "power": 1}, "armor"]}}, "power number 1"),
    ],
)
def test_a_bad_sheet_is_refused_with_its_key_and_cause(change, words):
    section = {key: value for key, value in {**SCORES, **change}.items() if value is not None}
    with pytest.raises(InputError, match=words):
        INVASION.read_build(section)
