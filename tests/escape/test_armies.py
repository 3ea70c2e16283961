import pytest

from game.engine.world import TABLE
from game.field.figures import Place
from game.rules.cast import Round, on_table
from game.rules.escape import components as c
from game.rules.escape import reinforcements
from game.rules.escape.army_phase import assign_crowds, stir_crowds
from game.rules.escape.diplomacy import close_parleys
from game.rules.escape.figures import are_friends, cargo_of, in_play, kind_name, morale_of, soldiers_of
from game.rules.escape.harm import Cause, collapse, destroy
from game.rules.escape.rounds import army_initiative
from game.rules.escape.staff import Orderly, awaiting
from game.rules.events import Launched
from tests.escape.table import HIT, MISS, Table, d, fig
from tests.tabletop import at, block, rule, to

KILNBACK = fig("kilnback", 10)
FATE = Cause(None, "", "")


@rule("ESC-trample-who", "ESC-trample-cost", "ESC-trample-damage", "ESC-damage-unit")
def test_trampling_costs_a_third_of_the_move_and_is_no_action():
    table = Table(KILNBACK, fig("infantry", 13.52), fig("attack-helicopter", 12, level=1))
    table.step("walk", to(16), [*d(3, 10), 3, 4], [("trample", table.b)])
    assert (table.dead(table.b), table.spot(table.a), table.refusal("block")) == (True, (14, 20), "")
    assert "ESC-damage-obliterate" not in table.named
    small = Table(fig("2/4/6/2", 10), fig("infantry", 13.5, 21.4)).step("walk", to(15.5))
    spent = Table(KILNBACK, fig("infantry", 16.5, 21.4)).step("walk", to(15.9))
    assert (len(small.asked), len(spent.asked)) == (1, 1)


@rule("ESC-damage-obliterate", "ESC-panic-who", "ESC-panic-check", "ESC-panic-effect", "ESC-core-forced-move")
def test_an_obliteration_shakes_the_frail():
    table = Table(
        KILNBACK,
        fig("infantry", 14),
        fig("truck", 20),
        fig("police", 14, 24),
        fig("special-forces", 14, 16),
        fig("truck", 21.2, 21),
    )
    table.step("blast", table.b, HIT + d(5, 13))
    assert list(table.world.all(c.Shaken)) == [table.c, table.d]
    table.phase(table.force).order(table.c, "wait", dice=[3]).order(table.d, "wait", dice=[3])
    assert (table.spot(table.c), table.spot(table.d)) == ((27, 20), (14, 24))


@rule("ESC-blast-spread")
def test_a_spread_blast_loses_a_die_a_target():
    table = Table(
        KILNBACK, *(fig("infantry", x, y) for x, y in ((12, 20), (13, 21), (14, 19), (15, 20), (10, 15)))
    )
    assert "within 3 in" in table.refusal("spread", tuple(table.figures[4:]))
    table.step(
        "spread", tuple(table.figures[1:5]), [*d(3, 10), 1, 1, *d(3, 9), *d(3, 12), 6, 5, *d(3, 15), 2, 3]
    )
    assert (table.dead(*table.figures[1:5]), table.fires) == ([True, False, True, True], [])


@rule("ESC-versus-manoeuvres", "ESC-versus-throw", "ESC-fall-drop")
def test_what_can_be_done_to_units():
    table = Table(
        KILNBACK, fig("medium-tank", 12), fig("infantry", 8), fig("crowd", 10, 22), fig("truck", 20)
    )
    allowed = [
        [name for name in ("strike", "grab", "shove", "piledriver", "trip") if not table.refusal(name, each)]
        for each in (table.b, table.c, table.d)
    ]
    assert allowed == [["strike", "grab", "shove", "piledriver"], ["strike", "grab"], ["strike"]]
    table.step("grab", table.b, HIT).turn(table.a).step("throw", table.figures[4], MISS + d(6, 12))
    assert table.dead(table.b, table.figures[4]) == [True, False]
    table = Table(fig("vesperine", 10), fig("battle-tank", 12))
    assert table.step("grab", table.b, HIT).turn(table.a).step("low", to(8)).step("release").dead(table.b)


