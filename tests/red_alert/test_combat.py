from game.engine.dice import Dice
from game.engine.world import TABLE
from game.field.battlefield import Battlefield
from game.rules.events import Burst
from game.rules.red_alert import profiles as p
from game.rules.red_alert.attacks import blow, objection, shot
from game.rules.red_alert.combat import Retreat
from game.rules.red_alert.moves import shelter
from game.rules.red_alert.room import going
from game.rules.red_alert.setup import place_object
from tests.red_alert.table import Table, gun, model
from tests.tabletop import at, block, rule, to

CINDERBACK = model("cinderback", 10)


@rule(
    "RED-core-hit",
    "RED-core-absorb",
    "RED-core-test",
    "RED-core-critical",
    "RED-core-natural-rolls",
    "RED-order-fire",
)
def test_a_shot_and_a_critical_on_a_monster():
    for dice, left in (([7, 6, 7, 10], 23), ([10, 2, 9], 23), ([6], 25)):
        table = Table(model("vehicle blast/18/3", 25.5), CINDERBACK)
        assert (table.fire(table.a, table.b, dice).wounds(table.b), table.points(table.force)) == (left, 9)
    table = Table(model("vehicle targeting blast/18/3", 12), CINDERBACK)
    table.world.put(table.b, p.Down())
    assert table.fire(table.a, table.b, [1]).wounds(table.b) == 25


@rule(
    "RED-combat-range",
    "RED-combat-modifiers",
    "RED-core-cover",
    "RED-upgrade-targeting",
    "RED-upgrade-shield",
    "RED-core-bases",
)
def test_ranged_target_numbers():
    def need(gap, words="vehicle", target="cinderback", down=False, **more):
        table = Table(
            model(f"{words} blast/24/1", 5),
            model(target, 5 + gap + (1.5 if target == "cinderback" else 1), seat=0),
            **more,
        )
        table.world.put(table.b if down else TABLE, p.Down())
        return table.need(table.a, table.b)

    assert [need(gap) for gap in (6, 6.1, 12, 12.1, 24.1)] == [5, 6, 6, 7, 8]
    assert [
        need(20, words, down=True, buildings=[block(23, 3)]) for words in ("vehicle", "vehicle targeting")
    ] == [6, 4]
    assert need(10, target="vehicle shield") == 8


@rule("RED-core-sight", "RED-terrain-hill")
def test_sight_runs_from_top_to_top():
    def sees(words, target, **more):
        table = Table(model(f"{words} blast/24/1", 5), model(target, 25, seat=0), **more)
        return not objection(table.world, shot(table.a, gun("blast/24/1")), table.b)

    assert [sees("vehicle", "cinderback", buildings=[block(20, height)]) for height in (3, 4)] == [
        True,
        False,
    ]
    assert sees("aircraft", "cinderback", buildings=[block(20, 4)])
    assert [sees("vehicle", "vehicle", bands={"hill": band}) for band in ((10, 12), (4, 6))] == [False, True]
    assert sees("vehicle", "vehicle", bands={"forest": (10, 12)})


@rule(
    "RED-core-melee", "RED-unit-small-target", "RED-combat-reach", "RED-combat-dexterity", "RED-build-reach"
)
def test_claws_on_infantry():
    table = Table(CINDERBACK, model("infantry", 12.5), model("vehicle", 6), model("vehicle", 10, 22))
    assert (table.need(table.a, table.b, "strike"), table.refusal("strike", table.c)) == (
        6,
        "Out of reach by 0.5 in",
    )
    table.step("strike", table.b, [6, 1, 2, 3]).step("strike", table.d, [1]).step("strike", table.d, [1])
    assert (table.is_there(table.b), table.refusal("strike", table.d)) == (False, "It has no attacks left")
    table = Table(model("old-granite", 10), model("vehicle", 15.5))
    assert (
        table.need(table.a, table.b, "strike"),
        table.refusal("strike", table.b),
        bool(table.refusal("stomp", table.b)),
    ) == (3, "", True)


