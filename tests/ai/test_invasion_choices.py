"""Positions in which the right choice is plain."""

import pytest

from game.ai.invasion.matchups import Matchup
from game.ai.invasion.race import Race, blows_to_fell
from game.ai.invasion.script import rate_invasion
from game.ai.rated import play_best
from game.engine.decisions import Decision
from game.engine.requests import Event, Roll, Settle
from game.engine.world import TABLE
from game.field.battlefield import Battlefield
from game.field.city import Building, Terrain
from game.field.figures import gap_inches, position
from game.field.geometry import Box
from game.rules.cast import Round, on_table
from game.rules.invasion.components import Blood, Held, Lock, Prone, Purse, Sinking
from game.rules.invasion.damage import deal
from game.rules.invasion.grabs import grab_offer
from game.rules.invasion.hooks import POWERS, Packet, Primed
from game.rules.invasion.locks import DEATH_GRIP
from game.rules.invasion.powers.blast_attack import charges, guns_of
from game.rules.invasion.powers.extra_head import Quarrel
from game.rules.invasion.turns import end_turn, start_turn, take_step
from game.systems.ai import Situation
from game.systems.intents import PHYSICS
from tests.invasion.table import ROW, SIDE, Table, monster, tower

BRAWLER, WEAKLING, GUNNER = "3/N/4/0", "2/4/1/0", "3/4/1/0"


def run(table, flow, face=2):
    """Lets the script answer for everybody, with every die showing one face. Returns the first's choices."""
    world, answer, made = table.world, None, []
    while True:
        try:
            request = flow.send(answer)
        except StopIteration:
            return made
        answer = None
        if isinstance(request, Roll):
            answer = (min(face, request.sides),) * request.count
        elif isinstance(request, Decision) and not (answer := request.forced):
            answer = play_best(rate_invasion, Situation(world.copy(), request, 0))
            assert request.refusal(world, answer) == ""
            made += [answer] * (request.actor == table.a)
        elif isinstance(request, Event):
            table.events.append(request)
        while isinstance(request, Settle) and sum(system(world, float("inf")) for system in PHYSICS):
            pass


def choices(table, face=2):
    def turn():
        while not table.turn.over and on_table(table.world, table.a):
            yield from take_step(table.world, table.a)
        yield from end_turn(table.world, table.a)

    table.hand_to(table.a)
    return run(table, turn(), face)


def turn_of(table, face=2):
    return [choice.option for choice in choices(table, face)]


def charged(table, figure):
    list(POWERS.announce(table.world, figure, Primed(None)))
    return table


def ground(table, figure):
    return table.world.the(Battlefield).terrain_at(position(table.world, figure))


def gap(table):
    return gap_inches(table.world, table.a, table.b)


def wall(x, height=3):
    return Building(Box(x, 0, x + 1, SIDE), height)


def test_a_life_is_counted_in_blows_with_wear_and_misses():
    # 3 against a defence of 4: absorbed twice, then 1 through, then 3.
    assert blows_to_fell(((3, 1.0),), 4, 4) == 4
    assert blows_to_fell(((0, 0.5), (3, 0.5)), 4, 4) == 8


def test_it_walks_up_and_uses_its_enhanced_strike():
    table = Table(monster(BRAWLER, "enhanced-brawl kick", x=10), monster(BRAWLER, x=18))
    assert turn_of(table)[:2] == ["walk", "kick"]


def test_it_finishes_the_enemy_that_is_nearly_down():
    table = Table(monster(BRAWLER, x=10), monster(BRAWLER, x=13), monster(BRAWLER, x=6.5, tough=0, hits=2))
    turn_of(table)
    assert not on_table(table.world, table.c)


def test_it_spends_both_moves_closing_on_a_gunner():
    table = Table(monster(BRAWLER, x=5), monster(WEAKLING, "blast-attack 3 laser", x=19))
    assert turn_of(table) == ["walk", "walk"]
    assert gap(table) < 4


def test_a_monster_with_no_attack_does_not_go_looking_for_a_fight():
    table = Table(monster("2/3/0/4", x=10), monster(BRAWLER, x=30))
    turn_of(table)
    assert gap(table) >= 18


