"""Fights, and the nine items."""

from collections import Counter
from itertools import product

import pytest

from game.engine.requests import Roll
from game.rules.level.answers import ACTIVATE, ATTACK, END, FIRE, LAY_BRICK, LIGHT_BOMB, PASS, REVIVE
from game.rules.level.components import Frozen, Item, LitBombs, Lull, Pawn, Pile, in_graveyard, on_sheet
from game.rules.level.events import PawnActivated, PawnsFought
from game.rules.level.fights import scuffle_between
from game.rules.level.pickups import FULL_PILE
from tests.level.table import ITEMS, Table

rule = pytest.mark.rule
LEVEL_GROUND = "... AB. ###"
RIGHT = (1, 0)


def returned(table):
    return Counter(table.world.the(Pile).cards) - Counter(FULL_PILE)


@rule("SGL-combat-roll", "SGL-combat-height", "SGL-item-hammer", "SGL-item-helmet", "SGL-death-drop")
@pytest.mark.parametrize(
    ("defence", "hp", "grid"),
    [
        (4, [3, 1], ".... .A.. ..B. ####"),
        (3, [3, 0], ".... .A.. ..e. ####"),
        (5, [2, 1], ".... .A.. ..B. ####"),
    ],
)
def test_case_12_high_ground(defence, hp, grid):
    table = Table(".... .... .AB. ####", 1, held={"A": "m", "B": "e"}, hp={"B": 1}).go("jump")
    table.choose(ATTACK, table["B"], dice=(3, defence))
    assert table.events(PawnsFought)[0].totals == (5, defence + 1)
    assert (table.hp("AB"), table.grid, table.pawn("A").held) == (hp, grid, Item.HAMMER)


@rule("SGL-combat-roll", "SGL-combat-height", "SGL-item-hammer", "SGL-item-helmet", "SGL-gravity-direction")
@pytest.mark.parametrize(
    ("grid", "settings", "ways"),
    [
        (LEVEL_GROUND, {}, (15, 6, 15)),
        (LEVEL_GROUND, {"held": {"A": "e", "B": "m"}}, (15, 6, 15)),
        (LEVEL_GROUND, {"held": {"B": "e"}}, (10, 5, 21)),
        ("... A.. B.. ###", {}, (21, 5, 10)),
        ("... A.. #B. ###", {"held": {"A": "m"}}, (26, 4, 6)),
        ("... .B. A#. ###", {}, (10, 5, 21)),
        ("### .B. A#. ###", {"down": -1}, (21, 5, 10)),
    ],
)
def test_the_odds_shown_are_those_of_the_36_rolls(grid, settings, ways):
    table, results = Table(grid, 1, **settings), Counter()
    aim = next(option.aim for option in table.decision.options if option.id == ATTACK)
    forecast = aim.forecast(table.world, table["B"])
    assert scuffle_between(table.world, table["A"], table["B"]).ways == ways
    assert [result.chance * 36 for result in forecast.results] == pytest.approx(ways[::-1])
    for dice in product(range(1, 7), repeat=2):
        results[tuple(Table(grid, 1, **settings).choose(ATTACK, table["B"], dice).hp("AB"))] += 1
    assert (results[3, 2], results[3, 3], results[2, 3]) == ways


@rule("SGL-combat-roll", "SGL-options")
@pytest.mark.parametrize(
    ("options", "targets"), [({}, "BC"), ({"adjacent": 4}, "B"), ({"attack_own": "on"}, "BCD")]
)
def test_the_target_is_an_adjacent_enemy(options, targets):
    table = Table("..C DAB ###", friends="D", **options)
    table.choose(ACTIVATE, table["A"], dice=[1])
    assert table.values(ATTACK) == {table[letter] for letter in targets}


@rule("SGL-options", "SGL-victory-stall")
@pytest.mark.parametrize(("friends", "since"), [("B", 0), ("", 1)])
def test_a_fight_between_friends_does_not_put_off_the_stall(friends, since):
    table = Table(LEVEL_GROUND, friends=friends, hp={"B": 1}, attack_own="on")
    if friends:
        table.choose(ACTIVATE, table["A"])
    table.roll(1).choose(ATTACK, table["B"], dice=(6, 1))
    assert (table.hp("B"), table.world.the(Lull).since) == ([0], since)


@rule("SGL-turn-activity")
@pytest.mark.parametrize("before", range(3))
def test_one_activity_comes_before_between_or_after_the_steps(before):
    table = Table(LEVEL_GROUND, 2, held={"A": "z"})
    for _ in range(before):
        table.go("stay")
    table.choose(ATTACK, table["B"], dice=(2, 2))
    assert not table.offered & {ATTACK, FIRE}
    assert ("stay" in table.offered) == (before < 2)


