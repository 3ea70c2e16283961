"""The offer to keep a board that the players have built."""

from collections.abc import Sequence
from functools import partial

from game.errors import InputError
from game.field.board import Board
from game.rules.level.survey import board_warnings
from game.scenes.menu import MenuScene, QuestionScene
from game.scenes.naming import NameScene
from game.scenes.stack import SceneStack
from game.storage.boards import save_board
from game.ui.intents import Command, Intent
from game.ui.widgets import Button, Widget

_LONGEST_TITLE = 24


def ask_to_save(stack: SceneStack, board: Board) -> None:
    def save(title: str) -> None:
        try:
            path = save_board(board, title)
        except InputError as error:
            stack.push(QuestionScene(stack, "NOT SAVED", str(error), {}))
        else:
            text = f'It is among your boards now. To change it in Tiled, open {path.name} in "{path.parent}".'
            stack.push(QuestionScene(stack, "SAVED", text, {}))

    stack.push(NameScene(stack, "NAME THIS BOARD", board.title, _LONGEST_TITLE, save))


class BuiltScene(MenuScene):
    def __init__(self, stack: SceneStack, board: Board) -> None:
        self._board, self._warnings = board, board_warnings(board)
        super().__init__(stack, "THE BOARD IS BUILT", 2, width=300, hint_lines=4 if self._warnings else 0)

    def widgets(self) -> Sequence[Widget]:
        return [
            Button("play", self.slot(0), "Play!", self.close),
            Button("save", self.slot(1), "Save it as a map", partial(ask_to_save, self.stack, self._board)),
        ]

    def hint(self) -> str:
        return f"Beware: {self._warnings[0].partition(';')[0]}." if self._warnings else ""

    def handle(self, intent: Intent) -> None:
        if intent is not Command.PASS:  # which was turning a piece a moment ago
            super().handle(intent)
