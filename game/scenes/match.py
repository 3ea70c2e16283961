"""What the screen of every game does alike: autosaves, undo, pausing, the recap and the rematch."""

from collections.abc import Sequence
from typing import Any, Generic

import pygame
from msgspec.structs import replace
from pygame import Rect, Surface

from game.art.lettering import Face
from game.art.palette import CREAM, GOLD, RED, SIDES, Colour, side_colour
from game.engine.decisions import Choice, Decision
from game.engine.requests import Event
from game.engine.secrets import may_see
from game.errors import InputError
from game.rules.cast import seat_of
from game.rules.events import TurnBegan
from game.scenes.ledger import LedgerScene
from game.scenes.pause import PauseScene
from game.scenes.saves.replay import ReplayScene
from game.scenes.seats import SeatsScene
from game.scenes.stack import Scene, SceneStack, Speed
from game.scenes.tips import offer_tips
from game.storage.careers import as_they_are_now
from game.storage.lineup import Lineup, Map, fresh_seed
from game.storage.records.files import THUMBNAIL_SIZE
from game.storage.records.replay import Replay
from game.storage.records.shelf import Autosaver, save_game
from game.storage.records.showing import Archive, Showing
from game.ui.intents import Command, Intent
from game.ui.panels import Line, Note
from game.ui.window import CANVAS

_PHOTOGRAPHED = Rect(96, 66, 448, 196)
_PHOTO_SECONDS = 0.5
_NOTICE_SECONDS = 3.5