@rule("SGL-death-drop")
def test_an_attacker_that_dies_loses_its_remaining_steps():
    table = Table(LEVEL_GROUND, 6, hp={"A": 1}, held={"A": "o"})
    table.choose(ATTACK, table["B"], dice=(1, 6))
    assert (table.grid, in_graveyard(table.world), table.decision.passing) == (
        "... oB. ###",
        [table["A"]],
        PASS,
    )


@rule("SGL-item-bomb", "SGL-item-helmet")
def test_case_13_a_bomb_goes_off_at_the_end_of_the_turn():
    table = Table("....C. ..A.B. ######", 1, held={"A": "x", "B": "e", "C": "m"}, hp={"C": 2})
    assert table.choose(LIGHT_BOMB, (3, 1)).hp("ABC") == [3, 3, 2]
    assert (table.go("walk left").grid, table.hp("ABC")) == ("....m. .A..B. ######", [3, 2, 0])
    assert (returned(table), table.pawn("A").held) == ({Item.BOMB: 1}, None)


@rule("SGL-item-bomb-lit", "SGL-item-bomb", "SGL-footing-test")
def test_lit_bombs_are_no_obstacle_outlive_their_owner_and_add_up():
    table = Table("..B.... .A.D.v. .###### .......", friends="D", held={"A": "x", "D": "x", "B": "e"})
    table.choose(ACTIVATE, table["A"], dice=[3]).choose(LIGHT_BOMB, (1, 0)).go("walk left, fall, fall")
    assert (table.hp("A"), table.world.the(LitBombs).squares) == ([0], ((1, 0),))
    table.roll(1).choose(LIGHT_BOMB, (2, 1)).go("walk left").idle()
    assert (table.hp("BD"), table.grid) == ([1, 0], "..B.... .....v. .###### .......")
    assert returned(table) == {Item.BOMB: 2}


@rule("SGL-footing-test", "SGL-item-bomb-lit")
def test_a_lit_bomb_gives_no_footing_and_cannot_be_grabbed():
    table = Table(". A . . #", 2, held={"A": "x"}).choose(LIGHT_BOMB, (0, 2))
    assert table.offered == {"fall"}
    assert table.go("fall").pawn("A").held is None


@rule("SGL-options")
def test_with_four_adjacent_squares_bombs_are_placed_and_burst_in_a_cross():
    table = Table("..B A.C ###", 1, held={"A": "x"}, adjacent=4)
    assert table.values(LIGHT_BOMB) == {(0, 0), (1, 1)}
    assert table.choose(LIGHT_BOMB, (1, 1)).choose(END).hp("ABC") == [1, 3, 1]


@rule("SGL-item-brick")
def test_a_brick_fills_an_empty_square_for_good():
    table = Table("vH. BAS #.#", 1, held={"A": "b"})
    assert table.values(LAY_BRICK) == {(2, 0), (1, 2)}
    assert END in table.choose(LAY_BRICK, (1, 2)).offered
    assert (table.idle().grid, table.pawn("A").held) == ("vH. BAS ###", None)
    assert table.world.the(Pile) == Pile(FULL_PILE, bricks_laid=1)


@rule("SGL-item-freeze-gun", "SGL-item-frozen")
def test_case_17_a_frozen_character_skips_one_activation_and_wounds_nobody():
    table = Table("...... A.HB.C ######", 1, held={"A": "z"}).choose(FIRE, RIGHT)
    assert (list(table.world.all(Frozen)), table.pawn("A").held) == ([table["B"]], Item.FREEZE_GUN)
    table.idle().idle().idle().choose(PASS).roll(2).go("walk right, walk right")
    assert table.choose(ATTACK, table["B"], dice=(1, 6)).hp("AB") == [3, 3]
    assert table["B"] not in [event.figure for event in table.events(PawnActivated)]
    table.idle().choose(PASS)
    assert (table.match.request, table.world.all(Frozen)) == (Roll(1), {})


@rule("SGL-item-freeze-gun", "SGL-options")
@pytest.mark.parametrize(("refreeze", "activations"), [("off", 1), ("on", 0)])
def test_a_second_shot_does_nothing_unless_refreezing(refreeze, activations):
    table = Table(LEVEL_GROUND, 1, held={"A": "z"}, refreeze=refreeze).choose(FIRE, RIGHT).idle().idle()
    table.choose(PASS).roll(1).choose(FIRE, RIGHT).idle().idle()
    assert [event.figure for event in table.events(PawnActivated)].count(table["B"]) == activations


@rule("SGL-item-freeze-gun", "SGL-options")
@pytest.mark.parametrize(
    ("between", "options", "hit"),
    [
        ("#", {}, False),
        ("?", {}, False),
        ("S", {}, True),
        ("v", {}, True),
        *((each, {"ladders_block": "on"}, False) for each in "HS"),
    ],
)
def test_a_shot_stops_at_a_solid(between, options, hit):
    table = Table(f"B {between} . A #", 1, held={"A": "z"}, **options)
    assert len(table.values(FIRE)) == 4
    assert table.choose(FIRE, (0, -1)).world.has(table["B"], Frozen) == hit


