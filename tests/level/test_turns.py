"""Setting up, entering, the order of play, and victory."""

import pytest

from game.engine.decisions import Choice
from game.engine.match import Outcome
from game.engine.requests import Roll
from game.engine.world import TABLE
from game.errors import InputError
from game.field.board import Board
from game.field.figures import Place
from game.rules.cast import Round, seat_of
from game.rules.events import TurnBegan
from game.rules.level.answers import ACTIVATE, ATTACK, END, ENTER, LIGHT_BOMB, MAKE_WAY, PASS, REVIVE
from game.rules.level.book import LEVEL, READY_MADE
from game.rules.level.components import Gravity, Item, Lull, Pawn, TurnPhase, in_graveyard, on_board, on_sheet
from game.rules.level.events import BombsBurst, PawnActivated, PawnEntered
from game.rules.level.options import PRESETS
from tests.level.table import Game, Table, terms

rule = pytest.mark.rule
OPENING, CLOSING = TurnPhase.OPENING, TurnPhase.CLOSING


def start(grid="... S.S ###", **settings):
    return Game(LEVEL.start(terms(READY_MADE.id, Board("Yard", tuple(grid.split())), **settings)))


def newcomer(table):
    return table.world.get(table.events(PawnEntered)[-1].figure, Pawn)


@rule("SGL-setup-characters", "SGL-options")
@pytest.mark.parametrize(
    ("options", "count"), [({}, 10), (PRESETS["Quick"], 3), *(({"characters": n}, n) for n in range(1, 10))]
)
def test_everyone_begins_on_the_sheet_with_three_hp(options, count):
    world = start(**options).world
    for seat in (0, 1):
        assert [world.get(each, Pawn) for each in on_sheet(world, seat)] == [
            Pawn(n + 1, 3) for n in range(count)
        ]


@rule("SGL-setup-players")
@pytest.mark.parametrize("seats", [1, 7])
def test_two_to_six_play(seats):
    with pytest.raises(InputError, match="2 to 6 players"):
        start(teams=range(seats))


@rule("SGL-setup-players", "SGL-turn-first")
def test_the_last_seat_begins_and_turns_go_up_and_wrap():
    game = start("...... SSSSSS ######", teams=range(6), characters=1)
    assert game.world.the(Gravity).down == 1
    for x in range(6):
        game.choose(ENTER, (x, 1), dice=[1]).choose(END)
    assert [seat_of(game.world, turn.figure) for turn in game.events(TurnBegan)] == [5, 0, 1, 2, 3, 4, 5]
    assert game.world.the(Round).number == 2


@rule("SGL-turn-first", "SGL-item-charm")
def test_a_player_who_is_out_is_skipped_until_a_charm_brings_it_back():
    table = Table("...... cAB.CS ######", 1, hp={"B": 1}, characters=1)
    table.choose(ATTACK, table["B"], dice=(6, 1)).idle().idle()
    table.roll(1).go("walk left").choose(REVIVE, table["B"])
    assert [seat_of(table.world, turn.figure) for turn in table.events(TurnBegan)] == [2, 0, 1]


@rule("SGL-setup-ready-board")
@pytest.mark.parametrize(
    ("grid", "cause"),
    [
        ("... ... ###", "no start square"),
        ("S.. .S. ###", r"\(0, 0\) is in the first or last row"),
        ("... .S. #S#", r"\(1, 2\)"),
    ],
)
def test_a_ready_made_board_needs_starts_in_inner_rows(grid, cause):
    with pytest.raises(InputError, match=cause):
        start(grid)


@rule("SGL-options")
def test_with_any_start_rows_a_newcomer_takes_the_pit_test():
    game = start("... .S. #S#", start_rows="any").choose(ENTER, (1, 2))
    assert len(in_graveyard(game.world)) == 1


@rule("SGL-enter-opening", "SGL-setup-ready-board")
def test_the_opening_entry_is_compulsory_with_nobody_on_the_board_and_is_activated():
    game = start()
    assert (game.offered, game.values(ENTER)) == ({ENTER}, {(0, 1), (2, 1)})
    game.choose(ENTER, (2, 1), dice=[4])
    assert [(event.figure, event.steps) for event in game.events(PawnActivated)] == [
        (*on_board(game.world, 1), 4)
    ]
    assert Table("... A.S ###", phase=OPENING).offered == {ENTER, PASS}


@rule("SGL-enter-closing")
def test_the_closing_entry_neither_moves_nor_falls():
    table = Table("... ..S ... A.B ###", phase=CLOSING).choose(ENTER, (2, 1))
    assert (table.grid, table.events(PawnActivated), table.decision.seat) == ("... ..N ... A.B ###", [], 1)


@rule("SGL-turn-order", "SGL-turn-activation")
def test_a_turn_is_entry_every_activation_once_in_any_order_bombs_and_entry():
    table = Table("....... A.B.S.S #######", friends="B", held={"B": "x"}, phase=OPENING).choose(
        ENTER, (4, 1)
    )
    assert len(table.values(ACTIVATE)) == 3
    table.choose(ACTIVATE, table["B"], dice=[5]).choose(LIGHT_BOMB, (2, 0)).choose(END)
    assert len(table.values(ACTIVATE) - {table["B"]}) == len(table.values(ACTIVATE)) == 2
    table.choose(ACTIVATE, table["A"], dice=[2]).choose(END).roll(3).choose(END).choose(ENTER, (6, 1))
    kinds = PawnEntered, PawnActivated, BombsBurst
    assert [kinds.index(type(event)) for event in table.events(kinds)][:6] == [0, 1, 1, 1, 2, 0]
    assert [event.steps for event in table.events(PawnActivated)] == [5, 2, 3]


