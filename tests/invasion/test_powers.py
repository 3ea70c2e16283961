import pytest

from game.rules.cast import Tally, on_table
from game.rules.events import Damaged, Defeated, Healed
from game.rules.invasion.components import Blood, Held, Protection
from tests.invasion.table import ARMY_MISSES, Table, monster, rule, to, tower

MISS = [6] * 5  # a bite at BRAWL 3


def hydra(heads, **options):
    table = Table(monster("2/3/3/1", f"extra-head {heads}", x=10, hits=5), monster(x=13), **options)
    table.start(table.a)
    return table


def is_limited_next_turn(table):
    table.end()
    table.start(table.a)
    return "quarrelling" in table.menu["heal"].refusal


def stinker(*others, level=2, **more):
    """Its cloud is out, and it is B's turn."""
    table = Table(monster("2/3/3/1", f"toxic-cloud {level}", x=10), *others, **more)
    table.act("cloud")
    table.hand_to(table.b)
    return table


def biter(*powers, target=(), hits=15):
    attacker = monster("2/2/4/1", "enhanced-brawl bite", *powers, x=10, tough=3, hits=10)
    return Table(attacker, monster("2/2/2/2", *target, x=13, tough=4, hits=hits))


@rule("INV-power-enhanced-brawl")
def test_an_enhanced_strike_adds_a_d3_only_to_its_own_hits():
    for kind, faces, totals in (
        ("bite", [1, *MISS, 3], [4]),
        ("kick", [1, *MISS], [1]),
        ("bite", [6] * 6, []),
    ):
        table = biter()
        table.act(kind, table.b, faces)
        assert table.totals == totals


@rule("INV-power-leech", "INV-power-defense-ability", "INV-damage-order")
@pytest.mark.parametrize(("d3", "mine", "theirs"), [(2, (2, 12), (2, 12)), (1, (3, 10), (2, 13))])
def test_a_blow_of_seven_feeds_a_leech_and_draws_spikes(d3, mine, theirs):
    table = biter("leech 2", target=["defense-ability 2"])
    table.act("bite", table.b, [1, 2, 3, 4, 4, 6, d3])
    assert (table.state(table.a), table.state(table.b)) == (mine, theirs)


@rule("INV-damage-order", "INV-power-defense-ability")
def test_spikes_answer_last_and_even_for_the_fallen():
    table = biter("leech 2", target=["defense-ability 4"], hits=1)
    table.act("bite", table.b, [1, 2, 3, 4, 4, 6, 2])
    steps = [(type(event), event.figure) for event in table.shown(Damaged | Defeated | Healed)]
    assert steps == [(Damaged, table.b), (Defeated, table.b), (Healed, table.a), (Damaged, table.a)]


@rule("INV-power-leech", "INV-power-defense-ability")
def test_a_slam_feeds_a_leech_without_drawing_spikes_and_a_blast_does_neither():
    table = biter("leech 3", "blast-attack 1 ice", target=["defense-ability 4"])
    table.act("grab", table.b, [1, 1, 1, 1, 6, 6, 6, 3], [("thunder-slam", table.b)])
    assert (table.totals, table.state(table.a)) == ([7], (3, 13))
    table.start(table.a)
    table.act("blast-2", table.b, [1] * 5)
    table.hit(table.b, 7, cause=table.a, element="ice")
    assert table.state(table.a) == (3, 13)


@rule("INV-power-leech")
def test_a_building_feeds_no_leech():
    attacker = monster("2/2/4/1", "leech", x=10, hits=10)
    table = Table(attacker, monster(x=30), buildings=[tower(12, 3)])
    table.act("bite", table.buildings[0], [1] * 7)
    assert table.state(table.a) == (7, 10)


@rule("INV-power-immunity")
@pytest.mark.parametrize(("element", "left"), [("laser", (2, 12)), ("ice", (1, 8))])
def test_immunity_halves_its_own_element_before_defence(element, left):
    gunner = monster("2/4/2/1", f"blast-attack 1 {element}", x=10)
    table = Table(gunner, monster("2/2/2/2", "immunity laser", x=13, tough=3, hits=12))
    table.start(table.a)
    table.act("blast-0", table.b, [1] * 6)
    assert table.state(table.b) == left


@rule("INV-power-immunity", "INV-hazard-lava")
@pytest.mark.parametrize(
    ("ward", "ground", "dice", "totals"),
    [("fire", "lava", [], []), ("lava", "lava", [3], [2]), ("acid", "acid", [6, 6, 6, 5], [2])],
)
def test_immunity_to_hazards(ward, ground, dice, totals):
    table = Table(monster("2/3/3/1", f"immunity {ward}", x=10), monster(x=30), bands={ground: (8, 12)})
    table.start(table.a, [*dice, *ARMY_MISSES])
    assert (table.totals, table.state(table.a)) == (totals, (7 - len(totals), 20))


@rule("INV-power-immunity", "INV-attack-wind-blast")
def test_wind_immunity_halves_a_wind_blast_but_not_its_throw():
    table = Table(monster("2/3/3/1", "flying", x=10), monster("2/2/2/2", "immunity wind", x=13))
    table.act("wind-blast", table.b, [1, 6, 6, 1, 1])
    assert (table.totals, table.x(table.b)) == ([1], 17)


