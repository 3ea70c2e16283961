"""The weapon designer."""

from collections.abc import Callable, Sequence

from game.rules.blueprints import Edit, Weapon
from game.rules.codex import look_up
from game.rules.counting import counted
from game.scenes.lab.dials import EditingScene, Stepper, trait_chooser
from game.scenes.stack import SceneStack
from game.ui.widgets import Button, Widget

_MOST_PARTS = 5


class DesignerScene(EditingScene):
    def __init__(
        self,
        stack: SceneStack,
        weapon: Callable[[], Weapon],
        budget: Callable[[], str],
        apply: Callable[[Edit], None],
    ) -> None:
        self._weapon, self._budget = weapon, budget
        super().__init__(stack, apply, "", _MOST_PARTS + 2, width=340, hint_lines=5)
        self.box.right = 620  # so that the stand is still in view
        self.form.refresh()

    def widgets(self) -> Sequence[Widget]:
        weapon, slots = self._weapon(), map(self.slot, range(_MOST_PARTS))
        self.title = f"{weapon.label}: {counted(weapon.points, 'point')}"
        return [
            *(trait_chooser(trait, next(slots), self.edit, sideways=True) for trait in weapon.traits),
            *(
                Stepper(
                    dial.label, next(slots), dial, self.edit, hint=look_up(dial.rule).text, rule=dial.rule
                )
                for dial in weapon.dials
            ),
            Button(
                "remove", self.slot(_MOST_PARTS), "Give it up", self._remove, refusal=weapon.remove.refusal
            ),
            Button("done", self.slot(_MOST_PARTS + 1), f"Done ({self._budget()})", self.close),
        ]

    def _remove(self) -> None:
        gone = self._weapon()
        self._weapon = lambda: gone  # the form is made once more after this press
        self.edit(gone.remove)
        self.close()
