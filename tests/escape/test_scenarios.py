import math
from collections import Counter

import pytest
from msgspec.structs import replace

from game.engine.decisions import Choice, Decision
from game.engine.dice import Dice
from game.engine.match import Outcome
from game.engine.world import TABLE
from game.errors import InputError
from game.field.battlefield import Lot
from game.field.edges import along_edge, edges_touched
from game.field.figures import Place, position
from game.rules.cast import Force, Round, seat_of, units_of
from game.rules.escape import components as c
from game.rules.escape import judging
from game.rules.escape.armies import Army
from game.rules.escape.book import ESCAPE
from game.rules.escape.city import building_of, lots_called, site
from game.rules.escape.figures import (
    MONSTER_RADIUS,
    are_friends,
    hq_of,
    is_civilian,
    kind_name,
    monsters,
    soldiers_of,
)
from game.rules.escape.harm import Cause, collapse, destroy, suffer
from game.rules.escape.judging import random_army
from game.rules.escape.measure import gap
from game.rules.escape.perks import Way
from game.rules.escape.room import put, speed_of
from game.rules.escape.scenarios.cradle import egg_of
from game.rules.escape.scenarios.desert import EXPEDITION, _is_northern
from game.rules.escape.scenarios.doomsday import LaunchSite, launch_turn
from game.rules.escape.scenarios.rampage import score_of
from game.rules.escape.scripts import script_of
from game.rules.rulebook import Billing
from game.storage.lineup import stock_lineup
from game.storage.maps import stock_map
from game.storage.monsters import find_sheet
from tests.escape.table import HIT, Table, build, fig
from tests.tabletop import Tabletop, at, block, rule


def lineup_of(scenario, *sheets, **options):
    count = len(sheets) or ESCAPE.scenario(scenario).usual_seats
    lineup = stock_lineup(["normal"] * count, 2, "escape", scenario, options)
    named = tuple(
        replace(seat, sheet=find_sheet("escape", name))
        for seat, name in zip(lineup.seats, sheets, strict=False)
    )
    return replace(lineup, seats=named or lineup.seats)


def deployed(scenario, *sheets, **options):
    """As the computer sets it up."""
    referee, _ = lineup_of(scenario, *sheets, **options).start()
    while not referee.match.world.the(Round).number:
        referee.advance(math.inf)
    table = Tabletop()
    table.book, table.world, table.script = ESCAPE, referee.match.world, script_of(referee.match.world)
    table.monster, table.forces = monsters(table.world)[0], list(table.world.all(Force))
    return table


def settled(table, flow):
    """Every die is a 1."""
    answer = None
    while True:
        try:
            request = flow.send(answer)
        except StopIteration:
            return table
        answer = (1,) * request.count if hasattr(request, "count") else None


def wreck(table, *things, by=None):
    for thing in things:
        settled(
            table, (collapse if table.has(thing, Lot) else destroy)(table.world, thing, Cause(by, "", ""))
        )
    return table


def winners(table, **more):
    outcome = script_of(table.world).outcome(table.world, **more)
    return outcome and outcome.winners


def faults(design, scenario, seat):
    return " ".join(ESCAPE.faults(design, Billing(scenario, {}, seat)))


@rule("ESC-setup-deploy", "ESC-setup-civilians", "ESC-scenario-brawl")
def test_the_usual_deployment():
    table = deployed("free-for-all", "kilnback", "combined-arms", "crag-baron", "vesperine")
    civilians = [each for each in table.world.all(Place) if is_civilian(table.world, each)]
    assert Counter(kind_name(table.world, each) for each in civilians) == {
        "crowd": 6,
        "police": 3,
        "firefighters": 2,
        "idol": 1,
    }
    edges = [
        edge
        for each in monsters(table.world)
        for edge in edges_touched(table.world, position(table.world, each), 1)
    ]
    assert len(edges) == len(set(edges)) >= 3
    with pytest.raises(InputError, match="only one army"):
        lineup_of("free-for-all", "iron-brigade", "long-guns").start()


def test_an_army_is_deployed_in_one_answer_or_rearranged():
    referee, computers = lineup_of("free-for-all", "kilnback", "iron-brigade").start()
    computers.thinkers = {}
    while not isinstance(decision := referee.match.request, Decision):
        referee.advance(math.inf)
    staff, world = decision.options[1].aim, referee.match.world
    tank = staff.groups(world)[1]
    plan = staff.propose(world, tank, at(18, 18), ())
    referee.decide(Choice("place", (plan,)))
    assert (decision.suggested, position(world, tank[0]), referee.match.request.suggested) == (
        "ready",
        plan.errands[0].way[0],
        "place",
    )


