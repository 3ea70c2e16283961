import pytest

from game.engine.match import Outcome
from game.field.battlefield import Battlefield
from game.field.city import Terrain
from game.rules.escape import components as c
from game.rules.escape.city import building_of, is_flammable, site_of
from game.rules.escape.harm import Cause, collapse
from game.rules.escape.hazards import burn_buildings, spread_fires, tend_reactors
from game.rules.escape.scenarios.rampage import score_of
from game.rules.escape.staff import Orderly
from game.rules.escape.transport import trap_riders
from tests.escape.table import HIT, MISS, Table, d, fig
from tests.tabletop import at, block, rule, to

KILNBACK = fig("kilnback", 10)
FATE = Cause(None, "", "")


@rule(
    "ESC-core-building-kinds",
    "ESC-landmark-flag",
    "ESC-landmark-presets",
    "ESC-building-tower",
    "ESC-building-skyscraper",
)
@pytest.mark.parametrize(
    ("building", "facts"),
    [
        (block(0, 5), (10, 0, False)),
        (block(0, 6, kind="power_station"), (20, 1, False)),
        (block(0, 12), (20, 2, False)),
        (block(0, 2, kind="slim_tower"), (15, 2, True)),
        (block(0, 3, landmark="Clock"), (10, 0, True)),
        (block(0, 12, landmark="Mast", toughness=25), (25, 2, True)),
        (block(0, 9, landmark="Great Pyramid"), (25, 0, True)),
        (block(0, 3, landmark="Harbor Statue"), (12, 1, True)),
        (block(0, 3, landmark="Observation Needle"), (13, 2, True)),
    ],
)
def test_what_a_building_is(building, facts):
    assert site_of(building)[1:] == facts


@rule("ESC-core-minor-building", "ESC-core-ruins", "ESC-building-monsters")
def test_a_monster_flattens_houses_and_steps_over_key_buildings():
    table = Table(
        KILNBACK, fig("infantry", 12, 18), buildings=[block(12, 5, 1), block(14, 3, kind="city_hall")]
    )
    assert table.phase(table.force).why_not(table.b, "move", (at(12.5),))
    table.phase(table.a).step("walk", to(16))
    assert [table.stands(each) for each in table.buildings] == [False, True]
    assert table.world.the(Battlefield).terrain_at(at(12.5)) is Terrain.RUBBLE


@rule("ESC-building-battering", "ESC-building-attack", "ESC-building-skyscraper", "ESC-building-shelter")
def test_battering_a_skyscraper():
    table = Table(fig("vesperine", 10), fig("infantry", 12), buildings=[block(11, 8, kind="skyscraper")])
    tower = table.buildings[0]
    assert (table.forecast("blast", tower).pools[0].reads, table.refusal("shove", tower) != "") == (
        "3d6 +5 against 10",
        True,
    )
    assert "sheltered" in table.refusal("strike", table.b)
    table.step("strike", tower, d(4, 18)).turn(table.a).turn(table.a).step("strike", tower, d(4, 18))
    table.turn(table.a).step("strike", tower, d(5, 20)).turn(table.a).step("strike", tower, [*d(6, 21), 6])
    assert (table.stands(tower), table.dead(table.b), table.life(table.a)) == (False, True, 60)


@rule("ESC-building-occupy", "ESC-building-crowding", "ESC-climb-attack")
def test_occupants_enter_fire_from_the_walls_and_leave_by_any_side():
    table = Table(fig("infantry", 27), fig("infantry", 24), KILNBACK, buildings=[block(15, 8, 10)])
    assert table.order(table.a, "advance", to(24.5), table.c, MISS).has(table.a, c.Inside)
    assert table.modifiers(table.b, table.c) == {"Crowded": -2}
    assert table.turn(table.force).order(table.a, "move", to(15, 12)).spot(table.a) == (12, 20)
    table = Table(KILNBACK, fig("infantry", 12), buildings=[block(11, 8)])
    table.step("climb-1", table.buildings[0]).step("strike", table.b, HIT + d(6, 21) + MISS)
    assert (table.dead(table.b), table.stands(table.buildings[0]), table.level(table.a)) == (True, False, 0)


@rule("ESC-sight-tall", "ESC-sight-units")
def test_sight():
    def sees(words, level, building, **options):
        table = Table(
            fig("flying-tank", 20, level=level), fig(words, 10, army=1), buildings=[building], **options
        )
        return table.why_not(table.a, target=table.b) == ""

    assert [
        sees("kilnback", 0, block(14, 5)),
        sees("kilnback", 0, block(14, 6)),
        sees("kilnback", 1, block(14, 6)),
    ] == [True, False, True]
    assert [
        sees("kilnback", 1, block(14, 12)),
        sees("truck", 0, block(14, 1)),
        sees("truck", 1, block(14, 1)),
    ] == [False, False, True]
    assert [
        sees("truck", 0, block(14, 1, kind="bridge"), bridges_block_sight=it) for it in ("off", "on")
    ] == [True, False]


