import pytest

from game.rules.destroy.components import Allowance, Engagements, Festering, Go
from game.rules.events import Attacked, Defeated, Rolled
from game.rules.marks import Hue, Strip, Wedge
from game.rules.odds import at_least
from tests.destroy.table import EVEN, HIGH, LOW, NOTHING, WEST, Table, monster
from tests.tabletop import at, block, rule, to

HURT = [*[3] * 5, *EVEN]  # 15 against 10


def duel(*powers, facing=WEST, theirs=(), hp=None, **options):
    return Table(monster(*powers, x=10), monster(*theirs, x=12, facing=facing, hp=hp), **options)


@rule(
    "DAM-assault-front",
    "DAM-dice-exploding",
    "DAM-attribute-strength",
    "DAM-attribute-armor",
    "DAM-attribute-health",
)
def test_the_books_fight():
    table = Table(monster(x=10, strength=7), monster(x=18, facing=WEST, hp=2))
    table.step("charge", table.b, [4, 3, 6, 5, 6, 1, 2, 3, 6, 4, 5, 4, 4, 3, 1, 5, 5, 4, 3, 3, 2, 3, 4, 5, 5])
    assert table.totals == [40, 17, 20, 19]
    assert table.shown(Rolled)[0].bursts == ((3, 6), (4,))
    assert table.hp(table.a, table.b) == (4, 0)
    assert isinstance(table.events[-1], Defeated)


@rule("DAM-table-arcs", "DAM-assault-side", "DAM-assault-back", "DAM-power-tail", "DAM-power-blob")
@pytest.mark.parametrize(
    ("off", "powers", "strikes"),
    [
        (45, (), True),
        (46, (), False),
        (180, (), False),
        (180, ("tail",), True),
        (135, ("tail",), False),
        (136, ("tail",), True),
        (180, ("blob",), True),
    ],
)
def test_a_dying_monster_strikes_back_by_its_arc(off, powers, strikes):
    table = duel(facing=WEST + off, theirs=powers, hp=1)
    table.step("assault", table.b, HURT + NOTHING * strikes)
    assert len(table.shown(Attacked)) == 1 + strikes


@rule("DAM-assault-side", "DAM-assault-back")
def test_a_survivor_turns_to_a_blow_from_the_side_but_not_from_behind():
    side, back = duel(facing=90), duel(facing=0)
    assert side.step("assault", side.b, NOTHING + HURT).facing(side.b) == WEST
    assert side.hp(side.a) == 4
    assert back.step("assault", back.b, NOTHING).facing(back.b) == 0


@rule("DAM-move-charge", "DAM-assault-push")
def test_a_charge_doubles_the_move_and_pushes_by_half_of_the_rest():
    table = Table(monster("blast fire", x=10, movement=6), monster(x=18, facing=WEST))
    table.step("charge", table.b, NOTHING * 2, ["push-3"])
    assert table.asked[-1].options[0].id == "push-3"
    assert (table.spot(table.a), table.spot(table.b)) == ((19, 20), (21, 20))
    table.rearm(table.a)
    assert all(table.menu[option].refusal for option in ("walk", "turn", "blast-0-1-0", "dash"))


@rule("DAM-assault-collision", "DAM-building-rubble", "DAM-weakness-types")
def test_a_push_into_a_wall_hurts_both():
    table = Table(
        monster(x=10, movement=6), monster(x=18, facing=WEST, weakness="physical"), buildings=[block(21, 4)]
    )
    table.step("charge", table.b, [*NOTHING * 2, *[3] * 5, 2, 3, 4, 5, 5, 5, 5, 4, 1, 2, 3, 2, 6], ["push-2"])
    assert (table.spot(table.a), table.spot(table.b), table.totals[-4:]) == (
        (18, 20),
        (20, 20),
        [15, 14, 19, 13],
    )
    assert not table.stands(table.buildings[0])
    assert table.hp(table.b) == 4