def test_a_gunner_fires_and_steps_out_of_reach():
    table = Table(monster("4/4/1/0", "blast-attack 3 laser", x=20), monster("2/N/4/0", x=24))
    assert "blast-0" in turn_of(charged(table, table.a))
    assert gap(table) > 6


def test_a_gunner_steps_out_from_behind_a_tower_to_fire():
    table = Table(
        monster(GUNNER, "blast-attack 3 laser", x=12), monster("1/N/4/0", x=24), buildings=[tower(15, 9)]
    )
    made = choices(charged(table, table.a))
    assert [(choice.option, choice.value) for choice in made][1] == ("blast-0", table.b)


def test_it_charges_the_blast_that_the_enemy_is_not_immune_to():
    guns = "blast-attack 2 fire", "blast-attack 2 ice"
    table = Table(monster(GUNNER, *guns, x=10), monster(BRAWLER, "immunity fire", x=18))
    run(table, start_turn(table.world, table.a))
    assert [charges(table.world, gun) for gun in guns_of(table.world, table.a)] == [0, 1]


@pytest.mark.parametrize(
    ("power", "mode"),
    [("flying", "fly"), ("teleport 4", "teleport"), ("leaping 4", "leap"), ("tunneling", "tunnel")],
)
def test_it_crosses_a_wall_by_whatever_means_it_has(power, mode):
    table = Table(monster("4/N/4/0", power, x=12), monster(BRAWLER, x=19), buildings=[wall(14)])
    assert turn_of(table)[0] == mode
    assert table.state(table.b) != (5, 17)


def test_with_no_such_means_it_knocks_the_wall_down():
    table = Table(monster(BRAWLER, x=8), monster(BRAWLER, x=30), buildings=[wall(14)])
    turn_of(table)
    assert not table.stands(table.buildings[0])


def test_a_swimmer_dives_when_it_is_shot_at():
    gunner = monster(WEAKLING, "blast-attack 3 laser", x=30)
    assert turn_of(Table(monster(BRAWLER, "swimming", x=5), gunner, bands={"deep": (0, 25)}))[0] == "swim"


@pytest.mark.parametrize("hazard", ["lava", "tar", "acid"])
def test_it_gets_out_of_a_hazard(hazard):
    table = Table(monster("2/3/2/0", x=10.5), monster("2/3/2/0", x=30), bands={hazard: (10, 25)})
    turn_of(table)
    assert ground(table, table.a) is Terrain.ROAD


def test_it_does_not_chase_an_enemy_into_tar_that_would_drown_it():
    table = Table(monster("1/4/4/0", x=9), monster("4/N/4/0", x=16), bands={"tar": (10, 20)})
    turn_of(table)
    assert ground(table, table.a) is Terrain.ROAD


def test_it_wades_through_lava_only_if_it_is_fireproof():
    ends = []
    for powers in ((), ("immunity fire",)):
        table = Table(monster(BRAWLER, *powers, x=9.5), monster(BRAWLER, x=16), bands={"lava": (10, 15)})
        turn_of(table)
        ends.append(ground(table, table.a))
    assert ends == [Terrain.ROAD, Terrain.LAVA]


def test_it_throws_an_enemy_into_tar():
    table = Table(monster(BRAWLER, x=10), monster("1/4/1/0", x=13), bands={"tar": (16, 30)})
    assert "spinning-launch" in turn_of(table)
    assert ground(table, table.b) is Terrain.TAR


def test_it_does_not_grab_a_slimy_wrestler():
    table = Table(monster("3/3/3/0", x=10), monster(BRAWLER, "slime-coating 4", x=13))
    assert turn_of(table)[0] == "bite"


@pytest.mark.parametrize(("walls", "grabs"), [([], True), ([tower(7, 10)], False)])
def test_it_does_not_risk_a_push_with_its_back_to_a_tower(walls, grabs):
    table = Table(monster("3/3/2/0", x=10, tough=0, hits=6), monster("3/3/1/0", x=13), buildings=walls)
    table.hand_to(table.a)
    matchup = Matchup(Race(table.world, table.a), table.a, table.b)
    assert (matchup.grab() > 0) == grabs