@rule("RED-combat-stomp", "RED-combat-critical", "RED-core-turn")
def test_stomps_come_during_the_move_and_use_up_the_blows():
    table = Table(
        CINDERBACK, model("vehicle massive", 13, 22), model("aircraft", 17, 22), model("vehicle", 14, 18)
    )
    assert table.step("move", to(13)).need(table.a, table.b, "stomp") == 5
    table.step("stomp", table.b, [5, 4]).step("stomp", table.d, [10]).step("move", to(17)).step(
        "stomp", table.c, [5]
    )
    assert (table.wounds(table.b, table.c, table.d), table.refusal("strike", table.c)) == (
        [3, 1, 0],
        "It has spent them stomping",
    )
    assert table.step("power-1", table.c, [1]).refusal("move", to(18)) == "Its move is over"


@rule("RED-weapon-splash", "RED-core-power", "RED-core-resolution")
def test_a_burst_splashes_and_a_power_costs_ap():
    table = Table(
        CINDERBACK, model("vehicle", 22.5), model("vehicle", 24.5), model("vehicle", 22.5, 24), spare_cp=1
    )
    table.world.put(table.a, p.Pool(6))
    table.step("power-1", table.b, [6, 3, 5, 4], ["stand"])
    assert (table.wounds(table.b, table.c, table.d), table.asked[-1].prompt) == (
        [0, 1, 1],
        "vehicle is under attack",
    )
    assert (table.refusal("power-0", table.c), table.refusal("power-1", table.c)) == (
        "That takes 5 AP",
        "Once a turn",
    )


@rule("RED-weapon-pulsegun", "RED-weapon-spraygun", "RED-core-resolution")
def test_areas_roll_against_friends_too_nearest_first():
    for words, victims in (("pulse/6/1", [2, 3, 1]), ("spray/9/1/2", [2, 1, 4])):
        others = (
            model("cinderback", 16),
            model("vehicle", 12, 21.4),
            model("vehicle", 7),
            model("vehicle", 19.9, seat=0),
        )
        table = Table(model(f"vehicle {words}", 10), *others)
        hit = table.fire(table.a, table.b, [9, 1] * 3).rollers[1::2]
        assert [figure for figure, _ in hit] == [table.models[n] for n in victims]


@rule("RED-upgrade-stealth")
def test_stealth_must_be_seen_through_once_a_round():
    table = Table(CINDERBACK, model("vehicle stealth", 18))
    table.step("power-1", table.b, [6])
    assert (table.points(table.a), table.refusal("power-1", table.b), table.refusal("power-0", table.b)) == (
        10,
        "It has lost track of that one for this round",
        "",
    )
    table = Table(model("vehicle blast/6/1 blast/6/1", 15), model("vehicle stealth", 18, seat=0))
    assert [purpose for _, purpose in table.fire(table.a, table.b, [3, 1, 1]).rollers] == [
        "Spotting",
        "To hit",
        "To hit",
    ]


@rule(
    "RED-tech-forcegun",
    "RED-combat-knock-back",
    "RED-core-knock-back",
    "RED-unit-sink",
    "RED-combat-massive-knock-back",
)
def test_forceguns_knock_units_into_things():
    def knocked(words, *others, dice=(7,), **more):
        table = Table(model("vehicle blast/12/0/forcegun", 5), model(words, 10, seat=0), *others, **more)
        return table.fire(table.a, table.b, [6, *dice])

    table = knocked("vehicle", model("vehicle", 13, seat=0), model("vehicle", 30, seat=0))
    assert table.wounds(table.b, table.c) == [0, 0]
    assert (
        knocked("vehicle").spot(table.b),
        knocked("aircraft", model("vehicle", 12, seat=0)).spot(table.b),
    ) == ((13.5, 20), (13.5, 20))
    assert (
        knocked("vehicle massive", model("vehicle", 30, seat=0), bands={"shallow": (13, 15)}).wounds(table.b)
        == 0
    )
    table = knocked("infantry massive", bands={"shallow": (13, 15)})
    assert (table.spot(table.b), table.wounds(table.b), table.has(table.b, p.Down)) == ((12.5, 20), 2, True)


