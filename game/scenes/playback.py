"""What every game's playback does alike: who is playing, and how fast they asked to see it."""

from collections.abc import Sequence
from typing import Generic

from game.audio.sound import Sound
from game.engine.decisions import Seat
from game.engine.referee import Referee
from game.storage.lineup import Lineup, Map
from game.storage.records.replay import Replay
from game.storage.records.showing import Showing
from game.storage.settings import Preferences


class BasePlayback(Generic[Map]):
    def __init__(self, showing: Showing[Map] | Replay, preferences: Preferences, sound: Sound) -> None:
        self.showing, self._preferences, self._sound = showing, preferences, sound
        self.referee: Referee = showing.referee
        self._wait = 0.0  # seconds until the rules may go on

    @property
    def lineup(self) -> Lineup[Map]:
        return self.showing.lineup

    @property
    def humans(self) -> Sequence[Seat]:
        return self.showing.humans

    def _rate_of(self, seat: Seat | None) -> float:
        by_human = seat in self.humans
        return (self._preferences.human_speed if by_human else self._preferences.computer_speed).rate

    def _delegate(self, seat: Seat) -> None:
        if isinstance(self.showing, Showing):
            self.showing.computers.delegated.add(seat)

    def _end_delegation(self) -> None:
        if isinstance(self.showing, Showing):
            self.showing.computers.delegated.clear()
