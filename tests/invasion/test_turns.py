from collections import Counter
from itertools import product

import pytest

from game.engine.match import Outcome
from game.engine.world import TABLE
from game.field.clearance import Clearance
from game.field.figures import Body, Buried, position
from game.field.geometry import Point
from game.rules.cast import Round
from game.rules.events import Charged, Damaged, Drained, Rolled
from game.rules.invasion.book import INVASION
from game.rules.invasion.checks import Check, roll_check
from game.rules.invasion.components import Below, Blood, Cowed, Guarding, Prone, Turn, Winded
from game.rules.invasion.military import military_strike
from game.rules.invasion.order import roll_for_order
from game.rules.odds import Modifier, at_least
from tests.invasion.table import ARMY_MISSES, Table, monster, rule, to, tower

ONE_MORE = Modifier("INV-check-mods", "Help", 1)
ONE_FEWER = Modifier("INV-check-mods", "Hindrance", -1)


def duel(*powers, **options):
    return Table(monster("2/3/3/1", *powers, x=10), monster(x=13), **options)


@rule("INV-check-roll", "INV-check-mods")
@pytest.mark.parametrize(
    ("score", "modifiers", "faces", "successes"),
    [(3, (), [5, 3, 6], 1), (4, (), [5, 5, 6, 4], 1), (3, (ONE_MORE,), [4, 4, 5, 6], 0)],
)
def test_a_check_counts_dice_at_or_under_the_score(score, modifiers, faces, successes):
    table = duel()
    check = Check(table.a, "Check", "INV-check-roll", score, modifiers)
    assert table.play(roll_check(table.world, check), faces) == successes


@rule("INV-check-roll")
def test_the_chance_of_passing_a_check():
    def passing(*modifiers):
        return [at_least(Check(1, "", "", score, modifiers).chances, 1) for score in (1, 2, 3, 4)]

    assert passing() == pytest.approx([1 / 6, 5 / 9, 7 / 8, 80 / 81])
    assert passing(ONE_FEWER) == pytest.approx([0, 1 / 3, 3 / 4, 26 / 27])


@rule("INV-build-zero")
def test_an_ability_at_zero_cannot_be_used_and_fails_when_forced():
    table = Table(monster("4/4/0/0", x=10, hits=1), monster(x=13))
    assert table.refusal("bite", table.b) == "BRAWL is 0"
    assert table.refusal("heal") == "ROAR is 0"
    table.hand_to(table.b)
    table.act("grab", table.a, [1, 6, 6], then=[("restrain", table.a)])
    assert [rolled.faces for rolled in table.shown(Rolled)] == [(1, 6, 6), ()]


@rule("INV-setup")
def test_monsters_start_fresh_on_the_start_points():
    table = duel("armor 2", "blast-attack 2 fire")
    assert (table.x(table.a), table.x(table.b), table.world.get(table.a, Body).radius) == (10, 13, 1)
    card = table.card(table.a)
    assert [gauge.value for gauge in (card.health, *card.defences)] == [20, 7, 2]
    assert "no charge" in table.refusal("blast-1", table.b)


@rule("INV-free-spot")
def test_the_nearest_free_spot_is_the_closest_where_the_base_fits():
    table = Table(monster(x=10), monster(x=10))
    assert position(table.world, table.b) == pytest.approx((12, 20))
    assert Clearance.of(table.world, table.b).nearest_free_spot(Point(30, 5)) == Point(30, 5)


@rule("INV-turn-order", "INV-power-cunning", "INV-power-extra-head")
def test_monsters_that_tie_for_order_roll_again_among_themselves():
    table = Table(
        monster("2/2/2/2", "extra-head", x=5), monster("3/2/2/2", "cunning 2", x=10), monster("4/2/2/1", x=15)
    )
    table.world.put(table.b, Winded())
    order = table.play(roll_for_order(table.world, table.figures), [3, 4, 4, 1, 3])
    assert [rolled.result for rolled in table.shown(Rolled)] == [7, 7, 8, 5, 6]
    assert order == [table.c, table.b, table.a]


@rule("INV-turn-order")
def test_order_is_rolled_again_each_round():
    table, turn = duel(), [*ARMY_MISSES]
    table.world.remove(TABLE, Turn)
    table.beats(8, [6, 1, *turn, *turn], ["end", "end"])
    table.beats(1, [1, 6])
    assert table.world.the(Round).number == 2
    assert table.world.the(Round).order == (table.b, table.a)