@rule("SGL-turn-steps")
@pytest.mark.parametrize("roll", range(1, 7))
def test_the_roll_is_the_number_of_steps(roll):
    table = Table("........ A....... ########")
    assert table.match.request == Roll(1, 6)
    assert "walk" not in table.roll(roll).go(", ".join(["walk right"] * roll)).offered


@rule("SGL-enter-displace")
def test_case_15_a_blocker_is_displaced_unhurt():
    table = Table("#### #B.# ####", under={"B": "S"}, phase=CLOSING).choose(ENTER, (1, 1))
    assert (table.grid, table.hp("B"), newcomer(table).hp) == ("#### #NB# ####", [3], 3)


@rule("SGL-enter-displace", "SGL-push-effects", "SGL-options")
@pytest.mark.parametrize(
    ("options", "free"),
    [
        ({}, {(0, 0), (1, 0), (2, 1), (2, 2)}),
        ({"adjacent": 4}, {(1, 0), (2, 1)}),
        ({"ladders_block": "on"}, {(0, 0), (2, 1), (2, 2)}),
    ],
)
def test_the_blockers_owner_picks_the_square_and_it_grabs_there(options, free):
    table = Table(".H? CBm ##.", under={"B": "S"}, phase=CLOSING, **options).choose(ENTER, (1, 1))
    assert (table.decision.seat, table.decision.reaction, table.values(MAKE_WAY)) == (1, True, free)
    assert table.choose(MAKE_WAY, (2, 1)).pawn("B").held is Item.HAMMER


@rule("SGL-enter-displace", "SGL-push-effects")
def test_a_friend_is_displaced_too_even_into_the_pit():
    table = Table("### #A# ##.", under={"A": "S"}, phase=CLOSING).choose(ENTER, (1, 1))
    assert (table.hp("A"), newcomer(table).hp) == ([0], 3)


@rule("SGL-enter-explode", "SGL-item-grab")
def test_case_16_with_no_room_the_blocker_dies_and_the_newcomer_is_hurt():
    table = Table("#### #BC# ####", under={"B": "S"}, held={"B": "m"}, phase=CLOSING).choose(ENTER, (1, 1))
    assert (table.grid, table.hp("BC"), newcomer(table)) == (
        "#### #NC# ####",
        [0, 3],
        Pawn(2, 2, Item.HAMMER),
    )


@rule("SGL-victory-last")
def test_the_last_player_alive_wins_at_once():
    table = Table("... AB. ###", 6, hp={"B": 1}, characters=1)
    assert table.choose(ATTACK, table["B"], dice=(6, 1)).match.outcome == Outcome((0,), "SGL-victory-last")
    table = Table("... AB. ###", 6, hp={"B": 1}, characters=2)
    assert table.choose(ATTACK, table["B"], dice=(6, 1)).match.outcome is None


@rule("SGL-victory-last")
def test_a_bomb_that_kills_everybody_makes_a_draw():
    table = Table("... A.B ###", 1, hp={"A": 2, "B": 2}, held={"A": "x"}, characters=1)
    assert table.choose(LIGHT_BOMB, (1, 1)).choose(END).match.outcome == Outcome((), "SGL-victory-last")


def test_a_team_wins_together():
    game = start("... SS. ##.", teams=(0, 0, 1), characters=1).choose(ENTER, (1, 1), dice=[2])
    assert game.choose("walk", (2, 1)).choose("fall", (2, 2)).match.outcome.winners == (0, 1)


def wait(table, rounds=60):
    while table.match.outcome is None and table.world.the(Round).number < rounds:
        table.idle()
    return table.match.outcome, table.world.the(Round).number


@rule("SGL-victory-stall", "SGL-options")
@pytest.mark.parametrize(
    ("settings", "winners", "rounds"),
    [({"hp": {"A": 2}}, (1,), 20), ({}, (), 20), ({"dead": [1], "hp": {"A": 1}, "stall_rounds": 7}, (0,), 7)],
)
def test_after_quiet_rounds_the_most_hp_on_board_and_sheet_wins(settings, winners, rounds):
    assert wait(Table("... A.B ###", **settings)) == (Outcome(winners, "SGL-victory-stall", True), rounds)


@rule("SGL-victory-stall")
def test_a_wound_restarts_the_count():
    table = Table("... AB. ###", 1, stall_rounds=3)
    table.choose(ATTACK, table["B"], dice=(6, 1))
    assert LEVEL.goal(table.world) == "Most HP wins in 4 rounds"
    assert wait(table)[1] == 4


@rule("SGL-victory-stall", "SGL-options")
@pytest.mark.parametrize(("stall_rounds", "rounds"), [(20, 300), ("none", 330)])
def test_round_300_is_the_last_unless_there_is_no_stall_rule(stall_rounds, rounds):
    table = Table("... A.B ###", stall_rounds=stall_rounds)
    table.world.change(TABLE, Round, number=298)
    table.world.put(TABLE, Lull(298))
    assert wait(table, 330)[1] == rounds


def test_the_systems_carry_a_step_over_several_frames():
    for grid, step, end in (
        (".. A. ##", ("walk", (1, 1)), (1, 1)),
        ("## .. A. ##", ("fall", (1, 1)), (1, 1)),
    ):
        table, seen = Table(grid, 2, down=1 if step[0] == "walk" else -1), []
        table.match.answer(Choice(*step))
        table.match.answer(None)
        while not table.match.step(1 / 60):
            seen.append(table.world.get(table["A"], Place).at.x)
        assert len(seen) > 3 and seen == sorted(set(seen)) and seen[0] > 0 and seen[-1] < 1
        assert table.world == Table(grid, 2, down=table.world.the(Gravity).down).choose(*step).world
        assert table.world.get(table["A"], Place).at == end