@rule("SGL-item-frozen")
def test_a_frozen_friend_loses_this_turn_and_can_be_pushed_and_stood_on():
    table = Table(".... .... AB.. ####", friends="B", held={"A": "z"})
    table.choose(ACTIVATE, table["A"], dice=[3]).choose(FIRE, RIGHT).go("walk right, jump right, stay")
    assert (table.grid, len(table.events(PawnActivated))) == (".... ..A. ..B. ####", 1)
    assert table.decision.passing == PASS


@rule("SGL-item-frozen")
def test_a_frozen_defender_rolls_as_usual_and_can_be_hurt():
    table = Table(LEVEL_GROUND, 1, held={"A": "z", "B": "e"}).choose(FIRE, RIGHT).idle().idle()
    table.choose(PASS).roll(1)
    forecast = next(each.aim for each in table.decision.options if each.id == ATTACK).forecast(
        table.world, table["B"]
    )
    assert (forecast.risk, forecast.chance) == ({0: 1.0}, pytest.approx(10 / 36))
    assert table.choose(ATTACK, table["B"], dice=(6, 4)).hp("B") == [2]


@rule("SGL-item-grab", "SGL-item-instant", "SGL-item-heart", "SGL-item-charm")
def test_case_18_pickups():
    table = Table("..... Avoc. #####", 3, hp={"A": 2}, held={"A": "m"}, dead=[0, 1])
    assert table.go("walk right").pawn("A") == Pawn(1, 3, Item.HAMMER)
    mine, theirs = in_graveyard(table.world)
    assert table.go("walk right, walk right").values(REVIVE) == {mine}
    table.choose(REVIVE, mine)
    assert (table.grid, table.pawn("A").held) == ("..... ...A. #####", Item.SUPER_BOOTS)
    assert (table.world.get(mine, Pawn), in_graveyard(table.world)) == (Pawn(4), [theirs])
    assert mine in on_sheet(table.world, 0)
    assert returned(table) == {Item.HEART: 1, Item.HAMMER: 1, Item.CHARM: 1}


@rule("SGL-item-heart", "SGL-item-instant")
def test_a_heart_at_full_health_is_simply_returned_and_is_not_the_activity():
    table = Table("... AvB ###", 1).go("walk right")
    assert (table.hp("A"), returned(table), ATTACK in table.offered) == ([3], {Item.HEART: 1}, True)


@rule("SGL-item-grab")
@pytest.mark.parametrize(("letter", "option"), [("b", LAY_BRICK), ("x", LIGHT_BOMB), ("z", FIRE)])
def test_an_item_can_be_used_as_soon_as_it_is_grabbed(letter, option):
    table = Table(f"... A{letter}. ###", 1).go("walk right")
    assert (table.offered, table.pawn("A").held) == ({option, END}, ITEMS[letter])


@rule("SGL-item-charm")
def test_a_pushed_grabber_may_revive_another_players_dead_or_decline():
    table = Table("... ABc ###", 1, dead=[0]).go("walk right")
    assert (table.decision.seat, table.decision.reaction) == (1, True)
    assert table.values(REVIVE) == set(dead := in_graveyard(table.world))
    assert in_graveyard(table.choose(PASS).world) == dead


@rule("SGL-setup-pile")
def test_each_face_of_the_draw_is_one_card_of_the_pile():
    box, drawn = ". ? . A #", Counter()
    assert Table(box, 1).go("jump").match.request == Roll(1, 28)
    assert Table(box, 1, pile=FULL_PILE[:5]).go("jump").match.request == Roll(1, 5)
    for face in range(1, 29):
        drawn[Table(box, 1, face).go("jump").grid[0]] += 1
    assert drawn == {"b": 6, "x": 6, "v": 4, **dict.fromkeys("czgmeo", 2)}


@rule("SGL-item-bomb-lit")
def test_a_lit_bombs_square_is_not_empty():
    table = Table("... A.B ###", friends="B", held={"A": "x", "B": "b"})
    table.choose(ACTIVATE, table["A"], dice=[1]).choose(LIGHT_BOMB, (1, 1)).choose(END).roll(1)
    assert table.values(LAY_BRICK) == {(1, 0), (2, 0)}


@rule("SGL-victory-stall", "SGL-item-frozen")
def test_a_death_in_the_pit_puts_off_the_stall_and_ends_a_freeze():
    table = Table("A.. .B. ...", 1, held={"A": "z"})
    table.world.put(table["B"], Frozen())
    table.go("fall right")
    assert (table.hp("B"), table.world.the(Lull).since, table.world.all(Frozen)) == ([0], 1, {})