@rule("INV-attack-wind-blast", "INV-options")
@pytest.mark.parametrize(("who", "offered"), [("fliers", False), ("anyone", True)])
def test_who_may_wind_blast(who, offered):
    assert ("wind-blast" in Table(monster(x=10), monster(x=13), wind_blast=who).menu) is offered


@rule("INV-power-extra-head")
@pytest.mark.parametrize(("heads", "actions"), [(1, 1), (2, 2), (3, 2), (4, 3)])
def test_every_second_head_gives_an_action(heads, actions):
    table = hydra(heads)
    for _ in range(actions):
        table.act("bite", table.b, MISS)
    assert "spent" in table.refusal("bite", table.b)


@rule("INV-power-extra-head-penalty", "INV-options")
@pytest.mark.parametrize(
    ("heads", "actions", "strict", "lenient"),
    [
        (1, [], False, False),
        (2, [], True, False),
        (2, ["bite"], True, False),
        (2, ["heal", "heal"], True, True),
        (2, ["bite", "heal"], False, False),
    ],
)
def test_idle_heads_quarrel(heads, actions, strict, lenient):
    for reading, limited in (("strict", strict), ("lenient", lenient)):
        table = hydra(heads, head_penalty=reading)
        for action in actions:
            table.act(action, *((table.b, MISS) if action == "bite" else (None, [6])))
        assert is_limited_next_turn(table) is limited


@rule("INV-power-extra-head-penalty")
def test_a_quarrel_allows_both_moves_and_does_not_renew_itself():
    table = hydra(2)
    assert is_limited_next_turn(table)
    table.act("walk", to(9))
    table.act("walk", to(8))
    assert not is_limited_next_turn(table)


@rule("INV-power-extra-head-penalty")
def test_a_quarrel_neither_bars_breaking_free_nor_follows_from_a_lock():
    table = hydra(2)
    table.end()
    table.hand_to(table.b)
    table.act("grab", table.a, [1, 1, 1, 6, 6, 6, 6], [("restrain", table.a)])
    for faces in (MISS, MISS, [1] * 5):
        table.start(table.a)
        table.act("bite", table.b, faces)
        table.end()
    table.start(table.a)
    assert (table.has(table.a, Held), table.turn.only_moving) == (False, "")


@rule("INV-power-toxic-cloud")
def test_a_cloud_burns_once_a_turn_whoever_enters_it_or_stays():
    table = stinker(monster("4/2/2/1", x=16))
    table.act("walk", to(14.1))
    assert table.totals == []
    table.act("walk", to(13.9), [3])
    assert table.totals == [5]
    table.end()
    table.hand_to(table.b)
    table.end([1])
    assert table.totals == [3]
    table.start(table.a)
    table.hand_to(table.b)
    table.end()
    assert table.totals == []


@rule("INV-power-toxic-cloud", "INV-attack-targets", "INV-mp-credit")
def test_a_cloud_takes_no_sides_and_credits_its_owner():
    others = monster(x=13, tough=0, hits=1, team=0), monster(x=7, tough=0, hits=1)
    table = stinker(*others)
    table.end([1])
    table.hand_to(table.c)
    table.end([1])
    assert not any(on_table(table.world, figure) for figure in (table.b, table.c))
    assert table.world.get(table.a, Tally).defeats == (table.c,)


@rule("INV-power-toxic-cloud")
def test_only_a_fliers_arrival_counts_and_leaving_is_safe():
    table = stinker(monster("4/2/2/1", "flying", x=14.5), monster(x=10, y=23))
    table.act("fly", to(5.5))
    table.act("fly", to(7), [4])
    assert table.totals == [6]
    table.hand_to(table.c)
    table.act("walk", to(10, y=26))
    table.end()
    assert table.state(table.c) == (7, 20)


@rule("INV-power-toxic-cloud", "INV-options")
def test_a_cloud_that_hits_on_release_hits_each_monster_once():
    table = Table(
        monster("2/3/3/1", "toxic-cloud 2", x=10), monster(x=13), monster(x=5), cloud_hits="release"
    )
    table.act("cloud", dice=[4])
    assert [(blow.figure, blow.total) for blow in table.shown(Damaged)] == [(table.b, 6)]
    table.hand_to(table.b)
    table.end()
    assert table.totals == []


@rule("INV-power-toxic-cloud-cost")
def test_a_cloud_before_moving_costs_this_turns_movement():
    table = Table(monster("2/3/3/1", "toxic-cloud", x=10), monster(x=13))
    table.act("cloud")
    assert [bool(table.menu[name].refusal) for name in ("walk", "cloud", "bite")] == [True, True, False]
    table.start(table.a)
    assert table.refusal("walk", to(9)) == ""


@rule("INV-power-toxic-cloud-cost")
def test_a_cloud_after_moving_costs_next_turns_and_cannot_be_repeated_then():
    table = Table(monster("2/3/3/1", "toxic-cloud", x=10), monster(x=30))
    table.act("walk", to(9))
    table.act("cloud")
    table.start(table.a)
    assert table.menu["walk"].refusal
    assert "this turn has none" in table.refusal("cloud")


