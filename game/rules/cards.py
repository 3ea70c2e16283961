"""What a screen says about a figure or a side, in terms that suit every game."""

from typing import NamedTuple

from game.rules.events import Stance


class Tag(NamedTuple):
    label: str
    rule: str


class Gauge(NamedTuple):
    label: str
    rule: str
    value: int | None  # None where it does not apply
    full: int


class Arcs(NamedTuple):
    """How wide a figure's front and back are, in radians. Its sides are what is left."""

    front: float
    back: float


class FigureCard(NamedTuple):
    health: Gauge  # for a force, the units that it has left
    defences: tuple[Gauge, ...]
    scores: tuple[Gauge, ...]
    powers: tuple[Tag, ...]
    statuses: tuple[Tag, ...]
    stance: Stance
    veiled: bool = False  # blended into its surroundings, or not solid
    aura_inches: float = 0.0  # how far a cloud reaches from the edge of its base
    shielded: bool = False  # inside a force field
    points: tuple[Gauge, ...] = ()  # what it has to spend, if anything
    arcs: Arcs | None = None  # where facing matters
    ready: bool = False  # it has an attack in hand or, as a unit, has yet to act
    burning: bool = False


class Verdict(NamedTuple):
    """A scenario's own words for the front page. Those left empty are written from the log."""

    headline: str = ""
    subhead: str = ""
    story: str = ""
