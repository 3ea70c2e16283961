"""Where things go. The board takes the width that it needs, and the columns beside it share the rest."""

from pygame import Rect

from game.art.level.pixels import SQUARE
from game.field.board import Board
from game.ui.window import CANVAS

_NARROWEST, _WIDEST, _TALLEST = 20, 24, 20  # squares in view


class Layout:
    def __init__(self, board: Board) -> None:
        self.viewport = Rect(0, 28, max(_NARROWEST, min(board.width, _WIDEST)) * SQUARE, _TALLEST * SQUARE)
        self.viewport.centerx = CANVAS.centerx
        width, right = self.viewport.left - 7, self.viewport.right + 4
        self.teams = Rect(3, 27, width, 322)
        self.status = Rect(right, 27, width, 58)
        self.advice = Rect(right, 88, width, 116)
        self.actions = Rect(right, 207, width, 66)
        self.latest = Rect(right, 275, width, 74)
        self.kit = self.status.union(self.advice)
        self.keys = Rect(0, 350, CANVAS.width, 10)
