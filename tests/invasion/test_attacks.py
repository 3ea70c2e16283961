import pytest

from game.rules.cast import Tally, on_table
from game.rules.events import Damaged
from game.rules.invasion.components import Prone, Protection
from game.rules.invasion.damage import sturdy
from tests.invasion.table import Table, monster, rule, to, tower


def gunner(inches, *powers, target="2/2/2/2", charges=1, **options):
    table = Table(
        monster("2/3/3/1", "blast-attack 4 laser", *powers, x=2), monster(target, x=2 + inches), **options
    )
    for _ in range(charges):
        table.start(table.a)
    return table


@rule("INV-blast-range")
@pytest.mark.parametrize(
    ("inches", "dice"),
    [(2.49, 6), (2.5, 5), (4, 5), (5.49, 5), (5.5, 4), (8, 4), (10.4, 4), (11, 3), (15, 3), (16, 2)],
)
def test_range_bands(inches, dice):
    table = gunner(inches)
    assert table.dice("blast-0", table.b) == dice


@rule("INV-blast-versus-stomp")
@pytest.mark.parametrize(("target", "dice"), [("3/2/2/2", 4), ("4/2/2/1", 2)])
def test_quick_targets_are_harder_to_blast(target, dice):
    table = gunner(8, target=target)
    assert table.dice("blast-0", table.b) == dice


@rule("INV-power-superb-eyesight")
@pytest.mark.parametrize(("inches", "dice"), [(2, 6), (4, 6), (16, 3)])
def test_superb_eyesight_uses_the_next_nearer_band(inches, dice):
    table = gunner(inches, "superb-eyesight")
    assert table.dice("blast-0", table.b) == dice


@rule("INV-blast-damage", "INV-blast-fire", "INV-options")
@pytest.mark.parametrize(
    ("reading", "total"), [("charges_plus_successes", 4), ("charges", 2), ("level_plus_successes", 6)]
)
def test_blast_damage(reading, total):
    table = gunner(8, charges=2, blast_damage=reading)
    table.act("blast-0", table.b, [1, 3, 4, 6])
    assert table.shown(Damaged)[0].total == total


@rule("INV-blast-fire", "INV-attack-miss")
def test_a_miss_spends_the_charges_and_does_nothing():
    table = gunner(8, charges=2)
    table.act("blast-0", table.b, [4, 5, 6, 6])
    table.hand_to(table.a)
    assert table.state(table.b) == (5, 15)
    assert "no charge" in table.refusal("blast-0", table.b)


@rule("INV-blast-charge", "INV-power-blast-attack")
def test_one_blast_gains_one_charge_a_turn_up_to_its_level():
    table = Table(monster("2/3/3/1", "blast-attack 1 fire", "blast-attack 2 ice", x=5), monster(x=15))
    table.start(table.a, choices=["charge-0"])
    assert [tag.label for tag in table.card(table.a).statuses] == ["Fire 1/1"]
    for _ in range(3):
        table.start(table.a)
    assert [tag.label for tag in table.card(table.a).statuses] == ["Fire 1/1", "Ice 2/2"]


@rule("INV-stat-blast")
def test_without_the_power_there_is_no_ranged_attack():
    assert "no ranged attack" in Table(monster(x=5), monster(x=15)).refusal("blast")


@rule("INV-blast-sight")
@pytest.mark.parametrize(("height", "blocked"), [(5, False), (6, True)])
def test_only_tall_buildings_block_sight(height, blocked):
    table = gunner(8, buildings=[tower(5, height)])
    assert ("No line of sight" in table.refusal("blast-0", table.b)) is blocked
    assert table.refusal("blast-0", table.buildings[0]) == ""


@rule("INV-option-coverage", "INV-options")
@pytest.mark.parametrize(("height", "dice"), [(2, 4), (3, 3), (4, 3), (5, 2)])
def test_cover_takes_dice_only_when_switched_on(height, dice):
    for coverage, expected in (("on", dice), ("off", 4)):
        table = gunner(8, buildings=[tower(5, height)], coverage=coverage)
        assert table.dice("blast-0", table.b) == expected


@rule("INV-brawl-claws", "INV-brawl-tail-whip", "INV-brawl-bite", "INV-brawl-kick")
@pytest.mark.parametrize(("kind", "dice"), [("claws", 4), ("tail-whip", 4), ("bite", 5), ("kick", 5)])
def test_each_strike_has_its_dice(kind, dice):
    table = Table(monster(x=10), monster(x=14))
    assert table.dice(kind, table.b) == dice


@rule("INV-brawl-strike", "INV-stat-brawl")
def test_a_strike_reaches_two_inches_and_deals_its_successes():
    table = Table(monster(x=10), monster(x=14, tough=1), monster(x=5.9))
    assert "Too far" in table.refusal("bite", table.c)
    table.act("bite", table.b, [1, 2, 3, 4, 5])
    assert table.state(table.b) == (0, 18)


