"""Who plays each seat from here on, and the way to give up."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.ai.players import PLAYERS
from game.engine.decisions import CONCEDE, Seat
from game.scenes.menu import MenuScene, QuestionScene
from game.scenes.stack import SceneStack
from game.storage.records.showing import Showing
from game.ui.widgets import Button, Chooser, Widget


class SeatsScene(MenuScene):
    """Seats change hands as it closes, so leafing past "Human" shows nobody's secrets."""

    def __init__(self, stack: SceneStack, showing: Showing[Any], changed: Callable[[], None]) -> None:
        self._showing, self._changed = showing, changed
        self._players = [seating.player for seating in showing.lineup.seats]
        super().__init__(stack, "SEATS", len(self._players) + 2, width=400, hint_lines=2)

    def widgets(self) -> Sequence[Widget]:
        seats = self._showing.lineup.seats
        choosers = [
            Chooser(
                f"seat-{seat}",
                self.slot(seat),
                PLAYERS,
                self._players[seat],
                partial(self._players.__setitem__, seat),
                str.capitalize,
                seating.sheet.name,
                hint="Hand this seat to the computer, or take it over.",
            )
            for seat, seating in enumerate(seats)
        ]
        question = self._showing.question
        concede = Button(
            "concede",
            self.slot(len(seats)),
            f"Concede for {seats[question.seat].sheet.name}" if question else "Concede",
            self._ask_to_concede,
            refusal="" if question else "Wait until it is your go.",
            hint="Leave the match. Any others play on.",
        )
        return [*choosers, concede, Button("close", self.slot(len(seats) + 1), "Done", self.close)]

    def closed(self) -> None:
        seats: list[Seat] = [
            seat for seat, each in enumerate(self._showing.lineup.seats) if each.player != self._players[seat]
        ]
        for seat in seats:
            self._showing.hand_over(seat, self._players[seat])
        if seats:
            self._changed()

    def _ask_to_concede(self) -> None:
        text = "This cannot be taken back."
        self.stack.push(QuestionScene(self.stack, "GIVE UP?", text, {"Concede": self._concede}))

    def _concede(self) -> None:
        self._showing.referee.decide(CONCEDE)
        self.close()
        self._changed()
