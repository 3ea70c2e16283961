"""Everything that the core of Invasion asks of powers, and tells them."""

from collections.abc import Iterator, Mapping
from enum import Enum, auto
from typing import Any, NamedTuple

from msgspec import Struct

from game.engine.requests import Offer
from game.engine.world import Entity, World
from game.field.city import Terrain
from game.rules.cards import Tag
from game.rules.hooks import Moment, Owned, Power, PowerList, Question
from game.rules.invasion.components import Scores
from game.rules.odds import Modifier

POWERS = PowerList[Power]()

ELEMENTS = ("fire", "laser", "lightning", "nuclear", "wind", "ice", "acid")
CLASSES = (
    "mecha",
    "lost-world",
    "animal-mutation",
    "interstellar-alien",
    "deity-guardian",
    "flora",
    "rogue-anomaly",
)


class Sum(Enum):
    """The numbers that a power can simply add to."""

    TURN_ORDER = auto()
    HEALING_DICE = auto()
    WRIGGLING_DICE = auto()  # resisting a grab, or striking to break free
    GRAB_SCORE = auto()
    SECOND_MOVE_INCHES = auto()
    RANGE_BANDS_NEARER = auto()
    CONCEALMENT_DICE = auto()  # on attacks against its owner, whom the army cannot find either
    AWARD = auto()


class Packet(Struct, frozen=True):
    """One lot of damage."""

    target: Entity
    total: int
    rule: str
    cause: Entity | None = None  # who gets the credit
    close: bool = False  # dealt by a strike, or by erupting from below
    gripping: bool = False  # dealt by what the winner of a grab chose
    element: str = ""
    modifiers: tuple[Modifier, ...] = ()


class Grip(NamedTuple):
    """A grab that has been won."""

    attacker: Entity
    victim: Entity
    successes: int
    margin: int


class ExtraDie(NamedTuple):
    rule: str
    label: str
    sides: int


class Hazard(NamedTuple):
    """Something that deals one die, plus a little, to whoever is in it."""

    name: str
    rule: str
    sides: int
    plus: int
    source: Entity  # the table, for terrain
    reach_inches: float = 0.0  # from the edge of the source's base


class Bonuses(Question[Modifier], frozen=True):
    to: Sum


class StrikeDice(Question[ExtraDie], frozen=True):
    """Dice added to the total when this kind of strike hits."""

    strike: str


class Backlash(Question[Packet], frozen=True):
    """What taking this packet sends back."""

    packet: Packet


class AttackDice(Question[Modifier], frozen=True):
    ability: str
    target: Entity


class Piercing(Question[Modifier], frozen=True):
    """What lets the owner's attacks ignore walls, cover and concealment."""


class Softening(Question[Modifier], frozen=True):
    """What comes off a packet before defence. Only the best answer counts."""

    packet: Packet


class Caveats(Question[str], frozen=True):
    """What the owner may choose to do about an attack, which no forecast can know."""


class EasyGoing(Question[tuple[Terrain, Modifier]], frozen=True):
    """Terrain that the owner crosses as open ground."""


class Auras(Question[Hazard], frozen=True):
    """What surrounds the owner and would hurt this monster."""

    victim: Entity


class Shows(Question[Mapping[str, Any]], frozen=True):
    """Fields of the owner's card."""


class TurnOffers(Question[Offer], frozen=True):
    pass


class GetawayOffers(Question[Offer], frozen=True):
    """Moves, besides walking, that a retreat may use."""


class GrabOffers(Question[Offer], frozen=True):
    grip: Grip


class EscapeOffers(Question[Offer], frozen=True):
    holder: Entity


class Statuses(Question[Tag], frozen=True):
    pass


class Faults(Question[str], frozen=True):
    """Why the owner may not have the power. It is asked of a build, so there is no table."""


class Doubts(Question[str], frozen=True):
    """Why the power would be of no use to its owner. It too is asked of a build."""

    mp: int


class Shoots(Question[str], frozen=True):
    """The owner's ranged attacks."""


class Primed(Moment, frozen=True):
    """For working out odds: every blast that can takes this many charges, or all that it holds."""

    charges: int | None


class Deployed(Moment, frozen=True):
    pass


class TurnOpening(Moment, frozen=True):
    """The first step of the owner's turn."""


class Upkeep(Moment, frozen=True):
    """The step of a turn's start that comes before any damage."""


class TurnClosing(Moment, frozen=True):
    pass


class Bracing(Moment, frozen=True):
    """A packet is about to land on the owner."""

    packet: Packet


class Dealt(Moment, frozen=True):
    """A packet that the owner caused has landed on a monster."""

    packet: Packet


class Burnt(Moment, frozen=True):
    """The owner's aura is hurting this monster."""

    victim: Entity


class Charging(Moment, frozen=True):
    """The step of a turn's start that follows the military strike."""


class RoundEnding(Moment, frozen=True):
    pass


def bonuses(world: World, figure: Entity, to: Sum) -> tuple[Modifier, ...]:
    return tuple(POWERS.ask(world, figure, Bonuses(to)))


def total_of(modifiers: tuple[Modifier, ...]) -> int:
    return sum([modifier.amount for modifier in modifiers])


def adds_level_to(power: Power, *sums: Sum) -> None:
    @power.answers(Bonuses)
    def add_level(world: World, owned: Owned, question: Bonuses) -> Iterator[Modifier]:
        if question.to in sums:
            yield Modifier(power.rule, power.name, owned.level)


def needs(power: Power, ability: str, least: int = 1) -> None:
    """Warns whoever builds a monster with the power and too low a score to use it."""

    @power.answers(Doubts)
    def doubt(world: World, owned: Owned, _: Doubts) -> Iterator[str]:
        if (getattr(world.get(owned.owner, Scores), ability) or 0) < least:
            yield f"{power.name} is of little use without {ability.upper()} {least} or more."