@rule("INV-brawl-stomp", "INV-attack-mods")
def test_only_the_prone_can_be_stomped():
    table = Table(monster(x=10), monster(x=14))
    assert "prone" in table.refusal("stomp", table.b)
    table.world.put(table.b, Prone())
    assert (table.refusal("stomp", table.b), table.dice("stomp", table.b)) == ("", 6)


@rule("INV-attack-targets")
def test_friends_cannot_be_attacked_nor_buildings_grabbed():
    monsters = monster(x=10, team=0), monster(x=7, team=0), monster(x=10, y=23, team=1)
    table = Table(*monsters, buildings=[tower(12, 3)])
    assert table.refusal("bite", table.b)
    assert table.refusal("bite", table.buildings[0]) == ""
    assert table.refusal("grab", table.buildings[0]) == "A building cannot be grabbed"


@rule("INV-damage-absorbed", "INV-damage-through", "INV-damage-wear", "INV-power-armor")
@pytest.mark.parametrize(("total", "armor", "left"), [(0, 1, (5, 17)), (6, 0, (5, 17)), (8, 0, (4, 15))])
def test_armor_wears_before_tough(total, armor, left):
    table = Table(monster("2/3/3/1", "armor", x=10, tough=5, hits=17), monster(x=20))
    table.hit(table.a, total)
    assert (table.world.get(table.a, Protection).layers[0].current, table.state(table.a)) == (armor, left)


@rule("INV-damage-wear")
def test_tough_never_goes_below_zero():
    table = Table(monster(x=10, tough=1, hits=9), monster(x=20))
    table.hit(table.a, 2)
    assert table.state(table.a) == (0, 8)


@rule("INV-damage-bleeding", "INV-options")
@pytest.mark.parametrize(("bleeding", "tokens", "hits"), [("on", 2, 9), ("off", 0, 10)])
def test_big_wounds_bleed(bleeding, tokens, hits):
    table = Table(monster(x=10, tough=2), monster(x=20), bleeding=bleeding)
    table.hit(table.a, 12)
    table.start(table.a)
    assert (table.state(table.a), table.tokens(table.a)) == ((0, hits), tokens)


@rule("INV-damage-defeat", "INV-mp-credit")
def test_a_monster_with_no_hits_leaves_the_table():
    table = Table(monster(x=10), monster(x=13, tough=0, hits=2))
    table.act("bite", table.b, [1, 1, 6, 6, 6])
    assert not on_table(table.world, table.b)
    assert table.world.get(table.a, Tally).defeats == (table.b,)


@rule("INV-building-sturdy")
def test_sturdy_follows_height():
    table = Table(monster(x=2, y=2), monster(x=6, y=2), buildings=[tower(3 * n, n) for n in range(1, 13)])
    assert [sturdy(table.world, lot) for lot in table.buildings] == [1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 6]


@rule("INV-building-destroy", "INV-attack-mods")
def test_only_one_blow_above_sturdy_flattens_a_building():
    table = Table(monster(x=10), monster(x=30), buildings=[tower(12, 7)])
    for _ in range(2):
        table.act("kick", table.buildings[0], [1, 1, 2, 3, 5, 6])
        table.hand_to(table.a)
    assert table.stands(table.buildings[0])
    table.act("kick", table.buildings[0], [1, 1, 2, 3, 3, 6])
    assert (table.refusal("walk", to(13)), table.refusal("walk", to(13.1))) == ("", "That is too far")


@rule(
    "INV-attack-wind-blast", "INV-collision-monster", "INV-knock-back", "INV-knock-down", "INV-power-flying"
)
def test_a_wind_blast_throws_one_monster_into_another():
    table = Table(
        monster("2/3/3/1", "flying", x=10), monster("2/2/2/2", x=13), monster(x=18, tough=6, hits=18)
    )
    table.act("wind-blast", table.b, [1, 3, 5, 2, 5, 3, 5])
    assert (table.state(table.b), table.tokens(table.b), table.x(table.b)) == ((2, 5), 2, 16)
    assert (table.state(table.c), table.x(table.c)) == ((4, 16), 18)
    assert (table.has(table.b, Prone), table.has(table.c, Prone)) == (True, False)


@rule("INV-knock-back")
def test_the_edge_of_the_table_stops_a_slide_harmlessly():
    table = Table(monster("2/3/3/1", "flying", x=34), monster("2/2/2/2", x=37))
    table.act("wind-blast", table.b, [1, 3, 5, 1, 6])
    assert (table.x(table.b), table.state(table.b), table.has(table.b, Prone)) == (39, (4, 15), False)