class MatchScene(Scene, Generic[Map]):
    def __init__(self, stack: SceneStack, match: Lineup[Map] | Showing[Map] | Replay) -> None:
        super().__init__(stack)
        self.showing: Showing[Map] | Replay = Showing(match) if isinstance(match, Lineup) else match
        self.lineup: Lineup[Map] = self.showing.lineup
        self.notice: Line | None = None
        self.autosaver = Autosaver()
        self._noticed_at = self._seconds = 0.0
        self._thumbnail, self._photographed_at = b"", -_PHOTO_SECONDS
        self._events_seen = len(self.showing.referee.log)
        self._saved_at = self._progress
        self._trouble, self._welcomed = "", False
        self._hint_for: Decision | None = None
        if isinstance(self.showing, Showing) and stack.study is not None:
            self.showing.computers.study = stack.study
        if isinstance(self.showing, Showing) and self.showing.notice:
            self.tell(self.showing.notice, GOLD)

    def rewound(self) -> None:
        """The match has been taken back to an earlier decision."""
        raise NotImplementedError

    def open_log(self, title: str, events: Sequence[Event]) -> None:
        raise NotImplementedError

    def controls(self) -> str:
        raise NotImplementedError

    def show_hint(self, choice: Choice) -> None:
        raise NotImplementedError

    @property
    def live(self) -> bool:
        """It is being played, not watched again."""
        return isinstance(self.showing, Showing)

    @property
    def team_colours(self) -> Sequence[Colour]:
        return [side_colour(team) for team in range(len(SIDES))]

    def busy(self) -> bool:
        return self.showing.question is None

    def lineup_at_hand(self) -> Lineup[Map]:
        return self.lineup

    def handle_common(self, intent: Intent) -> bool:
        """Returns whether the intent was used up."""
        actions = {
            Command.BACK: self.pause,
            Command.UNDO: self.undo,
            Command.LOG: self.log,
            Command.AGAIN: self.recap,
            Command.SPEED: self._speed_up,
            Command.HINT: self._ask_for_a_hint,
        }
        if isinstance(intent, Command) and intent in actions:
            actions[intent]()
            return True
        return False

    def update(self, dt: float) -> None:
        self._seconds += dt
        if not self._welcomed and self.showing.question and self.stack.top is self:
            self._welcomed = True
            offer_tips(self.stack, self.lineup.game, self.lineup.rules.scenario(self.lineup.scenario).id)
        self._fetch_hint()
        referee = self.showing.referee
        news, self._events_seen = referee.log[self._events_seen :], len(referee.log)
        if referee.match.outcome or any(isinstance(event, TurnBegan) for event in news):
            if not self._thumbnail:  # the first turn can begin before the first frame
                self.draw(Surface(CANVAS.size))
            self._autosave()
        if self.autosaver.trouble != self._trouble and (trouble := self.autosaver.trouble):
            self.tell(f"No autosave: {trouble}", RED)
        self._trouble = self.autosaver.trouble
        if self._seconds - self._noticed_at > _NOTICE_SECONDS:
            self.notice = None

    def draw(self, canvas: Surface) -> None:
        """Goes over the finished picture."""
        if self._seconds - self._photographed_at >= _PHOTO_SECONDS:
            small = pygame.transform.smoothscale(canvas.subsurface(_PHOTOGRAPHED), THUMBNAIL_SIZE)
            self._thumbnail, self._photographed_at = pygame.image.tobytes(small, "RGB"), self._seconds
        if self.notice is not None:
            note = Note([self.notice], 520)
            note.box.midtop = canvas.width // 2, 76
            note.draw(canvas, self.notice.colour)

    def closed(self) -> None:
        self._autosave()
        self.autosaver.finish()
        self.stack.littered = True

    def rescue(self) -> str:
        match = f"{self.lineup.rules.title}, seed {self.lineup.seed}"
        if not isinstance(self.showing, Showing):
            return f"A replay was showing: {match}"
        try:
            return f"The match ({match}) is saved in {save_game(self.showing, self._thumbnail, 'crash')}"
        except InputError as error:
            return f"The match ({match}) is not saved: {error}"

    def tell(self, text: str, colour: Colour = CREAM) -> None:
        self.notice, self._noticed_at = Line(text, colour, Face.BODY), self._seconds

    def pause(self) -> None:
        actions = {
            "Save": self.save,
            "Undo ({UNDO})": self.undo,
            "What did I miss? ({AGAIN})": self.recap,
            "Who has the luck?": self.ledger,
            "Replay so far": self.watch_again,
            "Seats and conceding": self.seats,
        }
        self.stack.push(PauseScene(self.stack, actions, self.controls(), self.rematch, self.close))

    def save(self) -> None:
        assert isinstance(self.showing, Showing)
        try:
            self.tell(f"Saved as {save_game(self.showing, self._thumbnail).name}")
        except InputError as error:
            self.tell(str(error), RED)

    def undo(self) -> None:
        if reason := self.showing.referee.undo():
            self.tell(f"No undo: {reason[0].lower()}{reason[1:]}.", RED)
        else:
            self.notice, self._saved_at = None, None
            self.rewound()

    def log(self) -> None:
        self.open_log("THE STORY SO FAR", self._seen)

    def recap(self) -> None:
        log, world = self._seen, self.showing.referee.match.world
        turns = [(n, event.figure) for n, event in enumerate(log) if isinstance(event, TurnBegan)]
        mine = [seat_of(world, figure) == self.showing.viewer for _, figure in turns]
        handovers = [turns[n][0] for n in range(1, len(turns)) if mine[n - 1] and not mine[n]]
        self.open_log("SINCE YOUR LAST TURN", log[handovers[-1] if handovers else 0 :])

    def ledger(self) -> None:
        self.stack.push(
            LedgerScene(
                self.stack, self.lineup, self.showing.referee.match.world, self._seen, self.team_colours
            )
        )

    def seats(self) -> None:
        assert isinstance(self.showing, Showing)
        self.stack.push(SeatsScene(self.stack, self.showing, self._reseated))

    def _reseated(self) -> None:
        self.lineup, self._saved_at = self.showing.lineup, None
        self.rewound()

    def watch_again(self) -> None:
        assert isinstance(self.showing, Showing)
        self.stack.push(ReplayScene(self.stack, Replay(Archive.of(self.showing.record())), type(self), self))

    def rematch(self) -> None:
        self.close()
        again: Lineup[Any] = replace(as_they_are_now(self.lineup), seed=fresh_seed())
        self.stack.push(type(self)(self.stack, again))

    @property
    def _seen(self) -> list[Event]:
        return [event for event in self.showing.referee.log if may_see(event, self.showing.viewer)]

    @property
    def _progress(self) -> tuple[int, int] | None:
        return self.showing.referee.bookmark.beat, self.showing.referee.decisions

    def _autosave(self) -> None:
        # A match that is only watched must not push a player's own off the shelf.
        if isinstance(self.showing, Showing) and self.showing.humans and self._progress != self._saved_at:
            self._saved_at = self._progress
            self.autosaver.save(self.showing, self._thumbnail)

    def _speed_up(self) -> None:
        speeds, preferences = list(Speed), self.stack.preferences
        faster = speeds[(speeds.index(preferences.computer_speed) + 1) % len(speeds)]
        preferences.human_speed = preferences.computer_speed = faster
        self.stack.save_preferences()
        self.tell(f"Speed: {faster.value}")

    def _ask_for_a_hint(self) -> None:
        self._hint_for = self.showing.question

    def _fetch_hint(self) -> None:
        question, referee = self._hint_for, self.showing.referee
        if question is None or question is not self.showing.question or not isinstance(self.showing, Showing):
            return
        if (choice := self.showing.computers.hint(referee.match, question, referee.decisions)) is None:
            self.tell("Thinking...")
        else:
            self._hint_for = None
            self.show_hint(choice)
