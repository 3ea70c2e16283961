"""The `normal` player, in positions with one right answer and as a builder."""

import math

import pytest

from game.ai.level.building import next_placement
from game.ai.level.script import _tactician, play_level
from game.engine.decisions import Decision
from game.engine.world import TABLE
from game.field.board import Board
from game.rules.level.answers import ENTER
from game.rules.level.atlas import BoardAtlas
from game.rules.level.components import Activation, Creation, Frozen, Item, TurnPhase, in_graveyard, square_of
from game.rules.level.events import BoardFinished, BoxBumped, BrickLaid, PawnsFought, PiecePlaced
from game.rules.level.options import options_from
from game.rules.level.survey import board_warnings
from game.storage.boards import DEFAULT_BOARD, stock_board
from game.storage.lineup import Lineup, Seating, draw_sheets
from game.systems.ai import Situation
from tests.level.table import Table


def think(table):
    choice = play_level(Situation(table.world.copy(), table.decision, 0))
    return table.choose(choice.option, choice.value)


def activation(*grid_and_dice, **settings):
    table = Table(*grid_and_dice, **settings)
    while table.world.has(TABLE, Activation) and isinstance(table.match.request, Decision):
        think(table)
    return table


def start(players, seed, scenario="ready-made", **options):
    sheets = draw_sheets("level", len(players), seed)
    seats = tuple(Seating(player, sheets[seat], seat) for seat, player in enumerate(players))
    return Lineup("level", scenario, stock_board(DEFAULT_BOARD), seats, options, seed).start()


def test_it_hops_for_higher_ground_and_lands_again():
    table = activation("..... ..... ..... #AB.# #####", 2, 3, 3)
    assert table.events(PawnsFought)[0].totals == (4, 3)
    assert square_of(table.world, table["A"])[1] >= 2


def test_it_does_not_attack_uphill():
    assert not activation("#B# ##A ###", 1, 3, 3).events(PawnsFought)


def test_it_pushes_a_rival_into_the_pit_and_does_not_follow():
    table = activation("....... ....... ..AB... #####..", 6, 3, 3)
    landings = BoardAtlas(table.world.the(Board), options_from({}), 1).landings
    assert (table.hp("AB"), square_of(table.world, table["A"]) in landings) == ([3, 0], True)


def test_it_spares_a_friend_the_same_push():
    table = Table("....... ....... ..AB..C ####..#", friends="B").choose("activate", 2, dice=[2])
    while table.world.has(TABLE, Activation):
        think(table)
    assert square_of(table.world, table["B"])[0] < 4


@pytest.mark.parametrize("roll", range(1, 7))
def test_it_does_not_leap_at_a_rival_beyond_a_gap_too_wide(roll):
    table = activation(".......... .......... A........B #........#", roll)
    assert (
        square_of(table.world, table["A"]) in BoardAtlas(table.world.the(Board), options_from({}), 1).landings
    )


def test_it_goes_for_a_better_item_and_round_a_worse_one():
    assert activation("........... m.A.......B ###########", 2).pawn("A").held is Item.HAMMER
    assert activation("........... ..Ab......B ###########", 3, held={"A": "m"}).pawn("A").held is Item.HAMMER


def test_it_bumps_a_box_on_its_way():
    table = activation("........... ........... ...?....... ........... ..A.......B ###########", 2, 1)
    assert table.events(BoxBumped)[0].item is Item.BOMB


def test_it_bombs_a_crowd_and_gets_clear():
    assert activation("#....B# #..A.C# #######", 2, held={"A": "x"}).hp("ABC") == [3, 1, 1]


def test_it_freezes_a_rival_that_it_cannot_reach():
    table = activation("........ A......B ########", 1, held={"A": "z"})
    assert table.world.has(table["B"], Frozen)


def test_it_saves_itself_with_a_brick():
    table = activation("....B .A..# ..... .....", 3, held={"A": "b"})
    assert (len(table.events(BrickLaid)), table.hp("A")) == (1, [3])


def test_it_revives_its_own_and_nobody_else():
    assert not in_graveyard(activation("...... Ac...B ######", 1, dead=[0]).world)
    assert in_graveyard(think(Table("...... Ac...B ######", 1, dead=[1]).go("walk right")).world)


def test_it_enters_where_it_can_land_and_makes_way_clear_of_the_pit():
    table = think(Table("......S B...... A..S... ####...", phase=TurnPhase.CLOSING))
    assert table.grid == "......S B...... A..N... ####..."
    table = Table("A## #B. .##", under={"B": "S"}, phase=TurnPhase.CLOSING).choose(ENTER, (1, 1))
    assert square_of(think(table).world, table["B"]) == (2, 1)


def test_a_game_is_the_same_whatever_it_remembers():
    def digest(forgetful):
        referee, _ = start(["normal", "normal"], 3, characters="2")
        while referee.match.outcome is None:
            referee.advance(math.inf)
            if forgetful:  # as after loading a save
                _tactician.cache_clear()
        return referee.match.world.digest()

    assert digest(forgetful=True) == digest(forgetful=False)


def test_it_beats_random_from_either_seat():
    for seed in range(4):
        players = ["normal", "random"][:: 1 if seed % 2 else -1]
        assert start(players, seed, characters="3")[0].play_out().winners == (players.index("normal"),)


@pytest.mark.parametrize(("seats", "size"), [(2, {}), (3, {}), (6, {}), (2, {"width": "30", "height": "12"})])
def test_computers_alone_build_a_sound_board(seats, size):
    referee, computers = start(["human"] * seats, seats, "build", **size)
    computers.thinkers = dict.fromkeys(range(6), next_placement)
    while referee.match.world.has(TABLE, Creation):
        referee.advance(math.inf)
    board = referee.match.world.the(Board)
    assert isinstance(referee.log[-1], BoardFinished)
    assert not referee.match.world.has(TABLE, Creation)
    assert (len(board.starts), board_warnings(board)) == (seats, [])
    assert board.boxes and board.ladders
    assert sum(isinstance(event, PiecePlaced) for event in referee.log) >= 30
    atlas = BoardAtlas(board, options_from({}), 1)
    assert len(atlas.perches & atlas.reach(board.starts[0])) >= 0.8 * len(atlas.perches)