@rule("ESC-scenario-three-way")
def test_three_way_keeps_the_science_corps_apart():
    tanks, lasers = Army({"battle-tank": 1}), Army({"laser-cannon": 1})
    assert [bool(faults(army, "three-way", seat)) for seat in (1, 2) for army in (tanks, lasers)] == [
        False,
        True,
        True,
        False,
    ]


@rule("ESC-rampage-monster-score", "ESC-rampage-army-score", "ESC-rampage-end")
def test_the_rampage_score():
    units = (
        fig(kind, 20 + 2 * n)
        for n, kind in enumerate(["battle-tank", "battle-tank", "hq", "crowd", "crowd", "truck"])
    )
    sites = [block(4 * n, 2, kind="city_hall", y=2, landmark="Hall" * (n == 0)) for n in range(3)]
    table = Table(fig("kilnback", 10), *units, buildings=sites, scenario="monster-rampage")
    wreck(table, *table.figures[1:6], *table.buildings[:2], by=table.a)
    table.play(collapse(table.world, table.buildings[2], Cause(table.a, "", "", fire=True)))
    assert (score_of(table.world, table.a), winners(table)) == (41, None)
    wreck(table, table.a, by=table.figures[6])
    assert (score_of(table.world, table.a), score_of(table.world, table.force), winners(table)) == (
        20,
        12,
        (0,),
    )


@rule("ESC-rampage-end")
def test_a_monster_leaves_a_rampage_with_the_idol_from_turn_seven():
    table = Table(fig("kilnback", 1), fig("idol", 3), scenario="monster-rampage")
    assert "leave" not in table.step("grab", table.b, HIT).turn(table.a).menu
    table.world.change(TABLE, Round, number=7)
    assert (score_of(table.step("leave").world, table.a), winners(table)) == (10, (0,))


@rule("ESC-rampage-setup")
def test_players_may_set_key_buildings_and_allied_monsters_face_their_sum():
    def keys(**options):
        world = deployed("monster-rampage", **options).world
        return sum(site(world, each).key for each in world.all(Lot))

    assert keys(key_buildings="players") == keys() + 5
    table = deployed("monster-rampage", "kilnback", "grand-expedition", "vesperine", allied_monsters="on")
    assert (are_friends(table.world, *monsters(table.world)), table.get(table.forces[0], c.Command).pool) == (
        True,
        60,
    )
    with pytest.raises(InputError, match="costs 45 points"):
        lineup_of("monster-rampage", "kilnback", "grand-expedition", "vesperine").start()


@rule("ESC-cradle-setup", "ESC-cradle-monster")
def test_the_cradles_terms():
    assert "scientist and a transport" in faults(Army({"scientist": 1}), "robbing-the-cradle", 1)
    assert "Gunship" in faults(
        Army({"scientist": 1, "truck": 1, "attack-helicopter": 1}), "robbing-the-cradle", 1
    )
    table = deployed("robbing-the-cradle", "vesperine", "field-laboratory")
    near = [
        kind_name(table.world, each)
        for each in units_of(table.world, table.forces[0])
        if gap(table.world, each, egg_of(table.world)) <= 6
    ]
    assert {"hq", "scientist", "apc"} <= set(near)
    assert edges_touched(table.world, position(table.world, table.monster), 1) == ["north"]
    with pytest.raises(InputError, match="cannot host Robbing the Cradle"):
        replace(lineup_of("robbing-the-cradle"), map=stock_map("downtown")).start()


@rule("ESC-cradle-egg", "ESC-cradle-victory")
@pytest.mark.parametrize(("tanks", "result"), [(3, (1,)), (4, ())])
def test_the_egg_is_driven_off_the_south_edge(tanks, result):
    figures = (
        fig("kilnback", 10, 5),
        fig("truck", 20, 35.5),
        fig("egg", 21.5, 35.5),
        *(fig("battle-tank", 2 + 2 * n) for n in range(tanks)),
    )
    table = Table(*figures, scenario="robbing-the-cradle")
    wreck(table, table.c, *table.figures[3:]).phase(table.force).order(table.b, "load-egg")
    assert (speed_of(table.world, table.b, Way.WALK), winners(table), winners(table, out_of_time=True)) == (
        4,
        None,
        (0,),
    )
    assert winners(table.turn(table.force).order(table.b, "leave", (at(20, 39.5),))) == result


