"""Where things go. The board takes the width that it needs, and the columns beside it share the rest."""

from pygame import Rect

from game.art.level.pixels import SQUARE
from game.field.board import Board
from game.ui.window import CANVAS

_NARROWEST, _WIDEST, _TALLEST = 20, 27, 20  # squares in view
_SCROLLING = 24  # for a board that is too wide in any case
_LEAST_RIGHT_COLUMN = 120


class Layout:
    def __init__(self, board: Board) -> None:
        across = SQUARE * (max(_NARROWEST, board.width) if board.width <= _WIDEST else _SCROLLING)
        width = max(_LEAST_RIGHT_COLUMN, (CANVAS.width - across) // 2 - 7)
        right = CANVAS.width - 3 - width
        self.viewport = Rect(right - 4 - across, 28, across, _TALLEST * SQUARE)
        self.teams = Rect(3, 27, self.viewport.left - 7, self.viewport.height + 2)
        self.status = Rect(right, 27, width, 58)
        self.advice = Rect(right, 88, width, 116)
        self.actions = Rect(right, 207, width, 66)
        self.latest = Rect(right, 275, width, self.teams.bottom - 275)
        self.commentary = self.advice.union(self.latest)  # the log, while nobody here has a say
        self.kit = self.status.union(self.advice)
        self.keys = Rect(0, 350, CANVAS.width, 10)