@pytest.mark.parametrize("level", [1, 4])
def test_with_no_weapon_but_a_cloud_it_walks_up_and_releases_it(level):
    table = Table(monster("4/3/0/2", f"toxic-cloud {level}", x=10), monster(WEAKLING, x=18))
    assert "cloud" in turn_of(table)
    assert gap(table) <= level


def test_a_flier_blows_its_enemy_into_a_tower():
    table = Table(monster("2/3/3/0", "flying", x=10), monster(BRAWLER, x=13), buildings=[tower(15, 10)])
    assert "wind-blast" in turn_of(table)


def test_a_flier_with_a_strong_grip_takes_its_victim_into_orbit():
    table = Table(monster(BRAWLER, "flying", "suction-cups 3", x=10), monster(WEAKLING, x=13))
    assert "plunge" in turn_of(table)


def locked(table, holder, victim):
    table.world.put(holder, Lock(victim, DEATH_GRIP, "Death Grip", 6, turns_kept=1))
    table.world.put(victim, Held(holder))
    return table


def test_it_keeps_a_death_grip_on_a_dangerous_enemy():
    table = Table(monster("3/3/3/0", x=10), monster(BRAWLER, x=13))
    assert turn_of(locked(table, table.a, table.b)) == ["keep"]


def test_it_lets_go_to_finish_an_enemy_that_a_squeeze_would_not():
    table = Table(monster(BRAWLER, "enhanced-brawl bite", x=10), monster("4/1/0/0", x=13, tough=0, hits=5))
    assert turn_of(locked(table, table.a, table.b))[0] == "release"


def test_it_does_not_blast_itself_to_death_to_get_free():
    table = Table(monster(GUNNER, "blast-attack 4 fire", x=10, tough=0, hits=2), monster(BRAWLER, x=13))
    assert turn_of(charged(locked(table, table.b, table.a), table.a)) == ["bite"]


def test_it_takes_a_free_counter_strike():
    table = Table(monster(BRAWLER, x=10), monster("3/3/1/0", x=13))
    table.hand_to(table.b)
    assert [it.option for it in run(table, grab_offer(table.world, table.b).play(table.a))] == ["bite"]


def test_it_stops_its_bleeding_when_nobody_is_near():
    table = Table(monster("2/N/3/4", x=5, tough=4, hits=6), monster("1/N/4/0", x=35))
    table.world.put(table.a, Blood(4))
    assert "heal" in turn_of(table)
    assert table.tokens(table.a) <= 1


def test_it_stands_up_and_still_strikes():
    table = Table(monster(BRAWLER, x=10), monster(BRAWLER, x=13))
    table.world.put(table.a, Prone())
    assert turn_of(table) == ["stand", "bite"]


def test_extra_heads_are_kept_busy_on_the_way_to_a_fight():
    table = Table(monster("4/N/3/0", "extra-head 2", x=5), monster(BRAWLER, x=35), buildings=[tower(2, 2, 1)])
    turn_of(table)
    assert not table.has(table.a, Quarrel)
    assert table.x(table.a) > 12


def test_it_gasses_an_enemy_that_must_come_to_it():
    table = Table(monster("2/N/4/0", "toxic-cloud 3", x=10), monster("4/N/4/0", x=19))
    assert "cloud" in turn_of(table)


def test_it_ends_its_turn_outside_an_enemy_cloud():
    table = Table(monster(BRAWLER, x=10), monster(BRAWLER, "toxic-cloud 3", x=13))
    table.hand_to(table.b)
    table.act("cloud")
    assert turn_of(table) == ["bite", "walk"]
    assert gap(table) > 3


def test_it_blends_in_when_it_can_only_be_shot_at():
    gunner = monster("4/3/1/0", "blast-attack 3 laser", x=25)
    table = Table(monster("1/N/4/0", "chameleon-skin 3", x=10), gunner, start_mp=5)
    assert "blend-mp" in turn_of(charged(table, table.b))


