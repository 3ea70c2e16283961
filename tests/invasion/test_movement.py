"""Every way of moving but walking, and the ground that hurts."""

import pytest

from game.field.figures import Buried
from game.rules.cast import Tally, on_table
from game.rules.events import Gait, Moved
from game.rules.invasion.components import Airborne, Below, Prone, Sinking
from game.rules.invasion.impacts import fall_prone
from tests.invasion.table import ARMY_MISSES, Table, monster, rule, to, tower


def swimmer(*others, **more):
    return Table(
        monster("3/2/2/2", "swimming", x=10), *others or [monster(x=35)], bands={"deep": (8, 22)}, **more
    )


def burrower(*powers, target="1/2/2/2", **more):
    """It has dug in, in round 2, and is right under B."""
    table = Table(
        monster("3/2/3/1", "tunneling", *powers, x=10), monster(target, x=14, tough=4, hits=13), **more
    )
    table.go_to_round(2)
    table.act("tunnel", to(14))
    return table


@rule("INV-move-fly", "INV-move-mode-cost")
def test_flight_passes_over_everything_and_must_land_on_a_free_spot():
    table = Table(monster("4/2/2/1", "flying", x=3), monster(x=9), buildings=[tower(5, 12)])
    assert table.inches("fly") == 9
    assert table.refusal("fly", to(6)) == table.refusal("fly", to(10)) == "There is no room there"
    table.act("fly", to(12))
    assert (table.x(table.a), table.inches("fly"), table.has(table.a, Airborne)) == (12, 3, False)


@rule("INV-move-mode-cost")
@pytest.mark.parametrize(
    ("power", "mode"), [("flying", "fly"), ("swimming", "swim"), ("tunneling", "tunnel")]
)
def test_stomp_1_is_too_little_to_change_element(power, mode):
    table = Table(monster("1/2/2/2", power, x=10), monster(x=30), bands={"deep": (8, 12)})
    assert "STOMP is too low" in table.menu[mode].refusal


@rule("INV-move-fly", "INV-hazard-lava")
def test_a_flier_is_burnt_only_where_it_lands():
    table = Table(monster("4/2/2/1", "flying", x=10), monster(x=30), bands={"lava": (12, 16)})
    table.act("fly", to(17))
    table.act("fly", to(15), [2])
    assert table.totals == [4]


@rule("INV-move-fly", "INV-knock-down", "INV-blast-range", "INV-options")
def test_a_lingering_flier_is_hard_to_shoot_and_falls_hard():
    gunner = monster("2/3/3/1", "flying", "blast-attack 1 ice", x=16)
    table = Table(monster("2/2/2/2", "flying", x=10), gunner, flight="lingers")
    table.act("fly", to(13))
    table.start(table.b)
    assert table.dice("blast-1", table.a) == 4
    table.act("wind-blast", table.a, [1, 6, 6, 6, 6, 5])
    assert (table.totals, table.has(table.a, Airborne), table.has(table.a, Prone)) == ([3, 5], False, True)


@rule("INV-move-fly", "INV-options")
def test_a_lingering_flier_comes_down_as_its_turn_starts():
    table = Table(monster("2/2/2/2", "flying", x=10), monster(x=30), flight="lingers")
    table.act("fly", to(13))
    assert table.has(table.a, Airborne)
    table.start(table.a)
    assert not table.has(table.a, Airborne)


@rule("INV-power-swimming")
def test_a_swimmer_wades_at_full_speed_and_dives_only_in_deep_water():
    table = swimmer()
    assert table.refusal("walk", to(16)) == ""
    table.act("walk", to(7))
    assert "deep water" in table.menu["swim"].refusal


@rule("INV-move-swim", "INV-move-mode-cost", "INV-blast-range")
def test_a_submerged_monster_counts_as_further_off():
    table = swimmer(monster("2/3/3/1", "blast-attack 1 ice", x=22))
    assert table.inches("swim") == 4
    table.act("swim", to(14))
    table.start(table.b)
    assert table.dice("blast-0", table.a) == 3
    table.start(table.a)
    assert table.inches("swim") == 6
    table.act("swim", to(19))
    assert table.has(table.a, Below)
    assert table.refusal("bite", table.b) == ""
    table.hand_to(table.b)
    assert (table.refusal("bite", table.a), table.refusal("walk", to(20))) == ("", "Something is in the way")


@rule("INV-move-swim")
@pytest.mark.parametrize("how", ["leaving", "walking", "grabbed", "falling"])
def test_what_brings_a_swimmer_up(how):
    table = swimmer(monster(x=12))
    table.act("swim", to(9))
    table.hand_to(table.b if how == "grabbed" else table.a)
    assert table.has(table.a, Below)
    if how == "grabbed":
        table.act("grab", table.a, [1, 1, 1, 6, 6, 6], [("restrain", table.a)])
    elif how == "falling":
        table.play(fall_prone(table.world, table.a, "INV-knock-down"))
    else:
        table.act(*(("swim", to(7)) if how == "leaving" else ("walk", to(8.5))))
    assert not table.has(table.a, Below)


