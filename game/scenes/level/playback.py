"""Plays a game on the stage, at the pace that the players have asked for."""

import math
from collections import deque
from collections.abc import Iterable

from game.ai.players import HUMAN, NORMAL, thinkers_for
from game.audio.sound import Sound
from game.engine.decisions import Choice, Decision
from game.engine.requests import Event, Settle
from game.engine.world import TABLE, World
from game.field.board import Board, Landscape
from game.rules.cast import seat_of
from game.rules.events import TurnBegan
from game.rules.level.answers import END
from game.rules.level.components import Creation, PlayerTurn
from game.rules.level.events import BoardFinished, BrickLaid, PawnActivated
from game.scenes.level.director import Director
from game.scenes.level.foley import cue_for
from game.scenes.level.layout import Layout
from game.scenes.level.stage import Stage
from game.scenes.playback import BasePlayback
from game.scenes.stack import Preferences, Speed
from game.storage.records.replay import Replay
from game.storage.records.showing import Showing
from game.tiled.boards import BoardMap


class Playback(BasePlayback[BoardMap]):
    """This game has no secrets, so the stage watches the match's own world."""

    def __init__(self, showing: Showing[BoardMap] | Replay, preferences: Preferences, sound: Sound) -> None:
        super().__init__(showing, preferences, sound)
        self.layout = Layout(self.world.the(Board))
        self.stage = Stage(self.lineup, self.world, self.layout.viewport)
        self.director = Director(self.stage)
        self.just_built = False  # play waits until the scene has taken note
        self._plan: deque[Choice] = deque()
        self._followed: set[int] = set()  # the numbers of the decisions that a plan answered
        self._skipping = False
        self.stage.camera.settle()

    @property
    def world(self) -> World:
        return self.referee.match.world

    @property
    def question(self) -> Decision | None:
        """What a human is being asked."""
        question = self.showing.question
        return None if question is None or self._is_planned(question) else question

    @property
    def acting(self) -> int | None:
        """The seat whose turn it is."""
        creation, turn = self.world.find(TABLE, Creation), self.world.find(TABLE, PlayerTurn)
        return creation.seat if creation else seat_of(self.world, turn.player) if turn else None

    @property
    def rate(self) -> float:
        return self._rate_of(self.acting)

    @property
    def starting_board(self) -> Board:
        """Without the bricks that were laid in play."""
        laid = [event.square for event in self.referee.log if isinstance(event, BrickLaid)]
        return self.world.the(Board).painted(laid, Landscape.AIR)

    def decide(self, choice: Choice) -> None:
        self.referee.decide(choice)
        self._skipping = False

    def follow(self, plan: Iterable[Choice]) -> None:
        """Give these answers in turn, for as long as each is legal."""
        self._plan = deque(plan)
        self.decide(self._plan.popleft())

    def delegate(self) -> None:
        """Leave the rest of this turn to the computer."""
        if question := self.question:
            self._delegate(question.seat)

    def finish_building(self) -> None:
        self._play_humans_as(NORMAL)
        self._skipping = True

    def rewound(self) -> None:
        """A route is taken back whole, as far as the dice allow."""
        while self.referee.decisions in self._followed and not self.referee.undo():
            pass
        self._followed = {number for number in self._followed if number < self.referee.decisions}
        self._plan.clear()
        self._play_humans_as(HUMAN)
        self._wait, self._skipping = 0.0, False
        self.stage.puppets.clear()
        self.stage.watch(self.world)
        self.stage.finish()

    def skip(self) -> None:
        """Jump to the next activation, turn or question."""
        self._skipping = True
        self.stage.finish()

    def update(self, dt: float) -> None:
        shown = dt * min(self.rate, Speed.FAST.rate)
        self.stage.camera.update(shown, steady=not self._preferences.shake)
        self.stage.update(shown)
        self._wait -= shown
        self._play(shown)

    @property
    def _hurried(self) -> bool:
        return self._skipping or self.rate == math.inf

    def _play_humans_as(self, player: str) -> None:
        if isinstance(self.showing, Showing):
            players = [player if each.player == HUMAN else each.player for each in self.showing.lineup.seats]
            self.showing.computers.thinkers = thinkers_for(self.lineup.game, players)

    def _is_planned(self, decision: Decision) -> bool:
        if not self._plan or decision.passing != END:  # a Charm asks its own question part-way
            return False
        return not decision.refusal(self.world, self._plan[0])

    def _play(self, dt: float) -> None:
        referee, thoughts = self.referee, 0
        # At most one computer decision a frame, so that the window keeps drawing at any speed.
        while (self._wait <= 0 or self._hurried) and not self.just_built:
            request, decisions = referee.match.request, referee.decisions
            if isinstance(request, Decision) and self._is_planned(request):
                self._followed.add(decisions)
                referee.decide(self._plan.popleft())
                continue
            moving = isinstance(request, Settle)
            event = referee.advance((math.inf if self._hurried else dt) if moving else 0)
            dt = 0 if moving else dt
            self.stage.watch(self.world)
            thoughts += referee.decisions - decisions
            if event is not None:
                self._show(event)
            if thoughts or (event is None and referee.match.request is request):
                return

    def _show(self, event: Event) -> None:
        if not self._hurried and (cue := cue_for(event)):
            square = getattr(event, "square", None) or getattr(event, "end", None)
            self._sound.play(cue, 2 * square[0] / self.world.the(Board).width - 1 if square else 0.0)
        if isinstance(event, PawnActivated | TurnBegan | BoardFinished):
            self._plan.clear()
            self._skipping = False
        if isinstance(event, TurnBegan | BoardFinished):
            self._end_delegation()
        if isinstance(event, BoardFinished):
            self._play_humans_as(HUMAN)
            self.just_built = bool(self.humans)
        if isinstance(event, TurnBegan):
            if self._hurried:
                self.stage.finish()
            seat = seat_of(self.world, event.figure)
            self._wait = self.director.call_up(seat) if seat in self.humans and not self._hurried else 0.1
        else:
            self._wait = self.director.show(event)
