import math

from game.engine.match import Outcome
from game.engine.world import TABLE
from game.field.figures import Place, gap_inches
from game.field.geometry import Point
from game.rules.cast import Round, Tally, on_table
from game.rules.destroy.army import army_phase, enlist, reinforce
from game.rules.destroy.blows import armor_of
from game.rules.destroy.book import DESTROY
from game.rules.destroy.components import Allowance, Go, Soldier, Starts
from game.rules.events import Attacked, OrderDrawn
from game.storage.lineup import stock_lineup
from tests.destroy.table import EVEN, HIGH, LOW, WEST, Table, monster, terms
from tests.tabletop import Tabletop, at, block, rule, testville, to

MISS = [1, 1, *HIGH]


def fresh(count, city=None, **options):
    table = Tabletop()
    table.book, table.world = DESTROY, DESTROY.deploy(terms(count, city, **options))
    return table


@rule("DAM-setup-deploy", "DAM-turn-initiative")
def test_start_points_and_each_turns_order_are_drawn_by_lot():
    table = fresh(2, testville(spawns=to(5, 35))).step(dice=[2])
    assert [(table.spot(each), round(table.get(each, Place).facing, 2)) for each in (1, 2)] == [
        ((35, 20), 3.14),
        ((5, 20), 0),
    ]
    assert table.step(dice=[2]).shown(OrderDrawn)[0].order == (2, 1) == table.world.the(Round).order
    assert [round(spot.distance(at(20)), 3) for spot in fresh(3).world.the(Starts).spots] == [16] * 3


@rule("DAM-turn-windows", "DAM-turn-attack", "DAM-turn-precedence")
def test_a_charge_is_interrupted_as_it_comes_into_range_and_keeps_its_line():
    table = Table(monster(x=26, facing=WEST, movement=6), monster("blast fire", x=10, power=4), armed=True)
    seen = []
    flow = DESTROY.beat(table.world)

    def watched():
        answer = None
        while True:
            try:
                request = flow.send(answer)
            except StopIteration:
                return
            seen.extend([table.spot(table.a)] * isinstance(request, Attacked))
            answer = yield request

    table.play(watched(), MISS, [("dash", to(14)), ("blast-0-1-0", table.a)])
    assert (seen, table.spot(table.a), table.asked[-1].reaction) == ([(24, 20)], (14, 20), True)
    assert table.start(table.b).menu["blast-0-1-0"].refusal == "It has used this turn's attack"


@rule("DAM-turn-precedence")
def test_the_mover_fires_first_and_an_interrupted_walk_may_be_planned_anew():
    gunners = (
        monster("blast fire", x=29, facing=WEST),
        monster("blast fire", x=10),
        monster("blast fire", x=10, y=23),
    )
    table = Table(*gunners[:2], armed=True)
    table.step("walk", to(24), MISS, ["hold", ("blast-0-1-0", table.a)])
    assert [each.actor for each in table.asked[1:]] == [table.a, table.b]
    assert (table.spot(table.a), table.left) == ((27, 20), 3)
    table = Table(monster(x=20), *gunners[1:], armed=True).step("walk", to(21), then=["hold", "hold"])
    assert [each.actor for each in table.asked[1:]] == [table.b, table.c]


@rule("DAM-turn-windows", "UX-reaction-calm", "DAM-options")
def test_a_watcher_is_asked_once_a_round_and_only_with_a_shot():
    def prompts(answers, facing=0, **options):
        table = Table(
            monster(x=20),
            monster("blast fire", x=10, facing=facing),
            monster(x=35, y=5),
            armed=True,
            **options,
        )
        table.world.put(table.c, Allowance(attack=False))
        choices = [("walk", to(21)), *answers[:1], ("walk", to(22)), *answers[1:-1], "end", *answers[1:][-1:]]
        table.run(lambda: not table.has(TABLE, Go), choices=choices)
        return sum(each.reaction for each in table.asked)

    assert prompts(["hold"]) == 1
    assert prompts([], facing=WEST) == 0
    assert prompts(["later", "hold"]) == 2
    assert prompts(["hold"] * 3, reactions="always") == 3