@rule("INV-move-tunnel", "INV-power-tunneling", "INV-move-mode-cost")
def test_a_tunnel_goes_under_anything_and_is_slower_to_begin():
    monsters = monster("3/2/2/2", "tunneling", x=10, hits=9), monster(x=17)
    table = Table(*monsters, buildings=[tower(12, 9)], bands={"lava": (14, 16)})
    assert table.inches("tunnel") == 4
    table.act("tunnel", to(13))
    table.start(table.a, dice=[])
    assert table.inches("tunnel") == 6
    table.act("tunnel", to(15))
    table.start(table.a, dice=[])
    assert (table.x(table.a), table.state(table.a)) == (15, (5, 9))
    table.hand_to(table.b)
    assert "tunnel" not in table.menu


@rule("INV-move-tunnel")
def test_little_can_be_done_underground_and_nothing_to_one_who_is():
    table = burrower(
        "blast-attack 2 ice", "chameleon-skin", "toxic-cloud", "flying", intimidate="on", ram="on"
    )
    table.hit(table.a, 1)
    table.start(table.a, dice=[])
    open_to_it = {name for name, option in table.menu.items() if not option.refusal}
    assert open_to_it == {"tunnel", "erupt", "surface", "heal", "retreat", "end"}
    assert "Ice 1/2" in [tag.label for tag in table.card(table.a).statuses]
    table.hand_to(table.b)
    assert "underground" in table.refusal("bite", table.a)
    assert table.refusal("walk", to(15)) == ""


@rule("INV-move-tunnel")
def test_a_cloud_does_not_reach_underground():
    table = Table(monster("3/2/2/2", "toxic-cloud 4", x=10), monster("3/2/2/2", "tunneling", x=17))
    table.act("cloud")
    table.hand_to(table.b)
    table.act("tunnel", to(13))
    table.end()
    assert table.state(table.b) == (5, 15)


@rule("INV-move-surface")
def test_surfacing_is_free_and_is_forced_on_the_fourth_turn():
    table = burrower()
    for _ in range(2):
        table.start(table.a, dice=[])
    assert table.has(table.a, Buried)
    table.start(table.a)
    assert (table.has(table.a, Buried), table.x(table.a)) == (False, 16)
    table = burrower()
    table.act("surface")
    assert (table.has(table.a, Buried), table.x(table.a), table.turn.actions) == (False, 16, 1)


@rule("INV-move-surface", "INV-options")
@pytest.mark.parametrize(("wait", "rounds"), [("on", [4]), ("off", [2, 3, 4])])
def test_going_under_again_waits_for_the_round_after_next(wait, rounds):
    for table, mode in ((burrower(dive_wait=wait), "tunnel"), (swimmer(dive_wait=wait), "swim")):
        table.go_to_round(2)
        if mode == "swim":
            table.act("swim", to(11))
        table.act("surface")
        table.hand_to(table.a)
        allowed = []
        for number in (2, 3, 4):
            table.go_to_round(number)
            allowed += [number] * (not table.menu[mode].refusal)
        assert allowed == rounds


@rule("INV-attack-burrowing-blast", "INV-power-tunneling", "INV-check-empty-pool")
@pytest.mark.parametrize(
    ("faces", "left", "prone"), [([1, 2, 5, 6], (2, 12), True), ([6] * 4, (4, 13), False)]
)
def test_a_burrowing_blast_topples_and_ends_on_the_surface(faces, left, prone):
    table = burrower()
    table.act("erupt", table.b, faces)
    assert (table.state(table.b), table.has(table.b, Prone)) == (left, prone)
    assert (table.has(table.a, Buried), table.x(table.a)) == (False, 16)


@rule("INV-attack-burrowing-blast")
def test_a_burrowing_blast_is_made_from_right_underneath():
    table = Table(monster("3/2/3/1", "tunneling", x=10), monster(x=15), buildings=[tower(16, 7)])
    assert table.refusal("erupt", table.b) == "Dig in first"
    table.act("tunnel", to(13.9))
    assert table.refusal("erupt", table.b) == "Tunnel right under it first"
    table.hand_to(table.a)
    table.act("tunnel", to(17))
    table.act("erupt", table.buildings[0], [1, 1, 6, 6, 6])
    assert (table.stands(table.buildings[0]), table.x(table.a)) == (False, 17)


