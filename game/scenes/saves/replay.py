"""Watching a record: the game's own screen, with a projectionist's controls over it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pygame import Rect, Surface

from game.art.lettering import Face, write
from game.art.palette import CREAM, EMPTY, GOLD, INK, RED
from game.art.projection import Pixel
from game.rules.cast import Round
from game.scenes.stack import Scene, SceneStack
from game.storage.lineup import Lineup
from game.storage.records.replay import Replay
from game.storage.records.showing import Showing
from game.ui.form import Form
from game.ui.intents import Clicked, Command, Intent, Pointed
from game.ui.panels import Line, Note
from game.ui.widgets import Button, Widget

_BAR = Rect(0, 0, 640, 25)
_TRACK = Rect(4, 19, 632, 4)
_FIRST_BUTTON = 106
_FOR_THE_CONTROLS = (Command.LEFT, Command.RIGHT, Command.NEXT, Command.PREVIOUS, Command.CONFIRM)
_IGNORED = (Command.UNDO, Command.UP, Command.DOWN)


class ReplayScene(Scene):
    def __init__(
        self,
        stack: SceneStack,
        replay: Replay,
        screen: Callable[[SceneStack, Replay | Showing], Scene],  # type: ignore[type-arg]
        original: Scene | None = None,
    ) -> None:
        """`original` is the match that it shows, if that is still open beneath."""
        super().__init__(stack)
        self.replay, self._screen, self._original = replay, screen, original
        self.playing = True
        self._turns = replay.turns()
        self._stop_at: int | None = None
        self._differences = 0
        self.picture = screen(stack, replay)
        self.form = Form(self._widgets, focus="play")

    def handle(self, intent: Intent) -> None:
        keys: dict[Command, Callable[[], None]] = {
            Command.BACK: self.close,
            Command.PASS: self._toggle,
            Command.PAGE_UP: partial(self._jump, -1),
            Command.PAGE_DOWN: partial(self._jump, 1),
        }
        if isinstance(intent, Command) and intent in keys:
            keys[intent]()
        elif isinstance(intent, Clicked) and _TRACK.inflate(8, 6).move(0, 2).collidepoint(intent.at):
            self.seek(self._beat_at(intent.at))
        elif intent in _FOR_THE_CONTROLS or (
            isinstance(intent, Clicked | Pointed) and _BAR.collidepoint(intent.at)
        ):
            self.form.handle(intent)
        elif intent not in _IGNORED and not isinstance(intent, Clicked):
            self.picture.handle(intent)
        self.form.refresh()

    def update(self, dt: float) -> None:
        replay = self.replay
        replay.held_at = replay.bookmark.beat if not self.playing and self._stop_at is None else self._stop_at
        self.picture.update(dt)
        if len(replay.differing) > self._differences:
            self._differences, self.picture = len(replay.differing), self._screen(self.stack, replay)
        if self.playing and replay.at_end:
            self.playing = False
            self.form.refresh()

    def draw(self, canvas: Surface) -> None:
        replay = self.replay
        self.picture.draw(canvas)
        canvas.fill(INK, _BAR)
        write(
            canvas, f"REPLAY: ROUND {max(1, replay.match.world.the(Round).number)}", (4, 7), GOLD, Face.SMALL
        )
        canvas.fill(EMPTY, _TRACK)
        head = _TRACK.right if replay.at_end else self._x_of(replay.bookmark.beat)
        canvas.fill(GOLD, (*_TRACK.topleft, head - _TRACK.x, _TRACK.height))
        for beat in self._turns if len(self._turns) < _TRACK.width // 4 else ():
            canvas.fill(INK, (self._x_of(beat), _TRACK.y, 1, _TRACK.height))
        for beat in replay.differing:
            canvas.fill(RED, (self._x_of(beat), _TRACK.y, 2, _TRACK.height))
        canvas.fill(CREAM, (head - 1, _TRACK.y - 2, 3, _TRACK.height + 4))
        self.form.draw(canvas)
        if replay.differing:
            note = Note(
                [Line("THE RULES HAVE CHANGED. AT THE RED MARKS, WHAT WAS RECORDED STANDS.", RED)], 600
            )
            note.box.midtop = _BAR.midbottom
            note.draw(canvas, RED)

    def busy(self) -> bool:
        return self.playing or (self._stop_at or 0) > self.replay.bookmark.beat

    def rule_at_hand(self) -> str:
        return self.picture.rule_at_hand()

    def lineup_at_hand(self) -> Lineup[Any] | None:
        return self.picture.lineup_at_hand()

    def seek(self, beat: int) -> None:
        self.replay.seek(beat)
        self._stop_at, self.picture = None, self._screen(self.stack, self.replay)

    def _widgets(self) -> Sequence[Widget]:
        controls: tuple[tuple[str, str, int, Callable[[], None]], ...] = (
            ("start", "Start", 46, partial(self.seek, 0)),
            ("earlier", "Last turn", 68, partial(self._jump, -1)),
            ("play", "Pause" if self.playing else "Play", 52, self._toggle),
            ("step", "Step", 48, self._step),
            ("later", "Next turn", 70, partial(self._jump, 1)),
            ("speed", self.stack.preferences.computer_speed.name.title(), 60, self._speed_up),
            ("log", "Log", 40, partial(self.handle, Command.LOG)),
            ("play-on", "Play on", 62, self._play_on),
            ("leave", "Leave", 54, self.close),
        )
        buttons: list[Widget] = []
        for name, label, width, action in controls:
            left = buttons[-1].box.right + 3 if buttons else _FIRST_BUTTON
            buttons.append(Button(name, Rect(left, 1, width, 16), label, action))
        return buttons

    def _x_of(self, beat: int) -> int:
        return _TRACK.x + _TRACK.width * min(beat, self.replay.length) // max(1, self.replay.length)

    def _beat_at(self, at: Pixel) -> int:
        return round((at[0] - _TRACK.x) / _TRACK.width * self.replay.length)

    def _toggle(self) -> None:
        if self.replay.at_end:
            self.seek(0)
        self.playing = not self.playing
        self._stop_at = None if self.playing else self.replay.bookmark.beat + 1

    def _step(self) -> None:
        self.playing, self._stop_at = False, self.replay.bookmark.beat + 1

    def _jump(self, way: int) -> None:
        # Going back from just after a turn's start must not land on that same start.
        here = self.replay.bookmark.beat - (way < 0 and self.playing)
        beyond = [beat for beat in (0, *self._turns, self.replay.length) if (beat - here) * way > 0]
        self.seek(min(beyond, key=lambda beat: abs(beat - here), default=here))

    def _speed_up(self) -> None:
        self.picture.handle(Command.SPEED)

    def _play_on(self) -> None:
        (self._original or self).close()
        self.stack.push(self._screen(self.stack, self.replay.play_on()))
