import math

import pytest
from msgspec.structs import replace

from game.engine.match import Outcome
from game.engine.world import TABLE
from game.errors import InputError
from game.field.battlefield import Battlefield
from game.field.edges import edge_gaps, opposite
from game.field.figures import position
from game.field.geometry import Box
from game.rules.cast import Round, name_of
from game.rules.events import Attacked, Moved, TurnBegan
from game.rules.red_alert import profiles as p
from game.rules.red_alert.deployment import land
from game.rules.red_alert.harm import take_off
from game.rules.red_alert.scenarios import script_of
from game.rules.red_alert.staff import Headquarters
from game.rules.red_alert.table import gap
from game.storage.lineup import stock_lineup
from game.storage.maps import stock_map
from tests.red_alert.table import Table, model
from tests.tabletop import at, block, rule, to

CINDERBACK = model("cinderback", 10)
FAR = model("cinderback", 3, 3)


@rule("RED-formation-form", "RED-order-advance", "RED-command-orders")
def test_a_formation_takes_one_order():
    table = Table(*(model("infantry", x) for x in (10, 12, 14)), FAR, cp=1)
    errands = [(unit, to(x, y=26)) for unit, x in zip(table.models, (10, 12, 14), strict=False)]
    assert table.why_not("advance", (table.a, to(10, y=26.1))) == "That is too far"
    assert (
        table.refusal("orders", tuple(table.plan("advance", each) for each in errands[:2]))
        == "That takes more CP than there are"
    )
    assert (table.go(table.plan("advance", *errands)).spot(table.c), table.points(table.force)) == (
        (14, 26),
        0,
    )
    table = Table(
        model("infantry", 10), model("infantry", 12), model("infantry", 14.5), model("vehicle", 8), FAR
    )
    assert Headquarters(table.force).groups(table.world) == [(table.a, table.b), (table.c,), (table.d,)]
    assert "A formation is" in table.why_not("advance", table.a, table.b, table.c)


@rule(
    "RED-order-advance-fire",
    "RED-order-advance-strike",
    "RED-order-advance-fire-strike",
    "RED-upgrade-booster",
)
@pytest.mark.parametrize(
    ("order", "cost", "labels"),
    [
        ("advance-fire", 2, ["Blast"] * 2),
        ("advance-strike", 2, ["Strike"]),
        ("advance-fire-strike", 3, ["Blast", "Strike"]),
    ],
)
def test_orders_that_move_and_attack(order, cost, labels):
    table = Table(
        model("vehicle close-combat blast/6/1 blast/6/1", 20), CINDERBACK, model("aircraft booster", 39, 5)
    )
    assert [
        bool(table.why_not(order, (unit, to(x, y=y))))
        for unit, x, y in ((table.a, 11.9, 20), (table.c, 21, 5), (table.c, 20.9, 5))
    ] == [True, False, True]
    table.go(table.plan(order, (table.a, to(12), table.b)), dice=[1] * len(labels))
    assert ([each.label for each in table.shown(Attacked)], table.points(table.force)) == (labels, 10 - cost)


@rule("RED-turn-phases", "RED-formation-act", "RED-turn-no-military-strike")
def test_all_move_before_any_fire():
    table = Table(*(model("vehicle blast/24/1", 30, y) for y in (10, 12, 20)), CINDERBACK)
    pair = table.plan("advance-fire", (table.a, to(25, y=10)), (table.b, to(25, y=12)))
    table.go(pair, table.plan("advance-fire", (table.c, to(25))), dice=[1] * 3)
    steps = [
        (type(each), getattr(each, "figure", None) or each.attacker) for each in table.shown(Moved | Attacked)
    ]
    assert steps == [(kind, unit) for kind in (Moved, Attacked) for unit in table.models[:3]]
    assert [type(each) for each in table.turn(table.d).events] == [TurnBegan]


def test_two_clicks_plan_a_formation():
    table = Table(*(model("vehicle blast/12/3", 30, y) for y in (18, 20, 22)), CINDERBACK, cp=2)
    staff, group = Headquarters(table.force), tuple(table.models[:3])
    march, attack = (staff.propose(table.world, group, goal, ()) for goal in (at(30, 28), table.d))
    assert (march.order, [each.way[-1] for each in march.errands]) == (
        "advance",
        [at(30, y) for y in (28, 30, 32)],
    )
    assert (
        attack.order,
        {each.target for each in attack.errands},
        staff.budget(table.world, (attack,)).value,
    ) == ("advance-fire", {table.d}, 0)
    assert staff.preview(table.world, attack).forecast.facts == ("3 attacks in all",)
    table = Table(model("vehicle burst/12/1/4", 20), CINDERBACK, model("vehicle", 13, 23))
    staff = Headquarters(table.force)
    assert (
        staff.preview(table.world, staff.propose(table.world, (table.a,), table.b, ())).warning
        == "1 of ours in the area"
    )


