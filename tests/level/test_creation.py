"""Building the board."""

from collections import Counter

import pytest

from game.engine.match import Match
from game.engine.world import TABLE
from game.errors import InputError
from game.field.board import Board
from game.rules.level.answers import ENTER, PASS
from game.rules.level.book import BUILD, LEVEL
from game.rules.level.components import Creation, Kit, players
from game.rules.level.events import BuilderPassed, PiecePlaced
from tests.level.table import Game, terms

rule = pytest.mark.rule


def building(grid=None, only=None, **settings):
    world = LEVEL.deploy(terms(BUILD.id, **settings))
    if grid:
        world.put(TABLE, Board("Site", tuple(grid.split())))
    for player in players(world) if only else ():
        kinds = dict.fromkeys(world.get(player, Kit).pieces)
        world.put(player, Kit(tuple(piece for piece in kinds if piece.id in only)))
    return Game(Match(world, LEVEL.beat, LEVEL.systems))


def kit(game, seat=0):
    return game.world.get(players(game.world)[seat], Kit).pieces


@rule("SGL-setup-pieces", "SGL-setup-board")
def test_two_players_have_full_kits_and_an_empty_board_of_20_by_20():
    game = building()
    assert game.world.the(Board).rows == ("." * 20,) * 20
    assert Counter(piece.id for piece in kit(game)) == {
        "brick-1": 4, "brick-2": 4, "brick-3": 3, "brick-4": 2, "ladder-3": 2, "ladder-5": 1,
        "box-1": 3, "start-1": 1,
    }  # fmt: skip
    assert (kit(game, 1), sum(piece.length for piece in kit(game))) == (kit(game), 44)


@rule("SGL-setup-scale", "SGL-options")
@pytest.mark.parametrize(
    ("settings", "counts"),
    [
        ({"teams": range(4)}, [2, 2, 2, 1, 1, 1, 2, 1]),
        ({"teams": range(6)}, [1, 1, 1, 1, 1, 1, 1, 1]),
        ({"width": 30}, [6, 6, 5, 3, 3, 2, 5, 1]),
        ({"width": 25, "height": 10}, [3, 3, 2, 1, 1, 1, 2, 1]),
    ],
)
def test_kits_scale_rounding_half_up_and_never_to_nothing(settings, counts):
    assert list(Counter(kit(building(**settings))).values()) == counts


@pytest.mark.parametrize("width", [7, 65, "wide"])
def test_a_size_past_the_limits_is_refused(width):
    with pytest.raises(InputError, match="8 to 64"):
        building(width=width)


@rule("SGL-create-place", "SGL-setup-board")
def test_players_take_turns_placing_pieces_on_empty_squares():
    game = building("..... ..... ..... .....", teams=range(3))
    assert game.decision.seat == 0
    game.choose("brick-3", (0, 1, 0))
    assert (game.decision.seat, game.refusal("ladder-3", (2, 0, 1))) == (1, "Something is already there")
    for spot in ((3, 2, 1), (3, 0, 0), (-1, 0, 0)):
        assert game.refusal("ladder-3", spot) == "It would stick out of the board"
    game.choose("ladder-3", (3, 0, 1)).choose("box-1", (4, 3, 0))
    assert (game.decision.seat, game.world.the(Board).rows) == (0, ("...H.", "###H.", "...H.", "....?"))
    assert len(kit(game)) == len(kit(building(teams=range(3)))) - 1


@pytest.mark.parametrize("value", [None, 3, (1, 1), (1, 1, 2), [1, 1, 0], (1.0, 1, 0), "a"])
def test_a_malformed_placement_is_refused(value):
    assert "Pick a square" in building().refusal("brick-2", value)


@rule("SGL-create-start", "SGL-options")
@pytest.mark.parametrize(("start_rows", "rows"), [("inner", {1, 2}), ("any", {0, 1, 2, 3})])
def test_a_start_keeps_out_of_the_first_and_last_rows(start_rows, rows):
    assert {y for _, y, _ in building(".. .. .. ..", start_rows=start_rows).values("start-1")} == rows


@rule("SGL-create-start")
def test_room_is_kept_for_the_unplaced_starts():
    game = building(".... #... ....")
    assert game.refusal("brick-2", (1, 1, 0)) == "That would leave no room for the starts"
    game.choose("brick-2", (1, 0, 1))
    assert {y for _, y, _ in game.values("brick-1")} == {0, 2}
    assert game.refusal("ladder-5", (0, 0, 0)) == "It fits nowhere"


@rule("SGL-create-pass", "SGL-create-end")
def test_a_player_passes_only_once_its_start_is_down_and_all_passing_in_a_row_ends_it():
    game = building()
    assert game.refusal(PASS) == "Place your start first"
    game.choose("start-1", (1, 1, 0)).choose("start-1", (5, 1, 0)).choose(PASS).choose("box-1", (0, 0, 0))
    game.choose("box-1", (2, 0, 0)).choose(PASS)
    assert game.world.has(TABLE, Creation)
    game.choose(PASS)
    assert (game.decision.seat, game.values(ENTER), kit(game)) == (1, {(1, 1), (5, 1)}, ())


@rule("SGL-create-pass")
def test_a_player_with_nothing_placeable_passes_unasked():
    game = building("### ... ###", only=("brick-4", "start-1")).choose("start-1", (0, 1, 0))
    game.choose("start-1", (2, 1, 0))
    assert (len(game.events(BuilderPassed)), game.offered) == (2, {ENTER})


@rule("SGL-create-end")
def test_creation_ends_when_every_piece_is_placed():
    game = building(only=("start-1",)).choose("start-1", (0, 1, 0)).choose("start-1", (2, 1, 0))
    assert (len(game.events(PiecePlaced)), game.events(BuilderPassed), game.offered) == (2, [], {ENTER})