@pytest.mark.parametrize(("mp", "drains"), [(0, False), (10, True)])
def test_memory_decay_is_for_an_enemy_with_something_to_forget(mp, drains):
    table = Table(monster("1/3/0/0", "memory-decay 3", x=10), monster("1/N/4/0", x=18))
    table.world.put(table.b, Purse(mp))
    assert ("memory-decay" in turn_of(table)) == drains


@pytest.mark.parametrize(
    ("scores", "enemy", "rams"), [("2/4/3/0", "4/N/1/0", True), ("4/N/2/0", "1/4/4/0", False)]
)
def test_it_rams_only_what_is_lighter(scores, enemy, rams):
    assert ("ram" in turn_of(Table(monster(scores, x=10), monster(enemy, x=15), ram="on"))) == rams


def test_a_roarer_cows_a_stronger_enemy_whose_tough_is_gone():
    table = Table(monster("1/N/1/4", x=10), monster(BRAWLER, x=13, tough=0), intimidate="on")
    assert "intimidate" in turn_of(table)


def test_it_buys_dice_for_an_attack_and_not_for_a_walk():
    assert turn_of(Table(monster(BRAWLER, x=10), monster(BRAWLER, x=13), start_mp=5))[0] == "buy-die"
    assert "buy-die" not in turn_of(Table(monster(BRAWLER, x=5), monster(BRAWLER, x=35), start_mp=5))


@pytest.mark.parametrize(("total", "answer"), [(9, "raise-field"), (1, "pass")])
def test_a_force_field_is_raised_against_a_heavy_blow_and_not_a_tap(total, answer):
    table = Table(monster(BRAWLER, "force-field 3", x=10), monster(BRAWLER, x=13), start_mp=2, career=True)
    table.world.put(table.a, Purse(2))
    table.hand_to(table.b)
    assert [
        it.option for it in run(table, deal(table.world, Packet(table.a, total, "INV-brawl-strike")))
    ] == [answer]


def test_it_pays_to_keep_its_head_above_tar():
    table = Table(monster("2/3/3/0", x=20), monster(BRAWLER, x=35), bands={"tar": (0, 40)}, start_mp=3)
    table.world.put(table.a, Sinking(2))
    assert run(table, end_turn(table.world, table.a))[0].option == "buy-die"


@pytest.mark.parametrize(("hits", "grows"), [(3, True), (16, False)])
def test_a_kaiju_point_is_kept_until_it_would_heal_a_lot(hits, grows):
    table = Table(monster(BRAWLER, x=10, hits=hits), monster(BRAWLER, x=13))
    table.world.put(table.a, Purse(kaiju_points=1))
    assert ("grow" in turn_of(table)) == grows


@pytest.mark.parametrize(("x", "enemy_hits", "runs"), [(4, 25, True), (4, 1, False), (20, 25, False)])
def test_it_retreats_only_from_a_lost_fight_with_the_edge_in_reach(x, enemy_hits, runs):
    enemy = monster("1/4/4/0", x=x + 3, hits=enemy_hits, tough=9 if enemy_hits > 1 else 0)
    assert ("retreat" in turn_of(Table(monster("3/3/3/0", x=x, tough=0, hits=1), enemy))) == runs


def test_it_gives_up_a_stand_off_as_the_rounds_go_by():
    table = Table(monster("2/3/3/0", x=10), monster("2/N/4/0", "enhanced-brawl bite", x=18.1))
    table.world.change(TABLE, Round, number=16)
    turn_of(table)
    assert gap(table) <= 6


def test_alone_in_a_city_it_passes_a_hut_for_a_block_that_scores_more():
    hut, block = Building(Box(8, ROW, 9, ROW + 1), 1), tower(16, 5)
    table = Table(monster(BRAWLER, x=10), buildings=[hut, block], scenario="nightmare-awakening")
    turn_of(table)
    assert [table.stands(lot) for lot in table.buildings] == [True, False]


def test_its_patience_runs_out_sooner_while_nobody_is_hurt():
    staring, fighting = (Table(monster(BRAWLER, x=10), monster(BRAWLER, x=30, tough=it)) for it in (None, 1))
    for table in (staring, fighting):
        table.go_to_round(6)
    assert Race(staring.world, staring.a).patience == 0 < Race(fighting.world, fighting.a).patience