@rule("ESC-bombard-hit", "ESC-bombard-spotter", "ESC-bombard-limits")
def test_a_bombardment_catches_what_is_near():
    table = Table(
        fig("mobile-artillery", 30),
        KILNBACK,
        fig("medium-tank", 12),
        fig("crag-baron", 6),
        fig("infantry", 10, 23.6),
        fig("hq", 10, 26),
    )
    assert table.modifiers(table.a, table.b) == {}
    assert table.why_not(table.a, way=to(29), target=table.b) == "Artillery cannot move and fire"
    table.fire(table.a, table.b, [*HIT, 4, 5, 6, 6, 6, 6])
    assert (table.life(table.b), table.life(table.d), table.dead(table.c, table.figures[4])) == (
        56,
        60,
        [True, False],
    )
    table = Table(
        fig("mobile-artillery", 17),
        KILNBACK,
        fig("mobile-artillery", 30),
        fig("hq", 10, 26),
        buildings=[block(9, 8, y=22)],
    )
    assert (table.why_not(table.a, target=table.b), table.why_not(table.c, target=table.b)) == (
        "That is under 6 in away",
        "No spotter can see it",
    )


@rule("ESC-bombard-miss", "ESC-bombard-scatter-table")
def test_a_raid_that_misses_scatters():
    def raid(dice):
        table = Table(
            fig("hq", 18.5, 10), fig("kilnback", 10, 10), fig("battle-tank", 10, 6), strikes=["bombing-raid"]
        )
        return table.step("bombing-raid", table.b, dice)

    table = raid([*d(3, 9), 1, *d(3, 12), *d(4, 13)])
    assert (table.shown(Launched)[0].at, table.life(table.b), table.dead(table.c)) == (
        pytest.approx((10, 7)),
        59,
        False,
    )
    assert "bombing-raid" not in table.menu
    spots = [
        raid([1, 1, 1, face, *[1] * extra]).shown(Launched)[0].at for face, extra in ((4, 0), (5, 1), (6, 0))
    ]
    assert [(round(x - 10), round(y - 10)) for x, y in spots] == [(0, 6), (5, 3), (-5, 3)]


@rule("ESC-army-initiative", "ESC-army-hq-loss", "ESC-building-city-hall", "ESC-army-defeat")
def test_the_hq_gives_initiative_and_morale():
    def bonus(kind, burning=False, moved=False):
        table = Table(fig("hq", 21), KILNBACK, buildings=[block(20, 8, kind=kind)]).light(
            *[(20, 19)] * burning
        )
        table.world.change(table.force, c.Command, hq_moved=moved)
        return sum(each.amount for each in army_initiative(table.world, table.force))

    assert [bonus("skyscraper"), bonus("city_hall"), bonus("skyscraper", True), bonus("", moved=True)] == [
        6,
        7,
        5,
        3,
    ]
    table = Table(fig("infantry", 20), fig("police", 25), KILNBACK)
    table.play(destroy(table.world, table.hqs[0], FATE))
    assert (
        list(army_initiative(table.world, table.force)),
        morale_of(table.world, table.a),
        morale_of(table.world, table.b),
    ) == ([], 2, 3)
    assert in_play(table.world, table.force)
    table.play(destroy(table.world, table.a, FATE))
    assert not in_play(table.world, table.force)


@rule("ESC-army-phase", "ESC-army-actions")
def test_units_act_once_each_and_one_that_has_moved_may_fire_until_the_next_begins():
    table = Table(fig("battle-tank", 20), fig("battle-tank", 20, 25), fig("truck", 25), KILNBACK)
    assert table.why_not(table.c, target=table.d) == "It cannot be given that order"
    assert table.order(table.a, "move", to(16)).why_not(table.a, target=table.d) == ""
    assert table.why_not(table.a, way=to(15)) == "It cannot move again this Turn"
    assert (
        table.fire(table.b, table.d, MISS).why_not(table.a, target=table.d)
        == "That unit is not waiting for orders"
    )


def test_one_click_moves_a_group_and_has_each_fire():
    table = Table(*(fig("battle-tank", 30, y) for y in (18, 20, 22)), KILNBACK)
    staff = Orderly(table.force)
    plan = staff.propose(table.world, staff.groups(table.world)[0], at(25), ())
    assert [(each.way[-1].x, each.target) for each in plan.errands] == [(25, table.d)] * 3
    assert awaiting(table.step("orders", (plan,), MISS * 3).world, table.force) == table.hqs


