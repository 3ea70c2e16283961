"""The settings. Each takes effect at once, and they are saved on leaving."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import Rect, Surface

from game.art.palette import SIDES, side_colour
from game.scenes.menu import MenuScene, QuestionScene
from game.scenes.settings.keys import KeysScene
from game.scenes.stack import SceneStack
from game.storage.settings import Preferences, Speed
from game.ui.widgets import Button, Chooser, Slider, Widget
from game.ui.window import largest_scale

_ROWS = 8


class _Choice(NamedTuple):
    name: str
    label: str
    hint: str
    values: Sequence[Any] = (True, False)
    word: Callable[[Any], str] = lambda on: "On" if on else "Off"


def _choices() -> list[_Choice]:
    scales, speeds = range(largest_scale() + 1), list(Speed)
    return [
        _Choice("full_screen", "Full screen", "Pixels stay square and even, with borders if need be."),
        _Choice(
            "window_scale",
            "Window",
            "Its size when it is not full screen. You can also drag its edges.",
            scales,
            lambda scale: f"{640 * scale} x {360 * scale}" if scale else "Largest",
        ),
        _Choice("human_speed", "Your speed", "How quickly your own moves play out.", speeds, str.title),
        _Choice("computer_speed", "Computer speed", "How quickly its moves play out.", speeds, str.title),
        _Choice("minimap", "Minimap", "The whole table, in a corner of the battle."),
        _Choice("end_turn_guard", "End-turn guard", "Asks before you end a turn with an attack unused."),
        _Choice("shake", "Screen shake", "Footfalls and blows shake the picture."),
        _Choice("flashes", "Flashes", "Off, nothing flashes white, blinks or flickers."),
        _Choice(
            "colour_blind",
            "Side colours",
            "The colour-blind set keeps the six sides apart for every kind of colour blindness.",
            (False, True),
            lambda on: "Colour-blind" if on else "Usual",
        ),
    ]


class SettingsScene(MenuScene):
    def __init__(self, stack: SceneStack) -> None:
        super().__init__(stack, "SETTINGS", _ROWS, width=560, columns=2, hint_lines=2)

    def widgets(self) -> Sequence[Widget]:
        preferences = self.stack.preferences
        places = iter(range(2 * _ROWS))
        widgets: list[Widget] = [
            Slider(name, self.slot(next(places)), label, getattr(preferences, name), partial(self._set, name))
            for name, label in (("music_volume", "Music"), ("effects_volume", "Effects"))
        ]
        for name, label, hint, values, word in _choices():
            box, value, choose = self.slot(next(places)), getattr(preferences, name), partial(self._set, name)
            widgets.append(Chooser(name, box, values, value, choose, word, label, sideways=False, hint=hint))
        next(places)  # for the colours themselves
        no_tips = "" if preferences.seen else "No tip has been put away yet."
        return [
            *widgets,
            Button("keys", self.slot(next(places)), "Keys", self._open_keys, hint="Choose your own."),
            Button(
                "tips", self.slot(next(places)), "Show tips again", preferences.seen.clear, refusal=no_tips
            ),
            Button("reset", self.slot(next(places)), "Reset all", self._ask_to_reset),
            Button("done", self.slot(next(places)), "Done", self.close),
        ]

    def update(self, dt: float) -> None:
        self.form.refresh()  # full screen has a key of its own

    def draw(self, canvas: Surface) -> None:
        super().draw(canvas)
        row = next(widget.box for widget in self.form.widgets if widget.id == "colour_blind").move(0, 21)
        pitch = (row.width + 3) // len(SIDES)
        for side in range(len(SIDES)):
            canvas.fill(side_colour(side), Rect(row.x + side * pitch, row.y + 2, pitch - 3, row.height - 6))

    def closed(self) -> None:
        self.stack.save_preferences()

    def _set(self, name: str, value: object) -> None:
        setattr(self.stack.preferences, name, value)
        self.stack.apply_preferences()

    def _open_keys(self) -> None:
        self.stack.push(KeysScene(self.stack))

    def _ask_to_reset(self) -> None:
        text = "Every setting and key goes back to how it began."
        self.stack.push(QuestionScene(self.stack, "RESET ALL?", text, {"Reset": self._reset}))

    def _reset(self) -> None:
        for name, value in vars(Preferences(seen=self.stack.preferences.seen)).items():
            self._set(name, value)
