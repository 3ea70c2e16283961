"""What rulebooks report. Only the screen turns these into words, pictures and sound."""

from enum import StrEnum

from game.engine.requests import Event, Throw
from game.engine.world import Entity
from game.rules.odds import Modifier


class Stance(StrEnum):
    STANDING = "standing"
    GUARDING = "guarding"
    PRONE = "prone"
    HOLDING = "holding"
    HELD = "held"
    SUBMERGED = "submerged"
    UNDERGROUND = "underground"
    AIRBORNE = "airborne"


class Gait(StrEnum):
    WALK = "walk"
    FLY = "fly"
    SWIM = "swim"
    TUNNEL = "tunnel"
    LEAP = "leap"
    TELEPORT = "teleport"
    RAM = "ram"


class Style(StrEnum):
    """How an attack looks."""

    CLAWS = "claws"
    TAIL_WHIP = "tail-whip"
    BITE = "bite"
    KICK = "kick"
    STOMP = "stomp"
    BEAM = "beam"
    GUST = "gust"
    GRAB = "grab"
    SLAM = "slam"
    SQUEEZE = "squeeze"
    THROW = "throw"
    ERUPT = "erupt"
    RAM = "ram"
    ROAR = "roar"
    PSYCHIC = "psychic"


class Modified(Event, frozen=True, kw_only=True):
    modifiers: tuple[Modifier, ...] = ()

    @property
    def rules(self) -> tuple[str, ...]:
        return (self.rule, *(modifier.rule for modifier in self.modifiers))


class RoundBegan(Event, frozen=True):
    number: int


class TurnBegan(Event, frozen=True):
    figure: Entity


class Rolled(Modified, frozen=True):
    figure: Entity
    purpose: str
    faces: tuple[int, ...]
    result: int  # the successes of a check, otherwise the total
    need: int | None = None  # for a check: this or less on a die is a success
    sides: int = 6
    routine: bool = False  # play need not stop to look at it

    @property
    def throws(self) -> tuple[Throw, ...]:
        return (Throw(self.figure, self.faces, self.sides, self.need),)


class Moved(Modified, frozen=True):
    """Reported as the move begins."""

    figure: Entity
    gait: Gait
    inches: float


class Charged(Modified, frozen=True):
    figure: Entity
    element: str
    charges: int


class Attacked(Event, frozen=True):
    attacker: Entity
    target: Entity
    label: str
    style: Style
    hit: bool = True
    element: str = ""
    power: int = 1


class Bombarded(Event, frozen=True):
    figure: Entity
    hit: bool


class Damaged(Modified, frozen=True):
    figure: Entity
    total: int
    defence: int
    worn: int
    before: int
    after: int


class Drained(Event, frozen=True):
    """Health lost past all defence."""

    figure: Entity
    cause: str
    before: int
    after: int


class Healed(Event, frozen=True):
    figure: Entity
    what: str
    before: int
    after: int


class Knocked(Event, frozen=True):
    """Reported as the slide begins."""

    figure: Entity
    inches: float


class Collided(Event, frozen=True):
    figure: Entity
    obstacle: Entity | None  # None for the ground


class Posed(Event, frozen=True):
    figure: Entity
    stance: Stance


class Locked(Event, frozen=True):
    holder: Entity
    victim: Entity
    label: str
    strength: int


class Released(Event, frozen=True):
    holder: Entity
    victim: Entity


class Battered(Modified, frozen=True):
    """Reported just before a building falls, or when it holds."""

    building: Entity
    total: int
    strength: int
    fell: bool


class Defeated(Event, frozen=True):
    """Reported just before the figure leaves the table."""

    figure: Entity
    by: Entity | None


class Departed(Event, frozen=True):
    """Reported just before a figure leaves the table undefeated."""

    figure: Entity
    text: str  # why, as a few words that can follow its name


class Entered(Event, frozen=True):
    """Reported just after a figure is put on the table in mid-match."""

    figure: Entity


class Scorched(Event, frozen=True):
    """Reported just before the damage of a hazard."""

    figure: Entity
    hazard: str  # lava, acid or cloud


class Spent(Event, frozen=True):
    """A figure's points paid, lost or refunded."""

    figure: Entity
    what: str
    before: int
    after: int


class Noted(Event, frozen=True):
    """Anything else that befell a figure, as a few words that can follow its name."""

    figure: Entity
    text: str