@rule("INV-turn-budget")
def test_a_turn_has_one_move_and_one_action_in_either_order():
    table = duel()
    table.act("bite", table.b, [6] * 5)
    assert "spent" in table.refusal("bite", table.b)
    table.act("walk", to(9))
    assert "spent" in table.refusal("walk", to(8))
    table.play(INVASION.beat(table.world))
    assert table.turn.over


@rule("INV-military-strike")
@pytest.mark.parametrize(("faces", "left"), [([5, 5], (2, 12)), ([2, 2], (3, 13)), ([5, 6], (4, 13))])
def test_the_army_hits_on_a_double(faces, left):
    table = Table(monster(x=10, tough=4, hits=13), monster(x=20))
    table.start(table.a, faces)
    assert table.state(table.a) == left


@rule("INV-action-guard", "INV-attack-mods")
def test_guard_takes_the_whole_turn_and_a_die_from_attackers_until_the_next():
    table = duel()
    table.act("guard")
    assert table.turn.over
    table.hand_to(table.b)
    assert table.dice("bite", table.a) == 4
    table.start(table.a)
    assert not table.has(table.a, Guarding)
    table.act("walk", to(9))
    assert table.refusal("guard")


@rule("INV-action-heal", "INV-stat-roar", "INV-power-fast-healer")
def test_healing_is_shared_among_hits_tough_and_blood():
    table = Table(monster("2/2/2/3", "fast-healer", x=10, tough=0, hits=9), monster(x=20))
    table.world.put(table.a, Blood(2))
    table.act("heal", dice=[1, 3, 3, 5], then=["mend-blood", "mend-tough", "mend-tough"])
    assert (table.state(table.a), table.tokens(table.a)) == ((2, 9), 1)
    assert "INV-power-fast-healer" in table.named


@rule("INV-action-heal")
def test_healing_stops_at_full_and_asks_nothing_when_all_can_be_mended():
    table = Table(monster("2/2/2/3", x=10, hits=14), monster(x=20))
    table.act("heal", dice=[1, 1, 1])
    assert table.state(table.a) == (5, 15)


@rule("INV-move-walk", "INV-move-second", "INV-stat-stomp", "INV-power-speed-burst")
@pytest.mark.parametrize(("powers", "second"), [((), 4), (("speed-burst 2",), 6)])
def test_a_move_is_twice_stomp_and_a_second_move_takes_the_action(powers, second):
    table = Table(monster("4/2/2/1", *powers, x=2), monster(x=30))
    assert table.refusal("walk", to(10.1)) == "That is too far"
    table.act("walk", to(10))
    assert table.inches("walk") == second
    table.act("walk", to(10 + second))
    assert (table.x(table.a), table.turn.actions) == (10 + second, 0)
    assert table.refusal("walk", to(9.5 + second))


@rule("INV-move-blocking")
def test_a_walk_may_touch_things_but_not_pass_through_them():
    table = Table(monster("4/2/2/1", x=3), monster(x=3, y=24), buildings=[tower(7, 1)])
    assert table.refusal("walk", to(10.5)) == "Something is in the way"
    assert table.refusal("walk", to(3, y=27)) == "Something is in the way"
    assert table.refusal("walk", to(0.5)) == "That leaves the table"
    table.act("walk", to(6))
    assert table.stands(table.buildings[0])


@rule("INV-move-terrain", "INV-hazard-deep-water", "INV-hazard-rubble")
@pytest.mark.parametrize(
    ("terrain", "rate"),
    [("deep", 2), ("rubble", 2), ("lava", 2), ("tar", 6), ("acid", 1), ("forest", 1), ("shallow", 1)],
)
def test_terrain_multiplies_the_cost_of_each_inch(terrain, rate):
    table = Table(monster("3/2/2/2", x=10), monster(x=30), bands={terrain: (12, 25)})
    assert table.refusal("walk", to(12 + 4 / rate)) == ""
    assert table.refusal("walk", to(12.01 + 4 / rate)) == "That is too far"


@rule("INV-building-bridge")
def test_a_bridge_is_road():
    bridge = tower(12, 1, width=6, kind="bridge")
    table = Table(monster("3/2/2/2", x=10), monster(x=30), bands={"deep": (12, 18)}, buildings=[bridge])
    assert not table.buildings
    assert table.refusal("walk", to(16)) == ""


@rule("INV-prone", "INV-prone-stand")
def test_a_prone_monster_can_do_little_and_standing_takes_all_its_moving():
    table = duel("blast-attack 1 fire", "flying")
    table.start(table.a)
    standing = table.dice("blast-0", table.b)
    table.world.put(table.a, Prone())
    for option in ("walk", "fly", "guard", "bite", "grab", "wind-blast"):
        assert table.menu[option].refusal == "Stand up first"
    assert table.dice("blast-0", table.b) == standing - 1
    table.act("stand")
    assert table.refusal("walk", to(9))
    assert table.refusal("bite", table.b) == ""