@rule("DAM-victory-limit", "DAM-options")
def test_at_the_limit_damage_decides_and_then_health():
    def winners(damage, health, limit=1):
        table = Table(monster(x=10, hp=health), monster(x=30), turn_limit=limit)
        table.world.put(table.a, Tally(damage))
        table.run(lambda: not table.world.the(Round).order, choices=["end", "end"]).step(
            dice=[1] * (limit == "none")
        )
        return table.has(TABLE, Outcome) and table.world.the(Outcome).winners

    assert [winners(1, 1), winners(0, 4), winners(0, 5), winners(1, 1, "none")] == [(0,), (1,), (), False]


@rule("DAM-army-deploy", "DAM-army-units")
def test_the_army_comes_on_at_the_edges_and_one_lost_unit_returns():
    table = fresh(3, army="on").step(dice=[1] * 9)
    units = list(table.world.all(Soldier))
    assert [table.get(each, Soldier).kind for each in units] == ["infantry"] * 3 + ["tank"] * 3 + [
        "artillery"
    ]
    assert all(
        gap_inches(table.world, unit, each) >= 8 and {0.5, 39.5} & set(table.spot(unit))
        for unit in units
        for each in (1, 2, 3)
    )
    assert [armor_of(table.world, each) for each in units[2:]] == [1, 3, 3, 3, 1]


def soldier(table, kind, x, y=20):
    table.world.put(unit := enlist(table.world, kind), Place(at(x, y)))
    return unit


@rule("DAM-army-phase", "DAM-army-terrain", "DAM-army-units")
def test_each_unit_fires_at_the_nearest_monster_or_comes_closer():
    table = Table(monster(x=5), monster(x=5, y=35), bands={"forest": (26, 28)}, buildings=[block(10, 1)])
    tank, infantry, stuck = (
        soldier(table, "tank", 18.5),
        soldier(table, "infantry", 30),
        soldier(table, "tank", 33, 10),
    )
    table.play(army_phase(table.world), [5, 5, 5, *EVEN])
    assert (table.hp(table.a), table.spot(tank), table.spot(infantry)) == (4, (18.5, 20), (27, 20))
    assert 28.5 <= table.spot(stuck)[0] < 33
    assert armor_of(table.world, infantry) == 2


@rule("DAM-army-stomp", "DAM-army-deploy")
def test_a_monster_stomps_units_in_its_path_once_each():
    table = Table(monster(x=5), monster(x=5, y=35))
    infantry, tank = soldier(table, "infantry", 7), soldier(table, "tank", 9)
    table.step("walk", to(9), [*HIGH, 1, *LOW, 5, 5, 5])
    assert (on_table(table.world, infantry), gap_inches(table.world, table.a, tank) >= -1e-6) == (False, True)
    table.step("walk", to(10)).play(reinforce(table.world), [1])
    assert on_table(table.world, infantry)


def test_a_four_seat_game_asks_about_an_enemy_round_less_often_than_there_are_rounds():
    referee, _computers = stock_lineup(["normal"] * 4, 3, "destroy").start()
    asked, poll = {}, referee._poll

    def counting(match, decision, number):
        world = match.world
        if decision.passing == "hold" and decision.reaction:
            key = world.the(Round).number, world.the(Round).begun, decision.actor
            asked[key] = asked.get(key, 0) + 1
        return poll(match, decision, number)

    referee._poll = counting
    while not referee.match.outcome:
        referee.advance(math.inf)
    assert set(asked.values()) == {1}


@rule("DAM-setup-deploy")
def test_start_points_are_out_of_sight_if_the_map_has_such():
    city = testville([block(20, 9, y=25, depth=14)], spawns=(*to(5, 35), Point(35, 38)))
    assert fresh(2, city).world.the(Starts).spots == ((5, 20), (35, 38))


@rule("DAM-turn-windows")
def test_an_unused_attack_has_a_last_chance_after_the_army():
    table = Table(monster("blast fire", x=10), monster(x=20), army="on")
    table.world.remove(TABLE, Go)
    table.world.change(TABLE, Round, begun=2)
    table.step("blast-0-1-0", table.b, [5, 5, *LOW])
    assert (table.asked[0].prompt, table.hp(table.b)) == ("Last chance to attack this turn", 3)
