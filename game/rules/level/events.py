"""What this game reports, besides the shared `RoundBegan` and `TurnBegan` (whose figure is the player).

Each is reported just after the world has changed, unless it says otherwise.
"""

from game.engine.requests import Event, Throw
from game.engine.world import Entity
from game.field.board import Landscape, Square
from game.rules.events import Modified
from game.rules.level.answers import Pace
from game.rules.level.components import Item


class PiecePlaced(Event, frozen=True):
    player: Entity
    kind: Landscape
    squares: tuple[Square, ...]


class BuilderPassed(Event, frozen=True):
    player: Entity


class BoardFinished(Event, frozen=True):
    """Creation is over."""


class PawnEntered(Event, frozen=True):
    figure: Entity
    square: Square


class PawnActivated(Event, frozen=True):
    figure: Entity
    steps: int  # its roll

    @property
    def throws(self) -> tuple[Throw, ...]:
        return (Throw(self.figure, (self.steps,)),)


class PawnStepped(Modified, frozen=True):
    """Reported as the step begins; the systems then carry it out."""

    figure: Entity
    pace: Pace
    start: Square
    end: Square


class PawnShoved(Event, frozen=True):
    """Pushed or displaced. Reported before it moves, and a push just before the step that makes it."""

    figure: Entity
    by: Entity
    start: Square
    end: Square


class BoxBumped(Event, frozen=True):
    figure: Entity
    box: Square
    item: Item | None  # what now lies on top, if anything was drawn


class ItemGrabbed(Event, frozen=True):
    """An instant item's effect is reported next."""

    figure: Entity
    item: Item
    square: Square
    returned: Item | None = None  # what it held before


class GravityFlipped(Event, frozen=True):
    down: int


class PawnsFought(Modified, frozen=True):
    """Reported before the wound."""

    attacker: Entity
    defender: Entity
    faces: tuple[int, int]  # the attacker's first
    totals: tuple[int, int]
    wounded: Entity | None

    @property
    def throws(self) -> tuple[Throw, ...]:
        return Throw(self.attacker, self.faces[:1]), Throw(self.defender, self.faces[1:])


class HpChanged(Modified, frozen=True):
    """A wound, or a Heart."""

    figure: Entity
    before: int
    after: int


class PawnDied(Event, frozen=True):
    """Reported just before it leaves the board."""

    figure: Entity
    square: Square
    dropped: Item | None


class PawnRevived(Event, frozen=True):
    figure: Entity
    by: Entity


class BrickLaid(Event, frozen=True):
    figure: Entity
    square: Square


class BombLit(Event, frozen=True):
    figure: Entity
    square: Square


class BombsBurst(Event, frozen=True):
    """Reported before the damage, while they still lie there."""

    bombs: tuple[Square, ...]
    blasted: tuple[Square, ...]


class GunFired(Event, frozen=True):
    """Reported before anyone is frozen."""

    figure: Entity
    direction: tuple[int, int]
    path: tuple[Square, ...]  # the squares that the shot crosses, with its victim's last
    hit: Entity | None


class PawnFrozen(Event, frozen=True):
    figure: Entity


class PawnSkipped(Event, frozen=True):
    """It loses its activation, being frozen."""

    figure: Entity


class PawnThawed(Event, frozen=True):
    figure: Entity