@rule("RED-core-slam", "RED-core-collision", "RED-core-knock-down", "RED-core-stand")
def test_a_slam_into_a_wall_floors_a_monster():
    table = Table(CINDERBACK, model("old-granite", 12, seat=1), buildings=[block(15, 4)])
    assert table.need(table.a, table.b, "slam") == 8
    table.step("slam", table.b, [8, 6, 10, 6, 7])
    assert (table.spot(table.b), table.wounds(table.b), table.need(table.a, table.b, "strike")) == (
        (14, 20),
        22,
        5,
    )
    assert table.world.the(Battlefield).standing[table.buildings[0]].height == 3
    table.turn(table.b)
    assert (
        table.menu["move"].aim.allowance,
        table.refusal("run", (at(14, 25),)),
        table.has(table.b, p.Down),
    ) == (5, "It has just stood up", False)


@rule("RED-core-trip", "RED-combat-disorganize", "RED-combat-regroup")
def test_a_tripped_tank_loses_a_turn():
    table = Table(CINDERBACK, model("vehicle", 12.5), model("vehicle", 30))
    assert table.step("trip", table.b, [8, 4]).need(table.a, table.b, "strike") == 2
    assert (
        table.turn(table.force, cp=5).why_not("advance", (table.b, to(14)))
        == "That unit is not waiting for orders"
    )
    assert not table.go().has(table.b, p.Down)


@rule("RED-tech-freezegun", "RED-force-fair", "RED-core-round")
def test_frost_lasts_the_round_and_cannot_be_kept_up():
    for fair, again in (("on", False), ("off", True)):
        table = Table(model("vehicle blast/12/0/freezegun", 12.5), model("old-granite", 10), fair_play=fair)
        table.fire(table.a, table.b, [6])
        assert (going(table.world, table.b, 3).allowance, table.need(table.b, table.a, "strike")) == (3, 7)
        assert going(table.step(dice=[1, 1, 5, 5]).world, table.b, 3).allowance == 15
        assert table.turn(table.force).fire(table.a, table.b, [6]).has(table.b, p.Impaired) == again


@rule("RED-tech-poisongun", "RED-tech-psychegun", "RED-combat-fire")
def test_poison_and_then_psyche():
    table = Table(
        model("vehicle blast/12/2/poisongun", 20), CINDERBACK, model("vehicle blast/12/3/psychegun", 20, 25)
    )
    table.go(
        table.plan("fire", (table.a, (), table.b)),
        table.plan("fire", table.c),
        dice=[6, 7, 8, 6, 1, 2, 5],
        then=["instinct"],
    )
    assert (table.wounds(table.b), table.asked[-1].seat) == (21, 0)


@rule("RED-tech-gasgun")
def test_gas_floors_on_a_failed_toughness_test():
    for face, down in ((6, False), (7, True)):
        table = Table(model("vehicle pulse/6/0/gasgun", 15), CINDERBACK)
        assert table.fire(table.a, table.b, [6, face]).has(table.b, p.Down) == down


@rule("RED-upgrade-self-destruct")
def test_explosions_chain():
    table = Table(
        CINDERBACK,
        model("infantry self-destruct", 12.5),
        model("infantry self-destruct", 11.2, 22.2),
        model("vehicle", 30),
    )
    table.step("strike", table.b, [10, 7, 3, 6])
    assert (table.wounds(table.a, table.c), len(table.shown(Burst))) == ([24, 0], 2)