@rule("ESC-cradle-mate")
def test_the_mate_comes_on_a_five_from_turn_four():
    table = deployed("cradle-mate", "vesperine", "grand-expedition")
    for number, dice, count in ((3, [], 1), (4, [4], 1), (5, [5], 2), (6, [], 2)):
        table.world.change(TABLE, Round, number=number)
        table.play(table.script.begin_turn(table.world), dice)
        assert len(table.world.all(c.Design)) == count
    mate = list(table.world.all(c.Design))[1]
    assert (
        seat_of(table.world, mate),
        table.get(mate, c.Design).build.level("flying"),
        table.script.edges(table.world, mate),
    ) == (0, 0, ("east", "west"))


@rule("ESC-cradle-city")
def test_the_egg_in_the_city_must_be_dug_out_and_carried_off():
    table = deployed("cradle-city")
    egg = egg_of(table.world)
    assert not wreck(table, table.get(egg, c.Inside).building).has(egg, c.Inside)
    assert (table.has(egg, Place), winners(table, out_of_time=True)) == (True, (1,))
    table = Table(fig("kilnback", 1), fig("truck", 20), fig("egg", 3), scenario="cradle-city")
    assert winners(table.step("grab", table.c, HIT).turn(table.a).step("leave")) == (0,)


@rule("ESC-cradle-city")
def test_the_mother_cannot_start_beside_the_egg_in_the_city():
    table = deployed("cradle-city")
    world, egg = table.world, position(table.world, egg_of(table.world))
    shore = along_edge(world, "west", MONSTER_RADIUS)
    allowed = [spot for spot in shore if not table.script.bad_start(world, table.monster, spot)]
    assert min(map(egg.distance, shore)) < 5
    assert 14 <= min(map(egg.distance, allowed)) < 15


@rule("ESC-doomsday-setup", "ESC-doomsday-monster", "ESC-doomsday-launch", "ESC-doomsday-victory")
def test_doomsday():
    assert "Flying or Swimming" in faults(build("kilnback"), "countdown-to-doomsday", 0)
    assert "needs a scientist" in faults(Army({"truck": 1}), "countdown-to-doomsday", 1)
    table = deployed("countdown-to-doomsday", "vesperine", "field-laboratory")
    world, launch = table.world, table.world.the(LaunchSite)
    assert gap(world, table.monster, launch.pad) >= 20
    assert Counter(kind_name(world, it) for it in world.all(Place) if is_civilian(world, it)) == {
        "crowd": 3,
        "idol": 1,
        "firefighters": 2,
        "police": 1,
    }
    assert [launch_turn(world), *(launch_turn(wreck(table, each).world) for each in launch.supports)] == [
        6,
        9,
        12,
    ]
    world.change(TABLE, Round, number=12)
    table.play(table.script.begin_turn(world))
    assert (winners(table), winners(wreck(table, launch.pad))) == ((1,), ())
    put(world, table.monster, building_of(world, launch.pad).footprint.centre)
    assert winners(table) == (0,)


@rule("ESC-doomsday-launch", "ESC-doomsday-victory")
def test_lift_off_ends_the_game_before_any_roll_or_purchase():
    table = deployed("countdown-to-doomsday", "vesperine", "field-laboratory")
    table.world.put(TABLE, c.Agenda(()))
    table.world.change(TABLE, Round, number=5, order=(), begun=0)
    table.run(lambda: table.world.has(TABLE, Outcome))
    assert (table.world.the(Outcome).winners, table.world.the(Round).number) == ((1,), 6)


@rule("ESC-doomsday-hardened")
def test_a_hardened_pad_falls_only_to_blows():
    table = deployed("doomsday-hardened", "vesperine", "field-laboratory")
    pad = table.world.the(LaunchSite).pad
    assert (gap(table.world, table.monster, pad) >= 30, speed_of(table.world, table.monster, Way.FLY)) == (
        True,
        6,
    )
    assert [
        settled(table, suffer(table.world, pad, 30, Cause(table.monster, "", "", melee=it))).stands(pad)
        for it in (False, True)
    ] == [True, False]