@rule("INV-power-force-field", "INV-damage-wear")
def test_a_force_field_is_raised_once_a_round_and_wears_first():
    table = Table(monster("2/2/2/2", "force-field 3", "armor", x=10, mp=7), monster(x=30))
    table.hit(table.a, 10, ["raise-field"])
    layers = [layer.current for layer in table.world.get(table.a, Protection).layers]
    assert (layers, table.state(table.a), table.mp(table.a)) == ([1, 1], (5, 14), 5)
    for _ in range(2):
        table.hit(table.a, 1)
    table.end_round()
    table.hit(table.a, 6, ["pass"])
    assert (table.state(table.a), table.mp(table.a)) == ((3, 13), 5)


@rule("INV-damage-order", "INV-power-force-field")
def test_immunity_comes_before_the_field_and_blood_after_it():
    table = Table(monster("2/2/2/2", "immunity ice", "force-field 2", x=10, mp=2), monster(x=30))
    table.hit(table.a, 22, ["raise-field"], element="ice")
    assert (table.state(table.a), table.world.get(table.a, Blood).tokens) == ((5, 11), 0)


@rule("INV-power-chameleon-skin", "INV-attack-mods", "INV-military-strike")
def test_blending_in_lasts_its_level_in_turns_and_is_paid_for_in_each():
    table = Table(monster("2/3/3/1", "chameleon-skin 2", x=10, mp=1), monster(x=13))
    table.act("blend-mp")
    assert (table.mp(table.a), table.turn.actions) == (0, 0)
    table.start(table.a, [], ["blend-hits"])
    table.act("bite", table.b, MISS)
    table.hand_to(table.b)
    assert (table.dice("bite", table.a), table.state(table.a)) == (3, (7, 18))
    table.start(table.a)
    table.hand_to(table.b)
    assert table.dice("bite", table.a) == 5


@rule("INV-power-chameleon-skin")
def test_blending_never_takes_the_last_hits_and_ends_unpaid():
    table = Table(monster("2/3/3/1", "chameleon-skin 4", x=10, hits=4), monster(x=13))
    table.act("blend-hits")
    table.start(table.a)
    assert (table.card(table.a).veiled, table.state(table.a)) == (False, (7, 2))
    assert "too few HITS" in table.refusal("blend-hits")


@rule("INV-power-monster-vision")
@pytest.mark.parametrize("height", [5, 9])
def test_monster_vision_ignores_walls_cover_and_camouflage(height):
    gunner = monster("2/3/3/1", "blast-attack 1 ice", "monster-vision", x=2)
    table = Table(
        monster("2/2/2/2", "chameleon-skin", x=10), gunner, buildings=[tower(5, height)], coverage="on"
    )
    table.act("blend-hits")
    table.start(table.b)
    assert (table.refusal("blast-0", table.a), table.dice("blast-0", table.a)) == ("", 4)


@rule("INV-power-memory-decay")
@pytest.mark.parametrize(("mp", "left"), [(5, 2), (1, 0)])
def test_memory_decay_rolls_its_level_with_only_the_range_and_burns_mp(mp, left):
    brain = monster("4/N/4/3", "memory-decay 3", "extra-head 2", "superb-eyesight", x=10)
    table = Table(brain, monster(x=14, mp=mp))
    table.hand_to(table.b)
    table.act("guard")
    table.hand_to(table.a)
    table.act("memory-decay", table.b, [1, 3, 3, 4])
    assert (table.mp(table.a), table.mp(table.b)) == (0, left)
    assert not is_limited_next_turn(table)


@rule("INV-power-memory-decay")
def test_memory_decay_needs_sight():
    table = Table(monster("2/2/2/2", "memory-decay 2", x=2), monster(x=10), buildings=[tower(5, 6)])
    assert "No line of sight" in table.refusal("memory-decay", table.b)


@rule("INV-power-killer-instinct", "INV-attack-mods")
@pytest.mark.parametrize(
    ("instinct", "more"), [("brawl flora", (1, 1, 0)), ("blast flora", (0, 0, 1)), ("brawl mecha", (0, 0, 0))]
)
def test_killer_instinct_adds_a_die_of_one_ability_against_one_class(instinct, more):
    hunter = monster("2/3/3/1", "blast-attack 1 ice", f"killer-instinct {instinct}", x=10)
    table = Table(hunter, monster(x=13, kind="flora"))
    table.start(table.a)
    dice = [table.dice(attack, table.b) for attack in ("bite", "grab", "blast-0")]
    assert dice == [usual + extra for usual, extra in zip((5, 3, 5), more, strict=True)]


@rule("INV-power-speed-burst")
def test_speed_burst_helps_the_order_and_a_second_move_of_any_mode():
    table = Table(monster("4/2/2/1", "flying", "speed-burst 2", x=10), monster("4/2/2/1", x=30))
    table.act("fly", to(19))
    assert table.inches("fly") == 5
    table.end()
    table.beats(1, [1, 2])
    assert [event.result for event in table.events[1:]] == [7, 6]
