"""What rulebooks report. Only the screen turns these into words, pictures and sound."""

from enum import StrEnum

from game.engine.requests import Event, Throw
from game.engine.world import Entity
from game.field.geometry import Point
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
    CLINGING = "clinging"  # to a wall
    INSIDE = "inside"  # a building or a bunker
    COCOONED = "cocooned"
    ENTANGLED = "entangled"
    PANICKED = "panicked"


class Gait(StrEnum):
    WALK = "walk"
    FLY = "fly"
    SWIM = "swim"
    TUNNEL = "tunnel"
    LEAP = "leap"
    TELEPORT = "teleport"
    RAM = "ram"
    CLIMB = "climb"
    FALL = "fall"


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
    DRAIN = "drain"
    GOO = "goo"
    NET = "net"
    BOULDER = "boulder"  # anything thrown
    GUN = "gun"  # small arms
    CANNON = "cannon"
    MISSILE = "missile"
    SHELL = "shell"  # it arcs
    BOMB = "bomb"  # from an aircraft that is not on the table
    SPRAY = "spray"
    PULSE = "pulse"  # outwards from the attacker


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
    over: bool = False  # a success is `need` or more, instead
    against: int | None = None  # for a total: what it has to reach
    bursts: tuple[tuple[int, ...], ...] = ()  # waves of extra dice: one for each top face of the wave before

    @property
    def throws(self) -> tuple[Throw, ...]:
        faces = self.faces + tuple(face for wave in self.bursts for face in wave)
        return (Throw(self.figure, faces, self.sides, self.need, self.over),)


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


class Launched(Event, frozen=True):
    """An attack on a spot or an area. Those that it catches are reported after it."""

    attacker: Entity
    at: Point  # where it lands; for a spray, where it ends
    label: str
    style: Style
    radius: float = 0.0  # of the area; for a spray, half its width
    element: str = ""
    aimed_at: Point | None = None  # if it scattered


class Burst(Event, frozen=True):
    """An explosion that nobody aimed."""

    at: Point
    radius: float
    label: str
    element: str = ""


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


class Announced(Event, frozen=True):
    """News for the whole table, as a sentence. It is about a spot, if it has one."""

    text: str
    at: Point | None = None
    headline: bool = False  # play stops for it


class Revealed(Event, frozen=True):
    """Reported just after a secret power has been added to the figure's appearance."""

    figure: Entity
    power: str


class OrderDrawn(Event, frozen=True):
    """Reported just after the round's order has been drawn by lot."""

    order: tuple[Entity, ...]


class Lowered(Event, frozen=True):
    """Reported just after a building has lost height and still stands."""

    building: Entity
    before: float
    after: float
