"""What the two set-up screens share: a line-up that is being changed, seat by seat."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import Rect

from game.ai.players import HUMAN, PLAYERS
from game.errors import InputError
from game.scenes.forms import FormScene
from game.scenes.optional_rules import OptionalRulesScene
from game.storage.lineup import Lineup, Seating
from game.ui.widgets import Button, Chooser, Widget


class LineupForm(FormScene):
    lineup: Lineup[Any]

    def _change(self, **fields: Any) -> None:
        self.lineup = replace(self.lineup, **fields)

    def _seat(self, seats: Sequence[Seating]) -> None:
        self._change(seats=tuple(seats))

    def _change_seat(self, seat: int, field: str, value: Any) -> None:
        seats = list(self.lineup.seats)
        seats[seat] = replace(seats[seat], **{field: value})
        self._seat(seats)

    def _unseat(self, seat: int) -> None:
        self._seat(self.lineup.seats[:seat] + self.lineup.seats[seat + 1 :])

    def _agree(self, options: dict[str, str]) -> None:
        self._change(options=options)

    def _obstacle(self) -> str:
        try:
            self.lineup.rules.start(self.lineup.terms)
        except InputError as error:
            return str(error)
        return ""

    def _player_chooser(self, seat: int, box: Rect, hint: str = "") -> Widget:
        player, choose = self.lineup.seats[seat].player, partial(self._change_seat, seat, "player")
        return Chooser(f"player@{seat}", box, PLAYERS, player, choose, _name_of, sideways=False, hint=hint)

    def _remove_button(self, seat: int, box: Rect) -> Iterator[Widget]:
        if len(self.lineup.seats) > self._allowed[0]:
            yield Button(f"remove@{seat}", box, "X", partial(self._unseat, seat))

    def _add_button(self, box: Rect, noun: str, add: Callable[[], None]) -> Iterator[Widget]:
        if len(self.lineup.seats) < (most := self._allowed[-1]):
            yield Button("add", box, f"+ Add a {noun}", add, hint=f"Up to {most} can play.")

    def _rules_button(self, box: Rect) -> Widget:
        rules, options = self.lineup.rules, self.lineup.options
        changed = ", ".join(f"{name} = {value}" for name, value in options.items()).replace("_", " ")

        def open_rules() -> None:
            self.stack.push(OptionalRulesScene(self.stack, rules, options, self._agree))

        return Button("rules", box, "Optional rules", open_rules, hint=changed or "The usual rules.")

    @property
    def _allowed(self) -> Sequence[int]:
        return self.lineup.rules.scenario(self.lineup.scenario).seats


def _name_of(player: str) -> str:
    return "Human" if player == HUMAN else f"CPU: {player}"