@rule("ESC-army-movement", "ESC-core-terrain", "ESC-ability-flying", "ESC-core-overlap", "ESC-core-edge")
def test_where_units_can_go():
    def way(kind, x, order="move", start=20, **more):
        table = Table(fig(kind, start), fig("truck", 21.5), KILNBACK, **more)
        return table.why_not(table.a, order, to(x))

    assert [way("battle-tank", 26), way("battle-tank", 22)] == ["", "There is no room to stop there"]
    assert [way("battle-tank", x, bands={"forest": (24, 30)}) for x in (25, 25.1)] == ["", "That is too far"]
    assert (
        way("battle-tank", 26, bands={"shallow": (23, 24)})
        == way("battle-tank", 26, buildings=[block(23, 2, kind="city_hall")])
        != ""
    )
    assert way("battle-tank", 26, buildings=[block(23, 2, kind="stadium")]) == ""
    assert way("battle-tank", 26, bands={"deep": (23, 25)}, buildings=[block(23, 1, kind="bridge")]) == ""
    assert [way("patrol-boat", x, bands={"deep": (17, 30)}) for x in (24, 17)] == [
        "",
        "Something is in the way",
    ]
    assert [way("flying-tank", 32, order) for order in ("high", "drive")] == ["", "That is too far"]
    table = Table(fig("truck", 36), fig("idol", 39.5, 5), KILNBACK)
    assert table.why_not(table.b, "leave")
    assert not on_table(table.order(table.a, "leave", to(39.5)).world, table.a)
    assert not table.dead(table.a)
    table = Table(KILNBACK, fig("infantry", 14), bands={"rubble": (13, 15)})
    assert table.forecast("blast", table.b).pools[0].reads == "3d6 +4 against 15"


@rule("ESC-ability-close-assault", "ESC-ability-long-range", "ESC-ability-recharge", "ESC-wade-deep-ranged")
def test_special_guns():
    table = Table(fig("infantry", 12.5), KILNBACK, fig("infantry", 7.4))
    assert table.fire(table.a, table.b, [*HIT, 6, 6]).fire(table.c, table.b, [*HIT, 6]).life(table.b) == 59
    for plant, ready in (([block(33, 3, kind="nuclear_plant")], ""), ([], "It is recharging")):
        table = Table(
            fig("laser-cannon", 31.5),
            fig("siltmother", 4),
            fig("battle-tank", 20),
            bands={"deep": (0, 12)},
            buildings=plant,
        )
        assert "deep water" in table.why_not(table.c, target=table.b)
        table.fire(table.a, table.b, [*d(3, 9), 6, 6, 2, 1])
        assert (
            table.life(table.b),
            table.fires,
            table.turn(table.force).why_not(table.a, target=table.b),
        ) == (53, [], ready)


@rule("ESC-transport-board", "ESC-transport-aboard", "ESC-transport-exit")
def test_boarding_riding_and_getting_out():
    table = Table(fig("infantry", 20), fig("apc", 24), KILNBACK, fig("infantry", 25))
    table.order(table.a, "board", to(22), table.b)
    assert (table.why_not(table.b, way=to(28)), table.why_not(table.b, target=table.c)) == (
        "It cannot move again this Turn",
        "",
    )
    assert table.why_not(table.d, "board", target=table.b)
    assert table.why_not(table.b, "unload")
    assert table.phase(table.c).refusal("hurl", table.a)
    table.turn(table.force).order(table.b, "unload", to(18))
    assert table.spot(table.a) == (17, 20)
    assert [table.why_not(table.a, way=to(x), target=table.c) for x in (15.5, 15.4)] == [
        "",
        "That is too far",
    ]
    table = Table(fig("infantry", 23), fig("apc", 24), KILNBACK)
    assert (
        table.order(table.a, "board", target=table.b)
        .phase(table.c)
        .step("hurl", table.b, HIT + d(4, 7))
        .dead(table.a)
    )


@rule("ESC-transport-air")
def test_only_flyers_get_out_in_the_air_except_into_a_tall_building():
    for kind, buildings, allowed in (
        ("infantry", [], False),
        ("jetpack-troopers", [], True),
        ("infantry", [block(25, 8)], True),
    ):
        table = Table(fig("transport-helicopter", 24, level=1), fig(kind, 30), KILNBACK, buildings=buildings)
        table.world.remove(table.b, Place)
        table.world.put(table.b, c.Aboard(table.a))
        assert (table.why_not(table.a, "unload") == "") == allowed


