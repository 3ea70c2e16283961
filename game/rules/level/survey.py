"""What makes a board unplayable, and what makes it unwise. Each finding is a sentence without its stop."""

from collections.abc import Iterator, Sequence

from game.field.board import Board, Square
from game.rules.level.atlas import BoardAtlas
from game.rules.level.options import options_from

_MOST_NAMED = 4


def board_faults(board: Board, *, any_rows: bool = False) -> list[str]:
    """`any_rows` allows starts in the first and last rows, as the option start_rows=any does."""
    if not board.starts:
        return ["the board has no start square; paint at least one tile whose terrain is 'start'"]
    edge = [start for start in board.starts if start[1] in (0, board.height - 1)]
    if edge and not any_rows:
        advice = "move it inwards, or play with the option start_rows=any"
        return [f"{_named(edge)} is in the first or last row, where entering can be instant death; {advice}"]
    return []


def board_warnings(board: Board) -> list[str]:
    """Under the default options."""
    return list(_warnings(board)) if board.starts else []


def _warnings(board: Board) -> Iterator[str]:
    options = options_from({})
    atlas = BoardAtlas(board, options, 1)
    if deadly := [start for start in board.starts if start not in atlas.landings]:
        yield f"{_named(deadly)} has no safe landing; put a brick or a ladder under it"
    usable = [start for start in board.starts if start in atlas.landings]
    if shut := [
        start for start in usable if not any(map(atlas.around.has_room, atlas.around.adjacent(start)))
    ]:
        yield f"{_named(shut)} has no way out; open a square beside it"
    if usable := [start for start in usable if start not in shut]:
        meeting = atlas.steps_to(atlas.reach(usable[0]))
        if apart := [start for start in usable if start not in meeting]:
            yield f"{_named(apart)} is cut off from {_named(usable[:1])}; join them, or games may stall"
    if board.boxes:  # with none, no Gravity Switch is ever drawn
        landings = BoardAtlas(board, options, -1).landings
        if roofless := [start for start in board.starts if start not in landings and start not in deadly]:
            yield f"{_named(roofless)} has no safe landing once gravity flips; put a brick above it"


def _named(starts: Sequence[Square]) -> str:
    places = ", ".join(f"({x}, {y})" for x, y in starts[:_MOST_NAMED])
    more = f" and {len(starts) - _MOST_NAMED:,} more" if len(starts) > _MOST_NAMED else ""
    return f"the start at {places}" if len(starts) == 1 else f"each of the starts at {places}{more}"