@rule("INV-move-terrain", "INV-options")
@pytest.mark.parametrize(
    ("cost", "terrain", "inches"),
    [
        ("multiplier", "rubble", 1.5),
        ("multiplier", "tar", 0.5),
        ("per_stomp", "rubble", 3),
        ("per_stomp", "tar", 1),
    ],
)
def test_terrain_slows_a_second_move(cost, terrain, inches):
    bands = {"rubble": (12, 25), terrain: (14, 25)} if terrain == "tar" else {"rubble": (12, 25)}
    table = Table(monster("3/2/2/2", x=10), monster(x=30), bands=bands, terrain_cost=cost)
    assert table.refusal("walk", to(14.01)) == "That is too far"
    table.act("walk", to(14))
    assert table.refusal("walk", to(14 + inches)) == ""
    assert table.refusal("walk", to(14.01 + inches)) == "That is too far"


@rule("INV-military-strike")
def test_the_army_deals_each_total_once_in_36():
    table, totals = Table(monster(x=10), monster(x=20)), Counter()
    for faces in product(range(1, 7), repeat=2):
        table.play(military_strike(table.world, table.a), faces)
        totals[sum(table.totals)] += 1
    assert totals == {0: 30, 1: 1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 1}


@rule("INV-turn-start")
@pytest.mark.parametrize(
    ("ground", "dice", "harms"),
    [
        ("acid", [6, 6, 6, 4], ["INV-hazard-acid", "INV-damage-bleeding"]),
        ("lava", [1], ["INV-damage-bleeding", "INV-hazard-lava"]),
    ],
)
def test_the_order_of_a_turns_first_steps(ground, dice, harms):
    table = Table(monster("2/3/3/1", "blast-attack 2 ice", x=10), monster(x=20), bands={ground: (8, 12)})
    table.world.put(table.a, Blood(2))
    table.start(table.a, [*dice, 3, 3])
    steps = [event.rule for event in table.shown(Damaged | Drained | Charged)]
    assert steps == [*harms, "INV-military-strike", "INV-blast-charge"]


@rule("INV-turn-start")
def test_surfacing_and_upkeep_come_before_the_acid():
    table = Table(monster("2/3/3/1", "chameleon-skin 2", x=10), monster(x=20), bands={"acid": (8, 12)})
    table.act("blend-hits")
    table.world.put(table.a, Below(3))
    table.world.put(table.a, Buried())
    table.start(table.a, [1, 1, 1], ["blend-hits"])
    steps = [event.rule for event in table.events]
    assert steps[1:4] == ["INV-move-surface", "INV-power-chameleon-skin", "INV-hazard-acid"]


@rule("INV-turn-end")
def test_the_order_of_a_turns_last_steps():
    table = Table(
        monster("2/3/3/1", "toxic-cloud 2", x=10),
        monster("1/2/2/2", "extra-head 2", x=13),
        bands={"tar": (12, 15)},
    )
    table.act("cloud")
    table.hand_to(table.b)
    table.world.put(table.b, Cowed(2))
    table.end([1, 6])
    steps = list(dict.fromkeys(event.rule for event in table.events))
    assert steps == ["INV-power-toxic-cloud", "INV-hazard-tar", "INV-power-extra-head-penalty"]
    assert not table.has(table.b, Cowed)


@rule("INV-round-end", "INV-power-regeneration")
def test_monsters_regenerate_and_fields_fade_before_time_is_called():
    healers = monster("2/3/3/1", "regeneration 3", "force-field 2", x=10, hits=10, mp=2)
    table = Table(healers, monster("2/3/3/1", "regeneration 3", x=20, hits=19), round_limit=2)
    table.hit(table.a, 1, ["raise-field"])
    table.go_to_round(1)
    table.end_round()
    assert (table.state(table.a), table.state(table.b)) == ((7, 13), (7, 20))
    assert (table.card(table.a).shielded, table.has(TABLE, Outcome)) == (False, False)
    table.go_to_round(2)
    table.end_round()
    assert (table.state(table.a), table.world.the(Outcome).timed_out) == ((7, 16), True)


@rule("INV-power-regeneration")
def test_the_defeated_do_not_regenerate():
    table = Table(monster("2/3/3/1", "regeneration 3", x=10, tough=0, hits=1), monster(x=20), monster(x=30))
    table.hit(table.a, 1)
    table.end_round()
    assert table.state(table.a) == (0, 0)
