"""The intermission."""

from collections.abc import Callable, Sequence
from functools import partial

from game.scenes.menu import MenuScene, QuestionScene
from game.scenes.stack import SceneStack, Speed
from game.ui.widgets import Button, Chooser, Widget

_CONTROLS = (
    "Click a card or press its number; Tab picks its variant. Point, or use the arrows, to aim, and click or "
    "press Enter to go. Space ends the turn. WASD, the wheel or a right drag looks round. V shows the whole "
    "table, L the log and I a monster's dossier. F changes the speed, and F11 is full screen."
)


class PauseScene(MenuScene):
    def __init__(self, stack: SceneStack, restart: Callable[[], None], leave: Callable[[], None]) -> None:
        self._restart, self._leave = restart, leave
        super().__init__(stack, "INTERMISSION", 7)

    def widgets(self) -> Sequence[Widget]:
        preferences = self.stack.preferences
        speeds = (("human_speed", "Your speed"), ("computer_speed", "Computer speed"))
        return [
            Button("resume", self.slot(0), "Back to the fight", self.close),
            *(
                Chooser(
                    name,
                    self.slot(1 + n),
                    list(Speed),
                    getattr(preferences, name),
                    partial(setattr, preferences, name),
                    lambda speed: speed.name.title(),
                    label,
                )
                for n, (name, label) in enumerate(speeds)
            ),
            Chooser(
                "shake",
                self.slot(3),
                (True, False),
                preferences.shake,
                partial(setattr, preferences, "shake"),
                lambda on: "On" if on else "Off",
                "Screen shake",
            ),
            Button("controls", self.slot(4), "Controls", partial(self._ask, "CONTROLS", _CONTROLS, {})),
            Button(
                "restart", self.slot(5), "Start again", partial(self._abandon, "Start again", self._restart)
            ),
            Button("leave", self.slot(6), "Leave the battle", partial(self._abandon, "Leave", self._leave)),
        ]

    def _abandon(self, label: str, action: Callable[[], None]) -> None:
        self._ask("WALK OUT?", "This battle will be lost.", {label: action})

    def _ask(self, title: str, text: str, answers: dict[str, Callable[[], None]]) -> None:
        self.stack.push(QuestionScene(self.stack, title, text, answers))