@rule("ESC-flying-tank-kamikaze", "ESC-flying-tank-repair", "ESC-building-research-center")
def test_a_flying_tank_loses_life_and_is_repaired_or_crashes():
    table = Table(KILNBACK, fig("flying-tank", 17, level=1))
    table.step("hurl", table.b, HIT + d(4, 16)).phase(table.force)
    assert (table.life(table.b), table.why_not(table.b, "kamikaze", to(15), table.a)) == (
        4,
        "It must fly at least 3 in",
    )
    table.order(table.b, "kamikaze", to(12), table.a, d(3, 9) + d(5, 19))
    assert (table.totals[0], table.life(table.a), table.dead(table.b)) == (12, 52, True)
    for buildings, life in (([block(21, 2, kind="research_center")], 6), ([], 1)):
        table = Table(fig("flying-tank", 20), KILNBACK, buildings=buildings)
        table.world.put(table.a, c.Life(1))
        assert (table if table.why_not(table.a, "repair") else table.order(table.a, "repair")).life(
            table.a
        ) == life


@rule("ESC-wonder-invent", "ESC-wonder-setback", "ESC-wonder-x-shells", "ESC-building-research-center")
def test_inventing_x_shells():
    table = Table(
        fig("scientist", 21),
        KILNBACK,
        fig("battle-tank", 18),
        buildings=[block(20, 2, kind="research_center")],
    )
    table.order(table.a, "invent-x-shells", dice=[3]).turn(table.force).order(
        table.a, "invent-x-shells", dice=[4]
    )
    assert table.get(table.a, c.Laboratory).points == 9
    assert table.turn(table.force).order(table.a, "move", to(20, 19.2)).get(table.a, c.Laboratory).points == 5
    table.turn(table.force).order(table.a, "invent-x-shells", dice=[6]).turn(table.force).order(
        table.a, "invent-x-shells", dice=[3]
    )
    assert table.order(table.c, "x-shells", target=table.b, dice=HIT + d(3, 10)).life(table.b) == 57
    table.turn(table.force).order(table.a, "invent-solidifier", dice=[6]).turn(table.force).order(
        table.a, "invent-capture-device", dice=[1]
    )
    assert table.get(table.a, c.Laboratory).points == 1


def inventor(weapon, words="kilnback", x=14):
    table = Table(fig("scientist", x), fig(words, 10))
    table.world.change(table.a, c.Laboratory, weapons=(weapon,))
    return table


@rule(
    "ESC-wonder-fire",
    "ESC-wonder-anti-regeneration",
    "ESC-wonder-capture-device",
    "ESC-wonder-teleport-jammer",
)
def test_the_other_wonder_weapons():
    table = inventor("anti-regeneration", "siltmother")
    table.world.put(table.b, c.Life(30))
    assert table.why_not(table.a, "shoot-anti-regeneration", to(15), table.b)
    table.order(table.a, "shoot-anti-regeneration", target=table.b, dice=d(3, 8)).turn(table.b, [])
    assert (table.life(table.b), table.refusal("recover")) == (31, "The Anti-Regeneration ray forbids it")
    assert inventor("capture-device", x=14.6).why_not(table.a, "shoot-capture-device", target=table.b)
    assert (
        inventor("capture-device")
        .order(table.a, "shoot-capture-device", target=table.b, dice=HIT + d(5, 17))
        .get(table.b, c.Bond)
        .strength
        == 17
    )
    for x, end in ((23.5, 10), (23.6, 5)):
        table = inventor("teleport-jammer", "kilnback teleport:3", x)
        assert (table.phase(table.b).step("teleport", to(5)).spot(table.b), table.refusal("block")) == (
            (end, 20),
            "",
        )


@rule("ESC-alliance-human-monster", "ESC-alliance-human-human")
def test_armies_ally_by_talking():
    table = inventor("x-shells")
    table.order(table.a, "parley", target=table.b, then=["accept"]).play(
        close_parleys(table.world), d(3, 9) + d(3, 12)
    )
    assert are_friends(table.world, table.a, table.b)
    table = Table(fig("truck", 20), fig("truck", 25, army=1), KILNBACK)
    assert are_friends(table.step(f"ally-{table.forces[1]}", then=["accept"]).world, table.a, table.b)
    table.play(destroy(table.world, table.hqs[1], FATE))
    table.play(close_parleys(table.world))
    assert not are_friends(table.world, table.a, table.b)