@rule("DAM-move-charge", "DAM-power-incredible-speed")
def test_a_charge_stops_at_water_and_hills_and_speed_triples_it():
    for terrain in ("shallow", "hill"):
        table = Table(monster(x=10), monster(x=18), bands={terrain: (13, 14)})
        assert "in the way" in table.refusal("charge", table.b)
        assert table.menu["dash"].aim.route(table.world, at(19)).way[0].x == pytest.approx(13, abs=0.01)
    assert (
        Table(monster(x=10), monster(x=30), bands={"deep": (9, 11)}).refusal("dash", to(12))
        == "No charge starts in water"
    )
    assert [
        Table(monster(*powers, x=5), monster(x=30)).menu["dash"].aim.allowance
        for powers in ((), ("incredible-speed",))
    ] == [10, 15]


def test_a_charge_shows_its_line_the_arc_and_the_return_blow():
    table = Table(monster(x=10), monster(x=18, facing=WEST))
    forecast, marks = (
        table.forecast("charge", table.b),
        list(table.menu["charge"].aim.marks(table.world, table.b)),
    )
    assert forecast.chance == pytest.approx(0.4788, abs=1e-4) == at_least(forecast.risk, 1)
    assert forecast.facts[0] == "Strikes its front"
    assert Strip(at(10), at(16), 2, Hue.WARNING) in marks
    assert [mark.hue for mark in marks if isinstance(mark, Wedge)] == [Hue.DANGER]


@rule("DAM-assault-sight", "DAM-assault-exchange", "DAM-options")
def test_walking_on_in_sight_forfeits_the_blow_but_not_the_return_strike_or_the_push():
    table = Table(monster(x=10), monster(x=18, facing=WEST)).step("walk", to(11))
    table.step("charge", table.b, HURT, ["stay"])
    assert (table.hp(table.a, table.b), table.asked[-1].prompt) == ((4, 5), "Push B?")
    assert table.refusal("assault", table.b)
    table = Table(monster(x=10), monster(x=18, facing=0), charge_sight="off").step("walk", to(11))
    assert table.step("charge", table.b, HURT, ["stay"]).hp(table.b) == 4


@rule("DAM-assault-sight")
def test_it_may_walk_as_far_as_its_first_sight():
    table = Table(
        monster(x=12.5, y=16), monster(x=20, y=19, facing=0), buildings=[block(14, 4, y=12, depth=5)]
    )
    table.step("walk", (at(12.5, 16.25),)).step("turn", at(20))
    assert table.world.the(Go).sighted == ()
    assert table.step("walk", (at(12.5, 20),)).world.the(Go).sighted == (table.b,)


@rule("DAM-assault-start", "DAM-table-distance", "DAM-options")
def test_walking_up_allows_an_assault_only_where_nobody_can_charge():
    def walked_up(x=13, **more):
        table = Table(monster(x=12), monster(x=15), **more)
        return table.step("walk", to(x)).refusal("assault", table.b)

    assert walked_up() == "After walking up, it must wait for the next turn"
    assert walked_up(bands={"shallow": (14, 17)}) == walked_up(12.96, bands={"hill": (14, 17)}) == ""
    assert "not in contact" in walked_up(12.94, bands={"shallow": (14, 17)})
    assert walked_up(bands={"shallow": (14, 17)}, walk_up="off")


@rule("DAM-assault-front", "DAM-options")
def test_return_strikes_can_be_kept_for_charges():
    table = duel(return_strike="charge-only")
    assert len(table.step("assault", table.b, NOTHING).shown(Attacked)) == 1


@rule("DAM-assault-disengage", "DAM-power-teleportation")
def test_leaving_a_fight_draws_a_strike_unless_from_behind_or_by_teleport():
    table = duel()
    table.step("assault", table.b, NOTHING * 2).step("walk", to(7), HURT)
    assert (table.hp(table.a), table.spot(table.a), table.world.the(Engagements).pairs) == (4, (7, 20), ())
    table = duel(facing=0)
    assert not table.step("assault", table.b, NOTHING).step("walk", to(7)).shown(Attacked)
    table = duel("teleportation")
    table.step("assault", table.b, NOTHING * 2).step("teleport", at(35, 3))
    assert (table.spot(table.a), table.pp(table.a)) == ((35, 3), 2)