@rule("RED-upgrade-close-combat", "RED-combat-no-split", "RED-combat-aircraft", "RED-order-strike")
def test_a_units_blows_are_free_and_all_go_at_one_enemy():
    table = Table(
        model("vehicle close-combat close-combat", 10),
        model("vehicle", 12, seat=0),
        model("vehicle", 8, seat=0),
        model("aircraft", 10, 22, seat=0),
        cp=0,
    )
    assert (
        objection(table.world, blow(table.world, table.a), table.d)
        == "Aircraft and ground units cannot strike each other"
    )
    assert table.go(table.plan("strike", (table.a, (), table.b)), dice=[5, 5]).wounds(table.b, table.c) == [
        0,
        1,
    ]


@rule("RED-terrain-forest")
def test_forest_toughens_and_hides():
    for x, need in ((20.2, 6), (21, 7)):
        table = Table(
            model("vehicle blast/12/1", 10), model("vehicle", x, seat=0), bands={"forest": (20, 23)}
        )
        assert (table.need(table.a, table.b), table.fire(table.a, table.b, [9, 5]).wounds(table.b)) == (
            need,
            1,
        )


@rule("RED-bunker-protect", "RED-bunker-measure", "RED-bunker-collapse", "RED-core-building")
def test_a_bunker_protects_until_it_falls():
    table = Table(
        model("vehicle blast/12/2", 9.5, seat=0),
        model("infantry", 21),
        model("infantry", 21.5),
        model("cinderback", 24),
        buildings=[block(20, 2)],
    )
    for unit in (table.b, table.c):
        shelter(table.world, unit, table.buildings[0])
    assert (table.need(table.a, table.b), table.fire(table.a, table.b, [8, 4, 3]).wounds(table.b)) == (8, 1)
    assert table.turn(table.d).need(table.d, table.buildings[0], "strike") == 3
    table.step("strike", table.buildings[0], [3, 7, 8])
    assert (
        table.stands(table.buildings[0]),
        table.wounds(table.b, table.c),
        table.has(table.c, p.Bunkered),
    ) == (False, [0, 1], False)


@rule("RED-tech-stonebuster", "RED-terrain-building", "RED-core-object", "RED-terrain-object")
def test_buildings_and_objects():
    table = Table(
        model("vehicle blast/12/2/stonebuster", 15),
        CINDERBACK,
        model("vehicle", 17, 25),
        buildings=[block(20, 3)],
    )
    thing, tower = place_object(table.world, at(12.5)), table.buildings[0]
    assert [objection(table.world, shot(table.c, gun("blast/12/2")), each) for each in (thing, tower)] == [
        "Only a Stonebuster harms that"
    ] * 2
    assert [table.why_not("advance", (table.a, to(x))) for x in (12, 24)] == ["Something is in the way"] * 2
    assert table.fire(table.a, tower, [3]).world.the(Battlefield).standing[tower].height == 1
    table.turn(table.b).step("throw", table.c, [6, 1, 5])
    assert (
        table.is_there(thing),
        table.wounds(table.c),
        table.world.the(p.Turn).attacks,
        table.points(table.b),
    ) == (False, 0, 2, 10)


@rule("RED-order-fallback", "UX-reaction-calm")
def test_fallback_costs_a_point_and_hold_ends_the_questions():
    table = Table(CINDERBACK, model("vehicle", 12.5), model("vehicle", 7.5), spare_cp=4)
    table.step("strike", table.b, [3], [("fall-back", to(20.5))])
    assert (table.spot(table.b), table.points(table.force), table.asked[-1].reaction) == ((20.5, 20), 3, True)
    assert table.asked[-1].options[0].aim.allowance == 8
    assert len(table.step("strike", table.c, [1], ["hold"]).step("strike", table.c, [1]).asked) == 1


def test_a_random_retreat_from_a_bunker_leaves_by_a_door_even_with_wings():
    table = Table(CINDERBACK, model("infantry jump", 21), buildings=[block(20, 2)])
    shelter(table.world, table.b, table.buildings[0])
    plain = going(table.world, table.b, 2)
    aim = Retreat(table.b, plain.allowance, plain.rates)
    assert {aim.refusal(table.world, aim.sample(table.world, Dice(seed))) for seed in range(8)} == {""}