@rule("ESC-reinforce-roll", "ESC-reinforce-buy", "ESC-reinforce-arrive", "ESC-building-nuclear-plant")
def test_reinforcements():
    table = Table(
        fig("truck", 20), KILNBACK, buildings=[block(30, 3, kind="nuclear_plant")], reinforcements="on"
    )
    world, force = table.world, table.force
    assert [reinforcements.are_due(world.change(TABLE, Round, number=n) and world) for n in (5, 6)] == [
        False,
        True,
    ]
    table.play(reinforcements.gain_points(world, force), [4])
    table.play(collapse(world, table.buildings[0], FATE))
    table.play(destroy(world, table.hqs[0], FATE))
    for face, points in ((2, 4), (5, 6)):
        table.play(reinforcements.gain_points(world, force), [face])
        assert table.get(force, c.Command).points == points
    world.change(force, c.Strikes, spent=9)
    world.put(TABLE, c.Agenda((("buy", force),)))
    assert (
        "buy-scientist" in table.menu,
        table.refusal("buy-bombing-raid"),
        bool(table.refusal("buy-missile-strike")),
    ) == (False, "", True)
    table.step("buy-battle-tank").step(then=[("arrive", at(20, 0.5))])
    assert [(kind_name(world, each), table.spot(each)) for each in soldiers_of(world, force)][1:] == [
        ("battle-tank", (20, 0.5))
    ]


@rule("ESC-crowd-controlled", "ESC-crowd-uncontrolled")
def test_crowds_obey_a_warden_or_run():
    table = Table(fig("police", 30), fig("crowd", 34), fig("crowd", 17.5), fig("crowd", 10, 27.6), KILNBACK)
    assign_crowds(table.world)
    assert (table.why_not(table.b, "move", to(36)), bool(table.why_not(table.c, "move", to(19)))) == (
        "",
        True,
    )
    table.play(stir_crowds(table.world))
    assert (table.spot(table.c), table.spot(table.d)) == ((20.5, 20), (10, 27.6))


@rule("ESC-idol-lure", "ESC-idol-carry", "ESC-idol-shield", "ESC-idol-luck")
def test_the_idol_is_carried_off_and_set_down():
    table = Table(fig("crag-baron", 10), fig("idol", 17.5), fig("battle-tank", 21), fig("kilnback", 15, 22.3))
    assert table.refusal("hurl", table.b) == "That can only be grabbed"
    table.turn(table.a, d(3, 11) + d(3, 8))
    assert (table.get(table.b, c.Aboard).carrier, "release" in table.turn(table.a).menu) == (table.a, False)
    assert table.phase(table.force).fire(table.c, table.a, d(3, 10)).totals == [12]
    table.phase(table.d).step("grab", table.a, HIT + d(6, 20) + d(7, 19))
    assert table.get(table.b, c.Aboard).carrier == table.d
    table.phase(table.a).step("strike", table.d, HIT + d(7, 29))
    assert on_table(table.world, table.b)


@rule("ESC-reinforce-buy", "ESC-reinforce-arrive")
def test_reinforcements_may_be_a_raid_or_ride_in():
    table = Table(fig("medium-tank", 20), KILNBACK, reinforcements="on")
    table.world.change(table.force, c.Command, points=20)
    table.world.put(TABLE, c.Agenda((("buy", table.force),)))
    table.step("buy-bombing-raid").step("buy-infantry").step("buy-truck")
    table.step("save", then=[("arrive", at(20, 0.5))])
    (truck,) = (it for it in soldiers_of(table.world, table.force) if kind_name(table.world, it) == "truck")
    assert kind_name(table.world, cargo_of(table.world, truck)) == "infantry"
    assert table.get(table.force, c.Strikes).unused == ("bombing-raid",)


@rule("ESC-unit-laser-cannon", "ESC-blast-spread")
def test_a_laser_cannon_may_spread_its_blast():
    table = Table(fig("laser-cannon", 5), fig("kilnback", 15), fig("kilnback", 19))
    before = table.life(table.b)
    table.step(f"spread-{table.a}", (table.b, table.c), [*HIT, *d(4, 12), *HIT, *d(4, 12)])
    assert table.life(table.b) == table.life(table.c) < before
    assert table.a not in awaiting(table.world, table.force)


@rule("ESC-wonder-teleport-jammer")
def test_the_jammer_can_be_switched_off():
    table = Table(fig("scientist", 20), KILNBACK)
    was = table.world.change(table.a, c.Laboratory, weapons=("teleport-jammer",)).jamming
    assert table.step(f"jammer-{table.a}").get(table.a, c.Laboratory).jamming != was