@rule("INV-power-leaping")
@pytest.mark.parametrize(("level", "refused"), [(3, True), (4, False)])
def test_a_leap_clears_its_level_in_inches_of_anything(level, refused):
    table = Table(monster("3/2/2/2", f"leaping {level}", x=10), monster(x=30), buildings=[tower(12, 12)])
    assert bool(table.refusal("leap", to(11, 15, 16))) is refused


@rule("INV-power-leaping")
def test_a_walk_has_one_leap_which_is_paid_for_inch_by_inch():
    table = Table(
        monster("4/2/2/1", "leaping 3", x=10), monster(x=30), buildings=[tower(11, 9, 1), tower(14, 9, 1)]
    )
    assert "one leap" in table.refusal("leap", to(13, 16))
    table = Table(monster("3/2/2/2", "leaping 4", x=10), monster(x=30), bands={"lava": (12, 14)})
    assert table.refusal("leap", to(11, 15, 16.1)) == "That is too far"
    table.act("leap", to(11, 15, 16))
    assert [move.gait for move in table.shown(Moved)] == [Gait.WALK, Gait.LEAP, Gait.WALK]
    assert (table.x(table.a), table.totals) == (16, [])


@rule("INV-power-teleport", "INV-move-second", "INV-options")
@pytest.mark.parametrize(("cost", "actions"), [("move", 1), ("move_and_action", 0)])
def test_a_teleport_replaces_the_move_and_needs_no_sight(cost, actions):
    monsters = monster("2/2/2/2", "teleport 5", x=10), monster(x=30)
    table = Table(*monsters, buildings=[tower(12, 12)], teleport_cost=cost)
    assert (table.refusal("teleport", to(17.1)), table.refusal("teleport", to(13))) == (
        "That is too far",
        "There is no room there",
    )
    table.act("teleport", to(17))
    assert (table.x(table.a), table.turn.actions) == (17, actions)
    assert table.menu["teleport"].refusal


@rule("INV-power-teleport")
@pytest.mark.parametrize("ground", ["deep", "rubble", "lava", "tar", "acid", "shallow", "forest"])
def test_a_teleport_ends_on_safe_ground(ground):
    table = Table(monster("2/2/2/2", "teleport 5", x=10), monster(x=30), bands={ground: (14, 17)})
    assert (table.refusal("teleport", to(15)) == "") is (ground in ("shallow", "forest"))


@rule("INV-hazard-lava")
def test_lava_burns_on_entry_and_at_turn_start_but_once_a_turn():
    table = Table(monster("4/2/2/1", x=10), monster(x=30), bands={"lava": (11, 13)})
    table.act("walk", to(14), [3])
    assert (table.totals, table.x(table.a)) == ([5], 14)
    table.act("walk", to(12))
    table.start(table.a, [1, *ARMY_MISSES])
    assert table.totals == [3]
    table.act("walk", to(14, 12))
    assert table.totals == []


@rule("INV-hazard-lava", "INV-mp-credit", "INV-knock-back")
def test_lava_burns_whoever_is_blown_into_it_and_credits_nobody():
    target = monster(x=13, tough=0, hits=5)
    table = Table(monster("2/3/3/1", "flying", x=10), target, bands={"lava": (16, 19)})
    table.act("wind-blast", table.b, [1, 6, 6, 1])
    assert (on_table(table.world, table.b), table.world.get(table.a, Tally).defeats) == (False, ())


@rule("INV-hazard-tar")
def test_the_third_sink_in_tar_is_the_last():
    table = Table(monster("1/2/2/2", x=10), monster(x=30), bands={"tar": (8, 12)})
    for face in (2, 1, 6, 3):
        assert on_table(table.world, table.a)
        table.hand_to(table.a)
        table.end([face])
    assert not on_table(table.world, table.a)


@rule("INV-hazard-tar")
@pytest.mark.parametrize(("way", "depth"), [(to(11.6), 2), (to(12.1, 11.8), 1)])
def test_leaving_the_tar_clears_the_count(way, depth):
    table = Table(monster("4/2/2/1", x=11.5), monster(x=30), bands={"tar": (8, 12)})
    table.end([6] * 4)
    table.hand_to(table.a)
    table.act("walk", way)
    table.end([6] * 4)
    assert table.world.get(table.a, Sinking).depth == depth


@rule("INV-hazard-acid", "INV-stat-brawl")
@pytest.mark.parametrize(("faces", "totals"), [([6, 6, 3], []), ([4, 5, 6, 5], [5])])
def test_acid_tests_brawl_at_the_start_of_a_turn(faces, totals):
    table = Table(monster(x=10), monster(x=30), bands={"acid": (12, 16)})
    table.act("walk", to(13))
    table.start(table.a, [*faces, *ARMY_MISSES])
    assert table.totals == totals
