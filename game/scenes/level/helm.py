"""What every way of answering a decision has: a few numbered actions, advice, and marks on the board."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from game.art.lettering import Face, write, write_to_fit
from game.art.palette import CREAM, DIM, EDGE, FAINT, GOLD, PANEL
from game.art.projection import Pixel
from game.engine.decisions import Decision, Option
from game.field.board import Square
from game.scenes.level.advice import Advice, draw_advice
from game.scenes.level.playback import Playback
from game.ui.bindings import BINDINGS, key_name
from game.ui.intents import Clicked, Command, Intent, Numbered, Pointed
from game.ui.panels import WARM, Line, draw_panel

NOWHERE: Pixel = (-1, -1)

_ACTION_ROW = 22
_ON_A_PAD = (Command.INSPECT, Command.NEXT_UNIT)  # it has no number keys, and these are free in this game


class Action(NamedTuple):
    label: str
    run: Callable[[], None]
    refusal: str = ""


class Helm:
    keys = ""  # the strip of help along the foot of the screen, for `with_keys`
    prompt = ""

    def __init__(self, playback: Playback, decision: Decision) -> None:
        self.playback, self.decision = playback, decision
        self.stage, self.world = playback.stage, playback.world
        self.warning = ""  # why the last press did nothing
        self.pointer = NOWHERE

    def actions(self) -> Sequence[Action]:
        raise NotImplementedError

    def advice(self) -> Advice:
        raise NotImplementedError

    def point(self, square: Square | None) -> None:
        raise NotImplementedError

    def click(self, square: Square) -> None:
        raise NotImplementedError

    def press(self, key: Command) -> None:
        raise NotImplementedError

    def back(self) -> bool:
        """Escape. Returns whether there was anything to back out of."""
        return False

    def draw_under(self, canvas: Surface) -> None:
        """Marks that go behind the characters."""

    def draw_over(self, canvas: Surface) -> None:
        """Marks that go in front of them."""

    def option(self, id: str) -> Option | None:
        return next((option for option in self.decision.options if option.id == id), None)

    def action_boxes(self) -> list[tuple[Action, Rect]]:
        area = self.playback.layout.actions
        return [
            (action, Rect(area.x, area.y + n * _ACTION_ROW, area.width, _ACTION_ROW - 2))
            for n, action in enumerate(self.actions())
        ]

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Pointed):
            self.pointer = intent.at
            self.point(self.stage.square_at(intent.at))
            return
        self.warning = ""
        match intent:
            case Clicked(at) if (square := self.stage.square_at(at)) is not None:
                self.click(square)
            case Clicked(at):
                self._run([action for action, box in self.action_boxes() if box.collidepoint(at)])
            case Numbered(number):
                self._run(self.actions()[number - 1 : number])
            case Command() if BINDINGS.on_pad and intent in _ON_A_PAD:
                self.handle(Numbered(_ON_A_PAD.index(intent) + 1))
            case Command():
                self.pointer = NOWHERE
                self.press(intent)

    def draw_panels(self, canvas: Surface) -> None:
        advice = self.advice()
        if self.warning:
            advice = advice._replace(lines=[Line(self.warning, CREAM, Face.BODY)], danger=True)
        draw_advice(canvas, self.playback.layout.advice, advice)
        self.draw_actions(canvas)

    def draw_actions(self, canvas: Surface) -> None:
        for number, (action, box) in enumerate(self.action_boxes(), 1):
            lit = box.collidepoint(self.pointer) and not action.refusal
            draw_panel(canvas, box, WARM if lit else PANEL, GOLD if lit else EDGE if action.refusal else DIM)
            key = (
                key_name(_ON_A_PAD[number - 1])
                if BINDINGS.on_pad and number <= len(_ON_A_PAD)
                else str(number)
            )
            write(
                canvas,
                key,
                (box.x + 8, box.y + 8),
                FAINT if action.refusal else GOLD,
                Face.SMALL,
                align="centre",
            )
            label = Rect(box.x + 13, box.y, box.width - 16, box.height)
            write_to_fit(canvas, action.label, label, FAINT if action.refusal else GOLD if lit else CREAM)

    def _run(self, actions: Sequence[Action]) -> None:
        for action in actions:
            self.warning = action.refusal
            if not action.refusal:
                action.run()
