"""The boxes that interrupt a game: the intermission, and the offer to keep a board."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.errors import InputError
from game.field.board import Board
from game.rules.level.survey import board_warnings
from game.scenes.battle.pause import PauseScene
from game.scenes.menu import MenuScene, QuestionScene
from game.scenes.naming import NameScene
from game.scenes.stack import SceneStack
from game.storage.boards import save_board
from game.ui.intents import Command, Intent
from game.ui.widgets import Button, Widget

_LONGEST_TITLE = 24
_CONTROLS = (
    "Click a marked square to go there, or step with the arrows. Space and then an arrow jumps that way. "
    "WASD plans a longer route, and Enter follows it or ends the move. 1 attacks and 2 uses an item. "
    "The wheel or a right drag looks round. L shows the log, F changes the speed and F11 is full screen."
)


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


class LevelPauseScene(PauseScene):
    def widgets(self) -> Sequence[Widget]:
        labels = {"resume": "Back to the game", "leave": "Leave the game"}
        actions = {"controls": partial(self._ask, "CONTROLS", _CONTROLS, {})}
        return [
            replace(each, label=labels.get(each.id, each.label), action=actions.get(each.id, each.action))
            if isinstance(each, Button)
            else each
            for each in super().widgets()
        ]

    def _abandon(self, label: str, action: Callable[[], None]) -> None:
        self._ask("WALK OUT?", "This game will be lost.", {label: action})