@rule("DAM-power-maul", "DAM-power-big-maul", "DAM-dice-modifiers", "DAM-power-force-field")
def test_per_die_modifiers():
    def total(powers, answer):
        table = Table(monster(*powers, x=10, strength=3), monster("force-field", x=12, armor=2))
        return table.step("assault", table.b, [6, 2, 1, 1, 4, 4], [answer]).totals[0], 5 - table.hp(table.b)

    assert [
        total(["big-maul"], "take-it"),
        total(["big-maul"], "force-field-2"),
        total(["maul"], "take-it"),
    ] == [(16, 2), (10, 1), (13, 1)]
    table = Table(monster("blast fire", x=10), monster("force-field", x=20))
    assert table.step("blast-0-2-0", table.b, [1, 1, 3, 6, 1, *HIGH], ["force-field-2"]).totals[0] == 6
    assert table.start(table.b).book.figure_card(table.world, table.b).shielded is False


@rule("DAM-power-extra-limb", "DAM-power-pointy-bits")
def test_two_blows_on_pointy_bits_prick_once_for_the_one_that_hurt():
    table = duel("extra-limb", facing=0, theirs=["pointy-bits"])
    table.step(
        "assault", table.b, [*[4] * 5, *[3] * 5, 3, 3, 3, 3, 2, 4, 4, 4, 3, 3, 5, 5, 4, 4, 4, 4, 3, 3, 3]
    )
    assert (table.totals, table.hp(table.a, table.b)) == ([20, 15, 14, 18, 18, 17], (4, 4))


@rule("DAM-power-stretching")
def test_stretching_pays_by_the_inch_and_draws_nothing_back():
    table = Table(monster("stretching", x=10), monster(x=14.5, facing=WEST), monster(x=17.1))
    assert table.refusal("stretch", table.c) == "That takes 6 PP"
    table.step("stretch", table.b, HURT)
    assert (table.pp(table.a), table.hp(table.b), table.world.the(Engagements).pairs) == (2, 4, ())


@rule("DAM-power-venomous")
def test_venom_lingers_without_the_maul():
    table = duel("venomous", "maul", facing=0)
    table.step("assault", table.b, EVEN + EVEN, ["venom"])
    assert (table.pp(table.a), table.get(table.b, Festering)) == (3, Festering(5, "", table.a))
    assert table.start(table.b, [2, 2, 2, *LOW]).totals == [6, 5]


@rule("DAM-building-attack", "DAM-building-armor", "DAM-building-bridge")
def test_buildings_defend_by_height_and_a_bridge_is_a_road():
    for height, dice in ((2, 2), (3, 4), (5, 4), (6, 6)):
        table = Table(monster("goo", x=10), monster(x=30), buildings=[block(11, height)])
        assert table.refusal("goo-0-5-0", table.buildings[0])
        assert not table.step("assault", table.buildings[0], HIGH + [1] * dice).stands(table.buildings[0])
    table = Table(
        monster(x=10), monster(x=30), buildings=[block(11, 3, 4, "bridge")], bands={"deep": (11, 15)}
    )
    assert table.step("walk", to(15)).spot(table.a) == (15, 20)


@rule("DAM-assault-exchange")
@pytest.mark.parametrize(("choice", "blows"), [("strike", 1), ("decline", 0)])
def test_a_run_that_meets_a_monster_may_strike_or_only_barge(choice, blows):
    table = Table(monster(x=10), monster(x=21.9))
    table.step("dash", to(19.9), NOTHING * blows, [(choice, table.b if blows else None), "stay"])
    assert (len(table.totals), table.get(table.a, Allowance).attack) == (2 * blows, not blows)