@rule("ESC-fire-start", "ESC-fire-flammable", "ESC-map-cityscape", "ESC-building-refinery")
def test_what_starts_a_fire():
    def fires(dice, target="truck", words="kilnback", **more):
        table = Table(
            fig(words, 10), fig("flying-tank", 14.5, 24.5), buildings=[block(14, 2, kind=target)], **more
        )
        return table.step("blast", table.b if target == "truck" else table.buildings[0], HIT + dice).fires

    two, one = [6, 6, 1, 1, 1], [6, 1, 1, 1, 1]
    assert [fires(two), fires(one), fires(two, words="vesperine"), fires(two, urban=False)] == [
        [(14, 24, False)],
        [],
        [],
        [],
    ]
    assert [fires(one, "refinery"), fires(one, "refinery", volatile_refineries="off")] == [
        [(14, 20, True)],
        [],
    ]
    table = Table(KILNBACK, bands={"forest": (0, 1), "lava": (1, 2), "park": (2, 3), "rubble": (3, 4)})
    assert [is_flammable(table.world, at(x + 0.5)) for x in range(4)] == [True, False, False, True]


@rule("ESC-fire-burning", "ESC-fire-smoke", "ESC-core-immunity")
def test_burning_grows_until_it_moves_and_smoke_spoils_aim():
    table = Table(
        KILNBACK, fig("laser-cannon", 16), fig("battle-tank", 15), fig("kilnback immunity:fire", 10, 22)
    ).light((10, 20), (10, 21))
    assert table.modifiers("hurl", table.b) == {"Hurl": -1, "Smoke": -1}
    assert [table.phase(table.force).modifiers(each, table.a) for each in (table.b, table.c)] == [
        {"Smoke": -2},
        {},
    ]
    assert table.turn(table.a, [6]).turn(table.a, [6, 6]).life(table.a) == 59
    assert table.step("walk", to(10.2)).turn(table.a, [6]).turn(table.d, []).life(table.d) == 64


@rule("ESC-fire-building", "ESC-building-tower", "ESC-rampage-army-score")
def test_a_landmark_burns_down():
    table = Table(
        KILNBACK, fig("truck", 30), buildings=[block(13, 12, kind="slim_tower", landmark="Iron")]
    ).light((13, 20))
    for dice in ([6], [6, 6], d(3, 15)):
        table.play(burn_buildings(table.world), dice)
    assert table.stands(table.buildings[0])
    table.play(burn_buildings(table.world), [*d(4, 16), 6, 6])
    assert (table.life(table.a), score_of(table.world, table.a), score_of(table.world, table.force)) == (
        59,
        0,
        -1,
    )


@pytest.mark.parametrize(("fire", "order"), [((5, 5), "extinguish"), ((26, 5), "move")])
def test_firefighters_with_no_orders_make_for_the_nearest_fire(fire, order):
    table = Table(fig("firefighters", 2.5, 7), KILNBACK, fig("truck", 30)).light(fire)
    plan = Orderly(table.force).propose(table.world, (table.a,), None, ())
    assert plan.order == order
    assert plan.errands[0].way[-1].x > 3.5


@rule("ESC-fire-spread", "ESC-fire-extinguish", "ESC-building-refinery")
def test_fires_spread_and_are_put_out():
    spots = [(x, 5) for x in (2, 6, 10, 14, 18, 22, 26)]
    table = Table(fig("firefighters", 2.5, 7), KILNBACK, fig("truck", 30)).light(*spots)
    table.play(spread_fires(table.world, table.b), [5], [("fan", at(6.5, 5.5))])
    assert table.fires[7:] == [(7, 6, False)]
    assert len(table.order(table.a, "extinguish", dice=d(3, 9)).fires) == 8
    assert len(table.turn(table.force).order(table.a, "extinguish", dice=d(3, 10)).fires) == 7
    table.light(*spots[:2], double=True).play(spread_fires(table.world, table.b), [1], ["newest"])
    assert table.turn(table.force).order(table.a, "extinguish", dice=HIT).fires == [
        (2, 5, False),
        (6, 5, True),
        (6, 4, False),
    ]
    capped = Table(KILNBACK, fire_cap=7).light(*spots)
    capped.play(spread_fires(capped.world, capped.a))
    assert len(capped.fires) == 7