@rule("RED-combat-fire")
def test_each_weapon_can_be_aimed_by_hand():
    table = Table(
        model("vehicle blast/12/1 blast/12/1", 20), CINDERBACK, model("vehicle", 25, seat=0), retarget="ask"
    )
    table.fire(table.a, table.b, [1, 1], [("attack", table.c), ("attack", table.b)])
    assert [each.target for each in table.shown(Attacked)] == [table.c, table.b]


@rule("RED-unit-always-moving", "RED-upgrade-rotors", "RED-unit-in-flight")
def test_a_jet_must_keep_moving():
    table = Table(
        model("aircraft", 10),
        FAR,
        model("aircraft rotors", 10, 30),
        model("aircraft", 10, 10),
        buildings=[block(13, 9)],
    )
    assert [
        bool(table.why_not(order, (table.a, to(x))))
        for order, x in (("advance", 13.9), ("advance", 28), ("fire", 14), ("fire", 15))
    ] == [True, False, False, True]
    table.go(table.plan("fire", table.a))
    assert [table.spot(each) for each in (table.a, table.c, table.d)] == [(14, 20), (10, 30), (14, 10)]


@rule(
    "RED-core-terrain-cost",
    "RED-terrain-water",
    "RED-upgrade-amphibious",
    "RED-upgrade-skimmer",
    "RED-upgrade-jump",
    "RED-core-blocking",
)
def test_where_units_can_go():
    def can(words, x, *others, **more):
        table = Table(model(words, 10), FAR, *others, **more)
        return not table.why_not("advance", (table.a, to(x)))

    for terrain in ("forest", "rubble", "hill", "tar", "acid"):
        assert [can("vehicle", x, bands={terrain: (12, 14)}) for x in (20, 20.1)] == [True, False]
    river = {"bands": {"shallow": (12, 14)}}
    assert [
        can(words, 15, **river) for words in ("vehicle", "infantry", "vehicle amphibious", "infantry jump")
    ] == [False, False, True, True]
    assert [
        can("vehicle amphibious", 22, **river),
        can("vehicle skimmer", 22, **river),
        can("infantry jump", 13, **river),
    ] == [False, True, False]
    assert [
        can("vehicle", 16, model(words, 13, seat=seat))
        for words, seat in (("vehicle", 1), ("aircraft", 0), ("vehicle", 0))
    ] == [True, True, False]
    assert not can("vehicle", 13.5, model("vehicle", 13, seat=0))
    table = Table(model("vehicle", 10), FAR, model("vehicle", 13))
    table.go(table.plan("advance", (table.a, to(13.5))))
    assert table.spot(table.a) != (10, 20)
    assert gap(table.world, table.a, table.c) >= 0


@rule("RED-core-move", "RED-build-flight", "RED-build-aquatic", "RED-core-blocking")
def test_how_monsters_move():
    def can(words, option, x, **more):
        return not Table(model(words, 10), model("vehicle", 13), **more).refusal(option, to(x))

    assert [can("cinderback", "move", 18), can("cinderback", "move", 18.1), can("cinderback", "run", 22)] == [
        True,
        False,
        True,
    ]
    assert [
        can("cinderback", "move", 18, bands={"deep": (14, 17)}),
        can("old-granite", "move", 18, bands={"deep": (14, 17)}),
    ] == [True, False]
    assert [can(words, "move", 19, buildings=[block(15, 9)]) for words in ("duskwing", "old-granite")] == [
        True,
        False,
    ]
    table = Table(CINDERBACK, model("vehicle", 24))
    assert not table.step("run", to(22)).step().has(TABLE, p.Turn)