@rule("ESC-desert-setup", "ESC-desert-forces", "ESC-desert-deploy")
def test_the_deserts_terms():
    assert "must spend 23" in faults(Army({"battle-tank": 3, "ifv": 1}), "desert-standoff", 2)
    assert "Battle tank" in faults(Army({"battle-tank": 1}), "desert-standoff", 1)
    table = deployed("desert-standoff")
    world = table.world
    garrison, expedition = (
        [
            position(world, it).y
            for it in units_of(world, force)
            if kind_name(world, it) != "hq" and not is_civilian(world, it)
        ]
        for force in table.forces
    )
    assert (
        max(garrison) <= 12.5,
        min(expedition) >= 38 - 6.5,
        sum(site(world, each).key for each in world.all(Lot)),
    ) == (True, True, 5)
    assert set(edges_touched(world, position(world, table.monster), 1)) & {"east", "west"}
    with pytest.raises(InputError, match="no water"):
        replace(lineup_of("desert-standoff"), map=stock_map("harbour")).start()


@rule("ESC-desert-restraint", "ESC-desert-ceasefire")
def test_restraint_and_the_cease_fire():
    figures = (
        fig("kilnback", 10),
        fig("truck", 20, 25),
        fig("mobile-artillery", 30, army=1),
        fig("crowd", 15),
        fig("battle-tank", 25, army=1),
    )
    table = Table(*figures, scenario="desert-standoff", strikes=["missile-strike"])
    table.phase(table.forces[1])
    assert (table.why_not(table.c, target=table.a), table.refusal("missile-strike", table.a)) == (
        "",
        "Civilians are too near",
    )
    assert (table.why_not(table.figures[4], target=table.b), f"ally-{table.force}" in table.menu) == (
        "",
        False,
    )
    table.world.change(TABLE, Round, number=10)
    assert (table.why_not(table.figures[4], target=table.b), f"ally-{table.force}" in table.menu) == (
        "The cease-fire forbids it",
        True,
    )


@rule("ESC-desert-end", "ESC-desert-expedition", "ESC-desert-garrison", "ESC-desert-monster")
def test_the_three_goals_in_the_desert():
    table = deployed("desert-standoff")
    world, (garrison, expedition), (plant,) = (
        table.world,
        table.forces,
        lots_called(table.world, "chemical_plant"),
    )
    assert (winners(table), winners(table, out_of_time=True)) == (None, (1,))
    wreck(table, units_of(world, garrison)[0], by=expedition)
    assert winners(table, out_of_time=True) == (1,)
    assert winners(wreck(table, plant, by=expedition), out_of_time=True) == (2,)
    wreck(table, lots_called(world, "train_station")[0], *lots_called(world, "city_hall"), by=table.monster)
    assert (winners(table, out_of_time=True), table.script.may_leave(world, table.monster)) == ((2,), False)
    wreck(table, *lots_called(world, "refinery"), by=table.monster).world.put(table.monster, c.Left())
    assert winners(table) == (0, 2)


@rule("ESC-rampage-setup")
def test_only_a_tall_building_can_be_made_a_tall_key_building():
    table = Table(
        fig("kilnback", 5), buildings=[block(12, 8, kind="office"), block(20, 1)], scenario="monster-rampage"
    )
    tower, house = table.buildings
    options = next(script_of(table.world).play_step(table.world, "key", table.a)).options
    among = {option.id: list(option.aim.candidates(table.world)) for option in options}
    assert (among["key-skyscraper"], among["key-city_hall"]) == ([tower], [house])


@pytest.mark.parametrize("seat", [1, 2])
def test_a_random_army_is_legal_in_either_seat_of_the_desert(seat):
    billing = Billing(scenario="desert-standoff", options={}, seat=seat)
    assert not any(judging.faults(random_army(Dice(seed), billing), billing) for seed in range(10))


@rule("ESC-desert-deploy")
def test_the_garrisons_hq_keeps_back_from_the_edge_that_its_troops_keep_near():
    table = deployed("desert-standoff")
    garrison = next(force for force in table.forces if seat_of(table.world, force) != EXPEDITION)
    hq = hq_of(table.world, garrison)
    soldier = next(each for each in soldiers_of(table.world, garrison) if each != hq)
    barred = [
        [y for y in (6.4, 6.5, 12.5, 12.6) if table.script.misplacement(table.world, unit, at(20, y))]
        for unit in (hq, soldier)
    ]
    assert barred == [[6.4], [12.6]]


@rule("ESC-desert-setup")
def test_the_deserts_plants_count_only_between_six_and_twelve_inches_from_the_north():
    rows = (5, 6, 12, 13)
    table = Table(fig("kilnback", 30), buildings=[block(4 * n, 2, y=y) for n, y in enumerate(rows)])
    assert [_is_northern(table.world, it) for it in table.buildings] == [False, True, True, False]