@rule("ESC-building-bridge", "ESC-building-bridge-segments")
def test_a_long_bridge_falls_by_segments_and_scores_once():
    figures = KILNBACK, fig("battle-tank", 13), fig("flying-tank", 14.2), fig("battle-tank", 20)
    table = Table(*figures, buildings=[block(12, 1, 9, "bridge")], bands={"deep": (12, 21)})
    assert [building_of(table.world, each).footprint.west for each in table.buildings] == [12, 15, 18]
    assert table.step("strike", table.buildings[0], d(6, 17)).stands(table.buildings[0])
    table.turn(table.a).step("strike", table.buildings[0], d(7, 18)).play(
        collapse(table.world, table.buildings[1], Cause(table.a, "", ""))
    )
    assert (table.dead(table.b, table.c, table.d), table.level(table.c), score_of(table.world, table.a)) == (
        [True, False, False],
        1,
        11,
    )


def open_reactor():
    table = Table(
        KILNBACK, fig("firefighters", 14), fig("ifv", 16.5), buildings=[block(11, 3, kind="nuclear_plant")]
    )
    table.play(collapse(table.world, table.buildings[0], FATE))
    table.play(tend_reactors(table.world, table.a))
    table.world.put(table.a, c.Life(30))
    return table


@rule("ESC-building-nuclear-plant", "ESC-meltdown-roll", "ESC-meltdown-shutdown", "ESC-meltdown-feeding")
def test_a_reactor_is_shut_down():
    table = open_reactor()
    assert (table.fires, table.turn(table.a).step("recover").life(table.a)) == ([(12, 20, False)], 42)
    table.play(tend_reactors(table.world, table.a), [5])
    table.turn(table.force).order(table.b, "shut-down", dice=d(3, 13)).play(
        tend_reactors(table.world, table.a), [3]
    )
    assert (table.dead(table.b), table.turn(table.a).step("recover").life(table.a)) == (True, 48)


@rule("ESC-meltdown-radiation", "ESC-meltdown-loss")
def test_a_meltdown_irradiates_and_beats_the_army():
    table = open_reactor()
    table.turn(table.a).play(tend_reactors(table.world, table.a), [6, 1, 1, 5, 4])
    assert (table.dead(table.b, table.c), table.step().world.the(Outcome)) == (
        [False, True],
        Outcome((0,), "ESC-meltdown-loss"),
    )


@rule("ESC-meltdown-radiation")
@pytest.mark.parametrize(("x", "dice", "dies"), [(16.5, [5, 4], True), (16.6, [], False)])
def test_radiation_reaches_three_inches(x, dice, dies):
    table = Table(KILNBACK, fig("ifv", x), buildings=[block(11, 3, kind="nuclear_plant")])
    table.play(collapse(table.world, table.buildings[0], FATE))
    table.play(tend_reactors(table.world, table.a))
    table.turn(table.a).play(tend_reactors(table.world, table.a), [6, *dice])
    assert table.dead(table.b) == dies


@rule("ESC-building-stadium", "ESC-building-space-center")
def test_stadiums_and_rockets():
    table = Table(KILNBACK, fig("infantry", 13), buildings=[block(12, 2, kind="stadium")])
    assert table.refusal("hurl", table.b) == ""
    table.play(collapse(table.world, table.buildings[0], FATE), [1])
    assert not table.dead(table.b)
    table = Table(KILNBACK, fig("truck", 30), buildings=[block(12, 2, kind="space_center"), block(17, 2)])
    assert table.step("strike", table.buildings[0], d(6, 12)).stands(table.buildings[0])
    table.world.put(table.buildings[0], c.Rocket())
    table.turn(table.a).step("strike", table.buildings[0], d(7, 11) + d(3, 10) + d(3, 11))
    assert (table.life(table.a), table.stands(table.buildings[1])) == (61, False)


@rule("ESC-building-train-station")
def test_the_subway():
    stations = [block(20, 2, kind="train_station"), block(25, 2, kind="train_station")]
    table = Table(fig("infantry", 21), KILNBACK, buildings=stations)
    assert (table.order(table.a, "subway").spot(table.a), table.level(table.a)) == ((24, 20), -1)
    assert table.phase(table.b).refusal("hurl", table.a)
    assert (
        table.turn(table.force).order(table.a, "subway").get(table.a, c.Inside).building == table.buildings[1]
    )
    table.turn(table.force).order(table.a, "subway")
    for each in table.buildings:
        table.play(collapse(table.world, each, FATE))
    table.play(trap_riders(table.world))
    assert (table.has(table.a, c.Left), table.dead(table.a)) == (True, False)