@rule("RED-upgrade-carry", "RED-upgrade-transport", "RED-upgrade-hoist", "RED-upgrade-massive")
def test_carrying():
    def load(carrier, *passengers):
        table = Table(
            model(carrier, 10),
            *(model(words, 8 + n % 3 * 1.2, 18.6 + n // 3 * 2.6) for n, words in enumerate(passengers)),
            FAR,
        )
        plan = Headquarters(table.force).propose(table.world, (table.a,), at(20), (), "carry")
        table.go(plan)
        return sum(gap(table.world, table.a, each) <= 2.001 for each in table.models[1:-1])

    assert [
        load("vehicle transport", *["infantry"] * 5),
        load("vehicle transport massive", *["infantry"] * 5),
    ] == [3, 5]
    assert [
        load("aircraft rotors hoist", "vehicle", "vehicle", "infantry"),
        load("vehicle transport", "infantry massive", "vehicle"),
    ] == [1, 0]


@rule("RED-bunker-enter", "RED-bunker-leave")
def test_entering_and_leaving_a_bunker():
    table = Table(
        model("infantry", 18.5),
        model("infantry massive", 21, 22),
        model("infantry", 18.4, 18),
        FAR,
        buildings=[block(20, 3)],
        cp=0,
    )
    table.go(*(table.plan("stay", (unit, (), table.buildings[0])) for unit in table.models[:3]))
    assert [table.has(each, p.Bunkered) for each in table.models[:3]] == [True, False, False]
    assert "middle of a side" in table.turn(table.force, cp=1).why_not("advance", (table.a, to(24)))
    assert table.go(table.plan("advance", (table.a, to(22.5, 28.5)))).spot(table.a) == (28.5, 20)


def zone(hazard):
    return [p.Zone(hazard, Box(12, 0, 14, 40))]


@rule(
    "RED-terrain-electricity",
    "RED-terrain-fire",
    "RED-terrain-lava",
    "RED-terrain-radiation",
    "RED-upgrade-hazard-armor",
    "RED-core-fire",
)
def test_hazards_for_units():
    def cross(words, hazard, dice=(), x=16):
        table = Table(
            model(f"{words} massive", 10),
            FAR,
            **({"bands": {"lava": (12, 14)}} if hazard == "lava" else {"zones": zone(hazard)}),
        )
        return table.go(table.plan("advance", (table.a, to(x))), dice=dice)

    table = cross("vehicle", "fire", [5], 13)
    assert (table.wounds(table.a), table.turn(table.force, [5]).wounds(table.a)) == (2, 1)
    assert [cross("vehicle", "electricity", [face]).has(table.a, p.Down) for face in (4, 5)] == [False, True]
    assert [
        cross(words, "lava").wounds(table.a)
        for words in ("vehicle hazard-armor", "vehicle skimmer", "aircraft")
    ] == [2, 3, 3]
    assert cross("vehicle hazard-armor", "fire").wounds(table.a) == 3
    table = cross("infantry", "radiation")
    assert p.stat(table.world, table.a, "toughness") == 1
    table.turn(table.force, cp=1).run(
        lambda: not table.is_there(table.a), choices=[("orders", (table.plan("advance", (table.a, to(10))),))]
    )
    assert table.wounds(table.a) == 0


@rule("RED-core-hazard", "RED-core-monster-hazards", "RED-build-hide")
def test_hazards_for_monsters():
    table = Table(CINDERBACK, model("vehicle", 30), buildings=[block(12, 2, kind="power_station")])
    table.step("strike", table.buildings[0], [9]).turn(table.a).step("move", to(15), [7])
    assert (table.has(table.a, p.Down), table.spot(table.a)[0] < 12.3, table.step().has(TABLE, p.Turn)) == (
        True,
        True,
        False,
    )
    for words, more, left in (
        ("cinderback", {"bands": {"lava": (12, 14)}}, 24),
        ("cinderback hide", {"bands": {"lava": (12, 14)}}, 25),
        ("cinderback", {"zones": zone("radiation")}, 25),
    ):
        table = Table(model(words, 10), model("vehicle", 30), **more)
        assert table.step("move", to(16)).wounds(table.a) == left


@rule("RED-upgrade-drop")
def test_drop_troopers_scatter():
    for more, others, end in (
        ({}, (), (18, 22)),
        ({}, (model("vehicle", 18, 22),), (18, 21)),
        ({"bands": {"deep": (17, 19)}}, (), None),
    ):
        table = Table(model("infantry drop", 30), FAR, *others, **more)
        table.play(land(table.world, table.a, at(18, 18)), [4, 5])
        assert (table.spot(table.a) if table.is_there(table.a) else None) == (
            end and pytest.approx(end, abs=0.11)
        )


@rule("RED-reinforce")
def test_a_lost_unit_returns_on_a_nine():
    table = Table(model("vehicle", 30), model("vehicle massive", 20), FAR)
    take_off(table.world, table.b)
    table.go(dice=[8]).turn(table.force).go(dice=[9], then=[(f"return-{table.b}", at(34.5))])
    assert (table.wounds(table.b), table.spot(table.b)) == (3, (34.5, 20))
    assert table.asked[-1].options[0].aim.objection(table.world, at(34.4, 5))


@rule("RED-core-initiative", "RED-command-roll", "RED-core-atomic")
def test_initiative_adds_what_is_left_and_then_the_pools_are_replaced():
    table = Table(model("vehicle", 30), CINDERBACK, cp=3)
    table.world.put(table.b, p.Pool(0))
    table.go().step(dice=[4, 7, 2, 6, 8, 3])
    assert (table.world.the(Round).order, table.points(table.force), table.points(table.b)) == (
        (table.b, table.force),
        8,
        3,
    )


@rule("RED-turn-mixed", "RED-turn-mixed-initiative")
def test_a_mixed_player_chooses_who_goes_first_and_adds_losses():
    table = Table(CINDERBACK, model("vehicle", 5, 5, seat=0), model("vehicle", 12.5), model("vehicle", 30))
    table.step("strike", table.c, [10]).run(lambda: table.world.the(Round).number == 2, [5, 5, 1, 1, 1])
    assert table.world.the(Round).order == (table.force, table.a, table.forces[0])
    table.world.change(TABLE, Round, begun=1)
    assert table.step("first-1").world.the(p.Turn).player == table.forces[0]


def winners(table, **more):
    outcome = script_of(table.world).outcome(table.world, **more)
    return outcome and outcome.winners


@rule("RED-core-victory", "RED-core-time-limit", "RED-scenario-battle")
def test_who_wins_an_open_battle():
    table = Table(CINDERBACK, *(model("vehicle", x) for x in range(20, 30, 2)))
    take_off(table.world, table.b)
    for wounds, best in ((21, (0,)), (20, ()), (19, (1,))):
        table.world.put(table.a, p.Wounds(wounds))
        assert (winners(table), winners(table, out_of_time=True)) == (None, best)
    take_off(table.world, table.a)
    assert (winners(table), table.world.the(Round).limit) == ((1,), 10)


def deployed(scenario, map_name):
    referee, _ = replace(
        stock_lineup(["normal"] * 2, 1, "red-alert", scenario), map=stock_map(map_name)
    ).start()
    while not referee.match.world.the(Round).number:
        referee.advance(math.inf)
    return referee.match.world


@rule("RED-setup-edge", "RED-setup-place", "RED-scenario-hold")
def test_deployment_and_the_objectives():
    world = deployed("hold-the-city", "downtown")
    (monster,), (force,) = (p.players_of(world, seat) for seat in (0, 1))
    edge, units = (
        world.get(force, p.Home).edge,
        [each for each in p.foes_of(world, monster) if not p.perks(world, each).drops],
    )
    assert world.get(monster, p.Home).edge == opposite(edge)
    assert all(
        edge_gaps(world, position(world, each), -0.5)[edge] <= 6.001 and gap(world, each, monster) >= 23.999
        for each in units
    )
    standing, objectives = world.the(Battlefield).standing, world.the(p.Mission).objectives
    half = sorted(
        (it.height for it in standing.values() if edge_gaps(world, it.footprint.centre, 0)[edge] < 18.5),
        reverse=True,
    )
    assert [standing[each].height for each in objectives] == half[:3]
    table = Table(CINDERBACK, model("vehicle", 30), buildings=[block(12, 1)], scenario="hold-the-city")
    assert (winners(table, out_of_time=True), table.world.the(Round).limit) == ((1,), 6)
    assert winners(table.step("strike", table.buildings[0], [9])) == (0,)


@rule("RED-scenario-convoy")
def test_the_convoy():
    world = deployed("convoy", "desert")
    assert [name_of(world, each) for each in p.models(world)].count("Truck") == 6
    with pytest.raises(InputError, match="land route"):
        deployed("convoy", "volcano")
    for wrecked, best in ((3, (1,)), (4, (0,))):
        table = Table(
            *(model("vehicle", 5, y) for y in range(4, 28, 4)), model("cinderback", 30), scenario="convoy"
        )
        for truck in table.models[:6]:
            table.world.change(truck, p.Profile, traits=("truck",))
        for truck in table.models[6 - wrecked : 6]:
            take_off(table.world, truck)
        plans = tuple(
            table.plan("advance", (each, to(0.5, y=4 + 4 * n))) for n, each in enumerate(table.models[:3])
        )
        table.run(lambda table=table: table.has(TABLE, Outcome), choices=[("orders", plans)] * (wrecked == 3))
        assert table.world.the(Outcome).winners == best


@rule("RED-upgrade-jump", "RED-core-hazard")
def test_jump_troopers_meet_the_hazard_that_they_land_in():
    def jump(x, dice):
        table = Table(
            model("infantry jump", 10), model("vehicle", 5), model("cinderback", 30), zones=zone("fire")
        )
        table.go(table.plan("advance", (table.a, to(x))), dice=dice)
        return table.is_there(table.a) and table.spot(table.a)

    assert (jump(13, [1]), jump(13, [10, 1])) == ((13, 20), False)
